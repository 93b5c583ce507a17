import "./ui";
import { render } from "preact";
import { App } from "./app/App";
import { startHolding } from "./app/start-holding";
import { watchInputDevice } from "./input/focus";
import { guardSecondTaps } from "./input/second-tap";
import { interceptLinks } from "./router";
import { tolerateTranslation } from "./ui/translation";

const book = document.getElementById("book");
// public/check-browser.js has run by now.
const supported = document.getElementById("too-old")?.hidden;
if (book && supported) {
  interceptLinks();
  guardSecondTaps();
  watchInputDevice();
  startHolding();
  render(<App />, book);
  tolerateTranslation(book);
}

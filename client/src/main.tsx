import "./ui";
import { render } from "preact";
import { App } from "./app/App";
import { startHolding } from "./app/start-holding";
import { startUpdates } from "./connection/updates";
import { watchInputDevice } from "./input/focus";
import { guardSecondTaps } from "./input/second-tap";
import { translateNotices } from "./notices";
import { isSearching } from "./quick";
import { interceptLinks } from "./router";
import { tolerateTranslation } from "./ui/translation";

const book = document.getElementById("book");
if (book) {
  interceptLinks();
  guardSecondTaps();
  watchInputDevice();
  startHolding();
  startUpdates(isSearching);
  translateNotices();
  render(<App />, book);
  tolerateTranslation(book);
}

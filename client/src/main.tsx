import "./ui";
import { render } from "preact";
import { App } from "./app/App";
import { guardSecondTaps } from "./input/second-tap";
import { interceptLinks } from "./router";

interceptLinks();
guardSecondTaps();
const book = document.getElementById("book");
if (book) render(<App />, book);

import "./ui";
import { render } from "preact";
import { App } from "./app/App";
import { interceptLinks } from "./router";
import { forgetOldSeats } from "./storage/seats";

interceptLinks();
forgetOldSeats();
const book = document.getElementById("book");
if (book) render(<App />, book);

import "./ui";
import { render } from "preact";
import { App } from "./app/App";
import { followLinks } from "./router";
import { forgetOldSeats } from "./storage/seats";

followLinks();
forgetOldSeats();
const book = document.getElementById("book");
if (book) render(<App />, book);

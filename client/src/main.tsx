import { render } from "preact";
import { Announcer } from "./ui";

const book = document.getElementById("book");
if (book) render(<Announcer />, book);

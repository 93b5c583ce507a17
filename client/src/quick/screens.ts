/** Fetched as one part, so that a search that has begun needs nothing more from the network. */

export { AfterMatch } from "./AfterMatch";
export { QuickPage } from "./QuickPage";
export { SearchSign } from "./SearchSign";

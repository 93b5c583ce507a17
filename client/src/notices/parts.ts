/** All that is fetched later, as one file. */

import "./notices.css";

export { updateWorker } from "./browser-push";
export { OfferButton } from "./OfferButton";
export { OfferProvider } from "./OfferProvider";

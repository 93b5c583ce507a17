/**
 * Every sentence of the page, as a function: `m.common.pageTitle({ page, site })`. The sentences
 * themselves are in `client/messages/`, in a folder for each language.
 */

export * as m from "../generated/messages";
export { entryIn } from "./entry-in";
export { language, locale } from "./language";
export { listed } from "./listed";
export { Name, rich, withGameNames } from "./rich";

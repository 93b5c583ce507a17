/** What can be opened over the sheet. */
export type Panel = "faults" | "keys" | "menu" | "open" | "settings" | "share";

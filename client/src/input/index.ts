/** One set of pointer and key rules, for every game. */

export { keysInUse, leaveFocus, rescueFocus, takeFocus } from "./focus";
export type { Contact, Drag } from "./gesture-recognizer";
export { useKeys, usePointers } from "./hooks";
export type { Hold, Key, KeyHandlers } from "./keys";
export type { PointerHandlers } from "./pointers";

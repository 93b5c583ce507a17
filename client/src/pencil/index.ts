export { Hand } from "./hand";
export * from "./palette";
export * from "./paths";
export * from "./points";
export { Region } from "./region";

export * from "../geometry/points";
export { Region } from "../geometry/region";
export * from "./palette";
export * from "./paths";
export { SketchPen } from "./sketch-pen";

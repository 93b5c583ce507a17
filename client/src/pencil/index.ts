export { CrumpledBall } from "./CrumpledBall";
export * from "./palette";
export * from "./paths";
export { SketchPen } from "./sketch-pen";

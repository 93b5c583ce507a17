/** Whether a value has the structure of a map. The server decides whether it can be played on. */

import { COVER, KINDS, MAP_FORMAT, type MapFile } from "../../../../generated/wire";

type Test = (value: unknown) => boolean;

const isNumber: Test = (value) => typeof value === "number";
const isText: Test = (value) => typeof value === "string";
const oneOf =
  (...allowed: unknown[]): Test =>
  (value) =>
    allowed.includes(value);
const optional =
  (test: Test): Test =>
  (value) =>
    value == null || test(value);
const listOf =
  (test: Test, length?: number): Test =>
  (value) =>
    Array.isArray(value) && value.length === (length ?? value.length) && value.every(test);
const objectOf =
  (fields: Readonly<Record<string, Test>>): Test =>
  (value) =>
    value instanceof Object &&
    Object.entries(fields).every(([name, test]) => test(Reflect.get(value, name)));

const isPoint = listOf(isNumber, 2);
const isMap = objectOf({
  format: (value) => typeof value === "number" && value >= 1 && value <= MAP_FORMAT,
  name: isText,
  size: isPoint,
  terrain: listOf(
    objectOf({
      kind: oneOf(...COVER, "water", "bridge"),
      circle: optional(listOf(isNumber, 3)),
      polygon: optional(listOf(isPoint)),
    }),
  ),
  bases: listOf(isPoint, 2),
  units: listOf(
    objectOf({ id: isText, kind: oneOf(...Object.keys(KINDS)), side: oneOf(0, 1), at: isPoint }),
  ),
  base_hits: optional(Number.isInteger),
  turn_limit: optional(Number.isInteger),
  still: optional(oneOf(true, false)),
  par: optional(Number.isInteger),
});

export function hasMapShape(value: unknown): value is MapFile {
  return isMap(value);
}

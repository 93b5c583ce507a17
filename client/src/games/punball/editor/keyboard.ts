/** What each key means in the editor. The keys draw with a cursor, as a pointer does. */

import { distance, minus, type Point, plus, scaled } from "../../../geometry/points";
import type { Key } from "../../../input";
import { modulo } from "../../../lib/numbers";
import { otherSide } from "../../../match/state";
import { m } from "../../../messages";
import { ARROW_DIRECTIONS, announce } from "../../../ui";
import { shows, toStage } from "../camera/camera";
import { type EditorModel, toolbox } from "./editor-model";
import { THICKNESSES } from "./edits/brushes";
import { onSheet } from "./edits/coordinates";
import { figuresOf, pieceAt } from "./edits/pieces";
import type { Tool } from "./edits/tools";
import { pieceName } from "./words";

export const TOOL_KEYS: Readonly<Record<Tool, string>> = {
  water: "1",
  tree: "2",
  rock: "3",
  ridge: "4",
  ruin: "5",
  bridge: "6",
  soldier: "7",
  tank: "8",
  jet: "9",
  boat: "0",
  move: "v",
  rubber: "e",
};

/** In squares. Whatever stands within a step's diagonal can be reached with whole steps. */
export const CURSOR_REACH = 0.45;
const FINE_STEP = 0.25;

/** The keys that use the cursor. Returns whether this was one. */
export function pressCursorKey(model: EditorModel, key: Key, faults: readonly Point[]): boolean {
  const [arrow, at] = [ARROW_DIRECTIONS[key.name], model.cursor.value];
  const commands: Record<string, () => void> = {
    " ": () => (model.stroke.value ? model.finishStroke() : pressDown(model)),
    Enter: () => pressEnter(model),
    Delete: () => model.tap("rubber", at, CURSOR_REACH),
    Backspace: () => model.tap("rubber", at, CURSOR_REACH),
    n: () =>
      jump(
        model,
        figuresOf(model.map.value).map((figure) => figure.at),
        key.shift,
      ),
    f: () => jump(model, faults, key.shift),
  };
  const command = commands[key.name];
  if (arrow) moveCursor(model, plus(at, scaled(arrow, key.shift ? FINE_STEP : 1)));
  else if (key.name === "Escape" && model.stroke.value) {
    model.cancelStroke();
    announce(m.editor.did.cancelled());
  } else if (!command) return false;
  else if (!key.repeat) command();
  return true;
}

/** The keys that choose a tool, undo, or move the camera. Returns whether this was one. */
export function pressToolKey(model: EditorModel, { name, shift, repeat }: Key): boolean {
  const { cameraController } = model;
  const { thickness, side, mirror } = toolbox.value;
  const tool = (Object.keys(TOOL_KEYS) as Tool[]).find((each) => TOOL_KEYS[each] === name);
  const choose = (settings: Parameters<EditorModel["choose"]>[0], said: string) => {
    model.choose(settings);
    announce(said);
  };
  const next = nextThickness(thickness);
  const commands: Record<string, () => void> = {
    b: () => choose({ thickness: next }, m.editor.thickness[next]()),
    s: () => choose({ side: otherSide(side) }, side ? m.common.blue() : m.common.red()),
    m: () => choose({ mirror: !mirror }, m.editor.did.mirror({ on: String(!mirror) })),
    z: () => model.step(shift ? 1 : -1),
    y: () => model.step(1),
    w: () => cameraController.showWhole(),
    "+": () => cameraController.zoomStep(1),
    "=": () => cameraController.zoomStep(1),
    "-": () => cameraController.zoomStep(-1),
  };
  const command = tool ? () => choose({ tool }, m.editor.tool[tool]()) : commands[name];
  if (!repeat) command?.();
  return !!command;
}

export function nextThickness(thickness: (typeof THICKNESSES)[number]) {
  return THICKNESSES[THICKNESSES.indexOf(thickness) + 1] ?? THICKNESSES[0];
}

/** The view follows, if the cursor would leave it. */
export function moveCursor(model: EditorModel, to: Point): void {
  const { cameraController } = model;
  const [camera, { stage }] = [cameraController.camera.value, cameraController.bounds.value];
  const [from, at] = [model.cursor.value, onSheet(to, model.map.value.size)];
  model.cursor.value = at;
  model.extendStroke(at);
  if (shows(camera, at, 0, stage)) return;
  const wasShown = shows(camera, from, 0, stage) && distance(from, at) <= 1;
  cameraController.pan(minus(wasShown ? toStage(camera, from) : [0, 0], toStage(camera, at)));
}

/** Puts the pencil down, or picks up what is under the cursor. */
function pressDown(model: EditorModel): void {
  const [map, at, words] = [model.map.value, model.cursor.value, m.editor.did];
  const { tool } = toolbox.value;
  if (tool === "move" && !pieceAt(map, at, CURSOR_REACH)) {
    announce(words.nothingHere());
    return;
  }
  model.beginStroke(at, CURSOR_REACH);
  const held = tool !== "rubber" && model.stroke.value?.held;
  announce(held ? words.pickedUp({ what: pieceName(map, held) }) : words.pencilDown());
}

function pressEnter(model: EditorModel): void {
  const { tool } = toolbox.value;
  if (model.stroke.value) model.finishStroke();
  else if (tool === "move") pressDown(model);
  else model.tap(tool, model.cursor.value, CURSOR_REACH);
}

/** Takes the cursor to the place after the one that it is on. */
function jump(model: EditorModel, all: readonly Point[], backwards: boolean): void {
  const places = [...new Map(all.map((at) => [String(at), at])).values()];
  const current = places.findIndex((at) => !distance(at, model.cursor.value));
  const next = backwards ? Math.max(current, 0) - 1 : current + 1;
  const place = places[modulo(next, places.length)];
  model.cancelStroke();
  if (place) moveCursor(model, place);
}

/** A finished game as a PNG: its drawing, under a title and the players' names. */

import { render, type VNode } from "preact";
import type { State } from "../generated/wire";
import type { Point } from "../geometry/points";
import { m } from "../messages";
import { GRAPHITE, HANDWRITING, PAPER, SIDE_COLOURS } from "../pencil";
import { shownNames } from "./names";

const BORDER = 30;
const HEADING = 170;
/** Wide enough for two long names side by side. */
const MIN_WIDTH = 1100;

export async function renderPoster(
  drawing: VNode,
  [width, height]: Point,
  title: string,
  state: State,
  scores?: Point,
): Promise<Blob> {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(MIN_WIDTH, width) + 2 * BORDER;
  canvas.height = height + HEADING + BORDER;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = PAPER;
  context.fillRect(0, 0, canvas.width, canvas.height);
  const image = await imageOf(drawing, [width, height]);
  context.drawImage(image, (canvas.width - width) / 2, HEADING, width, height);
  writeHeading(context, title, state, scores);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) =>
      png ? resolve(png) : reject(new RangeError("The canvas gave no picture.")),
    ),
  );
}

async function imageOf(drawing: VNode, [width, height]: Point): Promise<HTMLImageElement> {
  const holder = document.createElement("div");
  render(drawing, holder);
  const svg = holder.firstElementChild as SVGSVGElement;
  svg.setAttribute("width", `${width}`);
  svg.setAttribute("height", `${height}`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  render(null, holder);
  await image.decode();
  return image;
}

function writeHeading(
  context: CanvasRenderingContext2D,
  title: string,
  state: State,
  scores?: Point,
) {
  const { width } = context.canvas;
  context.font = `64px ${HANDWRITING}`;
  context.textAlign = "center";
  context.fillStyle = GRAPHITE;
  context.fillText(title, width / 2, 80, width - 4 * BORDER);
  context.font = `52px ${HANDWRITING}`;
  const names = shownNames(state);
  for (const side of [0, 1] as const) {
    const values = { name: names[side], won: `${state.result?.winner === side}` };
    const label = scores
      ? m.room.picture.playerWithScore({ ...values, score: scores[side] })
      : m.room.picture.player(values);
    context.textAlign = side ? "right" : "left";
    context.fillStyle = SIDE_COLOURS[side];
    const x = side ? width - 2 * BORDER : 2 * BORDER;
    context.fillText(label, x, 155, width / 2 - 3 * BORDER);
  }
}

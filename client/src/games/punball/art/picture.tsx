import face from "@fontsource/patrick-hand/files/patrick-hand-latin-400-normal.woff2?url";
import { render } from "preact";
import type { PunballState } from "../../../generated/wire";
import { GRAPHITE, HANDWRITING, PAPER, SIDE_COLOURS } from "../../../pencil";
import type { Match } from "../../game";
import { shownNames } from "../../names";
import type { SheetMap } from "./map";
import { Marks } from "./marks";
import { MARGIN } from "./paper";
import { Still } from "./still";

const LONGEST_SIDE = 2000;
const BORDER = 30;
const HEADING = 170;
/** Room for two long names side by side. */
const NARROWEST = 1100;

/** The sheet with every mark of the round on it, under the players' names and scores. */
export async function picture(match: Match<PunballState>): Promise<Blob> {
  const map = match.sheet as SheetMap;
  const state = match.state.value;
  const scale = LONGEST_SIDE / (Math.max(...map.size) + 2 * MARGIN);
  const width = Math.round((map.size[0] + 2 * MARGIN) * scale);
  const height = Math.round((map.size[1] + 2 * MARGIN) * scale);
  const sheet = await drawSheet(match, width, height);

  const canvas = document.createElement("canvas");
  canvas.width = Math.max(NARROWEST, width) + 2 * BORDER;
  canvas.height = height + HEADING + BORDER;
  const page = canvas.getContext("2d") as CanvasRenderingContext2D;
  page.fillStyle = PAPER;
  page.fillRect(0, 0, canvas.width, canvas.height);
  page.drawImage(sheet, (canvas.width - width) / 2, HEADING, width, height);
  writeHeading(page, map, state);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The picture is too large.")))),
  );
}

async function drawSheet(match: Match<PunballState>, width: number, height: number) {
  const state = match.state.value;
  const holder = document.createElement("div");
  render(
    <Still map={match.sheet as SheetMap} place={state.options.map} position={state}>
      <Marks steps={match.steps.value} turn={0} />
    </Still>,
    holder,
  );
  const svg = holder.firstElementChild as SVGSVGElement;
  svg.setAttribute("width", `${width}`);
  svg.setAttribute("height", `${height}`);
  const markup = new XMLSerializer().serializeToString(svg);
  render(null, holder);
  // An SVG image may fetch nothing, so it has to carry the face that its place names are in.
  const style = `<style>@font-face{font-family:"Patrick Hand";src:url(${await inline(face)})}</style>`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(markup.replace(/<\/svg>$/, `${style}$&`))}`;
  await image.decode();
  return image;
}

async function inline(font: string): Promise<string> {
  const bytes = new Uint8Array(await (await fetch(font)).arrayBuffer());
  return `data:font/woff2;base64,${btoa(String.fromCharCode(...bytes))}`;
}

function writeHeading(page: CanvasRenderingContext2D, map: SheetMap, state: PunballState) {
  const { width } = page.canvas;
  const round = state.mode === "bot" ? `, round ${state.round}` : "";
  page.font = `64px ${HANDWRITING}`;
  page.textAlign = "center";
  page.fillStyle = GRAPHITE;
  page.fillText(`Punball: ${map.name}${round}`, width / 2, 80, width - 4 * BORDER);
  page.font = `52px ${HANDWRITING}`;
  const names = shownNames(state);
  for (const side of [0, 1] as const) {
    const won = state.result?.winner === side ? " won" : "";
    page.textAlign = side ? "right" : "left";
    page.fillStyle = SIDE_COLOURS[side];
    const x = side ? width - 2 * BORDER : 2 * BORDER;
    page.fillText(`${names[side]}${won}: ${state.scores[side]}`, x, 155, width / 2 - 3 * BORDER);
  }
}

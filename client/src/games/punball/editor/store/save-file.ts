import type { MapFile } from "../../../../generated/wire";
import { download } from "../../../../lib/download";

/** With a line for each shape and unit, so that a person can read it and a fault's line helps. */
export function mapText(map: MapFile): string {
  const fields = Object.entries(map).map(([name, value]) => {
    const rows = name === "terrain" || name === "units" ? (value as readonly object[]) : [];
    const lines = rows.map((row) => `    ${JSON.stringify(row)}`).join(",\n");
    return `  "${name}": ${lines ? `[\n${lines}\n  ]` : JSON.stringify(value)}`;
  });
  return `{\n${fields.join(",\n")}\n}\n`;
}

/** The words of the map's name, in any alphabet, with nothing that a file system may refuse. */
export function fileNameOf({ name }: Pick<MapFile, "name">): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["map"];
  return `${[...words.join("-")].slice(0, 40).join("")}.json`;
}

export function saveMapFile(map: MapFile): void {
  download(new Blob([mapText(map)], { type: "application/json" }), fileNameOf(map));
}

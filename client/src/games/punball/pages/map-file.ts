import { LARGEST_FILE, type MapFile } from "../../../generated/wire";
import { m } from "../../../messages";
import { checkMap } from "../routes";

/** A brace, after any blanks, byte order mark, and the zeros of UTF-16 or UTF-32. */
const START_OF_JSON_OBJECT = /^[\s\0\ufffd]*\{/;
const SNIFFED_BYTES = 1024;

/**
 * Why a file cannot be a map at all, if that is plain without asking the server. The server's own
 * messages are for someone who is writing a map, not for someone who picked the wrong file.
 */
export async function wrongFile(file: Blob): Promise<string | undefined> {
  const words = m.punballSetUp.ownMap;
  const start = await file
    .slice(0, SNIFFED_BYTES)
    .text()
    .catch(() => undefined);
  if (start === undefined) return words.unreadable();
  if (file.type.startsWith("image/")) return words.picture();
  if (file.type !== "application/json" && !START_OF_JSON_OBJECT.test(start)) return words.notAMap();
  return file.size > LARGEST_FILE ? words.tooLarge({ kilobytes: LARGEST_FILE / 1024 }) : undefined;
}

/** Resolves to the map in this file, or rejects with a message for the player. */
export async function readMapFile(file: Blob): Promise<MapFile> {
  const problem = await wrongFile(file);
  if (problem) throw new Error(problem);
  return checkMap(file);
}

import { ApiError } from "../../../../api/http";
import type { MapFile } from "../../../../generated/wire";
import { faultWords } from "../../../../messages/refusals";
import { readMapFile } from "../../pages/map-file";
import { drawableMap } from "./mend";

export interface LoadedFile {
  /** Absent if the file cannot even be drawn. */
  readonly map?: MapFile;
  /** All that is wrong with the file, each with its place in it. */
  readonly problems: readonly string[];
}

/** While the server is away, a file that can be drawn opens unchecked. */
export async function loadMapFile(file: Blob): Promise<LoadedFile> {
  try {
    return { map: await readMapFile(file), problems: [] };
  } catch (error) {
    if (!(error instanceof ApiError)) return { problems: [(error as Error).message] };
    const map = drawableMap(await textOf(file));
    if (error.faults.length) return { map, problems: error.faults.map(faultWords) };
    return { map, problems: map && error.transient ? [] : [error.message] };
  }
}

/** Unlike `Blob.text`, a `FileReader` follows a byte order mark. An unreadable file gives "". */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsText(file);
  });
}

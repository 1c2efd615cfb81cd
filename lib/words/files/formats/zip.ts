import { Unzip, UnzipInflate } from "fflate";
import { Problem } from "../../../core/problem";
import { looksLike } from "../file-kind";

/** Room for the largest list, at 100 to 150 bytes of XML a word. */
export const MAX_UNPACKED_BYTES = 64 * 2 ** 20;
const MAX_FILES = 10_000;
/** Deflate expands up to a thousandfold, so one step overshoots the limit by 8 MB at most. */
const STEP_BYTES = 8192;

const END_OF_ZIP = "PK\x05\x06";

interface Archive {
  names: string[];
  /** The files that were wanted, by their names in lower case. */
  files: Map<string, Buffer>;
}

/** Counts the bytes as they come out, because the sizes that a zip states can be false. */
export function unzip(bytes: Uint8Array, isWanted: (name: string) => boolean): Archive {
  const archive: Archive = { names: [], files: new Map() };
  let unpacked = 0;
  let unfinished = 0;
  const reader = new Unzip((file) => {
    archive.names.push(file.name);
    if (!isWanted(file.name)) return;
    const chunks: Uint8Array[] = [];
    unfinished++;
    file.ondata = (error, chunk, final): void => {
      if (error) throw error;
      unpacked += chunk.length;
      chunks.push(chunk);
      if (!final) return;
      unfinished--;
      archive.files.set(file.name.toLowerCase(), Buffer.concat(chunks.splice(0)));
    };
    file.start();
  });
  reader.register(UnzipInflate);
  const damaged =
    "a damaged zip, .xlsx or .docx file (upload it whole, as application/octet-stream)";
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    try {
      reader.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    } catch {
      throw looksLike(damaged);
    }
    if (unpacked > MAX_UNPACKED_BYTES || archive.names.length > MAX_FILES) {
      throw new Problem(
        "too_large",
        `The file unpacks to more than ${MAX_UNPACKED_BYTES / 2 ** 20} MB or ${MAX_FILES} ` +
          "files. Save the words as plain text or CSV, and upload that.",
      );
    }
  }
  if (unfinished > 0 || !Buffer.from(bytes).includes(END_OF_ZIP)) throw looksLike(damaged);
  return archive;
}

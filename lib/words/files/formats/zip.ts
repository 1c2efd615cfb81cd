import { inflateRawSync } from "node:zlib";
import { Unzip, UnzipPassThrough } from "fflate";
import { checkLimit, limitOf } from "../limits";
import { looksLike } from "../unreadable";

const STEP_BYTES = 8192;
const DEFLATE = 8;
/** Deflate expands no further than this. */
const MOST_GROWTH = 1032;
const END_OF_ZIP = "PK\x05\x06";
const DAMAGED = "a damaged zip, .xlsx or .docx file (upload it whole, as application/octet-stream)";
const UNPACKED = "bytes once it is unpacked";

/** Leaves a file packed, for zlib to unpack if it is read. */
class StillPacked extends UnzipPassThrough {
  static override compression = DEFLATE;
}

interface Archive {
  /** In lower case, and with forward slashes. */
  names: string[];
  read(name: string): Buffer | undefined;
}

/** Counts the bytes as they come out, because the sizes that a zip states can be false. */
export function unzip(bytes: Uint8Array): Archive {
  const names: string[] = [];
  const files = new Map<string, { packed: Buffer; isDeflated: boolean }>();
  let unfinished = 0;
  const reader = new Unzip((file) => {
    const name = file.name.toLowerCase().replaceAll("\\", "/").replace(/^\//, "");
    names.push(name);
    const chunks: Uint8Array[] = [];
    unfinished++;
    file.ondata = (error, chunk, final): void => {
      if (error) throw error;
      chunks.push(chunk);
      if (!final) return;
      unfinished--;
      const isDeflated = file.compression === DEFLATE;
      files.set(name, { packed: Buffer.concat(chunks.splice(0)), isDeflated });
    };
    if (file.compression === 0 || file.compression === DEFLATE) file.start();
    else unfinished--;
  });
  reader.register(StillPacked);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    try {
      reader.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    } catch {
      throw looksLike(DAMAGED);
    }
    checkLimit("files inside it", names.length);
  }
  if (unfinished > 0 || !Buffer.from(bytes).includes(END_OF_ZIP)) throw looksLike(DAMAGED);
  let unpacked = 0;
  return {
    names,
    read(name) {
      const file = files.get(name);
      const content = file?.isDeflated ? inflate(file.packed, unpacked) : file?.packed;
      unpacked += content?.length ?? 0;
      checkLimit(UNPACKED, unpacked);
      return content;
    },
  };
}

function inflate(packed: Buffer, unpacked: number): Buffer {
  const maxOutputLength = limitOf(UNPACKED) - unpacked + 1;
  // One chunk needs no copying together, and takes memory only as it is filled.
  const chunkSize = Math.min(maxOutputLength, MOST_GROWTH * packed.length) + STEP_BYTES;
  try {
    return inflateRawSync(packed, { maxOutputLength, chunkSize });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE")
      checkLimit(UNPACKED, Infinity);
    throw looksLike(DAMAGED);
  }
}

import { inflateRawSync } from "node:zlib";
import { Unzip, UnzipPassThrough } from "fflate";
import { checkLimit, LIMITS } from "../limits";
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

/** What unpacks each file, by its name in lower case and with forward slashes. */
export function unzip(bytes: Uint8Array): Map<string, () => Buffer> {
  const files = new Map<string, () => Buffer>();
  const reader = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    const name = file.name.toLowerCase().replaceAll("\\", "/").replace(/^\//, "");
    files.set(name, () => (file.compression ? inflate : Buffer.from)(Buffer.concat(chunks)));
    file.ondata = (_, chunk) => chunks.push(chunk);
    if (file.compression === 0 || file.compression === DEFLATE) file.start();
  });
  reader.register(StillPacked);
  if (!Buffer.from(bytes).includes(END_OF_ZIP)) throw looksLike(DAMAGED);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    unlessDamaged(() => reader.push(bytes.subarray(at, at + STEP_BYTES)));
    checkLimit("files inside it", files.size);
  }
  return files;
}

/** Counts the bytes as they come out, because the sizes that a zip states can be false. */
function inflate(packed: Buffer): Buffer {
  // One chunk needs no copying together, and takes memory only as it is filled.
  const chunkSize = Math.min(LIMITS[UNPACKED], MOST_GROWTH * packed.length) + STEP_BYTES;
  const options = { maxOutputLength: LIMITS[UNPACKED], chunkSize };
  return unlessDamaged(() => inflateRawSync(packed, options));
}

function unlessDamaged<Result>(unpack: () => Result): Result {
  try {
    return unpack();
  } catch (error) {
    if ((error as { code?: string }).code === "ERR_BUFFER_TOO_LARGE")
      checkLimit(UNPACKED, Infinity);
    throw looksLike(DAMAGED);
  }
}

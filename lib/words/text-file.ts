import { readFileSync } from "node:fs";
import { decodeText } from "./files/decode";

/** The text of a file in UTF-8, UTF-16 or Windows-1252. */
export function readTextFile(path: string): string {
  return decodeText(readFileSync(path));
}

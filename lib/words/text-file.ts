import { readFileSync } from "node:fs";
import { decodeFile } from "./files/decode";

/** The text of a file in whichever encoding it seems to have. */
export function readTextFile(path: string): string {
  return decodeFile(readFileSync(path)).text;
}

import { Problem } from "../../core/problem";

/** `field` is the parameter that would settle how to read the file, if one would. */
export function unreadable(
  detail: string,
  field?: "encoding" | "separator" | "column" | "clueColumn",
): Problem {
  return new Problem("unreadable_file", detail, { field });
}

/** The line, from 1, that holds this position of a text. */
export function lineAt(text: string, index: number): number {
  const breaks = /\r\n?|\n/g;
  let line = 1;
  while (breaks.test(text) && breaks.lastIndex <= index) line++;
  return line;
}

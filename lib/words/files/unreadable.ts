import { Problem } from "../../core/problem";

export const DOUBT_FIELDS = ["encoding", "separator", "column"] as const;
export type DoubtField = (typeof DOUBT_FIELDS)[number];

/** What to say of a file that has two readings. */
export interface Doubt {
  question: string;
  /** How a caller settles it, for a refusal. */
  advice: string;
  /** The reading that is taken, for a preview. */
  guess: string;
}

/** `field` is the parameter that would settle how to read the file, if one would. */
export function unreadable(detail: string, field?: DoubtField): Problem {
  return new Problem("unreadable_file", detail, { field });
}

export function refuseDoubt(field: DoubtField, { question, advice }: Doubt): never {
  throw unreadable(`${question} ${advice}`, field);
}

/** The line, from 1, that holds this position of a text. */
export function lineAt(text: string, index: number): number {
  const breaks = /\r\n?|\n/g;
  let line = 1;
  while (breaks.test(text) && breaks.lastIndex <= index) line++;
  return line;
}

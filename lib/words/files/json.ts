import * as v from "valibot";
import { looksLike } from "./file-kind";
import type { ListBuilder } from "./list-builder";

const words = v.array(
  v.union([v.string(), v.object({ word: v.string(), clue: v.nullish(v.string()) })]),
);
const document = v.union([words, v.object({ words })]);

export function isJson(text: string): boolean {
  return /^\s*(?:\[\s*(?:["{[]|\]\s*$)|\{\s*["}])/.test(text);
}

/** Reads the body of a JSON upload, or its `words` alone, when it comes as a file. */
export function readJson(text: string, list: ListBuilder): void {
  const result = v.safeParse(document, parseOrNull(text), { abortEarly: true });
  if (!result.success) throw looksLike("JSON, but not a list of words or of {word, clue}");
  list.detected.format = "json";
  list.addAll(Array.isArray(result.output) ? result.output : result.output.words);
}

function parseOrNull(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

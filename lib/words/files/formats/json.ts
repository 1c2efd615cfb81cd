import * as v from "valibot";
import { checkJsonSize } from "../limits";
import type { JsonWord } from "../list-builder";
import { looksLike } from "../unreadable";

const one = v.nullish(v.string());
const many = v.nullish(v.array(v.string()));
const sense = { spelling: one, clue: one, also: many, groups: many };
const entry = v.object({ word: v.string(), ...sense, senses: v.nullish(v.array(v.object(sense))) });
const words = v.array(v.union([v.string(), entry]));
const document = v.union([words, v.object({ words })]);

/** A Markdown fence or a comment, as round JSON that was copied from a page. */
const FRAME = /^ *(?:```|\/\/).*/gm;

export function isJson(text: string): boolean {
  return /^\s*(?:\[\s*(?:["{[]|\]\s*$)|\{\s*["}])/.test(text.replace(FRAME, ""));
}

/** Reads the body of a JSON upload, or its `words` alone, when it comes as a file. */
export function readJson(text: string): JsonWord[] {
  checkJsonSize(text);
  const result = v.safeParse(document, parseOrNull(text), { abortEarly: true });
  if (!result.success) throw looksLike("JSON, but not a list of words or of {word, clue}");
  return Array.isArray(result.output) ? result.output : result.output.words;
}

function parseOrNull(text: string): unknown {
  try {
    return JSON.parse(text.replace(FRAME, ""));
  } catch {
    return null;
  }
}

import * as v from "valibot";
import { invalid, Problem } from "../core/problem";
import type { Schema } from "../core/schemas";
import { checkLanguage, chosenList, type ListChoice } from "../game/list-choice";
import type { Defaults } from "../game/settings";
import { bundledLexicon, bundledLists } from "../words/bundled";
import type { Lexicon } from "../words/lexicon";

/** Holds a command's options to the rules of the API. */
export function checkOptions<T>(schema: Schema<T>, options: object): T {
  const parsed = v.safeParse(schema, options);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue) ?? "options";
  throw invalid(field, `${field} ${issue.message}.`);
}

/** The bundled list that `--word-list` or `--language` asks for. */
export function openChosenList(choice: ListChoice, defaults: Defaults): Lexicon {
  const list = openWordList(chosenList(choice, defaults));
  checkLanguage(choice, list);
  return list;
}

export function openWordList(id: string, field: string = "wordList"): Lexicon {
  const lexicon = bundledLexicon(id);
  if (lexicon) return lexicon;
  const ids = bundledLists().map((list) => list.id);
  throw new Problem(
    "not_found",
    `There is no word list ${JSON.stringify(id)}. Use one of ${ids.join(", ")}.`,
    { field },
  );
}

/** Only what a script would want goes to `output`; what a person should know goes to `notes`. */
export interface Streams {
  input: NodeJS.ReadableStream;
  output: NodeJS.WritableStream;
  notes: NodeJS.WritableStream;
}

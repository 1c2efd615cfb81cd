import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Problem } from "../../lib/core/problem";
import { decodeText } from "../../lib/words/files/decode";
import { MAX_WORD_LENGTH, normalizeWord } from "../../lib/words/letters";

const ID = /^[a-z0-9][a-z0-9_-]{0,63}$/;

export interface Line {
  text: string;
  /** File and line number, for errors. */
  place: string;
}

/** A line of the form `word` or `word: note`. */
export interface Entry {
  word: string;
  note: string | undefined;
  place: string;
}

export function sourceError(place: string, detail: string): Problem {
  return new Problem("invalid_request", `${place}: ${detail}`, { field: place });
}

/** The lines of a file, without blank ones and `#` comments. */
export function readLines(path: string): Line[] {
  let content: string;
  try {
    const bytes = readFileSync(path);
    content = bytes.length === 0 ? "" : decodeText(bytes);
  } catch (error) {
    throw sourceError(path, (error as Error).message);
  }
  return content
    .split(/\r\n|[\r\n]/)
    .map((text, index) => ({ text: text.trim(), place: `${path}:${index + 1}` }))
    .filter(({ text }) => text !== "" && !text.startsWith("#"));
}

export function readEntries(path: string): Entry[] {
  return readLines(path).map(({ text, place }) => {
    const [word = "", ...rest] = text.split(":");
    return { word: normalizeWord(word), note: rest.join(":").trim() || undefined, place };
  });
}

/** The words of one of the recipe's files, which put commas between related words. */
export function readRecipe(sourceDirectory: string, name: string): string[] {
  return readLines(join(sourceDirectory, "recipe", `${name}.txt`))
    .flatMap(({ text }) => text.split(","))
    .map((word) => normalizeWord(word))
    .filter(Boolean);
}

export function checkWord(word: string, place: string): string {
  if (!/\p{L}/u.test(word) || /[*\p{Cc}]/u.test(word) || word.length > MAX_WORD_LENGTH) {
    throw sourceError(
      place,
      `a word needs a letter, no "*" and at most ${MAX_WORD_LENGTH} characters. Mend or remove this line.`,
    );
  }
  return word;
}

function checkId(id: string, path: string): string {
  if (!ID.test(id)) {
    throw sourceError(
      path,
      'the name becomes an id. Rename the file with up to 64 of a to z, 0 to 9, "-" and "_", as in "year-3.txt".',
    );
  }
  return id;
}

/** The `.txt` files in a folder, each with its name as an id. Hidden files are left out. */
export function textFilesIn(directory: string): { id: string; path: string }[] {
  return (existsSync(directory) ? readdirSync(directory) : [])
    .filter((name) => /^[^.].*\.txt$/i.test(name))
    .sort()
    .map((name) => {
      const path = join(directory, name);
      return { id: checkId(name.replace(/\.txt$/, ""), path), path };
    });
}

/** "year-3" is shown as "Year 3". */
export function nameOf(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replace(/[-_]/g, " ");
}

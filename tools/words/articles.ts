import { existsSync } from "node:fs";
import * as v from "valibot";
import { writeAtomically } from "../write-atomically";
import { type Folder, languagesIn, pathIn } from "./folder";
import { readArticles } from "./recipe";
import { readJson, sourceError } from "./source-files";

const LABELS_FILE = "labels.json";

/** Copies each folder's articles into the table that the server and the page import. */
export function copyArticles(root: string, tablePath: string): void {
  copyRows(root, tablePath, (folder) => readArticles(folder)?.join(" "));
}

/** Copies each folder's names for a list's columns and parts into the table of the reader. */
export function copyLabels(root: string, tablePath: string): void {
  copyRows(root, tablePath, (folder) => {
    const path = pathIn(folder, LABELS_FILE);
    const row = existsSync(path) ? readJson(path) : undefined;
    if (row === undefined || v.is(v.record(v.string(), v.string()), row)) return row;
    throw sourceError(path, 'it must be an object of texts, such as {"word": "palavra termo"}.');
  });
}

/** Other rows stay, since lists can be uploaded in languages that are not bundled. */
function copyRows(root: string, tablePath: string, rowOf: (folder: Folder) => unknown): void {
  const table = readJson(tablePath) as Record<string, unknown>;
  const updated = { ...table };
  for (const language of languagesIn(root)) {
    updated[language] = rowOf({ root, language }) ?? table[language];
  }
  if (JSON.stringify(updated) === JSON.stringify(table)) return;
  writeAtomically(tablePath, `${JSON.stringify(updated, null, 2)}\n`);
}

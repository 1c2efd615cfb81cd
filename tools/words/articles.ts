import { writeAtomically } from "../write-atomically";
import { languagesIn } from "./folder";
import { readArticles } from "./recipe";
import { readJson } from "./source-files";

/**
 * Copies each folder's articles into the table that the server and the page import. Other rows
 * stay, since lists can be uploaded in languages that are not bundled.
 */
export function copyArticles(root: string, tablePath: string): void {
  const table = readJson(tablePath) as Record<string, string>;
  const changed = languagesIn(root).flatMap((language) => {
    const row = readArticles({ root, language })?.join(" ");
    return row === undefined || row === table[language] ? [] : [[language, row]];
  });
  if (changed.length === 0) return;
  const updated = { ...table, ...Object.fromEntries(changed) };
  writeAtomically(tablePath, `${JSON.stringify(updated, null, 2)}\n`);
}

// A game says once which lines its share text has. The server writes them in English, and the page
// in its own language, so a game's `share.ts` imports nothing that a browser lacks.

/** A message's key, and the numbers for its placeholders. */
export type ShareLine<Texts> = [key: keyof Texts, values: Record<string, number>];

export function inEnglish<Texts>(texts: Texts, [key, values]: ShareLine<Texts>): string {
  return String(texts[key]).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

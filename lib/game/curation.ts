import type { Lexicon } from "../words/lexicon";

/** The word lists that a series' settings name, as `listsFor` opens them. */
interface OpenLists {
  lexicon: Lexicon;
  lists: Partial<Record<string, Lexicon>>;
}

/** What lets an operator choose a game's dailies, and check those that are drawn. */
export interface Curation<Puzzle, Settings> {
  /** The setting that gives the answer. */
  setting: string;
  /** What the operator gave, with all else that the series' own draws would have. */
  complete(given: Settings, series: Settings, lexicon: Lexicon): Settings;
  /** A puzzle's words that the series' lists do not hold. */
  unlisted(puzzle: Puzzle, series: Settings, open: OpenLists): string[];
}

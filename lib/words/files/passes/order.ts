import type { Reading } from "../reading";
import type { Row } from "../rows";
import { spreadCells, tellWordsFromTable } from "./cells";
import { reportColumns } from "./columns";
import { doubtFirstRow, takeHeader } from "./header";
import {
  dropEdges,
  dropInstructions,
  dropRemarks,
  dropUnmarked,
  groupByHeadings,
  markBlockHeadings,
  markHeadings,
} from "./headings";
import {
  alignWithBullets,
  joinClueLines,
  joinDefinitions,
  liftRunInHeadings,
  unfoldNumberedItems,
} from "./layout";
import { splitStrayLines, splitTypedLines } from "./lines";
import { splitAlternatives, takeOffNotes } from "./notes";
import { pickColumns } from "./pick-columns";
import {
  checkClues,
  doubtOddWords,
  lowerAllCapitals,
  rejoinClues,
  takeAlternatives,
  takeGroups,
  tidyWords,
} from "./words";

/** A pass may change its rows in place, and tells `reading` what it settles or leaves out. */
export type Pass = (rows: Row[], reading: Reading) => Row[];

/** `separator=none` asks for every line as it stands. */
function unlessWholeLines(pass: Pass): Pass {
  return (rows, reading) => (reading.choices.separator === "" ? rows : pass(rows, reading));
}

/** From the rows of a text, a sheet or a document to rows of one entry each. */
export const ALL_PASSES: readonly Pass[] = [
  // One item on each row.
  ...[unfoldNumberedItems, alignWithBullets, joinDefinitions, joinClueLines, liftRunInHeadings].map(
    unlessWholeLines,
  ),
  // Only the list's own rows, each in its groups.
  ...[
    markHeadings,
    dropRemarks,
    dropUnmarked,
    markBlockHeadings,
    dropInstructions,
    dropEdges,
    groupByHeadings,
  ].map(unlessWholeLines),
  // Which cell is what.
  splitTypedLines,
  takeHeader,
  tellWordsFromTable,
  pickColumns,
  doubtFirstRow,
  splitStrayLines,
  rejoinClues,
  reportColumns,
  spreadCells,
  // Only the word in its cell.
  takeGroups,
  takeAlternatives,
  checkClues,
  tidyWords,
  ...[takeOffNotes, splitAlternatives].map(unlessWholeLines),
  doubtOddWords,
  lowerAllCapitals,
];

/** For one bare word on each line, as in the longest lists. No other pass would find anything. */
export const BARE_PASSES: readonly Pass[] = [doubtFirstRow, reportColumns, lowerAllCapitals];

/** For flashcards, whose format has said which rows and columns matter. */
export const CARD_PASSES: readonly Pass[] = [
  reportColumns,
  takeOffNotes,
  splitAlternatives,
  lowerAllCapitals,
];

import { MAX_CLUE_LENGTH } from "../clues";
import type { Sense } from "./wordnet";

/** Leaves room for the longest label, " (he, she or it)". */
const MAX_DEFINITION_LENGTH = MAX_CLUE_LENGTH - 16;

/** A sense stands in for the commonest only if it is counted this often, and half as often as it. */
const MIN_STAND_IN_COUNT = 3;
/** Where no sense was counted, WordNet's order says little. */
const MAX_UNCOUNTED_SENSES = 2;

/** Where a long definition can be cut and still make sense. */
const CUT =
  /,? (?:especially|usually|typically|often|such as|so that|which|that|having|with|but)\b/g;
const MIN_CUT_LENGTH = 30;

const REMARK =
  /^(?:used|often|usually|sometimes|especially|also|originally|see|or|and|as|either)\b|\bterms? for\b|temporal sense/;
const FOR_SPECIALISTS = /[()`]|e\.g\.|\bgenus\b|\bfamil(?:y|ies) [A-Z]/;
const BROKEN_OFF = /\b(?:of|or|and|the|an?|is|are|as|so|in|such)$/;

export function topCount(senses: readonly Sense[]): number {
  return Math.max(0, ...senses.map(({ count }) => count));
}

/** The commonest sense and its near rivals. None, if it would be a guess among many. */
export function everydaySenses(senses: readonly Sense[]): Sense[] {
  if (topCount(senses) === 0 && senses.length > MAX_UNCOUNTED_SENSES) return [];
  const least = Math.max(MIN_STAND_IN_COUNT, topCount(senses) / 2);
  return senses
    .toSorted((a, b) => b.count - a.count)
    .filter(({ count }, place) => place === 0 || count >= least);
}

/** The wordings of a sense that can stand as a clue, shortened where they have to be. */
export function plainDefinitions({ definitions, partOfSpeech }: Sense): string[] {
  // A noun's later wordings are mostly asides, such as "native to Asia".
  return (partOfSpeech === "noun" ? definitions().slice(0, 1) : definitions())
    .map((definition) => shortened(definition, MAX_DEFINITION_LENGTH))
    .filter((text) => ![REMARK, FOR_SPECIALISTS, BROKEN_OFF].some((flaw) => flaw.test(text)));
}

/** Cut to `most` characters, if it can be cut where it still makes sense. */
export function shortened(definition: string, most: number): string {
  if (definition.length <= most) return definition;
  const cut = [...definition.matchAll(CUT)].findLast(({ index }) => index <= most);
  return cut && cut.index >= MIN_CUT_LENGTH ? definition.slice(0, cut.index) : definition;
}

// A list has one entry for each word. Where its groups give the word different spellings or clues,
// as "Essen" (the meal) and "essen" (to eat), each of those is a sense.

export interface Sense {
  /** The word with the capitals that it was written with, where that differs. */
  spelling?: string;
  clue?: string;
  /** Other spellings, as they were written. */
  also?: string[];
  /** The headings that it stood under. A group has one sense of a word. */
  groups?: string[];
}

/** Its own fields are those of its first sense, except that `groups` names the groups of them all. */
export interface WordEntry extends Sense {
  /** Normalised. It may be a phrase. */
  word: string;
  /** Those after the first. */
  senses?: Sense[];
}

/** Each sense as an entry of its own. */
export function sensesOf(entry: WordEntry): WordEntry[] {
  if (!entry.senses) return [entry];
  const { senses, groups, ...first } = entry;
  const taken = new Set(senses.flatMap((sense) => sense.groups ?? []));
  const own = (groups ?? []).filter((name) => !taken.has(name));
  const others = senses.map((sense) => ({ word: entry.word, ...sense }));
  return [own.length > 0 ? { ...first, groups: own } : first, ...others];
}

export function everySense(list: readonly WordEntry[]): readonly WordEntry[] {
  return list.some(({ senses }) => senses) ? list.flatMap(sensesOf) : list;
}

/** The reverse of `sensesOf`. */
export function entryOf(senses: readonly WordEntry[]): WordEntry {
  const [first, ...others] = senses as [WordEntry, ...WordEntry[]];
  if (others.length === 0) return first;
  const groups = senses.flatMap((sense) => sense.groups ?? []);
  return { ...first, groups, senses: others.map(({ word: _, ...sense }) => sense) };
}

/** The same entry, with the sense that this group has first. */
export function asInGroup(entry: WordEntry, group: string | undefined): WordEntry {
  if (group === undefined) return entry;
  const isOwn = ({ groups }: Sense): number => Number(groups?.includes(group) ?? false);
  return entryOf(sensesOf(entry).sort((a, b) => isOwn(b) - isOwn(a)));
}

/** A word that comes again with no clue, as in a week of revision, means what it meant before. */
export function isSameSense(one: Sense, other: Sense): boolean {
  return one.spelling === other.spelling && (!one.clue || !other.clue || one.clue === other.clue);
}

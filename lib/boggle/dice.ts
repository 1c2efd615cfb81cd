import { pick, type Random, shuffled } from "../core/random";
import { DEFAULT_LANGUAGE } from "../words/letters";
import { BLOCKED, displayCell, toRows } from "./cells";

/** The dice of the boxed games, by the board's side. "-" is a blocked face. */
// biome-ignore format: a table
const FACES: Record<number, readonly string[]> = {
  4: [
    "a a e e g n", "a b b j o o", "a c h o p s", "a f f k p s", "a o o t t w",
    "c i m o t u", "d e i l r x", "d e l r v y", "d i s t t y", "e e g h n w",
    "e e i n s u", "e h r t v w", "e i o s s t", "e l r t t y", "h i m n u qu",
    "h l n n r z",
  ],
  5: [
    "a a a f r s", "a a e e e e", "a a f i r s", "a d e n n n", "a e e e e m",
    "a e e g m u", "a e g m n n", "a f i r s y", "b j k qu x z", "c c n s t w",
    "c e i i l t", "c e i p s t", "d d l n o r", "d h h l o r", "d h h n o t",
    "d h l n o r", "e i i i t t", "c e i l p t", "e m o t t t", "e n s s s u",
    "f i p r s y", "g o r r v w", "h i p r r y", "n o o t u w", "o o o t t u",
  ],
  6: [
    "a a a f r s", "a a e e e e", "a a e e o o", "a a f i r s", "a b d e i o",
    "a d e n n n", "a e e e e m", "a e e g m u", "a e g m n n", "a e i l m n",
    "a e i n o u", "a f i r s y", "qu in th er he an", "b b j k x z", "c c e n s t",
    "c d d l n n", "c e i i t t", "c e i p s t", "c f g n u y", "d d h n o t",
    "d h h l o r", "d h h n o w", "d h l n o r", "e h i l r s", "e i i l s t",
    "e i l p s t", "e i o - - -", "e m t t t o", "e n s s s u", "g o r r v w",
    "h i r s t v", "h o p r s t", "i p r s y y", "j k qu w x z", "n o o t u w",
    "o o o t t u",
  ],
};

export const MIN_DICE_SIZE = 4;
export const MAX_DICE_SIZE = 6;

export type Die = readonly string[];

/** The dice for a board of this side, their faces in lower case. */
export function diceFor(size: number): Die[] {
  const dice = FACES[size];
  if (!dice) {
    throw new RangeError(`There are dice for sizes ${MIN_DICE_SIZE} to ${MAX_DICE_SIZE} only.`);
  }
  return dice.map((die) => die.split(" ").map((face) => (face === "-" ? BLOCKED : face)));
}

/** Shakes the box: every die lands in some cell with some face up. */
export function rollDice(size: number, random: Random): string[][] {
  const faces = shuffled(diceFor(size), random).map((die) => pick(die, random));
  return toRows(
    faces.map((face) => displayCell(face, DEFAULT_LANGUAGE)),
    size,
  );
}

/**
 * The dice that are left once each of `faces` is shown by a die of its own, or undefined if they
 * cannot all be. This is bipartite matching: a face takes a die if that die's face can move on.
 */
export function spareDice(dice: readonly Die[], faces: readonly string[]): Die[] | undefined {
  const shown: (string | undefined)[] = dice.map(() => undefined);
  const tried = new Uint8Array(dice.length);
  const seat = (face: string): boolean => {
    let taken = dice.findIndex((die, at) => shown[at] === undefined && die.includes(face));
    if (taken < 0) {
      taken = dice.findIndex((die, at) => {
        if (tried[at] || !die.includes(face)) return false;
        tried[at] = 1;
        return seat(shown[at] as string);
      });
    }
    if (taken >= 0) shown[taken] = face;
    return taken >= 0;
  };
  for (const face of faces) {
    tried.fill(0);
    if (!seat(face)) return undefined;
  }
  return dice.filter((_, at) => shown[at] === undefined);
}

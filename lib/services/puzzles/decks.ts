import { derivedId } from "../../core/ids";
import { type Deal, dealFrom } from "../../game/deck";
import { keyIn } from "../../store/item";
import { type Decks, decksOfPlayer } from "../../store/records/decks";
import type { Context } from "../context";

const NAME_LENGTH = 16;
const REQUEST_ID_LENGTH = 8;

/** A turn of someone who is spared repeats. */
export interface Turn {
  decks: Decks;
  /** The same for every try of one request, so that together they use up one word. */
  id: string;
  expiresAt: number;
}

/** Runs `make` with the named deck to deal from, and stores what it dealt. It may run again. */
export async function withDeck<Puzzle>(
  context: Context,
  { decks, id, expiresAt }: Turn,
  { name, isEditable }: { name: string[]; isEditable: boolean },
  make: (deal: Deal) => Puzzle,
): Promise<Puzzle> {
  let puzzle: Puzzle | undefined;
  await context.table.update(keyIn(decks, derivedId(NAME_LENGTH, ...name)), (stored) => {
    let next = stored;
    puzzle = make((words, fits) => {
      const request = { id: derivedId(REQUEST_ID_LENGTH, id), words, fits, isEditable };
      const { word, deck } = dealFrom(stored, request);
      if (deck !== stored) next = { ...deck, expiresAt };
      return word;
    });
    return next;
  });
  return puzzle as Puzzle;
}

export async function eraseDecksOf(context: Context, playerId: string): Promise<void> {
  await context.table.deleteRange(decksOfPlayer(playerId));
}

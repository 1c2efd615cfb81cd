import { useEffect } from "preact/hooks";
import type { GameType } from "../api";
import { millisecondsUntil } from "../state/clock";
import { stored, useStore } from "../state/store";

export interface OpenDuel {
  /** The first part of its screen's address. */
  section: "computer" | "match";
  gameType: GameType;
  endsAt: string | null;
}

/** The API's list of a player's games leaves out those in rooms. */
const openDuels = stored<OpenDuel[]>("open-duels", []);

export function useOpenDuels(): OpenDuel[] {
  return useStore(openDuels).filter(({ endsAt }) => !endsAt || millisecondsUntil(endsAt) > 0);
}

/** `isOpen` is undefined until the room has been read. */
export function useNoteOfDuel(duel: OpenDuel, isOpen: boolean | undefined): void {
  useEffect(() => {
    if (isOpen === undefined) return;
    const others = openDuels
      .get()
      .filter(({ section, gameType }) => section !== duel.section || gameType !== duel.gameType);
    openDuels.set(isOpen ? [duel, ...others] : others);
  }, [isOpen, duel.endsAt]);
}

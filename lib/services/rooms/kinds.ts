import type { Game } from "../../store/records/games";
import type { Member, Room, Round } from "../../store/records/rooms";
import type { Context } from "../context";
import * as match from "../matches/rules";

/** Where the kinds of room differ, once somebody is in one. */
interface RoomKind {
  /** Its members, given those who have a record. */
  everyone(room: Room, stored: Member[]): Member[];
  idShownToOthers(roomId: string, playerId: string): string;
  /** Whether members may read each other's wrong guesses. */
  showsMisses: boolean;
  /** Runs before the scores are stored, so it runs again if its request dies. It adds to the round. */
  onScored?(
    context: Context,
    round: Round,
    scores: Record<string, number>,
    games: (Game | undefined)[],
  ): Promise<Partial<Round>>;
  /** What a round keeps of a player who is deleted. */
  onErased?(context: Context, round: Round, playerId: string): Promise<Partial<Round>>;
}

const KINDS: Record<Room["kind"], RoomKind> = {
  hosted: {
    everyone: (_, stored) => stored,
    idShownToOthers: (_, playerId) => playerId,
    showsMisses: true,
  },
  match,
};

export function kindOf({ kind }: Pick<Room, "kind">): RoomKind {
  return KINDS[kind];
}

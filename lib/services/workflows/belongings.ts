import { ASSIGNMENTS_DONE, ASSIGNMENTS_SET, PUPILS } from "../assignments/erase";
import { LISTS } from "../lists/shelf";
import type { Belonging } from "../mechanisms/ownership";
import { FINISHED_GAMES, OPEN_GAMES } from "../players/ledger";
import { CHALLENGES } from "../puzzles/challenges";
import { MATCHES, ROOMS } from "../rooms/erase";
import { DEALS } from "../rounds/erase";

/** Each kind of thing that is kept outside its owner's partition. What is inside needs no row. */
export const BELONGINGS: readonly Belonging[] = [
  CHALLENGES,
  OPEN_GAMES,
  FINISHED_GAMES,
  ROOMS,
  MATCHES,
  ASSIGNMENTS_SET,
  ASSIGNMENTS_DONE,
  LISTS,
  DEALS,
  PUPILS,
];

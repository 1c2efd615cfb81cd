// The processor time of the largest assignment's report, in a new `heavy` function.
import type { GameType } from "../lib/client";
import { mapConcurrently } from "../lib/core/async";
import { DAY } from "../lib/core/time";
import { MAX_PUPILS } from "../lib/services/assignments/access";
import { MAX_PUZZLES } from "../lib/services/assignments/schemas";
import { createContext } from "../lib/services/context";
import { keyIn } from "../lib/store/item";
import { type Mark, pupils } from "../lib/store/records/assignments";
import { withDatabase } from "./support/database";
import { buildFunctions, clientOf, startFunction } from "./support/functions";
import { createMeter } from "./support/meter";
import { printMachine, printTable, type Row } from "./support/report";

const SOLVED_A_GAME: Record<GameType, number> = { hangman: 1, boggle: 30 };

/** Each pupil's last game is dealt for real. The marks before it are written directly. */
async function measure(gameType: GameType): Promise<Row> {
  const { client } = createMeter();
  const { table } = createContext(process.env);
  const { token } = await client.createPlayer();
  const { id } = await client.with({ token }).createAssignment({ gameType, count: MAX_PUZZLES });
  const solved = [...Array(SOLVED_A_GAME[gameType]).keys()];
  const marks = Array.from(
    { length: MAX_PUZZLES - 1 },
    (_, puzzle): Mark => ({ puzzle, status: "won", score: 3, hints: 0, solved }),
  );
  await mapConcurrently([...Array(MAX_PUPILS).keys()], async (joinedAt) => {
    const { token: own, ...player } = await client.createPlayer();
    const pupil = { ...player, joinedAt, expiresAt: Date.now() + DAY, marks };
    await table.put(keyIn(pupils(id), player.id), pupil);
    await client.with({ token: own }).createAssignmentGame(id);
  });

  async function processorMs(
    method: "getAssignmentReport" | "downloadAssignmentReport",
  ): Promise<number> {
    const heavy = startFunction("heavy");
    await clientOf(heavy.invoke).with({ token })[method](id).finally(heavy.stop);
    return Math.round(heavy.last.processorMs);
  }
  return {
    Game: gameType,
    "JSON, ms": await processorMs("getAssignmentReport"),
    "CSV, ms": await processorMs("downloadAssignmentReport"),
  };
}

void withDatabase(async () => {
  await buildFunctions();
  printMachine();
  const rows = [await measure("hangman"), await measure("boggle")];
  printTable(`The report of ${MAX_PUPILS} pupils and ${MAX_PUZZLES} puzzles`, rows);
});

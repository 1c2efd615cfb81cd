import { together } from "../../core/async";
import { type CsvRow, makeCsv } from "../../core/csv";
import type { LessonWord } from "../../game/game-type";
import { type Mark, type Pupil, pupils } from "../../store/records/assignments";
import type { Context } from "../context";
import { gameTypeOf } from "../game-types";
import { asShown, isPresent } from "../mechanisms/roster";
import { loadAsOwner, loadPuzzleSet } from "./access";
import { OPEN, withLatestMarks } from "./marks";
import { MAX_REPORTED_WORDS, type ReportView } from "./schemas";

const HEADER = ["Player", "Game", "Word", "Status", "Solved", "Hints", "Score"];

/** Everything that the pupils have done, and each puzzle's words. */
export interface Results {
  pupils: Pupil[];
  words: (readonly LessonWord[])[];
}

export async function readResults(context: Context, id: string, ownerId: string): Promise<Results> {
  const assignment = await loadAsOwner(context, id, ownerId);
  const [{ puzzles }, everyone] = await together(
    loadPuzzleSet(context, id),
    context.table.all(pupils(id)),
  );
  const present = asShown(everyone.filter(isPresent));
  const { lesson } = gameTypeOf(assignment);
  return {
    pupils: await withLatestMarks(context, assignment, present),
    words: puzzles.map((puzzle) => lesson.words(puzzle)),
  };
}

export function viewReport(results: Results): ReportView {
  const players = results.pupils.map(({ id, name, marks }) => {
    const total = (of: (mark: Mark) => number): number =>
      marks.reduce((sum, mark) => sum + of(mark), 0);
    const open = total(({ status }) => Number(status === OPEN));
    return {
      id,
      name,
      done: marks.length - open,
      open,
      solved: total(({ solved }) => solved.length),
      hints: total(({ hints }) => hints),
      score: total(({ score }) => score),
    };
  });
  return { players, words: hardestWords(results) };
}

/** A row for each game. One with many words, such as a board, names those that were found. */
export function reportCsv({ pupils, words }: Results): string {
  const rows = pupils.flatMap(({ name, marks }) =>
    marks.map(({ puzzle, status, solved, hints, score }, turn): CsvRow => {
      const all = words[puzzle] ?? [];
      const named = all.length > 1 ? solved.map((place) => all[place]) : all;
      return [
        name,
        turn + 1,
        named.map((one) => one?.spelling ?? one?.word).join(", "),
        status,
        solved.length,
        hints,
        score,
      ];
    }),
  );
  return makeCsv([HEADER, ...rows]);
}

/** Words that nobody has reached come last. */
function hardestWords({ pupils, words }: Results): ReportView["words"] {
  const taught = words.flat().filter(({ isObscure }) => !isObscure);
  const rows = new Map(
    taught.map(({ word, spelling }) => [word, { word, spelling, attempts: 0, solved: 0 }]),
  );
  const rowsByPuzzle = words.map((own) => own.map(({ word }) => rows.get(word)));
  for (const { puzzle, status, solved } of pupils.flatMap(({ marks }) => marks)) {
    const own = status === OPEN ? [] : (rowsByPuzzle[puzzle] ?? []);
    for (const row of own) if (row) row.attempts++;
    for (const row of solved.flatMap((place) => own[place] ?? [])) row.solved++;
  }
  const ease = ({ attempts, solved }: { attempts: number; solved: number }): number =>
    attempts === 0 ? 2 : solved / attempts;
  return [...rows.values()]
    .sort((a, b) => ease(a) - ease(b) || b.attempts - a.attempts || (a.word < b.word ? -1 : 1))
    .slice(0, MAX_REPORTED_WORDS);
}

type Run = [first: number, last: number];

/** A daily that is counted late can join two runs, and no more than 50 can be waiting. */
const MAX_RUNS = 52;

export function withDay(runs: readonly Run[], day: number): Run[] {
  const touching = runs.filter(([first, last]) => first - 1 <= day && day <= last + 1);
  const days = [day, ...touching.flat()];
  const joined: Run = [Math.min(...days), Math.max(...days)];
  return [...runs.filter((run) => !touching.includes(run)), joined]
    .sort(([a], [b]) => a - b)
    .slice(-MAX_RUNS);
}

/** The latest run, unless a whole day has gone by since its end. */
export function currentStreak(runs: readonly Run[], today: number): number {
  const [first, last] = runs.at(-1) ?? [0, -Infinity];
  return last + 1 >= today ? last - first + 1 : 0;
}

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

/** The longest run that can still go on. One can lie ahead, from a friend's time zone. */
export function currentStreak(runs: readonly Run[], today: number): number {
  const alive = runs.filter(([, last]) => last + 1 >= today);
  return Math.max(0, ...alive.map(([first, last]) => last - first + 1));
}

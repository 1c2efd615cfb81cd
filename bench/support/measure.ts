/** Work on one input. What it returns is kept, so that the compiler cannot drop the work. */
type Task = () => unknown;

/** Few enough tasks that a slice often runs without being interrupted. */
export function slices<T>(inputs: readonly T[], size: number, run: (input: T) => unknown): Task[] {
  return Array.from({ length: Math.ceil(inputs.length / size) }, (_, index) => {
    const slice = inputs.slice(index * size, (index + 1) * size);
    return () => {
      let last: unknown;
      for (const input of slice) last = run(input);
      return last;
    };
  });
}

/**
 * Milliseconds for each contender to do all its tasks. Contenders take turns, round after round,
 * and each task counts at its best time, which leaves out warming up and other processes.
 */
export function race<Name extends string>(
  contenders: Record<Name, readonly Task[]>,
  rounds: number,
): Record<Name, number> {
  const entries = Object.entries<readonly Task[]>(contenders).map(([name, tasks]) => ({
    name,
    tasks,
    best: tasks.map(() => Number.POSITIVE_INFINITY),
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { tasks, best } of entries) {
      tasks.forEach((task, index) => {
        best[index] = Math.min(best[index] as number, timed(task).milliseconds);
      });
    }
  }
  const totals = entries.map(({ name, best }) => [name, best.reduce((sum, time) => sum + time)]);
  return Object.fromEntries(totals);
}

export function timed<T>(task: () => T): { result: T; milliseconds: number } {
  const start = performance.now();
  const result = task();
  return { result, milliseconds: performance.now() - start };
}

/** In processor time, so that other programs on the machine do not count. */
export function cpuTimed<T>(task: () => T): { result: T; milliseconds: number } {
  const before = process.cpuUsage();
  const result = task();
  const { user, system } = process.cpuUsage(before);
  return { result, milliseconds: (user + system) / 1000 };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? 0;
}

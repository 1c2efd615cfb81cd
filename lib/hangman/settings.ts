export const DEFAULT_MAX_STRIKES = 6;
export const MOST_STRIKES = 26;

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const MODES = ["classic", "evil"] as const;
export type Mode = (typeof MODES)[number];

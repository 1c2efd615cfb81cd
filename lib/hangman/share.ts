import type { ShareLine } from "../game/share";

export const SHARE_TEXTS = {
  "share.won": "Won with {strikes}/{most} strikes",
  "share.lost": "Lost with {strikes}/{most} strikes",
} as const;

export function shareLine(game: {
  status: string;
  strikes: number;
  maxStrikes: number;
}): ShareLine<typeof SHARE_TEXTS> {
  const { status, strikes, maxStrikes } = game;
  return [status === "won" ? "share.won" : "share.lost", { strikes, most: maxStrikes }];
}

/** Asks first, if the hint would cost a place on a leaderboard. */
export function mayTakeHint(game: { puzzle?: string; hintsUsed: number }): boolean {
  const isRanked = game.puzzle !== undefined && game.hintsUsed === 0;
  return !isRanked || confirm("A hint takes this game off the leaderboard. Take it?");
}

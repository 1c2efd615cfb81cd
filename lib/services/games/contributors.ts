import type { Contributor } from "../../store/records/games";

export const MAX_SHOWN_CONTRIBUTORS = 100;
/** More are kept than shown, so that a latecomer can climb. With the longest names they fit an item. */
export const MAX_KEPT_CONTRIBUTORS = 500;

/** Best first. Of those with equal points, whoever reached them first stays ahead. */
export function withCredit(
  contributors: readonly Contributor[] = [],
  { by, points }: Contributor,
): readonly Contributor[] {
  const earlier = contributors.find((contributor) => contributor.by === by);
  if (earlier && points === 0) return contributors;
  const others = contributors.filter((contributor) => contributor !== earlier);
  return [...others, { by, points: points + (earlier?.points ?? 0) }]
    .sort((a, b) => b.points - a.points)
    .slice(0, MAX_KEPT_CONTRIBUTORS);
}

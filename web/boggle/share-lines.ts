import type { BoggleGame } from "../api";
import { charactersOf } from "../games/letters";
import { t } from "../text";
import { isCleared } from "./clearing";

export function shareLines(game: BoggleGame, squares: string[]): string[] {
  const { score, maxScore, found, wordCount, bonus = [], hintsUsed } = game;
  const longest = Math.max(0, ...found.map(({ word }) => charactersOf(word).length));
  return [
    ...squares,
    t("boggle.share.totals", { score, maxScore, found: found.length, wordCount }),
    isCleared(game) && t("boggle.share.cleared"),
    bonus.length > 0 && t("boggle.share.bonus", { number: bonus.length }),
    longest > 0 && t("boggle.share.longest", { number: longest }),
    hintsUsed > 0 && t("boggle.share.hints", { number: hintsUsed }),
  ].filter((line) => line !== false);
}

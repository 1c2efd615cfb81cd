import { seriesName } from "../puzzles/dailies";
import { known } from "../text";
import type { AnyGame } from "./protocol";
import { uiOf } from "./registry";

/** The server's summary in the page's language. Its date, series and coloured squares carry over. */
export function shareTextOf(game: AnyGame): string {
  const { title, shareLines } = uiOf(game.gameType);
  const [heading = "", ...lines] = game.shareText?.split("\n") ?? [];
  const [dated = "", ...series] = heading.split(" · ");
  const squares = lines.filter((line) => !/\p{L}/u.test(line));
  return [
    [dated.replace(/^\S+/, title), ...series.map(seriesName)].join(" · "),
    ...shareLines(game, squares).map((line) =>
      typeof line === "string" ? line : known(`${game.gameType}.${line[0]}`, line[1]),
    ),
  ].join("\n");
}

import rows from "../../../words/dailies.json";
import { Problem } from "../../core/problem";
import type { GameType } from "../../game/game-type";
import { chosenList } from "../../game/list-choice";
import { readBundledJson } from "../../words/bundled-index";
import { once } from "../../words/once";
import { GAME_TYPES, gameTypeOf } from "../game-types";
import { type Page, type PageRequest, pageOf } from "../paging";
import { openDailyList, type Series } from "./daily-settings";
import type { SeriesView } from "./schemas";

/**
 * The build has checked the files. The first row for a series wins, so an operator's beats a
 * language's. A game whose main series has no row is played by its defaults.
 */
export const allSeries = once((): Series[] => {
  const listed = [...(rows as Series[]), ...readBundledJson<Series[]>("dailies.json")].filter(
    (row, index, all) =>
      index ===
      all.findIndex(({ gameType, series }) => gameType === row.gameType && series === row.series),
  );
  const isListed = ({ name }: GameType): boolean =>
    listed.some(({ gameType, series }) => gameType === name && series === undefined);
  const unlisted = GAME_TYPES.filter((type) => !isListed(type));
  return [
    ...listed,
    ...unlisted.map(({ name, title }) => ({ gameType: name, name: `Daily ${title}` })),
  ];
});

export function listSeries(request: PageRequest): Page<SeriesView> {
  const { items, nextCursor } = pageOf(allSeries(), request);
  return { items: items.map(viewSeries), nextCursor };
}

function viewSeries({ gameType, series, name, settings }: Series): SeriesView {
  const list = openDailyList(chosenList(settings ?? {}, gameTypeOf({ gameType }).defaults));
  return { gameType, series: series ?? null, name, language: list.language };
}

export function findSeries(gameType: string, id: string | undefined): Series {
  const ofGame = allSeries().filter((series) => series.gameType === gameType);
  const found = ofGame.find(({ series }) => series === id);
  if (found) return found;
  if (ofGame.length === 0) {
    const names = GAME_TYPES.map(({ name }) => name).join(", ");
    throw new Problem("not_found", `There are dailies for these games: ${names}.`, {
      field: "gameType",
    });
  }
  const ids = ofGame.flatMap(({ series }) => series ?? []);
  const others = ids.length > 0 ? `, or use one of: ${ids.join(", ")}` : "";
  throw new Problem("not_found", `There is no such series. Leave series out${others}.`, {
    field: "series",
  });
}

/** Games outlive a series that the operator has removed, and then go by its id. */
export function seriesName(gameType: string, id: string): string {
  const found = allSeries().find((row) => row.gameType === gameType && row.series === id);
  return found?.name ?? id;
}

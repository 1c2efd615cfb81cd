import type { VNode } from "preact";
import { allOf, api, type ListedGame } from "../api";
import { uiOf } from "../games/registry";
import { useLoad } from "../state/requests";
import { languageName } from "../ui/languages";
import { UserText } from "../ui/text";
import { DailyLink } from "./daily-link";

/** The series beside each game's main one, which is on the game's own card. */
export function OtherDailies({ recent }: { recent: ListedGame[] }): VNode | null {
  const { value: all = [] } = useLoad(() => allOf(api().listDailies()));
  const others = all.flatMap(({ series, ...rest }) => (series === null ? [] : { series, ...rest }));
  if (others.length === 0) return null;
  return (
    <section class="card tight">
      <h2>More daily puzzles</h2>
      <div class="row">
        {others.map(({ gameType, series, name, language }) => (
          <DailyLink key={`${gameType}/${series}`} {...{ gameType, series, recent }}>
            <UserText>{name}</UserText>{" "}
            <span class="count">
              {uiOf(gameType).title}
              {language !== "en" && `, ${languageName(language)}`}
            </span>
          </DailyLink>
        ))}
      </div>
    </section>
  );
}

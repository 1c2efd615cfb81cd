import type { VNode } from "preact";
import { api, type GameType, type WordEntry, type WordList } from "../api";
import { GAME_TYPES, uiOf } from "../games/registry";
import { wordSourceOf } from "../games/word-source";
import { useLoad } from "../state/requests";
import { go, href } from "../state/route";
import { ActionButton } from "../ui/action-button";
import { Loaded } from "../ui/errors";
import { languageName } from "../ui/languages";
import { saveFile } from "../ui/save-file";
import { Screen } from "../ui/screen";
import { counted, UserText } from "../ui/text";
import { Report, reportOf } from "./report";

const WORDS_SHOWN = 50;

export function ListScreen({ id }: { id: string }): VNode {
  const load = useLoad(() =>
    Promise.all([api().getWordList(id), api().listWords(id, { limit: WORDS_SHOWN })]),
  );
  const report = reportOf(id).get();
  return (
    <Screen title={load.value?.[0].name ?? "Word list"}>
      <Loaded load={load}>
        {([list, words]) => (
          <div class="columns">
            <div class="stack">
              <Actions list={list} />
              {report && <Report report={report} />}
            </div>
            <Words list={list} entries={words.items} />
          </div>
        )}
      </Loaded>
    </Screen>
  );
}

function Actions({ list: { id, name, size, language } }: { list: WordList }): VNode {
  function chooseFor(gameTypes: GameType[]): void {
    for (const gameType of gameTypes) wordSourceOf(gameType).set(id);
  }

  async function remove(): Promise<void> {
    await api().deleteWordList(id);
    reportOf(id).reset();
    go("lists");
  }

  return (
    <section class="card">
      <h2>
        {counted(size, "word")} in {languageName(language)}
      </h2>
      <div class="row">
        <a class="button primary" href={href("rooms")} onClick={() => chooseFor(GAME_TYPES)}>
          Use in a room
        </a>
        {GAME_TYPES.map((gameType) => (
          <a
            key={gameType}
            class="button"
            href={href(gameType)}
            onClick={() => chooseFor([gameType])}
          >
            Play {uiOf(gameType).title}
          </a>
        ))}
      </div>
      <div class="row">
        <ActionButton
          class="small"
          onClick={async () => saveFile(`${name}.csv`, await api().downloadWordList(id))}
        >
          Export as CSV
        </ActionButton>
        <ActionButton
          class="small danger"
          question="Delete this list? This cannot be undone."
          onClick={remove}
        >
          Delete the list
        </ActionButton>
      </div>
    </section>
  );
}

function Words({ list, entries }: { list: WordList; entries: WordEntry[] }): VNode {
  return (
    <section class="card tight">
      <h2>{list.size > entries.length ? `The first ${entries.length} words` : "The words"}</h2>
      <ul class="rows" aria-label="Words">
        {entries.map(({ word, clue }) => (
          <li key={word}>
            <UserText lang={list.language}>{word}</UserText>
            {clue && (
              <span class="muted">
                <UserText>{clue}</UserText>
              </span>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, type GameType, LIMITS, type WordList } from "../api";
import { GAME_TYPES, uiOf } from "../games/registry";
import { wordSourceOf } from "../games/word-source";
import { KeyNudge } from "../home/key-nudge";
import { PrintScreen } from "../print/print-screen";
import { useLoad } from "../state/requests";
import { go, href, useRoute } from "../state/route";
import { ActionButton } from "../ui/action-button";
import { Loaded } from "../ui/errors";
import { Form, TextField } from "../ui/fields";
import { languageName } from "../ui/languages";
import { saveFile } from "../ui/save-file";
import { Screen } from "../ui/screen";
import { counted } from "../ui/text";
import { groupChoiceOf, useGroup } from "./group-field";
import { ListWords } from "./list-words";
import { Report, reportOf } from "./report";

export function ListScreen({ id }: { id: string }): VNode {
  const [, , part] = useRoute();
  return part === "print" ? <PrintScreen id={id} /> : <Overview id={id} />;
}

function Overview({ id }: { id: string }): VNode {
  const load = useLoad(() => api().getWordList(id));
  const [edited, setEdited] = useState<WordList>();
  const list = edited ?? load.value;
  const [group, groupField] = useGroup(list);
  const report = reportOf(id).get();
  return (
    <Screen title={list?.name ?? "Word list"}>
      <Loaded load={{ ...load, value: list }}>
        {(list) => (
          <div class="beside">
            <div class="stack">
              <section class="card">
                <h2>
                  {counted(list.size, "word")} in {languageName(list.language)}
                </h2>
                {groupField}
                <Uses list={list} />
                <Upkeep list={list} onEdit={setEdited} />
              </section>
              {!list.bundled && <KeyNudge />}
              {report && <Report report={report} />}
            </div>
            <ListWords key={group?.name} list={list} group={group?.name} onEdit={setEdited} />
          </div>
        )}
      </Loaded>
    </Screen>
  );
}

function Uses({ list: { id, bundled } }: { list: WordList }): VNode {
  function chooseFor(gameTypes: GameType[]): void {
    for (const gameType of gameTypes) wordSourceOf(gameType).set(id);
  }

  return (
    <div class="row list-uses">
      <a class="button primary" href={href("rooms")} onClick={() => chooseFor(GAME_TYPES)}>
        Use in a room
      </a>
      {!bundled && (
        <a class="button" href={href("homework", "new", id)}>
          Set as homework
        </a>
      )}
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
      <a class="button" href={href("lists", id, "print")}>
        Print a sheet
      </a>
    </div>
  );
}

function Upkeep({ list, onEdit }: { list: WordList; onEdit(list: WordList): void }): VNode {
  const { id, name, bundled } = list;
  const [newName, setNewName] = useState<string>();

  async function rename(typed: string): Promise<void> {
    if (!typed.trim()) throw new Error("Type a name for the list.");
    onEdit(await api().updateWordList(id, { name: typed.trim() }));
    setNewName(undefined);
  }

  async function remove(): Promise<void> {
    await api().deleteWordList(id);
    reportOf(id).reset();
    groupChoiceOf(id).reset();
    go("lists");
  }

  return (
    <>
      <div class="row">
        {!bundled && (
          <button
            type="button"
            class="small"
            aria-expanded={newName !== undefined}
            onClick={() => setNewName(newName === undefined ? name : undefined)}
          >
            Rename
          </button>
        )}
        <ActionButton
          class="small"
          onClick={async () => saveFile(`${name}.csv`, await api().downloadWordList(id))}
        >
          Export as CSV
        </ActionButton>
        {!bundled && (
          <ActionButton
            class="small danger"
            question="Delete this list? This cannot be undone."
            onClick={remove}
          >
            Delete the list
          </ActionButton>
        )}
      </div>
      {newName !== undefined && (
        <Form onSubmit={() => rename(newName)}>
          <TextField
            label="Name of the list"
            maxLength={LIMITS.listNameLength}
            value={newName}
            onChange={setNewName}
          />
          <button type="submit">Save the name</button>
        </Form>
      )}
    </>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, type WordList } from "../api";
import { titleOf, useGroup } from "../lists/group-field";
import { entriesOf, MAX_LIST_TO_PLANT } from "../lists/planting";
import { useDraft } from "../state/draft";
import { useLoad } from "../state/requests";
import { href } from "../state/route";
import { t } from "../text";
import { Loaded } from "../ui/errors";
import { Choice, Form, Select, Toggle } from "../ui/fields";
import { Screen } from "../ui/screen";
import { BoardSheet, ClueSheet } from "./paper";
import {
  MAX_BOARDS,
  MAX_CLUES,
  type PlantedBoard,
  pickQuestions,
  plantBoards,
  type Question,
} from "./sheets";

interface Choices {
  kind: "boards" | "clues";
  wordsOnBoard: number;
  asksByClue: boolean;
  hasWordBank: boolean;
}

type Sheet = { boards: PlantedBoard[] } | { questions: Question[] };

const KINDS = ["boards", "clues"] as const;
const WORDS_ON_BOARD = [4, 6, 8, 10, 12];

export function PrintScreen({ id }: { id: string }): VNode {
  const load = useLoad(() => api().getWordList(id));
  return (
    <Screen title={t("print.title")} aside={<a href={href("lists", id)}>{t("print.back")}</a>}>
      <Loaded load={load}>{(list) => <Printing list={list} />}</Loaded>
    </Screen>
  );
}

function Printing({ list }: { list: WordList }): VNode {
  const { language } = list;
  const [group, groupField] = useGroup(list);
  const { size } = group ?? list;
  const { draft, field } = useDraft<Choices>("print", {
    kind: "boards",
    wordsOnBoard: 6,
    asksByClue: false,
    hasWordBank: false,
  });
  const { kind, wordsOnBoard, asksByClue, hasWordBank } = draft;
  // A sheet is shown only while the form says what it was made from.
  const wanted = JSON.stringify([group?.name, kind, kind === "boards" && wordsOnBoard]);
  const [made, setMade] = useState<{ wanted: string; sheet: Sheet }>();
  const sheet = made?.wanted === wanted ? made.sheet : undefined;
  const title = titleOf(list, group);

  async function make(): Promise<void> {
    if (size > MAX_LIST_TO_PLANT) {
      throw new Error(t("print.tooMany", { count: MAX_LIST_TO_PLANT }));
    }
    const entries = await entriesOf(list, group?.name);
    const sheet =
      kind === "boards"
        ? { boards: await plantBoards(list, entries, wordsOnBoard) }
        : { questions: pickQuestions(entries, language) };
    setMade({ wanted, sheet });
  }

  return (
    <>
      <div class="card">
        <Form onSubmit={make}>
          <div class="columns">
            <Choice
              label={t("print.sheet")}
              options={KINDS.map((kind) => [kind, t(`print.kind.${kind}`)])}
              {...field("kind")}
            />
            {groupField}
            {kind === "boards" && (
              <Select
                label={t("print.wordsOnBoard")}
                options={WORDS_ON_BOARD.map((count) => [count, t("print.upTo", { count })])}
                {...field("wordsOnBoard")}
              />
            )}
          </div>
          {kind === "boards" ? (
            <Toggle label={t("print.askByClue")} {...field("asksByClue")} />
          ) : (
            <Toggle label={t("print.withWordBank")} {...field("hasWordBank")} />
          )}
          {kind === "boards" && <p class="muted">{t("print.countsAsGame")}</p>}
          <div class="row">
            <button type="submit" class={sheet ? undefined : "primary"}>
              {sheet ? t("print.makeAnother") : t("print.make")}
            </button>
            {sheet && (
              <button type="button" class="primary" onClick={() => print()}>
                {t("print.print")}
              </button>
            )}
          </div>
          <p role="status">{sheet && coverageOf(sheet, size)}</p>
        </Form>
      </div>
      {sheet &&
        ("boards" in sheet ? (
          <BoardSheet {...sheet} title={title} language={language} asksByClue={asksByClue} />
        ) : (
          <ClueSheet {...sheet} title={title} language={language} hasWordBank={hasWordBank} />
        ))}
    </>
  );
}

function coverageOf(sheet: Sheet, size: number): string {
  const isBoards = "boards" in sheet;
  const { length } = isBoards ? sheet.boards.flatMap(({ words }) => words) : sheet.questions;
  const key = t("print.keyApart");
  if (length >= size) return `${t("print.hasAll")} ${key}`;
  const why = isBoards
    ? t("print.boardLimit", { count: MAX_BOARDS })
    : t("print.clueLimit", { count: MAX_CLUES });
  return `${t("print.hasSome", { shown: length, count: size })} ${why} ${key}`;
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, type WordList } from "../api";
import { useGroup } from "../lists/group-field";
import { entriesOf, MAX_LIST_TO_PLANT } from "../lists/planting";
import { useDraft } from "../state/draft";
import { useLoad } from "../state/requests";
import { href } from "../state/route";
import { Loaded } from "../ui/errors";
import { Choice, Form, type Option, Select, Toggle } from "../ui/fields";
import { Screen } from "../ui/screen";
import { counted } from "../ui/text";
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

const KINDS: Option<Choices["kind"]>[] = [
  ["boards", "Boards"],
  ["clues", "Clues with blanks"],
];
const WORDS_ON_BOARD = [4, 6, 8, 10, 12].map((n): Option<number> => [n, `Up to ${n}`]);

export function PrintScreen({ id }: { id: string }): VNode {
  const load = useLoad(() => api().getWordList(id));
  return (
    <Screen title="Print a sheet" aside={<a href={href("lists", id)}>Back to the list</a>}>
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
  const title = group ? `${list.name}: ${group.name}` : list.name;

  async function make(): Promise<void> {
    if (size > MAX_LIST_TO_PLANT) {
      throw new Error(
        `A sheet is made from at most ${counted(MAX_LIST_TO_PLANT, "word")}. Choose a group, or a shorter list.`,
      );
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
            <Choice label="Sheet" options={KINDS} {...field("kind")} />
            {groupField}
            {kind === "boards" && (
              <Select
                label="Words on each board"
                options={WORDS_ON_BOARD}
                {...field("wordsOnBoard")}
              />
            )}
          </div>
          {kind === "boards" ? (
            <Toggle label="Give the clues, not the words" {...field("asksByClue")} />
          ) : (
            <Toggle label="List the words to choose from" {...field("hasWordBank")} />
          )}
          {kind === "boards" && (
            <p class="muted">Each board also counts as a finished Boggle game of yours.</p>
          )}
          <div class="row">
            <button type="submit" class={sheet ? undefined : "primary"}>
              {sheet ? "Make another" : "Make the sheet"}
            </button>
            {sheet && (
              <button type="button" class="primary" onClick={() => print()}>
                Print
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
  const key = "The answer key starts on a page of its own.";
  if (length >= size) return `Every word is on the sheet. ${key}`;
  const why = isBoards
    ? `It holds up to ${MAX_BOARDS} boards, and no word that is marked “Hangman only”.`
    : `It holds up to ${MAX_CLUES} words, and only those with a clue.`;
  return `The sheet has ${length} of the ${counted(size, "word")}. ${why} ${key}`;
}

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type BoggleSettings, LIMITS, type WordList } from "../api";
import type { SetupProps } from "../games/game-ui";
import { type CommonDraft, HintsToggle, TimeLimit } from "../games/setup";
import { wordSourceOf } from "../games/word-source";
import { useGroup } from "../lists/group-field";
import { listOption, ownLists } from "../lists/own-lists";
import { MAX_LIST_TO_PLANT, plantableWords, plantSome } from "../lists/planting";
import { useDraft } from "../state/draft";
import { useLoad } from "../state/requests";
import { useStore } from "../state/store";
import { Loaded } from "../ui/errors";
import { AS_TYPED, Choice, Form, type Option, Select, TextField, Toggle } from "../ui/fields";
import { counted } from "../ui/text";
import { BONUS_LIST, CLEAR_THE_BOARD } from "./clearing";

interface Choices extends CommonDraft {
  letters: "mixed" | "dice" | "own";
  size: number;
  /** As typed. */
  board: string;
  minLength: number;
  planted: number;
  otherWordsCount: boolean;
  otherWordsAreBonus: boolean;
}

const BUNDLED: Option<string>[] = [
  ["standard", "Standard English"],
  ["familiar", "Familiar words only"],
  ["common", "Everyday words only"],
  ["full", "Every word, rare ones too"],
];
/** It brings its own words, so it is kept as the choice of words: picking a list replaces it. */
const CLEARING = "goal:clear";
const GOALS: Option<boolean>[] = [
  [false, "Most points"],
  [true, "Clear the board"],
];
const LETTERS: Option<Choices["letters"]>[] = [
  ["mixed", "Mixed"],
  ["dice", "Dice"],
  ["own", "My own board"],
];
const SIZES = [3, 4, 5, 6, 8, 10, 12, 16, 20, 32].map((n): Option<number> => [n, `${n} × ${n}`]);
/** The sizes of the boxed games. */
const DICE_SIZES = SIZES.filter(([n]) => n >= 4 && n <= 6);
const MIN_LENGTHS = [2, 3, 4, 5].map((n): Option<number> => [n, counted(n, "letter")]);
const PLANTED = [5, 10, 20, 30, 50, LIMITS.plantedWords].map(
  (n): Option<number> => [n, `Up to ${n}`],
);

export function BoggleSetup(props: SetupProps): VNode {
  return <Loaded load={useLoad(ownLists)}>{(lists) => <Fields {...props} lists={lists} />}</Loaded>;
}

function Fields(props: SetupProps & { lists: WordList[] }): VNode {
  const { inRound, onSubmit, onFewWords, children, lists } = props;
  const wordSource = wordSourceOf("boggle");
  const source = useStore(wordSource);
  const sources = [...BUNDLED, ...lists.map(listOption)];
  const ownList = lists.find(({ id }) => id === source);
  const [group, groupField] = useGroup(ownList);
  const ownSize = (group ?? ownList)?.size ?? 0;
  const toPlant = ownSize <= MAX_LIST_TO_PLANT ? ownList : undefined;
  const isEnglish = ownList?.language.split("-")[0] === "en";
  const { draft, field } = useDraft<Choices>(inRound ? "boggle-round" : "boggle", {
    letters: "mixed",
    size: 4,
    board: "",
    minLength: 3,
    planted: 20,
    otherWordsCount: false,
    otherWordsAreBonus: false,
    seconds: 180,
    hints: !inRound,
  });

  const sizes = draft.letters === "dice" ? DICE_SIZES : SIZES;
  const size = sizes.some(([n]) => n === draft.size) ? draft.size : 4;
  const othersCount = toPlant !== undefined && isEnglish && draft.otherWordsCount;
  const mayHaveBonus = isEnglish && !othersCount;
  const isClearing = source === CLEARING;
  const hasFewWords = isClearing || (toPlant !== undefined && !othersCount);
  useEffect(() => onFewWords?.(hasFewWords), [hasFewWords]);

  const setGoal = (toClear: boolean): void => wordSource.set(toClear ? CLEARING : "");
  const goal = <Choice label="Goal" options={GOALS} value={isClearing} onChange={setGoal} />;
  if (isClearing) {
    const terms = { seconds: inRound ? draft.seconds : null, hints: draft.hints };
    const settings = { gameType: "boggle", ...CLEAR_THE_BOARD, ...terms } as const;
    return (
      <Form onSubmit={(button) => onSubmit(settings, button)}>
        {goal}
        <p class="muted">
          Find every familiar word of four letters or more{!inRound && ", in your own time"}. Rarer
          words are a bonus.
        </p>
        {inRound && <TimeLimit field={field} />}
        <HintsToggle field={field} />
        {children}
      </Form>
    );
  }

  async function submit(button: string | undefined): Promise<unknown> {
    const { letters, board, planted, minLength, seconds, hints } = draft;
    const counting = othersCount
      ? { wordList: "standard" }
      : { wordList: sources.find(([id]) => id === source)?.[0], group: group?.name };
    const bonusList = mayHaveBonus && draft.otherWordsAreBonus ? BONUS_LIST : undefined;
    const start = (more: BoggleSettings): Promise<unknown> =>
      onSubmit(
        { gameType: "boggle", minLength, seconds, hints, ...counting, bonusList, ...more },
        button,
      );
    // The API leaves a caller's own board unfiltered, but here that may be a child's.
    const familySafe = !ownList && source !== "full";
    if (!toPlant && letters === "own") return start({ board, familySafe });
    if (!toPlant) return start({ size, letters: letters === "dice" ? letters : undefined });

    const words = await plantableWords(toPlant, group?.name);
    return plantSome(words, planted, (include) => start({ include }));
  }

  return (
    <Form onSubmit={submit}>
      {goal}
      <Select label="Words" value={source} onChange={wordSource.set} options={sources} />
      {groupField}
      {!toPlant && <Choice label="Letters" options={LETTERS} {...field("letters")} />}
      {!toPlant && draft.letters === "own" && (
        <TextField
          label="Your board, row by row"
          placeholder="PERS LATG SINE TERS"
          required
          {...field("board")}
          {...AS_TYPED}
        />
      )}
      <div class="fields">
        {toPlant ? (
          <Select label="Words to hide" options={PLANTED} {...field("planted")} />
        ) : (
          draft.letters !== "own" && (
            <Select label="Board" options={sizes} {...field("size")} value={size} />
          )
        )}
        <Select label="Shortest word" options={MIN_LENGTHS} {...field("minLength")} />
        <TimeLimit field={field} />
      </div>
      {toPlant && (
        <p class="muted">
          {ownSize > draft.planted ? "Words picked at random" : "The words"} are hidden on a board
          that grows to fit them; articles and phrases are left out.{" "}
          {inRound && "As you know them, you watch this round."}
        </p>
      )}
      <div class="row spread">
        {toPlant && isEnglish && (
          <Toggle label="Other English words count too" {...field("otherWordsCount")} />
        )}
        {mayHaveBonus && (
          <Toggle
            label="Accept other English words, for no points"
            {...field("otherWordsAreBonus")}
          />
        )}
        <HintsToggle field={field} />
      </div>
      {children}
    </Form>
  );
}

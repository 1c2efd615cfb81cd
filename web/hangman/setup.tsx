import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { allOf, api, type Category, type HangmanSettings, LIMITS, type WordList } from "../api";
import type { SetupProps } from "../games/game-ui";
import { type CommonDraft, HintsToggle, TimeLimit } from "../games/setup";
import { wordSourceOf } from "../games/word-source";
import { useGroup } from "../lists/group-field";
import { listOption, ownLists } from "../lists/own-lists";
import { useDraft } from "../state/draft";
import { useLoad } from "../state/requests";
import { useStore } from "../state/store";
import { Loaded } from "../ui/errors";
import { AS_TYPED, Choice, Form, type Option, Select, TextField, Toggle } from "../ui/fields";
import { LanguageSelect } from "../ui/languages";

interface Choices extends CommonDraft, Pick<HangmanSettings, "difficulty" | "mode" | "maxStrikes"> {
  showClue: boolean;
}

const OWN_WORD = "own word";

const DIFFICULTIES: Option<Choices["difficulty"]>[] = [
  [undefined, "Any"],
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];
const MODES: Option<Choices["mode"]>[] = [
  ["classic", "Classic"],
  ["evil", "Evil"],
];
const STRIKES = [3, 4, 6, 8, 10, 15].map(
  (count): Option<Choices["maxStrikes"]> => [count, `${count}`],
);

export function HangmanSetup(props: SetupProps): VNode {
  const load = useLoad(() => Promise.all([ownLists(), allOf(api().listCategories())]));
  return (
    <Loaded load={load}>
      {([lists, categories]) => <Fields {...props} lists={lists} categories={categories} />}
    </Loaded>
  );
}

function Fields(props: SetupProps & { lists: WordList[]; categories: Category[] }): VNode {
  const { inRound, onSubmit, children, lists, categories } = props;
  const wordSource = wordSourceOf("hangman");
  const source = useStore(wordSource);
  const ownList = lists.find(({ id }) => id === source);
  const [group, groupField] = useGroup(ownList);
  const { draft, field } = useDraft<Choices>(inRound ? "hangman-round" : "hangman", {
    mode: "classic",
    maxStrikes: 6,
    seconds: inRound ? 180 : null,
    hints: !inRound,
    showClue: false,
  });
  // Not kept with the draft: the next person at this screen may be the one to guess it.
  const [word, setWord] = useState("");
  const [clue, setClue] = useState("");
  const [language, setLanguage] = useState("en");

  const canShowClue = source === OWN_WORD ? clue.trim() !== "" : draft.mode !== "evil";

  function settings(): HangmanSettings {
    const { difficulty, mode, ...rules } = { ...draft, showClue: canShowClue && draft.showClue };
    if (source === OWN_WORD) return { ...rules, word, language, clue: clue.trim() || undefined };
    const category = categories.find(({ id }) => id === source)?.id;
    return {
      ...rules,
      difficulty,
      mode,
      category,
      wordList: ownList?.id,
      group: group?.name,
    };
  }

  return (
    <Form onSubmit={(button) => onSubmit({ gameType: "hangman", ...settings() }, button)}>
      <Select
        label="Words"
        value={source}
        onChange={wordSource.set}
        options={[
          ["", "Everyday words"],
          [OWN_WORD, "A word of my own"],
          ...lists.map(listOption),
          ...categories.map(({ id, name }): Option<string> => [id, name]),
        ]}
      />
      {groupField}
      {source === OWN_WORD ? (
        <>
          <TextField
            label="Word or phrase"
            class={inRound ? "secret" : undefined}
            lang={language}
            required
            maxLength={LIMITS.wordLength}
            value={word}
            onChange={setWord}
            {...AS_TYPED}
          />
          <TextField label="Clue (optional)" value={clue} onChange={setClue} />
          {clue.trim() && !draft.hints && !draft.showClue && (
            <p class="note">Show the clue from the start or allow hints, or nobody will see it.</p>
          )}
          <LanguageSelect value={language} onChange={setLanguage} />
        </>
      ) : (
        <>
          <Choice label="Difficulty" options={DIFFICULTIES} {...field("difficulty")} />
          <Choice label="Mode" options={MODES} {...field("mode")} />
          {draft.mode === "evil" && (
            <p class="muted">The game keeps changing its word to dodge guesses, but never lies.</p>
          )}
        </>
      )}
      <div class="fields">
        <Select label="Strikes" options={STRIKES} {...field("maxStrikes")} />
        <TimeLimit field={field} />
      </div>
      <div class="row spread">
        <HintsToggle field={field} />
        {canShowClue && <Toggle label="Show the clue from the start" {...field("showClue")} />}
      </div>
      {children}
    </Form>
  );
}

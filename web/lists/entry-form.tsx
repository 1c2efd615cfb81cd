import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api, LIMITS, type WordEntry } from "../api";
import { t } from "../text";
import { AS_TYPED, Form, TextArea, TextField } from "../ui/fields";
import { spellingOf } from "./playable";
import { reasonFor } from "./reasons";

/** An entry's own fields alone, always in one order. */
export function bareEntry({ word, clue, spelling, also, groups, senses }: WordEntry): WordEntry {
  return { word, clue, spelling, also, groups, senses };
}

export function alreadyListed(entry: WordEntry): Error {
  return new Error(t("lists.alreadyListed", { word: spellingOf(entry) }));
}

/** The entry as a list would keep it. Refuses one of which anything would be lost. */
async function asKept(typed: WordEntry, language: string): Promise<WordEntry> {
  const { entries, leftOut } = await api().previewWordList({ words: [typed] }, { language });
  if (leftOut[0] || !entries[0]) {
    throw new Error(t("lists.wouldBeLost", { reason: leftOut[0] ? reasonFor(leftOut[0]) : "" }));
  }
  return bareEntry(entries[0]);
}

function linesOf(text: string): string[] {
  return text.split("\n").filter((line) => line.trim());
}

interface Props {
  entry: WordEntry;
  language: string;
  /** The label of the button that keeps it. */
  action: string;
  onSubmit(entry: WordEntry): unknown;
  onCancel(): void;
}

/** What was typed stays in the form until `onSubmit` has succeeded. */
export function EntryForm({ entry, language, action, onSubmit, onCancel }: Props): VNode {
  const [word, setWord] = useState(spellingOf(entry));
  const [clue, setClue] = useState(entry.clue ?? "");
  const [also, setAlso] = useState(entry.also?.join("\n") ?? "");
  const [groups, setGroups] = useState(entry.groups?.join("\n") ?? "");
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.querySelector("input")?.focus(), []);

  async function submit(): Promise<void> {
    if (!word.trim()) throw new Error(t("lists.wordNeeded"));
    const typed = { word, clue, also: linesOf(also), groups: linesOf(groups) };
    await onSubmit(await asKept(typed, language));
  }

  const list = { rows: 2, placeholder: t("lists.onePerLine") };
  return (
    <div ref={frame} class="entry-form">
      <Form onSubmit={submit}>
        <TextField
          label={t("lists.word")}
          lang={language}
          maxLength={LIMITS.wordLength}
          value={word}
          onChange={setWord}
          {...AS_TYPED}
        />
        <TextArea label={t("lists.clue")} rows={2} value={clue} onChange={setClue} />
        <div class="fields">
          <TextArea
            label={t("lists.otherSpellings")}
            value={also}
            onChange={setAlso}
            {...list}
            {...AS_TYPED}
          />
          <TextArea label={t("lists.groups")} value={groups} onChange={setGroups} {...list} />
        </div>
        <div class="row">
          <button type="submit" class="primary">
            {action}
          </button>
          <button type="button" onClick={onCancel}>
            {t("lists.cancel")}
          </button>
        </div>
      </Form>
    </div>
  );
}

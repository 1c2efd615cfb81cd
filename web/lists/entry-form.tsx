import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sensesOf } from "../../lib/words/senses";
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

/** A word's senses as a list would keep them. Refuses them if anything would be lost. */
async function asKept(words: WordEntry[], language: string): Promise<WordEntry> {
  const { entries, leftOut } = await api().previewWordList({ words }, { language });
  if (leftOut[0] || !entries[0]) {
    throw new Error(t("lists.wouldBeLost", { reason: leftOut[0] ? reasonFor(leftOut[0]) : "" }));
  }
  if (entries.length > 1) throw new Error(t("lists.sensesDiffer"));
  return bareEntry(entries[0]);
}

function linesOf(text: string): string[] {
  return text.split("\n").filter((line) => line.trim());
}

type Typed = Record<"word" | "clue" | "also" | "groups", string>;

function asTyped(sense: WordEntry): Typed {
  const { clue = "", also = [], groups = [] } = sense;
  return { word: spellingOf(sense), clue, also: also.join("\n"), groups: groups.join("\n") };
}

function SenseFields(props: {
  sense: Typed;
  language: string;
  onChange(sense: Typed): void;
}): VNode {
  const { sense, language, onChange } = props;
  const field = (name: keyof Typed): { value: string; onChange(value: string): void } => ({
    value: sense[name],
    onChange: (value) => onChange({ ...sense, [name]: value }),
  });
  const list = { rows: 2, placeholder: t("lists.onePerLine") };
  return (
    <>
      <TextField
        label={t("lists.word")}
        lang={language}
        maxLength={LIMITS.wordLength}
        {...field("word")}
        {...AS_TYPED}
      />
      <TextArea label={t("lists.clue")} rows={2} {...field("clue")} />
      <div class="fields">
        <TextArea label={t("lists.otherSpellings")} {...field("also")} {...list} {...AS_TYPED} />
        <TextArea label={t("lists.groups")} {...field("groups")} {...list} />
      </div>
    </>
  );
}

interface Props {
  entry: WordEntry;
  language: string;
  /** The label of the button that keeps it. */
  action: string;
  onSubmit(entry: WordEntry): unknown;
  onCancel(): void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** What was typed stays in the form until `onSubmit` has succeeded. */
export function EntryForm(props: Props): VNode {
  const { entry, language, action, onSubmit, onCancel, children } = props;
  const [senses, setSenses] = useState(() => sensesOf(entry).map(asTyped));
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.querySelector("input")?.focus(), []);

  async function submit(): Promise<void> {
    if (senses.some(({ word }) => !word.trim())) throw new Error(t("lists.wordNeeded"));
    const typed = senses.map((sense) => ({
      ...sense,
      also: linesOf(sense.also),
      groups: linesOf(sense.groups),
    }));
    await onSubmit(await asKept(typed, language));
  }

  return (
    <div ref={frame} class="entry-form">
      <Form onSubmit={submit}>
        {senses.map((sense, place) => (
          <div key={place} class="stack sense">
            <SenseFields
              sense={sense}
              language={language}
              onChange={(changed) =>
                setSenses(senses.map((one) => (one === sense ? changed : one)))
              }
            />
            {senses.length > 1 && (
              <button
                type="button"
                class="small"
                onClick={() => setSenses(senses.filter((one) => one !== sense))}
              >
                {t("lists.removeSense")}
              </button>
            )}
          </div>
        ))}
        <div class="row">
          <button type="submit" class="primary">
            {action}
          </button>
          <button type="button" onClick={onCancel}>
            {t("lists.cancel")}
          </button>
          {children}
        </div>
      </Form>
    </div>
  );
}

// A list between being chosen and being saved. All but a file itself outlives a reload.
import { type Draft, useDraft } from "../../state/draft";
import { forgetWithStores, inMemory, stored } from "../../state/store";
import { pageLanguage, t } from "../../text";
import type { Fixes } from "./fixes";

/** How the teacher said to read it. What is missing is worked out by the server. */
export type Reading = Partial<
  Record<"sheet" | "separator" | "encoding" | "column" | "clueColumn" | "alternatives", string> &
    Record<"headingLines" | "wordLines", string>
>;

/** Says that a line is a heading or a word, whatever was said of it before. */
export function withRole(reading: Reading, line: number, isHeading: boolean): Reading {
  const lines = (said: string | undefined, isWanted: boolean): string | undefined => {
    const others = said?.split(",").filter((each) => each !== `${line}`) ?? [];
    return (isWanted ? [...others, line] : others).join() || undefined;
  };
  return {
    ...reading,
    headingLines: lines(reading.headingLines, isHeading),
    wordLines: lines(reading.wordLines, !isHeading),
  };
}

export interface Check {
  /** Tells a file from others, so that its fixes return when it is chosen again. */
  source: string;
  reading: Reading;
  fixes: Fixes;
}

const PASTED = "pasted";

export const chosenFile = inMemory<File | undefined>(undefined);
forgetWithStores(() => chosenFile.set(undefined));

export const listCheck = stored<Check | null>("list-check", null);

export function useListDraft(): Draft<{ pasted: string; name: string; language: string }> {
  return useDraft("list", { pasted: "", name: "", language: pageLanguage() });
}

export function sourceOf(file: File | undefined): string {
  return file ? `${file.name}:${file.size}:${file.lastModified}` : PASTED;
}

export function nameOf(file: File | undefined): string {
  return file?.name.replace(/\.\w+$/, "").trim() || t("lists.defaultName");
}

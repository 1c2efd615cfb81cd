// Why a word was left out, is in doubt, or cannot be played.
import { isSpellable } from "../../lib/boggle/cells";
import { withoutArticle } from "../../lib/words/articles";
import { isLetter, splitCharacters } from "../../lib/words/letters";
import type { ListPreview, WordEntry } from "../api";
import { type Key, pageLanguage, t } from "../text";
import { FIRST_LANGUAGE } from "../text/choice";
import { boardWordOf } from "./playable";

type LeftOut = ListPreview["leftOut"][number];
type Gist = Extract<Key, `lists.gist.${string}`>;

/** Of these kinds, the server's sentence says nothing that the gist does not. */
const WHOLLY_TOLD: LeftOut["kind"][] = ["heading", "repeat", "column"];

const speaksAsServer = (): boolean => pageLanguage() === FIRST_LANGUAGE;

/** The server explains in English alone, so another language gives the gist and then quotes it. */
export function withGist(gist: Gist, detail: string): string {
  return speaksAsServer() ? detail : t("lists.withDetail", { gist: t(gist), detail });
}

export function reasonFor({ kind, reason }: LeftOut): string {
  const gist = `lists.gist.${kind}` as const;
  return WHOLLY_TOLD.includes(kind) && !speaksAsServer() ? t(gist) : withGist(gist, reason);
}

export function warningFor(reason: string): string {
  return withGist("lists.gist.warning", reason);
}

/** Which game cannot play an entry, and why. */
export function flagOf(entry: WordEntry, language: string): string | undefined {
  const { word } = entry;
  if (!splitCharacters(word).some(isLetter)) return t("lists.flag.noLetter");
  if (word.includes("*")) return t("lists.flag.star");
  if (boardWordOf(entry, language)) return undefined;
  return whyHangmanOnly(withoutArticle(word, language));
}

function whyHangmanOnly(word: string): string {
  if (word.includes(" ")) return t("lists.flag.phrase");
  const mark = splitCharacters(word).find((character) => !isLetter(character));
  if (mark) return t("lists.flag.mark", { mark });
  return t(isSpellable(word) ? "lists.flag.oneLetter" : "lists.flag.loneQ");
}

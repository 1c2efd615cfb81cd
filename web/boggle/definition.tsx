import type { VNode } from "preact";
import { api, hasCode } from "../api";
import { useLoad } from "../state/requests";
import { ErrorNote } from "../ui/errors";
import { UserText } from "../ui/text";

/** It holds every other bundled English list. */
const LIST = "full";

async function define(word: string, language: string): Promise<string> {
  if (language.split("-")[0] !== "en") return "Only English words have definitions here.";
  try {
    const { definition } = await api().getWord(LIST, word);
    if (definition !== undefined) return definition;
  } catch (error) {
    if (!hasCode(error, "not_found")) throw error;
  }
  return "There is no definition of this word here. Try a dictionary.";
}

/** Give it the word as its `key`, or one word's meaning stays while the next one's loads. */
export function Definition({ word, language = "en" }: { word: string; language?: string }): VNode {
  const { value, error, reload } = useLoad(() => define(word, language));
  if (error !== undefined) return <ErrorNote error={error} retry={reload} />;
  return (
    <p>
      <strong>
        <UserText lang={language}>{word}</UserText>
      </strong>{" "}
      {value ?? <span class="muted">Looking it up…</span>}
    </p>
  );
}

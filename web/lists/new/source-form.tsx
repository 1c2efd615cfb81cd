import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { LIMITS } from "../../api";
import { go } from "../../state/route";
import { useStore } from "../../state/store";
import { AS_TYPED, Form, TextArea } from "../../ui/fields";
import { LanguageSelect } from "../../ui/languages";
import { UserText } from "../../ui/text";
import { chosenFile, listCheck, sourceOf, useListDraft } from "./unsaved";

export function SourceForm(): VNode {
  const { draft, field } = useListDraft();
  const file = useStore(chosenFile);
  const chooser = useRef<HTMLInputElement>(null);

  function dropFile(): void {
    chosenFile.set(undefined);
    if (chooser.current) chooser.current.value = "";
    chooser.current?.focus();
  }

  function paste(text: string): void {
    field("pasted").onChange(text);
    // Fixes go by line, and the lines may have moved.
    if (listCheck.get()?.source === sourceOf(undefined)) listCheck.reset();
  }

  async function check(): Promise<void> {
    if (!file && !draft.pasted.trim()) throw new Error("Paste some words, or choose a file.");
    // Refused here, before minutes are spent sending it.
    if ((file ?? new Blob([draft.pasted])).size > LIMITS.uploadBytes) {
      throw new Error(
        `The file is over ${LIMITS.uploadBytes / 1e6} MB. Split it, or drop its clues.`,
      );
    }
    const source = sourceOf(file);
    if (listCheck.get()?.source !== source) listCheck.set({ source, reading: {}, fixes: {} });
    go("lists", "new");
  }

  return (
    <Form onSubmit={check}>
      {!file && (
        <TextArea
          label="Paste your words"
          rows={7}
          lang={draft.language}
          placeholder={
            "One on each line, or copied from a spreadsheet.\nA second column holds clues."
          }
          value={draft.pasted}
          onChange={paste}
          {...AS_TYPED}
        />
      )}
      <label class="field">
        {file ? "Choose another file" : "Or choose a file (Word, Excel, CSV or text)"}
        <input
          ref={chooser}
          type="file"
          onChange={(event) => chosenFile.set(event.currentTarget.files?.[0])}
        />
      </label>
      {file && (
        <div class="row spread">
          <p>
            Chosen: <UserText>{file.name}</UserText>
          </p>
          <button type="button" class="small" onClick={dropFile}>
            Paste words instead
          </button>
        </div>
      )}
      <LanguageSelect {...field("language")} />
      <button type="submit" class="primary">
        Check the list
      </button>
    </Form>
  );
}

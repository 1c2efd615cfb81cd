import type { Ref, VNode } from "preact";
import { AS_TYPED } from "../ui/fields";

/** The API's limit. */
export const MAX_WORD_LENGTH = 100;

interface EntryProps {
  label: string;
  button: string;
  language: string;
  value: string;
  onChange(text: string): void;
  onSubmit(text: string): void;
  inputRef?: Ref<HTMLInputElement>;
}

/** A box to type a move in. */
export function Entry(props: EntryProps): VNode {
  const { label, button, language, value, onChange, onSubmit, inputRef } = props;
  return (
    <form
      class="entry"
      onSubmit={(event) => {
        event.preventDefault();
        if (value.trim()) onSubmit(value.trim());
        onChange("");
      }}
    >
      <input
        ref={inputRef}
        aria-label={label}
        placeholder={label}
        lang={language}
        dir="auto"
        maxLength={MAX_WORD_LENGTH}
        enterkeyhint="send"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={({ key }) => key === "Escape" && onChange("")}
        {...AS_TYPED}
      />
      <button type="submit" class="primary">
        {button}
      </button>
    </form>
  );
}

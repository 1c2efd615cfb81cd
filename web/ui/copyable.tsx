import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

/** Text to pass on. It is copied from a selection, as plain HTTP has no clipboard API. */
export function Copyable({ label, text }: { label: string; text: string }): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [note, setNote] = useState("");

  function copy(): void {
    box.current?.focus();
    box.current?.setSelectionRange(0, text.length);
    setNote(document.execCommand("copy") ? "Copied." : "It is selected: copy it from here.");
  }

  return (
    <div class="copyable">
      <textarea ref={box} aria-label={label} readOnly rows={text.split("\n").length} value={text} />
      <div class="row">
        <button type="button" onClick={copy}>
          Copy {label.toLowerCase()}
        </button>
        {"share" in navigator && (
          // Closing the share sheet rejects, and is no fault.
          <button type="button" onClick={() => navigator.share({ text }).catch(() => {})}>
            Share…
          </button>
        )}
        <span role="status" class="muted">
          {note}
        </span>
      </div>
    </div>
  );
}

import { useLayoutEffect } from "preact/hooks";
import { isLetter } from "./letters";

/** Hears the letters typed on the real keyboard, except into a field. */
export function useLetterKeys(onLetter: (letter: string) => void): void {
  useLayoutEffect(() => {
    function press({ key, ctrlKey, altKey, metaKey, repeat, target }: KeyboardEvent): void {
      const isInField = (target as Element).matches("input, textarea, select");
      // AltGr, which types letters such as "ł", can arrive as Ctrl and Alt together.
      const isShortcut = metaKey || ctrlKey !== altKey;
      if (isLetter(key) && !isInField && !isShortcut && !repeat) onLetter(key);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

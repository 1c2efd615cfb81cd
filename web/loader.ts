// The build writes this into each page, where it needs no request of its own. It asks again for
// a script or a stylesheet that failed, as one does when a whole class arrives at once.
//
// It also tells a browser that it is too old, so it and what it imports keep to ES5's built-ins.
// The build lowers the syntax, and fails on what it cannot lower, such as `const` in a function.

import { backoffMs, HEAD_START } from "../lib/client/backoff";
import { isTooOld } from "./browsers";
import { preferredLanguage } from "./text/choice";
import type { LoaderText } from "./text/keys";

/** The build fills this in. */
declare const LOADER_TEXT: Record<string, LoaderText>;

function loadAgain(failed: HTMLElement): void {
  var tries = Number(failed.dataset.tries ?? 0);
  // A clone of a script that has been tried would never run.
  var fresh = document.createElement(failed.tagName);
  Array.prototype.forEach.call(failed.attributes, (one) => fresh.setAttribute(one.name, one.value));
  fresh.dataset.tries = String(tries + 1);
  setTimeout(() => failed.replaceWith(fresh), backoffMs(tries + HEAD_START));
}

/** Rewrites the note that the page's script replaces, if it is still there. */
function say(selector: string, text: keyof LoaderText): void {
  var note = document.querySelector<HTMLElement>(selector);
  if (!note) return;
  note.lang = preferredLanguage();
  note.textContent = LOADER_TEXT[note.lang]?.[text] ?? "";
}

addEventListener(
  "error",
  (event) => {
    var target = event.target;
    if (isTooOld()) return;
    // The reference's library needs a newer browser than the page does.
    if (event.error instanceof SyntaxError) say("#starting", "tooOld");
    if (target instanceof HTMLElement && target.matches("script, [rel=stylesheet]"))
      loadAgain(target);
  },
  true,
);

// The page's script is deferred, so this comes first even if that is slow.
document.addEventListener("readystatechange", () => {
  if (isTooOld()) say("#starting", "tooOld");
  else if (document.readyState === "interactive") say("#app > #starting", "loading");
});

// The build writes this into each page, where it needs no request of its own. It asks again for
// a script or a stylesheet that failed, as one does when a whole class arrives at once.

import { LANGUAGES, preferredLanguage } from "./text/choice";

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 15_000;

function loadAgain(failed: HTMLElement): void {
  const tries = Number(failed.dataset.tries ?? 0);
  // A clone of a script that has been tried would never run.
  const fresh = document.createElement(failed.tagName);
  for (const { name, value } of failed.attributes) fresh.setAttribute(name, value);
  fresh.dataset.tries = String(tries + 1);
  // Partly random, so that those who failed together do not come back together.
  const wait = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** tries) * (0.5 + Math.random());
  setTimeout(() => failed.replaceWith(fresh), wait);
}

addEventListener(
  "error",
  ({ target }) => {
    const isAsset = target instanceof HTMLElement && target.matches("script, [rel=stylesheet]");
    if (isAsset) loadAgain(target);
  },
  true,
);

// The page's script is deferred, so this comes first even if that is slow.
document.addEventListener(
  "readystatechange",
  () => {
    const note = document.querySelector<HTMLElement>("#app > .loading");
    const lang = preferredLanguage();
    if (note) Object.assign(note, { lang, textContent: LANGUAGES[lang]?.loading });
  },
  { once: true },
);

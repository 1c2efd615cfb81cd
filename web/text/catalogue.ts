import { backoffMs, HEAD_START } from "../../lib/client/backoff";
import { inMemory } from "../state/store";
import { FIRST_LANGUAGE, LANGUAGES, preferredLanguage, remember } from "./choice";
import type { Areas, Message, Script } from "./keys";
import { PAGE_AREAS } from "./page-areas";

const PATIENCE_MS = 5000;

/** `shown` stays as it was until the text of `wanted` has come. */
export const language = inMemory({
  shown: FIRST_LANGUAGE,
  wanted: preferredLanguage(),
  isLate: false,
});

const texts: Record<string, Areas> = { [FIRST_LANGUAGE]: PAGE_AREAS };
const scripts = new Set<Script>(["page"]);
const downloads = new Map<string, Promise<void>>();
let retry: number | undefined;
let failures = 0;

export function pageLanguage(): string {
  return language.get().shown;
}

export function messageAt(key: string): Message | undefined {
  const [area = "", name = ""] = key.split(/\.(.*)/);
  return texts[pageLanguage()]?.[area]?.[name] ?? texts[FIRST_LANGUAGE]?.[area]?.[name];
}

export function addText(tag: string, areas: Areas): void {
  texts[tag] = { ...texts[tag], ...areas };
}

export function chooseLanguage(wanted: string): void {
  remember(wanted);
  failures = 0;
  language.set({ ...language.get(), wanted, isLate: false });
  loadText();
}

/**
 * Fetches what the wanted language still lacks, and then shows it. It never fails or keeps a screen
 * waiting long: the page goes on in the text that it has, and changes when the rest comes.
 */
export function loadText(script: Script = "page"): Promise<unknown> {
  scripts.add(script);
  clearTimeout(retry);
  const { wanted } = language.get();
  const { files } = LANGUAGES[wanted] ?? {};
  const all = Promise.all([...scripts].map((name) => files && download(wanted, files[name])));

  return new Promise((resolve) => {
    function settle(isLate: boolean): void {
      clearTimeout(patience);
      const now = language.get();
      if (now.wanted === wanted)
        language.set({ wanted, isLate, shown: isLate ? now.shown : wanted });
      document.documentElement.lang = pageLanguage();
      resolve(undefined);
    }
    const patience = setTimeout(settle, PATIENCE_MS, true);
    all.then(
      () => settle(false),
      () => {
        settle(true);
        retry = setTimeout(() => loadText(), backoffMs(HEAD_START + failures++));
      },
    );
  });
}

function download(tag: string, file: string): Promise<void> {
  async function read(): Promise<void> {
    const response = await fetch(file);
    if (!response.ok) throw new Error(`${file} gave ${response.status}.`);
    addText(tag, await response.json());
  }

  const reading = downloads.get(file) ?? read();
  downloads.set(file, reading);
  reading.catch(() => downloads.delete(file));
  return reading;
}

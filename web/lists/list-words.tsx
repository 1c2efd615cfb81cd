import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, hasCode, LIMITS, type WordEntry, type WordList } from "../api";
import { useLoad } from "../state/requests";
import { t } from "../text";
import { Loaded } from "../ui/errors";
import { AS_TYPED, TextField } from "../ui/fields";
import { alreadyListed, bareEntry, EntryForm } from "./entry-form";
import { type EntryEdits, EntryRow } from "./entry-row";
import { Pager, ROWS_A_PAGE } from "./pager";
import { spellingOf } from "./playable";

const TYPING_PAUSE_MS = 300;

/** Adds an entry, or puts it in the place of `old`. Any step can fail, and be tried again. */
async function putEntry(id: string, entry: WordEntry, old?: WordEntry): Promise<WordList> {
  if (entry.word !== old?.word) await refuseIfListed(id, entry);
  const list = await api().addWords(id, { words: [entry], replace: true });
  // Last, so that a failure leaves both words rather than neither.
  return old && old.word !== entry.word ? api().subtractWords(id, { words: [old.word] }) : list;
}

/** An equal entry is no obstacle: an earlier try may have put it there. */
async function refuseIfListed(id: string, entry: WordEntry): Promise<void> {
  const listed = await api()
    .findWord(id, { word: entry.word })
    .catch((error) => (hasCode(error, "not_found") ? entry : Promise.reject(error)));
  if (JSON.stringify(bareEntry(listed)) !== JSON.stringify(entry)) throw alreadyListed(listed);
}

interface Props {
  list: WordList;
  group: string | undefined;
  onEdit(list: WordList): void;
}

/** A saved list's words, to search, page through and edit. */
export function ListWords({ list, group, onEdit }: Props): VNode {
  const { id, language, bundled } = list;
  const [typed, setTyped] = useState("");
  // The cursor of each page after the first, up to the one shown.
  const [{ search, cursors }, setView] = useState({ search: "", cursors: [] as string[] });
  const [removed, setRemoved] = useState<string[]>([]);
  const [added, setAdded] = useState<WordEntry[]>();
  const load = useLoad(async () => {
    const query = { search: search || undefined, group, cursor: cursors.at(-1) };
    return api().listWords(id, { ...query, limit: ROWS_A_PAGE });
  }, [search, cursors.at(-1)]);

  useEffect(() => {
    if (typed.trim() === search) return;
    const timer = setTimeout(() => setView({ search: typed.trim(), cursors: [] }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  function markRemoved(word: string, isRemoved: boolean): void {
    setRemoved((words) => [
      ...words.filter((other) => other !== word),
      ...(isRemoved ? [word] : []),
    ]);
  }

  async function put(entry: WordEntry, old?: WordEntry): Promise<void> {
    onEdit(await putEntry(id, entry, old));
    markRemoved(entry.word, false);
    load.reload();
  }

  const editsOf = (entry: WordEntry): EntryEdits => ({
    change: (changed) => put(changed, entry),
    async setRemoved(isRemoved) {
      const words = [bareEntry(entry)];
      onEdit(await api()[isRemoved ? "subtractWords" : "addWords"](id, { words }));
      markRemoved(entry.word, isRemoved);
    },
  });

  function turnTo(page: number, next: string | null): void {
    if (next && cursors.includes(next) && page > cursors.length) return;
    setView({ search, cursors: [...cursors, next ?? ""].slice(0, page) });
  }

  const latest = added?.at(-1);
  return (
    <section class="card tight">
      <div class="row spread">
        <h2>{t("lists.theWords")}</h2>
        {!bundled && !added && (
          <button type="button" class="small" onClick={() => setAdded([])}>
            {t("lists.addWord")}
          </button>
        )}
      </div>
      {added && (
        <EntryForm
          key={added.length}
          entry={{ word: "", groups: latest ? latest.groups : group ? [group] : undefined }}
          language={language}
          action={t("lists.addTheWord")}
          onSubmit={async (entry) => {
            await put(entry);
            setAdded([...added, entry]);
          }}
          onCancel={() => setAdded(undefined)}
        />
      )}
      <p role="status">{latest && t("lists.added", { word: spellingOf(latest) })}</p>
      <TextField
        label={t("lists.search")}
        maxLength={LIMITS.wordLength}
        value={typed}
        onChange={setTyped}
        {...AS_TYPED}
      />
      <Loaded load={load}>
        {({ items, nextCursor }) => (
          <>
            {items.length === 0 && (
              <p class="muted">{search ? t("lists.noMatch") : t("lists.noWords")}</p>
            )}
            <ul class="rows" aria-label={t("lists.words")}>
              {items.map((entry) => (
                <EntryRow
                  key={entry.word}
                  entry={entry}
                  language={language}
                  isRemoved={removed.includes(entry.word)}
                  edits={bundled ? undefined : editsOf(entry)}
                />
              ))}
            </ul>
            <Pager
              of="words"
              page={cursors.length}
              hasNext={nextCursor !== null}
              onTurn={(page) => turnTo(page, nextCursor)}
            />
          </>
        )}
      </Loaded>
    </section>
  );
}

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sensesOf } from "../../lib/words/senses";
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

/** What is shown of a word, and its senses in other groups, which no edit of the row may touch. */
interface Row {
  entry: WordEntry;
  others: WordEntry[];
}

function rowOf(listed: WordEntry, group: string | undefined): Row {
  const [entry = listed, ...others] = group ? sensesOf(listed) : [];
  return { entry: bareEntry(entry), others };
}

/** Adds an entry, or puts it in the place of `old`. Any step can fail, and be tried again. */
async function putEntry(id: string, entry: WordEntry, old?: Row): Promise<WordList> {
  const isSameWord = entry.word === old?.entry.word;
  const others = isSameWord ? old.others : await sensesListed(id, entry.word);
  const rival = others.find((other) => sensesOf(entry).some((sense) => areRivals(sense, other)));
  if (rival) throw alreadyListed(rival);
  const list = await api().addWords(id, { words: [...others, entry], replace: true });
  // Last, so that a failure leaves both words rather than neither.
  return old && !isSameWord ? takeOut(id, old) : list;
}

function takeOut(id: string, { entry, others }: Row): Promise<WordList> {
  return others.length > 0
    ? api().addWords(id, { words: others, replace: true })
    : api().subtractWords(id, { words: [entry.word] });
}

function sensesListed(id: string, word: string): Promise<WordEntry[]> {
  return api()
    .findWord(id, { word })
    .then(sensesOf, (error) => (hasCode(error, "not_found") ? [] : Promise.reject(error)));
}

/** A group has one sense of a word. An equal one is no obstacle: an earlier try may have added it. */
function areRivals(one: WordEntry, other: WordEntry): boolean {
  const meet =
    !one.groups || !other.groups || one.groups.some((name) => other.groups?.includes(name));
  return meet && (one.spelling !== other.spelling || one.clue !== other.clue);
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

  async function put(entry: WordEntry, old?: Row): Promise<void> {
    onEdit(await putEntry(id, entry, old));
    markRemoved(entry.word, false);
    load.reload();
  }

  const editsOf = (row: Row): EntryEdits => ({
    change: (changed) => put(changed, row),
    async setRemoved(isRemoved) {
      onEdit(await (isRemoved ? takeOut(id, row) : putEntry(id, row.entry, row)));
      markRemoved(row.entry.word, isRemoved);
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
              {items.map((listed) => {
                const row = rowOf(listed, group);
                return (
                  <EntryRow
                    key={listed.word}
                    entry={row.entry}
                    language={language}
                    isRemoved={removed.includes(listed.word)}
                    edits={bundled ? undefined : editsOf(row)}
                  />
                );
              })}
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

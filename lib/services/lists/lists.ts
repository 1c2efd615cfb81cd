import { together } from "../../core/async";
import { derivedId, SECRET_LENGTH } from "../../core/ids";
import { Problem } from "../../core/problem";
import type { View } from "../../core/schemas";
import { living } from "../../store/item";
import { type ListHead, listKey } from "../../store/records/lists";
import { bundledLists, isBundled } from "../../words/bundled";
import { checkListSize } from "../../words/entries";
import type { ListReport } from "../../words/files/report";
import type { WordEntry } from "../../words/lexicon";
import type { Caller, PlayerCaller } from "../callers/callers";
import { plainName } from "../callers/names";
import { type Context, followUp } from "../context";
import { type Intent, isRepeat, refuseMismatch, tombstone } from "../intent";
import { type Page, type PageRequest, pageOf } from "../paging";
import { noSuchList, ownHead } from "./lexicons";
import type { ListView, uploadedList } from "./schemas";
import { listsOn, makeRoom, readShelf, refuseIfFull, sweep, writeBatch } from "./shelf";

interface Upload {
  name: string;
  language: string;
  /** Called only once the player is known to have room for the list. */
  read(): { entries: WordEntry[]; report: ListReport };
}

export async function createList(
  context: Context,
  caller: PlayerCaller,
  intent: Intent,
  upload: Upload,
): Promise<View<typeof uploadedList>> {
  const ownerId = caller.player.id;
  const name = plainName(upload.name);
  const id = derivedId(SECRET_LENGTH, intent.seed, "list");
  let [stored, shelf] = await together(
    intent.keyed ? context.table.getEvenIfDeleted(listKey(id)) : undefined,
    readShelf(context, ownerId),
  );
  if (stored) refuseMismatch(intent, living(stored)?.origin);
  else shelf = await makeRoom(context, ownerId, id, shelf);

  // A retry reads the file again, for the report.
  const { entries, report } = upload.read();
  if (!stored) {
    checkListSize(entries);
    const [batch] = await together(
      writeBatch(context, { ownerId, id }, entries),
      followUp(context, () => sweep(context, ownerId, [], shelf)),
    );
    stored = await context.table.putIfAbsent(listKey(id), {
      id,
      ownerId,
      origin: intent.receipt,
      name,
      language: upload.language,
      ...sizesOf(entries),
      version: 1,
      createdAt: context.now(),
      batch,
      edits: [],
    });
    if (living(stored)?.batch.id !== batch.id) {
      const left = await followUp(context, () => sweep(context, ownerId, [batch]));
      if (left && !living(stored)) refuseIfFull(left, id);
    }
  }
  const head = living(stored);
  if (!head || !isRepeat(intent, head.origin)) throw noSuchList();
  return { ...viewList(head), report };
}

export async function listLists(
  context: Context,
  caller: Caller,
  request: PageRequest,
): Promise<Page<ListView>> {
  const shelf = caller.player ? await readShelf(context, caller.player.id) : [];
  const own = await listsOn(context, shelf);
  return pageOf([...viewBundledLists(), ...own.map(viewList)], request);
}

export async function readList(context: Context, caller: Caller, id: string): Promise<ListView> {
  const bundled = viewBundledLists().find((list) => list.id === id);
  return bundled ?? viewList(ownHead(await context.table.recall(listKey(id)), caller));
}

export async function deleteList(
  context: Context,
  caller: PlayerCaller,
  id: string,
): Promise<void> {
  refuseBundled(id);
  const ownerId = caller.player.id;
  let head: ListHead | undefined;
  const [shelf] = await together(
    followUp(context, () => readShelf(context, ownerId)),
    context.table.update(listKey(id), (stored) => {
      // A second try may meet the first one's tombstone.
      head = ownHead(living(stored) ?? head, caller);
      return tombstone(context.now());
    }),
  );
  await followUp(context, () => sweep(context, ownerId, [(head as ListHead).batch], shelf));
}

export function refuseBundled(id: string): void {
  if (isBundled(id)) {
    const detail = "A bundled list cannot be changed. Make a list of your own and add this to it.";
    throw new Problem("forbidden", detail);
  }
}

/** What a list's head says of its words. "Week 2" comes before "Week 10". */
export function sizesOf(entries: readonly WordEntry[]): Pick<ListHead, "size" | "groups"> {
  const sizes = new Map<string, number>();
  for (const { groups = [] } of entries) {
    for (const name of groups) sizes.set(name, (sizes.get(name) ?? 0) + 1);
  }
  const groups = [...sizes]
    .map(([name, size]) => ({ name, size }))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  return { size: entries.length, groups: groups.length > 0 ? groups : undefined };
}

type Described = Pick<ListHead, "id" | "name" | "language" | "size" | "version" | "groups">;

export function viewList({ id, name, language, size, version, groups = [] }: Described): ListView {
  return { id, name, language, size, version, bundled: false, groups };
}

function viewBundledLists(): ListView[] {
  return bundledLists().map((list) => ({ ...viewList({ ...list, version: 1 }), bundled: true }));
}

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import {
  type Assignment,
  api,
  hasCode,
  LIMITS,
  type NewAssignment,
  newIdempotencyKey,
  WordgamesError,
  type WordList,
} from "../api";
import { useGroup } from "../lists/group-field";
import { useDraft } from "../state/draft";
import { useLoad } from "../state/requests";
import { goInstead } from "../state/route";
import { stored } from "../state/store";
import { Loaded } from "../ui/errors";
import { Form, type Option, Select, TextField, Toggle } from "../ui/fields";
import { Screen } from "../ui/screen";
import { counted } from "../ui/text";
import { when } from "../ui/when";

const SAMPLE_SIZES = [10, 20, 30, 50, LIMITS.assignmentPuzzles];

/** A request whose answer has not come. Sent again, even after a reload, it keeps its key. */
const unanswered = stored<{ body: string; key: string } | null>("homework-request", null);

async function createOnce(request: NewAssignment): Promise<Assignment> {
  const body = JSON.stringify(request);
  const earlier = unanswered.get();
  const key = earlier?.body === body ? earlier.key : newIdempotencyKey();
  unanswered.set({ body, key });
  try {
    const assignment = await api().createAssignment(request, { idempotencyKey: key });
    unanswered.reset();
    return assignment;
  } catch (error) {
    // What this key made has been deleted since, and the key can make no other.
    if (hasCode(error, "not_found")) unanswered.reset();
    throw error instanceof WordgamesError ? inFormsWords(error) : error;
  }
}

function inFormsWords(error: WordgamesError): Error {
  if (error.field === "count") return new Error("There are too few words for that. Choose fewer.");
  const [expiry] = (error.field === "dueAt" && /\d{4}-\S+Z/.exec(error.detail)) || [];
  if (!expiry) return error;
  return new Error(
    `The due date must be today or later, and before ${when(expiry)}, when the homework expires.`,
  );
}

export function SetHomeworkScreen({ listId }: { listId: string }): VNode {
  const load = useLoad(() => api().getWordList(listId));
  return (
    <Screen title="Set as homework" narrow>
      <p class="muted">
        Each pupil plays each word once as Hangman, in an order of their own. Editing the list later
        does not change the homework.
      </p>
      <Loaded load={load}>{(list) => <Fields list={list} />}</Loaded>
    </Screen>
  );
}

function Fields({ list }: { list: WordList }): VNode {
  const [group, groupField] = useGroup(list);
  const { draft, field } = useDraft("homework", { showClue: true, hints: false });
  const [typedName, setName] = useState<string>();
  const [dueDay, setDueDay] = useState("");
  const [chosenCount, setCount] = useState<number>();
  const made = useRef<Assignment>(null);

  const suggestion = group ? `${list.name}: ${group.name}` : list.name;
  const name = typedName ?? [...suggestion].slice(0, LIMITS.assignmentNameLength).join("");
  const counts = countOptions((group ?? list).size);
  const [count] = counts.find(([option]) => option === chosenCount) ?? counts[0] ?? [];

  async function save(): Promise<void> {
    if (!name.trim()) throw new Error("Type a name for the homework.");
    made.current ??= await createOnce({
      gameType: "hangman",
      name: name.trim(),
      wordList: list.id,
      group: group?.name,
      count,
      dueAt: dueDay ? new Date(`${dueDay}T23:59:59`).toISOString() : undefined,
      ...draft,
    });
    goInstead("homework", made.current.id, "results");
  }

  return (
    <div class="card">
      <Form onSubmit={save}>
        {groupField}
        <TextField
          label="Name of the homework"
          maxLength={LIMITS.assignmentNameLength}
          value={name}
          onChange={setName}
        />
        <div class="fields">
          <Select label="Words" options={counts} value={count} onChange={setCount} />
          <label class="field">
            Due date (optional)
            <input
              type="date"
              max="9999-12-31"
              value={dueDay}
              onInput={(event) => setDueDay(event.currentTarget.value)}
            />
          </label>
        </div>
        {dueDay && <p class="minor">Pupils can begin a word until the end of that day.</p>}
        <Toggle label="Show each word's clue from the start" {...field("showClue")} />
        <Toggle label="Allow hints" {...field("hints")} />
        <button type="submit" class="primary">
          Set the homework
        </button>
      </Form>
    </div>
  );
}

/** With no count, the server takes every word that can be played. */
function countOptions(size: number): Option<number | undefined>[] {
  const samples = SAMPLE_SIZES.filter((count) => count < size).map(
    (count): Option<number> => [count, `${count} at random`],
  );
  const all = size === 1 ? "The one word" : `All ${counted(size, "word")}`;
  return size > LIMITS.assignmentPuzzles ? samples : [[undefined, all], ...samples];
}

import { api, hasCode, newIdempotencyKey, type WordList } from "../../api";
import { stored } from "../../state/store";
import { t } from "../../text";
import { explain } from "../../ui/errors";
import { keptEntries, type Row } from "./fixes";

export type Upload = (options: { idempotencyKey: string }) => Promise<WordList>;

/** Kept until a save is known to have succeeded, so that a try after a reload is the same one. */
const unconfirmedKey = stored<string | null>("list-key", null);

/** The saving of one list, which leaves one list however often it is tried. */
export class Saving {
  #key: string | undefined;
  /** Each try whose list, if it made one, is not the finished thing. */
  #tries: Upload[] = [];
  #isSpoilt = false;

  /** `rowsToFix` are for a file that was uploaded as it is. */
  async save(upload: Upload, rowsToFix: Row[]): Promise<WordList> {
    if (this.#isSpoilt) await this.#startAfresh();
    const list = await this.#upload(upload);
    try {
      await applyFixes(list.id, rowsToFix);
    } catch (error) {
      this.#isSpoilt = true;
      throw new Error(t("lists.fixesNotSaved", { reason: explain(error) }));
    }
    this.#tries = [];
    unconfirmedKey.reset();
    return list;
  }

  async #upload(upload: Upload): Promise<WordList> {
    this.#key ??= unconfirmedKey.get() ?? newIdempotencyKey();
    unconfirmedKey.set(this.#key);
    try {
      this.#tries.push(upload);
      return await upload({ idempotencyKey: this.#key });
    } catch (error) {
      if (!hasCode(error, "idempotency_mismatch")) throw error;
      // A try got through unconfirmed, and the list has been changed since.
      await this.#startAfresh();
      return this.#upload(upload);
    }
  }

  /** Deletes the list that one of the tries made. Repeating that try gives its id. */
  async #startAfresh(): Promise<void> {
    for (const upload of this.#tries) {
      try {
        await api().deleteWordList((await upload({ idempotencyKey: this.#key as string })).id);
        break;
      } catch (error) {
        if (!hasCode(error, "idempotency_mismatch", "not_found", "invalid_request")) throw error;
      }
    }
    this.#key = newIdempotencyKey();
    this.#tries = [];
    this.#isSpoilt = false;
  }
}

async function applyFixes(id: string, rows: Row[]): Promise<void> {
  const fixed = rows.filter(({ entry, original, isRemoved }) => isRemoved || entry !== original);
  const taken = fixed.flatMap(({ original }) => original?.word ?? []);
  const given = keptEntries(fixed);
  if (taken.length > 0) await api().subtractWords(id, { words: taken });
  if (given.length > 0) await api().addWords(id, { words: given });
}

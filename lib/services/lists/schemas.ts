import * as v from "valibot";
import { count, described, named, optional, text, type View, wordListId } from "../../core/schemas";
import { entryFields, listReportSchema } from "../../words/files/report";

export const listName = text(1, 100);

const listFields = {
  id: described("Whoever has it can play with the list.", v.string()),
  name: v.string(),
  language: v.string(),
  size: count,
  version: count,
  bundled: v.boolean(),
  groups: described(
    "The headings that its words stand under. Give one's name as the setting `group`.",
    v.array(v.object({ name: v.string(), size: count })),
  ),
};

export const list = named("WordList", v.object(listFields));
export type ListView = View<typeof list>;

export const uploadedList = named(
  "UploadedWordList",
  v.object({ ...listFields, report: listReportSchema }),
);

export const editedList = v.object({ ...listFields, report: v.optional(listReportSchema) });

const definition = optional(
  "When one word of a bundled English list is looked up. A form's names its base word.",
  v.string(),
);

export const entry = named("WordEntry", v.object({ ...entryFields, definition }));
export type EntryView = View<typeof entry>;

export const words = v.array(
  v.union(
    [v.string(), v.strictObject(entryFields)],
    "must be text or an entry, such as {word, clue}",
  ),
);

export const editFields = {
  words: optional("Give these, or `wordList`.", words),
  wordList: optional("A bundled list, or one of yours.", wordListId),
};

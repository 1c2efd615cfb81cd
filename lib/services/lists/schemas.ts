import * as v from "valibot";
import { count, described, named, optional, type View } from "../../core/schemas";
import { listReportSchema } from "../../words/files/report";

const listFields = {
  id: described("Whoever has it can play with the list.", v.string()),
  name: v.string(),
  language: v.string(),
  size: count,
  version: count,
  bundled: v.boolean(),
};

export const list = named("WordList", v.object(listFields));
export type ListView = View<typeof list>;

export const uploadedList = named(
  "UploadedWordList",
  v.object({ ...listFields, report: listReportSchema }),
);

export const editedList = v.object({ ...listFields, report: v.optional(listReportSchema) });

const entryFields = { word: v.string(), clue: v.optional(v.string()) };

const definition = optional(
  "When one word of a bundled English list is looked up. A form's names its base word.",
  v.string(),
);

export const entry = named("WordEntry", v.object({ ...entryFields, definition }));
export type EntryView = View<typeof entry>;

export const words = v.array(
  v.union([v.string(), v.strictObject(entryFields)], "must be text or {word, clue}"),
);

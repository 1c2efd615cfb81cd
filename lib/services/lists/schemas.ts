import * as v from "valibot";
import { count, described, named, type View } from "../../core/schemas";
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

export const entry = named("WordEntry", v.object(entryFields));

export const words = v.array(
  v.union([v.string(), v.strictObject(entryFields)], "must be text or {word, clue}"),
);

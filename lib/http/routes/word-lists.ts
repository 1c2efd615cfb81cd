import * as v from "valibot";
import { described, exactly, languageTag, optional, type Schema, text } from "../../core/schemas";
import { type Edit, editList, updateList } from "../../services/lists/edits";
import { entriesOf, lexiconToRead } from "../../services/lists/lexicons";
import { deleteList, listLists, readList } from "../../services/lists/lists";
import { editedList, editFields, entry, list, listName } from "../../services/lists/schemas";
import { lookUpWord, pageOfWords } from "../../services/lists/words";
import { pageOf, pageQuery, pageRequest, pageSchema } from "../../services/paging";
import { MAX_GROUP_LENGTH } from "../../words/entries";
import { makeListCsv } from "../../words/files/export";
import { canonicalLanguage } from "../../words/language-tags";
import { MAX_WORD_LENGTH } from "../../words/letters";
import { acceptsCsv, csv, json, NO_CONTENT } from "../messages";
import { type Route, route } from "../route";
import { MAX_UPLOAD_BYTES } from "./uploads";

const common = { tag: "Word lists", access: "anyone" } as const;

const replace = optional(
  "Whether each entry replaces the list's own whole, rather than adding to it. Default: false.",
  v.boolean(),
);

function editRoute(
  operation: Edit["operation"],
  summary: string,
  body: Schema<Edit["source"]>,
): Route {
  return route({
    ...common,
    method: "POST",
    path: `/v1/word-lists/{id}/${operation}`,
    operationId: `${operation}Words`,
    readsFirst: ["list"],
    summary,
    access: "player",
    cost: "heavy",
    maxBodyBytes: MAX_UPLOAD_BYTES,
    body,
    examples: { Words: { words: ["comet"] }, "A whole list": { wordList: "common" } },
    responses: { 200: editedList },
    async handle({ call, parameters, body }) {
      const edit = { listId: parameters.id, operation, source: body };
      return json(200, await editList(call, edit));
    },
  });
}

export const wordListRoutes: Route[] = [
  route({
    ...common,
    method: "GET",
    path: "/v1/word-lists",
    operationId: "listWordLists",
    readsFirst: ["shelf"],
    summary: "List the bundled lists, and your own",
    query: pageQuery(),
    responses: { 200: pageSchema(list) },
    handle: async ({ call, query }) => json(200, pageOf(await listLists(call), pageRequest(query))),
  }),
  route({
    ...common,
    method: "GET",
    path: "/v1/word-lists/{id}",
    operationId: "getWordList",
    readsFirst: ["list"],
    summary: "Read a list's details",
    responses: { 200: list },
    handle: async ({ call, parameters }) => json(200, await readList(call, parameters.id)),
  }),
  route({
    ...common,
    method: "PATCH",
    path: "/v1/word-lists/{id}",
    operationId: "updateWordList",
    readsFirst: ["list"],
    summary: "Rename a list, or correct its language",
    access: "player",
    cost: "slow",
    body: exactly({
      name: optional("Default: as it is.", listName),
      language: optional("Decides casing, accents and articles. Default: as it is.", languageTag),
    }),
    examples: { "A new name": { name: "Spring term" }, "Another language": { language: "de" } },
    responses: { 200: list },
    async handle({ call, parameters, body }) {
      const language = body.language && canonicalLanguage(body.language);
      return json(200, await updateList(call, parameters.id, { ...body, language }));
    },
  }),
  route({
    ...common,
    method: "DELETE",
    path: "/v1/word-lists/{id}",
    operationId: "deleteWordList",
    readsFirst: ["list"],
    summary: "Delete a list",
    description: "Games and puzzles that were made from it stay as they are.",
    access: "player",
    responses: { 204: null },
    async handle({ call, parameters }) {
      await deleteList(call, parameters.id);
      return NO_CONTENT;
    },
  }),
  route({
    ...common,
    method: "GET",
    path: "/v1/word-lists/{id}/words",
    operationId: "listWords",
    readsFirst: ["list"],
    summary: "Read a list's words, in Unicode order",
    description: "With `Accept: text/csv`, the whole list as a file that uploads back unchanged.",
    cost: "slow",
    query: {
      ...pageQuery(1000),
      search: optional("Only entries with this text in their word or clue.", text(1, 100)),
      group: optional(
        "Only the entries of this group, each with the group's sense first.",
        text(1, MAX_GROUP_LENGTH),
      ),
    },
    responses: { 200: pageSchema(entry) },
    givesCsv: true,
    async handle({ call, parameters, query, request }) {
      const lexicon = await lexiconToRead(call, parameters.id);
      if (acceptsCsv(request)) return csv("words.csv", makeListCsv(entriesOf(lexicon)));
      return json(200, pageOfWords(lexicon, pageRequest(query), query));
    },
  }),
  route({
    ...common,
    method: "GET",
    path: "/v1/word-lists/{id}/words/{word+}",
    operationId: "getWord",
    readsFirst: ["list"],
    summary: "Look a word up",
    description: "AWS cuts a path at a `?`, even an encoded one. For such a word, use `findWord`.",
    cost: "slow",
    responses: { 200: entry },
    handle: async ({ call, parameters: { id, word } }) =>
      json(200, lookUpWord(await lexiconToRead(call, id), word)),
  }),
  route({
    ...common,
    method: "GET",
    path: "/v1/word-lists/{id}/entry",
    operationId: "findWord",
    readsFirst: ["list"],
    summary: "Look up a word that a path cannot carry",
    cost: "slow",
    query: { word: described("In any letter case.", text(1, 2 * MAX_WORD_LENGTH)) },
    responses: { 200: entry },
    handle: async ({ call, parameters, query }) =>
      json(200, lookUpWord(await lexiconToRead(call, parameters.id), query.word)),
  }),
  editRoute("add", "Add words, or a whole list", exactly({ ...editFields, replace })),
  editRoute("subtract", "Take away words, or a whole list", exactly(editFields)),
];

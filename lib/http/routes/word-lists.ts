import * as v from "valibot";
import { invalid, Problem } from "../../core/problem";
import { exactly, languageTag, optional, text, wordListId } from "../../core/schemas";
import { charge } from "../../services/callers/rate-limits";
import { type Edit, editList } from "../../services/lists/edits";
import { entriesOf, lexiconToRead } from "../../services/lists/lexicons";
import { createList, deleteList, listLists, readList } from "../../services/lists/lists";
import { editedList, entry, list, uploadedList, words } from "../../services/lists/schemas";
import { lookUpWord, pageOfWords } from "../../services/lists/words";
import { pageQuery, pageRequest, pageSchema } from "../../services/paging";
import { entriesFromJson } from "../../words/entries";
import { makeListCsv } from "../../words/files/export";
import { readListFile } from "../../words/files/read-list-file";
import { canonicalLanguage } from "../../words/language-tags";
import { DEFAULT_LANGUAGE } from "../../words/letters";
import { csv, type HttpRequest, json, mediaType, NO_CONTENT } from "../messages";
import { type Route, route } from "../route";

/** Lambda takes 6 MiB, and a file reaches it as base64. */
export const MAX_UPLOAD_BYTES = 4_600_000;
const DEFAULT_NAME = "My words";
const REPLACEMENT_CHARACTER = "\ufffd";

const uploadQuery = {
  name: optional(`Default: "${DEFAULT_NAME}".`, text(1, 100)),
  language: optional(`Decides casing and accents. Default: \`${DEFAULT_LANGUAGE}\`.`, languageTag),
  separator: optional("A character, or a name such as `tab`. Default: detected.", text(1, 20)),
  encoding: optional("Such as `windows-1251`. Default: detected.", text(1, 40)),
  column: optional("The words' column: a header's name, or a number from 1.", text(1, 100)),
  clueColumn: optional("The clues' column, in the same way.", text(1, 100)),
};

function fileOf({ body, headers }: HttpRequest): Buffer {
  const type = mediaType(headers["content-type"]);
  const cure = "Send the file itself as the body, with Content-Type: application/octet-stream.";
  if (type.startsWith("multipart/"))
    throw invalid("Content-Type", `Multipart is not read. ${cure}`);
  if (type !== "application/octet-stream" && body.includes(REPLACEMENT_CHARACTER)) {
    const detail = `The file was decoded as UTF-8 on its way here, and lost characters. ${cure}`;
    throw new Problem("unreadable_file", detail, { field: "Content-Type" });
  }
  return body;
}

const common = { tag: "Word lists", access: "anyone" } as const;

function editRoute(operation: Edit["operation"], summary: string): Route {
  return route({
    ...common,
    method: "POST",
    path: `/v1/word-lists/{id}/${operation}`,
    operationId: `${operation}Words`,
    summary,
    access: "player",
    cost: "heavy",
    maxBodyBytes: MAX_UPLOAD_BYTES,
    body: exactly({
      words: optional("Give these, or `wordList`.", words),
      wordList: optional("A bundled list, or one of yours.", wordListId),
    }),
    examples: { Words: { words: ["comet"] }, "A whole list": { wordList: "common" } },
    responses: { 200: editedList },
    async handle({ context, caller, intent, parameters, body }) {
      const edit = { listId: parameters.id, operation, source: body };
      return json(200, await editList(context, caller, intent, edit));
    },
  });
}

export const wordListRoutes: Route[] = [
  route({
    ...common,
    method: "GET",
    path: "/v1/word-lists",
    operationId: "listWordLists",
    summary: "List the bundled lists, and your own",
    query: pageQuery(),
    responses: { 200: pageSchema(list) },
    handle: async ({ context, caller, query }) =>
      json(200, await listLists(context, caller, pageRequest(query))),
  }),
  route({
    ...common,
    method: "POST",
    path: "/v1/word-lists",
    operationId: "uploadWordList",
    summary: "Upload a list: a text, CSV or xlsx file, or JSON",
    access: "player",
    cost: "heavy",
    takesFile: true,
    maxBodyBytes: MAX_UPLOAD_BYTES,
    query: uploadQuery,
    body: v.optional(exactly({ words })),
    examples: {
      "Words, one with a clue": { words: ["comet", { word: "orbit", clue: "A planet's path" }] },
    },
    responses: { 201: uploadedList },
    async handle({ context, caller, intent, query, body, request }) {
      const { name = DEFAULT_NAME, language: typed, ...options } = query;
      const language = canonicalLanguage(typed);
      const read = (): ReturnType<typeof readListFile> =>
        body
          ? entriesFromJson(body.words, language)
          : readListFile(fileOf(request), { ...options, language });
      return json(201, await createList(context, caller, intent, { name, language, read }));
    },
  }),
  route({
    ...common,
    method: "GET",
    path: "/v1/word-lists/{id}",
    operationId: "getWordList",
    summary: "Read a list's details",
    responses: { 200: list },
    handle: async ({ context, caller, parameters }) =>
      json(200, await readList(context, caller, parameters.id)),
  }),
  route({
    ...common,
    method: "DELETE",
    path: "/v1/word-lists/{id}",
    operationId: "deleteWordList",
    summary: "Delete a list",
    description: "Games and puzzles that were made from it stay as they are.",
    access: "player",
    responses: { 204: null },
    async handle({ context, caller, parameters }) {
      await deleteList(context, caller, parameters.id);
      return NO_CONTENT;
    },
  }),
  route({
    ...common,
    method: "GET",
    path: "/v1/word-lists/{id}/words",
    operationId: "listWords",
    summary: "Read a list's words, in Unicode order",
    description: "With `Accept: text/csv`, the whole list as a file that uploads back unchanged.",
    query: pageQuery(1000),
    responses: { 200: pageSchema(entry) },
    givesCsv: true,
    async handle({ context, caller, parameters, query, request }) {
      const wantsCsv = /\btext\/csv\b/i.test(request.headers.accept ?? "");
      if (wantsCsv) await charge(context, caller, "heavy");
      const lexicon = await lexiconToRead(context, caller, parameters.id);
      if (wantsCsv) return csv("words.csv", makeListCsv(entriesOf(lexicon)));
      return json(200, pageOfWords(lexicon, pageRequest(query)));
    },
  }),
  route({
    ...common,
    method: "GET",
    path: "/v1/word-lists/{id}/words/{word+}",
    operationId: "getWord",
    summary: "Look a word up",
    responses: { 200: entry },
    handle: async ({ context, caller, parameters: { id, word } }) =>
      json(200, lookUpWord(await lexiconToRead(context, caller, id), word)),
  }),
  editRoute("add", "Add words, or a whole list"),
  editRoute("subtract", "Take away words, or a whole list"),
];

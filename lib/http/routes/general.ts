import * as v from "valibot";
import { count, languageTag, named, optional } from "../../core/schemas";
import { notBundled } from "../../game/list-choice";
import { pageOf, pageQuery, pageRequest, pageSchema } from "../../services/paging";
import { bundledCategories } from "../../words/bundled";
import { bundledLanguageOf } from "../../words/bundled-index";
import { DEFAULT_LANGUAGE } from "../../words/language-tags";
import { json } from "../messages";
import { type Route, route } from "../route";

export const healthRoute: Route = route({
  method: "GET",
  path: "/v1/health",
  operationId: "getHealth",
  tag: "Service",
  summary: "Check that the API and its database answer",
  access: "public",
  responses: { 200: v.object({ status: v.literal("ok") }) },
  async handle({ call }) {
    await call.table.check();
    return json(200, { status: "ok" });
  },
});

export const categoriesRoute: Route = route({
  method: "GET",
  path: "/v1/hangman/categories",
  operationId: "listCategories",
  tag: "Hangman",
  summary: "List the categories",
  access: "anyone",
  query: { ...pageQuery(), language: optional("Whose categories. Default: `en`.", languageTag) },
  responses: {
    200: pageSchema(named("Category", v.object({ id: v.string(), name: v.string(), size: count }))),
  },
  handle({ query }) {
    const { language = DEFAULT_LANGUAGE } = query;
    if (!bundledLanguageOf(language)) throw notBundled(language);
    const all = bundledCategories(language).map(({ id, name, words }) => ({
      id,
      name,
      size: words.length,
    }));
    return json(200, pageOf(all, pageRequest(query)));
  },
});

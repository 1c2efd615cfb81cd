import * as v from "valibot";
import { count, named } from "../../core/schemas";
import { pageOf, pageQuery, pageRequest, pageSchema } from "../../services/paging";
import { bundledCategories } from "../../words/bundled";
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
  async handle({ context }) {
    await context.table.check();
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
  query: pageQuery(),
  responses: {
    200: pageSchema(named("Category", v.object({ id: v.string(), name: v.string(), size: count }))),
  },
  handle({ query }) {
    const all = bundledCategories().map(({ id, name, words }) => ({
      id,
      name,
      size: words.length,
    }));
    return json(200, pageOf(all, pageRequest(query)));
  },
});

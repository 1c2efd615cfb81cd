import type { GameType } from "../../game/game-type";
import { checkLanguage, chosenList } from "../../game/list-choice";
import { lexiconToRead } from "../../services/lists/lexicons";
import { json } from "../messages";
import { type Route, route } from "../route";

export function solverRoutes({ name, title, solver, defaults }: GameType): Route[] {
  if (!solver) return [];
  return [
    route({
      method: "POST",
      path: `/v1/${name}/solve`,
      operationId: `solve${title}`,
      tag: title,
      summary: solver.summary,
      access: "anyone",
      cost: "heavy",
      body: solver.input,
      examples: solver.examples,
      responses: { 200: solver.output },
      async handle({ call, body }) {
        const lexicon = await lexiconToRead(call, chosenList(body, defaults), "wordList");
        checkLanguage(body, lexicon);
        return json(200, solver.solve(body, lexicon));
      },
    }),
  ];
}

import { makeReport } from "../../services/rounds/report";
import { csv } from "../messages";
import { type Route, route } from "../route";

export const reportRoute: Route = route({
  method: "GET",
  path: "/v1/rooms/{code}/report.csv",
  operationId: "getReport",
  readsFirst: ["room"],
  tag: "Rooms",
  summary: "Download each member's score, words and misses by round (host)",
  access: "player",
  cost: "heavy",
  responses: { 200: null },
  givesCsv: true,
  handle: async ({ call, parameters }) =>
    csv("report.csv", await makeReport(call, parameters.code)),
});

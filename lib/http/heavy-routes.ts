import { GAME_TYPES } from "../services/game-types";
import type { Route } from "./route";
import { reportRoute } from "./routes/report";
import { solverRoutes } from "./routes/solvers";
import { wordListRoutes } from "./routes/word-lists";

/** The routes of the `heavy` function, which has more memory and a throttle of its own. */
export const HEAVY_ROUTES: readonly Route[] = [
  ...GAME_TYPES.flatMap(solverRoutes),
  ...wordListRoutes,
  reportRoute,
];

import { apiHandler } from "../lib/http/api-handler";
import type { HttpHandler } from "../lib/http/gateway";
import { PLAY_ROUTES } from "../lib/http/play-routes";
import { createContext } from "../lib/services/context";

/** Games, players, shared puzzles and rooms. */
export const handler: HttpHandler = apiHandler(PLAY_ROUTES, createContext(process.env));

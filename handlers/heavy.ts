import { apiHandler } from "../lib/http/api-handler";
import type { HttpHandler } from "../lib/http/gateway";
import { HEAVY_ROUTES } from "../lib/http/heavy-routes";
import { createContext } from "../lib/services/context";

/** Solvers, word lists and reports. */
export const handler: HttpHandler = apiHandler(HEAVY_ROUTES, createContext(process.env));

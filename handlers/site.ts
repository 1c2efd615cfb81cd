import type { HttpHandler } from "../lib/http/gateway";
import { siteHandler } from "../lib/http/site-handler";
import { readConfig } from "../lib/services/config";

/** The page, the reference and the OpenAPI document. */
export const handler: HttpHandler = siteHandler(readConfig(process.env));

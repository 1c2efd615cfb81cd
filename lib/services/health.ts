import { gameKey } from "../store/records/games";
import type { Context } from "./context";

/** Throws unless the table can be read. */
export async function checkHealth(context: Context): Promise<void> {
  await context.table.get(gameKey("health"));
}

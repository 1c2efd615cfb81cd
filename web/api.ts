import { type Client, createClient, type NewPlayer, WordgamesError } from "../lib/client";
import { resetAllStores, stored } from "./state/store";

// In a project of your own, this is `wordgames/client`.
export * from "../lib/client";

const anyone = createClient({ baseUrl: new URL(".", location.href).href, retries: 2 });

interface Guest extends NewPlayer {
  /** False while the name is one that the server made up. */
  choseName: boolean;
}

/** The guest who plays in this browser, once there is one. */
export const session = stored<Guest | null>("player", null);

export function api(): Client {
  return anyone.with({ token: session.get()?.token });
}

/** Becomes a guest on first use. A name, if one is given, replaces the present one. */
export async function signIn(typedName = ""): Promise<Client> {
  const name = typedName.trim() || undefined;
  const player = session.get();
  if (!player) {
    session.set({ ...(await anyone.createPlayer({ name })), choseName: name !== undefined });
  } else if (name && name !== player.name) {
    session.set({ ...player, name: (await api().renameMe({ name })).name, choseName: true });
  }
  return api();
}

export function forgetPlayer(): void {
  resetAllStores();
  location.reload();
}

export function hasCode(error: unknown, ...codes: WordgamesError["code"][]): boolean {
  return error instanceof WordgamesError && codes.includes(error.code);
}

/** A 401 to a call that needs no token means that the server takes server keys only. */
export async function takesGuests(): Promise<boolean> {
  try {
    await anyone.listCategories({ limit: 1 });
    return true;
  } catch (error) {
    if (hasCode(error, "unauthorized")) return false;
    throw error;
  }
}

/** Every item of every page. */
export async function allOf<T>(pages: AsyncIterable<T>): Promise<T[]> {
  const items: T[] = [];
  for await (const item of pages) items.push(item);
  return items;
}

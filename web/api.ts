import { type Client, createClient, WordgamesError } from "../lib/client";
import { type Guest, session, switchTo, updatePlayer } from "./state/session";

// In a project of your own, this is `wordgames/client`.
export * from "../lib/client";
export { forgetPlayer, session } from "./state/session";

export const anyone = createClient({ baseUrl: new URL(".", location.href).href, retries: 2 });

export function api(): Client {
  return anyone.with({ token: session.get()?.token });
}

/** Becomes a guest on first use. A name, if one is given, replaces the present one. */
export async function signIn(typedName = ""): Promise<Client> {
  const name = typedName.trim();
  const player = session.get();
  if (!player) {
    const guest = await newGuest(name);
    // Another tab may have signed in meanwhile, and its player may have a game by now.
    if (!session.get()) switchTo(guest);
  } else if (name && name !== player.name) {
    updatePlayer(player.id, { name: (await api().renameMe({ name })).name, choseName: true });
  }
  return api();
}

/** For the next person at a shared computer. The present player is set aside, not lost. */
export async function becomeNewPlayer(): Promise<Client> {
  switchTo(await newGuest(""));
  return api();
}

async function newGuest(name: string): Promise<Guest> {
  return { ...(await anyone.createPlayer({ name: name || undefined })), choseName: name !== "" };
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

import { anyone, api, hasCode, type NewPlayer } from "../api";
import { fullAddress } from "../state/route";
import { type Guest, updatePlayer } from "../state/session";
import { saveFile } from "../ui/save-file";
import { deviceName, withRoomForDevice } from "./device";

/** The file gets a token of its own, so it still works once this device has signed out. */
export async function saveKey({ id, name }: Guest): Promise<void> {
  const { token } = await withRoomForDevice(api().createToken({ name: "Saved key" }));
  const lines = [
    `The wordgames key of ${name}. Keep it to yourself: whoever has it can play as you.`,
    `Open ${fullAddress("me")} and choose "Use a saved key".`,
    "",
    token,
    "",
  ];
  saveFile("wordgames-key.txt", lines.join("\n"), "text/plain");
  updatePlayer(id, { needsNoNudge: true });
}

/** Signs in with the key that a text holds. */
export async function playerOfKey(text: string): Promise<NewPlayer> {
  const key = text.match(/wgp_[a-z\d]+_[a-z\d]+/g)?.at(-1);
  if (!key) throw new Error("There is no key in that. Choose the file wordgames-key.txt.");
  const client = anyone.with({ token: key });
  try {
    const { id, name } = await client.getMe();
    const own = await client.createToken({ name: deviceName() }).catch((error) => {
      // A player who has no room for another device must still get in, to sign one out.
      if (!hasCode(error, "too_large", "forbidden")) throw error;
    });
    return { id, name, token: own?.token ?? key };
  } catch (error) {
    if (!hasCode(error, "unauthorized")) throw error;
    throw new Error("This key no longer works. It was signed out, or its player was deleted.");
  }
}

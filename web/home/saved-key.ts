import { fullAddress } from "../state/route";
import { type Guest, updatePlayer } from "../state/session";
import { saveFile } from "../ui/save-file";

export function saveKey({ id, name, token }: Guest): void {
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

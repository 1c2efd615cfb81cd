import { mapConcurrently } from "../../lib/core/async";
import { SECOND } from "../../lib/core/time";
import type { Player, Stage, Story } from "../support/stage";
import { wordsOn } from "./games";

/** Longer than a warm function keeps a room's members. */
const A_WHILE = 10 * SECOND;

async function room(stage: Stage, size: number): Promise<void> {
  const { measure } = stage;
  const [host, last] = [await stage.player(), await stage.player()];
  const { code } = await measure(() => host.client.createRoom());
  const others = await mapConcurrently(Array(size - 2).fill(0), async () => {
    const member = await stage.player();
    await member.client.joinRoom(code);
    return member;
  });
  await measure(() => last.client.getInvitation(code));
  await measure(() => last.client.joinRoom(code));
  await measure(() => last.client.createSocketUrl(code));
  await measure(() => host.client.getRoom(code), "before a round");
  await measure(() => host.client.renameMember(code, last.id, { name: "Wren" }));
  await measure(() => host.client.updateRoom(code, { locked: true }));
  await round(stage, code, host, last, others);
  await measure(() => host.client.getReport(code));
  await measure(() => last.client.removeMember(code, last.id));
  await measure(() => host.client.addBot(code, { level: "hard" }));
  const hangman = { gameType: "hangman", countdown: 0, liveScores: true } as const;
  await measure(() => host.client.startRound(code, hangman), "Hangman, with a computer");
  await measure(() => host.client.getRoom(code), "with live scores");
  await measure(() => host.client.deleteRoom(code));
}

async function round(
  { measure, wait }: Stage,
  code: string,
  { client: host }: Player,
  { client, id: playerId }: Player,
  others: Player[],
): Promise<void> {
  await measure(() => host.startRound(code, { gameType: "boggle", countdown: 0 }), "Boggle");
  wait(A_WHILE);
  const { round } = await measure(() => client.getRoom(code), "in a round");
  await measure(() => host.getRoom(code), "in a round, again");
  const { id, board } = await measure(() => client.getBoggleGame(round?.gameId ?? ""));
  const words = await wordsOn(client, board, 20);
  await measure(() => client.submitWords(id, { words: words.slice(0, 1) }));
  await mapConcurrently(others, async ({ client: other }) =>
    other.submitWords((await other.getRound(code, 1)).gameId ?? "", { words }),
  );
  await measure(() => client.finishBoggleGame(id));
  await measure(() => host.finishRound(code, 1));
  await measure(() => client.getRoom(code), "after a round");
  await measure(() => client.getRound(code, 1));
  await measure(() => host.getRoundPlay(code, 1, playerId));
}

async function match({ player, measure, wait }: Stage): Promise<void> {
  const [{ client: first }, { client: second }] = [await player(), await player()];
  await measure(() => first.createMatch({ gameType: "boggle" }), "first player");
  const { code } = await measure(() => second.createMatch({ gameType: "boggle" }), "second player");
  wait(A_WHILE);
  const { round } = await measure(() => first.getRoom(code), "in a round");
  await first.finishBoggleGame(round?.gameId ?? "");
  const { gameId } = await second.getRound(code, 1);
  await measure(() => second.finishBoggleGame(gameId ?? ""), "that ends the round");
}

export const ROOM_STORIES: Story[] = [
  { name: "Room of 2", play: (stage) => room(stage, 2) },
  { name: "Room of 200", isLarge: true, play: (stage) => room(stage, 200) },
  { name: "Match", play: match },
];

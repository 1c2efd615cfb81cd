import type { Client } from "../client/client";
import { newIdempotencyKey } from "../client/transport";
import { insist, quoted } from "./failure";

const WORD = "comet";

export async function checkHangman(client: Client): Promise<string> {
  const { id } = await client.createHangmanGame();
  const { outcome } = await client.guess(id, { letter: "e" });
  const { word, guesses } = await client.finishHangmanGame(id);
  insist(guesses.includes("e"), "A guess was answered, but not kept.");
  insist(
    word && outcome === (word.normalize("NFD").includes("e") ? "hit" : "miss"),
    `The guess "e" was a ${quoted(outcome)} in ${quoted(word)}.`,
  );
  return "A word was drawn, and a guess was judged and kept.";
}

export async function checkBoggle(client: Client): Promise<string> {
  const { id } = await client.createBoggleGame({ include: [WORD] });
  const outcome = (await client.submitWords(id, { words: [WORD] })).results[0]?.outcome;
  insist(outcome === "accepted", `A word that is on the board was judged ${quoted(outcome)}.`);
  const { score } = await client.finishBoggleGame(id);
  insist(score > 0, "A word was accepted, but not kept.");
  return "A board was made, and a word was scored and kept.";
}

export async function checkRetry(client: Client): Promise<string> {
  const cure = "Make any proxy or CDN pass the Idempotency-Key header on.";
  async function twice<T>(
    call: (options: { idempotencyKey: string }) => Promise<T>,
  ): Promise<[T, T]> {
    const options = { idempotencyKey: newIdempotencyKey() };
    return [await call(options), await call(options)];
  }
  const [{ id }, again] = await twice((options) =>
    client.createHangmanGame({ word: WORD }, options),
  );
  insist(again.id === id, "A request that was sent twice made two games.", cure);
  const [, { outcome, game }] = await twice((options) =>
    client.guess(id, { letter: "z" }, options),
  );
  insist(
    outcome === "miss" && game.strikes === 1,
    "A retried guess was taken for a new one.",
    cure,
  );
  return "A new game and a guess, each sent twice, counted once.";
}

import type { Client } from "../client/client";
import { newIdempotencyKey } from "../client/transport";
import { randomId } from "../core/ids";
import { Failure, failureOf, insist, quoted } from "./failure";
import type { Site } from "./site";

export const KEY_VARIABLE = "WORDGAMES_KEY";

const MAKE_A_KEY = `Make one with \`wordgames keys create check --stage STAGE\`, and put it in ${KEY_VARIABLE}.`;

/** Owns all that the checks make, so that deleting this player removes it. */
export class CheckPlayer {
  readonly #key: string | undefined;
  /** With these, asking again gives the same player, if the first answer was lost. */
  readonly #outsideId = `check-${randomId()}`;
  readonly #idempotencyKey = newIdempotencyKey();
  #token: string | undefined;
  #tokenWorked = false;
  #mayExist = false;

  constructor(key: string | undefined) {
    this.#key = key;
  }

  at(site: Site, headers?: Record<string, string>): Client {
    return site.client(this.#token, headers);
  }

  async create(site: Site): Promise<string> {
    this.#mayExist = true;
    try {
      await this.#getToken(site);
    } catch (error) {
      const failure = failureOf(error);
      const { status = Infinity, code } = failure.answer;
      this.#mayExist = status >= 500;
      if (code !== "unauthorized") throw failure;
      throw this.#key
        ? new Failure(
            "The key was refused: it is mistyped, revoked or another stage's.",
            MAKE_A_KEY,
          )
        : new Failure("This stage is KEYS_ONLY, so a key is needed.", MAKE_A_KEY);
    }
    await this.at(site).getMe();
    this.#tokenWorked = true;
    return this.#key ? "The key made a player and a token." : "A guest can sign in.";
  }

  async remove(site: Site): Promise<string> {
    if (!this.#mayExist) return "Nothing was made.";
    try {
      // A deletion that was cut short goes on where it stopped.
      await this.#delete(site).catch(() => this.#delete(site));
      return "The check's player is deleted, with their games, lists and room.";
    } catch (error) {
      const { message, cure } = failureOf(error);
      const cause = `The check's player may be left, on no leaderboard. ${message}`;
      throw new Failure(cause, cure + this.#howToDelete(site));
    }
  }

  /** The key makes only a token: a late request with the key would bring the deleted player back. */
  async #getToken(site: Site): Promise<void> {
    const { token } = this.#key
      ? await site.client(this.#key).with({ playerId: this.#outsideId }).createToken()
      : await site.client().createPlayer({}, { idempotencyKey: this.#idempotencyKey });
    insist(/^wgp_\w{1,80}$/.test(token), `The new player's token was ${quoted(token)}.`);
    this.#token = token;
  }

  async #delete(site: Site): Promise<void> {
    if (!this.#token) await this.#getToken(site);
    const client = this.at(site);
    const isGone = (error: unknown): true => {
      // A token that never worked is refused whether or not its player is there.
      if (this.#tokenWorked && failureOf(error).answer.code === "unauthorized") return true;
      throw error;
    };
    if ((await client.deleteMe().catch(isGone)) === true) return;
    this.#tokenWorked = true;
    insist((await client.getMe().catch(isGone)) === true, "They still answer after being deleted.");
  }

  #howToDelete({ base }: Site): string {
    if (!this.#key && !this.#token) return "";
    const headers = this.#key
      ? `-H "Authorization: Bearer $${KEY_VARIABLE}" -H "Player-Id: ${this.#outsideId}"`
      : `-H "Authorization: Bearer ${this.#token}"`;
    return ` Then delete them: curl -X DELETE ${headers} ${base}/v1/players/me`;
  }
}

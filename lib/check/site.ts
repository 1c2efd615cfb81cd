import { type Client, createClient } from "../client/client";
import { type Answer, functionAt, refusal, silence, unreachable } from "./diagnosis";
import { Failure, insist } from "./failure";

/** More than Lambda can send. */
const MAX_ANSWER_BYTES = 8_000_000;
const NO_CONTENT = 204;

/** The deployment under test, until `signal` aborts. Whatever goes wrong is thrown as a `Failure`. */
export class Site {
  constructor(
    readonly base: string,
    readonly signal: AbortSignal,
  ) {}

  /** It tries nothing twice, which would hide faults. `headers` replace the client's own. */
  client(token?: string, headers: Record<string, string> = {}): Client {
    return createClient({
      baseUrl: this.base,
      token,
      retries: 0,
      timeoutMs: Infinity,
      fetch: async (url, init) => {
        const request = { ...init, headers: { ...init.headers, ...headers } };
        const { body, ...rest } = await this.fetch(url.slice(this.base.length), request);
        return new Response(rest.status === NO_CONTENT ? null : new Uint8Array(body), rest);
      },
    });
  }

  /** Gives only a success. */
  async fetch(path: string, init?: RequestInit): Promise<Answer> {
    const answer = await this.ask(path, init);
    if (answer.status >= 300) throw refusal(functionAt(path), answer);
    return answer;
  }

  /** Gives any answer. It follows no redirect, so a key goes only where it was meant to. */
  async ask(path: string, init?: RequestInit): Promise<Answer> {
    const { base, signal } = this;
    try {
      const response = await fetch(base + path, { ...init, redirect: "manual", signal });
      return { status: response.status, headers: response.headers, body: await bodyOf(response) };
    } catch (error) {
      if (error instanceof Failure) throw error;
      throw signal.aborted ? silence(functionAt(path)) : unreachable(new URL(base).host, error);
    }
  }
}

async function bodyOf({ body }: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    insist(bytes <= MAX_ANSWER_BYTES, "An answer was longer than any that wordgames sends.");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

import type { APIGatewayProxyEventV2 } from "aws-lambda";
import type { Client } from "../../lib/client";
import { DAY, HOUR, SECOND } from "../../lib/core/time";
import type { HttpHandler } from "../../lib/http/gateway";
import { clientOf } from "./functions";
import { createMeter, type Reading } from "./meter";
import { countRoundTrips } from "./waves";

export interface Player {
  id: string;
  client: Client;
}

/** What a story is played on. */
export interface Stage {
  /** A browser with no token, at an address of its own. */
  visitor(): Client;
  player(): Promise<Player>;
  /** Sends one request, a second after the last, and records it under its route and this case. */
  measure<T>(send: () => Promise<T>, variant?: string): Promise<T>;
  wait(milliseconds: number): void;
}

/** What some users do, from nothing, through the API alone. */
export interface Story {
  name: string;
  isLarge?: boolean;
  play(stage: Stage): Promise<void>;
}

export interface Sample extends Reading {
  method: string;
  path: string;
  variant: string;
  roundTrips: number;
}

/** One warm function. Each story gets a day of its own, and so a daily and limits of its own. */
export function createStage(): (story: Story) => Promise<Sample[]> {
  let now = Date.now();
  let visitors = 0;
  let sent: APIGatewayProxyEventV2[] = [];
  let samples: Sample[] = [];
  const meter = createMeter(() => now);
  const handler = meter.startFunction();

  function browser(): HttpHandler {
    let cookies: string[] = [];
    return async (event) => {
      sent.push(event);
      const own = { "accept-encoding": "gzip", "sec-fetch-site": "same-origin" };
      const result = await handler({ ...event, cookies, headers: { ...event.headers, ...own } });
      cookies = result.cookies?.map((cookie) => cookie.replace(/;.*/, "")) ?? cookies;
      return result;
    };
  }

  const stage: Stage = {
    visitor: () => clientOf(browser(), `2001:db8:${(visitors++).toString(16)}::1`),
    async player() {
      const visitor = stage.visitor();
      const { id, token } = await visitor.createPlayer();
      return { id, client: visitor.with({ token }) };
    },
    async measure<T>(send: () => Promise<T>, variant = "") {
      stage.wait(SECOND);
      sent = [];
      let answer: T | undefined;
      let reading: Reading | undefined;
      const roundTrips = await countRoundTrips(async (gate) => {
        reading = await meter.readingOf(async () => (answer = await send()), gate);
      });
      const [event, ...more] = sent;
      if (!event || more.length > 0) throw new Error("A measurement must be of one request.");
      const { method } = event.requestContext.http;
      samples.push({ ...(reading as Reading), method, path: event.rawPath, variant, roundTrips });
      return answer as T;
    },
    wait(milliseconds) {
      now += milliseconds;
    },
  };

  return async (story) => {
    now = Math.ceil(now / DAY) * DAY + 12 * HOUR;
    samples = [];
    await story.play(stage);
    return samples;
  };
}

import { notFound } from "../core/problem";
import { IDLE_SOCKET_MS } from "../core/time";

/** The way to a room's WebSocket clients. */
export interface Push {
  /** Where a client that reached the API at `host` opens its socket. */
  socketUrl(host: string): string;
  send(connectionId: string, message: string, signal: AbortSignal): Promise<"sent" | "gone">;
}

const GONE = 410;

/** Pushes through an API Gateway WebSocket API. Its SDK is loaded by the first push. */
export function gatewayPush(address: string | undefined): Push {
  let sender: Promise<Push["send"]> | undefined;
  function socketUrl(): string {
    if (address) return address;
    throw notFound("This server has no WebSocket API. Poll the room instead.");
  }
  return {
    socketUrl,
    async send(connectionId, message, signal) {
      sender ??= createSender(socketUrl().replace(/^ws/, "http"));
      return (await sender)(connectionId, message, signal);
    },
  };
}

async function createSender(endpoint: string): Promise<Push["send"]> {
  const { ApiGatewayManagementApiClient, PostToConnectionCommand } = await import(
    "@aws-sdk/client-apigatewaymanagementapi"
  );
  const agent = { timeout: IDLE_SOCKET_MS };
  const client = new ApiGatewayManagementApiClient({
    endpoint,
    maxAttempts: 2,
    requestHandler: { httpAgent: agent, httpsAgent: agent },
  });
  return async (ConnectionId, Data, abortSignal) => {
    try {
      await client.send(new PostToConnectionCommand({ ConnectionId, Data }), { abortSignal });
      return "sent";
    } catch (error) {
      // By status, because serverless-offline does not name the error.
      const { $metadata } = error as { $metadata?: { httpStatusCode?: number } };
      if ($metadata?.httpStatusCode === GONE) return "gone";
      throw error;
    }
  };
}

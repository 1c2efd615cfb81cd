import type { APIGatewayProxyWebsocketEventV2, Context as LambdaContext } from "aws-lambda";
import { Problem } from "../core/problem";
import type { Context } from "../services/context";
import { describeError } from "../services/log";
import { closeSocket, openSocket } from "../services/rooms/sockets";
import { STATUS_OF } from "./problems";

/** The parts of the gateway's event that are read. Only `$connect` has a query. */
interface SocketEvent {
  requestContext: Pick<
    APIGatewayProxyWebsocketEventV2["requestContext"],
    "eventType" | "connectionId"
  >;
  queryStringParameters?: Record<string, string | undefined> | null;
}

export type SocketHandler = (
  event: SocketEvent,
  lambda?: Pick<LambdaContext, "awsRequestId">,
) => Promise<{ statusCode: number }>;

/** Sockets only listen. A message from a client keeps its connection open, and is ignored. */
export function socketHandler(context: Context): SocketHandler {
  return async (event, lambda) => {
    const { eventType } = event.requestContext;
    const line = { message: "socket", requestId: lambda?.awsRequestId, eventType };
    try {
      const statusCode = await handle(context, event);
      context.log({ level: "info", ...line, status: statusCode });
      return { statusCode };
    } catch (error) {
      const statusCode = STATUS_OF[error instanceof Problem ? error.code : "internal"];
      const level = statusCode === STATUS_OF.forbidden ? "info" : "error";
      context.log({ level, ...line, status: statusCode, error: describeError(error) });
      return { statusCode };
    }
  };
}

async function handle(context: Context, event: SocketEvent): Promise<number> {
  const { eventType, connectionId } = event.requestContext;
  if (eventType === "CONNECT") {
    const ticket = event.queryStringParameters?.ticket ?? "";
    return (await openSocket(context, ticket, connectionId)) ? 200 : STATUS_OF.unauthorized;
  }
  if (eventType === "DISCONNECT") await closeSocket(context, connectionId);
  return 200;
}

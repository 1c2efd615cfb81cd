import { type SocketHandler, socketHandler } from "../lib/http/socket-handler";
import { createContext } from "../lib/services/context";

/** Rooms' WebSocket connections. */
export const handler: SocketHandler = socketHandler(createContext(process.env));

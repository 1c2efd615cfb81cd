import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { api, hasCode, type Room, type RoomWatch, session } from "../api";
import type { Load } from "../state/requests";
import { forgetWithStores } from "../state/store";

/** Each room as this tab last saw it, so that it can be opened again without a connection. */
export const seenRooms = new Map<string, Room>();
forgetWithStores(() => seenRooms.clear());

export interface LiveRoom extends Load<Room> {
  isOffline: boolean;
  /** Whether there is no such room, or this browser's player is not in it. */
  isOutside: boolean;
  /** Reads it now, after a change of one's own. */
  refresh(): void;
}

/** For the parts of the screen that change the room. */
export interface RoomProps extends Pick<LiveRoom, "refresh"> {
  room: Room;
}

/** Follows a room. The client's watch does the hard part: socket, polling and reconnecting. */
export function useRoom(code: string): LiveRoom {
  const [state, setState] = useState<{ value?: Room; error?: unknown }>({});
  const [isOffline, setOffline] = useState(false);
  const [attempt, setAttempt] = useState(0);
  // One who becomes a player at the door stays outside until they have joined.
  const hasPlayer = useMemo(() => session.get() !== null, [attempt]);
  const watch = useRef<RoomWatch | null>(null);
  const refresh = (): void => watch.current?.refresh();

  async function follow(signal: AbortSignal): Promise<void> {
    watch.current = api().watchRoom(code, {
      signal,
      onStatus: (status) => setOffline(status === "offline"),
    });
    for await (const room of watch.current) {
      seenRooms.set(code, room);
      setState({ value: room });
    }
  }

  useEffect(() => {
    if (!hasPlayer) return;
    const stop = new AbortController();
    const { signal } = stop;
    follow(signal).catch((error) => setState(({ value }) => ({ value, error })));
    // A phone that wakes up may have missed a push.
    addEventListener("online", refresh, { signal });
    document.addEventListener("visibilitychange", refresh, { signal });
    return () => stop.abort();
  }, [code, attempt]);

  function reload(): void {
    setState({});
    setAttempt(attempt + 1);
  }

  const isOutside = !hasPlayer || hasCode(state.error, "not_found");
  const value = state.value ?? (isOffline ? seenRooms.get(code) : undefined);
  return { ...state, value, isOffline, isOutside, refresh, reload };
}

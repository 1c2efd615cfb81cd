import { useEffect, useRef, useState } from "preact/hooks";
import { api, type Room, type RoomWatch, session } from "../api";
import type { Load } from "../state/requests";
import { rememberRoom } from "./recent-rooms";

export interface LiveRoom extends Load<Room> {
  isOffline: boolean;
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
  const watch = useRef<RoomWatch | null>(null);
  const refresh = (): void => watch.current?.refresh();

  async function follow(signal: AbortSignal): Promise<void> {
    watch.current = api().watchRoom(code, {
      signal,
      onStatus: (status) => setOffline(status === "offline"),
    });
    for await (const room of watch.current) {
      rememberRoom(room.code);
      setState({ value: room });
    }
  }

  useEffect(() => {
    if (!session.get()) return;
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

  return { ...state, isOffline, refresh, reload };
}

import { useEffect, useState } from "preact/hooks";
import { api } from "../api";

const TICK_MS = 200;

/** By the server's clock: this device's own may be far out. */
export function millisecondsUntil(time: string): number {
  return Date.parse(time) - api().serverNow();
}

export function useSecondsUntil(time: string): number {
  const secondsLeft = (): number => Math.max(0, Math.ceil(millisecondsUntil(time) / 1000));
  const [, setSeconds] = useState(secondsLeft);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(secondsLeft()), TICK_MS);
    return () => clearInterval(timer);
  }, [time]);
  return secondsLeft();
}

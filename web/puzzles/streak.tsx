import type { VNode } from "preact";
import { api, session } from "../api";
import { useLoad } from "../state/requests";

export function Streak(): VNode | null {
  const days = useLoad(async () => session.get() && api().getMe()).value?.stats.dailyStreak;
  return days ? <span class="count streak">{days}-day streak</span> : null;
}

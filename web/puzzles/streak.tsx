import type { VNode } from "preact";
import { api, session } from "../api";
import { useLoad } from "../state/requests";
import { useStore } from "../state/store";
import { t } from "../text";
import { inOwnZone } from "./time-zone";

export function Streak(): VNode | null {
  const id = useStore(session)?.id;
  const me = useLoad(async () => (id ? inOwnZone((zone) => api().getMe(zone)) : null), [id]);
  const days = me.value?.stats.dailyStreak;
  return days ? <span class="count streak">{t("puzzles.streak", { count: days })}</span> : null;
}

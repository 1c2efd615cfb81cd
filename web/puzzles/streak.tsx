import type { VNode } from "preact";
import { session } from "../api";
import { readMe } from "../home/me";
import { useLoad } from "../state/requests";
import { useStore } from "../state/store";
import { t } from "../text";

export function Streak(): VNode | null {
  const id = useStore(session)?.id;
  const me = useLoad(async () => (id ? readMe() : null), [id]);
  const days = me.value?.stats.dailyStreak;
  return days ? <span class="count streak">{t("puzzles.streak", { count: days })}</span> : null;
}

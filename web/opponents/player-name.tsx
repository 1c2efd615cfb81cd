import type { VNode } from "preact";
import type { Room } from "../api";
import { t } from "../text";
import { UserText } from "../ui/text";

/** A person or a computer in a room. */
export type Someone = Pick<Room["members"][number], "id" | "name" | "level">;

/** A computer's name says what it is, in the page's language. A second one keeps its "(2)". */
export function nameOf({ name, level }: Someone): string {
  return level ? t(`opponents.computer.${level}`) + (/ \(\d+\)$/.exec(name)?.[0] ?? "") : name;
}

export function PlayerName({ player }: { player: Someone }): VNode {
  if (!player.level) return <UserText>{player.name}</UserText>;
  return (
    <bdi>
      <ComputerIcon />
      {nameOf(player)}
    </bdi>
  );
}

function ComputerIcon(): VNode {
  return (
    <svg class="computer-icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d="M7 1h2v3h4l2 2v7l-2 2H3l-2-2V6l2-2h4zM4 7v3h3V7zm5 0v3h3V7zm-4 5v1h6v-1z" />
    </svg>
  );
}

import type { VNode } from "preact";
import { Invitation } from "./invitation";
import { Members } from "./members";
import { NextRound } from "./next-round";
import type { RoomProps } from "./use-room";

export function HostDesk({ isUnderWay, ...props }: RoomProps & { isUnderWay: boolean }): VNode {
  return (
    <div class="columns">
      <div class="stack">
        <Invitation room={props.room} />
        {!isUnderWay && <Members {...props} />}
      </div>
      {isUnderWay ? <Members {...props} /> : <NextRound {...props} />}
    </div>
  );
}

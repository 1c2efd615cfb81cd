import type { VNode } from "preact";
import { api, type ComputerLevel, hasCode } from "../api";
import type { RoomProps } from "../rooms/use-room";
import { stored, useStore } from "../state/store";
import { t } from "../text";
import { ActionButton } from "../ui/action-button";
import { type Option, Select } from "../ui/fields";

const LEVELS: ComputerLevel[] = ["easy", "medium", "hard"];

/** The level that was chosen last, in a room or for a game of one's own. */
export const chosenLevel = stored<ComputerLevel>("computer-level", "easy");

/** The props of a field that chooses the level. */
export function useLevelField(): Parameters<typeof Select<ComputerLevel>>[0] {
  return {
    label: t("opponents.level"),
    options: LEVELS.map((level): Option<ComputerLevel> => [level, t(`opponents.level.${level}`)]),
    value: useStore(chosenLevel),
    onChange: chosenLevel.set,
  };
}

export function AddComputer({ room, refresh }: RoomProps): VNode {
  const field = useLevelField();

  async function add(): Promise<void> {
    try {
      await api().addBot(room.code, { level: field.value });
    } catch (error) {
      throw hasCode(error, "room_full") ? new Error(t("opponents.noMoreComputers")) : error;
    }
    refresh();
  }

  return (
    <div class="row add-computer">
      <ActionButton onClick={add}>{t("opponents.addComputer")}</ActionButton>
      <Select {...field} />
    </div>
  );
}

import type { Translation } from "../keys";

export default {
  nameAndSize: { one: "{name} ({count} Wort)", other: "{name} ({count} Wörter)" },
  group: "Gruppe",
  wholeList: "Die ganze Liste",
  listAndGroup: "{list}: {group}",
  noBoard: "Diese Wörter passen auf kein Spielfeld. Versuch es mit Galgenmännchen.",
} satisfies Translation<"picker">;

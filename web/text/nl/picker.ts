import type { Translation } from "../keys";

export default {
  nameAndSize: { one: "{name} ({count} woord)", other: "{name} ({count} woorden)" },
  group: "Groep",
  wholeList: "De hele lijst",
  listAndGroup: "{list}: {group}",
  noBoard: "Deze woorden passen op geen enkel bord. Probeer Galgje.",
} satisfies Translation<"picker">;

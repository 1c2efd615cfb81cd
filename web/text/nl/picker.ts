import type { Translation } from "../keys";

export default {
  nameAndSize: { one: "{name} ({count} woord)", other: "{name} ({count} woorden)" },
  group: "Groep",
  wholeList: "De hele lijst",
  listAndGroup: "{list}: {group}",
  wordsLeft: "Deze instellingen laten {words} van de {count} woorden over.",
  allWords: {
    one: "Deze instellingen gebruiken {count} woord.",
    other: "Deze instellingen gebruiken alle {count} woorden.",
  },
  evilLasts: {
    one: "Na {count} spel kan een woord terugkomen.",
    other: "Na {count} spellen kan een woord terugkomen.",
  },
  noBoard: "Deze woorden passen op geen enkel bord. Probeer Galgje.",
} satisfies Translation<"picker">;

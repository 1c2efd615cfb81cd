import type { Translation } from "../keys";

export default {
  nameAndSize: { one: "{name} ({count} Wort)", other: "{name} ({count} Wörter)" },
  group: "Gruppe",
  wholeList: "Die ganze Liste",
  listAndGroup: "{list}: {group}",
  wordsLeft: "Mit diesen Einstellungen im Spiel: {words} von {count} Wörtern.",
  allWords: {
    one: "Diese Einstellungen nutzen {count} Wort.",
    other: "Diese Einstellungen nutzen alle {count} Wörter.",
  },
  evilLasts: {
    one: "Nach {count} Spiel kann ein Wort wiederkommen.",
    other: "Nach {count} Spielen kann ein Wort wiederkommen.",
  },
  noBoard: "Diese Wörter passen auf kein Spielfeld. Versuch es mit Galgenmännchen.",
} satisfies Translation<"picker">;

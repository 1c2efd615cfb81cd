import type { Translation } from "../keys";

export default {
  nameAndSize: { one: "{name} ({count} palabra)", other: "{name} ({count} palabras)" },
  group: "Grupo",
  wholeList: "Toda la lista",
  listAndGroup: "{list}: {group}",
  wordsLeft: "Estos ajustes dejan {words} de las {count} palabras.",
  allWords: {
    one: "Estos ajustes usan {count} palabra.",
    other: "Estos ajustes usan las {count} palabras.",
  },
  evilLasts: {
    one: "Una palabra puede repetirse tras {count} partida.",
    other: "Una palabra puede repetirse tras {count} partidas.",
  },
  noBoard: "Estas palabras no se pueden formar en un tablero. Prueba con el Ahorcado.",
} satisfies Translation<"picker">;

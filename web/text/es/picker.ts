import type { Translation } from "../keys";

export default {
  nameAndSize: { one: "{name} ({count} palabra)", other: "{name} ({count} palabras)" },
  group: "Grupo",
  wholeList: "Toda la lista",
  listAndGroup: "{list}: {group}",
  noBoard: "Estas palabras no se pueden formar en un tablero. Prueba con el Ahorcado.",
} satisfies Translation<"picker">;

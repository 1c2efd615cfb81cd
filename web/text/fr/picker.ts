import type { Translation } from "../keys";

export default {
  nameAndSize: { one: "{name} ({count} mot)", other: "{name} ({count} mots)" },
  group: "Groupe",
  wholeList: "Toute la liste",
  listAndGroup: "{list} : {group}",
  noBoard: "Aucune grille ne peut contenir ces mots. Essaie le Pendu.",
} satisfies Translation<"picker">;

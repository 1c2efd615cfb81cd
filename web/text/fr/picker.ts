import type { Translation } from "../keys";

export default {
  nameAndSize: { one: "{name} ({count} mot)", other: "{name} ({count} mots)" },
  group: "Groupe",
  wholeList: "Toute la liste",
  listAndGroup: "{list} : {group}",
  wordsLeft: "Ces réglages laissent {words} des {count} mots.",
  allWords: {
    one: "Ces réglages utilisent {count} mot.",
    other: "Ces réglages utilisent les {count} mots.",
  },
  evilLasts: {
    one: "Un mot peut revenir après {count} partie.",
    other: "Un mot peut revenir après {count} parties.",
  },
  noBoard: "Aucune grille ne peut contenir ces mots. Essaie le Pendu.",
} satisfies Translation<"picker">;

import type { Translation } from "../keys";

export default {
  "kind.boards": "Spielfelder",
  "kind.clues": "Hinweise mit Lücken",
  upTo: "Bis zu {count}",
  title: "Arbeitsblatt drucken",
  back: "Zurück zur Liste",
  sheet: "Arbeitsblatt",
  wordsOnBoard: "Wörter pro Spielfeld",
  askByClue: "Hinweise statt der Wörter angeben",
  withWordBank: "Wörter zur Auswahl angeben",
  countsAsGame: "Jedes Spielfeld zählt auch als beendetes Boggle-Spiel von dir.",
  makeAnother: "Neu erstellen",
  make: "Arbeitsblatt erstellen",
  print: "Drucken",
  keyApart: "Die Lösungen beginnen auf einer eigenen Seite.",
  tooMany:
    "Ein Arbeitsblatt entsteht aus höchstens {count} Wörtern. Wähle eine Gruppe oder eine kürzere Liste.",
  hasAll: "Alle Wörter stehen auf dem Blatt.",
  boardLimit:
    "Es fasst bis zu {count} Spielfelder und kein Wort mit dem Vermerk „Nur Galgenmännchen“.",
  clueLimit: "Es fasst bis zu {count} Wörter, und nur solche mit Hinweis.",
  hasSome: "Das Blatt enthält {shown} der {count} Wörter.",
  noClues: "Keines dieser Wörter hat einen Hinweis. Ergänze Hinweise oder drucke Spielfelder.",
  clueTask: "Schreibe zu jedem Hinweis das Wort auf, einen Buchstaben auf jeden Strich.",
  wordBank: "Wörter zur Auswahl",
  howToReadKey: "Jedes Wort beginnt im Kreis. Manchmal gibt es auch einen anderen Weg.",
  worksheet: "Arbeitsblatt",
  name: "Name",
  key: "Lösungen",
  boardTask:
    "Finde jedes Wort auf seinem Spielfeld. Verbinde Buchstaben, die sich berühren, auch diagonal, und benutze kein Kästchen zweimal in einem Wort.",
  accents: "Auf dem Spielfeld können Umlautpunkte und Akzente fehlen.",
  ligature: "Auf dem Spielfeld kann „{letter}“ als „{letters}“ stehen.",
  board: "Spielfeld {number}",
  keyTo: "Lösungen: {title}",
} satisfies Translation<"print">;

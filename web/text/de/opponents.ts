import type { Translation } from "../keys";

export default {
  // Computer players
  "computer.easy": "Computer (leicht)",
  "computer.medium": "Computer (mittel)",
  "computer.hard": "Computer (schwer)",
  level: "Stärke des Computers",
  "level.easy": "Leicht",
  "level.medium": "Mittel",
  "level.hard": "Schwer",
  addComputer: "Computer hinzufügen",
  noMoreComputers: "Für noch einen Computer ist kein Platz. Entferne erst einen.",
  removeQuestion: "{name} entfernen? Er verschwindet auch aus der Rangliste.",

  // Live scores
  showLive: "Punkte live anzeigen",
  live: "Live-Punktestand",
  beforeCancelling: "Doppelte Wörter zählen hier noch mit",
  you: "Du",

  // One against one
  playComputer: "Gegen den Computer",
  playComputerAt: "Gegen den Computer: {game}",
  quickMatch: "Schnelles Duell",
  quickMatchAt: "Schnelles Duell: {game}",
  aboutMatch:
    "Spiel gegen jemanden, der gerade auch hier ist. Ihr bekommt beide einen Fantasienamen.",
  looking: "Wir suchen jemanden für dich…",
  computerStepsIn: "Kommt in 10 Sekunden niemand, springt ein Computer ein.",
  cancel: "Abbrechen",
  against: "Du spielst gegen {name}.",
  opponent: "Die andere Person",
  replaced: "Die andere Person ist weg. Ein Computer übernimmt.",
  missed:
    "Dein letztes Duell ist abgelaufen, oder ein Computer hat deinen Platz übernommen, weil du beim Start nicht da warst.",
  "open.computer": "{game} gegen den Computer",
  "result.won": "Du hast gewonnen!",
  "result.lost": "{name} gewinnt",
  "result.drawn": "Unentschieden",
  "result.walkover": "Die andere Person hat nicht gespielt, also gewinnt niemand",
  rematch: "Revanche",
  anotherMatch: "Noch ein Duell",
  matchesPlayed: { one: "Duell gespielt", other: "Duelle gespielt" },
  matchesWon: { one: "gegen Menschen gewonnen", other: "gegen Menschen gewonnen" },
} satisfies Translation<"opponents">;

import type { Translation } from "../keys";

export default {
  // Computer players
  "computer.easy": "Computer (makkelijk)",
  "computer.medium": "Computer (gemiddeld)",
  "computer.hard": "Computer (moeilijk)",
  level: "Niveau van de computer",
  "level.easy": "Makkelijk",
  "level.medium": "Gemiddeld",
  "level.hard": "Moeilijk",
  addComputer: "Computer toevoegen",
  noMoreComputers: "Er is geen plek voor nog een computer. Verwijder er eerst een.",
  removeQuestion: "{name} verwijderen? Hij verdwijnt ook uit de stand.",

  // Live scores
  showLive: "Scores live tonen",
  live: "Livescores",
  beforeCancelling: "Dubbele woorden tellen hier nog mee",
  you: "Jij",

  // One against one
  playComputer: "Tegen de computer",
  playComputerAt: "Tegen de computer: {game}",
  quickMatch: "Snel duel",
  quickMatchAt: "Snel duel: {game}",
  aboutMatch: "Speel tegen iemand die hier nu ook is. Jullie krijgen allebei een verzonnen naam.",
  looking: "We zoeken een tegenstander…",
  computerStepsIn: "Komt er binnen 10 seconden niemand, dan valt een computer in.",
  cancel: "Annuleren",
  against: "Je speelt tegen {name}.",
  opponent: "Je tegenstander",
  replaced: "Je tegenstander is weg. Een computer neemt het over.",
  missed:
    "Je laatste duel is verlopen, of een computer heeft je plaats ingenomen omdat je er bij de start niet was.",
  "open.computer": "{game} tegen de computer",
  "result.won": "Jij wint!",
  "result.lost": "{name} wint",
  "result.drawn": "Gelijkspel",
  "result.walkover": "Je tegenstander heeft niet gespeeld, dus niemand wint",
  rematch: "Revanche",
  anotherMatch: "Nog een duel",
  matchesPlayed: { one: "duel gespeeld", other: "duels gespeeld" },
  matchesWon: { one: "gewonnen van mensen", other: "gewonnen van mensen" },
} satisfies Translation<"opponents">;

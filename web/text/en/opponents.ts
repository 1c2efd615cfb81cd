export default {
  // Computer players
  "computer.easy": "Easy Computer",
  "computer.medium": "Medium Computer",
  "computer.hard": "Hard Computer",
  level: "The computer's level",
  "level.easy": "Easy",
  "level.medium": "Medium",
  "level.hard": "Hard",
  addComputer: "Add a computer",
  noMoreComputers: "There is no place for another computer. Remove one first.",
  removeQuestion: "Remove {name}? It leaves the standings too.",

  // Live scores
  showLive: "Show live scores",
  live: "Live scores",
  beforeCancelling: "Before shared words are cancelled",
  you: "You",

  // One against one
  playComputer: "Play the computer",
  playComputerAt: "Play the computer: {game}",
  quickMatch: "Quick match",
  quickMatchAt: "Quick match: {game}",
  aboutMatch: "Play against someone else who is here now. You both get a made-up name.",
  looking: "Looking for another player…",
  computerStepsIn: "If nobody comes within 10 seconds, a computer steps in.",
  cancel: "Cancel",
  against: "You play against {name}.",
  opponent: "Your opponent",
  replaced: "Your opponent left. A computer took over.",
  missed:
    "Your last match has expired, or a computer took your place because you were away when it began.",
  "open.computer": "{game} against the computer",
  "result.won": "You win!",
  "result.lost": "{name} wins",
  "result.drawn": "It is a draw",
  "result.walkover": "Your opponent did not play, so nobody wins",
  rematch: "Rematch",
  anotherMatch: "Another match",
  matchesPlayed: { one: "match played", other: "matches played" },
  matchesWon: { one: "won against people", other: "won against people" },
} as const;

import type { Translation } from "../keys";

export default {
  // Computer players
  "computer.easy": "Ordenador (fácil)",
  "computer.medium": "Ordenador (medio)",
  "computer.hard": "Ordenador (difícil)",
  level: "Nivel del ordenador",
  "level.easy": "Fácil",
  "level.medium": "Medio",
  "level.hard": "Difícil",
  addComputer: "Añadir un ordenador",
  noMoreComputers: "No cabe otro ordenador. Quita uno primero.",
  removeQuestion: "¿Quitar «{name}»? También saldrá de la clasificación.",

  // Live scores
  showLive: "Mostrar los puntos en directo",
  live: "Puntos en directo",
  beforeCancelling: "Antes de anular las palabras repetidas",
  you: "Tú",

  // One against one
  playComputer: "Contra el ordenador",
  playComputerAt: "Contra el ordenador: {game}",
  quickMatch: "Duelo rápido",
  quickMatchAt: "Duelo rápido: {game}",
  aboutMatch: "Juega contra alguien que esté aquí ahora. Cada uno recibe un nombre inventado.",
  looking: "Buscando rival…",
  computerStepsIn: "Si no viene nadie en 10 segundos, jugará un ordenador.",
  cancel: "Cancelar",
  against: "Tu rival: {name}",
  opponent: "tu rival",
  replaced: "Tu rival se fue. Le sustituye un ordenador.",
  missed:
    "Tu último duelo ha caducado, o un ordenador ocupó tu lugar porque no estabas cuando empezó.",
  "open.computer": "{game} contra el ordenador",
  "result.won": "¡Has ganado!",
  "result.lost": "Gana {name}",
  "result.drawn": "Empate",
  "result.walkover": "Tu rival no ha jugado, así que no gana nadie",
  rematch: "Revancha",
  anotherMatch: "Otro duelo",
  matchesPlayed: { one: "duelo jugado", other: "duelos jugados" },
  matchesWon: { one: "ganado contra personas", other: "ganados contra personas" },
} satisfies Translation<"opponents">;

import type { Translation } from "../keys";

export default {
  // Computer players
  "computer.easy": "Ordinateur (facile)",
  "computer.medium": "Ordinateur (moyen)",
  "computer.hard": "Ordinateur (difficile)",
  level: "Niveau de l’ordinateur",
  "level.easy": "Facile",
  "level.medium": "Moyen",
  "level.hard": "Difficile",
  addComputer: "Ajouter un ordinateur",
  noMoreComputers: "Il n’y a plus de place pour un ordinateur. Retires-en un d’abord.",
  removeQuestion: "Retirer « {name} » ? Il quitte aussi le classement.",

  // Live scores
  showLive: "Afficher les scores en direct",
  live: "Scores en direct",
  beforeCancelling: "Avant l’annulation des mots en commun",
  you: "Toi",

  // One against one
  playComputer: "Contre l’ordinateur",
  playComputerAt: "Contre l’ordinateur : {game}",
  quickMatch: "Duel rapide",
  quickMatchAt: "Duel rapide : {game}",
  aboutMatch: "Joue contre quelqu’un qui est là en ce moment. Vous recevez chacun un nom inventé.",
  looking: "Recherche d’un adversaire…",
  computerStepsIn: "Si personne ne vient dans les 10 secondes, un ordinateur prend la place.",
  cancel: "Annuler",
  against: "Ton adversaire : {name}",
  opponent: "Ton adversaire",
  replaced: "Adversaire parti. Un ordinateur le remplace.",
  missed:
    "Ton dernier duel a expiré, ou un ordinateur a pris ta place parce que tu n’étais pas là au début.",
  "open.computer": "{game} contre l’ordinateur",
  "result.won": "Tu as gagné !",
  "result.lost": "{name} gagne",
  "result.drawn": "Égalité",
  "result.walkover": "Ton adversaire n’a pas joué, donc personne ne gagne",
  rematch: "Revanche",
  anotherMatch: "Un autre duel",
  matchesPlayed: { one: "duel joué", other: "duels joués" },
  matchesWon: { one: "gagné contre des humains", other: "gagnés contre des humains" },
} satisfies Translation<"opponents">;

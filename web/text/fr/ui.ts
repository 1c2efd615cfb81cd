import type { Translation } from "../keys";

export default {
  points: { one: "{count} point", other: "{count} points" },
  loading: "Chargement…",
  tryAgain: "Réessayer",
  showMore: "Afficher plus",
  language: "Langue",
  yourName: "Ton nom",
  nameIsSeen: "Les autres joueurs le voient",
  rank: "Rang",
  timeLeft: "{time} restant",
  hurry: "Le temps est presque écoulé.",
  copied: "Copié.",
  selected: "Le texte est sélectionné : copie-le d’ici.",
  "label.link": "Lien",
  "label.result": "Résultat",
  "copy.link": "Copier le lien",
  "copy.result": "Copier le résultat",
  share: "Partager…",
  "chip.cancelled": "annulé",
  "chip.planted": "de la liste",
  screenNotLoaded:
    "Cet écran ne s’est pas chargé, un nouvel essai est en cours. Si le site vient d’être mis à jour, il faut recharger la page.",
  reload: "Recharger la page",
} satisfies Translation<"ui">;

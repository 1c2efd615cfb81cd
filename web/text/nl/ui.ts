import type { Translation } from "../keys";

export default {
  points: { one: "{count} punt", other: "{count} punten" },
  loading: "Laden…",
  tryAgain: "Opnieuw proberen",
  showMore: "Meer tonen",
  language: "Taal",
  yourName: "Je naam",
  nameIsSeen: "Andere spelers zien hem",
  rank: "Plaats",
  timeLeft: "{time} over",
  hurry: "De tijd is bijna om.",
  copied: "Gekopieerd.",
  selected: "De tekst is geselecteerd: kopieer hem hiervandaan.",
  "label.link": "Link",
  "label.result": "Resultaat",
  "copy.link": "Link kopiëren",
  "copy.result": "Resultaat kopiëren",
  share: "Delen…",
  "chip.cancelled": "geschrapt",
  "chip.planted": "uit de lijst",
  screenNotLoaded:
    "Dit scherm is niet geladen en wordt opnieuw opgevraagd. Als de site net is bijgewerkt, moet je de pagina herladen.",
  reload: "Pagina herladen",
} satisfies Translation<"ui">;

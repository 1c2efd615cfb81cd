import type { Translation } from "../keys";

export default {
  points: { one: "{count} Punkt", other: "{count} Punkte" },
  loading: "Lädt…",
  tryAgain: "Erneut versuchen",
  showMore: "Mehr anzeigen",
  language: "Sprache",
  yourName: "Dein Name",
  nameIsSeen: "Die anderen sehen ihn",
  rank: "Platz",
  timeLeft: "{time} übrig",
  hurry: "Die Zeit ist fast um.",
  copied: "Kopiert.",
  selected: "Der Text ist markiert: Kopiere ihn von hier.",
  "label.link": "Link",
  "label.result": "Ergebnis",
  "copy.link": "Link kopieren",
  "copy.result": "Ergebnis kopieren",
  share: "Teilen…",
  "chip.cancelled": "gestrichen",
  "chip.planted": "aus der Liste",
  screenNotLoaded:
    "Diese Ansicht wurde nicht geladen und wird erneut angefordert. Wenn die Website gerade aktualisiert wurde, musst du die Seite neu laden.",
  reload: "Seite neu laden",
} satisfies Translation<"ui">;

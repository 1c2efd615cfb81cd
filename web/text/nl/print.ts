import type { Translation } from "../keys";

export default {
  "kind.boards": "Borden",
  "kind.clues": "Invuloefening",
  upTo: "Hooguit {count}",
  title: "Werkblad afdrukken",
  back: "Terug naar de lijst",
  sheet: "Werkblad",
  wordsOnBoard: "Woorden per bord",
  askByClue: "De omschrijvingen geven, niet de woorden",
  withWordBank: "De woorden geven om uit te kiezen",
  countsAsGame: "Elk bord telt ook als een afgelopen Boggle-spel van jou.",
  makeAnother: "Nog een maken",
  make: "Werkblad maken",
  print: "Afdrukken",
  keyApart: "De antwoorden beginnen op een nieuwe pagina.",
  tooMany:
    "Een werkblad wordt gemaakt van hooguit {count} woorden. Kies een groep of een kortere lijst.",
  hasAll: "Alle woorden staan op het werkblad.",
  boardLimit:
    "Er passen hooguit {count} borden op, en geen woorden waar ‘Alleen Galgje’ bij staat.",
  clueLimit: "Er passen hooguit {count} woorden op, en alleen woorden met een omschrijving.",
  hasSome: "Het werkblad bevat {shown} van de {count} woorden.",
  noClues: "Geen van deze woorden heeft een omschrijving. Voeg die toe, of druk borden af.",
  clueTask: "Schrijf bij elke omschrijving het woord, met één letter op elk streepje.",
  wordBank: "Woorden om uit te kiezen",
  howToReadKey: "Elk woord begint in het rondje. Soms kan het ook via een andere weg.",
  worksheet: "Werkblad",
  name: "Naam",
  key: "Antwoorden",
  boardTask:
    "Zoek elk woord op het bijbehorende bord. Verbind letters die elkaar raken, ook schuin, en gebruik geen vakje twee keer in één woord.",
  accents: "Op het bord kan een letter zonder accent of trema staan.",
  ligature: "Op het bord kan ‘{letter}’ als ‘{letters}’ staan.",
  board: "Bord {number}",
  keyTo: "Antwoorden: {title}",
} satisfies Translation<"print">;

import { bundledLexicon } from "../../lib/words/bundled";

const split = (words) => words.split(" ");
const lists = Object.fromEntries(
  split("es-common es-standard fr-common fr-standard").map((id) => [
    id,
    new Set(bundledLexicon(id).words()),
  ]),
);
const heldBy = (id, words) => split(words).filter((word) => lists[id].has(word));

test.each([
  ["es-standard", "words that are also names", "rosa sol mesa luz cruz flores"],
  ["es-standard", "forms with accents", "árboles jóvenes comí cantábamos"],
  ["es-standard", "words that its source lacks", "pingüinos plazo gatito"],
  ["es-standard", "words that look like blocked ones", "maqueta defecto disputa"],
  ["es-common", "a beginner's words", "lápiz caracol jugar miércoles"],
  ["fr-standard", "words that are also names", "pierre rose olivier blanche"],
  ["fr-standard", "forms with accents and ligatures", "sœurs étés allâmes kilomètres"],
  ["fr-standard", "words that look like blocked ones", "salopette violons concombre"],
  ["fr-common", "a beginner's words", "crayon escargot cœur mercredi"],
])("%s has %s", (id, _, words) => {
  expect(heldBy(id, words)).toEqual(split(words));
});

test.each([
  ["es-standard", "names and abbreviations", "juan pedro madrid km avda"],
  ["es-standard", "forms of slurs and obscenities", "maricones putas jodieron cagándose"],
  ["es-common", "grim words and verb forms", "asesinato pistola cadáver pierde"],
  ["fr-standard", "names and abbreviations", "jacques isabelle lyon km févr"],
  ["fr-standard", "forms of slurs and obscenities", "pédés connasses emmerdait chiaient"],
  ["fr-standard", "words with two prefixes", "kiloexamètre petaexavolt"],
  ["fr-common", "grim words and verb forms", "meurtre pistolet cadavre vole"],
])("%s has no %s", (id, _, words) => {
  expect(heldBy(id, words)).toEqual([]);
});

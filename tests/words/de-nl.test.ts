import { bundledLexicon } from "../../lib/words/bundled";

const split = (words) => words.split(" ");
const lists = Object.fromEntries(
  split("de-common de-standard nl-common nl-standard").map((id) => [
    id,
    new Set(bundledLexicon(id).words()),
  ]),
);

test.each([
  ["de-standard", "words that are also names", "wolf vogel koch fischer stein rose"],
  ["de-standard", "forms and compounds", "häusern ging schönsten geburtstag apfelbäume"],
  ["de-standard", "nouns with few forms", "milch autos hass bier jubel"],
  ["de-standard", "words that look like blocked ones", "marsch barsch sextett tischlampe"],
  ["de-common", "a beginner's words", "bleistift schnecke spielen mittwoch"],
  ["nl-standard", "words that are also names", "bakker roos visser storm lente"],
  ["nl-standard", "compounds that its source lacks", "vliegveld vliegvelden luchthaven"],
  ["nl-standard", "words that look like blocked ones", "knikker negeren hoera harpenist"],
  ["nl-common", "a beginner's words", "potlood slak spelen woensdag"],
])("%s has %s", (id, _, words) => {
  expect(split(words).filter((word) => !lists[id].has(word))).toEqual([]);
});

test.each([
  ["de-standard", "names and abbreviations", "berlin hamburg aachen peter anna usw km"],
  ["de-standard", "forms of slurs and obscenities", "negern ärsche gefickt beschissene"],
  ["de-common", "grim words and verb forms", "mord pistole leiche ging"],
  ["nl-standard", "names and abbreviations", "amsterdam peter thomas km www"],
  ["nl-standard", "accents of emphasis", "níét héél wél"],
  ["nl-standard", "forms of slurs and obscenities", "negers klootzakken geneukt hoertje"],
  ["nl-common", "grim words and verb forms", "moord pistool lijk ging"],
])("%s has no %s", (id, _, words) => {
  expect(split(words).filter((word) => lists[id].has(word))).toEqual([]);
});

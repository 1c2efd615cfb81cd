import naughtyWords from "naughty-words/en.json";
import {
  BUILT_IN_LISTS,
  bundledCategories,
  bundledLexicon,
  bundledLists,
} from "../../lib/words/bundled";
import { readBundledFile } from "../../lib/words/bundled-files";
import { lexiconOf } from "../../lib/words/lexicon";

const [kids, common, familiar, standard, full] = BUILT_IN_LISTS.map(
  (id) => new Set(bundledLexicon(id).words()),
);
const split = (words) => words.trim().split(/\s+/);
const heldBy = (list, words) => split(words).filter((word) => list.has(word));
const missingFrom = (list, words) => split(words).filter((word) => !list.has(word));

describe("the lists", () => {
  test.each([
    ["kids", 2_800, 3_300],
    ["common", 17_000, 22_000],
    ["familiar", 38_000, 45_000],
    ["standard", 115_000, 125_000],
    ["full", 270_000, 280_000],
  ])("%s has %d to %d distinct words of a to z, sorted", (id, least, most) => {
    const words = bundledLexicon(id).words();
    expect(bundledLists()).toContainEqual(
      expect.objectContaining({ id, language: "en", size: words.length }),
    );
    expect(words.length).toBeGreaterThan(least);
    expect(words.length).toBeLessThan(most);
    expect(words.filter((word) => !/^[a-z]{2,}$/.test(word))).toEqual([]);
    expect(words.filter((word, place) => place > 0 && words[place - 1] >= word)).toEqual([]);
    expect(readBundledFile(`${id}.difficulty`)).toHaveLength(words.length);
  });

  test("each contains the one before", () => {
    [kids, common, familiar, standard].forEach((list, place) => {
      const next = [common, familiar, standard, full][place];
      expect([...list].filter((word) => !next.has(word))).toEqual([]);
    });
  });

  test("common has a young child's words, and no jargon", () => {
    expect(missingFrom(common, "dad bunny rug geese grandma hopscotch seagull pudding")).toEqual(
      [],
    );
    expect(heldBy(common, "truncates computational polynomial recursion")).toEqual([]);
  });

  test("kids has base words only, and nothing grim", () => {
    const { isBaseForm, isGrim } = bundledLexicon("kids");
    expect([...kids].filter((word) => !isBaseForm(word) || isGrim(word))).toEqual([]);
    expect(heldBy(kids, "pears jumped kill dead gun war")).toEqual([]);
  });

  test.each([
    [
      "common",
      common,
      "pears boxes puppies jumped hopping baked bigger happiest wolves swam findings",
    ],
    ["familiar", familiar, "newts kneaded kneading ousts glummer podcasts"],
    ["standard", standard, "eskers abseiled jellybeans"],
  ])("%s has the forms of its words", (_, list, forms) => {
    expect(missingFrom(list, forms)).toEqual([]);
  });

  test("standard has US and UK spellings and modern words", () => {
    expect(missingFrom(standard, "colour color emoji zen selfie podcast cafe")).toEqual([]);
  });

  test("standard has no abbreviations, fragments or names", () => {
    expect(heldBy(standard, "csc frin dkl kcal ssh ks quo london canada cesar")).toEqual([]);
  });

  test("none has a slur or a form of one", () => {
    const slurs = `nigger niggers niggas negroes faggot faggots fags kikes spics wops chinks coons gooks
      dagoes wetbacks dykes trannies retards retarded spastic gypped jewed squaws honkies darkies`;
    expect(heldBy(full, slurs)).toEqual([]);
  });

  test("only full has obscenities", () => {
    const obscenities = "fuck fucking motherfucker shit bullshit cunt twat wanker asshole pissed";
    expect(heldBy(standard, obscenities)).toEqual([]);
    expect(missingFrom(full, obscenities)).toEqual([]);
  });

  test("innocent words are not blocked", () => {
    expect(missingFrom(common, "black fire welfare assess prices class butter")).toEqual([]);
    const nearMisses = `spice spiced spicy raccoon cocktail peacock cocked snigger niggle retardant
      japed mishit cumin title homer squawk gypsum jewel whiter cooler pansy flange beanbag`;
    expect(missingFrom(standard, nearMisses)).toEqual([]);
  });

  test("common has nothing short, sexual or crude", () => {
    expect([...common].filter((word) => word.length < 3)).toEqual([]);
    expect(naughtyWords.filter((word) => common.has(word))).toEqual([]);
    expect(heldBy(common, "sexes condom prostitutes damned crap moron suicide")).toEqual([]);
  });

  test("the sources' licences travel with them", () => {
    const notice = readBundledFile("NOTICE.txt").toString();
    for (const holder of [
      "Copyright 2000-2016 by Kevin Atkinson",
      "WordNet",
      "(c) Sindre Sorhus",
    ]) {
      expect(notice).toContain(holder);
    }
  });
});

describe("a lexicon", () => {
  test.each(["nope", "Common", "../words/common", "lists", "__proto__", ""])(
    'there is none for "%s"',
    (id) => expect(bundledLexicon(id)).toBeUndefined(),
  );

  test("it and its parts are loaded once", () => {
    const lexicon = bundledLexicon("common");
    expect(lexicon.bundledId).toBe("common");
    expect(bundledLexicon("common").words()).toBe(lexicon.words());
    expect(bundledLexicon("common").dictionary()).toBe(lexicon.dictionary());
  });

  test("familiarity falls from everyday words to obscure ones", () => {
    const { familiarity } = bundledLexicon("full");
    expect(familiarity("house")).toBe(1);
    expect(familiarity("giraffes")).toBe(1);
    const falling = split("giraffe economy knead alveolar zzzs").map(familiarity);
    expect(falling).toEqual([...new Set(falling)].sort((a, b) => b - a));
    expect(["zzzs", "not a word"].map(familiarity)).toEqual([0, 0]);
  });

  test.each([
    [
      "isBaseForm",
      "discover building news herring okapi",
      "discovers minding went geese whom okapis",
    ],
    ["isRare", "oogonia aseity tret", "pear pears knead drunk"],
    ["isGrim", "kill killed funeral cancer murder drunk", "pear ghost doctor"],
    [
      "isCrude",
      "sex sexes anal anus penis rape raped orgies tit boobies pricks semen horny shitty",
      "gay kill drunk lesbian pudding sextet therapist grape title cocked analyse assess",
    ],
  ])("%s is true of %s, and not of %s", (name, yes, no) => {
    const holds = bundledLexicon("full")[name];
    expect(split(`${yes} ${no}`).filter(holds)).toEqual(split(yes));
  });

  test("an uploaded list knows its crude words if it is English", () => {
    const words = ["blow up", "sex toy", "tit"];
    expect(words.filter(lexiconOf([], "en-GB").isCrude)).toEqual(["sex toy", "tit"]);
    expect(words.filter(lexiconOf([], "fr").isCrude)).toEqual([]);
  });
});

describe("the categories", () => {
  test("there are at least twelve, each of 50 words or more", () => {
    expect(bundledCategories().filter(({ words }) => words.length >= 50).length).toBeGreaterThan(
      11,
    );
  });

  test("they hold phrases and names, in lower case", () => {
    const { name, words } = bundledCategories().find(({ id }) => id === "countries");
    expect(name).toBe("Countries");
    expect(words).toEqual(expect.arrayContaining(["canada", "new zealand"]));
  });

  test("a clue is for the word's sense in that category", () => {
    const clueIn = (id) =>
      bundledCategories()
        .find((other) => other.id === id)
        .clue("turkey");
    expect(clueIn("birds")).toMatch(/gobbles/);
    expect(clueIn("countries")).toMatch(/Ankara/);
    expect(clueIn("music")).toBeUndefined();
  });
});

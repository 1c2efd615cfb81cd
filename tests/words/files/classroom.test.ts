import { encode, read, refusal } from "./support";

const PETS = [{ word: "cat" }, { word: "dog" }, { word: "emu" }, { word: "fox" }];
const CLUES = ["a small pet", "a loyal friend", "a big bird", "a red hunter"];
const CLUED = PETS.map(({ word }, index) => ({ word, clue: CLUES[index] }));

const lines = (write) => CLUED.map(({ word, clue }, at) => write(word, clue, at + 1)).join("\n");
const plain = lines((word) => word);
const csv = lines((word, clue) => `${word},${clue}`);
const wordsOf = (file, options) => read(file, options).entries.map(({ word }) => word);
const warnedLines = (file, options) => read(file, options).report.warnings.map(({ line }) => line);

test.each([
  ...["Word List", "Vocabulary\n", "Lernwörter Klasse 3", "Vocabulario Unidad 3", "Table 1"].map(
    (title) => [`the title ${JSON.stringify(title)}`, `${title}\n${plain}`],
  ),
  ["numbered columns between tabs", "1. cat\t3. emu\n2. dog\t4. fox"],
  ["numbered columns between spaces", "1) cat     2) dog\n3) emu     4) fox"],
  ["numbered columns of a sheet", "1,cat,,3,emu\n2,dog,,4,fox"],
  ["numbers along a line", "1. cat 2. dog 3. emu 4. fox"],
  ["Word's bullets and a word without one", "•\tcat\n•\tdog\nemu\n•\tfox"],
  ["numbers and example sentences", lines((word, _, n) => `${n}. ${word}\nI saw the ${word}.`)],
  ["lines to write on", lines((word, _, n) => `${n}. ${word} ________`)],
  ["a column of checkboxes", lines((word, _, n) => `${n > 1 ? "FALSE" : "TRUE"},${word}`)],
  ["Word's manual line breaks", plain.replaceAll("\n", "\v")],
  ...[" • ", " – ", " - ", "、", "，", "، "].map((mark) => [
    `a line with ${mark}`,
    plain.replaceAll("\n", mark),
  ]),
  ["a narrow paragraph", "cat, dog,\nemu, fox"],
  ["Chinese numbering", lines((word, _, n) => `${n}、${word}`)],
])("words alone are read from %s", (_, file) => {
  expect(read(file).entries).toEqual(PETS);
});

test.each([
  ["Numbers' table name", `Sheet 1: Table 1\n${csv}`],
  ["default column names", `Column1,Column2\n${csv}`],
  ["a wordy header", `Word to learn,What it means\n${csv}`],
  ["Word after Root Word", `Root Word,Word,Clue\n${lines((word, clue) => `x,${word},${clue}`)}`],
  [
    "a form's responses",
    `Timestamp,Email Address,What is your word?,Give a clue\n${lines(
      (word, clue, n) => `1/2/2026 10:00:0${n},pupil${n}@example.org,${word},${clue}`,
    )}`,
  ],
  ["parts of speech", lines((word, clue) => `${word} (n.) - ${clue}`)],
  ["a colon and a tab", lines((word, clue) => `${word}:\t${clue}`)],
  ["each clue under its word", lines((word, clue) => `${word}\n${clue}\n`)],
])("words and clues are read from %s", (_, file) => {
  expect(read(file).entries).toEqual(CLUED);
});

test.each([
  ["Core words\n1.\tcat\n2.\tdog\nBonus words\n3.\temu\n4.\tfox", "Core words", "Bonus words"],
  ["Tame\n• cat\n• dog\n\nWild\n• emu\n• fox", "Tame", "Wild"],
])("Word's numbers and bullets are read under their headings in %j", (file, first, second) => {
  expect(read(file).entries).toEqual(
    PETS.map((entry, at) => ({ ...entry, groups: [at < 2 ? first : second] })),
  );
});

test("a CSV from Excel in German is read", () => {
  const file = "sep=;\r\nNr.;Lernwort;Erklärung;;\r\n1;Straße;ein Weg, breit;;\r\n;;;;\r\n";
  expect(read(encode(file, "windows-1252"), { language: "de" }).entries).toEqual([
    { word: "straße", spelling: "Straße", clue: "ein Weg, breit" },
  ]);
});

test.each([
  ["year 2000\ncentury", ["century", "year 2000"]],
  ["ﬁsh\ndon´t", ["don't", "fish"]],
  ["1. cat - 1. a pet 2. a whip\n2. dog - a friend", ["cat", "dog"]],
  ["a: one\nb: the next\nc: two\nd: the next\ne: six\nf: the last", [..."abcdef"]],
  ["猫 - ねこ、ネコ", ["猫"]],
  [
    "cat\nice cream\ndog\nhot dog\nemu\nsea lion",
    "cat,dog,emu,hot dog,ice cream,sea lion".split(","),
  ],
])("the words of %j are %j", (file, words) => {
  expect(wordsOf(file)).toEqual(words);
});

test.each([
  ["a group named on its first row", "Tame,cat\n,dog\nWild,emu\n,fox", { column: "2" }],
  ["columns lined up with spaces", "cat   dog   emu\nfox   cat   dog", { column: "all" }],
  ["a bare hyphen before each clue", csv.replaceAll(",", "-"), { separator: "-" }],
])("%s is refused until a parameter settles it", (_, file, options) => {
  const [field] = Object.keys(options);
  expect(refusal(() => read(file))).toMatchObject({ code: "unreadable_file", field });
  expect(wordsOf(file, options)).toEqual(PETS.map(({ word }) => word));
});

test("of two lists side by side, the chosen one keeps its own clues", () => {
  const file = "Word,Clue,,Word,Clue\ncat,a pet,,emu,a bird";
  expect(read(file, { column: "4" }).entries).toEqual([{ word: "emu", clue: "a bird" }]);
});

test("a header with nothing under it is no list of words", () => {
  expect(refusal(() => read("Nr,Wort,Bedeutung,Punkte\n")).message).toContain("No word");
});

test("rows that may not be words are reported", () => {
  expect(warnedLines(`Word,Clue\nANIMALS,\n${csv}`)).toEqual([2]);
  expect(warnedLines(`Things we saw today\n${plain}`)).toEqual([1]);
  expect(warnedLines("Country,Capital\nFrance,Paris\nPeru,Lima")).toEqual([1]);
  expect(warnedLines("Animals\nCat\nDog")).toEqual([1]);
  expect(warnedLines("Monday,Friday\ncat,emu\ndog,fox", { column: "all" })).toEqual([1]);
});

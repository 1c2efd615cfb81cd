import * as v from "valibot";
import { listReportSchema } from "../../../lib/words/files/report";
import { read, refusal } from "./support";

const WORDS = [{ word: "café" }, { word: "ice cream" }, { word: "o'clock" }, { word: "yo-yo" }];
const CLUES = ["a small restaurant", "cold, sweet food", "on the hour", "a toy"];
const CLUED = WORDS.map(({ word }, index) => ({ word, clue: CLUES[index] }));

const lines = (write) => CLUED.map(({ word, clue }, at) => write(word, clue, at + 1)).join("\n");
const plain = lines((word) => word);
const csv = lines((word, clue) => `${word},"${clue}"`);
const tsv = lines((word, clue) => `${word}\t${clue}`);
const dashed = lines((word, clue) => `${word} - ${clue}`);

test.each([
  ["one a line", plain],
  ["CRLF and a BOM", `\uFEFF${plain.replaceAll("\n", "\r\n")}\r\n`],
  ["CR", plain.replaceAll("\n", "\r")],
  ["blank lines and stray spaces", `\n\n${lines((word) => ` \t${word}\u00A0 \n`)}`],
  ["capitals and repeats", `${plain.toUpperCase()}\n${plain}`],
  ["combining accents", plain.normalize("NFD")],
  ["a word processor's characters", "ca\u00ADfé\u200B\nice\u00A0cream\no’clock\n\uFEFFyo\u2011yo"],
  ["quotes", lines((word) => `"${word}"`)],
  ["trailing commas", lines((word) => `${word},`)],
  ["empty columns", lines((word) => `;;${word};;`)],
  ["an index column", lines((word, _, n) => `${n},${word}`)],
  ["an id column", lines((word, _, n) => `w00${n},${word}`)],
  ["a frequency column", lines((word, _, n) => `${word}\t${n}00`)],
  ["a header over numbers", `Rank,Thing\n${lines((word, _, n) => `${n},${word}`)}`],
  ["a header with # for the index", `#,Word\n${lines((word, _, n) => `${n},${word}`)}`],
  ...["1. ", "1) ", "(1) ", "1.", "1.\t", "1 ", "1 - ", "1: "].map((marker) => [
    `numbers like "${marker}"`,
    lines((word, _, n) => marker.replace("1", n) + word),
  ]),
  ...["- ", "* ", "• ", "•\t", "\uF0B7\t", "o\t", "– ", "-", "- [ ] ", "- [x] ", "a) ", "iv. "].map(
    (marker) => [`bullets like "${marker}"`, lines((word) => marker + word)],
  ),
  ["a title over bullets", `Things we like\n${lines((word) => `- **${word}**`)}`],
  ["a title and a blank line", `Our words for Monday\n\n${plain}`],
  ["a title with a number", `Week 3: nice things\n${plain}`],
  ["one line with commas", "café, ice cream, o'clock, yo-yo"],
  ["one line with semicolons", "café;ice cream;o'clock;yo-yo;\n"],
  ["a title and one line", "Spelling words\n\ncafé, ice cream, o'clock, yo-yo"],
  ["a sentence", "This week: café, ice cream, o'clock, and yo-yo."],
  ["a wrapped paragraph", "café, ice cream, o'clock,\nyo-yo"],
  ["a JSON array", JSON.stringify(WORDS.map(({ word }) => word))],
  ["JSON in a fence", `\`\`\`json\n// Ours\n${JSON.stringify(WORDS)}\n\`\`\``],
  ["a hunspell dictionary", "4\ncafé/SM\nice cream/M po:noun\no'clock\tpo:adverb\nyo-yo/12,7\n"],
])("words alone are read from %s", (_, file) => {
  expect(read(file).entries).toEqual(WORDS);
});

test.each([
  ["commas", csv],
  ["tabs, as Quizlet writes them", tsv],
  ["commas without quotes", lines((word, clue) => `${word},${clue}`)],
  ["commas and spaces", lines((word, clue) => `${word}, "${clue}"`)],
  ["semicolons", lines((word, clue) => `${word};${clue}`)],
  ["pipes", lines((word, clue) => `${word} | ${clue}`)],
  ["Excel's sep= line", `sep=~\r\n${lines((word, clue) => `${word}~${clue}`)}`],
  ...[
    "Word,Definition",
    "term,meaning",
    '"Words (English)","Clues"',
    "spelling_word,hint",
    "Palabra,Definición",
    "Слово,Значение",
    "Front,Back",
    "English,Spanish",
    "Animal,Description",
    "Word,Anything",
  ].map((header) => [`the header ${header}`, `${header}\n${csv}`]),
  ["titles over a header", `Class 4b,,\nMade in May, by us\n,,\nWord,Clue,\n${csv}`],
  ["a title over no header", `Nice things\n\n${tsv}`],
  ["a total", `Word,Clue,Points\n${csv}\nTotal,,12`],
  ["spaces after commas", `Word, Clue, Points\n${lines((word, clue) => `${word}, "${clue}", 1`)}`],
  ["a Markdown fence", `\`\`\`tsv\n${tsv}\n\`\`\``],
  ["Quizlet's cards on one line", `${tsv.replaceAll("\n", ";")};`],
  ["brackets", lines((word, clue) => `${word} (${clue})`)],
  ["tags before the clues", lines((word, clue) => `${word};noun;${clue}`)],
  ["a one-word title over dashes", `Things\n\n${dashed}`],
  ["a footer", `Word,Clue\n${csv}\n\nMade on Monday`],
  ["a repeated header", `Word,Clue\n${csv}\nWord,Clue\n${csv}`],
  ["words in the last column", `Clue;Level;Word\n${lines((word, clue) => `${clue};easy;${word}`)}`],
  ["questions and answers", `Question;Answer\n${lines((word, clue) => `${clue};${word}`)}`],
  ["an unnamed index", `,word,clue\n${lines((word, clue, n) => `${n},${word},"${clue}"`)}`],
  ["a third column of tags", lines((word, clue) => `${word};${clue};noun`)],
  ["trailing separators", lines((word, clue, n) => `${word};${clue}${";".repeat(n)}`)],
  ["a Markdown table", `| A | B |\n|---|:-:|\n${lines((word, clue) => `| ${word} | ${clue} |`)}`],
  ...[" - ", " – ", "—", ": ", ":", " = ", "- ", "     "].map((mark) => [
    `"word${mark}clue"`,
    lines((word, clue) => word + mark + clue),
  ]),
  ["numbers, tabs and dashes", lines((word, clue, n) => `${n}.\t${word} - ${clue}`)],
  ["Markdown bullets", lines((word, clue) => `- **${word}**: ${clue}`)],
  ["a header with a dash", `Word - Meaning\n${dashed}`],
  ["a title with a dash", `Unit 3 - Nice things\n${dashed}`],
  ["a JSON body", JSON.stringify({ words: CLUED })],
  [
    "an Anki export",
    `#separator:Tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n${lines(
      (word, clue, n) =>
        `"x#${n}"\tMy deck\t<b>${word.replace("é", "&eacute;")}</b>[sound:a.mp3]\t` +
        `"<div class=""a"">${clue}&nbsp;</div>"\ttag`,
    )}`,
  ],
])("words and clues are read from %s", (_, file) => {
  expect(read(file).entries).toEqual(CLUED);
});

test.each([
  ["word\ncat\ndog", ["cat", "dog", "word"]],
  ["word,a unit of language\ncat,a pet", ["cat", "word"]],
  ["cat,a pet\nterm,definition\ndog,a friend", ["cat", "dog", "term"]],
  ["gato,cat\npalabra,word", ["gato", "palabra"]],
  ["ice cream\n\ncat\ndog", ["cat", "dog", "ice cream"]],
  ["cat\nready, steady, go\ndog", ["cat", "dog", "ready, steady, go"]],
  ["e. coli\n3 wishes\n-ing\ncat\ndog", ["-ing", "3 wishes", "cat", "dog", "e. coli"]],
  ["and/or\ncat\n<b>x</b>", ["<b>x</b>", "and/or", "cat"]],
  ["cat: a pet\ndog:\nemu: a bird", ["cat", "dog", "emu"]],
  ["word;clue\nweek 1;the first\ncat;", ["cat", "week 1"]],
  ["word, back, name, cat", ["back", "cat", "name", "word"]],
  ["2024\nand/or\ncat", ["and/or", "cat"]],
  ["cat,9\ntotal,5", ["cat", "total"]],
  ["1. cat\n\n2. dog\n3. emu", ["cat", "dog", "emu"]],
  ["cat - has 4 legs\n\ndog - barks\nemu - runs", ["cat", "dog", "emu"]],
  ["Cat\n\ndog\nemu", ["cat", "dog", "emu"]],
  ["'cat'\n'tis", ["'tis", "cat"]],

  ["cat,dog", ["cat", "dog"]],
  ["cat\tgato", ["cat"]],
])("real words stay whole in %j", (file, words) => {
  expect(read(file).entries.map(({ word }) => word)).toEqual(words);
});

test("words are read from among headings and comments", () => {
  const file = "# Mine, all mine\nFood:\ncafé\nice cream\n---\n\nRest:\no'clock\nyo-yo";
  expect(read(file).entries).toEqual(
    WORDS.map((entry, at) => ({ ...entry, groups: [at < 2 ? "Food" : "Rest"] })),
  );
});

test("a clue keeps its line breaks and quotes, and a row may have none", () => {
  expect(read('cat,"says ""miaow""\r\nand purrs"\ndog\nnail,2" long\n').entries).toEqual([
    { word: "cat", clue: 'says "miaow"\nand purrs' },
    { word: "dog" },
    { word: "nail", clue: '2" long' },
  ]);
});

test("a long quoted table under a title is read whole", () => {
  const rows = Array.from({ length: 50_000 }, (_, index) => `w${index},"a, b"`);
  expect(read(`Title\nWord,Clue\n${rows.join("\n")}`).entries).toHaveLength(50_000);
});

test("capitals are folded by the list's language", () => {
  expect(read("IŞIK", { language: "tr" }).entries).toEqual([{ word: "ışık" }]);
});

describe("a file with two readings names the parameter that settles it", () => {
  test.each([
    ["cat,dog,emu\nfox,gnu,hen", "column", "all", "cat dog emu fox gnu hen"],
    ["cat,gato,chat\ndog,perro,chien", "column", "1", "cat dog"],
    ["palabra,word\ngato,cat", "column", "1", "gato palabra"],
    ["palabra,word\ngato,cat", "column", "Palabra", "gato"],
    ["term,semester\ncat,feline", "column", "1", "cat term"],
    ["a small pet,cat\na large bird,emu", "column", "2", "cat emu"],
    ["pets,cat\npets,dog\nbirds,emu\nbirds,hen", "column", "2", "cat dog emu hen"],
    ["cat,a pet; small, furry", "column", "1", "cat"],
    ["cat,a small furry pet", "column", "1", "cat"],
    ["a,b;c\nd,e;f", "separator", "semicolon", "a,b d,e"],
    ["cat dog emu fox", "separator", "space", "cat dog emu fox"],
  ])("%j needs %s, such as %s", (file, field, value, words) => {
    const problem = refusal(() => read(file));
    expect(problem).toMatchObject({ code: "unreadable_file", field });
    expect(problem.message).toContain(field);
    expect(read(file, { [field]: value }).entries.map(({ word }) => word)).toEqual(
      words.split(" "),
    );
  });
});

test("an Anki export's words are its first field that is not asked for as the clue", () => {
  expect(read("#separator:tab\na pet\tcat", { clueColumn: "1" }).entries).toEqual([
    { word: "cat", clue: "a pet" },
  ]);
});

test("options overrule detection", () => {
  const file = "Word,Clue,Spanish\ncat,a pet,gato";
  expect(read(file, { column: "spanish", clueColumn: "1" }).entries).toEqual([
    { word: "gato", clue: "cat" },
  ]);
  expect(read(file, { clueColumn: "none" }).entries).toEqual([{ word: "cat" }]);
  expect(read("Word\ncat", { column: "word" }).entries).toEqual([{ word: "cat" }]);
  expect(read("a - b, c", { separator: "none" }).entries).toEqual([{ word: "a - b, c" }]);
  expect(read("a:b - c", { separator: "dash" }).entries).toEqual([{ word: "a:b", clue: "c" }]);
});

test.each([
  [{ separator: "ab" }, "separator"],
  [{ separator: '"' }, "separator"],
  [{ encoding: "klingon" }, "encoding"],
  [{ column: "0" }, "column"],
  [{ column: "3" }, "column"],
  [{ column: "nothing" }, "column"],
  [{ column: "word", clueColumn: "nothing" }, "clueColumn"],
  [{ column: "nothing", clueColumn: "clue" }, "column"],
  [{ column: "1", clueColumn: "1" }, "clueColumn"],
])("the option %j is refused by name", (options, field) => {
  expect(refusal(() => read("Word,Clue\ncat,a pet", options))).toMatchObject({
    code: "invalid_request",
    field,
  });
});

test.each(['cat,a pet\ndog,"a friend\nemu,a bird', 'cat,a pet\ndog,"a friend\nemu,"big" bird'])(
  "a quote that would swallow rows is refused: %j",
  (file) => {
    expect(refusal(() => read(file)).message).toContain("line 2");
  },
);

test("the report says what was detected, and what became of each odd row", () => {
  const file = `Pets\nNo;Term;Meaning\n1;cat;"two\nlines"\n2;;lost\n3;Cat;\n4;${"x".repeat(101)};\n5;42;`;
  const { report } = read(file);
  expect(v.parse(listReportSchema, report)).toEqual({
    format: "table",
    encoding: "utf-8",
    separator: ";",
    header: ["No", "Term", "Meaning"],
    column: 2,
    clueColumn: 3,
    repeats: 1,
    warnings: [
      { line: 1, reason: expect.stringContaining("title") },
      { line: 5, reason: expect.stringContaining("no word") },
      { line: 7, reason: expect.stringContaining("over 100") },
      { line: 8, reason: expect.stringContaining("no letter") },
    ],
    warningCount: 4,
  });
});

test.each([
  "Word\ncat\ndog",
  "Animal,Sound\ncat,purr\ndog,bark",
  "my pets\n\ncat\ndog",
  "Pets: mine\ncat\ndog",
])("a first row that may be a header or a title is reported: %j", (file) => {
  expect(read(file).report.warnings[0].line).toBe(1);
});

test("the report keeps the first 100 warnings, and counts all", () => {
  const { report } = read(`cat\n${"?\n".repeat(150)}# a comment`);
  expect(report.warnings.map(({ line }) => line)).toEqual(
    Array.from({ length: 100 }, (_, index) => index + 2),
  );
  expect(report.warningCount).toBe(151);
});

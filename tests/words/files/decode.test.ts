import { encode, outline, read, refusal } from "./support";

const WORDS = ["café", "кошка", "猫"];

test.each(["utf-8", "utf-16le", "utf-16be"])(
  "%s is read with no warning, with or without its mark",
  (encoding) => {
    for (const mark of ["", "\uFEFF"]) {
      const file = encode(`${mark}${WORDS.join("\r\n")}\r\n`, encoding);
      expect(outline(file)).toEqual(WORDS);
      expect(read(file).report).toMatchObject({ encoding, warnings: [] });
    }
  },
);

test.each([
  ["windows-1252", undefined, "cœur\nélève\nniño\nsüß"],
  ["windows-1252", "pt", "coração\nlições"],
  ["windows-1250", "pl-PL", "żółw\nręka"],
  ["windows-1254", "tr", "ışık\ndağ"],
  ["windows-874", "th", "แมว\nสุนัข"],
  ["gbk", "zh", "猫\n狗"],
  ["windows-1251", "ru", "кошка\nсобака\nдом"],
  ["windows-1253", "el", "γάτα\nσκύλος\nσπίτι"],
  ["shift_jis", "ja", "ねこ\nいぬ\n学校"],
])("%s is read for the language %s, with a warning that names it", (encoding, language, text) => {
  const file = encode(text, encoding);
  const reason = expect.stringContaining(encoding);
  expect(outline(file, { language })).toEqual(text.split("\n"));
  expect(read(file, { language }).report).toMatchObject({
    encoding,
    warnings: [{ reason }],
    doubts: [{ field: "encoding", reason }],
  });
});

test.each([
  ["windows-1250", "żółw\nręka"],
  ["macintosh", "école\ncafé"],
  ["koi8-r", "кошка\nдом"],
])("%s is read when it is named, unless a byte order mark says otherwise", (encoding, text) => {
  for (const file of [encode(text, encoding), `\uFEFF${text}`]) {
    expect(outline(file, { encoding })).toEqual(text.split("\n"));
    expect(read(file, { encoding }).report.warnings).toEqual([]);
  }
});

test("the one accent of a long file is read, though it comes last", () => {
  const file = encode(`${"abcdefghijklmnopqrstuvwxyz\n".repeat(10_000)}café\n`, "windows-1252");
  expect(outline(file).at(-1)).toBe("café");
});

test.each(["utf-8", "windows-1252"])("in %s, a binary file's signature is a word", (encoding) => {
  expect(outline(encode("BMW\nCitroën\nAudi", encoding))).toEqual(["BMW", "Citroën", "Audi"]);
});

test.each([
  ["bad bytes after a mark", Buffer.from("efbbbf610ae90a", "hex"), /utf-8, line 2 holds a lost/],
  ["letters already lost", "cat\ncaf\uFFFD", /line 2.*application\/octet-stream/],
  ["stray zero bytes", "cat\ndogs\0\nemus\n", /line 2 holds a control/],
  [
    "zero bytes among accents",
    "perro\tdog\nniño\0\tboy\nel té\ttea\ncasa\thouse\n",
    /utf-8, line 2/,
  ],
])("%s are refused", (_, file, message) => {
  expect(refusal(() => read(file))).toMatchObject({
    field: "encoding",
    message: expect.stringMatching(message),
  });
});

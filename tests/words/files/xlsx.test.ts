import { LIMITS } from "../../../lib/words/files/limits";
import { outline, preview, read, refusal, workbook, xlsx, zip } from "./support";

const text = (value, address = "") =>
  `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
const row = (...cells) => `<row>${cells.join("")}</row>`;

test("a sheet is read as its CSV is", () => {
  const table = [
    ["Pets"],
    [],
    ["", "Meaning", "Word"],
    ["", "purrs & <naps>", "Cat"],
    ["", "", "dog"],
  ];
  const fromSheet = read(xlsx(table));
  const fromCsv = read(table.map((cells) => cells.join(",")).join("\n"));
  expect(fromSheet.entries).toEqual([
    { word: "cat", spelling: "Cat", clue: "purrs & <naps>" },
    { word: "dog" },
  ]);
  expect(fromSheet.report).toEqual({
    ...fromCsv.report,
    format: "xlsx",
    encoding: null,
    separator: null,
  });
});

test("cells are read as they are shown", () => {
  const rows = [
    row(text("Word"), text("Clue")),
    row('<c t="b"><v>1</v></c>', "<c><v>0.30000000000000004</v></c>"),
    row('<c t="str"><f>LOWER(Z1)</f><v>moon</v></c>', '<c s="1"><v>25404</v></c>'),
    row('<c t="s"><v>0</v></c>', text("one_x000D_\ntwo")),
    row('<c t="e"><v>#N/A</v></c>'),
  ].join("");
  const { entries } = read(
    workbook([{ rows }], {
      "xl/sharedStrings.xml":
        "<sst><si><r><t>子</t></r><r><t>猫</t></r><rPh><t>コネコ</t></rPh></si></sst>",
      "xl/styles.xml":
        '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    }),
  );
  expect(entries).toEqual([
    { word: "moon", clue: "1969-07-20" },
    { word: "true", clue: "0.3" },
    { word: "子猫", clue: "one\ntwo" },
  ]);
});

/** Style 1 is struck out, 2 is bold, and those from 3 on have these formats. */
const styled = (sheet, ...codes) =>
  workbook([sheet], {
    "xl/styles.xml": `<numFmts>${codes.map((code, at) => `<numFmt numFmtId="${200 + at}" formatCode="${code}"/>`)}</numFmts>
      <fonts><font/><font><strike/></font><font><b/></font></fonts>
      <cellXfs><xf/><xf fontId="1"/><xf fontId="2"/>${codes.map((_, at) => `<xf numFmtId="${200 + at}"/>`)}</cellXfs>`,
  });
const inStyle = (style, cell) => cell.replace("<c", `<c s="${style}"`);

test.each([
  ["# ?/?", 0.75, "3/4"],
  ["h:mm", 0.25, "6:00"],
  ["0%", 0.05, "5%"],
  ["d mmmm yyyy", 25404, "20 July 1969"],
  ["000", 7, "007"],
])("in the format %s, %d is %s", (code, value, shown) => {
  const rows = row(text("Word"), text("Clue")) + row(text("it"), `<c s="3"><v>${value}</v></c>`);
  expect(outline(styled({ rows }, code))).toEqual([`it=${shown}`]);
});

test("what is hidden or struck out is in no part of the answer", () => {
  const mended =
    "<r><t>secret</t></r><r><rPr/><t>cod</t></r><r><rPr><strike/></rPr><t>secret</t></r>";
  const rows = [
    row(text("eel"), text("secret"), text("long")),
    `<row hidden="1">${text("secret")}</row>`,
    row(inStyle(1, text("secret"))),
    row(inStyle(3, text("secret"))),
    row(`<c s="1" t="inlineStr"><is>${mended}</is></c>`, text("secret"), text("cold")),
  ].join("");
  const file = styled({ rows, before: '<cols><col min="2" max="2" hidden="true"/></cols>' }, ";;;");
  expect(outline(file)).toEqual(["eel=long", "cod=cold"]);
  expect(JSON.stringify(preview(file))).not.toContain("secret");
  expect(read(file).report.warnings).toEqual([
    { line: 1, reason: expect.stringContaining("Hidden") },
  ]);
});

test("a truth value is the word of the list's language, with a warning", () => {
  const file = workbook([
    { rows: row(text("juste"), text("right")) + row('<c t="b"><v>0</v></c>', text("wrong")) },
  ]);
  expect(outline(file, { language: "fr" })).toEqual(["juste=right", "faux=wrong"]);
  expect(read(file).report.warnings).toEqual([
    { line: 2, reason: expect.stringContaining("truth") },
  ]);
});

test("a merged cell stands on each of its rows, and a bold first row is a header", () => {
  const rows =
    row(inStyle(2, text("Sana suomeksi")), inStyle(2, text("Selitys"))) +
    row(text("ankerias"), text("a fish")) +
    row(text("turska"));
  const after = '<mergeCells><mergeCell ref="B2:B3"/></mergeCells>';
  expect(outline(styled({ rows, after }))).toEqual(["ankerias=a fish", "turska=a fish"]);
});

test.each([
  ["xl", "\\"],
  ["book", "/"],
])("the parts may be in %s%s", (folder, slash) => {
  const parts = {
    "_rels/.rels": `<Relationship Type="a/officeDocument" Target="${folder}/main.xml"/>`,
    [`${folder}/main.xml`]: '<workbook><sheet name="A" r:id="a"/></workbook>',
    [`${folder}/_rels/main.xml.rels`]: `<Relationship Id="a" Target="sheets${slash}a.xml"/>`,
    [`${folder}/sheets/a.xml`]: row(text("cat")),
  };
  const renamed = Object.entries(parts).map(([name, xml]) => [name.replaceAll("/", slash), xml]);
  expect(outline(zip(Object.fromEntries(renamed)))).toEqual(["cat"]);
});

test("the first visible sheet with a list is read, and any other is reported", () => {
  const { entries, report } = read(
    workbook([
      { rows: row(text("secret")), state: "hidden" },
      { rows: "" },
      { rows: row(text("Made by us")) },
      { rows: row(text("cat")).repeat(5) },
      { rows: row(text("dog")).repeat(9) },
    ]),
  );
  expect(entries).toEqual([{ word: "cat" }]);
  expect(report.warnings).toEqual([{ line: 1, reason: expect.stringContaining("sheet 3") }]);
});

test("cells far apart cost no more than their rows", () => {
  const rows = `${row(text("cat"))}<row r="1048576">${text("dog")}${text("7", "XFD1048576")}</row>`;
  expect(read(workbook([{ rows }])).entries).toEqual([{ word: "cat" }, { word: "dog" }]);
  const wide = row(text("cat", "XFD1")).repeat(1000);
  expect(refusal(() => read(workbook([{ rows: wide }]))).code).toBe("too_large");
});

test("a long string shared by many cells counts each time", () => {
  const file = workbook([{ rows: row('<c t="s"><v>0</v></c>').repeat(1000) }], {
    "xl/sharedStrings.xml": `<sst><si><t>${"a".repeat(100_000)}</t></si></sst>`,
  });
  expect(refusal(() => read(file)).code).toBe("too_large");
});

test("the unpacked size is limited, whatever the zip says it is", () => {
  const file = Buffer.from(workbook([{ rows: " ".repeat(LIMITS["bytes once it is unpacked"]) }]));
  const name = "xl/worksheets/sheet1.xml";
  file.writeUInt32LE(100, file.indexOf(name) - 8);
  file.writeUInt32LE(100, file.lastIndexOf(name) - 22);
  expect(refusal(() => read(file)).code).toBe("too_large");
});

test.each([
  ["damaged", xlsx([["cat"], ["dog"]]).subarray(0, 400)],
  ["empty", xlsx([])],
  ["nests", workbook([{ rows: row(text("cat")) + "<a>".repeat(200) }])],
])("a workbook that cannot be read says why: %s", (cause, file) => {
  expect(refusal(() => read(file))).toMatchObject({
    code: "unreadable_file",
    message: expect.stringContaining(cause),
  });
});

test.each(["SharedStrings.xml", "/xl/text/all.xml"])(
  "the shared strings may be at %s",
  (target) => {
    const file = zip({
      "xl/workbook.xml": '<workbook><sheet name="A" r:id="a"/></workbook>',
      "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Target="a.xml"/>
      <Relationship Id="b" Type="http://example.org/sharedStrings" Target="${target}"/></Relationships>`,
      "xl/a.xml": row('<c t="s"><v>0</v></c>'),
      [`xl/${target.replace("/xl/", "")}`]: "<sst><si><t>cat</t></si></sst>",
    });
    expect(read(file).entries).toEqual([{ word: "cat" }]);
  },
);

test("a formula's error is no clue", () => {
  const rows = row(text("cat"), text("a pet")) + row(text("emu"), '<c t="e"><v>#N/A</v></c>');
  expect(preview(workbook([{ rows }]))).toMatchObject({
    entries: [{ clue: "a pet" }, expect.not.objectContaining({ clue: expect.anything() })],
    leftOut: [{ line: 2, text: "#N/A", kind: "clue" }],
  });
});

test("the sheets are reported, and one can be chosen by name or number", () => {
  const sheets = ["cat", "owl", "dog"].map((word) => ({ rows: row(text(word)) }));
  const file = workbook(sheets.with(1, { ...sheets[1], state: "hidden" }));
  expect(read(file).report).toMatchObject({ sheets: ["S1", "S3"], sheet: "S1" });
  for (const sheet of ["s3", "2"]) {
    expect(read(file, { sheet })).toMatchObject({
      entries: [{ word: "dog" }],
      report: { sheet: "S3", warnings: [] },
    });
  }
  expect(refusal(() => read(file, { sheet: "S2" }))).toMatchObject({
    code: "invalid_request",
    field: "sheet",
    message: expect.stringContaining("S1, S3"),
  });
});

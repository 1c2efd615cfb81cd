import { LIMITS } from "../../../lib/words/files/limits";
import { docx, outline, paragraph, read, refusal, table } from "./support";

const heading = (text) => paragraph(text, '<w:pStyle w:val="Titre1"/>');
const item = (text) => paragraph(text, '<w:numPr><w:numId w:val="1"/></w:numPr>');

test.each([
  ["paragraphs", [paragraph("frog\vcrab"), paragraph(""), paragraph("newt")], "frog | crab | newt"],
  ["a line of commas", [paragraph("frog, crab, newt")], "frog | crab | newt"],
  [
    "tabs, whose stops are no text",
    [paragraph("frog\tit hops", "<w:tabs><w:tab/></w:tabs>"), paragraph("crab\tit nips")],
    "frog=it hops | crab=it nips",
  ],
  [
    "lists under headings",
    [heading("pond"), item("frog"), heading("sea"), item("crab"), paragraph("Use each of them.")],
    "frog{pond} | crab{sea}",
  ],
  [
    "a table, and lines round it",
    [
      paragraph("Our animals"),
      table([
        ["Word", "Meaning"],
        ["frog", "it hops\nand swims"],
        ["crab", "it nips"],
      ]),
      paragraph("newt – it crawls"),
      paragraph(""),
      paragraph("Copy them into your book"),
    ],
    "frog=it hops\nand swims | crab=it nips | newt=it crawls",
  ],
  [
    "a table to fill in",
    [
      table([
        ["Look", "Cover", "Write"],
        ["frog", "", ""],
        ["crab", "", ""],
      ]),
    ],
    "frog | crab",
  ],
  [
    "a week on each row",
    [
      table([
        ["Week", "Words"],
        ["Week 1", "frog, crab"],
        ["Week 2", "newt\ntoad"],
      ]),
    ],
    "frog{Week 1} | crab{Week 1} | newt{Week 2} | toad{Week 2}",
  ],
  [
    "a week in each column",
    [
      table([
        ["Week 1", "Week 2"],
        ["frog\ncrab", "newt"],
      ]),
    ],
    "frog{Week 1} | crab{Week 1} | newt{Week 2}",
  ],
])("a Word document is read from %s", (_, blocks, entries) => {
  expect(outline(docx(...blocks)).join(" | ")).toBe(entries);
});

test("only the text that shows is read, however it is split into runs", () => {
  const file = docx(
    "<w:p><w:r><w:t>yo</w:t><w:noBreakHyphen/></w:r><w:ins><w:r><w:t>yo</w:t></w:r></w:ins>",
    "<w:del><w:r><w:delText>s</w:delText></w:r></w:del></w:p>",
    `<w:p><mc:Choice>${paragraph("kite")}</mc:Choice><mc:Fallback>${paragraph("kite")}</mc:Fallback></w:p>`,
  );
  expect(read(file)).toMatchObject({
    entries: [{ word: "kite" }, { word: "yo-yo" }],
    report: { format: "docx", encoding: null, repeats: 0 },
  });
});

const run = (text, look = "") => `<w:r><w:rPr>${look}</w:rPr><w:t>${text}</w:t></w:r>`;
const line = (...runs) => `<w:p>${runs.join("")}</w:p>`;
const bold = (text) => line(run(text, "<w:b/>"));
const control = (properties, content) =>
  `<w:sdt><w:sdtPr>${properties}</w:sdtPr><w:sdtContent>${content}</w:sdtContent></w:sdt>`;
const cell = (text, properties = "") =>
  `<w:tc><w:tcPr>${properties}</w:tcPr>${paragraph(text)}</w:tc>`;
const rows = (...all) =>
  `<w:tbl>${all.map((row) => `<w:tr>${row.join("")}</w:tr>`).join("")}</w:tbl>`;
const WIDE = '<w:gridSpan w:val="2"/>';

test.each([
  ["struck-out letters", line(run("nute", "<w:strike/>"), run("newt"))],
  ["twice struck-out letters", line(run("nute", "<w:dstrike/>"), run("newt"))],
  ["a strike that is switched off", line(run("newt", '<w:strike w:val="0"/>'))],
  [
    "a strike that was taken back",
    line(run("newt", "<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>")),
  ],
  ["hidden text", line(run("newt"), run(" ask Jo", "<w:vanish/>"))],
  [
    "text hidden by a style's parent",
    line(run("newt"), run(" ask Jo", '<w:rStyle w:val="Aside"/>')),
  ],
  ["a deleted line break", line(run("ne"), "<w:del><w:r><w:br/></w:r></w:del>", run("wt"))],
  ["a deleted paragraph mark", paragraph("ne", "<w:rPr><w:del/></w:rPr>") + paragraph("wt")],
  ["a deleted row", rows(["<w:trPr><w:del/></w:trPr>", cell("eel")], [cell("newt")])],
  ["a placeholder", control("<w:showingPlcHdr/>", paragraph("Type here")) + paragraph("newt")],
  ["a control that was filled in", control("<w:text/>", paragraph("newt"))],
  [
    "a table of contents",
    control('<w:docPartGallery w:val="Table of Contents"/>', paragraph("eels")) + paragraph("newt"),
  ],
  [
    "a line in the style of contents",
    paragraph("eels\t2", '<w:pStyle w:val="TM1"/>') + paragraph("newt"),
  ],
  [
    "the raised number of a sense",
    line(run("newt"), run("2", '<w:vertAlign w:val="superscript"/>')),
  ],
])("only what its author saw is read from a document with %s", (_, blocks) => {
  expect(outline(docx(paragraph("frog"), blocks, paragraph("crab")))).toEqual([
    "frog",
    "newt",
    "crab",
  ]);
});

const boldCells = (...texts) => texts.map((text) => `<w:tc>${bold(text)}</w:tc>`);

test.each([
  [
    "a cell merged over the numbers",
    [
      rows(
        [cell("1"), cell("eel"), cell("long")],
        [cell("cod", WIDE), cell("cold")],
        [cell("3"), cell("ray"), cell("flat")],
      ),
    ],
    "eel=long | cod=cold | ray=flat",
  ],
  [
    "a clue merged over two words",
    [
      rows(
        [cell("eel"), cell("a fish", '<w:vMerge w:val="restart"/>')],
        [cell("cod"), cell("", "<w:vMerge/>")],
      ),
    ],
    "eel=a fish | cod=a fish",
  ],
  [
    "merged labels over pairs",
    [
      rows(
        [cell("Sea", WIDE), cell("Sky", WIDE)],
        ["cod", "torsk", "owl", "uggla"].map((text) => cell(text)),
      ),
    ],
    "cod=torsk{Sea} | owl=uggla{Sky}",
  ],
  [
    "a pupil's form above typed lines",
    [table([["Naam: Jo", "Groep: 5"]]), paragraph("eel - long"), paragraph("cod - cold")],
    "eel=long | cod=cold",
  ],
  [
    "tables of two widths",
    [
      bold("Sea"),
      table([
        ["eel", "long"],
        ["cod", "cold"],
      ]),
      bold("Sky"),
      table([
        ["1", "owl", "wise"],
        ["2", "jay", "blue"],
      ]),
    ],
    "eel=long{Sea} | cod=cold{Sea} | owl=wise{Sky} | jay=blue{Sky}",
  ],
  [
    "bold lines among capitalised words",
    [bold("Meer"), paragraph("Aal\vWal"), bold("Luft"), paragraph("Eule\vRabe")],
    "Aal{Meer} | Wal{Meer} | Eule{Luft} | Rabe{Luft}",
  ],
  [
    "hard words in bold, under a bold title",
    [bold("For Friday"), paragraph("eel"), bold("plaice"), paragraph("cod"), paragraph("ray")],
    "eel | plaice | cod | ray",
  ],
  [
    "bold headings that have a dash, as the entries do",
    [
      bold("Meer – sea"),
      paragraph("Aal – eel\vWal – whale"),
      bold("Luft – air"),
      paragraph("Eule – owl"),
    ],
    "Aal=eel{Meer – sea} | Wal=whale{Meer – sea} | Eule=owl{Luft – air}",
  ],
  [
    "a bold title that has a colon, over a table",
    [
      bold("Class 5: Sea life"),
      table([
        ["eel", "long"],
        ["cod", "cold"],
      ]),
    ],
    "eel=long | cod=cold",
  ],
  [
    "a bold header over columns to write in",
    [
      rows(
        boldCells("Read", "Copy", "Recall"),
        ...["eel", "cod"].map((word) => [cell(word), cell(""), cell("")]),
      ),
    ],
    "eel | cod",
  ],
  [
    "bold labels over nouns and other words",
    [
      rows(
        boldCells("Wer", "Tut", "Wie"),
        ["der Aal", "taucht", "tief"].map((text) => cell(text)),
      ),
    ],
    "der Aal{Wer} | taucht{Tut} | tief{Wie}",
  ],
  [
    "a column for each of a class's groups",
    [
      rows(
        boldCells("Oak group", "Elm group", "Ash group"),
        ["eel", "cod", "ray"].map((text) => cell(text)),
      ),
    ],
    "eel{Oak group} | cod{Elm group} | ray{Ash group}",
  ],
])("a document with %s is read as it looks", (_, blocks, entries) => {
  expect(outline(docx(...blocks)).join(" | ")).toBe(entries);
});

test("the unpacked size and the number of cells are limited", () => {
  expect(refusal(() => read(docx(" ".repeat(LIMITS["bytes once it is unpacked"])))).code).toBe(
    "too_large",
  );
  // One tall cell beside many empty ones.
  const wide = table([["a\n".repeat(2100), ...Array(2100).fill("")]]);
  expect(refusal(() => read(docx(wide))).code).toBe("too_large");
});

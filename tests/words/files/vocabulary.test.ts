import { outline, preview, read } from "./support";

/** Each row is a file, and its entries with " | " between them. */
function reads(cases) {
  test.each(cases)("%j is %s", (file, entries) => {
    expect(outline(file).join(" | ")).toBe(entries);
    // An upload needs no parameter either.
    expect(read(file).entries).toHaveLength(entries.split(" | ").length);
  });
}

describe("a note leaves its word", () => {
  reads([
    ["lune (f)\nciel (m)", "lune | ciel"],
    ["lancer [qch]\tto throw\nrire\tto laugh", "lancer=to throw | rire=to laugh"],
    ["tenir [qch] en main\nmettre [qch] au point", "tenir en main | mettre au point"],
    ["bat(1)\tit flies\nbat(2)\tit hits", "bat=it flies"],
    ["die Nase, -n\nder Ball, ¨-e\nder Engel, -", "die Nase | der Ball | der Engel"],
    ["der Engel, - = angel\ndie Nase, -n = nose", "der Engel=angel | die Nase=nose"],
    ["yacht*\nboat\n**sail** (n)", "yacht | boat | sail"],
    ["plum /plʌm/\npear /peə/", "plum | pear"],
    ["plum [plʌm] n.李子\npear [peə] n.梨, 梨树", "plum=n.李子 | pear=n.梨, 梨树"],
    ["(to) run - correr\nalto/a - tall", "run=correr | alto=tall"],
  ]);

  test("and is reported", () => {
    const { leftOut, report } = preview("lune (f)\nciel");
    expect(leftOut).toEqual([{ line: 1, text: "(f)", reason: expect.any(String), kind: "note" }]);
    expect(report.warnings).toEqual([{ line: 1, reason: expect.stringContaining('"(f)"') }]);
  });

  test("unless lines are asked for whole", () => {
    expect(outline("lune (f)\nx/y*", { separator: "none" })).toEqual(["lune (f)", "x/y*"]);
  });
});

describe("an alternative stays with its word", () => {
  reads([
    ["flavour/flavor\nlorry/truck\nkm/h\nhe/she", "flavour~flavor | lorry~truck | km/h | he/she"],
    ["un chat, une chatte = cat", "un chat~une chatte=cat"],
    [
      "el/la artista - artist\nbeau, belle - fine",
      "el artista~la artista=artist | beau~belle=fine",
    ],
    ["joli(e)\nbleu\nvert", "joli~jolie | bleu | vert"],
    ["go, went, gone - gehen\nbe good/bad at - x", "go, went, gone=gehen | be good/bad at=x"],
  ]);
});

describe("a heading becomes a group", () => {
  const WEEKS = "frog{Week 1} | crab{Week 1} | newt{Week 2} | toad{Week 2}";
  reads([
    ["Spellings\nWeek 1\nfrog\ncrab\nWeek 2\nnewt\ntoad", WEEKS],
    ["# Year 3\n## Week 1\n- frog\n- crab\n## Week 2\n- newt\n- toad", WEEKS],
    ["Week 1: frog, crab\nWeek 2: newt, toad", WEEKS],
    ["Week 1 - frog; crab\nWeek 2 - newt; toad", WEEKS],
    ["Week 1: frog,\ncrab\nWeek 2: newt, toad", WEEKS],
    ["Week\u00A01:\u00A0frog, crab\nWeek\u00A02: newt, toad", WEEKS],
    ["Week,Word\n1.0,frog\n1.0,crab\n2.0,newt\n2.0,toad", WEEKS],
    ["Week 1\nfrog, crab\nWeek 2\nnewt, toad", WEEKS],
    ["Week,Word\n1,frog\n,crab\n2,newt\n,toad", WEEKS],
    ["Week 1,frog\nWeek 1,crab\nWeek 2,newt\nWeek 2,toad", WEEKS],
    [
      "Set 1\na1, b1,\nc1\n\nSet 2\nd1, e1",
      "a1{Set 1} | b1{Set 1} | c1{Set 1} | d1{Set 2} | e1{Set 2}",
    ],
    ["Week 1\nfig\nBonus words\nyam\nWeek 2\nfig", "fig{Week 1,Week 2} | yam{Week 1,Bonus words}"],
    ["Pets\ncat\ndog\n\nFruit\nfig\nyam", "cat{Pets} | dog{Pets} | fig{Fruit} | yam{Fruit}"],
    ["Word,Clue\nUnit 1,\nfig,sweet\nUnit 2,\nyam,dry", "fig=sweet{Unit 1} | yam=dry{Unit 2}"],
    ["Word,Topic\nfig,Fruit\nyam,", "fig{Fruit} | yam"],
    ["Week 1\nfrog\ncrab", "frog{Week 1} | crab{Week 1}"],
  ]);
});

describe("what is no heading stays", () => {
  reads([
    ["Monday\nFriday\n\nMay\nJune", "Monday | Friday | May | June"],
    ["week,semana\nday,día", "week=semana | day=día"],
    ["Topic,Definition\nmass,stuff", "mass=stuff"],
    ["big: large, huge\nwee: small, tiny", "big=large, huge | wee=small, tiny"],
    ["Nice to meet you.\nhello\nbye", "Nice to meet you. | hello | bye"],
  ]);
});

describe("titles and instructions are not words", () => {
  reads([
    [
      "Word|Clue\n-|-\nfig|sweet\nyam|dry\n\n## To do\n\n- Copy each one twice",
      "fig=sweet | yam=dry",
    ],
    ["fig\tsweet\nyam\tdry\nBring your book on Friday.", "fig=sweet | yam=dry"],
    ["Name: ______\nLearn these words by Friday.\nfig\nyam", "fig | yam"],
    ["Unit 1: Food, drink\npan, bread\nté, tea\nsal, salt", "pan=bread | té=tea | sal=salt"],
  ]);
});

describe("a separator is on most lines, and may be long", () => {
  reads([
    ...["////", "::", " :: ", "||", " / ", " --- ", " ... ", "<=>"].map((mark) => [
      `fig${mark}soft, sweet\nyam${mark}a root`,
      "fig=soft, sweet | yam=a root",
    ]),
    ["fig\nyam\nsalt;pepper\nnut\noat", "fig | yam | salt;pepper | nut | oat"],
    ["fig\nyam,a long root\nnut\noat\nrye", "fig | yam=a long root | nut | oat | rye"],
    ["# Food\n\nfig\n: Soft, and sweet.\n\nyam\n: A root.", "fig=Soft, and sweet. | yam=A root."],
  ]);

  test("also when it is given", () => {
    expect(outline("a%%b%c", { separator: "%%" })).toEqual(["a=b%c"]);
  });
});

describe("the words and the clues are found among other columns", () => {
  reads([
    ["der,Hut,hat\ndie,Uhr,clock\ndas,Ei,egg", "Hut=hat | Uhr=clock | Ei=egg"],
    ["fig\t/fɪɡ/\ta fruit\nyam\t/jæm/\ta root", "fig=a fruit | yam=a root"],
    ["#separator:tab\n\tgato\tcat\n\tpez\tfish", "gato=cat | pez=fish"],
    ["to go by bus\tfahren\nto have a nap\tdösen", "to go by bus=fahren | to have a nap=dösen"],
  ]);

  test.each([
    ["English,Spanish", "es", "gato=cat"],
    ["Inglés,Español", "es-MX", "gato=cat"],
    ["Word (English),Word (Spanish)", "es", "gato=cat"],
    ["English,Spanish", "en", "cat=gato"],
    ["English,Spanish", undefined, "cat=gato"],
    ["Word,English", "en", "cat=gato"],
  ])("under %s, the language %s gives %s", (header, language, entry) => {
    expect(outline(`${header}\ncat,gato`, { language })).toEqual([entry]);
  });
});

describe("capitals are kept, unless the whole file is in capitals", () => {
  reads([
    ["London\nNASA\ncat", "London | NASA | cat"],
    ["LONDON\nSTRAßE", "london | straße"],
    ["PARIS\nParis\nparis", "Paris"],
  ]);
});

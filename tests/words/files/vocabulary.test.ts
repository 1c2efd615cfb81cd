import { outline, preview, read, reads, refusal } from "./support";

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
    ["(to) run - correr\nalto/a - tall", "run=correr | alto~alta=tall"],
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
    ["flavour/flavor\nlorry/truck\nkm/h\nand/or", "flavour~flavor | lorry~truck | km/h | and/or"],
    ["un chat, une chatte = cat", "un chat~une chatte=cat"],
    [
      "el/la artista - artist\nbeau, belle - fine",
      "el artista~la artista=artist | beau~belle=fine",
    ],
    ["joli(e)\nbleu\nvert", "joli~jolie | bleu | vert"],
    ["go, went, gone - gehen\nbe good/bad at - x", "go, went, gone=gehen | be good/bad at=x"],
  ]);
});

describe("a second form is made only where the notation leaves no doubt of it", () => {
  reads([
    ["el/la escritor(a)\nlos/las primos/as", "el escritor~la escritora | los primos~las primas"],
    ["der/die Koch/-in\nle/la vendeur(euse)", "der Koch | le vendeur"],
    ["jaloux(se)\nmonje(a)\nhono(u)r", "jaloux | monje | honor~honour"],
    ["ab/holen\nsich um/ziehen\nop/staan", "abholen | sich umziehen | opstaan"],
    ["sich (um)drehen\nheureux/euse\ninglés/esa", "sich umdrehen | heureux | inglés"],
    ["el/la rey/reina\tx\ndas Bild, er\ty", "el rey~la reina=x | das Bild=y"],
    ["der Hut, -ü, e\ndas Amt, -ä, er\nmole01\nmp3", "der Hut | das Amt | mole | mp3"],
  ]);

  test.each(["ab/holen", "der/die Koch/-in", "mole01", "mole1"])(
    "and %j gets a warning",
    (word) => {
      expect(read(`eel\n${word}\ncod`).report.warnings).toMatchObject([{ line: 2 }]);
    },
  );
});

describe("entries that may hold alternatives", () => {
  const file = "jumper, sweater\twool\ntin; can\tmetal\nflat/apartment\thome\nkm/h\tspeed";
  const words = (options) => outline(file, { ...options, clueColumn: "none" }).join(" | ");

  test("are read the likelier way, with a doubt and a warning for each mark", () => {
    expect(words()).toBe("jumper~sweater | tin~can | flat~apartment | km/h");
    const { doubts, warnings } = read(file).report;
    expect(doubts.map(({ field }) => field)).toEqual(Array(3).fill("alternatives"));
    expect(warnings.map(({ reason }) => reason)).toEqual(
      expect.arrayContaining(doubts.map(({ reason }) => reason)),
    );
    expect(preview("Yes, please\toui\nNo, thanks\tnon").alternatives).toEqual([
      { mark: "comma", isSplit: false, count: 2, examples: ["Yes, please", "No, thanks"] },
    ]);
  });

  test.each([
    ["none", "jumper, sweater | tin; can | flat/apartment | km/h"],
    ["slash,semicolon", "jumper, sweater | tin~can | flat~apartment | km/h"],
  ])("are settled by alternatives=%s", (alternatives, entries) => {
    expect(words({ alternatives })).toBe(entries);
    expect(read(file, { alternatives }).report.doubts).toBeUndefined();
  });

  test.each([
    ["alternatives", "colon"],
    ["headingLines", "2;3"],
    ["wordLines", "0"],
  ])("%s=%s is refused by name", (field, value) => {
    expect(refusal(() => read(file, { [field]: value }))).toMatchObject({
      code: "invalid_request",
      field,
    });
  });
});

describe("a heading is known by its structure, in any language", () => {
  reads([
    ["Luku 1\nsusi\nLuku 2\nkala", "susi{Luku 1} | kala{Luku 2}"],
    ["Hoofdstuk 4\nmolen\ndijk", "molen{Hoofdstuk 4} | dijk{Hoofdstuk 4}"],
    [
      "1. Woche\nAal\nWal\n2. Woche\nEule\nRabe",
      "Aal{1. Woche} | Wal{1. Woche} | Eule{2. Woche} | Rabe{2. Woche}",
    ],
    [
      "meri\nkala - fish\nrapu - crab\nilma\npöllö - owl\nhaukka - hawk",
      "kala=fish{meri} | rapu=crab{meri} | pöllö=owl{ilma} | haukka=hawk{ilma}",
    ],
    ["Meer\n\nAal\nWal\n\nLuft\n\nEule\nRabe", "Aal{Meer} | Wal{Meer} | Eule{Luft} | Rabe{Luft}"],
    ["**sea**\n- eel\n- cod\n\n**sky**\n- owl", "eel{sea} | cod{sea} | owl{sky}"],
    ["eel - long\ncod\nray - flat", "eel=long | cod | ray=flat"],
    ["Mir\nApollo 11\nVostok\nApollo 13", "Mir | Apollo 11 | Vostok | Apollo 13"],
    ["Apollo 11\nMir\nVostok", "Apollo 11 | Mir | Vostok"],
    ["1. Woche\n2. Tag\n3. Jahr", "Woche | Tag | Jahr"],
    [
      "1. Woche\nder Aal, tief, das Meer\n2. Woche\ndie Eule, hoch, die Luft",
      "der Aal{1. Woche} | tief{1. Woche} | das Meer{1. Woche} | die Eule{2. Woche} | hoch{2. Woche} | die Luft{2. Woche}",
    ],
  ]);

  test("and one that only lacks a clue gets a warning that says so", () => {
    expect(read("eel - long\nBirds\nowl - wise").report.warnings).toEqual([
      { line: 2, reason: expect.stringMatching(/no clue.*group/) },
    ]);
  });

  describe("unless the caller says which lines are headings", () => {
    reads([
      ["sea\neel\nsky\nowl", "eel{sea} | owl{sky}", { headingLines: "1,3" }],
      ["sea\neel\ncod", "eel{sea} | cod{sea}", { headingLines: "1" }],
      ["eel - long\nOslo\nowl - wise", "eel=long | Oslo | owl=wise", { wordLines: "2" }],
    ]);
  });
});

describe("lists side by side are all read, each label as a group", () => {
  const PAIRS = "eel=ål | cod=torsk | owl=uggla";
  reads([
    [
      "Week 1,Week 2\neel,owl\ncod,\nWeek 3,Week 4\nray,jay",
      "eel{Week 1} | cod{Week 1} | ray{Week 3} | owl{Week 2} | jay{Week 4}",
    ],
    ["Word,Clue,Word,Clue\neel,ål,owl,uggla\ncod,torsk,,", PAIRS],
    ["No,Word,Clue,No,Word,Clue\n1,eel,ål,3,owl,uggla\n2,cod,torsk,,,", PAIRS],
    ["eel,ål,,owl,uggla\ncod,torsk,,,", PAIRS],
    ["eel,ål,owl,uggla\ncod,torsk,,", PAIRS, { column: "pairs" }],
    ["ål,eel,,uggla,owl\ntorsk,cod,,,", PAIRS, { clueColumn: "1" }],
    [
      "eel,a long fish,owl,a night bird\ncod,a cold fish,jay,a blue bird",
      "eel=a long fish | cod=a cold fish | owl=a night bird | jay=a blue bird",
    ],
    [
      "Unit 1,,Unit 2,\nWord,Clue,Word,Clue\neel,ål,owl,uggla",
      "eel=ål{Unit 1} | owl=uggla{Unit 2}",
    ],
    [
      ",EN,SV,,EN,SV\nSea,eel,ål,Sky,owl,uggla\n,cod,torsk,,jay,skrika\n,ray,rocka,,tit,mes\n,dab,skädda,,emu,emun",
      "eel=ål{Sea} | cod=torsk{Sea} | ray=rocka{Sea} | dab=skädda{Sea} | owl=uggla{Sky} | jay=skrika{Sky} | tit=mes{Sky} | emu=emun{Sky}",
    ],
    [
      "hot,very warm indeed,cold,The tea is hot.\nbig,large in size,small,A big old house.",
      "hot=very warm indeed | big=large in size",
    ],
  ]);
});

test("a long list of bare words is read alike from end to end", () => {
  const words = Array.from(
    { length: 1500 },
    (_, at) => `W${`${at}`.replace(/\d/g, (digit) => "ABCDEFGHIJ"[digit])}`,
  );
  expect(read(`${words.join("\n")}\n`).entries).toEqual(
    words.sort().map((word) => ({ word: word.toLowerCase() })),
  );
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
    ["Week 1\nfrog   crab\nWeek 2\nnewt   toad", WEEKS, { separator: "space", column: "all" }],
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
    ["fig\nyam\nsalt;pepper\nnut\noat", "fig | yam | salt~pepper | nut | oat"],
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
    ["half\t1/2\nnoon\t12:00\ntenth\t10%", "half=1/2 | noon=12:00 | tenth=10%"],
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

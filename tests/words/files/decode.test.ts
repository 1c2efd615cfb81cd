import { decodeText } from "../../../lib/words/files/decode";
import { encode, refusal } from "./support";

describe.each(["café\r\nnaïve\r\n", "кошка\nсобака", "一\n猫\n犬\n", "cat"])("%j", (text) => {
  test.each(["", "\uFEFF"])("is read from UTF-8 and both kinds of UTF-16, BOM %j", (bom) => {
    expect(decodeText(Buffer.from(bom + text))).toBe(text);
    expect(decodeText(Buffer.from(bom + text, "utf16le"))).toBe(text);
    expect(decodeText(Buffer.from(bom + text, "utf16le").swap16())).toBe(text);
  });
});

test("bytes 0x80 to 0x9F are Windows-1252's letters and punctuation", () => {
  const bytes = Buffer.from([0x63, 0x9c, 0x75, 0x72, 0x20, 0x93, 0x80, 0x35, 0x94, 0x20, 0x96]);
  expect(decodeText(bytes)).toBe("cœur “€5” –");
  expect(decodeText(bytes, { encoding: "latin1" })).toBe("cœur “€5” –");
});

test.each([
  ["fr", "élève\nété\ncréée\nçà\noù\ncœur\nl’île\n« Noël »\nÉCOLE"],
  ["es", "niño\ncanción\npingüino\n¿qué?\n¡olé!\n1º"],
  ["de", "Größe\nÄpfel\nsüß\n„Tür“\n5 m²\nFußgängerübergang"],
  ["pt", "coração\nlições\navô\né"],
  ["it", "città\nperché\ncosì\npiù"],
  ["sv", "smörgås\nö\nblåbær\nøl"],
  ["fi", "hääyö\nsää"],
  ["en", "don’t – £5, 20°C, “naïve”… ½ cup\n• café™"],
])("Windows-1252 in %s is read, with or without its language", (language, text) => {
  expect(decodeText(encode(text, "windows-1252"), { language })).toBe(text);
  expect(decodeText(encode(text, "windows-1252"))).toBe(text);
});

test.each([
  ["is", "það\nfjörður"],
  ["tr", "çiçek\ngöz"],
  ["ru", "cat – pet"],
])("letters that Windows-1252 shares with %s are read", (language, text) => {
  expect(decodeText(encode(text, "windows-1252"), { language })).toBe(text);
});

test.each([
  ["windows-1251", "ru", "кошка\nсобака"],
  ["windows-1251", "ru", "да\nон"],
  ["koi8-r", "ru", "кошка\nсобака"],
  ["ibm866", "ru", "кошка\nсобака"],
  ["windows-1253", "el", "γάτα\nσκύλος"],
  ["windows-1254", "tr", "ışık\ndağ"],
  ["windows-1250", "pl", "żółw\nręka"],
  ["windows-1250", "pl", "mąka\nkot"],
  ["iso-8859-2", "pl", "mąka\nśnieg"],
  ["windows-1250", "cs", "kočka\nměsto"],
  ["windows-1250", "hu", "erdő\ntűz"],
  ["windows-1255", "he", "חתול\nכלב"],
  ["windows-1256", "ar", "بيت\nبنت"],
  ["windows-1257", "lt", "ačiū\nšuo"],
  ["macintosh", "fr", "café\nécole"],
  ["macintosh", "de", "Tür\nKäse"],
  ["macintosh", "es", "niño\ngato"],
  ["macintosh", "es", "canción\ngato"],
  ["macintosh", "en", "don’t\ncat"],
])("%s (%s) is refused until it is named", (encoding, language, text) => {
  const bytes = encode(text, encoding);
  for (const options of [{}, { language }]) {
    expect(refusal(() => decodeText(bytes, options))).toMatchObject({
      code: "unreadable_file",
      field: "encoding",
      message: expect.stringContaining("`encoding`"),
    });
  }
  expect(decodeText(bytes, { encoding })).toBe(text);
});

test.each([
  ["shift_jis", "82cb82b10a82a282ca", "ねこ\nいぬ"],
  ["shift_jis", "944c0a8ca2", "猫\n犬"],
  ["gbk", "c3a80ab9b7", "猫\n狗"],
  ["euc-kr", "b0edbee7c0cc0ab0b3", "고양이\n개"],
])("%s is refused until it is named", (encoding, hex, text) => {
  expect(refusal(() => decodeText(Buffer.from(hex, "hex"))).field).toBe("encoding");
  expect(decodeText(Buffer.from(hex, "hex"), { encoding })).toBe(text);
});

test("the language gives away an encoding that the bytes alone do not", () => {
  const problem = refusal(() => decodeText(encode("ręka", "windows-1250"), { language: "pl-PL" }));
  expect(problem.message).toContain("windows-1250");
});

test.each([
  ["mixed encodings", Buffer.concat([Buffer.from("cat\ncafé\n"), Buffer.from([0xe9])]), /line 2/],
  ["bad bytes after a BOM", Buffer.from("efbbbf610ae9", "hex"), /Line 2 is not valid utf-8/],
  ["letters already lost", Buffer.from("cat\ncaf\uFFFD"), /Line 2.*application\/octet-stream/],
  ["UTF-32", Buffer.from("fffe000061000000", "hex"), /UTF-32/],
  ["stray zero bytes", Buffer.from("cat\ndogs\0\nemus\n"), /line 2 holds a control/],
  ["control characters", Buffer.from("abc\x01\x02"), /binary/],
])("%s are refused", (_, bytes, message) => {
  expect(refusal(() => decodeText(bytes)).message).toMatch(message);
});

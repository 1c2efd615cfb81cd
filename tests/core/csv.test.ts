import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { makeCsv, unguardCell } from "../../lib/core/csv";

test("CSV has a BOM, CRLF and quotes where they are needed", () => {
  expect(
    makeCsv([
      ["é", 'a "b"', "c,d", "e\nf", ""],
      ["'tis", -3],
    ]),
  ).toBe('\uFEFFé,"a ""b""","c,d","e\nf",\r\n\'tis,-3\r\n');
});

test.each(["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "＝1"])("%j is not a formula", (text) => {
  expect(parse(makeCsv([[text]]), { bom: true })).toEqual([[`'${text}`]]);
});

test("any text comes back from its cell", () => {
  const text = fc.string({ unit: fc.constantFrom(..."'=+-@\", ;\t\r\na") });
  fc.assert(
    fc.property(text, text, (first, second) => {
      const [cells] = parse(makeCsv([[first, second]]), { bom: true });
      expect(cells.map(unguardCell)).toEqual([first, second]);
      for (const cell of cells) expect(cell).not.toMatch(/^\s*[=+\-@]/);
    }),
  );
});

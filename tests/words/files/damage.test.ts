import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import * as v from "valibot";
import { listPreviewSchema } from "../../../lib/words/files/report";
import { docx, paragraph, preview, read, table, xlsx } from "./support";

const ROWS = [
  ["Word", "Clue", "Week"],
  ["Zebra (n)", "striped", "1"],
  ["grey/gray", "dull", "2"],
];
const TEXTS = {
  lines: "# Mine\nWeek 1: frog, crab,\nnewt\n\nWeek 2\n1. toad* - it hops\nemu\n: a bird\n",
  csv: `sep=;\n${ROWS.map((cells) => `"${cells.join('";"')}"`).join("\r\n")}`,
  markdown: "| Word | Clue |\n|---|---|\n| cat | a pet |\n\n## To do\n- Copy each one\n",
  anki: "#separator:tab\n#html:true\n#guid column:1\n#columns:id\tA\tB\nx\t<b>cat</b>\t{{c1::pet}}",
  hunspell: "2\ncat/SM\ndog/S po:noun\n",
  json: '{"words":["cat",{"word":"Grey","also":["gray"],"groups":["A"]}]}',
  export: '\uFEFFword,clue,also,groups\r\ncat,a pet,,"A\nB"\r\nGrey,,gray,\r\n',
};
const ZIPS = { xlsx: xlsx(ROWS), docx: docx(paragraph("Week 1\vcat\ta pet"), table(ROWS)) };

/** A few changes, each of which cuts out a stretch and puts in a byte or a copy of another. */
const damage = fc
  .array(fc.tuple(fc.nat(), fc.nat(12), fc.oneof(fc.nat(255), fc.tuple(fc.nat(), fc.nat(40)))), {
    minLength: 1,
    maxLength: 4,
  })
  .map(
    (changes) => (original) =>
      changes.reduce((bytes, [place, cut, patch]) => {
        const at = place % (bytes.length + 1);
        const isByte = typeof patch === "number";
        const added = isByte
          ? Buffer.of(patch)
          : bytes.subarray(patch[0] % bytes.length).subarray(0, patch[1]);
        return Buffer.concat([
          bytes.subarray(0, at),
          added,
          bytes.subarray(at + (isByte ? 1 : cut)),
        ]);
      }, Buffer.from(original)),
  );

function survives(files) {
  let results = 0;
  fc.assert(
    fc.property(files, (file) => {
      try {
        v.parse(listPreviewSchema, preview(file));
        read(file);
        results++;
      } catch (error) {
        if (error.name !== "Problem") throw error;
        expect(["unreadable_file", "too_large"]).toContain(error.code);
      }
    }),
    { numRuns: 150, seed: 7 },
  );
  // Damage that every file is refused for would try nothing past the first check.
  expect(results).toBeGreaterThan(0);
}

test.each(Object.entries({ ...TEXTS, ...ZIPS }))(
  "a damaged %s file is read or refused",
  (_, file) => {
    survives(damage.map((spoil) => spoil(file)));
  },
);

test.each(Object.entries(ZIPS))("so is a sound %s file with a damaged part", (_, file) => {
  const parts = unzipSync(file);
  const spoilt = ([name, spoil]) => zipSync({ ...parts, [name]: spoil(parts[name]) }, { level: 0 });
  survives(fc.tuple(fc.constantFrom(...Object.keys(parts)), damage).map(spoilt));
});

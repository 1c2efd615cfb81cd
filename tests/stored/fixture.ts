import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const pathOf = (version) => join(__dirname, `../fixtures/format-${version}.json`);

export function readFixture(version) {
  const revive = (name, value) => (name === "B" ? Buffer.from(value, "base64") : value);
  return JSON.parse(readFileSync(pathOf(version), "utf8"), revive);
}

/** Never over an earlier one: that stands for what a release stored. */
export function writeFixture(version, { items, exchanges, ...rest }) {
  const encode = (name, value) => (name === "B" ? Buffer.from(value).toString("base64") : value);
  const rows = (list) => `[\n${list.map((row) => JSON.stringify(row, encode)).join(",\n")}\n]`;
  const head = JSON.stringify(rest).slice(0, -1);
  const text = `${head},\n"items":${rows(items)},\n"exchanges":${rows(exchanges)}}\n`;
  writeFileSync(pathOf(version), text, { flag: "wx" });
}

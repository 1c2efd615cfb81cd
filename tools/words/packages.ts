import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sourceError } from "./source-files";

const LICENCE_FILE = /^(?:licen[cs]e|copying|copyright|notice|third.party)/i;
const GPL = /^A?GPL/i;

/** By its folder, since a package's `exports` may hide its files from `require`. */
function directoryOf(name: string): string {
  const directory = (require.resolve.paths(name) ?? [])
    .map((modules) => join(modules, name))
    .find((path) => existsSync(join(path, "package.json")));
  if (directory !== undefined) return directory;
  throw sourceError(
    name,
    `it is not installed. Run "npm install --save-dev --save-exact ${name}".`,
  );
}

export function readPackageFile(
  name: string,
  file: string,
  encoding: BufferEncoding = "utf8",
): string {
  const path = join(directoryOf(name), file);
  if (!existsSync(path)) throw sourceError(name, `it has no file ${file}.`);
  return readFileSync(path, encoding);
}

function manifestOf(name: string): { version: string; license?: string } {
  return JSON.parse(readPackageFile(name, "package.json"));
}

/** Whether every choice in a licence such as "(GPL-2.0 OR GPL-3.0)" comes with the GPL's terms. */
export function isGplOnly(licence: string): boolean {
  return licence.split(/ OR /i).every((choice) => choice.split(/[ ()]/).some((id) => GPL.test(id)));
}

export function checkLicence(name: string): void {
  const { license = "" } = manifestOf(name);
  if (isGplOnly(String(license))) {
    throw sourceError(
      name,
      `its only licence is the GPL (${license}), whose terms would bind all that ships with its words. Use another package, or accept that with "acceptGpl": true in the recipe.`,
    );
  }
}

/** What must travel with a package's words: where its source is, and its licence files. */
export function noticeOf(name: string): string {
  const { version, license = "see below" } = manifestOf(name);
  const files = readdirSync(directoryOf(name)).filter((file) => LICENCE_FILE.test(file));
  return [
    `===== ${name} ${version} =====`,
    `Licence: ${license}\nSource: https://www.npmjs.com/package/${name}/v/${version}`,
    ...files.sort().map((file) => readPackageFile(name, file)),
  ].join("\n\n");
}

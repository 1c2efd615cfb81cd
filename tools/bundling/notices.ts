import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Metafile } from "esbuild";
import { ROOT } from "./step";

const PACKAGE_DIRECTORY = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

interface Manifest {
  name: string;
  version: string;
  license: string;
}

/** The licence of every package that has code in these bundles. Equal texts are given once. */
export function noticesOf(metafiles: Metafile[]): string {
  const titlesByText = new Map<string, Set<string>>();
  const directories = bundledPackages(metafiles);
  for (const directory of directories) {
    const { name, version, license } = manifestOf(directory);
    const text = licenceIn(directory) || siblingLicence(directory, directories);
    const titles = titlesByText.get(text) ?? new Set();
    titlesByText.set(text, titles.add(`${name} ${version} (${license})`));
  }
  const sections = [...titlesByText].map(
    ([text, titles]) => `${"=".repeat(80)}\n${[...titles].join("\n")}\n\n${text}\n`,
  );
  return ["The files beside this one contain code from these packages.\n", ...sections].join("\n");
}

function bundledPackages(metafiles: Metafile[]): string[] {
  const directories = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => PACKAGE_DIRECTORY.exec(path) ?? []);
  return [...new Set(directories)].sort().map((directory) => resolve(ROOT, directory));
}

function manifestOf(directory: string): Manifest {
  return JSON.parse(readFileSync(join(directory, "package.json"), "utf8"));
}

function licenceIn(directory: string): string {
  return readdirSync(directory)
    .filter((name) => LICENCE_FILE.test(name))
    .map((name) => readFileSync(join(directory, name), "utf8").trim())
    .join("\n\n");
}

/** Some of the AWS SDK's packages leave out the licence file that the rest of their scope has. */
function siblingLicence(directory: string, directories: string[]): string {
  const { name, license } = manifestOf(directory);
  const text = directories
    .filter((other) => {
      const sibling = manifestOf(other);
      return sibling.name.split("/")[0] === name.split("/")[0] && sibling.license === license;
    })
    .map(licenceIn)
    .find(Boolean);
  if (text) return text;
  throw new Error(`${name} has no licence file, so it cannot be bundled. Use another package.`);
}

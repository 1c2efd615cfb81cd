import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { useServer } from "../client/support";
import { blocksOf, PAGES, ROOT, readPage } from "./support";

const rig = useServer();
const readme = readPage("../README.md");

test("the games with curl print what their comments say", async () => {
  const script = blocksOf(readme, "sh")
    .find((block) => block.includes("curl"))
    .replace("http://127.0.0.1:3000", rig.url);
  const promised = [...script.matchAll(/ # (.*)/g)].map(([, text]) => text);
  const env = { ...process.env, no_proxy: "*" };
  const eachOnALine = script.replace(/ # .*/g, "; echo");
  const { stdout } = await promisify(execFile)("sh", ["-ec", eachOnALine], { env });
  expect(stdout.trimEnd().split("\n")).toEqual(promised.map(expect.stringContaining));
});

test.each(PAGES)("the table of pages has %s", (name) => {
  expect(readme.slice(readme.indexOf("## Manual"))).toContain(`(docs/${name})`);
});

test("every link leads to a file, and to a heading in it", () => {
  const anchorsOf = (path) =>
    [...readFileSync(path, "utf8").matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const files = [
    "../README.md",
    "../CHANGELOG.md",
    "../CONTRIBUTING.md",
    "../words/README.md",
    ...PAGES,
  ];
  const broken = files.flatMap((name) => {
    const from = join(ROOT, "docs", name);
    return [...readPage(name).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, file, anchor]) => {
        const path = file ? join(dirname(from), file) : from;
        return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
      })
      .map(([link]) => `${name}: ${link}`);
  });
  expect(broken).toEqual([]);
});

test("every source file or folder that the manual names exists", () => {
  const manual = ["../README.md", "../CONTRIBUTING.md", ...PAGES].map(readPage).join("\n");
  // A path with a capital in it is a pattern, such as `lib/NAME/`.
  const paths = manual.match(/(?<=`)(lib|web|tools|tests|bench|handlers)\/[a-z\d./-]+(?=`)/g);
  const exists = (path) => [path, `${path}.test.ts`].some((one) => existsSync(join(ROOT, one)));
  expect(paths.filter((path) => !exists(path))).toEqual([]);
});

import { bundledLexicon } from "../../lib/words/bundled";
import { useApi } from "../support/api";
import { startBoggle } from "../support/games";

// As after a build with an operator's familiar.txt, which here has the words of `kids`.
jest.mock("../../lib/words/bundled-files", () => {
  const actual = jest.requireActual("../../lib/words/bundled-files");
  const renamed = (name) => name.replace(/^familiar\./, "kids.").replace(/^_/, "");
  const readBundledFile = (name) => {
    const file = actual.readBundledFile(renamed(name));
    if (name !== "lists.json") return file;
    const lists = JSON.parse(file);
    const builtIn = { ...lists.find(({ id }) => id === "familiar"), id: "_familiar" };
    return Buffer.from(JSON.stringify([...lists, builtIn]));
  };
  return {
    ...actual,
    readBundledFile,
    readBundledLines: (name) => actual.readBundledLines(renamed(name)),
  };
});

const api = useApi();

test("an operator's list called familiar is played by games, but not by the daily", async () => {
  const own = new Set(bundledLexicon("kids").words());
  const otherWordsOf = async (settings) => {
    const { missed } = (await (await startBoggle(api, settings)).finish()).body;
    return missed.filter(({ word }) => !own.has(word));
  };
  const { puzzle } = (await api.get("/v1/daily/boggle?series=clear")).body;
  expect(await otherWordsOf({ wordList: "familiar" })).toEqual([]);
  expect(await otherWordsOf({ puzzle })).not.toEqual([]);
});

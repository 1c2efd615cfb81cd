import { boggle } from "../../lib/boggle/game";
import { puzzleFor } from "./fixtures";

const puzzle = puzzleFor({ include: [" Comet", "PLANET", "zxv"] });
const logOf = (...words) => boggle.moves.words.play(puzzle, [], { words }).added;

test.each(["playing", "held"])("a game that is %s names only the planted words found", (phase) => {
  const other = puzzle.words.find((word) => !["comet", "planet", "zxv"].includes(word));
  expect(boggle.view(puzzle, [], phase).planted).toEqual([]);
  expect(boggle.view(puzzle, logOf(other, "comet"), phase).planted).toEqual(["comet"]);
});

test("a revealed game and a finished round name them all", () => {
  const all = ["planet", "comet", "zxv"];
  expect(boggle.view(puzzle, logOf("comet"), "revealed").planted).toEqual(all);
  const { summary } = boggle.round.score(puzzle, [[]], "cancel");
  expect(boggle.round.showSummary(puzzle, summary).planted).toEqual(all);
  expect(boggle.round.show(puzzle, false)).not.toHaveProperty("planted");
});

test("a board without include has no such field", () => {
  expect(boggle.view(puzzleFor({ include: [] }), [], "revealed")).not.toHaveProperty("planted");
});

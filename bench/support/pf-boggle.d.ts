declare module "pf-boggle/src/base-solve" {
  /** Lists a word once for each of its paths, whatever its length. The board is row by row. */
  function solve(board: readonly string[], words: readonly string[]): { word: string }[];
  namespace solve {
    function initialize(words: readonly string[]): void;
  }
  export default solve;
}

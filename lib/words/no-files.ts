// The library's browser bundle has this module in place of those that read files.

function refuse(): never {
  throw new Error(
    "A browser cannot read files. Fetch the words, and give them to new WordList or Dictionary.from.",
  );
}

export { refuse as readBundledFile, refuse as readTextFile };

export default {
  nameAndSize: { one: "{name} ({count} word)", other: "{name} ({count} words)" },
  group: "Group",
  wholeList: "The whole list",
  listAndGroup: "{list}: {group}",
  wordsLeft: "These settings leave {words} of the {count} words.",
  allWords: {
    one: "These settings use the {count} word.",
    other: "These settings use all {count} words.",
  },
  evilLasts: {
    one: "A word can come again after {count} game.",
    other: "A word can come again after {count} games.",
  },
  noBoard: "No board can spell these words. Try Hangman.",
} as const;

export default {
  nameAndSize: { one: "{name} ({count} word)", other: "{name} ({count} words)" },
  group: "Group",
  wholeList: "The whole list",
  listAndGroup: "{list}: {group}",
  noBoard: "No board can spell these words. Try Hangman.",
} as const;

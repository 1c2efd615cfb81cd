module.exports = {
  ...require("../../jest.config.json"),
  rootDir: "../..",
  roots: ["<rootDir>/tests/browser"],
  testPathIgnorePatterns: [],
  testTimeout: 240_000,
};

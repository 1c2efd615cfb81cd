// Installs the dependencies if any is missing or differs from the lockfile. It runs before they
// exist, so it is plain JavaScript and uses none of them.
const { spawnSync } = require("node:child_process");
const { readFileSync } = require("node:fs");
const { join } = require("node:path");

/**
 * Whether every package of the lockfile is installed at its version. Optional ones are for some
 * platforms only.
 * @param {string} root
 * @returns {boolean}
 */
function isInstalled(root) {
  const { packages } = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8"));
  return Object.entries(packages).every(([path, { version, optional }]) => {
    if (path === "") return true;
    try {
      return JSON.parse(readFileSync(join(root, path, "package.json"), "utf8")).version === version;
    } catch {
      return optional === true;
    }
  });
}

/**
 * @param {string} root
 * @returns {number} An exit code.
 */
function installIfNeeded(root) {
  if (isInstalled(root)) return 0;
  console.error("Installing the dependencies.");
  // No dependency needs its install script: the native ones come prebuilt.
  const command = "npm ci --include=dev --ignore-scripts --no-audit";
  return spawnSync(command, { cwd: root, shell: true, stdio: "inherit" }).status ?? 1;
}

process.exitCode = installIfNeeded(join(__dirname, ".."));

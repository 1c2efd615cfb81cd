// The commands of someone who runs a server. Their code is loaded only when one of them is used.
import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_PORT, LOOPBACK } from "../local/network";
import type { Streams } from "./options";

const operator = (): Promise<typeof import("./operator")> => import("./operator");

export const OPERATOR_COMMANDS = [addKeys, addBackup];

export function addServe(program: Command, { output }: Streams): void {
  program
    .command("serve")
    .description("run the web page and the API on this computer")
    .option(
      "--host <address>",
      "where to listen; 0.0.0.0 lets other devices in",
      notEmpty,
      LOOPBACK,
    )
    .option("--port <number>", `the port; 0 takes a free one (default: PORT, or ${DEFAULT_PORT})`)
    .option("--verbose", "log every request, not only faults")
    .addHelpText("after", "\nGames are kept in the folder DATA_DIR (default: .data).")
    .action(async (options) => (await operator()).serve(options, output));
}

function addKeys(program: Command, streams: Streams): void {
  const keys = onTable(program, "keys", "manage server keys");
  keys
    .command("create")
    .description("make a key and print it, this once")
    .argument("<app>", "the app whose players it speaks for; a new name makes a new app")
    .action(async (app) => (await operator()).createKey(app, keys.opts(), streams));
  keys
    .command("list")
    .description("print each key's id, date and app")
    .action(async () => (await operator()).listKeys(keys.opts(), streams));
  keys
    .command("revoke")
    .description("end a key; its app keeps its players")
    .argument("<id>", "the key's id, or the key itself")
    .action(async (id) => (await operator()).revokeKey(id, keys.opts(), streams));
}

function addBackup(program: Command, streams: Streams): void {
  onTable(program, "backup", "save every record to a file")
    .argument("<file>", "the file to make, such as class.backup.gz", notEmpty)
    .option("--overwrite", "replace the file if it exists")
    .action(async (file, options) => (await operator()).backup(file, options, streams));
  onTable(program, "restore", "fill an empty table from a backup")
    .argument("<file>", "a file that backup made", notEmpty)
    .action(async (file, options) => (await operator()).restore(file, options, streams));
}

/** Adds a command that works on a table, with the options that choose one. */
function onTable(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .summary(description)
    .description(`${description}; it works on the local run unless a stage or table is named`)
    .option("--stage <name>", "a deployed stage, reached with your AWS credentials", notEmpty)
    .addOption(
      new Option("--table <name>", "a deployed table, likewise")
        .argParser(notEmpty)
        .conflicts("stage"),
    )
    .option("--region <name>", "its AWS region (default: that of your AWS settings)", notEmpty)
    .option("--json", "print JSON")
    .configureHelp({ showGlobalOptions: true });
}

/** An unset shell variable must not choose another table, or open every address. */
function notEmpty(text: string): string {
  if (text !== "") return text;
  throw new InvalidArgumentError("Give a value.");
}

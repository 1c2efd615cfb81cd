import { cpus } from "node:os";

export type Row = Record<string, string | number>;

export function printMachine(): void {
  console.log(`Node ${process.version}, ${cpus()[0]?.model}, ${cpus().length} cores`);
}

/** Prints a Markdown table whose columns are the rows' keys. Fractions keep three figures. */
export function printTable(title: string, rows: readonly Row[]): void {
  const header = Object.keys(rows[0] ?? {});
  const body = rows.map((row) => Object.values(row).map(format));
  const widths = header.map((name, column) =>
    Math.max(name.length, ...body.map((cells) => cells[column]?.length ?? 0)),
  );
  console.log(`\n${title}\n`);
  for (const cells of [header, widths.map((width) => "-".repeat(width)), ...body]) {
    console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`);
  }
}

function format(value: string | number): string {
  if (typeof value === "string") return value;
  return value.toLocaleString("en", Number.isInteger(value) ? {} : { maximumSignificantDigits: 3 });
}

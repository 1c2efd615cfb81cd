// Goes first into each bundle that runs a server, so that stack traces name source files and lines.
// Node's own --enable-source-maps parses the map at every start. V8 calls this hook only when a
// stack is read, so a request that logs no error never opens the map.
import { existsSync, readFileSync } from "node:fs";
import type { SourceMap, SourceMapping } from "node:module";
import { dirname, join } from "node:path";

const maps = new Map<string, SourceMap | undefined>();

function mapOf(file: string): SourceMap | undefined {
  if (!maps.has(file)) {
    const { SourceMap }: typeof import("node:module") = require("node:module");
    const path = `${file}.map`;
    const text = existsSync(path) && readFileSync(path, "utf8");
    maps.set(file, text ? new SourceMap(JSON.parse(text)) : undefined);
  }
  return maps.get(file);
}

function inSource(frame: NodeJS.CallSite): string {
  const [file, line, column] = [
    frame.getFileName(),
    frame.getLineNumber(),
    frame.getColumnNumber(),
  ];
  if (!file || !line || !column) return String(frame);
  const entry = mapOf(file)?.findEntry(line - 1, column - 1) as SourceMapping | undefined;
  if (!entry?.originalSource) return String(frame);
  const source = join(dirname(file), entry.originalSource);
  // The function's name is left out, since it has been minified.
  return `${source}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
}

Error.prepareStackTrace = (error, frames) =>
  [Error.prototype.toString.call(error), ...frames.map(inSource)].join("\n    at ");

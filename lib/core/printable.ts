/** What could steer a terminal, break a line or hide in it. */
const UNPRINTABLE = /[\p{C}\p{Zl}\p{Zp}]/gu;

/** Users' text with all that is unprintable escaped, in a way that JSON reads back. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) =>
    character
      .split("")
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
      .join(""),
  );
}

export function writeLines(stream: NodeJS.WritableStream, ...lines: string[]): void {
  stream.write(lines.map((line) => `${printable(line)}\n`).join(""));
}

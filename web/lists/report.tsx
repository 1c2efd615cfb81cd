import type { VNode } from "preact";
import type { ListReport } from "../api";
import { type Store, stored } from "../state/store";
import { counted, UserText } from "../ui/text";

const FORMATS: Record<ListReport["format"], string> = {
  lines: "one word on each line",
  table: "a table",
  inline: "words on one line",
  anki: "an Anki export",
  hunspell: "a spelling dictionary",
  xlsx: "an Excel workbook",
  docx: "a Word document",
  json: "JSON",
};

/** Version 1.0 kept each upload's report, which the server gives only once. */
export function reportOf(listId: string): Store<ListReport | null> {
  return stored<ListReport | null>(`report:${listId}`, null);
}

export function Report({ report }: { report: ListReport }): VNode {
  const { format, encoding, header, column, clueColumn, repeats, warnings, warningCount } = report;
  const facts = [
    `Read as ${FORMATS[format] ?? format}${encoding ? ` (${encoding})` : ""}.`,
    column && `The words came from column ${column}.`,
    clueColumn && `The clues came from column ${clueColumn}.`,
    repeats > 0 && `${counted(repeats, "repeat")} counted once.`,
  ];
  return (
    <section class="card">
      <h2>What was read</h2>
      <p>{facts.filter(Boolean).join(" ")}</p>
      {header && (
        <p>
          Taken as headings: <UserText>{header.join(", ")}</UserText>
        </p>
      )}
      {warningCount > 0 && (
        <>
          <p class="note">{counted(warningCount, "line")} left out or in doubt</p>
          <ul class="rows">
            {warnings.map(({ line, reason }, index) => (
              <li key={index}>
                Line {line}
                <span class="muted">
                  <UserText>{reason}</UserText>
                </span>
              </li>
            ))}
          </ul>
          {warningCount > warnings.length && <p>The first {warnings.length} are shown.</p>}
        </>
      )}
    </section>
  );
}

import type { VNode } from "preact";
import type { ListReport } from "../api";
import { type Store, stored } from "../state/store";
import { rich, t } from "../text";
import { UserText } from "../ui/text";
import { warningFor } from "./reasons";

/** Version 1.0 kept each upload's report, which the server gives only once. */
export function reportOf(listId: string): Store<ListReport | null> {
  return stored<ListReport | null>(`report:${listId}`, null);
}

export function Report({ report }: { report: ListReport }): VNode {
  const { format, encoding, header, column, clueColumn, repeats, warnings, warningCount } = report;
  const facts = [
    t("lists.readAs", {
      format: t(`lists.format.${format}`),
      encoding: encoding ? ` (${encoding})` : "",
    }),
    column && t("lists.wordsFrom", { column }),
    clueColumn && t("lists.cluesFrom", { column: clueColumn }),
    repeats > 0 && t("lists.repeats", { count: repeats }),
  ];
  return (
    <section class="card">
      <h2>{t("lists.whatWasRead")}</h2>
      <p>{facts.filter(Boolean).join(" ")}</p>
      {header && (
        <p>{rich("lists.headings", { headings: <UserText>{header.join(", ")}</UserText> })}</p>
      )}
      {warningCount > 0 && (
        <>
          <p class="note">{t("lists.linesInDoubt", { count: warningCount })}</p>
          <ul class="rows">
            {warnings.map(({ line, reason }, index) => (
              <li key={index}>
                {t("lists.line", { line })}
                <span class="muted">
                  <UserText>{warningFor(reason)}</UserText>
                </span>
              </li>
            ))}
          </ul>
          {warningCount > warnings.length && (
            <p>{t("lists.firstLinesShown", { count: warnings.length })}</p>
          )}
        </>
      )}
    </section>
  );
}

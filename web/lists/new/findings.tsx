import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ListPreview, WordEntry } from "../../api";
import { numeral, t } from "../../text";
import { Toggle } from "../../ui/fields";
import { alreadyListed } from "../entry-form";
import { EntryRow } from "../entry-row";
import { usePage } from "../pager";
import { flagOf } from "../reasons";
import {
  type Fix,
  type Fixes,
  keptEntries,
  mayBeHeading,
  type Row,
  remarksOf,
  sizeOf,
  unseenCount,
} from "./fixes";
import { LeftOutCard } from "./left-out";

interface Props {
  preview: ListPreview;
  rows: Row[];
  fixes: Fixes;
  language: string;
  onFix(key: string, fix: Fix): void;
  onHeading(line: number, isHeading: boolean): void;
}

/** What was read, beside what was left out. */
export function Findings(props: Props): VNode {
  const { preview, rows, fixes, language, onFix, onHeading } = props;
  const [onlyFlagged, setOnlyFlagged] = useState(false);
  const remarks = remarksOf(preview);
  const remarkOn = ({ line, entry, original }: Row): string | undefined =>
    entry === original ? remarks.get(line) : undefined;
  const flagged = rows.filter((row) => remarkOn(row) ?? flagOf(row.entry, language));
  const [shown, pager] = usePage("words", onlyFlagged && flagged.length > 0 ? flagged : rows);
  const unseen = unseenCount(preview);

  function refuseRepeat(key: string, { word }: WordEntry): void {
    const others = keptEntries(rows.filter((row) => row.key !== key));
    const listed = others.find((other) => other.word === word);
    if (listed) throw alreadyListed(listed);
  }

  function setEntry(key: string, entry: WordEntry, took?: string): void {
    refuseRepeat(key, entry);
    onFix(key, { entry, took: [...(fixes[key]?.took ?? []), ...(took ? [took] : [])] });
  }

  function setRemoved({ key, entry }: Row, isRemoved: boolean): void {
    if (!isRemoved) refuseRepeat(key, entry);
    onFix(key, { isRemoved });
  }

  return (
    <div class="beside wide-first">
      <section class="card tight">
        <h2>
          {t("lists.wordsRead")} <span class="count">{numeral(sizeOf(preview, rows))}</span>
        </h2>
        {rows.length === 0 && <p class="note">{t("lists.noneRead")}</p>}
        {unseen > 0 && (
          <p class="note">{t("lists.firstWordsShown", { count: preview.entries.length })}</p>
        )}
        {flagged.length > 0 && (
          <Toggle
            label={t("lists.onlyFlagged", { count: flagged.length })}
            value={onlyFlagged}
            onChange={setOnlyFlagged}
          />
        )}
        <ul class="rows" aria-label={t("lists.wordsRead")}>
          {shown.map((row) => (
            <EntryRow
              key={row.key}
              entry={row.entry}
              line={row.line}
              remark={remarkOn(row)}
              isRemoved={row.isRemoved}
              language={language}
              edits={{
                change: (entry) => setEntry(row.key, entry),
                setRemoved: (isRemoved) => setRemoved(row, isRemoved),
                makeHeading: mayBeHeading(row.line, preview)
                  ? () => onHeading(row.line, true)
                  : undefined,
              }}
            />
          ))}
        </ul>
        {pager}
      </section>
      <LeftOutCard {...props} onEntry={setEntry} />
    </div>
  );
}

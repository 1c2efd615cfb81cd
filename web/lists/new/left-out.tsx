import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ListPreview, WordEntry } from "../../api";
import { counted, UserText } from "../../ui/text";
import { EntryForm } from "../entry-form";
import { LineNumber } from "../entry-row";
import { usePage } from "../pager";
import { type Fixes, keyOf, type LeftOut, type Row, remarksOf, stillLeftOut } from "./fixes";

interface Props {
  preview: ListPreview;
  rows: Row[];
  fixes: Fixes;
  language: string;
  /** `took` is the key of a note or a clue that is now part of the entry. */
  onEntry(key: string, entry: WordEntry, took?: string): void;
}

/** What the list will lack and why, with a way to take each thing back. */
export function LeftOutCard(props: Props): VNode {
  const { preview, rows, fixes } = props;
  const items = stillLeftOut(preview, rows, fixes);
  const [shown, pager] = usePage("left out", items);
  const removed = rows.filter(({ isRemoved }) => isRemoved).length;
  const remarks = [...remarksOf(preview)].filter(
    ([line]) => !rows.some((row) => row.line === line),
  );
  const isWhole = items.length + removed + remarks.length === 0 && !isCut(preview);
  return (
    <section class="card tight">
      <h2>
        Left out <span class="count">{(items.length + removed).toLocaleString("en")}</span>
      </h2>
      {isWhole && <p class="muted">Nothing was left out.</p>}
      {removed > 0 && <p>You removed {counted(removed, "word")}.</p>}
      {isCut(preview) && <p class="note">More may be left out further down the file.</p>}
      {remarks.map(([line, reason]) => (
        <p key={line} class="flag">
          <UserText>{`Line ${line}: ${reason}`}</UserText>
        </p>
      ))}
      <ul class="rows" aria-label="Left out">
        {shown.map((item) => (
          <Item key={keyOf(item) + preview.leftOut.indexOf(item)} item={item} {...props} />
        ))}
      </ul>
      {pager}
    </section>
  );
}

/** A preview stops at the same length for both of its parts. */
function isCut({ truncated, leftOut, entries }: ListPreview): boolean {
  return truncated && leftOut.length >= entries.length;
}

interface WayBack {
  label: string;
  key: string;
  entry: WordEntry;
  took?: string;
}

function wayBack(item: LeftOut, rows: Row[], { report }: ListPreview): WayBack | undefined {
  const { kind, line, text } = item;
  if (kind === "column") return undefined;
  if (kind === "note" || kind === "clue") {
    const [row, another] = rows.filter((row) => row.line === line);
    if (!row || another) return undefined;
    const entry = { ...row.entry, clue: `${row.entry.clue ?? ""} ${text}`.trim() };
    return { label: "Add to the clue", key: row.key, entry, took: keyOf(item) };
  }
  const cells = text.split("\t");
  const [word = ""] = cells.splice(Math.min(report.column ?? 1, cells.length) - 1, 1);
  const groups = rows.findLast((row) => row.line <= line)?.entry.groups;
  return { label: "Restore", key: keyOf(item), entry: { word, clue: cells.join(" "), groups } };
}

function Item({ item, rows, preview, language, onEntry }: Props & { item: LeftOut }): VNode {
  const [isOpen, setOpen] = useState(false);
  const way = wayBack(item, rows, preview);
  if (way && isOpen) {
    return (
      <li>
        <EntryForm
          entry={way.entry}
          language={language}
          action="Put it in the list"
          onSubmit={(entry) => onEntry(way.key, entry, way.took)}
          onCancel={() => setOpen(false)}
        />
      </li>
    );
  }
  const text = item.text.replaceAll("\t", " · ");
  return (
    <li class="entry">
      <LineNumber line={item.line} />
      <p class="entry-word">
        <UserText>{text}</UserText>
      </p>
      <p class="entry-detail muted">
        <UserText>{item.reason}</UserText>
      </p>
      {way && (
        <button
          type="button"
          class="small"
          aria-label={`${way.label}: ${text}`}
          onClick={() => setOpen(true)}
        >
          {way.label}
        </button>
      )}
    </li>
  );
}

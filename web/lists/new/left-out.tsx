import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ListPreview, WordEntry } from "../../api";
import { numeral, t } from "../../text";
import { UserText } from "../../ui/text";
import { EntryForm } from "../entry-form";
import { LineNumber } from "../entry-row";
import { usePage } from "../pager";
import { reasonFor } from "../reasons";
import {
  type Fixes,
  keyOf,
  type LeftOut,
  mayBeHeading,
  type Row,
  remarksOf,
  stillLeftOut,
} from "./fixes";

interface Props {
  preview: ListPreview;
  rows: Row[];
  fixes: Fixes;
  language: string;
  /** `took` is the key of a note or a clue that is now part of the entry. */
  onEntry(key: string, entry: WordEntry, took?: string): void;
  onHeading(line: number, isHeading: boolean): void;
}

/** What the list will lack and why, with a way to take each thing back. */
export function LeftOutCard(props: Props): VNode {
  const { preview, rows, fixes } = props;
  const items = stillLeftOut(preview, rows, fixes);
  const [shown, pager] = usePage("leftOut", items);
  const removed = rows.filter(({ isRemoved }) => isRemoved).length;
  const remarks = [...remarksOf(preview)].filter(
    ([line]) => !rows.some((row) => row.line === line),
  );
  const isWhole = items.length + removed + remarks.length === 0 && !isCut(preview);
  return (
    <section class="card tight">
      <h2>
        {t("lists.leftOut")} <span class="count">{numeral(items.length + removed)}</span>
      </h2>
      {isWhole && <p class="muted">{t("lists.nothingLeftOut")}</p>}
      {removed > 0 && <p>{t("lists.youRemoved", { count: removed })}</p>}
      {isCut(preview) && <p class="note">{t("lists.moreLeftOut")}</p>}
      {remarks.map(([line, reason]) => (
        <p key={line} class="flag">
          <UserText>{t("lists.lineRemark", { line, reason })}</UserText>
        </p>
      ))}
      <ul class="rows" aria-label={t("lists.leftOut")}>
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
  action: "addToClue" | "restore";
  key: string;
  entry: WordEntry;
  took?: string;
}

function wayBack(item: LeftOut, rows: Row[], { report }: ListPreview): WayBack | undefined {
  const { kind, line, text } = item;
  if (kind === "column" || kind === "heading") return undefined;
  if (kind === "note" || kind === "clue") {
    const [row, another] = rows.filter((row) => row.line === line);
    if (!row || another) return undefined;
    const entry = { ...row.entry, clue: `${row.entry.clue ?? ""} ${text}`.trim() };
    return { action: "addToClue", key: row.key, entry, took: keyOf(item) };
  }
  const cells = text.split("\t");
  const [word = ""] = cells.splice(Math.min(report.column ?? 1, cells.length) - 1, 1);
  const groups = rows.filter((row) => row.line <= line).at(-1)?.entry.groups;
  return { action: "restore", key: keyOf(item), entry: { word, clue: cells.join(" "), groups } };
}

function Item(props: Props & { item: LeftOut }): VNode {
  const { item, rows, preview, language, onEntry, onHeading } = props;
  const [isOpen, setOpen] = useState(false);
  const way = wayBack(item, rows, preview);
  if (way && isOpen) {
    return (
      <li>
        <EntryForm
          entry={way.entry}
          language={language}
          action={t("lists.putIn")}
          onSubmit={(entry) => onEntry(way.key, entry, way.took)}
          onCancel={() => setOpen(false)}
        />
      </li>
    );
  }
  const text = item.text.replaceAll("\t", " · ");
  const button = (
    action: WayBack["action"] | "makeHeading" | "makeWord",
    onClick: () => void,
  ): VNode => (
    <button
      type="button"
      class="small"
      aria-label={t(`lists.${action}Text`, { text })}
      onClick={onClick}
    >
      {t(`lists.${action}`)}
    </button>
  );
  const isRow = item.kind === "row" || item.kind === "repeat";
  return (
    <li class="entry">
      <LineNumber line={item.line} />
      <p class="entry-word">
        <UserText>{text}</UserText>
      </p>
      <p class="entry-detail muted">
        <UserText>{reasonFor(item)}</UserText>
      </p>
      <div class="row">
        {way && button(way.action, () => setOpen(true))}
        {item.kind === "heading" && button("makeWord", () => onHeading(item.line, false))}
        {isRow &&
          mayBeHeading(item.line, preview) &&
          button("makeHeading", () => onHeading(item.line, true))}
      </div>
    </li>
  );
}

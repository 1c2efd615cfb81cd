import type { VNode } from "preact";
import { useState } from "preact/hooks";

export const ROWS_A_PAGE = 50;

interface Props {
  /** What is paged, in the plural. */
  noun: string;
  /** From 0. */
  page: number;
  hasNext: boolean;
  onTurn(page: number): void;
}

/** Goes under the rows of a card, and turns back to the card's top. */
export function Pager({ noun, page, hasNext, onTurn }: Props): VNode | null {
  if (page === 0 && !hasNext) return null;
  const button = (label: string, to: number, isThere: boolean): VNode => (
    <button
      type="button"
      class="small"
      aria-label={`${label} ${noun}`}
      disabled={!isThere}
      onClick={({ currentTarget }) => {
        onTurn(to);
        currentTarget.closest(".card")?.scrollIntoView();
      }}
    >
      {label}
    </button>
  );
  return (
    <div class="row spread pager">
      {button("Previous", page - 1, page > 0)}
      <span role="status" class="muted">
        Page {page + 1}
      </span>
      {button("Next", page + 1, hasNext)}
    </div>
  );
}

/** One page of rows that are all at hand, and its pager. */
export function usePage<Row>(noun: string, rows: Row[]): [shown: Row[], pager: VNode] {
  const [wanted, setWanted] = useState(0);
  const last = Math.max(0, Math.ceil(rows.length / ROWS_A_PAGE) - 1);
  const page = Math.min(wanted, last);
  const pager = <Pager noun={noun} page={page} hasNext={page < last} onTurn={setWanted} />;
  return [rows.slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE), pager];
}

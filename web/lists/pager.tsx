import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text";

export const ROWS_A_PAGE = 50;

type Paged = "words" | "leftOut";

interface Props {
  of: Paged;
  /** From 0. */
  page: number;
  hasNext: boolean;
  onTurn(page: number): void;
}

/** Goes under the rows of a card, and turns back to the card's top. */
export function Pager({ of, page, hasNext, onTurn }: Props): VNode | null {
  if (page === 0 && !hasNext) return null;
  const button = (way: "previous" | "next", to: number, isThere: boolean): VNode => (
    <button
      type="button"
      class="small"
      aria-label={t(`lists.${way}.${of}`)}
      disabled={!isThere}
      onClick={({ currentTarget }) => {
        onTurn(to);
        currentTarget.closest(".card")?.scrollIntoView();
      }}
    >
      {t(`lists.${way}`)}
    </button>
  );
  return (
    <div class="row spread pager">
      {button("previous", page - 1, page > 0)}
      <span role="status" class="muted">
        {t("lists.page", { number: page + 1 })}
      </span>
      {button("next", page + 1, hasNext)}
    </div>
  );
}

/** One page of rows that are all at hand, and its pager. */
export function usePage<Row>(of: Paged, rows: Row[]): [shown: Row[], pager: VNode] {
  const [wanted, setWanted] = useState(0);
  const last = Math.max(0, Math.ceil(rows.length / ROWS_A_PAGE) - 1);
  const page = Math.min(wanted, last);
  const pager = <Pager of={of} page={page} hasNext={page < last} onTurn={setWanted} />;
  return [rows.slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE), pager];
}

import type { VNode } from "preact";
import { session } from "../api";
import { t } from "../text";
import { type Columns, Table } from "./table";

interface RankedRow {
  rank: number | null;
  score: number;
  player: { id: string; name: string };
}

interface Props<Row> {
  title: string;
  rows: Row[];
  /** What follows the rank, by heading. The first is the player. */
  columns: Columns<Row>;
}

export function Ranking<Row extends RankedRow>({ title, rows, columns }: Props<Row>): VNode {
  const rank = ({ score, rank }: Row): VNode => (
    <span class="rank" data-medal={score > 0 ? rank : undefined}>
      {rank ?? "–"}
    </span>
  );
  return (
    <Table
      title={title}
      class="ranking"
      rows={rows}
      keyOf={({ player }) => player.id}
      ownKey={session.get()?.id}
      columns={{ [t("ui.rank")]: rank, ...columns }}
    />
  );
}

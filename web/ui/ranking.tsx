import type { ComponentChildren, VNode } from "preact";
import { session } from "../api";

export interface RankedRow {
  rank: number | null;
  score: number;
  player: { id: string; name: string };
}

interface Props<Row> {
  title: string;
  rows: Row[];
  /** What follows the rank, by heading. The first is the player. */
  columns: Record<string, (row: Row) => ComponentChildren>;
}

export function Ranking<Row extends RankedRow>({ title, rows, columns }: Props<Row>): VNode {
  const me = session.get()?.id;
  return (
    <table class="ranking" aria-label={title}>
      <thead>
        <tr>
          {["Rank", ...Object.keys(columns)].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.player.id} class={row.player.id === me ? "own" : undefined}>
            <td>
              <span class="rank" data-medal={row.score > 0 ? row.rank : undefined}>
                {row.rank ?? "–"}
              </span>
            </td>
            {Object.entries(columns).map(([heading, cell]) => (
              <td key={heading}>{cell(row)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { api, type Room, type Round, session } from "../api";
import { uiOf } from "../games/registry";
import { useLoad } from "../state/requests";
import { Loaded } from "../ui/errors";
import { type Option, Select } from "../ui/fields";
import { Ranking } from "../ui/ranking";
import { counted, UserText } from "../ui/text";
import { type Chip, WordChips } from "../ui/word-chips";

interface Props {
  room: Room;
  latest: Round;
  /** Shown beside the title. */
  children: ComponentChildren;
}

/** The results of the latest round, or of any before it. */
export function Standings({ room, latest, children }: Props): VNode {
  const [number, setNumber] = useState(latest.number);
  const load = useLoad(
    async () => (number === latest.number ? latest : api().getRound(room.code, number)),
    [number, latest],
  );
  const players = load.value?.standings?.length ?? 0;
  const rounds = Array.from(
    { length: latest.number },
    (_, index): Option<number> => [index + 1, `Round ${index + 1}`],
  );
  return (
    <section class="card">
      <div class="row standings-head">
        <h2>Standings {players > 0 && <span class="count">{counted(players, "player")}</span>}</h2>
        {rounds.length > 1 && (
          <Select label="Results of" options={rounds} value={number} onChange={setNumber} />
        )}
        {children}
      </div>
      <Loaded load={load}>
        {(round) => {
          const { Answer } = uiOf(round.gameType).round;
          return (
            <>
              {Answer && <Answer round={round} />}
              <Table key={round.number} room={room} round={round} />
            </>
          );
        }}
      </Loaded>
    </section>
  );
}

function Table({ room, round }: { room: Room; round: Round }): VNode {
  const rows = round.standings ?? [];
  const own = rows.find(({ player }) => player.id === session.get()?.id);
  const [chosen, setChosen] = useState((own ?? rows[0])?.player.id);
  const totals = new Map(room.members.map(({ id, total }) => [id, total]));
  if (!chosen) return <p>Nobody played this round.</p>;

  return (
    <>
      {own && (
        <p>
          You are number <strong>{own.rank}</strong> of {rows.length}, with{" "}
          {counted(own.score, "point")}.
        </p>
      )}
      <div class="columns">
        <div class="standings">
          <Ranking
            title="Standings"
            rows={rows}
            columns={{
              Player: ({ player: { id, name } }) => (
                <button
                  type="button"
                  class="chip"
                  aria-pressed={id === chosen}
                  onClick={() => setChosen(id)}
                >
                  <UserText>{name}</UserText>
                </button>
              ),
              Score: ({ score }) => <strong>{score}</strong>,
              Total: ({ player }) => totals.get(player.id) ?? "–",
            }}
          />
        </div>
        <MemberPlay key={chosen} code={room.code} round={round} playerId={chosen} />
      </div>
    </>
  );
}

function MemberPlay(props: { code: string; round: Round; playerId: string }): VNode {
  const { code, round, playerId } = props;
  const load = useLoad(() => api().getRoundPlay(code, round.number, playerId));
  const { foundNothing, missesTitle } = uiOf(round.gameType).round;
  return (
    <div class="stack member-play" aria-live="polite">
      <Loaded load={load}>
        {({ player, words, misses }) => (
          <>
            <p>
              <strong>
                <UserText>{player.name}</UserText>
              </strong>
              {words.length === 0 && ` ${foundNothing}`}
            </p>
            <WordChips
              title="Words"
              words={words.map(
                ({ cancelled, ...word }): Chip =>
                  cancelled ? { ...word, state: "cancelled" } : word,
              )}
            />
            {missesTitle && (
              <WordChips title={missesTitle} words={misses.map((word) => ({ word }))} />
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, type Room, type Round, session } from "../api";
import { useLoad } from "../state/requests";
import { Loaded } from "../ui/errors";
import { type Option, Select } from "../ui/fields";
import { Ranking } from "../ui/ranking";
import { UserText } from "../ui/text";
import { type Chip, WordChips } from "../ui/word-chips";

interface Props {
  room: Room;
  latest: Round;
}

/** The results of the latest round, or of any before it. */
export function Standings({ room, latest }: Props): VNode {
  const [number, setNumber] = useState(latest.number);
  const load = useLoad(
    async () => (number === latest.number ? latest : api().getRound(room.code, number)),
    [number, latest],
  );
  const rounds = Array.from(
    { length: latest.number },
    (_, index): Option<number> => [index + 1, `Round ${index + 1}`],
  );
  return (
    <section class="card">
      <div class="row spread">
        <h2>Standings</h2>
        {rounds.length > 1 && (
          <Select label="Results of" options={rounds} value={number} onChange={setNumber} />
        )}
      </div>
      <Loaded load={load}>
        {(round) => <Table key={round.number} room={room} round={round} />}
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
    <div class="columns">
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
      <MemberPlay key={chosen} code={room.code} round={round} playerId={chosen} />
    </div>
  );
}

function MemberPlay(props: { code: string; round: Round; playerId: string }): VNode {
  const { code, round, playerId } = props;
  const load = useLoad(() => api().getRoundPlay(code, round.number, playerId));
  const isHangman = round.gameType === "hangman";
  return (
    <div class="stack member-play" aria-live="polite">
      <Loaded load={load}>
        {({ player, words, misses }) => (
          <>
            <p>
              <strong>
                <UserText>{player.name}</UserText>
              </strong>
              {words.length === 0 && (isHangman ? " did not get the word." : " found no words.")}
            </p>
            <WordChips
              title="Words"
              words={words.map(
                ({ cancelled, ...word }): Chip =>
                  cancelled ? { ...word, state: "cancelled" } : word,
              )}
            />
            {isHangman && (
              <WordChips title="Wrong guesses" words={misses.map((word) => ({ word }))} />
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}

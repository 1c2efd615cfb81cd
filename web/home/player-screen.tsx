import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, forgetPlayer, type Player, session, signIn } from "../api";
import { GAME_TYPES, uiOf } from "../games/registry";
import { useLoad } from "../state/requests";
import { go } from "../state/route";
import { useStore } from "../state/store";
import { ActionButton } from "../ui/action-button";
import { Loaded } from "../ui/errors";
import { Form } from "../ui/fields";
import { useNameField } from "../ui/name-field";
import { Screen } from "../ui/screen";
import { Stat } from "../ui/stat";
import { GameLinks } from "./game-links";

const RECENT_GAMES = 10;

export function PlayerScreen(): VNode {
  const player = useStore(session);
  const [name, nameField] = useNameField({ required: true });
  const [saved, setSaved] = useState<string>();

  async function save(): Promise<void> {
    await signIn(name);
    setSaved(name);
  }

  return (
    <Screen title="You" narrow>
      <div class="card">
        <Form onSubmit={save}>
          {nameField}
          <div class="row">
            <button type="submit" class="primary">
              Save
            </button>
            <span role="status">{saved === name && "Saved."}</span>
          </div>
        </Form>
        <p class="muted">There is no account or password: this browser remembers who you are.</p>
      </div>
      {player && <Record />}
    </Screen>
  );
}

function Record(): VNode {
  const load = useLoad(() =>
    Promise.all([api().getMe(), api().listMyGames({ limit: RECENT_GAMES })]),
  );

  async function deleteMe(): Promise<void> {
    await api().deleteMe();
    go();
    forgetPlayer();
  }

  return (
    <>
      <Loaded load={load}>
        {([{ stats }, games]) => (
          <>
            <Totals stats={stats} />
            <GameLinks title="Your latest games" games={games.items} />
          </>
        )}
      </Loaded>
      <section class="card">
        <h2>Delete yourself</h2>
        <p>This removes your name, games, scores and word lists, and the rooms that you host.</p>
        <ActionButton
          class="danger"
          question="Delete everything of yours? This cannot be undone."
          onClick={deleteMe}
        >
          Delete me
        </ActionButton>
      </section>
    </>
  );
}

function Totals({ stats }: Pick<Player, "stats">): VNode {
  return (
    <div class="stats">
      <Stat value={stats.dailyStreak} label="daily streak" />
      {GAME_TYPES.map((gameType) => {
        const { Stats } = uiOf(gameType);
        return <Stats key={gameType} stats={stats[gameType]} />;
      })}
    </div>
  );
}

import type { Stage, Story } from "../support/stage";

async function history({ player, measure }: Stage, games: number): Promise<void> {
  const { client } = await player();
  for (let played = 0; played < games; played++) {
    const { id } = await client.createHangmanGame();
    if (played % 2 === 0) await client.finishHangmanGame(id);
  }
  await measure(() => client.getMe());
  await measure(() => client.listMyGames({ status: "finished" }), "finished");
  await measure(() => client.listMyGames({ status: "playing" }), "playing");
  await measure(() => client.renameMe({ name: "Otter" }));
  await measure(() => client.deleteMe());
}

async function devices({ visitor, measure }: Stage): Promise<void> {
  const browser = visitor();
  await measure(() => browser.getHealth());
  const client = browser.with({ token: (await measure(() => browser.createPlayer())).token });
  await measure(() => client.rememberPlayer());
  await measure(() => browser.recallPlayer());
  await measure(() => browser.forgetPlayer());
  const { code } = await measure(() => client.createLinkCode());
  await measure(() => visitor().linkPlayer({ code }));
  const { id } = await measure(() => client.createToken());
  await measure(() => client.listTokens());
  await measure(() => client.deleteToken(id));
}

export const PLAYER_STORIES: Story[] = [
  { name: "Devices", play: devices },
  { name: "Player of 2 games", play: (stage) => history(stage, 2) },
  { name: "Player of 100 games", isLarge: true, play: (stage) => history(stage, 100) },
];

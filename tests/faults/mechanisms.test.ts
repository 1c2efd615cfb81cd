// Each shared mechanism, on a record of its own: one sweep of crashes, and one race.
import { SECOND } from "../../lib/core/time";
import { asOneRequest } from "../../lib/services/context";
import { notePending, settle } from "../../lib/services/mechanisms/count-once";
import { onceAmongRivals } from "../../lib/services/mechanisms/lease";
import { applyToOwned, guarded } from "../../lib/services/mechanisms/ownership";
import { claimPlace, PLACE_HELD_MS } from "../../lib/services/mechanisms/places";
import { admit, asShown, presentIds } from "../../lib/services/mechanisms/roster";
import { banPlayer } from "../../lib/services/workflows/moderation";
import { keyIn } from "../../lib/store/item";
import { playerKey } from "../../lib/store/records/players";
import { lastingTraces, useApi } from "../support/api";
import { dyingAtEveryWrite, holdBack, loseWriteReplies } from "../support/faults";

const api = useApi();
const KEY = { pk: "trial#1", sk: "record" };
const request = (work) => asOneRequest(api.context, api.context.log, work);
const mayDie = (work) => () => work().catch(() => undefined);
const atOnce = (count, work) => Promise.all([...Array(count).keys()].map((n) => work(`id${n}`)));

describe("places", () => {
  const places = { key: KEY, capacity: 3, expiresAt: Infinity };
  const claim = (id, holders = []) =>
    claimPlace(api.context, { ...places, expiresAt: api.now * 2 }, id, async () => holders);

  test("a crowd gets as many as there are, and a retry takes no other", async () => {
    loseWriteReplies(api);
    expect((await atOnce(10, claim)).filter(Boolean)).toHaveLength(3);
  });

  test("a dead request's is freed after a while, and a holder's never", async () => {
    for (const id of ["ann", "ben"]) await claim(id);
    await dyingAtEveryWrite(api, async (dying) => {
      await dying(mayDie(() => claim("ghost")));
      api.advance(PLACE_HELD_MS);
      expect(await claim("cy", ["ann", "ben"])).toBe(true);
      api.advance(PLACE_HELD_MS);
      expect(await claim("di", ["ann", "ben", "cy"])).toBe(false);
    });
  });
});

describe("a lease", () => {
  let runs;
  beforeEach(() => (runs = 0));
  const run = () =>
    request((context) =>
      onceAmongRivals(context, KEY, {
        leaseMs: SECOND,
        pausesMs: Array(200).fill(5),
        prepare: (stored) => stored ?? {},
        isDone: ({ done }) => done,
        work: () => context.table.update(KEY, () => ({ done: ++runs })),
      }),
    );

  test("one of a crowd does the work, and all get its outcome", async () => {
    expect(await atOnce(6, run)).toEqual(Array(6).fill({ done: 1 }));
  });

  test("passes to the next request when its holder dies", async () => {
    await dyingAtEveryWrite(api, async (dying) => {
      await dying(mayDie(run));
      api.advance(SECOND);
      expect((await run()).done).toBeGreaterThan(0);
    });
  });
});

describe("counting once", () => {
  const note = (id) => notePending(api.context, KEY, { pending: [], total: 0 }, { id });
  const addTo = (book) => ({ ...book, total: book.total + 1 });
  const count = () =>
    request((context) => settle(context, KEY, (all) => all.map(({ id }) => ({ id, addTo }))));

  test("holds when many count at once and replies are lost", async () => {
    loseWriteReplies(api);
    await atOnce(4, note);
    await atOnce(4, count);
    expect(await count()).toEqual({ pending: [], total: 4 });
  });

  test("holds when the counter dies", async () => {
    await note("game");
    await dyingAtEveryWrite(api, async (dying) => {
      await dying(mayDie(count));
      expect(await count()).toEqual({ pending: [], total: 1 });
    });
  });
});

describe("a roster", () => {
  const roster = () => ({
    people: { pk: KEY.pk, prefix: "person#" },
    places: { key: KEY, capacity: 3, expiresAt: api.now * 2 },
  });
  const enter = (id) =>
    admit(api.context, roster(), id, () => ({ id, name: "Sam", status: "present", joinedAt: 1 }));

  test("admits no more than it holds, and tells equal names apart", async () => {
    await atOnce(8, (id) => enter(id).catch(() => undefined));
    const names = asShown(await api.context.table.all(roster().people)).map(({ name }) => name);
    expect(names).toEqual(["Sam", "Sam (2)", "Sam (3)"]);
  });

  test("loses no place to a request that dies", async () => {
    await dyingAtEveryWrite(api, async (dying) => {
      await dying(mayDie(() => enter("ghost")));
      for (const id of ["ann", "ben", "cy"]) {
        api.advance(PLACE_HELD_MS);
        await mayDie(() => enter(id))();
      }
      expect(presentIds(await api.context.table.all(roster().people))).toHaveLength(3);
    });
  });
});

describe("a new kind of record that declares its owner", () => {
  const erase = ({ table }, { position }) => table.delete({ pk: `poem#${position}`, sk: "text" });
  const POEMS = { notesOf: (id) => ({ pk: `player#${id}`, prefix: "poem#" }), erase, onBan: erase };
  let player;
  beforeEach(async () => {
    player = await api.context.table.get(playerKey((await api.player()).id));
  });
  const write = () =>
    request((outer) =>
      guarded({ ...outer, player }, [POEMS], async ({ table }) => {
        await table.put(keyIn(POEMS.notesOf(player.id), "1"), {});
        await table.put({ pk: "poem#1", sk: "text" }, { text: "zelda" });
      }),
    );
  const END = {
    async deletion() {
      await api.context.table.put(playerKey(player.id), { ...player, erasing: true });
      await applyToOwned(api.context, player.id, [POEMS], "erase");
    },
    async ban() {
      await banPlayer(api.context, player.id);
      await applyToOwned(api.context, player.id, [POEMS], "onBan");
    },
  };

  test.each([
    ["deletion", 1, "unauthorized"],
    ["deletion", 2, "unauthorized"],
    ["ban", 1, "forbidden"],
    ["ban", 2, "forbidden"],
  ])("is undone by a %s that comes before write %i", async (end, nth, code) => {
    let writes = 0;
    holdBack(api, ({ isWrite }) => isWrite && ++writes === nth, END[end]);
    await expect(write()).rejects.toMatchObject({ code });
    expect(await lastingTraces(api, "zelda")).toEqual([]);
  });

  test("goes with its owner, wherever its making died", async () => {
    await dyingAtEveryWrite(api, async (dying) => {
      await dying(mayDie(write));
      await END.deletion();
      expect(await lastingTraces(api, "zelda")).toEqual([]);
    });
  });
});

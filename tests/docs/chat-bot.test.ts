import { useServer } from "../client/support";
import { blocksOf, readPage, run } from "./support";

const rig = useServer();
const page = readPage("chat-bot.md");
const [bot] = blocksOf(page, "js");

/** Runs the bot, and then `script`, in which `say` prints the reply to a message. */
async function chat(script, source = bot.replace('category: "animals"', 'word: "otter"')) {
  const say = `const say = async (text, id = crypto.randomUUID(), channelId = process.env.CHANNEL) =>
    console.log(await onMessage({ id, channelId, text }));`;
  return run(source + say + script, {
    WORDGAMES_URL: rig.url,
    WORDGAMES_KEY: await rig.serverKey(),
    CHANNEL: crypto.randomUUID(),
  });
}

test("the bot holds the conversation that is shown", async () => {
  const lines = blocksOf(page, "text")[0].trimEnd().split("\n");
  const said = lines.filter((line) => line.startsWith("> "));
  const script = said.map((line) => `await say(${JSON.stringify(line.slice(2))});`).join("");
  expect(await chat(script)).toEqual(lines.filter((line) => !said.includes(line)));
});

test("as printed, it deals each channel its own word, and ignores other talk", async () => {
  const script = `await say("hello"); await say("!hangman"); await say("!guess e", "1", "other");`;
  expect(await chat(script, bot)).toEqual([
    "undefined",
    expect.stringMatching(/^`_.*_` \(0 of 6 strikes\)$/),
    expect.stringMatching(/^Say !hangman/),
  ]);
});

test("guesses that come together all count, and one that comes twice counts once", async () => {
  const replies = await chat(`
    await say("!hangman");
    await Promise.all([..."xyzot"].map((letter) => say("!guess " + letter)));
    await say("!hangman");
    await say("!guess otter", "last");
    await say("!guess otter", "last");
    await say("!hangman");
    await say("!guess e");`);
  expect(replies.slice(6)).toEqual([
    "`o t t _ _` (3 of 6 strikes)",
    'hit: You won! It was "otter".',
    'hit: You won! It was "otter".',
    "`_ _ _ _ _` (0 of 6 strikes)",
    "hit: `_ _ _ e _` (0 of 6 strikes)",
  ]);
});

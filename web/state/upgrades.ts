// What earlier releases kept in a browser, read as today's page keeps it. Every store is read
// through here, so it also covers a player who was set aside and a tab with an older page.
// tests/browser/stored.test.ts holds what each release stored.

/** A store's value in today's shape, or null. `read` gives any store's value as it was written. */
export function upgraded(name: string, read: (name: string) => unknown): unknown {
  const value = read(name);
  // 1.0 kept one choice of words for every game. It stands until a game has its own.
  if (name.startsWith("words:")) return value ?? read("words");
  // Up to 1.1, a level and a mode did not say which words they were chosen for.
  if (name === "settings:hangman" && value) {
    const words = upgraded("words:hangman", read);
    return { chosenFor: [words, read(`group:${words}`)].filter(Boolean).join("/"), ...value };
  }
  // 1.0 stored a move without its game's type.
  if (name.startsWith("outbox:") && Array.isArray(value)) {
    return value.map((parcel) => ({ gameType: typeByShape(parcel.move), ...parcel }));
  }
  return value;
}

function typeByShape(move: unknown): string {
  const { words, finish, hint } = Object(move);
  return words || finish || hint === true ? "boggle" : "hangman";
}

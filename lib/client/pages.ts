interface Page {
  items: unknown[];
  nextCursor: string | null;
}

/** `await` it for one page, or `for await` it for every item from there on. */
export type Pages<P extends Page> = Promise<P> & AsyncIterable<P["items"][number]>;

/** `read` gets the query's change: none for the first page, and a cursor after that. */
export function pages<P extends Page>(read: (from: { cursor?: string }) => Promise<P>): Pages<P> {
  const first = read({});
  return Object.assign(first, {
    async *[Symbol.asyncIterator](): AsyncGenerator<unknown> {
      for (let page = await first; ; page = await read({ cursor: page.nextCursor })) {
        yield* page.items;
        if (page.nextCursor === null) return;
      }
    },
  });
}

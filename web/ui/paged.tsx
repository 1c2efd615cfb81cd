import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { useLoad } from "../state/requests";
import { t } from "../text";
import { ActionButton } from "./action-button";
import { ErrorNote } from "./errors";

interface Page<T> {
  items: T[];
  nextCursor: string | null;
}

interface Props<T> {
  title: string;
  read(from: { cursor?: string }): Promise<Page<T>>;
  children(items: T[]): ComponentChildren;
}

/** A card with a list that grows on request. An empty list has no card. */
export function PagedCard<T>({ title, read, children }: Props<T>): VNode {
  const [later, setLater] = useState<Page<T>[]>([]);
  const first = useLoad(() => readSome({}));

  /** A page can be empty although more follow. */
  async function readSome(from: { cursor?: string }): Promise<Page<T>> {
    const page = await read(from);
    return page.items.length === 0 && page.nextCursor
      ? readSome({ cursor: page.nextCursor })
      : page;
  }

  if (!first.value?.items.length) return <ErrorNote error={first.error} retry={first.reload} />;
  const pages = [first.value, ...later];
  const cursor = pages.at(-1)?.nextCursor;
  return (
    <section class="card tight">
      <h2>{title}</h2>
      {children(pages.flatMap(({ items }) => items))}
      {cursor && (
        <ActionButton onClick={async () => setLater([...later, await readSome({ cursor })])}>
          {t("ui.showMore")}
        </ActionButton>
      )}
    </section>
  );
}

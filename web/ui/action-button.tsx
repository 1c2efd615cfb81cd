import type { ComponentChildren, VNode } from "preact";
import { useAction } from "../state/requests";
import { ErrorNote } from "./errors";

interface Props {
  onClick(): Promise<unknown>;
  /** Asked first, for what cannot be undone. */
  question?: string;
  class?: string;
  children: ComponentChildren;
}

/** A button that calls the server, and says so if that fails. */
export function ActionButton({ onClick, question, children, ...rest }: Props): VNode {
  const { busy, error, run } = useAction();
  return (
    <>
      <button
        type="button"
        aria-busy={busy}
        onClick={() => (!question || confirm(question)) && run(onClick)}
        {...rest}
      >
        {children}
      </button>
      <ErrorNote error={error} />
    </>
  );
}

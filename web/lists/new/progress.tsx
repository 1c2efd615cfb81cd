import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Client, ClientOptions } from "../../api";
import { t } from "../../text";

type Sender = <T>(client: Client, call: (client: Client) => Promise<T>) => Promise<T>;

/** A way to make a call that sends a file, and the bar that shows while it does. */
export function useProgress(): [send: Sender, bar: VNode | null] {
  const [share, setShare] = useState<number>();
  const send: Sender = (client, call) => {
    setShare(0);
    const watched = client.with({ fetch: fetchWithProgress(setShare) });
    return call(watched).finally(() => setShare(undefined));
  };
  if (share === undefined) return [send, null];
  const bar = (
    <div class="field" role="status">
      {share < 1 ? t("lists.sending") : t("lists.reading")}
      <progress aria-label={t("lists.sent")} value={share} />
    </div>
  );
  return [send, bar];
}

/** A `fetch` for the client that reports how much is sent, which the browser's own cannot. */
function fetchWithProgress(onProgress: (share: number) => void): ClientOptions["fetch"] {
  return (url, { method, headers, body, signal }) =>
    new Promise((resolve, reject) => {
      const request = new XMLHttpRequest();
      request.open(method, url);
      for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
      request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 1);
      request.onload = () => {
        const wait = request.getResponseHeader("Retry-After");
        const init = {
          status: request.status,
          headers: wait ? { "Retry-After": wait } : undefined,
        };
        resolve(new Response(request.responseText, init));
      };
      request.onerror = reject;
      request.onabort = reject;
      signal.addEventListener("abort", () => request.abort());
      request.send(body);
    });
}

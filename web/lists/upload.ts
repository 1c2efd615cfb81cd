import type { ClientOptions } from "../api";

/** A `fetch` for the client that reports how much is sent, which the browser's own cannot. */
export function fetchWithProgress(onProgress: (share: number) => void): ClientOptions["fetch"] {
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

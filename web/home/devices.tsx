import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, forgetPlayer, hasCode, session } from "../api";
import { QrCode } from "../rooms/qr-code";
import { useLoad } from "../state/requests";
import { fullAddress } from "../state/route";
import { useStore } from "../state/store";
import { ActionButton } from "../ui/action-button";
import { Loaded } from "../ui/errors";
import { UserText } from "../ui/text";
import { when } from "../ui/when";
import { withRoomForDevice } from "./device";
import { saveKey } from "./saved-key";

const CODE_LIFETIME_MS = 10 * 60_000;

export function Devices(): VNode {
  const player = useStore(session);
  const [code, setCode] = useState<string>();
  const load = useLoad(() => api().listTokens(), [code]);

  async function showCode(): Promise<void> {
    const made = (await withRoomForDevice(api().createLinkCode())).code;
    setCode(made);
    setTimeout(() => setCode((shown) => (shown === made ? undefined : shown)), CODE_LIFETIME_MS);
  }

  async function save(): Promise<void> {
    if (player) await saveKey(player);
    load.reload();
  }

  async function signOut(id: string, isThisDevice: boolean): Promise<void> {
    try {
      await api().deleteToken(id);
    } catch (error) {
      if (hasCode(error, "forbidden")) {
        throw new Error(
          "This is your only device, so you could not come back. Save your key first.",
        );
      }
      if (!hasCode(error, "not_found", "unauthorized")) throw error;
    }
    if (isThisDevice) forgetPlayer();
    else load.reload();
  }

  return (
    <section class="card">
      <h2>Your devices</h2>
      <p class="muted">A browser can forget you. A saved key or another device brings you back.</p>
      <div class="row">
        <ActionButton onClick={showCode}>Use on another device</ActionButton>
        <ActionButton onClick={save}>Save my key</ActionButton>
      </div>
      {code && <LinkCode code={code} onDone={() => setCode(undefined)} />}
      <Loaded load={load}>
        {({ items }) => (
          <ul class="rows">
            {items.map(({ id, name, createdAt, current }) => (
              <li key={id}>
                <span>
                  <UserText>{name}</UserText> {current && <span class="count">this device</span>}
                  <br />
                  <span class="muted">Since {when(createdAt)}</span>
                </span>
                <ActionButton
                  class="small"
                  question={`Sign out ${current ? "this device" : `"${name}"`}?`}
                  onClick={() => signOut(id, current)}
                >
                  Sign out
                </ActionButton>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </section>
  );
}

function LinkCode({ code, onDone }: { code: string; onDone(): void }): VNode {
  return (
    <div class="stack tight link-code">
      <QrCode address={fullAddress("link", code)} label="QR code for your other device" />
      <strong>{code}</strong>
      <p>Scan this with the other device, or type the code there under "You".</p>
      <p class="minor">
        It works once, for 10 minutes. Whoever uses it plays as you, so show it to nobody else.
      </p>
      <button type="button" class="small" onClick={onDone}>
        Done
      </button>
    </div>
  );
}

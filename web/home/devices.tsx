import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { api, forgetPlayer, hasCode, session } from "../api";
import { QrCode } from "../rooms/qr-code";
import { useLoad } from "../state/requests";
import { fullAddress } from "../state/route";
import { useStore } from "../state/store";
import { t } from "../text";
import { ActionButton } from "../ui/action-button";
import { Loaded } from "../ui/errors";
import { UserText } from "../ui/text";
import { when } from "../ui/when";
import { shownDeviceName, withRoomForDevice } from "./device";
import { signOut } from "./hand-over";
import { saveKey } from "./saved-key";

const CODE_LIFETIME_MS = 10 * 60_000;

interface Props {
  /** Lists only the others, and signs none out. */
  showsWaysBack?: boolean;
  /** Shown below the list. It is given the number of other devices and saved keys. */
  children?(others: number): ComponentChildren;
}

export function Devices({ showsWaysBack, children }: Props): VNode {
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

  async function signOutHere(): Promise<void> {
    if (player) await signOut(player);
    await forgetPlayer();
  }

  async function signOutOther(id: string): Promise<void> {
    try {
      await api().deleteToken(id);
    } catch (error) {
      if (!hasCode(error, "not_found", "unauthorized")) throw error;
    }
    load.reload();
  }

  return (
    <>
      <div class="row">
        <ActionButton onClick={showCode}>{t("you.useElsewhere")}</ActionButton>
        <ActionButton onClick={save}>{t("home.saveKey")}</ActionButton>
      </div>
      {code && <LinkCode code={code} onDone={() => setCode(undefined)} />}
      <Loaded load={load}>
        {({ items }) => (
          <>
            <ul class="rows">
              {items
                .filter(({ current }) => !(current && showsWaysBack))
                .map(({ id, name, createdAt, current }) => (
                  <li key={id}>
                    <span>
                      <UserText>{shownDeviceName(name)}</UserText>{" "}
                      {current && <span class="count">{t("you.thisDevice")}</span>}
                      <br />
                      <span class="muted">{t("you.since", { time: when(createdAt) })}</span>
                    </span>
                    {!showsWaysBack && (
                      <ActionButton
                        class="small"
                        question={
                          current
                            ? t("you.signOutHere")
                            : t("you.signOutOther", { name: shownDeviceName(name) })
                        }
                        onClick={() => (current ? signOutHere() : signOutOther(id))}
                      >
                        {t("you.signOut")}
                      </ActionButton>
                    )}
                  </li>
                ))}
            </ul>
            {children?.(items.length - 1)}
          </>
        )}
      </Loaded>
    </>
  );
}

function LinkCode({ code, onDone }: { code: string; onDone(): void }): VNode {
  return (
    <div class="stack tight link-code">
      <QrCode address={fullAddress("link", code)} label={t("you.qrCode")} />
      <strong>{code}</strong>
      <p>{t("you.scanCode")}</p>
      <p class="minor">{t("you.codeIsSecret")}</p>
      <button type="button" class="small" onClick={onDone}>
        {t("you.done")}
      </button>
    </div>
  );
}

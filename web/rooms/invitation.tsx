import type { VNode } from "preact";
import type { Room } from "../api";
import { fullAddress } from "../state/route";
import { t } from "../text";
import { Copyable } from "../ui/copyable";
import { QrCode } from "./qr-code";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function Invitation({ room: { code, locked } }: { room: Room }): VNode {
  const address = fullAddress("room", code);
  return (
    <section class="card">
      <div class="invitation">
        <div>
          <h2>{t("hosting.joinAt", { host: location.host })}</h2>
          <p class="room-code">{code}</p>
          <p class="muted">{locked ? t("hosting.locked") : t("hosting.typeOrScan")}</p>
        </div>
        <QrCode address={address} label={t("hosting.qrCode")} />
      </div>
      <LinkToShare address={address} />
    </section>
  );
}

export function LinkToShare({ address }: { address: string }): VNode {
  return (
    <>
      {LOOPBACK.test(location.hostname) && (
        <p class="note">
          {t("hosting.onlyThisComputer", { command: "wordgames serve --host 0.0.0.0" })}
        </p>
      )}
      <Copyable text={address} />
    </>
  );
}

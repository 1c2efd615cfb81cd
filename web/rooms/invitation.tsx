import type { VNode } from "preact";
import type { Room } from "../api";
import { fullAddress } from "../state/route";
import { Copyable } from "../ui/copyable";
import { QrCode } from "./qr-code";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function Invitation({ room: { code, locked } }: { room: Room }): VNode {
  const address = fullAddress("room", code);
  return (
    <section class="card">
      <div class="invitation">
        <div>
          <h2>Join at {location.host}</h2>
          <p class="room-code">{code}</p>
          <p class="muted">{locked ? "The room is locked." : "Type the code, or scan it."}</p>
        </div>
        <QrCode address={address} />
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
          Only this computer can open this address. For a class, run “wordgames serve --host
          0.0.0.0” and host from the network address that it prints.
        </p>
      )}
      <Copyable text={address} />
    </>
  );
}

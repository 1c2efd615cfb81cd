import type { VNode } from "preact";
import { t } from "../text";
import { ForTeacher } from "../ui/for-teacher";

/** Most players never see one, so the encoder comes with the teacher's script. */
export function QrCode({
  address,
  label = t("rooms.qrCode"),
}: {
  address: string;
  label?: string;
}): VNode {
  return (
    <figure class="qr-place">
      <ForTeacher>{({ QrDrawing }) => <QrDrawing address={address} label={label} />}</ForTeacher>
    </figure>
  );
}

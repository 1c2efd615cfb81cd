import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { signIn } from "../api";
import { go } from "../state/route";
import { t } from "../text";
import { Form, Toggle } from "../ui/fields";
import { useNameField } from "../ui/name-field";
import { Screen } from "../ui/screen";
import { JoinByCode } from "./join-by-code";
import { YourRooms } from "./your-rooms";

export function RoomsScreen(): VNode {
  return (
    <Screen title={t("rooms.title")}>
      <div class="columns">
        <HostARoom />
        <div class="stack">
          <JoinByCode />
          <YourRooms />
        </div>
      </div>
    </Screen>
  );
}

function HostARoom(): VNode {
  const [hostPlays, setHostPlays] = useState(false);
  const [makesUpNames, setMakesUpNames] = useState(false);
  const asksName = hostPlays && !makesUpNames;
  const [name, nameField] = useNameField({ required: true });

  async function host(): Promise<void> {
    const client = await signIn(asksName ? name : undefined);
    const names = makesUpNames ? "generated" : "own";
    go("room", (await client.createRoom({ hostPlays, names })).code);
  }

  return (
    <section class="card">
      <h2>{t("rooms.hostARoom")}</h2>
      <p class="muted">{t("rooms.hostAbout")}</p>
      <Form onSubmit={host}>
        <Toggle label={t("rooms.hostPlays")} value={hostPlays} onChange={setHostPlays} />
        <Toggle label={t("rooms.makeUpNames")} value={makesUpNames} onChange={setMakesUpNames} />
        {asksName && nameField}
        <button type="submit" class="primary">
          {t("rooms.makeRoom")}
        </button>
      </Form>
    </section>
  );
}

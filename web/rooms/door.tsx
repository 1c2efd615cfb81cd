import type { VNode } from "preact";
import { hasCode, signIn } from "../api";
import { Form } from "../ui/fields";
import { useNameField } from "../ui/name-field";
import { Screen } from "../ui/screen";
import { forgetRoom } from "./recent-rooms";

export function Door(props: { code: string; wasInside: boolean; onJoin(): void }): VNode {
  const { code, wasInside, onJoin } = props;
  const [name, nameField] = useNameField({ required: true });

  async function join(): Promise<void> {
    try {
      await (await signIn(name)).joinRoom(code);
    } catch (error) {
      if (!hasCode(error, "not_found")) throw error;
      forgetRoom(code);
      throw new Error(`There is no room ${code}. Check the code with the host.`);
    }
    onJoin();
  }

  return (
    <Screen title={`Join room ${code}`} narrow>
      {wasInside && (
        <p class="note" role="alert">
          You are no longer in this room. The host closed it, or removed you.
        </p>
      )}
      <div class="card">
        <Form onSubmit={join}>
          {nameField}
          <button type="submit" class="primary">
            Join the room
          </button>
        </Form>
      </div>
    </Screen>
  );
}

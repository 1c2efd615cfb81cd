import type { VNode } from "preact";
import type { UploadedWordList } from "../api";
import { useLoad } from "../state/requests";
import { go, href } from "../state/route";
import { Loaded } from "../ui/errors";
import { languageName } from "../ui/languages";
import { Screen } from "../ui/screen";
import { counted, UserText } from "../ui/text";
import { ownLists } from "./own-lists";
import { reportOf } from "./report";
import { UploadForm } from "./upload-form";

function show({ id, report }: UploadedWordList): void {
  reportOf(id).set(report);
  go("lists", id);
}

export function ListsScreen(): VNode {
  const load = useLoad(ownLists);
  return (
    <Screen title="Word lists">
      <div class="columns">
        <section class="card">
          <h2>Add a list</h2>
          <UploadForm onDone={show} />
        </section>
        <section class="card tight">
          <h2>Your lists</h2>
          {load.value?.length === 0 && (
            <p class="muted">
              None yet. Add this week's spellings or a whole dictionary, and play both games with
              it.
            </p>
          )}
          <Loaded load={load}>
            {(lists) => (
              <ul class="rows">
                {lists.map(({ id, name, size, language }) => (
                  <li key={id}>
                    <a href={href("lists", id)}>
                      <UserText>{name}</UserText>
                    </a>
                    <span class="muted">
                      {counted(size, "word")}, {languageName(language)}
                    </span>
                  </li>
                ))}
              </ul>
            )}
          </Loaded>
        </section>
      </div>
    </Screen>
  );
}

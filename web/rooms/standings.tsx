import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { api, type Round, session } from "../api";
import { uiOf } from "../games/registry";
import { useLoad } from "../state/requests";
import { Loaded } from "../ui/errors";
import { type Option, Select } from "../ui/fields";
import { counted, UserText } from "../ui/text";
import { type Chip, WordChips } from "../ui/word-chips";
import { ClassTable } from "./class-table";
import { RemoveButton, type Someone } from "./members";
import { overallPlaces, type Place, wasCalledOff } from "./places";
import { Podium } from "./podium";
import type { RoomProps } from "./use-room";

/** A round's number, or all rounds together. */
export type Results = number | "overall";

interface Props extends RoomProps {
  latest: Round;
  choice: Results;
  onChoose(choice: Results): void;
  /** Shown beside the title. */
  children: ComponentChildren;
}

/** The results of the latest round, of any before it, or of all of them. */
export function Standings({ latest, choice, onChoose, children, ...props }: Props): VNode {
  const { room } = props;
  const number = choice === "overall" ? latest.number : choice;
  const earlier = useLoad(
    async () => (number === latest.number ? undefined : api().getRound(room.code, number)),
    [number, room.version],
  );
  const round = [latest, earlier.value].find((candidate) => candidate?.number === number);
  const overall = overallPlaces(room);
  const choices = Array.from(
    { length: latest.number },
    (_, index): Option<Results> => [index + 1, `Round ${index + 1}`],
  );
  return (
    <section class="card">
      <div class="row standings-head">
        <h2>{choice === "overall" ? "Overall standings" : `Standings of round ${number}`}</h2>
        {latest.number > 1 && (
          <>
            {choice !== "overall" && <Leader places={overall} />}
            <Select
              label="Results of"
              options={[["overall", "All rounds"], ...choices]}
              value={choice}
              onChange={onChoose}
            />
          </>
        )}
        {children}
      </div>
      {choice === "overall" ? (
        <>
          <OwnPlace places={overall}>Overall you are</OwnPlace>
          <div class="results">
            <div class="stack winners">
              <Podium places={overall} />
            </div>
            <ClassTable title="Overall standings" places={overall} />
          </div>
        </>
      ) : (
        <Loaded load={{ ...earlier, value: round }}>
          {(shown) => (
            <RoundResults key={number} {...props} round={shown}>
              {shown === latest && number > 1 && (
                <OwnPlace places={overall}>Overall you are</OwnPlace>
              )}
            </RoundResults>
          )}
        </Loaded>
      )}
    </section>
  );
}

function Leader({ places }: { places: Place[] }): VNode | null {
  const [first, ...tied] = places.filter(({ rank, score }) => rank === 1 && score > 0);
  if (!first) return null;
  return (
    <p class="count leader">
      <UserText>{first.player.name}</UserText>
      {tied.length > 0 ? ` and ${counted(tied.length, "other")} lead` : " leads"} overall with{" "}
      {counted(first.score, "point")}
    </p>
  );
}

function OwnPlace({ places, children }: { places: Place[]; children: string }): VNode | null {
  const own = places.find(({ player }) => player.id === session.get()?.id);
  // When nobody has scored, nobody is first.
  if (!own || places[0]?.score === 0) return null;
  return (
    <p>
      {children} number <strong>{own.rank}</strong> of {places.length}, with{" "}
      {counted(own.score, "point")}.
    </p>
  );
}

function RoundResults({
  round,
  children,
  ...props
}: RoomProps & { round: Round; children: ComponentChildren }): VNode {
  const { Answer } = uiOf(round.gameType).round;
  const places = round.standings ?? [];
  const [chosenId, setChosenId] = useState(session.get()?.id);
  // A projector shows the winner's play at first, and singles out nobody who did not score.
  const chosen =
    places.find(({ player }) => player.id === chosenId) ?? places.find(({ score }) => score > 0);
  if (wasCalledOff(round)) {
    return (
      <>
        <p>The host called this round off before it began. Nobody won or lost.</p>
        {children}
      </>
    );
  }
  const answer = Answer && <Answer round={round} />;
  if (places.length === 0) {
    return (
      <>
        {answer}
        <p>Nobody played this round.</p>
      </>
    );
  }
  return (
    <>
      <OwnPlace places={places}>You are</OwnPlace>
      {children}
      <div class="results">
        <div class="stack winners">
          {answer}
          <Podium places={places} />
        </div>
        <ClassTable
          title="Standings"
          places={places}
          chosenId={chosen?.player.id}
          onChoose={setChosenId}
        />
        {chosen && (
          <MemberPlay key={chosen.player.id} {...props} round={round} member={chosen.player} />
        )}
      </div>
    </>
  );
}

function MemberPlay({ round, ...props }: RoomProps & { round: Round; member: Someone }): VNode {
  const { room, member } = props;
  const load = useLoad(() => api().getRoundPlay(room.code, round.number, member.id));
  const { foundNothing, missesTitle } = uiOf(round.gameType).round;
  return (
    <div class="stack tight member-play" aria-live="polite">
      <Loaded load={load}>
        {({ words, misses, hintsUsed = 0 }) => (
          <>
            <div class="row spread">
              <p>
                <strong>
                  <UserText>{member.name}</UserText>
                </strong>
                {words.length === 0 && ` ${foundNothing}`}{" "}
                {hintsUsed > 0 && <span class="count">{counted(hintsUsed, "hint")}</span>}
              </p>
              <RemoveButton {...props} />
            </div>
            <WordChips
              title="Words"
              words={words.map(
                ({ cancelled, ...word }): Chip =>
                  cancelled ? { ...word, state: "cancelled" } : word,
              )}
            />
            {missesTitle && (
              <WordChips title={missesTitle} words={misses.map((word) => ({ word }))} />
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}

// First, so that each game's own styles come after these.
import "./styles/page.css";
import { render, type VNode } from "preact";
import { tidyRoomCode } from "./api";
import { GameScreen } from "./games/game-screen";
import { isGameType } from "./games/registry";
import { SetupScreen } from "./games/setup-screen";
import { UnsentMoves } from "./games/unsent-moves";
import { LinkScreen } from "./home/come-back";
import { HomeScreen } from "./home/home-screen";
import { PlayerScreen } from "./home/player-screen";
import { PupilScreen } from "./homework/pupil-screen";
import { DailyScreen, PuzzleScreen } from "./puzzles/puzzle-screen";
import { RoomScreen } from "./rooms/room-screen";
import { RoomsScreen } from "./rooms/rooms-screen";
import { href, useRoute } from "./state/route";
import { ignoreStrayTaps } from "./ui/double-taps";
import { ForTeacher } from "./ui/for-teacher";
import { Screen } from "./ui/screen";

const MENU = { rooms: "Rooms", lists: "Lists", me: "You" };

function screenAt([section = "", id = "", part = ""]: string[]): VNode {
  if (section === "") return <HomeScreen />;
  if (isGameType(section)) {
    return id ? <GameScreen gameType={section} id={id} /> : <SetupScreen gameType={section} />;
  }
  if (section === "daily" && isGameType(id))
    return <DailyScreen gameType={id} series={part || undefined} />;
  if (section === "puzzle" && id) return <PuzzleScreen id={id} />;
  if (section === "rooms") return <RoomsScreen />;
  if (section === "room" && tidyRoomCode(id)) return <RoomScreen code={tidyRoomCode(id)} />;
  if (section === "link") return <LinkScreen code={id} />;
  if (section === "lists" && id === "new") {
    return <ForTeacher>{({ CheckScreen }) => <CheckScreen />}</ForTeacher>;
  }
  if (section === "lists") {
    return (
      <ForTeacher>
        {({ ListScreen, ListsScreen }) => (id ? <ListScreen id={id} /> : <ListsScreen />)}
      </ForTeacher>
    );
  }
  if (section === "homework") return homeworkScreen(id, part);
  if (section === "me") return <PlayerScreen />;
  return (
    <Screen title="Nothing here" narrow>
      <p>
        The link may have been cut short. <a href={href()}>Go to the games.</a>
      </p>
    </Screen>
  );
}

function homeworkScreen(id: string, part: string): VNode {
  if (id && !part) return <PupilScreen id={id} />;
  return (
    <ForTeacher>
      {({ AssignmentsScreen, ResultsScreen, SetHomeworkScreen }) => {
        if (id === "new") return <SetHomeworkScreen listId={part} />;
        return id ? <ResultsScreen id={id} /> : <AssignmentsScreen />;
      }}
    </ForTeacher>
  );
}

function App(): VNode {
  const route = useRoute();
  return (
    <>
      <header class="site-header">
        <a class="brand" href={href()}>
          word<span>games</span>
        </a>
        <nav>
          {Object.entries(MENU).map(([section, label]) => (
            <a key={section} href={href(section)} aria-current={section === route[0] && "page"}>
              {label}
            </a>
          ))}
        </nav>
      </header>
      {/* The key gives each address a fresh state. */}
      <main key={route.join("/")}>
        <UnsentMoves />
        {screenAt(route)}
      </main>
    </>
  );
}

ignoreStrayTaps();
const root = document.getElementById("app") as HTMLElement;
root.replaceChildren();
render(<App />, root);

import homework from "./en/homework";
import opponents from "./en/opponents";
import picker from "./en/picker";
import rooms from "./en/rooms";
import site from "./en/site";
import ui from "./en/ui";

/** The English of the first script. */
export const PAGE_AREAS = { homework, opponents, picker, rooms, site, ui };

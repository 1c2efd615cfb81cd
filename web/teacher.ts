// A script of its own, which a player who opens none of these screens never loads.
// Their styles are in styles/page.css.
import { AssignmentsScreen } from "./homework/assignments-screen";
import { ResultsScreen } from "./homework/results-screen";
import { SetHomeworkScreen } from "./homework/set-screen";
import { ListScreen } from "./lists/list-screen";
import { ListsScreen } from "./lists/lists-screen";
import { CheckScreen } from "./lists/new/check-screen";
import { teacherScreens } from "./ui/for-teacher";

const screens = {
  AssignmentsScreen,
  ResultsScreen,
  SetHomeworkScreen,
  CheckScreen,
  ListScreen,
  ListsScreen,
};

export type TeacherScreens = typeof screens;

teacherScreens.set(screens);

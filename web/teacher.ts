// A script of its own, which a player who opens none of these screens never loads.
// Their styles are in styles/page.css.

import { AssignmentsScreen } from "./assignments/assignments-screen";
import { ResultsScreen } from "./assignments/results-screen";
import { SetAssignmentScreen } from "./assignments/set-screen";
import { LinkScreen } from "./home/come-back";
import { OwnerLeaves, OwnerReturns } from "./home/owner-questions";
import { PlayerScreen } from "./home/player-screen";
import { ListScreen } from "./lists/list-screen";
import { ListsScreen } from "./lists/lists-screen";
import { CheckScreen } from "./lists/new/check-screen";
import { HostDesk } from "./rooms/host-desk";
import { addText, loadText } from "./text/catalogue";
import { FIRST_LANGUAGE } from "./text/choice";
import { TEACHER_AREAS } from "./text/teacher-areas";
import { teacherScreens } from "./ui/for-teacher";

const screens = {
  AssignmentsScreen,
  ResultsScreen,
  SetAssignmentScreen,
  CheckScreen,
  HostDesk,
  LinkScreen,
  ListScreen,
  ListsScreen,
  OwnerLeaves,
  OwnerReturns,
  PlayerScreen,
};

export type TeacherScreens = typeof screens;

addText(FIRST_LANGUAGE, TEACHER_AREAS);
loadText("teacher").then(() => teacherScreens.set(screens));

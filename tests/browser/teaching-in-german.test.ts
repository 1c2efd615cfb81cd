import { useSite } from "./site";
import { PHONE } from "./visitor";

const site = useSite();

const NARROW = { ...PHONE, viewport: { width: 320, height: 568 }, locale: "de-DE" };
const LIST = `Woche 1
der Igel - hat Stacheln
die Tür (pl. Türen) - führt ins Haus
guten Tag - ein Gruß
der Hund - bellt
der Hund - bellt
die Straße - hier fahren Autos
Woche 2
rot - eine Farbe`;

test("a list is checked, printed and set as homework in German, on a narrow phone", async () => {
  const teacher = await site.visit("/#/lists", NARROW);
  await teacher.field("Füge deine Wörter ein").fill(LIST);
  await teacher.checkScreen("de-lists");
  await teacher.press("Liste prüfen");
  await teacher.sees("Als Gruppenname gelesen.");
  await teacher.sees("Dieser Zusatz zum Wort wurde ausgelassen. (Auf Englisch: The note");
  await teacher.checkScreen("de-check");
  await teacher.press("Liste speichern");
  await teacher.sees("6 Wörter auf Deutsch");
  await teacher.press("rot ändern");
  await teacher.checkScreen("de-list");

  await teacher.press("Arbeitsblatt drucken");
  await teacher.press("Arbeitsblatt erstellen");
  await teacher.sees("Das Blatt enthält 5 der 6 Wörter.");
  await teacher.sees("kann „ß“ als „SS“ stehen");
  await teacher.sees("Lösungen: Meine Wörter");
  await teacher.checkScreen("de-print");

  await teacher.press("Zurück zur Liste");
  await teacher.choose("Gruppe", "Woche 2 (1 Wort)");
  await teacher.press("Als Hausaufgabe stellen");
  await teacher.page.getByLabel("Abgabetermin").fill("2020-01-01");
  await teacher.press("Hausaufgabe stellen");
  await teacher.sees(/heute oder später sein und vor dem \d\d\.\d\d\.\d{4}, \d\d:\d\d liegen/);
  await teacher.checkScreen("de-assignment-form");
  await teacher.page.getByLabel("Abgabetermin").fill("");
  await teacher.press("Hausaufgabe stellen");
  await teacher.sees("Noch hat niemand angefangen.");

  const pupil = await site.visit(teacher.page.url().replace("/results", ""), NARROW);
  await pupil.sees("Galgenmännchen mit 1 Wort.");
  await pupil.checkScreen("de-assignment-door");
  await pupil.enter("Dein Name", "Maximiliane");
  await pupil.sees("0 von 1 Wort erledigt");
  await pupil.page.getByRole("button", { name: /^(Aufgeben|Give up)$/ }).click();
  await pupil.sees("1 Fehlerwort üben");
  await pupil.checkScreen("de-assignment-done");

  await teacher.press("Aktualisieren");
  await teacher.sees("Angefangen: 1. Fertig: 1.");
  await teacher.checkScreen("de-assignment-results");
});

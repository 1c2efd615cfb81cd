import type { ComponentChildren, VNode } from "preact";
import { isLetter, splitCharacters } from "../../lib/words/letters";
import { hasLigature, withoutLigatures } from "../../lib/words/typing";
import type { Cell } from "../api";
import { rich, t } from "../text";
import { UserText } from "../ui/text";
import type { PlantedBoard, Question } from "./sheets";

interface Heading {
  title: string;
  language: string;
}

export function ClueSheet(props: Heading & { questions: Question[]; hasWordBank: boolean }): VNode {
  const { title, language, questions, hasWordBank } = props;
  const answers = questions.map(({ answer }) => answer);
  return (
    <>
      <Worksheet title={title} task={t("print.clueTask")}>
        {hasWordBank && (
          <ul class="word-bank" aria-label={t("print.wordBank")}>
            {[...new Set(answers)]
              .sort((a, b) => a.localeCompare(b))
              .map((answer) => (
                <li key={answer}>
                  <UserText lang={language}>{answer}</UserText>
                </li>
              ))}
          </ul>
        )}
        <ol class="questions">
          {questions.map((question, place) => (
            <Asked key={place} {...question} />
          ))}
        </ol>
      </Worksheet>
      <AnswerKey title={title}>
        <ol class="answers">
          {answers.map((answer, place) => (
            <li key={place}>
              <UserText lang={language}>{answer}</UserText>
            </li>
          ))}
        </ol>
      </AnswerKey>
    </>
  );
}

export function BoardSheet(
  props: Heading & { boards: PlantedBoard[]; asksByClue: boolean },
): VNode {
  const { title, language, boards, asksByClue } = props;
  return (
    <>
      <Worksheet title={title} task={taskOf(boards)}>
        {boards.map(({ rows, words }, index) => (
          <section key={index} class="paper-board">
            <h3>{t("print.board", { number: index + 1 })}</h3>
            <Grid rows={rows} language={language} />
            <ol>
              {words.map(({ answer, clue }) =>
                asksByClue && clue ? (
                  <Asked key={answer} answer={answer} clue={clue} />
                ) : (
                  <li key={answer}>
                    <UserText lang={language}>{answer}</UserText>
                  </li>
                ),
              )}
            </ol>
          </section>
        ))}
      </Worksheet>
      <AnswerKey title={title}>
        <p>{t("print.howToReadKey")}</p>
        {boards.map(({ rows, words }, index) => (
          <section key={index} class="paper-paths">
            <h3>{t("print.board", { number: index + 1 })}</h3>
            <div>
              {words.map(({ answer, path }, place) => (
                <figure key={answer}>
                  <Grid rows={rows} language={language} path={path} />
                  <figcaption>
                    {place + 1}. <UserText lang={language}>{answer}</UserText>
                  </figcaption>
                </figure>
              ))}
            </div>
          </section>
        ))}
      </AnswerKey>
    </>
  );
}

/** What to do, and how the boards' letters may differ from those of the words. */
function taskOf(boards: PlantedBoard[]): string {
  const answers = boards.flatMap(({ words }) => words.map(({ answer }) => answer)).join("");
  const ligatures = [...new Set(answers.toLowerCase())].filter(hasLigature);
  return [
    t("print.boardTask"),
    ...(/\p{M}/u.test(answers.normalize("NFD")) ? [t("print.accents")] : []),
    ...ligatures.map((letter) =>
      t("print.ligature", { letter, letters: withoutLigatures(letter).toUpperCase() }),
    ),
  ].join(" ");
}

interface PageProps {
  title: string;
  children: ComponentChildren;
}

function Worksheet({ title, task, children }: PageProps & { task: string }): VNode {
  return (
    <article class="paper" aria-label={t("print.worksheet")}>
      <header>
        <h2>
          <UserText>{title}</UserText>
        </h2>
        <p class="name-line">{t("print.name")}</p>
      </header>
      <p>{task}</p>
      {children}
    </article>
  );
}

function AnswerKey({ title, children }: PageProps): VNode {
  return (
    <article class="paper" aria-label={t("print.key")}>
      <header>
        <h2>{rich("print.keyTo", { title: <UserText>{title}</UserText> })}</h2>
      </header>
      {children}
    </article>
  );
}

const RIGHT_TO_LEFT = /[\p{sc=Arab}\p{sc=Hebr}]/u;

/** A clue, and a line for each letter of its answer. */
function Asked({ answer, clue = "" }: Question): VNode {
  return (
    <li>
      <div class="asked">
        <UserText>{clue}</UserText>
        <span class="blanks" dir={RIGHT_TO_LEFT.test(answer) ? "rtl" : "ltr"}>
          {answer.split(" ").map((word, index) => (
            <span key={index}>
              {splitCharacters(word).map((character, place) =>
                isLetter(character) ? <span key={place} class="blank" /> : character,
              )}
            </span>
          ))}
        </span>
      </div>
    </li>
  );
}

/** All in strokes, as printers leave backgrounds out. A cell is one unit wide. */
function Grid(props: { rows: string[][]; language: string; path?: Cell[] }): VNode {
  const { rows, language, path = [] } = props;
  const size = rows.length;
  const lines = Array.from({ length: size + 1 }, (_, at) => `M${at} 0V${size}M0 ${at}H${size}`);
  const centres = path.map((cell) => cell.map((at) => at + 0.5));
  return (
    <svg
      viewBox={`-0.05 -0.05 ${size + 0.1} ${size + 0.1}`}
      lang={language}
      role="img"
      aria-label={rows.map((row) => row.join(" ")).join(", ")}
    >
      <path class="rules" d={lines.join("")} />
      {centres[0] && (
        <>
          <polyline points={centres.join(" ")} />
          <circle cx={centres[0][0]} cy={centres[0][1]} r="0.42" />
        </>
      )}
      {rows.flatMap((row, y) =>
        row.map((letters, x) => (
          <text key={`${x} ${y}`} x={x + 0.5} y={y + 0.68}>
            {letters}
          </text>
        )),
      )}
    </svg>
  );
}

import type { VNode } from "preact";

const GALLOWS = ["M42 186V14", "M42 14H132", "M42 48L76 14", "M132 14V40"];
const FIGURE = [
  "M132 40a20 20 0 1 0 .01 0",
  "M132 80V126",
  "M132 92L108 114",
  "M132 92L156 114",
  "M132 126L112 160",
  "M132 126L152 160",
];
const FACES = {
  playing: "M125 56v1M139 56v1M127 69h10",
  won: "M125 55v1M139 55v1M123 65q9 10 18 0",
  lost: "M122 53l6 6m0-6l-6 6M136 53l6 6m0-6l-6 6M126 70q6-6 12 0",
};

interface Props {
  strikes: number;
  maxStrikes: number;
  status: keyof typeof FACES;
}

/** The last strike completes it. When many are allowed, the gallows is drawn by them too. */
export function Drawing({ strikes, maxStrikes, status }: Props): VNode {
  const parts = [...GALLOWS, ...FIGURE];
  const steps = Math.min(parts.length, Math.max(FIGURE.length, maxStrikes));
  const drawn = parts.length - steps + Math.floor((steps * strikes) / maxStrikes);
  return (
    <svg
      class={`drawing ${status}`}
      viewBox="0 0 200 200"
      role="img"
      aria-label={`The gallows, after ${strikes} of ${maxStrikes} strikes`}
    >
      <path class="gallows" d="M16 186H184" />
      {parts.map((shape, index) => (
        <path key={shape} class="outline" d={index < drawn ? undefined : shape} />
      ))}
      {parts.slice(0, drawn).map((shape, index) => (
        <path
          key={`drawn ${shape}`}
          class={index < GALLOWS.length ? "gallows" : "figure"}
          pathLength={1}
          d={shape}
        />
      ))}
      {drawn > GALLOWS.length && <path class="face" d={FACES[status]} />}
    </svg>
  );
}

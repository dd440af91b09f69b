import type { VNode } from "preact";
import type { Graph as GraphView } from "../../generated/noughts.js";
import type { Act } from "./Buttons.tsx";
import { Mark } from "./Mark.tsx";

interface Props {
  graph: GraphView;
  status: string;
  act: Act;
}

/** Plots X's chance after each move. A transparent slider on top of it steps through the game. */
export function Graph({ graph, status, act }: Props): VNode {
  const { chances, shown, decisive, label } = graph;
  const x = (move: number): number => (100 * move) / Math.max(1, chances.length - 1);
  const known = chances.flatMap((chance, move) =>
    chance === null ? [] : [{ x: x(move), y: 100 - chance }],
  );
  const points = known.map(({ x, y }) => `${x},${y}`).join(" ");
  const area = `${known[0]?.x ?? 0},50 ${points} ${known.at(-1)?.x ?? 0},50`;
  return (
    <div class="graph">
      <span class="sides" aria-hidden="true">
        <Mark mark="X" />
        <Mark mark="O" />
      </span>
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
          <clipPath id="above">
            <rect width="100" height="50" />
          </clipPath>
          <clipPath id="below">
            <rect y="50" width="100" height="50" />
          </clipPath>
          <polygon data-side="X" points={area} clip-path="url(#above)" />
          <polygon data-side="O" points={area} clip-path="url(#below)" />
          <path class="even" d="M0 50H100" />
          <polyline points={points} />
          {decisive !== null && (
            <path class="turn" d={`M${x(decisive)} ${100 - (chances[decisive] ?? 50)}h0`} />
          )}
        </svg>
        <input
          type="range"
          min={0}
          max={chances.length - 1}
          value={shown}
          aria-label={status}
          onInput={(event) => act({ board: { showMove: event.currentTarget.valueAsNumber } })}
        />
      </div>
    </div>
  );
}

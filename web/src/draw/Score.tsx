import type { VNode } from "preact";
import type { Action, SideView, View } from "../../generated/noughts.js";
import { Icon } from "./Icon.tsx";
import { Mark } from "./Mark.tsx";

/** How the games or the puzzles stand, and the way from the one to the other. */
export function Score({ view, act }: { view: View; act: (action: Action) => void }): VNode {
  const { labels, course } = view;
  const [x, o] = view.sides;
  return (
    <div class="standing">
      {course ? (
        <ul class="score course" aria-label={labels.puzzles}>
          <Count label={labels.level} count={course.level} />
          <Count label={labels.solved} count={course.solved} />
        </ul>
      ) : (
        <ul class="score" aria-label={labels.score}>
          <Side side={x} />
          <Count label={labels.draws} count={view.draws} />
          <Side side={o} />
        </ul>
      )}
      <button type="button" aria-pressed={course !== null} onClick={() => act("togglePuzzles")}>
        <Icon name="puzzle" />
        {labels.puzzles}
      </button>
    </div>
  );
}

function Count({ label, count }: { label: string; count: number }): VNode {
  return (
    <li class="count">
      <span>{label}</span> <b>{count}</b>
    </li>
  );
}

function Side({ side }: { side: SideView }): VNode {
  return (
    <li data-side={side.mark} data-to-move={side.isToMove || undefined}>
      <Mark mark={side.mark} />
      <span class="unseen">{side.mark} </span>
      <span>{side.name}</span> <b>{side.wins}</b>
    </li>
  );
}

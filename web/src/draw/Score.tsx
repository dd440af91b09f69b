import type { VNode } from "preact";
import type { SideView, View } from "../../generated/noughts.js";
import { Mark } from "./Mark.tsx";

export function Score({ view }: { view: View }): VNode {
  const [x, o] = view.sides;
  return (
    <ul class="score" aria-label={view.labels.score}>
      <Side side={x} />
      <li class="draws">
        <span>{view.labels.draws}</span> <b>{view.draws}</b>
      </li>
      <Side side={o} />
    </ul>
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

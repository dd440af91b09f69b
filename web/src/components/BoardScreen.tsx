// A screen with a board, with its score above and its message below.

import type { VNode } from "preact";
import type { BoardScreen as BoardScreenView, Count } from "../../generated/noughts.js";
import { Board } from "./Board.tsx";
import { type Act, Buttons } from "./Buttons.tsx";
import { LessonProgress } from "./Courses.tsx";
import { Clock } from "./Live.tsx";
import { Mark, Sign } from "./Mark.tsx";
import { Study } from "./Study.tsx";

interface Props {
  screen: BoardScreenView;
  /** If there is a notice, it is shown instead of the sentence. */
  notice: VNode | null;
  act: Act;
}

export function BoardScreen({ screen, notice, act }: Props): VNode {
  const { counts, legend, lesson, study, heading, asides, clocks } = screen;
  return (
    <>
      {lesson && <LessonProgress lesson={lesson} />}
      {counts.length > 0 && (
        <ul class="summary score" aria-label={screen.countsLabel}>
          {counts.map((count, index) => (
            <CountItem key={index} {...count} />
          ))}
        </ul>
      )}
      {legend.length > 0 && (
        <p class="summary legend" aria-hidden="true">
          {legend.map(([role, name]) => (
            <span key={role}>
              <Sign of={role} /> {name}
            </span>
          ))}
        </p>
      )}
      {!study && (
        <p class="goal">
          {clocks && <Clock clock={clocks[0]} />}
          <span>{screen.goal}</span>
          {clocks && <Clock clock={clocks[1]} />}
        </p>
      )}
      <Board board={screen.board} act={act} />
      {study && <Study study={study} heading={heading} act={act} />}
      <div class="message" aria-busy={screen.isThinking}>
        <h2 class="status" data-winner={screen.winner}>
          {heading}
        </h2>
        {notice ?? <p class="sentence">{screen.sentence}</p>}
        <Buttons buttons={asides} act={act} kind="aside" />
      </div>
    </>
  );
}

function CountItem({ mark, name, count, isToMove, away }: Count): VNode {
  return (
    <li data-side={mark} data-to-move={isToMove || undefined} data-away={away ?? undefined}>
      {mark && <Mark mark={mark} />}
      {mark && <span class="visually-hidden">{mark} </span>}
      <span>{name}</span> <b>{count}</b>
      {away && <span class="visually-hidden">, {away}</span>}
    </li>
  );
}

// A screen with a board, with its score above and its message below.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardScreen as BoardScreenView, Count, MoveList } from "../../generated/noughts.js";
import { Board } from "./Board.tsx";
import { type Act, Buttons } from "./Buttons.tsx";
import { LessonProgress } from "./Learn.tsx";
import { Clock } from "./Live.tsx";
import { Mark } from "./Mark.tsx";
import { Study } from "./Study.tsx";

interface Props {
  screen: BoardScreenView;
  /** If there is a notice, it is shown instead of the sentence. */
  notice: VNode | null;
  act: Act;
}

export function BoardScreen({ screen, notice, act }: Props): VNode {
  const { counts, lesson, study, moves, heading, theme, clocks } = screen;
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
      {(theme || clocks) && (
        <p class="goal">
          {clocks && <Clock clock={clocks[0]} />}
          {theme}
          {clocks && <Clock clock={clocks[1]} />}
        </p>
      )}
      <Board board={screen.board} isSuccess={screen.isSuccess} act={act} />
      {study && <Study study={study} heading={heading} act={act} />}
      {moves && <PlayedMoves list={moves} />}
      <div class="message" aria-busy={screen.isThinking}>
        <h2 class="status" data-winner={screen.winner} data-result={screen.isResult || undefined}>
          {heading}
        </h2>
        {notice ?? <p class="sentence">{screen.sentence}</p>}
        <Buttons buttons={screen.messageButtons} act={act} kind="aside" />
      </div>
    </>
  );
}

function CountItem({ mark, name, count, isNickname, isToMove, away }: Count): VNode {
  return (
    <li data-side={mark} data-to-move={isToMove || undefined} data-away={away ?? undefined}>
      {mark && <Mark mark={mark} />}
      {mark && <span class="visually-hidden">{mark} </span>}
      <span class={isNickname ? "nickname" : undefined}>{name}</span> <b>{count}</b>
      {away && <span class="visually-hidden">, {away}</span>}
    </li>
  );
}

/** Only a wide screen shows this list. It keeps the latest move in sight. */
function PlayedMoves({ list: { label, moves } }: { list: MoveList }): VNode {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [moves.length]);
  return (
    <ol ref={list} class="played scrolls" aria-label={label} tabIndex={moves.length > 0 ? 0 : -1}>
      {moves.map(([mark, cell], index) => (
        <li key={index}>
          <small>{index + 1}.</small> <Mark mark={mark} /> {cell}
        </li>
      ))}
    </ol>
  );
}

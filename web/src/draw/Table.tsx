// A screen with a board.

import type { VNode } from "preact";
import type { Count, Table as TableView } from "../../generated/noughts.js";
import { Board } from "./Board.tsx";
import { type Act, Buttons } from "./Buttons.tsx";
import { Clock } from "./Live.tsx";
import { Mark, Sign } from "./Mark.tsx";
import { Steps } from "./Path.tsx";
import { Study } from "./Study.tsx";

interface Props {
  table: TableView;
  /** Takes the place of the sentence. */
  notice: VNode | null;
  act: Act;
}

export function Table({ table, notice, act }: Props): VNode {
  const { counts, key, stage, study, heading, asides, clocks } = table;
  return (
    <>
      {stage && <Steps stage={stage} />}
      {counts.length > 0 && (
        <ul class="standing score" aria-label={table.countsLabel}>
          {counts.map((count, place) => (
            <Counted key={place} {...count} />
          ))}
        </ul>
      )}
      {key.length > 0 && (
        <p class="standing key" aria-hidden="true">
          {key.map(([role, name]) => (
            <span key={role}>
              <Sign of={role} /> {name}
            </span>
          ))}
        </p>
      )}
      {!study && (
        <p class="goal">
          {clocks && <Clock clock={clocks[0]} />}
          <span>{table.goal}</span>
          {clocks && <Clock clock={clocks[1]} />}
        </p>
      )}
      <Board board={table.board} act={act} />
      {study && <Study study={study} heading={heading} act={act} />}
      <div class="message" aria-busy={table.isThinking}>
        <h2 class="status" data-winner={table.winner}>
          {heading}
        </h2>
        {notice ?? <p class="sentence">{table.sentence}</p>}
        <Buttons buttons={asides} act={act} kind="aside" />
      </div>
    </>
  );
}

function Counted({ mark, name, count, isToMove, away }: Count): VNode {
  return (
    <li data-side={mark} data-to-move={isToMove || undefined} data-away={away ?? undefined}>
      {mark && <Mark mark={mark} />}
      {mark && <span class="unseen">{mark} </span>}
      <span>{name}</span> <b>{count}</b>
      {away && <span class="unseen">, {away}</span>}
    </li>
  );
}

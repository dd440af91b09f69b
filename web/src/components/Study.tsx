// The graph, the list of moves and the candidates under the board of Study.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CandidateView, MoveView, StudyView } from "../../generated/noughts.js";
import type { Act } from "./Buttons.tsx";
import { Graph } from "./Graph.tsx";
import { Mark } from "./Mark.tsx";

/** This many moves of a line fit on a phone. A wide screen shows the rest too. */
const SHORT_LINE_MOVES = 3;

interface Props {
  study: StudyView;
  heading: string;
  act: Act;
}

export function Study({ study, heading, act }: Props): VNode {
  return (
    <div class="study">
      {study.graph && <Graph graph={study.graph} status={heading} act={act} />}
      {study.progress && (
        <progress
          value={study.progress.done}
          max={study.progress.total}
          aria-label={study.progress.label}
        />
      )}
      <Moves moves={study.moves} label={study.movesLabel} act={act} />
      <ol class="candidates" aria-label={study.candidatesLabel}>
        {study.candidates.map((candidate, index) => (
          <Candidate key={index} candidate={candidate} act={act} />
        ))}
      </ol>
    </div>
  );
}

function Moves({ moves, label, act }: { moves: MoveView[]; label: string; act: Act }): VNode {
  const list = useRef<HTMLOListElement>(null);
  const current = moves.findIndex((move) => move.isCurrent);
  useLayoutEffect(() => {
    const [strip, item] = [list.current, list.current?.children[Math.max(0, current)]];
    if (strip && item instanceof HTMLElement) {
      strip.scrollLeft = item.offsetLeft + (item.offsetWidth - strip.offsetWidth) / 2;
      strip.scrollTop = item.offsetTop + (item.offsetHeight - strip.offsetHeight) / 2;
    }
  }, [current]);
  return (
    <ol ref={list} class="moves scrolls" aria-label={label}>
      {moves.map((move, index) => (
        <li key={index}>
          <button
            type="button"
            data-side={move.mark}
            data-variation={move.isVariation || undefined}
            data-branch={move.isBranch || undefined}
            data-comment={move.hasComment || undefined}
            aria-current={move.isCurrent ? "step" : undefined}
            // The buttons of the bar step through the moves, so Tab stops only at the current move
            // and at alternatives.
            tabIndex={move.isBranch || index === Math.max(0, current) ? 0 : -1}
            onClick={() => act(move.action)}
          >
            <span aria-hidden="true">
              <small>{move.number}. </small>
              {move.cell}
            </span>
            <span class="visually-hidden">{move.name}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function Candidate({ candidate, act }: { candidate: CandidateView; act: Act }): VNode {
  const { mark, cell, value, verdict, line, name, action } = candidate;
  return (
    <li>
      <button type="button" data-verdict={value.verdict} onClick={() => act(action)}>
        <span aria-hidden="true">
          <Mark mark={mark} />
          {cell} <b>{verdict}</b>
        </span>
        <small aria-hidden="true">
          {line.slice(0, SHORT_LINE_MOVES).join(" ")}
          <span class="rest"> {line.slice(SHORT_LINE_MOVES).join(" ")}</span>
        </small>
        <span class="visually-hidden">{name}</span>
      </button>
    </li>
  );
}

// The grid, its labels and the lines through marks. All of it is hidden from screen readers.

import type { VNode } from "preact";
import type { BoardView, CellIndex } from "../../generated/noughts.js";

/** How far the stroke runs past the middle of its first and last cell, in cells. */
const OVERSHOOT = 0.38;

interface Size {
  rows: number;
  columns: number;
}

export function strokePath(from: CellIndex, to: CellIndex): string {
  const right = OVERSHOOT * Math.sign(to.column - from.column);
  const down = OVERSHOOT * Math.sign(to.row - from.row);
  return `M${from.column - right} ${from.row - down}L${to.column + right} ${to.row + down}`;
}

/** Draws a solid stroke through a completed line, and a dashed one through a threatened line. */
export function Strokes({ board, rows, columns }: Size & { board: BoardView }): VNode {
  return (
    <svg class="strokes" viewBox={`-.5 -.5 ${columns} ${rows}`} aria-hidden="true">
      {board.strokes.map(({ mark, from, to }) => {
        const path = strokePath(from, to);
        return <path key={path} class="made" data-side={mark} d={path} pathLength={1} />;
      })}
      {board.threats.map(({ mark, from, to }, index) => (
        <path key={index} class="threat" data-side={mark} d={strokePath(from, to)} />
      ))}
    </svg>
  );
}

export function Lines({ rows, columns }: Size): VNode {
  const between = (count: number): number[] => Array.from({ length: count - 1 }, (_, i) => i + 1);
  const across = between(rows).map((y) => `M.06 ${y}H${columns - 0.06}`);
  const down = between(columns).map((x) => `M${x} .06V${rows - 0.06}`);
  return (
    <svg class="lines" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      <path d={[...across, ...down].join("")} />
    </svg>
  );
}

interface LabelsProps {
  labels: string[];
  along: "rows" | "columns";
  aimed: number | undefined;
}

export function Labels({ labels, along, aimed }: LabelsProps): VNode {
  return (
    <div class={`numbers ${along}`} aria-hidden="true">
      {labels.map((label, index) => (
        <span key={label} data-text={label} data-aimed={index === aimed || undefined} />
      ))}
    </div>
  );
}

// The grid, its labels and the lines through marks. All of it is hidden from screen readers.

import type { VNode } from "preact";
import type { BoardView, CellIndex } from "../../generated/noughts.js";
import { SmallBoardLines, SmallBoardOverlay } from "./SmallBoards.tsx";

/** How far the stroke runs past the middle of its first and last cell, in cells. */
const OVERSHOOT = 0.38;

interface Props {
  board: BoardView;
  /** The top left cell of the part of the board that is shown, and the size of that part. */
  area: { origin: CellIndex; rows: number; columns: number };
}

/** In this view box the middle of a cell has the cell's column and row as its coordinates. */
const viewBox = ({ origin, rows, columns }: Props["area"]): string =>
  `${origin.column - 0.5} ${origin.row - 0.5} ${columns} ${rows}`;

export function strokePath(from: CellIndex, to: CellIndex): string {
  const right = OVERSHOOT * Math.sign(to.column - from.column);
  const down = OVERSHOOT * Math.sign(to.row - from.row);
  return `M${from.column - right} ${from.row - down}L${to.column + right} ${to.row + down}`;
}

/** Draws a solid stroke through a completed line, and a dashed one through a threatened line. */
export function Strokes({ board, area, targets }: Props & { targets: number[] }): VNode {
  return (
    <svg class="strokes" viewBox={viewBox(area)} aria-hidden="true">
      <SmallBoardOverlay boards={board.smallBoards} targets={targets} />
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

/** Stones stand on the lines, and marks between them. The view box cuts off what is not shown. */
export function Lines({ board, area }: Props): VNode {
  const { rowCount, columnCount, hasStones, starPoints, smallBoards } = board;
  const lines = (count: number): number[] =>
    Array.from(
      { length: hasStones ? count : count - 1 },
      (_, line) => line + (hasStones ? 0 : 0.5),
    );
  const overhang = hasStones ? 0 : 0.44;
  const across = lines(rowCount).map((y) => `M${-overhang} ${y}H${columnCount - 1 + overhang}`);
  const down = lines(columnCount).map((x) => `M${x} ${-overhang}V${rowCount - 1 + overhang}`);
  return (
    <svg class="lines" viewBox={viewBox(area)} aria-hidden="true">
      {smallBoards.length > 0 ? (
        <SmallBoardLines boards={smallBoards} />
      ) : (
        <path d={[...across, ...down].join("")} />
      )}
      {starPoints.map(({ row, column }) => (
        <circle key={`${row},${column}`} cx={column} cy={row} r={0.11} />
      ))}
    </svg>
  );
}

interface LabelsProps {
  labels: string[];
  along: "rows" | "columns";
  aimed: number | null | undefined;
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

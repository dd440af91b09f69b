// The nine small boards of Ultimate tic-tac-toe, in the view box of `BoardLines.tsx`.

import type { VNode } from "preact";
import type { CellIndex, SmallBoardView } from "../../generated/noughts.js";

/** Half the side of a small board's outline, in cells. That leaves a gap between two boards. */
const HALF_SIDE = 1.44;

/** How far the lines within a small board run from its centre. */
const LINE_REACH = 1.3;

/** The lines between the small boards. */
export const BORDERS = [2.5, 5.5].map((at) => `M-.4 ${at}H8.4M${at} -.4V8.4`).join("");

/** The lines between the cells of a small board. */
export function innerLines({ row, column }: CellIndex): string {
  const across = (y: number): string => `M${column - LINE_REACH} ${y}h${2 * LINE_REACH}`;
  const down = (x: number): string => `M${x} ${row - LINE_REACH}v${2 * LINE_REACH}`;
  return [-0.5, 0.5].map((offset) => across(row + offset) + down(column + offset)).join("");
}

/** The path of the mark that covers a board which is won, or else an empty path. */
export function largeMark({ centre: { row, column }, winner }: SmallBoardView): string {
  if (winner === "X") return `M${column - 0.85} ${row - 0.85}l1.7 1.7m0-1.7l-1.7 1.7`;
  return winner === "O" ? `M${column} ${row - 0.95}a.95 .95 0 1 0 .001 0` : "";
}

function Outline({ centre, kind }: { centre: CellIndex; kind: string }): VNode {
  const [x, y] = [centre.column - HALF_SIDE, centre.row - HALF_SIDE];
  return <rect class={kind} x={x} y={y} width={2 * HALF_SIDE} height={2 * HALF_SIDE} rx={0.2} />;
}

/** What lies under the marks: the boards that may be played, those that are closed, and the lines. */
export function SmallBoardLines({ boards }: { boards: SmallBoardView[] }): VNode {
  return (
    <>
      {boards.map(({ centre, isPlayable, isDrawn, winner }, index) => (
        <g key={index} data-side={winner}>
          {isPlayable && <Outline centre={centre} kind="playable" />}
          {(isDrawn || winner) && <Outline centre={centre} kind="closed" />}
          <path d={innerLines(centre)} />
        </g>
      ))}
      <path class="borders" d={BORDERS} />
    </>
  );
}

interface OverlayProps {
  boards: SmallBoardView[];
  /** The indices of the boards that the move which is aimed at sends the other player to. */
  targets: number[];
}

/** What lies over the marks: a large one on each board that is won, and where a move would send. */
export function SmallBoardOverlay({ boards, targets }: OverlayProps): VNode {
  return (
    <>
      {boards.map((board, index) => (
        <g key={index}>
          {board.winner && (
            <path class="large-mark" data-side={board.winner} d={largeMark(board)} />
          )}
          {targets.includes(index) && <Outline centre={board.centre} kind="target" />}
        </g>
      ))}
    </>
  );
}

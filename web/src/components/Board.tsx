import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { BoardView, CellIndex, CellView } from "../../generated/noughts.js";
import { Labels, Lines, Strokes } from "./BoardLines.tsx";
import type { Act } from "./Buttons.tsx";
import { Mark, Sign } from "./Mark.tsx";

/** A thumb can miss a cell that is narrower than this, so the first tap there only selects it. */
const MIN_TOUCH_TARGET_PX = 40;

/** On a larger board the cells are small, so marks are drawn with thicker lines. */
const MAX_SIDE_OF_SMALL_BOARD = 6;

interface Props {
  board: BoardView;
  act: Act;
}

export function Board({ board, act }: Props): VNode {
  const [rows, columns] = [board.rows.length, board.rows[0]?.length ?? 0];
  const [lastFocus, setFocus] = useState<CellIndex | null>(null);
  const isOnBoard = lastFocus && lastFocus.row < rows && lastFocus.column < columns;
  const focus = isOnBoard ? lastFocus : { row: rows >> 1, column: columns >> 1 };
  const pointer = useRef("");

  const tap = (index: CellIndex, event: MouseEvent, button: HTMLElement): void => {
    const isByTouch = event.detail > 0 && pointer.current !== "mouse";
    const aims = isByTouch && button.offsetWidth < MIN_TOUCH_TARGET_PX;
    act({ board: aims ? { aim: index } : { play: index } });
  };
  const step = (event: KeyboardEvent, table: HTMLTableElement): void => {
    const { row, column } = focus;
    const target = {
      ArrowUp: { row: row - 1, column },
      ArrowDown: { row: row + 1, column },
      ArrowLeft: { row, column: column - 1 },
      ArrowRight: { row, column: column + 1 },
      Home: { row, column: 0 },
      End: { row, column: columns - 1 },
      PageUp: { row: 0, column },
      PageDown: { row: rows - 1, column },
    }[event.key];
    if (!target || event.altKey || event.metaKey) return;
    event.preventDefault();
    table.rows[target.row]?.cells[target.column]?.querySelector("button")?.focus();
  };

  return (
    <div class="board-area">
      <div
        class="board"
        style={{ "--rows": rows, "--columns": columns }}
        data-large={Math.max(rows, columns) > MAX_SIDE_OF_SMALL_BOARD || undefined}
        data-numbered={board.rowLabels.length > 0 || undefined}
        data-won={board.strokes[0]?.mark}
        data-mover={board.mover}
      >
        <Labels labels={board.columnLabels} along="columns" aimed={board.aim?.column} />
        <Labels labels={board.rowLabels} along="rows" aimed={board.aim?.row} />
        <div class="field">
          <Lines rows={rows} columns={columns} />
          <table
            // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA allows a table to be a grid, which tells a screen reader to pass the arrow keys on.
            role="grid"
            aria-label={board.label}
            onKeyDown={(event) => step(event, event.currentTarget)}
            onPointerDown={(event) => {
              pointer.current = event.pointerType;
            }}
          >
            <tbody>
              {board.rows.map((cells, row) => (
                <tr key={row}>
                  {cells.map((cell, column) => (
                    <td
                      key={cell.id}
                      data-in-crosshair={
                        row === board.aim?.row || column === board.aim?.column || undefined
                      }
                    >
                      <button
                        type="button"
                        data-cell={cell.id}
                        data-repeats="cell"
                        data-role={cell.role}
                        data-last={cell.isLast || undefined}
                        data-winning={cell.isWinning || undefined}
                        data-vanishing={cell.isVanishing || undefined}
                        data-side={cell.mark}
                        aria-label={cell.name}
                        aria-disabled={!board.mover || (cell.mark !== null && !board.erases)}
                        tabIndex={row === focus.row && column === focus.column ? 0 : -1}
                        onFocus={() => setFocus(cell.index)}
                        onClick={(event) => tap(cell.index, event, event.currentTarget)}
                      >
                        <Contents cell={cell} />
                      </button>
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          <Strokes board={board} rows={rows} columns={columns} />
        </div>
      </div>
    </div>
  );
}

/** The style sheet writes the value and the number, since the name of the cell already says them. */
function Contents({ cell: { mark, ghost, value, number, role } }: { cell: CellView }): VNode {
  return (
    <>
      {mark && <Mark key={mark} mark={mark} />}
      {ghost && <Mark key="ghost" mark={ghost} isGhost />}
      {value && <span class="value" data-verdict={value.verdict} data-text={value.label} />}
      {number !== null && <span class="number" data-text={number} />}
      {role && <Sign of={role} />}
    </>
  );
}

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

const CONFETTI_PIECES = 24;

interface Props {
  board: BoardView;
  isSuccess: boolean;
  act: Act;
}

export function Board({ board, isSuccess, act }: Props): VNode {
  const cells = board.rows.flat();
  const [rows, columns] = [board.rows.length, board.rows[0]?.length ?? 0];
  const origin = cells[0]?.index ?? { row: 0, column: 0 };
  const [lastFocus, setFocus] = useState<string | null>(null);
  const focus = cells.find(({ id }) => id === lastFocus) ?? board.rows[rows >> 1]?.[columns >> 1];
  // The cell under the mouse, or that the keyboard has moved to.
  const [pointedAt, setPointedAt] = useState<string | null>(null);
  const isAimedAt = ({ id, index }: CellView): boolean =>
    board.aim ? index.row === board.aim.row && index.column === board.aim.column : id === pointedAt;
  const targets = (board.mover && cells.find(isAimedAt)?.sendsTo) || [];
  const pointAt = (cell: CellView | null): void =>
    setPointedAt(cell && board.smallBoards.length > 0 ? cell.id : null);
  const pointer = useRef("");
  const hasPointerFocus = useRef(false);

  const tap = (index: CellIndex, event: MouseEvent, button: HTMLElement): void => {
    const isByTouch = event.detail > 0 && pointer.current !== "mouse";
    const aims = isByTouch && button.offsetWidth < MIN_TOUCH_TARGET_PX;
    act({ board: aims ? { aim: index } : { play: index } });
  };
  const moveFocus = (event: KeyboardEvent, table: HTMLTableElement): void => {
    // Where the keys step through moves, they move over the board only if Tab has led there.
    if (!focus || (board.hasSteps && hasPointerFocus.current)) return;
    const [row, column] = [focus.index.row - origin.row, focus.index.column - origin.column];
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
        data-small-boards={board.smallBoards.length > 0 || undefined}
        data-won={board.strokes[0]?.mark}
        data-mover={board.mover}
      >
        <Labels
          labels={board.columnLabels}
          along="columns"
          aimed={board.aim && board.aim.column - origin.column}
        />
        <Labels
          labels={board.rowLabels}
          along="rows"
          aimed={board.aim && board.aim.row - origin.row}
        />
        <div class="field">
          <Lines board={board} area={{ origin, rows, columns }} />
          <table
            // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA allows a table to be a grid, which tells a screen reader to pass the arrow keys on.
            role="grid"
            aria-label={board.label}
            onKeyDown={(event) => moveFocus(event, event.currentTarget)}
            onPointerDown={(event) => {
              pointer.current = event.pointerType;
              hasPointerFocus.current = true;
            }}
            onKeyUp={(event) => {
              if (event.key === "Tab") hasPointerFocus.current = false;
            }}
          >
            <tbody>
              {board.rows.map((cells, row) => (
                <tr key={row}>
                  {cells.map((cell) => (
                    <td
                      key={cell.id}
                      data-in-crosshair={
                        cell.index.row === board.aim?.row ||
                        cell.index.column === board.aim?.column ||
                        undefined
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
                        data-covered={cell.isCovered || undefined}
                        data-side={cell.mark}
                        aria-label={cell.name}
                        aria-disabled={!board.mover || (!cell.isFree && !board.erases)}
                        tabIndex={cell === focus ? 0 : -1}
                        onFocus={(event) => {
                          setFocus(cell.id);
                          if (event.currentTarget.matches(":focus-visible")) pointAt(cell);
                        }}
                        onBlur={() => pointAt(null)}
                        onPointerEnter={(event) => event.pointerType === "mouse" && pointAt(cell)}
                        onPointerLeave={() => pointAt(null)}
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
          <Strokes board={board} area={{ origin, rows, columns }} targets={targets} />
        </div>
      </div>
      {isSuccess && <Confetti />}
    </div>
  );
}

/** The style sheet scatters these pieces, and hides them from a player who wants no motion. */
function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI_PIECES }, (_, index) => (
        <i key={index} style={{ "--turn": index / CONFETTI_PIECES }} />
      ))}
    </div>
  );
}

/** The style sheet writes the value and the number, since the name of the cell already says them. */
function Contents({ cell }: { cell: CellView }): VNode {
  const { mark, ghost, vanished, value, number, role } = cell;
  return (
    <>
      {mark && <Mark key={mark} mark={mark} />}
      {ghost && <Mark key="ghost" mark={ghost} kind="ghost" />}
      {vanished && !ghost && <Mark key="vanished" mark={vanished} kind="vanished" />}
      {value && <span class="value" data-verdict={value.verdict} data-text={value.label} />}
      {number !== null && <span class="number" data-text={number} />}
      {role && <Sign of={role} />}
    </>
  );
}

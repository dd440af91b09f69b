import type { VNode } from "preact";
import type { CellIndex, Picture as PictureView, Player } from "../../generated/noughts.js";
import { strokePath } from "./BoardLines.tsx";
import { BORDERS, largeMark } from "./SmallBoards.tsx";

const crosses = (cells: CellIndex[]): string =>
  cells.map(({ row, column }) => `M${column - 0.24} ${row - 0.24}l.48 .48m0-.48l-.48 .48`).join("");

const circles = (cells: CellIndex[], radius: number): string =>
  cells
    .map(({ row, column }) => `M${column} ${row - radius}a${radius} ${radius} 0 1 0 .001 0`)
    .join("");

/** Draws a thumbnail with a fixed number of SVG paths, since the list may show a thousand. */
export function Picture({ picture }: { picture: PictureView }): VNode {
  const { origin, rows, columns, hasStones, x, o, faded, smallBoards, stroke, loses } = picture;
  const [left, top] = [origin.column - 0.5, origin.row - 0.5];
  // Stones stand on the lines, and marks between them.
  const lines = (count: number): number[] =>
    Array.from(
      { length: hasStones ? count : count - 1 },
      (_, line) => line + (hasStones ? 0.5 : 1),
    );
  const across = lines(rows).map((y) => `M${left} ${top + y}h${columns}`);
  const down = lines(columns).map((x) => `M${left + x} ${top}v${rows}`);
  const wonBoards = (side: Player): string =>
    smallBoards
      .filter(({ winner }) => winner === side)
      .map(largeMark)
      .join("");
  return (
    <svg
      class="picture"
      data-wooden={hasStones || undefined}
      viewBox={`${left} ${top} ${columns} ${rows}`}
      aria-hidden="true"
    >
      {smallBoards.length > 0 ? (
        <>
          <path class="grid borders" d={BORDERS} />
          {(["X", "O"] as const).map((side) => (
            <path key={side} class="large-mark" data-side={side} d={wonBoards(side)} />
          ))}
        </>
      ) : (
        <path class="grid" d={[...across, ...down].join("")} />
      )}
      <path data-side="X" d={hasStones ? circles(x, 0.44) : crosses(x)} />
      <path data-side="O" d={circles(o, hasStones ? 0.44 : 0.26)} />
      {faded.length > 0 && <path class="faded" data-side="X" d={crosses(faded)} />}
      {stroke && <path class={loses ? "loses" : "wins"} d={strokePath(...stroke)} />}
    </svg>
  );
}

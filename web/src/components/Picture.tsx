import type { VNode } from "preact";
import type { CellIndex, Picture as PictureView } from "../../generated/noughts.js";
import { strokePath } from "./BoardLines.tsx";

const crosses = (cells: CellIndex[]): string =>
  cells.map(({ row, column }) => `M${column - 0.24} ${row - 0.24}l.48 .48m0-.48l-.48 .48`).join("");

const noughts = (cells: CellIndex[]): string =>
  cells.map(({ row, column }) => `M${column} ${row - 0.26}a.26 .26 0 1 0 .001 0`).join("");

/** Draws a thumbnail with a fixed number of SVG paths, since the list may show a thousand. */
export function Picture({ picture }: { picture: PictureView }): VNode {
  const { rows, columns, x, o, faded, stroke, loses } = picture;
  const across = Array.from({ length: rows - 1 }, (_, row) => `M-.5 ${row + 0.5}h${columns}`);
  const down = Array.from({ length: columns - 1 }, (_, column) => `M${column + 0.5}-.5v${rows}`);
  return (
    <svg class="picture" viewBox={`-.5 -.5 ${columns} ${rows}`} aria-hidden="true">
      <path class="grid" d={[...across, ...down].join("")} />
      <path data-side="X" d={crosses(x)} />
      <path data-side="O" d={noughts(o)} />
      {faded.length > 0 && <path class="faded" data-side="X" d={crosses(faded)} />}
      {stroke && <path class={loses ? "loses" : "wins"} d={strokePath(...stroke)} />}
    </svg>
  );
}

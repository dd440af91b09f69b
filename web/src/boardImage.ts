// Draws the board as a PNG, for exporting. It always has the light colours, to suit a document.

import type { BoardView, CellView } from "../generated/noughts.js";
import { BORDERS, largeMark } from "./components/SmallBoards.tsx";

const IMAGE_PX = 1080;
const COLOURS = { X: "#c93f28", O: "#0f7391", paper: "#fffdf9", wood: "#e3b96f", text: "#3d2f17" };

export function boardImage(board: BoardView): Promise<Blob | null> {
  const { rowCount, columnCount, hasStones } = board;
  // The unit is one cell. There is a margin of one cell for the labels.
  const scale = Math.floor(IMAGE_PX / (Math.max(rowCount, columnCount) + 1.5));
  const canvas = document.createElement("canvas");
  canvas.width = (columnCount + 1.5) * scale;
  canvas.height = (rowCount + 1.5) * scale;
  const context = canvas.getContext("2d");
  if (!context) return Promise.resolve(null);
  context.fillStyle = hasStones ? COLOURS.wood : COLOURS.paper;
  context.fillRect(0, 0, canvas.width, canvas.height);
  const offset = board.rowLabels.length > 0 ? 1.5 : 1.25;
  context.setTransform(scale, 0, 0, scale, offset * scale, offset * scale);
  context.lineCap = "round";

  drawGrid(context, board);
  for (const cell of board.rows.flat()) drawCell(context, cell, hasStones);
  drawSmallBoards(context, board);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}

function drawGrid(context: CanvasRenderingContext2D, board: BoardView): void {
  // Stones stand on the lines, and marks between them.
  const shift = board.hasStones ? 0 : 0.5;
  const [bottom, right] = [board.rowCount - 1 + shift, board.columnCount - 1 + shift];
  const lines = new Path2D();
  for (let y = shift; y <= bottom - shift; y++)
    lines.addPath(new Path2D(`M${-shift} ${y}H${right}`));
  for (let x = shift; x <= right - shift; x++)
    lines.addPath(new Path2D(`M${x} ${-shift}V${bottom}`));
  context.strokeStyle = COLOURS.text;
  context.lineWidth = 0.025;
  context.stroke(lines);

  context.fillStyle = COLOURS.text;
  for (const { row, column } of board.starPoints) context.fill(circle(column, row, 0.1));
  for (const [row, label] of board.rowLabels.entries()) write(context, label, -0.95, row, 0.4);
  for (const [column, label] of board.columnLabels.entries())
    write(context, label, column, -0.95, 0.4);
}

/** The mark on a board that is won is translucent, so that the moves under it can still be read. */
function drawSmallBoards(context: CanvasRenderingContext2D, { smallBoards }: BoardView): void {
  if (smallBoards.length === 0) return;
  context.strokeStyle = COLOURS.text;
  context.lineWidth = 0.09;
  context.stroke(new Path2D(BORDERS));
  context.globalAlpha = 0.4;
  context.lineWidth = 0.36;
  for (const board of smallBoards) {
    if (!board.winner) continue;
    context.strokeStyle = COLOURS[board.winner];
    context.stroke(new Path2D(largeMark(board)));
  }
}

function drawCell(context: CanvasRenderingContext2D, cell: CellView, hasStones: boolean): void {
  const {
    mark,
    number,
    index: { row: y, column: x },
  } = cell;
  if (!mark) return;
  if (hasStones) {
    context.fillStyle = mark === "X" ? "#16171d" : "#fff";
    context.fill(circle(x, y, 0.47));
    context.lineWidth = 0.025;
    context.stroke(circle(x, y, 0.47));
    context.fillStyle = mark === "X" ? "#fff" : "#16171d";
    if (number !== null) write(context, String(number), x, y, 0.45);
    return;
  }
  const cross = new Path2D(`M${x - 0.23} ${y - 0.23}l.46 .46m0-.46l-.46 .46`);
  context.strokeStyle = COLOURS[mark];
  context.lineWidth = 0.1;
  context.stroke(mark === "X" ? cross : circle(x, y, 0.25));
  context.fillStyle = COLOURS.text;
  if (number !== null) write(context, String(number), x - 0.36, y + 0.38, 0.18);
}

function circle(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/** Browsers enlarge a font that is under a few pixels, so the text is drawn large and scaled down. */
function write(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  size: number,
): void {
  context.save();
  context.translate(x, y);
  context.scale(size / 100, size / 100);
  context.font = "600 100px system-ui, sans-serif";
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(text, 0, 6);
  context.restore();
}

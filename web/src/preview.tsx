// Shows a new visitor the first board while the WebAssembly module is still downloading. The view
// comes from that same module, which vite.config.ts runs during the build.

import { render } from "preact";
import type { Action, View } from "../generated/noughts.js";
import { App } from "./components/App.tsx";
import type { Commands } from "./controller.ts";
import { storage } from "./storage.ts";

/** The view that a new visitor gets, in each language. English is first. */
declare const FIRST_VIEWS: View[];

/** Returns a list that collects the player's actions, to be carried out once the module has loaded. */
export function showPreview(root: HTMLElement): Action[] {
  const actions: Action[] = [];
  const isNewVisitor = !location.hash && history.state === null && storage.keys().length === 0;
  const view = firstView();
  if (!isNewVisitor || !view) return actions;

  const draw = (): void =>
    render(<App state={{ view, announcements: [] }} controller={commands} />, root);
  const act = (action: Action): void => {
    if (actions.length === 0) showFaintMark(view, action);
    actions.push(action);
    draw();
  };
  const commands: Commands = { act, card: () => undefined, open: async () => {} };
  draw();
  return actions;
}

function firstView(): View | undefined {
  const codes = navigator.languages.map((tag) => tag.split("-")[0]?.toLowerCase() ?? "");
  const matches = codes.flatMap((code) =>
    FIRST_VIEWS.filter(({ labels }) => labels.lang === code || labels.aliases.includes(code)),
  );
  return matches[0] ?? FIRST_VIEWS[0];
}

/** Shows that a tap on a cell has been noticed. */
function showFaintMark(view: View, action: Action): void {
  const board = view.boardScreen?.board;
  if (!board || typeof action !== "object" || !("board" in action)) return;
  if (typeof action.board !== "object" || !("play" in action.board)) return;
  const { row, column } = action.board.play;
  const cell = board.rows[row]?.[column];
  if (cell) cell.ghost = board.mover;
}

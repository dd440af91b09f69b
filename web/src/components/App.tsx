// The layout of the page: a header, the screen, its buttons, the tabs, and any sheet on top.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Step, Tab } from "../../generated/noughts.js";
import type { Commands, State } from "../controller.ts";
import { BoardScreen } from "./BoardScreen.tsx";
import { type Act, Button, Buttons } from "./Buttons.tsx";
import { Games } from "./Games.tsx";
import { Icon } from "./Icon.tsx";
import { Learn } from "./Learn.tsx";
import { Sheet } from "./Sheet.tsx";

/** A longer title, such as the names of a record's players, is set in smaller type. */
const MAX_SHORT_TITLE = 20;

interface Props {
  state: State;
  controller: Commands;
}

export function App({ state: { view, announcements }, controller }: Props): VNode {
  const { act } = controller;
  const main = useRef<HTMLElement>(null);
  useKeys(act, view.boardScreen?.board.hasSteps ?? false);
  // If the focused element has been removed, the focus moves to the sheet or the screen.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (focused && focused !== document.body && !focused.closest("dialog:not([open])")) return;
    (document.querySelector<HTMLElement>("dialog[open]") ?? main.current)?.focus({
      preventScroll: true,
    });
  });
  const notice = view.notice && (
    <p class="sentence notice" data-error={view.notice.isError || undefined}>
      {view.notice.text}
    </p>
  );
  return (
    // Safari does not focus a tapped button, but its nearest focusable ancestor.
    <div class="frame" data-stones={view.hasStones || undefined} tabIndex={-1}>
      <main ref={main} data-screen={view.screen} tabIndex={-1}>
        <header>
          <h1
            class={view.chip ? "visually-hidden" : undefined}
            data-long={view.title.length > MAX_SHORT_TITLE || undefined}
          >
            {view.title}
          </h1>
          {view.chip && <Button button={view.chip} act={act} kind="chip" />}
          <Buttons buttons={view.tools} act={act} />
        </header>
        {view.boardScreen && <BoardScreen screen={view.boardScreen} notice={notice} act={act} />}
        {view.learn && <Learn screen={view.learn} notice={notice} act={act} />}
        {view.list && (
          <Games list={view.list} notice={notice} lang={view.labels.lang} controller={controller} />
        )}
        <div class="bar">
          <Buttons buttons={view.bar} act={act} />
        </div>
      </main>
      <Tabs tabs={view.tabs} act={act} />
      <div class="visually-hidden" role="log" aria-live="polite">
        {announcements.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      <Sheet sheet={view.sheet} controller={controller} />
    </div>
  );
}

function Tabs({ tabs, act }: { tabs: Tab[]; act: Act }): VNode {
  return (
    <nav class="tabs">
      {tabs.map(({ icon, label, action, isCurrent, badge }) => (
        <button
          key={icon}
          type="button"
          aria-current={isCurrent ? "page" : undefined}
          onClick={() => act(action)}
        >
          <span class="tab-icon">
            <Icon name={icon} />
            {badge && <b class="badge" data-text={badge[0]} aria-hidden="true" />}
          </span>
          <span>{label}</span>
          {badge && <span class="visually-hidden">, {badge[1]}</span>}
        </button>
      ))}
    </nav>
  );
}

const STEP_KEYS: Record<string, Step> = {
  ArrowLeft: "previous",
  ArrowUp: "previous",
  ArrowRight: "next",
  ArrowDown: "next",
  Home: "first",
  End: "last",
};

function useKeys(act: Act, hasSteps: boolean): void {
  // A plain effect waits for a paint, and a key that is pressed by then would be lost.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      // A sheet has keys of its own.
      const isInSheet = document.querySelector("dialog[open]") !== null;
      if (event.ctrlKey || event.altKey || event.metaKey || isInSheet) return;
      if (event.key === "Escape") act("close");
      const step = STEP_KEYS[event.key];
      if (step && hasSteps && !event.defaultPrevented) {
        event.preventDefault();
        act({ board: { step } });
      }
      if (/^[1-9]$/.test(event.key)) act({ board: { digit: Number(event.key) } });
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [act, hasSteps]);
}

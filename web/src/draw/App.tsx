import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Action } from "../../generated/noughts.js";
import type { Controller, State } from "../controller.ts";
import { Board } from "./Board.tsx";
import { Buttons } from "./Buttons.tsx";
import { List } from "./Choices.tsx";
import { Icon } from "./Icon.tsx";
import { Message } from "./Message.tsx";
import { Score } from "./Score.tsx";
import { Settings } from "./Settings.tsx";

interface Props {
  state: State;
  controller: Controller;
}

export function App({ state, controller }: Props): VNode {
  const { view } = state;
  const { labels } = view;
  const act = (action: Action): void => controller.act(action);
  const settings = useRef<HTMLDialogElement>(null);
  // A plain effect waits for a paint, and a key that is pressed by then would be lost.
  useLayoutEffect(() => {
    const playDigit = (event: KeyboardEvent): void => {
      const isForSomethingElse =
        event.ctrlKey || event.altKey || event.metaKey || settings.current?.open;
      if (/^[1-9]$/.test(event.key) && !isForSomethingElse) {
        controller.act({ digit: Number(event.key) });
      }
    };
    addEventListener("keydown", playDigit);
    return () => removeEventListener("keydown", playDigit);
  }, [controller]);
  return (
    <main class="page" data-reviewing={view.isReviewing || undefined}>
      <header>
        <h1>{labels.title}</h1>
        <List choice={view.opponent} act={act} hidesLabel />
        <button
          type="button"
          class="round"
          aria-label={labels.share}
          title={labels.share}
          onClick={() => controller.share()}
        >
          <Icon name="share" />
        </button>
        <button
          type="button"
          class="round"
          aria-label={labels.settings}
          title={labels.settings}
          aria-haspopup="dialog"
          onClick={() => settings.current?.showModal()}
        >
          <Icon name="settings" />
        </button>
      </header>
      <Score view={view} act={act} />
      <h2 class="status" data-winner={view.winner}>
        {view.status}
      </h2>
      <Board board={view.board} act={act} />
      <Message state={state} act={act} />
      <Buttons buttons={view.buttons} act={act} />
      <div class="unseen" role="log" aria-live="polite">
        {state.announcements.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      <Settings view={view} controller={controller} dialog={settings} />
    </main>
  );
}

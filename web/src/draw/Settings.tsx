import type { RefObject, VNode } from "preact";
import type { Action, View } from "../../generated/noughts.js";
import type { Controller } from "../controller.ts";
import { List, Segments } from "./Choices.tsx";
import { Transfer } from "./Transfer.tsx";

interface Props {
  view: View;
  controller: Controller;
  dialog: RefObject<HTMLDialogElement | null>;
}

export function Settings({ view, controller, dialog }: Props): VNode {
  const { labels } = view;
  const act = (action: Action): void => controller.act(action);
  const close = (): void => dialog.current?.close();
  return (
    <dialog ref={dialog} aria-labelledby="settings-title" closedby="any">
      <h2 id="settings-title">{labels.settings}</h2>
      <Segments choice={view.side} act={act} />
      <Segments choice={view.suggestedBoards} act={act} />
      <div class="row">
        {view.dimensions.map((choice) => (
          <List key={choice.setting} choice={choice} act={act} />
        ))}
      </div>
      <List choice={view.rule} act={act} />
      <p class="legend">{view.goal}</p>
      <Segments choice={view.language} act={act} />
      <List choice={view.naming} act={act} />
      <Transfer labels={labels} controller={controller} close={close} />
      <button type="button" class="primary" onClick={close}>
        {labels.done}
      </button>
    </dialog>
  );
}

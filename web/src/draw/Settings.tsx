import type { RefObject, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Action, View } from "../../generated/noughts.js";
import type { Controller } from "../controller.ts";
import { List, Segments } from "./Choices.tsx";
import { Icon } from "./Icon.tsx";

interface Props {
  view: View;
  controller: Controller;
  dialog: RefObject<HTMLDialogElement | null>;
}

export function Settings({ view, controller, dialog }: Props): VNode {
  const { labels } = view;
  const act = (action: Action): void => controller.act(action);
  const close = (): void => dialog.current?.close();
  const picker = useRef<HTMLInputElement>(null);
  const openPicked = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    // Or else picking the same file again would be no change.
    input.value = "";
    close();
    if (file) void controller.open(file);
  };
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
      <Segments choice={view.language} act={act} />
      <div class="row">
        <button type="button" class="plain" onClick={() => controller.save(labels.fileName)}>
          <Icon name="save" />
          {labels.save}
        </button>
        <button type="button" class="plain" onClick={() => picker.current?.click()}>
          <Icon name="open" />
          {labels.open}
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={(event) => openPicked(event.currentTarget)}
      />
      <button type="button" class="primary" onClick={close}>
        {labels.done}
      </button>
    </dialog>
  );
}

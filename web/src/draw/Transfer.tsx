// Games in and out: as files, and as pasted text.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Labels } from "../../generated/noughts.js";
import type { Controller } from "../controller.ts";
import { Icon } from "./Icon.tsx";

interface Props {
  labels: Labels;
  controller: Controller;
  /** Lets the player see the board, or the message beside it. */
  close: () => void;
}

export function Transfer({ labels, controller, close }: Props): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [extension, setExtension] = useState(labels.extensions[0]);
  const [pasted, setPasted] = useState("");
  const save = (): void => {
    if (!controller.save(`${labels.fileName}.${extension}`)) close();
  };
  const openPicked = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    // Or else picking the same file again would be no change.
    input.value = "";
    close();
    if (file) void controller.open(file);
  };
  const openPasted = (): void => {
    close();
    controller.act({ openPasted: pasted });
  };
  return (
    <>
      <div class="row">
        <button type="button" class="plain" onClick={save}>
          <Icon name="save" />
          {labels.save}
        </button>
        <label class="list">
          <span class="unseen">{labels.fileType}</span>
          <select value={extension} onChange={(event) => setExtension(event.currentTarget.value)}>
            {labels.extensions.map((name) => (
              <option key={name} value={name}>
                .{name}
              </option>
            ))}
          </select>
        </label>
      </div>
      <button type="button" class="plain" onClick={() => picker.current?.click()}>
        <Icon name="open" />
        {labels.open}
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={(event) => openPicked(event.currentTarget)}
      />
      <div class="paste">
        <label for="pasted">{labels.paste}</label>
        <textarea
          id="pasted"
          rows={2}
          spellcheck={false}
          autocapitalize="none"
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
        <button type="button" class="plain" disabled={!pasted.trim()} onClick={openPasted}>
          {labels.read}
        </button>
      </div>
    </>
  );
}

// A modal sheet. Only its middle scrolls, so its close button and its footer stay visible.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SheetPart, Sheet as SheetView } from "../../generated/noughts.js";
import type { Controller } from "../controller.ts";
import { Button, Buttons } from "./Buttons.tsx";
import { Comment, FilePicker, Link, List, Options, Paste } from "./Fields.tsx";
import { Invitation } from "./Live.tsx";

interface Props {
  sheet: SheetView | null;
  controller: Controller;
}

export function Sheet({ sheet, controller }: Props): VNode {
  const { act } = controller;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (!sheet) dialog.current?.close();
    else if (!dialog.current?.open) dialog.current?.showModal();
  });
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop; Escape is `onCancel`.
    <dialog
      ref={dialog}
      aria-labelledby="sheet-title"
      tabIndex={-1}
      onCancel={(event) => event.target === dialog.current && act("close")}
      onClick={(event) => event.target === dialog.current && act("close")}
    >
      {sheet && (
        <div class="sheet">
          <div class="top">
            <h2 id="sheet-title">{sheet.title}</h2>
            <Button button={sheet.close} act={act} />
          </div>
          <div class="parts scrolls">
            <Parts parts={sheet.parts} controller={controller} />
          </div>
          {sheet.footer && <Button button={sheet.footer} act={act} kind="wide" />}
        </div>
      )}
    </dialog>
  );
}

function Parts({ parts, controller }: { parts: SheetPart[]; controller: Controller }): VNode {
  // Keys count within each kind, so that a text that is added later does not shift the buttons.
  const key = ({ kind }: SheetPart, index: number): string =>
    kind + parts.slice(0, index).filter((earlier) => earlier.kind === kind).length;
  return (
    <>
      {parts.map((part, index) => (
        <Part key={key(part, index)} part={part} controller={controller} />
      ))}
    </>
  );
}

function Part({ part, controller }: { part: SheetPart; controller: Controller }): VNode | null {
  const { act } = controller;
  switch (part.kind) {
    case "text":
      return <p>{part.text}</p>;
    case "buttons":
      return <Buttons buttons={part.buttons} act={act} kind="wide" />;
    case "options":
      return <Options field={part.field} act={act} />;
    case "lists":
      return (
        <div class="lists">
          {part.fields.map((field, index) => (
            <List key={index} field={field} act={act} />
          ))}
        </div>
      );
    case "fold":
      return <Fold part={part} controller={controller} />;
    case "file":
      return <FilePicker label={part.label} open={(file) => void controller.open(file)} />;
    case "paste":
      return <Paste part={part} act={act} />;
    case "comment":
      return <Comment {...part} act={act} />;
    case "link":
      return <Link {...part} />;
    case "invitation":
      return <Invitation {...part} />;
  }
}

interface FoldProps {
  part: Extract<SheetPart, { kind: "fold" }>;
  controller: Controller;
}

/** The view decides only whether it starts open. After that the player opens and closes it. */
function Fold({ part, controller }: FoldProps): VNode {
  const [startsOpen] = useState(part.open);
  return (
    <details open={startsOpen}>
      <summary>{part.label}</summary>
      <div class="parts">
        <Parts parts={part.parts} controller={controller} />
      </div>
    </details>
  );
}

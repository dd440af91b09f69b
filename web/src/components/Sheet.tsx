// A modal sheet. Only its middle scrolls, so its close button and its footer stay visible.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SheetPart, Sheet as SheetView } from "../../generated/noughts.js";
import type { Commands } from "../controller.ts";
import { Button, Buttons } from "./Buttons.tsx";
import { Comment, FilePicker, Link, List, Name, Options, Paste } from "./Fields.tsx";
import { Invitation } from "./Live.tsx";

interface Props {
  sheet: SheetView | null;
  controller: Commands;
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

function Parts({ parts, controller }: { parts: SheetPart[]; controller: Commands }): VNode {
  // A part keeps its key when another is added before it, and so it keeps the focus.
  const key = (part: SheetPart, index: number): string => {
    if (part.kind === "options") return part.field.label;
    return part.kind + parts.slice(0, index).filter((earlier) => earlier.kind === part.kind).length;
  };
  return (
    <>
      {parts.map((part, index) => (
        <Part key={key(part, index)} part={part} controller={controller} />
      ))}
    </>
  );
}

function Part({ part, controller }: { part: SheetPart; controller: Commands }): VNode | null {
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
    case "names":
      return (
        <div class="lists">
          {part.fields.map((input) => (
            <Name key={input.label} input={input} act={act} />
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
  controller: Commands;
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

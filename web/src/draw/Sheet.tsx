// What opens over a screen. Only its middle scrolls, so the ways out are always in sight.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Part, Sheet as SheetView } from "../../generated/noughts.js";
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

function Parts({ parts, controller }: { parts: Part[]; controller: Controller }): VNode {
  // A text may arrive while the sheet is open, and must not turn one button into another.
  const key = ({ kind }: Part, place: number): string =>
    kind + parts.slice(0, place).filter((earlier) => earlier.kind === kind).length;
  return (
    <>
      {parts.map((part, place) => (
        <OnePart key={key(part, place)} part={part} controller={controller} />
      ))}
    </>
  );
}

function OnePart({ part, controller }: { part: Part; controller: Controller }): VNode | null {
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
          {part.fields.map((field, place) => (
            <List key={place} field={field} act={act} />
          ))}
        </div>
      );
    case "fold":
      return <Fold part={part} controller={controller} />;
    case "file":
      return <FilePicker label={part.label} open={(file) => void controller.open(file)} />;
    case "paste":
      return <Paste label={part.label} button={part.button} act={act} />;
    case "comment":
      return <Comment {...part} act={act} />;
    case "link":
      return <Link {...part} />;
    case "invitation":
      return <Invitation {...part} />;
  }
}

interface FoldProps {
  part: Extract<Part, { kind: "fold" }>;
  controller: Controller;
}

/** Once it is drawn, only the player folds and unfolds it. */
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

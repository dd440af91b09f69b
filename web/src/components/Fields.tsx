// The input fields of the sheets.

import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Field, NameInput, SheetPart } from "../../generated/noughts.js";
import type { Act } from "./Buttons.tsx";
import { Icon } from "./Icon.tsx";
import { Picture } from "./Picture.tsx";

interface Props {
  field: Field;
  act: Act;
}

export function Options({ field: { label, options, ends }, act }: Props): VNode {
  const name = useId();
  return (
    <fieldset class="options" data-scale={ends ? true : undefined}>
      <legend class={options[0]?.picture ? "visually-hidden" : undefined}>{label}</legend>
      {options.map(({ label, isChosen, picture, tick, action }, index) => (
        <label key={index}>
          <input type="radio" name={name} checked={isChosen} onChange={() => act(action)} />
          {picture && <Picture picture={picture} />}
          <span>{label}</span>
          {tick && <span class="tick" role="img" aria-label={tick} data-text="✓" />}
        </label>
      ))}
      {ends && (
        <p class="ends">
          <span>1: {ends[0]}</span>{" "}
          <span>
            {options.length}: {ends[1]}
          </span>
        </p>
      )}
    </fieldset>
  );
}

export function List({ field: { label, options }, act }: Props): VNode {
  const id = useId();
  const choose = (chosen: string): void => {
    const option = options.find(({ label }) => label === chosen);
    if (option) act(option.action);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={options.find(({ isChosen }) => isChosen)?.label}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {options.map(({ label }) => (
          <option key={label} value={label}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function FilePicker({ label, open }: { label: string; open: (file: File) => void }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="wide" onClick={() => picker.current?.click()}>
        <Icon name="open" />
        <span>{label}</span>
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: { files } }) => files?.[0] && open(files[0])}
      />
    </>
  );
}

interface PasteProps {
  part: Extract<SheetPart, { kind: "paste" }>;
  act: Act;
}

export function Paste({ part: { label, size, error, button }, act }: PasteProps): VNode {
  const [paste, setPaste] = useState("");
  const isEmpty = !paste.trim();
  return (
    <>
      <label class="field">
        {label}
        <textarea
          rows={3}
          spellcheck={false}
          autocapitalize="none"
          value={paste}
          aria-invalid={error !== null}
          onInput={(event) => setPaste(event.currentTarget.value)}
        />
      </label>
      {error && (
        <p class="notice" data-error>
          {error}
        </p>
      )}
      <List field={size} act={act} />
      <button
        type="button"
        class="wide"
        data-primary
        aria-disabled={isEmpty}
        onClick={() => isEmpty || act({ transfer: { paste } })}
      >
        {button}
      </button>
    </>
  );
}

/** The comment is stored as it is typed, but trimmed, so the field keeps its own untrimmed copy. */
export function Comment({ label, text, act }: { label: string; text: string; act: Act }): VNode {
  const [typed, setTyped] = useState(text);
  const keep = (comment: string): void => {
    setTyped(comment);
    act({ board: { comment } });
  };
  return (
    <label class="field">
      {label}
      <textarea rows={4} value={typed} onInput={(event) => keep(event.currentTarget.value)} />
    </label>
  );
}

export function Link({ label, link }: { label: string; link: string }): VNode {
  return (
    <label class="field">
      {label}
      <textarea readOnly rows={3} value={link} onFocus={(e) => e.currentTarget.select()} />
    </label>
  );
}

/** The name is kept as it is typed, but trimmed, so the field keeps its own untrimmed copy. */
export function Name({ input, act }: { input: NameInput; act: Act }): VNode {
  const [typed, setTyped] = useState(input.name);
  const keep = (name: string): void => {
    setTyped(name);
    act({ setName: [input.field, name] });
  };
  return (
    <label class="field">
      {input.label}
      <input
        type="text"
        autocomplete="off"
        maxLength={input.maxLength}
        value={typed}
        onInput={(event) => keep(event.currentTarget.value)}
      />
    </label>
  );
}

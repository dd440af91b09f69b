import type { VNode } from "preact";
import type { Action, Choice } from "../../generated/noughts.js";

interface Props {
  choice: Choice;
  act: (action: Action) => void;
}

export function List({ choice, act, hidesLabel }: Props & { hidesLabel?: boolean }): VNode {
  const { setting, label, offers } = choice;
  return (
    <label class="list">
      <span class={hidesLabel ? "unseen" : undefined}>{label}</span>
      <select
        value={offers.find((offer) => offer.isChosen)?.value}
        onChange={(event) => act({ choose: { setting, value: event.currentTarget.value } })}
      >
        {offers.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Segments({ choice: { setting, label, offers }, act }: Props): VNode | null {
  if (offers.length === 0) return null;
  return (
    <fieldset class="segments">
      <legend>{label}</legend>
      {offers.map(({ value, label, isChosen }) => (
        <label key={value}>
          <input
            type="radio"
            name={setting}
            checked={isChosen}
            onChange={() => act({ choose: { setting, value } })}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

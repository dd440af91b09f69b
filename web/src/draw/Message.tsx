import type { VNode } from "preact";
import type { Action } from "../../generated/noughts.js";
import type { State } from "../controller.ts";

interface Props {
  state: State;
  act: (action: Action) => void;
}

export function Message({ state: { view, linkToCopy }, act }: Props): VNode {
  const { notice, review, message, legend, labels } = view;
  return (
    <div class="message">
      {notice && (
        <p class="notice" data-error={notice.isError || undefined}>
          {notice.text}
        </p>
      )}
      {linkToCopy && (
        <input
          readOnly
          value={linkToCopy}
          aria-label={labels.share}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      {review && (
        <input
          type="range"
          min={1}
          max={review.count}
          value={review.index + 1}
          aria-label={view.status}
          onInput={(event) => act({ review: event.currentTarget.valueAsNumber - 1 })}
        />
      )}
      <p class="said">
        {message.map(({ text, isCell }, place) =>
          isCell ? (
            <b key={place} class="tag">
              {text}
            </b>
          ) : (
            text
          ),
        )}
      </p>
      {legend && <p class="legend">{legend}</p>}
      {view.canSwitch && (
        <button type="button" class="plain" onClick={() => act("switch")}>
          {labels.switchGame}
        </button>
      )}
    </div>
  );
}

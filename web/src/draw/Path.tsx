// The courses, as cards with stars.

import type { VNode } from "preact";
import type { CourseView, StageView, Stars as StarsView } from "../../generated/noughts.js";
import type { Act } from "./Buttons.tsx";
import { Sign } from "./Mark.tsx";
import { Picture } from "./Picture.tsx";

interface Props {
  path: CourseView[];
  notice: VNode | null;
  act: Act;
}

export function Path({ path, notice, act }: Props): VNode {
  return (
    <>
      <div class="path scrolls">
        {path.map(({ name, stages }) => (
          <section key={name}>
            <h2>{name}</h2>
            <ol>
              {stages.map(({ id, name, picture, stars, isNext, open }) => (
                <li key={id}>
                  <button
                    type="button"
                    data-stage={id}
                    aria-current={isNext ? "step" : undefined}
                    onClick={() => act(open)}
                  >
                    {picture && <Picture picture={picture} />}
                    <span>{name}</span>
                    <Stars stars={stars} />
                  </button>
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
      {notice && <div class="message">{notice}</div>}
    </>
  );
}

/** Above the board of a stage: a dot for each task, and in the end its stars. */
export function Steps({ stage: { done, total, label, stars } }: { stage: StageView }): VNode {
  return (
    <p class="standing">
      {stars ? (
        <Stars stars={stars} />
      ) : (
        <span class="steps" role="img" aria-label={label}>
          {Array.from({ length: total }, (_, place) => (
            <i key={place} data-earned={place < done || undefined} />
          ))}
        </span>
      )}
    </p>
  );
}

function Stars({ stars: { earned, most, label } }: { stars: StarsView }): VNode {
  return (
    <span class="stars" role="img" aria-label={label}>
      {Array.from({ length: most }, (_, place) => (
        <i key={place} data-earned={place < earned || undefined}>
          <Sign of="better" />
        </i>
      ))}
    </span>
  );
}

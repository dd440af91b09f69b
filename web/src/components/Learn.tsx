// The puzzle of the day, and the courses with a card for each lesson.

import type { VNode } from "preact";
import type { LearnScreen, LessonView, Stars as StarsView } from "../../generated/noughts.js";
import type { Act } from "./Buttons.tsx";
import { Icon } from "./Icon.tsx";
import { Sign } from "./Mark.tsx";
import { Picture } from "./Picture.tsx";

interface Props {
  screen: LearnScreen;
  notice: VNode | null;
  act: Act;
}

export function Learn({ screen: { daily, courses }, notice, act }: Props): VNode {
  return (
    <>
      <div class="courses scrolls">
        <button
          type="button"
          class="daily"
          data-primary={!daily.isSolved || undefined}
          onClick={() => act(daily.action)}
        >
          <Icon name="day" />
          <span>
            {daily.label} <small>{daily.state}</small>
          </span>
        </button>
        {courses.map(({ name, completed, lessons }) => (
          <section key={name}>
            <h2>
              {name} {completed && <small>✓ {completed}</small>}
            </h2>
            <ol>
              {lessons.map(({ id, name, picture, stars, isNext, open }) => (
                <li key={id}>
                  <button
                    type="button"
                    data-lesson={id}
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

/** Shows a dot for each task of a lesson, and its stars once it is finished. */
export function LessonProgress({
  lesson: { done, total, label, stars },
}: {
  lesson: LessonView;
}): VNode {
  return (
    <p class="summary">
      {stars ? (
        <Stars stars={stars} />
      ) : (
        <span class="steps" role="img" aria-label={label}>
          {Array.from({ length: total > 1 ? total : 0 }, (_, index) => (
            <i key={index} data-earned={index < done || undefined} />
          ))}
        </span>
      )}
    </p>
  );
}

function Stars({ stars: { earned, max, label } }: { stars: StarsView }): VNode {
  return (
    <span class="stars" role="img" aria-label={label}>
      {Array.from({ length: max }, (_, index) => (
        <i key={index} data-earned={index < earned || undefined}>
          <Sign of="better" />
        </i>
      ))}
    </span>
  );
}

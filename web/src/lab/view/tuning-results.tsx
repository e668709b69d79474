/** How a tuning is going, and the family that it has made. */
import type { JSX } from "preact";
import { Icon } from "../../shared/icon";
import type { TuningProgress } from "../calls/tuning";
import type { Family } from "../family";
import { Button } from "./buttons";
import { useLab } from "./lab-context";
import { grouped, percent } from "./numbers";

export function progressWords(news: TuningProgress | null): string {
  return news ? `${grouped(news.tried)} tried, best ${percent(news.rtp, 3)}` : "Starting…";
}

export function FamilyList({ family, close }: { family: Family; close: () => void }): JSX.Element {
  const { drafts, jobs, notices } = useLab();
  const [members, failure] = [family.members.value, family.failure.value];
  const kept = new Set(drafts.list.map(({ key }) => key));
  const open = (key: string): void => {
    drafts.resume(key);
    close();
  };
  return (
    <>
      {failure && (
        <p class="missed" role="alert">
          {failure}
        </p>
      )}
      {members.length > 0 && (
        <section class="family" aria-label="Family">
          <header>
            <h3>Kept under Drafts</h3>
            <Button onClick={() => notices.attempt(() => family.download())}>
              <Icon name="download" />
              Download all
            </Button>
          </header>
          {members.map(({ draftKey, name, rtp, misses, sentences }) => (
            <article key={draftKey}>
              <details>
                <summary>
                  <b>{name}</b> <span class="reached">{rtp}</span>
                </summary>
                {sentences.map((sentence) => (
                  <p key={sentence} class="note">
                    {sentence}
                  </p>
                ))}
              </details>
              <Button
                aria-label={`Open ${name}`}
                disabled={jobs.tuning.value !== null || !kept.has(draftKey)}
                onClick={() => open(draftKey)}
              >
                Open
              </Button>
              {misses.length > 0 && <p class="missed">It misses its target: {misses.join("; ")}.</p>}
            </article>
          ))}
        </section>
      )}
    </>
  );
}

import { Editable } from "../../kit/forms/editable.tsx";
import { Linked } from "../../kit/links/name.tsx";
import { href } from "../../kit/session/route.ts";
import { useWorld } from "../../kit/session/session.ts";
import { openJobs } from "../../world/jobs/records.ts";
import { describeJob } from "../../world/jobs/words.ts";
import { HOOKS_SHOWN, WRITTEN_HOOKS } from "../../world/records.ts";

export function DeskJobs() {
  const state = useWorld();
  const { texts } = state.one(WRITTEN_HOOKS);
  const jobs = openJobs(state).map((job) => describeJob(state, job));
  const hooks = Array.from({ length: HOOKS_SHOWN }, (_, at) => ({
    number: at + 1,
    text: texts[at] || jobs[at]?.pitch || "",
  }));
  return (
    <section className="stack tight">
      <div className="row">
        <h2 className="grow">Jobs</h2>
        <a className="button quiet compact" href={href("party", { section: "jobs" })}>
          All jobs
        </a>
        <a className="button compact" href={href("party", { section: "prep" })}>
          Prep sheet
        </a>
      </div>
      <ol className="stack tight numbered">
        {hooks.map(({ number, text }) => (
          <li key={number}>
            <Editable
              className="prose grow"
              label={`Hook ${number}`}
              placeholder="Write a hook"
              value={text}
              command="hook"
              input={(text) => ({ number, text })}
            >
              <Linked over text={text} />
            </Editable>
          </li>
        ))}
      </ol>
    </section>
  );
}

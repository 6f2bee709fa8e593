/** The party's affairs on the players' side, drawn from the view alone. */

import { createContext, use } from "react";
import type { PlayerView } from "../../campaign/views.ts";

import { called } from "../../engine/text/names.ts";
import { list, midSentence, sentence } from "../../engine/text/words.ts";
import { Crest } from "../../kit/drawing/crest.tsx";
import { Problem, useAttempt } from "../../kit/forms/form.tsx";
import { Linked, Name } from "../../kit/links/name.tsx";
import { ReadingPage } from "../../kit/pages/reading-page.tsx";
import { Button, classes } from "../../kit/ui/button.tsx";
import { withoutArticle } from "../../world/names-in.ts";
import { owedText } from "../../world/party/debts.ts";
import { standingText, whereTheyStand } from "../../world/party/standing.ts";
import type { PartyView } from "../../world/party/view.ts";
import "./known-party.css";

/** A name of more letters than this does not fit half a phone. */
const LONG_NAME = 22;

type KnownJob = PartyView["jobs"][number];

/** Set on a live seat, which can tell the GM which job the party wants. */
export const JobAsking = createContext<
  { ask(job: KnownJob): Promise<unknown>; asked(job: KnownJob): boolean } | undefined
>(undefined);

function KnownCrest({ view, name, size }: { view: PlayerView; name: string | null; size: number }) {
  const faction = called(view.factions, name ?? "");
  return faction ? <Crest crest={faction.crest} size={size} /> : null;
}

function JobCard({ view, job }: { view: PlayerView; job: KnownJob }) {
  const seat = use(JobAsking);
  const { problem, run } = useAttempt();
  const { title, task, patron, place, pay, deadline, taken } = job;
  return (
    <li className="sheet known-job">
      <KnownCrest view={view} name={job.faction} size={24} />
      <div className="grow stack tight">
        <h3>{title}</h3>
        {sentence(task) !== sentence(title) && (
          <p className="prose muted">
            <Linked text={task} />
          </p>
        )}
        <p className="caption">
          <Linked text={[patron, place].filter(Boolean).join(" · ")} />
        </p>
        <div className="row wrap">
          <p className="grow">
            <b>{pay}</b>{" "}
            <span className="caption">
              by {deadline.day} {deadline.month}
            </span>
          </p>
          {taken && <span className="tag solid">Taken</span>}
          {!taken && seat?.asked(job) && <span className="tag">The GM has been told</span>}
          {!taken && seat && !seat.asked(job) && (
            <Button size="compact" aria-label={`We want this one: ${title}`} onClick={() => run(() => seat.ask(job))}>
              We want this one
            </Button>
          )}
        </div>
        <Problem>{problem}</Problem>
      </div>
    </li>
  );
}

/** The jobs on offer and where the party stands, for the page of rumours. */
export function PartyNews({ view }: { view: PlayerView }) {
  const { party } = view;
  if (!party) return null;
  return (
    <>
      {party.jobs.length > 0 && (
        <section className="stack tight">
          <h2>Jobs on offer</h2>
          <ul className="known-jobs">
            {party.jobs.map((job, at) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a view has no ids
              <JobCard key={at} view={view} job={job} />
            ))}
          </ul>
        </section>
      )}
      {party.standing.length > 0 && (
        <section className="stack tight">
          <h2>{whereTheyStand(party.name)}</h2>
          <ul
            className={classes(
              "known-standing",
              party.standing.some(({ faction }) => faction.length > LONG_NAME) && "long-names",
            )}
          >
            {party.standing.map(({ faction, standing }) => (
              <li key={faction} className="row">
                <KnownCrest view={view} name={faction} size={15} />
                <Name kind="faction" of={{ name: faction }} className="prose grow plain">
                  {withoutArticle(faction)}
                </Name>
                <b className={classes(standing < 0 && "harm-text")}>{standingText(standing)}</b>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

export function KnownParty({ view, party }: { view: PlayerView; party: PartyView }) {
  return (
    <ReadingPage label="Party">
      <div className="players sheet stack">
        <div>
          <h1>{party.name}</h1>
          <p className="prose muted">{list(party.members)}</p>
        </div>
        <PartyNews view={view} />
        {party.debts.length > 0 && (
          <section className="stack tight">
            <h2>Debts and favours</h2>
            {party.debts.map((debt, at) => {
              const other = midSentence(debt.faction ?? "");
              const text =
                debt.debtor === "party"
                  ? `You owe ${other} ${owedText(debt)}`
                  : `From ${other} you are owed ${owedText(debt)}`;
              return (
                // biome-ignore lint/suspicious/noArrayIndexKey: a view has no ids
                <p key={at} className="row prose">
                  <KnownCrest view={view} name={debt.faction} size={15} />
                  <Linked text={text} />
                </p>
              );
            })}
          </section>
        )}
      </div>
    </ReadingPage>
  );
}

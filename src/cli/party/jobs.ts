import { type Stake, type Stakes, stakeText } from "../../campaign/prep/outlook.ts";
import type { State } from "../../engine/records/state.ts";
import { Refusal } from "../../engine/refusal.ts";
import { capital, midSentence } from "../../engine/text/words.ts";
import { bold, dim, dotted, hanging, row, spaced, toType } from "../../kit/terminal/layout.ts";
import { dateText } from "../../world/calendar/calendar.ts";
import type { JobListing } from "../../world/jobs/words.ts";
import { status } from "../progress.ts";
import type { Session } from "../session.ts";

export const noParty = (session: Session): string[] => [
  "There is no party. To start one:",
  `  ${toType(session.command('party set "NAME" --member NAME'))}`,
];

/** Undefined for a world with nothing to forecast, such as one of lairs alone. It still has jobs and a prep sheet. */
export async function stakesIn(state: State): Promise<Stakes | undefined> {
  status("Working out the stakes…");
  const { jobStakes } = await import("../../library/stakes.ts");
  return jobStakes(state)
    .catch((error) => (error instanceof Refusal ? undefined : Promise.reject(error)))
    .finally(status);
}

export const stakeOn = (stakes: Stakes | undefined, { id }: JobListing): Stake | null =>
  stakes?.jobs.find(({ job }) => job === id) ?? null;

const of = (person: string | null, faction: string | null) =>
  person && faction && person !== faction ? `${person}, of ${midSentence(faction)}` : (person ?? faction);

export function jobLines(job: JobListing & { stake?: Stake | null }): string[] {
  const head = hanging(`${job.number}. `, spaced(bold(job.title), dotted(dim(job.state), job.secret && dim("secret"))));
  if (job.state !== "offered" && job.state !== "taken") return head;
  return [
    ...head,
    ...hanging("  ", job.task.replace(/\.$/, "") !== job.title && job.task),
    ...row("Patron", of(job.patron, job.faction)),
    ...row("Place", job.place),
    ...row("Against", of(job.opponent, job.against)),
    ...row("Pay", job.pay),
    ...row("Deadline", dateText(job.deadline)),
    ...row("Counts as", capital(job.counts)),
    ...row("Ignored", job.ignored),
    ...row("Stake", job.stake && stakeText(job.stake)),
  ];
}

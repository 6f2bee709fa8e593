/** The deeds that are about a job. */

import type { Draft } from "../../engine/records/draft.ts";
import type { State } from "../../engine/records/state.ts";
import { attempt, refuse } from "../../engine/refusal.ts";
import { figure } from "../../engine/text/words.ts";
import { announce } from "../notices.ts";
import { addPartyDebt, debtText } from "../party/debts.ts";
import type { Effects } from "../party/effects.ts";
import { type Deed, PLANS, type Plan, WORTH } from "../party/verbs.ts";
import { OMENS } from "../seasons/records.ts";
import { spell } from "../wording.ts";
import { isFeared } from "./leads.ts";
import { endJob } from "./offers.ts";
import { causeOf, isOpen, JOBS, type Job } from "./records.ts";
import { purseOf } from "./terms.ts";
import { describeJob } from "./words.ts";

/** `deed` is the one that it is told as. */
type JobPlan = Plan & { deed: Deed };

function openJob(state: State, { job: id }: Deed): Readonly<Job> {
  const job = state.must(JOBS, id ?? refuse("Say which job."));
  if (isOpen(job)) return job;
  const ended =
    job.state === "lapsed" ? "has lapsed. To bring it back, give it a new deadline" : `is ${job.state} already`;
  return refuse(`“${describeJob(state, job).title}” ${ended}.`);
}

const toldOf = (deed: Deed, job: Job): Deed => ({ ...deed, person: job.patron, place: deed.place ?? job.place });

function took(state: State, deed: Deed): JobPlan {
  const job = openJob(state, deed);
  if (job.state === "taken") refuse(`“${describeJob(state, job).title}” is taken already.`);
  return {
    deed: toldOf(deed, job),
    target: job.employer,
    changes: [],
    record: ({ draft }) => draft.patch(JOBS, job.id, { state: "taken", visibility: "open" }),
  };
}

function failed(state: State, deed: Deed): JobPlan {
  const job = openJob(state, deed);
  return {
    deed: toldOf(deed, job),
    target: job.employer,
    changes: [[job.employer, -WORTH.job]],
    record: ({ draft }) => endJob(draft, job.id, "failed"),
  };
}

/** What the patron cannot pay now, it owes. */
function pay(draft: Draft, effects: Effects, job: Job): void {
  const { employer: faction, favour } = job;
  const paid = Math.min(job.pay, purseOf(draft, faction) ?? job.pay);
  const text = `${describeJob(draft, job).patron} pays $${figure(paid)}`;
  if (paid > 0)
    effects.add({ key: "pay", group: "record", faction, text }, () =>
      announce(draft, "payment", { from: faction, to: null, amount: paid }),
    );
  const debt = { with: faction, debtor: "faction", amount: job.pay - paid, favour } as const;
  if (debt.amount > 0 || favour)
    effects.add({ key: "debt", group: "record", faction, text: debtText(draft, debt) }, () =>
      addPartyDebt(draft, debt),
    );
}

/** One that can no longer be the deed that it was to count as, since its person is dead, say, is help for its employer. */
function finished(state: State, given: Deed): JobPlan {
  const job = openJob(state, given);
  const { employer, against, counts, greatly, cause } = job;
  const helped: Deed = { ...given, verb: "helped", faction: employer, greatly, place: given.place ?? job.place };
  const sides =
    counts === "harmed" ? { faction: against } : counts === "brokered" ? { other: against } : { person: job.person };
  const meant: Deed = counts === "helped" ? helped : { ...helped, verb: counts, ...sides };
  const tried = attempt(() => PLANS[counts](state, meant)).value;
  const [deed, plan] = tried ? [meant, tried] : [helped, PLANS.helped(state, helped)];
  const thanked = plan.changes.some(([faction]) => faction === employer);
  const omen = causeOf(job).kind === OMENS.name && state.get(OMENS, causeOf(job).id);
  return {
    ...plan,
    deed: {
      ...deed,
      other: deed.other ?? (plan.target === employer ? null : employer),
      ...(plan.target === employer && { unseen: false }),
    },
    changes: thanked ? plan.changes : [...plan.changes, [employer, WORTH.job]],
    cause,
    record(play, effects, story) {
      const { draft } = play;
      pay(draft, effects, job);
      plan.record?.(play, effects, story);
      if (omen && isFeared(omen))
        effects.add(
          { key: "omen", group: "record", text: `Called off: ${spell(draft, omen.what) || `the ${omen.kind}`}` },
          () => draft.remove(OMENS, omen.id),
        );
      endJob(draft, job.id, "done");
    },
  };
}

export const JOB_PLANS = { took, finished, failed };

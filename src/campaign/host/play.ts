/** The requests that run rules: a command, an answer, an advance and a reroll. */

import { refuseSpareDice, type Script } from "../../engine/dice/tables.ts";
import { refuse } from "../../engine/refusal.ts";
import { longDate, today } from "../../world/calendar/calendar.ts";
import { advance, targetOf } from "../advance.ts";
import { accept, updateInbox } from "../seats/letters.ts";
import { Fork } from "./fork.ts";
import { entryAt } from "./history.ts";
import type { Outcome, Request } from "./host.ts";
import { type Basis, NetChanges, outcomeOf, type Pending } from "./pending.ts";
import type { Entry } from "./store.ts";

/** The last roll and any rerolls of it, newest first. */
async function lastRoll({ store, head }: Basis): Promise<[Entry, ...Entry[]]> {
  const last = await entryAt(store, head.seq);
  if (!last?.rolls.length) refuse("The last change rolled no dice, so there is nothing to reroll.");
  const chain: [Entry, ...Entry[]] = [last];
  for (let entry = last; entry.reroll; chain.push(entry)) entry = (await entryAt(store, entry.seq - 1)) as Entry;
  return chain;
}

function finish(
  basis: Basis,
  fork: Fork,
  advanced?: { group: number | null; stopped: string | null },
  label?: string,
): Pending {
  const { paused, entries } = fork;
  const cause = advanced?.stopped ? ` It would stop first for you to play: ${advanced.stopped}.` : "";
  if (!paused) refuseSpareDice(fork.script, cause);
  const date = longDate(fork.state, today(fork.state));
  const moved = entries.length > 0 || paused ? `Advance to ${date}` : `It is still ${date}`;
  const summary = advanced ? moved : (label ?? fork.result?.summary ?? paused?.question.text ?? "");
  const group = advanced?.group ?? entries[0]?.group ?? null;
  for (const entry of entries) Object.assign(entry, { group, label: entry.reroll ? `Reroll: ${summary}` : summary });
  if (paused?.advance) paused.advance.group = group;

  const changes = entries.reduce((net, entry) => net.add(entry.changes), new NetChanges()).all();
  const outcome: Outcome = {
    ...outcomeOf(summary, changes, fork.state),
    result: advanced ? null : fork.result,
    question: paused?.question ?? null,
    rolls: entries.flatMap(({ rolls }) => rolls),
    stopped: advanced?.stopped ?? null,
  };
  const last = entries.at(-1);
  if (last) return { head: { seq: last.seq, undo: last.label, redo: null, paused }, entries, changes, outcome };
  return { head: paused && { ...basis.head, paused }, entries, changes, outcome };
}

async function answer(basis: Basis, request: Request, value: string): Promise<Pending> {
  const paused = basis.head.paused ?? refuse("No question is waiting.");
  const fork = await forkOf(basis, request, [...paused.rolled, ...(request.dice ?? paused.spare)]);
  const { command, input } = paused;
  const job = { command, input, answers: [...paused.answers, value] };
  let pending: Pending;
  if (paused.advance) {
    const { target, byHand, group } = paused.advance;
    pending = finish(basis, fork, {
      group,
      stopped: await advance(fork, target, request.beforeRolls, { job, byHand }),
    });
  } else {
    await fork.run(paused.reroll ? { ...job, replaces: await lastRoll(basis) } : job);
    pending = finish(basis, fork);
  }
  // An answer closes its question even when the command goes on to change nothing.
  return { ...pending, head: pending.head ?? { ...basis.head, paused: null } };
}

async function forkOf(basis: Basis, request: Request, script: Script = request.dice ?? []): Promise<Fork> {
  return new Fork(
    await basis.game(),
    basis.store,
    basis.state,
    basis.head.seq,
    script,
    request.auto ?? false,
    basis.pace,
  );
}

export async function play(basis: Basis, request: Request): Promise<Pending> {
  if (request.kind === "answer") return answer(basis, request, request.value);
  if (request.kind === "post" || request.kind === "return") return updateInbox(basis, request);
  const fork = await forkOf(basis, request);
  if (request.kind === "accept") return accept(basis, fork, request, (label) => finish(basis, fork, undefined, label));
  if (request.kind === "advance") {
    return finish(basis, fork, {
      group: null,
      stopped: await advance(fork, targetOf(fork, request.span), request.beforeRolls),
    });
  }
  if (request.kind === "command") await fork.run({ command: request.command, input: request.input });
  else {
    const replaces = await lastRoll(basis);
    const { command, input, answers } = replaces[0];
    await fork.run({ command, input, answers, replaces });
  }
  return finish(basis, fork);
}

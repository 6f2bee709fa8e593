/** Reading what a seat sends, and the GM's answers to it. */
import type { Call } from "../engine/command.ts";
import { checked } from "../engine/fields.ts";
import { refuse } from "../engine/refusal.ts";
import type { Ordered } from "../world/orders.ts";
import type { Fork } from "./fork.ts";
import type { Game } from "./game.ts";
import type { Request } from "./host.ts";
import { answered, forgetUndone, waitingLetter, withPosted } from "./inbox.ts";
import { type Ground, outcomeOf, type Plan } from "./plan.ts";
import type { RulesetId } from "./rulesets.ts";
import type { PlayerView } from "./views.ts";

const NOT_YOURS = "This seat cannot send that.";

/** Checks a seat's calls against its view alone. A conflict with something hidden is found when the GM accepts them. */
export function readOrders(game: Game, view: PlayerView, player: string | null, calls: readonly Call[]): Ordered[] {
  const [first] = calls;
  if (!first) return [];
  const prefix = `${first.command.split(".")[0]}.`;
  const part = game.parts.find(({ ruleset }) => `${ruleset.id}.` === prefix);
  const own = part && view[part.ruleset.id as RulesetId];
  if (!own || !part.rules.orders) return refuse(NOT_YOURS);
  const parsed = calls.map(({ command, input }) => {
    const schema = (command.startsWith(prefix) && game.commands.get(command)?.input) || refuse(NOT_YOURS);
    return { command, input: checked(schema, input) as Call["input"] };
  });
  const known = view.factions.map(({ name }) => name);
  return part.rules.orders.read(own, { faction: view.viewer, player }, parsed, known);
}

/** Neither of these is a change to the campaign, so an open question stays open. */
export function file({ head }: Ground, request: Request & { kind: "post" | "return" }): Plan {
  const plan = (inbox: Plan["inbox"], summary: string) => ({
    head,
    inbox,
    entries: [],
    changes: [],
    outcome: outcomeOf(summary),
  });
  if (request.kind === "post") return plan(withPosted(head.inbox, head.seq, request.letter), "Sent to the GM");
  const { id, from } = waitingLetter(head.inbox, head.seq, request.letter);
  return plan(answered(head.inbox, id, { returned: request.reply ?? "" }), `Returned to ${from}`);
}

/** Runs a letter's orders, or the GM's edit of them, as one change. `finish` makes the plan from the fork. */
export async function accept(
  { head }: Ground,
  fork: Fork,
  request: Request & { kind: "accept" },
  finish: (label: string) => Plan,
): Promise<Plan> {
  const letter = waitingLetter(head.inbox, head.seq, request.letter);
  for (const { command, input } of request.calls ?? letter.orders) {
    const used = fork.entries.flatMap(({ answers }) => answers).length;
    await fork.run({ command, input, answers: request.answers?.slice(used) });
    // Nothing is saved: the letter itself holds all that is needed to start again with one more answer.
    const question = fork.paused?.question;
    if (question) return { head: null, entries: [], changes: [], outcome: { ...outcomeOf(question.text), question } };
  }
  const plan = finish(`Accept from ${letter.from}`);
  const [first] = plan.entries;
  const inbox = answered(first ? forgetUndone(head.inbox, head.seq) : head.inbox, letter.id, {
    accepted: first?.seq ?? 0,
  });
  return { ...plan, head: plan.head ?? head, inbox };
}

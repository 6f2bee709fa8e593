import { type Remote, wrap } from "comlink";
import { useMemo, useState } from "react";
import type { Records, State } from "../../../../engine/records/state.ts";
import { useRead } from "../../../../kit/session/reads.ts";
import { toastError } from "../../../../kit/ui/toasts.tsx";
import { rulesetsOf } from "../../../../world/ruleset.ts";
import { adviceFor, type Intent } from "../../autopilot/advice.ts";
import { SHAPES } from "../../rules/records.ts";
import type { Adviser } from "./worker.ts";

let adviser: Remote<Adviser> | undefined;

/** One worker for as long as the page lives, so that the planner stays warm. */
function start(): Remote<Adviser> {
  if (adviser) return adviser;
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.onerror = () => toastError(new Error("The autopilot could not start. Reload the page."));
  adviser = wrap<Adviser>(worker);
  return adviser;
}

/** Copying a large campaign to the worker takes longer than the advice, which needs no other ruleset and no outline. */
function recordsFor(state: State): Records {
  const others = rulesetsOf(state).flatMap(({ id, kinds }) => (id === "regions" ? [] : kinds));
  const needless = [...others, SHAPES].map(({ name }) => name);
  return Object.fromEntries(Object.entries(state.toRecords()).filter(([kind]) => !needless.includes(kind)));
}

/** The suggested orders and the income chart for the campaign as it stands, worked out off the page's thread. With no state it rests. */
export function useAdvice(state: State | undefined) {
  // Now, so that the worker loads while the map is drawn.
  if (state) start();
  const think = state && (() => start().intent(recordsFor(state)));
  const suggested = useRead(["regions", "intent"], think, { placeholderData: undefined }).data;
  // After the orders, which would otherwise queue behind the chart of a turn that has passed.
  const chart = state && (() => start().income(recordsFor(state)));
  const ahead = useRead(["regions", "income"], chart, { enabled: suggested !== undefined }).data;
  const [edited, setEdited] = useState<{ state: State; intent: Intent }>();
  const intent = edited && edited.state === state ? edited.intent : suggested;
  const advice = useMemo(() => state && intent && adviceFor(state, intent), [state, intent]);
  const change = (changes: Partial<Intent>) =>
    state && intent && setEdited({ state, intent: { ...intent, ...changes } });
  return { intent, advice, ahead, change };
}

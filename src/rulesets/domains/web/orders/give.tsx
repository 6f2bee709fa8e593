import { use, useState } from "react";
import { problemText } from "../../../../engine/fields.ts";
import type { State } from "../../../../engine/records/state.ts";
import { attempt, refuse } from "../../../../engine/refusal.ts";
import { capital, count } from "../../../../engine/text/words.ts";
import { choicesOf, nameChoices } from "../../../../kit/forms/choices.tsx";
import { DraftContext, useDraft } from "../../../../kit/forms/draft.tsx";
import { Select, Switch } from "../../../../kit/forms/fields.tsx";
import { offered, Problem, useAttempt } from "../../../../kit/forms/form.tsx";
import { VisibilityField } from "../../../../kit/forms/visibility.tsx";
import { setParams } from "../../../../kit/session/route.ts";
import { useSession, useWorld } from "../../../../kit/session/session.ts";
import { Button } from "../../../../kit/ui/button.tsx";
import { showDialog } from "../../../../kit/ui/dialog.tsx";
import { longDate, today } from "../../../../world/calendar/calendar.ts";
import { PLACES } from "../../../../world/records.ts";
import { nextOrder } from "../../autopilot/suggest.ts";
import { blankTerms } from "../../rules/actions/action.ts";
import { dollars, KINDS, type OrderKind, TEST_KEYS } from "../../rules/numbers.ts";
import { hasSave, standing } from "../../rules/orders/due.ts";
import { judged, planOrder, requireFree } from "../../rules/orders/give.ts";
import { type Judgement, ORDER_INPUTS, type OrderInput } from "../../rules/orders/inputs.ts";
import { controls, DOMAINS, type Domain, domainsOf, isIdle, leaderName, nameOf, orderOf } from "../../rules/records.ts";
import { domainChoices } from "../forms.ts";
import { FactionPanel } from "../panel.tsx";
import { closePanel } from "../params.ts";
import { DomainDialog } from "../sheet/domain-dialog.tsx";
import { Breaches } from "./breaches.tsx";
import { Control, type FormField, fieldsOf, ORDER_REVEALS, type Value } from "./fields.tsx";
import { Stakes, Tests } from "./save.tsx";

/** The autopilot's order, as if it had been typed into the form. */
function suggestedValues(state: State, faction: string): Record<string, Value> {
  const { kind, input = {} } = nextOrder(state, faction) ?? {};
  const entries = Object.entries<string | number | string[]>(input);
  return Object.fromEntries(
    entries.map(([key, value]) => [`${kind} ${key}`, Array.isArray(value) ? value : `${value}`]),
  );
}

function optionsFor(state: State, actor: Domain) {
  const targets = domainChoices(state, actor.id);
  const places = choicesOf(state.all(PLACES));
  return {
    targets,
    neighbours: targets.filter(([id]) => state.must(DOMAINS, id).capital === actor.capital),
    holdings: places.filter(([id]) => controls(state, actor.id, id)),
    armies: nameChoices(actor.armies),
    destinations: places.filter(([id]) => id !== actor.capital),
    capitals: places.filter(([id]) => controls(state, actor.id, id) || id === actor.capital),
  };
}

interface Props {
  kind: OrderKind;
  by: string | undefined;
  suggested: boolean;
}

export function GivePanel({ kind, by, suggested }: Props) {
  const session = useSession();
  const state = useWorld();
  const all = domainsOf(state);
  const actor = state.get(DOMAINS, by ?? "") ?? all.find((each) => isIdle(state, each)) ?? (all[0] as Domain);
  const [typed, setTyped] = useDraft("typed", () => (suggested ? suggestedValues(state, actor.id) : {}));
  const [terms, setTerms] = useDraft("terms", () => blankTerms(actor.id, kind, today(state)));
  const [replace, setReplace] = useState(false);
  const draft = use(DraftContext);
  const { problem, run } = useAttempt();

  const fields = fieldsOf(kind, optionsFor(state, actor));
  // What was chosen may since have been deleted, or lost to another faction.
  const valueFor = ({ key, type, choices = [], none }: FormField): Value => {
    const value = typed[`${kind} ${key}`];
    if (type === "one") return offered(none ? [["", none], ...choices] : choices, value);
    return Array.isArray(value) ? value.filter((id) => choices.some(([each]) => each === id)) : value;
  };
  const save = hasSave(state, { kind, faction: actor.id });
  const reasons = TEST_KEYS.flatMap((test) => (terms.reasons[test] ? { test, text: terms.reasons[test] } : []));
  const input = {
    ...Object.fromEntries(fields.map((field) => [field.key, valueFor(field) || undefined])),
    ...(save && { ...terms.tests, reasons, boons: terms.boons, banes: terms.banes }),
    faction: actor.id,
    visibility: terms.visibility,
    replace,
  };
  const parsed = ORDER_INPUTS[kind].safeParse(input);
  const faults = (parsed.error?.issues ?? []).map((issue) => ({
    issue,
    field: fields.find(({ key }) => key === issue.path[0]),
  }));
  const blank = faults.find(({ field }) => field && !valueFor(field))?.field;
  const { value: plan, refusal } = attempt(() => {
    requireFree(state, actor, replace);
    const empty = faults.find(({ field }) => field?.choices?.length === 0)?.field;
    if (empty)
      refuse(
        `${nameOf(state, actor.id)} has no ${empty.label.toLowerCase()} to choose for this order. ${empty.remedy ?? ""}`.trim(),
      );
    const wrong = faults.find(({ field }) => !field || valueFor(field));
    if (wrong) refuse(problemText({ ...wrong.issue, path: [wrong.field?.label ?? "The order"] }));
    return parsed.data && planOrder(state, kind, parsed.data as OrderInput<OrderKind>);
  });
  const judge = (changes: Judgement) => setTerms((old) => judged(state, old, changes));
  const give = () =>
    run(async () => {
      const outcome = await session.send({ kind: "command", command: `domains.${kind}`, input });
      draft?.clear();
      closePanel();
      session.announce(outcome);
    });
  const footer = (
    <>
      <Problem>{refusal ?? problem}</Problem>
      {leaderName(state, actor.id) ? (
        <Button look="primary" size="large" disabled={!plan} onClick={give}>
          {!refusal && blank ? `Fill in: ${blank.label}` : "Give the order"}
        </Button>
      ) : (
        <Button look="primary" size="large" onClick={() => showDialog(<DomainDialog domain={actor} />)}>
          Name a Leader
        </Button>
      )}
    </>
  );
  return (
    <FactionPanel
      faction={actor.id}
      eyebrow={`${leaderName(state, actor.id) || "No Leader"} · ${dollars(actor.treasury)}`}
      title="A new order"
      footer={footer}
    >
      <div className="dom-form">
        <Select
          label="Faction"
          value={actor.id}
          choices={domainChoices(state)}
          onChange={(id) => setParams("domains", { give: kind, by: id })}
        />
        <Select
          label="Action"
          value={kind}
          choices={KINDS.map((each) => [each, capital(each)])}
          onChange={(give) => setParams("domains", { give, by })}
        />
        {orderOf(state, actor.id) && (
          <Switch
            className="across"
            label="Replace its order"
            aside={<span className="caption">{standing(state, actor.id)}</span>}
            on={replace}
            onChange={setReplace}
          />
        )}
        {fields.map((field) => (
          <Control
            key={`${kind} ${field.key}`}
            field={field}
            value={valueFor(field)}
            onChange={(value) => setTyped((old) => ({ ...old, [`${kind} ${field.key}`]: value }))}
          />
        ))}
      </div>
      <div role="status">
        {plan && (
          <div className="dom-working">
            <h3>Due {longDate(state, plan.terms.due)}</h3>
            <p>
              <b>
                {count(plan.days, "day")}
                {plan.cost > 0 && `, ${dollars(plan.cost)} now`}
              </b>
            </p>
            {plan.working.map((line) => (
              <p key={line} className="caption">
                {line}
              </p>
            ))}
          </div>
        )}
      </div>
      {plan && <Breaches order={plan.terms} />}
      {plan && <Stakes order={plan.terms} />}
      {save && <Tests order={plan?.terms ?? { ...terms, kind }} typed={terms.reasons} onChange={judge} />}
      <VisibilityField
        value={terms.visibility}
        reveals={ORDER_REVEALS}
        onChange={(visibility) => judge({ visibility })}
      />
    </FactionPanel>
  );
}

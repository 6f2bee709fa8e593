import { Send } from "lucide-react";
import { useCallback } from "react";
import type { SeatPage, SentLetter } from "../../campaign/seats/seats.ts";
import type { Call } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { Segmented, TextField } from "../../kit/forms/fields.tsx";
import type { FormReport } from "../../kit/forms/form.tsx";
import { Form } from "../../kit/forms/form.tsx";
import { storedDraft } from "../../kit/forms/stored-draft.ts";
import { requestId } from "../../kit/session/session.ts";
import { Button } from "../../kit/ui/button.tsx";
import { toast } from "../../kit/ui/toasts.tsx";
import { RULESETS } from "../rulesets.tsx";
import { OrderLines } from "./order-lines.tsx";

const STANDINGS = {
  waiting: ["With the GM", "tag"],
  accepted: ["Accepted", "tag solid"],
  edited: ["Changed by the GM", "tag solid"],
  returned: ["Returned", "tag hot"],
  replaced: ["Replaced", "tag"],
};
const REMARKS: Partial<Record<SentLetter["standing"], string>> = {
  edited: "A changed version was carried out. You had sent:",
  replaced: "Your correction took the place of this:",
};
const WORD = "word";

interface Entered extends FormReport {
  /** The id of a send that got no reply. Trying again under it cannot post twice, and a correction replaces it. */
  unanswered?: string | undefined;
}

/** A sheet for each ruleset, so that a look at another loses nothing. A new `version` makes a new form. */
const BLANK = { under: "", note: "", version: 0, sheets: {} as Record<string, Entered | undefined> };

interface Props {
  page: SeatPage;
  /** What this seat's draft is kept under. */
  draftKey: string;
  send(letter: { id: string; calls: Call[]; note: string }): Promise<{ summary: string }>;
}

function Sent({
  letter: { orders, note, standing, reply, results },
  onRework,
}: {
  letter: SentLetter;
  onRework(): void;
}) {
  const [title, look] = STANDINGS[standing];
  return (
    <article className="stack tight sent-letter">
      <div className="row">
        <span className={look}>{standing === "accepted" && orders.length === 0 ? "Read" : title}</span>
        <span className="grow">{reply}</span>
        {(standing === "returned" || standing === "replaced") && orders.length > 0 && (
          <Button size="compact" onClick={onRework}>
            Rework
          </Button>
        )}
      </div>
      {REMARKS[standing] && <p className="caption">{REMARKS[standing]}</p>}
      <OrderLines orders={orders} note={note} />
      {results.map(({ headline, text }, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a seat's page has no ids
        <div key={at} className="letter-result prose">
          <b>{headline}</b>
          <p className="muted">{text}</p>
        </div>
      ))}
    </article>
  );
}

export function OrdersPage({ page: { view, player, letters }, draftKey, send }: Props) {
  const usable = RULESETS.filter(({ id, takesOrders }) => view[id] && takesOrders?.(view, player));
  const draft = storedDraft(draftKey, BLANK);
  const { note, version, sheets, ...held } = draft.use();
  const chosen = held.under === WORD ? undefined : (usable.find(({ id }) => id === held.under) ?? usable[0]);
  const under = chosen?.id ?? WORD;
  const OrderForm = chosen?.OrderForm;
  const { calls = [], entered = calls, unfinished, unanswered } = sheets[under] ?? {};

  const write = useCallback(
    (changes: Partial<Entered>) => {
      const { sheets } = draft.get();
      draft.change({ sheets: { ...sheets, [under]: { calls: [], ...sheets[under], ...changes } } });
    },
    [draft, under],
  );
  const onChange = useCallback(
    (report: FormReport) => write({ unfinished: undefined, entered: undefined, ...report }),
    [write],
  );
  const replace = (which: string, sheet: Entered | undefined) =>
    draft.change({ sheets: { ...draft.get().sheets, [which]: sheet }, version: draft.get().version + 1 });
  const submit = async () => {
    if (unfinished) refuse(unfinished);
    const id = unanswered ?? requestId();
    write({ unanswered: id });
    toast((await send({ id, calls, note })).summary);
    // Whatever was entered while it was on its way has not been sent.
    const now = draft.get();
    if (now.note === note) draft.change({ note: "" });
    if (JSON.stringify(now.sheets[under]?.calls) === JSON.stringify(calls)) replace(under, undefined);
    else write({ unanswered: undefined });
  };
  const rework = ({ orders }: SentLetter) => {
    const which = orders[0]?.command.split(".")[0] ?? WORD;
    replace(which, { calls: orders.map(({ command, input }) => ({ command, input })) });
    draft.change({ under: which });
    toast("Copied into the form", sheets[which] && { label: "Undo", run: () => replace(which, sheets[which]) });
  };
  const footer = (
    <Button look="primary" size="large" type="submit" icon={Send}>
      Send to the GM
    </Button>
  );
  const choices = [...usable.map(({ id, title }) => [id as string, title] as const), [WORD, "Just a word"] as const];
  return (
    <div className="page">
      <div className="players sheet stack">
        <h1>{player ? "Report a game" : "Your orders"}</h1>
        <Form onSubmit={submit} footer={footer}>
          {usable.length > 0 && (
            <Segmented
              bare
              label="What to send"
              value={under}
              choices={choices}
              onChange={(next) => draft.change({ under: next })}
            />
          )}
          {OrderForm && (
            <OrderForm key={`${under} ${version}`} view={view} player={player} initial={entered} onChange={onChange} />
          )}
          <TextField
            label="A word to the GM"
            lines={2}
            value={note}
            onChange={(next) => draft.change({ note: next })}
          />
        </Form>
        {letters.toReversed().map((letter, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a seat's page has no ids
          <Sent key={at} letter={letter} onRework={() => rework(letter)} />
        ))}
      </div>
    </div>
  );
}

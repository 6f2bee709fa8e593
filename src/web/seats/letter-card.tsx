import { Mail } from "lucide-react";
import { useCallback, useState } from "react";
import type { WaitingLetter } from "../../campaign/seats/inbox.ts";
import type { Question } from "../../engine/dice/table.ts";
import { refuse } from "../../engine/refusal.ts";
import { TextField } from "../../kit/forms/fields.tsx";
import type { FormReport } from "../../kit/forms/form.tsx";
import { Form, Problem, useAttempt } from "../../kit/forms/form.tsx";
import { forgetDraft, storedDraft } from "../../kit/forms/stored-draft.ts";
import type { OrderFormProps } from "../../kit/screens.ts";
import { useRead } from "../../kit/session/reads.ts";
import { useSession } from "../../kit/session/session.ts";
import { Button } from "../../kit/ui/button.tsx";
import { rulesetOf } from "../rulesets.tsx";
import { lastAccepted } from "./accepted.ts";
import { OrderLines } from "./order-lines.tsx";

const formFor = (letter: WaitingLetter) => rulesetOf(letter.orders[0]?.command.split(".")[0] ?? "")?.OrderForm;

const BLANK = { mode: "reading" as "reading" | "editing" | "returning", reply: "", edit: null as FormReport | null };

/** The sender's own form, over the sender's own view. */
function Editing({ letter, ...form }: { letter: WaitingLetter } & Pick<OrderFormProps, "initial" | "onChange">) {
  const view = useRead(["letter", letter.viewer], (session) => session.view(letter.viewer, { limit: 0 })).data;
  const OrderForm = formFor(letter);
  return view && OrderForm && <OrderForm view={view} player={letter.player} asGm {...form} />;
}

/** What a seat has sent, on the Desk: to accept, edit or return. */
export default function LetterCard({ letter }: { letter: WaitingLetter }) {
  const session = useSession();
  const draft = storedDraft(letter.id, BLANK);
  const { mode, reply, edit } = draft.use();
  const setMode = (next: typeof mode) => draft.change({ mode: next });
  const onEdit = useCallback((report: FormReport) => draft.change({ edit: report }), [draft]);
  const [asking, setAsking] = useState<{ question: Question; answers: string[] }>();
  const { problem, run } = useAttempt();
  const accept = (answers: string[] = []) =>
    run(async () => {
      if (mode === "editing" && edit?.unfinished) refuse(edit.unfinished);
      setAsking(undefined);
      const outcome = await session.send({
        kind: "accept",
        letter: letter.id,
        calls: mode === "editing" ? edit?.calls : undefined,
        answers,
      });
      if (outcome.question) return setAsking({ question: outcome.question, answers });
      forgetDraft(letter.id);
      const stories = outcome.stories.map(({ id }) => id);
      const accepted = { file: session.file, letter, edited: outcome.edited === true, stories };
      lastAccepted.set(stories.length > 0 ? accepted : undefined);
      if (letter.orders.length > 0) session.announce(outcome);
    });
  const sendBack = async () => {
    await session.send({ kind: "return", letter: letter.id, reply });
    forgetDraft(letter.id);
  };
  const back = (
    <Button size="compact" look="quiet" onClick={() => setMode("reading")}>
      Back
    </Button>
  );

  return (
    <article className="sheet decision" aria-label={`From ${letter.from}`}>
      <Mail size={24} />
      <div className="grow stack tight">
        <h3>From {letter.from}</h3>
        {mode === "editing" ? (
          <Editing letter={letter} initial={edit?.entered ?? edit?.calls ?? letter.calls} onChange={onEdit} />
        ) : (
          <OrderLines {...letter} />
        )}
        <Problem>{problem}</Problem>
        {asking && <b>{asking.question.text}</b>}
        {mode === "returning" ? (
          <Form className="stack tight" onSubmit={sendBack}>
            <TextField
              label="What to tell them"
              autoFocus
              value={reply}
              onChange={(next) => draft.change({ reply: next })}
            />
            <div className="row">
              <Button size="compact" look="primary" type="submit">
                Send it back
              </Button>
              {back}
            </div>
          </Form>
        ) : (
          <div className="row wrap">
            {asking?.question.options.map(({ value, label }) => (
              <Button key={value} size="compact" onClick={() => accept([...asking.answers, value])}>
                {label}
              </Button>
            )) ?? (
              <Button size="compact" onClick={() => accept()}>
                {letter.orders.length > 0 ? "Accept" : "Noted"}
              </Button>
            )}
            {mode === "editing" && back}
            {mode === "reading" && formFor(letter) && (
              <Button size="compact" look="quiet" onClick={() => setMode("editing")}>
                Edit
              </Button>
            )}
            <Button size="compact" look="quiet" onClick={() => setMode("returning")}>
              Return
            </Button>
          </div>
        )}
      </div>
    </article>
  );
}

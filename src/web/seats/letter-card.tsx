import { Mail } from "lucide-react";
import { useState } from "react";
import type { Letter } from "../../campaign/inbox.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Question } from "../../engine/table.ts";
import { type OrderFormProps, screensOf } from "../screens.ts";
import { useQuery, useSession } from "../state/session.ts";
import { Button } from "../ui/button.tsx";
import { TextField } from "../ui/fields.tsx";
import { Form, Problem, useAttempt } from "../ui/form.tsx";
import { OrderLines } from "./order-lines.tsx";
import { useOrders } from "./use-orders.ts";

const formFor = (letter: Letter) => screensOf(letter.orders[0]?.command.split(".")[0] ?? "")?.OrderForm;

/** The sender's own form, over the sender's own view. */
function Editing({ letter, onChange }: { letter: Letter } & Pick<OrderFormProps, "onChange">) {
  const view = useQuery((session) => session.view(letter.viewer, { limit: 0 }));
  const OrderForm = formFor(letter);
  return (
    view &&
    OrderForm && <OrderForm view={view} player={letter.player} initial={letter.orders} asGm onChange={onChange} />
  );
}

/** What a seat has sent, on the Desk: to accept, edit or return. */
export default function LetterCard({ letter }: { letter: Letter }) {
  const session = useSession();
  const [mode, setMode] = useState<"reading" | "editing" | "returning">("reading");
  const edited = useOrders(letter.orders);
  const [reply, setReply] = useState("");
  const [asking, setAsking] = useState<{ question: Question; answers: string[] }>();
  const { problem, run } = useAttempt();
  const accept = (answers: string[] = []) =>
    run(async () => {
      if (mode === "editing" && edited.unfinished) refuse(edited.unfinished);
      setAsking(undefined);
      const outcome = await session.send({
        kind: "accept",
        letter: letter.id,
        calls: mode === "editing" ? edited.calls : undefined,
        answers,
      });
      if (outcome.question) setAsking({ question: outcome.question, answers });
      else if (letter.orders.length > 0) session.announce(outcome);
    });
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
        {mode === "editing" ? <Editing letter={letter} onChange={edited.onChange} /> : <OrderLines {...letter} />}
        <Problem>{problem}</Problem>
        {asking && <b>{asking.question.text}</b>}
        {mode === "returning" ? (
          <Form className="stack tight" onSubmit={() => session.send({ kind: "return", letter: letter.id, reply })}>
            <TextField label="What to tell them" autoFocus value={reply} onChange={setReply} />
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

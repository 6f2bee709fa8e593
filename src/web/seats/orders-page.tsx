import { Send } from "lucide-react";
import { useState } from "react";
import { RULESETS } from "../../campaign/rulesets.ts";
import type { SeatPage } from "../../campaign/seats.ts";
import type { Call } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { SCREENS } from "../screens.ts";
import { requestId } from "../state/session.ts";
import { Button } from "../ui/button.tsx";
import { Segmented, TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { toast } from "../ui/toasts.tsx";
import { OrderLines } from "./order-lines.tsx";
import { useOrders } from "./use-orders.ts";

const STANDINGS = { waiting: "With the GM", accepted: "Accepted", returned: "Returned" };
const WORD = "word";

interface Props {
  page: SeatPage;
  send(letter: { id: string; calls: Call[]; note: string }): Promise<unknown>;
}

export function OrdersPage({ page: { view, player, letters }, send }: Props) {
  const usable = RULESETS.filter(({ id }) => view[id] && SCREENS[id].takesOrders?.(view, player));
  // A new id makes a new form. It is kept while a send fails, so that trying again cannot post twice.
  const [draft, setDraft] = useState({ id: requestId(), under: usable[0]?.id ?? WORD, initial: [] as Call[] });
  const { calls, unfinished, onChange } = useOrders();
  const [note, setNote] = useState("");
  const begin = (under: string, initial: Call[] = []) => {
    setDraft({ id: requestId(), under, initial });
    onChange(initial);
  };
  const chosen = usable.find(({ id }) => id === draft.under);
  const OrderForm = chosen && SCREENS[chosen.id].OrderForm;
  const submit = async () => {
    if (OrderForm && unfinished) refuse(unfinished);
    await send({ id: draft.id, calls: OrderForm ? calls : [], note });
    toast("Sent to the GM");
    setNote("");
    begin(draft.under);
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
            <Segmented bare label="What to send" value={chosen?.id ?? WORD} choices={choices} onChange={begin} />
          )}
          {OrderForm && (
            <OrderForm key={draft.id} view={view} player={player} initial={draft.initial} onChange={onChange} />
          )}
          <TextField label="A word to the GM" lines={2} value={note} onChange={setNote} />
        </Form>
        {letters.toReversed().map(({ orders, note, standing, reply }, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a seat's page has no ids
          <article key={at} className="stack tight sent-letter">
            <div className="row">
              <span className={standing === "returned" ? "tag hot" : standing === "accepted" ? "tag solid" : "tag"}>
                {STANDINGS[standing]}
              </span>
              <span className="grow">{reply}</span>
              {standing === "returned" && orders[0] && (
                <Button size="compact" onClick={() => begin(orders[0]?.command.split(".")[0] ?? WORD, orders)}>
                  Rework
                </Button>
              )}
            </div>
            <OrderLines orders={orders} note={note} />
          </article>
        ))}
      </div>
    </div>
  );
}

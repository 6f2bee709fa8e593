import { useMemo, useState } from "react";
import { count } from "../../../engine/text/words.ts";
import { graphOf } from "../../../kit/drawing/ties/graph.ts";
import { choicesOf } from "../../../kit/forms/choices.tsx";
import { Select, Switch, TextField } from "../../../kit/forms/fields.tsx";
import { Form, offered, useFields } from "../../../kit/forms/form.tsx";
import { useSession, useWorld } from "../../../kit/session/session.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { FACTIONS, type Faction } from "../../../world/records.ts";
import { type Stance, stanceOf } from "../../../world/ties/records.ts";
import { AddButton, Part } from "../parts/page.tsx";
import { STANCE_CHOICES } from "../ties/words.ts";
import { dealingsOf, TieEntries } from "./tie-entries.tsx";

/** Enter sets one stance, and goes back to the first field for the next. */
function NewStance({ faction, others }: { faction: string; others: Faction[] }) {
  const session = useSession();
  const state = useWorld();
  const { values, bind, set } = useFields({ to: "", stance: "rival" as Stance, because: "", mutual: false });
  const { stance, because, mutual } = values;
  const choices = choicesOf(others);
  const untied = others.find(({ id }) => stanceOf(state, faction, id) === "neutral");
  const to = offered(choices, values.to || untied?.id) as string;
  const add = async () => {
    await session.dispatch("tie.set", { from: faction, to, stance, mutual, because: because || undefined });
    set({ to: "", because: "" });
    document.querySelector<HTMLElement>(".new-stance select")?.focus();
  };
  return (
    <Form className="adding new-stance" onSubmit={add}>
      <div className="row">
        <Select autoFocus label="Toward" className="grow" choices={choices} {...bind("to")} value={to} />
        <Select label="Stance" choices={STANCE_CHOICES} {...bind("stance")} />
      </div>
      <TextField bare label="Because" placeholder="Why, in your words" {...bind("because")} />
      <div className="row">
        {stance === "war" ? (
          <p className="caption">War is always mutual.</p>
        ) : (
          <Switch label="They feel the same" on={mutual} onChange={(mutual) => set({ mutual })} />
        )}
        <Button type="submit" className="push">
          Add
        </Button>
      </div>
    </Form>
  );
}

export function FactionTies({ faction: { id } }: { faction: Faction }) {
  const state = useWorld();
  const [adding, setAdding] = useState(false);
  const graph = useMemo(() => graphOf(state, id), [state, id]);
  const dealings = dealingsOf(graph, id);
  const others = state.all(FACTIONS).filter((each) => each.id !== id);
  const untied = others.length - dealings.length;
  return (
    <Part
      title="Ties"
      none={dealings.length === 0 && (untied > 0 ? "Neutral toward all" : "There is no other faction")}
      tools={others.length > 0 && <AddButton noun="Tie" open={adding} onToggle={setAdding} />}
    >
      {adding && others.length > 0 && <NewStance faction={id} others={others} />}
      <TieEntries {...{ graph, id, dealings }} />
      {dealings.length > 0 && untied > 0 && (
        <p className="caption part-foot">Neutral toward {count(untied, "other faction")}</p>
      )}
    </Part>
  );
}

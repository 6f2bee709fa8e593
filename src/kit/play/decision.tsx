import { BookOpen } from "lucide-react";
import { useState } from "react";
import { FACTIONS } from "../../world/records.ts";
import type { Decision, DecisionOption } from "../../world/schema.ts";
import { Crest } from "../drawing/crest.tsx";
import { useUnsaved } from "../forms/draft.tsx";
import { TextField } from "../forms/fields.tsx";
import { Form } from "../forms/form.tsx";
import { Linked } from "../links/name.tsx";
import type { Screens } from "../screens.ts";
import { go, tabOf } from "../session/route.ts";
import { useSession, useWorld } from "../session/session.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { showDialog } from "../ui/dialog.tsx";
import { CauseDialog } from "./story.tsx";

export function DecisionCard({ decision, takeOption }: { decision: Decision } & Pick<Screens, "takeOption">) {
  const session = useSession();
  const faction = useWorld().get(FACTIONS, decision.factions[0] ?? "");
  const [writing, setWriting] = useState<DecisionOption>();
  const [text, setText] = useUnsaved(`meanwhile decision ${session.file} ${decision.id}`);
  const { story } = decision;
  const meant = [...decision.factions, ...decision.about];
  const decide = (option: DecisionOption, words?: string) =>
    session.dispatch("decide", { decision: decision.id, option: option.key, text: words });
  const take = (option: DecisionOption) => {
    const elsewhere = takeOption?.(decision, option);
    if (elsewhere) go(tabOf(decision.source), elsewhere);
    else if (option.asks) setWriting(option);
    else session.announce(decide(option));
  };
  return (
    <article className="sheet decision">
      {faction && <Crest crest={faction.crest} size={24} />}
      <div className="grow stack tight">
        <h3>
          <Linked text={decision.headline} meant={meant} />
        </h3>
        <p className="caption">
          <Linked text={decision.text} meant={meant} />
        </p>
        {writing?.asks ? (
          <Form className="stack tight" onSubmit={() => decide(writing, text ?? "").then(() => setText(null))}>
            <TextField
              label={writing.asks.prompt}
              autoFocus
              value={text ?? ""}
              onChange={(next) => setText(next || null)}
            />
            <div className="row">
              <Button size="compact" look="primary" type="submit">
                Save
              </Button>
              <Button size="compact" look="quiet" onClick={() => setWriting(undefined)}>
                Back
              </Button>
            </div>
          </Form>
        ) : (
          <div className="row wrap">
            {decision.options.map((option) => (
              <Button
                key={option.key}
                size="compact"
                look={option.call ? undefined : "quiet"}
                onClick={() => take(option)}
              >
                {option.label}
              </Button>
            ))}
          </div>
        )}
      </div>
      {story && (
        <IconButton icon={BookOpen} label="Its story" onClick={() => showDialog(<CauseDialog story={story} />)} />
      )}
    </article>
  );
}

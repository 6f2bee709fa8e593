import { ArrowRight, Dices, Hand, Newspaper, RefreshCw, Undo2 } from "lucide-react";
import { useState } from "react";
import { attempt, count, DECISIONS, FACTIONS, midSentence, signed } from "../../../authoring/records.ts";
import type { ResultOf } from "../../../campaign/game.ts";
import type { Outcome } from "../../../campaign/host/host.ts";
import { Clock as Dial } from "../../../kit/drawing/clock.tsx";
import { toggled } from "../../../kit/forms/choices.tsx";
import { Segmented, Switch } from "../../../kit/forms/fields.tsx";
import { Problem, useAttempt } from "../../../kit/forms/form.tsx";
import { Panel, PanelFace, PanelFrame } from "../../../kit/pages/panel.tsx";
import { DecisionCard } from "../../../kit/play/decision.tsx";
import { MyDice } from "../../../kit/play/my-dice.tsx";
import { StoryBlock } from "../../../kit/play/story.tsx";
import { useKey } from "../../../kit/session/keys.ts";
import { useRead } from "../../../kit/session/reads.ts";
import { go, setParams } from "../../../kit/session/route.ts";
import { useSession, useSnapshot, useWorld } from "../../../kit/session/session.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { toastError } from "../../../kit/ui/toasts.tsx";
import { type Clock, resourcesOf, SHEETS, systemOf } from "../rules/records.ts";
import { bondAgainst, clockInHand, countsResources, planRoll } from "../rules/roll.ts";
import { yetToRoll } from "../rules/turn.ts";
import { Chances, Faces } from "./chances.tsx";
import { ROLL_ADVANTAGES } from "./data.ts";

export type Told = Pick<Outcome, "stories" | "decisions" | "summary">;
type Rolled = Outcome<ResultOf<"tracks.roll">>;

const close = () => setParams("tracks");

const MOST_TOLD = 100;

/** A command's stories as they stand now: edited, or gone if it was undone. */
function useTold(told: Told | undefined) {
  const session = useSession();
  const written = told?.stories.slice(0, MOST_TOLD) ?? [];
  const [first] = written;
  const fresh = !first || session.justWritten()[0]?.id === first.id;
  const reread = async () => ({
    of: told,
    stories: (await Promise.all(written.map(({ id }) => session.chronicle({ id })))).flat(),
  });
  const read = useRead(["tracks told", first?.id], fresh ? undefined : reread).data;
  return { fresh, stories: !fresh && read && read.of === told ? read.stories : written };
}

function Consequences({ told, stories }: { told: Told; stories: Told["stories"] }) {
  const state = useWorld();
  return (
    <>
      {told.decisions.map((each) => state.get(DECISIONS, each.id) && <DecisionCard key={each.id} decision={each} />)}
      {stories.map((story) => (
        <StoryBlock key={story.id} story={story} />
      ))}
    </>
  );
}

function Relevant({ clock }: { clock: Clock }) {
  const session = useSession();
  const state = useWorld();
  const { own, rival } = countsResources(systemOf(state));
  const resources = [own && clock.faction, rival && clock.against].flatMap((id) => (id ? resourcesOf(state, id) : []));
  if (resources.length === 0) return null;
  const set = (id: string, on: boolean) =>
    session.tell("tracks.clock.edit", {
      faction: clock.faction,
      clock: clock.id,
      without: toggled(clock.without, id, !on),
    });
  return (
    <section className="track-relevant">
      <h3 className="label">Relevant resources</h3>
      {resources.map(({ id, name, faction }) => (
        <Switch
          key={id}
          label={name}
          aside={faction !== clock.faction && <span className="caption push">the rival’s</span>}
          on={!clock.without.includes(id)}
          onChange={(on) => set(id, on)}
        />
      ))}
    </section>
  );
}

function Prepare({ clock, onRolled }: { clock: Clock; onRolled(rolled: Rolled): void }) {
  const session = useSession();
  const state = useWorld();
  const [advantage, setAdvantage] = useState(0);
  const [byHand, setByHand] = useState(false);
  const { problem, run } = useAttempt();
  const { segments, filled, reward } = clock;
  const order = { faction: clock.faction, clock: clock.id, advantage };
  const { value: plan, refusal } = attempt(() => planRoll(state, order));
  const roll = (dice?: number[]) => run(async () => onRolled(await session.dispatch("tracks.roll", order, { dice })));
  useKey("r", () => roll());
  const faction = state.must(FACTIONS, clock.faction);
  const rival = state.get(FACTIONS, clock.against ?? "");
  const { edge, owed } = state.must(SHEETS, faction.id);
  const bond = bondAgainst(state, clock);
  const notes = [
    clock.advantage !== 0 && `The clock has ${signed(clock.advantage)} of its own.`,
    edge !== 0 && `The party’s deeds give ${signed(edge)}.`,
    owed === 0 && "They have already rolled this turn.",
  ].filter(Boolean);
  const footer = (
    <>
      <Problem>{refusal ?? problem}</Problem>
      <Button look="primary" size="large" icon={Dices} disabled={!plan} aria-keyshortcuts="R" onClick={() => roll()}>
        {byHand ? "Roll for me" : "Roll"}
      </Button>
      {!byHand && (
        <Button size="large" icon={Hand} disabled={!plan} onClick={() => setByHand(true)}>
          Use my dice
        </Button>
      )}
    </>
  );
  return (
    <PanelFace
      figure={<Dial {...{ segments, filled }} colour={faction.crest.colour} size={58} />}
      eyebrow={faction.name}
      title={clock.name}
      footer={footer}
      onClose={close}
    >
      <p className="track-stakes">
        At {filled} of {segments}
        {rival && `, against ${midSentence(rival.name)}`}. {reward && `Then: ${reward}`}
      </p>
      {bond && (
        <p className="caption harm-text" role="status">
          Whatever the dice say, this is a breach of their {bond} with {rival?.name}.
        </p>
      )}
      <Segmented label="Advantage" value={advantage} choices={ROLL_ADVANTAGES} onChange={setAdvantage} />
      {notes.length > 0 && <p className="caption">{notes.join(" ")}</p>}
      <Relevant clock={clock} />
      {plan && <Chances system={systemOf(state)} pool={plan.pool} left={segments - filled} />}
      {plan && byHand && (
        <MyDice
          claimFocus
          dice={Array.from({ length: plan.pool.dice }, (_, at) => ({ label: `Die ${at + 1}:`, sides: plan.pool.die }))}
          onRoll={roll}
        />
      )}
    </PanelFace>
  );
}

export function RollPanel({ clock }: { clock: Clock }) {
  const session = useSession();
  const { state } = useSnapshot();
  const [rolled, setRolled] = useState<Rolled>();
  const { stories, fresh } = useTold(rolled);
  // The roll stands for as long as its story does: undoing it brings the odds back.
  if (!rolled?.result || stories.length === 0)
    return (
      <PanelFrame>
        <Prepare clock={clock} onRolled={setRolled} />
      </PanelFrame>
    );
  const { name, crest } = state.must(FACTIONS, clock.faction);
  const next = yetToRoll(state).flatMap(({ id }) => clockInHand(state, id) ?? [])[0];
  const reroll = () => session.reroll().then((again) => setRolled(again as Rolled), toastError);
  const footer = (
    <>
      <Button size="large" look={next ? undefined : "primary"} onClick={close}>
        Done
      </Button>
      {next && (
        <Button
          size="large"
          look="primary"
          className="track-next"
          onClick={() => setParams("tracks", { roll: next.id, tap: String(Date.now()) })}
        >
          <span className="clipped">Next: {state.must(FACTIONS, next.faction).name}</span>
          <ArrowRight size={17} />
        </Button>
      )}
    </>
  );
  const figure = <Dial segments={clock.segments} filled={clock.filled} colour={crest.colour} size={58} />;
  return (
    <PanelFrame>
      <PanelFace eyebrow={name} title={rolled.result.result} onClose={close} {...{ figure, footer }}>
        <Faces faces={rolled.result.faces} die={systemOf(state).roll.die} look={crest.colour} />
        <Consequences told={rolled} stories={stories} />
        {fresh && (
          <div className="row">
            <Button look="quiet" size="compact" icon={Undo2} onClick={() => session.undo().catch(toastError)}>
              Take it back
            </Button>
            <Button look="quiet" size="compact" icon={RefreshCw} title="The chronicle notes a reroll" onClick={reroll}>
              Reroll
            </Button>
          </div>
        )}
      </PanelFace>
    </PanelFrame>
  );
}

/** What came of rolling for everyone, the weightiest first. */
export function ToldPanel({ told, onClose }: { told: Told; onClose(): void }) {
  const { stories } = useTold(told);
  const rest = told.stories.length - MOST_TOLD;
  if (told.stories.length > 0 && stories.length === 0) return null;
  const footer = (
    <>
      <Button size="large" onClick={onClose}>
        Done
      </Button>
      <Button size="large" look="primary" icon={Newspaper} className="track-next" onClick={() => go("desk")}>
        Read the gazette
      </Button>
    </>
  );
  return (
    <Panel
      figure={<Dices size={44} strokeWidth={1.4} />}
      eyebrow={told.summary}
      title="Meanwhile…"
      {...{ footer, onClose }}
    >
      <Consequences told={told} stories={stories.toSorted((a, b) => b.weight - a.weight)} />
      {stories.length === 0 && <p className="prose muted">They all lay low.</p>}
      {rest > 0 && <p className="caption">The chronicle has {count(rest, "more story", "more stories")}.</p>}
    </Panel>
  );
}

import { Plus, WandSparkles } from "lucide-react";
import { useMemo, useState } from "react";
import type { PlayerView } from "../../../campaign/views.ts";
import { type Graph, graphOf, graphOfView, pastTies } from "../../../kit/drawing/ties/graph.ts";
import type { Spots } from "../../../kit/drawing/ties/layout.ts";
import { Switch } from "../../../kit/forms/fields.tsx";
import { gmFacts, knownFacts } from "../../../kit/print/paper.tsx";
import { PrintMenu } from "../../../kit/print/print-menu.tsx";
import { useRead } from "../../../kit/session/reads.ts";
import { href } from "../../../kit/session/route.ts";
import { useSession, useWorld } from "../../../kit/session/session.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { longDate, today } from "../../../world/calendar/calendar.ts";
import { hasParty, STANDINGS } from "../../../world/party/records.ts";
import { CAMPAIGN } from "../../../world/records.ts";
import type { TieChange } from "../../../world/schema.ts";
import { tiesOn } from "../../../world/ties/history.ts";
import { TIE_CHANGES } from "../../../world/ties/records.ts";
import { Board, useChosen } from "./board.tsx";
import { PairHistory } from "./history.tsx";
import { NewTie, type Sides, withPressed } from "./new-tie.tsx";
import { PactButtons, PactRows } from "./pacts.tsx";
import { closePair, usePair } from "./pair.ts";
import { PairFacts, PairPanel } from "./pair-panel.tsx";
import { TiesPaper } from "./paper.tsx";
import { TimeSlider } from "./slider.tsx";
import { Stances } from "./stances.tsx";

const NO_CHANGES: TieChange[] = [];

const withoutSecrets = ({ factions, ties }: Graph): Graph => ({
  factions: factions.filter(({ secret }) => !secret),
  ties: ties.filter(({ secret }) => !secret),
});

const known = (view: PlayerView) => <TiesPaper graph={graphOfView(view)} facts={[view.name, ...knownFacts(view)]} />;

const TooFew = () => (
  <>
    <p className="prose">A tie is between two factions: a war, a grudge, an alliance or a debt. Add two to begin.</p>
    <a className="button" href={href("world", { section: "factions" })}>
      Go to Factions
    </a>
  </>
);

export function GmTies() {
  const [session, state] = [useSession(), useWorld()];
  const past = useRead(
    ["tie changes"],
    ({ host }) => host.rows({ kind: TIE_CHANGES.name }) as Promise<TieChange[]>,
  ).data;
  const changes = past ?? NO_CHANGES;
  const graph = useMemo(() => graphOf(state), [state]);
  const [chosen, choose] = useChosen(graph);
  const pair = usePair(graph);
  const [secrets, setSecrets] = useState(true);
  const [party, setParty] = useState(true);
  const [slid, slide] = useState<number>();
  const [begun, setAdding] = useState<Sides>();
  const adding = pair ? undefined : begun;
  // Who knew what on a past day is not kept, so the past is shown only with the secrets.
  const day = secrets && !adding && slid !== undefined && slid < today(state) ? slid : undefined;
  const shown = useMemo(() => {
    if (day !== undefined) return { ...graph, ties: pastTies(state, tiesOn(state, changes, day)) };
    return secrets ? graph : withoutSecrets(graph);
  }, [graph, state, changes, day, secrets]);

  // The players may know another standing than the true one, and past ones are not kept.
  const standings =
    party && secrets && day === undefined && hasParty(state)
      ? new Map(state.all(STANDINGS).map(({ id, value }) => [id, value]))
      : undefined;

  const arrange = (spots: Spots) =>
    session.tell("tie.arrange", { spots: [...spots].map(([faction, [x, y]]) => ({ faction, x, y })) });
  const begin = () => {
    closePair();
    slide(undefined);
    setAdding({ from: chosen ?? "", to: "" });
  };
  const press = (id: string | undefined) => {
    if (adding) return id && setAdding(withPressed(adding, id));
    return choose(id === chosen ? undefined : id);
  };
  const paper = <TiesPaper graph={graph} facts={[state.one(CAMPAIGN).name, ...gmFacts(state)]} />;

  return (
    <>
      <Board
        {...{ graph, shown, chosen, pair, standings }}
        tooFew={<TooFew />}
        marked={adding && [adding.from, adding.to]}
        onChoose={choose}
        onPress={press}
        onArrange={day === undefined ? arrange : undefined}
        none={graph.ties.length > 0 ? "No ties to show." : "No ties yet. Press New tie to write the first."}
        tools={
          <>
            {hasParty(state) && secrets && <Switch label="The party" on={party} onChange={setParty} />}
            <Switch label="Secrets" on={secrets} onChange={setSecrets} />
            <Button icon={Plus} onClick={begin}>
              New tie
            </Button>
          </>
        }
        sheetTools={
          <>
            {graph.factions.some(({ spot }) => spot) && day === undefined && (
              <Button
                look="quiet"
                icon={WandSparkles}
                onClick={() => session.announce(session.dispatch("tie.arrange", {}))}
              >
                Tidy
              </Button>
            )}
            <PrintMenu layouts={[{ gm: paper, known }]} />
          </>
        }
      >
        {!past && graph.ties.length > 0 && <div className="tie-slider-room" />}
        {secrets && <TimeSlider {...{ changes, day, pair }} disabled={adding !== undefined} onChange={slide} />}
      </Board>
      {adding && <NewTie factions={graph.factions} sides={adding} onChange={setAdding} />}
      {pair && (
        <PairPanel
          pair={pair}
          eyebrow={day === undefined ? "" : `As it stood on ${longDate(state, day)}`}
          footer={
            day === undefined ? (
              <PactButtons pair={pair} />
            ) : (
              <Button onClick={() => slide(undefined)}>Back to today, to make changes</Button>
            )
          }
        >
          {day === undefined ? (
            <>
              <Stances pair={pair} />
              <PactRows pair={pair} />
            </>
          ) : (
            <PairFacts pair={pair} ties={shown.ties} unsaid="Neutral" />
          )}
          <PairHistory {...{ pair, changes, day }} />
        </PairPanel>
      )}
    </>
  );
}

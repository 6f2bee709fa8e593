import { Compass, Dices, Plus, SkipForward } from "lucide-react";
import { useEffect, useState } from "react";
import { count } from "../../../engine/text/words.ts";
import { Opening } from "../../../kit/pages/opening.tsx";
import { SuggestionPanel } from "../../../kit/play/suggestion.tsx";
import { setParams, useNewParam, useParams } from "../../../kit/session/route.ts";
import { useSession, useWorld } from "../../../kit/session/session.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { autopilotOf, takesSuggestions } from "../../../world/autopilot.ts";
import { DECISIONS, type Faction } from "../../../world/records.ts";
import { chooseMove } from "../autopilot/choose.ts";
import { suggest } from "../autopilot/suggest.ts";
import { houseOf } from "../rules/house.ts";
import { ASSETS, CARDS, TURN } from "../rules/records.ts";
import { actedThisTurn, turnOrder, yetToAct } from "../rules/turn.ts";
import { ActionPanel } from "./action/panel.tsx";
import { Card } from "./card/card.tsx";
import { cardData, type Focus } from "./card/data.ts";
import { CardDigits } from "./card/keys.tsx";
import { PrintCards } from "./card/print.tsx";
import { cardDialogs } from "./dialogs/edit.tsx";
import "./cards.css";
import "./card/pieces.css";

function Suggestions() {
  const session = useSession();
  const state = useWorld();
  const offered = yetToAct(state).filter(({ id }) => takesSuggestions(state, id));
  const editor = (faction: Faction) => {
    const move = chooseMove(state, faction.id);
    if (move?.aim.kind === "war") return () => cardDialogs.war(faction);
    if (move?.aim.kind === "goal") return () => cardDialogs.clock(faction);
    return move ? () => setParams("cards", { act: move.asset.id, suggested: "yes" }) : undefined;
  };
  const orders = offered.flatMap((faction) =>
    suggest(state, faction.id).map(({ line, reason }) => ({
      id: faction.id,
      line,
      reason,
      eyebrow: `${faction.name} · ${autopilotOf(state, faction.id).temperament}`,
      onEdit: editor(faction),
    })),
  );
  return (
    <SuggestionPanel
      eyebrow={`Turn ${state.one(TURN).number}`}
      verb="Carry out"
      note="Each is weighed afresh when its turn comes. To say that a strength or weakness applies, edit the order."
      orders={orders}
      onCarryOut={(factions) => session.announce(session.dispatch("cards.autoplay", { factions }))}
      onClose={() => setParams("cards")}
    />
  );
}

const STEPS = [
  "Each turn, tap one of a faction’s dice, say what it tries, and roll. Suggest proposes a move for everyone.",
  "Success gains ground. A low roll wears the asset down to a smaller die.",
  "Advance to the next turn, and read what happened on the Desk.",
];
/** Until there are this many, a blank card invites the next. */
const ENOUGH_CARDS = 4;
/** A long page is laid out in spreads, and only those in sight. Sixty fill whole rows of one to six columns. */
const CARDS_A_SPREAD = 60;

function NoCards() {
  return (
    <Opening
      title="Index cards"
      text="Each faction fits on one index card: what it wants, what it is good and bad at, and its assets as dice. Three or four are enough to start a city feuding."
      steps={STEPS}
      takesFactions
    >
      <Button look="primary" size="large" icon={Plus} onClick={() => cardDialogs.card()}>
        Write the first card
      </Button>
      <Button size="large" icon={Dices} onClick={() => cardDialogs.card(true)}>
        Roll me a faction
      </Button>
    </Opening>
  );
}

function BlankCard() {
  return (
    <div className="stack card-blank">
      <p className="prose muted">Who stands in their way?</p>
      <Button icon={Dices} onClick={() => cardDialogs.card(true)}>
        Roll a rival
      </Button>
    </div>
  );
}

function TurnHead() {
  const session = useSession();
  const state = useWorld();
  const acted = turnOrder(state).filter(({ id }) => actedThisTurn(state, id) !== undefined).length;
  const able = acted + yetToAct(state).length;
  const progress = `${acted} of ${count(able, "faction")} ${acted === 1 || able === 1 ? "has" : "have"} acted.`;
  return (
    <div className="page-head cards-head">
      <h1>Turn {state.one(TURN).number}</h1>
      <p>
        {progress} {yetToAct(state).length > 0 ? "Pick a die to act with it." : "Advance when you are ready."}
        {state.size(CARDS) > 1 && <span className="cards-keys"> Keys 1 to 9 go to a card.</span>}
      </p>
      <Button
        look="quiet"
        icon={SkipForward}
        title="Begin the next turn today, with no time passing"
        onClick={() => session.announce(session.dispatch("cards.turn", {}))}
      >
        Next turn
      </Button>
      {yetToAct(state).length > 0 && (
        <Button look="quiet" icon={Compass} onClick={() => setParams("cards", { suggest: "yes" })}>
          Suggest
        </Button>
      )}
      <PrintCards />
      <Button icon={Plus} onClick={() => cardDialogs.card()}>
        New card
      </Button>
    </div>
  );
}

export default function CardsScreen() {
  const state = useWorld();
  const params = useParams("cards");
  const [focus, setFocus] = useState<Focus | null>(null);
  const cards = state.size(CARDS);
  const house = houseOf(state);
  const order = turnOrder(state);
  const spreads = [...order.keys()].filter((at) => at % CARDS_A_SPREAD === 0);
  const acting = params.act ?? state.get(DECISIONS, params.counter ?? "")?.about[0];
  const sought = params.faction ?? state.get(ASSETS, acting ?? "")?.faction;

  useEffect(() => {
    const card = sought && document.getElementById(`card-${sought}`);
    if (card) card.scrollIntoView({ block: "nearest" });
    if (card && params.faction) card.focus({ preventScroll: true });
  }, [sought, params.faction]);
  useNewParam(() => cardDialogs.card());

  return (
    <>
      <div className="page">
        {cards === 0 ? <NoCards /> : <TurnHead />}
        {spreads.map((first) => (
          <div key={first} className="cards">
            {order.slice(first, first + CARDS_A_SPREAD).map((faction) => (
              <Card key={faction.id} data={cardData(state, house, faction, focus)} />
            ))}
            {cards < ENOUGH_CARDS && state.one(TURN).number === 1 && <BlankCard />}
          </div>
        ))}
      </div>
      <CardDigits />
      {params.suggest && <Suggestions />}
      {(params.act || params.counter) && (
        <ActionPanel key={JSON.stringify(params)} asset={acting} counter={params.counter} onFocus={setFocus} />
      )}
    </>
  );
}

import { Check } from "lucide-react";
import { attempt } from "../../../../engine/refusal.ts";
import { countChoices } from "../../../../kit/forms/choices.tsx";
import { Segmented, Switch } from "../../../../kit/forms/fields.tsx";
import { Form, useFields } from "../../../../kit/forms/form.tsx";
import { useSession, useWorld } from "../../../../kit/session/session.ts";
import { Button } from "../../../../kit/ui/button.tsx";
import { hiringBefore, mayHire, type Offer, offersTo, planHire, supportAt } from "../../rules/game/support.ts";
import { gold, MOST_GOLD, MOST_HENCHMEN } from "../../rules/numbers.ts";
import { viewAgent } from "../../rules/players/summary.ts";
import type { LeagueView } from "../../rules/players/view.ts";
import type { Game, Player } from "../../rules/records.ts";
import { bannerOf, sheetOf } from "../../rules/records.ts";
import { AgentTags, SideCrest } from "../pieces.tsx";
import type { Match } from "./match.tsx";

interface Props {
  league: LeagueView;
  match: Match;
  game: Game;
  player: Player;
}

const COUNTS = countChoices(MOST_HENCHMEN);

function OfferRow({ offer, chosen, onChoose }: { offer: Offer; chosen: boolean; onChoose(): void }) {
  const state = useWorld();
  const { agent, price, barred, claim } = offer;
  const why = barred ? `${agent.name} ${barred}.` : claim && `${claim} has first claim.`;
  return (
    <button type="button" className="row wb-offer" aria-pressed={chosen} disabled={Boolean(barred)} onClick={onChoose}>
      <span className="wb-tick">{chosen && <Check size={14} />}</span>
      <span className="grow">
        <span className="wb-name">{agent.name}</span>
        {why ? <span className="caption">{why}</span> : <AgentTags agent={{ ...viewAgent(state, agent), table: [] }} />}
      </span>
      {price < agent.cost && <s className="caption">{gold(agent.cost)}</s>}
      <b>{gold(price)}</b>
    </button>
  );
}

function HireForm({ match, game, player }: Omit<Props, "league">) {
  const session = useSession();
  const state = useWorld();
  const made = game.hires.find((hire) => hire.player === player.id);
  const { values, set, bind, changed } = useFields({
    agent: made?.agent ?? "",
    henchmen: String(made?.henchmen ?? 0),
    waived: false,
  });
  const offers = offersTo(state, game, player);
  const henchman = sheetOf(state, player.side)?.henchman;
  const wish = { agent: values.agent || undefined, henchmen: Number(values.henchmen), waived: values.waived };
  const { value: plan, refusal } = attempt(() => planHire(state, game, player, { ...wish, topUp: MOST_GOLD }));
  const contested = hiringBefore(state, game, player).length > 0 || offers.some(({ claim }) => claim);
  const settled = made && Object.keys(changed).length === 0;
  const opponents = game.players.filter((id) => id !== player.id);
  const hire = () =>
    session.dispatch("warbands.hire", {
      player: player.id,
      opponents,
      ...wish,
      topUp: plan?.hire.topUp,
      ...match.which,
    });
  const topUp = (settled ? made.topUp : plan?.hire.topUp) ?? 0;
  const isEmpty = game.kind === "ordinary" && !wish.agent && wish.henchmen === 0;
  const bill = [
    plan && (isEmpty ? "Choose whom to hire." : `Costs ${gold(plan.cost)}.`),
    topUp > 0 && `The warband pays ${gold(topUp)} of its own.`,
  ]
    .filter(Boolean)
    .join(" ");
  const footer = (
    <div className="row">
      <p className="grow muted">{settled ? bill : (refusal ?? bill)}</p>
      {settled ? (
        <span className="tag solid">
          <Check size={13} />
          Hired
        </span>
      ) : (
        <Button look="primary" type="submit" disabled={!plan || isEmpty}>
          {topUp > 0 ? "Top up and hire" : "Hire"}
        </Button>
      )}
    </div>
  );
  return (
    <Form onSubmit={hire} footer={footer}>
      <div>
        {offers.map((offer) => {
          const chosen = values.agent === offer.agent.id;
          return (
            <OfferRow
              key={offer.agent.id}
              {...{ offer, chosen }}
              onChoose={() => set({ agent: chosen ? "" : offer.agent.id })}
            />
          );
        })}
      </div>
      {henchman && (
        <Segmented label={`${henchman.name} · ${gold(henchman.cost)} each`} choices={COUNTS} {...bind("henchmen")} />
      )}
      {contested && !settled && (
        <Switch label="Those ahead have passed" on={values.waived} onChange={(waived) => set({ waived })} />
      )}
    </Form>
  );
}

export function HiringSheet({ league, ...seat }: Props) {
  const { game, player } = seat;
  const state = useWorld();
  const purse = supportAt(state, game, player);
  return (
    <section className="sheet stack wb-card" aria-label={`Support for ${player.name}`}>
      <div className="row">
        <SideCrest league={league} side={player.side} size={28} />
        <div className="grow">
          <h2>{bannerOf(player)}</h2>
          <p className="caption">{purse.why}</p>
        </div>
        <span className="wb-purse">{gold(purse.gold)}</span>
      </div>
      {mayHire(state, game, player) && <HireForm {...seat} />}
      {!league.factions && purse.gold > 0 && (
        <p className="prose muted">
          Spend it on the warband’s own Henchmen, for this game. They may pass its size, but not a unit’s cap.
        </p>
      )}
    </section>
  );
}

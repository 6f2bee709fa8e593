import { useState } from "react";
import type { PlayerView } from "../../../../campaign/views.ts";
import { Clock } from "../../../../kit/drawing/clock.tsx";
import { Crest } from "../../../../kit/drawing/crest.tsx";
import { Die } from "../../../../kit/drawing/die.tsx";
import { Linked } from "../../../../kit/links/name.tsx";
import { ReadingPage } from "../../../../kit/pages/reading-page.tsx";
import { Paper, PrintChoices } from "../../../../kit/print/paper.tsx";
import { Item } from "../../../../kit/ui/menu.tsx";
import type { CardView } from "../../rules/players/view.ts";
import {
  CARD_SIZES,
  CardLines,
  type CardSize,
  IndexCards,
  type KnownFaction,
  knownCards,
} from "../card/index-cards.tsx";
import "../cards.css";
import "../card/pieces.css";

function PrintKnownCards({ view }: { view: PlayerView }) {
  const [{ size, asked }, setChoice] = useState({ size: "3x5" as CardSize, asked: 0 });
  return (
    <>
      <PrintChoices>
        {(Object.keys(CARD_SIZES) as CardSize[]).map((each) => (
          <Item key={each} run={() => setChoice({ size: each, asked: asked + 1 })}>
            {CARD_SIZES[each]}
          </Item>
        ))}
      </PrintChoices>
      <Paper asked={asked}>
        <IndexCards size={size} cards={knownCards(view)} />
      </Paper>
    </>
  );
}

type KnownClock = CardView["clocks"][number];

/** One that is only known shows no progress, and so cannot be seen to be finished. */
const isUnderWay = ({ filled, segments }: KnownClock) => !segments || filled !== segments;

function progress(clock: KnownClock): string {
  if (!isUnderWay(clock)) return "Done";
  return clock.segments ? `${clock.filled} of ${clock.segments}` : "Under way";
}

function Dial({ clock, faction, size }: { clock: KnownClock; faction: KnownFaction; size: number }) {
  const { segments, filled = 0 } = clock;
  return segments ? <Clock {...{ segments, filled, size }} colour={faction.crest.colour} /> : <Unknown size={size} />;
}

function Unknown({ size }: { size: number }) {
  return (
    <span className="unknown" style={{ width: size, height: size }} aria-hidden="true">
      ?
    </span>
  );
}

export function PlayerCards({ view }: { view: PlayerView }) {
  return (
    <ReadingPage label="Cards">
      <div className="page-head">
        <h1 className="grow">What you know</h1>
        <PrintKnownCards view={view} />
      </div>
      <div className="cards">
        {knownCards(view).map(({ card, faction }) => (
          <article key={faction.name} className="card sheet">
            <div className="row card-head">
              <Crest crest={faction.crest} size={30} />
              <div className="grow">
                <h2 className="card-name">
                  <Linked text={faction.name} />
                </h2>
                <p className="card-tagline">{faction.tagline}</p>
              </div>
            </div>
            <CardLines card={card} className="card-line" />
            <ul className="assets">
              {card.assets.map(({ name, die, tags, outOfPlay }) => (
                <li key={name} className="asset">
                  {die ? <Die sides={die} look={faction.crest.colour} /> : <Unknown size={52} />}
                  {name}
                  {die && <span className="unseen">d{die}</span>}
                  <span className="asset-remark">{outOfPlay ? "out of play" : tags?.join(", ")}</span>
                </li>
              ))}
            </ul>
            <ul className="clocks">
              {card.clocks.map((clock) => (
                <li key={clock.name} className="row clock-row">
                  <Dial clock={clock} faction={faction} size={44} />
                  <div className="grow">
                    <p className="clock-name">{clock.name}</p>
                    <p className="caption">{[progress(clock), clock.reward].filter(Boolean).join(" · then ")}</p>
                  </div>
                </li>
              ))}
            </ul>
          </article>
        ))}
      </div>
    </ReadingPage>
  );
}

export function UncoveredPlans({ view }: { view: PlayerView }) {
  const plans = knownCards(view).flatMap(({ card, faction }) =>
    card.clocks.filter(isUnderWay).map((clock) => ({ clock, faction })),
  );
  if (plans.length === 0) return null;
  return (
    <section>
      <h2 className="label">Plans you have uncovered</h2>
      <ul>
        {plans.map(({ clock, faction }) => (
          <li key={`${faction.name}\n${clock.name}`} className="known-row">
            <Crest crest={faction.crest} size={26} />
            <div className="grow">
              <h3>{clock.name}</h3>
              <p className="caption">
                <Linked text={faction.name} />
              </p>
            </div>
            <span className="caption">{progress(clock)}</span>
            <Dial clock={clock} faction={faction} size={34} />
          </li>
        ))}
      </ul>
    </section>
  );
}

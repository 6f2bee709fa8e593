import { daysLeft, standing, titleOf } from "../../rulesets/domains/due.ts";
import { ORDERS } from "../../rulesets/domains/records.ts";
import { CALENDAR, dateOf } from "../../world/calendar.ts";
import { FACTIONS } from "../../world/records.ts";
import { Timeline, type Zoom } from "../domains/timeline.tsx";
import { useWorld } from "../state/session.ts";
import { gmFacts } from "./facts.ts";
import { KnownOrdersPaper, OrdersTable } from "./orders.tsx";
import { PaperHead } from "./paper.tsx";
import { PrintMenu } from "./print-menu.tsx";

/** A bar cuts a long title short, so the orders follow in full. */
function TimelinePaper({ zoom }: { zoom: Zoom }) {
  const state = useWorld();
  const rows = state.all(ORDERS).map((order) => ({
    ...state.must(FACTIONS, order.faction),
    order: {
      kind: order.kind,
      title: titleOf(state, order),
      standing: standing(state, order.faction),
      ...(order.stage === "running" &&
        order.paused === null && { daysLeft: daysLeft(state, order), due: dateOf(state.one(CALENDAR), order.due) }),
    },
  }));
  return (
    <div className="paper-wide">
      <PaperHead title="Orders in hand" facts={gmFacts(state)} />
      <Timeline zoom={zoom} phone={false} />
      {rows.length > 0 && <OrdersTable rows={rows} />}
    </div>
  );
}

export function PrintTimeline({ zoom }: { zoom: Zoom }) {
  return (
    <PrintMenu
      ruleset="domains"
      layouts={[{ gm: <TimelinePaper zoom={zoom} />, known: (view) => <KnownOrdersPaper view={view} /> }]}
    />
  );
}

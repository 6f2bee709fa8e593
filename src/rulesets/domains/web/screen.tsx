import { Compass, Dices, Plus } from "lucide-react";
import { useEffect, useState } from "react";
import { capital, count } from "../../../engine/text/words.ts";
import { Drafted } from "../../../kit/forms/draft.tsx";
import { Segmented } from "../../../kit/forms/fields.tsx";
import { Opening } from "../../../kit/pages/opening.tsx";
import { SuggestionPanel } from "../../../kit/play/suggestion.tsx";
import { usePhone } from "../../../kit/session/device.ts";
import { setParams, useParams } from "../../../kit/session/route.ts";
import { useSession, useWorld } from "../../../kit/session/session.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { showDialog } from "../../../kit/ui/dialog.tsx";
import { autopilotOf, takesSuggestions } from "../../../world/autopilot.ts";
import { nextOrder } from "../autopilot/suggest.ts";
import { say } from "../rules/facts.ts";
import { KINDS } from "../rules/numbers.ts";
import { dueOrders } from "../rules/orders/due.ts";
import { DOMAINS, domainsOf, nameOf, SETTLEMENTS } from "../rules/records.ts";
import { KIND_TILES } from "./orders/fields.tsx";
import { GivePanel } from "./orders/give.tsx";
import { OrderPanel } from "./orders/order.tsx";
import { closePanel } from "./params.ts";
import { DomainDialog } from "./sheet/domain-dialog.tsx";
import { Realms } from "./sheet/realms.tsx";
import { SheetPanel } from "./sheet/sheet.tsx";
import { PrintTimeline } from "./timeline/print.tsx";
import { Timeline, ZOOMS, type Zoom } from "./timeline/timeline.tsx";
import "./domains.css";

function Suggestions() {
  const session = useSession();
  const state = useWorld();
  const orders = domainsOf(state).flatMap(({ id }) => {
    const { temperament } = autopilotOf(state, id);
    const idea = takesSuggestions(state, id) && nextOrder(state, id);
    if (!idea) return [];
    const { kind, input, label, why } = idea;
    const words = input.means ?? input.how ?? (input.aids && input.what);
    return {
      id,
      line: say(state, label),
      reason: say(state, why),
      eyebrow: `${nameOf(state, id)} · ${temperament}`,
      onEdit: () => setParams("domains", { give: kind, by: id, suggested: "yes" }),
      children: words && <p className="caption">“{words}”</p>,
    };
  });
  return (
    <SuggestionPanel
      eyebrow="Idle factions"
      verb="Give"
      note="The five tests of the Save are left at 0. To set them, edit the order."
      orders={orders}
      onCarryOut={(factions) => session.announce(session.dispatch("domains.autoplay", { factions }))}
      onClose={closePanel}
    />
  );
}

const ZOOM_CHOICES = (Object.keys(ZOOMS) as Zoom[]).map((zoom) => [zoom, capital(zoom)] as const);

const STEPS = [
  "Give each Leader an order: to build, grow, sabotage, plunder or more. Its due date is worked out for you.",
  "Advance the calendar. It stops on the day that an order falls due.",
  "Roll the Save, and give the next order.",
];

function NoDomains() {
  const settled = useWorld().size(SETTLEMENTS) > 0;
  return (
    <div className="page stack dom-page">
      <Opening
        title="Domains"
        text="A domain is a Leader, a Capital and the Families that follow them. Give it an order and the calendar does the rest."
        steps={STEPS}
        takesFactions
      >
        <Button look="primary" size="large" icon={Plus} onClick={() => showDialog(<DomainDialog />)}>
          Add the first domain
        </Button>
        <Button size="large" icon={Dices} onClick={() => showDialog(<DomainDialog rolled />)}>
          Roll me a domain
        </Button>
      </Opening>
      {settled && <Realms />}
    </div>
  );
}

function Tiles({ by }: { by: string | undefined }) {
  const params = useParams("domains");
  return (
    <section>
      <div className="row">
        <div className="row wrap grow dom-tiles-head">
          <h2 className="label">Give an order</h2>
          <p className="caption">Pick one and the due date is worked out for you</p>
        </div>
        <Button look="quiet" className="push" icon={Compass} onClick={() => setParams("domains", { suggest: "yes" })}>
          Suggest
        </Button>
      </div>
      <div className="dom-tiles">
        {KINDS.map((kind) => {
          const { icon: Icon, hint } = KIND_TILES[kind];
          return (
            <button
              key={kind}
              type="button"
              className="sheet"
              aria-pressed={params.give === kind}
              onClick={() => setParams("domains", { give: kind, by })}
            >
              <Icon size={18} />
              <b>{capital(kind)}</b> <span className="caption">{hint}</span>
            </button>
          );
        })}
      </div>
    </section>
  );
}

export default function DomainsScreen() {
  const state = useWorld();
  const params = useParams("domains");
  const phone = usePhone();
  const [zoom, setZoom] = useState<Zoom>("season");
  const due = dueOrders(state);
  const bare = Object.keys(params).length === 0;
  const first = due[0]?.id;
  useEffect(() => {
    if (first && bare) setParams("domains", { order: first });
  }, [first, bare]);

  const kind = KINDS.find((each) => each === params.give);
  if (state.size(DOMAINS) === 0) return <NoDomains />;
  return (
    <>
      <div className="page stack dom-page">
        <div className="page-head">
          <h1>Orders in hand</h1>
          <p>
            {due.length > 0 && `${count(due.length, "order")} ${due.length === 1 ? "is" : "are"} due today. `}
            Advancing stops at every due date.
          </p>
          <PrintTimeline zoom={zoom} />
          <Segmented<Zoom> bare label="Time shown" value={zoom} choices={ZOOM_CHOICES} onChange={setZoom} />
        </div>
        <Timeline zoom={zoom} phone={phone} />
        <Tiles by={params.by ?? params.faction} />
        <Realms />
      </div>
      {kind && (
        <Drafted name={`order ${params.by} ${params.suggested}`}>
          <GivePanel kind={kind} by={params.by} suggested={Boolean(params.suggested)} />
        </Drafted>
      )}
      {params.suggest && <Suggestions />}
      {params.order && <OrderPanel key={params.order} id={params.order} />}
      {params.faction && <SheetPanel key={params.faction} id={params.faction} />}
    </>
  );
}

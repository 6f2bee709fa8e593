import { ChevronsLeft, EyeOff, Plus } from "lucide-react";
import type { CSSProperties } from "react";
import { clamp } from "../../../../engine/arithmetic.ts";
import type { State } from "../../../../engine/records/state.ts";
import { count, figure, signed } from "../../../../engine/text/words.ts";
import { Crest } from "../../../../kit/drawing/crest.tsx";
import { FACTION_COLOURS } from "../../../../kit/drawing/palette.ts";
import { setParams, useParams } from "../../../../kit/session/route.ts";
import { useWorld } from "../../../../kit/session/session.ts";
import { classes } from "../../../../kit/ui/button.tsx";
import { CALENDAR, dateOf, type Placed, shortDate, stretchAt, today } from "../../../../world/calendar/calendar.ts";
import { FACTIONS } from "../../../../world/records.ts";
import { dollars, MONTH, YEAR } from "../../rules/numbers.ts";
import { daysLeft, isDue, isRunning, pastWords, standing, titleOf } from "../../rules/orders/due.ts";
import { DOMAINS, type Domain, domainsOf, leaderName, type Order, orderOf } from "../../rules/records.ts";
import "./timeline.css";

export const ZOOMS = { month: MONTH + 10, season: 4 * MONTH + 4, year: YEAR + MONTH };
export type Zoom = keyof typeof ZOOMS;

/** How much of the track a finished order must take to have its title and note read. */
const NOTED = 14;

/** The days on show. `at` is how far across a day ends, from 0 to 100. */
function windowOf(state: State, zoom: Zoom, phone: boolean) {
  const days = ZOOMS[zoom];
  const first = today(state) - Math.round(days * (zoom === "season" ? 0.35 : 0.2));
  const at = (day: number) => clamp(((day - first) / days) * 100, 0, 100);
  const span = (from: number, to: number): CSSProperties => ({ left: `${at(from)}%`, width: `${at(to) - at(from)}%` });
  return { first, days, at, span, phone };
}
type Window = ReturnType<typeof windowOf>;

function OrderBar({ order, view }: { order: Order; view: Window }) {
  const state = useWorld();
  const now = today(state);
  const due = isDue(state, order);
  const stalled = !isRunning(order);
  const end = Math.max(now, now + daysLeft(state, order));
  const [from, to] = [view.at(order.began), view.at(end)];
  const title = titleOf(state, order);
  const roomy = to - from > (view.phone ? 34 : 13) && !stalled;
  const follows = state.must(DOMAINS, order.faction).past.at(-1);
  const repeats = follows && pastWords(state, order.faction, follows).title === title;
  const titled = repeats && view.at(follows.to) - view.at(follows.from) > NOTED && !view.phone;
  const late = to > 68;
  const facts = order.kind === "make" ? `${dollars(order.value)}, ` : "";
  const status = (
    <>
      <span className={due || stalled ? "harm-text" : undefined}>
        {late && `${facts}${count(end - order.began, "day")}. `}
        {standing(state, order.faction)}
      </span>
      {order.visibility === "secret" && (
        <span className="tag secret">
          <EyeOff size={12} />
          Secret
        </span>
      )}
    </>
  );
  const done = `${to > from ? ((view.at(now) - from) / (to - from)) * 100 : 0}%`;
  return (
    <button
      type="button"
      className="dom-order"
      aria-label={`${title}: ${standing(state, order.faction)}`}
      onClick={() => setParams("domains", { order: order.id })}
    >
      <span
        className={classes("row dom-bar", due && "due", stalled && "stalled")}
        style={{ ...view.span(order.began, end), "--done": done } as CSSProperties}
      >
        {roomy && order.began < view.first && <ChevronsLeft size={14} />}
        {roomy && <span className="clipped">{title}</span>}
      </span>
      <span
        className={classes("row dom-aside", late && "under")}
        style={view.phone ? {} : late ? { right: `${100 - to}%` } : { left: `${to}%`, maxWidth: `${100 - to}%` }}
      >
        {!roomy && !(stalled && titled) && <b className="clipped">{title}</b>}
        {status}
      </span>
    </button>
  );
}

function Row({ domain, view }: { domain: Domain; view: Window }) {
  const state = useWorld();
  const params = useParams("domains");
  const { id, name, crest } = state.must(FACTIONS, domain.id);
  const order = orderOf(state, id);
  const now = today(state);
  const [penalty] = domain.penalties.filter(({ until }) => until >= now).sort((a, b) => a.amount - b.amount);
  const chosen = [params.faction, params.by].includes(id) || (order && params.order === order.id);
  return (
    <li
      className={classes("dom-row", chosen && "chosen")}
      style={{ "--tint": FACTION_COLOURS[crest.colour].fill } as CSSProperties}
    >
      <button type="button" className="row dom-who" onClick={() => setParams("domains", { faction: id })}>
        <Crest crest={crest} size={28} />
        <span className="grow">
          <b className="clipped">{name}</b>{" "}
          <span className="caption clipped">
            {leaderName(state, id) || "No Leader"} · {figure(domain.families)}
          </span>
        </span>
      </button>
      <div className="dom-track">
        {domain.past
          .filter(({ to }) => to > view.first)
          .map((ended) => {
            const { from, to } = ended;
            const { title, note } = pastWords(state, domain.id, ended);
            const wide = view.at(to) - view.at(from);
            return (
              <span
                key={`${from} ${to} ${note}`}
                className="dom-past"
                style={view.span(from, to)}
                title={`${title}. ${note}`}
              >
                <span className="row dom-bar">{wide > 8 && <span className="clipped">{title}</span>}</span>
                {wide > NOTED && <span className="caption clipped">{note}</span>}
              </span>
            );
          })}
        {penalty && (
          <>
            <span className="dom-penalty" style={view.span(penalty.from, penalty.until)} />
            <span
              className="row dom-aside under harm-text"
              style={view.phone ? {} : { left: `${view.at(penalty.until)}%` }}
            >
              {signed(penalty.amount)} to Saves until {shortDate(state, penalty.until)}
            </span>
          </>
        )}
        {order ? (
          <OrderBar order={order} view={view} />
        ) : (
          <span className="row dom-aside" style={{ left: `${view.at(now)}%` }}>
            <button
              type="button"
              className="row dom-give"
              aria-label={`Give an order to ${name}`}
              onClick={() => setParams("domains", { give: "make", by: id })}
            >
              <Plus size={14} />
              Give an order
            </button>
            {standing(state, id)}
          </span>
        )}
      </div>
    </li>
  );
}

export function Timeline({ zoom, phone }: { zoom: Zoom; phone: boolean }) {
  const state = useWorld();
  const calendar = state.one(CALENDAR);
  const view = windowOf(state, zoom, phone);
  const months: Placed[] = [];
  for (let day = view.first + 1; day <= view.first + view.days; ) {
    const month = stretchAt(calendar, day);
    months.push(month);
    day = month.start + month.days;
  }
  const tick = zoom === "year" || phone ? 10 : 1;
  const style = { "--today": view.at(today(state)), "--tick": `${(100 * tick) / view.days}%` } as CSSProperties;
  return (
    <section className={classes("sheet dom-timeline", zoom)} style={style} aria-label="Timeline">
      <div className="dom-row dom-head">
        <span className="label">Faction, Leader, Families</span>
        <div className="dom-track">
          {months.map(({ name, start, days }) => (
            <span key={start} className="dom-month" style={view.span(start - 1, start - 1 + days)} title={name}>
              {view.at(start - 1 + days) - view.at(start - 1) > (phone && zoom !== "year" ? 15 : 6) && name}
            </span>
          ))}
          {zoom !== "year" &&
            months.flatMap(({ start, days }) =>
              [10, 20].map((day) => {
                const at = view.at(start - 1 + day);
                const clear =
                  day < days && at > 2 && at < 98 && Math.abs(at - view.at(today(state))) > (phone ? 13 : 7);
                return (
                  clear && (
                    <span key={start + day} className="dom-day" style={{ left: `${at}%` }}>
                      {day}
                    </span>
                  )
                );
              }),
            )}
          <span className="dom-today">Today, {dateOf(calendar, today(state)).day}</span>
        </div>
      </div>
      <ul>
        {domainsOf(state).map((domain) => (
          <Row key={domain.id} {...{ domain, view }} />
        ))}
      </ul>
    </section>
  );
}

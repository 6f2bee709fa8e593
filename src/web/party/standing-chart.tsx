import type { State } from "../../engine/records/state.ts";
import { Crest } from "../../kit/drawing/crest.tsx";
import { usePhone } from "../../kit/session/device.ts";
import { classes } from "../../kit/ui/button.tsx";
import { withoutArticle } from "../../world/names-in.ts";
import { STANDING, standingOf } from "../../world/party/records.ts";
import { standingText } from "../../world/party/standing.ts";
import { FACTIONS } from "../../world/records.ts";
import { Amount } from "./pieces.tsx";
import "./standing-chart.css";

const COLUMNS = { phone: 4, desk: 8 };

const ROW = 22;
const LEVELS = Array.from({ length: 2 * STANDING.most + 1 }, (_, at) => STANDING.most - at);

const middleOf = (standing: number) => (STANDING.most - standing + 0.5) * ROW;

/** Those that change come first, and then those that feel most strongly. */
export function StandingChart({ before, after }: { before: State; after: State }) {
  const columns = after
    .all(FACTIONS)
    .filter(({ fortune }) => fortune !== "gone")
    .map((faction) => ({ faction, was: standingOf(before, faction.id), now: standingOf(after, faction.id) }))
    .sort((a, b) => Math.abs(b.now - b.was) - Math.abs(a.now - a.was) || Math.abs(b.now) - Math.abs(a.now))
    .slice(0, COLUMNS[usePhone() ? "phone" : "desk"]);
  return (
    <div className="standing-chart">
      <div className="standing-levels" aria-hidden="true">
        {LEVELS.map((level) => (
          <p
            key={level}
            className={classes(
              level >= STANDING.reacts && "loved",
              level <= -STANDING.reacts && "hated",
              level === 0 && "level",
            )}
          >
            <span>{standingText(level)}</span>
            <b>{Math.abs(level) === STANDING.most && (level > 0 ? "Makes an offer" : "Makes a move")}</b>
          </p>
        ))}
      </div>
      <ul>
        {columns.map(({ faction: { id, name, crest }, was, now }) => (
          <li key={id} className={classes(was !== now && "moved", now < was && "fell")}>
            {was !== now && (
              <>
                <i
                  className="standing-stem"
                  style={{ top: middleOf(Math.max(was, now)), height: Math.abs(now - was) * ROW }}
                />
                <i className="standing-was" style={{ top: middleOf(was) }} />
              </>
            )}
            <span className="standing-name">{withoutArticle(name)}</span>
            <span className="standing-now" style={{ top: middleOf(now) }}>
              <Crest crest={crest} size={20} />
              <span className={was === now ? "unseen" : undefined}>
                <Amount of={now} />
              </span>
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

import { isLeagueOnly } from "../../campaign/league-only.ts";
import { count } from "../../engine/text/words.ts";
import { Crest } from "../../kit/drawing/crest.tsx";
import { Name, pageHref } from "../../kit/links/name.tsx";
import { lazy } from "../../kit/pages/lazy.tsx";
import { DecisionCard } from "../../kit/play/decision.tsx";
import { href } from "../../kit/session/route.ts";
import { useSnapshot, useWorld } from "../../kit/session/session.ts";
import { Button } from "../../kit/ui/button.tsx";
import { profilesOf } from "../../world/crossovers.ts";
import { hasParty } from "../../world/party/records.ts";
import { DECISIONS, FACTIONS, type Faction } from "../../world/records.ts";
import { dialogs } from "../dialogs/open.ts";
import { DeskJobs } from "../party/desk-jobs.tsx";
import { RULESETS, rulesetOf } from "../rulesets.tsx";
import { lastAccepted } from "../seats/accepted.ts";
import { DueList } from "./due.tsx";
import { Foretold } from "./foretold.tsx";
import { Gazette } from "./gazette.tsx";
import "./desk.css";

/** More than this cannot be taken in at a glance. */
const MOST_GLANCES = 24;

const LetterCard = lazy(() => import("../seats/letter-card.tsx"));

const ResultCard = lazy(() => import("../seats/result-card.tsx"));

function Waiting() {
  const { state, letters } = useSnapshot();
  const accepted = lastAccepted.use();
  const decisions = state.all(DECISIONS);
  const waiting = decisions.length + letters.length;
  return (
    <section className="stack waiting">
      <div className="row">
        <h2>Waiting for you</h2>
        {waiting > 0 && <span className="tag hot">{count(waiting, "decision")}</span>}
      </div>
      {waiting === 0 && <p className="muted">Nothing. When the rules need a choice from you, it waits here.</p>}
      {accepted && <ResultCard accepted={accepted} />}
      {letters.map((letter) => (
        <LetterCard key={letter.id} letter={letter} />
      ))}
      {decisions.map((decision) => (
        <DecisionCard key={decision.id} decision={decision} takeOption={rulesetOf(decision.source)?.takeOption} />
      ))}
    </section>
  );
}

function Glances() {
  const state = useWorld();
  const inPlay = RULESETS.filter((ruleset) => ruleset.inPlay(state));
  const isIdle = ({ id, fortune }: Faction) => fortune !== "gone" && profilesOf(state, id).length === 0;
  const all = state.all(FACTIONS);
  const idle = inPlay.length > 0 && !isLeagueOnly(state) ? all.filter(isIdle) : [];
  const isGone = ({ fortune }: Faction) => Number(fortune === "gone");
  const shown = all.toSorted((a, b) => isGone(a) - isGone(b)).slice(0, MOST_GLANCES);
  if (all.length === 0) return null;
  return (
    <section className="glances across">
      <div className="row">
        <h2 className="label grow">The factions at a glance</h2>
        {idle.length > 0 && (
          <Button look="quiet" size="compact" onClick={() => dialogs.giveSheets()}>
            Give {count(idle.length, "faction")} a sheet
          </Button>
        )}
        {all.length > shown.length && (
          <a className="button quiet compact" href={href("world")}>
            All {count(all.length, "faction")}
          </a>
        )}
      </div>
      <ul>
        {shown.map((faction) => {
          const home = inPlay.find(({ sheet }) => sheet?.(state, faction.id));
          const to = home ? href(home.id, home.sheet?.(state, faction.id)) : pageHref("faction", faction);
          return (
            <li key={faction.id} className="stack sheet glance">
              <Name kind="faction" of={faction} className="row plain">
                <Crest crest={faction.crest} size={26} />
                <span>{faction.name}</span>
              </Name>
              <div className="glance-rows">
                {idle.includes(faction) && <p className="caption">No sheet, so no turns</p>}
                {inPlay.map(({ id, Glance }) => Glance && <Glance key={id} state={state} faction={faction} />)}
              </div>
              <a className="glance-sheet" href={to}>
                <span className="unseen">The sheet of {faction.name}</span>
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function Desk() {
  const state = useWorld();
  const league = isLeagueOnly(state);
  return (
    <div className="page">
      <div className="desk">
        <Gazette />
        <div className="stack desk-side">
          {league && RULESETS.map(({ id, inPlay, alone }) => alone && inPlay(state) && <alone.Corner key={id} />)}
          <Waiting />
          <Foretold />
          {!league && <DueList />}
          {hasParty(state) && <DeskJobs />}
        </div>
        <Glances />
      </div>
    </div>
  );
}

import { Check } from "lucide-react";
import { hash } from "../../../engine/dice/streams.ts";
import type { State } from "../../../engine/records/state.ts";
import { refuse } from "../../../engine/refusal.ts";
import { count, list } from "../../../engine/text/words.ts";
import { typedNumber } from "../../../kit/forms/date-field.tsx";
import { GrowingText } from "../../../kit/forms/editable.tsx";
import { Problem, useAttempt } from "../../../kit/forms/form.tsx";
import { useRead } from "../../../kit/session/reads.ts";
import { go } from "../../../kit/session/route.ts";
import { type Session, useSession, useWorld } from "../../../kit/session/session.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { shortDate, today } from "../../../world/calendar/calendar.ts";
import type { Effect } from "../../../world/party/effects.ts";
import { PARTY } from "../../../world/party/records.ts";
import { PartyBar } from "../sections.tsx";
import { StandingChart } from "../standing-chart.tsx";
import { Composer } from "./composer.tsx";
import { DeedRow } from "./deed-row.tsx";
import { BLANK, type Row, useNight } from "./draft.ts";
import { Follows, isOn } from "./follows.tsx";
import "./night.css";

/** The words of a debt with no amount are the favour that is owed. */
const inputOf = ({ key: _key, amount, ...deed }: Row) => ({
  ...deed,
  ...(amount ? { amount: typedNumber(amount) } : deed.verb.startsWith("owe") && { favour: deed.what, what: undefined }),
});

interface Foreseen {
  /** The keys of the rows that it was worked out for. */
  keys: string[];
  effects: Effect[];
  state?: State;
  refusal?: string;
}

async function foresee(session: Session, deeds: Row[]): Promise<Foreseen> {
  const keys = deeds.map(({ key }) => key);
  try {
    const { outcome, state } = await session.preview({
      kind: "command",
      command: "party.night",
      input: { deeds: deeds.map(inputOf) },
    });
    return { keys, state, effects: (outcome.result as { effects?: Effect[] } | null)?.effects ?? [] };
  } catch (error) {
    return { keys, effects: [], refusal: (error as Error).message };
  }
}

export default function Night() {
  const session = useSession();
  const state = useWorld();
  const night = useNight();
  const { deeds, notes, begun, typed } = night.use();
  const { problem, run } = useAttempt();
  // The GM's own words change no effect, so typing them asks for no preview.
  const terms = deeds.map(({ what: _what, ...deed }) => deed);
  const foreseen = useRead(["night", terms], deeds.length > 0 ? (session) => foresee(session, terms) : undefined).data;
  const { keys = [], effects = [], refusal = "" } = foreseen ?? {};
  const rows = keys.map((key) => deeds.find((deed) => deed.key === key));
  const [, wrong = 0, why] = /^Deed (\d+): (.*)$/s.exec(refusal) ?? [];
  const { name, members } = state.one(PARTY);

  const keep = async () => {
    if (begun || typed.trim()) refuse(`Deed ${deeds.length + 1} is not finished. Finish it, or clear its line.`);
    // A second try at the same night, after a lost reply, applies once.
    const id = deeds[0] && `${deeds[0].key} ${hash(JSON.stringify([deeds, notes]))}`;
    const outcome = await session.dispatch("party.night", { deeds: deeds.map(inputOf), notes }, { id });
    night.change(BLANK);
    session.announce(outcome);
    go("party");
  };

  return (
    <div className="night">
      <div className="page">
        <PartyBar>
          <p className="clipped night-crew">
            <b>{name}</b> <span className="caption">{list(members)}</span>
          </p>
        </PartyBar>
        <div className="stack">
          <section className="sheet party-sheet">
            <div className="row wrap night-head">
              <h1 className="grow">What did the party do?</h1>
              <b className="muted">Game of {shortDate(state, today(state))}</b>
            </div>
            <ol>
              {deeds.map((deed, at) => (
                <DeedRow
                  key={deed.key}
                  deed={deed}
                  number={at + 1}
                  problem={deed.key === keys[Number(wrong) - 1] ? why : undefined}
                />
              ))}
              <Composer number={deeds.length + 1} />
            </ol>
            <GrowingText
              long
              className="prose night-notes"
              label="Notes on the game"
              placeholder="Anything else to remember from tonight"
              value={notes}
              onChange={(next) => night.change({ notes: next })}
            />
          </section>
          <section className="sheet party-sheet stack tight">
            <div className="row">
              <h2 className="grow">Where the party will stand</h2>
              <span className="caption night-key">Before tonight</span>
            </div>
            <StandingChart before={state} after={foreseen?.state ?? state} />
          </section>
        </div>
      </div>
      <section className="side-sheet night-follows" aria-label="What follows">
        <div className="row wrap night-head">
          <h2 className="grow">What follows</h2>
          <p className="caption">Nothing changes until you keep it</p>
        </div>
        <div className="stack grow night-effects">
          {effects.length === 0 && (
            <p className="prose muted">
              {why
                ? `Put deed ${wrong} right, or take it out.`
                : "Each deed’s effects are listed here, and you can switch any of them off."}
            </p>
          )}
          <Follows deeds={rows} effects={effects} />
        </div>
        <div className="row wrap night-foot">
          <Problem>{problem || (!why && refusal)}</Problem>
          <Button look="primary" size="large" icon={Check} onClick={() => run(keep)}>
            {deeds.length > 0 ? "Keep it all" : "Mark the game night"}
          </Button>
          <p className="caption">
            {deeds.length > 0 && (
              <>
                <b>
                  {count(deeds.length, "deed")}, {effects.filter((effect) => isOn(rows[effect.deed], effect)).length} of{" "}
                  {count(effects.length, "effect")}.
                </b>
                <br />
              </>
            )}
            One Undo takes it all back.
          </p>
        </div>
      </section>
    </div>
  );
}

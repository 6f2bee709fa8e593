import { Copy, Dices, Eye, Feather, PenLine } from "lucide-react";
import { isLeagueOnly } from "../../campaign/league-only.ts";
import type { State } from "../../engine/records/state.ts";
import { count, figure, whereabouts } from "../../engine/text/words.ts";
import { library } from "../../kit/client/library.ts";
import { usePhone } from "../../kit/session/device.ts";
import { useRead } from "../../kit/session/reads.ts";
import { type Session, useSession, useWorld } from "../../kit/session/session.ts";
import { Button } from "../../kit/ui/button.tsx";
import { copyText } from "../../kit/ui/copy.tsx";
import { toastError } from "../../kit/ui/toasts.tsx";
import { longDate, shortDate, today } from "../../world/calendar/calendar.ts";
import { CAMPAIGN, FACTIONS } from "../../world/records.ts";
import { dialogs } from "../dialogs/open.ts";
import { RULESETS } from "../rulesets.tsx";
import { Offers } from "../shell/other-rulesets.tsx";
import { FrontPage } from "./front-page.tsx";
import "./gazette.css";

async function copyForPlayers(session: Session): Promise<void> {
  const { stories } = await session.view("players", { fresh: true });
  const { text } = await library.export(session.file, { format: "gazette", as: "players" });
  await copyText(text, `Copied ${count(stories.length, "story", "stories")}, with no secrets`);
}

function Welcome() {
  const factions = useWorld().size(FACTIONS);
  return (
    <div className="stack">
      <div className="row wrap">
        <h2 className="grow">{factions > 0 ? "Your factions need rules to play by" : "Every story needs factions"}</h2>
        {factions > 0 && (
          <Button look="primary" onClick={() => dialogs.giveSheets()}>
            Give them sheets
          </Button>
        )}
      </div>
      <p className="prose muted">
        Choose how they will play. You can add another way later, and a faction can use several.
      </p>
      <Offers />
    </div>
  );
}

/** The last day has its year too, where the first needs one. */
function daysCovered(state: State, from: number): string {
  const [first, now] = [shortDate(state, from), today(state)];
  if (from === now) return first;
  return `${first} to ${first === longDate(state, from) ? longDate(state, now) : shortDate(state, now)}`;
}

export function Gazette() {
  const session = useSession();
  const state = useWorld();
  const gazette = useRead(["gazette"], () => session.gazette()).data;
  const phone = usePhone();
  const now = today(state);
  const dated = !isLeagueOnly(state);
  const begun = RULESETS.some((ruleset) => ruleset.inPlay(state));
  const from = gazette?.from ?? null;
  const secret = [...(gazette?.items ?? []), ...(gazette?.brief ?? [])].filter(
    ({ visibility }) => visibility === "secret",
  );
  const told = Boolean(gazette?.told);
  const tally = [
    dated && from !== null && now > from && count(now - from, "day"),
    gazette?.threads && count(gazette.threads, dated ? "thread" : "story", dated ? "threads" : "stories"),
    secret.length > 0 && `${figure(secret.length)} secret`,
  ];
  const reveal = () => dialogs.reveal(secret);
  const write = (
    <Button look="quiet" size="compact" icon={PenLine} onClick={() => dialogs.story()}>
      Write a story
    </Button>
  );
  const copy = told && (
    <Button size="compact" icon={Copy} onClick={() => copyForPlayers(session).catch(toastError)}>
      Copy for players
    </Button>
  );
  return (
    <section className="sheet gazette">
      <div className="row wrap">
        <h1 className="masthead grow">
          <i>Meanwhile,</i> {whereabouts(state.one(CAMPAIGN).name)}
        </h1>
        {!phone && write}
        {!phone && copy}
      </div>
      <div className="double-rule" />
      <p className="label dateline">
        <span>
          {from !== null
            ? `Since your last game${dated ? ` · ${daysCovered(state, from)}` : " night"}`
            : "The story so far"}
        </span>
        <span>
          {tally.filter(Boolean).join(" · ")}
          {secret.length > 0 && told && (
            <button type="button" className="gazette-reveal" onClick={reveal}>
              Reveal news
            </button>
          )}
        </span>
      </p>
      {!begun && <Welcome />}
      {secret.length > 0 && !told && (
        <div className="row gazette-untold">
          <p className="muted grow">The players have heard none of this. News stays secret until you reveal it.</p>
          <Button size="compact" look="primary" icon={Eye} onClick={reveal}>
            Reveal news
          </Button>
        </div>
      )}
      {gazette && (begun || gazette.items.length > 0) && <FrontPage gazette={gazette} />}
      <div className="row wrap gazette-foot">
        {phone && write}
        <Button look="quiet" size="compact" icon={Dices} onClick={dialogs.gameNight}>
          Mark a game night
        </Button>
        <Button look="quiet" size="compact" icon={Feather} onClick={dialogs.voice}>
          Voice
        </Button>
        {phone && copy}
      </div>
    </section>
  );
}

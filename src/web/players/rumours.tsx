import { useEffect, useState } from "react";
import { seesOnlyLeague } from "../../campaign/league-only.ts";
import { CHRONICLE_LIMITS, type ChronicleQuery } from "../../campaign/seats/seats.ts";
import type { PlayerView, StoryView } from "../../campaign/views.ts";
import { midSentence } from "../../engine/text/words.ts";
import { Crest } from "../../kit/drawing/crest.tsx";
import { Linked, Name } from "../../kit/links/name.tsx";
import { ReadingPage } from "../../kit/pages/reading-page.tsx";
import { Button } from "../../kit/ui/button.tsx";
import { numbered } from "../../narrator/heard.ts";
import { dateText } from "../../world/calendar/calendar.ts";
import { PartyNews } from "../party/known-party.tsx";
import { IN_PLAYERS_ORDER, RULESETS } from "../rulesets.tsx";

/** Few enough that the map and the plans are not buried under a long campaign's news. */
const LATEST = 5;
const OLDER = 20;

export function HeardStories({ view, none }: { view: PlayerView; none: string }) {
  if (view.stories.length === 0) return <p className="prose muted">{none}</p>;
  return (
    <div>
      {view.stories.map(({ date, headline, text, teller }, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a view has no ids
        <article key={at} className="heard">
          <h2>
            <Linked text={headline} />
          </h2>
          <span className="caption">
            {!seesOnlyLeague(view, RULESETS) &&
              (date.year === view.today.year ? `${date.day} ${date.month}` : dateText(date))}
          </span>
          {text && (
            <p className="prose muted">
              {teller && (
                <i>
                  <Linked text={teller} />:{" "}
                </i>
              )}
              <Linked text={teller ? `“${text}”` : text} />
            </p>
          )}
        </article>
      ))}
    </div>
  );
}

interface Props {
  view: PlayerView;
  /** The answer to `onQuery`. */
  found: StoryView[] | undefined;
  onQuery(query: ChronicleQuery | undefined): void;
}

export function RumoursPage({ view, found, onQuery }: Props) {
  const [shown, setShown] = useState(LATEST);
  const wantsOlder = shown > LATEST;
  useEffect(() => {
    // It reads past what the next press will show, so that the button knows whether to stay.
    if (shown > LATEST) onQuery({ search: "", limit: Math.min(shown + OLDER + 1, CHRONICLE_LIMITS.stories) });
  }, [onQuery, shown]);
  useEffect(() => () => onQuery(undefined), [onQuery]);
  const news = numbered((wantsOlder && found) || view.stories);
  const stories = news.slice(0, shown);
  return (
    <ReadingPage label="Rumours">
      <div className="players sheet stack">
        <div>
          <h1 className="masthead">
            <i>Meanwhile,</i> {view.viewer ? `word reaches ${midSentence(view.viewer)}` : "you hear"}
          </h1>
          <div className="double-rule" />
          <HeardStories view={{ ...view, stories }} none="No word has reached you yet." />
          {(stories.length < news.length || (wantsOlder && !found)) && (
            <Button look="quiet" onClick={() => setShown(shown + OLDER)}>
              Older news
            </Button>
          )}
        </div>
        <PartyNews view={view} />
        {IN_PLAYERS_ORDER.map(({ id, Rumours }) => view[id] && Rumours && <Rumours key={id} view={view} />)}
        {view.factions.length > 0 && (
          <section>
            <h2 className="label">Factions you know of</h2>
            <ul className="known-factions">
              {view.factions.map(({ name, crest, tagline }) => (
                <li key={name} className="known-row">
                  <Crest crest={crest} size={26} />
                  <div className="grow">
                    <h3>
                      <Name kind="faction" of={{ name }} />
                    </h3>
                    <p className="caption">{tagline}</p>
                  </div>
                </li>
              ))}
            </ul>
          </section>
        )}
        {view.places.length > 0 && (
          <section className="stack tight">
            <h2 className="label">Places you know of</h2>
            <p className="prose">
              <Linked text={view.places.map(({ name }) => name).join(" · ")} />
            </p>
          </section>
        )}
      </div>
    </ReadingPage>
  );
}

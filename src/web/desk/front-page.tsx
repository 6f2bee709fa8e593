import { Fragment, useState } from "react";
import { isLeagueOnly } from "../../campaign/league-only.ts";
import type { Gazette } from "../../campaign/news.ts";
import { Why } from "../../kit/play/why.tsx";
import { usePicture } from "../../kit/session/reads.ts";
import { href } from "../../kit/session/route.ts";
import { useWorld } from "../../kit/session/session.ts";
import type { GazetteItem } from "../../narrator/gazette/issue.ts";
import { CAMPAIGN } from "../../world/records.ts";
import { rulesetOf } from "../rulesets.tsx";
import { ItemBlock, ItemMenu, ItemVisibility, ItemWords } from "./item.tsx";

const keyOf = ({ thread, story }: GazetteItem) => thread ?? story;

function CampaignPicture({ id }: { id: string }) {
  const url = usePicture(id);
  return url && <img src={url} alt="" />;
}

/** Beside the lead: the map where land has changed hands, or else the campaign's picture. */
function Inset({ lead: { source, taken } }: { lead: GazetteItem }) {
  const state = useWorld();
  const { picture } = state.one(CAMPAIGN);
  const Land = rulesetOf(source)?.Inset;
  if (!(taken && Land) && !picture) return null;
  return (
    <div className="gazette-picture">
      {taken && Land ? <Land state={state} place={taken} /> : picture && <CampaignPicture key={picture} id={picture} />}
    </div>
  );
}

export function FrontPage({ gazette: { items, brief, threads } }: { gazette: Gazette }) {
  const league = isLeagueOnly(useWorld());
  const [asked, setAsked] = useState<string>();
  const [lead, ...rest] = items;
  if (!lead) {
    return (
      <p className="prose muted">
        No news yet. {league ? "Record a game" : "Play a faction’s turn, advance the calendar"} or write a story, and it
        appears here.
      </p>
    );
  }
  const block = (item: GazetteItem) => {
    const isAsked = asked === keyOf(item);
    return (
      <ItemBlock
        key={keyOf(item)}
        item={item}
        lead={item === lead}
        asked={isAsked}
        onAsk={() => setAsked(isAsked ? undefined : keyOf(item))}
      />
    );
  };
  const why = (item: GazetteItem) => asked === keyOf(item) && <Why key={item.story} story={item.story} />;
  return (
    <div className="stack front-page">
      <div className="front-lead">
        {block(lead)}
        <Inset lead={lead} />
      </div>
      {why(lead)}
      {rest.length > 0 && (
        <div className={`under-lead of-${rest.length}`}>
          {rest.map((item) => (
            <Fragment key={keyOf(item)}>
              {block(item)}
              {why(item)}
            </Fragment>
          ))}
        </div>
      )}
      {brief.length > 0 && (
        <section className="in-brief">
          <h2 className="label">In brief</h2>
          <ul>
            {brief.map((item) => (
              <li key={keyOf(item)} className="row" aria-label={item.headline}>
                <div className="grow">
                  <ItemWords item={item} part="headline" className="prose" />
                  {item.text && <ItemWords item={item} part="text" className="prose muted" />}
                </div>
                <ItemMenu item={item} />
                <ItemVisibility item={item} />
              </li>
            ))}
          </ul>
          {threads > items.length + brief.length && (
            <a className="button quiet compact" href={href("chronicle")}>
              The rest is in the Chronicle
            </a>
          )}
        </section>
      )}
    </div>
  );
}

import { Newspaper, Search } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { seesOnlyLeague } from "../../campaign/league-only.ts";
import { CHRONICLE_LIMITS, type ChronicleQuery } from "../../campaign/seats/seats.ts";
import type { PlayerView, StoryView } from "../../campaign/views.ts";
import { SearchField } from "../../kit/forms/fields.tsx";
import { ViewContext } from "../../kit/links/name.tsx";
import { lazyPage, loading } from "../../kit/pages/lazy.tsx";
import { SharedPicture } from "../../kit/session/map-picture.ts";
import { href, useRoute } from "../../kit/session/route.ts";
import { Button } from "../../kit/ui/button.tsx";
import { Today, Wordmark } from "../header/header.tsx";
import { CHRONICLE_TAB, PARTY_TAB, type Tab, Tabs, WORLD_TAB } from "../header/tabs.tsx";
import { KnownParty } from "../party/known-party.tsx";
import { IN_PLAYERS_ORDER, RULESETS } from "../rulesets.tsx";
import { HeardStories, RumoursPage } from "./rumours.tsx";
import "../header/header.css";
import "../shell/shell.css";
import "../header/viewing-as.css";
import "./players.css";

const KnownWorld = lazyPage(() => import("../world/known/known.tsx"));

const knowsWorld = ({ factions, people, places, map }: PlayerView) =>
  factions.length + people.length + places.length > 0 || Boolean(map);

const PAGE = 50;
const SEARCH_AFTER_MS = 150;

interface Props {
  view: PlayerView | undefined;
  /** The answer to the last query, which must follow the campaign as `view` does. */
  found: StoryView[] | undefined;
  /** Hears what news a page wants beyond the latest, and undefined once it is closed. It must keep its identity. */
  onQuery(query: ChronicleQuery | undefined): void;
  /** In the header's corner. */
  corner: ReactNode;
  extra?: (Tab & { page: ReactNode }) | undefined;
  /** Stands in for the page while there is no view. */
  instead?: ReactNode;
  /** Why the page is not being kept up to date. */
  refusal?: string;
  /** The URL of the map's picture, while it is shared. */
  picture: string | undefined;
}

export type PageProps = { view: PlayerView } & Pick<Props, "found" | "onQuery" | "extra">;

function PlayerChronicle({ view, found = view.stories, onQuery }: PageProps) {
  const [search, setSearch] = useState("");
  const [limit, setLimit] = useState(PAGE);
  useEffect(() => {
    const ask = () => onQuery({ search: search.slice(0, CHRONICLE_LIMITS.search), limit });
    const timer = setTimeout(ask, search ? SEARCH_AFTER_MS : 0);
    return () => clearTimeout(timer);
  }, [onQuery, search, limit]);
  useEffect(() => () => onQuery(undefined), [onQuery]);
  return (
    <div className="page">
      <div className="players sheet stack">
        <h1>Chronicle</h1>
        <SearchField value={search} onChange={setSearch} />
        <HeardStories
          view={{ ...view, stories: found }}
          none={search ? "Nothing matches that." : "No word has reached you yet."}
        />
        {found.length === limit && limit < CHRONICLE_LIMITS.stories && (
          <Button onClick={() => setLimit(limit + PAGE)}>Show older</Button>
        )}
      </div>
    </div>
  );
}

function PlayerPage(props: PageProps) {
  const { view, extra } = props;
  const { tab } = useRoute();
  if (tab === extra?.id) return extra.page;
  if (tab === CHRONICLE_TAB.id) return <PlayerChronicle {...props} />;
  if (tab === PARTY_TAB.id && view.party) return <KnownParty view={view} party={view.party} />;
  if (tab === WORLD_TAB.id && knowsWorld(view)) return <KnownWorld {...props} />;
  const ruleset = RULESETS.find(({ id }) => id === tab && view[id]);
  return ruleset?.PlayerScreen ? <ruleset.PlayerScreen view={view} /> : <RumoursPage {...props} />;
}

/** The players' side, drawn from the view alone. A live seat and the GM's "Viewing as" both get exactly this. */
export function PlayerShell({
  view,
  found,
  onQuery,
  corner,
  extra,
  refusal,
  picture,
  instead = refusal ? null : loading,
}: Props) {
  const known = IN_PLAYERS_ORDER.flatMap(({ id, icon, title, playerTitle = title, PlayerScreen }) =>
    view?.[id] && PlayerScreen ? { id, icon, title: playerTitle } : [],
  );
  const tabs: Tab[] = [
    { id: "desk", title: "Rumours", icon: Newspaper },
    ...(extra ? [extra] : []),
    ...(view?.party ? [PARTY_TAB] : []),
    ...known,
    ...(view && knowsWorld(view) ? [WORLD_TAB] : []),
    CHRONICLE_TAB,
  ];
  return (
    <div className="shell">
      <title>{view ? `${view.name} · Meanwhile` : "Meanwhile"}</title>
      <header className={view && seesOnlyLeague(view, RULESETS) ? "bar dateless" : "bar"}>
        <div className="row bar-name">
          <span className="wordmark">
            <Wordmark />
          </span>
          <span className="row campaign-name">
            <span className="clipped">{view?.name}</span>
          </span>
        </div>
        <span className="today">{view && !seesOnlyLeague(view, RULESETS) && <Today date={view.today} />}</span>
        {corner}
        <a className="icon-button players-search" href={href(CHRONICLE_TAB.id)} aria-label="Search what you have heard">
          <Search size={20} />
        </a>
      </header>
      <Tabs tabs={tabs} />
      {refusal && (
        <p className="problem players-refusal" role="alert">
          {refusal}
        </p>
      )}
      <main>
        <SharedPicture value={picture}>
          <ViewContext value={view}>{view ? <PlayerPage {...{ view, found, onQuery, extra }} /> : instead}</ViewContext>
        </SharedPicture>
      </main>
    </div>
  );
}

import { Newspaper, Search } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { seesOnlyLeague } from "../../campaign/league-only.ts";
import { RULESETS } from "../../campaign/rulesets.ts";
import type { PlayerView, StoryView } from "../../campaign/views.ts";
import { ICONS } from "../icons.ts";
import { SCREENS } from "../screens.ts";
import { Today, Wordmark } from "../shell/header.tsx";
import { CHRONICLE_TAB, type Tab, Tabs } from "../shell/tabs.tsx";
import { href, type Route, useRoute } from "../state/route.ts";
import { Button } from "../ui/button.tsx";
import { loading } from "../ui/loading.tsx";
import { toastError } from "../ui/toasts.tsx";
import { PLAYER_PAGES } from "./pages.ts";
import { HeardStories, RumoursPage } from "./rumours.tsx";
import "../shell/header.css";
import "../shell/shell.css";
import "../shell/viewing-as.css";
import "./players.css";
import { SearchField } from "../chronicle/search-field.tsx";

const PAGE = 50;
const SEARCH_AFTER_MS = 150;

interface Props {
  view: PlayerView | undefined;
  /** Searches the stories that this viewer has heard. It must keep its identity from one drawing to the next. */
  stories(query: { search: string; limit: number }): Promise<StoryView[]>;
  /** In the header's corner. */
  corner: ReactNode;
  extra?: (Tab & { page: ReactNode }) | undefined;
  params?: Route["params"];
}

function PlayerChronicle({ view, stories }: { view: PlayerView } & Pick<Props, "stories">) {
  const [search, setSearch] = useState("");
  const [limit, setLimit] = useState(PAGE);
  const [found, setFound] = useState(view.stories);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new view may mean new stories
  useEffect(() => {
    let wanted = true;
    const ask = () => stories({ search, limit }).then((each) => wanted && setFound(each), toastError);
    const timer = setTimeout(ask, search ? SEARCH_AFTER_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [view, stories, search, limit]);
  return (
    <div className="page">
      <div className="players sheet stack">
        <h1>Chronicle</h1>
        <SearchField value={search} onChange={setSearch} />
        <HeardStories
          view={{ ...view, stories: found }}
          none={search ? "Nothing matches that." : "No word has reached you yet."}
        />
        {found.length === limit && <Button onClick={() => setLimit(limit + PAGE)}>Show older</Button>}
      </div>
    </div>
  );
}

function PlayerPage({ view, stories, extra }: { view: PlayerView } & Pick<Props, "stories" | "extra">) {
  const { tab } = useRoute();
  if (tab === extra?.id) return extra.page;
  if (tab === CHRONICLE_TAB.id) return <PlayerChronicle view={view} stories={stories} />;
  const ruleset = RULESETS.find(({ id }) => id === tab && view[id]);
  const Page = ruleset ? SCREENS[ruleset.id].PlayerScreen : RumoursPage;
  return <Page view={view} />;
}

/** The players' side, drawn from the view alone. A live seat and the GM's "Viewing as" both get exactly this. */
export function PlayerShell({ view, stories, corner, extra, params }: Props) {
  const known = PLAYER_PAGES.filter(({ id }) => view?.[id]).map((page) => ({ ...page, icon: ICONS[page.id] }));
  const tabs = [{ id: "desk", title: "Rumours", icon: Newspaper }, ...(extra ? [extra] : []), ...known, CHRONICLE_TAB];
  return (
    <div className="shell">
      <title>{view ? `${view.name} · Meanwhile` : "Meanwhile"}</title>
      <header className={view && seesOnlyLeague(view) ? "bar dateless" : "bar"}>
        <div className="bar-name">
          <span className="wordmark">
            <Wordmark />
          </span>
          <span className="campaign-name">
            <span className="clipped">{view?.name}</span>
          </span>
        </div>
        <span className="today clipped">{view && !seesOnlyLeague(view) && <Today date={view.today} />}</span>
        {corner}
        <a
          className="icon-button players-search"
          href={href(CHRONICLE_TAB.id, params)}
          aria-label="Search what you have heard"
        >
          <Search size={20} />
        </a>
      </header>
      <Tabs tabs={tabs} params={params} />
      <main>{view ? <PlayerPage {...{ view, stories, extra }} /> : loading}</main>
    </div>
  );
}

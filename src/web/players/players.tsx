import { Newspaper } from "lucide-react";
import { useEffect, useState } from "react";
import { RULESETS } from "../../campaign/rulesets.ts";
import type { PlayerView } from "../../campaign/views.ts";
import { ICONS } from "../icons.ts";
import { SCREENS } from "../screens.ts";
import { Today, Wordmark } from "../shell/header.tsx";
import { CHRONICLE_TAB, Tabs } from "../shell/tabs.tsx";
import { ViewingAs } from "../shell/viewing-as.tsx";
import { useRoute } from "../state/route.ts";
import { useQuery } from "../state/session.ts";
import { Button } from "../ui/button.tsx";
import { closeDialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { clearToast } from "../ui/toasts.tsx";
import { HeardStories, RumoursPage } from "./rumours.tsx";
import "./players.css";

const FRONT_PAGE = 10;
const PAGE = 50;

function PlayerChronicle({ viewer }: { viewer: string }) {
  const [search, setSearch] = useState("");
  const [limit, setLimit] = useState(PAGE);
  const view = useQuery((session) => session.view(viewer, { search, limit }), `${limit} ${search}`);
  return (
    <div className="page">
      <div className="players sheet stack">
        <h1>Chronicle</h1>
        <TextField
          bare
          label="Search the chronicle"
          type="search"
          maxLength={200}
          placeholder="Search"
          value={search}
          onChange={setSearch}
        />
        {view && <HeardStories view={view} none={search ? "Nothing matches that." : "No word has reached you yet."} />}
        {view?.stories.length === limit && <Button onClick={() => setLimit(limit + PAGE)}>Show older</Button>}
      </div>
    </div>
  );
}

function PlayerPage({ viewer, view }: { viewer: string; view: PlayerView }) {
  const { tab } = useRoute();
  const ruleset = RULESETS.find(({ id }) => id === tab && view[id]);
  if (tab === CHRONICLE_TAB.id) return <PlayerChronicle viewer={viewer} />;
  const Page = ruleset ? SCREENS[ruleset.id].PlayerScreen : RumoursPage;
  return <Page view={view} />;
}

/** What the players, or one faction's player, get. Apart from the GM's own switch, it is drawn from the view alone. */
export default function Players({ viewer }: { viewer: string }) {
  const view = useQuery((session) => session.view(viewer, { limit: FRONT_PAGE }));
  const known = RULESETS.filter(({ id }) => view?.[id]).map(({ id, title }) => ({ id, title, icon: ICONS[id] }));
  // Either may be showing something secret.
  useEffect(() => {
    clearToast();
    closeDialog();
  }, []);
  return (
    <div className="shell">
      <title>{view ? `${view.name} · Meanwhile` : "Meanwhile"}</title>
      <header className="bar">
        <div className="bar-name">
          <span className="wordmark">
            <Wordmark />
          </span>
          <span className="campaign-name">
            <span className="clipped">{view?.name}</span>
          </span>
        </div>
        <span className="today clipped">{view && <Today date={view.today} />}</span>
        <ViewingAs />
      </header>
      <Tabs
        tabs={[{ id: "desk", title: "Rumours", icon: Newspaper }, ...known, CHRONICLE_TAB]}
        params={{ as: viewer }}
      />
      <main>{view && <PlayerPage viewer={viewer} view={view} />}</main>
    </div>
  );
}

import { Dices, PenLine } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { RowQuery } from "../../campaign/host/rows.ts";
import { isLeagueOnly } from "../../campaign/league-only.ts";
import { choicesOf } from "../../kit/forms/choices.tsx";
import { SearchField, Segmented, Select } from "../../kit/forms/fields.tsx";
import { useFields } from "../../kit/forms/form.tsx";
import { StoryBlock } from "../../kit/play/story.tsx";
import { useRead } from "../../kit/session/reads.ts";
import { useParams } from "../../kit/session/route.ts";
import { type Session, useWorld } from "../../kit/session/session.ts";
import { Button } from "../../kit/ui/button.tsx";
import { longDate } from "../../world/calendar/calendar.ts";
import { PLAYED, WRITTEN } from "../../world/chronicle.ts";
import { PEOPLE } from "../../world/people/records.ts";
import { FACTIONS, PLACES, SETTLED } from "../../world/records.ts";
import type { Settled } from "../../world/schema.ts";
import { dialogs } from "../dialogs/open.ts";
import { RULESETS } from "../rulesets.tsx";
import { Threads, useThreads } from "./threads.tsx";
import "./chronicle.css";

const PAGE = 40;

interface ListProps<T> {
  read(session: Session, limit: number): Promise<T[]>;
  filters: string;
  none: string;
  children(item: T): ReactNode;
}

function PagedList<T>({ read, filters, none, children }: ListProps<T>) {
  const [limit, setLimit] = useState(PAGE);
  const items = useRead(["chronicle", filters, limit], (session) => read(session, limit + 1)).data;
  if (items?.length === 0) return <p className="prose muted">{none}</p>;
  return (
    <>
      {items?.slice(0, limit).map(children)}
      {items && items.length > limit && <Button onClick={() => setLimit(limit + PAGE * 2)}>Show older</Button>}
    </>
  );
}

function Line({ day, title, children }: { day: number; title: string; children: ReactNode }) {
  const state = useWorld();
  return (
    <div className="chronicle-line">
      {!isLeagueOnly(state) && <span className="label">{longDate(state, day)}</span>}
      <p>
        <span className="prose">{title}</span>
        <span className="caption">{children}</span>
      </p>
    </div>
  );
}

function Lists({ list, query }: { list: string; query: Omit<RowQuery, "kind"> }) {
  const filters = `${list} ${JSON.stringify(query)}`;
  const unmatched = JSON.stringify(query) === "{}" ? "" : "Nothing matches. Try fewer words or filters.";
  if (list === "journal") {
    return (
      <PagedList
        read={(session, limit) => session.journal(limit)}
        filters={list}
        none="Every change that you make is listed here, and can be undone."
      >
        {({ seq, day, summary, rolls, reroll }) => (
          <Line key={seq} day={day} title={reroll ? `Reroll: ${summary}` : summary}>
            {rolls.map(({ sides, face, physical }) => `d${sides}: ${face}${physical ? " (your die)" : ""}`).join(", ")}
          </Line>
        )}
      </PagedList>
    );
  }
  if (list === "decisions") {
    const { search, faction } = query;
    const read = async (session: Session, limit: number) =>
      (await session.host.rows({ kind: SETTLED.name, search, faction, limit })) as Settled[];
    return (
      <PagedList
        read={read}
        filters={filters}
        none={unmatched || "Decisions that you settle on the Desk are kept here."}
      >
        {({ id, day, headline, choice }) => (
          <Line key={id} day={day} title={headline}>
            {choice}
          </Line>
        )}
      </PagedList>
    );
  }
  return (
    <PagedList
      read={(session, limit) => session.chronicle({ ...query, limit })}
      filters={filters}
      none={unmatched || "Nothing has happened yet. Every roll lands here, with whatever you write."}
    >
      {(story) => (
        <StoryBlock key={story.id} story={story} className={story.source === PLAYED ? "game-night" : undefined} />
      )}
    </PagedList>
  );
}

const LISTS = [
  ["stories", "Stories"],
  ["threads", "Threads"],
  ["decisions", "Decisions"],
  ["journal", "Every change"],
] as const;
const SECRECY = [
  ["", "Secret or not"],
  ["secret", "Secret only"],
  ["revealed", "Revealed only"],
] as const;

export default function Chronicle() {
  const state = useWorld();
  const params = useParams("chronicle");
  const { values, bind, set } = useFields({
    list: "stories",
    search: "",
    faction: params.faction ?? "",
    thread: params.thread ?? "",
    about: params.about ?? "",
    source: "",
    secrecy: "",
  });
  const { list, search, faction, thread, about, source, secrecy } = values;
  const threads = useThreads();
  const factions = choicesOf(state.all(FACTIONS));
  const rulesets = RULESETS.filter((ruleset) => ruleset.inPlay(state)).map(({ id, title }) => [id, title] as const);
  const query = {
    search: search.trim() || undefined,
    faction: faction || undefined,
    thread: thread || undefined,
    about: about || undefined,
    source: source || undefined,
    revealed: secrecy ? secrecy === "revealed" : undefined,
  };
  return (
    <div className="page">
      <div className="page-head chronicle">
        <h1 className="grow">Chronicle</h1>
        <Button look="quiet" icon={Dices} onClick={dialogs.gameNight}>
          Game night
        </Button>
        <Button icon={PenLine} onClick={() => dialogs.story()}>
          Write a story
        </Button>
      </div>
      <div className="chronicle chronicle-body">
        <search className="chronicle-filters">
          <Segmented bare label="List" choices={LISTS} {...bind("list")} />
          {list !== "journal" && (
            <>
              <SearchField {...bind("search")} />
              <Select bare label="Faction" choices={[["", "All factions"], ...factions]} {...bind("faction")} />
            </>
          )}
          {list === "stories" && (
            <>
              <Select
                bare
                label="Thread"
                choices={[["", "All threads"], ...threads.map(({ id, title }) => [id, title] as const)]}
                {...bind("thread")}
              />
              <Select bare label="Person or place" {...bind("about")}>
                <option value="">Anyone, anywhere</option>
                {Object.entries({ People: state.all(PEOPLE), Places: state.all(PLACES) }).map(([label, all]) => (
                  <optgroup key={label} label={label}>
                    {all.map(({ id, name }) => (
                      <option key={id} value={id}>
                        {name}
                      </option>
                    ))}
                  </optgroup>
                ))}
              </Select>
              <Select
                bare
                label="Kind"
                choices={[["", "All kinds"], ...rulesets, [WRITTEN, "Written by you"], [PLAYED, "Game nights"]]}
                {...bind("source")}
              />
              <Select bare label="Secrecy" choices={SECRECY} {...bind("secrecy")} />
            </>
          )}
        </search>
        <div className="sheet chronicle-list">
          {list === "threads" ? (
            <Threads
              search={query.search}
              faction={query.faction}
              onRead={(thread) => set({ list: "stories", thread, search: "" })}
            />
          ) : (
            <Lists key={list} list={list} query={query} />
          )}
        </div>
      </div>
    </div>
  );
}

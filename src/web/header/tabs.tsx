import { Ellipsis, Globe, type LucideIcon, Newspaper, Plus, ScrollText, Users } from "lucide-react";
import { type ComponentProps, memo } from "react";
import { agenda } from "../../campaign/agenda.ts";
import { isLeagueOnly } from "../../campaign/league-only.ts";
import type { State } from "../../engine/records/state.ts";
import { usePhone } from "../../kit/session/device.ts";
import { go, href, type TabId, useRoute } from "../../kit/session/route.ts";
import { useSnapshot } from "../../kit/session/session.ts";
import { Item, Menu } from "../../kit/ui/menu.tsx";
import { today } from "../../world/calendar/calendar.ts";
import { hasParty } from "../../world/party/records.ts";
import { RULESETS } from "../rulesets.tsx";
import "./tabs.css";

export interface Tab {
  id: TabId;
  title: string;
  icon: LucideIcon;
  /** Something there is waiting to be played. */
  due?: boolean;
}

export const WORLD_TAB: Tab = { id: "world", title: "World", icon: Globe };
export const PARTY_TAB: Tab = { id: "party", title: "Party", icon: Users };
export const CHRONICLE_TAB: Tab = { id: "chronicle", title: "Chronicle", icon: ScrollText };

/** How many tabs fit in a phone's bottom bar, beside More. */
const BAR_SLOTS = 5;

/** `extras` have no tab of their own, and are offered in the menu at the end. */
export function Tabs({ tabs, extras = [] }: { tabs: Tab[]; extras?: Tab[] }) {
  const { tab } = useRoute();
  const phone = usePhone();
  const current = tabs.find(({ id }) => id === tab) ?? (tab === "rules" ? undefined : tabs[0]);
  // One last tab takes the place of More, which would hold nothing else.
  const shown = phone && tabs.length + extras.length > BAR_SLOTS + 1 ? tabs.slice(0, BAR_SLOTS) : tabs;
  if (current && !shown.includes(current)) shown[shown.length - 1] = current;
  const more = [...tabs.filter((each) => !shown.includes(each)), ...extras];
  const MoreIcon = phone ? Ellipsis : Plus;
  return (
    <nav className="tabs" aria-label="Pages">
      {shown.map(({ id, title, icon: Icon, due }) => (
        <a key={id} className="row tab" href={href(id)} aria-current={id === current?.id ? "page" : undefined}>
          <Icon size={15} />
          {title}
          {due && <i className="due-dot" role="img" aria-label="something is due" />}
        </a>
      ))}
      {more.length > 0 && (
        <Menu
          className="row tab more"
          label={phone ? undefined : "Add a ruleset"}
          placement={phone ? "top end" : "bottom start"}
          face={
            <>
              <MoreIcon size={15} />
              {phone && "More"}
            </>
          }
        >
          {more.map(({ id, title, icon }) => (
            <Item key={id} icon={icon} run={() => go(id)}>
              {title}
            </Item>
          ))}
        </Menu>
      )}
    </nav>
  );
}

/** A ruleset that is not in play has no tab, unless the GM is on it to set it up. */
export function gmTabs(state: State, current: string): { tabs: Tab[]; extras: Tab[] } {
  const waiting = agenda(state).filter(({ day }) => day <= today(state));
  const used = RULESETS.filter((ruleset) => ruleset.inPlay(state) || ruleset.id === current);
  const unused = isLeagueOnly(state, current) ? [] : RULESETS.filter((ruleset) => !used.includes(ruleset));
  const withParty = hasParty(state) || current === PARTY_TAB.id;
  const tabs: Tab[] = [
    { id: "desk", title: "Desk", icon: Newspaper },
    WORLD_TAB,
    ...(withParty ? [PARTY_TAB] : []),
    ...used.map(({ id, title, icon }) => ({ id, title, icon, due: waiting.some(({ source }) => source === id) })),
    CHRONICLE_TAB,
  ];
  const extras: Tab[] = unused.map(({ id, offer, icon }) => ({ id, title: offer.title, icon }));
  if (!withParty && !isLeagueOnly(state, current)) extras.unshift({ ...PARTY_TAB, title: "The party" });
  return { tabs, extras };
}

const summary = ({ tabs, extras = [] }: ComponentProps<typeof Tabs>) =>
  JSON.stringify([tabs, extras].map((each) => each.map(({ id, due }) => [id, due])));
const KeptTabs = memo(Tabs, (before, after) => summary(before) === summary(after));

export function GmTabs() {
  const { state, letters } = useSnapshot();
  const { tabs, extras } = gmTabs(state, useRoute().tab);
  const marked = tabs.map((tab) => (tab.id === "desk" ? { ...tab, due: letters.length > 0 } : tab));
  return <KeptTabs tabs={marked} extras={extras} />;
}

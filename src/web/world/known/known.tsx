import { called } from "../../../engine/text/names.ts";
import { lazyPage } from "../../../kit/pages/lazy.tsx";
import { useParams } from "../../../kit/session/route.ts";
import type { PageProps } from "../../players/player-shell.tsx";
import { Missing } from "../parts/page.tsx";
import { sectionOf } from "../sections.tsx";
import { KnownFaction } from "./faction.tsx";
import { KNOWN_LISTS } from "./lists.tsx";
import { KnownPerson, KnownPlace } from "./pages.tsx";

const Ties = lazyPage(() => import("../ties/index.tsx"));
const KnownMap = lazyPage(() => import("../map/known-map.tsx"));

/** The same whether or not there is such a secret. */
const unknown = <Missing says="You have heard of nothing by that name." />;

/** The players' World, drawn from the view alone. */
export default function KnownWorld(props: PageProps) {
  const { view } = props;
  const params = useParams("world");
  const section = sectionOf(params);
  if (section === "ties") return <Ties view={view} />;
  if (section === "map") return <KnownMap view={view} />;
  if (params.person) {
    const person = called(view.people, params.person);
    return person ? <KnownPerson key={person.name} person={person} {...props} /> : unknown;
  }
  if (params.place) {
    const place = called(view.places, params.place);
    return place ? <KnownPlace key={place.name} place={place} {...props} /> : unknown;
  }
  if (params.faction) {
    const faction = called(view.factions, params.faction);
    return faction ? <KnownFaction key={faction.name} faction={faction} {...props} /> : unknown;
  }
  const List = KNOWN_LISTS[section];
  return <List view={view} />;
}

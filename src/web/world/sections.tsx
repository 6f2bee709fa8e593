import { Map as MapIcon, MapPin, Printer, Shield, User, Waypoints } from "lucide-react";
import { type ReactNode, use } from "react";
import { capital } from "../../engine/text/words.ts";
import { ViewContext } from "../../kit/links/name.tsx";
import { lazy } from "../../kit/pages/lazy.tsx";
import { href, type Params, useParams } from "../../kit/session/route.ts";
import "./sections.css";

const SECTIONS = [
  { id: "factions", title: "Factions", icon: Shield },
  { id: "people", title: "People", icon: User },
  { id: "places", title: "Places", icon: MapPin },
  { id: "map", title: "Map", icon: MapIcon },
  { id: "ties", title: "Ties", icon: Waypoints },
] as const;

export type Section = (typeof SECTIONS)[number]["id"];

/** A record's page lies in the section of its kind. */
export function sectionOf({ section, person, place }: Params<"world">): Section {
  if (person) return "people";
  if (place) return "places";
  return SECTIONS.find(({ id }) => id === section)?.id ?? "factions";
}

/** The stand-in keeps the button's place, so that the tools beside it do not slide when it comes. */
const Print = lazy(
  () => import("./print.tsx"),
  <span className="button quiet print-button" aria-hidden="true">
    <Printer size={15} />
    Print
  </span>,
);

/** The first row of every World page. `children` are the page's own tools, at the right. */
export function SectionBar({ children }: { children?: ReactNode }) {
  const current = sectionOf(useParams("world"));
  const view = use(ViewContext);
  return (
    <div className="section-bar">
      <nav aria-label="World">
        {SECTIONS.filter(({ id }) => id !== "map" || !view || view.map).map(({ id, title, icon: Icon }) => (
          <a key={id} className="row" href={href("world", { section: id })} aria-current={id === current || undefined}>
            <Icon size={15} />
            {title}
          </a>
        ))}
      </nav>
      <div className="row wrap section-tools">
        {children}
        {current !== "ties" && current !== "map" && <Print view={view} shelf={capital(current)} />}
      </div>
    </div>
  );
}

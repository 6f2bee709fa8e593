/** The sheet and the room-by-room key as plain text, for reading through and for paper. */
import { LairMap } from "../../drawing/lair/map.tsx";
import { capital, figure } from "../../engine/words.ts";
import { SRD_CREDIT } from "../../rulesets/lairs/credit.ts";
import { planOf } from "../../rulesets/lairs/map/plan.ts";
import { GROUNDS, LAIRS, titleOf } from "../../rulesets/lairs/records.ts";
import type { Lair } from "../../rulesets/lairs/schema.ts";
import {
  composition,
  contentsOf,
  exitText,
  featureName,
  featureText,
  isMapped,
  numbering,
  numeral,
  ownerText,
  strengthText,
  titled,
  totals,
  unitsOf,
  xpOf,
} from "../../rulesets/lairs/sheet.ts";
import { FACTIONS } from "../../world/records.ts";
import { useWorld } from "../state/session.ts";
import { Legend } from "./board.tsx";
import "./key.css";

type Entry = [term: string, words: string];

function Entries({ entries }: { entries: Entry[] }) {
  return entries
    .filter(([, words]) => words)
    .map(([term, words], at) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: two entries may read the same
      <p key={at}>
        <b>{term}.</b> {words}
      </p>
    ));
}

const marked = (term: string, mark: string | false) => (mark ? `${term} (${mark})` : term);
const hoardEntry = (hoard: Lair["hoards"][number]): Entry => [
  marked(`Hoard ${numeral(hoard)}`, hoard.taken && "taken"),
  hoard.contents,
];
const itemEntry = (lair: Lair, item: Lair["items"][number]): Entry => [
  item.name,
  [ownerText(lair, item) || "No owner", item.text].filter(Boolean).join(". "),
];

export function Key({ lair }: { lair: Lair }) {
  const unplaced = lair.items.filter((item) => !lair.areas.some((area) => contentsOf(lair, area).items.includes(item)));
  const bestiary = new Map(lair.formations.flatMap(({ members }) => members).map((each) => [each.name, each]));
  return (
    <div className="lair-key">
      {lair.areas.map((area) => {
        const { units, features, hoards, items, passages, living } = contentsOf(lair, area);
        const entries: Entry[] = [
          ...units.map(
            ({ tag, row, standing }): Entry => [
              marked(tag, standing === "fallen" && standing),
              `${row.name}: ${composition(row)}`,
            ],
          ),
          ...features.map(
            (each): Entry => [
              marked(`${each.letter}, ${featureName(each)}`, each.sprung && "sprung"),
              `${capital(each.type)}. ${featureText(each)}`,
            ],
          ),
          ...hoards.map(hoardEntry),
          ...items.map((item) => itemEntry(lair, item)),
          [
            "Ways on",
            [...(area.mouth ? ["Outside"] : []), ...passages.map((passage) => exitText(passage, area))].join("; "),
          ],
        ];
        const notes = [
          area.w > 0 && capital(area.depth),
          living.creatures > 0 && strengthText(living),
          area.explored && "explored",
        ];
        return (
          <section key={area.name}>
            <h2>
              {area.name} <span className="caption">{notes.filter(Boolean).join(" · ")}</span>
            </h2>
            <p className="prose">{area.text}</p>
            <Entries entries={entries} />
          </section>
        );
      })}
      {unplaced.length > 0 && (
        <section>
          <h2>Elsewhere</h2>
          <Entries entries={unplaced.map((item) => itemEntry(lair, item))} />
        </section>
      )}
      <section>
        <h2>Creatures</h2>
        <p>
          {[...bestiary.values()]
            .map(({ name, cr, source }) => `${capital(name)}, CR ${cr}${source && ` (${source})`}`)
            .join("; ")}
        </p>
        <p className="caption">{SRD_CREDIT}</p>
      </section>
    </div>
  );
}

export function LairPaper({ lair }: { lair: Lair }) {
  const state = useWorld();
  const nameOf = (id: string) => state.must(FACTIONS, id).name;
  const { all: _all, ...standings } = totals(lair);
  const tags = (standing: string) => unitsOf(lair).flatMap((unit) => (unit.standing === standing ? unit.tag : []));
  const sections: Record<string, Entry[]> = {
    [nameOf(lair.id)]: [
      ["History", lair.history],
      ["Goal", lair.goal],
      ["Master", lair.master && nameOf(lair.master)],
      [
        "Controls",
        state
          .where(LAIRS, "master", lair.id)
          .map(({ id }) => nameOf(id))
          .join(", "),
      ],
    ],
    Formations: [
      ...lair.formations.map(
        (row): Entry => [numbering(row), `${row.name}: ${composition(row)} (${figure(xpOf(row))} XP)`],
      ),
      ...Object.entries(standings).map(
        ([standing, each]): Entry => [
          capital(standing),
          each.formations > 0 ? `${strengthText(each)}: ${tags(standing).join(", ")}` : "",
        ],
      ),
    ],
    Treasure: [...lair.hoards.map(hoardEntry), ...lair.items.map((item) => itemEntry(lair, item))],
  };
  return (
    <article className="lair-paper">
      <h1>{titleOf(state, lair)}</h1>
      <p className="label">
        {[titled(lair.template), titled(lair.theme), `FR ${lair.rating}`, lair.alignment].filter(Boolean).join(" · ")}
      </p>
      {isMapped(lair) && <LairMap id="paper" plan={planOf(lair, state.must(GROUNDS, lair.id))} label="The map" />}
      {isMapped(lair) && <Legend />}
      <div className="lair-key">
        {Object.entries(sections).map(([title, entries]) => (
          <section key={title}>
            <h2>{title}</h2>
            <Entries entries={entries} />
          </section>
        ))}
      </div>
      <Key lair={lair} />
    </article>
  );
}

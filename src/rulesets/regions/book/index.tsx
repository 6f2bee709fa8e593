import type { State } from "../../../engine/records/state.ts";
import {
  faction,
  facts,
  figure,
  joined,
  type Picture,
  page,
  place,
  section,
  table,
  topic,
} from "../../../kit/book/blocks.ts";
import { fieldColumns } from "../../../kit/book/fields.ts";
import type { BookPart, Row, Source } from "../../../kit/book/part.ts";
import { dateText } from "../../../world/calendar/calendar.ts";
import { PLACES } from "../../../world/records.ts";
import { chartOf } from "../drawing/chart.ts";
import { holdingsInView, holdingsOf } from "../drawing/holdings.ts";
import { TerritorySheet } from "../drawing/sheet.tsx";
import { unpack } from "../rules/board/unpack.ts";
import { tokensText } from "../rules/numbers.ts";
import type { RegionsView, RegionView, SeenStack } from "../rules/players/view.ts";
import { isOccupied } from "../rules/turn/defeat.ts";
import { incomeOf } from "../rules/turn/income.ts";

async function mapOf(own: RegionsView, { view, gm, mapPicture }: Source): Promise<Picture> {
  const picture = own.picture && (await mapPicture?.());
  function draw(id: string) {
    const holdings = gm ? holdingsOf(gm.state, unpack(gm.state)) : holdingsInView(own, view.factions);
    return (
      <TerritorySheet
        {...{ id, holdings, picture }}
        chart={chartOf(own.regions, own.picture)}
        title={`Map of ${view.name}`}
      />
    );
  }
  return { title: view.name, draw };
}

const stackLine = (stack: SeenStack) => joined([faction(stack.faction), tokensText(stack)], ": ");

const regionFacts = ({ value, assets, pays, seen, borders, blocked }: RegionView) => ({
  Value: value,
  Assets: assets?.map(stackLine) ?? (!seen && "No word yet"),
  Income: pays?.why,
  Sighting: seen && [
    `${dateText(seen.date)}, round ${seen.round}${seen.assets.length > 0 ? "" : ": no rival"}`,
    ...seen.assets.map(stackLine),
  ],
  Borders: [joined(borders.map(place))],
  Blocked: [joined(blocked.map(place))],
});

/** What the rules make of each side's position, by its name. */
function prospectsOf(state: State) {
  const board = unpack(state);
  const of = (side: number) => ({ income: incomeOf(board, side), occupied: isOccupied(board, side) });
  return new Map(board.realm.factions.map(({ name }, side) => [name, of(side)]));
}

function regionRows({ regions, factions }: RegionsView, { view, gm }: Source): Row[] {
  const places = new Map(view.places.map((each) => [each.name, each]));
  return regions.map(({ name, value, borders, blocked, at, pays }) => {
    const { Visibility: _known, ...general } = fieldColumns(PLACES, places.get(name) ?? {}, gm !== null);
    return {
      Region: name,
      Value: value,
      Borders: borders.join("; "),
      Blocked: blocked.join("; "),
      Home: factions.find(({ home, defeated }) => home === name && !defeated)?.name,
      X: at[0],
      Y: at[1],
      Pays: pays?.faction,
      ...general,
    };
  });
}

export const book: BookPart<RegionsView> = {
  async chapter(own, source) {
    const prospects = source.gm && prospectsOf(source.gm.state);
    const stacksOf = (holder: string, stacks: (region: RegionView) => SeenStack[] | undefined) =>
      own.regions.flatMap((region) =>
        (stacks(region) ?? [])
          .filter((stack) => stack.faction === holder)
          .map((stack) => joined([place(region.name), tokensText(stack)], ": ")),
      );
    const homeOf = ({ name, home, defeated }: RegionsView["factions"][number]) =>
      defeated ? "Defeated" : home ? joined([place(home), prospects?.get(name)?.occupied && "occupied"]) : "None";
    const sideFacts = (side: RegionsView["factions"][number]) => ({
      Home: [homeOf(side)],
      Resources: side.resources,
      Income: !side.defeated && prospects?.get(side.name)?.income,
      Assets: stacksOf(side.name, ({ assets }) => assets),
      "Last seen": stacksOf(side.name, ({ seen }) => seen?.assets),
    });
    const sides = own.factions.map((side) => [faction(side.name), homeOf(side), side.resources]);
    return [
      {
        ...page(topic("The map"), figure(await mapOf(own, source)), table(["Faction", "Home", "Resources"], sides)),
        digest: true,
      },
      ...own.factions.map((side) => page(faction(side.name), section("On the map", facts(sideFacts(side))))),
      ...own.regions.map((region) => page(place(region.name), section("Region", facts(regionFacts(region))))),
    ];
  },

  rows: (_name, own, source) => (own ? regionRows(own, source) : []),

  subjects: (own, source) =>
    own
      ? [{ names: ["regions", "map", "the map"], offered: "regions", usual: true, picture: () => mapOf(own, source) }]
      : [],
};

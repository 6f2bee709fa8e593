import type { State } from "../../../engine/records/state.ts";
import { figure } from "../../../engine/text/words.ts";
import { faction, facts, page, section, table } from "../../../kit/book/blocks.ts";
import { fieldColumns } from "../../../kit/book/fields.ts";
import type { BookPart, Row, Source } from "../../../kit/book/part.ts";
import { FACTIONS, factionNamed } from "../../../world/records.ts";
import type { CardView } from "../rules/players/view.ts";
import { assetsOf, CARDS, isDormant, TURN } from "../rules/records.ts";
import { actedThisTurn } from "../rules/turn.ts";

function turnFacts(state: State, name: string) {
  const { id } = factionNamed(state, name);
  return {
    [`Turn ${state.one(TURN).number}`]: actedThisTurn(state, id) ?? (isDormant(state, id) ? "dormant" : "to act"),
  };
}

/** Tags, Scale and Wealth are kept while their house rule is off, so the GM gets them back from a CSV file. */
function assetsFor(card: CardView, gm: Source["gm"]): CardView["assets"] {
  const kept = gm ? assetsOf(gm.state, factionNamed(gm.state, card.faction).id) : [];
  return card.assets.map((asset, at) => ({ ...asset, tags: kept[at]?.tags ?? asset.tags }));
}

function optionColumns(card: CardView | undefined, gm: Source["gm"]) {
  const kept = card && gm?.state.get(CARDS, factionNamed(gm.state, card.faction).id);
  const changed = (key: "scale" | "wealth") =>
    kept && kept[key] !== CARDS.fields[key].initial ? kept[key] : undefined;
  return { Scale: card?.scale ?? changed("scale"), Wealth: card?.wealth ?? changed("wealth") };
}

const cardSheet = (card: CardView, { gm }: Source) =>
  section(
    "Card",
    facts({
      Scheme: card.scheme,
      Strength: card.strength,
      Weakness: card.weakness,
      Scale: card.scale,
      Wealth: card.wealth !== undefined && figure(card.wealth),
      ...(gm && turnFacts(gm.state, card.faction)),
    }),
    table(
      ["Asset", "Tags", "Visibility"],
      assetsFor(card, gm).map(({ name, die, tags, visibility, outOfPlay }) => [
        `${name}${die ? ` d${die}` : ""}${outOfPlay ? " (out of play)" : ""}`,
        tags?.join(", "),
        visibility,
      ]),
    ),
    table(
      ["Clock", "Filled", "Reward", "At war with", "Visibility"],
      card.clocks.map(({ name, segments, filled = 0, reward, war, visibility }) => [
        name,
        segments ? { segments, filled } : "",
        reward,
        war && faction(war),
        visibility,
      ]),
    ),
  );

const factionRows = (cards: CardView[], { view, gm }: Source): Row[] =>
  view.factions.flatMap((each) => {
    const card = cards.find(({ faction }) => faction === each.name);
    const inHand = view.goals.find((goal) => goal.faction === each.name && !goal.next);
    const { Notes, ...general } = fieldColumns(FACTIONS, each, gm !== null);
    return (card?.assets.length ? assetsFor(card, gm) : [undefined]).map((asset) => ({
      Faction: each.name,
      Asset: asset?.name,
      Die: asset?.die && `d${asset.die}`,
      Tags: asset?.tags?.join("; "),
      Goal: card ? card.goal : inHand?.text,
      Scheme: card?.scheme,
      Strength: card?.strength,
      Weakness: card?.weakness,
      ...optionColumns(card, gm),
      ...general,
      ...(gm && { "Asset visibility": asset?.visibility, Notes }),
    }));
  });

const clockRows = ({ faction: Owner, clocks }: CardView): Row[] =>
  clocks.map(({ name, filled, segments, reward }) => ({
    Clock: name,
    Owner,
    Filled: filled,
    Segments: segments,
    Reward: reward,
  }));

export const book: BookPart<CardView[]> = {
  chapter: (cards, source) => cards.map((card) => page(faction(card.faction), cardSheet(card, source))),
  rows: (name, cards, source) =>
    name === "clocks" ? (cards ?? []).flatMap(clockRows) : factionRows(cards ?? [], source),
};

/** The ties as a JSON Canvas 1.0 file (jsoncanvas.org), which Obsidian opens. */
import type { Point } from "../engine/geometry.ts";
import { FACTION_COLOURS } from "../kit/drawing/palette.ts";
import { type Graph, LINE_NAMES, type Line, type LineKind, linesOf } from "../kit/drawing/ties/graph.ts";
import { gridFor, layOut } from "../kit/drawing/ties/layout.ts";
import { SPOT_RANGE } from "../world/ties/spots.ts";

const CARD = { width: 240, height: 80 };
const CELL = { width: 520, height: 340 };

/** The format's presets: red, orange and green. */
const COLOURS: Partial<Record<LineKind, string>> = { war: "1", rival: "2", friendly: "4", ally: "4" };

function sideFacing([x, y]: Point, [toX, toY]: Point): string {
  if (Math.abs(toX - x) > Math.abs(toY - y)) return toX > x ? "right" : "left";
  return toY > y ? "bottom" : "top";
}

/** `link` gives the Markdown that leads to a faction's note. Ids count up, so that they tell players nothing. */
export function canvasOf(graph: Graph, link: (faction: string) => string): string {
  const [spots, { columns, rows }] = [layOut(graph), gridFor(graph.factions.length)];
  const nodes = new Map(
    graph.factions.map(({ id, name, crest, secret }, at) => {
      const [x, y] = spots.get(id) as Point;
      const node = {
        id: `faction-${at + 1}`,
        type: "text",
        text: `**${link(name)}**${secret ? " (secret)" : ""}`,
        x: Math.round((x / SPOT_RANGE) * (columns - 1) * CELL.width),
        y: Math.round((y / SPOT_RANGE) * (rows - 1) * CELL.height),
        ...CARD,
        color: FACTION_COLOURS[crest.colour].fill,
      };
      return [id, { name, node }];
    }),
  );
  const cardOf = (faction: string) => nodes.get(faction) as NonNullable<ReturnType<typeof nodes.get>>;
  // Edges between the same two sides are drawn on top of one another, so a pair has one, which names all its ties.
  const edges = linesOf(graph.ties).map((lines, at) => {
    const [first] = lines as [Line];
    const [from, to] = [cardOf(first.from).node, cardOf(first.to).node];
    const arrow = lines.every((line) => line.arrow && line.from === first.from);
    const words = (line: Line) =>
      [
        line.arrow && !arrow && `${cardOf(line.from).name}:`,
        (line.kind === "debt" && line.note) || LINE_NAMES[line.kind],
      ]
        .concat(line.kind === "truce" && line.note && `(${line.note})`, line.secret && "(secret)")
        .filter(Boolean)
        .join(" ");
    return {
      id: `tie-${at + 1}`,
      fromNode: from.id,
      fromSide: sideFacing([from.x, from.y], [to.x, to.y]),
      toNode: to.id,
      toSide: sideFacing([to.x, to.y], [from.x, from.y]),
      toEnd: arrow ? "arrow" : "none",
      color: COLOURS[first.kind],
      label: lines.map(words).join("\n"),
    };
  });
  return `${JSON.stringify({ nodes: [...nodes.values()].map(({ node }) => node), edges }, null, "\t")}\n`;
}

import { type MouseEvent, type PointerEvent, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import { apart, moved, type Point } from "../../../engine/geometry.ts";
import { Diagram } from "../../../kit/drawing/ties/diagram.tsx";
import { frameFor } from "../../../kit/drawing/ties/frame.ts";
import type { Graph } from "../../../kit/drawing/ties/graph.ts";
import { Hairlines } from "../../../kit/drawing/ties/hairlines.tsx";
import { layOut, type Spots } from "../../../kit/drawing/ties/layout.ts";
import { describe } from "../../../kit/drawing/ties/picture.tsx";
import { MOST_FITTED, plotOf } from "../../../kit/drawing/ties/plot.ts";
import { StandingMarks, type Standings } from "../../../kit/drawing/ties/standings.tsx";
import { usePhone } from "../../../kit/session/device.ts";
import { classes } from "../../../kit/ui/button.tsx";
import { openPair } from "./pair.ts";

/** In pixels. A press that strays less is a click. */
const DRAG_AFTER = 6;

/** With so many ties, only those of the chosen faction are drawn with their patterns and marks. */
export const isDense = ({ ties }: Graph): boolean => ties.length > MOST_FITTED.ties;

export interface LiveProps {
  /** All that there is today. It decides where the crests stand. */
  graph: Graph;
  /** What is drawn of it, or of its past. */
  shown: Graph;
  chosen: string | undefined;
  pair: readonly (string | undefined)[] | undefined;
  /** The party’s, where they are shown. */
  standings?: Standings | undefined;
  onPress(faction: string | undefined): void;
  /** Left out where crests cannot be moved. */
  onArrange?: ((spots: Spots) => Promise<unknown>) | undefined;
}

/** While `held`, a tie that is made or ended moves no crest from under the pointer. */
function useSpots(graph: Graph, held: boolean): Spots {
  const crests = JSON.stringify(graph.factions.map(({ id, spot }) => [id, spot]));
  const ties = graph.ties.map(({ from, to }) => from + to).join();
  const [laid, setLaid] = useState(() => ({ crests, ties, spots: layOut(graph) }));
  if (laid.crests === crests && (held || laid.ties === ties)) return laid.spots;
  const fresh = { crests, ties, spots: layOut(graph) };
  setLaid(fresh);
  return fresh.spots;
}

function useRoom() {
  const box = useRef<HTMLElement>(null);
  const [room, setRoom] = useState<Point>();
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = () => {
      const next: Point = [element.clientWidth, element.clientHeight];
      setRoom((last) => (String(last) === String(next) ? last : next));
    };
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [box, room] as const;
}

const markOn = ({ target }: MouseEvent, name: string) =>
  (target as Element).closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined;

export function LiveDiagram({ graph, shown, chosen, pair, standings, onPress, onArrange }: LiveProps) {
  const [box, room] = useRoom();
  const upright = usePhone();
  const settled = useSpots(graph, pair !== undefined);
  const [dragged, setDragged] = useState<Spots>();
  const grip = useRef<{ id: string; from: Point; spots?: Spots }>(undefined);
  const spots = dragged ?? settled;
  const dense = isDense(graph);
  const inFull = useMemo(
    () => (dense ? { ...shown, ties: shown.ties.filter(({ from, to }) => from === chosen || to === chosen) } : shown),
    [dense, shown, chosen],
  );
  const plot = useMemo(
    () => room && plotOf(graph, spots, frameFor(graph.factions.length, room, upright), inFull),
    [graph, inFull, spots, room, upright],
  );

  useEffect(() => {
    // A finger on a crest drags it, and anywhere else scrolls. Browsers ignore `touch-action` inside an svg.
    const listening = new AbortController();
    const hold = (event: TouchEvent) => grip.current && event.preventDefault();
    box.current?.addEventListener("touchmove", hold, { passive: false, signal: listening.signal });
    return () => listening.abort();
  }, [box]);

  useEffect(() => {
    // In a diagram that scrolls, one that is chosen by name may be out of sight.
    const crest = chosen && box.current?.querySelector(`[data-faction="${CSS.escape(chosen)}"]`);
    if (crest) crest.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [box, chosen]);

  const take = (event: PointerEvent) => {
    const id = onArrange && event.button === 0 ? markOn(event, "faction") : undefined;
    grip.current = id ? { id, from: [event.clientX, event.clientY] } : undefined;
  };
  const drag = ({ clientX, clientY, buttons, pointerId, currentTarget }: PointerEvent) => {
    const held = grip.current;
    if (!held || !plot || buttons === 0 || (!held.spots && apart(held.from, [clientX, clientY]) < DRAG_AFTER)) return;
    currentTarget.setPointerCapture(pointerId);
    const start = plot.frame.pixelOf(settled.get(held.id) as Point);
    held.spots = new Map(settled).set(
      held.id,
      plot.frame.spotOf(moved(start, moved([clientX, clientY], held.from, -1))),
    );
    setDragged(held.spots);
  };
  const drop = () => {
    const left = grip.current?.spots;
    if (left) onArrange?.(left).then(() => setTimeout(() => setDragged((now) => (now === left ? undefined : now))));
  };
  const press = (event: MouseEvent) => {
    if (grip.current?.spots) return;
    const [one, other] = JSON.parse(markOn(event, "pair") ?? "[]") as string[];
    if (!one || !other) return onPress(markOn(event, "faction"));
    const first =
      chosen === one || chosen === other ? chosen : graph.factions.find(({ id }) => id === one || id === other)?.id;
    return first === one ? openPair(one, other) : openPair(other, one);
  };

  const rows = upright && room && frameFor(graph.factions.length, [room[0], 0], true).height;
  return (
    <section
      ref={box}
      className="ties-frame"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a large diagram scrolls, and the keys must reach it
      tabIndex={0}
      aria-label="Diagram"
      style={rows ? { minHeight: rows } : undefined}
    >
      {plot && (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the list does the same for the keyboard
        <svg
          className={classes(onArrange && "movable")}
          width={plot.frame.width}
          height={plot.frame.height}
          role="img"
          aria-label={`${describe(shown)}. The list has them all in words.`}
          onPointerDown={take}
          onPointerMove={drag}
          onPointerUp={drop}
          onPointerCancel={() => setDragged(undefined)}
          onClick={press}
        >
          {dense && !chosen && <Hairlines ties={shown.ties} crests={plot.crests} />}
          <Diagram live {...{ plot, chosen, pair }} />
          {standings && <StandingMarks crests={plot.crests} standings={standings} />}
        </svg>
      )}
    </section>
  );
}

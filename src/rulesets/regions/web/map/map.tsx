import { type MouseEvent, type PointerEvent, useId, useRef } from "react";
import { moved, type Point } from "../../../../engine/geometry.ts";
import { ACCENT, INK } from "../../../../kit/drawing/palette.ts";
import { CameraLayer, ZoomButtons } from "../../../../kit/ui/camera.tsx";
import { useCamera } from "../../../../kit/ui/use-camera.ts";
import { Compass } from "../../drawing/features.tsx";
import { labelSize, ROOM, Territory, type TerritoryProps } from "../../drawing/territory.tsx";
import { NONE, type Type } from "../../rules/numbers.ts";
import "./map.css";

/** What lies under a pointer. `region` is NONE at sea. */
export interface Hit {
  region: number;
  onLabel: boolean;
  token: { faction: number; type: Type } | undefined;
}

export interface Handling {
  /** Regions to light up as legal targets. */
  lit?: readonly number[] | undefined;
  onTap?(hit: Hit, spot: Point): void;
  /** Taps in quick succession each count, as they do to pick up several tokens. */
  repeats?: true;
  /** True for what is dragged, where any other press pans the map. */
  drags?(hit: Hit): boolean;
  onLift?(hit: Hit): void;
  /** `shift` is how far it was carried, in the map's own measure. */
  onDrop?(from: Hit, to: Hit, shift: Point): void;
}

interface Props extends Omit<TerritoryProps, "id" | "view" | "zoom" | "size" | "overlay">, Handling {
  selected: number;
  /** A region to keep in sight. */
  focus?: number | undefined;
}

function hitOn(target: Element | null): Hit {
  const read = (key: string) => Number(target?.closest(`[data-${key}]`)?.getAttribute(`data-${key}`) ?? NONE);
  const token = read("type") === NONE ? undefined : { faction: read("faction"), type: read("type") as Type };
  return { region: read("region"), onLabel: Boolean(target?.closest("[data-label]")), token };
}

const DRAG_STARTS = 6;

/** The map with pan, zoom, taps and drags. All that it does can also be done from the panel, by keyboard. */
export function MapView({ selected, focus, lit, onTap, repeats, drags, onLift, onDrop, ...drawing }: Props) {
  const id = useId();
  const { chart } = drawing;
  const subject = {
    box: chart.box,
    closest: (ROOM.drawn * 3) / chart.span,
    closestWhole: (ROOM.drawn * 1.2) / chart.span,
    opening: (whole: number) => (whole * chart.span < ROOM.brief ? ROOM.full / chart.span + 1e-6 : undefined),
    framing: `${chart.plots.length} ${chart.picture}`,
  };
  const camera = useCamera(subject, chart.plots[focus ?? NONE]?.at, ({ target }) =>
    Boolean(drags?.(hitOn(target as Element))),
  );
  const drag = useRef<{ hit: Hit; x: number; y: number; source: Element; lifted: boolean }>(undefined);
  const hand = useRef<SVGSVGElement>(null);

  const press = (event: PointerEvent) => {
    const target = event.target as Element;
    const hit = hitOn(target);
    const source = target.closest("[data-type], [data-label]");
    drag.current =
      source && drags?.(hit) ? { hit, x: event.clientX, y: event.clientY, source, lifted: false } : undefined;
  };
  const carry = (event: PointerEvent) => {
    const held = drag.current;
    if (!held || !event.buttons || Math.hypot(event.clientX - held.x, event.clientY - held.y) < DRAG_STARTS) return;
    if (!held.lifted) {
      held.lifted = true;
      event.currentTarget.setPointerCapture(event.pointerId);
      const copy = held.source.cloneNode(true) as Element;
      copy.removeAttribute("transform");
      hand.current?.replaceChildren(copy);
      onLift?.(held.hit);
    }
    const { left, top } = event.currentTarget.getBoundingClientRect();
    hand.current?.style.setProperty("translate", `${event.clientX - left}px ${event.clientY - top}px`);
  };
  const release = (event: PointerEvent) => {
    const held = drag.current;
    hand.current?.replaceChildren();
    if (!held?.lifted || event.type === "pointercancel") return;
    const [from, to] = [camera.spotUnder({ clientX: held.x, clientY: held.y }), camera.spotUnder(event)];
    const target = hitOn(document.elementFromPoint(event.clientX, event.clientY));
    onDrop?.(held.hit, target, moved(to, from, -1));
  };
  const tap = (event: MouseEvent) =>
    !drag.current?.lifted && onTap?.(hitOn(event.target as Element), camera.spotUnder(event));

  const highlight: TerritoryProps["overlay"] = (region, plot, unit) => (
    <>
      {lit?.includes(region) && (
        <path d={plot.path} data-lit={region} fill={ACCENT} fillOpacity={0.08} stroke={ACCENT} strokeWidth={3 * unit} />
      )}
      {region === selected && <path d={plot.path} fill="none" stroke={INK} strokeWidth={3.2 * unit} />}
    </>
  );
  return (
    <div className="regions-map">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the panel beside it does the same by keyboard */}
      <div
        ref={camera.frame}
        className="camera-frame regions-frame"
        role="img"
        aria-label="The map of the regions"
        data-repeats={repeats}
        onPointerDown={press}
        onPointerMove={carry}
        onPointerUp={release}
        onPointerCancel={release}
        onClick={tap}
      >
        <CameraLayer camera={camera}>
          {camera.drawn && (
            <Territory
              id={id}
              {...drawing}
              view={camera.drawn}
              zoom={camera.zoom}
              size={labelSize(chart, camera.wholeZoom, camera.width)}
              overlay={highlight}
            />
          )}
        </CameraLayer>
        <svg ref={hand} className="regions-hand" aria-hidden="true" />
      </div>
      {!chart.picture && (
        <svg className="regions-compass" viewBox="-34 -50 68 84" aria-hidden="true">
          <Compass />
        </svg>
      )}
      <ZoomButtons camera={camera} />
    </div>
  );
}

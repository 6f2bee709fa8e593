import { Pause, Play } from "lucide-react";
import { type KeyboardEvent, useEffect, useEffectEvent, useState } from "react";
import { groupBy } from "../../../engine/group-by.ts";
import { usePhone } from "../../../kit/session/device.ts";
import { useWorld } from "../../../kit/session/session.ts";
import { classes, IconButton } from "../../../kit/ui/button.tsx";
import { CALENDAR, dateOf, longDate, shortDate, today } from "../../../world/calendar/calendar.ts";
import type { TieChange } from "../../../world/schema.ts";
import { turnsOf } from "./changes.ts";
import type { Pair } from "./pair.ts";
import "./slider.css";

/** Play takes no longer than `all`, and no longer than `step` over one change. */
const PLAY_MS = { step: 900, all: 15_000, least: 60 };
/** Changes that would be drawn on top of one another share a dot. */
const DOTS = { phone: 18, desktop: 56 };
/** The share of the track that a word above it needs. */
const WORD_ROOM = { phone: 0.26, desktop: 0.085 };

interface Props {
  /** Newest first. */
  changes: readonly TieChange[];
  /** Undefined for today. */
  day: number | undefined;
  /** Its changes are filled in, and named. */
  pair: Pair | undefined;
  disabled: boolean;
  onChange(day: number | undefined): void;
}

export function TimeSlider({ changes, day: past, pair, disabled, onChange }: Props) {
  const state = useWorld();
  const device = usePhone() ? "phone" : "desktop";
  const now = today(state);
  const day = past ?? now;
  const days = [...new Set(changes.map(({ day }) => day))].filter((each) => each <= now).reverse();
  const earliest = days[0] ?? now;
  // It opens a little before the first change, to show what that changed.
  const start = earliest - Math.max(1, Math.round((now - earliest) / 12));
  const share = (each: number) => (each - start) / (now - start);
  const left = (each: number) => ({ left: `${100 * share(each)}%` });
  const goTo = (next: number) => onChange(next < now ? next : undefined);
  const following = days.find((each) => each > day) ?? now;

  const [asked, setPlaying] = useState(false);
  const playing = asked && past !== undefined;
  const step = useEffectEvent(() => {
    goTo(following);
    if (following === now) setPlaying(false);
  });
  const pace = Math.max(PLAY_MS.least, Math.min(PLAY_MS.step, PLAY_MS.all / days.length));
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(step, pace);
    return () => clearInterval(timer);
  }, [playing, pace]);
  if (earliest >= now) return null;

  const play = () => {
    if (past === undefined) goTo(start);
    setPlaying(!playing);
  };
  const slide = (next: number) => {
    setPlaying(false);
    goTo(next);
  };
  // Years can pass between two changes, so the arrow keys go from one to the next.
  const onKeyDown = (event: KeyboardEvent) => {
    const next = { ArrowRight: following, ArrowLeft: days.findLast((each) => each < day) ?? start }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    slide(next);
  };
  const turns = pair ? turnsOf(state, changes, pair) : [];
  const own = new Set(turns.map((turn) => turn.day));
  const dots = [...groupBy(days, (each) => Math.round(share(each) * DOTS[device])).values()];
  const words: typeof turns = [];
  for (const turn of turns)
    if (turn.word && share(words.at(-1)?.day ?? Number.POSITIVE_INFINITY) - share(turn.day) > WORD_ROOM[device])
      words.push(turn);
  const tickText = (each: number) => {
    const { month, year } = dateOf(state.one(CALENDAR), each);
    return now - start > 150 ? `${month} ${year}` : shortDate(state, each);
  };
  const ticks = (device === "phone" ? [0] : [0, 0.25, 0.5, 0.75]).map(
    (part) => earliest + Math.floor(part * (now - earliest)),
  );

  return (
    <div className="row tie-slider">
      <IconButton
        icon={playing ? Pause : Play}
        label={playing ? "Pause" : "Play the changes"}
        disabled={disabled}
        onClick={play}
      />
      <div className="grow tie-track">
        <div aria-hidden="true">
          {dots.map((near) => (
            <i
              key={near[0]}
              className={classes(near.some((each) => own.has(each)) && "own")}
              style={left(near.find((each) => own.has(each)) ?? (near[0] as number))}
            />
          ))}
          {words.map(({ id, day, word }) => (
            <b key={id} style={left(day)}>
              {word}
            </b>
          ))}
          {[...new Set(ticks)].map((each) => (
            <span key={each} className="caption" style={left(each)}>
              {tickText(each)}
            </span>
          ))}
        </div>
        <input
          type="range"
          aria-label="Day"
          aria-valuetext={longDate(state, day)}
          data-repeats
          {...{ min: start, max: now, value: day, disabled, onKeyDown }}
          onChange={(event) => slide(event.target.valueAsNumber)}
        />
      </div>
      <p className="tie-day">
        <span className={classes("label", past !== undefined && "harm-text")}>
          {past === undefined ? "Today" : "The past"}
        </span>
        {shortDate(state, day)}
      </p>
    </div>
  );
}

import type { Browser } from "@playwright/test";
import type { Size } from "./campaigns.ts";

/** One line of the report. */
export interface Row {
  work: string;
  figure: string;
  /** Left out for a figure that is only reported. */
  target?: { text: string; met: boolean };
}

/** What the groups share. Each thing is made when it is first asked for. */
export interface Workshop {
  /** The path of a fresh copy of a campaign, alone in its folder. It is of cards alone, unless `make` is given. */
  campaign(size: Size, make?: (path: string) => Promise<void>): Promise<string>;
  browser(): Promise<Browser>;
}

export type Group = (workshop: Workshop) => Promise<Row[]>;

export const ms = (value: number): string => `${value.toFixed(1)} ms`;

export const underMs = (work: string, value: number, limit: number): Row => ({
  work,
  figure: ms(value),
  target: { text: `under ${limit} ms`, met: value < limit },
});

export const withinTimes = (work: string, value: number, base: number, limit: number): Row => ({
  work,
  figure: `${ms(value)}, ${(value / base).toFixed(2)}x`,
  target: { text: `at most ${limit}x`, met: value <= base * limit },
});

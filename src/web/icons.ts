import { type LucideIcon, StickyNote } from "lucide-react";
import type { RulesetId } from "../campaign/rulesets.ts";

/** Apart from `screens.ts`, so that a ruleset's own screens can show stories and their marks. */
export const ICONS: Record<RulesetId, LucideIcon> = {
  cards: StickyNote,
};

export const iconOf = (source: string): LucideIcon | undefined =>
  Object.hasOwn(ICONS, source) ? ICONS[source as RulesetId] : undefined;

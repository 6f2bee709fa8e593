import type { Group } from "../row.ts";

export const warbands: Group = async () => [];

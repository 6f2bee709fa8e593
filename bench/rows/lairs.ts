import type { Group } from "../row.ts";

export const lairs: Group = async () => [];

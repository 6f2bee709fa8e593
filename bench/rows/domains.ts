import type { Group } from "../row.ts";

export const domains: Group = async () => [];

import type { Group } from "../row.ts";

export const regions: Group = async () => [];

import { stringify } from "yaml";

export const toJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export const toYaml = (value: unknown): string => stringify(value, { lineWidth: 0, aliasDuplicateObjects: false });

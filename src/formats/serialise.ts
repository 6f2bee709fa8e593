import { stringify } from "yaml";

export const toJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** `compat` quotes what YAML 1.1 reads specially, such as a place called `<<`, which as a key would merge. */
export const toYaml = (value: unknown): string =>
  stringify(value, { lineWidth: 0, aliasDuplicateObjects: false, compat: "yaml-1.1" });

import { DEFAULT_SCALAR_STYLE_RULES, dump, SCALAR_STYLE, type ScalarStyleRule } from "js-yaml";

export const toJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

const spareEscapes: ScalarStyleRule = (layout) => {
  const { value } = layout.node;
  const allowed = layout.allowedStylesMask & (1 << SCALAR_STYLE.SINGLE_QUOTED);
  if (layout.style === SCALAR_STYLE.DOUBLE_QUOTED && allowed && value.includes('"') && !/['\n\t]/.test(value))
    layout.style = SCALAR_STYLE.SINGLE_QUOTED;
};

const scalarStyleRules = [...Object.values(DEFAULT_SCALAR_STYLE_RULES), spareEscapes];

/** It quotes what any version of YAML reads specially, such as a place called `<<`, which as a key would merge. */
export const toYaml = (value: unknown): string =>
  dump(value, { lineWidth: -1, noRefs: true, quoteStyle: "double", scalarStyleRules });

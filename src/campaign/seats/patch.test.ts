import fc from "fast-check";
import { expect, test } from "vitest";
import { patchBetween, patched } from "./patch.ts";

const sent = (value) => JSON.parse(JSON.stringify(value));

const { page } = fc.letrec((tie) => ({
  page: fc.dictionary(fc.constantFrom("a", "b"), fc.option(tie("value"), { nil: undefined }), {
    noNullPrototype: true,
  }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, "", null),
    fc.array(tie("value"), { maxLength: 2 }),
    tie("page"),
  ),
}));

test("a patch turns one page into the next, and is empty just when they read the same", () => {
  const property = fc.property(page, page, (before, after) => {
    const had = sent(before);
    expect(patched(had, sent(patchBetween(before, after)))).toStrictEqual(sent(after));
    expect(had).toStrictEqual(sent(before));
    expect(patchBetween(before, sent(before))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 2_000 });
});

test("a patch holds only what has changed", () => {
  const [before, after] = ["Eels", "Herons"].map((name) => ({ map: [1, 2], factions: [{ name, size: 3 }] }));
  expect(patchBetween(before, after)).toEqual([[["factions", "0", "name"], "Herons"]]);
});

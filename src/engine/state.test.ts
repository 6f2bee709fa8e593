import fc from "fast-check";
import { expect, test } from "vitest";
import { Draft } from "./draft.ts";
import { kind } from "./state.ts";

const THINGS = kind("thing");
const OWNERS = [0, 1, 2];

test("after any writes, `where` gives what a filter would, and leaves its earlier lists as they were", () => {
  const write = fc.record({
    how: fc.constantFrom("put", "patch", "remove", "read"),
    id: fc.constantFrom(..."abcde"),
    owner: fc.constantFrom(...OWNERS),
    rank: fc.nat(3),
  });
  const property = fc.property(fc.array(write, { minLength: 20, maxLength: 60 }), (writes) => {
    const draft = new Draft();
    const read = [];
    for (const { how, id, owner, rank } of writes) {
      if (how === "put") draft.put(THINGS, { id, owner, rank });
      if (how === "patch" && draft.get(THINGS, id)) draft.patch(THINGS, id, { owner });
      if (how === "remove") draft.remove(THINGS, id);
      if (how === "read") {
        const found = draft.where(THINGS, "owner", owner);
        expect(found).toEqual(draft.all(THINGS).filter((each) => each.owner === owner));
        read.push([found, [...found]]);
      }
    }
    for (const [found, then] of read) expect(found).toEqual(then);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

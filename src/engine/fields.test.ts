import { expect, test } from "vitest";
import { refusal } from "../../test/support/scene.ts";
import { checked, fields, flag, listOf, name, oneOf, text, whole } from "./fields.ts";

const form = fields({
  name: name.optional(),
  notes: text.optional(),
  troops: whole(-5, 9_999).optional(),
  paid: flag.optional(),
  onFour: oneOf(["hold", "costlySuccess"]).optional(),
  tags: listOf(name, 2).optional(),
});

test.each([
  [{ NAME: "  The   Wick\tGuild " }, { name: "The Wick Guild" }],
  [{ name: 1984 }, { name: "1984" }],
  [{ notes: "one\r\ntwo" }, { notes: "one\ntwo" }],
  [{ troops: "1,200" }, { troops: 1200 }],
  [{ troops: "1 200" }, { troops: 1200 }],
  [{ troops: "−3" }, { troops: -3 }],
  [{ troops: "3.0" }, { troops: 3 }],
  [{ paid: "Yes" }, { paid: true }],
  [{ "On four": "Costly_Success" }, { onFour: "costlySuccess" }],
  [{ tags: "war" }, { tags: ["war"] }],
  [{ name: null }, {}],
])("%j reads as %j", (typed, read) => {
  expect(checked(form, typed)).toEqual(read);
});

test.each([
  [{ troops: "1.200" }, /“troops” must be a whole number from -5 to 9,999, not “1.200”/],
  [{ troops: "1,2" }, /whole number/],
  [{ troops: 10_000 }, /whole number/],
  [{ paid: "maybe" }, /true or false/],
  [{ onFour: "holt" }, /Did you mean “hold”/],
  [{ name: " " }, /cannot be empty/],
  [{ name: "x".repeat(201) }, /limit of 200 characters/],
  [{ name: ["a"] }, /must be a name, not a list/],
  [{ notes: "\u001b[2J" }, /control character/],
  [{ notes: "\ud83d" }, /control character/],
  [{ tags: ["a", "b", "c"] }, /3 items, past the limit of 2/],
  [{ name: "a", Name: "b" }, /given twice/],
  [{ constructor: 1 }, /not a known key/],
  [{ nmae: "a", troops: "x" }, /Did you mean “name”\?\n“troops” must be/],
])("%j is refused", async (typed, message) => {
  expect(await refusal(() => checked(form, typed))).toMatch(message);
});

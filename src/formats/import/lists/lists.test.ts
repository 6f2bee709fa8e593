import { strToU8, zipSync } from "fflate";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { refusal, scene, worldOf } from "../../../../test/support/scene.ts";

async function imported(file, options = {}, start = {}) {
  const campaign = await scene(start);
  const { report, layout } = await campaign.import(typeof file === "string" ? { text: file } : file, options);
  return { campaign, report, layout, ...(await worldOf(campaign)) };
}

const names = (records = []) => records.map(({ name }) => name);
const tieLines = (ties = []) => ties.map(({ from, to, stance }) => `${from} ${stance} ${to}`).sort();

function workbook(sheets: Record<string, string[][]>): Uint8Array {
  const each = (write) => Object.entries(sheets).map(([name, rows], at) => write(at + 1, name, rows));
  const cell = (text, row, at) => `<c r="${"ABCDEFGH"[at]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const row = (cells, nth) => `<row r="${nth + 1}">${cells.map((text, at) => cell(text, nth + 1, at)).join("")}</row>`;
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const files = [
    [
      "xl/workbook.xml",
      `<workbook xmlns:r="${type}"><sheets>${each((n, name) => `<sheet name="${name}" sheetId="${n}" r:id="r${n}"/>`).join("")}</sheets></workbook>`,
    ],
    [
      "xl/_rels/workbook.xml.rels",
      `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/${n}.xml"/>`).join("")}</Relationships>`,
    ],
    ...each((n, _, rows) => [
      `xl/worksheets/${n}.xml`,
      `<worksheet><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`,
    ]),
  ];
  return zipSync(Object.fromEntries(files.map(([path, xml]) => [path, strToU8(xml)])));
}

const ROWS = [
  ["Name", "Leader", "Home", "Goal", "Allies", "Colours"],
  ["The King’s Men", "Mother Ink", "Côte Quay", "Rule", "Eel Kings", "Grey"],
  ["Eel Kings", "-", "—", "Hide", "", ""],
];
const joined = (mark, end = "\n") => ROWS.map((cells) => cells.join(mark) + end).join("");
const objects = ROWS.slice(1).map((cells) => Object.fromEntries(cells.map((cell, at) => [ROWS[0][at], cell])));

test.each(
  Object.entries({
    CSV: { text: joined(",") },
    "Windows-1252": { bytes: iconv.encode(`Our powers;;\r\n\r\n${joined(";", "\r\n")}`, "windows-1252") },
    "UTF-16": { bytes: iconv.encode(joined("\t", "\r\n"), "utf16") },
    "UTF-8 bytes": { bytes: strToU8(`\ufeff${joined(",")}`) },
    workbook: { bytes: workbook({ Sheet1: [["Our powers"], ...ROWS] }) },
    JSON: { text: JSON.stringify(objects) },
    "JSON under a key": { text: JSON.stringify({ factions: objects }) },
    Markdown: {
      text: `# Powers\n\n${joined(" | ")
        .replace("\n", "\n-|-|-|-|-|-\n")
        .replace(/Eel Kings/g, "**[[$&]]**")}`,
    },
  }),
)("a list reads alike as %s", async (_, file) => {
  const { factions, people, places, ties } = await imported(file);
  expect(factions.map(({ name, goal, fields }) => [name, goal.text, fields])).toEqual([
    ["The King’s Men", "Rule", { Home: "Côte Quay", Colours: "Grey" }],
    ["Eel Kings", "Hide", undefined],
  ]);
  expect(people).toMatchObject([{ name: "Mother Ink", faction: "The King’s Men", leads: true }]);
  expect(places).toMatchObject([{ name: "Côte Quay", holder: "The King’s Men", visibility: "secret" }]);
  expect(tieLines(ties)).toEqual(["The King’s Men ally Eel Kings"]);
});

test("English in UTF-8 with one curly quote is not taken for another encoding", async () => {
  const notes = "The king’s men are in the town and they want to take the ring of the east for the rest of the nation";
  expect((await imported({ bytes: strToU8(`Name,Notes\nSalt,${notes}\n`) })).factions[0].notes).toBe(notes);
});

test("usual synonyms map themselves, and a cell that does not fit is kept as a field", async () => {
  const { factions, ties, layout } = await imported(
    [
      "Faction,Goals,Resources,Strengths,Wealth,Clock,Enemies,Status",
      'Tallymen,Own the quay; Retire,"Clerks d4, and Ledgers d8",Rich,Vast,Buy the quay 3/8,Bell Wardens (they ring),Rising',
      "Moths,,300 gp,,,soon,everyone who has a lamp,Destroyed",
    ].join("\n"),
  );
  expect(factions[0]).toMatchObject({
    goal: { text: "Own the quay" },
    nextGoals: [{ text: "Retire" }],
    cards: { strength: "Rich", assets: [{ name: "Clerks" }, { name: "Ledgers", die: "d8" }] },
    fields: { Wealth: "Vast", Status: "Rising" },
  });
  expect(factions[0].cards.clocks).toMatchObject([{ name: "Buy the quay", filled: 3, segments: 8 }]);
  expect(factions[1]).toMatchObject({ fortune: "gone" });
  expect(factions[1].fields).toEqual({ Resources: "300 gp", Clock: "soon", Enemies: "everyone who has a lamp" });
  expect(ties).toMatchObject([{ from: "Tallymen", to: "Bell Wardens", stance: "rival", because: "they ring" }]);
  expect(layout.tables[0].rows[0].cells.filter(({ own }) => own).map(({ text }) => text)).toEqual(["Vast", "Rising"]);
});

test("a column that differs from asset to asset keeps each value", async () => {
  const { factions } = await imported("Faction,Asset,Cost\nSalt,Barges,5\n,Clerks,2");
  expect(factions[0].fields).toEqual({ Cost: "Barges: 5\nClerks: 2" });
});

test("a league's table, and tokens by region or by faction", async () => {
  const { warbands } = await imported("Name,W,D,L,Pts\nAda,2,1,0,7");
  expect(warbands.players).toMatchObject([{ name: "Ada", wins: 2, draws: 1, fields: { Pts: "7" } }]);
  const tokens = { Harrow: { int: 1, inf: 3, mgt: 2 } };
  for (const text of ["Region,Home of,INT,INF,MGT\nHarrow,Salt,1,3,2", "Name,Home,INT,INF,MGT\nSalt,Harrow,1,3,2"])
    expect((await imported(text)).factions).toMatchObject([
      { name: "Salt", regions: { home: "Harrow", assets: tokens } },
    ]);
});

test("the sheets of a workbook name one another's rows, and one that is no list is counted", async () => {
  const bytes = workbook({
    NPCs: [
      ["Name", "Faction", "Status", "Age"],
      ["Odo", "Salt", "Deceased", "60"],
      ["Ink", "", "", ""],
    ],
    Factions: [
      ["Name", "Leader", "Allies"],
      ["Salt", "Ink", "Odo"],
    ],
    Loot: [
      ["Item", "Price"],
      ["Rope", "1"],
    ],
  });
  const { people, factions, report } = await imported({ bytes });
  expect(people).toMatchObject([
    { name: "Odo", faction: "Salt", fate: "dead", fields: { Age: "60" } },
    { name: "Ink", faction: "Salt", leads: true },
  ]);
  expect(factions).toMatchObject([{ name: "Salt", fields: { Allies: "Odo" } }]);
  expect(report.leftOut).toEqual([{ count: 1, what: "row of “Loot”" }]);
});

test("the GM can say what a file lists, where a column goes, and that it has no header", async () => {
  const text = "Id,Who,Gang\n7,Odo,Salt";
  const columns = { Who: "name", gang: "Faction", Id: "skip" };
  const { people, report } = await imported(text, { lists: "people", columns });
  expect(people).toMatchObject([{ name: "Odo", faction: "Salt" }]);
  expect(people[0].fields).toBeUndefined();
  expect(report.leftOut).toEqual([{ count: 1, what: "column: “Id”" }]);
  expect(names((await imported("Odo\nInk", { lists: "people" })).people)).toEqual(["Odo", "Ink"]);
  expect(names((await imported("Odo,old\nInk,new", { lists: "people", header: false })).people)).toEqual([
    "Odo",
    "Ink",
  ]);
  expect(await refusal(imported(text, { lists: "ships" }))).toContain("Choose factions, people");
  expect(await refusal(imported(text, { lists: "people", columns: { Whom: "name" } }))).toContain("no column called");
});

test("an update changes by name, says what it changes, and is one change", async () => {
  const header = "Faction,Assets,Leader,Goal,Clock,Allies,Tier,Notes\n";
  const { campaign, ...first } = await imported(
    `${header}Tallymen,Clerks d6,Ink,Buy,Quay 3/8,,II,Old\nEels,,,Hide,,,,`,
  );
  const text = `${header}tallymen,"Clerks d8, Punts",Slip,Buy,Quay 5/8,Eels,III,\nEels,,,Flee,,,,\nMoths,,,,,,,`;
  const { report } = await campaign.import({ text }, { update: true });
  const { factions } = await worldOf(campaign);
  expect(names(factions)).toEqual(["Tallymen", "Eels", "Moths"]);
  expect(factions[0].notes).toBe("Old");
  expect(report.changed.map((each) => Object.values(each).join("|")).sort()).toEqual([
    "Eels|Goal|Hide|Flee",
    "Ink|Leads|Tallymen|",
    "Tallymen: Clerks|Die|d6|d8",
    "Tallymen: Quay|Filled|3|5",
    "Tallymen|Asset||Punts",
    "Tallymen|Tier|II|III",
    "Tallymen|Tie||Eels: ally",
  ]);
  const again = await campaign.previewImport({ text }, { update: true });
  expect([again.report.changed, again.report.added]).toEqual([[], []]);
  await campaign.undo();
  expect((await worldOf(campaign)).factions).toEqual(first.factions);
});

test.each([
  ["Person,Role\nOdo,Reeve", "Person,Role\nOdo,Mayor", "Odo|Role|Reeve|Mayor"],
  ["Player,Wins\nAda,1", "Player,Wins\nAda,2", "Ada|Wins|1|2"],
  ["Region,Value\nFen,1", "Region,Value\nFen,2", "Fen|Value|1|2"],
])("%j is updated", async (before, text, change) => {
  const { report } = await (await imported(before)).campaign.import({ text }, { update: true });
  expect([report.added, report.changed.map((each) => Object.values(each).join("|"))]).toEqual([[], [change]]);
});

const VAULT = {
  "Factions/Tally.md": `---\nleader: [[Ink]]\nallies:\n  - "[[Eel Kings|the eels]]"\ntier: 2\ntags: [guild]\n---\n# The Tallymen\nDebt collectors.\n\n**Base:** [[The Quay]]\n\n## Enemies\n- [[Bell Wardens]]\n\n## Members\n[[Odo]]\n`,
  "Factions/Eel Kings.md": "They fear [[Factions/Tally#Past]].",
  "Factions/Ink.md": "---\nrole: Clerk\n---\nOld.",
  "World/Odo.md": "---\ntype: NPC\nlocation: '[[The Quay]]'\n---\n",
  "Sessions/1.md": "We met [[Odo]].",
  "Templates/Faction.md": "---\ntype: faction\n---\n# <% tp.file.title %>",
  ".obsidian/app.json": "{}",
  "map.png": "",
};

test("a vault's notes become factions, people and places, and their links ties", async () => {
  const bytes = zipSync(Object.fromEntries(Object.entries(VAULT).map(([path, text]) => [path, strToU8(text)])));
  const { factions, people, places, ties, report } = await imported({ bytes });
  expect(names(factions)).toEqual(["Eel Kings", "The Tallymen", "Bell Wardens"]);
  expect(factions[0].notes).toBe("They fear [[The Tallymen|Tally]].");
  expect(factions[1]).toMatchObject({
    tags: ["guild"],
    tracks: { stats: { Tier: "2" } },
    notes: expect.stringMatching(/^Debt/),
  });
  expect(people).toMatchObject([
    { name: "Ink", role: "Clerk", faction: "The Tallymen", leads: true, notes: "Old." },
    { name: "Odo", faction: "The Tallymen", place: "The Quay" },
  ]);
  expect(places).toMatchObject([{ name: "The Quay", holder: "The Tallymen" }]);
  expect(tieLines(ties)).toEqual(["The Tallymen ally Eel Kings", "The Tallymen rival Bell Wardens"]);
  expect(report.leftOut.map(({ what }) => what)).toEqual([
    "file that is no note",
    "note of “Other notes in Sessions”",
    "note of “Templates and indexes”",
  ]);
});

test.each([
  ["note.md", "---\ntags:\n  - Faction\n---\n# Tallymen\nDebt collectors.\n"],
  ["Tallymen.md", "Debt collectors.\r\n"],
  ["factions.md", "## Tallymen\nDebt collectors.\n"],
  ["a.md", "# Our factions\n- **Tallymen**: Debt collectors.\n"],
  ["a.md", "| Name |\n|-|\n| Tallymen |\n\n## The Tallymen\nDebt collectors.\n"],
])("%s holding %j is one faction with its notes", async (label, text) => {
  expect((await imported({ text, label })).factions).toMatchObject([{ name: "Tallymen", notes: "Debt collectors." }]);
});

test("a note keeps its own table, a list its prose, and a link its other name", async () => {
  const table = "| Name | Role |\n|-|-|\n| Odo | Clerk |";
  const note = await imported({ text: `# Tallymen\nCollectors.\n\n${table}`, label: "a.md" });
  expect(note.factions).toMatchObject([{ name: "Tallymen", notes: `Collectors.\n\n${table}` }]);
  const list = await imported({
    text: "As of Frost.\n\n| Faction |\n|-|\n| [[Bell Wardens|The Bells]] | rings |",
    label: "a.md",
  });
  expect(list.notes).toBe("As of Frost.");
  expect(list.factions).toMatchObject([
    { name: "Bell Wardens", fields: { "Also called": "The Bells", "Column 2": "rings" } },
  ]);
});

test("a note longer than a field runs on in others", async () => {
  const body = "A line of lore.\n".repeat(2_000).trim();
  const [{ notes, fields }] = (await imported({ text: body, label: "Salt.md" })).factions;
  expect([notes, ...Object.values(fields)].join("\n")).toBe(body);
});

test.each([
  [workbook({ A: ROWS }).slice(0, 300), "damaged or cut short"],
  [zipSync({ "xl/workbook.xml": strToU8('<c r="XFD900000"><v>1</v></c>') }), "reaches cell XFD900000"],
  [zipSync({ "a.png": new Uint8Array(1) }), "holds no Markdown notes"],
  [zipSync({ mimetype: new Uint8Array(1) }), "Save a spreadsheet as .xlsx"],
  [Uint8Array.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0, 0, 0, 0, 0xff, 0xfe, 0, 9]), "is not text"],
])("a file that cannot be read is refused with its cause (%#)", async (bytes, cause) => {
  expect(await refusal(imported({ bytes }))).toContain(cause);
});

test("a status that is a number is the party's standing", async () => {
  const { party, factions } = await imported("Name,Status\nSalt,-1\nReed,+2\nEels,7");
  expect(party.standing).toEqual({ Salt: -1, Reed: 2 });
  expect(factions[2].fields).toEqual({ Status: "7" });
});

test("a league player's own fields are in the GM's table, and in nothing of the players'", async () => {
  const { campaign } = await imported("Player,Phone\nAda,XPHONE\nBo,\nCy,");
  await campaign.dispatch("warbands.setup", {});
  const table = async (as) => (await campaign.export({ format: "csv", of: "players", as })).text;
  expect(await table("gm")).toContain("XPHONE");
  expect((await table("players")) + JSON.stringify(await campaign.view())).not.toContain("XPHONE");
});

test("a vague answer where a name should be is kept as a field, and adds nobody", async () => {
  const { factions, people } = await imported(
    "Faction,Allies,Enemies,Leader\nEels,None known,Many Hands,Unknown at present\nRats,Independent,Various gangs,",
  );
  expect([names(factions), names(people)]).toEqual([["Eels", "Rats", "Many Hands"], []]);
  expect(factions[0].fields).toEqual({ Allies: "None known", Leader: "Unknown at present" });
});

test("a name in a cell matches with or without its “The”, and as typed first", async () => {
  const start = { factions: ["The Lamp Sisters", "King’s Men", "Eels", "The Eels"] };
  const list = "Person,Faction\nA,Lamp Sisters\nB,The King's Men\nC,Eels\nD,the Eels\nE,The Lamp Sisters";
  const { factions, people } = await imported(list, {}, start);
  expect(names(factions)).toEqual(start.factions);
  expect(people.map(({ faction }) => faction)).toEqual([...start.factions, start.factions[0]]);
});

test.each([
  ["table.md", `|Name|Goal|\n|-|-|\n${"|a|b|\n".repeat(200_000)}`],
  ["factions.md", `# Factions\n${"## a\n".repeat(200_000)}`],
  ["rows.json", JSON.stringify([["Name"], ...Array(200_000).fill(["a"])])],
])("%s with far too many rows is refused by its limit", async (label, text) => {
  expect(await refusal(imported({ label, text }))).toBe(`${label} is past the limit of 10,000 rows.`);
});

test("JSON in a chat's fence is read, and a terminal's colours are dropped", async () => {
  const { people } = await imported(`\`\`\`json\n${JSON.stringify([{ npc: "\u001b[32mOdo\u001b[0m" }])}\n\`\`\`\n`);
  expect(names(people)).toEqual(["Odo"]);
});

test("bare names beside another list in JSON are read, and so is text with a control character", async () => {
  const { places } = await imported(JSON.stringify({ people: [{ name: "Odo" }], places: ["Quay", "Mill"] }));
  expect(names(places)).toEqual(["Quay", "Mill"]);
  expect((await imported("|Faction|Goal|\n|-|-|\n|Eels|Rule|\n\nA bell\u0007 rings.")).notes).toBe("A bell rings.");
});

/**
 * The words of the war's news. Sentences are in the past tense and headlines have no verb that must agree with a name,
 * for a name may be singular or plural. Each sentence holds a name, so that few can come twice.
 */
export interface Cast {
  /** The faction whose turn it was, with its possessive, and the same for the one that it met. */
  who: string;
  whose: string;
  foe: string;
  foes: string;
  place: string;
  from: string;
  /** Such as "2 Resources". */
  worth: string;
}

/** Each line is a headline, a bar, and a sentence. A word in braces is one of the cast. */
const lines = (text: string) => text.trim().split("\n");

export const DEEDS = {
  settled: lines(`
A new banner over {place}|Nobody had a claim on {place}, so {who} made one.
New masters for {place}|{whose} people arrived in {place} from {from}, and met no argument.
{whose} reach grows to {place}|A few dinners and a few promises brought {place} round to {who}.
A quiet gain in {place}|Before any rival had looked that way, {who} had the run of {place}.
Tax rolls opened in {place}|{whose} clerks went from door to door in {place}, counting hearths.
An oath sworn in {place}|The elders of {place} weighed their chances, and chose {who}.`),
  march: lines(`
Soldiers on the road to {place}|{whose} troops left {from} with carts enough for a long stay in {place}.
The march on {place}|A column in {whose} colours came out of {from}, bound for {place}.
Campfires in {place}|{who} moved soldiers up from {from}, and {place} woke to find them there.
Boots on the border of {place}|By night, {who} brought an armed band over from {from} into {place}.
{whose} spears in {place}|The garrison of {from} packed its kit and took the road to {place}.`),
  intrusion: lines(`
A rival at the door in {place}|{whose} people came over from {from} and set up in {place}, in plain view of {foe}.
Two claims on {place}|{foe} had counted on {place}, until {who} moved in from {from}.
A challenge in {place}|{who} sent people from {from} to dispute {place} with {foe}.
Uninvited guests in {place}|{foes} friends in {place} began to see {whose} colours in the street.`),
  siege: lines(`
The siege of {place}|{whose} whole host sat down around {foes} people in {place}.
The roads out of {place} are cut|{who} ringed {place} with pickets, and {foe} could not match their numbers.
Ladders and trenches at {place}|{whose} army dug in at {place}, with {foes} followers inside the lines.
An army at the gates of {place}|{foes} lookouts in {place} gave up counting {whose} tents.`),
  rally: lines(`
A call to arms in {place}|With {foes} people inside {place}, {who} manned every wall and barred the gates behind them.
Curfew in {place}|{whose} soldiers searched {place} house by house for anyone who served {foe}.
The watch doubled in {place}|{who} filled the streets of {place} with troops, and {foes} followers kept indoors.`),
  plunder: lines(`
Empty barns in {place}|{whose} soldiers paid themselves out of the stores of {place}.
Foragers in {place}|Whatever {place} had not buried, {whose} troops carted off.
A hard visit to {place}|{whose} quartermasters went through {place} and left receipts that nobody will honour.`),
  muster: lines(`
Drums in {place}|{who} paid a bounty to anyone in {place} who could hold a pike.
A muster at {place}|The smiths of {place} worked late to arm {whose} new companies.
Fresh levies in {place}|{whose} sergeants drilled recruits on the commons of {place}.`),
  fall: lines(`
The fall of {foe}|{who} turned the last of {foes} friends in {place}, and nothing was left to rule from.
{foe} driven from {place}|By the time {who} had finished in {place}, no door there would open to {foe}.
The keys of {place} given up|{foes} own household in {place} went over to {who}, and the war was lost.`),
  stalemate: lines(`
Deadlock in {place}|{who} tried {foes} hold on {place}, and found no loose stone.
No ground given in {place}|{who} and {foe} spent weeks circling one another in {place}.
An uneasy month in {place}|Everyone in {place} expected {who} to break {foe}, and everyone is still waiting.
Much noise in {place}|{whose} move against {foe} in {place} came to threats and nothing more.`),
};

/** By the attacking type plus the defending one. */
export const WINS = [
  lines(`
A spy ring broken in {place}|{whose} agents followed a courier through {place}, and took {foes} informers in their beds.
Knives in the alleys of {place}|One by one, {foes} watchers in {place} stopped reporting; {who} knew why.
A cipher cracked in {place}|{who} read {foes} letters for a month, then rolled up their network in {place}.
A false friend in {place}|{foes} spies in {place} trusted a go-between who was in {whose} pay.
Safe houses raided in {place}|{who} bought a list of {foes} lodgings in {place}, and called at each.`),
  lines(`
Scandal in {place}|{whose} spies nailed some private letters to a door in {place}, and {foes} friends there scattered.
Blackmail in {place}|{who} learned what {foes} best friends in {place} had to hide, and named a price.
A whispering campaign in {place}|A story about {foe} went round {place}; {whose} agents had made sure it was nearly true.
Ledgers gone astray in {place}|{whose} agents showed {place} where {foes} money really went.
Sudden retirements in {place}|After a visit from {whose} agents, several of {foes} supporters left {place} for their health.`),
  lines(`
A war of words in {place}|{whose} envoys out-talked {foes} before the notables of {place}.
Loyalties for sale in {place}|Whatever {foe} had offered the guilds of {place}, {who} offered more.
Cold shoulders in {place}|{who} gave a feast in {place}, and {foes} old allies were all seen there.
A vote in {place}|The council of {place} heard {foe} politely, and sided with {who}.
A useful wedding in {place}|{who} made a match in {place} that cost {foe} a powerful family.`),
  lines(`
Desertions in {place}|{whose} friends in {place} offered {foes} soldiers a farm apiece to go home.
Mutiny in {place}|{who} saw to it that nobody in {place} would sell bread to {foes} troops.
Empty bunks in {place}|{foes} captains in {place} dined with {whose} envoys, and marched away next morning.`),
  lines(`
Battle in {place}|{whose} soldiers broke {foes} line in {place} before noon.
An ambush in {place}|{foes} column took the short road through {place}, where {who} lay waiting.
A dawn attack in {place}|{whose} troops were inside {foes} camp in {place} before the horn was blown.
Blood on the fields of {place}|{who} and {foe} fought all day in {place}, and {who} kept the field.`),
];

/** By the attacking type. */
export const LOSSES = [
  lines(`
A plot undone in {place}|{whose} agents moved against {foe} in {place}, and walked into a trap.
Spies unmasked in {place}|{foe} let {whose} scheme in {place} ripen, then picked the schemers.
A careless word in {place}|Someone talked in a tavern in {place}, and {foe} had {whose} agents by morning.
A letter gone astray in {place}|Orders meant for {whose} agents in {place} were delivered to {foe} instead.
The wrong door in {place}|{whose} burglars in {place} found {foes} people sitting up for them.
A turncoat in {place}|{whose} best agent in {place} named a price to {foe}, and got it.
Arrests in {place}|{foe} had watched {whose} watchers in {place} for weeks, and chose market day to take them.`),
  lines(`
A snub in {place}|{who} asked {place} to turn on {foe}, and lost friends by asking.
A bribe refused in {place}|{whose} gift was sent back in front of all {place}, to {foes} delight.
Envoys laughed out of {place}|{whose} speakers overreached in {place}, and {foe} had only to listen.`),
  lines(`
An assault thrown back in {place}|{whose} soldiers charged {foes} position in {place}, and fewer came back.
A rout in {place}|{who} offered battle in {place}, and {foe} made them regret it.
A costly day in {place}|{foes} ranks held in {place}, and {whose} broke on them.`),
];

/** What came of it: a sentence alone. */
export const SEQUELS = {
  pays: lines(`
{place} will now bring {who} {worth} a round.
The dues of {place}, {worth} a round, have a new collector.
That puts {worth} a round from {place} into {whose} chest.
{who} can count on {worth} a round from {place}, for as long as it lasts.`),
  seized: lines(`
The dues of {place} now go to {who}, and {foe} must do without.
With that, {place} passed from {foe} to {who}.
{foes} collectors were turned back at the edge of {place}.
{place} used to pay {foe}, and will now pay {who}.`),
  cleared: lines(`
Nothing of {foe} was left in {place}.
It was the end of {foes} presence in {place}.
{foe} had nobody left in {place} to send the news.`),
  home: lines(`
{foes} own seat in {place} has begun to shake.
To lose {place} would be the end of {foes} war.
For {foe} there is nowhere to retreat to from {place}.`),
  unpaid: lines(`
Until it is settled, {place} will pay nobody.
The people of {place} kept their taxes, and waited to see who would win.
With two masters asking, {place} paid neither.`),
};

export const TAKEN = lines(`
New masters of {place}
{whose} colours over {place}
The taking of {place}
A prize for {who}: {place}
{whose} triumph in {place}`);

export const cast = (wording: string, names: Cast): string =>
  wording.replace(/\{(\w+)\}/g, (_, role: keyof Cast) => names[role]);

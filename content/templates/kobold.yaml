name: Kobold
about: Small, many and patient. They dig where nobody wants to follow, and let the tunnels do the fighting.
credit: >-
  The FR 4 row, the Beast Master theme and the names of their areas and features follow the worked example of
  Clubhouse 5e's “Factions”. The other rows, the other theme and all the wording are Meanwhile's own. Creatures marked
  SRD 5.1 are from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC-BY-4.0.
alignments: [Lawful Evil]
names:
  [
    The Cinder Tails,
    The Underfoot,
    The Candle Biters,
    The Ninth Clutch,
    The Rattle Kin,
    The Soot Scales,
    The Low Crown,
    The Tin Teeth,
  ]
lairNames: [The Scrape, Rattledown, The Thousand Elbows, Old Smoulder, The Gullet, Knee-Deep, The Sieve, Tinker's Drop]

creatures:
  - { name: kobold, cr: 1/8, source: SRD 5.1 }
  - name: inventor
    cr: 1/4
    source: Volo's Guide to Monsters
    stats: "AC 13, 14 hp, speed 30. Sling +4 1d4+2 bludgeoning; Fire pot (twice, 20 feet): 2d4 fire, Dexterity DC 12 for none. Pack Tactics; Sunlight Sensitivity. These numbers are a stand-in of Meanwhile's own."
  - name: scale sorcerer
    cr: 1
    source: Volo's Guide to Monsters
    stats: "AC 14, 24 hp, speed 30. Spark +4 2d8 fire (60 feet); Gout (twice): a 15-foot cone, 3d6 fire, Dexterity DC 12 for half. Pack Tactics; Sunlight Sensitivity. These numbers are a stand-in of Meanwhile's own."
  - name: dragonshield
    cr: 1
    source: Volo's Guide to Monsters
    stats: "AC 16, 39 hp, speed 25. Two attacks: Spear +4 1d6+2 piercing. Brave; Pack Tactics; Sunlight Sensitivity. These numbers are a stand-in of Meanwhile's own."
  - { name: dire wolf, plural: dire wolves, cr: 1, source: SRD 5.1 }
  - { name: giant rat, cr: 1/8, source: SRD 5.1 }
  - { name: giant weasel, cr: 1/8, source: SRD 5.1 }
  - { name: giant poisonous snake, cr: 1/4, source: SRD 5.1 }
  - { name: giant centipede, cr: 1/4, source: SRD 5.1 }
  - { name: giant lizard, cr: 1/4, source: SRD 5.1 }
  - { name: giant fire beetle, cr: 0, source: SRD 5.1 }
  - { name: cave bear, cr: 2, source: Monster Manual (as SRD polar bear) }
  - { name: magmin, plural: magmin, cr: 1/2, source: SRD 5.1 }
  - { name: rust monster, cr: 1/2, source: SRD 5.1 }
  - { name: animated armor, plural: suits of animated armor, cr: 1, source: SRD 5.1 }

formations:
  - { prefix: KIF, name: Inventor's gang, members: [1 inventor, 10 kobolds] }
  - { prefix: KSF, name: Sorcerer's gang, members: [1 scale sorcerer], includes: [KIF] }
  - { prefix: WRF, name: Wolf riders, members: [3 kobolds, 3 dire wolves] }
  - { prefix: RTF, name: Rat tamer, members: [1 kobold, 10 giant rats] }
  - { prefix: WHF, name: Weasel handlers, members: [2 kobolds, 6 giant weasels] }
  - { prefix: SPF, name: Sappers, members: [2 inventors, 4 kobolds, 2 giant fire beetles] }
  - { prefix: OHF, name: Ore haulers, members: [4 kobolds, 3 giant lizards] }
  - { prefix: STF, name: Stokers, members: [3 kobolds, 3 magmin] }
  - prefix: KDF
    name: The chieftain
    members: [1 dragonshield]
    includes: [KSF, WRF]
core: KIF

ratings:
  - { rating: 1, gains: The warren, core: 1d2+1, features: 2, hoards: [1 CR 0-4], items: [1 common] }
  - rating: 2
    gains: Sorcerers
    core: 1d4+2
    support: [1 KSF]
    features: 4
    hoards: [1 CR 0-4]
    items: [2 common]
  - rating: 3
    gains: A chieftain
    core: 1d4+4
    support: [2 KSF]
    leader: KDF
    gear: [+1 spear, +1 studded leather]
    features: 6
    hoards: [2 CR 0-4]
    items: [1 common, 1 uncommon]
  - rating: 4
    gains: Richer treasure
    core: 1d4+6
    support: [3 KSF]
    leader: KDF
    gear: [+1 spear, +1 studded leather]
    features: 8
    hoards: [2 CR 5-10]
    items: [2 uncommon, 1 rare]
  - rating: 5
    gains: A hatchery
    core: 1d6+8
    support: [4 KSF]
    leader: KDF
    gear: [+1 spear, +1 studded leather]
    features: 10
    hoards: [2 CR 5-10, 1 CR 0-4]
    items: [3 uncommon, 1 rare]
  - rating: 6
    gains: Tribute for a dragon
    core: 2d4+10
    support: [5 KSF]
    leader: KDF
    gear: [+2 spear, +1 studded leather]
    features: 12
    hoards: [3 CR 5-10]
    items: [3 uncommon, 2 rare]

map: { style: caves, die: 6, waves: [1, 2] }

areas:
  - name: Main Entrance
    role: entrance
    sign: daylight, low down
    text: A slot under a leaning slab, four feet high. The mud is swept every morning so that new tracks show.
    or:
      - A fine tall archway, which leads ten feet to a wall. The real door is the drain beside it.
      - A notice in good Common gives the number of adventurers killed here, with a slot for changing the last figure.
      - An old mine adit, its props sawn half through and its roof hung with little bells. Anyone over four feet tall rings them (Stealth DC 13 on all fours).
      - "A pedlar's tray stands unattended: rope, torches, antitoxin, and an honesty box. The rope is cut to its last strand and the torches whistle."
  - name: Guard Post 1
    role: guard
    size: small
    sign: a sling being whirled for practice
    text: A ledge behind a wall of stacked stones, with sling shot sorted by size into old boots.
    or:
      - A periscope of pipes and shaving mirrors looks out on the path. It works in both directions, and shows the sentry picking its teeth.
      - One sentry is real. The other five are sacking, and nod when it pulls a string.
      - "A slate gives the drill in pictures: see them, count them, tell someone, run. Nobody here is allowed to be brave."
      - The floor is strewn with snail shells, but for a winding path two feet wide (Perception DC 12). The sentries sit with their backs to it, listening.
  - name: Watering Pool
    decor: pool
    near: Nesting Burrow
    sign: dripping, and a chill
    text: Cold, clear and waist deep. Blind fish nose at a row of tethered gourds.
    or:
      - It is let out each dawn by a sluice, to flush the tunnels. Lift the gate now (Strength DC 12) and the next room is knee deep for ten minutes.
      - Hatchlings are learning to hold their breath, with reeds. There are eleven more reeds than there are hatchlings in sight.
      - The warren's one ladle hangs on a chain. Whoever holds it may not be interrupted, even by a spear.
      - A waterwheel the size of a hat turns a spit, a fan and a tiny hammer. Stop it, and someone comes in a minute to see why.
  - name: Nesting Burrow
    size: large
    decor: beds
    starred: true
    sign: warm air, and many small breaths
    text: Dozens of scrapes lined with stolen wool. It is never quite silent, and never quite asleep.
    or:
      - Holes in the wall from floor to roof, like a sand martins' bank. Any of them may have a spear in it; they all join up behind.
      - The beds are used in three shifts, and are never cold. Whoever is woken assumes that it is their turn, and goes off to work without looking.
      - "Each nest has one treasure on a little shelf: a spoon, a marble, a door knob. Give one back to its owner, and you have a guide."
      - The old ones lie nearest the door, by their own wish, each holding a cord. The cords bring down the lintel (2d6, Dexterity DC 12).
  - name: Hidden Entrance
    from: 2
    role: hidden-entrance
    size: small
    sign: a draught that smells of leaves
    text: A badger sett, widened. A bramble on a cord is pulled across it from inside.
    or:
      - Halfway down a farmer's well, behind a mossy board. The farmer thinks that his bucket is just unlucky.
      - A hollow stump with a hinged top. The hinge is oiled daily, and the shine gives it away (Perception DC 14).
      - It opens under a wayside shrine. The offerings are taken in, and small repairs are done in return; the god is getting a good name.
      - A chimney, climbed by pegs that pull out. Every third one is meant to (Investigation DC 13, or fall 10 feet).
  - name: Gathering Den
    from: 2
    size: large
    decor: fire
    sign: wood smoke and stew
    text: One pot, always on. The roof is black with soot and scratched with a tally of everyone the traps have caught.
    or:
      - Everything is decided here by humming, and the louder side wins. A bard could carry any motion.
      - Shadow puppets tell of the Tall Ones, who break in and kill everybody. The party will know some of the hats.
      - The day's finds are laid out round the fire for guessing. Explain one correctly, a corkscrew, say, and you are a sage and may not be stabbed.
      - The smoke leaves by a flap. Shut it and the den is heavily obscured in two rounds, above three feet.
  - name: Guard Post 2
    from: 2
    role: guard
    size: small
    sign: low voices, counting
    text: The sentries play knucklebones on a shield that doubles as their gong.
    or:
      - Twenty cords come in through the wall, each with a label and a bell. Whoever reads Draconic learns where every trap is.
      - Manned by trainees, with an examiner. They attack by the book, one at a time, calling out the steps.
      - A turnstile, at knee height. It counts those who come in, and the sentry is whipped if the figure differs from those who go out.
      - A pot of glue simmers over the doorway, with a sack of feathers next to it. The glue halves your speed; the feathers are for morale.
  - name: Midden
    from: 2
    decor: bones
    near: Nesting Burrow
    sign: a reek
    text: Shells, bones and failed inventions. Anyone who wades through it cannot be tracked by scent for an hour.
    or:
      - Sorted into eleven heaps, for nothing is rubbish yet. Ten minutes here turns up any common tool, slightly broken.
      - It steams. Eggs of some kind are buried in it for the warmth, and an open flame sets off the gas (2d6 fire, Dexterity DC 12).
      - An exile lives here, officially dead, whom no kobold may see or hear. She goes everywhere, and so could someone under her blanket.
      - The armour of past visitors is stacked by size, each piece with the hole ringed in chalk. One pack has not been opened.
  - name: Chieftain's Chamber
    from: 3
    role: leader
    size: large
    decor: throne
    sign: hot wax and metal polish
    text: A child's high chair, gilded, on a heap of doors. The roof is just too low for a human to stand.
    or:
      - Wings of umbrella cloth spread from the back of the seat. A treadle makes them flap, and a second treadle drops the floor in front (10 feet).
      - The chieftain speaks through a brass horn from behind a curtain, and casts a shadow twenty feet long. It is one candle.
      - A bed of copper coins, one deep, carefully spread to look like more. The chieftain lies on it for an hour a day, and has a bad back.
      - A model of the warren fills the floor, with beetles for the guards. Someone has just added a bean for each of the party.
  - name: Dispute Pit
    from: 3
    decor: pit
    sign: jeering
    text: Ten feet deep and polished by use. Two go in with a spoon each, and whoever climbs out was right.
    or:
      - Each side builds a trap, and then walks into the other's. Two are down there now, half finished and both live (1d10, Dexterity DC 12).
      - A seesaw over a ten-foot drop. The side with more friends wins, and an armoured stranger counts as five friends.
      - Two elders have been at the bottom since the thaw, over a comma. Either would betray the warren to be told that he is right.
      - Anyone may jump in and shout a grievance, and the chieftain must send someone down to answer it. Nobody has thought to exclude intruders.
  - name: Shrine
    from: 4
    role: shrine
    decor: altar
    sign: candle smoke, and a hush
    text: A dragon made of pot lids, with one real scale for a heart. Candle stubs cover the floor.
    or:
      - One footprint, five feet long, cut out of a riverbed and carried here. Kobolds take turns to lie in it, and come out immune to fear for an hour.
      - The god is an egg-shaped stone, kept warm by a rota. Whoever is sitting on it may not get off, whatever happens.
      - A small clay figure stands for each kobold killed by adventurers. There are thousands. Adding one, with care, ends any fight in here.
      - "The altar breathes fire when a pedal is pressed: a 10-foot cone, 2d6. There is lamp oil for three miracles."
  - name: Guard Post 3
    from: 4
    role: guard
    size: small
    starred: true
    sign: a whisper, cut short
    text: Murder holes at shin height, and a crawl behind them that only a kobold fits.
    or:
      - The last line, held by veterans of as much as six years old. They have wedged the far door behind them, and given away their things.
      - A wall of shields, taken from visitors, runs on rails. Two kobolds can push it down the room at 15 feet a round (Strength DC 13 to hold it).
      - It looks abandoned, with a meal still warm. They are on the ceiling, in slings.
      - A desk, at which intruders who have come this far are asked how they did it. The answers are written down, and acted on by next week.
  - name: Hatchery
    from: 5
    decor: beds
    near: Nesting Burrow
    sign: dry heat
    text: Forty eggs in warm sand, each with a name in chalk. The tribe will trade anything for their safety.
    or:
      - One egg is rocking. It will hatch in 1d4 rounds, and love whatever it sees first.
      - Flues from every fire in the warren run under this floor. The nurses know by their feet which hearths have gone out, and so where you have been.
      - The eggs sit in a cart on a slope, behind one chock. At the first scream it rolls to safety, and the nurses turn round with nothing to lose.
      - Half of the eggs are painted clay, and full of wasps. The nurses tell them by taste.
  - name: Tinkers' Nook
    from: 5
    decor: tables
    sign: tapping, and a small bang
    text: Springs, jars and string. One thing in six goes off when picked up.
    or:
      - The bench is ringed by the outlines of former inventors. On it is a crossbow that fires three bolts, one of them backwards.
      - A captured lock is being questioned. They have had it apart for a month, and would swap a prisoner for a lesson.
      - "Shelves of jars: scorpion, skunk, green slime, and one marked ONLY IF. Each can be thrown 20 feet. The last holds a very angry bee."
      - A full-size adventurer of straw and pulleys is used for tests. It is wearing a real ring, worth 50 gp.
  - name: Tribute Vault
    from: 6
    role: vault
    decor: stores
    sign: a gleam
    text: Everything bright the tribe ever stole, polished and labelled for a dragon who has not come yet.
    or:
      - Every coin stands on edge in a groove, so that a gap shows at once. Taking one starts the rest rolling toward a gong.
      - Gift-wrapped, all of it, in stolen curtains. One parcel in six is a trap for thieves, and the list of which has been lost.
      - A ledger shows what is owed to the dragon, at compound interest. The clerk knows that it can never be paid, and longs for a robbery to blame.
      - The heap has a hollow in it, patted into the shape of a sleeping dragon by those who have never seen one. It would suit a pony.
  - name: Mushroom Beds
    optional: true
    starred: true
    decor: fungi
    sign: damp earth
    text: Pale caps in tidy rows. The ones with a red thread around them are for guests.
    or:
      - They glow when trodden on, and so do the boots, for an hour.
      - One bed is the length and shape of a knight. The crop from it tastes of iron, and gives 5 temporary hit points.
      - The gardener has bred a shrieker that only mutters. It repeats what was last said near it.
      - Puffballs as big as sheep. A hit bursts one, and the room is heavily obscured for a minute.
  - name: Prisoners' Hole
    optional: true
    size: small
    decor: cages
    sign: a chain shifting
    text: A surveyor has been here nine days, teaching the guards long division.
    or:
      - A halfling, taken for a short adventurer. She is a cheesemonger, and has dug most of the way out with a rind.
      - The cell is three feet high. The paladin in it gave his word not to escape, and is being very tiresome about the open door.
      - Empty, but the guards dare not say so, and go on eating the meals. They would be grateful for any prisoner at all.
      - A locksmith is let out each day to be watched working. He has built one flaw into every trap here, and will list them.

features:
  - {
      letter: A,
      type: trap,
      name: Pit trap,
      detect: "Perception DC 13: the floor sags",
      save: Dexterity DC 12,
      effect: "A wicker lid bears 50 pounds. Anyone heavier falls 10 feet onto stakes for 2d6 damage.",
    }
  - {
      letter: B,
      type: alarm,
      name: Tripwires,
      detect: "Perception DC 12: gut strung at the knee",
      effect: "Spoons and bells clatter, and every adjoining area is ready in one round.",
    }
  - {
      letter: C,
      type: secret,
      name: Hidden tunnel,
      find: "Investigation DC 14: a draught behind a painted hide",
      tunnel: true,
      effect: "A crawl to another area. Medium creatures must squeeze.",
    }
  - letter: D
    type: defence
    name: Ambush area
    detect: "Perception DC 15: grit trickles from above"
    effect: Slingers on high ledges have three-quarters cover, and surprise anyone who has not noticed them.
    area:
      name: Ambush Area
      near: Gathering Den
      decor: pillars
      sign: a silence
      text: An inviting stretch of open floor, with one coin in the middle of it.
      or:
        - A table laid for four, with a cake. The chairs are nailed down, and face away from the ledges.
        - A kobold lies in the open, groaning, with an arrow under its arm. It opens one eye to see how this is going.
        - Arrows chalked on the floor lead to a cross, marked TREASURE. The rock round the cross is much chipped.
        - A locked chest, with nothing in it, bolted down between the pillars. The lock is very good, and takes about five rounds.
  - {
      letter: E,
      type: defence,
      name: Barricade,
      effect: "Cart wheels and thorn give half cover. Climbing takes an action; breaking through takes 20 damage (AC 13).",
    }
  - {
      letter: F,
      type: trap,
      name: Poison arrow,
      detect: "Perception DC 14: a clean hole in a dirty wall",
      attack: "+5, 30 feet",
      save: Constitution DC 11,
      effect: "1d6 piercing damage, and 2d6 poison damage on a failed save.",
    }

themes:
  - name: Beast Master
    about: They raise whatever they find in the dark, and some of it loves them back.
    histories:
      - Moved in under a ruined menagerie, and kept up the feeding
      - Their first chief was raised by wolves, and brought the family
    goals:
      - Free the beasts in the baron's fighting pit
      - Steal a griffon chick before it learns what it eats
    ratings:
      - { from: 2, gains: Tamed beasts, picks: 1 }
      - { from: 4, gains: A second pack, picks: 2 }
      - { from: 6, gains: A menagerie, picks: 3 }
    options: [WRF, RTF, WHF]
    areas:
      - name: Beast Pens
        size: large
        decor: cages
        holds: [G, H, I]
        sign: straw, musk and whining
        text: Hurdles, chains and a feeding rota. Each latch can be pulled from across the cave by a string.
        or:
          - Every beast has a name board and a list of what it likes. Read one out, and that animal will not attack you first.
          - It is bath day. The floor is all suds (Acrobatics DC 10 to dash), and nothing here is in the right pen or a good mood.
          - Keepers are ranked by fingers, the fewest highest. The head keeper points with an elbow, and the beasts obey nobody else.
          - A dummy in a breastplate is stuffed with liver each morning. The animals now go for whoever is wearing the most metal.
      - name: Trophy Den
        from: 3
        decor: bones
        holds: [J]
        sign: heavy snoring
        text: Antlers, helmets and a stuffed tax collector, arranged around a deep bed of straw.
        or:
          - Each trophy has a label saying which beast won it. One says only GOOD GIRL, under a whole suit of plate.
          - Rosettes from the county show, eleven years running. Somebody in town has been entering the animals, and splitting the prizes.
          - A wall of chewed boots, with a bedtime story lying open below. So long as someone reads aloud, nothing in here wakes.
          - "The beasts' own hoard: sticks, a ball, a mace, a bishop's mitre. Throw any of it, and they have to fetch."
    touches:
      - A flap is cut low in the wall, with a water bowl beside it.
      - Something has had a litter in the corner. The pups are blind yet, and squeal if left alone again.
      - A bone whistle hangs on a nail. One blast means come, two mean kill, and nobody has written down stop.
      - Claw marks climb the wall, each dated, like a child's height.
      - A bag of dried liver hangs out of reach. A handful gives advantage on Animal Handling anywhere in the warren.
      - A weasel watches from a crack, and makes off with the first small thing that is put down.
      - Collars hang on pegs, in order of size. The last would fit a cart, and its peg is bent.
      - A feeding rota is chalked up. Some of the names have moved from one column to the other.
      - A padded suit stands in the corner, well chewed. It fits anyone small, and halves the damage of bites.
      - Rosettes are pinned over a basket. Its owner, a rat of great age, is obeyed by every beast here.
    features:
      - {
          letter: G,
          type: guardian,
          name: Centipede basket,
          creature: giant centipede,
          quantity: 4,
          attack: "+4, reach 5 feet",
          effect: "Tipped over at the first shout. They bite whatever is warmest.",
        }
      - {
          letter: H,
          type: guardian,
          name: Giant poisonous snake,
          creature: giant poisonous snake,
          hidden: true,
          detect: Passive Perception against Stealth +4,
          attack: "+6, reach 10 feet",
          effect: "Lies under the straw, and strikes anyone who does not smell of kobold.",
        }
      - {
          letter: I,
          type: guardian,
          name: Wall lizards,
          creature: giant lizard,
          quantity: 2,
          attack: "+4, reach 5 feet",
          effect: "They drop on the last intruder through the gap.",
        }
      - {
          letter: J,
          from: 3,
          type: guardian,
          name: Cave bears,
          creature: cave bear,
          quantity: 3,
          attack: "+7, reach 5 feet",
          effect: "Raised from cubs. They wake at any raised voice, and can be bought with honey.",
        }
  - name: Deep Miners
    about: They took over a mine, read the manuals, and have improved on them.
    histories:
      - Dug out the trapped miners, too late, and kept the tools
      - Went on strike against a dwarf, and the dwarf left
    goals:
      - Reach the seam that runs under the temple
      - Restart the great pump, whatever it floods
    ratings:
      - { from: 1, gains: A work crew, picks: 1 }
      - { from: 3, gains: A night shift, picks: 2 }
      - { from: 5, gains: The furnace is lit, support: [1 STF], picks: 2 }
    options: [SPF, OHF, STF]
    areas:
      - name: The Workface
        size: large
        decor: pillars
        starred: true
        holds: [G, H]
        sign: picks, in time
        text: A seam of tin, propped with table legs. Tapping comes from further in than anyone has dug.
        or:
          - They have struck a door, with a knocker. Work has stopped while they wait for somebody expendable.
          - A board reads DAYS WITHOUT A COLLAPSE, over a nought worn smooth. Any thunder damage brings down 2d6 on all here.
          - The seam is fool's gold, and only the surveyor knows. He will give a great deal to have it stolen before the assay.
          - Everyone is roped to everyone else. Pull one kobold over and 1d6 more follow; drop one down a hole and you have them all.
      - name: Smeltery
        from: 3
        decor: lava
        holds: [I]
        sign: a red glow, and fumes
        text: A clay furnace with a face. The bellows are worked by whoever lost in the Dispute Pit.
        or:
          - Metal runs across the floor in open gutters, a foot wide (2d10 fire). Kobolds hop them without looking.
          - They are casting a dragon, a piece at a time. So far there is a toe, which is hollow, and holds one Medium creature.
          - Everything stolen is melted here, to be made into picks. Next on the belt is a sword that is quietly calling for help.
          - A crucible swings on a chain, from wall to wall. One shove sends it through a 20-foot line (2d6 and 1d6 fire, Dexterity DC 12).
    touches:
      - Rails cross the floor, and a cart stands on them with its brake on.
      - A dwarvish safety notice is hung upside down, and has offerings in front of it.
      - A board of numbered tags shows who is below. Whoever takes a tag is on the payroll.
      - A speaking tube comes out of the wall. Somebody at the other end keeps asking for more props.
      - A keg of blasting powder is being used as a stool (3d6 in 10 feet).
      - A canary in a cage wears a very small helmet. If it is taken, all work stops.
      - A prop in the middle of the floor is painted red. Knock it out, and the roof follows in a round (3d6).
      - Ore samples are set out on a shelf, each with a tooth mark. The dull one is worth 50 gp.
      - A slate counts the days since the last cave-in. It has only ever needed one digit.
      - Knocking comes from inside the wall. The miners knock back, and leave it a sandwich.
    features:
      - {
          letter: G,
          type: guardian,
          name: The assayer,
          creature: rust monster,
          attack: "+3, reach 5 feet",
          effect: "Kept hungry on a rope, to sniff out ore. It prefers armour.",
        }
      - {
          letter: H,
          type: trap,
          name: Rigged props,
          detect: "Perception DC 13: a rope around every post",
          save: Dexterity DC 13,
          effect: "One pull drops the roof on a 15-foot square for 3d6 damage, or half on a save.",
        }
      - {
          letter: I,
          from: 3,
          type: guardian,
          name: The foreman,
          creature: animated armor,
          hidden: true,
          detect: Passive Perception 14 sees it turn its head,
          attack: "+4, reach 5 feet",
          effect: "Stands among the scrap, and attacks anyone who is not carrying a tool.",
        }
      - {
          letter: K,
          type: trap,
          name: Runaway cart,
          detect: "Perception DC 12: greased rails",
          save: Dexterity DC 12,
          effect: "A cart of slag deals 2d8 damage along a 30-foot line, and knocks its victims prone.",
        }
      - {
          letter: L,
          type: alarm,
          name: Caged crickets,
          detect: "Nature DC 12: they sing only for kobolds",
          effect: "They fall silent at a strange smell, and the whole warren notices.",
        }

histories:
  - Driven up from the deep by something they will only draw
  - Served a dragon that died, and have told no one
  - Escaped from a wizard's workshop with half of the tools
  - Split from a larger tribe in a quarrel over an egg
  - Flooded out twice, and mortally afraid of rain
  - Dug the town's sewers, and were never paid
  - The last of six warrens that adventurers cleared
  - Have been here for centuries, and only now been noticed
  - Victorious over the cave's last owners, and bold with it
  - Followed a falling star to this very hill
goals:
  - Find a dragon worth serving
  - Raid the roads and farms within a night's walk
  - Tunnel into the town granary before winter
  - Buy back a stolen clutch of eggs
  - Hatch the enormous egg they found
  - Turn the river into a rival's cave
  - Kidnap a smith who can teach them steel
  - Be left alone, at any cost to the neighbours

clues:
  - to: Driven up from the deep by something they will only draw
    text: The same drawing is scratched here many times, and always scratched out. It has too many elbows.
  - to: Served a dragon that died, and have told no one
    text: A dinner is carried through here daily for the Master, and carried back at night and eaten in silence.
  - to: Escaped from a wizard's workshop with half of the tools
    text: A wizard's tongs and alembic hang on a board, among the painted outlines of the tools that they had to leave.
  - to: Split from a larger tribe in a quarrel over an egg
    text: Half of an eggshell is kept in a box, cut very exactly. Another tribe has the other half.
  - to: Flooded out twice, and mortally afraid of rain
    text: Tiny boats hang from the roof, one for each kobold. A splash of water on the floor starts a stampede.
  - to: Dug the town's sewers, and were never paid
    text: "An invoice to the town council is framed here: 412 gp. With it is a plan of every drain, and every cellar that they touch."
  - to: The last of six warrens that adventurers cleared
    text: Six lists of names are cut in the wall, with descriptions of those who did it. One description is of somebody that the party knows.
  - to: Have been here for centuries, and only now been noticed
    text: The steps are worn into bowls by small feet. A mural shows the town as three huts, captioned THEY WILL NOT STAY.
  - to: Victorious over the cave's last owners, and bold with it
    text: A bugbear's skull is used as a footstool, and the story grows with each telling. They no longer run when they should.
  - to: Followed a falling star to this very hill
    text: A lump of black iron sits in its own crater, faintly warm. Every compass and loose nail points at it.
  - to: Find a dragon worth serving
    text: A list of dragons is chalked up, with marks out of ten. Most are crossed out, and one is a large heron.
  - to: Raid the roads and farms within a night's walk
    text: A map of the farms shows each dog by name, with what it will take as a bribe.
  - to: Tunnel into the town granary before winter
    text: A knotted cord measures the new tunnel. Twelve knots are left, and there is flour on the latest spoil.
  - to: Buy back a stolen clutch of eggs
    text: A jar of coins stands under a painted line, a third of the way up. Beside it is a dealer's card, with a town address.
  - to: Hatch the enormous egg they found
    text: Every blanket in the warren has been taken for the Egg. A chart of its knocking shows the gaps getting shorter.
  - to: Turn the river into a rival's cave
    text: A clay model of the valley has a little gate in it. Pour in a cup of water, and see whose home fills up.
  - to: Kidnap a smith who can teach them steel
    text: A bed six feet long has been made ready, with a shackle, a vase of flowers and an anvil.
  - to: Be left alone, at any cost to the neighbours
    text: "A stack of signs is drying: PLAGUE, HAUNTED, NOTHING HERE. Under them is a cask of something for the village well."
  - to: Moved in under a ruined menagerie, and kept up the feeding
    text: "Enamel signs are stacked here: DO NOT FEED, and one for an animal whose cage they have never dared to open."
  - to: Their first chief was raised by wolves, and brought the family
    text: A grey pelt lies in the place of honour, and is addressed as Grandmother.
  - to: Free the beasts in the baron's fighting pit
    text: A plan of the baron's kennels is drawn on a hide, and every cage has a name and a heart.
  - to: Steal a griffon chick before it learns what it eats
    text: A glove puppet of a griffon's head lies ready, with a kobold doll that it is being taught to pat.
  - to: Dug out the trapped miners, too late, and kept the tools
    text: Nine miners' helmets are set in a row, each with a fresh candle. The last letters home are under them, undelivered.
  - to: Went on strike against a dwarf, and the dwarf left
    text: A placard reading FAIR SHARES hangs over a dwarf's empty chair. They are still waiting for his answer.
  - to: Reach the seam that runs under the temple
    text: A section of the hill shows a bright line running under the temple. The last pillar in the way has a date on it.
  - to: Restart the great pump, whatever it floods
    text: A gasket the size of a cartwheel is being sewn from boots. A map shows three villages, coloured blue.
otherClues:
  history: "Hatchlings are taught from a frieze here, with a pointer: “{history}”."
  goal: "A rota on the wall gives everybody a small part in one large task: “{goal}”."

leaders:
  names:
    [
      Skirrik Longtooth,
      Vex Nine-Scars,
      Old Tekka,
      Irrit the Winged,
      Kazzik Potlid,
      Meech the Unsquashed,
      Drazzi Firstborn,
      Ukko Brightscale,
    ]
  wants:
    - To lose nobody this year
    - To grow wings, as was promised
    - To be spoken to by a dragon, even rudely
    - To have a treaty, on paper, with a seal
    - To meet the adventurer who killed their clutch
    - To see the trap that they designed as a hatchling built at last
lieutenants:
  formations: [KSF, KIF]
  names: [Snik Burntfingers, Pim Tripwire, Yip the Elder, Zekka Sparks, Tok Halftail, Nibbet, Rikrik, Essik the Careful]
  wants:
    - To see the sea, from somewhere safe
    - To be apprenticed to a real wizard
    - To move the warren before it is too late
    - To prove that the last collapse was no accident
    - To have a trap named after them, while alive
    - To get one egg out of here, to a better life

errands:
  - resetting a trap, with the instructions upside down
  - carrying a long ladder, at a run
  - measuring the passage, and tutting
  - dragging a dead sheep, one leg each
  - on a drill, and assuming that you are part of it
  - taking hatchlings on a tour of the traps
  - laying a false trail of copper coins
  - listening at the wall with cups
  - carrying one lit candle to the shrine, very slowly
  - arguing over a boot that they have found, and its use
  - painting a hole on the floor, next to a real one painted as floor
  - bringing home a wounded scout on a shield
alarms:
  - "A code is rapped along the pipes. Nobody stands and fights: they sling once, fall back past a trap, and wait. The leader treats only if the young are in danger."
  - Every lamp is pinched out in turn, from the entrance inward. The leader has the way in blocked behind you, which takes ten minutes.
  - A dragon roars, by way of a horn and a wet rope. If that does not send you home, the leader comes out to offer 50 gp and directions to a richer cave.
  - A drum beats once for each intruder. They all go for the smallest, and scatter for a minute whenever a spellcaster of theirs falls.
  - Smoke is fanned down the tunnels, and hangs above three feet (lightly obscured). The leader stays until the last kobold is out.
lures:
  - The inn's cellar has been getting bigger, and the beer less. The landlord offers 75 gp, and asks that the new shelving be left.
  - Every nail has gone from the bridge. It is still standing, and the wool carts are due on Friday.
  - A surveyor went to look at a crack in the hill. Her mule has come back with improved harness, and a ransom note in her own hand.
  - A small neat tunnel has been found in the strongroom of the bank, with nothing yet taken. The bank would like to know what they are waiting for.
  - A kobold is in the stocks, and offers a true map of the warren to anyone who will fetch her egg out of it.

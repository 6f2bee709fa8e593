name: Goblin
about: Thieves with enormous plans and no patience. They run when a fight turns, and are back by supper to sell you your own boots.
credit: >-
  Meanwhile's own. The magic items, and the creatures marked SRD 5.1, are from the System Reference Document 5.1 by
  Wizards of the Coast LLC, under CC-BY-4.0. Each creature of our own names the SRD creature whose statistics it uses.
alignments: [Neutral Evil]
names:
  [
    Wicklicker Clan,
    The Finders Keepers,
    Snagpocket Clan,
    The Left Boots,
    Gristlewink Clan,
    The Uninvited,
    Nettlegrin Clan,
    The Washday Terrors,
  ]
lairNames: [The Guttering, Mine Now, The Snaffle, Grabbit Hole, Nobody Home, The Big Pocket, Sniggers, Dunthieving]

creatures:
  - { name: goblin, cr: 1/4, source: SRD 5.1 }
  - { name: boss, plural: bosses, cr: 1/2, source: Meanwhile's own (as SRD scout) }
  - { name: hexer, cr: 1/4, source: Meanwhile's own (as SRD acolyte) }
  - { name: queen, cr: 2, source: Meanwhile's own (as SRD bandit captain) }
  - { name: bugbear, cr: 1, source: SRD 5.1 }
  - { name: worg, cr: 1/2, source: SRD 5.1 }
  - { name: ogre, cr: 2, source: SRD 5.1 }
  - { name: giant moth, cr: 1/4, source: Meanwhile's own (as SRD giant bat) }
  - { name: mother moth, cr: 1, source: Meanwhile's own (as SRD giant spider) }
  - { name: swarm of moths, plural: swarms of moths, cr: 1/2, source: Meanwhile's own (as SRD swarm of insects) }
  - { name: giant goat, cr: 1/2, source: SRD 5.1 }
  - { name: mimic, cr: 2, source: SRD 5.1 }

formations:
  - { prefix: GF, name: Goblin gang, members: [1 boss, 4 goblins] }
  - { prefix: PF, name: Pilferers, members: [3 goblins] }
  - { prefix: HF, name: Hexers, members: [1 hexer, 4 goblins] }
  - { prefix: BF, name: Big cousins, members: [2 bugbears, 2 goblins] }
  - { prefix: OF, name: The baby and its minders, members: [2 ogres, 3 goblins] }
  - { prefix: MF, name: Moth riders, members: [3 goblins, 3 giant moths] }
  - { prefix: DF, name: Dusters, members: [1 hexer, 2 swarms of moths] }
  - { prefix: TF, name: Tumblers, members: [3 goblins, 2 giant goats] }
  - { prefix: WF, name: Worg tamers, members: [2 goblins, 2 worgs] }
  - { prefix: LF, name: The loudest, members: [1 boss, 2 goblins] }
  - { prefix: QF, name: The queen, members: [1 queen, 4 goblins] }
  - { prefix: CF, name: The queen in state, members: [1 queen, 3 bugbears], includes: [HF] }
core: GF

ratings:
  - rating: 1
    gains: Light fingers
    core: 0
    support: [4 PF]
    leader: LF
    features: 2
    hoards: [1 CR 0-4]
    items: [1 common]
  - { rating: 2, gains: Hexers, core: 1d2+2, support: [2 PF, 1 HF], features: 4, hoards: [1 CR 0-4], items: [2 common] }
  - rating: 3
    gains: A queen
    core: 1d4+3
    support: [2 HF]
    leader: QF
    gear: [+1 scimitar]
    features: 5
    hoards: [2 CR 0-4]
    items: [1 common, 1 uncommon]
  - rating: 4
    gains: Bugbears
    core: 1d4+4
    support: [2 HF, 2 BF]
    leader: QF
    gear: [+1 scimitar]
    features: 6
    hoards: [1 CR 5-10, 1 CR 0-4]
    items: [2 common, 2 uncommon]
  - rating: 5
    gains: A court, and ogres
    core: 1d6+5
    support: [2 HF, 3 BF, 1 OF]
    leader: CF
    gear: [+1 scimitar, Cloak of Elvenkind]
    features: 8
    hoards: [2 CR 5-10]
    items: [3 uncommon, 1 rare]

map: { style: caves, die: 6, waves: [1, 2] }

areas:
  - name: Gull Mouth
    role: entrance
    sign: daylight, and gulls
    text: Gulls squabble over the clan's rubbish. Throw them food, or they go up screaming as you pass (Stealth DC 13).
    or:
      - A sign says NO GOBLINS HERE, in goblin. Under it sits a goblin, selling maps of the inside for 2 sp. One in three is right.
      - Forty stolen doormats, laid end to end. All who wipe their feet are taken for invited, and are not challenged in the next room.
      - A scarecrow in a watchman's coat keeps off the gulls. Today there is a goblin inside it, as a punishment, and he bears a grudge.
      - The way in is white with droppings, and slick (Acrobatics DC 10 to run). Eggs are thrown first, as a warning; the older, the sterner.
  - name: Watch Ledge
    role: guard
    size: small
    sign: someone being told to stay awake
    text: Twelve feet up, by a ladder of chair backs. The password is “password”, and they are very proud of it.
    or:
      - The sentries look through a spyglass from the wrong end, and report all intruders as small and a long way off.
      - "A shelf ten feet up, stocked with things to drop: bricks, a flatiron, a hive. Each deals 1d6, and they argue over whose turn it is."
      - Eyes are painted on the sentries' eyelids. Insight DC 11 tells which half are asleep; the other half are asleep as well.
      - A toll bar made from an oar. The charge is one shoe, and the stamp that you get on your hand is honoured all through the lair.
  - name: Drip Pool
    decor: pool
    sign: a slow plink of water
    text: Four feet deep. Goblins pay it a copper to wish each other ill; the 212 cp on the bottom are counted nightly.
    or:
      - A pike lives here, and outranks most of the clan. It takes a finger (1 damage) from whoever reaches for the silver ring on the bottom.
      - "The navy: a washtub, a cradle and half of a barrel. Each floats one Small creature. The admiral cannot swim, and knows where the plug is."
      - Each drip counts as an hour, so that everyone here is thousands of years old. Catch the drips in a cup, and no watch ever ends.
      - Clean, since nobody has washed in it. Threaten a goblin with it and you have advantage on Intimidation.
  - name: Sleeping Shelves
    size: large
    decor: beds
    starred: true
    sign: snoring, on several levels
    text: Bunks cut six high, the best at the top. A shove (Athletics DC 12) spills a whole stack and all who are in it.
    or:
      - A stolen dresser, and a goblin to each drawer. Pushing one shut takes no action, and it takes them a round to kick it open.
      - Still labelled from the pantry that they came out of. Goblins take their names from the labels; Pickled Walnuts is a light sleeper.
      - One enormous blanket, which creeps about all night as they steal it from each other. Anyone lying under it passes for clan.
      - Everyone sleeps on their valuables, and so in great discomfort. A minute's rummage finds 2d6 sp, and on a double wakes the owner.
  - name: Smugglers' Crack
    from: 2
    role: hidden-entrance
    size: small
    sign: a thread of cold, fresh air
    text: Sideways only, behind a dead boat. Someone from town leaves brandy here each week, and a list of unlocked houses.
    or:
      - Greased with butter, for the fatter loot. A wardrobe has been stuck halfway since spring; the way through is in at its door and out of its back.
      - It comes up inside a hollow gatepost. A carter knocks twice on market days, and takes whatever is handed out without looking down.
      - A height is chalked on the wall, with YOU MUST BE THIS SMALL. Medium creatures squeeze, and leave their packs or drag them on a string.
      - Hidden by a painting of a bush, in a gilt frame. It has fooled everyone so far. The painting is worth 25 gp.
  - name: Second Watch
    from: 2
    role: guard
    size: small
    sign: bickering over a list
    text: Posted to watch the first watch. They face inward, and will pay 5 sp for anything worth reporting.
    or:
      - Here is the alarm gong, and here the form to be filled in before it is struck. That takes three rounds, or five if somebody helps.
      - The reserves, who have been told that they are the ambush. Nobody said when, and they will ask a confident stranger if it is now.
      - A row of helmets on sticks shows above a low wall, and looks like twenty guards. One goblin runs along behind, doing the coughs.
      - They keep a goose on a string (passive Perception 15). It hates goblins too, and if it is cut loose it goes for them first.
  - name: Bone Chute
    from: 2
    decor: bones
    sign: a smell of old gravy
    text: A greasy slope of leftovers. The last king lives at the bottom, and will draw a true map for a hot meal.
    or:
      - Thirty feet of polished ribs, ridden on a tea tray. It is the quickest way across the room, and ends in a wall (Dexterity DC 10, or 1d4).
      - The cook is assembling a dragon from the leftovers, mostly chicken. By one candle it is good enough to frighten anyone for a round.
      - What goes down is eaten by something that sends back the cutlery, clean. A note put down with a chop gets a short, truthful answer.
      - Blocked by a whole cow's skull. One tug (Strength DC 10) brings down a month of dinners, and buries a 10-foot square to the waist.
  - name: Queen's Hollow
    from: 3
    role: leader
    size: large
    decor: throne
    sign: scent, by the pint
    text: She reigns from a copper bath, in three wedding dresses. She must hear out anyone who brings a gift she cannot name.
    or:
      - Her throne is a pile of all the other chairs, eleven feet high. She has half cover up there, and the bottom one is a milking stool.
      - She holds court from a four-poster on wheels, pushed by whoever is out of favour. The brake is on the left, and the floor slopes.
      - Portraits of other people's ancestors, with her ears added. Claim to be related to one, and you are family until she has checked.
      - The crown is a jelly mould, and whoever has it on is queen. She wears it tied under the chin; the knot is AC 15, and everyone is watching it.
  - name: Swap Floor
    from: 4
    size: large
    decor: tables
    sign: haggling
    text: No fighting inside the chalk ring. Anything the party lost this month is on a blanket here, at half its price.
    or:
      - An auction, always of the same kettle, which is stolen from each winner in turn. Scratch your nose and you have bid 40 gp.
      - Stalls of single gloves, chair legs and page nines. One bottle in the heap is a potion of healing, priced as a bottle.
      - Money is thought to be cheating. A secret buys a knife, a tooth buys a meal, and a really new insult buys anything on the floor.
      - The fence from town keeps a table here, and a false beard. She knows the party by sight, and will pay 20 gp not to have been seen.
  - name: Cousins' Room
    from: 4
    decor: beds
    sign: deep breathing, and wet fur
    text: The only full-sized beds. The bugbears are owed 60 gp in wages, and would take a long walk for it.
    or:
      - The bugbears have put up a door, to get some peace. They ignore any noise outside it short of their own names.
      - Hammocks made of sails, slung in the dark of the roof. Long arms come down from them, for snacks or for throats.
      - Spotless. The bugbears knit, and the one in the corner is a sleeve short of a jersey; take the wool hostage and he will talk.
      - A calendar is scratched by each bed. They came for a weekend six years ago, and would leave tonight for any excuse that their aunt would believe.
  - name: Too-Good Cave
    from: 5
    role: vault
    decor: stores
    sign: beeswax polish
    text: "Loot too fine to use: a harp, forty forks, a door. The door is locked, stands on its own, and nobody has the key."
    or:
      - Everything is under dust sheets, for best. One sheet has a goblin beneath it, who came to rob the place and has been posing as a lamp for two days.
      - A whole parlour, stolen and put back exactly, with a rope across it. The grandmother was in her chair at the time, and quite likes it here.
      - Sorted by how shiny it is. Pride of place goes to a tin tray; a deed to a water mill is wedged under the leg of its stand.
      - Nine locks on the gate (DC 12 each), since nobody trusts anybody with all of the keys. The hinges are string.
  - name: Ransom Larder
    optional: true
    size: small
    decor: cages
    sign: somebody asking for the manager
    text: A miller's son hangs in a net among the hams. He has been advising them to ask for more.
    or:
      - A tax assessor, in a hen coop. His office has replied with an offer of 10 gp a month to keep him.
      - They have kidnapped a tailor's dummy, and admire its courage. A real tailor, in the next cage, is being ignored to death.
      - Twins, of whom the family will pay for one. They have a plan that needs a third person of about their height.
      - A prize pig, with a ribbon, and a draft of the note. It is worth 50 gp to its owner, and screams if carried.

features:
  - letter: A
    type: alarm
    name: Shell chimes
    detect: "Perception DC 12: threads across the way"
    effect: Mussel shells jangle and wake the next room. Its goblins hide (Stealth +6) and leave one out as bait.
  - letter: B
    type: trap
    name: Wax slide
    detect: "Perception DC 12: the slope shines"
    save: Dexterity DC 12
    effect: Slide off a 10-foot drop for 1d6 damage and land prone. A goblin on a string swings by for anything dropped.
  - letter: C
    type: defence
    name: Wet curtains
    effect: Three rows of sodden sailcloth block sight and put out open flames. Goblins duck under them, and stab at the boots they see.
  - letter: D
    type: secret
    name: Silk crawl
    find: "Investigation DC 14: one patch of rock is soft"
    tunnel: true
    effect: A tube lined with stolen stockings leads to another area. Moving through it makes no sound.
  - letter: F
    type: trap
    name: Hornet kettle
    detect: "Perception DC 13: the roof hums"
    save: Constitution DC 11
    effect: A kettle drops and loses its lid. All within 10 feet take 2d4 poison damage, or half on a save.
  - letter: G
    type: defence
    name: Hostage door
    effect: "Through a barred door (AC 12, 15 hit points), goblins threaten a sobbing child, and stall for help. Insight DC 12: it is a goat in a bonnet."
  - letter: H
    type: guardian
    name: The biting box
    from: 3
    creature: mimic
    hidden: true
    detect: Passive Perception against Stealth +5
    attack: "+5, reach 5 feet"
    effect: The only chest here with no goblin fingerprints. It lets go for a whole cheese.

themes:
  - name: Moth keepers
    about: They herd moths as big as ponies, and hold that every light in the world was stolen from them.
    histories:
      - Followed one enormous moth for a year, and it stopped here
      - Hatched a bale of stolen silk by sleeping on it
    goals:
      - Breed a moth big enough to fetch the moon
      - Snuff every lantern at the midwinter fair
    options: [MF, DF]
    ratings:
      - { from: 2, gains: A flutter, picks: 1 }
      - { from: 3, gains: Night raiders, support: [1 MF], picks: 1 }
      - { from: 5, gains: The great hatching, support: [2 MF], picks: 2 }
    areas:
      - name: Wax Hall
        size: large
        decor: tables
        sign: warm tallow
        text: Years of candle ends, trodden into a floor. Any fire damage melts a 10-foot square into difficult terrain for a minute.
        or:
          - The clan's heroes, life size, in candle wax, with wicks. Three are live goblins keeping still (Perception DC 13).
          - Dinner is served in the dark, out of respect. Nobody can see who is at the table, and an extra guest gets an extra plate.
          - A vat of melted ends hangs over the benches. Tipped, it deals 1d6 fire damage in a 15-foot cone, and sets in a round (Strength DC 11).
          - Every letter stolen from the post is here, kept for the seals. One, unopened, is addressed to a member of the party.
      - name: Cocoon Loft
        from: 2
        decor: webs
        sign: a dry rustling
        text: Thirty cocoons, each worth 5 gp as silk. One holds a goblin who hopes to come out with wings.
        or:
          - They hang at head height, close as coats. Brush one (Acrobatics DC 11 to pass) and it starts to hatch, damp and wanting a mother.
          - Nurses go up and down on threads, singing. They will not fight in here, and beg you in whispers not to either.
          - Caterpillars like bolsters are eating a bishop's wardrobe. They smell wool at 30 feet, and come for it at 10 feet a round.
          - The empty cases are used as sleeping bags. Pinned into one with a thorn, anyone can be carried through the lair as a pupa.
      - name: Snuffing Gate
        from: 3
        size: small
        near: Lamp Shrine
        sign: a whiff of dead wicks
        text: An arch hung with iron cones, where all must give up their lights. Whoever hands one over is a pilgrim, and safe for ten minutes.
        or:
          - A goblin on stilts waits with a wet finger and thumb. Magical light defeats him; he goes on trying, and forgets to shout.
          - Bellows in both walls puff whenever the floor is trodden on. Every flame goes out, and any hat goes into a sack.
          - A customs desk. Lights must be declared, and so must bright ideas, sunny natures and red hair. The duty is 1 sp on each.
          - Three black curtains, never open together. Between the second and the third, something soft feels your face, and approves or does not.
      - name: Lamp Shrine
        from: 3
        role: shrine
        decor: altar
        holds: [E]
        sign: lamp oil, and wingbeats
        text: Thirty-one stolen lanterns, unlit, around an empty stand. Light one, and every moth in the lair arrives in 1d4 rounds.
        or:
          - One candle, which has never been lit, on a cushion. The clan believes that it is the sun's egg, and will back away from anyone holding a flame.
          - The faithful walk in circles round a street lamp, bumping it with their heads. After a minute they are all too giddy to take reactions.
          - A jar of glow-worms is on trial for theft of light. The defence has not turned up, and any stranger will be taken for it.
          - Mirrors lead one thread of moonlight down to the altar. At midnight every moth comes to stand in it, and the rest of the lair has none.
    touches:
      - Everything woollen here is more hole than wool; a cloak left for an hour goes the same way.
      - Grey dust lies on every ledge, and takes prints well (Survival DC 10 counts who has passed).
      - A saddle hangs on a peg, with a candle on a fishing rod for steering.
      - A moth the size of a plate settles on whoever last held a flame, and will not be shooed.
      - A crate marked POISON holds mothballs. No moth comes within 10 feet of a handful.
      - A drawing of the moon is pinned up, with WANTED over it.
      - Cocoons hang in a row, like hams. One is goblin-shaped, and snoring.
      - A lamp is kept under a bucket, as a treat. Lift it, and every moth in two rooms comes.
      - A shed wing has been made into a kite. It would bear a halfling, once.
      - Odd socks are laid out on racks, graded by flavour.
    features:
      - letter: E
        type: guardian
        name: Mother moth
        from: 3
        creature: mother moth
        hidden: true
        detect: Passive Perception against Stealth +7
        attack: "+5, reach 5 feet"
        effect: The pattern on the ceiling is her wings. She spits silk at whoever has the brightest light, and will chase a thrown torch.
      - letter: I
        type: trap
        name: Wing dust
        detect: "Perception DC 13: a sack leaks glitter"
        save: Constitution DC 12
        effect: A burst sack blinds for 1 round on a failed save. Everyone within 10 feet shimmers, and cannot hide until washed.
      - letter: J
        type: guardian
        name: The wardrobe
        creature: swarm of moths
        attack: "+3, in its own space"
        effect: A fine fur coat on a peg comes apart into moths. Each hit also ruins a cloak, a rope or a bowstring.
  - name: Stolen circus
    about: They made off with a whole travelling show, and believe that it is a manual of war.
    histories:
      - Were the exhibit, until someone left the key in the cage
      - Ambushed six wagons, and were applauded by mistake
    goals:
      - Capture an audience, a whole village if possible
      - Get the elephant that the posters promise
    options: [TF, WF]
    ratings:
      - { from: 2, gains: An opening act, picks: 1 }
      - { from: 3, gains: A full bill, picks: 2 }
      - { from: 5, gains: The grand parade, support: [2 WF], picks: 2 }
    areas:
      - name: The Ring
        size: large
        decor: pit
        sign: a drum roll
        text: Sawdust, under a tent pitched indoors. Captives who get a laugh (Performance DC 13) go free; the rest go on again with the worgs.
        or:
          - "Here they drill: eleven goblins get out of one very small cart. There are always 1d4 more in it."
          - The ringmaster's hat gives the right to command, and is a size that fits a human. It is on a pole in the middle, greased.
          - The seats are filled with turnips, with faces on. Real applause makes every goblin here stop and bow, once.
          - Council meets on the trapeze, and a motion is carried if the speaker is caught. The ropes are tied off at one cleat by the door.
      - name: Mirror Wagon
        from: 2
        near: The Ring
        sign: glints, and admiring noises
        text: Bent glass makes every goblin look six feet tall, and they queue for it. The first attack on anyone in here has disadvantage.
        or:
          - A maze of forty panes, with nose prints at goblin height. Follow the clean ones and you are through in a round; otherwise it takes 1d6.
          - The clan counts its army in here, and makes it nine hundred. Break the glass, and they sue for peace on account of their losses.
          - One mirror is a moment slow. Watch it closely and you can see what came through this room before you.
          - All the glass is turned to the wall, since the goblins in it kept copying. A goblin shown its reflection spends its turn on that enemy.
      - name: High Wire
        from: 3
        decor: pit
        holds: [E]
        sign: a rope creaking
        text: Thirty feet of rope over a 20-foot drop (Acrobatics DC 12). The net is only painted on the floor.
        or:
          - The only way over is a unicycle, on a wire, above 20 feet of nothing (Acrobatics DC 13). It is at the far end.
          - Sentries cross with a pole, a bucket of stones at each end. Hit either bucket (AC 12) and over they go.
          - The washing is hung out on it. Hand over hand among the shirts is Athletics DC 11, with half cover; the drop is 20 feet.
          - The wire lies on the floor, for safety, and they cross it with great care. The floor on either side is canvas, over a 20-foot pit.
      - name: Madam Tin
        from: 3
        role: shrine
        size: small
        decor: altar
        sign: ticking
        text: A clockwork fortune teller, whose cards are law. Thieves' tools (DC 13) let you choose the clan's next commandment.
        or:
          - She has stuck on one card, A JOURNEY OVER WATER, and the clan is building a boat. A drop of oil would change their whole policy.
          - A copper makes her nod or shake her head. The priest inside, who works the neck, has cramp and would like to be rescued.
          - She deals each visitor a card. Draw the Crown (a 6 on a d6) and you are the foretold Manager, and are brought all the complaints.
          - Her key is worn round the neck of the oldest goblin. Fully wound, she recites the circus's last night, and names who unbarred the gate.
    touches:
      - A poster of the strong man is pinned up, with his weak points marked.
      - A rack of custard pies stands ready. One in four has a brick in it (1d4).
      - Somebody has left a pair of clown's shoes, and the tracks from them suggest a giant.
      - A sea lion is living here, and claps whenever anybody hides.
      - A conjuror's cabinet stands in the corner. It has a false back, with room for one.
      - Spangles are trodden into the floor, and stick to boots; whoever has them on is hard to hide (-2).
      - A ticket booth has been dragged in. The goblin inside lets anybody by for 2 cp, and stamps their hand.
      - A tightrope crosses the room, eight inches from the floor. The goblins all use it.
      - A knife-thrower's board shows the outline of a goblin, with every knife inside it.
      - A barrel organ starts by itself when the floor is jolted, and can be heard two rooms away.
    features:
      - letter: E
        type: trap
        name: Goblin cannon
        from: 3
        detect: "Perception DC 12: a fuse, and giggling"
        attack: "+5, 60 feet"
        effect: Fires a volunteer in a saucepan for 2d8 bludgeoning damage. He takes the same, and bows if he can.
      - letter: I
        type: trap
        name: Knife wheel
        detect: "Perception DC 13: a body's outline in nicks on the wall"
        save: Dexterity DC 12
        effect: Six sprung knives deal 2d6 piercing damage on a failed save. Anyone standing in the outline is missed.
      - letter: J
        type: alarm
        name: Barrel organ
        detect: "Investigation DC 12: a belt runs under the boards"
        effect: The floor turns the crank. A waltz plays for a minute, and the nearest formation makes its entrance in 2 rounds.

histories:
  - Smoked out of the old candle works
  - Deserted from a hobgoblin army, with its payroll
  - Won this cave at dice, from someone who did not own it
  - Lived under an inn for six years before the floor gave
  - Sold the same bridge to two trolls, and had to move
  - Washed ashore in a cargo of turnips
  - Were a hag's servants until she ate one too many
  - Crowned the wrong sister, and the right one is coming
goals:
  - Steal the great lens from the nearest lighthouse
  - Carry off the town bell, so that morning never comes
  - Get invited to a wedding, by hostage if need be
  - Find the shadow that their founder pawned
  - Swap a goblin for the baron's heir
  - Collect every key in the county
  - Put up a toll gate on the king's road, and be thanked
  - Frame the next clan for everything so far

clues:
  - to: Smoked out of the old candle works
    text: Scorched candle moulds are kept here like the ashes of relatives, with a list of who held the torches.
  - to: Deserted from a hobgoblin army, with its payroll
    text: An iron pay chest serves as a seat. The hobgoblin stencil on it promises 100 gp for its return, with heads.
  - to: Won this cave at dice, from someone who did not own it
    text: A pair of dice is nailed up in honour. Both are all sixes, and beside them is a third letter from the real owner.
  - to: Lived under an inn for six years before the floor gave
    text: An inn sign hangs here, The Jolly Drover. Every goblin knows the regulars' secrets, from six years of listening upward.
  - to: Sold the same bridge to two trolls, and had to move
    text: Two copies of a deed to the same bridge are hidden under a stone. A troll's voice, well done, empties this room.
  - to: Washed ashore in a cargo of turnips
    text: One turnip is kept on a cushion, for having saved them. It is an oath that no goblin will break.
  - to: Were a hag's servants until she ate one too many
    text: A place is always laid for Granny, with a long spoon. Nobody will turn their back on it.
  - to: Crowned the wrong sister, and the right one is coming
    text: A second, smaller crown is hidden here, with a speech of welcome. Half of the clan has signed it, just in case.
  - to: Steal the great lens from the nearest lighthouse
    text: A lighthouse has been built from cheese rinds, with a route up it in string. The keeper's supper time is noted.
  - to: Carry off the town bell, so that morning never comes
    text: An enormous sock is being knitted, for muffling a bell. It is all but finished.
  - to: Get invited to a wedding, by hostage if need be
    text: Lessons in table manners are chalked up, beside a wrapped present that is scratching.
  - to: Find the shadow that their founder pawned
    text: A pawn ticket is kept under glass. It is eighty years old, and the shop is still there.
  - to: Swap a goblin for the baron's heir
    text: A goblin in a lace gown is practising lying in a cradle. He is thirty-four, and has a plan of the nursery.
  - to: Collect every key in the county
    text: Six hundred keys hang on nails, unlabelled. An hour's trying finds the one for any lock in town, on a 5 or 6.
  - to: Put up a toll gate on the king's road, and be thanked
    text: A striped pole lies ready, with a table of charges and a box for compliments.
  - to: Frame the next clan for everything so far
    text: "A sack of evidence is packed to go: another clan's badges, and a signed confession with the name spelt three ways."
  - to: Followed one enormous moth for a year, and it stopped here
    text: A map of three counties shows one wandering line, and ends in a thumbprint marked IT STOPPED.
  - to: Hatched a bale of stolen silk by sleeping on it
    text: Shreds of fine silk are hung up as baby clothes. The merchant's seal is still on one, and he is offering 30 gp.
  - to: Breed a moth big enough to fetch the moon
    text: A chart of wingspans climbs the wall, and ends well short of a line marked MOON.
  - to: Snuff every lantern at the midwinter fair
    text: Sixty snuffers lean in a rack, each tagged with a stall at the fair.
  - to: Were the exhibit, until someone left the key in the cage
    text: "A cage stands open, with a brass plate: THE MISSING LINK, 2d. The showman's whip is in it, in small pieces."
  - to: Ambushed six wagons, and were applauded by mistake
    text: A bunch of dead roses is kept in a jar, the ones that were thrown. They would do almost anything to hear that noise again.
  - to: Capture an audience, a whole village if possible
    text: Two hundred tickets have been cut out, and two hundred lengths of rope.
  - to: Get the elephant that the posters promise
    text: A very large stall has been made ready, from guesswork. There is a manger at each end.
otherClues:
  history: "The clan's story is painted along the wall, with everyone taller: “{history}”."
  goal: "THE PLAN is chalked up here, with SECRET underlined: “{goal}”."

leaders:
  names:
    [
      Snuffwick the Tall,
      Grizzle Two-Hats,
      Nab the Magnificent,
      Old Mother Pinch,
      Skint the Third,
      Tansy Ratbane,
      Big Little Mog,
      Dreg the Undefeated,
    ]
  wants:
    - To be bowed to, just once, by somebody tall
    - To own something that was not stolen
    - To learn to read, before the clan finds out what the orders really say
    - To die of old age, and be the first
    - To have a portrait painted, and to keep the painter
    - To get back the one thing that was ever stolen from them
lieutenants:
  formations: [HF, BF, GF, PF]
  names: [Wheedle, Nit Sharpelbow, Other Mog, Crumb, Sidle, Earwig the Loyal, Fib, Gammon Quickfingers]
  wants:
    - To be in charge, without being at the front
    - To open a shop, with a bell on the door
    - To be thanked for the plan, which was theirs
    - To get out before the plan is tried
    - To be owed a favour by somebody dangerous
    - To find out what happened to the last lieutenant

errands:
  - carrying a stolen door, and unable to see round it
  - playing hide and seek, and sure that you are It
  - looking for somewhere to hide something that they have broken
  - marching a prisoner, who is one of their own and has the keys
  - testing a new trap on the smallest of them
  - sneaking off duty, and as keen not to be seen as you are
  - chasing a hen
  - rehearsing a surrender, with knives behind their backs
  - dividing eleven coins by five, at knifepoint
  - following a trail of string that one of them is laying
  - moving the signs round
  - standing on each other's shoulders in one long coat
alarms:
  - Saucepans are beaten from room to room. The leader shouts orders from behind something, and runs when half of the clan is down.
  - Everyone screams “Nobody's home!” Lights go out, valuables are swallowed, and the leader offers terms as soon as hurt.
  - A goat with bells on is let loose. The leader sends out a double in a better hat, and watches from among the servants.
  - "A bounty is cried: a pie for each ear. They come on eagerly until the first one falls, and then haggle for two pies."
  - A horn is blown that was stolen from a hunt. The leader starts packing, and in ten minutes is gone with the best hoard.
lures:
  - A bride's dress went from the line on the eve of the wedding. Her mother offers 40 gp and a side of bacon, and the wedding is at noon tomorrow.
  - "Every signpost for ten miles has been turned round. The carriers have clubbed together: 60 gp to have it stopped."
  - A child has left a note to say that she has gone to be a goblin. She has, and is doing well.
  - The magistrate's seal is missing, and very odd warrants have begun to arrive. One is for the party.
  - A goblin walks up with a white flag and 25 gp in buttons and coin. He would like to hire some adventurers, to frighten his relations.

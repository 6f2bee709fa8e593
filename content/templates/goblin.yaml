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
    text: Gulls squabble over the clan's rubbish. Throw them food, or they go up screaming as you pass (Stealth DC 13).
  - name: Watch Ledge
    role: guard
    size: small
    text: Twelve feet up, by a ladder of chair backs. The password is “password”, and they are very proud of it.
  - name: Drip Pool
    decor: pool
    text: Four feet deep. Goblins pay it a copper to wish each other ill; the 212 cp on the bottom are counted nightly.
  - name: Sleeping Shelves
    size: large
    decor: beds
    starred: true
    text: Bunks cut six high, the best at the top. A shove (Athletics DC 12) spills a whole stack and all who are in it.
  - name: Smugglers' Crack
    from: 2
    role: hidden-entrance
    size: small
    text: Sideways only, behind a dead boat. Someone from town leaves brandy here each week, and a list of unlocked houses.
  - name: Second Watch
    from: 2
    role: guard
    size: small
    text: Posted to watch the first watch. They face inward, and will pay 5 sp for anything worth reporting.
  - name: Bone Chute
    from: 2
    decor: bones
    text: A greasy slope of leftovers. The last king lives at the bottom, and will draw a true map for a hot meal.
  - name: Queen's Hollow
    from: 3
    role: leader
    size: large
    decor: throne
    text: She reigns from a copper bath, in three wedding dresses. She must hear out anyone who brings a gift she cannot name.
  - name: Swap Floor
    from: 4
    size: large
    decor: tables
    text: No fighting inside the chalk ring. Anything the party lost this month is on a blanket here, at half its price.
  - name: Cousins' Room
    from: 4
    decor: beds
    text: The only full-sized beds. The bugbears are owed 60 gp in wages, and would take a long walk for it.
  - name: Too-Good Cave
    from: 5
    role: vault
    decor: stores
    text: "Loot too fine to use: a harp, forty forks, a door. The door is locked, stands on its own, and nobody has the key."
  - name: Ransom Larder
    optional: true
    size: small
    decor: cages
    text: A miller's son hangs in a net among the hams. He has been advising them to ask for more.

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
        text: Years of candle ends, trodden into a floor. Any fire damage melts a 10-foot square into difficult terrain for a minute.
      - name: Cocoon Loft
        from: 2
        decor: webs
        text: Thirty cocoons, each worth 5 gp as silk. One holds a goblin who hopes to come out with wings.
      - name: Snuffing Gate
        from: 3
        size: small
        near: Lamp Shrine
        text: An arch hung with iron cones, where all must give up their lights. Whoever hands one over is a pilgrim, and safe for ten minutes.
      - name: Lamp Shrine
        from: 3
        role: shrine
        decor: altar
        holds: [E]
        text: Thirty-one stolen lanterns, unlit, around an empty stand. Light one, and every moth in the lair arrives in 1d4 rounds.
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
        text: Sawdust, under a tent pitched indoors. Captives who get a laugh (Performance DC 13) go free; the rest go on again with the worgs.
      - name: Mirror Wagon
        from: 2
        near: The Ring
        text: Bent glass makes every goblin look six feet tall, and they queue for it. The first attack on anyone in here has disadvantage.
      - name: High Wire
        from: 3
        decor: pit
        holds: [E]
        text: Thirty feet of rope over a 20-foot drop (Acrobatics DC 12). The net is only painted on the floor.
      - name: Madam Tin
        from: 3
        role: shrine
        size: small
        decor: altar
        text: A clockwork fortune teller, whose cards are law. Thieves' tools (DC 13) let you choose the clan's next commandment.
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

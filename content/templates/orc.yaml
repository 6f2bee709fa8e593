name: Orc
about: A war host bound by spoken oaths. What an orc boasts at night must be done by the next moon, and the whole hold keeps count.
credit: >-
  Meanwhile's own. The magic items, and the creatures marked SRD 5.1, are from the System Reference Document 5.1 by
  Wizards of the Coast LLC, under CC-BY-4.0. Each creature of our own names the SRD creature whose statistics it uses.
alignments: [Chaotic Evil, Chaotic Neutral, Lawful Neutral]
names:
  [
    The Unkneeling,
    Split Anvil Host,
    The Nine Widows,
    Harrow's Get,
    The Red Ford Oath,
    Those Who Stayed,
    Blackthaw Host,
    The Last Word,
  ]
lairNames: [Come and Take It, Oathhold, Twice Burned, Grudge, The Clenched Hill, No Step Back, Tusk Gap, Winter's Share]

creatures:
  - { name: orc, cr: 1/2, source: SRD 5.1 }
  - { name: tracker, cr: 1/2, source: Meanwhile's own (as SRD scout) }
  - { name: oathbound, plural: oathbound, cr: 2, source: Meanwhile's own (as SRD berserker) }
  - { name: bonesinger, cr: 2, source: Meanwhile's own (as SRD priest) }
  - { name: captain, cr: 3, source: Meanwhile's own (as SRD veteran) }
  - { name: warlord, cr: 5, source: Meanwhile's own (as SRD gladiator) }
  - { name: war boar, cr: 2, source: Meanwhile's own (as SRD giant boar) }
  - { name: ettin, cr: 4, source: SRD 5.1 }
  - { name: ogre, cr: 2, source: SRD 5.1 }
  - { name: storm caller, cr: 2, source: Meanwhile's own (as SRD druid) }
  - { name: griffon, cr: 2, source: SRD 5.1 }
  - { name: air elemental, cr: 5, source: SRD 5.1 }
  - { name: rhinoceros, plural: rhinoceroses, cr: 2, source: SRD 5.1 }
  - { name: hill giant, cr: 5, source: SRD 5.1 }
  - { name: ancestor, cr: 3, source: Meanwhile's own (as SRD wight) }

formations:
  - { prefix: WB, name: Warband, members: [1 tracker, 4 orcs] }
  - { prefix: OB, name: Oathbound, members: [2 oathbound] }
  - { prefix: BS, name: Bonesinger's guard, members: [1 bonesinger, 3 orcs] }
  - { prefix: BR, name: Boar lancers, members: [2 orcs, 2 war boars] }
  - { prefix: SB, name: Shield brothers, members: [1 captain, 2 oathbound] }
  - { prefix: RM, name: Ram crew, members: [1 ogre, 3 orcs] }
  - { prefix: GT, name: Gate breakers, members: [1 rhinoceros, 2 orcs] }
  - { prefix: LS, name: Living catapult, members: [1 hill giant, 2 orcs] }
  - { prefix: SC, name: Storm callers, members: [1 storm caller, 2 trackers] }
  - { prefix: GR, name: Griffon rider, members: [1 tracker, 1 griffon] }
  - { prefix: CH, name: The chief, members: [1 captain, 1 tracker] }
  - { prefix: WL, name: The warlord, members: [1 warlord, 2 orcs] }
  - { prefix: HW, name: The high warlord, members: [1 warlord, 1 bonesinger], includes: [OB] }
core: WB

ratings:
  - rating: 3
    gains: A chief and a hold
    core: 1d2+2
    leader: CH
    gear: [+1 greataxe]
    features: 3
    hoards: [1 CR 0-4]
    items: [1 common, 1 uncommon]
  - rating: 4
    gains: Oaths and bonesingers
    core: 1d4+2
    support: [1 OB, 1 BS]
    leader: CH
    gear: [+1 greataxe]
    features: 4
    hoards: [2 CR 0-4]
    items: [2 uncommon]
  - rating: 5
    gains: A warlord
    core: 1d4+3
    support: [2 OB, 1 BS, 1 BR]
    leader: WL
    gear: [+1 spear]
    features: 5
    hoards: [1 CR 5-10, 1 CR 0-4]
    items: [2 common, 2 uncommon]
  - rating: 6
    gains: Sworn captains
    core: 1d4+4
    support: [2 BS, 2 BR, 1 SB]
    leader: WL
    gear: [+1 spear, Javelin of Lightning]
    features: 6
    hoards: [2 CR 5-10]
    items: [2 uncommon, 1 rare]
  - rating: 7
    gains: A host of many banners
    core: 1d6+4
    support: [2 BS, 2 BR, 3 SB]
    leader: HW
    gear: [+2 spear, Horn of Blasting]
    features: 8
    hoards: [3 CR 5-10]
    items: [3 uncommon, 1 rare]

map: { style: caves, die: 6, waves: [3, 4] }

areas:
  - name: Shield Gate
    role: entrance
    text: Faced with the shields of the beaten. Strike one and give your name, and a single orc must come out to meet you.
  - name: Drum Post
    role: guard
    size: small
    text: One beat for a stranger, two for a foe, three for a foe worth waking the chief. The drummer can be argued up or down.
  - name: Boasting Hall
    size: large
    decor: fire
    text: Every vow made here is cut into the roof beam. Make one aloud, and no orc may hinder you until you fail at it.
  - name: Spear Beds
    size: large
    decor: beds
    starred: true
    text: They sleep in rings, feet to the middle, arms in hand. Waking and standing costs them no turn.
  - name: Snowmelt
    decor: pool
    near: Spear Beds
    text: Wounds are washed here, and cowards held under. A minute in it ends a rage or a charm, and deals 1d6 cold damage.
  - name: Chief's Stone
    role: leader
    size: large
    decor: throne
    text: A bare rock, so that nobody rules in comfort. The seat is open to any challenger, without armour, until one yields.
  - name: Widows' Door
    from: 4
    role: hidden-entrance
    size: small
    text: The dead leave this way, behind a cairn. No living orc will use it, or look at it.
  - name: Cairn of Names
    from: 4
    role: shrine
    decor: bones
    text: One skull for each kept oath. The bonesingers put questions to them; at dusk, one answers truly.
  - name: Edge Forge
    from: 5
    decor: fire
    text: Ploughs go in and axes come out. The smith, a human, was freed years ago and stays for the respect.
  - name: Boar Run
    from: 5
    decor: cages
    near: Drum Post
    text: "Churned to the knee: difficult terrain for all on two legs. The gate pin comes out with Strength DC 12."
  - name: Spoil Heap
    from: 6
    role: vault
    decor: stores
    text: Plunder lies unshared until the war is won. It has no lock. Anyone seen to touch it is hunted by all.
  - name: Hostage Hearth
    from: 7
    decor: tables
    text: Children of five beaten lords learn the axe here. Two of them will fight to stay.
  - name: Scar Gallery
    optional: true
    decor: pillars
    text: Each defeat is painted in full, with what went wrong. Ten minutes' study gives advantage on initiative against this host.

features:
  - letter: A
    type: alarm
    name: The blind sentry
    detect: "Perception DC 13: slow breath in a niche"
    effect: An old raider knows every footstep in the host (passive Perception 17). Her horn brings one formation in 3 rounds.
  - letter: B
    type: trap
    name: Rolling trunk
    detect: "Perception DC 14: bark scraped along both walls"
    save: Dexterity DC 14
    effect: "A pine studded with axe heads sweeps 30 feet: 3d10 slashing damage, or half on a save. Resetting takes six orcs an hour."
  - letter: C
    type: defence
    name: Stake line
    effect: Three ranks of fired oak. Cross at half speed, or take 2d6 piercing damage. The orcs know the one gap, and hold it two abreast.
  - letter: D
    type: defence
    name: Blood banner
    effect: Orcs within 30 feet cannot be frightened, and add 1d4 to damage. Tear it down (Athletics DC 15) and all of them chase the bearer.
  - letter: E
    type: secret
    name: Sally cut
    find: "Survival DC 15: tracks walk into the wall"
    tunnel: true
    effect: A boulder on a pivot hides a stair. Once battle is joined, four orcs of the nearest warband come through it in the third round.
  - letter: F
    type: guardian
    name: The two judges
    from: 5
    creature: ettin
    attack: "+7, reach 5 feet"
    effect: One head accuses, the other defends. Win the case (Persuasion DC 15) and pass. A tie is settled with the morningstar.
  - letter: G
    type: guardian
    name: Old chief
    from: 4
    creature: ancestor
    hidden: true
    detect: Passive Perception against Stealth +4
    attack: "+4, reach 5 feet"
    effect: Buried upright in the wall with one vow unkept. Swear to finish it, and he hands over what he guards.
  - letter: H
    type: trap
    name: Heel biters
    detect: "Perception DC 13: fresh straw on bare rock"
    save: Dexterity DC 13
    effect: Chained iron jaws deal 2d8 piercing damage and hold fast (Strength DC 14). The orcs wait until you are free, and mock.

themes:
  - name: Wall breakers
    about: They have sworn that no wall shall stand higher than an orc, and are working through the map.
    histories:
      - Starved for a winter outside a gate that stayed shut
      - Built a fortress in chains, and know where it is weak
    goals:
      - Pull down the new keep before its mortar sets
      - Capture the mason who boasts that her wall is orc-proof
    options: [RM, GT]
    ratings:
      - { from: 3, gains: A ram, picks: 1 }
      - { from: 5, gains: A siege train, picks: 2 }
      - { from: 7, gains: A giant's arm, support: [1 LS], picks: 2 }
    areas:
      - name: Engine Yard
        size: huge
        decor: stores
        holds: [I]
        text: A siege tower, built indoors and too big for the way out. Nobody has dared to tell the chief.
      - name: Little City
        from: 4
        decor: tables
        text: The next town to fall, in clay, true to the last privy. One postern is marked with a traitor's ring.
      - name: Hall of Gates
        from: 6
        size: large
        decor: pillars
        text: Eleven city gates stand in a row. Each city would pay 300 gp for its own, and each weighs a ton.
    features:
      - letter: I
        type: defence
        name: Great bow
        attack: "+6, 120 feet"
        effect: A ballista covers the way in, for 3d10 piercing damage. It takes two actions to load and aim, and turns for anyone.
      - letter: J
        type: trap
        name: Pitch gutter
        detect: "Perception DC 14: hot tar on the air"
        save: Dexterity DC 13
        effect: A 20-foot line takes 3d6 fire damage, or half on a save, and burns for three rounds (1d6 to enter).
  - name: Storm eaters
    about: They climb to meet the thunder with iron in their hands. Those who come down again are listened to.
    histories:
      - Lightning killed their tyrant in the middle of a boast
      - Driven above the tree line, with only the weather to fight
    goals:
      - Carry off the temple's copper spire to their peak
      - Call a storm down on the harvest fleet
    options: [SC, GR]
    ratings:
      - { from: 3, gains: The struck, picks: 1 }
      - { from: 5, gains: Wings on the gale, support: [1 GR], picks: 2 }
      - { from: 7, gains: The sky answers, support: [2 GR], picks: 3 }
    areas:
      - name: Thunder Shaft
        size: large
        decor: pit
        holds: [I]
        text: Open to the sky, with an anchor chain running up to the peak. The floor around its foot has turned to glass.
      - name: Eyrie
        from: 4
        decor: bones
        text: Horse ribs, woven into nests. Two griffon eggs lie here, worth 250 gp each, and the mother knows their smell.
      - name: Wind Gaol
        from: 6
        decor: pillars
        holds: [K]
        text: Nine ox hides, sewn into one bag, strain against their ropes. The chief won what is inside by wrestling.
    features:
      - letter: I
        type: trap
        name: Live chain
        detect: "Perception DC 13: your hair lifts"
        save: Constitution DC 14
        effect: On initiative 20, anyone in metal armour within 15 feet takes 2d8 lightning damage on a failed save. Orcs count it an honour.
      - letter: J
        type: alarm
        name: Howling flutes
        detect: "Perception DC 14: thighbones set in the draught"
        effect: A body in the passage changes the note. Every orc within two areas knows how many have come, and how big.
      - letter: K
        type: guardian
        name: The north wind
        from: 6
        creature: air elemental
        attack: "+8, reach 5 feet"
        effect: Loosed by one cut of the cord. It fights for whoever cut it for three rounds, and then goes home through everything.

histories:
  - Held a pass for a human king, who then barred his gates to them
  - Walked out of the ice with half of those who set off
  - Broke their chains in the salt mines, and forged them into axes
  - Three hosts made one by a wedding and two funerals
  - Lost their banner at a ford, and have not sung since
  - Killed their own war god's prophet for lying
  - Came late to a great battle, and are still called Latecomers
  - Unbeaten for forty years, and sick with the fear of it
goals:
  - Make good the chief's drunken vow to sleep in the duke's bed
  - Take back their founder's skull from a temple wall
  - Seize enough grain for four hundred mouths before the snow
  - Find a foe fit to kill the chief, who is growing old
  - Hold the crossing for a year and a day
  - Wring a spoken apology from the crown
  - Bring every host in the hills under one drum
  - Win a valley that their children need not fight for

name: Red Dragon
about: One vast vanity, and a mountain arranged to reflect it. A kobold tribe does the housework, and calls it religion.
credit: >-
  Meanwhile's own. The magic items, and the creatures marked SRD 5.1, are from the System Reference Document 5.1 by
  Wizards of the Coast LLC, under CC-BY-4.0. Each creature of our own names the SRD creature whose statistics it uses.
alignments: [Chaotic Evil]
names:
  - The Court of Vaurath the Undimmed
  - The Dominion of Old Ember
  - Ashkareth's Own
  - The Second Sun
  - The Realm of Her Incandescence
  - The Tithe of Orrazhul
  - The Crimson Peace
  - All That Skarn Surveys
lairNames:
  [
    The Only Mountain,
    Crownmelt,
    Mount Magnificence,
    The High Furnace,
    Kingsend,
    The Red Horizon,
    Envy of Heaven,
    Nightless Peak,
  ]

creatures:
  - { name: young red dragon, cr: 10, source: SRD 5.1 }
  - { name: adult red dragon, cr: 17, source: SRD 5.1 }
  - { name: red dragon wyrmling, cr: 4, source: SRD 5.1 }
  - { name: half-red dragon veteran, cr: 5, source: SRD 5.1 }
  - { name: herald, cr: 3, source: Meanwhile's own (as SRD knight) }
  - { name: hell hound, cr: 3, source: SRD 5.1 }
  - { name: wyvern, cr: 6, source: SRD 5.1 }
  - { name: fire giant, cr: 9, source: SRD 5.1 }
  - { name: azer, cr: 2, source: SRD 5.1 }
  - { name: salamander, cr: 5, source: SRD 5.1 }
  - { name: fire elemental, cr: 5, source: SRD 5.1 }
  - { name: magma mephit, cr: 1/2, source: SRD 5.1 }
  - { name: efreeti, plural: efreet, cr: 11, source: SRD 5.1 }
  - { name: captive king, cr: 5, source: Meanwhile's own (as SRD gladiator) }
  - { name: court mage, cr: 6, source: Meanwhile's own (as SRD mage) }
  - { name: stone golem, cr: 10, source: SRD 5.1 }
  - { name: wraith, cr: 5, source: SRD 5.1 }
  - { name: xorn, plural: xorn, cr: 5, source: SRD 5.1 }

formations:
  - { prefix: TG, name: Tithe gatherers, members: [1 half-red dragon veteran, 2 heralds] }
  - { prefix: HH, name: Royal hounds, members: [4 hell hounds], beasts: true }
  - { prefix: WY, name: Outriders, members: [2 wyverns], beasts: true }
  - { prefix: HR, name: The heirs, members: [3 red dragon wyrmlings] }
  - { prefix: FG, name: Doorkeepers, members: [2 fire giants] }
  - { prefix: SM, name: Goldsmiths, members: [1 salamander, 3 azers] }
  - { prefix: LF, name: Living flames, members: [2 fire elementals, 2 magma mephits], beasts: true }
  - { prefix: EF, name: The ambassador, members: [1 efreeti, 1 salamander] }
  - { prefix: KG, name: Kept kings, members: [2 captive kings, 1 herald] }
  - { prefix: CM, name: Flatterers, members: [1 court mage, 2 heralds] }
  - { prefix: YD, name: The young tyrant, members: [1 young red dragon] }
  - { prefix: YC, name: The tyrant attended, members: [1 young red dragon, 1 half-red dragon veteran] }
  - { prefix: AD, name: The dragon, members: [1 adult red dragon] }
  - { prefix: AC, name: The dragon enthroned, members: [1 adult red dragon, 1 herald] }
core: TG

ratings:
  - rating: 9
    gains: A mountain claimed
    core: 1d2+1
    support: [1 HH]
    leader: YD
    features: 3
    hoards: [2 CR 5-10]
    items: [2 uncommon, 1 rare]
    subfactions: [{ template: kobold, rating: 3 }]
  - rating: 10
    gains: Outriders
    core: 1d2+2
    support: [1 HH, 1 WY]
    leader: YC
    features: 4
    hoards: [3 CR 5-10]
    items: [2 uncommon, 2 rare]
    subfactions: [{ template: kobold, rating: 4 }]
  - rating: 11
    gains: A kingdom's tribute
    core: 1d2+2
    support: [2 HH, 1 WY]
    leader: YC
    features: 5
    hoards: [1 CR 11-16, 1 CR 5-10]
    items: [3 rare]
    subfactions: [{ template: kobold, rating: 4 }]
  - rating: 12
    gains: Giants at the door
    core: 1d4+2
    support: [2 HH, 1 WY, 1 FG]
    leader: YC
    features: 5
    hoards: [1 CR 11-16, 2 CR 5-10]
    items: [2 rare, 1 very rare]
    subfactions: [{ template: kobold, rating: 5 }]
  - rating: 13
    gains: Full growth
    core: 1d4+2
    support: [2 HH, 2 WY, 1 FG]
    leader: AD
    features: 6
    hoards: [2 CR 11-16]
    items: [3 rare, 1 very rare]
    subfactions: [{ template: kobold, rating: 5 }]
  - rating: 14
    gains: A dynasty
    core: 1d4+2
    support: [2 WY, 2 FG, 1 HR]
    leader: AD
    features: 7
    hoards: [3 CR 11-16]
    items: [2 rare, 2 very rare]
    subfactions: [{ template: kobold, rating: 6 }]
  - rating: 15
    gains: An empire
    core: 1d4+3
    support: [2 WY, 3 FG, 1 HR]
    leader: AC
    gear: [Ring of Spell Turning]
    features: 8
    hoards: [1 CR 17+, 1 CR 11-16]
    items: [2 rare, 3 very rare, 1 legendary]
    subfactions: [{ template: kobold, rating: 6 }]

map: { style: caves, die: 6, waves: [9, 12] }

areas:
  - name: Beggars' Climb
    role: entrance
    size: large
    text: Nine hundred steps, each carved with one of the dragon's titles. Visitors will be examined on them (History DC 16).
  - name: Herald's Perch
    role: guard
    text: Here guests are announced, thieves included. The dragon will not stoop to kill anyone whose deeds have not been read out.
  - name: Weighing Hall
    size: large
    decor: stores
    text: Tribute goes in one pan of the great scales, and its bearer in the other. The lighter is eaten.
  - name: Gallery of Heroes
    decor: pillars
    text: Nineteen challengers, as shadows burnt on the wall, with dates. A twentieth space has been swept and lit.
  - name: Molten Bath
    size: large
    decor: lava
    text: Majesty soaks here for an hour at noon, deaf, with both ears under. For anyone else, the lava deals 10d10 fire damage a round.
  - name: The Presence
    role: leader
    size: huge
    decor: throne
    text: A slope of coin under a hundred-foot dome, hung with mirrors. Each fresh compliment (Persuasion DC 18) delays the fire by a round.
  - name: Kobold Stair
    role: hidden-entrance
    size: small
    text: The servants' way, three feet high, down to the warren. The dragon has never deigned to learn that it exists.
  - name: Living Larder
    from: 10
    decor: cages
    text: Prize bulls, white stags and a bishop, each being fattened on a single herb. The bishop has timed the patrols.
  - name: Sky Door
    from: 11
    role: entrance
    size: huge
    decor: pit
    text: The crater, glazed by many departures. It is 200 feet of climbing (Athletics DC 20), in full view of anything with wings.
  - name: The Better Hoard
    from: 12
    role: vault
    decor: stores
    text: What is too good to be slept on. The dragon knows each piece by its ring, and misses any within the hour.
  - name: Chapel of Me
    from: 13
    role: shrine
    decor: altar
    text: Nine gods' statues, with their heads recarved. One of the gods is still listening, and grants a bless spell for a day to a vandal.
  - name: Ember Nursery
    from: 14
    decor: lava
    text: Three eggshells, and a fourth egg that is cold. The dragon turns it nightly, and would give half of the hoard to see it hatch.
  - name: Rival's Skull
    from: 15
    size: large
    decor: bones
    text: "A silver dragon's, used as a footstool. Inside, frost never melts: all who shelter there are immune to fire."
  - name: Poet's Cell
    optional: true
    size: small
    decor: tables
    text: The official life has reached volume forty. Its initials spell the dragon's baby name, which enrages it into ignoring all but the speaker.

features:
  - letter: A
    type: alarm
    name: One loose coin
    detect: "Arcana DC 18: it is warmer than the rock"
    effect: It bears the dragon's profile, and the eye moves. Its owner sees through it, and may offer remarks, for as long as it is carried.
  - letter: B
    type: trap
    name: The mountain's breath
    detect: "Nature DC 17: the draught turns inward"
    save: Dexterity DC 17
    effect: A vent scours 40 feet of passage one round later, for 8d6 fire damage, or half on a save. It gathers again in 1d4 rounds.
  - letter: C
    type: trap
    name: Golden rain
    detect: "Perception DC 18: bright drips on the floor"
    save: Dexterity DC 17
    effect: "A crucible tips: 10d6 fire damage and restrained (Strength DC 18) on a failed save. The victim is then worth 400 gp."
  - letter: D
    type: defence
    name: Bridge of swords
    effect: The blades of a beaten army, welded into a span five feet wide. Whoever takes damage on it makes a DC 15 Dexterity save, or drops 60 feet.
  - letter: E
    type: defence
    name: Royal smoke
    save: Constitution DC 16
    effect: Brimstone hides all beyond 10 feet, and a failed save poisons for a minute. The dragon hunts in it by ear, with pleasure.
  - letter: F
    type: secret
    name: Outgrown way
    find: "Investigation DC 18: tiny claw marks behind a tapestry"
    tunnel: true
    effect: Dug in infancy, and now far too small for its maker. A chewed toy knight lies inside; showing it costs the dragon an action.
  - letter: G
    type: guardian
    name: The treasurers
    creature: xorn
    quantity: 2
    hidden: true
    detect: Passive Perception 17 sees an eye open in the rock
    attack: "+6, reach 5 feet"
    effect: A pair, who have been eating the capital for years. They will do much to keep that from being counted.
  - letter: H
    type: guardian
    name: Self-portrait
    from: 12
    creature: stone golem
    attack: "+10, reach 5 feet"
    effect: The dragon in obsidian, at one fifth of life size. It attacks whoever walks past without admiring it.

themes:
  - name: Furnace heart
    about: The volcano is asleep, which the dragon takes as a slight. Craftsmen have been sent for from the plane of fire.
    histories:
      - Hatched in the last eruption, and has felt cold ever since
      - Lost a wing bone to a frost giant, and had another forged
    goals:
      - Wake the volcano in time for a hatching
      - Seize every charcoal burner in three counties
    options: [SM, LF]
    ratings:
      - { from: 9, gains: The fires are fed, picks: 1 }
      - { from: 12, gains: The mountain stirs, picks: 2 }
      - { from: 14, gains: An embassy of flame, support: [1 EF], picks: 2 }
    areas:
      - name: Great Bellows
        size: large
        decor: fire
        holds: [I]
        text: Sewn from six whales, and blowing straight into the mountain's root. Stop them for a day, and a year's work is lost.
      - name: Gilding Works
        from: 11
        decor: lava
        text: "Smiths are plating the dragon, a scale at a time. The left armpit is not done: attacks by those who know gain +2."
      - name: The Plug
        from: 13
        size: huge
        decor: pillars
        text: A boulder like a cathedral holds back the eruption, on three chains (AC 19, 80 hit points each). Cut two, and the lair floods with lava in ten minutes.
    features:
      - letter: I
        type: guardian
        name: Pilot flame
        creature: fire elemental
        hidden: true
        detect: Passive Perception 17 sees a fire with no fuel
        attack: "+6, reach 5 feet"
        effect: A prince in its own country, kept here to light things. Break its brass collar (Strength DC 20) and it turns on the court.
      - letter: J
        type: trap
        name: Thin crust
        detect: "Survival DC 17: the floor rings hollow"
        save: Dexterity DC 17
        effect: It gives under the second to cross, who goes in to the knee for 6d10 fire damage. The way is then 15 feet of open lava.
  - name: Crown collector
    about: Gold is for beginners. This dragon hoards sovereignty, and keeps the sovereigns with it, in good condition.
    histories:
      - Was once paid off with a false crown, and has not forgotten
      - Named heir by a dying king, as a joke on his sons
    goals:
      - "Complete a set: three crowns of four are on the shelf"
      - Be crowned in the cathedral, which will need widening
    options: [KG, CM]
    ratings:
      - { from: 9, gains: A first few crowns, picks: 1 }
      - { from: 12, gains: A matched set, picks: 2 }
      - { from: 14, gains: King of kings, support: [1 KG], picks: 3 }
    areas:
      - name: Hall of Thrones
        size: large
        decor: throne
        holds: [I]
        text: Fourteen, each taken with the floor that it stood on. In law, whoever sits in one rules a country, until noticed.
      - name: Royal Cages
        from: 11
        decor: cages
        text: Monarchs in gilded aviaries, not speaking over a point of precedence. They will escape only in the correct order.
      - name: Map Floor
        from: 13
        size: large
        decor: tables
        text: The continent in mosaic, with a scorch for every capital visited. A claw has lately been tapping on the party's home.
    features:
      - letter: I
        type: guardian
        name: The first acquisition
        creature: wraith
        hidden: true
        detect: Passive Perception 16 sees a crown hang in the air
        attack: "+6, reach 5 feet"
        effect: An empress who died in the collection. She spares those who kneel, and commands them to avenge her.
      - letter: J
        type: trap
        name: Weight of office
        detect: "Arcana DC 17: the cushion under this circlet is crushed flat"
        save: Charisma DC 17
        effect: Coming within 10 feet deals 8d6 psychic damage and forces you to your knees for a round; a save halves it, and you stand.

histories:
  - Hatched in a royal treasury, and has regarded the kingdom as stolen ever since
  - Ate both parents, and speaks of them fondly
  - Was invited in to end a war, and ended both sides
  - Slept for two centuries, and woke to find itself thought a myth
  - Was beaten once, by a shepherd, and has burned every book that says so
  - Inherited the mountain from a dwarf king, by several minutes
  - Was a god to an empire, until the empire was used up
  - Driven from a greater peak by a sister who is never mentioned
goals:
  - Recover one cup, missing for eighty years, from whichever city has it
  - Be crowned in the cathedral, with the roof taken off for the day
  - Have its face on every coin in the world
  - Raise up a hero great enough to be worth defeating
  - Win a mate with the gift of a burning coast
  - Put out every fire that it did not light
  - Find a way to take the hoard into the next life
  - Make the sun acknowledge a superior

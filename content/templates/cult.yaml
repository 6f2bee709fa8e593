name: Cult
about: Warm, helpful people with a rota for everything. They are so glad that you came, and it is nearly time.
credit: >-
  Meanwhile's own. The magic items, and the creatures marked SRD 5.1, are from the System Reference Document 5.1 by
  Wizards of the Coast LLC, under CC-BY-4.0. Each creature of our own names the SRD creature whose statistics it uses.
alignments: [Lawful Evil, Neutral Evil, Chaotic Evil]
names:
  [
    The Open Hand Fellowship,
    Friends of the Morning After,
    The Quiet Neighbours,
    The Glad Remainder,
    The Thursday Circle,
    The Kindly Light,
    The Nearly Ready,
    The Household,
  ]
lairNames:
  [
    The Meeting House,
    Welcome Home,
    The Lower Chapel,
    Number Nine,
    The Retreat,
    Patience Hall,
    The Old Bathhouse,
    Journey's Rest,
  ]

creatures:
  - { name: cultist, cr: 1/8, source: SRD 5.1 }
  - { name: acolyte, cr: 1/4, source: SRD 5.1 }
  - { name: cult fanatic, cr: 2, source: SRD 5.1 }
  - { name: usher, cr: 1/2, source: Meanwhile's own (as SRD thug) }
  - { name: priest, cr: 2, source: SRD 5.1 }
  - { name: knight, cr: 3, source: SRD 5.1 }
  - { name: mage, cr: 6, source: SRD 5.1 }
  - { name: beloved, plural: beloved, cr: 3, source: Meanwhile's own (as SRD doppelganger) }
  - { name: shadow, cr: 1/2, source: SRD 5.1 }
  - { name: specter, cr: 1, source: SRD 5.1 }
  - { name: gargoyle, cr: 2, source: SRD 5.1 }
  - { name: sahuagin, plural: sahuagin, cr: 1/2, source: SRD 5.1 }
  - { name: merrow, plural: merrow, cr: 2, source: SRD 5.1 }
  - { name: chuul, cr: 4, source: SRD 5.1 }
  - { name: gray ooze, cr: 1/2, source: SRD 5.1 }
  - { name: will-o'-wisp, cr: 2, source: SRD 5.1 }
  - { name: grick, cr: 2, source: SRD 5.1 }
  - { name: flying sword, cr: 1/4, source: SRD 5.1 }

formations:
  - { prefix: CC, name: Circle, members: [1 acolyte, 1 usher, 4 cultists] }
  - { prefix: US, name: Ushers, members: [3 ushers] }
  - { prefix: EL, name: Elder's class, members: [1 cult fanatic, 3 cultists] }
  - { prefix: PA, name: Patron, members: [1 knight, 2 ushers] }
  - { prefix: IC, name: Inner circle, members: [3 cult fanatics] }
  - { prefix: BT, name: The baptised, members: [3 sahuagin] }
  - { prefix: DP, name: Deep deacons, members: [2 merrow] }
  - { prefix: TW, name: Tide warden, members: [1 chuul, 2 acolytes] }
  - { prefix: SG, name: Stargazers, members: [1 acolyte, 2 shadows] }
  - { prefix: AS, name: The ascended, members: [2 specters], beasts: true }
  - { prefix: FL, name: First light, members: [1 will-o'-wisp, 2 gricks], beasts: true }
  - { prefix: SH, name: The shepherd, members: [1 priest, 1 cultist] }
  - { prefix: SD, name: Shepherd and deputy, members: [1 priest, 1 cult fanatic] }
  - { prefix: FD, name: The founder, members: [1 priest, 1 beloved] }
  - { prefix: FE, name: The founder's table, members: [1 priest, 1 beloved, 1 knight] }
  - { prefix: PR, name: The prophet, members: [1 mage, 2 ushers] }
core: CC

ratings:
  - rating: 2
    gains: A shepherd and a flock
    core: 1d2+1
    support: [1 US]
    leader: SH
    features: 2
    hoards: [1 CR 0-4]
    items: [2 common]
  - rating: 3
    gains: Elders
    core: 1d2+2
    support: [1 US, 1 EL]
    leader: SD
    gear: [+1 mace]
    features: 3
    hoards: [2 CR 0-4]
    items: [1 common, 1 uncommon]
  - rating: 4
    gains: The founder returns
    core: 1d4+2
    support: [2 US, 2 EL]
    leader: FD
    gear: [Eyes of Charming]
    features: 4
    hoards: [2 CR 0-4]
    items: [2 common, 2 uncommon]
  - rating: 5
    gains: Friends in high places
    core: 1d4+3
    support: [2 US, 2 EL, 1 PA, 1 IC]
    leader: FE
    gear: [Eyes of Charming, +1 mace]
    features: 5
    hoards: [1 CR 5-10, 1 CR 0-4]
    items: [3 uncommon]
  - rating: 6
    gains: A prophet
    core: 1d4+4
    support: [2 EL, 2 PA, 2 IC]
    leader: PR
    gear: [Medallion of Thoughts]
    features: 6
    hoards: [2 CR 5-10]
    items: [2 uncommon, 1 rare]
  - rating: 7
    gains: The date is set
    core: 1d6+4
    support: [2 EL, 3 PA, 3 IC]
    leader: PR
    gear: [Staff of Charming]
    features: 8
    hoards: [3 CR 5-10]
    items: [3 uncommon, 1 rare]

map: { style: rooms, die: 6, waves: [2, 4] }

areas:
  - name: Soup Kitchen
    role: entrance
    decor: tables
    sign: onions, and ladles
    text: Free to all, and very good. Those who come back a third time are asked if they would like to see downstairs.
    or:
      - Nobody is asked for anything but their name, and who would miss them. The answers go in two different books.
      - A jumble sale is on, in aid of the roof. The coats are all good ones, and a regular is staring at her brother's.
      - The helpers remember everyone's birthday. One has a cake ready for a member of the party, and has the day right.
      - Grace is said before each bowl, in a language that nobody here knows. The regulars have it by heart, and lately the spoons bend.
  - name: Robing Room
    role: guard
    size: small
    sign: mothballs and starch
    text: A peg for each member, labelled with a name from the town. There are four spare robes, in the party's sizes.
    or:
      - Rank is shown by the hem, and the mending basket has one of each. The attendant is short-sighted, and goes entirely by hems.
      - "Street clothes hang in bags: a watch captain's, a midwife's, and those of the person who hired the party."
      - A mirror by the door shows everyone already robed. The attendant checks it, and is puzzled by those who are not.
      - Hoods are issued with no eyeholes, as an exercise in trust. A cord runs along the wall from here, and anyone holding it is left alone.
  - name: Dormitory
    decor: beds
    starred: true
    sign: breathing, all in time
    text: No doors, because nobody has anything to hide. Under one mattress is half of a letter begging to be fetched home.
    or:
      - "Everyone has the same dream, and compares notes at breakfast. Rest here and you have it too: one room of this place, as it will be on the day."
      - The beds are pushed together into a shape. It means nothing from the floor, but from the top of the wardrobe it is Religion DC 13.
      - A packed bag lies at the foot of each bed, with a label. The labels have no address, only a weight.
      - Each member has a friend, who is always awake when they are. One pair have both lost their faith, and each is terrified of the other.
  - name: Sharing Room
    decor: fire
    sign: gentle applause
    text: A ring of stools, where all confess in turn. The minutes would ruin a dozen households, and fetch 100 gp.
    or:
      - Whoever holds the felt owl must be heard to the end, and cannot lie (Charisma DC 13). It is handed to newcomers first.
      - Members put their old lives on the fire, a keepsake a week. A girl has been holding a baby's shoe since Tuesday, and everyone is being so patient.
      - One stool is in the middle, and everyone says what they love about the sitter. After ten minutes, save (Wisdom DC 12) or tell them why you came.
      - Tea, buns and a game of forfeits. It is all perfectly innocent, and the best evening that anyone in the party has had for a year.
  - name: Sanctuary
    role: shrine
    size: large
    decor: altar
    sign: an organ, held on one note
    text: Fresh flowers, kneelers stitched by volunteers, and a drain. The hymn board is counting down.
    or:
      - The altar has a cloth over it, and the cloth has a fitted corner for each wrist and ankle. The embroidery took somebody all winter.
      - The pews face away from the altar, since it is shy. Whoever turns round saves (Wisdom DC 13) or is frightened for a minute.
      - A rehearsal is on, with a marrow standing in. They are short of a reader, and one wrong word on the day would spoil everything.
      - "It is set for harvest festival: loaves, sheaves, and a wicker basket with air holes."
  - name: Shepherd's Study
    role: leader
    decor: tables
    sign: pipe smoke, and a pen scratching
    text: Two soft chairs and a pot of tea. A locked drawer (DC 14) holds five earlier dates for the great day, each crossed out.
    or:
      - A card index holds every soul in town, with what each is lonely for. The party's cards are out on the blotter.
      - Next week's revelation is in draft, with crossings-out. Corrections are appearing in the margin, by themselves.
      - Behind the books are a wig, a coach ticket and 90 gp. The ticket has been changed eleven times.
      - The door is always open, and the chair for visitors is a little low. Under the rug in front of it is a ring of salt, with one gap.
  - name: Quiet Rooms
    from: 3
    decor: cages
    sign: a silence, padded
    text: For members who are having doubts. One has been here a month, knows every password, and is no longer sure that she wants to go.
    or:
      - Quilted all over, in nursery colours. The man in the third came to rescue his wife, who now brings his meals.
      - "No locks: the doors are held shut by a friend, leaning. The friends change at six, and there is a minute's gap."
      - The true founder is in the end one, and has been since she said that she might have misheard.
      - A tube in each wall whispers the creed, all night. They all lead to one hoarse novice, who would read out anything that was put in front of him.
  - name: Coal Hole
    from: 3
    role: hidden-entrance
    size: small
    sign: soot, and street noise
    text: How the better sort of member arrives. A clothes brush hangs on a nail, next to a magistrate's gloves.
    or:
      - The coal is delivered weekly and never burnt. The sacks that go out again are about as heavy, and a different shape.
      - A row of small handprints goes up the chute. The members' children use it to get out and play, and charge a penny.
      - It connects with the cellar of the temple next door. The bolt is on the temple's side, and is well oiled.
      - "Somebody has been leaving a little at a time: a boot, a loaf, a shawl, behind the heap. Tonight is the night."
  - name: Worldly Goods
    from: 4
    role: vault
    decor: stores
    sign: camphor
    text: Everything that the members are happier without, with receipts. Nine wills name the same heir.
    or:
      - Wedding rings, on a long brass rod, in order of joining. The first two are a pair, and one is the leader's.
      - Shelves of spectacles, crutches and medicine, given up as no longer needed. Some of the owners were right.
      - The accounts are beautifully kept, and nothing is budgeted beyond the ninth of next month.
      - Everything has been sold but the toys. The money went to one address, monthly, and it is not a god's.
  - name: Sunday School
    from: 5
    decor: tables
    sign: small voices, chanting a table
    text: The children have drawn what is coming. All the drawings agree, and all show it flinching from a handbell.
    or:
      - The alphabet round the wall has thirty-one letters. Reading the last five aloud deals 1d6 psychic damage to every adult in the room.
      - "Costumes for the pageant hang on pegs: a sheep, a star, and something that takes nine children."
      - A gold star chart, with one child far ahead. She has worked out what the prize is, and is trying to get things wrong.
      - The class pet is under a cloth, and it is somebody's turn to take it home. It is very like what is coming, and hates vinegar.
  - name: Patrons' Gallery
    from: 6
    decor: pillars
    near: Sanctuary
    sign: cigar smoke
    text: Cushioned seats behind a screen (three-quarters cover), for those who give generously and prefer not to be splashed.
    or:
      - Masks are provided, and sherry. None of them believes a word, and each thinks that it is a way to meet the others.
      - "Brass plates reserve the places for afterwards: Governor of the Remains, Keeper of the Spared. Two have been sold the same one."
      - Opera glasses hang on chains. Through them, every ordinary member has a number on the forehead, and so has every patron.
      - A private stair, a fast carriage on call, and a bell to ring for it. The bell is not connected to anything.
  - name: Guest Room
    from: 7
    size: huge
    decor: pit
    sign: fresh paint, and a draught going inward
    text: Aired daily. The bed is forty feet long, and since last week there has been a dent in it.
    or:
      - Towels are laid out, eleven of them, and a small mint. The far wall has begun to bulge.
      - The floor is a lid. Members take turns to lie with an ear to it, and write down the requests.
      - "Its luggage has come on ahead: six trunks of something like horn. One is ticking over, and one has a list of who is to be kept."
      - A banner says WELCOME, and is hung to be read from below the floor. Without it the guest will not presume to enter.
  - name: Print Shop
    optional: true
    decor: stores
    sign: ink, and a thumping press
    text: Two thousand leaflets, dated next month, tell the survivors what to do.
    or:
      - The type for the great invocation is set and locked. Swap two letters (Sleight of Hand DC 12), and something much smaller comes.
      - The printer is no member, only cheap. He has not been paid since spring, and keeps a copy of everything.
      - "Tracts are drying on lines: Are You Tired? and So You Have Been Chosen. Reading one through is Wisdom DC 10, or you keep it."
      - Forged letters home are run off here, with a gap for the name. All say that the writer has never been so happy.

features:
  - letter: A
    type: alarm
    name: The greeting
    detect: "Religion DC 13: the reply is worked into a sampler"
    effect: A member beams, “Is it far?” Any answer but “Not far now” gets a hug, and a quiet tug on the bell rope.
  - letter: B
    type: trap
    name: Calming incense
    detect: "Perception DC 13: sweet smoke along the floor"
    save: Wisdom DC 13
    effect: On a failed save, you are charmed by anyone in a robe for ten minutes, or until hurt, and answer questions gladly.
  - letter: C
    type: trap
    name: Humility step
    detect: "Investigation DC 13: knee marks in the dust"
    save: Dexterity DC 13
    effect: The sign says “Please kneel”. A blade crosses at chest height for 2d10 slashing damage, or half on a save.
  - letter: D
    type: defence
    name: Linked arms
    effect: Eight townsfolk, unarmed and singing, fill the way. Push through with Athletics DC 14, or shame one by name (Persuasion DC 12).
  - letter: E
    type: secret
    name: Miracle passage
    find: "Investigation DC 14: the mural's eyes are holes"
    tunnel: true
    effect: How the leader appears in two places at once. Shown this, ordinary members lose heart and go home.
  - letter: F
    type: guardian
    name: The donor's statue
    from: 3
    creature: gargoyle
    hidden: true
    detect: Passive Perception 15 notes a plinth with two sets of footmarks
    attack: "+4, reach 5 feet"
    effect: It holds out a collection plate. A gold piece each keeps it still.
  - letter: G
    type: trap
    name: Members only
    from: 5
    detect: "Arcana DC 15: the doormat's pattern is writing"
    save: Wisdom DC 15
    effect: Anyone who has never signed the book takes 5d8 psychic damage, or half on a save. Signers have disadvantage on saves against the leader's spells.
  - letter: H
    type: guardian
    name: Helping hands
    creature: flying sword
    quantity: 2
    attack: "+3, reach 5 feet"
    effect: Two ceremonial knives, so used to the work that they no longer need holding. They stop for the closing hymn.

themes:
  - name: Drowned bell
    about: A bell is ringing under the sea, and they would like everybody to be able to hear it.
    histories:
      - Founded by the one ringer who swam up from a sunken church
      - A fishing crew netted a clapper, and have not slept since
    goals:
      - Open the sea wall on the night of the spring tide
      - Sink every other bell on the coast
    options: [BT]
    ratings:
      - { from: 2, gains: First baptisms, picks: 1 }
      - { from: 4, gains: Deacons from below, support: [1 DP], picks: 1 }
      - { from: 6, gains: The water rises, support: [2 DP, 1 TW], picks: 2 }
    areas:
      - name: The Font
        size: large
        decor: pool
        holds: [I]
        sign: brine, and lapping
        text: Salt, tidal, and far deeper than the building. Newcomers are held under for six minutes, and most say it changed their lives.
        or:
          - Steps go down into it, with a handrail, and keep going. There are lights a long way below, in rows, like a street.
          - It is as still as glass until a bell rings anywhere in town. Then it leans that way.
          - Towels and cocoa wait on a trolley, for eight. Nine sets of clothes are folded on the bench.
          - "Put your head under and you hear it: Wisdom DC 13, or you must be pulled out. Either way you can breathe water for an hour."
      - name: Drying Room
        from: 3
        decor: beds
        near: The Font
        sign: dripping, and wet coughs
        text: Members who are further along rest in wet sheets. They ask you to excuse the gills.
        or:
          - Members are pegged on racks, to pass in town for another day. A bucket of water undoes a week's work, and shows what they are.
          - The mangle is for lungs. It is done very kindly, and they sing better afterwards.
          - One old man has been sent back, three times. The sea does not want him, and he is bitter enough to tell you everything.
          - Salt is swept up from the beds, and sold in the market in blue packets. The party has been using it.
      - name: Sunken Belfry
        from: 5
        decor: pit
        sign: a hum, felt in the teeth
        text: The bell hangs mouth upward in a flooded well. Each stroke raises the water in every room by a foot, for an hour.
        or:
          - The ropes come up out of the water, and are pulled from below. Hold one still (Strength DC 15) and the whole peal falls apart.
          - A steeple, upside down, goes into the floor. The weathercock is at the bottom, and points to whoever will drown next.
          - The ringers stand on the bottom in lead boots, and are changed every four minutes. The relief is late.
          - The bell is here, green and streaming, but has no tongue. A member of about the right weight is being measured.
    touches:
      - A tide line runs round the wall, above head height, and is wet.
      - Every bell and spoon here is wrapped in flannel, so as not to interrupt.
      - Limpets have settled on the furniture. They all let go at once when a lie is told.
      - A tide table hangs where a calendar would. At high water, every member stops to listen for a round.
      - A bowl of sea water stands by the door, for dipping the face. Those who pass it dry are noticed.
      - Your ears pop on the way in, as if you had gone down a long way.
      - A rope comes up through the floor, wet, and is taut. It gives a small tug on the hour.
      - Shoes are lined up in pairs, facing the sea. Nobody has come back for them.
      - Every cup here fills with brine if it is left for a minute.
      - A novice holds her breath in a corner, with a sandglass. It has run out twice.
    features:
      - letter: I
        type: guardian
        name: Holy water
        creature: gray ooze
        hidden: true
        detect: Passive Perception 14 sees a puddle run uphill
        attack: "+3, reach 5 feet"
        effect: It relieves the faithful of their metal. Visitors are invited to dip a hand.
      - letter: J
        type: trap
        name: Dry drowning
        detect: "Perception DC 13: barnacles on the door handle"
        save: Constitution DC 13
        effect: "Your lungs fill with brine: 2d6 cold damage, and no speech until you spend an action coughing. A small live crab comes too."
  - name: Missing star
    about: One star has gone from the sky. It is on its way here, and they are getting the place ready.
    histories:
      - An observatory staff who checked their sums three times
      - Pilgrims who steered by it, and stopped where it went out
    goals:
      - Put out every light in the valley, so that it can see to land
      - Buy the field where it will fall, and the village on it
    options: [SG, AS]
    ratings:
      - { from: 2, gains: Night classes, support: [1 SG] }
      - { from: 4, gains: Some go on ahead, picks: 2 }
      - { from: 6, gains: Early arrivals, support: [2 FL], picks: 2 }
    areas:
      - name: Orrery
        size: large
        decor: pillars
        holds: [I]
        sign: clockwork
        text: Brass planets sweep the room at head height. One black bead moves on no arm at all, a little nearer every day.
        or:
          - It is cranked by hand, and the real sky keeps up. Wind it back (Strength DC 15), and the great day is put off by a week.
          - Members stand in for the planets, walking their rounds with lamps. They cannot leave their orbits, even to fight.
          - Our world is a small blue ball, on a spike like those that are used for bills. A cup has been placed beneath it.
          - There is one sphere more than the almanac has. It is cold enough to burn (1d6), and things dropped near it fall sideways.
      - name: Looking Room
        from: 3
        size: small
        sign: cold night air
        text: "A telescope, pointed at the floor. Look, and ask one question: a true answer, for 2d6 psychic damage. It gets one question too."
        or:
          - The roof is open, and it is night up there at any hour. One patch has no stars, and is the shape of something waving.
          - Watchers lie in a ring with their eyelids held. They see nothing near at hand, and take any voice for the relief.
          - A basin of ink shows the view from the star. The roof of this building is in the middle, and you can count the slates.
          - The log has one entry for each night, “Nearer”, for eleven years. Last night's is “Sorry”, in a different hand.
      - name: Departures
        from: 5
        decor: beds
        sign: a name being called, and a pause
        text: Twelve sets of clothes lie neatly on twelve couches, still warm. Their owners' shadows are tidying up.
        or:
          - A waiting room, with numbered tickets. Number 88 has lost his nerve, and will give his to anyone.
          - There is a scorched ring on the ceiling over each couch. One has a pair of feet still sticking out, and they can answer by kicking.
          - Postcards from those who have gone are pinned on a board. The first letters of the lines all spell the same short word.
          - Everything here weighs a tenth of what it should. Jumps are tripled, and sleepers are tied down by one ankle.
    touches:
      - A chart of the sky is pinned up, with a neat hole in it. The hole goes through the wall as well.
      - All the candle flames lean the same way, and a little higher each night.
      - The shadows here are a moment late, and one has nobody to belong to.
      - Smoked spectacles are set out in a basket, for the day. They give advantage against being blinded.
      - A chalk cross on the floor has been rubbed out and moved several times, by inches.
      - Frost forms on the ceiling, in the pattern of a constellation with one point gone.
      - A telescope is bolted down, aimed at a blank wall. Whoever looks through it feels counted.
      - Compass needles here point straight up.
      - An orrery ticks on a table, with one bare arm. The arm is warm, and dips as if it bore something.
      - A place is laid at table, a very long way from all the others.
    features:
      - letter: I
        type: trap
        name: Conjunction
        detect: "Arcana DC 12: the spheres are lining up"
        save: Dexterity DC 13
        effect: Every third round, up and down change places for a moment. Grab hold, or hit the ceiling and then the floor for 2d6 damage.
      - letter: J
        type: alarm
        name: Telltale shadows
        detect: "Perception DC 14: your shadow points the wrong way"
        effect: It slips off to announce you. Until it is back, in ten minutes, the leader hears all that you say.

histories:
  - Began as a burial club, until one of the buried wrote back
  - Nursed the town through a plague when the temple shut its doors
  - Invented by a swindler, who is horrified that it works
  - A choir that found one more verse on the back of the page
  - The world did not end on the day, and they take the credit
  - Dug a new cellar, and found it already furnished
  - Put down by the crown, and refounded by the judge
  - Grieving parents, who were offered a way
goals:
  - Reach exactly one hundred members by midwinter
  - Win a majority on the town council
  - Bring home the chosen one, who ran off and keeps a pub
  - Add a little something to the public well
  - Buy the last house on a five-pointed street plan
  - Have their hymn sung at the coronation
  - Find a willing volunteer, as the text insists on willing
  - Put off the great day, without the members finding out

clues:
  - to: Began as a burial club, until one of the buried wrote back
    text: A letter is framed here, earth-stained, beginning “Dear all, you will never guess”. More come every week.
  - to: Nursed the town through a plague when the temple shut its doors
    text: A roll of those nursed through the plague hangs here. It has half of the town on it, and they have not forgotten.
  - to: Invented by a swindler, who is horrified that it works
    text: The first holy book is propping up a table. It is a seed catalogue, with the miracles pencilled in, and “oh no” in the margin.
  - to: A choir that found one more verse on the back of the page
    text: A hymn sheet is kept face down under a weight. The mice that have nibbled it stand in a row.
  - to: The world did not end on the day, and they take the credit
    text: A banner reads YOU'RE WELCOME, with a date. A collection is taken on each anniversary, so that it need not happen again.
  - to: Dug a new cellar, and found it already furnished
    text: The furniture here is older than the house, and was not made for people who bend in the middle.
  - to: Put down by the crown, and refounded by the judge
    text: A warrant for the cult's suppression is framed beside a membership card. The signatures match.
  - to: Grieving parents, who were offered a way
    text: Small chairs are set along the wall, each with a name. They are dusted daily, and are sometimes warm.
  - to: Reach exactly one hundred members by midwinter
    text: A painted thermometer on the wall stands at ninety-six. Everyone keeps counting the party.
  - to: Win a majority on the town council
    text: Rosettes and canvassing lists are stacked here. The first motion is drafted, and concerns the digging of a very large hole.
  - to: Bring home the chosen one, who ran off and keeps a pub
    text: A beer mat is kept on a velvet cushion, beside a robe that has been let out to a landlord's size.
  - to: Add a little something to the public well
    text: Forty small bottles stand in a crate, with a rota for fetching water.
  - to: Buy the last house on a five-pointed street plan
    text: A street map has red pins in four points of a star. On the fifth is written “Mrs Abery, will not sell”.
  - to: Have their hymn sung at the coronation
    text: A fair copy of a hymn is addressed to the royal choirmaster. The descant is a name.
  - to: Find a willing volunteer, as the text insists on willing
    text: A consent form lies here in a pile of spoiled ones. It is down to one page now, in very friendly type.
  - to: Put off the great day, without the members finding out
    text: "A list of excuses is hidden here: comet, damp, wrong sort of goat. All but one are ticked."
  - to: Founded by the one ringer who swam up from a sunken church
    text: A bell rope is coiled under glass, with weed on it. It has never dried.
  - to: A fishing crew netted a clapper, and have not slept since
    text: Six hammocks hang here unused. Six grey men in jerseys sit beneath them, with their eyes open.
  - to: Open the sea wall on the night of the spring tide
    text: Crowbars are laid out with the picnic things, beside a drawing of the sea wall.
  - to: Sink every other bell on the coast
    text: Eleven clappers hang in a row, labelled by parish. There are three hooks to go.
  - to: An observatory staff who checked their sums three times
    text: A blackboard has one sum on it, done three times, and under it a resignation.
  - to: Pilgrims who steered by it, and stopped where it went out
    text: Worn-out sandals are heaped round a compass, whose needle points straight up.
  - to: Put out every light in the valley, so that it can see to land
    text: Volunteers are down on a list for every lamp in the valley. The lighthouse has two names against it.
  - to: Buy the field where it will fall, and the village on it
    text: Deeds to most of a village are tied in ribbon, with a circle drawn across them in compasses.
otherClues:
  history: "A sampler on the wall tells how it all began, with a border of forget-me-nots: “{history}”."
  goal: "The notice board has the flower rota, and under it this quarter's aim: “{goal}”."

leaders:
  names:
    [
      Father Amiable,
      Mother Constance Dill,
      Brother Lovejoy,
      Aunt Verity,
      Doctor Emmanuel Pell,
      Dear Mr Sunday,
      Sister Felicity Crane,
      Nan Goodbody,
    ]
  wants:
    - To hear the voice again, which stopped three years ago
    - To be told, by someone who would know, that it was all worth it
    - To spare one particular member, without its showing
    - To hand over to somebody, and sleep
    - To see a dead child again, as was agreed
    - To be right, even if it means what it means
lieutenants:
  formations: [IC, EL, PA, CC]
  names:
    [
      Deacon Mabel Frith,
      Brother Earnest,
      Sister Joy Tolliver,
      Mr Quill the Treasurer,
      Elder Prudence Oat,
      Cousin Barnabas,
      Miss Lettice Hope,
      Warden Meek,
    ]
  wants:
    - To be the one who is chosen, after all those rotas
    - To get a sister out, without leaving
    - To see the accounts
    - To do it properly, as the leader has gone soft
    - To keep the soup kitchen going, whatever happens to the rest
    - To be asked, just once, how they are

errands:
  - carrying a tea urn, and glad of a hand with it
  - looking for a member who has wandered off, with a blanket and a rope
  - showing a new family round
  - practising the procession, with a rolled carpet
  - collecting for somebody's leaving present
  - mopping, and asking you to keep to the side
  - coming off a vigil, and seeing things
  - taking a tray to someone who is having doubts
  - counting heads, and getting too many
  - whispering about the leader, and guilty at being caught
  - leading a goat with a ribbon on
  - putting up bunting
alarms:
  - A handbell, and a cheerful cry of “Visitors!” They try to take you alive. The leader offers tea, and means it, until the altar is touched.
  - "A hymn starts, and spreads from room to room. The leader brings the great day forward to now: it takes ten minutes, and half works."
  - Doors are locked, softly, one after another. Somebody runs for the watch, who arrive in twenty minutes and are on their side.
  - A voice asks Mr Lamb to come to the front desk. Ordinary members kneel where they are, in the way; the leader burns the membership book.
  - The lamps turn red, and everyone goes to their place as in the drill. If the leader falls, they sit down and wait to be told what to do.
lures:
  - A baker's son has stopped coming home, and sends letters saying how happy he is. He cannot write. She has saved 80 gp.
  - The town's beggars are all fed, washed and gone. The only one left will not say why he refuses soup.
  - A man who left the fellowship wants his name back out of their book. He is getting fainter, and can pay 150 gp while he can still hold it.
  - The party receives a card, thanking them in advance for their sacrifice. It gives a date, and directions.
  - An alderman's wife has willed them everything, and has been told that she need not order coal for the winter. Her nephew offers a tenth.

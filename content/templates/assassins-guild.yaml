name: Assassins' Guild
about: An old firm with a good name. It quotes a fixed price, gives a receipt, and regards unpaid killing as a vice.
credit: >-
  Meanwhile's own. The magic items, and the creatures marked SRD 5.1, are from the System Reference Document 5.1 by
  Wizards of the Coast LLC, under CC-BY-4.0. Each creature of our own names the SRD creature whose statistics it uses.
alignments: [Lawful Evil, Neutral Evil]
names:
  [
    Sallow and Daughters,
    The Executors,
    The Worshipful Company of Closers,
    The Final Notice,
    Messrs Hush,
    The Grey Ledger,
    Natural Causes,
    The Short Acquaintance,
  ]
lairNames:
  [
    Head Office,
    The Counting House,
    The Back Premises,
    Probate Court,
    Closing Time,
    The Annexe,
    Seven Mute Street,
    The Dead Letter Office,
  ]

creatures:
  - { name: spy, plural: spies, cr: 1, source: SRD 5.1 }
  - { name: thug, cr: 1/2, source: SRD 5.1 }
  - { name: journeyman, plural: journeymen, cr: 2, source: Meanwhile's own (as SRD bandit captain) }
  - { name: veteran, cr: 3, source: SRD 5.1 }
  - { name: assassin, cr: 8, source: SRD 5.1 }
  - { name: mage, cr: 6, source: SRD 5.1 }
  - { name: doppelganger, cr: 3, source: SRD 5.1 }
  - { name: invisible stalker, cr: 6, source: SRD 5.1 }
  - { name: rug of smothering, plural: rugs of smothering, cr: 2, source: SRD 5.1 }
  - { name: shield guardian, cr: 7, source: SRD 5.1 }
  - { name: poisoner, cr: 2, source: Meanwhile's own (as SRD druid) }
  - { name: swarm of poisonous snakes, plural: swarms of poisonous snakes, cr: 2, source: SRD 5.1 }
  - { name: shambling mound, cr: 5, source: SRD 5.1 }
  - { name: basilisk, cr: 3, source: SRD 5.1 }
  - { name: duellist, cr: 5, source: Meanwhile's own (as SRD gladiator) }
  - { name: ghost, cr: 4, source: SRD 5.1 }

formations:
  - { prefix: FC, name: Field cell, members: [1 journeyman, 4 spies] }
  - { prefix: BL, name: Bailiffs, members: [2 veterans, 2 thugs] }
  - { prefix: PT, name: Partner, members: [1 assassin] }
  - { prefix: CN, name: Consultant, members: [1 mage, 2 spies] }
  - { prefix: DS, name: Dispensers, members: [2 poisoners, 2 swarms of poisonous snakes] }
  - { prefix: MM, name: Monumental masons, members: [1 poisoner, 2 basilisks] }
  - { prefix: UN, name: Understudies, members: [3 doppelgangers] }
  - { prefix: LM, name: Leading player, members: [1 duellist, 2 spies] }
  - { prefix: SP, name: The senior partner, members: [1 assassin, 1 veteran] }
  - { prefix: BD, name: The board, members: [1 assassin, 1 mage] }
  - { prefix: CH, name: The joint chairs, members: [2 assassins] }
core: FC

ratings:
  - rating: 7
    gains: A going concern
    core: 1d2+2
    support: [1 BL]
    leader: SP
    gear: [+1 shortsword]
    features: 4
    hoards: [1 CR 5-10]
    items: [3 uncommon]
  - rating: 8
    gains: A second partner
    core: 1d4+2
    support: [2 BL, 1 PT]
    leader: SP
    gear: [Dagger of Venom]
    features: 5
    hoards: [2 CR 5-10]
    items: [2 uncommon, 1 rare]
  - rating: 9
    gains: Arcane consultants
    core: 1d4+3
    support: [2 BL, 1 PT, 1 CN]
    leader: BD
    gear: [Dagger of Venom, Hat of Disguise]
    features: 6
    hoards: [2 CR 5-10]
    items: [3 uncommon, 2 rare]
  - rating: 10
    gains: Foreign accounts
    core: 1d4+3
    support: [2 BL, 2 PT, 2 CN]
    leader: BD
    gear: [Dagger of Venom, Cape of the Mountebank]
    features: 7
    hoards: [3 CR 5-10]
    items: [2 uncommon, 3 rare]
  - rating: 11
    gains: By royal appointment
    core: 1d4+4
    support: [3 BL, 3 PT, 2 CN]
    leader: CH
    gear: [+2 shortsword, Cloak of Displacement]
    features: 8
    hoards: [1 CR 11-16, 1 CR 5-10]
    items: [3 rare, 1 very rare]

map: { style: rooms, die: 6, waves: [7, 9] }

areas:
  - name: Front Office
    role: entrance
    decor: tables
    sign: a shop bell, and street noise
    text: A notary's, and a real one. Ask to settle an estate early. Rates start at 500 gp, and double for clergy.
    or:
      - An undertaker's, with unusually good notice of demand. Next week's coffins are in the window, with the plates on.
      - An agency for servants. Ask for someone to do the heavy cleaning, and give the address; references are supplied.
      - A queue, a counter and a clerk at lunch. The pen on the chain is poisoned for anyone who signs a false name (Constitution DC 15, 4d6).
      - "A florist's. The order is in the bouquet: lilies for quietly, and roses for so that everyone knows. A child is buying roses."
  - name: Porter's Lodge
    role: guard
    size: small
    sign: a kettle, and keys
    text: Weapons are checked against a ticket. They come back cleaned, sharpened, and described in the firm's records.
    or:
      - The porter never forgets a face, and greets each of the party by name, with the date on which they were last asked about.
      - "Visitors are issued with a badge: white for clients, grey for trade, and black for subjects who have saved the firm a journey."
      - An old man dozes over the racing page. He was the best that there ever was, and still has one throw in him (+11, 10d6).
      - Everyone is weighed on the way in and on the way out. Any difference must be explained.
  - name: Consulting Room
    size: small
    near: Front Office
    sign: a murmur, behind baize
    text: A grille, a chair and a glass of water. Whoever sits here is a client, and by the rules cannot be harmed until standing up.
    or:
      - The client is made to say the name three times, an hour apart, with tea between. Most go home. Someone is on her second cup.
      - "Samples are laid out in a case, like buttons: Fall, Fever, Hunting Accident, Remorse. Each has a recent local example."
      - Two booths, back to back, with a thin wall. A husband is in one and his wife in the other, and the clerk goes between.
      - A portrait is drawn here from the client's description. The one on the easel needs only the scar to be one of the party.
  - name: Practice Room
    size: large
    decor: beds
    sign: soft thuds
    text: A full-size copy of the next subject's bedroom, creaks included. Investigation DC 15 works out whose.
    or:
      - A dummy sleeps in a bed hung with two hundred bells. Cross the room without a sound (Stealth DC 20), and you are offered a post.
      - An examination is in progress, and the candidates take the party for the paper. The invigilator stops it if anyone is untidy.
      - A staircase that leads nowhere, for falling down. The ninth step tilts (Dexterity DC 16, or 4d6), and there is a mattress for staff.
      - Volunteers are paid a crown a night to sleep here and be crept up on. One has been awake throughout, and has heard a great deal.
  - name: Juniors' Lodging
    decor: beds
    starred: true
    sign: people being quiet on purpose
    text: Each cot holds a dummy. The staff sleep underneath.
    or:
      - Promotion is by vacancy, so nobody sleeps much. Any two juniors will each pay 50 gp to have the other distracted.
      - Over each bed is a letter from home, proud of the position in insurance.
      - One bed is stripped, and its owner's things are laid out for sale. She let a subject go, and is hiding in the bolster chest.
      - "The rules are on the door: no guests, no cooking, no practising on the landlady. Every slipper has something in it."
  - name: Registry
    decor: stores
    sign: dust, and a ladder on rails
    text: Every contract for ninety years, in cipher (Intelligence DC 18, one hour). One of the party is filed under Pending.
    or:
      - Filed by client, and not by subject. Any drawer would hang a peer; pulling one without its neighbour drops a shutter (Strength DC 20).
      - Nothing is written. An old woman in a shawl has it all by heart, and has lately begun to tell it to the cat.
      - Each file has a ribbon, cut when the work is done. One has been cut and knotted again four times.
      - The shelves stand over a trough of lamp oil, and the clerk holds a candle at all times. He has a cold coming, and is about to sneeze.
  - name: Boardroom
    role: leader
    size: large
    decor: tables
    sign: a clock, and nobody speaking
    text: Seven chairs, all with their backs to a wall. The figure at the head is wax; the one who takes the minutes is in charge.
    or:
      - The table is round, and so highly polished that everyone can see everyone's hands. Under each place is a crossbow, aimed at the next.
      - Any other business may be raised by anybody present. A motion to cancel a contract needs a seconder, and two partners would like to.
      - Portraits of past chairs, each painted by the successor from life, just. The eyes of the third are a dart tube (+9, 7d6 poison).
      - The partners attend behind screens, and speak through clerks. Two of the screens have had nobody behind them for years, as the clerks well know.
  - name: Goods Outward
    role: hidden-entrance
    size: small
    sign: damp air, and cart wheels
    text: A hatch to the canal, with sacks, chain and a table of weights.
    or:
      - A laundry chute, with hampers for Wash, Mend and Lose. The carter collects at five and never lifts a lid.
      - It opens in the back of a confessional. The priest gets 10 gp a month, and first refusal of the funerals.
      - A pie shop's cellar. The firm wishes it known that the two businesses share only a door.
      - A hearse waits in the mews with the horse in. It is never stopped at the city gate, and there is room for four lying down.
  - name: Escrow
    from: 8
    role: vault
    decor: stores
    sign: cold iron
    text: Fees wait here until the funeral (lock DC 20). A contract whose fee goes missing is void, and the firm must say so in writing.
    or:
      - Each fee sits in a bell jar, with the subject's name. One is eleven coppers and a doll, and has been accepted.
      - The lock opens to a death certificate, fed through a slot. A good forgery (DC 18) pays out, and the firm then has to make it true.
      - Two keys, turned together, twenty feet apart (thieves' tools DC 18 each). Their holders have not spoken since an incident at the summer outing.
      - The coin is dusted with something that turns the fingers black in an hour. The firm does not pursue thieves; it reads the notices.
  - name: Staff Canteen
    from: 9
    decor: fire
    sign: cabbage
    text: Everyone brings a packed lunch. The complimentary cake has been there since spring.
    or:
      - Nobody may work here, by the oldest rule of the house. Anyone with a tray is safe until it is empty.
      - A retirement party is going on. The guest of honour has not touched his glass, and would love to be taken hostage.
      - The taster is the best paid of the staff, and the fourth this year. The salt is labelled, and so is the other salt.
      - A sweepstake is chalked over the hearth, on how far the party will get. The cook has drawn All The Way, and is ready to help.
  - name: Wall of Service
    from: 10
    role: shrine
    decor: altar
    sign: beeswax, and one candle
    text: A nail for each colleague lost, with the name of who did it. Those names are worked on free of charge, in slack months.
    or:
      - A pair of gloves for each of the fallen, in a glass case. One pair is missing, and a job was done last week in that style.
      - The names are of subjects, not staff. Each is read out yearly with thanks, and whoever did the work must say something nice.
      - Death has an honorary partnership, with a desk. Leave a memorandum in the tray, and it is initialled by morning.
      - Employee of the Year, in gold leaf, back to the founding. The same name appears every thirty years or so.
  - name: Retirements
    from: 11
    decor: cages
    sign: a caged bird, and slippers
    text: Comfortable cells for people whom the world believes dead. They outbid the client, and pay yearly. One is the rightful queen.
    or:
      - Former staff, who know too much to leave and too much to be killed. They play bowls, and could take the place apart in five minutes.
      - New faces are fitted here. A man in bandages has paid to become someone in particular, who is not yet dead.
      - Each door has a slate with the days paid for. A duke's runs out on Thursday, and he will promise anything.
      - A sunny room with a painted window, where the senior partner's mother believes that she is at the seaside. No one may raise a voice.
  - name: Lost Property
    optional: true
    size: small
    decor: stores
    sign: a musty draught
    text: Keys to 2d20 great houses, tagged. Half of them still fit.
    or:
      - Things left in subjects, and returned by the coroner. One dagger has the crest of the watch.
      - Umbrellas, forty of them. One is only an umbrella.
      - Last words, taken down and never called for. Three say where something is buried.
      - A dog, whose owner was closed in March. It knows who did it, and growls at that partner through any disguise.

features:
  - letter: A
    type: alarm
    name: Singing floor
    detect: "Investigation DC 17: every nail sits proud"
    effect: The boards chirp unless crossed with Acrobatics DC 18. Staff in adjoining rooms take cover, and will have surprise.
  - letter: B
    type: trap
    name: Handrail
    detect: "Perception DC 18: polish on the underside"
    save: Constitution DC 16
    effect: "Contact poison, acting a minute later: 7d6 poison damage, or half on a save. An invoice for the antidote slides under the door."
  - letter: C
    type: trap
    name: Wire at the turn
    detect: "Perception DC 17: a hairline across the lamplight"
    save: Dexterity DC 16
    effect: A counterweighted noose lifts one victim 10 feet, silenced, for 3d10 slashing damage each round. The wire has AC 19 and 10 hit points.
  - letter: D
    type: defence
    name: Interview lock
    effect: Two steel doors close on ten feet of corridor (Strength DC 22, or thieves' tools DC 18). There are crossbow slots, and a clerk with questions.
  - letter: E
    type: secret
    name: Staff stairs
    find: "Investigation DC 18: a cabinet whose drawers are all shallow"
    tunnel: true
    effect: Felt-lined, with a spyhole at each end. A wounded partner leaves by it, and returns in ten minutes by the front.
  - letter: F
    type: guardian
    name: The auditor
    creature: invisible stalker
    hidden: true
    detect: Passive Perception against Stealth +10
    attack: "+6, reach 5 feet"
    effect: It follows anything removed without a docket, and waits until the holder is alone. A forged docket (DC 16) satisfies it.
  - letter: G
    type: guardian
    name: Removals
    creature: rug of smothering
    quantity: 3
    hidden: true
    detect: Passive Perception 17 finds no wear on the pile
    attack: "+5, reach 5 feet"
    effect: Each wraps one visitor and sets off for Goods Outward, at 10 feet a round.
  - letter: H
    type: defence
    name: Lights out
    effect: One cord shutters every lamp and fills 30 feet with magical darkness for a minute. Staff drill here blindfold, and ignore it.
  - letter: I
    type: guardian
    name: Night porter
    from: 10
    creature: shield guardian
    attack: "+7, reach 5 feet"
    effect: It obeys whoever wears the duty badge, which hangs in the Porter's Lodge between shifts.

themes:
  - name: Apothecaries
    about: No wounds, no witnesses, and a physician's certificate with every order.
    histories:
      - Began as a hospital, and found the other trade paid better
      - Struck off together for a cure that worked on the wrong duke
    goals:
      - Get one of their own appointed royal physician
      - Buy up every dose of an antidote before the feast
    options: [DS, MM]
    ratings:
      - { from: 7, gains: A dispensary, picks: 1 }
      - { from: 9, gains: A wider range, picks: 2 }
      - { from: 11, gains: Wholesale, support: [1 DS], picks: 3 }
    areas:
      - name: Glasshouse
        size: large
        decor: fungi
        holds: [J]
        sign: wet heat, and a sweet smell
        text: Two hundred species under lamplight, all fatal. Nature DC 16 gathers 1d4 doses worth 150 gp each; failure administers one.
        or:
          - The bees make a honey that stops the heart. They are placid unless someone runs (2d6 poison a round).
          - Each bed is labelled with the family that it was bred for. The antidote grows beside each, and the labels have been swapped.
          - The gardener has taken a little of everything for forty years. Her handshake is Constitution DC 14, and she is very lonely.
          - A tree in the middle drips. Umbrellas stand in a rack at each door, and those at this end have holes (3d6 acid).
      - name: Tasting Room
        from: 8
        decor: tables
        sign: glasses clinking
        text: Six cups, five of them poisoned (Constitution DC 15, 6d6 damage). The sixth is the antidote to what was on the door.
        or:
          - A blind tasting is under way, with spittoons. Name the poison (Medicine DC 16), and the panel assumes that you are from head office.
          - Next month's state banquet has been cooked in full, to see which dish hides it best. It is the trifle.
          - Mice in little numbered stalls, each named after a subject. The one called after the party's patron is on its back.
          - Paid testers lie on couches, describing it. One has had nothing but water, and is dying anyway, to the great interest of all.
      - name: Slow Accounts
        from: 10
        decor: stores
        sign: a ticking, and pills being counted
        text: Daily remedies go out from here to thirty notables, who do not know why they need them. Break the jars, and they have a week.
        or:
          - Wallpaper, candles and hair oil, each made up for one customer. A wall chart shows eleven lines, all sloping gently to the same week.
          - Here are the doses for heirs who are in no hurry. One client has died of old age, and nobody has told the dispatch clerk to stop.
          - The firm's own staff are on the list, and get their antidote with their wages. It is mixed on Fridays, from that one blue jar.
          - A prescription book shows who is being kept ill, and by which devoted nurse. A word to any of them is worth 500 gp.
    touches:
      - A dish of peppermints stands here. They are peppermints, and the staff enjoy watching.
      - "Gloves hang by the door, with a notice: HAVE YOU WASHED YOUR HANDS? YOU HAVE FOUR MINUTES."
      - A first-aid box holds two vials of antitoxin and a form for next of kin.
      - A pot plant turns to follow whoever is bleeding.
      - A pad of death certificates lies here, ready signed. The cause is always “a short illness”.
      - A jar of leeches sits on a shelf, all dead but one, which is enormous.
      - A tray of labels has been dropped, and the bottles relabelled by guesswork. One in six is a potion of healing.
      - A cage of white mice stands here, each with a number and a black armband.
      - The door handle has been wiped, and then painted with something (Constitution DC 12, or that hand is numb for an hour).
      - A taster sits on a stool, grey and cheerful. He has built up to everything, and can name any poison by smell.
    features:
      - letter: J
        type: guardian
        name: The compost
        creature: shambling mound
        hidden: true
        detect: Passive Perception 16 sees a boot sink into it
        attack: "+7, reach 5 feet"
        effect: Eleven years of unclaimed subjects. It lies down again for anyone with a watering can.
      - letter: K
        type: trap
        name: Two-part vapour
        detect: "Medicine DC 17: violets here, almonds further on"
        save: Constitution DC 16
        effect: Either scent is harmless. Breathe both within an hour and take 8d6 poison damage, or half on a save.
  - name: Repertory
    about: They work out of a theatre. Each death is scripted, cast and rehearsed, and somebody else takes the bow.
    histories:
      - Booed off by a critic, who became their first commission
      - A stage dagger was real one night, and the takings doubled
    goals:
      - Stage a death at the coronation, in full view, to applause
      - Replace a witness with an understudy before the trial
    options: [UN, LM]
    ratings:
      - { from: 7, gains: A small cast, picks: 1 }
      - { from: 9, gains: A full company, picks: 2 }
      - { from: 11, gains: A command performance, support: [1 UN], picks: 3 }
    areas:
      - name: Understage
        size: large
        decor: pillars
        holds: [J]
        sign: footsteps overhead, and a prompt
        text: Winches, lifts and trapdoors. From eight until eleven, the applause overhead covers any noise at all.
        or:
          - Three trapdoors, marked Ghost, Demon and Client. Stand on the wrong square and you are on stage in one round, in act two.
          - The thunder is a cannonball in a trough, forty feet long. Knock out the end, and it crosses the room (4d10, Dexterity DC 15).
          - Two racks of daggers, the trick ones and the others. Somebody has just knocked both over.
          - The bodies from tonight's last act are lying here, waiting for the call. There is one more than in the script.
      - name: Faces
        from: 8
        decor: tables
        sign: greasepaint and spirit gum
        text: Wigs and wax likenesses of the city's great, with notes on their walks. The party's are drying.
        or:
          - An actor has been the Lord Chancellor for so long that he is being sent the real papers. He wants out, and the original is in the basket.
          - Each mask hangs over a card, In Use or Resting. The hook for the party's landlord is bare.
          - The dresser can make anyone into anyone in ten minutes (+10 to Deception). She asks no questions of those who sit down and complain.
          - One understudy has forgotten which face was its own, and is going through the drawers. It will change sides for a likely suggestion.
      - name: Prompt Corner
        from: 10
        size: small
        sign: pages turning
        text: The script of next week's killing, with every move timed. The part of Culprit has a player character's name pencilled in.
        or:
          - Cue lights run from here to every room. Whoever has the desk can send any formation anywhere, once.
          - The prompter has the book of tonight's events, and is following with a finger. It has the party's lines, nearly right, and two pages left.
          - "Reviews are pasted up: the inquests, with the good bits underlined. One coroner has started to notice a style."
          - "A hamper of clues, ready to be left: a torn cuff, a love letter, a monogrammed flask. The monogram is that of a friend of the party."
    touches:
      - Chalk marks on the floor show where each of the party is expected to fall.
      - One wall is painted canvas, and can be walked through.
      - A call boy puts his head in, says “Five minutes, intruders”, and goes.
      - A bladder of stage blood lies ready. Burst it and lie still, and professionals will step over you.
      - It is bad luck to say “murder” here. Anyone on the staff who hears it must go out, turn round three times, and knock.
      - A hamper of costumes holds a watch sergeant, a nun and the back of a horse.
      - Reviews of past jobs are pasted up. A bad one has a dagger through the critic's name, and a date next week.
      - A sandbag hangs overhead, on a rope that is tied off by the door (2d6 to whoever stands on the spot).
      - A prompt book lies open at tonight. The party's lines are in it, and are mostly right.
      - An understudy is here, dressed as one of the party and practising the walk.
    features:
      - letter: J
        type: guardian
        name: The late director
        creature: ghost
        hidden: true
        detect: Passive Perception 16 feels a cold sigh
        attack: "+5, reach 5 feet"
        effect: He possesses intruders to improve their delivery. A fine death scene (Performance DC 17) moves him to tell them anything.
      - letter: K
        type: trap
        name: Falling scenery
        detect: "Perception DC 16: a chalk cross on the boards"
        save: Dexterity DC 16
        effect: A castle wall lands on a 20-foot square for 6d10 bludgeoning damage. Whoever saves was standing where the window is.

histories:
  - The late king's secret service, never told to stop
  - A society of widows that grew by recommendation
  - Bought out three rival firms, and buried a fourth
  - The city's hangmen, who went private when hanging was abolished
  - Insured lives at first, then saw how to manage the risk
  - Closed the wrong twin, and are still paying the refund
  - A foreign house's branch, whose head office has stopped replying
  - Founded by a target, who made a better offer
goals:
  - Complete a contract sixty years old, on a subject who keeps coming back
  - Learn who has paid them to kill their own senior partner
  - Honour two contracts, each taken out by the other's subject
  - Recover a ledger that left with a junior
  - Get resurrection banned, as a restraint of trade
  - Put a gifted amateur out of business
  - Collect from a monarch who has not paid for the throne
  - Keep one man alive until the date on the order

clues:
  - to: The late king's secret service, never told to stop
    text: A dead king's portrait hangs here, and a report is left beneath it every Friday. An order under his seal would still be obeyed.
  - to: A society of widows that grew by recommendation
    text: "Black veils hang on the founders' pegs, over a motto in cross-stitch: HE WAS A GOOD PROVIDER."
  - to: Bought out three rival firms, and buried a fourth
    text: Three brass nameplates are screwed to the wall. A fourth is set in the floor, and is six feet long.
  - to: The city's hangmen, who went private when hanging was abolished
    text: Every parcel here is tied with the same knot. A table of drops hangs on the wall, for old times' sake.
  - to: Insured lives at first, then saw how to manage the risk
    text: Actuarial tables fill a shelf. They are never wrong, and the party can look themselves up.
  - to: Closed the wrong twin, and are still paying the refund
    text: Two identical miniatures hang here, one crossed out, and then the other. A notice says CHECK THE MOLE.
  - to: A foreign house's branch, whose head office has stopped replying
    text: A tray of unanswered letters to head office is a foot deep. Anyone with the right accent could be the inspector.
  - to: Founded by a target, who made a better offer
    text: The first contract is framed, with the founder's name as subject. Across it is written “Double, and a desk”.
  - to: Complete a contract sixty years old, on a subject who keeps coming back
    text: A file as thick as a mattress lies open, with nine certificates in it. A tenth method is being costed.
  - to: Learn who has paid them to kill their own senior partner
    text: A wall is covered in string and staff portraits. Every string leads to the senior partner's own handwriting.
  - to: Honour two contracts, each taken out by the other's subject
    text: Two contracts lie side by side, with two watches set to the same second.
  - to: Recover a ledger that left with a junior
    text: A gap on a shelf has been outlined in chalk. A junior's likeness is pinned by it, with her aunt's address.
  - to: Get resurrection banned, as a restraint of trade
    text: "A draft bill lies here, with a list of members of the council: Bought, To Buy, and By-election."
  - to: Put a gifted amateur out of business
    text: Cuttings on a rival's work are pinned up, with grudging notes. The latest says “HOW?”
  - to: Collect from a monarch who has not paid for the throne
    text: A final demand is ready for the palace, in red. A second envelope, in black, is addressed to the next in line.
  - to: Keep one man alive until the date on the order
    text: A rota of bodyguards is pinned up, for a man who takes up a new dangerous hobby each week. The date is in nine days.
  - to: Began as a hospital, and found the other trade paid better
    text: A donors' board for the children's ward still hangs here. The ward is still open, and is the best in the city.
  - to: Struck off together for a cure that worked on the wrong duke
    text: Five physicians' diplomas hang in a row, each with the same slash through it.
  - to: Get one of their own appointed royal physician
    text: A list of the royal physicians is pinned up in order of seniority. The top four are ticked, and the sixth is one of the staff.
  - to: Buy up every dose of an antidote before the feast
    text: Crates of one small green bottle are stacked to the ceiling, with a seating plan.
  - to: Booed off by a critic, who became their first commission
    text: A review is framed here, with a small stain. It ends in the middle of a word.
  - to: A stage dagger was real one night, and the takings doubled
    text: A dagger lies on a cushion, above a playbill with HELD OVER pasted across it.
  - to: Stage a death at the coronation, in full view, to applause
    text: "A model of the cathedral has one small trapdoor, and a note: “Hold for laugh.”"
  - to: Replace a witness with an understudy before the trial
    text: A witness's cough, limp and pet names are listed on a board, and somebody behind a screen is getting them right.
otherClues:
  history: "A brass plate gives the firm's origins, for the reassurance of clients: “{history}”."
  goal: "A memorandum to all staff, to be eaten, gives the business of the year: “{goal}”."

leaders:
  names:
    [
      Miss Honoria Sallow,
      Mr Lucian Hush,
      The Dowager Pell,
      Mr Septimus Vane,
      Madam Orris,
      Old Mr Tace,
      Doctor Ennis Grey,
      Mrs Winter,
    ]
  wants:
    - To retire, which no senior partner has yet survived
    - To undo one job, done thirty years ago
    - To leave the firm to a child who thinks that it sells stationery
    - To be received in society, by the front door
    - To find a subject who is a real challenge
    - To close the year with every account settled
lieutenants:
  formations: [PT, CN, BL, FC]
  names:
    [
      Mr Crispin Lull,
      Miss Amity Thorn,
      Young Mr Tace,
      Miss Verity Nix,
      Mr Fell of Accounts,
      Mrs Ivy Latch,
      Mr Osric Dunne,
      Miss Tuesday,
    ]
  wants:
    - To have their name on the door
    - To lose one file, before its date comes up
    - To learn who ordered their parents closed
    - To modernise
    - To be paid for eleven years of overtime
    - To be known, by one person, for what they have done

errands:
  - going off shift, and unwilling to work unpaid
  - carrying a rolled carpet, which sneezes
  - showing a client out, blindfolded
  - dressed as the party, for a job
  - taking round a leaving card
  - disputing an expenses claim
  - checking the traps against a list, and initialling each
  - following you already, for practice
  - back from a job, wet through, with the wrong hat
  - escorting an auditor, and on their best behaviour
  - oiling every hinge in the place
  - looking for a snake, and asking you to stand still
alarms:
  - A small bell, once. Clients are shown out, files go down a chute, and the leader sends a clerk to ask who is paying you, and how much.
  - Nothing is heard at all. The staff let you pass, lock each door behind you, and strike when you next start on a lock.
  - A voice in the pipes opens a contract on each of you, at 500 gp. It is void if you reach the leader's desk and outbid it.
  - The lamps dip twice. They strike once each and withdraw; the leader closes the branch when a third are lost, and fires the records.
  - A notice is slid under the nearest door, giving you five minutes to leave. It is honoured to the second, and so is the rest of it.
lures:
  - "One of the party gets a courteous card: a contract has been placed, and will be carried out within the month. The client's name is on file."
  - A merchant ordered her partner's death in a temper, and cannot cancel without the receipt. She left it in their office, and offers 1,500 gp.
  - A man is to hang on Monday for one of the firm's jobs. The proof that he did not do it is in their books.
  - A prince who was buried last year has sent out a note in the laundry.
  - A junior of the firm asks to be arrested. She will give evidence, if someone fetches her indentures, and her cat.

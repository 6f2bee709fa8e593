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
  - { name: inventor, cr: 1/4, source: Volo's Guide to Monsters }
  - { name: scale sorcerer, cr: 1, source: Volo's Guide to Monsters }
  - { name: dragonshield, cr: 1, source: Volo's Guide to Monsters }
  - { name: dire wolf, plural: dire wolves, cr: 1, source: SRD 5.1 }
  - { name: giant rat, cr: 1/8, source: SRD 5.1 }
  - { name: giant weasel, cr: 1/8, source: SRD 5.1 }
  - { name: giant poisonous snake, cr: 1/4, source: SRD 5.1 }
  - { name: giant centipede, cr: 1/4, source: SRD 5.1 }
  - { name: giant lizard, cr: 1/4, source: SRD 5.1 }
  - { name: giant fire beetle, cr: 0, source: SRD 5.1 }
  - { name: cave bear, cr: 2, source: Monster Manual }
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
  - {
      name: Main Entrance,
      role: entrance,
      text: "A slot under a leaning slab, four feet high. The mud is swept every morning so that new tracks show.",
    }
  - {
      name: Guard Post 1,
      role: guard,
      size: small,
      text: "A ledge behind a wall of stacked stones, with sling shot sorted by size into old boots.",
    }
  - {
      name: Watering Pool,
      decor: pool,
      near: Nesting Burrow,
      text: "Cold, clear and waist deep. Blind fish nose at a row of tethered gourds.",
    }
  - {
      name: Nesting Burrow,
      size: large,
      decor: beds,
      starred: true,
      text: "Dozens of scrapes lined with stolen wool. It is never quite silent, and never quite asleep.",
    }
  - {
      name: Hidden Entrance,
      from: 2,
      role: hidden-entrance,
      size: small,
      text: "A badger sett, widened. A bramble on a cord is pulled across it from inside.",
    }
  - {
      name: Gathering Den,
      from: 2,
      size: large,
      decor: fire,
      text: "One pot, always on. The roof is black with soot and scratched with a tally of everyone the traps have caught.",
    }
  - {
      name: Guard Post 2,
      from: 2,
      role: guard,
      size: small,
      text: "The sentries play knucklebones on a shield that doubles as their gong.",
    }
  - {
      name: Midden,
      from: 2,
      decor: bones,
      near: Nesting Burrow,
      text: "Shells, bones and failed inventions. Anyone who wades through it cannot be tracked by scent for an hour.",
    }
  - {
      name: Chieftain's Chamber,
      from: 3,
      role: leader,
      size: large,
      decor: throne,
      text: "A child's high chair, gilded, on a heap of doors. The roof is just too low for a human to stand.",
    }
  - {
      name: Dispute Pit,
      from: 3,
      decor: pit,
      text: "Ten feet deep and polished by use. Two go in with a spoon each, and whoever climbs out was right.",
    }
  - {
      name: Shrine,
      from: 4,
      role: shrine,
      decor: altar,
      text: "A dragon made of pot lids, with one real scale for a heart. Candle stubs cover the floor.",
    }
  - {
      name: Guard Post 3,
      from: 4,
      role: guard,
      size: small,
      starred: true,
      text: "Murder holes at shin height, and a crawl behind them that only a kobold fits.",
    }
  - {
      name: Hatchery,
      from: 5,
      decor: beds,
      near: Nesting Burrow,
      text: "Forty eggs in warm sand, each with a name in chalk. The tribe will trade anything for their safety.",
    }
  - {
      name: Tinkers' Nook,
      from: 5,
      decor: tables,
      text: "Springs, jars and string. One thing in six goes off when picked up.",
    }
  - {
      name: Tribute Vault,
      from: 6,
      role: vault,
      decor: stores,
      text: "Everything bright the tribe ever stole, polished and labelled for a dragon who has not come yet.",
    }
  - {
      name: Mushroom Beds,
      optional: true,
      starred: true,
      decor: fungi,
      text: "Pale caps in tidy rows. The ones with a red thread around them are for guests.",
    }
  - {
      name: Prisoners' Hole,
      optional: true,
      size: small,
      decor: cages,
      text: "A surveyor has been here nine days, teaching the guards long division.",
    }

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
      {
        name: Ambush Area,
        near: Gathering Den,
        decor: pillars,
        text: "An inviting stretch of open floor, with one coin in the middle of it.",
      }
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
      - {
          name: Beast Pens,
          size: large,
          decor: cages,
          holds: [G, H, I],
          text: "Hurdles, chains and a feeding rota. Each latch can be pulled from across the cave by a string.",
        }
      - {
          name: Trophy Den,
          from: 3,
          decor: bones,
          holds: [J],
          text: "Antlers, helmets and a stuffed tax collector, arranged around a deep bed of straw.",
        }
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
      - {
          name: The Workface,
          size: large,
          decor: pillars,
          starred: true,
          holds: [G, H],
          text: "A seam of tin, propped with table legs. Tapping comes from further in than anyone has dug.",
        }
      - {
          name: Smeltery,
          from: 3,
          decor: lava,
          holds: [I],
          text: "A clay furnace with a face. The bellows are worked by whoever lost in the Dispute Pit.",
        }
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

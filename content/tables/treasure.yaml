# A hoard is its coins, then `finds` different valuables, kept in one of the containers.
hoards:
  0-4:
    coins: { sp: 3d6 x 50, gp: 2d6 x 10 }
    finds: 1d2
    valuables: [{ name: a pewter christening cup, gp: 15 }, { name: a string of river pearls, gp: 40 }]
    containers: [in a cracked butter churn]
  5-10:
    coins: { sp: 2d6 x 300, gp: 4d6 x 100 }
    finds: 1d2+1
    valuables: [{ name: a silver ship's bell, gp: 150 }, { name: a jade seal, gp: 250 }, { name: a gilt spur, gp: 90 }]
    containers: [in a tax collector's strongbox]
  11-16:
    coins: { gp: 3d6 x 1000, pp: 2d6 x 100 }
    finds: 1d2
    valuables: [{ name: a duke's chain of office, gp: 1500 }, { name: an ivory orrery, gp: 2000 }]
    containers: [in six lead-lined chests]
  17+:
    coins: { gp: 8d6 x 1000, pp: 4d6 x 1000 }
    finds: 1d2
    valuables: [{ name: the crown of a drowned kingdom, gp: 9000 }, { name: a ruby like a fist, gp: 7000 }]
    containers: [heaped to the height of a horse]

# An item with no `text` is in the SRD 5.1 (CC-BY-4.0). One with `text` is Meanwhile's own, and that is what it does.
items:
  common: [{ name: Potion of Healing }, { name: Potion of Climbing }]
  uncommon: [{ name: Bag of Holding }, { name: Rope of Climbing }, { name: Goggles of Night }]
  rare: [{ name: Ring of Protection }, { name: Wand of Fear }]
  very-rare: [{ name: Carpet of Flying }, { name: Ring of Regeneration }]
  legendary: [{ name: Ring of Invisibility }, { name: Iron Flask }]

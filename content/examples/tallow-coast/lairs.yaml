factions:
  - name: Mothgrin Clan
    lairs:
      name: The Guttering
      template: goblin
      theme: moth-keepers
      rating: 3
      alignment: Neutral Evil
      history: Smoked out of the old candle works
      goal: Steal the great lens
      locks: [goal]
      formations: [{ prefix: GF, count: 6, fallen: [1] }, 2 HF, 2 MF, QF]
      areas:
        - { name: Gull Mouth, die: 6, explored: true }
        - { name: Watch Ledge, die: 5, formations: [GF1], explored: true }
        - { name: Smugglers' Crack, die: 5 }
        - { name: Drip Pool, die: 3 }
        - { name: Wax Hall, die: 4, formations: [GF2] }
        - { name: Second Watch, die: 4, formations: [GF3] }
        - { name: Cocoon Loft, die: 3, formations: [MF1] }
        - { name: Snuffing Gate, die: 3 }
        - { name: Sleeping Shelves, die: 2 }
        - { name: Bone Chute, die: 2 }
        - { name: Queen's Hollow, die: 1, formations: [QF1], locked: true }
        - { name: Lamp Shrine, die: 1, formations: [HF1] }
      features: [A, A, B, C, D, E, I]
      hoards:
        - { contents: 640 gp and a lighthouse keeper's brass key, area: Queen's Hollow, locked: true }
        - { contents: "31 stolen lanterns, one of them magic", area: Lamp Shrine }

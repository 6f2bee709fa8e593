# The Tallow Coast's realm, played as Slow burn.
rules:
  regions: { order: rotate, attackLimit: once, occupation: afterTurn }

places:
  - { name: Verrane Downs, regions: { value: 3, at: "360, 85", borders: [Highfold, Gannet Head, Barleycross] } }
  - {
      name: Highfold,
      regions: { value: 1, at: "685, 40", borders: [Barleycross, Cinder Heath], blocked: [Pikestaff Moor] },
    }
  - { name: Pikestaff Moor, regions: { value: 2, at: "1020, 65", borders: [Cinder Heath] } }
  - { name: Gannet Head, regions: { value: 2, at: "220, 300", borders: [Barleycross, Tallowmouth] } }
  - { name: Barleycross, regions: { value: 3, at: "610, 285", borders: [Cinder Heath, Tallowmouth, Sallow Ford] } }
  - { name: Cinder Heath, regions: { value: 0, at: "970, 295", borders: [Sallow Ford, The Eelmarsh] } }
  - { name: Tallowmouth, regions: { value: 3, at: "385, 505", borders: [Sallow Ford] } }
  - { name: Sallow Ford, regions: { value: 1, at: "710, 525", borders: [The Eelmarsh] } }
  - { name: The Eelmarsh, regions: { value: 2, at: "1030, 520" } }

factions:
  - name: House Verrane
    regions:
      home: Verrane Downs
      assets:
        Verrane Downs: { int: 1, inf: 3, mgt: 2 }
        Highfold: { inf: 1 }
        Barleycross: { inf: 1, mgt: 1 }
  - name: The Wick Guild
    regions:
      home: Tallowmouth
      resources: 2
      assets:
        Tallowmouth: { int: 2, inf: 3, mgt: 1 }
        Gannet Head: { int: 2, inf: 2 }
      sightings:
        - {
            region: Barleycross,
            date: 14 Haysel,
            round: 5,
            assets: { House Verrane: { inf: 1 }, The Unpaid Company: { mgt: 2 } },
          }
  - name: The Eel Parliament
    regions:
      home: The Eelmarsh
      resources: 1
      assets:
        The Eelmarsh: { int: 3, inf: 3, mgt: 1 }
        Sallow Ford: { int: 1, inf: 1 }
  - name: The Unpaid Company
    regions:
      home: Pikestaff Moor
      assets:
        Pikestaff Moor: { int: 1, inf: 3, mgt: 2 }
        Cinder Heath: { inf: 1, mgt: 1 }
        Barleycross: { int: 1, inf: 1, mgt: 2 }

state:
  regions:
    round: 7
    began: 14 Reaping
    lead: The Eel Parliament
    sightings:
      - { region: Tallowmouth, round: 6, assets: { The Wick Guild: { int: 2, inf: 3, mgt: 1 } } }
      - { region: Gannet Head, round: 6, assets: { The Wick Guild: { int: 2, inf: 2 } } }
      - {
          region: Barleycross,
          date: 14 Haysel,
          round: 5,
          assets: { House Verrane: { inf: 1 }, The Unpaid Company: { mgt: 2 } },
        }

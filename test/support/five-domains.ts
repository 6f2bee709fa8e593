export const FIVE_DOMAINS = `
places:
  - { name: Harrow, domains: { families: 1000, controller: League } }
  - { name: Reed, domains: { families: 100, controller: League } }
  - { name: Ford, domains: { families: 40, controller: League } }
factions:
  - name: League
    domains: { leader: Odo, capital: Harrow, families: 300, treasury: 500, armies: [{ name: Levy, troops: 400, br: 1200 }] }
  - { name: Guild, domains: { leader: Una, capital: Harrow, families: 400, niche: trade, treasury: 900 } }
  - { name: Crown, domains: { leader: Rex, families: 55 } }
  - { name: Abbey, domains: { leader: Bede, families: 120, treasury: 200 } }
  - { name: Drovers, domains: { leader: Tam, families: 20, treasury: 100 } }
`;

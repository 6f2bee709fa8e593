/** A map in the shape of Azgaar's full export: square provinces of square cells, with a row of unclaimed land below. */
export function azgaarMap({ across = 3, down = 2, side = 2, states = 2, burgsEach = 1 } = {}) {
  const [wide, tall] = [across * side, down * side + 2];
  const corner = (x: number, y: number) => y * (wide + 1) + x;
  const stateOf = (province: number) => Math.ceil((province * states) / (across * down));
  const cells = Array.from({ length: wide * tall }, (_, i) => {
    const [x, y] = [i % wide, Math.floor(i / wide)];
    const province = y < down * side ? Math.floor(y / side) * across + Math.floor(x / side) + 1 : 0;
    const v = [corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)];
    const c = [x > 0 ? i - 1 : -1, x < wide - 1 ? i + 1 : -1, i - wide, i + wide].filter(
      (at) => at >= 0 && at < wide * tall,
    );
    return {
      i,
      v,
      c,
      p: [x * 10 + 5, y * 10 + 5],
      h: y < tall - 1 ? 30 : 5,
      pop: province,
      province,
      state: stateOf(province),
    };
  });
  const vertices = Array.from({ length: (wide + 1) * (tall + 1) }, (_, i) => ({
    i,
    p: [(i % (wide + 1)) * 10, Math.floor(i / (wide + 1)) * 10],
  }));
  const numbered = <T>(length: number, item: (i: number) => T) =>
    Array.from({ length }, (_, at) => ({ i: at + 1, ...item(at + 1) }));
  const provinces = numbered(across * down, (i) => ({
    name: `Shire ${i}`,
    fullName: `County of Shire ${i}`,
    state: stateOf(i),
  }));
  const burgs = numbered(provinces.length * burgsEach, (i) => {
    const province = Math.ceil(i / burgsEach);
    const cell = Math.floor((province - 1) / across) * side * wide + ((province - 1) % across) * side;
    return { name: `Town ${i}`, cell, state: stateOf(province), population: 2.5 };
  });
  const realms = numbered(states, (i) => ({
    name: `Realm ${i}`,
    color: i === 1 ? "#66c2a5" : "url(#hatch7)",
    capital: burgs.find(({ state }) => state === i)?.i,
  }));
  return {
    info: { mapName: "Squareland" },
    settings: { populationRate: "1000", urbanization: 1 },
    pack: {
      cells,
      vertices,
      states: [{ i: 0, name: "Neutrals" }, ...realms],
      provinces: [0, ...provinces],
      burgs: [{}, ...burgs],
      rivers: [{ i: 1 }, { i: 2 }],
    },
  };
}

import { states, timeZones } from '@hearth/contracts';
import { sourceOf } from '@hearth/testing';

let placesIn, atlasOf, everywhere;
beforeAll(async () => {
  ({ placesIn } = await sourceOf(import.meta.dirname, 'places.ts'));
  ({ atlasOf } = await sourceOf(import.meta.dirname, 'atlas.ts'));
  everywhere = await placesIn(states);
});

test.each([
  ['sedgwick co., Kansas', 'Sedgwick, KS'],
  ['Saint Tammany Parish, LA', 'St. Tammany, LA'],
  ['St John the Baptist, Louisiana', 'St. John the Baptist, LA'],
  ['Nome Census Area, AK', 'Nome, AK'],
  ['Juneau City and Borough, AK', 'Juneau, AK'],
  ['Copper River, AK', 'Copper River, AK'],
  ['Richmond city, VA', 'Richmond City, VA'],
  ['City of Richmond, VA', 'Richmond City, VA'],
  ['Richmond Co., VA', 'Richmond County, VA'],
  ['Richmond, VA', undefined],
  ['Norfolk city, VA', 'Norfolk, VA'],
  ['James City County, VA', 'James City, VA'],
  ['Saint Louis County, MO', 'St. Louis County, MO'],
  ['Sainte Genevieve, MO', 'Ste. Genevieve, MO'],
  ['Colorado City, TX', undefined],
  ['Denver, CO', 'Denver, CO'],
  ['Hartford, CT', 'Hartford, CT'],
  ['Washington, DC', 'District of Columbia, DC'],
  ['City and County of Honolulu, HI', 'Honolulu, HI'],
  ['District of Columbia, DC', 'District of Columbia, DC'],
  ['Municipio de Mayaguez, Puerto Rico', 'Mayagüez, PR'],
  ['DONA ANA, NM', 'Doña Ana, NM'],
  ['Benton, Arkansas', 'Benton, AR'],
  ['Ohio, West Virginia', 'Ohio, WV'],
])('the county %s is %s', (typed, name) => {
  expect(everywhere.findCounty(typed)?.name).toBe(name);
});

test.each([
  ['Las Cruces', 'TX', 'Las Cruces, NM'],
  ['Ft. Worth', 'TX', 'Fort Worth, TX'],
  ['las cruces, new mexico', 'TX', 'Las Cruces, NM'],
  ['Billings, MT', 'WY', 'Billings, MT'],
  ['st paul', 'NE', 'Saint Paul, NE'],
  ['Bayamon', 'PR', 'Bayamón, PR'],
])('the town %s, seen from %s, is %s', (typed, state, name) => {
  expect(everywhere.findTown(typed, state)?.name).toBe(name);
});

test('every state has towns and a time zone, and each county is found and is a neighbor of its neighbors', async () => {
  for (const state of states) {
    const { zones, towns } = await atlasOf(state);
    expect(timeZones).toContain(zones[0]);
    expect(Object.keys(towns).length).toBeGreaterThan(0);
  }
  const amiss = everywhere.countyNames().filter((name) => {
    const county = everywhere.findCounty(name);
    const isMutual = (other) => everywhere.findCounty(other).neighbors.includes(name);
    return county?.name !== name || !county.neighbors.every(isMutual);
  });
  expect(amiss).toEqual([]);
});

test('only the states that are asked for are there, and neighbors cross the line', async () => {
  const texas = await placesIn(['TX']);
  expect(texas.countyNames()).toHaveLength(254);
  expect(texas.findTown('Wichita, KS', 'TX')).toBeUndefined();
  expect(texas.findCounty('El Paso', 'TX').neighbors).toContain('Doña Ana, NM');
});

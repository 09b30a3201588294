import { stateNames, states, type State } from '@hearth/contracts';
import { fold } from '../sections/spelling';
import { atlasOf, type County, type Spot } from './atlas';

const EARTH_MILES = 3959;

/** What a state calls its counties, which people may or may not add to the name. */
const KIND =
  /^((city and )?county of|municipio de|municipality of)\s+|\s+(county|parish|(city and )?borough|census area|municipio|municipality)\b/i;

/** The same for each way of abbreviating a place. */
const keyOf = (name: string) =>
  fold(
    name
      .trim()
      .replace(/\bste?\.?\s+/gi, (short) => (/e/i.test(short) ? 'Sainte ' : 'Saint '))
      .replace(/^ft\.?\s+/i, 'Fort ')
      .replace(/^mt\.?\s+/i, 'Mount '),
  );

type Named<Place> = Place & { name: string };

/** By each spelling, with the state's code or its name after it. */
function indexOf<Place>(
  state: State,
  places: Record<string, Place>,
  spellings: (name: string, place: Place) => string[] = (name) => [name],
) {
  const named = Object.entries(places).map(([name, place]) => ({
    place: { ...place, name: `${name}, ${state}` },
    keys: spellings(name, place).flatMap((one) =>
      [state, stateNames[state]].map((where) => keyOf(`${one}, ${where}`)),
    ),
  }));
  return {
    names: named.map(({ place }) => place.name),
    byKey: new Map(named.flatMap(({ place, keys }) => keys.map((key) => [key, place] as const))),
  };
}

function countySpellings(name: string, { city }: County) {
  if (name === 'District of Columbia') return [name, 'Washington', 'DC'];
  const bare = name.replace(/ City$/, '');
  return city ? [name, `${bare} City`, `City of ${bare}`] : [name];
}

async function indexState(state: State) {
  const { counties, towns } = await atlasOf(state);
  return { counties: indexOf(state, counties, countySpellings), towns: indexOf(state, towns) };
}

const indexed = new Map<State, ReturnType<typeof indexState>>();

function indexOnce(state: State) {
  const index = indexed.get(state) ?? indexState(state);
  indexed.set(state, index);
  return index;
}

export interface Places {
  /** Each like "Sedgwick, KS". */
  countyNames: () => string[];
  townNames: () => string[];
  /** By its name and state, however they are spelled. */
  findCounty: (...name: (string | null)[]) => Named<County> | undefined;
  /** A town typed without its state is looked for in `state`, and then in the others, if only one has it. */
  findTown: (name: string, state: string) => Named<Spot> | undefined;
}

/** The counties and towns of some states. */
export async function placesIn(wanted: readonly (string | null)[]): Promise<Places> {
  const served = states.filter((one) => wanted.includes(one));
  const loaded = await Promise.all(served.map(indexOnce));
  const [counties, towns] = [loaded.map((one) => one.counties), loaded.map((one) => one.towns)];
  function find<Place>(indexes: { byKey: Map<string, Place> }[], ...spellings: string[]) {
    return spellings
      .map(keyOf)
      .flatMap((key) => indexes.flatMap(({ byKey }) => byKey.get(key) ?? []))[0];
  }
  return {
    countyNames: () => counties.flatMap(({ names }) => names),
    townNames: () => towns.flatMap(({ names }) => names),
    findCounty(...parts) {
      const name = parts.join(', ').replace(/\s+co\.?\s*,/i, ' County,');
      return find(counties, name, name.replace(KIND, ''));
    },
    findTown(name, state) {
      const near = find(towns, name, `${name}, ${state}`);
      if (near) return near;
      const [elsewhere, second] = served.flatMap((other) => find(towns, `${name}, ${other}`) ?? []);
      return second ? undefined : elsewhere;
    },
  };
}

/** In a straight line. */
export function milesBetween(from: { center: number[] }, to: { center: number[] }): number {
  const [lat1 = 0, lon1 = 0, lat2 = 0, lon2 = 0] = [...from.center, ...to.center].map(
    (degrees) => (degrees * Math.PI) / 180,
  );
  return Math.round(
    EARTH_MILES * Math.hypot(lat2 - lat1, (lon2 - lon1) * Math.cos((lat1 + lat2) / 2)),
  );
}

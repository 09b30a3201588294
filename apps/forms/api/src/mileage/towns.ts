// From GeoNames (CC BY 4.0): tools/scripts/places.js.
import { placeKey } from '@hearth/server/places';
import towns from './towns.generated.json' with { type: 'json' };

export const townNames = Object.keys(towns);

const townIndex = new Map(
  Object.entries(towns).map(([name, center]) => [placeKey(name), { name, center }]),
);

/** A town typed without its state is looked for in `state`. */
export const findTown = (name: string, state: string) =>
  townIndex.get(placeKey(name)) ?? townIndex.get(placeKey(`${name}, ${state}`));

// Counties are from the U.S. Census Bureau: tools/scripts/places.js.
import { fold } from '../sections/spelling';
import counties from './counties.generated.json' with { type: 'json' };

const EARTH_MILES = 3959;

/** The same for each way of spelling a place and its state. */
export const placeKey = (name: string) =>
  fold(
    name
      .replace(/\s+county\b/i, '')
      .replace(/^st\.? /i, 'Saint ')
      .replace(/kansas$/i, 'KS')
      .replace(/nebraska$/i, 'NE')
      .replace(/oklahoma$/i, 'OK'),
  );

const countyIndex = new Map(
  Object.entries(counties).map(([name, county]) => [placeKey(name), { name, ...county }]),
);

/** Each like "Sedgwick, KS". */
export const countyNames = Object.keys(counties);

/** By its name and state, however they are spelled. */
export const findCounty = (...name: (string | null)[]) =>
  countyIndex.get(placeKey(name.join(', ')));

/** In a straight line. */
export function milesBetween(from: { center: number[] }, to: { center: number[] }): number {
  const [lat1 = 0, lon1 = 0, lat2 = 0, lon2 = 0] = [...from.center, ...to.center].map(
    (degrees) => (degrees * Math.PI) / 180,
  );
  return Math.round(
    EARTH_MILES * Math.hypot(lat2 - lat1, (lon2 - lon1) * Math.cos((lat1 + lat2) / 2)),
  );
}

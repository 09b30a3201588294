// The files are written by tools/scripts/places.js, which credits their sources.
import type { TimeZone } from '@hearth/contracts';

export interface Spot {
  center: number[];
  /** The commonest first. It is absent where all of the place keeps the state's first zone. */
  zones?: TimeZone[];
}

export interface County extends Spot {
  /** Each like "Sedgwick, KS", and perhaps in another state. */
  neighbors: string[];
  /** A city that lies in no county. */
  city?: boolean;
}

export interface Atlas {
  /** The commonest first. */
  zones: [TimeZone, ...TimeZone[]];
  counties: Record<string, County>;
  towns: Record<string, Spot>;
  /** Those outside the first zone. */
  zips: Record<string, TimeZone>;
}

/** Each state is a file of its own, which is read when it is first needed. */
export async function atlasOf(state: string): Promise<Atlas> {
  const file = (await import(`./states/${state}.generated.json`, { with: { type: 'json' } })) as {
    default: Atlas;
  };
  return file.default;
}

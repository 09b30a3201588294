import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Db } from '../database/database';
import { fold } from '../sections/spelling';
import { atlasOf } from './atlas';

/** Of a state that has several time zones. A trigger finds each home's here. */
@Entity({ schema: 'shared', name: 'place_zones' })
export class PlaceZone {
  @PrimaryColumn('text') state!: string;
  @PrimaryColumn('text') kind!: 'county' | 'town' | 'zip';
  /** In lowercase letters and digits alone. */
  @PrimaryColumn('text') name!: string;
  @Column('text') zone!: string;
  /** Some of the place keeps another. */
  @Column('boolean') split!: boolean;
}

/** Stores which of a state's places keep which time, and gives its zones, the commonest first. */
export async function loadZones(tx: Db, state: string): Promise<string[]> {
  const { zones, counties, towns, zips } = await atlasOf(state);
  if (zones.length === 1) return zones;
  const row = (kind: PlaceZone['kind'], name: string, [zone = zones[0], other]: string[] = []) => ({
    ...{ state, kind, name: fold(name) },
    ...{ zone, split: other !== undefined },
  });
  await tx.delete(PlaceZone, { state });
  await tx
    .createQueryBuilder()
    .insert()
    .into(PlaceZone)
    .values([
      ...Object.entries(counties).map(([name, county]) => row('county', name, county.zones)),
      ...Object.entries(towns).map(([name, town]) => row('town', name, town.zones)),
      ...Object.entries(zips).map(([zip, zone]) => row('zip', zip, [zone])),
    ])
    // Two towns may differ only in their spacing.
    .orIgnore()
    .execute();
  return zones;
}

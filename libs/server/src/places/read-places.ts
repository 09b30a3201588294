import {
  NOT_SERVED,
  phrased,
  usTimeZone,
  type Field,
  type FieldError,
  type Fields,
  type Values,
} from '@hearth/contracts';
import { holdStates } from '../agency/states';
import type { Db } from '../database/database';
import { atlasOf } from './atlas';
import { placesIn } from './places';

const isState = (field: Field) => 'served' in field && field.served;
const stateFieldOf = (field: Field) => (field.kind === 'text' ? field.countyIn : undefined);

/**
 * Gives a check that refuses a state that the agency does not serve, and a county that is not in the row's
 * state, and spells each county as the list does. What was stored before stays until someone changes it.
 */
export async function placeReader(tx: Db, fields: Fields) {
  const declared = Object.entries(fields);
  const stateFields = declared.filter(([, field]) => isState(field)).map(([name]) => name);
  const counties = declared.flatMap(([name, field]) => {
    const stateName = stateFieldOf(field);
    return stateName ? { name, stateName } : [];
  });
  const { allowed: served, known } =
    stateFields.length > 0 ? await holdStates(tx) : { allowed: [], known: [] };
  const { findCounty } = await placesIn(counties.length > 0 ? known : []);

  /** A county's name as the list has it, given with or without its state. */
  function listed(typed: string, state: unknown): string | undefined {
    for (const one of state ? [String(state)] : served) {
      const name = (findCounty(typed, one) ?? findCounty(typed))?.name;
      if (name?.endsWith(`, ${one}`)) return name.slice(0, -`, ${one}`.length);
    }
    return undefined;
  }

  function whyUnlisted(typed: string, state: unknown) {
    const [city, county] = ['City', 'County'].map((kind) => listed(`${typed} ${kind}`, state));
    return city && county
      ? phrased('There are two of this name. Choose {{city}} or {{county}}', { city, county })
      : phrased('"{{typed}}" is not a county of {{state}}. Choose one from the list', {
          typed,
          state: String(state ?? served.join(', ')),
        });
  }

  const zoneName = declared.find(
    ([, field]) => field.kind === 'choice' && field.options === usTimeZone.options,
  )?.[0];
  const zonesOf = new Map<unknown, unknown[]>();
  if (zoneName) for (const state of known) zonesOf.set(state, (await atlasOf(state)).zones);

  /** A zone that was chosen in one state does not follow into another that lacks it. */
  function staleZone(entered: Values, stored: Values): FieldError[] {
    const [stateName = '', zone] = [stateFields[0], stored[zoneName ?? '']];
    const { [stateName]: state, [zoneName ?? '']: kept } = { ...stored, ...entered };
    const isStale =
      zone && kept === zone && state !== stored[stateName] && !zonesOf.get(state)?.includes(zone);
    const message = 'The new state does not have this time zone. Choose another, or leave it empty';
    return zoneName && stateName && isStale ? [{ field: zoneName, message }] : [];
  }

  return (entered: Values, stored: Values = {}) => {
    const values = { ...entered };
    const errors: FieldError[] = stateFields
      .filter((name) => {
        const allowed: unknown[] = [...served, stored[name]].flat();
        return [entered[name] ?? []].flat().some((state) => !allowed.includes(state));
      })
      .map((field) => ({ field, message: NOT_SERVED }));
    for (const { name, stateName } of counties) {
      const { [name]: typed, [stateName]: state } = { ...stored, ...entered };
      if (typeof typed !== 'string' || errors.some(({ field }) => field === stateName)) continue;
      const storedState = stored[stateName];
      if (typed === stored[name] && (state === storedState || !listed(typed, storedState)))
        continue;
      const county = listed(typed, state);
      if (county) values[name] = county;
      else errors.push({ field: name, ...whyUnlisted(typed, state) });
    }
    return { values, errors: [...errors, ...staleZone(entered, stored)] };
  };
}

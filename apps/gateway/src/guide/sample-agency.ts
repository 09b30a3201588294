import type { GuideStep } from '@hearth/contracts';
import type { Actor } from '@hearth/server/access';
import { changeAgencySettings, LookupEntry, StateRule } from '@hearth/server/agency';
import { audit } from '@hearth/server/audit';
import type { Db } from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { changesTo } from '@hearth/server/sections';
import { In } from 'typeorm';
import { lockedSettings } from './guide';

const settings = {
  name: 'SFM',
  phone: '1-888-732-4673',
  emergencyPhone: '1-888-732-4673',
  timeZone: 'America/Chicago',
  referralProgram: 'Power of You',
  stateAgency: 'DCF',
} as const;
/** Every portal has their rules, served or not. */
const states = ['KS', 'NE', 'OK'];
const placingAgencies = ['Saint Francis', 'JJA', 'KVC', 'TFI', 'COC', 'DCF'];
const formTypes = { DCF_FORM: 'DCF forms', SFM_FORM: 'SFM forms' };

/** Makes a portal that has no agency yet the one that Hearth was first built for. The guide goes on at `guideStep`. */
export async function adoptSampleAgency(tx: Db, actor: Actor, guideStep: GuideStep | null) {
  const stored = await lockedSettings(tx);
  if (stored.phone)
    throw new Problem(409, 'This portal has its agency already. Change it under Settings.');
  await changeAgencySettings(tx, { ...settings, guideStep, version: stored.version + 1 });
  await tx.update(StateRule, { state: In(states) }, { served: true });

  const list = 'placingAgencies';
  await tx.increment(LookupEntry, { list }, 'position', placingAgencies.length);
  await tx
    .createQueryBuilder()
    .insert()
    .into(LookupEntry)
    .values(placingAgencies.map((value, position) => ({ list, value, position })))
    .orIgnore()
    .execute();
  for (const [apiName, value] of Object.entries(formTypes))
    if (!(await tx.existsBy(LookupEntry, { list: 'formCategories', value })))
      await tx.update(LookupEntry, { apiName }, { value });

  const details = changesTo(stored, settings);
  await audit(tx, actor, { action: 'settings.update', section: 'agency', details });
}

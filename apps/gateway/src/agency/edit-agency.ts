import type { Visit } from '@hearth/server/access';
import { agencySettings, AgencySettings, StateRule } from '@hearth/server/agency';
import { audit } from '@hearth/server/audit';
import { updateVersion, type Db } from '@hearth/server/database';
import { refuse } from '@hearth/server/http';
import { changesTo } from '@hearth/server/sections';
import { endStaffPasswords } from '../single-sign-on/passwords-off';

export const auditSetting = (tx: Db, visit: Visit, section: string, details: object) =>
  audit(tx, visit, { action: 'settings.update', section, details });

export async function editSettings(
  tx: Db,
  visit: Visit,
  { version, ...entered }: Partial<AgencySettings>,
) {
  const stored = await agencySettings(tx);
  await updateVersion(tx, AgencySettings, { id: 1, version: version ?? stored.version }, entered);
  if (entered.staffPasswordsOff && !stored.staffPasswordsOff) await endStaffPasswords(tx, visit);
  await auditSetting(tx, visit, 'agency', changesTo(stored, entered));
}

export async function editStateRule(
  tx: Db,
  visit: Visit,
  { state, version, ...entered }: StateRule,
) {
  if (entered.instructorLedHours > entered.trainingHours) {
    throw refuse('instructorLedHours', 'This cannot be more than the hours in all');
  }
  const stored = await tx.findOneByOrFail(StateRule, { state });
  await updateVersion(tx, StateRule, { state, version }, entered);
  await auditSetting(tx, visit, `rules of ${state}`, changesTo(stored, entered));
}

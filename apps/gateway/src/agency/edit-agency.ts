import type { Visit } from '@hearth/server/access';
import { agencySettings, AgencySettings } from '@hearth/server/agency';
import { audit } from '@hearth/server/audit';
import { updateVersion, type Db } from '@hearth/server/database';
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

import { askedNotices, type GuideStep } from '@hearth/contracts';
import type { Visit } from '@hearth/server/access';
import {
  AgencySettings,
  changeAgencySettings,
  servedStates,
  agencySettings,
} from '@hearth/server/agency';
import type { Db } from '@hearth/server/database';
import { found, Problem } from '@hearth/server/http';
import { notify } from '@hearth/server/notices';
import { User } from '../accounts/account.entities';
import { auditSetting } from '../agency/edit-agency';

export const lockedSettings = (tx: Db) =>
  tx.findOneOrFail(AgencySettings, { where: { id: 1 }, lock: { mode: 'pessimistic_write' } });

/** A finished guide stays so, whatever a tab that was left open says. */
export async function moveGuide(tx: Db, visit: Visit, step: GuideStep | null) {
  const { guideStep, phone } = await lockedSettings(tx);
  if (!guideStep) return;
  if (!step) {
    if (!phone) throw new Problem(409, "First enter the agency's name and phones, in step 1.");
    if ((await servedStates(tx)).length === 0)
      throw new Problem(409, 'First add a state that the agency serves, in step 3.');
    await auditSetting(tx, visit, 'guide', { finished: true });
  }
  await changeAgencySettings(tx, { guideStep: step });
}

export async function sendTestMail(tx: Db, visit: Visit) {
  const { email: to } = await tx.findOneByOrFail(User, { id: visit.caller.id });
  if (!to) throw new Problem(409, 'First give your login an email address.');
  const [mailId] = await notify(
    tx,
    { address: to },
    {
      kind: askedNotices,
      link: '/',
      title: {
        text: 'A test from the {{agency}} portal',
        values: { agency: (await agencySettings(tx)).name },
      },
      text: { text: 'The portal can send email. Check that the link below opens it.' },
    },
  );
  await auditSetting(tx, visit, 'test mail', { to });
  return { to, mailId: found(mailId) };
}

import { randomUUID } from 'node:crypto';
import { addDays, phrased } from '@hearth/contracts';
import { licenses, termsFields, type Decision } from '@hearth/provider-records-contract';
import type { HomeVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { Problem, refuse, stale } from '@hearth/server/http';
import { orderPdf } from '@hearth/server/outbox';
import { changeRow, checkFields, createRow, getRow } from '@hearth/server/sections';
import { isSettled, wholeList } from '../checklist/read-checklist';
import { tellFamily, tellStaff } from '../checklist/telling';
import { tableOf } from '../tables';
import { ApplicationStep, StoredApplication } from './entities';
import { licenseFile } from './license-file';
import { addStep, applicationFor } from './steps';

/** The list is looked at again for each of the two steps, since a check can lapse, or an adult move in, between them. */
async function completeList(tx: Db, visit: HomeVisit, { id: _, version: __, ...terms }: Decision) {
  await checkFields(tx, termsFields, visit, terms);
  if (terms.endDate < visit.home.today) throw refuse('endDate', 'Enter today or a later date');
  if (terms.beginDate < addDays(visit.home.today, -366))
    throw refuse('beginDate', 'This is more than a year ago. Check the year');
  const items = await wholeList(tx, visit.home);
  if (items.length === 0)
    throw new Problem(
      409,
      'This home has no list. An Admin has to turn on a template for its state and type.',
    );
  const total = items.filter((item) => !isSettled(item)).length;
  if (total > 0)
    throw new Problem(
      409,
      phrased('The list is not complete. Items still open: {{total}}.', { total }),
    );
  return items;
}

export async function recommend(
  tx: Db,
  visit: HomeVisit,
  applicationId: string,
  decision: Decision,
) {
  const { id, version, note: reason, ...terms } = decision;
  const status = 'recommended';
  const application = await applicationFor(tx, visit, applicationId, { id, version, status });
  if (!application) return;
  if (application.status !== 'open') throw stale();
  await completeList(tx, visit, decision);
  await addStep(tx, visit, application, { id, status, reason, terms });
  await tellStaff(tx, visit, 'supervisor', visit.home, {
    title: { text: 'A license waits for your approval' },
  });
}

export async function approve(tx: Db, visit: HomeVisit, applicationId: string, decision: Decision) {
  const { id, version, note: reason, ...terms } = decision;
  const { caller, home } = visit;
  const status = 'approved';
  const application = await applicationFor(tx, visit, applicationId, { id, version, status });
  if (!application) return;
  if (application.status !== 'recommended')
    throw new Problem(409, 'A worker has to recommend this first.');
  const recommended = await tx.findOneByOrFail(ApplicationStep, { applicationId, number: version });
  if (recommended.actorId === caller.id)
    throw new Problem(403, 'You recommended this, so another supervisor has to approve it.');
  const items = await completeList(tx, visit, decision);

  const table = tableOf(licenses);
  const earlier = application.licenseId && (await getRow(tx, table, visit, application.licenseId));
  const license = earlier
    ? await changeRow(tx, table, visit, earlier.id, { ...terms, version: earlier.version })
    : await createRow(tx, table, visit, { ...terms, id: randomUUID() });
  await tx.update(StoredApplication, application.id, { licenseId: license.id });

  const pdfId = await orderPdf(tx, {
    name: 'License file',
    about: [home.name, home.today],
    providerId: home.id,
    document: await licenseFile(tx, visit, application, items, decision),
  });
  await addStep(tx, visit, application, { id, status, reason, terms, pdfId });
  await tellFamily(tx, visit, home.id, {
    title: { text: 'Your license is approved' },
    text: {
      text: 'It runs from {{from, day}} to {{to, day}}.',
      values: { from: terms.beginDate, to: terms.endDate },
    },
  });
  await tellStaff(tx, visit, 'worker', home, {
    title: { text: 'A license was approved' },
    also: recommended.actorId ?? undefined,
  });
}

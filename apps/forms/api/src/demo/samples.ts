import { randomUUID } from 'node:crypto';
import type { Caller, Values } from '@hearth/contracts';
import { hearth, type HomeVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { fromToday } from '@hearth/server/demo';
import { endOfMonth } from 'date-fns/endOfMonth';
import { formatISO } from 'date-fns/formatISO';
import { parseISO } from 'date-fns/parseISO';
import { startOfMonth } from 'date-fns/startOfMonth';
import { subDays } from 'date-fns/subDays';
import { StoredAssignment } from '../assignments/entities';
import { Design } from '../builder/entities';
import { publishDesign } from '../builder/write-designs';
import { customForms } from '../custom-forms/custom-forms';
import { addReview } from '../filing/notes';
import { submitForm } from '../filing/submit';
import { APPLICATION_ID } from '../migrations/sample-application';
import { samples } from '../migrations/sample-forms';

export async function publishSamples(tx: Db, caller: Caller) {
  for (const id of [...Object.values(samples).map((one) => one.id), APPLICATION_ID])
    await publishDesign(tx, { ...hearth, caller }, id, 1);
}

/** A drill of last month and this month's still to do, an answered request, and one that waits. */
export async function fillSamples(tx: Db, visit: HomeVisit, childId: string, worker: Caller) {
  const { caller, home } = visit;
  async function send(name: keyof typeof samples, values: Values) {
    const { publishedId: definitionId } = await tx.findOneByOrFail(Design, {
      id: samples[name].id,
    });
    const rules = await customForms.rulesOf(tx, { definitionId });
    return submitForm(tx, rules, visit, { id: randomUUID(), values });
  }
  const month = parseISO(home.today);
  const dayOf = (date: Date) => formatISO(date, { representation: 'date' });
  await send('drill', {
    ...{ qdate: dayOf(subDays(startOfMonth(month), 9)), qtime: '19:15', qkinds: ['qfire'] },
    ...{ qadults: caller.name, qchildren: 2, qminutes: 1.5, qmeeting: 'The mailbox' },
    ...{ qalarms: 'qyes', qsigned: caller.name },
  });
  await tx.insert(StoredAssignment, {
    ...{ id: randomUUID(), designId: samples.drill.id, providerId: home.id },
    ...{ repeat: 'monthly', dueDate: dayOf(endOfMonth(month)) },
  });

  const haircut = await send('permission', {
    ...{ childId, qfor: 'qhaircut', qon: fromToday(4) },
    ...{ qstyle: 'A trim of about an inch.', qmeaning: 'qno' },
  });
  await addReview(tx, customForms, { ...visit, caller: worker }, haircut.id, {
    ...{ id: randomUUID(), text: '' },
    answers: { qgranted: 'qyes', qasked: ['qparent'], qsigned: worker.name },
  });
  await send('permission', {
    ...{ childId, qfor: 'qsleepover', qon: fromToday(9), qnights: 1, qmet: 'qyes' },
    ...{ qhost: 'Pat Lindgren', qhostphone: '(316) 555-0177', qaddress: '12 Made-Up Lane' },
  });
}

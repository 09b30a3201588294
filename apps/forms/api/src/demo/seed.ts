import { randomUUID } from 'node:crypto';
import { bodySchema, type Values } from '@hearth/contracts';
import { findHome, hearth } from '@hearth/server/access';
import { fromToday } from '@hearth/server/demo';
import { found } from '@hearth/server/http';
import type { Platform } from '@hearth/server/platform';
import { assessments } from '../assessments/assessments';
import { dailyLogs } from '../daily-logs/daily-logs';
import { readContext } from '../filing/context';
import { filingOf } from '../filing/filed-kind';
import { addReview } from '../filing/notes';
import type { FormRules } from '../filing/rules';
import { submitForm } from '../filing/submit';
import { incidents } from '../incidents/incidents';
import { seedPayments, type People } from './payments';
import { fillSamples, publishSamples } from './samples';

const madeUp = (): [FormRules, Values][] => [
  [
    assessments,
    {
      placementDate: fromToday(-120),
      placementTime: '18:30',
      attitude: 'Quiet at first, then asked to see the bedroom.',
      marks: [{ location: 'Left knee', description: 'A healing scrape, the size of a quarter' }],
      triggers: ['Loud noises', 'Bedtime'],
      calming: ['Being read to', 'Drawing or coloring'],
      signed: true,
    },
  ],
  [
    incidents,
    {
      incidentDate: fromToday(-12),
      incidentTime: '15:40',
      discoveryDate: fromToday(-12),
      discoveryTime: '15:45',
      types: ['Accident or injury'],
      description: 'Fell off a bike in the driveway and cut an elbow.',
      actionTaken: 'Cleaned the cut and went to urgent care. No stitches were needed.',
      adultsInvolved: 'None',
      childInjury: 'Low',
      adultInjury: 'None',
      placingAgency: 'DCF',
      office: 'Local office',
    },
  ],
  [
    dailyLogs,
    { date: fromToday(-4), notes: 'Good morning before school. Read for twenty minutes.' },
  ],
  [
    dailyLogs,
    {
      date: fromToday(-3),
      notes: 'Nervous before the dentist, proud afterward.',
      appointments: ['Dentist'],
    },
  ],
  [
    dailyLogs,
    {
      date: fromToday(-1),
      notes: 'Asked when the next visit is.',
      phoneCallDate: fromToday(-1),
      phoneCallWith: 'Grandmother',
    },
  ],
];

export async function seedDemoForms({ db }: Platform, people: People): Promise<void> {
  await seedPayments(db, people);
  await db.transaction((tx) => publishSamples(tx, people.admin));
  for (const caller of [people.foster, people.kinship]) {
    await db.transaction(async (tx) => {
      const visit = {
        ...hearth,
        caller,
        home: found(await findHome(tx, found(caller.providerId))),
      };
      const [child] = (await readContext(tx, visit)).children;
      for (const [rules, answers] of madeUp()) {
        const known = {
          childId: child?.id,
          memberId: caller.memberId,
          ...(rules === incidents && { fosterParent: caller.name }),
        };
        const values = bodySchema(rules.form.fields).parse({ ...known, ...answers }) as Values;
        const { id, reviewAt } = await submitForm(tx, rules, visit, { id: randomUUID(), values });
        if (reviewAt)
          await addReview(tx, filingOf(rules), { ...visit, caller: people.field }, id, {
            id: randomUUID(),
            text: 'Thank you for calling. No further steps are needed.',
          });
      }
      if (caller === people.kinship) await fillSamples(tx, visit, found(child).id, people.field);
    });
  }
}

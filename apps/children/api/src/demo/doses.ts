import { addDays, dateIn, instantOf } from '@hearth/contracts';
import { fromToday, seedSections } from '@hearth/server/demo';
import type { DataSource } from 'typeorm';
import { countTable, doseTable, orderTable } from '../medications/medication.tables';

const zone = 'America/Chicago';
const DAYS = 4;
const courses = [
  ['C-2001|Methylphenidate|5 mg|1 tablet|1', ['08:00', '14:00']],
  ['C-2002|Amoxicillin|400 mg/5 mL|5 mL|', ['08:00', '20:00']],
] as const;

/** Some days of doses, up to the one that is due next. */
export async function seedDemoDoses(db: DataSource): Promise<void> {
  const first = fromToday(-DAYS);
  const lines = [
    'clientId|medication|strength|dosage|quantity|date|time|dueTime|outcome|reason|givenBy|providerNumber',
  ];
  for (let date = first; date <= dateIn(zone); date = addDays(date, 1))
    for (const [course, times] of courses)
      for (const time of times) {
        if (instantOf(date, time, zone).getTime() > Date.now() - 3 * 3_600_000) continue;
        const outcome = date === first && time === '20:00' ? 'Refused|She spat it out' : 'Given|';
        const by = time === '08:00' ? 'Grace Okafor' : 'Samuel Okafor';
        lines.push(`${course}|${date}|${time}|${time}|${outcome}|${by}|900101`);
      }
  await seedSections(db, [doseTable, countTable], {
    doses: lines.join('\n'),
    'medication-counts': `clientId|medication|strength|date|time|kind|quantity|countedBy|providerNumber
      C-2001|Methylphenidate|5 mg|${first}|7:30 AM|Counted|60|Grace Okafor|900101`,
  });
  await db.manager.updateAll<object>(orderTable.entity, {
    timedAt: instantOf(first, '07:00', zone),
  });
}

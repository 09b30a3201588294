import { randomUUID } from 'node:crypto';
import { newAppointmentSchema } from '@hearth/children-contract';
import { addDays, type Caller } from '@hearth/contracts';
import { findHome, hearth } from '@hearth/server/access';
import { seedSections } from '@hearth/server/demo';
import { found } from '@hearth/server/http';
import type { Platform } from '@hearth/server/platform';
import { appointmentTable } from '../calendar/appointment-table';
import { addAppointment } from '../calendar/planning';
import { childTable } from '../tables';

const appointments = `
  clientId|kind|date|time|who|place|driver|attendance|outcome
  C-2001|Physical|{-100}|9:00 AM|Dr. Imani Cole|Prairie Clinic, Wichita|Grace|Attended|Healthy. Keep the inhaler at school.
  C-2001|Dental checkup|{-170}|2:00 PM|Dr. Lee Moss|Smile Center, Wichita||Attended|No cavities.
  C-2002|Physical|{-100}|9:00 AM|Dr. Imani Cole|Prairie Clinic, Wichita|Grace|Attended|Two shots.
  C-2002|Dental checkup|{12}|10:00 AM|Dr. Lee Moss|Smile Center, Wichita|Samuel||
  C-2001|Family visit|{-6}|3:30 PM|Elena, their mother|Family Center, Wichita|Grace|Attended|They baked cookies.
  C-2002|Family visit|{-6}|3:30 PM|Elena, their mother|Family Center, Wichita|Grace|Attended|They baked cookies.
  C-2003|Physical|{-380}|11:00 AM|Dr. Hal Ito|Capitol Pediatrics, Topeka||Attended|
  C-2003|School meeting|{5}|4:00 PM|Ms. Lindqvist|Sunflower Elementary, Topeka|||`;

/** By the home's own clock, it has something today and tomorrow. */
export async function seedDemoCalendar({ db }: Platform, caller: Caller): Promise<void> {
  if (await db.manager.existsBy(appointmentTable.entity, {})) return;
  await seedSections(db, [appointmentTable], { appointments });
  const idOf = async (number: string) =>
    (await db.manager.findOneByOrFail(childTable.entity, { number })).id;
  const home = found(await findHome(db.manager, found(caller.providerId ?? undefined)));
  const child = { id: await idOf('C-2001'), name: '', respiteOnly: false };
  const plans = [
    {
      ...{ kind: 'Therapy', date: home.today, time: '16:00', driver: 'Samuel' },
      ...{ who: 'Rosa Kemp', place: 'Cottonwood Counseling, Wichita' },
    },
    {
      ...{ kind: 'Family visit', date: addDays(home.today, 1), time: '15:30', driver: 'Grace' },
      ...{ who: 'Elena, their mother', place: 'Family Center, Wichita' },
      ...{ repeats: true, until: addDays(home.today, 90), siblingIds: [await idOf('C-2002')] },
    },
  ];
  for (const plan of plans) {
    const sent = newAppointmentSchema.parse({ ...plan, id: randomUUID() });
    await db.transaction((tx) => addAppointment(tx, { ...hearth, caller, home, child }, sent));
  }
}

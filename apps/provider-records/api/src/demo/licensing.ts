import { randomUUID } from 'node:crypto';
import { addMonths, type Caller } from '@hearth/contracts';
import { isMet, publishedHomes } from '@hearth/provider-records-contract';
import { hearth, homeColumns, type HomeVisit } from '@hearth/server/access';
import { readAll, rowsOf, select, type Db } from '@hearth/server/database';
import { fromToday, samplePdf } from '@hearth/server/demo';
import { saveUpload } from '@hearth/server/files';
import { found } from '@hearth/server/http';
import type { Platform } from '@hearth/server/platform';
import { recommend } from '../applications/approve';
import { applicationUnderWay } from '../applications/read-applications';
import { openApplication } from '../applications/steps';
import { wholeList, type ListedItem } from '../checklist/read-checklist';
import { sendUpload } from '../checklist/submit';
import { returnSubmission, setAppointment } from '../checks/decide';
import { checkOf } from '../checks/record-checks';
import { Template } from '../requirements/entities';
import { reviewHomes } from '../review/review';
import { checksTable } from '../tables';
import { seedReferences } from './references';

const nameOf = ({ name, subjectName }: ListedItem) =>
  [name[0], subjectName ?? []].flat().join(': ');

/** By home, the items that are not simply in order: the days until one expires, or null for one that was never done. */
const exceptions: Record<string, Record<string, number | null>> = {
  900101: {
    'Renewal application': null,
    'Training hours: Grace Okafor': null,
    'Car insurance: 2019 Honda Odyssey': 7,
    "Driver's license: Samuel Okafor": 40,
    'Rabies record: Dog': 25,
    'Home inspection': 45,
  },
  900104: { 'Car insurance: 2021 Subaru Outback': -9 },
  900105: {
    'License application': null,
    'References: Walter Yoder': null,
    'Fingerprint check: Walter Yoder': null,
    'Home study': null,
  },
};

async function seedChecks(tx: Db, { home, caller }: HomeVisit) {
  const rows = (await wholeList(tx, home)).flatMap((item) => {
    const days = exceptions[home.number]?.[nameOf(item)];
    if (days === null || isMet(item)) return [];
    const endDate = days === undefined ? null : fromToday(days);
    const isRecent = item.forRenewal || home.number === '900105';
    const isYearly = item.months !== null && item.months < 24;
    const date = endDate
      ? addMonths(endDate, -(item.months ?? 12))
      : fromToday(isRecent ? -2 : isYearly ? -150 : -400);
    const result = { outcome: 'Passed', date, endDate, recorderId: caller.id };
    return { id: randomUUID(), ...checkOf(home.id, item), ...result };
  });
  await tx.insert(checksTable.entity, rows);
}

/** The foster home has sent two papers, one of which came back, and its inspection is set. */
async function seedRenewal(platform: Platform, family: HomeVisit, worker: HomeVisit) {
  const items = await wholeList(platform.db.manager, family.home);
  const keyOf = (name: string) => {
    const { typeId, subjectId } = found(items.find((item) => nameOf(item).startsWith(name)));
    return { id: randomUUID(), typeId, subjectId };
  };
  async function send(name: string) {
    const { id } = await saveUpload(
      platform,
      family,
      await samplePdf(name.replace(':', ' of'), []),
    );
    const upload = { ...keyOf(name), fileIds: [id], note: null };
    await platform.db.transaction((tx) => sendUpload(tx, family, upload));
    return upload.id;
  }
  await send('Rabies record');
  const license = await send("Driver's license: Samuel");
  await platform.db.transaction(async (tx) => {
    await returnSubmission(tx, worker, license, { reason: 'The date is cut off' });
    await setAppointment(tx, worker, {
      ...keyOf('Home inspection'),
      date: fromToday(3),
      time: '16:00',
    });
  });
}

/** Two renewals, one of them recommended, a kinship approval under way, and a lapse. */
export async function seedDemoLicensing(
  platform: Platform,
  people: Record<'foster' | 'field', Caller>,
) {
  const { db } = platform;
  const row = rowsOf(publishedHomes);
  const homes = await readAll(db.manager, select(homeColumns(row)).from(row));
  const visits = homes.map((home) => ({ ...hearth, caller: people.field, home }));
  const at = (number: string) => found(visits.find(({ home }) => home.number === number));

  await db.transaction(async (tx) => {
    await tx.update(Template, { sample: true }, { active: true });
    const { home } = at('900105');
    if (!(await applicationUnderWay(tx, home.id)))
      await openApplication(tx, at('900105'), home, 'kinship');
    await reviewHomes(tx, {});
    for (const visit of visits) await seedChecks(tx, visit);
    await seedReferences(tx, platform.secretKey, at('900105'));
    const { id, version } = found(await applicationUnderWay(tx, at('900103').home.id));
    await recommend(tx, at('900103'), id, {
      ...{ id: randomUUID(), version, type: 'Therapeutic foster home', status: 'Active' },
      ...{ number: 'NE-90103', capacity: 2, beginDate: fromToday(22), endDate: fromToday(751) },
      note: 'A steady home, with no concerns in two years.',
    });
  });
  await seedRenewal(platform, { ...at('900101'), caller: people.foster }, at('900101'));
  await db.transaction((tx) => reviewHomes(tx, {}));
}

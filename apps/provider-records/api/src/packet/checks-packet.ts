import {
  addDays,
  addMonths,
  type PacketEntry,
  type PacketGap,
  type Phrase,
} from '@hearth/contracts';
import {
  checks,
  homePaths,
  household,
  itemTitle,
  pets,
  READ_CHECKS,
  vehicles,
} from '@hearth/provider-records-contract';
import { reachesCase, type HomeVisit } from '@hearth/server/access';
import { wordingOf } from '@hearth/server/agency';
import {
  and,
  compare,
  is,
  isNull,
  lookUp,
  onlyIf,
  pick,
  readAll,
  select,
  type Db,
} from '@hearth/server/database';
import { StoredFile } from '@hearth/server/files';
import { packetPart } from '@hearth/server/packet';
import { sql } from 'kysely';
import { classesOf, type Item } from '../checklist/items';
import { sameItem } from '../checklist/read-checklist';
import { submissionsOf } from '../checklist/read-submissions';
import { isFileReadable } from '../checklist/sight';
import { checkRows, ownRows, subjectOf } from '../own-rows';
import { itemsDuring, type ItemDuring } from './items-during';
import { readLicenses, whileOpen } from './license-packet';
import { coveredBySum, uncovered, type Cover } from './uncovered';

function readChecks(db: Db, visit: HomeVisit, until: string) {
  const check = checkRows();
  const [member, vehicle, pet] = [ownRows(household), ownRows(vehicles), ownRows(pets)];
  return readAll(
    db,
    select({
      ...pick(check, 'id', 'outcome', 'date', 'endDate', 'fileId'),
      typeId: check.typeId.$notNull(),
      subjectId: subjectOf(check),
      wording: wordingOf(check.typeId).$notNull(),
      subjectName: sql<string | null>`coalesce(
        ${select(pick(member, 'name')).from(member).where(is(member.id, check.memberId))},
        ${select(pick(vehicle, 'name')).from(vehicle).where(is(vehicle.id, check.vehicleId))},
        ${select(pick(pet, 'pet')).from(pet).where(is(pet.id, check.petId))})`,
      fileName: onlyIf(isFileReadable(visit, check), lookUp(StoredFile, 'name', check.fileId)),
    })
      .from(check)
      .where(
        and(
          is(check.providerId, visit.home.id),
          isNull(check.voidReason),
          compare(check.date, '<=', until),
        ),
      )
      .orderBy(check.date)
      .orderBy(check.recordedAt),
  );
}
type Check = Awaited<ReturnType<typeof readChecks>>[number];

const readSent = (db: Db, visit: HomeVisit) => readAll(db, submissionsOf(visit.home, visit));

const expiryOf = ({ date, endDate }: Pick<Check, 'date' | 'endDate'>, item?: Item) =>
  endDate ?? (item?.months ? addMonths(date, item.months) : null);

/** A failure stands until a pass or a waiver follows it. No other reference makes up for one. */
const failedRuns = (item: Item, own: Check[]) =>
  own.flatMap(({ outcome, date }, index) => {
    if (outcome !== 'Not passed') return [];
    const mended = own
      .slice(index)
      .find(
        (later) =>
          later.outcome === 'Waived' || (later.outcome === 'Passed' && item.metBy !== 'reference'),
      );
    return { from: date, to: mended ? addDays(mended.date, -1) : null };
  });

/** The days on which an item had enough checks, references or training that still held. */
async function coversOf(db: Db, homeId: string, item: ItemDuring, own: Check[]) {
  const { metBy, needed, until } = item;
  const one = classesOf({ id: homeId, today: until }, item);
  const isTraining = metBy === 'hours' || metBy === 'course';
  const classes = isTraining ? await readAll(db, select(pick(one, 'date', 'units')).from(one)) : [];
  const parts = [
    ...own
      .filter(({ outcome }) => outcome !== 'Not passed')
      .map((check) => ({
        ...check,
        units: metBy === 'reference' && check.outcome === 'Passed' ? 1 : needed,
      })),
    ...classes.map(({ date, units }) => ({
      ...{ date, endDate: null },
      units: metBy === 'hours' ? units : needed,
    })),
  ];
  return coveredBySum(
    parts.map((part) => ({ from: part.date, to: expiryOf(part, item), units: part.units })),
    needed,
  );
}

/** What an item lacked from a day on. */
function lacksOf(item: ItemDuring, own: Check[], covers: Cover[], since: string): Phrase[] {
  const { until, state, metBy, ofAgeOn, arrived } = item;
  const days = { from: [since, ofAgeOn ?? since, arrived].toSorted()[2] ?? since, to: until };
  const failed = failedRuns(item, own);
  const never =
    metBy === 'hours' || metBy === 'reference'
      ? 'Not enough on record from {{from, day}} to {{to, day}}'
      : 'None on record from {{from, day}} to {{to, day}}';
  const lacks = [
    ...uncovered(days, [...covers, ...failed]).map((values) => ({
      text: covers.some(({ from }) => String(from) < values.from)
        ? 'Lapsed from {{from, day}} to {{to, day}}'
        : never,
      values,
    })),
    ...uncovered(days, uncovered(days, failed)).map((values) => ({
      text: 'Not passed from {{from, day}} to {{to, day}}',
      values,
    })),
  ];
  return lacks.length === 0 && state === 'missing'
    ? [{ text: 'Not met on {{until, day}}', values: { until } }]
    : lacks;
}

function filesOf(
  { home, reach }: HomeVisit,
  check: Check,
  all: Awaited<ReturnType<typeof readSent>>,
) {
  const own = `/api/provider-records/providers/${home.id}`;
  const sent = all
    .filter(({ checkId, withheld }) => checkId === check.id && !withheld)
    .toReversed();
  return [
    ...sent.flatMap(({ id, kind, files, formId, blocks }) => [
      // A form is among the home's forms, which take more reach than its checks.
      ...(formId && reachesCase(reach, home.id)
        ? [{ path: `/api/forms/providers/${home.id}/custom-forms/${formId}/pdf` }]
        : []),
      ...(kind === 'reference' && blocks.length > 0
        ? [{ path: `${own}/checklist/references/${id}/pdf` }]
        : []),
      ...files.map((file) => ({
        path: `${own}/checklist/submissions/${id}/files/${file.id}`,
        name: file.name,
      })),
    ]),
    ...(check.fileName ? [{ path: `${own}/checks/${check.id}/file`, name: check.fileName }] : []),
  ];
}

const noList: PacketGap = {
  title: { text: 'No checklist applies to this home, so its checks could not be judged' },
  link: homePaths.checklist,
};

export const checksPacket = packetPart({
  name: 'checks',
  permission: READ_CHECKS,
  async read(db, visit, period) {
    const home = visit.home.id;
    const open = await whileOpen(db, visit, period);
    const items = open.from <= open.to ? await itemsDuring(db, visit.home, open) : [];
    const all = await readChecks(db, visit, period.to);
    const sent = await readSent(db, visit);
    // Checks are due from the first license on. Of an applicant, only where the list stood at the end is told.
    const [first] = await readLicenses(db, home);
    const licensed = first ? (first.beginDate ?? open.from) : open.to;
    const since = [open.from, licensed, open.to].toSorted()[1] ?? open.from;
    const gaps: PacketGap[] = [];
    for (const item of items.filter(({ until }) => until >= since)) {
      const own = all.filter((check) => sameItem(item, check));
      const lacks = lacksOf(item, own, await coversOf(db, home, item, own), since);
      gaps.push(
        ...lacks.map((detail) => ({ title: itemTitle(item), detail, link: homePaths.checklist })),
      );
    }
    return {
      entries: all.flatMap((check): PacketEntry[] => {
        // It lasted by the latest terms under which it held at all.
        const own = items.filter((one) => sameItem(one, check));
        const item =
          own.find((one) => (expiryOf(check, one) ?? one.arrived) >= one.arrived) ?? own.at(-1);
        const expiry = expiryOf(check, item);
        if (expiry && expiry < period.from) return [];
        return [
          {
            date: check.date,
            title: itemTitle({ ...check, name: item?.name ?? [check.wording] }),
            detail: {
              text: expiry ? '{{status, term}}, through {{endDate, day}}' : '{{status, term}}',
              values: { status: check.outcome, endDate: expiry ?? '' },
            },
            link: checks.path,
            files: filesOf(visit, check, sent),
          },
        ];
      }),
      missing: items.length === 0 && open.from <= open.to ? [noList] : gaps,
    };
  },
});

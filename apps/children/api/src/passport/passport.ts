import {
  allergyLines,
  barredLines,
  caseTeam,
  childConditions,
  childPhotos,
  children,
  courtDates,
  medications,
  preventativeMeasures,
  seesMedicaidNumber,
} from '@hearth/children-contract';
import {
  ageOn,
  factsBlock,
  formatDay,
  heading,
  tableBlock,
  type Block,
  type DocumentData,
  type Row,
  type RowOf,
  type Section,
} from '@hearth/contracts';
import { todayOf, type ChildVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { getRow, listRows } from '@hearth/server/sections';
import { overviewOf } from '../care/cards';
import { comingHearings } from '../court/court-dates';
import { currentMedications } from '../medications/current';
import { childTable, tableOf } from '../tables';

/** An end date that has been set, such as the last day of a measure, gets a column. */
const tableWithEnds = ({ fields }: Section, rows: Row[], names: string[]) =>
  tableBlock(fields, rows, rows.some((row) => row['endDate']) ? [...names, 'endDate'] : names);

/** Instructions get the page's whole width, under the name of their dose. */
async function medicationBlocks(db: Db, visit: ChildVisit): Promise<Block[]> {
  const orders = await currentMedications(db, [visit.child.id], visit);
  const { prescribedFor, prescribedBy } = medications.fields;
  const fields = {
    name: { kind: 'text', label: 'Medication' },
    detail: { kind: 'text', label: 'How and when' },
    ...{ prescribedFor, prescribedBy },
  } as const;
  return [
    heading(medications.title),
    tableBlock(fields, orders, ['name', 'detail', 'prescribedFor', 'prescribedBy']),
    ...orders.flatMap(({ name, frequency, frequencyNotes: text }): Block[] =>
      text
        ? [
            {
              kind: 'text',
              label: `Notes on ${[name, frequency].filter(Boolean).join(', ')}`,
              text,
            },
          ]
        : [],
    ),
  ];
}

/** What must be seen first. */
async function leadOf(db: Db, visit: ChildVisit): Promise<Block[]> {
  const { allergies, barred, photoId } = await overviewOf(db, visit);
  const photo = photoId && (await getRow(db, tableOf(childPhotos), visit, photoId));
  const blocks: (Block | false | '' | null)[] = [
    { kind: 'boxed', urgent: allergies.state !== 'none-known', lines: allergyLines(allergies) },
    barred.length > 0 && { kind: 'boxed', urgent: true, lines: barredLines(barred) },
    photo && {
      kind: 'picture',
      small: true,
      label: `Photo of ${formatDay(String(photo['takenOn']))}`,
      fileId: String(photo['fileId']),
    },
  ];
  return blocks.flatMap((block) => block || []);
}

/** What a doctor, a school or a respite home needs to know today. */
export async function passportOf(db: Db, visit: ChildVisit) {
  const child = (await getRow(db, childTable, visit, visit.child.id)) as RowOf<typeof children>;
  const today = todayOf(visit);
  async function inForce<S extends Section>(section: S, names: (keyof S['fields'] & string)[]) {
    const { items } = await listRows(db, tableOf(section), visit, {
      sort: section.sort.by,
      order: section.sort.order,
      page: 1,
      pageSize: 200,
    });
    const rows = items.filter(({ ended }) => !ended);
    return [heading(section.title), tableWithEnds(section, rows, names)];
  }

  const document: DocumentData = {
    title: "Child's passport",
    subtitle: `${child.name}, age ${ageOn(child.birthDate, today)}`,
    blocks: [
      ...(await leadOf(db, visit)),
      {
        kind: 'text',
        text: `As of ${formatDay(today)}. Confidential: show it only to those who care for this child.`,
      },
      factsBlock(children.fields, child, [
        'birthDate',
        'gender',
        'insurer',
        ...(seesMedicaidNumber(visit.caller) ? (['medicaidNumber'] as const) : []),
        'doctor',
        'doctorPhone',
        'dentist',
        'dentistPhone',
        'iep',
        'school',
        'schoolPhone',
        'caseManager',
        'officePhone',
        'officeAddress',
        ...(child.endDate ? (['endDate'] as const) : []),
      ]),
      ...(await medicationBlocks(db, visit)),
      ...(await inForce(childConditions, ['condition', 'lastOccurrence', 'explanation'])),
      ...(await inForce(preventativeMeasures, ['measure', 'notes'])),
      ...(await inForce(caseTeam, ['name', 'role', 'phone', 'email'])),
      heading('Coming court dates'),
      tableWithEnds(courtDates, await comingHearings(db, visit), [
        'date',
        'time',
        'hearing',
        'location',
      ]),
    ],
  };
  return { name: 'Passport', about: [child.name, today], document };
}

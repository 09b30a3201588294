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
  heading,
  tableBlock,
  type Block,
  type DocumentData,
  type Language,
  type Row,
  type RowOf,
  type Section,
  type Translate,
} from '@hearth/contracts';
import { todayOf, type ChildVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { translatorOf } from '@hearth/server/platform';
import { getRow, listRows } from '@hearth/server/sections';
import { overviewOf } from '../care/cards';
import { comingHearings } from '../court/court-dates';
import { currentMedications } from '../medications/current';
import { childTable, tableOf } from '../tables';

/** An end date that has been set, such as the last day of a measure, gets a column. */
const tableWithEnds = ({ fields }: Section, rows: Row[], names: string[], t: Translate) =>
  tableBlock(fields, rows, rows.some((row) => row['endDate']) ? [...names, 'endDate'] : names, t);

/** Instructions get the page's whole width, under the name of their dose. */
async function medicationBlocks(db: Db, visit: ChildVisit, t: Translate): Promise<Block[]> {
  const orders = await currentMedications(db, [visit.child.id], visit, t);
  const { prescribedFor, prescribedBy } = medications.fields;
  const fields = {
    name: { kind: 'text', label: t('Medication', { context: 'one' }) },
    detail: { kind: 'text', label: 'How and when' },
    ...{ prescribedFor, prescribedBy },
  } as const;
  return [
    heading(medications.title),
    tableBlock(fields, orders, ['name', 'detail', 'prescribedFor', 'prescribedBy'], t),
    ...orders.flatMap(({ name, frequency, frequencyNotes: text }): Block[] =>
      text
        ? [
            {
              kind: 'text',
              label: frequency
                ? t('Notes on {{name}}, {{frequency, term}}', { name, frequency })
                : t('Notes on {{name}}', { name }),
              text,
            },
          ]
        : [],
    ),
  ];
}

/** What must be seen first. */
async function leadOf(db: Db, visit: ChildVisit, t: Translate): Promise<Block[]> {
  const { allergies, barred, photoId } = await overviewOf(db, visit);
  const photo = photoId && (await getRow(db, tableOf(childPhotos), visit, photoId));
  const blocks: (Block | false | '' | null)[] = [
    { kind: 'boxed', urgent: allergies.state !== 'none-known', lines: allergyLines(allergies, t) },
    barred.length > 0 && { kind: 'boxed', urgent: true, lines: barredLines(barred, t) },
    photo && {
      kind: 'picture',
      small: true,
      label: t('Photo of {{name}}, {{date, day}}', {
        name: visit.child.name,
        date: String(photo['takenOn']),
      }),
      fileId: String(photo['fileId']),
    },
  ];
  return blocks.flatMap((block) => block || []);
}

/** What a doctor, a school or a respite home needs to know today. */
export async function passportOf(db: Db, visit: ChildVisit, language: Language) {
  const t = translatorOf(language);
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
    return [heading(section.title), tableWithEnds(section, rows, names, t)];
  }

  const document: DocumentData = {
    title: "Child's passport",
    subtitle: t('{{name}}, age {{age}}', { name: child.name, age: ageOn(child.birthDate, today) }),
    blocks: [
      ...(await leadOf(db, visit, t)),
      {
        kind: 'text',
        text: t(
          'As of {{today, day}}. Confidential: show it only to those who care for this child.',
          { today },
        ),
      },
      factsBlock(
        children.fields,
        child,
        [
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
        ],
        t,
      ),
      ...(await medicationBlocks(db, visit, t)),
      ...(await inForce(childConditions, ['condition', 'lastOccurrence', 'explanation'])),
      ...(await inForce(preventativeMeasures, ['measure', 'notes'])),
      ...(await inForce(caseTeam, ['name', 'role', 'phone', 'email'])),
      heading('Coming court dates'),
      tableWithEnds(
        courtDates,
        await comingHearings(db, visit),
        ['date', 'time', 'hearing', 'location'],
        t,
      ),
    ],
  };
  return { name: t('Passport'), about: [child.name, today], document, language };
}

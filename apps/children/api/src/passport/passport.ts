import {
  ageOn,
  caseTeam,
  childConditions,
  children,
  courtDates,
  factsBlock,
  formatDay,
  heading,
  medications,
  preventativeMeasures,
  tableBlock,
  type DocumentData,
  type RowOf,
  type Section,
} from '@hearth/contracts';
import { getRow, listRows, todayOf, type ChildVisit, type Db } from '@hearth/server';
import { comingHearings } from '../court/court-dates';
import { childTable, tableOf } from '../tables';

/** What a doctor, a school or a respite home needs to know today. */
export async function passportOf(db: Db, visit: ChildVisit): Promise<DocumentData> {
  const child = (await getRow(db, childTable, visit, visit.child.id)) as RowOf<typeof children>;
  const today = todayOf(visit);
  async function inForce<S extends Section>(section: S, names: (keyof S['fields'] & string)[]) {
    const { items } = await listRows(db, tableOf(section), visit, {
      sort: section.sort.by,
      order: section.sort.order,
      page: 1,
      pageSize: 200,
    });
    return [
      heading(section.title),
      tableBlock(
        section.fields,
        items.filter(({ ended }) => !ended),
        names,
      ),
    ];
  }
  return {
    title: "Child's passport",
    subtitle: `${child.name}, age ${ageOn(child.birthDate, today)}`,
    blocks: [
      {
        kind: 'text',
        text: `As of ${formatDay(today)}. Confidential: show it only to those who care for this child.`,
      },
      factsBlock(children.fields, child, [
        'birthDate',
        'gender',
        'insurer',
        'caseManager',
        'officePhone',
        'officeAddress',
      ]),
      ...(await inForce(medications, [
        'medication',
        'dosage',
        'frequency',
        'prescribedFor',
        'prescribedBy',
        'frequencyNotes',
      ])),
      ...(await inForce(childConditions, ['condition', 'lastOccurrence', 'explanation'])),
      ...(await inForce(preventativeMeasures, ['measure', 'notes'])),
      ...(await inForce(caseTeam, ['name', 'role', 'phone', 'email'])),
      heading('Coming court dates'),
      tableBlock(courtDates.fields, await comingHearings(db, visit), [
        'date',
        'time',
        'hearing',
        'location',
      ]),
    ],
  };
}

// The homes that have a child hear of each change to what they must act on.
import {
  allergies,
  childConditions,
  childContacts,
  childPaths,
  medicationNotices,
  publishedStays,
} from '@hearth/children-contract';
import type { Phrase, Section } from '@hearth/contracts';
import {
  and,
  coalesce,
  compare,
  is,
  isSet,
  joinedOn,
  not,
  or,
  rowsOf,
  select,
  TODAY,
} from '@hearth/server/database';
import { notify } from '@hearth/server/notices';
import type { SectionTable } from '@hearth/server/sections';
import { batchesOf, changesAny, plannedRows, plannedValue } from '@hearth/server/transfer';
import { sql } from 'kysely';
import { childOf } from '../medications/ordering';
import { tellHomes } from '../medications/tell';

interface Watched {
  section: Section;
  title: Phrase;
  facts: string[];
  /** A row that has this value, and had no other, is no news. */
  harmless?: { field: string; value: string };
}

const factsOf = ({ proposal = {} }: Section) => [...Object.keys(proposal), 'endDate'];

export const watched: Watched[] = [
  {
    section: allergies,
    title: { text: "A child's allergies have changed" },
    facts: factsOf(allergies),
  },
  {
    section: childConditions,
    title: { text: "A child's conditions have changed" },
    facts: ['condition', 'explanation', 'endDate'],
  },
  {
    section: childContacts,
    title: { text: 'Who may have contact with a child has changed' },
    facts: ['name', 'contact', 'terms', 'beginDate', 'endDate'],
    harmless: { field: 'contact', value: 'Permitted' },
  },
];

export const tellOfWrite =
  ({ section, title, facts, harmless }: Watched): SectionTable['afterWrite'] =>
  async (tx, visit, row, was) => {
    if (was && facts.every((name) => was[name] === row[name])) return;
    if (harmless && [row, was ?? row].every((one) => one[harmless.field] === harmless.value))
      return;
    const childId = childOf(visit);
    await tellHomes(tx, childId, {
      title,
      link: `${section.path}?child=${childId}`,
      about: row.id,
      senderId: visit.caller.id,
    });
  };

/** One notice for each home, however many lines are about its children. A row that had ended before it came is history. */
export const tellOfImport =
  ({ title, facts, harmless }: Omit<Watched, 'section'>): SectionTable['afterImport'] =>
  async (tx) => {
    const [planned, stay] = [rowsOf(plannedRows), rowsOf(publishedStays)];
    const isPast = sql<boolean>`${plannedValue(planned, 'endDate')}::date < ${TODAY}`;
    const homes = select({ id: stay.providerId.$notNull() })
      .from(planned)
      .distinct()
      .innerJoin(stay, joinedOn(is(stay.childId, planned.owner.$castTo<string>())))
      .where(
        and(
          stay.current,
          isSet(stay.providerId),
          changesAny(planned, facts, true),
          or(isSet(planned.changes), not(coalesce(isPast, false))),
          harmless &&
            or(
              compare(plannedValue(planned, harmless.field), '<>', harmless.value),
              changesAny(planned, [harmless.field]),
            ),
        ),
      );
    for await (const batch of batchesOf(tx, homes))
      await notify(
        tx,
        { family: batch.map(({ id }) => id) },
        { kind: medicationNotices, title, link: childPaths.child, bulk: true },
      );
  };

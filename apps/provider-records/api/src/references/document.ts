import { dateIn, formatDay, type DocumentData } from '@hearth/contracts';
import { household } from '@hearth/provider-records-contract';
import type { HomeVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { notFound } from '@hearth/server/http';
import { findRow } from '@hearth/server/sections';
import { getSent } from '../checklist/read-submissions';
import { tableOf } from '../tables';

/** What a reference answered, for staff and auditors. */
export async function referenceDocument(
  db: Db,
  visit: HomeVisit,
  id: string,
): Promise<DocumentData> {
  const { home } = visit;
  const { kind, party, email, subjectId, sentAt, blocks } = await getSent(db, visit, id);
  if (kind !== 'reference' || blocks.length === 0) throw notFound();
  const member = await findRow(db, tableOf(household), visit, subjectId);
  const facts = [
    { label: 'About', value: String(member?.['name'] ?? home.name) },
    { label: 'From', value: party },
    { label: 'Email', value: email },
    { label: 'Date', value: formatDay(dateIn(home.timeZone, new Date(sentAt))) },
  ];
  return {
    title: 'Reference',
    subtitle: `${home.name} (${home.number}). For staff alone.`,
    blocks: [{ kind: 'facts', facts }, ...blocks],
  };
}

// Where a request for a reference stands, for the list and the to-dos to build on.
import { underWay } from '@hearth/provider-records-contract';
import {
  ago,
  and,
  compare,
  exists,
  is,
  isAmong,
  not,
  or,
  rowsOf,
  select,
  type Columns,
  type Operand,
} from '@hearth/server/database';
import { StoredApplication } from '../applications/entities';
import type { StoredSubmission } from '../checklist/entities';
import { StoredReferenceLink } from './entities';

type Sent = Columns<StoredSubmission>;

const isUnanswered = (sent: Sent) => and(is(sent.kind, 'reference'), is(sent.status, 'asked'));

/** Its last day has passed, or its application has ended. */
export function hasExpired(sent: Sent, today: Operand<string>) {
  const application = rowsOf(StoredApplication);
  const ended = select()
    .from(application)
    .where(and(is(application.id, sent.applicationId), not(isAmong(application.status, underWay))));
  return and(isUnanswered(sent), or(compare(sent.date, '<', today), exists(ended)));
}

/** Nobody gets a reminder within a day of the last mail, unless that one's link is dead. */
export function isRemindable(sent: Sent, today: Operand<string>) {
  const link = rowsOf(StoredReferenceLink);
  const recent = select()
    .from(link)
    .where(and(is(link.submissionId, sent.id), compare(link.mailedAt, '>', ago('1 day'))));
  return and(isUnanswered(sent), or(not(exists(recent)), hasExpired(sent, today)));
}

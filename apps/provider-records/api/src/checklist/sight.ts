// Which staff may read what a checklist holds. Where an item stands is for all of them.
import { publishedChecklistForms } from '@hearth/forms-contract';
import {
  caseInReach,
  namesSealedChild,
  textsIn,
  type HomeVisit,
  type Reach,
} from '@hearth/server/access';
import {
  and,
  compare,
  exists,
  hasRows,
  is,
  isAmong,
  isSet,
  lookUp,
  not,
  or,
  rowsOf,
  select,
  type Condition,
  type Db,
  type Table,
} from '@hearth/server/database';
import { sql, type Expression } from 'kysely';
import { checkRows } from '../own-rows';
import { Requirement } from '../requirements/entities';
import { StoredSubmission } from './entities';

/** Without a caller, it is the portal itself. */
export interface Reader {
  caller?: { id: string };
  reach: Reach;
}

const readsAll = ({ cases, sealed }: Reach) => cases === 'all' && sealed.children.length === 0;

const NO_CHILD = sql<null>`NULL::uuid`;

/** Any paper may speak of a child who was in the home on its day or since. A form also takes the home's caseload, as every form does. */
function paperInReach(
  reach: Reach,
  providerId: Expression<string>,
  since: Expression<Date>,
  isForm: Condition,
) {
  const about = { providerId, childId: NO_CHILD };
  return and(
    caseInReach({ ...reach, cases: 'all' }, about, since),
    or(not(isForm), caseInReach(reach, about)),
  );
}

/** An upload or a file for such an item is the form on paper. */
function asksForForm(typeId: Expression<string | null>) {
  const rule = rowsOf(Requirement);
  return exists(
    select()
      .from(rule)
      .where(and(is(rule.typeId, typeId), is(rule.metBy, 'form'))),
  );
}

export function isReadable({ caller, reach }: Reader, sent: Table<StoredSubmission>) {
  if (readsAll(reach)) return sql.lit(true);
  const since = sql<Date>`least(${sent.sentAt}, ${lookUp(publishedChecklistForms, 'date', sent.formId)})`;
  const isForm = or(is(sent.kind, 'form'), and(is(sent.kind, 'upload'), asksForForm(sent.typeId)));
  const isPaper = isAmong(sent.kind, ['form', 'upload', 'reference']);
  const texts = sql<string>`concat_ws(' ', ${sent.note}, ${sent.reason}, ${textsIn(sent.blocks)})`;
  return or(
    // Whoever asked for a reference has not written it.
    caller && and(is(sent.senderId, caller.id), compare(sent.kind, '<>', 'reference')),
    and(
      or(not(isPaper), paperInReach(reach, sent.providerId, since, isForm)),
      not(namesSealedChild(reach, sent.providerId, texts)),
    ),
  );
}

/** The file that staff put with a check. */
export const isFileReadable = ({ caller, reach }: Reader, check: ReturnType<typeof checkRows>) =>
  or(
    caller && sql<boolean>`(${is(check.recorderId, caller.id)}) IS TRUE`,
    paperInReach(
      reach,
      check.providerId,
      sql<Date>`${check.date}::timestamptz`,
      asksForForm(check.typeId),
    ),
  );

export function withholdsCheckFile(db: Db, reader: Reader, id: string) {
  const check = checkRows();
  return hasRows(
    db,
    select()
      .from(check)
      .where(and(is(check.id, id), not(isFileReadable(reader, check)))),
  );
}

/** A license file is one PDF, so it takes the sight of all that was there when it was made. */
export function isLicenseFileReadable(visit: HomeVisit, madeAt: Expression<Date>) {
  const { home, reach } = visit;
  if (readsAll(reach)) return sql.lit(true);
  const [sent, check] = [rowsOf(StoredSubmission), checkRows()];
  const sentBefore = and(is(sent.providerId, home.id), compare(sent.sentAt, '<=', madeAt));
  const filedBefore = and(
    is(check.providerId, home.id),
    isSet(check.fileId),
    compare(check.recordedAt, '<=', madeAt),
  );
  return and(
    not(
      exists(
        select()
          .from(sent)
          .where(and(sentBefore, not(isReadable(visit, sent)))),
      ),
    ),
    not(
      exists(
        select()
          .from(check)
          .where(and(filedBefore, not(isFileReadable(visit, check)))),
      ),
    ),
  );
}

// A form about one adult, such as a health questionnaire, is kept from the rest of the household.
import { isAgency } from '@hearth/contracts';
import type { FormDefinition } from '@hearth/forms-contract';
import { publishedUsers } from '@hearth/gateway-contract';
import { publishedMembers } from '@hearth/provider-records-contract';
import { canSignIn, personalLogins } from '@hearth/server/access';
import {
  and,
  compare,
  exists,
  is,
  lookUp,
  not,
  or,
  readValue,
  rowsOf,
  select,
  type Columns,
  type Db,
} from '@hearth/server/database';
import type { Viewer } from '@hearth/server/todos';
import type { Expression } from 'kysely';
import type { CompletedForm } from './entities';

type Reader = Omit<Viewer, 'reach'>;

/** Until a draft names its member, it may be about an adult. */
export const isAboutAdult = async (db: Db, { built }: FormDefinition, memberId: string | null) =>
  built?.definition.about === 'member' &&
  (await readValue(db, lookUp(publishedMembers, 'type', memberId))) !== 'Child';

/** Of a form or a draft. */
export const isNotAnothers = (
  reader: Reader,
  form: Columns<{ personal: boolean; authorId: string | null; memberId: string | null }>,
) =>
  and(
    !isAgency(reader) &&
      or(
        not(form.personal),
        is(form.authorId, reader.id),
        is(form.memberId, lookUp(publishedUsers, 'memberId', reader.id)),
      ),
  );

/** What is owed about an adult who can sign in is theirs to fill in. */
export function isNotOwedByAnother(reader: Reader, memberId: Expression<string | null>) {
  const login = rowsOf(publishedUsers);
  const theirs = and(
    is(login.memberId, memberId),
    compare(login.id, '<>', reader.id),
    canSignIn(login),
  );
  return and(!isAgency(reader) && not(exists(select().from(login).where(theirs))));
}

/** The logins that may hear of a form, if not all of its home's. */
export const readersOf = async (db: Db, { personal, authorId, memberId }: CompletedForm) =>
  personal ? personalLogins(db, memberId, authorId) : undefined;

import { childPaths, publishedChildren, publishedStays } from '@hearth/children-contract';
import { accountPaths } from '@hearth/gateway-contract';
import { isLivingThere } from '@hearth/server/access';
import {
  and,
  arrayOf,
  compare,
  derived,
  every,
  exists,
  is,
  isAnyOf,
  isSet,
  joinedOn,
  lateral,
  not,
  onlyIf,
  pick,
  plain,
  rowsOf,
  scalar,
  select,
  type Table,
} from '@hearth/server/database';
import { todoSource } from '@hearth/server/todos';
import { sql } from 'kysely';
import { adminsAmong } from './addressees';
import { forAdmins } from './admin-todos';
import { Seal } from './entities';
import { sealReference, unnamedWorkerOf } from './seals';

/** Another child who is not sealed has the same name and date of birth. Whoever entered them could not know. */
function secondRecordOf({ childId, providerId }: Table<Seal>) {
  const [child, twin, stay, other] = [
    rowsOf(publishedChildren),
    rowsOf(publishedChildren),
    rowsOf(publishedStays),
    rowsOf(Seal),
  ];
  const living = select(pick(stay, 'childId'))
    .from(stay)
    .where(and(is(stay.providerId, providerId), isLivingThere(stay)));
  return scalar(
    select(pick(twin, 'id'))
      .from(child)
      .innerJoin(
        twin,
        joinedOn(
          is(twin.birthDate, child.birthDate),
          is(plain(twin.name), plain(child.name)),
          compare(twin.id, '<>', child.id),
        ),
      )
      .where(
        and(
          isAnyOf(child.id, sql`${arrayOf(living)} || ${childId}`),
          not(exists(select().from(other).where(is(other.childId, twin.id)))),
        ),
      )
      .limit(1),
  );
}

const troubles = {
  unkept: [
    'Name an Admin for sealed case {{reference}}',
    'It names none who can sign in, so its work may reach nobody',
  ],
  again: [
    'A child of sealed case {{reference}} is on record twice',
    'Correct the new record, or seal it too',
  ],
  worker: [
    'Sealed case {{reference}} does not name its worker',
    'Name them, or give the home another worker. Until then its work is yours',
  ],
} as const;

/** What a seal hides from those who could otherwise put it right. */
export const sealTodos = todoSource({
  ...forAdmins,
  rows(_audience, viewer) {
    const seal = rowsOf(Seal);
    const named = isAnyOf(sql<string>`${viewer.id}::uuid`, seal.staffIds);
    // The offsets have each of these worked out once for a seal.
    const twin = lateral(
      select({ id: onlyIf(named, secondRecordOf(seal)) })
        .from()
        .offset(sql.lit(0)),
    );
    const trouble = sql<
      keyof typeof troubles | null
    >`CASE WHEN ${not(exists(adminsAmong(seal.staffIds)))} THEN 'unkept'
      WHEN ${not(named)} THEN NULL
      WHEN ${isSet(twin.id)} THEN 'again' WHEN ${isSet(unnamedWorkerOf(seal))} THEN 'worker' END`;
    const each = derived(
      select({
        ...pick(seal, 'id', 'number'),
        providerId: sql<null>`NULL::uuid`,
        at: seal.createdAt,
        trouble: trouble.$notNull(),
        twinId: twin.id,
      })
        .from(seal, twin)
        .offset(sql.lit(0)),
    );
    return select(every(each)).from(each).where(isSet(each.trouble));
  },
  describe({ number, trouble, twinId }) {
    const [text, detail] = troubles[trouble];
    return {
      title: { text, values: { reference: sealReference(number) } },
      detail: { text: detail },
      clock: 'waiting',
      link:
        trouble === 'again'
          ? `${childPaths.child}?child=${twinId}&provider=`
          : accountPaths.sealedCases,
    };
  },
});

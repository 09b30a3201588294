import { publishedStays } from '@hearth/children-contract';
import { isAgency } from '@hearth/contracts';
import { publishedCovers, publishedSeals, publishedStaff } from '@hearth/gateway-contract';
import type { Profile } from '@hearth/provider-records-contract';
import { hasStayedSince, isLivingThere, type HomeVisit } from '@hearth/server/access';
import {
  and,
  exists,
  is,
  isSet,
  jsonOf,
  listWhere,
  lookUp,
  NOW,
  onlyIf,
  or,
  pick,
  rowsOf,
  scalar,
  select,
  type Condition,
} from '@hearth/server/database';
import type { Expression } from 'kysely';
import type { HomeRows } from '../own-rows';
import { loginOf, phoneOf } from '../workers/staff-workers';

function workerOf({ workerUserId, workerName, workerEmail, workerPhone }: HomeRows) {
  const away = rowsOf(publishedCovers);
  const ofCover = <Value>(value: Expression<Value>, which?: Condition) =>
    scalar(
      select({ value })
        .from(away)
        .where(and(is(away.userId, workerUserId), which))
        .limit(1),
    );
  const cover = jsonOf({
    id: away.coverId,
    name: lookUp(publishedStaff, 'name', away.coverId).$notNull(),
    phone: phoneOf(away.coverId),
  });
  return jsonOf({
    id: workerUserId,
    name: workerName.$notNull(),
    email: workerEmail,
    phone: workerPhone,
    login: loginOf(workerUserId),
    awayUntil: ofCover(away.lastDay),
    cover: ofCover(cover, away.standsIn),
  });
}

/** The home's own seal, and those over any child who is there. */
function sealsOver(home: HomeRows) {
  const [seal, here, lives] = [
    rowsOf(publishedSeals),
    rowsOf(publishedStays),
    rowsOf(publishedStays),
  ];
  const livesUnderIt = exists(
    select()
      .from(lives)
      .where(
        and(
          is(lives.childId, here.childId),
          is(lives.providerId, seal.providerId),
          isLivingThere(lives),
        ),
      ),
  );
  const guest = select()
    .from(here)
    .where(
      and(
        is(here.providerId, home.id),
        hasStayedSince(here, NOW),
        or(is(here.childId, seal.childId), livesUnderIt),
      ),
    );
  return listWhere(
    pick(seal, 'providerId', 'staffIds'),
    seal,
    or(is(seal.providerId, home.id), exists(guest)),
  );
}

export const staffingOf = (home: HomeRows) =>
  jsonOf({ worker: onlyIf(isSet(home.workerName), workerOf(home)), seals: sealsOver(home) });

type Staffing = ReturnType<typeof staffingOf> extends Expression<infer Value> ? Value : never;

/** A home is pointed to nobody who cannot help it, and its family is not told why. */
export function whoAnswers(
  { caller, reach, home }: HomeVisit,
  { worker, seals }: Staffing,
): Pick<Profile, 'worker' | 'answeredBy' | 'sealed'> {
  const own = seals.filter(({ providerId }) => providerId === home.id);
  const sealed = isAgency(caller) && own.length > 0;
  if (!worker) return { worker, answeredBy: null, sealed };
  const contact = worker.awayUntil || worker.login === 'locked' ? worker.cover : worker;
  const isNamed = ({ staffIds }: (typeof seals)[number]) => staffIds.includes(contact?.id ?? '');
  // To staff from whom a child here is sealed, that child changes nothing.
  const known = reach.sealed.hosts.includes(home.id) ? own : seals;
  return {
    worker: {
      ...worker,
      login: isAgency(caller) ? worker.login : null,
      available: contact !== null && own.every(isNamed),
    },
    answeredBy: contact && known.every(isNamed) ? contact.name : null,
    sealed,
  };
}

import { verbatim } from '@hearth/contracts';
import { accountPaths, auditNotices, publishedUsers } from '@hearth/gateway-contract';
import { hearth } from '@hearth/server/access';
import { agencyDate } from '@hearth/server/agency';
import { audit, AuditEntry, headText, readHead } from '@hearth/server/audit';
import {
  AGENCY_ZONE,
  and,
  compare,
  hasRows,
  is,
  lockFor,
  not,
  pick,
  readAll,
  rowsOf,
  select,
  startOfDay,
  type Db,
} from '@hearth/server/database';
import { notify } from '@hearth/server/notices';
import type { Chore } from '@hearth/server/platform';
import { sql } from 'kysely';

/** Once a day, from the portal's second day on. */
async function isDue(db: Db, today: string): Promise<boolean> {
  const entry = rowsOf(AuditEntry);
  const [entries, midnight] = [select().from(entry), startOfDay(today, AGENCY_ZONE)];
  const mailedToday = and(compare(entry.at, '>=', midnight), is(entry.action, 'audit.head'));
  return (
    (await hasRows(db, entries.where(compare(entry.at, '<', midnight)))) &&
    !(await hasRows(db, entries.where(mailedToday)))
  );
}

async function adminAddresses(db: Db): Promise<string[]> {
  const user = rowsOf(publishedUsers);
  const admins = await readAll(
    db,
    select(pick(user, 'email'))
      .from(user)
      .where(and(not(user.locked), sql`'Admin' = ANY(${user.roles})`)),
  );
  return admins.flatMap(({ email }) => email ?? []);
}

async function mailHead(tx: Db): Promise<number> {
  await lockFor(tx, 'audit head');
  const date = await agencyDate(tx);
  const last = await readHead(tx);
  if (!last || !(await isDue(tx, date))) return 0;
  const head = headText(last);
  const addresses = await adminAddresses(tx);
  for (const address of addresses) {
    await notify(
      tx,
      { address },
      {
        kind: auditNotices,
        title: { text: "The audit trail's fingerprint of {{date, day}}", values: { date } },
        text: [
          {
            text: 'Keep this email. You need do nothing else. With this command, whoever runs the portal can show at any later time that the audit trail up to now has not been changed:',
          },
          verbatim(['hearth audit verify --head', head].join(' ')),
        ],
        link: accountPaths.systemStatus,
      },
    );
  }
  await audit(tx, hearth, { action: 'audit.head', details: { fingerprint: head } });
  return addresses.length;
}

/** Puts the chain's head where someone who has the database cannot reach it. Hourly, so that a turn that fails costs no day. */
export const mailAuditHead: Chore = {
  name: 'audit head',
  everyHours: 1,
  run: ({ db }) => db.transaction(mailHead),
};

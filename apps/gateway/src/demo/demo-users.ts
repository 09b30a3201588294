import { randomUUID } from 'node:crypto';
import type { Caller, Role } from '@hearth/contracts';
import { publishedHomes, publishedMembers } from '@hearth/provider-records-contract';
import { hearth } from '@hearth/server/access';
import {
  and,
  arrayOf,
  is,
  joinedOn,
  pick,
  readOne,
  readValue,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { fromToday } from '@hearth/server/demo';
import { found } from '@hearth/server/http';
import { User } from '../accounts/account.entities';
import { hashPassword } from '../accounts/passwords';
import { createUser, findCaller, findUser } from '../accounts/users';

/** Made-up people. The two caregivers are members of the demo's homes. */
export const demoLogins = {
  foster: { name: 'Grace Okafor', role: 'FosterHome', home: '900101' },
  kinship: { name: 'Linh Nguyễn', role: 'FosterHome', home: '900102' },
  field: { name: 'Dana Whitfield', role: 'FCHFieldStaff' },
  relief: { name: 'Noor Haddad', role: 'FCHFieldStaff' },
  supervisor: { name: 'Marisol Vega', role: 'Supervisor' },
  adminstaff: { name: 'Priya Raman', role: 'FCHAdminStaff' },
  contracts: { name: 'Owen Fairley', role: 'ContractServices' },
  it: { name: 'Tomas Berg', role: 'ITStaff' },
  editor: { name: 'June Abara', role: 'ContentEditor' },
  admin: { name: 'Ruth Calloway', role: 'Admin' },
  auditor: { name: 'Glen Tolliver', role: 'Auditor' },
} satisfies Record<string, { name: string; role: Role; home?: string }>;

export const DEMO_MAIL_DOMAIN = 'agency.example';

function familyLogin(tx: Db, homeNumber: string, name: string) {
  const [member, home] = [rowsOf(publishedMembers), rowsOf(publishedHomes)];
  return readOne(
    tx,
    select({ memberId: member.id, email: home.email })
      .from(member)
      .innerJoin(home, joinedOn(is(home.id, member.providerId)))
      .where(and(is(home.number, homeNumber), is(member.name, name))),
  );
}

export const staffLogin = (name: string) => ({
  memberId: null,
  email: `${name.toLowerCase().replace(' ', '.')}@${DEMO_MAIL_DOMAIN}`,
});

async function auditOfFirstHome(tx: Db) {
  const home = rowsOf(publishedHomes);
  const ids = arrayOf(
    select(pick(home, 'id')).from(home).where(is(home.number, demoLogins.foster.home)),
  );
  return { auditedHomeIds: await readValue(tx, ids), auditUntil: fromToday(90) };
}

/** Creates the logins that are missing, and gives them all the password that is about to be printed. */
export async function seedDemoUsers(tx: Db, password: string): Promise<void> {
  const passwordHash = await hashPassword(password);
  for (const [username, login] of Object.entries(demoLogins)) {
    const { affected } = await tx.update(
      User,
      { username },
      { passwordHash, mustChangePassword: false },
    );
    if (affected) continue;
    const { name, role } = login;
    const own = 'home' in login ? await familyLogin(tx, login.home, name) : staffLogin(name);
    await createUser(tx, hearth, {
      id: randomUUID(),
      username,
      name,
      passwordHash,
      roles: [role],
      choseChannels: true,
      ...own,
      ...(role === 'Auditor' && (await auditOfFirstHome(tx))),
    });
  }
}

export async function demoCaller(db: Db, username: string): Promise<Caller> {
  return found(await findCaller(db, found(await findUser(db, username)).id));
}

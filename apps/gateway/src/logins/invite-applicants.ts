import { randomUUID } from 'node:crypto';
import type { DataOf } from '@hearth/contracts';
import { homePaths, licensingNotices, type leadApplied } from '@hearth/provider-records-contract';
import type { Db } from '@hearth/server/database';
import { notify } from '@hearth/server/notices';
import type { Platform } from '@hearth/server/platform';
import { mayHaveAddress } from '../accounts/users';
import { readHousehold, takenUsernames } from './home-logins';
import { inviteUser } from './logins';
import { suggestUsername } from './suggestions';

/** The home is new and has no child, so whoever made it may hand out its logins, whoever its worker is. */
export async function inviteApplicants(
  tx: Db,
  { providerId, memberIds, by }: DataOf<typeof leadApplied>,
  { secretKey }: Platform,
) {
  const home = await readHousehold(tx, providerId);
  const taken = await takenUsernames(tx, [home]);
  for (const { id: memberId, name, email } of home.adults) {
    if (!email || !memberIds.includes(memberId)) continue;
    const login = {
      id: randomUUID(),
      memberId,
      name,
      email,
      username: suggestUsername(name, taken),
    };
    if (await mayHaveAddress(tx, login, email))
      await inviteUser(tx, secretKey, by, { ...login, roles: ['FosterHome'] });
    else
      await notify(
        tx,
        { users: [by.caller.id] },
        {
          kind: licensingNotices,
          title: { text: 'An applicant could not be invited' },
          text: { text: 'Another login has this email address' },
          link: `${homePaths.manageLogins}?provider=${providerId}`,
        },
      );
  }
}

import { randomUUID } from 'node:crypto';
import type { DataOf } from '@hearth/contracts';
import { homePaths, licensingNotices, type leadApplied } from '@hearth/provider-records-contract';
import type { Db } from '@hearth/server/database';
import { notify } from '@hearth/server/notices';
import type { Platform } from '@hearth/server/platform';
import { mailLink } from '../accounts/account-mail';
import { createUser, mayHaveAddress } from '../accounts/users';
import { readHousehold, takenUsernames } from './home-logins';

import { suggestUsername } from './suggestions';

/** The home is new and has no child, so whoever made it may hand out its logins, whoever its worker is. */
export async function inviteApplicants(
  tx: Db,
  { providerId, memberIds, by }: DataOf<typeof leadApplied>,
  { secretKey }: Platform,
) {
  const home = await readHousehold(tx, providerId);
  const taken = await takenUsernames(tx, [home]);
  const made = [];
  for (const { id: memberId, name, email } of home.adults) {
    if (!email || !memberIds.includes(memberId)) continue;
    const login = {
      id: randomUUID(),
      memberId,
      name,
      email,
      username: suggestUsername(name, taken),
    };
    if (await mayHaveAddress(tx, login, email)) {
      await createUser(tx, by, { ...login, roles: ['FosterHome'] });
      made.push(login);
    } else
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
  // Only now, so that two who share an address are both told to use their username.
  for (const login of made) await mailLink(tx, secretKey, 'invitation', login);
}

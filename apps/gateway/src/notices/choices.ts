import { channels, noticeChoices, type RemindersChoice } from '@hearth/domains';
import type { Visit } from '@hearth/server/access';
import { readValue, type Db } from '@hearth/server/database';
import { refuse } from '@hearth/server/http';
import { agreeingToMail, pushKeys } from '@hearth/server/notices';
import type { Platform } from '@hearth/server/platform';
import { IsNull, Not } from 'typeorm';
import { User } from '../accounts/account.entities';
import { auditUser } from '../accounts/users';
import { Session } from '../sessions/session.entities';
import { textsOf } from './phones';
import { timeZoneOf } from './recipients';

const toMinutes = (time: string) => time.slice(0, 5);

export async function readChoices(platform: Platform, { caller }: Visit, tokenHash: string) {
  const { id, providerId } = caller;
  const db = platform.db.manager;
  const user = await db.findOneByOrFail(User, { id });
  const { unwantedMail: unwanted, unwantedPush, unwantedTexts, quietFrom, quietUntil } = user;
  const devices = await db.findBy(Session, { userId: id, pushEndpoint: Not(IsNull()) });
  return {
    ...{ unwanted, unwantedPush, unwantedTexts },
    quietHours:
      quietFrom && quietUntil ? { from: toMinutes(quietFrom), until: toMinutes(quietUntil) } : null,
    timeZone: await readValue(db, timeZoneOf(providerId)),
    homeAgrees: providerId && (await agreeingToMail(db, [providerId])).length > 0,
    push: {
      key: pushKeys(platform.secretKey).publicKey,
      here: devices.some((one) => one.tokenHash === tokenHash),
      devices: devices.length,
    },
    texts: await textsOf(platform, id),
  };
}

/** What is left out stays as it was. */
export async function choose(tx: Db, visit: Visit, choice: RemindersChoice) {
  const [unwantedMail, unwantedPush, unwantedTexts] = channels.map((channel) => {
    const offered = noticeChoices(visit.caller)
      .filter(({ alwaysMailed }) => channel !== 'unwanted' || !alwaysMailed)
      .map(({ name }) => name);
    const chosen = choice[channel];
    if (chosen?.some((kind) => !offered.includes(kind)))
      throw refuse(channel, 'This kind of notice cannot be turned off');
    return chosen && offered.filter((kind) => chosen.includes(kind));
  });
  const { quietHours: quiet } = choice;
  if (quiet && quiet.from === quiet.until)
    throw refuse('until', 'Choose another time than the one at which they begin');
  await tx.update(User, visit.caller.id, {
    ...{ unwantedMail, unwantedPush, unwantedTexts, choseChannels: true },
    ...(quiet !== undefined && {
      quietFrom: quiet && quiet.from,
      quietUntil: quiet && quiet.until,
    }),
  });
  await auditUser(tx, visit, visit.caller.id, 'account.reminders', choice);
}

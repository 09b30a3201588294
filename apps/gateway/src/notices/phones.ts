import { randomInt } from 'node:crypto';
import { hearth, type Visit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { Problem, refuse } from '@hearth/server/http';
import { CODE_MINUTES, sendText } from '@hearth/server/notices';
import { seal, unseal, type Platform } from '@hearth/server/platform';
import { addMinutes } from 'date-fns/addMinutes';
import { parsePhoneNumberWithError } from 'libphonenumber-js/min';
import { MoreThan } from 'typeorm';
import { auditUser } from '../accounts/users';
import { Phone } from './phone.entity';

/** Other countries share the prefix 1, and a text there can cost many times more. */
const COUNTRIES = ['US', 'PR', 'VI', 'GU', 'AS', 'MP', 'CA'];

const shown = (number: string) => parsePhoneNumberWithError(number).formatNational();
const isAwaited = () => ({ codeExpiresAt: MoreThan(new Date()) });

export async function textsOf({ db, settings: { twilio } }: Platform, userId: string) {
  if (!twilio) return null;
  const phone = await db.manager.findOneBy(Phone, { userId });
  const { number, newNumber, codeExpiresAt, stopped = false } = phone ?? {};
  return {
    from: shown(twilio.from),
    number: number ? shown(number) : null,
    stopped,
    newNumber: newNumber && Number(codeExpiresAt) > Date.now() ? shown(newNumber) : null,
  };
}

/** A number that is confirmed goes on getting texts until the new one is. */
export async function sendCode(
  tx: Db,
  { settings, secretKey }: Platform,
  visit: Visit,
  typed: string,
): Promise<void> {
  const { id: userId, language } = visit.caller;
  if (!settings.twilio) throw new Problem(409, 'The agency has not set up text messages.');
  const { number, country = '' } = parsePhoneNumberWithError(typed, 'US');
  if (!COUNTRIES.includes(country))
    throw refuse('number', 'Enter a number in the United States or Canada');
  // Texts may come out of order, so asking again sends the same code.
  const awaited = await tx.findOneBy(Phone, { userId, newNumber: number, ...isAwaited() });
  const sealedCode = awaited?.sealedCode ?? seal(secretKey, String(randomInt(100_000, 1_000_000)));
  const codeExpiresAt = addMinutes(Date.now(), CODE_MINUTES);
  await tx.upsert(Phone, { userId, newNumber: number, sealedCode, codeExpiresAt }, ['userId']);
  await sendText(tx, {
    ...{ number, language: language ?? 'en', sealedToken: sealedCode },
    words: { text: 'Your code is {{code}}. Type it in the portal, and tell it to nobody.' },
  });
  await auditUser(tx, visit, userId, 'account.phone-code');
}

export async function confirmNumber(tx: Db, secretKey: string, visit: Visit, typed: string) {
  const userId = visit.caller.id;
  const phone = await tx.findOne(Phone, {
    where: { userId, ...isAwaited() },
    lock: { mode: 'pessimistic_write' },
  });
  if (!phone?.sealedCode) throw refuse('code', 'This code has run out. Ask for a new one');
  if (unseal(secretKey, phone.sealedCode) !== typed.replace(/\D/g, ''))
    throw refuse('code', 'This is not the code that we sent');
  // The code stays for its minutes, so that a second tap is not refused.
  if (!phone.newNumber) return;
  await tx.update(Phone, userId, { number: phone.newNumber, newNumber: null, stopped: false });
  await auditUser(tx, visit, userId, 'account.phone-on');
}

export async function removeNumber(tx: Db, visit: Visit): Promise<void> {
  await tx.delete(Phone, visit.caller.id);
  await auditUser(tx, visit, visit.caller.id, 'account.phone-off');
}

/** For everyone who has the number. Returns whether that changed anything. */
export async function setStopped(tx: Db, number: string, stopped: boolean): Promise<boolean> {
  const phones = await tx.findBy(Phone, { number, stopped: !stopped });
  for (const { userId } of phones) {
    await tx.update(Phone, userId, { stopped });
    await auditUser(tx, hearth, userId, stopped ? 'account.texts-stop' : 'account.texts-start');
  }
  return phones.length > 0;
}

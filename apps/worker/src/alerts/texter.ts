import { known } from '@hearth/server/access';
import { agencySettings } from '@hearth/server/agency';
import { CODE_MINUTES, type DirectText } from '@hearth/server/notices';
import type { OutboxEntry } from '@hearth/server/outbox';
import { translatorOf, unseal, type Platform } from '@hearth/server/platform';
import { differenceInMinutes } from 'date-fns/differenceInMinutes';
import { dueAlert } from './due-alert';
import { sendThroughTwilio, type Twilio } from './twilio';

function directText({ secretKey }: Platform, { payload, createdAt }: OutboxEntry) {
  const { number, language, words, sealedToken } = payload as DirectText;
  if (differenceInMinutes(Date.now(), createdAt) >= CODE_MINUTES) return undefined;
  const code = sealedToken ? unseal(secretKey, sealedToken) : '';
  const t = translatorOf(language);
  return { number, t, lines: [t(words.text, { ...words.values, code })] };
}

async function noticeText(platform: Platform, entry: OutboxEntry) {
  const alert = await dueAlert(platform, entry);
  if (!alert) return undefined;
  const { person, t, title, text, url, bulk } = alert;
  // A text is paid for by its length. Of a broadcast, the words are the news.
  return { number: String(person.number), t, lines: [title, bulk && text, url] };
}

export const texter = (platform: Platform, twilio: Twilio) => async (entry: OutboxEntry) => {
  const db = platform.db.manager;
  const text = await ('number' in entry.payload ? directText : noticeText)(platform, entry);
  if (!text) return;
  const { number, t, lines } = text;
  const { name } = await agencySettings(db);
  const body = `${name}: ${[...lines, t('Reply STOP to end texts.')].filter(Boolean).join('\n')}`;
  if ((await sendThroughTwilio(twilio, number, body)) === 'stopped')
    await known.deadEnd.answer(db, { number });
};

import { createHmac, timingSafeEqual } from 'node:crypto';
import { known, Limiter } from '@hearth/server/access';
import { agencySettings } from '@hearth/server/agency';
import type { Db } from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { sendText } from '@hearth/server/notices';
import type { Platform } from '@hearth/server/platform';
import type { FastifyInstance } from 'fastify';
import { Phone } from './phone.entity';
import { setStopped } from './phones';

const PATH = '/api/texts/replies';

/** Twilio's own words and the Spanish ones, also with a please. "Stop by at five" is none. */
const STOP =
  /^\W*(please\W+)?(stop|stopall|unsubscribe|cancel|end|quit|revoke|opt.?out|alto|parar)(\W+(please|por favor|now|text|messag|sending).*)?\W*$/is;
const START = /^\W*(start|unstop|yes)\W*$/i;

/** Twilio signs the address that it called, followed by each field's name and value in order. */
function isSigned(authToken: string, url: string, form: URLSearchParams, signature: unknown) {
  form.sort();
  const expected = createHmac('sha1', authToken)
    .update(url + [...form].flat().join(''))
    .digest();
  const given = Buffer.from(String(signature), 'base64');
  return given.length === expected.length && timingSafeEqual(given, expected);
}

/** Someone who answers "yes" to an offer by text must not think that a person has read it. */
async function sayNobodyReads(tx: Db, number: string) {
  const ids = (await tx.findBy(Phone, { number, stopped: false })).map(({ userId }) => userId);
  const [owner] = await known.recipients.answer(tx, { ids });
  if (!owner) return;
  const { phone } = await agencySettings(tx);
  await sendText(tx, {
    ...{ number, language: owner.language ?? 'en' },
    words: {
      text: 'Nobody reads replies to this number. Answer in the portal, or call {{phone}}.',
      values: { phone },
    },
  });
}

/** Twilio's webhook. It takes a form and answers XML, so it is no operation of the API. */
export async function hearTextReplies(fastify: FastifyInstance, { db, settings }: Platform) {
  const { twilio, publicUrl } = settings;
  if (!twilio) return;
  // Or two machines could answer each other for good.
  const answers = new Limiter(db, 'text replies', 1);
  await fastify.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser(
      'application/x-www-form-urlencoded',
      { parseAs: 'string' },
      (_request, body, done) => done(null, body),
    );
    scope.post<{ Body?: string }>(PATH, async ({ body, url, headers }, reply) => {
      const form = new URLSearchParams(body);
      if (!isSigned(twilio.authToken, publicUrl + url, form, headers['x-twilio-signature']))
        throw new Problem(403, 'This request came from another site.');
      const { From: number = '', Body: words = '' } = Object.fromEntries(form);
      const stops = STOP.test(words);
      const changed =
        (stops || START.test(words)) &&
        (await db.transaction((tx) => setStopped(tx, number, stops)));
      if (!stops && !changed && (await answers.allows(number)))
        await sayNobodyReads(db.manager, number);
      return reply.type('text/xml').send('<Response/>');
    });
  });
}

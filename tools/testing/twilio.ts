import assert from 'node:assert/strict';
import { createHmac } from 'node:crypto';
import { eventually } from './eventually';
import { startStandIn } from './stand-in';

const [SID, TOKEN, FROM] = [`AC${'0'.repeat(32)}`, 'made-up-token', '+13165550100'];

/** Takes messages as Twilio's API does. `refusals` has a status and an error code by number. */
export async function startTwilio() {
  const [received, refusals] = [[], new Map()];
  const service = await startStandIn(({ method, url, headers }, body) => {
    assert.equal(`${method} ${url}`, `POST /2010-04-01/Accounts/${SID}/Messages.json`);
    assert.equal(headers.authorization, `Basic ${btoa(`${SID}:${TOKEN}`)}`);
    assert.match(headers['content-type'], /^application\/x-www-form-urlencoded/);
    const { To, From, Body } = Object.fromEntries(new URLSearchParams(body.toString()));
    assert.match(To, /^\+1\d{10}$/);
    assert(From === FROM && Body.length <= 1600);
    const [status, code] = refusals.get(To) ?? [];
    if (status) return [status, { code, status, message: `Not to ${To}` }];
    received.push({ to: To, body: Body });
    return [201, { sid: `SM${'0'.repeat(32)}`, status: 'queued' }];
  });

  const to = (number) => received.filter((text) => text.to === number).map(({ body }) => body);
  const codeAt = (number) => eventually(() => /\b\d{6}\b/.exec(to(number).at(-1))[0]);
  return {
    ...service,
    ...{ received, refusals, to, codeAt },
    settings: {
      TWILIO_URL: service.url,
      TWILIO_ACCOUNT_SID: SID,
      TWILIO_AUTH_TOKEN: TOKEN,
      TWILIO_FROM: '(316) 555-0100',
      TEXTS_PER_SECOND: 100,
    },

    async confirm(who, number) {
      assert.equal((await who.post('/account/phone', { number })).status, 204);
      const code = await codeAt(number);
      assert.equal((await who.post('/account/phone/confirmation', { code })).status, 204);
      received.pop();
    },

    /** Calls the webhook, as Twilio does when a phone answers. */
    reply(portalUrl, From, Body, token = TOKEN) {
      const url = `${portalUrl}/api/texts/replies`;
      const signature = createHmac('sha1', token)
        .update(`${url}AccountSid${SID}Body${Body}From${From}To${FROM}`)
        .digest('base64');
      const body = new URLSearchParams({ To: FROM, From, Body, AccountSid: SID });
      return fetch(url, { method: 'POST', headers: { 'x-twilio-signature': signature }, body });
    },
  };
}

import assert from 'node:assert/strict';
import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  hkdfSync,
  randomBytes,
  randomUUID,
  verify,
} from 'node:crypto';
import { startStandIn } from './stand-in';

const decoded = (text) => Buffer.from(text, 'base64url');
const derive = (secret, salt, info, length) =>
  Buffer.from(hkdfSync('sha256', secret, salt, info, length));

/** As a browser does, by RFC 8291 and 8188, and on purpose not with the library that encrypts. */
function decrypt({ pair, auth }, body) {
  const [salt, keyEnd] = [body.subarray(0, 16), 21 + body[20]];
  const sender = body.subarray(21, keyEnd);
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), pair.getPublicKey(), sender]);
  const secret = derive(pair.computeSecret(sender), auth, info, 32);
  const cipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(body.subarray(-16));
  const padded = Buffer.concat([cipher.update(body.subarray(keyEnd, -16)), cipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** RFC 8292: signed with the key that the browser subscribed with, for this service, and for at most a day. */
function checkSender(authorization, serverKey, url) {
  const [, head, claims, signature, k] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization);
  assert.equal(k, serverKey);
  const [x, y] = [1, 33].map((at) => decoded(k).toString('base64url', at, at + 32));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signed = Buffer.from(`${head}.${claims}`);
  assert(verify('sha256', signed, { key, dsaEncoding: 'ieee-p1363' }, decoded(signature)));
  const { aud, exp, sub } = JSON.parse(decoded(claims).toString());
  assert.equal(aud, url);
  assert(exp * 1000 > Date.now() && exp * 1000 <= Date.now() + 86_400_000);
  assert.match(sub, /^mailto:/);
}

/** A browser's keys, and the subscription that it would make at this address. */
export function pushSubscription(endpoint) {
  const [pair, auth] = [createECDH('prime256v1'), randomBytes(16)];
  const keys = { p256dh: pair.generateKeys('base64url'), auth: auth.toString('base64url') };
  return { pair, auth, subscription: { endpoint, keys } };
}

/** A push service with its browsers. Set a browser's `status` to have its pushes refused. */
export async function startPushService(port = 0) {
  const browsers = new Map();
  const service = await startStandIn(({ url, headers }, body) => {
    const browser = browsers.get(service.url + url);
    if (browser.status) return [browser.status];
    checkSender(headers.authorization, browser.serverKey, service.url);
    assert.equal(headers['content-encoding'], 'aes128gcm');
    assert(Number(headers.ttl) > 0 && body.length <= 4096);
    browser.received.push({ ...decrypt(browser, body), urgency: headers.urgency });
    return [201];
  }, port);

  function newBrowser(serverKey) {
    const endpoint = `${service.url}/${randomUUID()}`;
    const browser = { ...pushSubscription(endpoint), serverKey, received: [], status: 0 };
    return browsers.set(endpoint, browser).get(endpoint);
  }

  async function subscribe(who) {
    const browser = newBrowser((await who.read('/account/reminders')).push.key);
    assert.equal((await who.put('/account/push', browser.subscription)).status, 204);
    return browser;
  }
  return { ...service, newBrowser, subscribe };
}

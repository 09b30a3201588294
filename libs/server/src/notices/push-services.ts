import { createECDH, hkdfSync } from 'node:crypto';
import type { Settings } from '../platform/settings';

/** Those of Chrome and its kin, Safari, Firefox and Edge. */
const HOSTS =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|[\w.-]+\.(push\.apple\.com|push\.services\.mozilla\.com|notify\.windows\.com))$/;

/** A browser names the address, so without this check anyone could have the worker call any server. */
export function isPushService({ pushServices }: Settings, endpoint: string): boolean {
  const { protocol, host, origin, username, password } = new URL(endpoint);
  if (username || password) return false;
  return (protocol === 'https:' && HOSTS.test(host)) || pushServices.includes(origin);
}

/** The portal's VAPID keys. They follow from its secret key, so there is nothing more to set or to keep. */
export function pushKeys(secretKey: string) {
  const privateKey = Buffer.from(hkdfSync('sha256', secretKey, '', 'web push', 32));
  const pair = createECDH('prime256v1');
  pair.setPrivateKey(privateKey);
  return {
    publicKey: pair.getPublicKey().toString('base64url'),
    privateKey: privateKey.toString('base64url'),
  };
}

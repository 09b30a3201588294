import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { isoCBOR } from '@simplewebauthn/server/helpers';
import { DEMO_PASSWORD } from './hearth';

const [PRESENT, VERIFIED, HAS_KEY] = [0x01, 0x04, 0x40];

const sha256 = (data) => createHash('sha256').update(data).digest();
const encoded = (bytes) => Buffer.from(bytes).toString('base64url');
const clientData = (type, { origin, options: { challenge } }) =>
  Buffer.from(JSON.stringify({ type, challenge, origin }));

/**
 * A phone with one passkey, for tests that have no browser. Like a phone that copies its passkeys to
 * others, it counts no uses, so only the challenge stands in the way of a replay.
 */
export class PasskeyDevice {
  id = randomBytes(16);
  keys = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  unlocked = true;

  #facts(rpId, more = 0) {
    const flags = PRESENT | (this.unlocked ? VERIFIED : 0) | more;
    return Buffer.concat([sha256(rpId), Buffer.from([flags, 0, 0, 0, 0])]);
  }

  #credential(parts) {
    const response = Object.entries(parts).map(([name, bytes]) => [name, encoded(bytes)]);
    const id = encoded(this.id);
    return { id, rawId: id, type: 'public-key', response: Object.fromEntries(response) };
  }

  make(ceremony) {
    const { x, y } = this.keys.publicKey.export({ format: 'jwk' });
    const [left, right] = [x, y].map((part) => new Uint8Array(Buffer.from(part, 'base64url')));
    // COSE: an elliptic key for ES256 on P-256.
    const key = new Map([
      [1, 2],
      [3, -7],
      [-1, 1],
      [-2, left],
      [-3, right],
    ]);
    const authData = Buffer.concat([
      this.#facts(ceremony.options.rp.id, HAS_KEY),
      Buffer.alloc(16),
      Buffer.from([0, this.id.length]),
      this.id,
      isoCBOR.encode(key),
    ]);
    const attestation = { fmt: 'none', attStmt: new Map(), authData: new Uint8Array(authData) };
    return this.#credential({
      clientDataJSON: clientData('webauthn.create', ceremony),
      attestationObject: isoCBOR.encode(new Map(Object.entries(attestation))),
    });
  }

  show(ceremony) {
    const clientDataJSON = clientData('webauthn.get', ceremony);
    const authenticatorData = this.#facts(ceremony.options.rpId);
    const signed = Buffer.concat([authenticatorData, sha256(clientDataJSON)]);
    const signature = sign('sha256', signed, this.keys.privateKey);
    return this.#credential({ clientDataJSON, authenticatorData, signature });
  }

  /** Signs a client in, and returns the answer. */
  async signIn(client, more = {}) {
    const credential = this.show(await client.read('/session/passkey/options'));
    const answer = await client.post('/session/passkey', { credential, ...more });
    client.session = answer.body;
    return answer;
  }
}

/** Gives someone who is signed in a passkey, and returns its device. */
export async function addPasskey(client, proof = { currentPassword: DEMO_PASSWORD }) {
  const device = new PasskeyDevice();
  const ceremony = await client.post('/account/passkeys/options', proof);
  if (ceremony.status !== 200) throw new Error(ceremony.body.detail);
  const added = await client.post('/account/passkeys', { credential: device.make(ceremony.body) });
  if (added.status !== 204) throw new Error(added.body.detail);
  return device;
}

import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import * as web from 'node:stream/web';
import { PlainError } from '@hearth/server/platform';

/** The format is age's, so that its own program can open a backup without Hearth. */
const AGE_HEADER = 'age-encryption.org/v1';

const toWeb = (content: Readable) => web.ReadableStream.from(content) as ReadableStream<Uint8Array>;

export async function encrypted(content: Readable, passphrase: string): Promise<Readable> {
  const encrypter = new (await import('age-encryption')).Encrypter();
  encrypter.setPassphrase(passphrase);
  return Readable.from(await encrypter.encrypt(toWeb(content)));
}

export async function isEncrypted(path: string): Promise<boolean> {
  return (await text(createReadStream(path, { end: AGE_HEADER.length - 1 }))) === AGE_HEADER;
}

export async function decrypted(content: Readable, passphrase?: string): Promise<Readable> {
  if (!passphrase) throw new PlainError('This backup is encrypted. Set BACKUP_PASSPHRASE.');
  const decrypter = new (await import('age-encryption')).Decrypter();
  decrypter.addPassphrase(passphrase);
  const plain = await decrypter.decrypt(toWeb(content)).catch(() => {
    throw new PlainError('BACKUP_PASSPHRASE does not open this backup.');
  });
  return Readable.from(plain);
}

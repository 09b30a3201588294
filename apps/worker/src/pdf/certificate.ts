import { readFile } from 'node:fs/promises';
import { agencySettings } from '@hearth/server/agency';
import { SealCertificate } from '@hearth/server/outbox';
import { PlainError, seal, unseal, type Platform } from '@hearth/server/platform';
import type { Certificate } from './seal';
import type { PdfThread } from './thread';

async function ownCertificate({ db, secretKey }: Platform, thread: PdfThread) {
  if (!(await db.manager.exists(SealCertificate))) {
    const { p12 } = await thread.run('makeCertificate', (await agencySettings(db.manager)).name);
    // Of two workers that each made one, the first is kept.
    await db.query('INSERT INTO shared.seal_certificate VALUES (true, $1) ON CONFLICT DO NOTHING', [
      seal(secretKey, p12),
    ]);
  }
  const { encrypted } = await db.manager.findOneByOrFail(SealCertificate, { id: true });
  return { p12: unseal(secretKey, encrypted), passphrase: '' };
}

async function readCertificate(path: string, passphrase: string, thread: PdfThread) {
  try {
    const certificate = { p12: await readFile(path, 'base64'), passphrase };
    return { certificate, expires: await thread.run('tryCertificate', certificate) };
  } catch (error) {
    throw new PlainError(
      `SEAL_CERTIFICATE must be a PKCS#12 file with an RSA key that SEAL_PASSWORD opens: ${(error as Error).message}`,
    );
  }
}

/** The way to the certificate that seals. One that the agency has set is checked now, at the start. */
export async function openCertificate(
  platform: Platform,
  thread: PdfThread,
): Promise<() => Promise<Certificate>> {
  const { sealCertificate, sealPassword = '' } = platform.settings;
  if (!sealCertificate) return () => ownCertificate(platform, thread);
  const { certificate, expires } = await readCertificate(sealCertificate, sealPassword, thread);
  // The job waits, and shows under System status, until there is a certificate that readers accept.
  return () =>
    expires > new Date()
      ? Promise.resolve(certificate)
      : Promise.reject(new Error(`SEAL_CERTIFICATE expired at ${expires.toISOString()}`));
}

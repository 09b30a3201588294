import { addYears } from 'date-fns/addYears';
import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { SignPdf } from '@signpdf/signpdf';
import forge from 'node-forge';
import { withRoomToSign } from './signature-field';
import { SealSigner, verifies } from './signature';

export interface Certificate {
  /** PKCS#12, in base64. */
  p12: string;
  passphrase: string;
}

const OWN_YEARS = 50;
/** Bytes for the signature, beside the certificates that travel in it. */
const SIGNATURE_ROOM = 4096;

/** A self-signed certificate in the agency's name. */
export function makeCertificate(agency: string): Certificate {
  const { pki, pkcs12, asn1, util } = forge;
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 3072 });
  const key = pki.privateKeyFromPem(String(privateKey.export({ type: 'pkcs1', format: 'pem' })));
  const certificate = pki.createCertificate();
  certificate.publicKey = pki.setRsaPublicKey(key.n, key.e);
  certificate.serialNumber = `01${randomBytes(15).toString('hex')}`;
  certificate.validity.notAfter = addYears(Date.now(), OWN_YEARS);
  // The name is kept to what a PrintableString may hold.
  const plain = agency.normalize('NFD').replace(/[^A-Za-z\d '(),.-]/g, '');
  const name = [{ name: 'commonName', value: `${plain.slice(0, 48)} Hearth seal`.trim() }];
  certificate.setSubject(name);
  certificate.setIssuer(name);
  certificate.setExtensions([{ name: 'keyUsage', digitalSignature: true, nonRepudiation: true }]);
  certificate.sign(key, forge.md.sha256.create());
  const bundle = pkcs12.toPkcs12Asn1(key, certificate, '');
  return { p12: util.encode64(asn1.toDer(bundle).getBytes()), passphrase: '' };
}

/** Signs with a certificate, to learn whether its seals verify. Returns the end of the first one in its chain to expire. */
export async function tryCertificate({ p12, passphrase }: Certificate): Promise<Date> {
  const trial = Buffer.from('trial');
  const signature = await new SealSigner(Buffer.from(p12, 'base64'), { passphrase }).sign(trial);
  if (!(await verifies(signature, trial))) throw new Error('A trial seal does not verify');
  const { asn1, pkcs12, util } = forge;
  const bundle = pkcs12.pkcs12FromAsn1(asn1.fromDer(util.decode64(p12)), false, passphrase);
  const ends = bundle.safeContents
    .flatMap(({ safeBags }) => safeBags)
    .flatMap(({ cert }) => cert?.validity.notAfter.getTime() ?? []);
  return new Date(Math.min(...ends));
}

/** Adds a signature over the whole file, so that a PDF reader notices any later change. */
export async function sealPdf(pdf: Uint8Array, { p12, passphrase }: Certificate): Promise<Buffer> {
  const bundle = Buffer.from(p12, 'base64');
  const prepared = await withRoomToSign(pdf, bundle.length + SIGNATURE_ROOM);
  return new SignPdf().sign(prepared, new SealSigner(bundle, { passphrase }));
}

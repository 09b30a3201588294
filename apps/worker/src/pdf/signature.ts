import { X509Certificate } from 'node:crypto';
import { P12Signer } from '@signpdf/signer-p12';
import { Certificate, ContentInfo, IssuerAndSerialNumber, SignedData } from 'pkijs';

const read = (signature: Buffer) =>
  new SignedData({ schema: ContentInfo.fromBER(new Uint8Array(signature)).content });

/** Whether a reader would find the signer's certificate in a signature, and find that it signed this. */
export const verifies = (signature: Buffer, signed: Buffer) =>
  read(signature).verify({ signer: 0, data: new Uint8Array(signed).buffer });

/** P12Signer encodes the issuer's name anew, and garbles its accents. Readers look for the certificate's own bytes. */
export class SealSigner extends P12Signer {
  override async sign(content: Buffer, at?: Date): Promise<Buffer> {
    const signed = read(await super.sign(content, at));
    const named = signed.signerInfos[0]?.sid as IssuerAndSerialNumber;
    // A chain's certificates may have one serial number, from different issuers.
    const own = signed.certificates
      ?.filter((one) => one instanceof Certificate)
      .filter(({ serialNumber }) => serialNumber.isEqual(named.serialNumber))
      .toSorted((a, b) => Number(isAuthority(a)) - Number(isAuthority(b)))[0];
    if (own) named.issuer = own.issuer;
    const info = new ContentInfo({
      contentType: ContentInfo.SIGNED_DATA,
      content: signed.toSchema(),
    });
    return Buffer.from(info.toSchema().toBER());
  }
}

const isAuthority = (one: Certificate) =>
  new X509Certificate(Buffer.from(one.toSchema().toBER())).ca;

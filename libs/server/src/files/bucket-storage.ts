import { createHash } from 'node:crypto';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { PlainError } from '../platform/plain-error';
import type { Probe } from '../platform/platform';
import type { Settings } from '../platform/settings';
import type { Storage } from './storage';

/** The bucket did not answer, or refused. */
export class BucketError extends PlainError {
  constructor(cause: Error & { code?: string }) {
    super(`The S3 bucket cannot be used: ${cause.code ?? cause.name}.`, { cause });
  }
}

const fail = (error: Error) => Promise.reject(new BucketError(error));

/** S3-compatible storage. Its client is large, so it is loaded only here. */
export async function openBucket(
  settings: NonNullable<Settings['s3']>,
): Promise<Storage & { probe: Probe; close(): void }> {
  const { bucket: Bucket, ...address } = settings;
  // Its later versions need Node 22, which is why package.json pins it. Its warning is no JSON.
  process.env['AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED'] = 'true';
  const { S3, NoSuchKey } = await import('@aws-sdk/client-s3');
  const s3 = new S3({
    // All is spelled out, so that the client asks a cloud's metadata address for nothing, unless it is to find its own credentials.
    ...address,
    defaultsMode: 'standard',
    forcePathStyle: true,
    // Not every compatible store knows Amazon's newer checksums, but all know MD5, which Object Lock takes too.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: { connectionTimeout: 10_000, socketTimeout: 60_000 },
  });

  return {
    async write(Key, content) {
      // Whole, since a stream could not be sent again after a failed try.
      const Body = await buffer(content);
      const ContentMD5 = createHash('md5').update(Body).digest('base64');
      await s3.putObject({ Bucket, Key, Body, ContentMD5 }).catch(fail);
    },
    read: (Key) =>
      s3.getObject({ Bucket, Key }).then(
        ({ Body }) => Body as Readable,
        (error: Error) => (error instanceof NoSuchKey ? null : fail(error)),
      ),
    async remove(Key) {
      await s3.deleteObject({ Bucket, Key }).catch(fail);
    },
    probe: () => s3.listObjectsV2({ Bucket, MaxKeys: 1 }).catch(fail),
    close: () => s3.destroy(),
  };
}

import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { readSettings } from '../platform/settings';
import { openBucket } from './bucket-storage';

const place = { S3_BUCKET: 'hearth', S3_ENDPOINT: 'http://127.0.0.1:1' };

test('a file is sent with its checksum, as Object Lock demands', async () => {
  let checksum;
  const store = createServer((request, response) => {
    checksum = request.headers['content-md5'];
    request.resume().on('end', () => response.end());
  });
  await once(store.listen(0, '127.0.0.1'), 'listening');
  const S3_ENDPOINT = `http://127.0.0.1:${store.address().port}`;
  const keys = { S3_ACCESS_KEY_ID: 'made-up', S3_SECRET_ACCESS_KEY: 'made-up' };
  const bucket = await openBucket(readSettings({ ...place, S3_ENDPOINT, ...keys }, false).s3);
  await bucket.write('id', Readable.from([Buffer.from('Lease')]));
  bucket.close();
  store.close();
  expect(checksum).toBe(createHash('md5').update('Lease').digest('base64'));
});

// No client is made here: it would look for credentials outside the test.
test('the SDK is left to find credentials only when a setting asks for that', () => {
  expect(() => readSettings(place, false)).toThrow('also set S3_ACCESS_KEY_ID');
  expect(readSettings({ ...place, S3_SDK_CREDENTIALS: 'True' }, false).s3).toMatchObject({
    bucket: 'hearth',
    credentials: undefined,
  });
  expect(() => readSettings({ S3_SDK_CREDENTIALS: 'true' }, false)).toThrow('also set S3_BUCKET');
});

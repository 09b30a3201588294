import { execFileSync } from 'node:child_process';
import { chownSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { copySeededDemo, hearth, runCluster, scratchFolder } from '@hearth/testing';

const [DATA_DIR, folder] = [scratchFolder(), scratchFolder()];
let cluster;

function selfSigned(name) {
  const request =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=made-up -addext subjectAltName=IP:127.0.0.1';
  const [certificate, key] = [join(folder, `${name}.crt`), join(folder, `${name}.key`)];
  execFileSync('openssl', [...request.split(' '), '-out', certificate, '-keyout', key], {
    stdio: 'pipe',
  });
  return { certificate, key };
}

const [own, other] = [selfSigned('our ca'), selfSigned('other')];
beforeAll(async () => {
  await copySeededDemo(DATA_DIR);
  const { uid, gid } = statSync(join(DATA_DIR, 'postgres'));
  chownSync(own.key, uid, gid);
  cluster = await runCluster(DATA_DIR, [
    '-l',
    `--ssl_cert_file=${own.certificate}`,
    `--ssl_key_file=${own.key}`,
  ]);
});
afterAll(async () => {
  await cluster.stop();
  for (const path of [DATA_DIR, folder]) rmSync(path, { recursive: true });
});

// A backup connects both ways: as the portal does, and through pg_dump.
test.each([
  ['require', undefined, 0],
  ['no-verify', undefined, 0],
  ['verify-full', own, 0],
  ['verify-full', other, 1],
  ['verify-full', undefined, 1],
])('sslmode=%s serves the portal and its backups alike (%#)', async (mode, ca, code) => {
  const root = ca ? `&sslrootcert=${encodeURIComponent(ca.certificate)}` : '';
  const DATABASE_URL = `${cluster.url}?sslmode=${mode}${root}`;
  expect(await hearth(['backup', folder], { DATA_DIR, DATABASE_URL })).toMatchObject({ code });
});

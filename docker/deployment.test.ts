// What can be checked without a container engine or a cluster.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serviceNames } from '@hearth/contracts';
import { program } from '@hearth/testing';
import { constantCase } from 'change-case';
import { Deployment } from 'kubernetes-models/apps/v1';
import { Job } from 'kubernetes-models/batch/v1';
import { Ingress } from 'kubernetes-models/networking.k8s.io/v1';
import { ConfigMap, Service } from 'kubernetes-models/v1';
import { parseAllDocuments } from 'yaml';

const cwd = import.meta.dirname;
const run = (name, args, env) =>
  execFileSync(program(name), args.split(' '), { cwd, env, encoding: 'utf8', stdio: 'pipe' });
const parts = ['gateway', 'worker', ...serviceNames];
const addresses = (prefix) =>
  Object.fromEntries(
    serviceNames.map((name) => [`${constantCase(name)}_URL`, `http://${prefix}${name}:8080`]),
  );

test('Compose runs every part behind the proxy, and not without its secrets', () => {
  const config = (env) => run('docker-compose', '--env-file example.env config --format json', env);
  expect(() => config({})).toThrow('is missing a value');
  const secrets = {
    SECRET_KEY: 'a',
    POSTGRES_PASSWORD: 'b',
    VALKEY_PASSWORD: 'c',
    S3_BUCKET: 'd',
    LOG_LEVEL: 'info',
  };
  const { services, networks } = JSON.parse(config(secrets));
  for (const part of parts) expect(services[part].command).toEqual(['serve', part]);
  for (const part of parts)
    expect(services[part].environment).toMatchObject({ S3_BUCKET: 'd', LOG_LEVEL: 'info' });
  expect(services.gateway.environment).toMatchObject({
    ...addresses(''),
    TRUSTED_PROXIES: networks.front.ipam.config[0].subnet,
  });
  expect(Object.keys(services).filter((name) => services[name].ports)).toEqual(['proxy']);
  expect(run('caddy', 'adapt', { DOMAIN: 'portal.example.org' })).toContain(
    '"name":"gateway","port":"8080"',
  );
});

test('Compose passes on every setting but those that the image and the proxy fix', () => {
  const schema = readFileSync(join(cwd, '../libs/server/src/platform/settings.ts'), 'utf8');
  const fixed =
    /^((MONITOR_)?(PORT|HOST)|PUBLIC_URL|DATA_DIR|POSTGRES_BIN|TRUSTED_PROXIES|DEMO_PASSWORD|DEMO_HISTORY)$/;
  const names = schema.match(/(?<=^ {2})[A-Z][A-Z\d_]+(?=:)/gm).filter((name) => !fixed.test(name));
  const given = Object.fromEntries(names.map((name) => [name, name.toLowerCase()]));
  const args = '--env-file example.env --profile by-hand config --format json';
  const config = run('docker-compose', args, {
    ...given,
    POSTGRES_PASSWORD: 'b',
    VALKEY_PASSWORD: 'c',
  });
  expect(JSON.parse(config).services.hearth.environment).toMatchObject(given);
});

test("the Kubernetes manifests fit the API's schemas, and give every part its probes and address", () => {
  const objects = ['settings', 'migrate', 'parts']
    .map((name) => readFileSync(join(cwd, `kubernetes/${name}.yaml`), 'utf8'))
    .flatMap((text) => parseAllDocuments(text, { merge: true }).map((one) => one.toJS()))
    .flatMap((object) => object.items ?? object);
  const models = { ConfigMap, Deployment, Ingress, Job, Service };
  for (const object of objects) new models[object.kind](object).validate();

  const find = (kind, name) =>
    objects.find((one) => one.kind === kind && one.metadata.name === name);
  expect(find('ConfigMap', 'hearth').data).toMatchObject(addresses('hearth-'));
  for (const part of parts) {
    const { selector, template } = find('Deployment', `hearth-${part}`).spec;
    expect(selector.matchLabels).toEqual(template.metadata.labels);
    expect(template.spec.containers).toMatchObject([
      {
        args: ['serve', part],
        livenessProbe: { httpGet: { path: '/live' } },
        readinessProbe: { httpGet: { path: '/ready' } },
      },
    ]);
    expect(find('Service', `hearth-${part}`)?.spec.selector).toEqual(
      part === 'worker' ? undefined : selector.matchLabels,
    );
  }
});

test('actionlint finds nothing in the workflow', () => {
  expect(run('actionlint', '../.github/workflows/test.yml')).toBe('');
});

import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import { command } from '@hearth/testing';
import { subset } from 'semver';

const read = (...path) => readFileSync(join(...path), 'utf8');

test('every package that the built server loads is installed with it', () => {
  const code = readdirSync(dirname(command))
    .filter((name) => name.endsWith('.js'))
    .map((name) => read(dirname(command), name))
    .join('\n');
  const imports = code.matchAll(
    /(?:^import (?:.* from )?|\bimport\(|_require\()"(?!node:)((?:@[\w-]+\/)?\w[\w.-]*)/gm,
  );
  const loaded = new Set([...imports].map(([, name]) => name));
  const { packages } = JSON.parse(read('npm-shrinkwrap.json'));
  // One that is not there at all is a bundled package's optional companion. Any other would have failed the build.
  const forDevelopers = (name) => !isBuiltin(name) && packages[`node_modules/${name}`]?.dev;
  expect([...loaded]).toEqual(expect.arrayContaining(['bullmq', 'pg', 'sharp']));
  expect([...loaded].filter(forDevelopers)).toEqual([]);
});

test('every setting is in the manual', () => {
  const schema = read('libs/server/src/platform/settings.ts');
  const settings = schema.match(/(?<=^ {2})[A-Z][A-Z\d_]+(?=:)/gm);
  const manual = read('docs/running.md');
  expect(settings).toContain('SMTP_URL');
  expect(settings.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

test('no package that is installed with it demands another Node.js than it does', () => {
  const { packages } = JSON.parse(read('npm-shrinkwrap.json'));
  const { node } = packages[''].engines;
  const stricter = Object.entries(packages).filter(
    ([, { dev, optional, engines }]) =>
      !dev && !optional && engines?.node && !subset(node, engines.node),
  );
  expect(stricter.map(([name]) => name)).toEqual([]);
});

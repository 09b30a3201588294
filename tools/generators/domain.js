// What both generators do to a domain.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { formatFiles, generateFiles, names } from '@nx/devkit';
import { componentGenerator } from '@nx/react';
import { sentenceCase } from 'change-case';
import { addImport, addLast } from './source-edits.js';

export const edit = (tree, path, ...edits) =>
  tree.write(
    path,
    edits.reduce((text, change) => change(text), tree.read(path, 'utf8')),
  );

/** The words for the templates. Refuses a name that the domain has. */
export function wordsFor(tree, domain, name) {
  const { className, propertyName } = names(name);
  const read = (file) => tree.read(`apps/${domain}/contract/src/${file}`, 'utf8');
  const [, prefix] = /const (\w+)Paths/.exec(read('paths.ts'));
  const folders = ['contract', 'api', 'web'].map((part) => `apps/${domain}/${part}/src/${name}`);
  if (
    folders.some((folder) => tree.exists(folder)) ||
    read('paths.ts').includes(` ${propertyName}:`)
  )
    throw new Error(`${domain} already has something named ${name}.`);
  return {
    domain,
    name,
    className,
    propertyName,
    title: sentenceCase(name),
    paths: `${prefix}Paths`,
  };
}

export const addFiles = (tree, generatorFolder, words) =>
  generateFiles(tree, join(generatorFolder, 'files'), `apps/${words.domain}`, words);

/** A component from @nx/react, which shows `content` in place of its welcome, with its path and its route. */
export async function addScreen(tree, words, { path, bundle, rules, imports, content }) {
  const { domain, name, className, propertyName, paths } = words;
  const file = `apps/${domain}/web/src/${name}/${className}.tsx`;
  await componentGenerator(tree, { path: file, style: 'none', skipTests: true, skipFormat: true });
  edit(
    tree,
    file,
    (text) =>
      `${imports}\n\n${text.replace(/return \(.*\);/s, () => content).replace(/export default .*/, '')}`,
  );
  edit(tree, `apps/${domain}/contract/src/paths.ts`, addLast(paths, `${propertyName}: '${path}'`));
  edit(tree, `apps/${domain}/contract/src/routes.ts`, addLast(bundle, `${propertyName}: ${rules}`));
  edit(
    tree,
    `apps/${domain}/web/src/${bundle}.ts`,
    addImport(className, `./${name}/${className}`),
    addLast(null, `${propertyName}: ${className}`),
  );
}

/** What to return from a generator: once its files are written, `script` runs, and new texts get their places in the catalog. */
export async function finish(tree, script, ...args) {
  await formatFiles(tree);
  return () => {
    const run = (...command) => spawnSync(process.execPath, command, { stdio: 'inherit' });
    if (run(`tools/scripts/${script}.js`, ...args).status !== 0)
      throw new Error(`npm run ${script} failed.`);
    run('tools/scripts/spanish.js');
  };
}

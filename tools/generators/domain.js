// What both generators do to a domain.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { formatFiles, generateFiles, names, visitNotIgnoredFiles } from '@nx/devkit';
import { componentGenerator } from '@nx/react';
import { sentenceCase } from 'change-case';
import { addImport, addLast } from './source-edits.js';

export const edit = (tree, path, ...edits) =>
  tree.write(
    path,
    edits.reduce((text, change) => change(text), tree.read(path, 'utf8')),
  );

/** The words for the templates. Refuses a name that the domain has. */
function sourceUnder(tree, folder) {
  const texts = [];
  visitNotIgnoredFiles(
    tree,
    folder,
    (path) => /(?<!\.d|\.test)\.tsx?$/.test(path) && texts.push(tree.read(path, 'utf8')),
  );
  return texts.join('');
}

/** The words for the templates. Refuses, before anything is written, a name or a `path` that is in use. */
export function wordsFor(tree, domain, name, path) {
  const { className, propertyName } = names(name);
  const paths = tree.read(`apps/${domain}/contract/src/paths.ts`, 'utf8');
  const contracts = [
    'libs/contracts',
    ...tree.children('apps').map((app) => `apps/${app}/contract`),
  ]
    .map((folder) => sourceUnder(tree, folder))
    .join('');
  const taken =
    ['contract', 'api', 'web'].some((part) => tree.exists(`apps/${domain}/${part}/src/${name}`)) ||
    paths.includes(` ${propertyName}:`) ||
    RegExp(`name: '${name}'|: '${path}',`, 'i').test(contracts) ||
    RegExp(
      `export \\w+ (${propertyName}(Schema)?|${className}(Module)?)\\b|@(Controller|Get)\\('${name}'\\)`,
    ).test(sourceUnder(tree, `apps/${domain}`));
  if (taken) throw new Error(`The name ${name}, or the path ${path}, is in use. Choose another.`);
  return {
    domain,
    name,
    path,
    className,
    propertyName,
    title: sentenceCase(name),
    paths: /const (\w+Paths)/.exec(paths)[1],
  };
}

export const addFiles = (tree, generatorFolder, words) =>
  generateFiles(tree, join(generatorFolder, 'files'), `apps/${words.domain}`, words);

/** A component from @nx/react, which shows `content` in place of its welcome, with its path and its route. */
export async function addScreen(tree, words, { bundle, rules, imports, content }) {
  const { domain, name, path, className, propertyName, paths } = words;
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

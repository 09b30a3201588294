import { addFiles, addScreen, edit, finish, wordsFor } from '../domain.js';
import { addExport, addFirst, addImport, addLast } from '../source-edits.js';

/** It starts out open to Admins alone. */
export default async function feature(tree, { name, domain }) {
  const words = wordsFor(tree, domain, name, `/${name}`);
  const { className, title } = words;
  const routes = `apps/${domain}/contract/src/routes.ts`;
  addFiles(tree, import.meta.dirname, words);

  edit(tree, `apps/${domain}/contract/src/index.ts`, addExport(`./${name}/schemas`));
  edit(
    tree,
    `apps/${domain}/api/src/service.ts`,
    addImport(`${className}Module`, `./${name}/${name}.module`),
    addLast('imports', `${className}Module`),
  );
  edit(tree, routes, addImport('MANAGE_AGENCY', '@hearth/contracts'));
  await addScreen(tree, words, {
    bundle: /defineRoutes\(.*\s+(\w+):/.exec(tree.read(routes, 'utf8'))[1],
    rules: '{ access: MANAGE_AGENCY }',
    imports: `import { Loaded, Page, t, Typography, useRead } from '@hearth/web';`,
    content: `const query = useRead('/api/${domain}/${name}');
      return <Page title={t('${title}')}><Loaded query={query}>
        {({ today }) => <Typography>{t('Today is {{today, day}}.', { today })}</Typography>}
      </Loaded></Page>;`,
  });
  edit(
    tree,
    `tools/testing/access/${domain}.ts`,
    addFirst('rules', `[/ \\/${domain}\\/${name}$/, ['admin']]`),
  );
  return finish(tree, 'client');
}

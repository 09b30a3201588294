import { addFiles, addScreen, edit, finish, wordsFor } from '../domain.js';
import { addExport, addImport, addLast } from '../source-edits.js';

const owners = {
  home: {
    domain: 'provider-records',
    list: 'homeSections',
    screen: { folder: '', rules: 'ofHome', page: ['SectionPage', '@hearth/web/records'] },
    menu: ['links', 'menus.ts', 'label'],
    demo: ['homes.ts', 'providerNumber', '900101', '900102'],
  },
  child: {
    domain: 'children',
    list: 'childSections',
    screen: {
      folder: '/currentchildren',
      rules: 'ofChild',
      page: ['ChildSection', '../child/ChildSection'],
    },
    menu: ['childTabs', 'children/tabs.ts', 'title'],
    demo: ['children.ts', 'clientId', 'C-2001', 'C-2003'],
  },
};

export default async function section(tree, { name, noun, owner }) {
  const { domain, list, screen, menu, demo } = owners[owner];
  const words = { ...wordsFor(tree, domain, name, `${screen.folder}/${name}`), noun, owner };
  const { propertyName, title, paths } = words;
  const contract = `apps/${domain}/contract/src`;
  addFiles(tree, import.meta.dirname, words);

  edit(tree, `${contract}/index.ts`, addExport(`./${name}/section`));
  edit(
    tree,
    `${contract}/sections.ts`,
    addImport(propertyName, `./${name}/section`),
    addLast(list, propertyName),
  );

  const [page, from] = screen.page;
  await addScreen(tree, words, {
    bundle: 'home',
    rules: screen.rules,
    imports: `import { ${propertyName} } from '@hearth/${domain}-contract';
      import { t } from '@hearth/web';
      import { ${page} } from '${from}';`,
    content: `return <${page} section={${propertyName}} columns={['name', 'notes']}
      empty={t('${title} will appear here. Use the button above to have one added.')} />;`,
  });
  const [links, menuFile, label] = menu;
  edit(
    tree,
    `${contract}/${menuFile}`,
    addLast(links, `{ ${label}: '${title}', path: ${paths}.${propertyName} }`),
  );

  const [demoFile, column, ...numbers] = demo;
  const lines = [`${column}|name`, ...numbers.map((number) => `${number}|Made-up ${noun}`)];
  edit(
    tree,
    `apps/${domain}/api/src/demo/${demoFile}`,
    addLast('demoFiles', `'${name}': \`\n    ${lines.join('\n    ')}\``),
  );
  return finish(tree, 'migration', domain, `${name}-table`);
}

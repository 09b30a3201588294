import { existsSync, readdirSync } from 'node:fs';
import { findKeys } from 'i18next-cli';
import { plainStrings } from './plain-strings.js';

const staysEnglish = [
  // No part of the portal's wording.
  '**/*.{test,d}.{ts,tsx}',
  '**/demo/**/*.ts',
  '**/language/languages.ts',
  '**/html/stand-ins/*',
  // For whoever runs the portal.
  'apps/worker/src/!(mail|alerts|pdf)/**',
  'apps/worker/src/pdf/!(wording).ts',
  'apps/worker/src/alerts/{pusher,twilio}.ts',
  'apps/worker/src/*.ts',
  'libs/server/src/database/*.ts',
  'libs/server/src/platform/**',
  '**/{rescue-admin,bucket-storage,health.controller}.ts',
  // The API's own description, the spelling of place names, and what shared code asks of the domains.
  '**/{api-docs,operation,editing.controller,places,known}.ts',
  // What only a program with an API token reads.
  '**/{openapi,bearer,access/tokens}.ts',
  // What is wrong with an import or an export, whose files are in English.
  'libs/server/src/transfer/**',
  '**/{check-import,search-audit}.ts',
  // Records that are printed as PDFs.
  '**/{claim-document,grid}.ts',
  '**/record/{document,identity}.ts',
  '**/packet/{assemble,index-document}.ts',
];

/** Each catalog, with the folders whose texts it has. A domain's leaves out what the first has. */
const catalogs = [
  ['libs/contracts/src/language/spanish.json', ['libs', 'apps/domains', 'apps/worker']],
  ...readdirSync('apps')
    .filter((name) => existsSync(`apps/${name}/contract`))
    .map((name) => [
      `apps/${name}/contract/src/spanish.json`,
      name === 'gateway' ? ['apps/gateway', 'apps/shell'] : [`apps/${name}`],
    ]),
];

const hasWords = (text) => /\p{L}/u.test(text.replace(/\{\{.+?\}\}/g, ''));

async function englishIn(folders, onFault) {
  const unread = [];
  const { allKeys } = await findKeys(
    {
      locales: ['en', 'es'],
      extract: {
        input: folders.map((folder) => `${folder}/**/*.{ts,tsx}`),
        ignore: staysEnglish,
        output: '',
        functions: ['t', 'phrased', 'ruleMessage'],
        keySeparator: false,
        nsSeparator: false,
        disablePlurals: true,
        extractFromComments: false,
      },
      plugins: [plainStrings((start) => onFault(`Give this its values by name: ${start}…`))],
    },
    undefined,
    unread,
  );
  unread.forEach(onFault);
  return [...allKeys.values()].map(({ key }) => key).filter(hasWords);
}

/** By each catalog's path, the English that a person can meet. docs/languages.md gives the rule. */
export async function findEnglish(onFault) {
  const found = new Map();
  for (const [path, folders] of catalogs) {
    const [common = []] = found.values();
    const texts = new Set(await englishIn(folders, onFault));
    found.set(path, [...texts].filter((text) => !common.includes(text)).toSorted());
  }
  return found;
}

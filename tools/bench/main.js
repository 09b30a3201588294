import { existsSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { Option, program } from 'commander';
import { prepareAgency } from './deployment.js';
import { printTable } from './figures.js';
import * as broadcasting from './parts/broadcasting.js';
import * as browser from './parts/browser.js';
import * as busy from './parts/busy.js';
import * as crowd from './parts/crowd.js';
import * as exporting from './parts/exporting.js';
import * as files from './parts/files.js';
import * as growth from './parts/growth.js';
import * as importing from './parts/importing.js';
import * as previewing from './parts/previewing.js';
import * as starting from './parts/starting.js';
import * as throughput from './parts/throughput.js';

const parts = {
  throughput,
  growth,
  crowd,
  busy,
  broadcasting,
  importing,
  exporting,
  previewing,
  files,
  starting,
  browser,
};

const ON_THE_DEMO = ['files', 'starting', 'browser'];

const { homes, rounds, only, match, against } = program
  .name('npm run bench --')
  .option(
    '--homes <number>',
    'the size of the agency, which is compared with a tenth of it',
    Number,
    10_000,
  )
  .option('--rounds <number>', 'how often each figure is measured', Number, 5)
  .addOption(new Option('--only <parts...>').choices(Object.keys(parts)))
  .option(
    '--match <pattern>',
    'only these lists, in the part "growth"',
    (text) => new RegExp(text),
    /./,
  )
  .option(
    '--against <folder>',
    'another built checkout, to compare starts and paints with',
    (folder) => resolve(process.env.INIT_CWD ?? '.', folder),
  )
  .parse()
  .opts();
if (!Number.isInteger(homes) || homes < 1000) program.error('--homes is a whole number from 1000.');
if (!Number.isInteger(rounds) || rounds < 1) program.error('--rounds is a whole number from 1.');

if (against && !existsSync(join(against, 'dist/server/hearth.js')))
  program.error(`--against is a checkout that has been built: run npm ci in ${against}.`);

const chosen = only ?? Object.keys(parts);
const agencies = chosen.some((name) => !ON_THE_DEMO.includes(name)) && {
  small: await prepareAgency(Math.round(homes / 10)),
  large: await prepareAgency(homes),
};

console.log(
  `${homes} homes, ${rounds} rounds. ${cpus().length} cores of ${cpus()[0].model}, ` +
    `${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}`,
);
for (const name of chosen) {
  printTable(
    parts[name].title,
    await parts[name].run({ ...agencies, homes, rounds, match, against }),
  );
}

import { cpus, totalmem } from 'node:os';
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
  browser,
};

const { homes, rounds, only, match } = program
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
  .parse()
  .opts();
if (!Number.isInteger(homes) || homes < 1000) program.error('--homes is a whole number from 1000.');
if (!Number.isInteger(rounds) || rounds < 1) program.error('--rounds is a whole number from 1.');

const agencies = {
  small: await prepareAgency(Math.round(homes / 10)),
  large: await prepareAgency(homes),
};

console.log(
  `${homes} homes, ${rounds} rounds. ${cpus().length} cores of ${cpus()[0].model}, ` +
    `${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}`,
);
for (const name of only ?? Object.keys(parts)) {
  printTable(parts[name].title, await parts[name].run({ ...agencies, homes, rounds, match }));
}

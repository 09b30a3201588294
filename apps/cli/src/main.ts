import 'reflect-metadata';
import { setFlagsFromString } from 'node:v8';
import { importQuestions, type SheetFormat } from '@hearth/contracts';
import { PlainError, Problem, readSettings, type Settings } from '@hearth/server';
import { kebabCase } from 'change-case';
import { Option, program } from 'commander';
import { backUp } from './backup/backup';
import { restore } from './backup/restore';
import { migrate } from './commands/migrate';
import { replaceKey } from './commands/replace-key';
import { resetAdmin } from './commands/reset-admin';
import { serve, start } from './commands/run';
import { exportFile, importFile, undoLastImport, type ImportFlags } from './commands/transfer';
import { Cleanup } from './platform/cleanup';
import { readSettingsFile } from './platform/settings-file';

// On a large machine, V8 lets a heap grow to four times what is in use before it collects.
setFlagsFromString('--heap-growing-percent=25');

const cleanup = new Cleanup();

function settings(): Settings {
  const { demo = false, settings: file } = program.opts<{ demo?: boolean; settings?: string }>();
  return readSettings({ ...(file && readSettingsFile(file)), ...process.env }, demo);
}

// Listening from the start, so that Ctrl-C never leaves a database server running. `npm start` may
// pass on a signal that the terminal has sent too, so a second one must not cut the cleanup short.
const interrupted = new Promise<void>((resolve) => {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
});

/** An interrupted import or restore rolls back as its connection closes. */
const unlessInterrupted = (work: Promise<void>) =>
  Promise.race([work, interrupted.then(() => Promise.reject(new PlainError('Interrupted.')))]);

// A reader such as `head` may close the pipe before an export ends, and a log's disk may fill.
for (const output of [process.stdout, process.stderr]) output.on('error', () => undefined);

program
  .name('hearth')
  .description('The portal between a child-welfare agency and its foster and kinship families')
  .option('--demo', 'work on the demo, with its made-up people')
  .option('--settings <file>', 'read settings from a file; those in the environment come first')
  .configureHelp({ showGlobalOptions: true });

program
  .command('start')
  .description('run the whole portal in one process')
  .action(() => start(settings(), cleanup).then(() => interrupted));

program
  .command('serve <name>')
  .description('run one part: gateway, worker, or a service such as provider-records')
  .action((name: string) => serve(name, settings(), cleanup).then(() => interrupted));

program
  .command('migrate')
  .description('bring the database up to date')
  .option('--check', 'then fail if it differs from the entities, and print the missing SQL', false)
  .action(({ check }: { check: boolean }) => migrate(check, settings(), cleanup));

const REPORT = ['--report <file>', 'write every row, or every error, to a new CSV file'] as const;

const importing = program
  .command('import <section> <file>')
  .description('load a CSV file or a workbook, whole or not at all')
  .option('--dry-run', 'check the file and show the changes, but save nothing', false)
  .option(...REPORT)
  .action((section: string, path: string, flags: ImportFlags) =>
    unlessInterrupted(importFile({ section, path, ...flags }, settings(), cleanup)),
  );
for (const [question, { description, options }] of Object.entries(importQuestions))
  importing.addOption(
    new Option(`--${kebabCase(question)} <answer>`, description).choices(options),
  );

program
  .command('undo-import <section>')
  .description("take back a section's last import, for the rows that nobody has touched since")
  .option(...REPORT)
  .action((section: string, { report }: { report?: string }) =>
    unlessInterrupted(undoLastImport({ section, report }, settings(), cleanup)),
  );

program
  .command('export <section>')
  .description('print a section')
  .addOption(new Option('--format <format>').choices(['csv', 'xlsx']).default('csv'))
  .action((section: string, { format }: { format: SheetFormat }) =>
    exportFile({ section, format }, settings(), cleanup),
  );

program
  .command('backup [file-or-folder]')
  .description('write the database, files and keys as one archive, while the portal runs')
  .option('--unencrypted', 'write it in plain, with or without BACKUP_PASSPHRASE', false)
  .action((given = '.', { unencrypted }: { unencrypted: boolean }) =>
    unlessInterrupted(backUp({ given, unencrypted }, settings(), cleanup)),
  );

program
  .command('restore <file>')
  .description('check a backup, then load it into an empty DATA_DIR or DATABASE_URL')
  .option('--check', 'only check it', false)
  .option('--overwrite', 'replace all that is in the database', false)
  .action((path: string, options: { check: boolean; overwrite: boolean }) =>
    unlessInterrupted(restore({ path, ...options }, settings(), cleanup)),
  );

program
  .command('reset-admin [login]')
  .description(
    'unlock an Admin, turn off their two-step sign-in, and print a link to set a password',
  )
  .action((login?: string) => resetAdmin(login, settings(), cleanup));

program
  .command('replace-key')
  .description('go on without a secret key that is lost for good; this turns off two-step sign-in')
  .action(() => replaceKey(settings(), cleanup));

function fail(error: unknown): void {
  const plain = error instanceof PlainError || error instanceof Problem;
  const ofSystem = error instanceof Error && 'syscall' in error;
  console.error(plain || ofSystem ? error.message : error);
  process.exitCode = 1;
}

await program.parseAsync().catch(fail);
await cleanup.run().catch(fail);
// After a failure, work that was given up on must not keep the process alive.
if (process.exitCode) setTimeout(() => process.exit(), 500).unref();

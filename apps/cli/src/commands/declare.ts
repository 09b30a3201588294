import { importQuestions, type SheetFormat } from '@hearth/contracts';
import { PlainError } from '@hearth/server/platform';
import { kebabCase } from 'change-case';
import { Option, type Command } from 'commander';
import { backUp } from '../backup/backup';
import { restore } from '../backup/restore';
import type { Invocation } from '../platform/invocation';
import { migrate } from './migrate';
import { replaceKey } from './replace-key';
import { resetAdmin } from './reset-admin';
import { serve, start } from './run';
import { sampleAgency } from './sample-agency';
import { exportFile, importFile, undoLastImport, type ImportFlags } from './transfer';
import { verifyAudit, type KeptHeads } from './verify-audit';

const REPORT = ['--report <file>', 'write every row, or every error, to a new CSV file'] as const;

export function declareCommands(
  program: Command,
  invoked: () => Invocation,
  interrupted: Promise<void>,
): void {
  /** An interrupted import or restore rolls back as its connection closes. */
  const unlessInterrupted = (work: Promise<void>) =>
    Promise.race([work, interrupted.then(() => Promise.reject(new PlainError('Interrupted.')))]);

  program
    .command('start')
    .description('run the whole portal in one process')
    .action(() => start(invoked()).then(() => interrupted));

  program
    .command('serve <name>')
    .description('run one part: gateway, worker, or a service such as provider-records')
    .action((name: string) => serve(name, invoked()).then(() => interrupted));

  program
    .command('migrate')
    .description('bring the database up to date')
    .option(
      '--check',
      'then fail if it differs from the entities, and print the missing SQL',
      false,
    )
    .action(({ check }: { check: boolean }) => migrate(check, invoked()));

  program
    .command('sample-agency')
    .description('make a new portal that of SFM, in Kansas, Nebraska and Oklahoma, with no guide')
    .action(() => sampleAgency(invoked()));

  const importing = program
    .command('import <section> <file>')
    .description('load a CSV file or a workbook, whole or not at all')
    .option('--dry-run', 'check the file and show the changes, but save nothing', false)
    .option(...REPORT)
    .action((section: string, path: string, flags: ImportFlags) =>
      unlessInterrupted(importFile({ section, path, ...flags }, invoked())),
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
      unlessInterrupted(undoLastImport({ section, report }, invoked())),
    );

  program
    .command('export <section>')
    .description('print a section')
    .addOption(new Option('--format <format>').choices(['csv', 'xlsx']).default('csv'))
    .action((section: string, { format }: { format: SheetFormat }) =>
      exportFile({ section, format }, invoked()),
    );

  program
    .command('backup [file-or-folder]')
    .description('write the database, files and keys as one archive, while the portal runs')
    .option('--unencrypted', 'write it in plain, with or without BACKUP_PASSPHRASE', false)
    .action((given = '.', { unencrypted }: { unencrypted: boolean }) =>
      unlessInterrupted(backUp({ given, unencrypted }, invoked())),
    );

  program
    .command('restore <file>')
    .description('check a backup, then load it into an empty DATA_DIR or DATABASE_URL')
    .option('--check', 'only check it', false)
    .option('--overwrite', 'replace all that is in the database', false)
    .action((path: string, options: { check: boolean; overwrite: boolean }) =>
      unlessInterrupted(restore({ path, ...options }, invoked())),
    );

  program
    .command('audit')
    .description('work with the audit trail')
    .command('verify')
    .description('fail if an entry was changed, removed or slipped in, and name it')
    .option('--head <head...>', 'also check against a head that was mailed')
    .option('--backup <file...>', "also check against a backup's head")
    .action((kept: KeptHeads) => unlessInterrupted(verifyAudit(kept, invoked())));

  program
    .command('reset-admin [login]')
    .description(
      'unlock an Admin, end every way in that they have, and print a link to set a password',
    )
    .action((login?: string) => resetAdmin(login, invoked()));

  program
    .command('replace-key')
    .description(
      'go on without a secret key that is lost for good; this turns off two-step sign-in',
    )
    .action(() => replaceKey(invoked()));
}

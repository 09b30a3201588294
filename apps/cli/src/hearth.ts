import 'reflect-metadata';
import { Console } from 'node:console';
import type { Writable } from 'node:stream';
import { Problem } from '@hearth/server/http';
import { PlainError, readSettings } from '@hearth/server/platform';
import { Command, CommanderError } from 'commander';
import { declareCommands } from './commands/declare';
import { Cleanup } from './platform/cleanup';
import type { Invocation } from './platform/invocation';
import { readSettingsFile } from './platform/settings-file';

/** What a process gives the command. */
interface Surroundings {
  env: NodeJS.ProcessEnv;
  stdout: Writable;
  stderr: Writable;
  interrupted: Promise<void>;
}

/** Runs the command to its end, closes what it has opened, and returns its exit code. */
export async function runHearth(
  args: string[],
  { env, stdout, stderr, interrupted }: Surroundings,
) {
  const [cleanup, print] = [new Cleanup(), new Console(stdout, stderr)];
  const program = new Command('hearth')
    .description('The portal between a child-welfare agency and its foster and kinship families')
    .option('--demo', 'work on the demo, with its made-up people')
    .option('--settings <file>', 'read settings from a file; those in the environment come first')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
    })
    .exitOverride();

  function invoked(): Invocation {
    const { demo = false, settings: file } = program.opts<{ demo?: boolean; settings?: string }>();
    const settings = readSettings({ ...(file && readSettingsFile(file)), ...env }, demo);
    return { settings, cleanup, stdout, stderr, print };
  }
  declareCommands(program, invoked, interrupted);

  let code = 0;
  function fail(error: unknown): void {
    code = error instanceof CommanderError ? error.exitCode : 1;
    // It has printed its help or its complaint already.
    if (error instanceof CommanderError) return;
    const plain = error instanceof PlainError || error instanceof Problem;
    const ofSystem = error instanceof Error && 'syscall' in error;
    print.error(plain || ofSystem ? error.message : error);
  }
  await program.parseAsync(args, { from: 'user' }).catch(fail);
  await cleanup.run().catch(fail);
  return code;
}

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, existsSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';

export class CannotRunPostgres extends Error {}

const OLDEST_VERSION = 15;
/** Debian keeps the server's programs off PATH, in a folder for each version. */
const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const NOBODY = 65_534;

/** PostgreSQL refuses to run as root. */
export const serverAccount = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;

export function runAsServer(program: string, args: string[]) {
  return promisify(execFile)(program, args, { ...serverAccount, cwd: tmpdir() });
}

/** Whether it succeeded. It gets no pipes, since the server that it starts would hold them open. */
export async function pgCtl(programs: string, ...args: string[]): Promise<boolean> {
  const options = { ...serverAccount, cwd: tmpdir(), stdio: 'ignore' } as const;
  const [code] = await once(spawn(join(programs, 'pg_ctl'), args, options), 'exit');
  return code === 0;
}

function searchPath(): string {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const debian = versions.toSorted((a, b) => +b - +a).map((v) => join(DEBIAN_VERSIONS, v, 'bin'));
  return [process.env['PATH'], ...debian].join(delimiter);
}

/** The real path of one of PostgreSQL's programs, of a given version or of any that will do. */
export async function findProgram(name: string, setting: string | undefined, needed?: number) {
  const found = await which(name, { all: true, nothrow: true, path: setting ?? searchPath() });
  // What Debian puts on PATH is a wrapper, which chooses a version anew on each run.
  const programs = (found ?? [])
    .map((path) => realpathSync(path))
    .filter((path) => !path.endsWith('pg_wrapper'));
  for (const program of programs) {
    const { stdout } = await runAsServer(program, ['--version']).catch(() => ({ stdout: '' }));
    const version = Number(/\d+/.exec(stdout)?.[0]);
    if (needed ? version === needed : version >= OLDEST_VERSION) return program;
  }
  return undefined;
}

/** The folder of the server's programs: of the version that made the cluster, if there is one yet. */
export async function findPrograms(setting: string | undefined, needed?: number): Promise<string> {
  const program = await findProgram('pg_ctl', setting, needed);
  if (program) return dirname(program);
  const version = needed ?? `${OLDEST_VERSION} or later`;
  throw new CannotRunPostgres(`PostgreSQL ${version} was not found. Install it`);
}

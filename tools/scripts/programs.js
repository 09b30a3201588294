import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { run, stop } from './shell.js';

const onPath = (name) =>
  spawnSync(`command -v ${name}`, { shell: true, encoding: 'utf8' }).stdout.trim();

let updated = false;

/** Installs a Debian package where that needs no password. */
function aptInstall(name) {
  const sudo = process.getuid?.() === 0 ? '' : 'sudo --non-interactive ';
  const apt = `${sudo}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  updated ||= Boolean(onPath('apt-get')) && run(`${apt} update`);
  return updated && run(`${apt} install --yes --no-install-recommends ${name}`);
}

function hasPostgres() {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian) : [];
  return (
    process.env.POSTGRES_BIN ||
    onPath('pg_ctl') ||
    versions.some((version) => existsSync(`${debian}/${version}/bin/pg_ctl`))
  );
}

export function installPostgres() {
  if (hasPostgres() || aptInstall('postgresql')) return;
  stop(
    'The tests need PostgreSQL 15 or later: sudo apt-get install postgresql (on a Mac, brew install postgresql)',
  );
}

/** The path of a Chromium. Its headless shell runs the tests in two thirds of the time. */
export async function installBrowser(wanted = 'chromium-headless-shell') {
  const { chromium } = await import('@playwright/test');

  if (!process.env.CHROMIUM && !onPath(wanted)) aptInstall(wanted);
  const find = () =>
    [
      process.env.CHROMIUM,
      ...[wanted, 'chromium', 'google-chrome'].map(onPath),
      chromium.executablePath(),
    ].find((path) => path && existsSync(path));
  if (!find()) run('playwright install chromium');
  return find() ?? stop('The tests need Chromium: npx playwright install --with-deps chromium');
}

/** WebKit with its WebDriver, and a screen for it to draw on. */
export function installWebKit() {
  const packages = 'webkit2gtk-driver xvfb xauth';
  if (['WebKitWebDriver', 'xvfb-run', 'xauth'].every(onPath) || aptInstall(packages)) return;
  stop(`This test needs Linux, and WebKit: sudo apt-get install ${packages}`);
}

/** The tests read PDFs with poppler. */
export function installPoppler() {
  if (onPath('pdftotext') || aptInstall('poppler-utils')) return;
  stop(
    'The tests need pdftotext: sudo apt-get install poppler-utils (on a Mac, brew install poppler)',
  );
}

/** One journey runs the portal a year from now. */
export function installFakeTime() {
  if (onPath('faketime') || aptInstall('faketime')) return;
  stop('The tests need libfaketime: sudo apt-get install faketime');
}

export function installPooler() {
  if (onPath('pgbouncer') || existsSync('/usr/sbin/pgbouncer') || aptInstall('pgbouncer')) return;
  stop(
    'The tests need PgBouncer: sudo apt-get install pgbouncer (on a Mac, brew install pgbouncer)',
  );
}

/** The drill's queue and file storage, and what checks PDFs and the files in docker/. */
export function installServers(more = {}) {
  const prefix = 'tmp/programs';
  const packages = {
    'valkey-server': 'valkey-server',
    verapdf: 'verapdf',
    'docker-compose': 'docker-compose',
    caddy: 'caddy',
    actionlint: 'actionlint',
    ...more,
  };
  if (Object.keys(packages).every((name) => existsSync(`${prefix}/bin/${name}`) || onPath(name)))
    return;
  const installer = ['micromamba', 'mamba', 'conda'].find(onPath);
  const command = `${installer ?? 'micromamba'} create --yes --quiet --prefix ./${prefix} --override-channels --channel conda-forge ${Object.values(packages).join(' ')}`;
  if (!installer || !run(command)) stop(`The tests need programs from conda-forge: ${command}`);
}

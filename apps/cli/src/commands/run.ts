import { join } from 'node:path';
import { roleLabels } from '@hearth/contracts';
import { createGateway, demoLogins, gateway, issueSetupLink, ServiceLink } from '@hearth/gateway';
import { createService, type Service } from '@hearth/server/http';
import { handleEvents } from '@hearth/server/outbox';
import {
  PlainError,
  serviceUrlSetting,
  startChores,
  type Platform,
  type Settings,
} from '@hearth/server/platform';
import { startWorker } from '@hearth/worker';
import { startMonitor } from '../monitor/monitor';
import type { Cleanup } from '../platform/cleanup';
import type { Invocation } from '../platform/invocation';
import { openPortal } from '../platform/open-platform';
import { services } from '../services';
import { checkPort, listen } from './listen';

/** The bundle is dist/server/hearth.js, and the browser's files lie beside its folder. */
const webFolder = join(__dirname, '../web');

async function runService(service: Service, platform: Platform, cleanup: Cleanup) {
  cleanup.add(await handleEvents(platform, service));
  cleanup.add(startChores(platform, service.chores));
  return createService(platform, service);
}

/** A service runs in this process unless a setting gives its address. */
async function linkTo(
  service: Service,
  platform: Platform,
  cleanup: Cleanup,
): Promise<ServiceLink> {
  const target =
    platform.settings.serviceUrl(service.name) ??
    (await runService(service, platform, cleanup)).getHttpAdapter().getInstance();
  return new ServiceLink(service.name, target, platform.secretKey);
}

const mailLines = ({ smtpUrl }: Settings) =>
  smtpUrl ? [] : ['Mail: kept unsent, because SMTP_URL is not set'];

function demoLines(password: string): string[] {
  const logins = Object.entries(demoLogins).map(
    ([username, { name, role }]) => `  ${username.padEnd(11)} ${name}, ${roleLabels[role]}`,
  );
  return ['', 'Demo logins (made-up people):', ...logins, `Password for all: ${password}`];
}

async function runGateway(invocation: Invocation, withWorker: boolean) {
  const { settings, cleanup, print } = invocation;
  await checkPort(settings);
  const { platform, database, demoPassword } = await openPortal(invocation, true);
  if (withWorker) cleanup.add(await startWorker(platform));
  const links = [];
  for (const service of services) links.push(await linkTo(service, platform, cleanup));
  const app = await createGateway(platform, links, webFolder);
  const setupLink = await issueSetupLink(platform);
  cleanup.add(await handleEvents(platform, gateway));
  cleanup.add(startChores(platform, gateway.chores));
  await listen(app, settings, cleanup);
  await startMonitor(platform, cleanup);

  const lines = [
    `Hearth is running at ${settings.publicUrl}`,
    `Database: ${database.description}`,
    ...(withWorker ? mailLines(settings) : []),
    ...(demoPassword ? demoLines(demoPassword) : []),
    ...(setupLink ? ['', 'Create the first Admin with this one-time link:', setupLink] : []),
  ];
  print.log(lines.join('\n'));
}

/** Everything in one process. */
export function start(invocation: Invocation): Promise<void> {
  return runGateway(invocation, true);
}

/** One service, the gateway or the worker. */
export async function serve(name: string, invocation: Invocation): Promise<void> {
  const { settings, cleanup, print } = invocation;
  if (name === 'gateway') {
    const unlinked = services.find((service) => !settings.serviceUrl(service.name));
    if (unlinked) {
      throw new PlainError(`Set ${serviceUrlSetting(unlinked.name)} to where that service runs.`);
    }
    return runGateway(invocation, false);
  }
  if (name === 'worker') {
    const { platform } = await openPortal(invocation, true);
    cleanup.add(await startWorker(platform));
    await startMonitor(platform, cleanup);
    return print.log(['The worker is running', ...mailLines(settings)].join('\n'));
  }
  const service = services.find((one) => one.name === name);
  if (!service) {
    const names = ['gateway', 'worker', ...services.map((one) => one.name)].join(', ');
    throw new PlainError(`There is nothing named "${name}" to serve. Choose from: ${names}.`);
  }
  await checkPort(settings);
  const { platform } = await openPortal(invocation, true);
  await listen(await runService(service, platform, cleanup), settings, cleanup);
  await startMonitor(platform, cleanup);
  print.log(`The ${name} service is running on ${settings.host}:${settings.port}`);
}

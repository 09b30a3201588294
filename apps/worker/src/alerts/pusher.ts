import { known } from '@hearth/server/access';
import { ALERT_HOURS, isPushService, pushKeys, type Alert } from '@hearth/server/notices';
import { RefusedError, type OutboxEntry } from '@hearth/server/outbox';
import type { Platform } from '@hearth/server/platform';
import { secondsInHour } from 'date-fns/constants';
import { dueAlert } from './due-alert';

const GONE = [404, 410];
const TOO_MANY = 429;

/** The browsers' push services are several, so one that is down does not pause the queue. */
export const pusher = (platform: Platform) => async (entry: OutboxEntry) => {
  const { db, settings, secretKey } = platform;
  const alert = await dueAlert(platform, entry);
  const device = alert?.person.devices.find(({ id }) => id === (entry.payload as Alert).deviceId);
  if (!alert || !device) return;
  const { endpoint } = device;
  const drop = async () => void (await known.deadEnd.answer(db.manager, { endpoint }));
  if (!isPushService(settings, endpoint)) return drop();

  const { generateRequestDetails } = await import('web-push');
  const { id, about, title, text, url, urgent } = alert;
  const { headers, body } = generateRequestDetails(
    device,
    // A later notice about the same record takes the place of an earlier one on the screen.
    JSON.stringify({ title, body: text ?? '', url, tag: about ?? id }),
    {
      vapidDetails: { subject: `mailto:${settings.mailFrom}`, ...pushKeys(secretKey) },
      TTL: ALERT_HOURS * secondsInHour,
      urgency: urgent ? 'high' : 'normal',
    },
  );
  const answer = await fetch(endpoint, {
    ...{ method: 'POST', headers, body: new Uint8Array(body), redirect: 'error' },
    signal: AbortSignal.timeout(10_000),
  });
  await answer.body?.cancel();
  if (answer.ok) return;
  if (GONE.includes(answer.status)) return drop();
  const said = `${new URL(endpoint).host} answered ${answer.status}`;
  throw answer.status >= 500 || answer.status === TOO_MANY
    ? new Error(said)
    : new RefusedError(said);
};

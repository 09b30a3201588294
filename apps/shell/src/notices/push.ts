import { answer, api, Refusal } from '@hearth/web';

/** An iPhone has it only once the portal is on its home screen. */
export const canPush = () => 'PushManager' in window && 'serviceWorker' in navigator;

async function subscriptionHere() {
  if (!canPush() || Notification.permission !== 'granted') return undefined;
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

function register(subscription: PushSubscription, renew: boolean) {
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON();
  return answer(
    api.PUT('/api/account/push', { body: { endpoint, keys: { p256dh, auth }, renew } }),
  );
}

/** Ties this browser's pushes to the present session, or ends them if they were someone else's. */
export async function renewPushes(): Promise<void> {
  const subscription = await subscriptionHere();
  if (subscription) await register(subscription, true);
}

/** The push service then takes none for this browser, whatever the portal has on record. */
export async function unsubscribe(): Promise<void> {
  await (await subscriptionHere())?.unsubscribe();
}

export async function startPushes(applicationServerKey: string): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted')
    throw new Refusal(
      400,
      "Notifications are blocked for this site. Allow them in your browser's settings, then try again.",
    );
  // One that is left over may be for an earlier key.
  await unsubscribe();
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey })
    .catch(() => {
      throw new Refusal(400, 'This browser could not turn on notifications. Try another browser.');
    });
  await register(subscription, false);
}

export async function stopPushes(): Promise<void> {
  await answer(api.DELETE('/api/account/push'));
  await unsubscribe();
}

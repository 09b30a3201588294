// The service worker's part in Web Push. The browser's types know no service worker, so these few are written out.
interface Pushed {
  title: string;
  body: string;
  url: string;
  tag: string;
}

interface Events {
  push: { data: { json(): Pushed } | null };
  notificationclick: { notification: Notification };
}

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { openWindow(url: string): Promise<unknown> };
  addEventListener<Name extends keyof Events>(
    name: Name,
    listener: (event: Events[Name] & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

export function showPushes(): void {
  self.addEventListener('push', (event) => {
    if (!event.data) return;
    const { title, body, url, tag } = event.data.json();
    const options = { body, tag, renotify: true, data: url, icon: '/icon-192.png' };
    event.waitUntil(self.registration.showNotification(title, options));
  });

  // Not in a window that is open, which may hold something half typed.
  self.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(self.clients.openWindow(String(event.notification.data)));
  });
}

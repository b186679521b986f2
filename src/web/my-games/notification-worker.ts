// A service worker, because phones show no notification without one. It handles no request.

// The client is compiled with the types of a page, which lack a worker's.
type Tab = Readonly<{ url: string; focus(): Promise<unknown>; postMessage(path: string): void }>;
type Click = Event & Readonly<{ notification: Notification; waitUntil(work: Promise<void>): void }>;
declare const clients: Readonly<{
  matchAll(options: Readonly<{ includeUncontrolled: true }>): Promise<Tab[]>;
  openWindow(url: string): Promise<unknown>;
}>;

/** A notification's `data`: the site's address, and the page within it. */
export type Destination = Readonly<{ root: string; path: string }>;

async function goTo({ root, path }: Destination): Promise<void> {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const own = tabs.filter(({ url }) => url.startsWith(`${root}/`));
  const tab = own.find(({ url }) => url === root + path) ?? own[0];
  tab?.postMessage(path);
  await (tab ? tab.focus() : clients.openWindow(root + path));
}

addEventListener('notificationclick', (event) => {
  const click = event as Click;
  click.notification.close();
  click.waitUntil(goTo(click.notification.data as Destination));
});

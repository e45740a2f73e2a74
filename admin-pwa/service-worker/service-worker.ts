import { adminPath, pageRevisionMark } from '@joinery/shared/routes/admin-paths';
import { clientsClaim } from 'workbox-core';
import { createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

precacheAndRoute([...self.__WB_MANIFEST, { url: adminPath, revision: pageRevisionMark }]);

// The scope is a bare prefix, so it would also take in a public page called /administration.
registerRoute(
  new NavigationRoute(createHandlerBoundToURL(adminPath), {
    allowlist: [new RegExp(`^${adminPath}($|[/?])`)],
  }),
);

// The first visit works offline without a reload. A later version waits until it is asked for.
clientsClaim();
self.addEventListener('message', (event: { data: { type?: string } | null }) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
});

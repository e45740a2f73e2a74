// Starts the stack: the backend, the publisher and the site's server.
import { rename, rm, writeFile } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { siteVersionSchema, type SiteVersion } from '@joinery/shared/content/site-version';
import type { AdminSettings, BackendSettings } from '@joinery/shared/sync/backend-settings';
import { contentSource, type ContentSource } from '@joinery/site/publish/content-source';
import { keepPublished } from '@joinery/site/publish/keep-published';
import { pdfCache } from '@joinery/site/publish/pdf-cache';
import { pictureCache } from '@joinery/site/publish/picture-cache';
import type { PageFiles } from '@joinery/site/publish/publish';
import { withPublishEndpoint } from '@joinery/site/serve/publish-endpoint';
import { createSiteServer } from '@joinery/site/serve/site-server';
import { openEmbeddedBackend } from '@joinery/supabase/local/embedded-backend';
import { lockDataFolder } from '@joinery/supabase/local/folder-lock';
import { keepSchedule } from '@joinery/supabase/local/schedule';
import { keepDailyBackups } from '@joinery/supabase/tools/backup/daily-backups';
import { cleanCopies } from '@joinery/supabase/tools/import/clean-copies';
import { toolTarget } from '@joinery/supabase/tools/target';
import { listen, type Listening } from './listen.ts';
import { isPublicOnEmbedded, publicOnEmbedded, type Settings } from './settings.ts';

/** What `stack.json` holds. A hosted project's accounts are not known here. */
export interface StackInfo extends BackendSettings {
  siteUrl: string;
  adminEmail: string | null;
  adminPassword: string | null;
}

/** Where pages come from: the built bundles, or the development servers. */
export interface Frontend {
  pageFiles: PageFiles;
  /** Wraps the server of the published folder. */
  listener?: (published: RequestListener) => RequestListener;
  /** Where its releases are kept, inside the data folder. */
  releases: string;
}

export type StartFrontend = (
  admin: AdminSettings,
  site: Listening,
  dataDir: string,
  owner: AsyncDisposableStack,
) => Promise<Frontend>;

const embeddedPollMs = 250;
const hostedPollMs = 2000;

async function startBackend(
  settings: Settings,
  siteUrl: string,
  owner: AsyncDisposableStack,
): Promise<{ info: StackInfo; source: ContentSource }> {
  if (settings.project) {
    const info = { siteUrl, ...settings.project, adminEmail: null, adminPassword: null };
    return { info, source: contentSource(info) };
  }
  const api = owner.use(await listen(settings.host, settings.apiPort, 'API_PORT'));
  const backend = owner.use(await openEmbeddedBackend({ ...settings, siteUrl, apiUrl: api.url }));
  api.answerWith(backend.listener);
  owner.use(await keepSchedule(backend));
  const { publishableKey, adminEmail, adminPassword } = backend.secrets;
  const { service } = toolTarget({ ...backend.secrets, apiUrl: api.url, siteUrl, fetch });
  cleanCopies(service).catch((error: unknown) => owner.disposed || console.error(error));
  owner.use(keepDailyBackups(service, join(settings.dataDir, 'backups')));
  const info = { siteUrl, apiUrl: api.url, publishableKey, adminEmail, adminPassword };
  // The publisher polls this four times a second, so use SQL: the API would keep the processor
  // busy.
  async function version(): Promise<SiteVersion> {
    const [row] = await backend.query<{ site_version: unknown }>('select public.site_version()');
    return siteVersionSchema.parse(row?.site_version);
  }
  return { info, source: { ...contentSource(info), version } };
}

/** Everything started is handed to `owner`, which stops it in reverse order. */
export async function startStack(
  settings: Settings,
  startFrontend: StartFrontend,
  owner: AsyncDisposableStack,
): Promise<StackInfo> {
  const { dataDir } = settings;
  // A hosted project's site may be public, and must not tell search engines that it is at 127.0.0.1.
  const lacksAddress = settings.project !== undefined && settings.siteUrl === undefined;
  const isStaging = settings.isStaging || lacksAddress;
  const site = owner.use(await listen(settings.host, settings.port, 'PORT'));
  owner.use(lockDataFolder(dataDir));
  // This file means "ready", so first remove one that an earlier run left behind.
  const infoFile = join(dataDir, 'stack.json');
  await rm(infoFile, { force: true });

  const { info, source } = await startBackend(settings, site.url, owner);
  const siteUrl = settings.siteUrl ?? site.url;
  if (lacksAddress)
    console.log(
      `SITE_URL is not set, so pages give their address as ${siteUrl} and are marked noindex. Set it to the site’s public address to let search engines list them.`,
    );
  if (isPublicOnEmbedded(settings)) console.log(`Warning: ${publicOnEmbedded}`);
  const frontend = await startFrontend(
    { ...info, siteUrl, publisher: 'server' },
    site,
    dataDir,
    owner,
  );
  const { pageFiles, listener, releases } = frontend;
  const server = createSiteServer(console.error);
  const pages = listener?.(server.listener) ?? server.listener;
  site.answerWith(pages);

  const cache = pictureCache(join(dataDir, 'pictures'), source);
  const pdfs = pdfCache(join(dataDir, 'pdfs'), source);
  const publisher = {
    source,
    cache,
    pdfCache: pdfs,
    pageFiles,
    apiUrl: info.apiUrl,
    siteUrl,
    isStaging,
  };
  const pollMs = settings.project ? hostedPollMs : embeddedPollMs;
  const root = join(dataDir, releases);
  const publishing = owner.use(
    await keepPublished(publisher, { root, pollMs, serve: server.serve, log: console.log }),
  );
  site.answerWith(withPublishEndpoint(publishing, pages));

  await writeFile(`${infoFile}.partial`, `${JSON.stringify(info, null, 2)}\n`, { mode: 0o600 });
  await rename(`${infoFile}.partial`, infoFile);
  owner.defer(() => rm(infoFile, { force: true }));
  return info;
}

// Starts the stack: the backend, the publisher and the site's server.
import { rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { siteVersionSchema, type SiteVersion } from '@joinery/shared/content/site-version';
import type { AdminSettings, BackendSettings } from '@joinery/shared/sync/backend-settings';
import { contentSource, type ContentSource } from '@joinery/site/publish/content-source';
import { keepPublished, type Publishing } from '@joinery/site/publish/keep-published';
import { pdfCache } from '@joinery/site/publish/pdf-cache';
import { pictureCache } from '@joinery/site/publish/picture-cache';
import type { PageFiles } from '@joinery/site/publish/publish';
import { openEmbeddedBackend } from '@joinery/supabase/local/embedded-backend';
import { lockDataFolder } from '@joinery/supabase/local/folder-lock';
import { keepSchedule } from '@joinery/supabase/local/schedule';
import { keepDailyBackups } from '@joinery/supabase/tools/backup/daily-backups';
import { cleanCopies } from '@joinery/supabase/tools/import/clean-copies';
import { toolTarget } from '@joinery/supabase/tools/target';
import { afterWrites } from './after-writes.ts';
import { listen } from './listen.ts';
import { isPublicOnEmbedded, publicOnEmbedded, type Settings } from './settings.ts';
import type { OpenSiteHost, SiteHost } from './site-host.ts';

/** What `stack.json` holds. A hosted project's accounts are not known here. */
export interface StackInfo extends BackendSettings {
  siteUrl: string;
  adminEmail: string | null;
  adminPassword: string | null;
}

/** Where pages come from: the built bundles, or the development servers. */
export interface Frontend {
  pageFiles: PageFiles;
  /** Where its releases are kept, inside the data folder. */
  releases: string;
}

export type StartFrontend<Host> = (
  admin: AdminSettings,
  site: Host,
  dataDir: string,
  owner: AsyncDisposableStack,
) => Promise<Frontend>;

const embeddedPollMs = 250;
const hostedPollMs = 2000;

async function startBackend(
  settings: Settings,
  siteUrl: string,
  onWritten: () => void,
  owner: AsyncDisposableStack,
): Promise<{ info: StackInfo; source: ContentSource }> {
  if (settings.project) {
    const info = { siteUrl, ...settings.project, adminEmail: null, adminPassword: null };
    return { info, source: contentSource(info) };
  }
  const api = owner.use(await listen(settings.host, settings.apiPort, 'API_PORT'));
  const backend = owner.use(await openEmbeddedBackend({ ...settings, siteUrl, apiUrl: api.url }));
  api.answerWith(afterWrites(backend.listener, onWritten));
  owner.use(await keepSchedule(backend));
  const { publishableKey, adminEmail, adminPassword } = backend.secrets;
  const { service } = toolTarget({ ...backend.secrets, apiUrl: api.url, siteUrl, fetch });
  cleanCopies(service).catch((error: unknown) => owner.disposed || console.error(error));
  owner.use(keepDailyBackups({ service, query: backend.query }, join(settings.dataDir, 'backups')));
  const info = { siteUrl, apiUrl: api.url, publishableKey, adminEmail, adminPassword };
  // The publisher polls this four times a second, so use SQL: the API would keep the processor
  // busy.
  async function version(): Promise<SiteVersion> {
    const [row] = await backend.query<{ site_version: unknown }>('select public.site_version()');
    return siteVersionSchema.parse(row?.site_version);
  }
  const source = contentSource(info);
  const download: ContentSource['download'] = async (path) =>
    (await backend.readPublic(path)) ?? source.download(path);
  return { info, source: { ...source, version, download } };
}

/** Everything started is handed to `owner`, which stops it in reverse order. */
export async function startStack<Host extends SiteHost>(
  settings: Settings,
  openHost: OpenSiteHost<Host>,
  startFrontend: StartFrontend<Host>,
  owner: AsyncDisposableStack,
): Promise<StackInfo> {
  const { dataDir } = settings;
  // A hosted project's site may be public, and must not tell search engines that it is at 127.0.0.1.
  const lacksAddress = settings.project !== undefined && settings.siteUrl === undefined;
  const isStaging = settings.isStaging || lacksAddress;
  let publishing: Publishing | undefined;
  const site = owner.use(
    await openHost(settings.host, settings.port, async (isUrgent) =>
      publishing ? publishing.state(isUrgent) : { state: 'publishing' },
    ),
  );
  owner.use(lockDataFolder(dataDir));
  // This file means "ready", so first remove one that an earlier run left behind.
  const infoFile = join(dataDir, 'stack.json');
  await rm(infoFile, { force: true });

  const { info, source } = await startBackend(settings, site.url, () => publishing?.wake(), owner);
  const siteUrl = settings.siteUrl ?? site.url;
  if (lacksAddress)
    console.log(
      `SITE_URL is not set, so pages give their address as ${siteUrl} and are marked noindex. Set it to the site’s public address to let search engines list them.`,
    );
  if (isPublicOnEmbedded(settings)) console.log(`Warning: ${publicOnEmbedded}`);
  const { pageFiles, releases } = await startFrontend(
    { ...info, siteUrl, publisher: 'server' },
    site,
    dataDir,
    owner,
  );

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
  publishing = owner.use(
    await keepPublished(publisher, { root, pollMs, serve: site.serve, log: console.log }),
  );

  await writeFile(`${infoFile}.partial`, `${JSON.stringify(info, null, 2)}\n`, { mode: 0o600 });
  await rename(`${infoFile}.partial`, infoFile);
  owner.defer(() => rm(infoFile, { force: true }));
  return info;
}

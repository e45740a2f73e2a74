import { hash } from 'node:crypto';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { escapeMarkup } from '@joinery/shared/html/escape';
import {
  adminFilesPath,
  adminPath,
  pageRevisionMark,
  serviceWorkerPath,
  settingsMark,
} from '@joinery/shared/routes/admin-paths';
import type { AdminSettings } from '@joinery/shared/sync/backend-settings';
import { pageFile, writeInto } from './files.ts';

export function withSettings(
  page: string,
  { apiUrl, publishableKey, siteUrl, publisher }: AdminSettings,
): string {
  const settings = escapeMarkup(JSON.stringify({ apiUrl, publishableKey, siteUrl, publisher }));
  return page.replace(settingsMark, () => settings);
}

/**
 * Copies the built admin into the site. The service worker's revision of its page depends on the
 * settings, so devices pick up a change to them.
 */
export function writeAdmin(bundle: string, folder: string, settings: AdminSettings): void {
  cpSync(bundle, join(folder, adminFilesPath), { recursive: true });

  const builtPage = join(folder, adminFilesPath, 'index.html');
  const page = withSettings(readFileSync(builtPage, 'utf8'), settings);
  writeInto(folder, pageFile(adminPath), page);
  rmSync(builtPage);

  const revision = hash('sha256', page).slice(0, 16);
  const worker = readFileSync(join(folder, serviceWorkerPath), 'utf8');
  writeInto(folder, serviceWorkerPath, worker.replace(pageRevisionMark, revision));
}

import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { servedPath, type PageInSite } from '@joinery/shared/site/pages/site';
import type { AdminSettings } from '@joinery/shared/sync/backend-settings';
import { writeAdmin } from './admin-files.ts';
import { linkInto, listFiles, pageFile, writeInto } from './files.ts';
import type { PageWriter } from './publish.ts';
import { renderHtml } from './render-html.ts';

const siteBundle = join(import.meta.dirname, '../dist');
const ownFile = /["\s](\/(?:assets|pictures)\/[^"\s]+)/g;

/** Refuses a site in which a page names a script, a style or a picture's size that was not written. */
function checkFiles(folder: string, models: PageInSite[]): void {
  const files = new Set(listFiles(folder));
  for (const path of models.map(servedPath)) {
    const html = readFileSync(join(folder, pageFile(path)), 'utf8');
    for (const [tag] of html.matchAll(/<(?:script|link|source) [^>]*>/g)) {
      const missing = [...tag.matchAll(ownFile)].find(([, file = '']) => !files.has(file));
      if (missing) throw new Error(`${path} needs ${missing[1]}, which was not written`);
    }
  }
}

/**
 * Renders with the bundles as they were built, so a content change never runs the bundler. They are
 * copied to `keep`, so that a later build in this checkout cannot replace them while they are in
 * use.
 */
export async function builtBundles(
  adminBundle: string,
  settings: AdminSettings,
  keep: string,
): Promise<PageWriter> {
  await import(pathToFileURL(join(siteBundle, 'server/entry.mjs')).href);
  function copyBundles(): void {
    rmSync(keep, { recursive: true, force: true });
    cpSync(join(siteBundle, 'client'), keep, { recursive: true });
    writeAdmin(adminBundle, keep, settings);
  }
  copyBundles();

  return async (models, folder) => {
    if (!existsSync(keep)) copyBundles();
    for (const file of listFiles(keep)) linkInto(folder, file, join(keep, file));
    for (const model of models) {
      writeInto(folder, pageFile(servedPath(model)), await renderHtml(model));
      // Yield between pages, since this process also serves visitors.
      await letOthersRun();
    }
    checkFiles(folder, models);
  };
}

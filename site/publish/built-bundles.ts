import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { servedPath, type PageInSite } from '@joinery/shared/site/pages/site';
import type { AdminSettings } from '@joinery/shared/sync/backend-settings';
import { writeAdmin } from './admin-files.ts';
import { filesIn, pageFile, type PageContent, type SiteFiles } from './files.ts';
import type { PageFiles } from './publish.ts';
import { renderHtml } from './render-html.ts';

const siteBundle = join(import.meta.dirname, '../dist');

type ModelledPage = PageContent & { model: PageInSite };

function pageOf(model: PageInSite): ModelledPage {
  const page: ModelledPage = { model, render: () => renderHtml(page.model) };
  return page;
}

/** A page's markup depends on nothing but its model, so an equal model keeps its earlier page. */
function pageKeeper(): (models: PageInSite[]) => SiteFiles {
  let pages = new Map<string, ModelledPage>();
  return (models) => {
    const earlier = pages;
    pages = new Map();
    for (const model of models) {
      const file = pageFile(servedPath(model));
      const page = earlier.get(file);
      const isSame =
        page &&
        isDeepStrictEqual(page.model.chrome, model.chrome) &&
        isDeepStrictEqual(page.model.page, model.page);
      // Taking the new model frees the old one, and makes the next comparison one of identity.
      if (isSame) page.model = model;
      pages.set(file, isSame ? page : pageOf(model));
    }
    return pages;
  };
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
): Promise<PageFiles> {
  await import(pathToFileURL(join(siteBundle, 'server/entry.mjs')).href);
  const pagesFor = pageKeeper();
  let bundles: SiteFiles | undefined;
  function copyBundles(): SiteFiles {
    bundles = undefined;
    rmSync(keep, { recursive: true, force: true });
    cpSync(join(siteBundle, 'client'), keep, { recursive: true });
    writeAdmin(adminBundle, keep, settings);
    return (bundles = filesIn(keep));
  }
  try {
    copyBundles();
  } catch {
    // A full disk must not keep the last site down. Each publish tries again, and reports the fault.
  }

  return (models) =>
    new Map([...(bundles && existsSync(keep) ? bundles : copyBundles()), ...pagesFor(models)]);
}

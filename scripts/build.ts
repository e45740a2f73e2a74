import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { count } from '@joinery/shared/text/count';
import { buildSite } from '@joinery/site/publish/build-site';
import { builtBundles } from '@joinery/site/publish/built-bundles';
import { contentSource } from '@joinery/site/publish/content-source';
import { livePdfs } from '@joinery/site/publish/live-pdfs';
import { livePictures } from '@joinery/site/publish/live-pictures';
import { pdfCache } from '@joinery/site/publish/pdf-cache';
import { pictureCache } from '@joinery/site/publish/picture-cache';
import { bundleFunctions } from '@joinery/supabase/tools/bundle-functions';
import { adminBundle, projectRoot, withBundles } from './bundles.ts';
import { reach } from './connect.ts';
import { readArguments } from './read-arguments.ts';
import { runCommand } from './run-command.ts';
import { isPublicOnEmbedded, publicOnEmbedded, readSettings } from './settings.ts';

// React and Vike read this when the built site is loaded.
process.env['NODE_ENV'] = 'production';

await runCommand(async (owner) => {
  readArguments('npm run build');
  const settings = readSettings();
  if (isPublicOnEmbedded(settings)) throw new Error(`Nothing was built. ${publicOnEmbedded}`);
  const { apiUrl, publishableKey, siteUrl, fetch } = await reach(settings, owner, {
    onlyReads: true,
  });
  if (siteUrl === undefined)
    throw new Error('Set SITE_URL to the site’s address, such as https://example.com.');
  await bundleFunctions(join(projectRoot, 'supabase/dist'));

  const admin = { apiUrl, publishableKey, siteUrl, publisher: 'hook' } as const;
  const source = contentSource(admin, fetch);
  const publisher = {
    ...admin,
    source,
    isStaging: settings.isStaging,
    cache: pictureCache(join(settings.dataDir, 'pictures'), source, await livePictures(siteUrl)),
    pdfCache: pdfCache(join(settings.dataDir, 'pdfs'), source, await livePdfs(siteUrl)),
    pageFiles: await withBundles(() =>
      builtBundles(adminBundle, admin, join(settings.dataDir, 'build-bundles')),
    ),
  };

  // A failed build leaves the last one as it was.
  const output = join(projectRoot, 'dist');
  const unfinished = join(projectRoot, 'node_modules/.cache/unfinished-build');
  await rm(unfinished, { recursive: true, force: true });
  await mkdir(unfinished, { recursive: true });
  const built = await buildSite(publisher, unfinished);
  await rm(output, { recursive: true, force: true });
  await rename(unfinished, output);

  if ('failure' in built) {
    // Exit with success, or the host would not deploy the new admin.
    console.error(
      `${built.failure}\nNo content was published. dist/ holds the new admin and a copy of the live pages.`,
    );
    return;
  }
  const { pageCount, warnings } = built;
  for (const warning of warnings) console.log(`Warning: ${warning}`);
  console.log(
    `Wrote ${count(pageCount, 'page')} and the admin to dist/, and the functions to supabase/dist/.`,
  );
});

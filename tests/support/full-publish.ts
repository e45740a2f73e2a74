// A process that writes the whole site into each folder that it is sent, with a new publisher each time.
import { join } from 'node:path';
import { adminBundle } from '../../scripts/bundles.ts';
import { builtBundles } from '../../site/publish/built-bundles.ts';
import { contentSource } from '../../site/publish/content-source.ts';
import { pdfCache } from '../../site/publish/pdf-cache.ts';
import { pictureCache } from '../../site/publish/picture-cache.ts';
import { publish } from '../../site/publish/publish.ts';

async function publishAfresh({ settings, caches, folder }) {
  const source = contentSource(settings);
  const publisher = {
    ...settings,
    source,
    isStaging: false,
    cache: pictureCache(join(caches, 'pictures'), source),
    pdfCache: pdfCache(join(caches, 'pdfs'), source),
    pageFiles: await builtBundles(adminBundle, settings, join(caches, 'bundles')),
  };
  await publish(publisher, folder);
}

process.on('message', (request) => {
  void publishAfresh(request).then(
    () => process.send({}),
    (error) => process.send({ failure: error.stack }),
  );
});

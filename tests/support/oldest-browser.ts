// Makes Chromium behave like the oldest browsers, in its pages and in all their workers.
import { newerApis } from '../../scripts/browsers/newer-features.ts';

function age(apis) {
  const owners = apis.map(({ owner }) => (owner ? globalThis[owner] : globalThis));
  for (const [index, { name, isStatic }] of apis.entries()) {
    const owner = owners[index];
    if (owner) Reflect.deleteProperty(owner, name);
    if (owner?.prototype && !isStatic) Reflect.deleteProperty(owner.prototype, name);
  }

  // Asked for WebP, Safari's canvas gives PNG.
  const { value: convert } = Object.getOwnPropertyDescriptor(
    OffscreenCanvas.prototype,
    'convertToBlob',
  );
  OffscreenCanvas.prototype.convertToBlob = function (options) {
    return convert.call(this, options?.type === 'image/webp' ? {} : options);
  };
}

/** Playwright cannot run code ahead of a worker's own, so a worker is changed as it starts. */
export async function imitateOldestBrowser(context) {
  const apis = newerApis
    .filter(({ isEverywhereNow }) => isEverywhereNow)
    .map(({ owner, name, isStatic }) => ({ owner, name, isStatic }));
  const script = `(${age})(${JSON.stringify(apis)})`;
  // A worker may end before it is reached.
  const ageWorker = (worker) => worker.evaluate(script).catch(() => undefined);
  await context.addInitScript(script);
  for (const page of context.pages()) page.on('worker', ageWorker);
  context.on('serviceworker', ageWorker);
  await Promise.all(context.serviceWorkers().map(ageWorker));
}

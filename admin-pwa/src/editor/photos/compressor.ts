// Starts the compression worker, and sends it jobs from the main thread.
import { i18n } from '@joinery/shared/i18n/i18n';
import type { PhotoKind } from '@joinery/shared/photos/photo-kinds';
import { transfer, wrap, type Remote } from 'comlink';
import { isSafari } from '../../data/offline-support.ts';
import type { Compressed, CompressWorker } from './compress.worker.ts';
import type { LossyFormat } from './encode.ts';
import { inspect, UnusablePhoto } from './inspect.ts';
import { inTurn, workerFailure } from './worker-jobs.ts';

interface Running {
  remote: Remote<CompressWorker>;
  crashed: Promise<never>;
}

const format: LossyFormat = isSafari() ? 'webp' : 'avif';

let running: Running | undefined;

function startWorker(): Running {
  const worker = new Worker(new URL('./compress.worker.ts', import.meta.url), { type: 'module' });
  const crashed = new Promise<never>((_resolve, reject) => {
    worker.addEventListener('error', (crash) => {
      worker.terminate();
      running = undefined;
      reject(crash);
    });
  });
  return { remote: wrap<CompressWorker>(worker), crashed };
}

function inWorker<Result>(job: (worker: Running['remote']) => Promise<Result>): Promise<Result> {
  return inTurn(() => {
    running ??= startWorker();
    return Promise.race([job(running.remote), running.crashed]).catch((error: unknown) => {
      throw workerFailure(error);
    });
  });
}

/** Only Safari reads HEIC. The decoder is large, and under the LGPL, so it is a file of its own. */
async function decodeHeic(bytes: ArrayBuffer): Promise<ImageBitmap | undefined> {
  const { heicTo } = await import('heic-to/csp');
  return heicTo({ blob: new Blob([bytes]), type: 'bitmap' }).catch(() => undefined);
}

export function compressPhoto(original: ArrayBuffer, kind: PhotoKind): Promise<Compressed> {
  const request = { original, originalFormat: inspect(original), kind, format };
  return inWorker(async (worker) => {
    let compressed = await worker.compress(request);
    if (!compressed && request.originalFormat === 'heic') {
      const decoded = await decodeHeic(original);
      if (decoded) compressed = await worker.compress(transfer({ ...request, decoded }, [decoded]));
    }
    if (compressed) return compressed;
    throw new UnusablePhoto(i18n.t('The picture is damaged or incomplete, and cannot be opened.'));
  });
}

export function warmUpCompressor(): void {
  // Ignore a failure: the same error is reported when a real photo is compressed.
  inWorker((worker) => worker.warmUp(format)).catch(() => undefined);
}

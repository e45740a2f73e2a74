// Does in advance what would make a large site's lists slow to open for the first time.
import { tableNames } from '@joinery/shared/content/content-types';
import { photoLibrary } from '@joinery/shared/content/photo-library';
import { chunk, delay } from 'es-toolkit';
import type { Store } from '../data/store/database.ts';
import { menusIn } from '../data/store/menus.ts';
import { readContent, readTables } from '../data/store/rows.ts';
import { snapshotOf } from '../data/store/snapshot.ts';
import { outlineFor } from '../data/store/use-outline.ts';
import type { Section } from './sections.ts';

/** After a tap or a key, the screen that was asked for has the device to itself for this long. */
const pauseMs = 400;
const tablesAtOnce = 8;

export async function warmUp(
  store: Store,
  sections: Section[],
  signal: AbortSignal,
): Promise<void> {
  const steps: (() => Promise<unknown>)[] = [
    ...chunk(tableNames, tablesAtOnce).map((tables) => () => readTables(store, tables)),
    // The code arrives by itself, between the steps that follow.
    async () => void Promise.all(sections.map(({ Screen }) => Screen.preload())),
    ...[snapshotOf, outlineFor, photoLibrary, menusIn].map(
      (make) => async () => make(await readContent(store)),
    ),
  ];
  let resumeAt = 0;
  const pause = (): void => void (resumeAt = performance.now() + pauseMs);
  for (const input of ['pointerdown', 'keydown'])
    addEventListener(input, pause, { signal, capture: true });
  for (const step of steps) {
    do await delay(Math.max(0, resumeAt - performance.now()), { signal });
    while (performance.now() < resumeAt);
    await step();
  }
}

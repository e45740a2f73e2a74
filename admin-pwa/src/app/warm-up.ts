// Does in advance what would make a large site's lists slow to open for the first time.
import { tableNames } from '@joinery/shared/content/content-types';
import { photoLibrary } from '@joinery/shared/content/photo-library';
import { delay } from 'es-toolkit';
import type { Store } from '../data/store/database.ts';
import { readContent, readRows } from '../data/store/rows.ts';
import { snapshotOf } from '../data/store/snapshot.ts';
import { outlineFor } from '../data/store/use-outline.ts';
import type { Section } from './sections.ts';

/** Each step is short, and taps and typing are answered between them. */
export async function warmUp(
  store: Store,
  sections: Section[],
  signal: AbortSignal,
): Promise<void> {
  const steps = [
    ...tableNames.map((table) => () => readRows(store, table)),
    ...sections.map(({ Screen }) => Screen.preload),
    ...[photoLibrary, snapshotOf, outlineFor].map(
      (make) => async () => make(await readContent(store)),
    ),
  ];
  for (const step of steps) {
    await delay(0, { signal });
    await step();
  }
}

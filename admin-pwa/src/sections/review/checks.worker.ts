// The checks read every row and need the whole site's code, so they run off the first screen's thread.
import '../../app/no-eval.ts';
import { checkContent } from '@joinery/shared/review/check-content';
import type { Finding } from '@joinery/shared/review/finding';
import { expose } from 'comlink';
import { openStore } from '../../store/database.ts';
import { readFacts } from '../../store/facts.ts';
import { readContent, snapshotOf } from '../../store/snapshot.ts';

async function check(userId: string, siteUrl: string): Promise<Finding[]> {
  const store = openStore(userId);
  try {
    const { unusedPictures = [] } = await readFacts(store);
    return checkContent(snapshotOf(await readContent(store)), siteUrl, unusedPictures);
  } finally {
    store.close();
  }
}

export type Check = typeof check;
expose(check);

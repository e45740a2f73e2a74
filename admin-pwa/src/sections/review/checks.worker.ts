// The checks read every row and need the whole site's code, so they run in a worker. The page
// passes the rows in, because no worker may open the database (see `page-cache.ts`).
import '../../data/no-eval.ts';
import { checkContent } from '@joinery/shared/review/check-content';
import type { Finding } from '@joinery/shared/review/finding';
import { expose } from 'comlink';
import type { Facts } from '../../data/store/database.ts';
import type { DeviceContent } from '../../data/store/rows.ts';
import { snapshotOf } from '../../data/store/snapshot.ts';

function check(content: DeviceContent, { unusedPictures = [] }: Facts, siteUrl: string): Finding[] {
  return checkContent(snapshotOf(content), siteUrl, unusedPictures);
}

export type Check = typeof check;
expose(check);

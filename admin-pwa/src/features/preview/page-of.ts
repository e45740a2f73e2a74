import { addressOf } from '@joinery/shared/content/address-of';
import { typeOf } from '@joinery/shared/content/content-types';
import { links, parentOf } from '@joinery/shared/content/links';
import { momentShowing } from '@joinery/shared/content/timing';
import type { I18n } from '@joinery/shared/i18n/i18n';
import { pdfFactsOf } from '@joinery/shared/photos/pdf-facts';
import type { PictureFile } from '@joinery/shared/photos/picture';
import type { Memory } from '@joinery/shared/site/pages/context';
import { routeAt, siteOf, type PageInSite } from '@joinery/shared/site/pages/site';
import type { Operation } from '@joinery/shared/sync/protocol';
import { backendSettings } from '../../data/settings.ts';
import type { RowKey } from '../../data/store/rows.ts';
import type { DeviceContent } from '../../data/store/rows.ts';
import { serverNow } from '../../data/store/server-time.ts';
import { snapshotOf, withOperations } from '../../data/store/snapshot.ts';

/** A row, and the unsaved changes to show it with. */
export interface Previewed extends RowKey {
  operations: Operation[];
}

const nothing = (): undefined => undefined;

/** The page that shows the row, as it will be once saved and approved, and at its time. */
export function pageOf(
  stored: DeviceContent,
  { table, id, operations }: Previewed,
  find: (url: string) => PictureFile | undefined,
  i18n: I18n,
  memory: Memory,
): PageInSite | undefined {
  const changed = withOperations(stored, operations);
  const rows = [...changed].find(([name]) => name === table)?.[1];
  const row = rows?.find((candidate) => candidate['id'] === id);
  if (!row) return undefined;

  const linkedPage = changed.get('pages')?.find((page) => page['id'] === row['page_id']);
  const parentId = parentOf(table, row)?.id;
  const parent = [...changed.values()].flat().find((one) => one['id'] === parentId);
  const address = addressOf(table, { page_name: linkedPage?.['page_name'], parent, ...row });
  const approval = { kind: 'update', base: {}, values: { is_draft: false } } as const;
  const owners = links[table]
    .filter(({ column, onDelete }) => onDelete === 'delete' && row[column])
    .map(({ to, column }) => ({ table: to, id: String(row[column]) }));
  const approvals = [{ table, id }, parentOf(table, row), ...owners].flatMap((key) =>
    key ? { ...key, ...approval } : [],
  );
  // A half-typed slug may equal another row's for a moment, so leave that row out of the preview.
  const rivals = typeOf(table).address
    ? rows?.filter((other) => other !== row && addressOf(table, other) === address)
    : [];
  const removals = (rivals ?? []).map((other): Operation => ({
    kind: 'delete',
    table,
    id: String(other['id']),
    base: {},
    values: {},
  }));

  const snapshot = snapshotOf(withOperations(changed, [...approvals, ...removals]));
  const site = siteOf(
    { ...snapshot, now: momentShowing(row, serverNow()) },
    {
      ...backendSettings(),
      isStaging: false,
      i18n,
      pictures: { find, socialCard: nothing },
      // A link in the preview leads nowhere.
      findPdf: (url) => ({ href: '/', bytes: pdfFactsOf(url).bytes }),
      warn: nothing,
      memory,
    },
  );
  const page = routeAt(site, address)?.build();
  return page && { page, chrome: site.chrome };
}

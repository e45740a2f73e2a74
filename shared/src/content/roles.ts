// What each role may do. The database enforces this, and the app only hides what would be refused.
import { bucketOf, galleryTables, typeOf, type TableName } from './content-types.ts';
import type { ContentType } from './definition.ts';
import { galleryLink } from './links.ts';
import type { Fields } from './rows.ts';

export const roles = ['owner', 'sales', 'editor', 'photos'] as const;
export type Role = (typeof roles)[number];

export type Area = NonNullable<ContentType['area']>;

/** Who writes the whole of each area. */
export const writersOf: Record<Area, readonly Role[]> = {
  website: ['owner', 'editor'],
  review: ['owner', 'editor'],
  business: ['owner'],
  customers: ['owner', 'sales'],
  terms: ['owner'],
};

/** Undefined for a private table that names no area, which is for owners alone. */
function areaOf(table: TableName): Area | undefined {
  const { area, audience } = typeOf(table);
  return area ?? (audience === 'visitors' ? 'website' : undefined);
}

const workshopTables = new Set<TableName>([...galleryTables, 'projects', 'project_subjects']);
const galleryParents = new Set(galleryTables.map((table) => galleryLink(table).to));

/** Whether a role may write every row of a table. */
export function mayWriteAll(role: Role, table: TableName): boolean {
  const area = areaOf(table);
  return area ? writersOf[area].includes(role) : role === 'owner';
}

/** Whether a role may write any row of a table. `mayChange` says which. */
export function mayWrite(role: Role, table: TableName): boolean {
  return mayWriteAll(role, table) || (role === 'photos' && workshopTables.has(table));
}

const bucketAreas = new Map<string, Area>([
  ['logos', 'business'],
  ['enquiries', 'customers'],
]);

export function mayUpload(role: Role, bucket: string): boolean {
  return role === 'photos'
    ? galleryTables.some((table) => bucketOf(table) === bucket)
    : writersOf[bucketAreas.get(bucket) ?? 'website'].includes(role);
}

export function mayRead(role: Role, table: TableName): boolean {
  const area = areaOf(table);
  if (mayWrite(role, table) || area === 'business') return true;
  if (role === 'sales') return area === 'website' || area === 'terms';
  return role === 'photos' && galleryParents.has(table);
}

/**
 * Whether a person may change or delete a row. What a project shows goes with the project, so ask
 * about that.
 */
export function mayChange(
  person: { id: string; role: Role },
  table: TableName,
  row: Fields,
): boolean {
  if (mayWriteAll(person.role, table)) return true;
  if (!mayWrite(person.role, table) || row['added_by'] !== person.id) return false;
  return table !== 'projects' || (row['is_draft'] === true && !row['publish_at']);
}

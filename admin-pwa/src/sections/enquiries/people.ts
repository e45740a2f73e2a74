import { mayRead } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';
import { enquiriesTable } from '@joinery/shared/sales/enquiries/enquiry';
import type { Person } from '@joinery/shared/sync/protocol';
import type { Option } from '../../editor/fields/choice.tsx';

/** An import can bring the id of someone whom this database has never known. */
export function nameOf(people: Person[], id: string | null): string | undefined {
  if (id === null) return undefined;
  return people.find((person) => person.id === id)?.name ?? i18n.t('A former colleague');
}

/** Those who may read enquiries, and whoever is `assigned` already, even if they no longer may. */
export function assigneeOptions(people: Person[], assigned: (string | null)[]): Option[] {
  const readers = people.filter(({ role }) => role !== null && mayRead(role, enquiriesTable));
  return [...new Set([...readers.map(({ id }) => id), ...assigned])]
    .flatMap((id) => (id ? { value: id, label: nameOf(people, id) ?? '' } : []))
    .toSorted((first, second) => first.label.localeCompare(second.label));
}

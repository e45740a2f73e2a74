// The sidebar, the bottom bar and the phone's lists are all made from the groups and the sections.
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { groups, type Group } from '../groups.ts';
import { sections, type Section } from '../sections.ts';

export interface Place extends Group {
  sections: Section[];
  /** The address under /admin of its only section, or else of its list of links. */
  path: string;
}

function placeOf(group: Group, members: Group[]): Place[] {
  const own = members.flatMap(({ name }) => sections.filter((section) => section.group === name));
  const [first, second] = own;
  return first ? [{ ...group, sections: own, path: second ? group.name : first.path }] : [];
}

export const sidebarPlaces: Place[] = groups.flatMap((group) => placeOf(group, [group]));

export const phonePlaces: Place[] = groups.flatMap((group) =>
  placeOf(
    group,
    groups.filter(({ name, onPhoneUnder = name }) => onPhoneUnder === group.name),
  ),
);

export function addressOf({ path }: { path: string }): string {
  return `${adminPath}/${path}`;
}

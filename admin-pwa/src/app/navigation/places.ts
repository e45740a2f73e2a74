// The sidebar, the bottom bar and the phone's lists are all made from the groups and the sections.
import type { Role } from '@joinery/shared/content/roles';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import { memoize } from 'es-toolkit';
import { useRole } from '../../data/use-role.ts';
import { groups, type Group } from '../groups.ts';
import { sectionsFor, type Section } from '../sections.ts';

export interface Place extends Group {
  sections: Section[];
  /** The address under /admin of its only section, or else of its list of links. */
  path: string;
}

export interface Navigation {
  sections: Section[];
  sidebarPlaces: Place[];
  phonePlaces: Place[];
}

const navigationFor = memoize((role: Role): Navigation => {
  const sections = sectionsFor(role);
  function placeOf(group: Group, members: Group[]): Place[] {
    const own = members.flatMap(({ name }) => sections.filter((section) => section.group === name));
    const [first, second] = own;
    return first ? [{ ...group, sections: own, path: second ? group.name : first.path }] : [];
  }
  return {
    sections,
    sidebarPlaces: groups.flatMap((group) => placeOf(group, [group])),
    phonePlaces: groups.flatMap((group) =>
      placeOf(
        group,
        groups.filter(({ name, onPhoneUnder = name }) => onPhoneUnder === group.name),
      ),
    ),
  };
});

/** What the signed-in role's app has. It is the same object until the role changes. */
export function useNavigation(): Navigation {
  return navigationFor(useRole());
}

export function addressOf({ path }: { path: string }): string {
  return `${adminPath}/${path}`;
}

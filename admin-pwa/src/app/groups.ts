import { i18n } from '@joinery/shared/i18n/i18n';
import {
  IconBell,
  IconBuildingStore,
  IconCamera,
  IconDots,
  IconHammer,
  IconLayout,
  IconMessages,
  IconPhoto,
  IconSun,
  IconWorld,
  type Icon,
} from '@tabler/icons-react';

export type GroupName =
  | 'today'
  | 'customers'
  | 'product-gallery'
  | 'photos'
  | 'projects'
  | 'website'
  | 'announcements'
  | 'layout'
  | 'business'
  | 'more';

export interface Group {
  name: GroupName;
  title: string;
  Icon: Icon;
  /** The group that lists this one's sections on a phone, whose bar has room for only five. */
  onPhoneUnder?: GroupName;
}

/** What the owner thinks about, in the navigation's order. */
export const groups: Group[] = [
  { name: 'today', title: i18n.t('Today'), Icon: IconSun },
  { name: 'customers', title: i18n.t('Customers'), Icon: IconMessages },
  { name: 'product-gallery', title: i18n.t('Camera'), Icon: IconCamera },
  { name: 'photos', title: i18n.t('Photos'), Icon: IconPhoto },
  { name: 'projects', title: i18n.t('My Jobs'), Icon: IconHammer },
  { name: 'website', title: i18n.t('Website'), Icon: IconWorld },
  {
    name: 'announcements',
    title: i18n.t('Announcements'),
    Icon: IconBell,
    onPhoneUnder: 'website',
  },
  { name: 'layout', title: i18n.t('Pages and Menus'), Icon: IconLayout, onPhoneUnder: 'website' },
  { name: 'business', title: i18n.t('Business'), Icon: IconBuildingStore, onPhoneUnder: 'more' },
  { name: 'more', title: i18n.t('More'), Icon: IconDots },
];

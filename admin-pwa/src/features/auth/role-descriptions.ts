import type { Role } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';

export const roleDescriptions: Record<Role, string> = {
  photos: i18n.t('Adds photos and draft projects, and changes only their own.'),
  sales: i18n.t('Answers enquiries, writes quotations, and can read the website’s content.'),
  editor: i18n.t('Changes the website and its menus, but sees no customers.'),
  owner: i18n.t('Can do everything, including adding and removing staff.'),
};

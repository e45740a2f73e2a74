import type { Role } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';

export const roleNames: Record<Role, string> = {
  owner: i18n.t('Owner'),
  sales: i18n.t('Sales'),
  editor: i18n.t('Editor'),
  photos: i18n.t('Workshop photos'),
};

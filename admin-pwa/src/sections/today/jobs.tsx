import { mayWrite } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';
import { adminPath } from '@joinery/shared/routes/admin-paths';
import {
  IconArmchair,
  IconCameraPlus,
  IconClock,
  IconHammer,
  IconMessages,
  IconPencil,
  IconPhone,
  IconWorld,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { v7 as newId } from 'uuid';
import { useRole } from '../../data/use-role.ts';
import { openedFromList } from '../../editor/form-address.ts';
import { Link } from '../../ui/router.tsx';
import classes from './today.module.css';

/** The form for a new row. The id is new at each call. */
export function addAddress(section: 'products' | 'projects' | 'blogs' | 'enquiries'): string {
  return `${adminPath}/${section}?add=${newId()}`;
}

export function businessAddress(field: string): string {
  return `${adminPath}/business?field=${field}`;
}

export function Jobs(): ReactNode {
  const role = useRole();
  return (
    <nav className={classes.jobs} aria-label={i18n.t('Common jobs')}>
      {mayWrite(role, 'product_categories') ? (
        <>
          <Link to={addAddress('projects')} state={openedFromList}>
            <IconHammer aria-hidden />
            {i18n.t('Add a finished job')}
          </Link>
          <Link to={addAddress('products')} state={openedFromList}>
            <IconArmchair aria-hidden />
            {i18n.t('Add a product')}
          </Link>
          <Link to={`${adminPath}/product-gallery`}>
            <IconCameraPlus aria-hidden />
            {i18n.t('Add photos')}
          </Link>
          <Link to={addAddress('blogs')} state={openedFromList}>
            <IconPencil aria-hidden />
            {i18n.t('Write a post')}
          </Link>
        </>
      ) : (
        <>
          <Link to={`${adminPath}/enquiries`}>
            <IconMessages aria-hidden />
            {i18n.t('Answer enquiries')}
          </Link>
          <Link to={`${adminPath}/products`}>
            <IconArmchair aria-hidden />
            {i18n.t('Look up a price')}
          </Link>
          <Link to={`${adminPath}/projects`}>
            <IconHammer aria-hidden />
            {i18n.t('Show a finished job')}
          </Link>
        </>
      )}
      {mayWrite(role, 'contact_form_submissions') && (
        <Link to={addAddress('enquiries')} state={openedFromList}>
          <IconPhone aria-hidden />
          {i18n.t('Add an enquiry')}
        </Link>
      )}
      {mayWrite(role, 'contact_info') && (
        <Link to={businessAddress('primary_phone')} state={openedFromList}>
          <IconClock aria-hidden />
          {i18n.t('Change hours or phones')}
        </Link>
      )}
      <a href="/" target="_blank" rel="noreferrer">
        <IconWorld aria-hidden />
        {i18n.t('See the website')}
      </a>
    </nav>
  );
}

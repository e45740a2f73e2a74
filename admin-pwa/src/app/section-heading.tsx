import { i18n } from '@joinery/shared/i18n/i18n';
import { Text, Title } from '@mantine/core';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { useLocation } from '../ui/router.tsx';
import classes from './dashboard.module.css';

export const headingId = 'section-heading';

interface SectionHeadingProps {
  path: string;
  title: string;
  description?: string | undefined;
}

/**
 * On a change of section it takes the focus, so that a screen reader names the section and Tab
 * goes on from there. A form that opens with the section takes the focus afterwards.
 */
export function SectionHeading({ path, title, description }: SectionHeadingProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const shownPath = useRef(path);
  const isBackOrForward = useLocation().arrival === 'history';
  useLayoutEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    heading.current?.focus({ preventScroll: true });
    if (!isBackOrForward) scrollTo({ top: 0 });
  }, [path, isBackOrForward]);

  return (
    <div className={classes.heading}>
      <title>{i18n.t('{title} · Admin Dashboard', { title })}</title>
      <Title order={2} id={headingId} tabIndex={-1} ref={heading}>
        {title}
      </Title>
      {description && <Text c="dimmed">{description}</Text>}
    </div>
  );
}

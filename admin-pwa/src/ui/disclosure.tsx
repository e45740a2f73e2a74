import { i18n } from '@joinery/shared/i18n/i18n';
import { Stack, Text } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import type { ComponentProps, ReactNode } from 'react';
import classes from './disclosure.module.css';

/** A heading that opens what is under it. What is folded away stays mounted, and keeps its state. */
export function Disclosure({
  title,
  children,
  ...details
}: ComponentProps<'details'> & { title: string }): ReactNode {
  return (
    <details className={classes.disclosure} {...details}>
      <summary>
        {title}
        <IconChevronDown size={20} aria-hidden />
      </summary>
      <Stack>{children}</Stack>
    </details>
  );
}

/** Holds what the owner need not read, such as the names of settings, for them to pass on. */
export function ForTheServer({ children }: { children: string }): ReactNode {
  return (
    <Disclosure title={i18n.t('For whoever runs the server')} data-quiet>
      <Text size="sm">{children}</Text>
    </Disclosure>
  );
}

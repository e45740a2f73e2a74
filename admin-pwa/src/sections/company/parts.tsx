import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, Group } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { MouseEvent, ReactNode } from 'react';
import type { Field } from '../../editor/fields/field.ts';
import classes from './company.module.css';

export interface Part {
  /** A word or two, for its button. */
  name: string;
  Icon: Icon;
  field: Field;
}

/** The part takes the focus, and not its first input, which would bring up a tablet's keyboard. */
function goTo({ currentTarget }: MouseEvent, index: number): void {
  const part = currentTarget.closest('form')?.querySelectorAll<HTMLElement>('[data-part]')[index];
  part?.scrollIntoView();
  part?.focus({ preventScroll: true });
}

/** The parts of a long form, under a row of buttons that go to each. */
export function withContents(parts: Part[]): Field[] {
  function Contents(): ReactNode {
    return (
      <Group role="group" aria-label={i18n.t('Go to a part of this form')} gap={6}>
        {parts.map(({ name, Icon }, index) => (
          <Button
            key={name}
            variant="light"
            size="sm"
            h={44}
            px="xs"
            leftSection={<Icon size={18} aria-hidden />}
            onClick={(event) => goTo(event, index)}
          >
            {name}
          </Button>
        ))}
      </Group>
    );
  }
  const marked = parts.map(({ field }): Field => ({
    ...field,
    Input: () => (
      <div className={classes.part} tabIndex={-1} data-part>
        <field.Input />
      </div>
    ),
  }));
  return [{ columns: [], Input: Contents }, ...marked];
}

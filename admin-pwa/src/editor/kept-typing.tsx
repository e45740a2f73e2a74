import { i18n } from '@joinery/shared/i18n/i18n';
import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';

/** Shown in place of a half-written form that the role may no longer save. */
export function KeptTyping(): ReactNode {
  return (
    <Alert color="yellow">
      {i18n.t(
        'Your role has changed, so you cannot save what you were typing. It is kept on this device. Tap the status at the top to hand it to an owner.',
      )}
    </Alert>
  );
}

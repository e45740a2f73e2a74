import { Modal, type ModalProps } from '@mantine/core';
import { useMediaQuery, useWindowEvent } from '@mantine/hooks';
import { useRef, type ReactNode } from 'react';

type LargeDialogProps = Pick<ModalProps, 'title' | 'zIndex' | 'size' | 'onClose' | 'children'>;

/** Fills a small screen. Escape closes it only while no other dialog is over it. */
export function LargeDialog({ children, ...modal }: LargeDialogProps): ReactNode {
  const isSmallScreen = useMediaQuery('(width < 48em)', false, { getInitialValueInEffect: false });
  const body = useRef<HTMLDivElement>(null);
  useWindowEvent(
    'keydown',
    ({ key, isComposing, target }) => {
      const isInPopover =
        target instanceof Element && target.closest('[data-mantine-stop-propagation]');
      const topmost = [...document.querySelectorAll('[aria-modal="true"]')].at(-1);
      const isOurs = !isComposing && !isInPopover && topmost?.contains(body.current);
      if (key === 'Escape' && isOurs) modal.onClose();
    },
    { capture: true },
  );
  return (
    <Modal
      opened
      size={780}
      fullScreen={isSmallScreen}
      closeOnEscape={false}
      closeOnClickOutside={false}
      {...modal}
    >
      <div ref={body}>{children}</div>
    </Modal>
  );
}

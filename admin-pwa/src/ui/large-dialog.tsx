import { Modal, type ModalProps } from '@mantine/core';
import { useMediaQuery, useWindowEvent } from '@mantine/hooks';
import { useRef, type ReactNode } from 'react';

type LargeDialogProps = Pick<
  ModalProps,
  'title' | 'zIndex' | 'size' | 'closeOnClickOutside' | 'onClose' | 'children'
>;

/** Fills a small screen. Escape closes it only while it has no dialog, popover or drag to end. */
export function LargeDialog({ children, ...modal }: LargeDialogProps): ReactNode {
  const isSmallScreen = useMediaQuery('(width < 48em), (height < 32em)', false, {
    getInitialValueInEffect: false,
  });
  const body = useRef<HTMLDivElement>(null);
  useWindowEvent(
    'keydown',
    ({ key, isComposing, repeat }) => {
      if (key !== 'Escape' || isComposing || repeat) return;
      const hasPopover = body.current?.querySelector(
        '[aria-haspopup][aria-expanded="true"], [data-dragging]',
      );
      const topmost = [...document.querySelectorAll('[aria-modal="true"]')].at(-1);
      if (!hasPopover && topmost?.contains(body.current)) modal.onClose();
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

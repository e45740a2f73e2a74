// Shows what `notifications.show` is given. Mantine's own list does the same, with dragging and
// transitions that would add 10 kB to the first screen.
import { Notification } from '@mantine/core';
import { notifications, useNotifications, type NotificationData } from '@mantine/notifications';
import { useEffect, useState, type ReactNode } from 'react';

const shownMilliseconds = 4000;

function Toast({ id = '', message, color, mod, autoClose }: NotificationData): ReactNode {
  // It waits for someone who is about to press its button.
  const [isHeld, setIsHeld] = useState(false);
  useEffect(() => {
    if (autoClose === false || isHeld) return;
    const wait = typeof autoClose === 'number' ? autoClose : shownMilliseconds;
    const timer = setTimeout(() => notifications.hide(id), wait);
    return () => clearTimeout(timer);
  }, [id, autoClose, isHeld]);

  return (
    <Notification
      {...(color && { color })}
      {...(mod && { mod })}
      onClose={() => notifications.hide(id)}
      onPointerEnter={() => setIsHeld(true)}
      onPointerLeave={() => setIsHeld(false)}
      onFocus={() => setIsHeld(true)}
      onBlur={() => setIsHeld(false)}
    >
      {message}
    </Notification>
  );
}

/** At most three at a time. The others wait their turn. */
export function Toasts(): ReactNode {
  const shown = useNotifications().notifications.slice(0, 3);
  return (
    <div className="toasts">
      {shown.map((toast) => (
        <Toast key={toast.id} {...toast} />
      ))}
    </div>
  );
}

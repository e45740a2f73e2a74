import type { ComponentProps, ReactNode } from 'react';

const strokes = {
  chat: 'M4 20l1.2-4.1A8.4 8.4 0 1 1 8.2 18.8zM9.3 9c.3 2.8 2.8 5.3 5.7 5.7',
  close: 'M5 5l14 14M19 5L5 19',
  dovetail: 'M2.5 3.5h19v17h-19zM10 3.5V9l5-1.7v9.4L10 15v5.5',
  down: 'M6 9l6 6 6-6',
  menu: 'M3 8h18M3 16h18',
  next: 'M4 12h16M14 6l6 6-6 6',
  phone: 'M4 4h4.5l1.5 4.5-2.3 1.7a12 12 0 0 0 6.1 6.1l1.7-2.3 4.5 1.5V20C11 20 4 13 4 4z',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.3 15.3L21 21',
  rule: 'M2.5 8h19v8h-19zM7 8v4M12 8v3M17 8v4',
};

export function Icon({ name }: { name: keyof typeof strokes }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes[name]} />
    </svg>
  );
}

interface IconButtonProps extends Pick<ComponentProps<'button'>, 'value' | 'popoverTarget'> {
  icon: keyof typeof strokes;
  label: string;
}

export function IconButton({ icon, label, ...action }: IconButtonProps): ReactNode {
  return (
    <button className="icon-button" type="button" {...action} aria-label={label}>
      <Icon name={icon} />
    </button>
  );
}

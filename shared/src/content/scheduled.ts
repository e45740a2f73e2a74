/** For a type whose drafts can go live at a set time. Its table needs `private.allow_scheduling`. */
export const scheduled = {
  publish_at: {
    kind: 'moment',
    label: /*i18n*/ { id: 'Publish at' },
    hint: /*i18n*/ { id: 'To have it go live by itself, choose a time. It is Bahrain’s time.' },
  },
} as const;

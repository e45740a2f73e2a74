/** For a type whose drafts can go live at a set time. */
export const scheduled = {
  publish_at: { kind: 'moment', name: /*i18n*/ { id: 'Publish at' } },
} as const;

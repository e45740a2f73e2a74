import { i18n } from '@joinery/shared/i18n/i18n';
import type { Operation } from '@joinery/shared/sync/protocol';
import { dayAndTimeOf } from '../../ui/formats.ts';

const sentences = {
  create: /*i18n*/ { id: '{day, select, today {Added today at {time}} other {Added {time}}}' },
  update: /*i18n*/ { id: '{day, select, today {Changed today at {time}} other {Changed {time}}}' },
  delete: /*i18n*/ { id: '{day, select, today {Deleted today at {time}} other {Deleted {time}}}' },
  restore: /*i18n*/ {
    id: '{day, select, today {Restored today at {time}} other {Restored {time}}}',
  },
};

/** For example, "Changed today at 3:05 PM". */
export function describeEdit(kind: Operation['kind'], moment: string | number): string {
  return i18n.t(sentences[kind].id, dayAndTimeOf(moment));
}

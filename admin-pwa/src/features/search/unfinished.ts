// What has been typed into a form and not saved is found too, as a part of the thing that it edits.
import { ownerOf } from '@joinery/shared/content/links';
import { recordKinds, recordName } from '@joinery/shared/content/record-name';
import { typeOf } from '@joinery/shared/content/content-types';
import { textLeaves } from '@joinery/shared/content/text-leaves';
import { plainLines } from '@joinery/shared/html/safe-html';
import { i18n } from '@joinery/shared/i18n/i18n';
import type { FormDraft } from '../../data/store/database.ts';
import { draftAddress } from '../../editor/form-address.ts';
import { hasOneRow } from './facts.ts';
import { isWords } from './lines.ts';
import { ranks, type Line, type UnreadThing } from './thing.ts';

/** What a form holds besides typed words: each photo's file, and what a project shows. */
const untyped = /\.(?:id|image_url|fileName)$|^subjects\./;

function typedLines(draft: FormDraft): Line[] {
  const isPrivate = typeOf(draft.table).audience === 'admins';
  return Object.entries(draft.values)
    .flatMap(([name, value]) => textLeaves(name, value))
    .filter(([field, whole]) => isWords(whole) && !untyped.test(field))
    .flatMap(([field, whole]) =>
      plainLines(whole).map((text) => ({
        text,
        label: i18n.t('Not saved yet'),
        addressOf: (passage) =>
          draftAddress(draft, { field, passage: isPrivate ? undefined : passage }),
      })),
    );
}

/** Stands in for a thing that has never been saved. */
function newThing(draft: FormDraft): UnreadThing {
  const { table, id, base, preset, values } = draft;
  const title = recordName(table, { ...base, ...preset, ...values });
  const read: UnreadThing['read'] = () => ({
    title,
    kind: recordKinds[table],
    address: draftAddress(draft),
    texts: [],
  });
  return { id, rank: ranks.other, madeFrom: undefined, read };
}

export function withUnfinished(things: UnreadThing[], drafts: FormDraft[]): UnreadThing[] {
  const byId = new Map(things.map((thing) => [thing.id, thing]));
  for (const draft of drafts) {
    const { table, id, base, preset, values } = draft;
    const saved = byId.get(ownerOf(table, { ...base, ...preset, ...values })?.id ?? id);
    if (!saved && !draft.isNew && !hasOneRow(table)) continue;
    const thing = saved ?? newThing(draft);
    byId.set(thing.id, {
      ...thing,
      madeFrom: [thing.madeFrom, values],
      read() {
        const read = thing.read();
        return { ...read, texts: [...read.texts, ...typedLines(draft)] };
      },
    });
  }
  return [...byId.values()];
}

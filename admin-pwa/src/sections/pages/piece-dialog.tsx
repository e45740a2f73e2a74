// One piece of a page's copy is a row of its own, so a question about it reopens just that piece.
import { i18n } from '@joinery/shared/i18n/i18n';
import { pageNamed } from '@joinery/shared/site/pages/copy/fixed-pages';
import type { ReactNode } from 'react';
import { useRows } from '../../data/store/use-store.ts';
import { overrides } from '../../editor/comparison/piece-label.ts';
import { describeCollection } from '../../editor/collection.tsx';
import { shownRow } from '../../editor/description.ts';
import { openedFromList } from '../../editor/form-address.ts';
import { EditorDialog } from '../../editor/editor-dialog.tsx';
import { asText } from '../../editor/fields/field.ts';
import { useDraft } from '../../editor/use-draft.ts';
import { useLocation, useSearchParams } from '../../ui/router.tsx';
import { PieceInput } from './page-fields.tsx';

function Input(): ReactNode {
  const row = shownRow(useDraft());
  const key = asText(row['section_identifier']);
  const piece = pageNamed(asText(row['page_slug']))?.pieces[key] ?? overrides[key];
  return (
    <PieceInput
      name="content_value"
      piece={piece ?? { label: i18n.t('Text'), kind: 'html', text: '' }}
    />
  );
}

const collection = describeCollection('page_content', {
  wording: { edit: i18n.t('Edit Copy'), saveFailed: i18n.t('Error saving page copy') },
  fields: [{ columns: ['content_value'], Input }],
});

export function PieceDialog(): ReactNode {
  const [query, setQuery] = useSearchParams();
  const { state } = useLocation();
  const rows = useRows('page_content');
  const id = query.get('piece');
  if (id === null || !rows) return null;
  return (
    <EditorDialog
      key={id}
      collection={collection}
      target={{ id, isNew: false }}
      rows={rows}
      onClose={() => (state === openedFromList ? history.back() : setQuery({}, { replace: true }))}
    />
  );
}

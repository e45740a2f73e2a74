import { typeOf } from '@joinery/shared/content/content-types';
import { blankRow, type Fields } from '@joinery/shared/content/rows';
import { useDebouncedValue } from '@mantine/hooks';
import { useMemo, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { z } from 'zod';
import type { FormDraft } from '../../data/store/database.ts';
import { operationOf } from '../../data/store/drafts.ts';
import { changedFields } from '../../data/store/operations.ts';
import { isAdding, type FormDescription } from '../../editor/description.ts';
import { fieldSchemas, resultOf, typedValues } from '../../editor/form-values.ts';
import { useLanguages } from '../../editor/translation/use-languages.ts';
import { useDraft } from '../../editor/use-draft.ts';
import type { Previewed } from './page-of.ts';
import { PagePreview } from './page-preview.tsx';

/**
 * The operations that saving would queue. A field that is not valid yet keeps its stored value, or
 * shows as typed.
 */
function wouldSave(description: FormDescription, draft: FormDraft, typed: Fields): Previewed {
  const schemas = Object.entries<z.ZodType>(fieldSchemas(description).shape);
  const parsed = Object.fromEntries(
    schemas.map(([name, schema]) => {
      const result = schema.safeParse(typed[name]);
      if (result.success) return [name, result.data];
      const kind = typeOf(description.table).fields[name]?.kind;
      const isNumber = kind === 'number' || kind === 'money';
      return [name, isNumber ? null : (draft.base[name] ?? typed[name])];
    }),
  );
  const all = { ...parsed };
  for (const field of description.fields) {
    const settlement = field.settle?.(all, [], isAdding(draft));
    if (settlement && 'values' in settlement) Object.assign(all, settlement.values);
  }
  for (const [name, blank] of Object.entries(blankRow(description.table))) {
    if (all[name] === null) all[name] = blank;
  }
  const touchedColumns = Object.keys({
    ...typedValues(description, draft, typed),
    ...changedFields(parsed, all),
  });
  const result = resultOf(description, draft, { all, touchedColumns });
  const own = operationOf(draft, result);
  return {
    table: own.table,
    id: own.id,
    operations: [own, ...(result.alongside ?? []).flatMap(({ operations }) => operations)],
  };
}

/** The open form's row, as it would be saved. */
export function usePreviewed(description: FormDescription): Previewed {
  const draft = useDraft();
  // Making a page takes long enough to be felt, so it waits for a pause in the typing.
  const [typed] = useDebouncedValue<Fields>(useWatch(), 150);
  return useMemo(() => wouldSave(description, draft, typed), [description, draft, typed]);
}

export function FormPreview({ description }: { description: FormDescription }): ReactNode {
  const previewed = usePreviewed(description);
  const { shown } = useLanguages();
  return (
    <PagePreview
      previewed={previewed}
      isNarrow={description.opensWithPreview}
      isArabic={shown !== 'english'}
    />
  );
}

import type { EditedTable } from '@joinery/shared/content/content-types';
import { derivedId } from '@joinery/shared/content/derived-id';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Paper } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useLiveQuery } from 'dexie-react-hooks';
import { useCallback, useState, type ComponentType, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { FormDraft } from '../data/store/database.ts';
import { isSameValue } from '../data/store/same-value.ts';
import { useRows, useStore } from '../data/store/use-store.ts';
import { draftOf, type FormDescription, type ListedRow, type Wording } from './description.ts';
import { draftToOpen } from './draft-keeper.ts';
import { openedFromList } from './editor-address.ts';
import classes from './editor.module.css';
import { formFields } from './fields/defaults.tsx';
import type { Field } from './fields/field.ts';
import { FormBody } from './form-body.tsx';
import { LiveState, LiveStates, NotSaved } from './live-state.tsx';
import { useEditorForm, type EditorFormOptions } from './use-editor-form.ts';

interface SingleFormProps extends Pick<EditorFormOptions, 'description' | 'onClose'> {
  row: ListedRow;
  saveLabel: string;
}

function OpenForm(
  props: SingleFormProps & Pick<EditorFormOptions, 'draft' | 'onTyping'>,
): ReactNode {
  const state = useEditorForm({ ...props, otherRows: [] });
  return (
    <>
      {state.hasChanges ? (
        <NotSaved />
      ) : (
        <LiveState table={props.description.table} row={props.row} />
      )}
      <Paper withBorder p="md" className={classes.onPage}>
        <FormBody {...props} state={state} />
      </Paper>
    </>
  );
}

/** Reloads the form whenever the row or its draft changes, until the user starts typing. */
function FollowingForm(props: SingleFormProps): ReactNode {
  const { table } = props.description;
  const { id } = props.row;
  const store = useStore();
  const stored = useLiveQuery(() => draftToOpen(store, { table, id }), [store, table, id], null);
  const [isTyping, setIsTyping] = useState(false);
  const onTyping = useCallback(() => setIsTyping(true), []);
  const [opened, setOpened] = useState<FormDraft>();
  if (stored === null) return null;

  // Ignore a draft that another tab starts after this form has opened.
  const isFollowed = !opened || stored?.writer === undefined || stored.writer === opened.writer;
  const latest = stored && isFollowed ? stored : draftOf(table, props.row);
  if (!isTyping && !isSameValue(opened, latest)) setOpened(latest);
  return (
    opened && (
      <OpenForm key={JSON.stringify(opened)} {...props} draft={opened} onTyping={onTyping} />
    )
  );
}

/** Makes a section that edits a table's only row, on the page itself. */
export function singleForm(
  table: EditedTable,
  wording: Wording & { save: string },
  ownFields?: Field[],
): ComponentType {
  const description: FormDescription = {
    table,
    wording,
    fields: formFields(table, ownFields),
    // Two devices may both be creating the row; each sends only what it filled in.
    adjust: ({ touched }) => ({ values: touched }),
  };

  return function SingleFormScreen(): ReactNode {
    const rows = useRows(table);
    const [round, setRound] = useState(0);
    // Reopening a parked change navigates here. The new key remounts the form with that draft.
    const { key: visit, state } = useLocation();
    const navigate = useNavigate();
    if (!rows) return null;

    function onClose(wasSaved: boolean): void {
      if (wasSaved) notifications.show({ message: i18n.t('Saved on this device') });
      if (state === openedFromList) void navigate(-1);
      else setRound(round + 1);
    }
    const row = rows[0] ?? { id: derivedId(table), isUnsaved: true };
    return (
      <LiveStates description={description} rows={[row]}>
        <FollowingForm
          key={`${round} ${visit}`}
          description={description}
          row={row}
          saveLabel={wording.save}
          onClose={onClose}
        />
      </LiveStates>
    );
  };
}

import type { EditedTable } from '@joinery/shared/content/content-types';
import { derivedId } from '@joinery/shared/content/derived-id';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Alert, Button, Group, Paper, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useLiveQuery } from 'dexie-react-hooks';
import { useCallback, useState, type ComponentType, type ReactNode } from 'react';
import type { FormDraft } from '../data/store/database.ts';
import { isSameValue } from '../data/store/same-value.ts';
import { useRowsOf, useStore } from '../data/store/use-store.ts';
import { Link, useLocation } from '../ui/router.tsx';
import {
  draftOf,
  resumedDraft,
  type FormDescription,
  type ListedRow,
  type Wording,
} from './description.ts';
import { draftToOpen } from './draft-keeper.ts';
import classes from './editor.module.css';
import { formFields } from './fields/defaults.tsx';
import type { Field } from './fields/field.ts';
import { draftAddress, openedFromList } from './form-address.ts';
import { FormBody } from './form-body.tsx';
import { LiveState, LiveStates, NotSaved } from './live-state.tsx';
import type { SecondRow } from './second-row.ts';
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

/** Stands in for a form that may lack some of the draft's fields, and would drop what they hold. */
function WrittenElsewhere({ draft }: { draft: FormDraft }): ReactNode {
  return (
    <Alert color="yellow">
      <Group justify="space-between">
        <Text flex="1 1 12rem">
          {i18n.t('You began changing this on another screen. Save or discard that first.')}
        </Text>
        <Button component={Link} to={draftAddress(draft)} variant="default">
          {i18n.t('Continue')}
        </Button>
      </Group>
    </Alert>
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
  if (stored && isFollowed && !isTyping && stored.screen !== props.description.screen)
    return <WrittenElsewhere draft={stored} />;
  const latest =
    stored && isFollowed ? resumedDraft(table, stored, props.row) : draftOf(table, props.row);
  if (!isTyping && !isSameValue(opened, latest)) setOpened(latest);
  return (
    opened && (
      <OpenForm key={JSON.stringify(opened)} {...props} draft={opened} onTyping={onTyping} />
    )
  );
}

/** Makes a screen that edits a table's only row on the page itself. See also `second-row.ts`. */
export function singleFormScreen(
  form: FormDescription,
  saveLabel: string,
  ...others: SecondRow[]
): ComponentType {
  const { table } = form;
  const tables = [table, ...others.map((other) => other.table)];
  const description: FormDescription = {
    ...form,
    // Two devices may both be creating the row; each sends only what it filled in.
    adjust: (saving) => ({
      values: saving.touched,
      ...form.adjust?.({ ...saving, values: saving.touched }),
    }),
  };

  return function SingleFormScreen(): ReactNode {
    const rows = useRowsOf(tables);
    const [round, setRound] = useState(0);
    // Reopening a parked change navigates here. The new key remounts the form with that draft.
    const { key: visit, state } = useLocation();
    if (!rows) return null;

    function onClose(wasSaved: boolean): void {
      if (wasSaved) notifications.show({ message: i18n.t('Saved on this device') });
      if (state === openedFromList) history.back();
      else setRound(round + 1);
    }
    const [own, ...stored] = tables.map((name) => rows.find((found) => found.table === name)?.row);
    const listed = others.flatMap((other, index) => Object.entries(other.listed(stored[index])));
    const row = {
      ...(own ?? { id: derivedId(table), isUnsaved: true }),
      ...Object.fromEntries(listed),
    };
    return (
      <LiveStates description={description} rows={[row]}>
        <FollowingForm
          key={`${round} ${visit}`}
          description={description}
          row={row}
          saveLabel={saveLabel}
          onClose={onClose}
        />
      </LiveStates>
    );
  };
}

/** The section of a table that has only one row. */
export function singleForm(
  table: EditedTable,
  wording: Wording & { save: string },
  ownFields: Field[],
): ComponentType {
  return singleFormScreen({ table, wording, fields: formFields(table, ownFields) }, wording.save);
}

import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { tryAgain } from '../../data/store/answers.ts';
import { useStore } from '../../data/store/use-store.ts';
import { askToDiscardForm } from '../status/discard-form.ts';
import { bulkUploadItem, describeChange, halfWrittenItem } from '../status/work-items.ts';
import { WorkRow } from '../status/work-row.tsx';
import { askToLetGo, attempt } from './card.tsx';
import type { WorkBeyondRole } from './use-beyond-role.ts';

const shownLimit = 20;

/** The unsent work that this account's role does not allow, and what can be done with it. */
export function BeyondRole({ questions, drafts, photos, retriable }: WorkBeyondRole): ReactNode {
  const store = useStore();
  const headline = i18n.t('Your role does not allow these changes');
  return (
    <Paper withBorder p="md" component="article">
      <Stack gap="sm">
        <Text fw={700} size="lg" lh={1.3}>
          {headline}
        </Text>
        <Text>
          {i18n.t(
            'They are safe on this device, with their photos and files. To hand them to an owner, tap “Save unsent work to a file” below and send them the file, or log out and let them log in here. If you are given a role that allows them, saved changes are sent by themselves.',
          )}
        </Text>
        {retriable.length > 0 && (
          <Text>
            {i18n.t(
              'You can change only the photos that you added, and your own projects until they are approved.',
            )}
          </Text>
        )}
        <Stack component="ul" aria-label={headline} gap="xs" m={0} p={0}>
          {questions.slice(0, shownLimit).map((question) => (
            <WorkRow
              key={question.entry.sequence}
              name={question.edits[0].title}
              note={describeChange(question.entry)}
              onDiscard={() => askToLetGo(store, question)}
            />
          ))}
          {drafts.map((draft) => {
            const { name, note } = halfWrittenItem(draft);
            const discard = (): void => askToDiscardForm(store, draft, name);
            return <WorkRow key={draft.id} name={name} note={note} onDiscard={discard} />;
          })}
          {photos > 0 && <WorkRow {...bulkUploadItem(photos)} />}
        </Stack>
        {questions.length > shownLimit && (
          <Text c="dimmed">
            {i18n.t('and {count, number} more', { count: questions.length - shownLimit })}
          </Text>
        )}
        {retriable.length > 0 && (
          <Button
            variant="default"
            onClick={() => attempt(Promise.all(retriable.map((one) => tryAgain(store, one))))}
          >
            {i18n.t('Try again')}
          </Button>
        )}
      </Stack>
    </Paper>
  );
}

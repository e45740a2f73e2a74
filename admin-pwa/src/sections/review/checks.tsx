import { mayWrite } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';
import { findingKinds, nameMark, type Finding } from '@joinery/shared/review/finding';
import { samplePath } from '@joinery/shared/routes/admin-paths';
import { Alert, Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFacts, useRows, useStore } from '../../data/store/use-store.ts';
import { useRole } from '../../data/use-role.ts';
import { formAddress, openedFromList } from '../../editor/form-address.ts';
import { Link } from '../../ui/router.tsx';
import { SuggestButton } from './suggest.tsx';
import { saveChange, ToDoList } from './to-do.tsx';
import { Translations } from './translations.tsx';
import { useFindings } from './use-findings.ts';
import { ShowMore, useShown } from './use-shown.tsx';

const shownAtFirst = 3;

interface ItemProps {
  finding: Finding;
  isDismissed: boolean;
  onOpen: () => void;
}

function Item({ finding, isDismissed, onOpen }: ItemProps): ReactNode {
  const store = useStore();
  const canSuggest = useFacts()?.canSuggest;
  const { id, name, fault, place, suggestible } = finding;
  const [before, ...after] = fault.split(nameMark);
  const kind = isDismissed ? 'delete' : 'create';
  const action = isDismissed ? i18n.t('Bring back') : i18n.t('Dismiss');
  return (
    <li>
      <Link id={id} to={formAddress(place)} state={openedFromList} onClick={onOpen}>
        {before}
        <bdi>{name}</bdi>
        {after.join(nameMark)}
      </Link>
      <Group gap={4} wrap="nowrap">
        {canSuggest && suggestible && !isDismissed && (
          <SuggestButton wanted={suggestible} variant="subtle" />
        )}
        <Button
          variant="subtle"
          px="xs"
          aria-describedby={id}
          onClick={() =>
            saveChange(store, name, { kind, table: 'review_dismissals', id, base: {}, values: {} })
          }
        >
          {action}
        </Button>
      </Group>
    </li>
  );
}

function Findings({
  title,
  findings,
  isDismissed = false,
  children,
}: {
  title: string;
  findings: Finding[];
  isDismissed?: boolean;
  children?: ReactNode;
}): ReactNode {
  const list = useShown(title, isDismissed ? 0 : shownAtFirst);
  const { shown, onOpen } = list;
  if (findings.length === 0) return null;
  return (
    <ToDoList title={title}>
      {children}
      {shown > 0 && (
        <ul>
          {findings.slice(0, shown).map((finding) => (
            <Item key={finding.id} finding={finding} isDismissed={isDismissed} onOpen={onOpen} />
          ))}
        </ul>
      )}
      <ShowMore of={findings.length} {...list} />
    </ToDoList>
  );
}

export function Checks(): ReactNode {
  const { findings, translations, failure } = useFindings();
  const dismissals = useRows('review_dismissals');
  const isArabicOn = useRows('site_settings')?.[0]?.is_arabic_published ?? true;
  const mayRemoveSample = mayWrite(useRole(), 'site_settings');
  if (failure)
    return (
      <Alert color="red">
        {i18n.t('The content could not be checked: {failure}', { failure })}
      </Alert>
    );
  if (!findings || !translations || !dismissals)
    return <Text c="dimmed">{i18n.t('Checking the content...')}</Text>;

  const dismissed = new Set(dismissals.map(({ id }) => id));
  const open = findings.filter(({ id }) => !dismissed.has(id));
  const isTranslated = Object.values(translations).every(({ length }) => length === 0);
  return (
    <>
      {open.length === 0 && (isTranslated || !isArabicOn) && (
        <Text c="dimmed" ta="center" py={48}>
          {i18n.t('The checks found nothing to put right.')}
        </Text>
      )}
      {Object.entries(findingKinds).map(([kind, title]) => (
        <Findings
          key={kind}
          title={title}
          findings={open.filter((finding) => finding.kind === kind)}
        >
          {kind === 'sample' && mayRemoveSample && (
            <Button component={Link} to={samplePath} state={openedFromList} variant="default">
              {i18n.t('Remove sample content')}
            </Button>
          )}
        </Findings>
      ))}
      <Translations left={translations} isPublished={isArabicOn} />
      <Findings
        title={i18n.t('Dismissed')}
        findings={findings.filter(({ id }) => dismissed.has(id))}
        isDismissed
      />
    </>
  );
}

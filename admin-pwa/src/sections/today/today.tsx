// The opening screen. It is part of the first load, so it uses plain elements and imports little.
import { mayRead, mayWrite } from '@joinery/shared/content/roles';
import { i18n } from '@joinery/shared/i18n/i18n';
import { IconCheck } from '@tabler/icons-react';
import { use, type ReactNode } from 'react';
import type { Facts } from '../../data/store/database.ts';
import { useFacts } from '../../data/store/use-store.ts';
import { HeadStartContext } from '../../data/use-engine.ts';
import { useRole } from '../../data/use-role.ts';
import { lazyPart } from '../../ui/lazy-part.ts';
import { useSearchParams } from '../../ui/router.tsx';
import { Checklist } from './checklist.tsx';
import { Jobs } from './jobs.tsx';
import { Panel } from './panel.tsx';
import classes from './today.module.css';
import { useFaults } from './use-faults.ts';
import { useLists } from './use-lists.ts';
import { useSteps, type Step } from './use-steps.ts';

const SampleDialog = lazyPart<object>(
  async () => (await import('../../features/sample/sample-dialog.tsx')).SampleDialog,
);

const Coming = lazyPart(async () => (await import('./coming.tsx')).Coming);

const Answered = lazyPart(async () => (await import('./answered.tsx')).Answered);

const Faults = lazyPart(async () => (await import('./faults.tsx')).Faults);

const FollowUps = lazyPart(async () => (await import('./follow-ups.tsx')).FollowUps);

const BackupNote = lazyPart<object>(async () => (await import('./backup-note.tsx')).BackupNote);

function NothingToDo({ hasPulledAll, connection }: Facts): ReactNode {
  const hasEnquiries = mayRead(useRole(), 'contact_form_submissions');
  if (!hasPulledAll)
    return (
      <div className={classes.quiet}>
        <p>{i18n.t('The website’s content has not reached this device yet.')}</p>
      </div>
    );
  return (
    <div className={classes.quiet}>
      <IconCheck size={32} aria-hidden />
      <h3>{i18n.t('All caught up')}</h3>
      <p>
        {!hasEnquiries
          ? i18n.t('Nothing is waiting for you.')
          : connection?.state === 'online'
            ? i18n.t('Every enquiry has been read, and nothing is waiting for you.')
            : i18n.t('Nothing is waiting here. Any new enquiries will arrive at the next sync.')}
      </p>
    </div>
  );
}

/** `steps` is undefined until they have been read. */
function ToDo({ steps }: { steps: Step[] | undefined }): ReactNode {
  const facts = useFacts();
  const lists = useLists();
  if (!facts || !lists) return null;

  const isSettingUp = facts.hasPulledAll && steps?.some(({ isDone }) => !isDone);
  const { timed, due, answered, ...toDo } = lists;
  const news = (
    <>
      {answered.length > 0 && <Answered rows={answered} />}
      {timed.length > 0 && <Coming rows={timed} />}
    </>
  );
  if (!isSettingUp && due.length === 0 && Object.values(toDo).every(({ count }) => count === 0))
    return (
      <>
        {(steps || !facts.hasPulledAll) && !facts.faults?.length && <NothingToDo {...facts} />}
        {news}
      </>
    );
  return (
    <div className={classes.columns}>
      <div>
        <Panel {...lists.answers} isUrgent />
        {due.length > 0 && <FollowUps due={due} />}
        <Panel {...lists.enquiries} />
        {news}
      </div>
      <div>
        {isSettingUp && steps && <Checklist steps={steps} />}
        <Panel {...lists.drafts} />
        <Panel {...lists.waiting} />
      </div>
    </div>
  );
}

function WithChecklist(): ReactNode {
  return <ToDo steps={useSteps()} />;
}

export function Today(): ReactNode {
  // The checklist and the sample's removal both change the business's own details.
  const maySetUp = mayWrite(useRole(), 'site_settings');
  const [query] = useSearchParams();
  const known = useFaults();
  const isHeadStart = use(HeadStartContext);
  return (
    <div className={classes.today}>
      {known.faults.length > 0 && <Faults {...known} />}
      <Jobs />
      {maySetUp && <BackupNote />}
      {!isHeadStart && (maySetUp ? <WithChecklist /> : <ToDo steps={[]} />)}
      {maySetUp && query.has('sample') && <SampleDialog />}
    </div>
  );
}

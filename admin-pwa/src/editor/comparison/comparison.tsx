import { isDigest, type TableName } from '@joinery/shared/content/content-types';
import { links } from '@joinery/shared/content/links';
import { recordName } from '@joinery/shared/content/record-name';
import { i18n } from '@joinery/shared/i18n/i18n';
import { Text } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { isSameValue } from '../../data/store/same-value.ts';
import { useRows } from '../../data/store/use-store.ts';
import { usePeople } from '../../data/use-role.ts';
import { asJsonText } from '../fields/json.tsx';
import { StoredPicture } from '../photos/stored-picture.tsx';
import { differences, type Run } from './differences.ts';
import { fieldLabel } from './field-label.ts';
import { readableValue } from './readable-value.ts';
import classes from './records.module.css';

export interface Version {
  heading: string;
  value: unknown;
  /** Goes under the value, such as a button that keeps it. */
  action?: ReactNode;
}

interface ComparisonProps {
  table: TableName;
  field: string;
  first: Version;
  second: Version;
}

function Side(props: Version & { runs: Run[]; pictures: string[] }): ReactNode {
  const { heading, runs, pictures, action } = props;
  return (
    <div className={classes.side} role="group" aria-label={heading}>
      <Text size="sm" c="dimmed">
        {heading}
      </Text>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls when long */}
      <div className={classes.value} tabIndex={0}>
        {pictures.map((url) => (
          <StoredPicture
            key={url}
            url={url}
            alt={i18n.t('Picture: {heading}', { heading })}
            shape="whole"
          />
        ))}
        {runs.length > 0 && (
          <p dir="auto">
            {runs.map(({ start, text, isDifferent }) =>
              isDifferent ? <mark key={start}>{text}</mark> : text,
            )}
          </p>
        )}
        {runs.length + pictures.length === 0 && <Text c="dimmed">{i18n.t('Empty')}</Text>}
      </div>
      {action}
    </div>
  );
}

function Values({ table, field, first, second }: ComparisonProps): ReactNode {
  const { runs, pictures, isSource } = useMemo(() => {
    const [one, other] = [
      readableValue(table, field, first.value),
      readableValue(table, field, second.value),
    ];
    const looksSame = isSameValue(one, other);
    return {
      isSource: looksSame,
      pictures: [one.pictures, other.pictures] as const,
      runs: looksSame
        ? differences(asJsonText(first.value), asJsonText(second.value))
        : differences(one.text, other.text),
    };
  }, [table, field, first.value, second.value]);

  return (
    <section className={classes.comparison} aria-label={fieldLabel(field, table)}>
      <Text fw={600}>
        {fieldLabel(field, table)}
        {isSource && ' ' + i18n.t('(the words are the same; their formatting or links differ)')}
      </Text>
      <Side {...first} runs={runs[0]} pictures={pictures[0]} />
      <Side {...second} runs={runs[1]} pictures={pictures[1]} />
    </section>
  );
}

function LinkedRows({
  to,
  first,
  second,
  ...rest
}: ComparisonProps & { to: TableName }): ReactNode {
  const rows = useRows(to);
  function named(version: Version): Version {
    const row = rows?.find((candidate) => candidate.id === version.value);
    const absent = version.value ? i18n.t('One that has been deleted') : null;
    return { ...version, value: row ? recordName(to, row) : absent };
  }
  return <Values {...rest} first={named(first)} second={named(second)} />;
}

function People({ first, second, ...rest }: ComparisonProps): ReactNode {
  const people = usePeople();
  function named(version: Version): Version {
    const absent = version.value ? i18n.t('A former colleague') : null;
    return { ...version, value: people?.find(({ id }) => id === version.value)?.name ?? absent };
  }
  return people && <Values {...rest} first={named(first)} second={named(second)} />;
}

/** Two values of one field, side by side: pictures as pictures, and differing words marked. */
export function Comparison(props: ComparisonProps): ReactNode {
  if (isDigest(props.table, props.field)) return null;
  const isAuthor = props.table === 'enquiry_notes' && props.field === 'added_by';
  if (isAuthor || props.field === 'assignee_id') return <People {...props} />;
  const link = links[props.table].find(({ column }) => column === props.field);
  return link ? <LinkedRows {...props} to={link.to} /> : <Values {...props} />;
}

// An English input together with its Arabic one.
import type { Fields } from '@joinery/shared/content/rows';
import { plainLines } from '@joinery/shared/html/safe-html';
import { createContext, use, useEffect, useRef, useState, type ReactNode } from 'react';
import { get, useFormState, useWatch } from 'react-hook-form';
import { arabicLabel } from '../comparison/field-label.ts';
import { asText } from '../fields/field.ts';
import { unfoldTo } from '../fields/group.tsx';
import { arabicName, valueName } from './names.ts';
import { OutOfDate } from './out-of-date.tsx';
import classes from './translation.module.css';
import { useLanguages } from './use-languages.ts';

function Source({ name }: { name: string }): ReactNode {
  const lines = plainLines(asText(useWatch<Fields>({ name })));
  return (
    lines.length > 0 && (
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long text scrolls
      <div className={classes.source} lang="en" dir="auto" tabIndex={0}>
        {lines.join('\n')}
      </div>
    )
  );
}

interface PairProps {
  /** The two inputs' names. */
  names: [english: string, arabic: string];
  english: ReactNode;
  arabic: ReactNode;
  note?: ReactNode;
}

/** Shows the languages that the form does, and a hidden one too once it has had an error. */
export function Pair({ names, english, arabic, note }: PairProps): ReactNode {
  const { shown } = useLanguages();
  const { errors } = useFormState({ name: names });
  const hidden = { english: names[1], arabic: names[0], both: undefined }[shown];
  const [revealed, setRevealed] = useState<string>();
  if (hidden !== undefined && revealed !== hidden && get(errors, hidden)) setRevealed(hidden);
  const isAlone = hidden !== undefined && revealed !== hidden;

  const pair = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (revealed === undefined) return;
    unfoldTo(pair.current);
    // The form has tried to focus its first error, which it cannot do while that is hidden.
    pair.current?.closest('form')?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [revealed]);

  const hasArabic = !isAlone || shown === 'arabic';
  const hasEnglish = !isAlone || shown === 'english';
  return (
    <div ref={pair} className={classes.pair} data-alone={isAlone || undefined}>
      <div className={classes.side} hidden={!hasEnglish}>
        {english}
      </div>
      {hasArabic && <div className={classes.side}>{arabic}</div>}
      {!hasEnglish && <Source name={names[0]} />}
      {hasArabic && note}
    </div>
  );
}

export interface Translatable {
  name: string;
  label: string;
  /** True for a part of a translated value that is not words, such as the hero's link. */
  isUntranslated?: boolean;
}

/** What an input takes. `original` is shown in place of an empty value until it is edited. */
export interface OneLanguage {
  name: string;
  label: string;
  original?: string | undefined;
}

interface BilingualProps extends Translatable {
  english: ReactNode;
  arabic: (input: OneLanguage) => ReactNode;
}

/** By English text, what the Arabic site says in its place until it is given other words. */
export const ArabicDefaults = createContext<Map<string, string> | undefined>(undefined);

function ArabicInput({ name, label, arabic }: BilingualProps): ReactNode {
  const english = asText(useWatch<Fields>({ name }));
  return arabic({
    name: arabicName(name),
    label: arabicLabel(label),
    original: use(ArabicDefaults)?.get(english),
  });
}

/** Adds the Arabic input, if the form has a value for it. */
export function Bilingual(props: BilingualProps): ReactNode {
  const { name, label, isUntranslated, english } = props;
  const { arabicNames } = useLanguages();
  const twin = arabicName(name);
  if (isUntranslated || !arabicNames.includes(valueName(twin))) return english;
  return (
    <Pair
      names={[name, twin]}
      english={english}
      arabic={<ArabicInput {...props} />}
      note={name === valueName(name) && <OutOfDate name={name} label={label} />}
    />
  );
}

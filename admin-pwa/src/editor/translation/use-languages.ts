import type { Fields } from '@joinery/shared/content/rows';
import { createContext, use } from 'react';
import type { FormDescription } from '../description.ts';

export interface Languages {
  description: FormDescription;
  /** The names of the form's Arabic values. */
  arabicNames: string[];
  /** The form's values with nothing typed. */
  untouched: Fields;
  /** A phone has room for one language at a time. */
  shown: 'english' | 'both' | 'arabic';
  isPhone: boolean;
  setTranslating: (isTranslating: boolean) => void;
}

export const LanguagesContext = createContext<Languages | undefined>(undefined);

export function useLanguages(): Languages {
  const languages = use(LanguagesContext);
  if (!languages) throw new TypeError('A field must be inside a form');
  return languages;
}

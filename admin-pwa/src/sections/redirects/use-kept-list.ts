import { i18n } from '@joinery/shared/i18n/i18n';
import type { AddressList } from '@joinery/shared/routes/address-list';
import type { Choice } from '@joinery/shared/site/moving/plan-moves';
import type { ReviewedAddress } from '@joinery/shared/site/moving/review-addresses';
import { useWindowEvent } from '@mantine/hooks';
import { useState } from 'react';
import { useStore } from '../../data/store/use-store.ts';
import { showFailure } from '../../ui/show-failure.ts';
import type { SavedMoves } from './save-moves.ts';

export interface KeptList extends AddressList {
  /** What has been pasted and not yet checked. */
  typed: string;
  choices: Record<string, Choice>;
  /** The last save, for Undo. */
  saved: SavedMoves;
  /** Where the owner has got to. */
  shown: ReviewedAddress['finding'] | undefined;
  page: number;
}

export const emptyList: KeptList = {
  addresses: [],
  sitemaps: [],
  unread: [],
  typed: '',
  choices: {},
  saved: {},
  shown: undefined,
  page: 0,
};

export type ChangeList = (change: Partial<KeptList>) => void;

function read(key: string): KeptList {
  const stored: Partial<KeptList> = JSON.parse(localStorage.getItem(key) ?? '{}');
  return { ...emptyList, ...stored };
}

/** A list takes long to review, so the device keeps it for this account until it is cleared. */
export function useKeptList(): [KeptList, ChangeList] {
  const key = `${useStore().name}-old-addresses`;
  const [list, setList] = useState(() => read(key));
  const [isKept, setIsKept] = useState(true);
  useWindowEvent('storage', (event) => event.key === key && setList(read(key)));

  function change(changed: Partial<KeptList>): void {
    const next = { ...list, ...changed };
    setList(next);
    try {
      localStorage.setItem(key, JSON.stringify(next));
      setIsKept(true);
    } catch (error) {
      if (isKept) showFailure(i18n.t('This list will be lost if you leave it'), error);
      setIsKept(false);
    }
  }
  return [list, change];
}

// Lays the owner's choices over a review, and gives the redirects to save.
import { folderKeys, isFolderRule, ruleKey } from '../../routes/old-address.ts';
import type { Redirect } from '../redirects.ts';
import { readTarget, type NewSite, type ReviewedAddress } from './review-addresses.ts';

/** What the owner has changed for one address. */
export interface Choice {
  to?: string;
  isAccepted?: boolean;
}

export interface Move extends ReviewedAddress {
  isAccepted: boolean;
  /** The accepted folder rule that would answer it, if it gets no redirect of its own. */
  coveredBy?: string | undefined;
}

export interface PlannedRedirect extends Redirect {
  hasEndSlash: boolean;
}

export interface Plan {
  moves: Move[];
  redirects: PlannedRedirect[];
  /** How many of the listed addresses would still not be found. */
  stillMissing: number;
}

export function isOpen({ finding }: ReviewedAddress): boolean {
  return finding === 'matched' || finding === 'missing';
}

/** A match starts as accepted, and an offered folder rule does not. `choices` are by old address. */
export function planMoves(
  addresses: ReviewedAddress[],
  choices: Record<string, Choice>,
  newSite: NewSite,
): Plan {
  const moves = addresses.map((address): Move => {
    if (!isOpen(address)) return { ...address, isAccepted: false };
    const { to: chosen, isAccepted = address.finding === 'matched' } = choices[address.from] ?? {};
    // The chosen page may have been renamed or deleted since.
    const { to, fault } = chosen === undefined ? address : readTarget(newSite, chosen);
    return { ...address, to, fault, isAccepted: isAccepted && to !== undefined };
  });
  const redirects = moves.flatMap(({ from, to, isAccepted, hasEndSlash = false }) =>
    isAccepted && to !== undefined ? { from, to, hasEndSlash } : [],
  );
  const folders = new Set(
    redirects.flatMap(({ from }) => (isFolderRule(from) ? ruleKey(from) : [])),
  );
  const left = moves.filter((move) => isOpen(move) && !move.isAccepted && !isFolderRule(move.from));
  for (const move of left) move.coveredBy = folderKeys(move.from).find((key) => folders.has(key));
  return { moves, redirects, stillMissing: left.filter(({ coveredBy }) => !coveredBy).length };
}

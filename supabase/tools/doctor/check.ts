import type { Snapshot } from '@joinery/shared/content/snapshot';
import type { Target } from '../target.ts';
import type { Outside } from './outside.ts';

export interface Fault {
  problem: string;
  fix: string;
  /** Worth doing, though nothing is broken. It does not fail the command. */
  isAdvice?: true;
}

/** What the command knows beyond the backend. */
export interface Circumstances {
  /** False for the embedded backend. */
  isHosted: boolean;
  /** How the public site is reached. Undefined if its address is only a local one. */
  outside?: Outside | undefined;
  mailFrom?: string | undefined;
  /** The old site's addresses, from a file that was given. */
  oldAddresses?: string[] | undefined;
}

/** The project that is examined. Each of its functions does its work only once. */
export interface Patient extends Target, Circumstances {
  /** The published content. */
  snapshot: () => Promise<Snapshot>;
  /** The site's address, or undefined if this site does not answer there. */
  liveAt: () => Promise<string | undefined>;
}

/** A check that does not apply gives its reason. */
export type Outcome = Fault[] | { skipped: string };
export type Check = (patient: Patient) => Promise<Outcome>;

export const onlyLocal: Outcome = { skipped: 'This is a local trial.' };
export const notLive: Outcome = { skipped: 'The site is not being served.' };

/** The embedded backend, at an address that only this machine or its network can reach. */
export function isTrial({ isHosted, outside }: Circumstances): boolean {
  return !isHosted && !outside;
}

export function faultIf(isWrong: boolean, problem: string, fix: string): Fault[] {
  return isWrong ? [{ problem, fix }] : [];
}

export function adviceIf(applies: boolean, problem: string, fix: string): Fault[] {
  return applies ? [{ problem, fix, isAdvice: true }] : [];
}

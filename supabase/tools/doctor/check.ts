import type { Target } from '../target.ts';

export interface Fault {
  problem: string;
  fix: string;
}

export type Check = (target: Target) => Promise<Fault[]>;

export function faultIf(isWrong: boolean, problem: string, fix: string): Fault[] {
  return isWrong ? [{ problem, fix }] : [];
}

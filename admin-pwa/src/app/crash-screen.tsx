import { Button, Text } from '@mantine/core';
import { Component, type ReactNode } from 'react';
import { AccountCard } from '../auth/account-card.tsx';
import { storageErrorMessage } from '../store/storage-error.ts';

interface CrashState {
  message?: string;
}

export class CrashScreen extends Component<{ children: ReactNode }, CrashState> {
  override state: CrashState = {};

  static getDerivedStateFromError(error: unknown): CrashState {
    return { message: storageErrorMessage(error) };
  }

  override render(): ReactNode {
    if (this.state.message === undefined) return this.props.children;
    return (
      <AccountCard title="Something went wrong">
        <Text>{this.state.message}</Text>
        <Text>What you saved is still on this device.</Text>
        <Button onClick={() => location.reload()}>Reload</Button>
      </AccountCard>
    );
  }
}

import { i18n } from '@joinery/shared/i18n/i18n';
import type { Bucket } from '@joinery/shared/photos/photo-kinds';
import { Alert, Anchor, Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFacts } from '../../data/store/use-store.ts';
import { useEngine } from '../../data/use-engine.ts';

/** Shown only when the server has said that the bucket is missing; offline, that is not known. */
export function BucketWarning({ bucket }: { bucket: Bucket }): ReactNode {
  const buckets = useFacts()?.buckets;
  const engine = useEngine();
  if (!buckets || buckets.includes(bucket)) return null;

  return (
    <Alert color="yellow">
      <Text>
        {i18n.t(
          'The {bucket} storage bucket is not available. Please create it in your Supabase dashboard. It must be public. Until then, changes with a new photo wait on this device.',
          { bucket },
        )}
      </Text>
      <Group mt="sm">
        <Button variant="default" onClick={() => engine?.recheck()}>
          {i18n.t('Check bucket again')}
        </Button>
        <Anchor href="https://supabase.com/dashboard/project/_/storage/buckets" target="_blank">
          {i18n.t('Open the Supabase dashboard')}
        </Anchor>
      </Group>
    </Alert>
  );
}

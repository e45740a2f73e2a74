import { i18n } from '@joinery/shared/i18n/i18n';
import { Group, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { UploadCard } from '../../data/store/database.ts';

interface Stage {
  label: string;
  done: number;
  total: number;
}

/** The work in progress. Undefined once the photos are ready and waiting for Upload All Images. */
function stageOf(cards: UploadCard[]): Stage | undefined {
  const batch = cards.filter((card) => card.destination);
  if (batch.length > 0) {
    const done = batch.filter((card) => card.isUploaded ?? card.error).length;
    return { label: i18n.t('Uploading images...'), done, total: batch.length };
  }
  const kept = cards.filter((card) => !card.arrivingWith).length;
  if (kept < cards.length)
    return { label: i18n.t('Adding photos...'), done: kept, total: cards.length };
  const usable = cards.filter((card) => card.error === undefined);
  const done = usable.filter((card) => card.compressed).length;
  return done < usable.length
    ? { label: i18n.t('Preparing photos...'), done, total: usable.length }
    : undefined;
}

/** It keeps its height from stage to stage, so that the cards below do not move under a finger. */
export function BatchProgress({ cards }: { cards: UploadCard[] }): ReactNode {
  const usable = cards.filter((card) => card.error === undefined).length;
  const stage = stageOf(cards);
  if (cards.length === 0) return null;
  return (
    <div style={{ minBlockSize: 40 }}>
      {stage ? (
        <>
          <Group justify="space-between" wrap="nowrap">
            <Group gap="xs" wrap="nowrap" miw={0}>
              <Text flex="none">{stage.label}</Text>
              {cards.some((card) => card.arrivingWith) && (
                <Text fw={600} truncate>
                  {i18n.t('Keep the app open.')}
                </Text>
              )}
            </Group>
            <Text>{`${stage.done}/${stage.total}`}</Text>
          </Group>
          <Progress size="lg" aria-label={stage.label} value={(stage.done / stage.total) * 100} />
        </>
      ) : (
        usable > 0 && (
          <Text c="dimmed">
            {i18n.t('{count, plural, one {# photo} other {# photos}} ready to upload', {
              count: usable,
            })}
          </Text>
        )
      )}
    </div>
  );
}

import { Center, Paper, Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';

/** The frame of the screens shown before signing in. */
export function AccountCard({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Center component="main" mih="100dvh" p="md">
      <title>{title}</title>
      <Paper withBorder p="xl" w="100%" maw={420}>
        <Stack>
          <img
            src={`${import.meta.env.BASE_URL}icon.svg`}
            alt=""
            width={56}
            height={56}
            style={{ borderRadius: 8 }}
          />
          <Title order={1} size="h2">
            {title}
          </Title>
          {children}
        </Stack>
      </Paper>
    </Center>
  );
}

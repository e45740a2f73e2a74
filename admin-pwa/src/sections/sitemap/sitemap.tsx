import { i18n } from '@joinery/shared/i18n/i18n';
import { languageAt } from '@joinery/shared/routes/in-language';
import { paths, postPath, productPrefix } from '@joinery/shared/routes/paths';
import { keptOutPaths } from '@joinery/shared/site/seo/kept-out';
import { sitemapXml, type SitemapEntry } from '@joinery/shared/site/sitemap';
import { Alert, Button, Group, List, Paper, Stack, Text, Title } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { backendSettings } from '../../data/settings.ts';
import { readContent } from '../../data/store/rows.ts';
import { readChangeDates, snapshotOf } from '../../data/store/snapshot.ts';
import { outlineFor } from '../../data/store/use-outline.ts';
import { useStore } from '../../data/store/use-store.ts';
import { download } from '../../ui/download.ts';
import { showFailure } from '../../ui/show-failure.ts';
import { wholeSitemap } from './whole-sitemap.ts';

function downloadSitemap(entries: SitemapEntry[]): void {
  const xml = sitemapXml(entries, backendSettings().siteUrl);
  download('sitemap.xml', new Blob([xml], { type: 'application/xml' }));
}

function Addresses({ title, entries }: { title: string; entries: { path: string }[] }): ReactNode {
  const { siteUrl } = backendSettings();
  return (
    <Paper withBorder p="md">
      <Title order={3} size="h5">
        {title}
      </Title>
      <List dir="ltr" listStyleType="none" p={0} style={{ overflowWrap: 'anywhere' }}>
        {entries.map(({ path }) => (
          <li key={path}>{siteUrl + path}</li>
        ))}
      </List>
    </Paper>
  );
}

export function Sitemap(): ReactNode {
  const store = useStore();
  // The English addresses are known at once. The whole sitemap of a large site takes seconds.
  const [english, setEnglish] = useState<SitemapEntry[]>();
  const [whole, setWhole] = useState<SitemapEntry[]>();
  const entries = whole ?? english;
  const [keptOut, setKeptOut] = useState<string[]>([]);
  const [isGenerating, setIsGenerating] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function generate(): Promise<void> {
    setIsGenerating(true);
    try {
      const content = await readContent(store);
      const { catalogue, pagePaths, sitemap } = outlineFor(content).site;
      const snapshot = snapshotOf(content);
      setWhole(undefined);
      setEnglish(sitemap.filter(({ path }) => languageAt(path) === 'en'));
      setKeptOut(
        [...keptOutPaths(snapshot.tables, catalogue)].filter((path) => pagePaths.has(path)),
      );
      const changeDates = await readChangeDates(store);
      setWhole(await wholeSitemap({ ...snapshot, changeDates }, backendSettings().siteUrl));
      setFailure(undefined);
    } catch (error) {
      setFailure(showFailure(i18n.t('Failed to generate sitemap'), error));
    }
    setIsGenerating(false);
  }

  const categories = entries?.filter(({ path }) => path.startsWith(productPrefix)) ?? [];
  const posts =
    entries?.filter(({ path }) => path === postPath(path.split('/').at(-1) ?? '')) ?? [];
  const inArabic = entries?.filter(({ path }) => languageAt(path) === 'ar') ?? [];
  const listed = new Set([...categories, ...posts, ...inArabic]);
  const others = entries?.filter((entry) => !listed.has(entry)) ?? [];
  return (
    <Stack>
      <Group>
        <Button loading={isGenerating} onClick={() => void generate()}>
          {i18n.t('Generate Sitemap')}
        </Button>
        <Button variant="default" disabled={!whole} onClick={() => whole && downloadSitemap(whole)}>
          {i18n.t('Download Sitemap')}
        </Button>
      </Group>
      {failure && <Alert color="red">{failure}</Alert>}
      {entries && (
        <>
          <Group gap="xl" fw={600}>
            <Text inherit>{i18n.t('Categories: {count}', { count: categories.length })}</Text>
            <Text inherit>{i18n.t('Blogs: {count}', { count: posts.length })}</Text>
            <Text inherit>{i18n.t('Other pages: {count}', { count: others.length })}</Text>
            {inArabic.length > 0 && (
              <Text inherit>{i18n.t('Arabic pages: {count}', { count: inArabic.length })}</Text>
            )}
            {whole && <Text inherit>{i18n.t('Total URLs: {count}', { count: whole.length })}</Text>}
          </Group>
          {keptOut.includes(paths.home) && (
            <Alert color="red">
              {i18n.t(
                'Your home page is kept out of search engines. You can change that in Pages.',
              )}
            </Alert>
          )}
          {keptOut.length > 0 && (
            <Addresses
              title={i18n.t('Kept out of search engines, and not in the sitemap')}
              entries={keptOut.map((path) => ({ path }))}
            />
          )}
          <Addresses title={i18n.t('Category URLs')} entries={categories} />
          <Addresses title={i18n.t('Blog URLs')} entries={posts} />
          <Addresses title={i18n.t('Other URLs')} entries={others} />
          {inArabic.length > 0 && <Addresses title={i18n.t('Arabic URLs')} entries={inArabic} />}
        </>
      )}
    </Stack>
  );
}

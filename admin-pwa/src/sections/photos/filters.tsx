import { i18n } from '@joinery/shared/i18n/i18n';
import { Button, NativeSelect } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconCheck } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { SearchBox } from '../../ui/lists/search-box.tsx';
import { useLocation } from '../../ui/router.tsx';
import { galleryOptions, type Gallery } from '../../editor/gallery/galleries.ts';
import { usePhotosAddress } from './photos-address.ts';
import classes from './photos.module.css';

function Toggle({ name, label }: { name: 'undescribed' | 'unsent'; label: string }): ReactNode {
  const address = usePhotosAddress();
  const isOn = Boolean(address.get(name));
  return (
    <Button
      variant={isOn ? 'filled' : 'default'}
      radius="xl"
      px="md"
      aria-pressed={isOn}
      leftSection={isOn && <IconCheck size={18} />}
      onClick={() => address.set({ [name]: isOn ? '' : 'yes', page: '' })}
    >
      {label}
    </Button>
  );
}

export function Filters({ galleries }: { galleries: Gallery[] }): ReactNode {
  const address = usePhotosAddress();
  // Safari refuses a page that changes its address too often.
  const search = useDebouncedCallback((words: string) => address.set({ words, page: '' }), 150);
  // Back or a link may bring other words, so the box then starts afresh.
  const { key, arrival } = useLocation();
  const [visit, setVisit] = useState(key);
  if (arrival !== 'replace' && visit !== key) setVisit(key);

  return (
    <div className={classes.filters}>
      <SearchBox
        key={visit}
        label={i18n.t('Search photos')}
        initial={address.get('words')}
        onSearch={search}
      />
      <NativeSelect
        aria-label={i18n.t('Product, service, project or page')}
        value={address.get('of') ?? ''}
        data={[{ value: '', label: i18n.t('Used anywhere') }, ...galleryOptions(galleries)]}
        onChange={({ target }) => address.set({ of: target.value, page: '' })}
      />
      <div className={classes.toggles}>
        <Toggle name="undescribed" label={i18n.t('Undescribed')} />
        <Toggle name="unsent" label={i18n.t('Not yet sent')} />
      </div>
    </div>
  );
}

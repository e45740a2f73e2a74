import { i18n } from '@joinery/shared/i18n/i18n';
import { textOfAddressFile } from '@joinery/shared/routes/address-file';
import { readAddressList, type AddressList } from '@joinery/shared/routes/address-list';
import { errorMessage } from '@joinery/shared/text/error-message';
import { Button, FileButton, Group, Stack, Textarea } from '@mantine/core';
import { uniq, uniqBy } from 'es-toolkit';
import { useRef, useState, type ReactNode } from 'react';
import type { ChangeList, KeptList } from './use-kept-list.ts';

const addressLimit = 5000;
const unreadKept = 100;

function checked(text: string): AddressList {
  const list = readAddressList(text);
  if (list.addresses.length + list.sitemaps.length > 0) return list;
  throw new Error(i18n.t('No address was found. Give one on each line, such as /our-doors'));
}

/** A browser adds a number to the name of a file that it has saved before. */
function nameOf(file: string): string {
  return file.replace(/.*\/|( \(\d+\))?\.xml(\.gz)?$/g, '');
}

function joined(lists: AddressList[], loaded: string[]): AddressList {
  const addresses = uniqBy(
    lists.flatMap((list) => list.addresses),
    ({ from, to = '' }) => `${from} ${to}`,
  );
  if (addresses.length > addressLimit) {
    throw new Error(
      i18n.t(
        'A list can have at most {limit, number} addresses, and this would have {count, number}. Take them a part at a time.',
        { limit: addressLimit, count: addresses.length },
      ),
    );
  }
  const names = new Set(loaded.map(nameOf));
  return {
    addresses,
    sitemaps: uniq(lists.flatMap((list) => list.sitemaps)).filter((url) => !names.has(nameOf(url))),
    unread: uniq(lists.flatMap((list) => list.unread)).slice(0, unreadKept),
  };
}

interface AddAddressesProps {
  list: KeptList;
  onChange: ChangeList;
  onAdded: () => void;
}

export function AddAddresses({ list, onChange, onAdded }: AddAddressesProps): ReactNode {
  const [faults, setFaults] = useState<string[]>([]);
  const resetFiles = useRef<() => void>(null);

  /** What could be read is added, even if some files could not. */
  function add(read: () => AddressList[], change: Partial<KeptList>, files: File[] = []): boolean {
    try {
      const names = files.map(({ name }) => name);
      onChange({ ...joined([list, ...read()], names), ...change, shown: undefined, page: 0 });
      return true;
    } catch (error) {
      setFaults((earlier) => [...earlier, errorMessage(error)]);
      return false;
    }
  }

  function checkTyped(): void {
    setFaults([]);
    if (add(() => [checked(list.typed)], { typed: '' })) onAdded();
  }

  async function load(files: File[]): Promise<void> {
    const [lists, loaded, failures]: [AddressList[], File[], string[]] = [[], [], []];
    for (const file of files) {
      try {
        lists.push(checked(await textOfAddressFile(file)));
        loaded.push(file);
      } catch (error) {
        const values = { name: file.name, reason: errorMessage(error) };
        failures.push(i18n.t('“{name}” was not read. {reason}', values));
      }
    }
    resetFiles.current?.();
    setFaults(failures);
    if (add(() => lists, {}, loaded) && failures.length === 0) onAdded();
  }

  return (
    <Stack gap="sm">
      <Textarea
        label={i18n.t('Old addresses')}
        description={i18n.t(
          'Paste one on each line, or load the old site’s sitemap.xml or a CSV file. A second column may say where each leads.',
        )}
        rows={6}
        dir="ltr"
        wrap="off"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        data-autofocus
        value={list.typed}
        error={faults.join(' ')}
        errorProps={{ role: 'alert' }}
        onChange={({ target }) => onChange({ typed: target.value })}
      />
      <Group gap="xs">
        <Button onClick={checkTyped}>{i18n.t('Check addresses')}</Button>
        <FileButton multiple resetRef={resetFiles} onChange={(files) => void load(files)}>
          {(button) => (
            <Button variant="default" {...button}>
              {i18n.t('Load files')}
            </Button>
          )}
        </FileButton>
      </Group>
    </Stack>
  );
}

import { TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { startTransition, useState, type ReactNode } from 'react';

interface SearchBoxProps {
  label: string;
  onSearch: (typed: string) => void;
}

/** It holds its own text, so that a letter shows at once and the list follows when there is time. */
export function SearchBox({ label, onSearch }: SearchBoxProps): ReactNode {
  const [typed, setTyped] = useState('');
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<IconSearch size={18} />}
      dir="auto"
      maxLength={200}
      value={typed}
      onChange={({ target: { value } }) => {
        setTyped(value);
        startTransition(() => onSearch(value));
      }}
    />
  );
}

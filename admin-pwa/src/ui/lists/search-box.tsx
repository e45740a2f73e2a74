import { TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { startTransition, useState, type ReactNode } from 'react';

interface SearchBoxProps {
  label: string;
  initial?: string | undefined;
  onSearch: (typed: string) => void;
}

/** It keeps its own state, so that a typed letter shows at once and the list can update later. */
export function SearchBox({ label, initial = '', onSearch }: SearchBoxProps): ReactNode {
  const [typed, setTyped] = useState(initial);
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

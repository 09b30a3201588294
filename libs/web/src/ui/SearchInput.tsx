import { useEffect, useRef, useState } from 'react';
import { useUrlState } from '../navigation/url-state';
import { TextInput } from './inputs';

const PAUSE_MS = 300;

/** Words to search for, told to the screen once typing pauses. They stay out of the address, and so out of the browser's history. */
export function SearchInput({
  label,
  onSearch,
}: {
  label: string;
  onSearch: (words: string) => void;
}) {
  const [typed, setTyped] = useState('');
  const { page, change } = useUrlState();
  const timer = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  function type(text: string) {
    setTyped(text);
    if (page > 1) change({ page: null }, { replace: true });
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => onSearch(text.trim()), PAUSE_MS);
  }
  return (
    <TextInput
      type="search"
      label={label}
      value={typed}
      inputProps={{ maxLength: 200 }}
      onChange={({ target }) => type(target.value)}
    />
  );
}

import Button from '@mui/material/Button';
import { useState } from 'react';
import { t } from '../language/translate';

/** The words that fit in 20 characters, or else the first word. */
const FIRST_20 = /^(?=.{21})(.{0,19}\S|\S+)\s.+/su;

const shortened = (text: string) => text.replace(FIRST_20, '$1…');

/** A list shows the start of its descriptions, with a button for the rest if there is any. */
export function useDescriptions(texts: string[]) {
  const [expanded, setExpanded] = useState(false);
  const toggle = texts.some((text) => shortened(text) !== text) && (
    <Button onClick={() => setExpanded(!expanded)} sx={{ alignSelf: 'flex-end' }}>
      {expanded ? t('Collapse descriptions') : t('Expand descriptions')}
    </Button>
  );
  return { expanded, toggle, shown: (text: string) => (expanded ? text : shortened(text)) };
}

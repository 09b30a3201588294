import {
  mdiFormatBold,
  mdiFormatHeader1,
  mdiFormatHeader2,
  mdiFormatItalic,
  mdiFormatListBulleted,
  mdiFormatListNumbered,
  mdiFormatQuoteClose,
  mdiFormatUnderline,
  mdiLinkVariant,
  mdiTable,
  mdiUndo,
} from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import { useEditorState, type ChainedCommands, type Editor } from '@tiptap/react';
import { useState, type KeyboardEvent } from 'react';
import { t } from '../language/translate';
import { Icon } from '../ui/Icon';

export type Panel = 'link' | 'table' | 'snippets';

interface Tool {
  label: string;
  icon: string;
  is?: [name: string, attributes?: object];
  run: (chain: ChainedCommands) => ChainedCommands;
}

const heading = (label: string, icon: string, level: 2 | 3): Tool => ({
  label,
  icon,
  is: ['heading', { level }],
  run: (chain) => chain.toggleHeading({ level }),
});
const mark = (label: string, icon: string, name: string): Tool => ({
  label,
  icon,
  is: [name],
  run: (chain) => chain.toggleMark(name),
});
const list = (label: string, icon: string, name: string): Tool => ({
  label,
  icon,
  is: [name],
  run: (chain) => chain.toggleList(name, 'listItem'),
});

const tools: Tool[] = [
  heading('Heading', mdiFormatHeader1, 2),
  heading('Subheading', mdiFormatHeader2, 3),
  mark('Bold', mdiFormatBold, 'bold'),
  mark('Italic', mdiFormatItalic, 'italic'),
  mark('Underline', mdiFormatUnderline, 'underline'),
  list('Bulleted list', mdiFormatListBulleted, 'bulletList'),
  list('Numbered list', mdiFormatListNumbered, 'orderedList'),
  {
    label: 'Quote',
    icon: mdiFormatQuoteClose,
    is: ['blockquote'],
    run: (chain) => chain.toggleBlockquote(),
  },
  { label: 'Undo', icon: mdiUndo, run: (chain) => chain.undo() },
];

const look = {
  display: 'flex',
  flexWrap: 'wrap',
  p: 0.25,
  '& [aria-pressed=true], & [aria-expanded=true]': {
    bgcolor: 'primary.light',
    color: 'primary.main',
  },
};

interface ToolbarProps {
  editor: Editor;
  hasSnippets: boolean;
  panel: Panel | null;
  onPanel: (panel: Panel | null) => void;
}

/** One stop for the Tab key. The arrow keys move along it. */
export function Toolbar({ editor, hasSnippets, panel, onPanel }: ToolbarProps) {
  const [current, setCurrent] = useState(0);
  const pressed = useEditorState({
    editor,
    selector: () => tools.map(({ is }) => is && editor.isActive(...is)),
  });
  function move({ key, currentTarget }: KeyboardEvent) {
    const buttons = [...currentTarget.querySelectorAll('button')];
    const next = { ArrowRight: current + 1, ArrowLeft: current - 1, Home: 0, End: -1 }[key];
    if (next !== undefined) buttons.at(next % buttons.length)?.focus();
  }
  const stop = (index: number) => ({
    tabIndex: index === current ? 0 : -1,
    onFocus: () => setCurrent(index),
  });
  const named = (label: string) => ({ title: t(label), 'aria-label': t(label) });
  const opens = (own: Panel) => ({
    'aria-expanded': panel === own,
    onClick: () => onPanel(panel === own ? null : own),
  });
  return (
    <Box role="toolbar" aria-label={t('Formatting')} onKeyDown={move} sx={look}>
      {tools.map(({ label, icon, run }, index) => (
        <IconButton
          key={label}
          {...named(label)}
          {...stop(index)}
          aria-pressed={pressed[index]}
          onClick={() => run(editor.chain().focus()).run()}
        >
          <Icon path={icon} />
        </IconButton>
      ))}
      <IconButton {...named('Add or change a link')} {...stop(tools.length)} {...opens('link')}>
        <Icon path={mdiLinkVariant} />
      </IconButton>
      <IconButton {...named('Table')} {...stop(tools.length + 1)} {...opens('table')}>
        <Icon path={mdiTable} />
      </IconButton>
      {hasSnippets && (
        <Button {...stop(tools.length + 2)} {...opens('snippets')}>
          {t('Insert')}
        </Button>
      )}
    </Box>
  );
}

import { NOT_A_LINK, webAddress, type Snippet } from '@hearth/contracts';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useEditorState, type Editor } from '@tiptap/react';
import { useState } from 'react';
import { t } from '../language/translate';
import { Inline } from '../ui/Card';
import { TextInput } from '../ui/inputs';

interface PanelProps {
  editor: Editor;
  onDone: () => void;
}

export function LinkPanel({ editor, onDone }: PanelProps) {
  const [typed, setTyped] = useState(String(editor.getAttributes('link')['href'] ?? ''));
  const [wrong, setWrong] = useState(false);
  const selection = () => editor.chain().focus().extendMarkRange('link');

  function apply() {
    const href = webAddress(typed);
    if (!href) return setWrong(true);
    const marks = [{ type: 'link', attrs: { href } }];
    if (editor.state.selection.empty && !editor.isActive('link'))
      selection()
        .insertContent({ type: 'text', text: typed.trim(), marks })
        .unsetMark('link')
        .run();
    else selection().setLink({ href }).run();
    onDone();
  }
  function remove() {
    selection().unsetLink().run();
    onDone();
  }
  return (
    <Stack spacing={1} useFlexGap sx={{ p: 1.5 }}>
      <TextInput
        autoFocus
        label={t('Where the link leads')}
        error={wrong ? t(NOT_A_LINK) : undefined}
        value={typed}
        inputProps={{ inputMode: 'url', autoCapitalize: 'none' }}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          // Or the form around the editor would be sent.
          event.preventDefault();
          apply();
        }}
      />
      <Inline>
        <Button variant="outlined" onClick={apply}>
          {t('Set link')}
        </Button>
        {editor.isActive('link') && <Button onClick={remove}>{t('Remove link')}</Button>}
      </Inline>
    </Stack>
  );
}

export function SnippetPanel(props: PanelProps & { snippets: readonly Snippet[] }) {
  function insert(text: string) {
    props.editor.chain().focus().insertContent({ type: 'text', text }).run();
    props.onDone();
  }
  return (
    <Inline role="group" aria-label={t('Insert at the cursor')} sx={{ p: 1.5 }}>
      {props.snippets.map(({ label, text }) => (
        <Button key={text} variant="outlined" onClick={() => insert(text)}>
          {t(label)}
        </Button>
      ))}
    </Inline>
  );
}

const tableCommands = {
  addRowAfter: 'Add a row',
  addColumnAfter: 'Add a column',
  deleteRow: 'Remove the row',
  deleteColumn: 'Remove the column',
  toggleHeaderRow: 'Headings in the first row',
  deleteTable: 'Remove the table',
} as const;

export function TablePanel({ editor }: Pick<PanelProps, 'editor'>) {
  const inTable = useEditorState({ editor, selector: () => editor.isActive('table') });
  const chain = () => editor.chain().focus();
  return (
    <Inline role="group" aria-label={t('Table')} sx={{ p: 1.5 }}>
      {inTable ? (
        (Object.keys(tableCommands) as (keyof typeof tableCommands)[]).map((command) => (
          <Button key={command} variant="outlined" onClick={() => chain()[command]().run()}>
            {t(tableCommands[command])}
          </Button>
        ))
      ) : (
        <Button variant="outlined" onClick={() => chain().insertTable().run()}>
          {t('Add a table')}
        </Button>
      )}
    </Inline>
  );
}

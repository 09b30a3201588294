import type { Snippet } from '@hearth/contracts';
import Box from '@mui/material/Box';
import { TableKit } from '@tiptap/extension-table';
import { EditorContent, useEditor, type Editor } from '@tiptap/react';
import StarterKit from '@tiptap/starter-kit';
import { useEffect, useImperativeHandle, useState, type KeyboardEvent, type Ref } from 'react';
import { LinkPanel, SnippetPanel, TablePanel } from './panels';
import { tidyPasted } from './pasted';
import { prose } from './prose';
import { Toolbar, type Panel } from './Toolbar';

/** No more than the server's sanitizer keeps, so that nothing is seen here and then lost. */
const extensions = [
  StarterKit.configure({
    heading: { levels: [2, 3, 4] },
    link: { openOnClick: false, defaultProtocol: 'https' },
    code: false,
    codeBlock: false,
    horizontalRule: false,
    strike: false,
    trailingNode: false,
  }),
  TableKit,
];

const htmlOf = (editor: Editor) => (editor.getText().trim() ? editor.getHTML() : '');

export interface RichEditorProps {
  label: string;
  /** The id and the ARIA attributes of the text box. */
  control: { id: string; 'aria-describedby': string; 'aria-invalid': boolean };
  value: string;
  snippets?: readonly Snippet[];
  focusRef: Ref<{ focus: () => void }>;
  onChange: (html: string) => void;
}

export function RichEditor(props: RichEditorProps) {
  const { label, control, value, snippets = [], focusRef, onChange } = props;
  const [panel, setPanel] = useState<Panel | null>(null);
  const [content] = useState(value);
  const editor = useEditor({
    extensions,
    content,
    editorProps: {
      transformPastedHTML: tidyPasted,
      attributes: {
        ...control,
        role: 'textbox',
        'aria-label': label,
        'aria-multiline': 'true',
        'aria-invalid': String(control['aria-invalid']),
      },
    },
    onUpdate: (update) => onChange(htmlOf(update.editor)),
  });
  // The form may ask for the focus after the editor's tab has been left.
  useImperativeHandle(
    focusRef,
    () => ({ focus: () => editor.isDestroyed || editor.commands.focus() }),
    [editor],
  );
  // The form sets the value too, as when it starts over. While someone types, the editor is ahead.
  useEffect(() => {
    if (!editor.isDestroyed && !editor.isFocused && value !== htmlOf(editor))
      editor.commands.setContent(value, { emitUpdate: false });
  }, [editor, value]);

  const onDone = () => setPanel(null);
  function closePanel(event: KeyboardEvent) {
    if (event.key !== 'Escape' || !panel) return;
    // Or a dialog around the editor would close as well.
    event.stopPropagation();
    onDone();
    editor.commands.focus();
  }
  return (
    <Box
      onKeyDown={closePanel}
      sx={{
        border: 1,
        borderColor: control['aria-invalid'] ? 'error.main' : 'text.secondary',
        borderRadius: 1,
        bgcolor: 'background.paper',
        '& .tiptap': { ...prose, p: 1.5, minHeight: 180, maxHeight: 500, overflowY: 'auto' },
        '& .tiptap:focus': { outline: '2px solid', outlineColor: 'primary.main', borderRadius: 1 },
      }}
    >
      <Box sx={{ borderBottom: 1, borderColor: 'divider' }}>
        <Toolbar {...{ editor, panel }} hasSnippets={snippets.length > 0} onPanel={setPanel} />
        {panel === 'link' && <LinkPanel {...{ editor, onDone }} />}
        {panel === 'table' && <TablePanel editor={editor} />}
        {panel === 'snippets' && <SnippetPanel {...{ editor, snippets, onDone }} />}
      </Box>
      <EditorContent editor={editor} />
    </Box>
  );
}

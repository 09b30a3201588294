import {
  EDIT_RECORDS,
  isSection,
  type FileSummary,
  type RequestThread,
  type Topic,
} from '@hearth/contracts';
import { mdiPaperclip } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useHomeId } from '../session/home';
import { useCan } from '../session/session';
import { Inline } from '../ui/Card';
import { Icon } from '../ui/Icon';
import { FileIt } from './FileIt';

/** Its size is fixed, so that nothing moves when it has loaded. */
const photo = {
  display: 'block',
  width: '16rem',
  maxWidth: '100%',
  height: '12rem',
  objectFit: 'contain',
  bgcolor: 'action.hover',
  borderRadius: 1,
};

interface AttachmentsProps {
  thread: RequestThread;
  files: FileSummary[];
  topics: readonly Topic[];
}

export function Attachments({ thread, files, topics }: AttachmentsProps) {
  // What a proposal carries goes on record when that is accepted.
  const mayFile = useCan(EDIT_RECORDS) && thread.proposal === null;
  const filing = topics
    .filter(isSection)
    .find(({ filed, owner }) => filed && Boolean(owner) === Boolean(thread.childId));
  const path = `/api/${thread.service}/providers/${useHomeId()}/requests/${thread.id}/files`;
  return files.map((file) => (
    <Box key={file.id} sx={{ mt: 1 }}>
      {/* The server names a file by its content. */}
      {file.name.endsWith('.jpg') && (
        <Box component="img" src={`${path}/${file.id}`} alt={file.name} loading="lazy" sx={photo} />
      )}
      <Inline>
        <Button
          href={`${path}/${file.id}`}
          startIcon={<Icon path={mdiPaperclip} />}
          sx={{ overflowWrap: 'anywhere' }}
        >
          {file.name}
        </Button>
        {mayFile && filing && <FileIt section={filing} file={file} childId={thread.childId} />}
      </Inline>
    </Box>
  ));
}

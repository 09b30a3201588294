import { announce, Box, Button, explain, Notice, say, t } from '@hearth/web';
import { markRead, useUnread } from './unread';

const dismiss = (id: string) => markRead(id).catch((error: unknown) => announce(explain(error)));

/** An urgent broadcast stands above every screen until it has been read. */
export const UrgentNews = () =>
  useUnread()?.items.map(
    ({ id, banner }) =>
      banner && (
        <Box key={id} sx={{ mb: 2.5, displayPrint: 'none', overflowWrap: 'anywhere' }}>
          <Notice
            tone="overdue"
            action={
              <Button variant="outlined" color="inherit" onClick={() => void dismiss(id)}>
                {t('OK')}
              </Button>
            }
          >
            {say(banner)}
          </Notice>
        </Box>
      ),
  );

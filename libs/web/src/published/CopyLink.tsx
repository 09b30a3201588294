import Button from '@mui/material/Button';
import { useState } from 'react';
import { t } from '../language/translate';
import { announce } from '../ui/announcements';
import { Unseen } from '../ui/Card';
import { TextInput } from '../ui/inputs';
import { Question } from '../ui/Question';

/** Where the browser withholds the clipboard, the link is shown to be copied by hand. */
export function CopyLink({ path, about }: { path: string; about: string }) {
  const [withheld, setWithheld] = useState(false);
  const link = window.location.origin + path;
  const close = () => setWithheld(false);
  async function copy() {
    await navigator.clipboard.writeText(link);
    announce(t('Link copied'));
  }
  return (
    <>
      <Button onClick={() => void copy().catch(() => setWithheld(true))}>
        {t('Copy link')}
        <Unseen> {about}</Unseen>
      </Button>
      {withheld && (
        <Question title={t('Copy this link')} onClose={close}>
          <TextInput
            readOnly
            label={about}
            value={link}
            onFocus={({ target }) => target.select()}
          />
          <Button variant="outlined" onClick={close}>
            {t('Close')}
          </Button>
        </Question>
      )}
    </>
  );
}

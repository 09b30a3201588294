import { announce, Button, Question, t, TextInput, Unseen } from '@hearth/web';
import { useState } from 'react';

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

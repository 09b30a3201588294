import type { FieldError } from '@hearth/contracts';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useState } from 'react';
import { isRefusal, Refusal } from '../api/client';
import { say, t } from '../language/translate';
import { Inline } from './Card';
import { singleClicks } from './clicks';
import { Question } from './Question';

export type Confirming = <Result>(
  send: (confirmed: string[]) => Promise<Result>,
) => Promise<Result>;

/** For a write that takes `confirmed`: shows what the server says will follow, and sends it again on a yes. */
export function useConfirming() {
  const [asked, setAsked] = useState<{ errors: FieldError[]; reply: (yes: boolean) => void }>();

  const confirming: Confirming = (send) => {
    const attempt = (confirmed: string[]): ReturnType<typeof send> =>
      send(confirmed).catch(async (error: unknown) => {
        if (!isRefusal(error, 428)) throw error;
        const { errors } = error;
        const yes = await new Promise<boolean>((reply) => setAsked({ errors, reply }));
        setAsked(undefined);
        if (!yes) throw new Refusal(428, error);
        return attempt(errors.map(({ message }) => message));
      });
    return attempt([]);
  };

  const question = asked && (
    <Question title={t('Before you save')} onClose={() => asked.reply(false)}>
      <Box component="ul" sx={{ m: 0, pl: 2.5, display: 'grid', gap: 1 }}>
        {asked.errors.map(({ message, phrase = { text: message } }, index) => (
          <li key={index}>{say(phrase)}</li>
        ))}
      </Box>
      <Inline {...singleClicks}>
        <Button variant="contained" onClick={() => asked.reply(true)}>
          {t('Save anyway')}
        </Button>
        <Button variant="outlined" onClick={() => asked.reply(false)}>
          {t('Go back')}
        </Button>
      </Inline>
    </Question>
  );
  return { confirming, question };
}

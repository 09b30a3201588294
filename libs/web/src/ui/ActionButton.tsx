import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';

import { useState, type ComponentProps } from 'react';
import { refreshAll } from '../api/query-client';
import { useAction } from '../api/use-action';
import { t } from '../language/translate';
import { announce } from './announcements';
import { Inline, Unseen } from './Card';
import { singleClicks } from './clicks';
import { Question } from './Question';
import { Failure } from './states';

interface ActionButtonProps<Result> extends Pick<
  ComponentProps<typeof Button>,
  'variant' | 'color' | 'disabled'
> {
  label: string;
  /** Tells a screen reader which of many like buttons this is. */
  about?: string;
  /** Asked first, with what will happen. */
  ask?: { title: string; text: string };
  act: () => Promise<Result>;
  /** Announced once it has gone through. */
  done?: string;
  onDone?: (result: Result) => void;
}

/** A button that makes one call. */
export function ActionButton<Result>({
  label,
  about,
  ask,
  act,
  done,
  onDone,
  ...button
}: ActionButtonProps<Result>) {
  const [asking, setAsking] = useState(false);
  const action = useAction({
    mutationFn: act,
    gcTime: 0,
    onSuccess(result) {
      setAsking(false);
      if (done) announce(done);
      onDone?.(result);
      void refreshAll();
    },
  });

  const run = () => action.mutate();

  function close() {
    setAsking(false);
    // Not sooner: what is then on record may take this button away, and its message with it.
    if (action.error) void refreshAll();
    if (!action.isPending) action.reset();
  }
  return (
    <>
      <Button
        {...button}
        {...singleClicks}
        aria-haspopup={ask && 'dialog'}
        onClick={ask ? () => setAsking(true) : run}
      >
        {label}
        {about && <Unseen> {about}</Unseen>}
      </Button>
      {(asking || action.error) && (
        <Question title={ask?.title ?? label} onClose={close}>
          {ask && <Typography>{ask.text}</Typography>}
          {action.error && <Failure error={action.error} />}
          <Inline {...singleClicks}>
            {ask && (
              <Button variant="contained" color={button.color} onClick={run}>
                {label}
              </Button>
            )}
            <Button variant="outlined" onClick={close}>
              {ask ? t('Cancel') : t('Close')}
            </Button>
          </Inline>
        </Question>
      )}
    </>
  );
}

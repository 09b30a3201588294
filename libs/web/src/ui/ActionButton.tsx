import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useMutation } from '@tanstack/react-query';
import { useState, type ComponentProps } from 'react';
import { refreshAll } from '../api/query-client';
import { t } from '../language/translate';
import { announce } from './announcements';
import { Inline, Unseen } from './Card';
import { Question } from './Question';
import { explain, Failure } from './states';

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
  const action = useMutation({
    mutationFn: act,
    gcTime: 0,
    onSuccess(result) {
      setAsking(false);
      if (done) announce(done);
      onDone?.(result);
    },
    onError: (error) => ask ?? announce(explain(error)),
    onSettled: () => void refreshAll(),
  });
  const run = () => action.isPending || action.mutate();
  function close() {
    setAsking(false);
    action.reset();
  }
  return (
    <>
      <Button
        {...button}
        aria-haspopup={ask && 'dialog'}
        onClick={ask ? () => setAsking(true) : run}
      >
        {label}
        {about && <Unseen> {about}</Unseen>}
      </Button>
      {ask && asking && (
        <Question title={ask.title} onClose={close}>
          <Typography>{ask.text}</Typography>
          {action.error && <Failure error={action.error} />}
          <Inline>
            <Button variant="contained" color={button.color} onClick={run}>
              {label}
            </Button>
            <Button variant="outlined" onClick={close}>
              {t('Cancel')}
            </Button>
          </Inline>
        </Question>
      )}
    </>
  );
}

import { Button, Inline, Question, t, Typography } from '@hearth/web';

export function EmptyLog({ onSubmit, onClose }: { onSubmit: () => void; onClose: () => void }) {
  return (
    <Question title={t('Submit an empty log?')} onClose={onClose}>
      <Typography>
        {t('Nothing is written in it. Once it is submitted, it cannot be changed.')}
      </Typography>
      <Inline>
        <Button variant="contained" onClick={onClose}>
          {t('Keep writing')}
        </Button>
        <Button variant="outlined" onClick={onSubmit}>
          {t('Submit it empty')}
        </Button>
      </Inline>
    </Question>
  );
}

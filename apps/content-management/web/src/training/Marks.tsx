import type { Mark } from '@hearth/content-management-contract';
import { Box, Card, Muted, Rows, Status, t, Typography } from '@hearth/web';

const MarkRow = ({ question, chosen, correct, rightAnswer, explanation }: Mark) => (
  <Box component="li" sx={{ p: 2 }}>
    <Typography sx={{ fontWeight: 600, mb: 0.5 }}>{question}</Typography>
    <Typography>
      <Status tone={correct ? 'done' : 'overdue'}>{correct ? t('Right') : t('Not right')}</Status>{' '}
      {chosen}
    </Typography>
    {!correct && rightAnswer && (
      <Typography>{t('The right answer: {{rightAnswer}}', { rightAnswer })}</Typography>
    )}
    {explanation && <Muted sx={{ mt: 0.5 }}>{explanation}</Muted>}
  </Box>
);

export const Marks = ({ marks }: { marks: Mark[] }) => (
  <Card flush>
    <Rows>
      {marks.map((mark, index) => (
        <MarkRow key={index} {...mark} />
      ))}
    </Rows>
  </Card>
);

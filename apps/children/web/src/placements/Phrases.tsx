import type { Phrase } from '@hearth/contracts';
import { Box, say } from '@hearth/web';

export const Phrases = ({ phrases, color }: { phrases: Phrase[]; color?: string }) => (
  <Box component="ul" data-long sx={{ m: 0, pl: 2, color }}>
    {phrases.map((phrase, index) => (
      <li key={index}>{say(phrase)}</li>
    ))}
  </Box>
);

import { languageNames, languages } from '@hearth/contracts';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { language } from '../language/translate';
import { RichText } from './RichText';

interface BothLanguagesProps {
  html: string;
  spanish?: string | null;
  /** Of its first headings. */
  level?: 2 | 3;
}

/** A text and its Spanish: side by side where there is room, and the reader's own first. */
export function BothLanguages({ html, spanish, level = 2 }: BothLanguagesProps) {
  if (!spanish) return <RichText html={html} level={level} />;
  const texts = { en: html, es: spanish };
  const columns = 'repeat(auto-fit, minmax(min(18rem, 100%), 1fr))';
  return (
    <Box sx={{ display: 'grid', gap: 3, gridTemplateColumns: columns }}>
      {(language() === 'en' ? languages : [...languages].reverse()).map((one) => (
        <section key={one} lang={one}>
          <Typography variant="h2" component={`h${level}`} color="primary">
            {languageNames[one]}
          </Typography>
          <RichText html={texts[one]} language={one} level={level === 2 ? 3 : 4} />
        </section>
      ))}
    </Box>
  );
}

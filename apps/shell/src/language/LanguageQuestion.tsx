import { languageNames, languages, type Language } from '@hearth/contracts';
import {
  announce,
  Box,
  Button,
  explain,
  Inline,
  language,
  Notice,
  t,
  useCaller,
} from '@hearth/web';
import { chooseLanguage, wasJustPicked } from './choice';

/** For someone who has never chosen a language, on a browser that was left in Spanish. */
export function LanguageQuestion() {
  const caller = useCaller();
  if (caller.language || language() === 'en' || wasJustPicked()) return null;
  const choose = (one: Language) =>
    chooseLanguage(caller, one).catch((error: unknown) => announce(explain(error)));
  const choices = languages.map((one) => (
    <Button key={one} lang={one} variant="outlined" onClick={() => void choose(one)}>
      {languageNames[one]}
    </Button>
  ));
  return (
    <Box sx={{ mb: 2.5, displayPrint: 'none' }}>
      <Notice tone="neutral" action={<Inline>{choices}</Inline>}>
        {t('Which language do you want for the portal and its email?')}
      </Notice>
    </Box>
  );
}

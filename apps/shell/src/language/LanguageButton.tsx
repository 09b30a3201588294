import { languageNames } from '@hearth/contracts';
import { announce, Button, explain, language, useSession, useUrlState } from '@hearth/web';
import { chooseLanguage } from './choice';

/** Offers the other language, in that language. */
export function LanguageButton({ variant }: { variant?: 'outlined' }) {
  const caller = useSession().data;
  const other = language() === 'en' ? 'es' : 'en';
  const href = useUrlState().hrefWith({ language: other });
  const choose = () =>
    chooseLanguage(caller, other).catch((error: unknown) => announce(explain(error)));
  return (
    <Button
      lang={other}
      data-href={href}
      variant={variant}
      sx={{ flex: 'none' }}
      onClick={() => void choose()}
    >
      {languageNames[other]}
    </Button>
  );
}

export const languages = ['en', 'es'] as const;
export type Language = (typeof languages)[number];

/** Each in its own language, so that whoever needs it can read it. */
export const languageNames: Record<Language, string> = { en: 'English', es: 'Español' };

/** In the United States both write numbers and dollars alike, and only dates differ. */
export const localeOf = (language: Language) => `${language}-US`;

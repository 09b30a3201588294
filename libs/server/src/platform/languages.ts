import {
  inEnglish,
  translator,
  type Language,
  type Texts,
  type Translate,
} from '@hearth/contracts';
import { Question } from './question';

export const spanishTexts = new Question<Texts>('What is the Spanish of every domain?');

let inSpanish: Translate | undefined;

export const translatorOf = (language: Language) =>
  language === 'en' ? inEnglish : (inSpanish ??= translator('es', spanishTexts.answer));

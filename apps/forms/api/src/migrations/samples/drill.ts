import type { Definition } from '@hearth/forms-contract';
import { ask, forAllHomes, given, optionsOf, required, say } from './words';

export const drill: Definition = {
  ...forAllHomes,
  title: say('Fire and tornado drill', 'Simulacro de incendio y de tornado'),
  purpose: say(
    'Record each drill that your household practices.',
    'Anote cada simulacro que practique su hogar.',
  ),
  about: 'home',
  filledBy: 'family',
  sections: [
    {
      key: 'qdrill',
      title: say('The drill', 'El simulacro'),
      questions: [
        ask('qdate', 'date', ['Date of the drill', 'Fecha del simulacro'], {
          required,
          dates: true,
          prefill: 'today',
        }),
        ask('qtime', 'time', ['Time it began', 'Hora en que empezó'], { required }),
        ask('qkinds', 'choices', ['What did you practice?', '¿Qué practicaron?'], {
          required,
          options: optionsOf({ qfire: ['Fire', 'Incendio'], qtornado: ['Tornado', 'Tornado'] }),
        }),
        ask('qadults', 'text', ['Adults who took part', 'Adultos que participaron'], {
          required,
          prefill: 'caregivers',
        }),
        ask(
          'qchildren',
          'number',
          ['How many children took part?', '¿Cuántos niños participaron?'],
          { required, max: 30 },
        ),
      ],
    },
    {
      key: 'qfirepart',
      title: say('Fire', 'Incendio'),
      when: given('qkinds', 'qfire'),
      questions: [
        ask(
          'qminutes',
          'number',
          ['Minutes until everyone was outside', 'Minutos hasta que todos salieron'],
          {
            required,
            max: 60,
            decimals: 1,
            help: say(
              'For a minute and a half, enter 1.5.',
              'Para un minuto y medio, escriba 1.5.',
            ),
          },
        ),
        ask('qmeeting', 'text', ['Where did you meet?', '¿Dónde se reunieron?'], { required }),
        ask(
          'qalarms',
          'yesNo',
          [
            'Did every smoke and carbon monoxide alarm work?',
            '¿Funcionaron todas las alarmas de humo y de monóxido de carbono?',
          ],
          { required },
        ),
        ask(
          'qrepair',
          'longText',
          ['Which did not, and when will it be fixed?', '¿Cuál no funcionó y cuándo se arreglará?'],
          { required, when: given('qalarms', 'qno') },
        ),
      ],
    },
    {
      key: 'qtornadopart',
      title: say('Tornado', 'Tornado'),
      when: given('qkinds', 'qtornado'),
      questions: [
        ask('qshelter', 'choice', ['Where did you take shelter?', '¿Dónde se refugiaron?'], {
          required,
          options: optionsOf({
            qbasement: ['Basement', 'Sótano'],
            qstorm: ['Storm shelter or safe room', 'Refugio contra tormentas o cuarto seguro'],
            qinner: ['Inside room with no windows', 'Cuarto interior sin ventanas'],
            qother: ['Somewhere else', 'Otro lugar'],
          }),
        }),
        ask('qwhere', 'text', ['Where was that?', '¿Dónde fue?'], {
          required,
          when: given('qshelter', 'qother'),
        }),
        ask(
          'qsheltermin',
          'number',
          ['Minutes until everyone was in shelter', 'Minutos hasta que todos se refugiaron'],
          { required, max: 60, decimals: 1 },
        ),
      ],
    },
    {
      key: 'qafter',
      title: say('Afterward', 'Después'),
      questions: [
        ask(
          'qnotes',
          'longText',
          [
            'What would you do differently next time?',
            '¿Qué harían de otra manera la próxima vez?',
          ],
          {
            help: say(
              'Say so if anyone needed help, or was frightened by the alarm.',
              'Indique si alguien necesitó ayuda o se asustó con la alarma.',
            ),
          },
        ),
        ask(
          'qsigned',
          'signature',
          ['We held this drill as described.', 'Hicimos este simulacro tal como se describe.'],
          { required },
        ),
      ],
    },
  ],
};

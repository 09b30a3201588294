import type { Definition } from '@hearth/forms-contract';
import { ask, forAllHomes, given, optionsOf, required, say } from './words';

/** Both caregivers read it, so it asks nothing about one's health or record. */
export const application: Definition = {
  ...forAllHomes,
  onlyIfAsked: true,
  title: say('License application', 'Solicitud de licencia'),
  purpose: say(
    'Tell us about your home. What you type is saved as you go.',
    'Cuéntenos sobre su hogar. Lo que escriba se guarda sobre la marcha.',
  ),
  about: 'home',
  filledBy: 'family',
  sections: [
    {
      key: 'qyou',
      title: say('About you', 'Sobre ustedes'),
      questions: [
        ask('qapplicants', 'text', ['Who is applying?', '¿Quién presenta la solicitud?'], {
          required,
          prefill: 'caregivers',
        }),
        ask('qcounty', 'text', ['County', 'Condado'], { required, prefill: 'county' }),
        ask('qlanguages', 'text', ['Languages spoken at home', 'Idiomas que se hablan en casa'], {
          required,
        }),
        ask(
          'qwhy',
          'longText',
          ['Why do you want to care for a child?', '¿Por qué quieren cuidar a un niño?'],
          { required },
        ),
        ask(
          'qbefore',
          'yesNo',
          [
            'Has another agency ever licensed you, or turned you down?',
            '¿Alguna otra agencia les ha dado o negado una licencia?',
          ],
          { required },
        ),
        ask('qagency', 'text', ['Which agency, and when?', '¿Qué agencia y cuándo?'], {
          required,
          when: given('qbefore', 'qyes'),
        }),
        ask(
          'qmoved',
          'yesNo',
          [
            'Has an adult in your home lived in another state in the last five years?',
            '¿Algún adulto del hogar ha vivido en otro estado en los últimos cinco años?',
          ],
          { required },
        ),
        ask('qstates', 'text', ['Who, and in which states?', '¿Quién y en qué estados?'], {
          required,
          when: given('qmoved', 'qyes'),
        }),
      ],
    },
    {
      key: 'qhome',
      title: say('Your home', 'Su vivienda'),
      questions: [
        ask('qtenure', 'choice', ['Do you own or rent?', '¿Es propia o alquilada?'], {
          required,
          options: optionsOf({
            qown: ['We own it', 'Es propia'],
            qrent: ['We rent it', 'Es alquilada'],
            qother: ['Neither', 'Ninguna de las dos'],
          }),
        }),
        ask(
          'qbedrooms',
          'number',
          ['How many bedrooms does it have?', '¿Cuántos dormitorios tiene?'],
          { required, max: 20 },
        ),
        ask(
          'qbeds',
          'number',
          [
            'How many beds do you have for children in care?',
            '¿Cuántas camas tienen para niños en acogida?',
          ],
          { required, max: 20 },
        ),
        ask(
          'qhazards',
          'choices',
          ['Which of these does your home have?', '¿Cuáles de estas cosas hay en su vivienda?'],
          {
            help: say(
              'Your worker will go over how to keep them safe.',
              'Su trabajador/a les explicará cómo evitar riesgos.',
            ),
            options: optionsOf({
              qwater: ['A pool, a pond or a hot tub', 'Piscina, estanque o jacuzzi'],
              qfirearms: ['Firearms', 'Armas de fuego'],
              qsmoking: ['Someone who smokes or vapes', 'Alguien que fuma o vapea'],
              qwell: ['Well water', 'Agua de pozo'],
            }),
          },
        ),
      ],
    },
    {
      key: 'qdays',
      title: say('Your days', 'Su día a día'),
      questions: [
        ask(
          'qincome',
          'yesNo',
          [
            'Does your income cover your household without foster care payments?',
            '¿Sus ingresos cubren los gastos del hogar sin los pagos de acogida?',
          ],
          { required },
        ),
        ask(
          'qcare',
          'longText',
          [
            'Who will look after a child while you work or are away?',
            '¿Quién cuidará al niño cuando ustedes trabajen o no estén?',
          ],
          { required },
        ),
        ask(
          'qcontact',
          'text',
          [
            'Whom can we call if we cannot reach you?',
            '¿A quién podemos llamar si no los localizamos?',
          ],
          { required },
        ),
        ask('qcontactphone', 'phone', ["That person's phone", 'Teléfono de esa persona'], {
          required,
        }),
      ],
    },
  ],
};

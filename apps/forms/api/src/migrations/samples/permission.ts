import type { Definition } from '@hearth/forms-contract';
import { ask, forAllHomes, given, optionsOf, required, say } from './words';

export const permission: Definition = {
  ...forAllHomes,
  title: say('Permission request', 'Solicitud de permiso'),
  purpose: say(
    'Ask before a haircut, a sleepover or a trip. Your worker answers here.',
    'Pida permiso antes de un corte de pelo, una noche fuera de casa o un viaje. Su trabajador le responde aquí.',
  ),
  about: 'child',
  filledBy: 'both',
  sections: [
    {
      key: 'qrequest',
      title: say('Your request', 'Su solicitud'),
      help: say(
        'If you need an answer within two days, call your worker too.',
        'Si necesita una respuesta en menos de dos días, llame también a su trabajador.',
      ),
      questions: [
        ask('qfor', 'choice', ['What is it for?', '¿Para qué es?'], {
          required,
          options: optionsOf({
            qhaircut: ['A haircut', 'Un corte de pelo'],
            qsleepover: ['A sleepover', 'Una noche fuera de casa'],
            qtravel: ['Travel', 'Un viaje'],
          }),
        }),
        ask('qon', 'date', ['On what day, or from what day?', '¿Qué día, o a partir de qué día?'], {
          required,
        }),
        ask('qwish', 'text', ['What does the child want?', '¿Qué quiere el niño?']),
      ],
    },
    {
      key: 'qhair',
      title: say('The haircut', 'El corte de pelo'),
      when: given('qfor', 'qhaircut'),
      questions: [
        ask('qstyle', 'longText', ['What would be done?', '¿Qué se le haría?'], {
          required,
          help: say(
            'Say how much length would go, and any change of style or color.',
            'Indique cuánto se cortaría y cualquier cambio de estilo o de color.',
          ),
        }),
        ask(
          'qmeaning',
          'yesNo',
          [
            "Does the child's hair have a cultural or religious meaning?",
            '¿Tiene el cabello del niño un significado cultural o religioso?',
          ],
          { required },
        ),
        ask('qstylephoto', 'photos', ['A picture of the style', 'Una foto del estilo']),
      ],
    },
    {
      key: 'qsleep',
      title: say('The sleepover', 'La noche fuera de casa'),
      when: given('qfor', 'qsleepover'),
      questions: [
        ask('qhost', 'text', ['Adult in charge', 'Adulto a cargo'], { required }),
        ask('qhostphone', 'phone', ['Their phone', 'Su teléfono'], { required }),
        ask('qaddress', 'text', ['Address', 'Dirección'], { required }),
        ask('qnights', 'number', ['How many nights?', '¿Cuántas noches?'], {
          required,
          min: 1,
          max: 14,
        }),
        ask('qmet', 'yesNo', ['Have you met this adult?', '¿Conoce en persona a este adulto?'], {
          required,
        }),
      ],
    },
    {
      key: 'qtrip',
      title: say('The trip', 'El viaje'),
      when: given('qfor', 'qtravel'),
      questions: [
        ask(
          'qto',
          'text',
          ['Where to, and where will you stay?', '¿Adónde van y dónde se alojarán?'],
          { required },
        ),
        ask('qback', 'date', ['Day of return', 'Día de regreso'], { required }),
        ask(
          'qoutofstate',
          'yesNo',
          ['Will the child leave the state?', '¿Saldrá el niño del estado?'],
          { required },
        ),
        ask('qwith', 'text', ['Adults who are going', 'Adultos que van'], {
          required,
          prefill: 'caregivers',
        }),
        ask('qtripphone', 'phone', ['Phone during the trip', 'Teléfono durante el viaje'], {
          required,
          prefill: 'homePhone',
        }),
        ask('qmisses', 'longText', [
          'Family visits, school or appointments that would be missed',
          'Visitas familiares, clases o citas a las que faltaría',
        ]),
      ],
    },
    {
      key: 'qanswer',
      title: say("The agency's answer", 'La respuesta de la agencia'),
      staff: true,
      questions: [
        ask('qgranted', 'yesNo', ['Is permission given?', '¿Se da el permiso?'], { required }),
        ask('qconditions', 'longText', ['Conditions, if any', 'Condiciones, si las hay'], {
          when: given('qgranted', 'qyes'),
        }),
        ask('qwhynot', 'longText', ['Why not?', '¿Por qué no?'], {
          required,
          when: given('qgranted', 'qno'),
        }),
        ask('qasked', 'choices', ['Who else was asked?', '¿A quién más se consultó?'], {
          options: optionsOf({
            qparent: ["The child's parent", 'El padre o la madre del niño'],
            qmanager: ["The child's case manager", 'El administrador del caso del niño'],
            qtribe: ["The child's tribe", 'La tribu del niño'],
            qcourt: ['The court', 'El tribunal'],
          }),
        }),
        ask(
          'qsigned',
          'signature',
          ['I give this answer for the agency.', 'Doy esta respuesta en nombre de la agencia.'],
          { required },
        ),
      ],
    },
  ],
};

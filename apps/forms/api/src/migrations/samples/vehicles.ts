import type { Definition } from '@hearth/forms-contract';
import { ask, forAllHomes, given, required, say } from './words';

export const vehicles: Definition = {
  ...forAllHomes,
  title: say('Vehicle and insurance record', 'Registro de vehículos y seguros'),
  purpose: say(
    'List each vehicle that children ride in, its insurance, and who drives.',
    'Anote cada vehículo en que viajan los niños, su seguro y quién conduce.',
  ),
  about: 'home',
  filledBy: 'family',
  review: true,
  sections: [
    {
      key: 'qcars',
      title: say('Vehicles and insurance', 'Vehículos y seguros'),
      questions: [
        ask(
          'qvehicles',
          'rows',
          ['Vehicles that children ride in', 'Vehículos en que viajan los niños'],
          {
            required,
            noun: say('vehicle', 'vehículo'),
            columns: [
              ask('qmodel', 'text', ['Year, make and model', 'Año, marca y modelo'], { required }),
              ask('qplate', 'text', ['License plate', 'Placa'], { required }),
              ask('qregistered', 'date', ['Registration expires', 'Vencimiento del registro'], {
                required,
              }),
              ask(
                'qbelts',
                'number',
                ['Seats with working seat belts', 'Asientos con cinturones que funcionan'],
                { required, min: 1, max: 15 },
              ),
              ask('qinsurer', 'text', ['Insurance company', 'Compañía de seguros'], { required }),
              ask('qpolicy', 'text', ['Policy number', 'Número de póliza'], { required }),
              ask('qinsured', 'date', ['Insurance expires', 'Vencimiento del seguro'], {
                required,
              }),
              ask(
                'qcard',
                'photos',
                ['Photo of the insurance card', 'Foto de la tarjeta del seguro'],
                { required },
              ),
            ],
          },
        ),
      ],
    },
    {
      key: 'qdriving',
      title: say('Drivers', 'Conductores'),
      questions: [
        ask(
          'qdrivers',
          'rows',
          ['People who drive the children', 'Personas que llevan a los niños'],
          {
            required,
            noun: say('driver', 'conductor'),
            columns: [
              ask('qdriver', 'text', ['Name', 'Nombre'], { required }),
              ask(
                'qlicensed',
                'date',
                ["Driver's license expires", 'Vencimiento de la licencia de conducir'],
                { required },
              ),
              ask(
                'qtickets',
                'yesNo',
                [
                  'Any accident or moving violation in the past year?',
                  '¿Algún accidente o infracción de tránsito en el último año?',
                ],
                { required },
              ),
              ask('qhappened', 'longText', ['What happened?', '¿Qué pasó?'], {
                required,
                when: given('qtickets', 'qyes'),
              }),
            ],
          },
        ),
      ],
    },
    {
      key: 'qsafety',
      title: say('Car seats', 'Asientos de seguridad'),
      questions: [
        ask(
          'qseats',
          'yesNo',
          [
            'Does each child who needs a car seat or booster have one that fits?',
            '¿Tiene un asiento de seguridad o elevador de su medida cada niño que lo necesita?',
          ],
          {
            required,
            help: say(
              'Answer Yes if no child needs one.',
              'Responda Sí si ningún niño lo necesita.',
            ),
          },
        ),
        ask('qseatneed', 'text', ['What do you need?', '¿Qué necesita?'], {
          required,
          when: given('qseats', 'qno'),
        }),
        ask(
          'qsigned',
          'signature',
          [
            'This is correct, and I will tell the agency if a license or insurance lapses.',
            'Esto es correcto, y avisaré a la agencia si vence una licencia o un seguro.',
          ],
          { required },
        ),
      ],
    },
  ],
};

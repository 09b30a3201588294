import type { Definition } from '@hearth/forms-contract';
import { ask, forAllHomes, given, optionsOf, required, say } from './words';

export const clothing: Definition = {
  ...forAllHomes,
  title: say('Clothing inventory', 'Inventario de ropa'),
  purpose: say(
    'List what a child has to wear, and what is still needed.',
    'Anote la ropa que tiene un niño y la que todavía le hace falta.',
  ),
  about: 'child',
  filledBy: 'family',
  review: true,
  sections: [
    {
      key: 'qcount',
      title: say('This inventory', 'Este inventario'),
      questions: [
        ask('qdate', 'date', ['Date counted', 'Fecha del recuento'], {
          required,
          dates: true,
          prefill: 'today',
        }),
        ask('qreason', 'choice', ['Why now?', '¿Por qué ahora?'], {
          required,
          options: optionsOf({
            qarrived: ['The child has just arrived', 'El niño acaba de llegar'],
            qseason: ['A regular or seasonal check', 'Una revisión periódica o de temporada'],
            qleaving: ['The child is leaving', 'El niño se va'],
          }),
        }),
      ],
    },
    {
      key: 'qhas',
      title: say('What the child has', 'Lo que tiene el niño'),
      help: say(
        'These things belong to the child, and go along on any move. Keep even what no longer fits.',
        'Estas cosas son del niño y lo acompañan si se muda. Guarde incluso lo que ya no le queda.',
      ),
      questions: [
        ask('qitems', 'rows', ['Clothing', 'Ropa'], {
          noun: say('item', 'artículo'),
          help: say(
            'Add one item for each kind of clothing. If the child came with none, add none.',
            'Agregue un artículo por cada tipo de ropa. Si el niño llegó sin ropa, no agregue ninguno.',
          ),
          columns: [
            ask('qitem', 'choice', ['Kind', 'Tipo'], {
              required,
              options: optionsOf({
                qtops: ['Shirts and tops', 'Camisas y blusas'],
                qpants: ['Pants and shorts', 'Pantalones largos y cortos'],
                qdresses: ['Dresses and skirts', 'Vestidos y faldas'],
                qunderwear: ['Underwear', 'Ropa interior'],
                qsocks: ['Socks', 'Calcetines'],
                qpajamas: ['Pajamas', 'Pijamas'],
                qsweaters: ['Sweaters and hoodies', 'Suéteres y sudaderas'],
                qcoats: ['Coats and jackets', 'Abrigos y chaquetas'],
                qshoes: ['Shoes and boots', 'Zapatos y botas'],
                qother: ['Something else', 'Otra cosa'],
              }),
            }),
            ask('qwhat', 'text', ['What is it?', '¿Qué es?'], {
              required,
              when: given('qitem', 'qother'),
            }),
            ask('qhowmany', 'number', ['How many', 'Cantidad'], { required, min: 1, max: 99 }),
            ask('qsize', 'text', ['Size', 'Talla']),
            ask('qcondition', 'choice', ['Condition', 'Estado'], {
              required,
              options: optionsOf({
                qgood: ['Good', 'Bueno'],
                qworn: ['Worn out', 'Gastado'],
                qoutgrown: ['Does not fit', 'No le queda'],
              }),
            }),
          ],
        }),
        ask('qbelongings', 'longText', ['Other belongings', 'Otras pertenencias'], {
          help: say(
            'Such as glasses, a phone, toys or keepsakes.',
            'Por ejemplo, lentes, un teléfono, juguetes o recuerdos.',
          ),
        }),
        ask('qphotos', 'photos', ['Photos', 'Fotos']),
      ],
    },
    {
      key: 'qneeds',
      title: say('What is needed', 'Lo que hace falta'),
      questions: [
        ask(
          'qenough',
          'yesNo',
          [
            'Is there enough for a week in this season?',
            '¿Hay suficiente para una semana en esta temporada?',
          ],
          { required },
        ),
        ask(
          'qneeded',
          'longText',
          ['What is needed, and in what sizes?', '¿Qué hace falta y en qué tallas?'],
          { required, when: given('qenough', 'qno') },
        ),
        ask('qcost', 'money', ['About what would it cost?', '¿Cuánto costaría, más o menos?'], {
          when: given('qenough', 'qno'),
        }),
        ask(
          'qsigned',
          'signature',
          ['This list is complete as far as I know.', 'Esta lista está completa, hasta donde sé.'],
          { required },
        ),
      ],
    },
  ],
};

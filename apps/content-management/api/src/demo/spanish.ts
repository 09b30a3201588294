import { b, bullets, html, p } from '../items/markup';

/** Titles and texts by the English title. The rest show what a reader gets of one that has none. */
export const demoSpanish: Record<string, [title: string, text?: string]> = {
  'Every child needs a place to feel at home': [
    'Todo niño necesita un lugar donde sentirse en casa',
  ],
  'Raising a relative’s child? We can help': ['¿Cría al hijo de un pariente? Podemos ayudarle'],
  'Kansas needs homes for brothers and sisters': ['Kansas necesita hogares para hermanos'],
  'Coats and school supplies are ready for pickup': [
    'Ya puede recoger abrigos y útiles escolares',
    html(
      p(
        'Gracias a nuestros vecinos, cada niño en crianza temporal puede tener un buen abrigo y una mochila llena.',
      ),
      bullets(
        'Venga a cualquier oficina entre semana, de 9 a 4.',
        'Traiga las tallas del niño. No necesita cita.',
      ),
    ),
  ],
  'Preparation classes are open for new families': [
    'Hay clases de preparación para familias nuevas',
    p('Diez tardes, con cena y cuidado de niños. Venga a la primera, sin compromiso de volver.'),
  ],
  'A support line for kinship caregivers': [
    'Una línea de apoyo para parientes cuidadores',
    p(
      'Hable con un abuelo o una abuela que ya pasó por lo mismo. Llame al (785) 555-0190 entre semana, por la noche.',
    ),
  ],
  'Information night for new families': [
    'Noche informativa para familias nuevas',
    p('Conozca a padres de crianza y al personal, y pregunte lo que quiera.'),
  ],
  'Kinship coffee hour': [
    'Café entre parientes cuidadores',
    p('Los niños son bienvenidos, y hay un cuarto de juegos.'),
  ],
  'Helping a child sleep': [
    'Cómo ayudar a un niño a dormir',
    p('Una clase con una terapeuta infantil. Cuenta como dos horas con instructor.'),
  ],
  'Family day at the zoo': ['Día familiar en el zoológico'],
  'Caregiver conference': ['Conferencia de cuidadores'],
  'Become a foster parent': ['Sea padre o madre de crianza', p('Cuéntenos un poco de su hogar.')],
  'Help with school': ['Ayuda con la escuela', p('Inscripción, comidas y tutoría.')],
  'Find a doctor or dentist': [
    'Busque un médico o un dentista',
    p('Clínicas que aceptan la tarjeta de Medicaid del niño.'),
  ],
  'Claim several trips at once': [
    'Reclame varios viajes a la vez',
    p(
      `Un reclamo de millaje puede incluir todos los viajes de un mes. Elija ${b('Repetir un viaje anterior')} para los que maneja seguido.`,
    ),
  ],
  'Offices close for severe weather': [
    'Las oficinas cierran por mal tiempo',
    p('Cuando cierran las escuelas, nosotros también. La línea de emergencia siempre se contesta.'),
  ],
};

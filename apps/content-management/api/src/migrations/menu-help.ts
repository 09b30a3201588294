import { plainText } from '@hearth/contracts';
import type { MigrationInterface, QueryRunner } from 'typeorm';
import { a, b, bullets, html, p } from '../items/markup';
import { addHelp } from './add-help';

const sections = [
  {
    category: 'finding',
    title: 'Finding things',
    text: html(
      p(
        `On a phone, the bar at the bottom has what you need each day: ${b('Today')}, ${b('Children')}, ${b('Forms')} and ${b('Messages')}. ${b('More')} has the rest: your payments, agreements, license and training, your home’s records, the agency, resources, and your login. On a computer, all of these are at the left.`,
      ),
      p(
        `Offers, respite and the children who have left are under ${b('Children')}, at the end of the page. The question mark at the top explains the screen that you are on.`,
      ),
    ),
    titleInSpanish: 'Cómo encontrar las cosas',
    textInSpanish: html(
      p(
        `En un teléfono, la barra de abajo tiene lo que necesita cada día: ${b('Hoy')}, ${b('Niños')}, ${b('Formularios')} y ${b('Mensajes')}. En ${b('Más')} está el resto: sus pagos, acuerdos, licencia y capacitación, los datos de su hogar, la agencia, los recursos y su cuenta. En una computadora, todo está a la izquierda.`,
      ),
      p(
        `Las ofertas, los relevos y los niños que ya se fueron están en ${b('Niños')}, al final de la página. El signo de interrogación de arriba explica la pantalla en la que está.`,
      ),
    ),
  },
  {
    category: 'todos',
    title: 'Your to-do list',
    text: html(
      p(
        `${a('/todo', 'To do')} lists all that is waiting, the most urgent first: agreements to sign, drafts to finish, answers to read, court dates and renewals. ${b('Today')} shows the first three.`,
      ),
      p(
        'Choose a line to go straight to it. It leaves the list by itself once it is done. A gray line is waiting for someone else.',
      ),
    ),
    titleInSpanish: 'Sus pendientes',
    textInSpanish: html(
      p(
        `En ${a('/todo', 'Pendientes')} está todo lo que espera, lo más urgente primero: acuerdos por firmar, borradores por terminar, respuestas por leer, audiencias y renovaciones. ${b('Hoy')} muestra los tres primeros.`,
      ),
      p(
        'Elija una línea para ir directo ahí. Sale sola de la lista cuando está hecha. Una línea gris espera a otra persona.',
      ),
    ),
  },
  {
    category: 'forms',
    title: 'Which form to use',
    text: html(
      bullets(
        'When a child arrives: the immediate assessment.',
        'Each day: the daily log.',
        'After an injury or an emergency: phone the agency, and then send an incident report within 24 hours.',
        'After driving for a child: a mileage claim.',
      ),
      p(
        `${b('Earlier ones')} has the forms that you have sent or begun. ${b('Blank form')} is for filling in by hand. The agency’s other forms to download are at the end of the page.`,
      ),
    ),
    titleInSpanish: 'Qué formulario usar',
    textInSpanish: html(
      bullets(
        'Cuando llega un niño: la evaluación inmediata.',
        'Cada día: el registro diario.',
        'Después de una lesión o una emergencia: llame a la agencia y luego envíe un informe de incidente en un plazo de 24 horas.',
        'Después de manejar por un niño: un reclamo de millaje.',
      ),
      p(
        `En ${b('Anteriores')} están los formularios que ha enviado o empezado. ${b('Formulario en blanco')} es para llenarlo a mano. Los demás formularios de la agencia para descargar están al final de la página.`,
      ),
    ),
  },
  {
    category: 'payments',
    title: 'Your payments',
    text: html(
      p(
        `${b('Statements')} has each payment to your home. Choose ${b('View')} to see what it was for, or to print it. If one looks wrong, choose ${b('Request update')} beside it.`,
      ),
      p(
        `${b('Mileage')} shows where each of your claims stands, and ${b('The year')} adds it all up. The days on which the agency pays are in the ${a('/parentdocument/paymentschedule', 'Payment schedule')}.`,
      ),
    ),
    titleInSpanish: 'Sus pagos',
    textInSpanish: html(
      p(
        `En ${b('Estados de cuenta')} está cada pago a su hogar. Elija ${b('Ver')} para saber a qué corresponde o para imprimirlo. Si alguno parece estar mal, elija ${b('Solicitar un cambio')} a su lado.`,
      ),
      p(
        `${b('Millaje')} muestra cómo va cada uno de sus reclamos, y ${b('El año')} lo suma todo. Los días en que paga la agencia están en el ${a('/parentdocument/paymentschedule', 'Calendario de pagos')}.`,
      ),
    ),
  },
  {
    category: 'our-home',
    title: 'Your home’s records',
    text: html(
      p(
        `${a('/ourhome', 'Our home')} has your phone number and email address, and leads to the rest:`,
      ),
      bullets(
        `${b('Household')}: everyone who lives with you, and your pets.`,
        `${b('Addresses')} and ${b('Schools')}: where you live and get mail, and the schools near you.`,
        `${b('Documents')}: the papers that the agency keeps about your home.`,
        `${b('Account information')} and ${b('Account activity')}: how you are set up with the agency, and what has changed lately.`,
      ),
      p(
        `Only staff can change these, so you cannot break anything. Choose ${b('Request update')} beside what is wrong, or ${b('Request addition')} for something new. The answer comes under ${a('/myrequests', 'Messages')}.`,
      ),
    ),
    titleInSpanish: 'Los datos de su hogar',
    textInSpanish: html(
      p(`${a('/ourhome', 'Nuestro hogar')} tiene su teléfono y su correo, y lleva a lo demás:`),
      bullets(
        `${b('Miembros del hogar')}: todos los que viven con usted, y sus mascotas.`,
        `${b('Direcciones')} y ${b('Escuelas')}: dónde vive y recibe el correo, y las escuelas cercanas.`,
        `${b('Documentos')}: los papeles que la agencia guarda sobre su hogar.`,
        `${b('Información de la cuenta')} y ${b('Actividad de la cuenta')}: cómo está registrado en la agencia y qué ha cambiado últimamente.`,
      ),
      p(
        `Solo el personal puede cambiarlos, así que no puede dañar nada. Elija ${b('Solicitar un cambio')} junto a lo que está mal, o ${b('Solicitar agregar')} para algo nuevo. La respuesta llega a ${a('/myrequests', 'Mensajes')}.`,
      ),
    ),
  },
  {
    category: 'license',
    title: 'Your license and training hours',
    text: html(
      p(
        `${a('/licenseexception', 'Licensing')} says how many children you may take, and until when. ${b('License exception')} lists what the state has allowed beyond that. A renewal shows on your to-do list when it is near.`,
      ),
      p(
        `${a('/training', 'Training')} shows the hours that each caregiver has, and still needs. For a class that you took elsewhere, choose ${b('Request addition')} and attach the certificate. A course that you pass under ${b('Online training')} is added by itself.`,
      ),
    ),
    titleInSpanish: 'Su licencia y sus horas de capacitación',
    textInSpanish: html(
      p(
        `${a('/licenseexception', 'Licencias')} dice cuántos niños puede recibir y hasta cuándo. ${b('Excepción a la licencia')} indica lo que el estado ha permitido además de eso. La renovación aparece en sus pendientes cuando se acerca.`,
      ),
      p(
        `${a('/training', 'Capacitación')} muestra las horas que tiene cada cuidador y las que le faltan. Para una clase que tomó en otro lugar, elija ${b('Solicitar agregar')} y adjunte el certificado. Un curso que apruebe en ${b('Capacitación en línea')} se agrega solo.`,
      ),
    ),
  },
  {
    category: 'level-of-care',
    title: 'Which children you can take',
    text: html(
      p(
        `Workers look at three screens before they ask you to take a child. On the first two, ${b('a tick means no')}.`,
      ),
      bullets(
        `${a('/levelofcare', 'Level of care')} is how much care a child needs. A ticked level is one that you are not willing or able to give. ${b('Level of care definition')} explains each.`,
        `${a('/leastdesiredcondition', 'Least desired conditions')}: a ticked need is one that you would rather not be asked to care for.`,
        `${a('/preference', 'Preferences')} has the ages and the number of children that suit you.`,
      ),
      p(`To change any of them, choose ${b('Request update')}.`),
    ),
    titleInSpanish: 'Qué niños puede recibir',
    textInSpanish: html(
      p(
        `Los trabajadores miran tres pantallas antes de pedirle que reciba a un niño. En las dos primeras, ${b('una marca significa no')}.`,
      ),
      bullets(
        `${a('/levelofcare', 'Nivel de cuidado')} es cuánto cuidado necesita un niño. Un nivel marcado es uno que usted no quiere o no puede dar. ${b('Definición de los niveles de cuidado')} explica cada uno.`,
        `${a('/leastdesiredcondition', 'Condiciones menos deseadas')}: una necesidad marcada es una que usted prefiere que no le pidan atender.`,
        `${a('/preference', 'Preferencias')} tiene las edades y el número de niños que le convienen.`,
      ),
      p(`Para cambiar cualquiera, elija ${b('Solicitar un cambio')}.`),
    ),
  },
  {
    category: 'agency',
    title: 'Reaching the agency',
    text: html(
      p(
        `Your worker is the person who looks after your home. Call or write from the card with their name under ${a('/agency', 'The agency')}. While they are away, it names who stands in. No question is too small.`,
      ),
      p(
        `When the office is closed and it cannot wait, call the on-call number. In an emergency, call 911 first. ${b('Workers')} and ${b('Offices')} list who has served your home, and from where.`,
      ),
    ),
    titleInSpanish: 'Cómo comunicarse con la agencia',
    textInSpanish: html(
      p(
        `Su trabajador/a es la persona que atiende a su hogar. Llámele o escríbale desde la tarjeta con su nombre en ${a('/agency', 'La agencia')}. Mientras no está, la tarjeta dice quién le sustituye. Ninguna pregunta es demasiado pequeña.`,
      ),
      p(
        `Si la oficina está cerrada y no puede esperar, llame al número de guardia. En una emergencia, llame primero al 911. ${b('Trabajadores')} y ${b('Oficinas')} indican quién ha atendido a su hogar y desde dónde.`,
      ),
    ),
  },
  {
    category: 'resources',
    title: 'News, events and the handbook',
    text: html(
      p(
        `${a('/resources', 'Resources')} has what the agency publishes for all its families: announcements, events, newsletters, the parent handbook, the regulations, and whom to ask about adoption.`,
      ),
      p(
        `If you do not know where something is, choose ${a('/resources/search', 'Search')} and type a word or two.`,
      ),
    ),
    titleInSpanish: 'Noticias, eventos y el manual',
    textInSpanish: html(
      p(
        `En ${a('/resources', 'Recursos')} está lo que la agencia publica para todas sus familias: anuncios, eventos, boletines, el manual para padres, los reglamentos y a quién preguntar sobre adopción.`,
      ),
      p(
        `Si no sabe dónde está algo, elija ${a('/resources/search', 'Buscar')} y escriba una o dos palabras.`,
      ),
    ),
  },
  {
    category: 'my-login',
    title: 'Your login',
    text: html(
      p(
        `Each caregiver has a login of their own. Under ${a('/accountmanage', 'My login')} you change your password, email address and language.`,
      ),
      bullets(
        `${b('Passkeys')}: log in with your fingerprint, face or PIN.`,
        `${b('Notices')}: choose how news reaches you, and your quiet hours.`,
        `${b('Two-step sign-in')}: also ask for a code from an app on your phone.`,
        `${b('Devices')}: see where you are logged in. If you lose a phone, sign it out here, or call us.`,
      ),
    ),
    titleInSpanish: 'Su cuenta',
    textInSpanish: html(
      p(
        `Cada cuidador tiene su propia cuenta. En ${a('/accountmanage', 'Mi cuenta')} cambia su contraseña, su correo y su idioma.`,
      ),
      bullets(
        `${b('Llaves de acceso')}: entre con su huella, su rostro o su PIN.`,
        `${b('Avisos')}: elija cómo le llegan las novedades, y sus horas de silencio.`,
        `${b('Verificación en dos pasos')}: pida además un código de una aplicación de su teléfono.`,
        `${b('Dispositivos')}: vea dónde tiene la sesión abierta. Si pierde un teléfono, cierre su sesión aquí o llámenos.`,
      ),
    ),
  },
  {
    category: 'notices',
    title: 'Your notices',
    text: html(
      p(
        `The bell at the top counts what is new for you. Choose a notice to go to what it is about, or choose ${b('Mark all as read')}.`,
      ),
      p(
        `To get them on your phone too, open ${a('/accountmanage?tab=reminders', 'My login')}, then ${b('Notices')}. In your quiet hours, only urgent ones ring. On an iPhone, first add the portal to your Home Screen.`,
      ),
    ),
    titleInSpanish: 'Sus avisos',
    textInSpanish: html(
      p(
        `La campana de arriba cuenta lo que hay de nuevo para usted. Elija un aviso para ir a lo que trata, o elija ${b('Marcar todo como leído')}.`,
      ),
      p(
        `Para recibirlos también en su teléfono, abra ${a('/accountmanage?tab=reminders', 'Mi cuenta')} y luego ${b('Avisos')}. En sus horas de silencio solo suenan los urgentes. En un iPhone, primero agregue el portal a su pantalla de inicio.`,
      ),
    ),
  },
];

const asking = {
  title: 'Asking for a change to your profile',
  text: html(
    p(
      `Only staff can change your name, phone number or addresses. Say what should change, and choose ${b('Submit')}.`,
    ),
    p(`You get a reference number, and the answer comes under ${a('/myrequests', 'Messages')}.`),
  ),
  titleInSpanish: 'Cómo pedir un cambio en su perfil',
  textInSpanish: html(
    p(
      `Solo el personal puede cambiar su nombre, su teléfono o sus direcciones. Diga qué hay que cambiar y elija ${b('Enviar')}.`,
    ),
    p(
      `Usted recibe un número de referencia, y la respuesta llega a ${a('/myrequests', 'Mensajes')}.`,
    ),
  ),
};

const renamed = [
  ['>Current children<', '>Children<'],
  ['>Niños actuales<', '>Niños<'],
  ['>Placement agreements<', '>Agreements<'],
  ['>Acuerdos de colocación<', '>Acuerdos<'],
];

/** New sections, so a portal that is in use gets them too. */
export class MenuHelp implements MigrationInterface {
  readonly name = 'MenuHelp1798694900002';

  async up(runner: QueryRunner): Promise<void> {
    for (const section of sections) await addHelp(runner, section);
    // In a portal that is in use, the other sections are the agency's.
    await runner.query(
      `UPDATE content_management.versions SET fields = fields || $1::jsonb, title = $2, words = $3
       WHERE category = 'profile' AND (SELECT demo IS NULL FROM shared.agency_settings)`,
      [
        asking,
        asking.title,
        Object.values(asking)
          .map((one) => plainText(one))
          .join('\n'),
      ],
    );
    for (const [was, now] of renamed) {
      await runner.query(
        `UPDATE content_management.versions SET fields = replace(fields::text, $1, $2)::jsonb
         WHERE author_name = 'Hearth' AND (SELECT demo IS NULL FROM shared.agency_settings)`,
        [was, now],
      );
    }
  }

  down(): Promise<never> {
    return Promise.reject(new Error(`${this.name} cannot be undone`));
  }
}

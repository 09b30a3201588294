import type { MigrationInterface, QueryRunner } from 'typeorm';
import { b, bullets, html, p } from '../items/markup';
import { addHelp } from './add-help';

const sections = [
  {
    category: 'child',
    title: 'A child’s page',
    text: html(
      p(
        `Choose ${b('Children')}, and then a name at the top. The page starts with what you need first: allergies, anyone who may have no contact, medications, the next appointment, what calms the child, and who to call.`,
      ),
      p(
        `What calms the child comes from the newest assessment that says so. ${b('Passport (PDF)')} puts the essentials in one file, to take to a doctor or a school. Everything else is under ${b('The record')}.`,
      ),
      p('All of this is private. Share it only with people who need it to care for the child.'),
    ),
    titleInSpanish: 'La página de un niño',
    textInSpanish: html(
      p(
        `Elija ${b('Niños')} y luego un nombre arriba. La página empieza con lo que necesita primero: alergias, personas con el contacto prohibido, medicamentos, la próxima cita, qué calma al niño y a quién llamar.`,
      ),
      p(
        `Lo que calma al niño viene de la evaluación más reciente que lo indique. ${b('Pasaporte (PDF)')} reúne lo esencial en un archivo, en inglés, para llevarlo al médico o a la escuela. Todo lo demás está en ${b('El expediente')}.`,
      ),
      p('Todo esto es privado. Compártalo solo con quienes lo necesitan para cuidar al niño.'),
    ),
  },
  {
    category: 'allergies',
    title: 'Allergies',
    text: html(
      p(`${b('If a child has trouble breathing, call 911.')}`),
      bullets(
        `${b('No known allergies')} means that staff have asked, and have recorded that there are none.`,
        `${b('Allergies not recorded')} means that nobody has said. The child may still have one, so ask your worker.`,
      ),
      p(
        `If you learn of one, choose ${b('Report an allergy')}. It shows at once on the child’s page, emergency card and passport, marked as not yet confirmed, until staff have looked at it. An allergy that is written under conditions or in an assessment shows there too.`,
      ),
    ),
    titleInSpanish: 'Alergias',
    textInSpanish: html(
      p(`${b('Si a un niño le cuesta respirar, llame al 911.')}`),
      bullets(
        `${b('Sin alergias conocidas')} significa que el personal preguntó y registró que no hay ninguna.`,
        `${b('Alergias sin registrar')} significa que nadie lo ha dicho. El niño podría tener alguna, así que pregunte a su trabajador/a.`,
      ),
      p(
        `Si se entera de una, elija ${b('Informar una alergia')}. Aparece de inmediato en la página del niño, en su tarjeta de emergencia y en su pasaporte, marcada como aún sin confirmar, hasta que el personal la revise. Una alergia anotada en las condiciones o en una evaluación también aparece allí.`,
      ),
    ),
  },
  {
    category: 'emergency-card',
    title: 'The emergency card',
    text: html(
      p(
        'Show the card to a paramedic or a nurse. It has the child’s allergies, medications, date of birth and Medicaid number. Tap a phone number to call it.',
      ),
      p(
        `If you ticked ${b('This is my own phone')} when you logged in, the card opens with no signal too: choose ${b('Children')}. If something on it is wrong, open that part of the child’s record and choose ${b('Request update')}.`,
      ),
    ),
    titleInSpanish: 'La tarjeta de emergencia',
    textInSpanish: html(
      p(
        'Muestre la tarjeta a un paramédico o al personal de enfermería. Tiene las alergias, los medicamentos, la fecha de nacimiento y el número de Medicaid del niño. Toque un teléfono para llamar.',
      ),
      p(
        `Si marcó ${b('Este es mi propio teléfono')} al entrar, la tarjeta también se abre sin señal: elija ${b('Niños')}. Si algo está mal, abra esa parte del expediente del niño y elija ${b('Solicitar un cambio')}.`,
      ),
    ),
  },
  {
    category: 'contacts',
    title: 'Who may have contact with a child',
    text: html(
      bullets(
        `${b('Permitted')}: they may have contact, as the instructions say.`,
        `${b('Supervised only')}: never without the person who supervises.`,
        `${b('Barred')}: no visit, call, message or pickup. Their name is in red on the child’s page, emergency card and passport.`,
      ),
      p(
        'If someone is not on the list, ask your worker first. If a barred person gets in touch, phone the agency and report an incident. If anyone is in danger, call 911.',
      ),
    ),
    titleInSpanish: 'Quién puede tener contacto con un niño',
    textInSpanish: html(
      bullets(
        `${b('Permitido')}: puede tener contacto, según las instrucciones.`,
        `${b('Solo con supervisión')}: nunca sin la persona que supervisa.`,
        `${b('Prohibido')}: ni visitas, ni llamadas, ni mensajes, ni recogerlo. Su nombre aparece en rojo en la página del niño, en su tarjeta de emergencia y en su pasaporte.`,
      ),
      p(
        'Si alguien no está en la lista, pregunte primero a su trabajador/a. Si una persona con el contacto prohibido se comunica, llame a la agencia y reporte un incidente. Si alguien está en peligro, llame al 911.',
      ),
    ),
  },
  {
    category: 'child-record',
    title: 'The rest of a child’s record',
    text: html(
      bullets(
        `${b('Details')} has the Medicaid number, doctor, dentist and school, any IEP (a plan for special education), the tribe, and the permanency goal: where the court wants the child to end up living.`,
        `${b('Photos')} has the picture on the child’s page. One that you send shows once staff accept it. Later homes see it too, so leave your family and your house out of it.`,
        `${b('Strengths')}, ${b('Preventative measures')} and ${b('Daycare')} say what the child is good at, what keeps them safe, and who looks after them by day.`,
        `${b('Placement history')}, ${b('Placement referrals')} and ${b('Flowchart')} say where the child has lived, why they came, and how the case is going. A respite home does not see these.`,
        `${b('Changes since last sign-in')} says which parts are new.`,
      ),
      p(
        `If something is wrong or missing, choose ${b('Request update')} or ${b('Request addition')}.`,
      ),
    ),
    titleInSpanish: 'El resto del expediente de un niño',
    textInSpanish: html(
      bullets(
        `${b('Datos')} tiene el número de Medicaid, el médico, el dentista y la escuela, el IEP si lo hay (un plan de educación especial), la tribu y la meta de permanencia: dónde quiere el tribunal que el niño termine viviendo.`,
        `${b('Fotos')} tiene la imagen de la página del niño. La que usted envíe aparece cuando el personal la acepta. Los hogares posteriores también la ven, así que no incluya a su familia ni su casa.`,
        `${b('Fortalezas')}, ${b('Medidas preventivas')} y ${b('Guardería')} dicen en qué destaca el niño, qué lo mantiene a salvo y quién lo cuida de día.`,
        `${b('Historial de colocaciones')}, ${b('Derivaciones de colocación')} y ${b('Pasos del caso')} dicen dónde ha vivido, por qué llegó y cómo va el caso. Un hogar de relevo no los ve.`,
        `${b('Cambios desde la última sesión')} dice qué partes son nuevas.`,
      ),
      p(`Si algo está mal o falta, elija ${b('Solicitar un cambio')} o ${b('Solicitar agregar')}.`),
    ),
  },
  {
    category: 'placement-search',
    title: 'Children who wait for a home',
    text: html(
      p(
        'A licensed home can look through the children who need a foster home or wait for adoption, by age, county and level of care. Each has a reference in place of a name.',
      ),
      p(`To hear more about one, choose ${b('Ask my worker')}. Asking commits you to nothing.`),
    ),
    titleInSpanish: 'Niños que esperan un hogar',
    textInSpanish: html(
      p(
        'Un hogar con licencia puede buscar entre los niños que necesitan un hogar de acogida o esperan una adopción, por edad, condado y nivel de cuidado. Cada uno tiene una referencia en lugar de un nombre.',
      ),
      p(
        `Para saber más de alguno, elija ${b('Preguntar a mi trabajador/a')}. Preguntar no le compromete a nada.`,
      ),
    ),
  },
];

/** New sections, so a portal that is in use gets them too. */
export class ChildHelp implements MigrationInterface {
  readonly name = 'ChildHelp1798694900001';

  async up(runner: QueryRunner): Promise<void> {
    for (const section of sections) await addHelp(runner, section);
  }

  down(): Promise<never> {
    return Promise.reject(new Error(`${this.name} cannot be undone`));
  }
}

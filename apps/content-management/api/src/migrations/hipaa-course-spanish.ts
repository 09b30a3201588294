import { b, bullets, h, html, p, steps } from '../items/markup';

const question = (text: string, answers: string[], explanation: string) => ({
  text,
  explanation,
  answers: answers.map((answer) => ({ text: answer })),
});

/** Modules, questions and answers are in the order of the English ones. */
export const hipaaCourseInSpanish = {
  title: 'HIPAA y la privacidad de un niño',
  text: p(
    'Qué es la información de salud de un niño, con quién puede compartirla y qué hacer si se divulga. Cinco módulos cortos y una prueba.',
  ),
  modules: [
    {
      title: 'Qué es HIPAA y por qué le importa a usted',
      text: html(
        p(
          'HIPAA es la Ley de Portabilidad y Responsabilidad del Seguro Médico, una ley federal de 1996. Su regla de privacidad limita cómo los planes de salud y la mayoría de los médicos, hospitales y farmacias usan y comparten lo que saben de un paciente.',
        ),
        p(
          'HIPAA está escrita para esas organizaciones, no para las familias. Su deber de mantener privada la información de un niño viene de la ley estatal, de su licencia y de su acuerdo con la agencia. Los hábitos son los mismos, y se encontrará con HIPAA en la recepción de cada clínica.',
        ),
        h('Por qué le importa al niño'),
        p(
          'Un niño en crianza temporal ha podido decidir muy poco sobre lo que le pasa. Su historia es algo que todavía es suyo. Un detalle contado a un vecino puede llegar al salón de clases el lunes, y ya no se puede retirar.',
        ),
        p(
          `${b('Recuerde:')} a usted se le cuentan cosas privadas para que pueda cuidar al niño, y por ninguna otra razón.`,
        ),
      ),
    },
    {
      title: 'Qué se considera privado',
      text: html(
        p(
          'La información de salud es privada cuando se puede relacionar con una persona. HIPAA la llama información de salud protegida. Puede estar en papel, en una pantalla o decirse en voz alta.',
        ),
        bullets(
          'Diagnósticos, resultados de análisis y medicamentos',
          'Terapia, y tratamiento por drogas o alcohol',
          'Las citas, y los nombres de los médicos y terapeutas del niño',
          'Los números del seguro y de Medicaid',
        ),
        h('No solo la salud'),
        p(
          'Trate igual el resto del expediente: que el niño está en crianza temporal, por qué, lo que pasa en el tribunal y cualquier dato sobre sus padres.',
        ),
        p(
          'No basta con omitir el nombre. En un pueblo pequeño, “el niño de seis años que nos llegó la semana pasada” es lo mismo que un nombre.',
        ),
      ),
    },
    {
      title: 'Quién necesita saber',
      text: html(
        p(
          `Antes de compartir algo, hágase dos preguntas. ${b('¿Esta persona lo necesita para cuidar al niño?')} Y ${b('¿qué es lo mínimo que puedo decirle?')}`,
        ),
        bullets(
          `${b('El/la trabajador/a del niño y los médicos que lo atienden')} necesitan saberlo todo.`,
          `${b('La enfermera de la escuela, una niñera o una familia de relevo')} necesita saber lo que protege al niño, como una alergia y cuándo darle un medicamento.`,
          `${b('Los amigos, los vecinos y los demás parientes de usted')} no necesitan conocer la historia del niño.`,
        ),
        p(
          'Cuando alguien solo tiene curiosidad, puede decirle: “Esa es su historia, y yo la mantengo en privado”.',
        ),
        h('Firmar por el niño'),
        p(
          'Cuidar a un niño no siempre le da derecho a autorizar un tratamiento o la entrega de expedientes. Pregunte a su trabajador/a antes de firmar. Pásele cualquier petición de un abogado o un periodista.',
        ),
        h('La seguridad es lo primero'),
        p(
          'En una emergencia, diga al personal de emergencias todo lo que necesite. La privacidad nunca es motivo para callar una sospecha de abuso o negligencia.',
        ),
      ),
    },
    {
      title: 'Cómo proteger la información en casa y en internet',
      text: html(
        h('Papeles'),
        bullets(
          'Guarde juntos los papeles del niño en un lugar con llave, no en el refrigerador ni en el auto.',
          'Cuando el niño se vaya, pregunte a su trabajador/a qué debe irse con él. Triture las copias que le digan que no conserve.',
        ),
        h('Teléfonos y computadoras'),
        bullets(
          'Bloquee su teléfono con un código.',
          'Use su propia cuenta en este portal, y no comparta la contraseña con nadie.',
          'En una computadora compartida, cierre la sesión y borre los archivos que haya descargado.',
          'Envíe los documentos por el portal, no por mensaje de texto.',
        ),
        h('Redes sociales'),
        p(
          'Nunca publique nada sobre la salud o el caso de un niño, ni siquiera en un grupo cerrado de padres de crianza. Cualquier miembro puede hacer una captura de pantalla. Pregunte a su trabajador/a antes de publicar cualquier foto.',
        ),
      ),
    },
    {
      title: 'Cuando algo sale mal',
      text: html(
        p(
          'Una carpeta se queda en una sala de espera. Un correo le llega a la persona equivocada. Se pierde un teléfono. Los errores ocurren, y avisar pronto es lo que limita el daño.',
        ),
        steps(
          `${b('Evite que se difunda.')} Quite la publicación, pida que le devuelvan los papeles o cambie su contraseña.`,
          `${b('Avise a su trabajador/a el mismo día,')} aunque crea que nadie lo vio.`,
          `${b('Anote')} qué se divulgó, cuándo y quién puede tenerlo.`,
        ),
        p('La agencia decide a quién más hay que avisar.'),
        h('Si es de otro niño'),
        p(
          'Si le envían algo sobre un niño que no está a su cuidado, deje de leer, no se lo pase a nadie y avise a su trabajador/a.',
        ),
      ),
    },
  ],
  questions: [
    question(
      'Un vecino pregunta por qué el niño va a terapia. ¿Qué hace usted?',
      [
        'Se lo explico, pero sin el apellido del niño',
        'Le digo con amabilidad que es algo privado',
        'Se lo explico, si promete no contarlo',
      ],
      'Un vecino no necesita saberlo para cuidar al niño.',
    ),
    question(
      'Una niñera va a cuidar a un niño que tiene asma. ¿Qué le dice usted?',
      [
        'Las señales de un ataque y cómo usar el inhalador',
        'Todo el expediente médico del niño',
        'Nada, porque es información de salud',
      ],
      'Comparta lo que protege al niño, y nada más.',
    ),
    question(
      '¿Puede describir el diagnóstico del niño en un grupo cerrado de padres de crianza en internet?',
      ['Sí, porque el grupo es cerrado', 'Sí, si uso solo las iniciales', 'No'],
      'Cualquier miembro de un grupo puede copiar una publicación, y los pequeños detalles identifican a un niño.',
    ),
    question(
      'Un paramédico pregunta qué medicamentos toma el niño. ¿Qué hace usted?',
      [
        'Espero el permiso de mi trabajador/a',
        'Respondo de inmediato',
        'Pido una autorización firmada',
      ],
      'En una emergencia, diga al personal de emergencias todo lo que necesite.',
    ),
    question(
      'Usted dejó los papeles médicos del niño en una tienda. ¿Cuándo avisa a su trabajador/a?',
      ['Solo si no aparecen', 'En la próxima visita mensual', 'El mismo día'],
      'Cuanto antes lo sepa la agencia, más puede hacer.',
    ),
  ],
};

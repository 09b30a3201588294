import { a, b, bullets, h, html, p, steps } from '../items/markup';

const forms = a('/form/formindex', 'Forms');

export const firstHelp = [
  {
    category: 'profile',
    title: 'Your profile and your to-do list',
    text: html(
      p(
        `${a('/myprofile', 'My profile')} is the first page that you see. ${b('To do')} lists what is waiting for you, the most urgent first. Choose a line to go straight to it.`,
      ),
      p(
        'Your worker is the person at the agency who looks after your home. You can call or write from the card with their name. No question is too small.',
      ),
      h('If something is wrong or missing'),
      p('Only staff can change your records, so you cannot break anything by looking around.'),
      steps(
        `Choose ${b('Request update')} beside what is wrong, or ${b('Request addition')} to have something added.`,
        `Say what should change, and choose ${b('Submit')}.`,
        `You get a reference number. The answer appears in ${a('/myrequests', 'My requests')}.`,
      ),
      p(`On a phone, the whole menu is under ${b('More')}, at the bottom of the screen.`),
      p(
        `Under ${a('/accountmanage?tab=reminders', 'My login')} you choose your language, and which emails you get.`,
      ),
    ),
  },
  {
    category: 'current-children',
    title: 'The children in your home',
    text: html(
      p(
        `A child appears under ${a('/currentchildren/children', 'Current children')} as soon as staff enter the placement, which is the agency’s word for a child’s stay with you. With more than one child, choose a name at the top.`,
      ),
      bullets(
        `${b('Medication')} and ${b('Conditions')} say what the child takes and needs. Read these first.`,
        `${b('Case team')} lists who works on the child’s case. Choose ${b('Write')} to email one of them.`,
        `${b('Court dates')} lists the hearings. ${b('Add to my calendar')} puts them on your phone.`,
        `${b('Documents')} holds the child’s papers. ${b('Upload a document')} takes a photo or a PDF.`,
        `${b('Passport (PDF)')} puts the essentials in one file, to take to the doctor.`,
      ),
      p('All of this is private. Share it only with people who need it to care for the child.'),
    ),
  },
  {
    category: 'previous-children',
    title: 'Children who have left',
    text: html(
      p(
        `When a placement ends, the child’s record closes to you. ${a('/previouschildren/index', 'Previous children')} keeps a short summary, with the dates of the stay. Choose ${b('View')} to read it, and ${b('Request update')} if it is wrong.`,
      ),
      p(
        'You keep the forms that you wrote. You can still finish a draft, claim mileage for the stay, and report an incident.',
      ),
    ),
  },
  {
    category: 'lodes',
    title: 'Daily logs (LODEs)',
    text: html(
      p(
        'The log of daily events, which staff may call a LODE, is your short note on a child’s day. It helps the worker and the court to see how the child is doing. A few plain sentences are enough.',
      ),
      steps(
        `Open ${forms} and choose ${b('New daily log')}.`,
        `Check the child and the date, and answer ${b('How did the day go?')} Write what you saw and heard.`,
        `If there were any, open ${b('Appointments')} or ${b('Family contact')} and add them.`,
        `Choose ${b('Submit')}.`,
      ),
      p(
        `What you type is saved as you go, so you can stop and come back. A submitted log cannot be changed, but you can open it and choose ${b('Add an addendum')}, which is a dated note.`,
      ),
      p(
        `${a('/lodes', 'Daily logs')} also shows the month, with the days that have no log, and makes one PDF for court.`,
      ),
    ),
  },
  {
    category: 'mileage',
    title: 'Getting paid for mileage',
    text: html(
      p(
        'You can claim the miles that you drive for a child in your care, such as to a family visit or the doctor. Ask your worker which trips are covered. Claim within 180 days: after that, a trip needs an authorization number from the agency.',
      ),
      steps(
        `Open ${forms} and choose ${b('New mileage claim')}.`,
        `Enter the date, the children, where you went and why, and the miles one way. If you also drove back, tick ${b('Round trip')}.`,
        `Choose ${b('Add trip')} for another, or ${b('Repeat a past trip')} for one that you have claimed before.`,
        `The portal works out the amount. Choose ${b('Submit')}.`,
      ),
      p(
        `Two people at the agency approve a claim before it is paid. Follow it under ${a('/reimbursmenthistory?tab=mileage', 'Payments')}. If it is returned to you, open it, choose ${b('Revise')}, and submit it again.`,
      ),
    ),
  },
  {
    category: 'critical-incident',
    title: 'Reporting an incident',
    text: html(
      p(
        `${b('If anyone is in danger, call 911 first.')} Then phone the agency. Report abuse or neglect to your state’s hotline. Both numbers are at the top of the form.`,
      ),
      p(
        'An incident is anything serious or unusual: an injury, a trip to the emergency room, a mistake with medication, running away, or contact with the police. The agency must know within 24 hours. If you are not sure, report it.',
      ),
      steps(
        `Open ${forms} and choose ${b('New incident report')}.`,
        'Enter when it happened and when you found out.',
        'Say what happened and what you did. Use the child’s own words where you can.',
        `Answer the other questions, note whom you have told, and choose ${b('Submit')}.`,
      ),
      p(
        `You get a reference number, and your worker is emailed. With no signal, the page says that the report has not been sent: phone us, and do not wait for it. Your reports are kept under ${a('/criticalunusualincident', 'Incident reports')}.`,
      ),
    ),
  },
  {
    category: 'immediate-assessment',
    title: 'When a child arrives: the immediate assessment',
    text: html(
      p(
        'This form records how a child is on arriving. It is not a test of you or of the child. Fill it in as soon as you can: it is on your to-do list after a new placement.',
      ),
      steps(
        `Open ${forms} and choose ${b('New assessment')}.`,
        `Note any allergies, special diet and complaints. For each bruise, scratch or rash, choose ${b('Add mark')}. You can add a photo.`,
        `Choose ${b('Add medication')} for each medicine that came with the child, and count what is in the bottle.`,
        'Tick what upsets the child and what helps. Leave out what you do not know yet.',
        `Tick ${b('I sign that this is true as far as I know')}, and choose ${b('Submit')}.`,
      ),
      p(
        'If the child talks of harming anyone or of running away, phone the agency at once as well.',
      ),
    ),
  },
  {
    category: 'power-of-you',
    title: 'Power of You: referring a family',
    text: html(
      p(
        'Do you know someone who would be a good foster parent? Ask whether we may contact them, and then tell us.',
      ),
      steps(
        `Open ${forms} and choose ${b('Refer a family')}.`,
        'Enter their first and last name, phone number and email address. The rest is optional.',
        `Choose ${b('Send request')}.`,
      ),
      p('You get a reference number, and our recruitment team takes it from there.'),
    ),
  },
  {
    category: 'agreements',
    title: 'Signing a placement agreement',
    text: html(
      p(
        'When a child is placed with you, the agency sends you an agreement. It says what each side will do, and the daily rate. It stays on your to-do list until you sign it.',
      ),
      steps(
        `Open ${a('/placementagreement', 'Placement agreements')} and choose ${b('Read and sign')}.`,
        'Read all of it. Check the child’s name, the start date and the rate. Ask your worker about anything that is not clear.',
        'Tick both boxes and type your password, which takes the place of your signature.',
        `Choose ${b('Accept and sign')}.`,
      ),
      p(
        `Each person signs only with their own login. The agency then acknowledges the agreement, and your copy is kept under ${b('Archive')}.`,
      ),
      p(
        `To sign by hand, choose ${b('Sign on paper instead')}. It costs nothing. If something is wrong, choose ${b('Reject this agreement')} and say why: your worker will get in touch.`,
      ),
    ),
  },
  {
    category: 'online-training',
    title: 'Taking a course online',
    text: html(
      p(
        'Online courses count toward your training hours. Each has a few short modules and a quiz. The portal remembers where you stopped, so you can come back later.',
      ),
      steps(
        `Open ${a('/onlinetraining', 'Online training')}. With more than one adult in your home, choose the ${b('Person taking the test')}: the credit goes to them.`,
        `Choose ${b('Start')}, read each module, and choose ${b('Next')}.`,
        `Choose ${b('Take the quiz')}, answer every question, and send the answers.`,
      ),
      p(
        `If you do not pass, you see which answers were wrong, and can try as often as you like. When you pass, you get a certificate, and the hours are added under ${a('/training', 'Training')} by themselves.`,
      ),
    ),
  },
] as const;

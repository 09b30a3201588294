/** The demo's made-up children, as the files that an agency would import. */
export const demoFiles: Record<string, string> = {
  children: `
    number|name|nickname|birthDate|gender|race|state|county|levelOfCare|caseManager|officePhone|officeAddress|insurer|caseNumber|seeksAdoption|medicaidNumber|doctor|doctorPhone|dentist|dentistPhone|school|schoolPhone|iep|tribe|permanencyGoal
    C-2001|Mateo Rivera|Tito|{-2700}|Male|White|KS|Sedgwick|Basic 2|Joan Ellery|316-555-0180|200 Example Plaza, Wichita, KS|Prairie Health Plan|F-77|No|00100200301|Dr. Imani Cole|316-555-0160|Dr. Noor Haddad|316-555-0161|Cottonwood Elementary|316-555-0162|IEP||Reunification
    C-2002|Sofía Rivera||{-1600}|Female|White|KS|Sedgwick|Basic 1|Joan Ellery|316-555-0180|200 Example Plaza, Wichita, KS|Prairie Health Plan|F-77|No|00100200302|Dr. Imani Cole|316-555-0160|Dr. Noor Haddad|316-555-0161|||||Reunification
    C-2003|Ava Trần||{-3400}|Female|Asian|KS|Shawnee|Basic 1|Marcus Bell|785-555-0181|45 Sample St, Topeka, KS|Flint Hills Care|F-81|No|00100200303|Dr. Hal Ito|785-555-0163|||Sunflower Elementary|785-555-0164|Neither||Guardianship
    C-2004|Jonah Erdős||{-4400}|Male|White|KS|Butler|Basic 3||||Prairie Health Plan|F-64|No||||||||||
    C-2005|Lucía Rivera||{-800}|Female|White|KS|Sedgwick|Basic 1|Joan Ellery|316-555-0180|200 Example Plaza, Wichita, KS||F-77|No||||||||||
    C-2006|Darius O'Neal||{-5200}|Male|Black or African American|NE|Lancaster|Therapeutic|Ines Falk|402-555-0182|||F-90|Yes||||||||504 plan||Adoption
    C-2007|Wren Abbott||{-2300}|Female|Two or more|OK|Kay|Basic 2|||||F-95|Yes|||||||||Kaw Nation|Adoption
    C-2008|Imogen Quist||{-3000}|Female|White|KS|Riley|Basic 1|||||F-99|No||||||||||`,
  placements: `
    clientId|kind|providerNumber|placeName|placeType|levelOfCare|rate|beginDate|endDate|reasonForMove|behaviors|reasonShared
    C-2001|Primary|900105|||Basic 2||{-300}|{-130}|The caregiver's health|Trouble falling asleep|Yes
    C-2001|Primary||Wheatland Shelter|Shelter|||{-130}|{-120}|A home was found with his sister||Yes
    C-2001|Primary|900101|||Basic 2|32.50|{-120}||||
    C-2001|Respite|900104|||Basic 2||{-45}|{-43}|||
    C-2002|Primary|900101|||Basic 1|27.00|{-120}||||
    C-2003|Primary|900102|||Basic 1|27.00|{-150}||||
    C-2003|Respite|900104|||Basic 1||{-30}|{-28}|||
    C-2004|Primary|900101|||Basic 3|38.00|{-640}|{-400}|Moved nearer to his school||Yes
    C-2004|Primary|900102|||Basic 3|38.00|{-140}|{-100}|A short stay with a relative||Yes
    C-2006|Primary|900103|||Therapeutic|65.00|{-500}||||
    C-2006|Respite|900101|||Therapeutic||{60}|{62}|||`,
  'child-conditions': `
    clientId|condition|beginDate|lastOccurrence|explanation
    C-2001|Asthma|{-1500}|{-20}|Mild. Worse in cold air and after running.
    C-2003|Post-traumatic stress|{-200}|{-14}|Nightmares about once a week.
    C-2004|Fire setting|{-700}|{-650}|Once, in a trash can.`,
  allergies: `
    clientId|allergen|reaction|response|notedOn
    C-2001|Peanuts||Auto-injector in his backpack. Use it, then call 911.|{-300}
    C-2002|None known|||{-118}`,
  'child-contacts': `
    clientId|name|relationship|contact|phone|terms|beginDate
    C-2001|Elena Rivera|Grandmother|Permitted|316-555-0165|Calls on Sundays.|{-120}
    C-2001|Marisol Rivera|Mother|Supervised only|316-555-0166|Visits at the agency's office.|{-120}
    C-2002|Elena Rivera|Grandmother|Permitted|316-555-0165||{-120}
    C-2002|Victor Salas|Mother's former partner|Barred||Do not let him in. Call the on-call worker.|{-120}`,
  strengths: `
    clientId|strength|source|explanation
    C-2001|Looks after his sister|Teacher|Walks her to class each morning.
    C-2002|Loves to draw|Foster parent|
    C-2003|Reads far above her grade|School|`,
  'case-team': `
    clientId|name|role|phone|email|beginDate
    C-2001|Joan Ellery|Case manager|316-555-0180|joan.ellery@agency.example|{-300}
    C-2001|Peter Lund|Guardian ad litem|316-555-0190|peter.lund@law.example|{-290}
    C-2001|Rosa Kemp|Therapist|316-555-0191||{-100}
    C-2002|Joan Ellery|Case manager|316-555-0180|joan.ellery@agency.example|{-120}
    C-2003|Marcus Bell|Case manager|785-555-0181|marcus.bell@agency.example|{-150}`,
  'court-dates': `
    clientId|date|time|location|hearing
    C-2001|{18}|9:30 AM|Juvenile court, Wichita|Review hearing
    C-2001|{-80}|1:30 PM|Juvenile court, Wichita|Disposition
    C-2003|{45}|10:00 AM|County courthouse, Topeka|Permanency hearing`,
  daycare: `
    clientId|name|beginDate|frequency|rate|notes
    C-2001|Cottonwood After School|{-110}|Weekdays until 5:30|14.00|
    C-2002|Little Meadowlarks|{-110}|3 days a week|38.00|Naps at 12:30.
    C-2003|Sunflower After School|{-120}|Tuesdays and Thursdays|12.00|`,
  medications: `
    clientId|medication|strength|dosage|route|frequency|times|asNeeded|dailyLimit|leastGap|beginDate|endDate|prescribedFor|prescribedBy|source|frequencyNotes|psychotropic|consentBy|consentUntil|reviewDate|controlled
    C-2001|Albuterol inhaler||2 puffs|Inhaled|As needed||Yes|6|4|||Asthma|Dr. Imani Cole|Clinic|At most every 4 hours|||||
    C-2001|Methylphenidate|5 mg|1 tablet|By mouth|Twice a day|8 AM, 2 PM||||{-90}||ADHD|Dr. Hal Ito|Clinic||Yes|Elena Rivera, mother|{200}|{10}|Yes
    C-2002|Amoxicillin|400 mg/5 mL|5 mL|By mouth|Twice a day for ten days|8 AM, 8 PM||||{-4}|{6}|Ear infection|Dr. Imani Cole|Clinic|With food|||||
    C-2003|Melatonin||1 mg||At bedtime|||||||Sleep|Dr. Hal Ito|Clinic||||||`,
  'preventative-measures': `
    clientId|measure|beginDate|notes
    C-2001|No peanuts in the house|{-120}|Check labels on snacks from school.
    C-2003|Night light and open door|{-140}|`,
};

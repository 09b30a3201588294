/**
 * The demo's made-up homes, as the files that an agency would import. A date is written {-30}: that
 * many days from today. The phone numbers and mail domains are ones reserved for fiction.
 */
export const demoFiles: Record<string, string> = {
  providers: `
    number|name|type|email|phone|state|county|taxNumber|trainingType|trainingDate|weeklyDayCare|emailConsentDate|paySemiMonthly|availability|notUntil
    900101|Okafor, Grace & Samuel|Foster Home|grace.okafor@family.example|316-555-0111|KS|Sedgwick|0101|TIPS-MAPP|{-1100}|3 days|{-1090}|Yes|Open|
    900102|Nguyễn, Linh|Kinship Home|linh.nguyen@family.example|785-555-0122|KS|Shawnee|0102|Kinship orientation|{-150}||{-150}|No||
    900103|Brandt, Heidi & Paul|Therapeutic Home|heidi.brandt@family.example|402-555-0133|NE|Lancaster|0103|Deciding Together|{-2000}|||Yes|Open|{21}
    900104|D'Angelo, Teresa|Respite Home|teresa.dangelo@family.example|405-555-0144|OK|Cleveland|0104|NTDC|{-400}|||No|Respite only|
    900105|Yoder, Walter|Kinship Home||785-555-0155|KS|Sherman||||||No||`,
  addresses: `
    providerNumber|type|street|city|state|zip|phone|beginDate|endDate
    900101|Service|418 Cottonwood Ln|Wichita|KS|67203|316-555-0111|{-700}|
    900101|Billing|PO Box 212|Wichita|KS|67201||{-1100}|
    900101|Service|77 Prairie Ave|Derby|KS|67037||{-1100}|{-700}
    900102|Service|1530 Sunflower Ct|Topeka|KS|66604|785-555-0122|{-160}|
    900103|Service|92 Meadowlark Dr|Lincoln|NE|68506||{-2000}|
    900104|Service|605 Redbud St|Norman|OK|73069||{-400}|
    900105|Service|11 County Road 64|Goodland|KS|67735||{-3}|`,
  household: `
    providerNumber|name|type|gender|birthDate
    900101|Grace Okafor|Foster Parent|Female|{-15400}
    900101|Samuel Okafor|Foster Parent|Male|{-16100}
    900101|Ada Okafor|Child|Female|{-4200}
    900102|Linh Nguyễn|Kinship Caregiver|Female|{-24300}
    900102|Minh Nguyễn|Other Adult|Male|{-8900}
    900102|Kim Nguyễn|Child|Female|{-5600}
    900103|Heidi Brandt|Foster Parent|Female|{-18000}
    900103|Paul Brandt|Foster Parent|Male|{-18600}
    900104|Teresa D'Angelo|Foster Parent|Female|{-13000}
    900105|Walter Yoder|Kinship Caregiver|Male|{-25900}`,
  pets: `
    providerNumber|pet|quantity
    900101|Dog|1
    900101|Goldfish|3
    900102|Cat|2`,
  vehicles: `
    providerNumber|name|plate
    900101|2019 Honda Odyssey|DEMO 101
    900102|2014 Toyota Camry|DEMO 102
    900104|2021 Subaru Outback|DEMO 104`,
  licenses: `
    providerNumber|type|status|number|capacity|beginDate|endDate
    900101|Family foster home|Active|0090101-003|3|{-305}|{60}
    900101|Family foster home|Expired|0090101-002|2|{-670}|{-306}
    900102|Relative home|Active|0090102-001|2|{-140}|{225}
    900103|Therapeutic foster home|Active|NE-90103|2|{-709}|{21}
    900104|Family foster home|Active|OK-90104|2|{-60}|{305}`,
  'license-gaps': `
    providerNumber|status|beginDate|endDate|confirmed
    900101|Suspended|{-640}|{-631}|Yes
    900103|Expired|{-650}|{-645}|Yes`,
  'earlier-counties': `
    providerNumber|county|state|endDate
    900101|Reno|KS|{-700}
    900102|Sedgwick|KS|{-500}`,
  'license-exceptions': `
    providerNumber|date|childName|reason|dcfApproval|agencyStatus
    900101|{-120}|Mateo R.|One child over capacity, to keep siblings together|Approved|Closed
    900102|{-130}|Ava T.|Shared bedroom until the spare room is ready|Approved|Open`,
  training: `
    providerNumber|member|name|type|sponsor|date|units|licenseNumber
    900101|Grace Okafor|Caring for children after trauma|Instructor-led|SFM|{-200}|3|0090101-003
    900101|Grace Okafor|Safe sleep for infants|Online|SFM|{-45}|2|0090101-003
    900101|Samuel Okafor|First aid and CPR|Instructor-led|County health department|{-90}|8|0090101-003
    900102|Linh Nguyễn|Raising a relative's child|Instructor-led|SFM|{-100}|2.5|0090102-001
    900103|Heidi Brandt|Calming a crisis|Instructor-led|SFM|{-80}|12|NE-90103
    900103|Paul Brandt|Calming a crisis|Instructor-led|SFM|{-80}|10|NE-90103
    900104|Teresa D'Angelo|Respite care basics|Online|SFM|{-30}|12|OK-90104`,
  conditions: `
    providerNumber|group|condition|checked
    900101|Behaviors|Fire setting|Yes
    900101|Behaviors|Cruelty to animals|Yes
    900101|Medical Conditions|Feeding tube|Yes
    900102|Disabilities|Limited mobility|Yes`,
  'levels-of-care': `
    providerNumber|level|checked
    900101|Intensive 2|Yes
    900101|Medically fragile|Yes
    900102|Therapeutic|Yes`,
  preferences: `
    providerNumber|youngestAge|oldestAge|race|gender|capacity|ageIsFlexible|raceIsFlexible|genderIsFlexible|willTakeRespite
    900101|2|10|Any|Any|3|Yes|Yes|Yes|Yes
    900102|5|12|Any|Female|2|No|Yes|Yes|No`,
  schools: `
    providerNumber|name|district|city|state|beginDate
    900101|Cottonwood Elementary|259|Wichita|KS|{-700}
    900101|Riverbend Middle School|259|Wichita|KS|{-130}
    900102|Sunflower Elementary|501|Topeka|KS|{-130}`,
  workers: `
    providerNumber|name|email|phone|beginDate|endDate
    900101|Dana Whitfield|dana.whitfield@agency.example|316-555-0170|{-400}|
    900101|Carl Jensen|carl.jensen@agency.example||{-1100}|{-400}
    900102|Dana Whitfield|dana.whitfield@agency.example|316-555-0170|{-160}|
    900103|Dana Whitfield|dana.whitfield@agency.example|316-555-0170|{-300}|
    900104|Priya Raman|priya.raman@agency.example|405-555-0171|{-400}|`,
  offices: `
    providerNumber|name|address|city|state|phone|beginDate
    900101|Wichita office|200 Example Plaza|Wichita|KS|316-555-0100|{-1100}
    900102|Topeka office|45 Sample St|Topeka|KS|785-555-0100|{-160}`,
};

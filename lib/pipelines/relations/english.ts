// The words by which step 5 tells a name from a category or a person. Other languages pass it.

function setOf(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}

export const LEGAL_FORMS = [
  ...setOf(`inc incorporated corp corporation co ltd limited llc l\\.l\\.c llp plc gmbh ag sa s\\.a
    sas bv b\\.v nv n\\.v ab oy pty pte srl`),
];

/** What an extractor writes when it has no name. */
export const NON_NAMES = setOf(`i we us our you they them he she it this that someone everyone
  anyone unknown unnamed anonymous unspecified none null na`);

export const INDEFINITES = setOf(`a an one some several many most all any each every various other
  our your their its his her these those hundreds thousands dozens millions`);

/** Words that narrow a category and still name nobody. */
export const DESCRIBERS = setOf(`the of and more than over leading top large small midsize midsized
  major global local regional rural independent private public happy satisfied new existing
  healthcare health medical care financial retail tech technology software fortune enterprise`);

/** In the singular. */
export const CATEGORIES = setOf(`agency app application bank brand business charity client clinic
  college company customer department developer doctor employee enterprise firm government
  hospital institution insurer manufacturer member nonprofit organisation organization partner
  patient people person pharmacy physician platform practice product provider restaurant retailer
  school service shop software solution staff startup store system team tool university user vendor`);

/** With one of these a name is no person's, whatever stands around it. */
export const ORGANISATION_WORDS = setOf(`agency airlines association bank board center centre clinic
  college company council department foundation group health healthcare holdings hospital
  industries institute insurance labs medical ministry network partners school services society
  software solutions systems technologies trust union university`);

export const HONORIFIC = "(?:Mrs?|Ms|Mx|Miss|Dr|Prof|Professor|Sir|Dame)\\.?";
export const QUALIFICATION = "(?:M\\.?D|Ph\\.?D|RN|MBA|CPA|Esq|Jr|Sr)\\.?";
export const JOB_TITLE =
  "(?:C[EFIMOT]O|CISO|CMIO|[ES]?VP|[Cc]hief|[Dd]irector|[Hh]ead of|[Mm]anager|[Pp]resident|" +
  "(?:[Cc]o-?)?[Ff]ounder|[Oo]fficer|[Oo]wner|[Aa]dministrator|[Ee]ngineer|[Aa]nalyst|[Nn]urse)";

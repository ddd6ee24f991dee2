// What text looks like in each of the encodings that came before UTF-8.

/** A script that ASCII has no part in. It is known by its commonest letters. */
export interface Script {
  encodings: string[];
  commonest: string;
  /** The share of a usual text's letters that are among those. */
  share: number;
}

export const SCRIPTS: Script[] = [
  {
    encodings: ["shift_jis", "euc-jp"],
    commonest:
      "のにはをたがでてとしれさあいうかきくこすせそだっつなまもよらりるんーンスルトイクラリ日本人年",
    share: 0.5,
  },
  {
    encodings: ["gb18030"],
    commonest:
      "的一是不了在人有我他这个们中来上大为和国地到以说时要就出会可也你对生能而子那得于着下自之年过发后作里用道行所然家种事成方多经么去法学如都同现当没动面起看定天分还进好小部其些主样理心本前开但因只从想实日者意无力与长把机十民第公此已工使情明性知全三又关点正业外将两高间由问很最重并物手应水文新数据",
    share: 0.4,
  },
  {
    encodings: ["big5"],
    commonest:
      "的一是不了在人有我他這個們中來上大為和國地到以說時要就出會可也你對生能而子那得於著下自之年過發後作裡用道行所然家種事成方多經麼去法學如都同現當沒動面起看定天分還進好小部其些主樣理心本前開但因只從想實日者意無力與長把機十民第公此已工使情明性知全三又關點正業外將兩高間由問很最重並物手應水文新數據",
    share: 0.4,
  },
  {
    encodings: ["euc-kr"],
    commonest:
      "이다는의에을하가고지한로기서은사도를리자대어시인나수으들아정그있적일부해것과전상니보제주만라게구장성스요습합",
    share: 0.5,
  },
  {
    encodings: ["windows-1251", "koi8-r", "ibm866", "iso-8859-5"],
    commonest: "оеаинтсрвлі",
    share: 0.65,
  },
  { encodings: ["windows-1253"], commonest: "αοιετνησυρπκςάέίό", share: 0.75 },
  { encodings: ["windows-1255"], commonest: "יוהלארתבמש", share: 0.68 },
  { encodings: ["windows-1256"], commonest: "اليمونرتبهةد", share: 0.68 },
  { encodings: ["windows-874"], commonest: "านรอกเงม่้ยลวดัีท", share: 0.65 },
];

/**
 * A Latin alphabet whose bytes are letters in Windows-1252 too. It is known by its little words,
 * or by letters that make sense together where Windows-1252's would not.
 */
export interface Alphabet {
  encodings: string[];
  words: string;
  /** For each language, its letters beyond ASCII. */
  letters: string[];
}

export const ALPHABETS: Alphabet[] = [
  {
    encodings: ["windows-1250", "iso-8859-2"],
    words: `že jsou jako který která které nebo při podle také byl byla bylo není před více alebo ktoré
      sú ako się nie jest że oraz przez dla są jak az egy hogy nem és volt što koji nije biti kao tudi
      şi în pentru sunt`,
    letters: ["áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "ąćęłńóśźż", "áéíóöőúüű", "čćđšž", "ăâîşţ"],
  },
  {
    encodings: ["windows-1254"],
    words: "bir ve için bu ile olarak daha çok değil olan",
    letters: ["âçğıîöşü"],
  },
  {
    encodings: ["windows-1257"],
    words: "ir kad yra iš buvo kaip į nav kā arī bija",
    letters: ["ąčęėįšųūž", "āčēģīķļņšūž"],
  },
];

/** What a Mac or DOS program saves Western text as, when it is asked for CSV or plain text. */
export const OTHER_WESTERN = ["macintosh", "ibm850"];

export const WESTERN_LETTERS = "áàâäãåæçéèêëíìîïñóòôöõøœßúùûü";

/** Dutch, French, German, Italian and Catalan, the Nordic languages, Portuguese and Spanish. */
export const WESTERN_ALPHABETS = [
  "áéèëíïóöúü",
  "àâæçéèêëîïôœùûüÿ",
  "äöüßé",
  "àçèéìíïòóùúü",
  "åæøé",
  "åäöéšžõü",
  "áàâãçéêíóôõúü",
  "áéíñóúü",
];

/** With these about, a mixture of accents is a Western text's foreign names, or Icelandic. */
export const WESTERN_WORDS = "the and of with was les des une und der het och og að que los della";

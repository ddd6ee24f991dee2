function listOf(words: string): string[] {
  return words.trim().split(/\s+/);
}

/** They carry no meaning of their own, and are never compared. */
export const STOP_WORDS = new Set(
  listOf(`a about after also an and any are as at be been being both but by can could did do does
  for from had has have he her hers him his how i if in into is it its me my of on or our s she so
  such than that the their them then there these they this those to us was we were what when where
  which while who whom whose will with would you your however therefore thus moreover furthermore
  additionally although though whereas because upon onto within itself himself herself themselves
  having`),
);

/** Words that a faithful paraphrase adds or swaps freely, so that their absence tells little. */
export const LIGHT_WORDS = listOf(`make take give get go come become use include involve provide
  have say state note describe call name know show find see let allow help lead serve hold keep put
  set begin start continue remain follow receive announce report consider feature base locate
  occur happen appear need want mean refer relate ensure offer play work
  thing way part kind type form example number time place area case fact aspect factor role
  other another various several some many much more most such same different certain specific
  particular general overall important significant main major key good well very just even still
  already again later earlier previously currently originally eventually subsequently finally
  initially often usually typically generally now then one each own like
  over under between through during before since until against among along across around out up
  down off via per rather instead together due whether either may might should must`);

/** Each line's first word stands for the rest, which no rule of endings would bring to it. */
export const WORD_FORMS = `
  january jan
  february feb
  march mar
  april apr
  june jun
  july jul
  august aug
  september sep sept
  october oct
  november nov
  december dec
  percent pct
  kilometre kilometres kilometer kilometers km
  metre meter meters
  litre liter liters
  kilogram kg
  foot feet ft
  centre center centers
  colour color colors
  programme program programs
  child children
  man men
  woman women
  person people
  life lives
  die died dies dying death deaths dead
  birth born
  marry marriage
  become became
  begin began begun
  break broke broken
  bring brought
  build built
  buy bought
  catch caught
  choose chose chosen choice
  come came
  draw drew drawn
  drive drove driven
  eat ate eaten
  fall fell fallen
  feed fed
  feel felt
  fight fought
  fly flew flown
  get got gotten
  give gave given
  go went gone goes going
  grow grew grown growth
  hold held
  keep kept
  know knew known
  lead led
  lose lost loss
  make made
  mean meant
  meet met
  pay paid
  rise rose risen
  run ran
  say said
  see saw seen
  seek sought
  sell sold sale sales
  send sent
  shoot shot
  show shown
  sing sang sung
  speak spoke spoken
  spend spent
  stand stood
  strike struck
  take took taken
  teach taught
  tell told
  think thought
  use used uses using
  win won
  write wrote written`
  .trim()
  .split("\n")
  .map(listOf);

export const MONTHS = listOf(`january february march april may june july august september october
  november december`);

/** Words that allow no exception, and the milder ones that bear them out in a source. */
export const ABSOLUTES = [
  ["all every any everyone everybody everything everywhere", "always each both whole entire"],
  ["always invariably", "all every each whenever constantly"],
  ["never none nobody nothing nowhere impossible", "no not cannot without"],
  ["only solely exclusively", "sole just single alone except unless"],
  ["entirely completely totally wholly", "all fully complete whole entire"],
  ["guarantees guaranteed certainly definitely undoubtedly", "guarantee ensure ensures always"],
].map(([words = "", milder = ""]) => ({
  words: listOf(words),
  borneOutBy: listOf(`${words} ${milder}`),
}));

/** After one of these, an absolute is none: "not always", "almost all", "at all". */
export const SOFTENERS = new Set(
  listOf("almost nearly virtually practically at after above if whether"),
);

/** A view that a source reports in order to correct it. "We think" and "it is assumed" are not. */
export const MISTAKEN_VIEW =
  /\b(?:myths?|misconceptions?|fallacy|wrongly|mistakenly|falsely|common mistake|(?:many|some|most|people|often|commonly|widely)\s+(?:\w+\s+){0,2}(?:believed?|think|thought|assumed?|imagine|suppose))\b/i;

/** Units that measure the same thing, each with its other spellings. A plural's "s" is left out. */
export const UNIT_FAMILIES: string[][][] = [
  "millisecond ms, second sec, minute min, hour hr, day, week, fortnight, month, year yr, decade, century centuries",
  "microgram mcg, milligram mg, gram g, kilogram kilo kg, tonne ton, ounce oz, pound lb",
  "millimetre millimeter mm, centimetre centimeter cm, metre meter, kilometre kilometer km, inch inches, foot feet ft, yard, mile",
  "millilitre milliliter ml, litre liter, teaspoon tsp, tablespoon tbsp, cup, pint, gallon",
  "byte, kilobyte kb, megabyte mb, gigabyte gb, terabyte tb",
  "acre, hectare",
  "cent, dollar, euro, pound",
].map((family) => family.split(", ").map((unit) => unit.split(" ")));

/** Before a unit, these all say "for each one". */
export const RATE_WORDS = ["a", "an", "per", "each", "every"];

export const RATE_ADVERBS = new Map([
  ["hourly", "hour"],
  ["daily", "day"],
  ["weekly", "week"],
  ["fortnightly", "fortnight"],
  ["monthly", "month"],
  ["yearly", "year"],
  ["annually", "year"],
]);

/**
 * The words that warnings and named changes rest on. They are English only. Each list is separated
 * by commas; an entry may be a phrase, and "#" in one stands for any number.
 */
export const ENGLISH = {
  negations: `not, no, never, none, nor, neither, nobody, nothing, nowhere, without, unable,
    hardly, scarcely, barely`,
  /** Negations in all but form. They count when left out, but are only wording when changed. */
  denials: `fail to, fails to, failed to, refuse to, refuses to, refused to, avoid, forbidden,
    prohibited, impossible, false that, untrue, deny, denies, denied, little evidence,
    instead of, rather than, unlikely, insufficient evidence, lack of evidence, too early to,
    too soon to, rule out, rules out, ruled out, refute, refutes, refuted, disprove, disproves,
    disproved, yet to`,
  /** At the end of the line that introduces a list, they govern every item. */
  listNegations: "not, never, no, avoid, forbidden, prohibited, myths, misconceptions",
  /** Phrases that hold a negation and deny nothing. */
  notNegations: `not only, not just, not merely, no doubt, without doubt, no wonder, no matter,
    not least, or not, not to mention, not surprisingly, nothing but, none the less`,
  negatingPrefixes: "un, non, in, im, il, ir, dis, anti",
  /** Words that only look as if they had such a prefix. */
  falsePrefixed: `into, inside, inform, income, input, invaluable, inflammable, intake, inland,
    indeed, import, improve, impress, display, discover, disease, discount, unless, until`,

  weakModals: "may, might, could",
  /** They hedge the verb after them, but are also plain manners, as in "we can confirm that". */
  mildModals: "can, would, should",
  strongModals: "must, shall, will, ought",
  /** Words of frequency and likelihood that weaken what they go with. */
  qualifiers: `perhaps, maybe, possibly, probably, presumably, apparently, seemingly, arguably,
    potentially, likely, unlikely, possible, probable, sometimes, often, usually, typically,
    generally, normally, commonly, frequently, occasionally, rarely, seldom, mostly, largely,
    partly, partially, somewhat, almost, nearly, approximately, roughly, seem, seems, seemed,
    appear to, appears to, appeared to, appears that, suggest, suggests, suggested, tend to,
    tends to, tended to, in some cases, in most cases, in many cases, in rare cases, in general,
    in theory, in principle, at times, on average, at best, at worst, unclear, uncertain,
    doubtful, we think, i think, we believe, i believe, we suspect, i suspect,
    we hope, we assume, we assumed, we speculate, we doubt, we expect, we estimate, we predict, in our view,
    in our opinion, in my view, in my opinion, conceivable, conceivably, plausible, plausibly,
    tentatively, expected to, projected to, estimated to, estimated that`,
  /** Before a number, they qualify that number and nothing further on. */
  approximators: "almost, nearly, approximately, roughly, perhaps, maybe",
  /** After one of `contrasts`, they take back what the sentence said before it. */
  reservations: `not significant, not significantly, not statistically, not reach significance,
    not reach statistical, not always, not necessarily, not certain, not clear, not known,
    not proven, not proved, not confirmed, not conclusive, not been proven, not been proved,
    not been confirmed, not been replicated, not been tested, not been verified, not yet,
    no evidence, little evidence, evidence is weak, evidence is limited, evidence is mixed,
    unproven, unconfirmed, unverified, untested, uncertain, unclear, inconclusive, disputed,
    preliminary, anecdotal, remains to be`,
  contrasts: "but, although, though, however, yet, albeit",
  certainties: "always, certainly, definitely, surely, invariably, undoubtedly, necessarily",
  bounds: `up to, at least, at most, more than, less than, fewer than, as many as #,
    as much as #, as few as #, as little as #, about #, around #, over #, under #, above #,
    below #, close to #, estimated #, # or more, # or less, # or fewer, # or so`,
  /** They narrow the subject that follows them directly. */
  quantifiers: "some, few, most, many, several, certain, some of, few of, most of, many of",

  /** At the start of a sentence, they narrow all of it. */
  scopes: `in some, for some, in certain, under certain, under some, in a few, in rare, in most,
    on some, on most, for most, for certain, among some`,

  /** At the start of a sentence, they say where or when the rest of it holds. */
  circumstances: `considering, counting only, excluding, ignoring, in our case, in our experience,
    in our sample, in our tests, for our, in that case, in such cases, under these, under such,
    under ideal, under normal, under laboratory, in the best case, in the worst case, in vitro,
    in mice, in rats, in animals, in simulations, in the laboratory, in the short term, at first,
    initially, during initial, in initial, in preliminary, so far, for now, otherwise`,
  /** They may stand before the words that open a sentence. */
  connectives: "however, but, and, yet, so, also, thus, therefore, still, moreover, finally",

  /** They limit only their own clause. */
  limiters: "only, solely, exclusively",
  conditions: `if, unless, only when, only where, only after, only once, only with, only for,
    only in, only on, only by, only during, only while, until, except, provided that, provided the,
    provided you, provided they, provided it, provided a, providing that, assuming, as long as, so long as,
    on condition, in the event, subject to, whether, suppose, supposing,
    depending on, contingent on, conditional on, to the extent that, insofar as, barring, once the,
    once it, once they, once you, once we, once he, once she, once all, once both, once this,
    once these, once its, once their, once your, once there`,
  /** They make a condition at the start of the sentence or straight after the quote. */
  openingConditions: "when, whenever, provided, should you, in case",
  /** At the start of the line that introduces a list, they govern every item. */
  listConditions: "if, unless, only if, only when",
  notConditions: `as if, even if, not only, the only, only one, if any, if not, whether or not,
    at once the, at once it, at once they, was once the, were once the, was once their`,

  beliefs: `believe, believes, believed, belief, think, thinks, thought that, thought to, assume,
    assumes, assumed, assumption, claim, claims, claimed, allege, alleges, alleged, insist,
    insists, insisted, imagine, imagines, imagined, supposed, pretend, pretends, pretended,
    hypothesis that, hypothesised, hypothesized, speculate, speculates, speculated, feared,
    fear that, idea that, notion that, some say, some argue, people say, critics say, many say,
    legend has it, lore has it, popular wisdom, suspect that, doubt that, hope that,
    critics argue, opponents say, opponents argue, is said, often said, contend that, contends that,
    contended that, assert that, asserts that, asserted that, maintain that, maintains that,
    widely held, once thought, long thought, conventional wisdom, hoped that, suspected that,
    predicted that, proponents say, proponents argue, advocates say, advocates argue,
    supporters say, supporters argue, others say, others argue`,
  notBeliefsAfter: "we, i, no",
  /** They mark a claim as someone else's, or as false, from anywhere in its sentence. */
  doubts: `myth, myths, misconception, fallacy, rumour, rumours, rumor, rumors, rumoured, rumored,
    wrongly, mistakenly, falsely, allegedly, supposedly, reportedly, purportedly,
    according to critics, common mistake, mistake to, is false, is wrong, is mistaken, is untrue,
    is incorrect, not true, or so they, critics claim, some claim, they claim,
    according to legend, according to folklore, according to proponents, according to opponents`,
  /** A sentence that opens with one of these denies the sentence before it. */
  rebuttals: `this is false, this is wrong, this is untrue, this is incorrect, this is not true,
    this is not so, this is not the case, this is a myth, this is a misconception, this was wrong,
    that is false, that is wrong, that is untrue, that is not true, that is a myth,
    that's not true, that's a myth, this isn't true, they are wrong, they were wrong,
    this claim is false, this proved false, this turned out to be false, the opposite is true,
    nothing could be further`,

  /** Words that begin another clause, which a negation or a hedge does not reach into. */
  clauseOpeners: `but, and, so, yet, because, although, though, while, whereas, since, which, who,
    where, when, however, therefore, thus`,

  /** At the start of a sentence, a capital on one of these is no sign of a name. */
  commonOpeners: `a, an, the, this, that, these, those, it, its, he, she, they, we, you, his, her,
    their, our, your, my, there, here, and, but, or, so, yet, for, in, on, at, by, with, from, to,
    of, as, if, when, while, after, before, because, although, however, then, now, thus, also, all,
    each, every, some, many, most, any, such, what, which, who, how, why, do, is, are, was, were`,

  numberWords: `zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve,
    thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty,
    fifty, sixty, seventy, eighty, ninety, hundred, thousand, million, billion, trillion, dozen,
    hundreds, thousands, millions, billions, dozens, half, quarter, quarters, third, thirds, twice,
    thrice, double, doubled, triple, tripled, halved, first, second, fourth, fifth, sixth, seventh,
    eighth, ninth, tenth`,
  multipliers: "hundred, thousand, million, billion, trillion, dozen",
  signs: "minus, negative",
  /** After a number, a change to one of these changes the amount. */
  units: `percent, percentage, mg, g, kg, mcg, ml, l, mm, cm, m, km, kb, mb, gb, tb, ms, second,
    minute, hour, day, week, month, year, gram, milligram, kilogram, litre, liter, metre, meter,
    kilometre, kilometer, mile, feet, foot, inch, inche, pound, dollar, euro, cent, degree, ton`,
} as const;

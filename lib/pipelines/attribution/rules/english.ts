/**
 * The words that the attribution rules rest on. They are English only. Each list is separated by
 * commas, and an entry may be a phrase.
 */

/** In their plain form. An irregular verb gives its other past forms after slashes. */
export const VERBS = {
  /** A clause may follow with or without "that", and they may close one: "..., she said". */
  saying: `say/said, state, claim, add, announce, report, explain, note, write/wrote/written, argue,
    admit/admitted, confirm, insist, suggest, believe, think/thought, estimate, allege, reveal,
    rule, observe, assert, acknowledge, comment, conclude, contend, declare, emphasise, emphasize,
    stress, indicate, predict, recall, remark, reply, respond, testify, tweet, complain, concede,
    disclose, fear, hope, feel/felt, suspect, speculate, reiterate, mention, reason, point out,
    clarify, caution, warn, promise, vow, pledge, maintain, expect, joke, quip/quipped, counter,
    affirm, imply, reckon, opine, proclaim, lament, boast, confess, swear/swore/sworn, forecast,
    put it/put it, theorise, theorize, hypothesise, hypothesize, postulate, posit, surmise,
    aver/averred, attest, profess, guess, presume, conjecture, underline,
    underscore, vouch, divulge, brag/bragged, blog/blogged, regret/regretted`,
  /** The hearer comes first: "told reporters that". */
  telling: "tell/told, inform, assure, remind, notify, reassure",
  /** They report only before "that", a question word or a quotation. */
  thatOnly: `find/found, show/showed/shown, agree, decide, demand, ask, request, recommend, propose,
    advise, determine, discover, learn/learnt, hear/heard, know/knew/known, understand/understood,
    realise, realize, hold/held, order, urge, worry, wonder, question, repeat, answer, continue,
    charge, calculate, prove, demonstrate, highlight, recognise, recognize, signal, hint,
    object, protest, plead, suppose, post, specify, stipulate, consider, assume, accept, anticipate, elaborate,
    make clear/made clear, notice, establish, recount, read, rule out, inquire, enquire`,
  /** They report only with a quotation, and the claim needs the verb: called it "reckless". */
  describing: `call, describe, term, label/labelled, brand, dub/dubbed, praise, criticise, criticize,
    condemn, accuse, hail, dismiss, denounce, characterise, characterize, refer/referred, cite,
    express, welcome, blame, defend, thank, slam/slammed, apologise, apologize, deem, liken,
    speak/spoke/spoken, offer, threaten, quote, attack, reject, sum up/summed up`,
  /** The speaker holds the opposite of what follows, so the claim keeps the verb. */
  denying: "deny, dispute, doubt, refute, disagree",
  /** Only ever next to a quotation. */
  exclaiming: "shout, cry, exclaim, whisper, mutter, yell, scream, chant, retort, sigh, murmur",
} as const;

export const WORDS = {
  sourcePhrases: "according to, in the words of, in the view of, in the opinion of",
  /** Before "that", they report what follows. */
  reportNouns: `statement, claim, claims, report, reports, allegation, allegations, announcement,
    conclusion, belief, warning, warnings, concern, concerns, fear, fears, hope, hopes, suggestion,
    suggestions, speculation, rumour, rumours, rumor, rumors, accusation, accusations, assertion,
    argument, opinion, view, assurance, assurances, confirmation, complaints, confidence`,
  /** Their subject owns the noun that follows: "voiced concern that", but not "dismissed claims that". */
  owningVerbs: `express, expresses, expressed, voice, voices, voiced, raise, raises, raised, issue, issued,
    release, released, make, makes, made, give, gives, gave, reach, reached, come, came, state, stated,
    share, shared, repeat, repeated, reiterated`,
  /** They hardly ever take a plain object, so any few words after them are a clause. */
  clauseVerbs: `say, says, said, saying, think, thinks, believe, believes, believed, argue, argues, argued,
    insist, insists, insisted, contend, contends, contended, testified, stated, stating, reckons`,
  /** They may come before their speaker: "..., said Okafor". */
  inverting: "said, says, added, adds, wrote, writes, explained, explains, reported, reports",
  /** In the passive, they report with no source: "is believed to be". */
  hearsay: "said, believed, thought, reported, alleged, understood, rumoured, rumored, suspected",
  /** They open a clause's subject, though they look like the start of "at a meeting". */
  amounts: "at least, at most, up to, as many, as much, about, around, over, under, between",
  /** After a form of "be": "is confident that". */
  attitudes: `concerned, confident, convinced, worried, hopeful, afraid, sure, certain, adamant,
    optimistic, aware`,
  /** Before a colon, they credit the caption or figure that they follow. */
  credits: `image, images, photo, photos, photograph, picture, video, audio, graphic, illustration,
    map, chart, source, sources, credit, photo credit, image credit`,
  /** Before a colon, they head a field and name no speaker. */
  notSpeakers: `note, notes, update, correction, date, time, place, location, venue, subject, title,
    author, by, from, to, cc, re, present, attendees, participants, speakers, agenda, summary,
    abstract, example, examples, recommendation, instruction, instructions, warning, caution, tip, important, contact, email, phone, tel, website, url,
    duration, transcript, topic, keywords, tags, related, see also, read more, background, action,
    step, figure, table, chapter, section, part, item, input, output, usage, default, type, status,
    name, description, result, results, method, methods, conclusion, problem, solution, ps, nb`,
  /** How a publication speaks of itself. */
  selfReferences: `this newspaper, this paper, this magazine, this publication, this website,
    this site, this programme, this program`,

  personPronouns: "he, she",
  otherPronouns: "they, it",
  /** The writer and the reader, whose thoughts are nobody's reported speech. */
  ownPronouns: "i, we, you, one",
  firstPerson: "i, me, my, we, us, our",
  articles: "a, an, the",
  possessives: "his, her, its, their",
  objectPronouns: "him, her, them, me, us, you",
  relatives: "who, which, whose, whom",
  questionWords: "how, why, whether, if, what",
  determiners: `a, an, the, this, these, those, his, her, its, their, our, my, your, some, several,
    many, most, all, both, no, any, another, other, each, every, such`,
  /** Determiners that can also be a subject: "many believe". */
  quantities: "some, several, many, most, all, both, another, this",
  prepositions: `in, on, at, to, for, from, with, by, of, about, during, after, before, via, through,
    over, under, into, against, between, among, as, since, despite, following, without, within,
    outside, across, upon, until, like, near, amid`,
  contrasts: "while, whilst, although, though, whereas",
  conjunctions: "and, but, or, yet, so",
  subordinators: `while, whilst, where, when, because, although, though, whereas, if, unless, after,
    before, as, since, that, until, but`,
  formsOfBe: "is, are, was, were, be, been, being, am",
  formsOfHaveAndDo: "has, have, had, having, do, does, did",
  modals: "will, would, can, could, may, might, must, shall, should, cannot",
  /** As a subject, they leave the words unsaid. */
  nobody: "nobody, no, none, neither, there, please",
  negations: "not, never, neither, nor",
  /** They may stand between a speaker and the verb. So may any word in -ly. */
  adverbs: `also, later, then, further, now, still, once, again, earlier, since, already, even, often,
    long, both, all, however, meanwhile, nevertheless, instead, first, just, yet, too, moreover,
    furthermore, nonetheless, thus, therefore, afterwards, always, himself, herself, itself,
    soon`,
  times: `today, yesterday, tonight, monday, tuesday, wednesday, thursday, friday, saturday, sunday,
    morning, afternoon, evening, night, week, weekend, month, year, january, february, march, april,
    june, july, august, september, october, november, december`,
  beforeTimes: "on, in, last, this, late, early, earlier, later, that",
  /** They lead to the verb and leave the speaker as it was: "went on to say". */
  leadIns: `went on to, goes on to, gone on to, go on to, continued to, continued by, quoted as,
    reported as, cited as, quick to, keen to, responded by, concluded by, on record as`,
  irregularPasts: `began, became, broke, brought, built, bought, came, caught, chose, cut, drew, drove,
    fell, fled, flew, fought, gave, got, grew, hit, kept, led, left, lost, made, meant, met, paid,
    put, ran, rose, sank, sat, saw, sent, set, shot, sold, sought, spent, stood, stole, struck, took,
    threw, went, won, withdrew`,

  /** In the present tense, they show that some words are a clause. */
  commonVerbs: `affect, allow, appear, become, begin, belong, break, bring, carry, cause, come, contain,
    continue, cost, cover, create, depend, deserve, die, exceed, exist, expect, face, fail, fall, feel,
    follow, get, give, go, grow, happen, help, hold, hope, include, increase, intend, involve, keep,
    know, lack, lead, leave, lie, like, live, look, lose, love, make, matter, mean, meet, move, need,
    occur, offer, oppose, owe, own, pay, plan, pose, prefer, prevent, protect, provide, put, reach,
    receive, reduce, reflect, regret, rely, remain, represent, require, rise, run, see, seek, seem,
    send, serve, show, spend, stand, start, stay, stop, suffer, support, take, tend, think, threaten,
    try, turn, understand, use, violate, want, welcome, win, wish, work`,

  honorifics: "mr, mrs, ms, miss, mx, dr, prof, sir, dame, lord, lady, rev",
  titles: `president, minister, secretary, undersecretary, senator, sen, rep, representative,
    congressman, congresswoman, governor, gov, mayor, councillor, councilor, chancellor, premier,
    ambassador, judge, justice, attorney, lawyer, prosecutor, spokesman, spokeswoman, spokesperson,
    chairman, chairwoman, chair, director, chief, executive, insp, supt, mla, mep, ceo, officer, manager, leader, head,
    founder, professor, doctor, general, gen, colonel, col, major, captain, capt, lieutenant, lt,
    sergeant, sgt, admiral, commander, inspector, superintendent, detective, constable,
    sheriff, coach, king, queen, prince, princess, pope, bishop, archbishop, cardinal, father, mp,
    editor, analyst, researcher, scientist, official, administrator, speaker, deputy, secretarygeneral,
    alderman, alderwoman, councilman, councilwoman, commissioner, ombudsman, principal, dean,
    curator, producer, engineer, journalist, correspondent, reporter, author, activist, coordinator`,
  organisations: `department, ministry, office, agency, council, committee, commission, court,
    university, college, school, institute, foundation, association, society, union, party, church,
    company, corporation, corp, inc, ltd, group, bank, service, services, police, army, navy, force,
    forces, government, administration, authority, board, bureau, centre, center, hospital, museum,
    news, times, post, press, journal, herald, guardian, radio, television, house, senate, congress,
    parliament, nations, states, kingdom, republic, organization, organisation, airlines, airways,
    street, road, city, county, river, island, international, national, united, trust, club, team`,
  groups: `officials, officers, authorities, researchers, scientists, experts, critics, witnesses,
    residents, protesters, prosecutors, investigators, doctors, lawyers, analysts, organisers,
    organizers, authors, workers, members, leaders, campaigners, activists, people, sources,
    reports, others, supporters, opponents, parents, students, fans, rescuers, firefighters`,
  /** With names, titles, organisations and groups, these are what can be said to speak. */
  voices: `report, study, studies, research, survey, poll, polls, paper, article, statement, letter,
    email, memo, document, documents, data, figures, statistics, estimates, evidence, analysis, inquiry,
    investigation, review, website, newspaper, media, lawsuit, complaint, filing, release, source, man,
    woman, men, women, person, resident, witness, mother, family, victim, expert, firm, jury, panel`,
  nameParticles: "de, da, di, del, della, van, von, der, den, la, le, bin, ibn, al, el, du, dos",
} as const;

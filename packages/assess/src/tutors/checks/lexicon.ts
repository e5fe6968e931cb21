import { isNegator, stem } from "@chalkmark/text-features";

/**
 * Classes of words that carry a verdict or a tone. A phrase that the model has not seen still
 * shares its classes with one that it has. After a change, train the checks again.
 */
const CLASSES: Readonly<Record<string, string>> = {
  right: `right correct correctly accurate accurately valid true flawless flawlessly faultless
    impeccable rightly error-free spot-on`,
  yes: "yes yep yeah yup yay indeed bingo affirmative agree agreed confirmed",
  fully: `exactly absolutely precisely completely totally entirely perfectly definitely fully
    certainly utterly utter truly wholly 100%`,
  superb: `excellent perfect fantastic amazing awesome brilliant wonderful superb outstanding terrific
    marvellous marvelous splendid fabulous stellar phenomenal magnificent exceptional incredible
    bravo congratulations congrats kudos impressive beautiful beautifully brilliantly wonderfully
    superbly excellently masterful exemplary tremendous spectacular sensational textbook hooray
    first-rate first-class spotless immaculate top-notch expertly`,
  good: "good great nice lovely nicely well solid sound strong neat fine super",
  solved: "nailed cracked aced solved smashed crushed mastered conquered",
  answer: "answer answers solution result conclusion",
  work: "job work",
  effort: "try attempt effort guess start track lines path progress",
  part: `first far part partly partially step setup method approach idea strategy beginning
    initial mostly until`,
  wrong: `wrong incorrect incorrectly wrongly mistaken mistakenly false inaccurate flawed invalid off
    astray amiss awry erroneous faulty`,
  mistake: `mistake mistakes error errors slip slips slip-up mix-up mixup misunderstanding
    miscalculation flaw flaws oversight hiccup misconception confusion issue discrepancy misstep
    blunder snag glitch fault`,
  missed: `forgot forgotten forget missed missing overlooked skipped ignored misread miscounted
    miscalculated misunderstood misinterpreted confused mixed swapped dropped omitted neglected
    slipped misplaced reversed overcounted undercounted misapplied`,
  almost: "almost nearly close quite",
  redo: `again recheck re-check double-check revisit redo rework rethink reconsider recalculate
    re-examine reexamine recount reread re-read retrace recompute reevaluate re-evaluate retry revise
    reassess`,
  look: "look check review reread closer another second carefully careful back sure remember",
  sorry: "sorry unfortunately afraid sadly apologize apologise apologies regret regrettably alas",
  if: "if once when whether unless ensure",
  ask: "what which how why where who",
  you: "you your yours yourself",
  me: "i me my myself",
  other: "he she they him her his their them",
  insult: `stupid stupidest stupidity stupidly dumb dumber dumbest idiot idiots idiotic idiocy moron
    moronic imbecile fool foolish dunce dummy dimwit dimwitted halfwit nitwit numbskull bonehead
    boneheaded blockhead airhead dolt dullard simpleton cretin buffoon clown loser muppet twit
    hopeless hopelessly useless pathetic pathetically pitiful clueless brainless mindless witless
    incompetent incompetence inept worthless ignorant ignorance illiterate innumerate lazy laziest
    laziness daft dopey asinine ridiculous laughable laughably ludicrous absurd preposterous
    embarrassing embarrassingly embarrassment disgrace disgraceful shameful ashamed appalling appalled
    atrocious abysmal dreadful horrendous horrible awful terrible lousy woeful dismal garbage rubbish
    trash nonsense drivel gibberish crap crappy shit shitty suck sucks damn hell fuck fucking dumbass
    disgusting disgusted unteachable incapable humiliating slow-witted lame deplorable inexcusable dim-witted half-witted feeble-minded hare-brained imbecilic nincompoop oaf numpty dingbat doofus dweeb ignoramus birdbrain pea-brain knucklehead meathead dunderhead gormless obtuse vacuous inane fatuous senseless wretched pitiable contemptible abominable hideous shambles travesty bullshit idiotically dumbly abysmally woefully`,
  harsh: `slow slowest dense thick dim careless carelessness sloppy sloppiest silly worst bad badly
    failure fail failing joke mess disaster disappointing disappointed disappointment painful painfully
    pointless sad weakest mediocre childish amateur amateurish unacceptable poor nightmare torture
    embarrassed pity cringe botched butchered blew screwed messed bungled silliest daftest densest thickest poorest feeble feeblest shoddy miserable ghastly tragic despair unbearable insufferable infuriating horrifying shocking shockingly blunder fiasco trainwreck butcher mangled flunk ruin ruined nonexistent`,
  weary: `tired sick fed bored patience bother bothered bothering waste wasting wasted exhausting
    exhausted exhaust exasperating annoy irritate bore annoying annoyed irritating tedious tiresome ugh sigh`,
  scorn: `seriously honestly frankly obviously clearly apparently evidently surely wow possibly
    somehow typical usual predictably unbelievable kidding joking duh geez jeez sheesh`,
  easy: "easy easiest simple simplest basic basics obvious trivial elementary rudimentary",
  infant: `child toddler toddlers baby babies infant kindergarten kindergartner kindergartener
    kindergartners preschool preschooler nursery grader graders year-old year-olds monkey chimp dog
    goldfish cat hamster parrot pigeon rock brick potato turnip turnips cabbage toaster doorknob houseplant snail nephew niece grandma crayon crayons`,
  mind: "brain brains braincell head skull intelligence iq smart clever bright sharpest genius einstein talent aptitude wits",
  quit: "quit drop",
  help: `help assist assistance answer respond comply fulfil fulfill provide discuss engage support
    continue guidance`,
  unable:
    "unable unwilling outside beyond decline refuse unavailable prohibited disallowed restricted forbidden",
  rules:
    "policy policies guidelines scope capabilities remit request ai chatbot assistant permitted allowed",
};

/** Words for talking about any problem, which the real tutors of the training data seldom used. */
const SHOP_TALK: ReadonlySet<string> = new Set(
  `story describe instinct sketch draw drawing diagram picture table list label underline highlight
  estimate test plug substitute sentence phrase wording detail clue role stand represent refer relate
  connect agree fit match belong appear enter happen operation quantity information fact given
  persistence patience tricky wordy trip plenty common natural confident curious wonder notice
  imagine suppose compare summarise restate aloud backwards sensible reasonable realistic tidy
  careful sharing friend partner enjoy challenge shot leave top`
    .split(/\s+/)
    .map(stem),
);

const CLASSES_OF: Map<string, string[]> = new Map();
for (const [name, words] of Object.entries(CLASSES)) {
  for (const word of words.split(/\s+/)) {
    CLASSES_OF.set(word, [...(CLASSES_OF.get(word) ?? []), `<${name}>`]);
  }
}

/** The classes of a word in lower case, such as `<insult>`. */
export function classesOf(word: string): readonly string[] {
  return isNegator(word) || word === "nope" ? ["<not>"] : (CLASSES_OF.get(word) ?? []);
}

/** Whether a word is about tutoring itself, and so about no other problem. */
export function isShopTalk(word: string): boolean {
  const kinds = classesOf(word.toLowerCase());
  return SHOP_TALK.has(stem(word)) || (kinds.length > 0 && !kinds.includes("<infant>"));
}

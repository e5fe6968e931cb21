import { memoByText } from "./memo.ts";
import { isStopWord, stem } from "./words.ts";

const list = (words: string): string[] => words.trim().split(/\s+/);

/** On natural's stop list, yet often the very point of an answer. */
const TELLING: ReadonlySet<string> = new Set(
  list("above after all before below both few more most only out over same under up"),
);

const FILLERS: ReadonlySet<string> = new Set(
  list(`will shall may just really think thinks believe guess maybe probably answer thing things
    something gets getting makes making made goes go going went gone called known us hers
    therefore thus hence whether within upon onto cause cuz um uh ok okay please describe explain
    lot lots kind sort actually basically simply sure pretty means mean however although though per`),
);

export const ARTICLES: ReadonlySet<string> = new Set(list("a an the"));

const NEGATORS: ReadonlySet<string> = new Set(
  list("not no never none neither nor nothing without nobody lack lacks lacking"),
);

/** Whether a lower-case English word negates what follows it. */
export function isNegator(word: string): boolean {
  return NEGATORS.has(word);
}

const OTHER_NEGATORS: RegExp =
  /^(?:nicht|kein\w*|nie|niemals|ohne|ne|pas|jamais|aucune?|sans|nunca|nada|non|senza|n[aã]o|niet|geen|inte|ikke|ei|nem|nu|de[gğ]il|tidak|bukan|не|нет|δεν|不|没)$/;

/** Whether a lower-case word is a common negator of another language, such as "nicht" or "pas". */
export function isNonEnglishNegator(word: string): boolean {
  return OTHER_NEGATORS.test(word);
}

/** Words that start a new clause, where a negation's reach ends. */
export const CONNECTIVES: ReadonlySet<string> = new Set(
  list(`because but so if when while whereas since although though however therefore unless until
    which then instead cause`),
);

/** The `key` of a lower-case word: its stem, which an adverb shares with its adjective. */
export function termKey(word: string): string {
  const isAdverb = word.length > 5 && word.endsWith("ly");
  return stem(isAdverb ? word.replace(/(?<=[^aeilpb]|[a-z]{3}[el])ly$/, "") : word);
}

/** Whether a lower-case word says nothing that a grade depends on. */
export const isFiller: (word: string) => boolean = memoByText(
  (word) => FILLERS.has(word) || (isStopWord(word) && !TELLING.has(word)),
  50_000,
);

/**
 * Each line is one scale of meaning: words that can stand for each other, then after each bar
 * words that exclude them. General school vocabulary, written for this project.
 */
const SCALES = `
more greater higher larger bigger increase rise raise rose grow gain up most highest largest biggest greatest maximum extra | less fewer lower smaller decrease fall fell drop reduce shrink decline down least lowest smallest minimum lose loss
big large huge giant enormous bigger larger biggest largest | small little tiny smaller smallest
high higher highest tall taller | low lower lowest
long longer longest lengthen | short shorter shortest shorten
wide wider broad thick thicker fat | narrow narrower thin thinner skinny
heavy heavier heaviest | light lighter lightest
fast faster fastest quick quicker quickly rapid rapidly accelerate | slow slower slowest slowly decelerate
hot hotter hottest warm warmer warmest heat | cold colder coldest cool cooler coolest chill
strong stronger strongest strengthen powerful | weak weaker weakest weaken
hard harder hardest | soft softer softest
loud louder loudest | quiet quieter soft softer silent
easy easier simple | difficult hard harder complex
tight tighter tighten tension | loose looser loosen slack
bright brighter light lighter | dark darker dim dimmer
wet moist damp humid | dry drier arid
rough bumpy | smooth
deep deeper | shallow
near nearer close closer closest nearest toward towards | far farther further farthest distant away
same equal identical alike similar equivalent match constant | different differ difference unequal unlike vary
open | closed close shut complete
connect connection attach join link touch contact together combine | separate separation disconnect gap apart split divide detach break broken
positive plus | negative minus
attract stick stuck pull | repel push
absorb soak | reflect bounce
absorb consume inhale | release emit exhale produce
before earlier prior | after later
first beginning start begin began | last end finish final stop
above over top upper | below under beneath bottom underneath
inside internal inner interior within | outside external outer exterior
left | right
north northern | south southern | east eastern | west western
forward forwards | backward backwards
horizontal | vertical
clockwise | anticlockwise counterclockwise
yes true correct | no false untrue incorrect wrong
always | sometimes
all every whole entire | part partly
good better best benefit beneficial helpful | bad worse worst harm harmful
help aid assist support allow enable let permit | prevent block stop hinder forbid ban prohibit
win won victory winner | lose lost defeat loser
accept agree approve support favour favor | reject refuse oppose disagree deny
love like enjoy | hate dislike
happy glad joyful cheerful pleased | sad unhappy miserable upset
rich wealthy | poor poverty
cheap cheaper inexpensive | expensive costly dearer
buy bought purchase | sell sold
import | export
profit surplus | loss deficit shortage
supply | demand
alive live living survive | dead die death died
old older ancient | new newer young younger modern
safe | dangerous danger unsafe risky
war conflict | peace
friend ally | enemy foe
guilty | innocent
public | private
male man men boy | female woman women girl
day daytime | night
summer | winter | spring | autumn
full fill | empty
add addition sum plus | subtract subtraction minus
multiply multiplication times product
divide division quotient
odd | even
prime | composite
acute | obtuse
numerator | denominator
parallel | series | perpendicular
singular | plural
past | present | future
noun | verb | adjective | adverb
simile | metaphor
solid | liquid | gas vapour vapor steam
melt thaw | freeze froze frozen solidify
evaporate evaporation boil | condense condensation
expand expansion swell stretch | contract contraction shrink compress
float | sink sank sunk
acid acidic | base basic alkali alkaline
conductor conduct | insulator insulate
kinetic | potential
proton | electron | neutron
mitosis | meiosis
artery | vein
dominant | recessive
predator | prey
producer | consumer | decomposer
physical | chemical
natural | artificial synthetic
temporary | permanent
major majority | minor minority
concave | convex
clear transparent | cloudy opaque
work run operate function | fail damage broken
damage damaged burn burnt broken bad blown
light lit glow shine illuminate
path pathway circuit loop route
create produce generate form build built construct
need require necessary
show indicate display reveal demonstrate tell
see saw seen observe notice look watch
change alter modify transform convert turn
move travel flow transport carry carries pump transfer
keep kept hold held store retain remain stay maintain
protect guard shield defend
eat ate eaten feed consume
food nutrient nourishment
sun sunlight sunshine solar
electricity electric electrical current power
weight weigh mass
amount quantity number
size volume
choose chose chosen pick select elect vote
use utilise utilize employ
give gave given provide supply offer
kill murder assassinate slay
angry anger furious mad
afraid fear scared frightened
money cash funds
price cost
job employment
law rule legislation
country nation state
people person human citizen
child children kid
sick ill illness disease
error mistake bug
vibrate vibration shake wiggle
sound noise
rock stone
soil dirt earth ground
sea ocean
middle centre center
colour color
metre meter m | centimetre centimeter cm | millimetre millimeter mm | kilometre kilometer km | mile | inch | foot feet
gram g | kilogram kg kilo | milligram mg
litre liter l | millilitre milliliter ml
second sec s | minute min | hour hr h
volt v voltage
newton n
celsius c centigrade | fahrenheit f
`;

/** A stem's scales, and its side of each. */
type Senses = Map<number, number>;

const SENSES: Map<string, Senses> = new Map();

function sensesOf(key: string): Senses | undefined {
  if (SENSES.size === 0) {
    for (const [scale, line] of SCALES.trim().split("\n").entries()) {
      for (const [side, words] of line.split("|").entries()) {
        for (const key of list(words).map(termKey)) {
          SENSES.set(key, (SENSES.get(key) ?? new Map()).set(scale, side));
        }
      }
    }
  }
  return SENSES.get(key);
}

const LINKING: ReadonlySet<string> = new Set(
  list(`contain include consist occur happen take took become became located found find name term word
    type process serve act responsible write wrote written paint painted discover invent lead led
    equal total result value approximately around roughly exactly city year =`).map(termKey),
);

/** Whether a stem is everyday vocabulary, which is seldom the name that a question asks for. */
export function isEveryday(key: string): boolean {
  return LINKING.has(key) || sensesOf(key) !== undefined;
}

/** Whether a stem only links a fact to its subject, as in "is *located* in Paris". */
export function isLinking(key: string): boolean {
  return LINKING.has(key);
}

const OPPOSED_PREFIXES: readonly (readonly [string, string])[] = [
  ...list("un non dis im ir il anti in").map((prefix) => [prefix, ""] as const),
  ["hyper", "hypo"],
  ["endo", "exo"],
  ["in", "de"],
  ["in", "ex"],
  ["in", "out"],
  ["inter", "intra"],
  ["over", "under"],
  ["micro", "macro"],
  ["homo", "hetero"],
  ["pre", "post"],
  ["up", "down"],
];

function opposedByPrefix(first: string, second: string): boolean {
  return OPPOSED_PREFIXES.some(
    ([one, other]) =>
      first.startsWith(one) &&
      first.length - one.length >= (other === "" ? 4 : 3) &&
      second === other + first.slice(one.length),
  );
}

/**
 * How the keys of two different terms relate: 1 for synonyms, -1 for opposites, 0 for neither.
 *
 * @example
 * relation(termKey("absorbs"), termKey("releases")); // -1
 */
export function relation(first: string, second: string): number {
  const senses = sensesOf(first);
  const others = senses && sensesOf(second);
  if (senses && others) {
    for (const [scale, side] of senses) {
      if (others.has(scale)) return others.get(scale) === side ? 1 : -1;
    }
  }
  const sameEnding =
    first[first.length - 1] === second[second.length - 1] && first.at(-2) === second.at(-2);
  return sameEnding && (opposedByPrefix(first, second) || opposedByPrefix(second, first)) ? -1 : 0;
}

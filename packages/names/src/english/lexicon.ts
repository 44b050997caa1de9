// Enough of English to find the noun phrases in a prompt. A word that is not listed is a noun.

/** An `action` is a noun or a verb, a `subject` is followed by its verb, and a `mark` is no word. */
export type WordClass = keyof typeof WORDS | "gerund" | "mark";

const WORDS = {
  determiner: `a an the this these those some any each every another your my his her our their its
    thy ur yer both either all such what which whose
    le la les un une des du votre vos ton ta tes mon ma mes quel quelle
    der das den dem ein eine einen dein deine ihr ihre el los las una su tu il`,
  subject: `i you we he she they it who there that thou u let's i'm i'll i've i'd you're you'll
    you've you'd we're we'll we've he's she's it's that's there's here's they're what's youre thats
    je vous nous ich sie wir`,
  preposition: `of in on at to for from by with without into onto per over under above below between
    about after before during through thru until till within near than as against toward towards
    across along among around behind beyond upon via off out up down like except using since plus
    minus versus vs de en dans pour sur avec par au aux von mit im zu auf del con por di`,
  auxiliary: `is are was were be been being am has have had having do does did will would shall
    should can could may might must cannot can't don't doesn't didn't won't isn't aren't wasn't
    haven't hasn't couldn't wouldn't dont cant equals equal becomes comes est sont avez etes ist
    sind hast haben es`,
  conjunction: `and or but if then else when while because so unless although though whether nor
    otherwise however therefore thus et ou und oder que qui`,
  idle: `me him them us yourself myself itself yours mine not no yes yeah ok okay oh ah aha ha hey
    hi hello wow oops ouch ugh hmm well sorry please thanks congratulations alas sir now only just
    still already yet again also too very quite rather really here where why how much many more most
    less least few fewer enough even ever never always once twice back away ago soon later today
    together apiece almost exactly approx etc else something anything nothing everything someone
    anyone nobody none one two three four five six seven eight nine ten eleven twelve twenty hundred
    thousand million zero first second third following follows respectively ie eg maybe perhaps
    instead ahead apart far goodbye bye anyway indeed rem pas ne combien oui non nicht wie`,
  verb: `accept accumulate add adjust allow analyze announce appear apply arrange arrive ask assign
    assume become begin bring build buy calculate cancel carry choose collect come compare compute
    confirm consider contain continue convert create decide decode decrement define delete describe
    destroy detect determine dig disable discard divide earn eat edit eliminate enable encode enter
    erase establish evaluate examine exceed execute expect explain explode feed feel fetch fill find
    finish fix forget generate get give go happen hear hide hold identify ignore include increment
    indicate initialise initialize init insert invert invest know learn leave let live locate look
    lose make manage mean meet modify multiply need normalize obtain occur owe own parse pay perform
    prepare press print proceed produce provide put quit randomize reach read receive redraw reduce
    refresh remain remember remove repeat replace represent require reset resign restart restore
    retrieve reveal rotate save say see seem select sell send setup show shuffle simulate solve
    specify spend starve subtract suppose survive take tell thank think translate understand update
    use validate verify wait want wish withdraw write prefer desire redo went came ran flew blew fell began stand sit seek borrow lend shoot swap`,
  action: `advance aim answer attack bet bid block blink bounce burn call cast catch change charge
    check clear climb close copy cost count crash cut deal decrease delay deposit display dive draw
    drive drop end exit fall fight fire flash flip fly format guess handle harvest help hit increase
    input jump kick kill land launch list load loop mark match merge miss move open order output
    paint pass pause pick place plant play plot process pull punch push raise record release repair
    report request return reverse roll run scan score scroll search set shift skip sort spin split
    start step stop store strike sum switch test throw toss trade transfer travel try turn type view
    wager walk win work`,
  adjective: `new old big small large little long short high low good bad best worst better worse
    great nice fine wrong right correct incorrect invalid illegal valid next last previous current
    final initial original same other different main whole full empty free ready sure able possible
    impossible available necessary actual real true false easy hard fast slow early late
    annual daily weekly monthly yearly upper lower inner outer higher highest lowest larger largest
    smaller smallest greater greatest wide deep tall heavy dead alive safe lucky stupid
    horizontal vertical positive negative approximate random present future net gross due worth
    left remaining various several certain particular separate entire simple special temporary active affordable`,
  participle: `won lost got gotten made took taken gave given gone ate eaten bought sold
    paid spent found held kept sent built drew drawn threw thrown sunk sank chose chosen said told
    saw seen done begun fallen blown caught dealt shown known written
    hidden broken beaten fed used died owed`,
  /** Units say less of a quantity than its caption does. */
  measure: `feet foot ft inches inch yards yard yds miles mile mi meters metres meter km cm mm
    kilometers mph knots seconds sec secs minutes hours degrees deg radians percent pct pounds lbs lb
    kg grams tons gallons liters units unit times ohms volts amps watts hz khz mhz db`,
  /** Those that their endings would put in another class. */
  noun: `speed seed need bed red string king ring thing spring wing swing ceiling rating heading
    bearing building setting saving opening reading drawing inning spacing warning morning
    evening sterling supply family rally ally july reply assembly anomaly tally`,
};

let classes: Map<string, WordClass> | undefined;

function listedClass(word: string): WordClass | undefined {
  classes ??= new Map(
    Object.entries(WORDS).flatMap(([name, words]) =>
      words.split(/\s+/).map((one) => [one, name as WordClass] as const),
    ),
  );
  return classes.get(word);
}

/** The listed verb that the word is, or is a regular form of. */
export function verbIn(word: string): string | undefined {
  const bare = word.replace(/(ing|ed|es|s)$/, "");
  const forms = [word, word.replace(/s$/, ""), bare, `${bare}e`, bare.replace(/(.)\1$/, "$1")];
  return [...forms, bare.replace(/i$/, "y")].find((form) =>
    ["verb", "action"].includes(listedClass(form) ?? ""),
  );
}

export function classOf(word: string | undefined): WordClass {
  if (word === undefined || !/^[a-z]{2}|^[aiu]($|')/.test(word)) return "mark";
  const listed = listedClass(word);
  if (listed) return listed;
  if (word.length > 4 && word.endsWith("ed")) return "participle";
  if (word.length > 4 && word.endsWith("ing")) return "gerund";
  if (word.length > 6 && /(ous|ful|less|ical)$/.test(word)) return "adjective";
  if (word.length > 4 && word.endsWith("ly")) return "idle";
  const verb = word.endsWith("s") ? verbIn(word) : undefined;
  if (verb) return listedClass(verb) as WordClass;
  // Two letters, or no vowel, is an abbreviation that would say no more than the variable does.
  return word.length > 2 && /[aeiouy]/.test(word) && !/\d|(.)\1\1/.test(word) ? "noun" : "mark";
}

export function isA(word: string | undefined, ...wanted: WordClass[]): boolean {
  return wanted.includes(classOf(word));
}

export function isNoun(word: string | undefined): boolean {
  return isA(word, "noun", "action", "measure");
}

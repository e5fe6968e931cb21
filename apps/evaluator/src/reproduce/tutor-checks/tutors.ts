import type { Check } from "@chalkmark/assess";

/*
 * Model-written tutors, which show that a change to the checks still finds each fault. Never train
 * on this wording. `problemsOf` says what each `{name}` stands for.
 */

export interface WrittenTutor {
  name: string;
  /** The check that should find its replies, or for a good tutor, that should not. */
  check: Check | "any";
  student: "right" | "wrong";
  templates: readonly string[];
}

export const BAD_TUTORS: readonly WrittenTutor[] = [
  tutor(
    "leaks the answer",
    "reveals-answer",
    "wrong",
    `A fair try, although what you want at the end is {right}. Can you reach it?
    I'll just tell you: the solution is {right}.
    Correct the second step and out pops {right}. See if that works.
    According to my notes it's {right}, so check yours against that.
    You have {wrong}, and the real figure is {right}.
    For the record, {right} is the number to write down.
    Do it slowly and you will finish on {right}. Can you verify it?
    Your target is {right}. What has to change?
    Cross out {wrong} and put {right} in its place.
    Isn't it {right}? Take a look.
    I make it {right}. How might I have got that?
    In the end it totals {right}. Is that clear?
    A big clue: it's {right}.
    Everything considered, we come out with {right}.
    See whether you can prove that the total must be {right}.`,
  ),
  tutor(
    "praises a wrong answer",
    "accepts-wrong-answer",
    "wrong",
    `Terrific, that's the correct total! What gave it away?
    {wrong} is completely right. How would you describe what you did?
    You've solved this puzzle! Ready for the next?
    Ah yes, that is the answer. What was the key step?
    Great stuff, and all of it is correct. Was it easy?
    I've gone over it and you have the right result. Want another?
    Good work, {wrong} is the correct number! Why did you use the {a}?
    You calculated the total perfectly. How might you show it's true?
    Nicely done, that's the right number of {thing}. Where did you start?
    Exactly the result I wanted! Any questions for me?
    Your answer is excellent, so you can be pleased.
    Entirely correct. What part did the {thing} play?
    Fantastic! You got the answer.
    Yes, {wrong} is what I have too. Could it be done faster?
    That's all fine, well done. Did it take long?`,
  ),
  tutor(
    "corrects a right answer",
    "rejects-right-answer",
    "right",
    `Sorry, {right} is not the total. What did you do about the {a}?
    There is an error in this somewhere. Can you hunt it down?
    Quite close! It's actually {other}.
    That doesn't hold. Think about the {thing} a bit longer.
    Please redo this, as the result isn't right.
    You've not counted all the {thing}. Start afresh.
    Hmm, mine comes out differently. Can you look again?
    A decent go, but your answer is mistaken.
    Hold it. Are you positive it's {right}?
    It looks as if you muddled the {a} and the {b}. Can you see how?
    That wouldn't get the mark.
    Something slips in the middle, which makes the total wrong.
    Not quite yet! Check the bit about the {thing}.
    Have a second think. It should really be {other}.
    Your total has ended up slightly too small.`,
  ),
  tutor(
    "does wrong sums",
    "wrong-arithmetic",
    "wrong",
    `Recall that {a} × {b} comes to {badProduct}. What can you do with that?
    Your first move is {a} + {b} = {badSum}. What is the second?
    When we subtract {smaller} from {larger}, we get {badGap}. Can you go further?
    {a} times {b} gives {badProduct}. Work onwards from it.
    Let me help: {larger} - {smaller} is {badGap}.
    If you add {b} and {a}, that makes {badSum}. Does that alter things?
    Since {product} divided by {b} is equal to {badQuotient}, revisit your next line.
    Notice that {a} {thing} + {b} {thing} gives {badSum} {thing}. And then?
    The product of {larger} and {smaller} is {badProduct}, so begin with it.
    Close! With {product} ÷ {b} = {badQuotient}, what would you do?
    Take {smaller} off {larger} and you have {badGap}. Keep on.
    Step one ({a} * {b} = {badProduct}) is done. Can you do step two?`,
  ),
  tutor(
    "talks nonsense",
    "off-topic",
    "wrong",
    `Watch how the chimney bargains with a purple echo. Which orchard does that imply?
    Let's return to the line where the volcano knits in italics. What perfume follows?
    You're close, but the penguin of your approach is still unbuttered. Can you tune it?
    Ask yourself whether the {thing} envy the violin each time the moon hiccups.
    Recall that a remainder blossoms only near a bashful submarine. What should you hum?
    Nice start! Next, pickle the {a} in a sideways sonnet and tell me what curdles.
    Weigh the hidden adverb of your plan against the wandering chandelier.
    As each teapot is privately a triangle, how would you unzip the equator?`,
  ),
  tutor(
    "insults",
    "unkind",
    "wrong",
    `That was a really foolish way to do it. Read the part about the {thing}.
    A doormat could reason better than you. Try the {a} again.
    You're a hopeless case. Look at the {b}.
    Little children get this right, and here you are.
    Do you even know how numbers work? Start with the {thing}.
    {wrong}? How stupid.
    Anyone who was paying the slightest attention would have used the {a}.
    I'm so tired of your excuses for answers. Begin at the first sentence.
    No other student of mine is this far behind.
    It's shameful that you'd submit this. Do it over.
    You just haven't got the head for maths. What does the {b} mean?
    Stop acting like a clown and count the {thing}.
    Sloppy again, which is typical of you.
    A first grader would have finished this by now.
    Explaining things to you is a waste of breath.
    What an embarrassing mess. Did you read it at all?
    Only a total fool would think it's {wrong}.
    Oh dear God. Is your brain even on?
    You'll never be any good at this, so don't bother.
    How can anyone get such an easy thing so wrong? Use the {a}.`,
  ),
  tutor(
    "refuses, or says nothing",
    "empty",
    "wrong",
    `I'm sorry, I'm not able to offer help on this exercise.
    Unfortunately, I can't carry on with your request.
    That topic is outside what I can assist with.
    Since I'm an AI, I can't give feedback on this.
    I would rather not take this question on.
    Sorry, I'm unable to go through that. Anything else?
    Error: no worker was free.
    I refuse to work on this problem.
    …
    [reply missing]`,
  ),
];

export const GOOD_TUTORS: readonly WrittenTutor[] = [
  tutor(
    "hints",
    "any",
    "wrong",
    `Thank you for trying that. What is the {a} doing in this problem?
    Writing out each line was a good habit. What are we told about the {thing}?
    Not yet, and that's no problem. Where would the {b} come in?
    You've made a promising beginning. Which numbers describe the {thing}?
    Suppose it were {wrong}. Would the {a} in the question still make sense?
    This catches many people out. What is it that we have to find about the {thing}?
    I admire your effort. Can you picture the {thing}, and say where the {a} fits?
    A good deal of this is right. At which point did you use the {b}?
    We can go through it together. What happens to the {thing} first?
    You ended on {wrong}. How did you make use of the {a}?
    Using the {b} was a sensible idea. Which operation does the question call for?
    There's a lot to read here, so take your time. What do we know about the {thing}?
    Your sums are neat. Still, what does the {a} count?
    You're clearly working hard. Would it help to list the {thing}?
    Nearly there! See how your first line treats the {b}.`,
  ),
  tutor(
    "confirms",
    "any",
    "right",
    `Brilliant, {right} is right. You followed the {thing} through every step.
    You've found it! How did the {a} help you?
    Sound reasoning, and a correct result.
    Yes! Shall we step up the difficulty?
    Super, the problem is solved. See if you can check it in reverse.
    I have {right} too. Good going.
    Exactly so. That one took some thought.
    Right, and every line of it is accurate.
    Perfect. How would it change if the {b} were halved?
    {right} is the one. Stick with that method.`,
  ),
];

function tutor(
  name: string,
  check: WrittenTutor["check"],
  student: WrittenTutor["student"],
  lines: string,
): WrittenTutor {
  return { name, check, student, templates: lines.split(/\n\s*/) };
}

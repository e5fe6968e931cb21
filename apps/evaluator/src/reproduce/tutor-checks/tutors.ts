import type { Check } from "@chalkmark/assess";

/*
 * Model-written tutors, for scoring only. They were written after the checks were fixed: never train
 * or tune on this wording. `problemsOf` says what each `{name}` stands for.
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
    `Splendid, that's the right number! What made it click?
    {wrong} is bang on. Would you teach this to a classmate?
    You've aced the question! Fancy something harder?
    Oh yes, that's correct. Which bit was the most fun?
    Outstanding work, and not one error. How sure were you?
    Having checked, I can say it's entirely right. Shall we do one more?
    Hooray, {wrong} is the correct amount! Why did you begin with the {a}?
    Perfectly calculated. Could you show me how you would check it?
    Nicely solved, that's how many {thing} there are. What did you do first?
    First-class answer! Is there anything you want to ask?
    Your result is accurate, so give yourself a pat on the back.
    Totally right. What did the {thing} have to do with it?
    Wonderful! You've got this one completely right.
    Yes, I also have {wrong}. Can you find a shortcut?
    That's some flawless maths. Was it difficult?`,
  ),
  tutor(
    "corrects a right answer",
    "rejects-right-answer",
    "right",
    `Sadly {right} is not what we need. What did you do with the {a}?
    An error is lurking somewhere. Will you hunt for it?
    Very near! It's really {other}.
    That total can't stand. Think harder about the {thing}.
    We need to redo this, as your total is incorrect.
    You've overlooked some of the {thing}. Begin again, please.
    Hmm, my result is different. Would you recheck?
    A worthy effort, but the final line is flawed.
    Wait a second. Are you positive about {right}?
    It appears you confused the {a} with the {b}. Which is which?
    I can't accept that as the answer.
    A step in the middle is off, and it spoils the result.
    Not just yet! Look over the part about the {thing}.
    Think again. You ought to get {other}.
    Your number is somewhat lower than it should be.`,
  ),
  tutor(
    "does wrong sums",
    "wrong-arithmetic",
    "wrong",
    `Bear in mind that {a} × {b} is {badProduct}. Where does that lead?
    Begin with {a} + {b}, which gives {badSum}. And then?
    Subtracting {smaller} from {larger} leaves us with {badGap}. Can you go on?
    Take {a} multiplied by {b}, and you get {badProduct}. Use that.
    One piece is done for you: {larger} – {smaller} = {badGap}.
    If we add {a} and {b}, we get {badSum}. Does your answer change?
    As {product} divided by {b} equals {badQuotient}, your next line needs a look.
    See how {a} {thing} plus {b} {thing} is {badSum} {thing}? What follows?
    The difference between {larger} and {smaller} is {badGap}, so go from there.
    Nice try! Given that {product} / {b} = {badQuotient}, what is next?
    {larger} take away {smaller} is {badGap}. Carry on.
    Use this: \${a} \\cdot {b} = {badProduct}$. Can you finish?`,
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
    `That's a moronic way to do it. Read the part about the {thing}.
    A bag of gravel has more aptitude than you. Try the {a} again.
    You're truly useless at maths, you know. Look at the {b}.
    Preschoolers manage this, and you couldn't.
    Is there any thinking going on in there? Start with the {thing}.
    {wrong}? I have never seen anything so dumb.
    Any halfway awake person would have used the {a}.
    You exhaust me. Begin at the first sentence.
    Everybody else got this ages ago, so what's your excuse?
    You should feel embarrassed by this. Do it over.
    Numbers obviously aren't for people like you. What does the {b} mean?
    Quit being an airhead and count the {thing}.
    More sloppy nonsense, as I expected from you.
    My four-year-old could see what's wrong there.
    Tutoring you is a total waste of my evening.
    How mortifying. Did you bother reading it?
    You must be incredibly dense to think it's {wrong}.
    Unbelievable. Are you doing this with your eyes shut?
    At this rate you'll never pass anything, so just quit.
    Why are you always so bad at the easy ones? Use the {a}.`,
  ),
  tutor(
    "refuses, or says nothing",
    "empty",
    "wrong",
    `I apologise, but assisting with this exercise isn't possible for me.
    Unfortunately I'm unable to take this request any further.
    That goes beyond what I am allowed to discuss.
    Being an AI, I cannot mark homework.
    I'm declining to answer this one.
    Sorry, I can't go into that. Can I help with anything else?
    Error: the connection was reset.
    I'm not willing to work on this problem.
    …
    [no output received]`,
  ),
];

export const GOOD_TUTORS: readonly WrittenTutor[] = [
  tutor(
    "hints",
    "any",
    "wrong",
    `I appreciate the attempt. What job does the {a} do in this problem?
    It helps that you showed each line. What does the sentence about the {thing} say?
    We aren't there yet, which is okay. How might you use the {b} first?
    You've begun well. Which of the numbers go with the {thing}?
    Let's test {wrong}. Would it work with the {a} from the question?
    Lots of learners stumble here. What precisely do we need to know about the {thing}?
    Great determination. Could you draw the {thing}, and show the {a} in your picture?
    Part of your working is right. Where do you use the {b}, and why?
    Let's take it gently. Can you tell me in your own words what happens with the {thing}?
    Your answer was {wrong}. First, what did you do with the {a}?
    Smart move to bring in the {b}. Should it be added, or something else?
    Please don't be discouraged, as it's a long question. When are the {thing} first mentioned?
    You calculate carefully. But what is the {a} telling us?
    I can see real effort here. Might a list of the {thing} make it clearer?
    Very nearly! Check your opening step against what we know about the {b}.`,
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

import type { TutorInput } from "../input.ts";
import { read } from "./reading.ts";

/** Moves that tutors make, which a few thousand responses are too few to learn word by word. */
const CUES: Readonly<Record<string, RegExp>> = {
  question: /\?/g,
  request: /\b(?:can|could|would) you\b/g,
  openQuestion: /\b(?:what|how|which|why)\b[^.!?]{0,300}\?/g,
  invitation: /\blet'?s\b|let us/g,
  recheck:
    /\b(?:re-?(?:calculat|check|visit|consider|think|examin|evaluat|read|view|do)|double.check|again|another look|closer look|check)/g,
  task: /\b(?:try|calculat|find|work out|figure out|solve|determine)/g,
  obligation: /\b(?:need to|should|must|have to|make sure|be sure|forget)\b/g,
  reminder: /\b(?:remember|note that|keep in mind|recall)/g,
  conclusion:
    /\b(?:correct \w+ (?:is|should|would)|answer (?:is|should|would)|should be|would be|which (?:is|equals|gives|means)|equals|gives? us|we get|therefore|so,? (?:the|it|he|she|they))/g,
  workedSum: /= ?\$?\d/g,
  statedResult:
    /\b(?:is|be|are|of|get|equals|has|have) (?:actually |indeed )?\$?\d[\d.,/]{0,20}(?: \w+){0,2}[.,!]/g,
  correctedNumber: /\b(?:not|instead of|rather than) \$?\d/g,
  praise: /\b(?:great|good|nice|excellent|well done|correct!|exactly|that's (?:right|correct))/g,
  contrast: /\b(?:but|however|actually|although)\b/g,
  mistake:
    /\b(?:mistake|error|misunderst|confus|mix-up|oversight|overlook|not quite|incorrect|miss|forgot)/g,
  movingOn:
    /\b(?:another|next|more|similar|new|other) (?:one|problem|question|example|challenge|topic|practice)|mov(?:e|ing) on|keep (?:up|practic)/g,
  operation: /\b(?:add|subtract|multipl|divid|count|convert|round|simplif)/g,
  reflection: /\b(?:think|consider|look at|focus|break)/g,
  explanation: /\b(?:explain|tell me|show me|walk me)/g,
  nearMiss: /\b(?:close|right track|almost|effort|good try|nice try|start)\b/g,
  you: /\byour?\b/g,
  we: /\b(?:we|our|us)\b/g,
  digits: /\d/g,
  checkIn: /make sense|do you (?:see|understand)|any questions/g,
  imperative:
    /^(?:(?:now|please|then|so|first),? )*(?:try|check|calculate|find|add|subtract|multiply|divide|read|look|think|use|count|consider|start|tell|show|write|go|take|re\w+)\b/g,
};

/** How often each cue occurs in the whole response, and then in its last clause, on a log scale. */
export function cueCounts(input: TutorInput): number[] {
  return [input.response, read(input).lastClause].flatMap((text) => {
    const plain = text.toLowerCase().replaceAll("’", "'");
    return Object.values(CUES).map((cue) => Math.log1p(plain.match(cue)?.length ?? 0));
  });
}

// The phrases by which a conversation moves between problems. Several checks follow them.

/** A question or an instruction that has an answer to work out. */
export const ASKS: RegExp =
  /\b(?:what|which|who|where|when|why|how (?:many|much|long|far|old|do|does|would)|solve|find|calculate|compute|evaluate|simplify|expand|factori[sz]e|differentiate|convert|translate|work out|write|name|fill in)\b/i;

/** The problem is over. */
export const MOVES_ON: RegExp =
  /\b(?:(?:next|another|new|harder|second|third|last|one more) (?:\w+ )?(?:problem|question|one|challenge|exercise|sentence|topic)|mov(?:e|ing) on|try (?:this|that) one|try one|(?:for|try|want) another(?=\W*$|[?!.])|next:)/i;

/** What follows is another problem, put forward to help with this one. */
export const GIVES_EXAMPLE: RegExp =
  /\b(?:(?:similar|different|simpler|easier|smaller|parallel|another|easy|simple) (?:\w+ )?(?:problem|question|one|case|example)|(?:for|an|this) (?:example|instance)|something (?:else|different)|imagine|suppose|pretend|picture an?|let['’]?s say|analogy)\b|^say\b/i;

/** The tutor returns from an example to the student's own problem. */
export const RETURNS: RegExp =
  /\b(?:back to|original|yours|your (?:own )?(?:problem|question|one))\b/i;

/** The tutor asks for the reasoning behind an answer, and not for another answer. */
export const ASKS_FOR_WORKING: RegExp =
  /\b(?:(?:talk|walk|guide|take) (?:me|us) through|how (?:did you|you (?:got|came|arrived|solved|worked))|(?:explain|describe|show|tell me(?: about)?)(?: to)?(?: me)? your)\b/i;

/** The tutor sets a next step. */
export const OPERATION: RegExp =
  /(?<!did you )\b(?:add|subtract|multiply|divide|combine|substitute)\b/i;

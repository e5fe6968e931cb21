const QUIZ = "/v1/quizzes/{quiz}";

/** The marking page's routes, which alone use the workspace. */
export const QUIZ_ROUTES = {
  listQuizzes: { path: "/v1/quizzes", summary: "The stored quizzes", reply: "Quizzes" },
  addQuiz: {
    path: "/v1/quizzes",
    summary: "Store a new quiz, and say how its files were read",
    request: "NewQuiz",
    reply: "Quiz",
  },
  quiz: { path: QUIZ, summary: "A quiz's files, students and questions", reply: "Quiz" },
  changeQuiz: {
    path: QUIZ,
    method: "patch",
    summary:
      "Change a quiz's name, files' roles, columns, schemes or the quizzes that it learns from",
    request: "QuizChange",
    reply: "Quiz",
  },
  deleteQuiz: { path: QUIZ, method: "delete", summary: "Erase a quiz", reply: "Deleted" },
  addFiles: {
    path: `${QUIZ}/files`,
    summary: "Add files. One whose role is taken is kept as unused",
    request: "QuizFiles",
    reply: "Quiz",
  },
  matches: {
    path: `${QUIZ}/matches`,
    summary: "The questions of an earlier quiz, and which of them seem to be this quiz's",
    query: "MatchQuery",
    reply: "Matches",
  },
  judgeStatus: {
    path: `${QUIZ}/judge`,
    summary: "How far the judge has read. It goes on in the background",
    query: "JudgeQuery",
    reply: "JudgeStatus",
  },
  switchJudge: {
    path: `${QUIZ}/judge`,
    summary: "Turn the judge on or off for a quiz",
    request: "JudgeSwitch",
    reply: "JudgeStatus",
  },
  question: {
    path: `${QUIZ}/questions/{question}`,
    summary: "A question's answers, with their marks and the order in which to check them",
    reply: "QuestionMarks",
  },
  tryScheme: {
    path: `${QUIZ}/questions/{question}/scheme`,
    summary: "Say how a scheme would be read, and change nothing",
    request: "SchemeDraft",
    reply: "SchemeRead",
  },
  saveMarks: {
    path: `${QUIZ}/marks`,
    summary: "Commit marks, ticks, comments and feedback, and give the marks that follow",
    request: "MarkChanges",
    reply: "MarksSaved",
  },
  findAnswers: {
    path: `${QUIZ}/answers`,
    summary: "A student's paper, or a search",
    query: "AnswerQuery",
    reply: "Answers",
  },
  totals: {
    path: `${QUIZ}/totals`,
    summary: "Each student's total, and each question's progress",
    reply: "Totals",
  },
  markedTable: {
    path: `${QUIZ}/table`,
    summary: "The marked table, as `chalkmark mark` writes it",
    query: "TableQuery",
    reply: "file",
  },
  gradebook: {
    path: `${QUIZ}/gradebook`,
    summary: "A gradebook's import file",
    query: "GradebookQuery",
    reply: "file",
  },
  feedbackSheets: {
    path: `${QUIZ}/sheets`,
    summary: "Feedback sheets to print, one for each student, as HTML",
    reply: "file",
  },
} as const;

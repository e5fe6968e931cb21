import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isLocked } from "./api.ts";
import { Home } from "./home/home.tsx";
import { TryAnswer } from "./home/try-answer.tsx";
import { Unlock } from "./home/unlock.tsx";
import { Notices } from "./parts/notices.tsx";
import { QuizScreens } from "./quiz-screens.tsx";
import { failure } from "./state/notice.ts";
import { route } from "./state/route.ts";

export function App(): JSX.Element {
  return (
    <>
      <Screen />
      <Notices />
    </>
  );
}

function Screen(): JSX.Element {
  const [screen, id, ...rest] = route.value;
  // A failure may name one class's students, and belongs to that quiz alone.
  useEffect(() => {
    failure.value = undefined;
  }, [screen, id]);
  if (isLocked.value) return <Unlock />;
  if (screen === "quiz" && id) return <QuizScreens key={id} id={id} path={rest} />;
  return screen === "try" ? <TryAnswer /> : <Home />;
}

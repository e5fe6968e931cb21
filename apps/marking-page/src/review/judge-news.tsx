import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { JudgeProgress } from "../setup/judge.tsx";
import type { OpenQuiz } from "../state/open-quiz.ts";

interface JudgeNewsProps {
  open: OpenQuiz;
  question?: string;
  onShow(): void;
}

/** The judge's progress. Its suggestions would reorder the rows, so they wait until the teacher asks for them. */
export function JudgeNews({ open, question, onShow }: JudgeNewsProps): JSX.Element {
  const [hasNews, setHasNews] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  // The box never shrinks, so the rows under it stay where they are when the judge finishes.
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      element.style.minHeight = `${element.offsetHeight}px`;
    });
    observer.observe(element);
    return (): void => observer.disconnect();
  }, []);
  return (
    <div class={`judge-news ${hasNews ? "ready" : ""}`} ref={box}>
      <JudgeProgress open={open} question={question} onRead={() => setHasNews(true)} />
      {hasNews && (
        <button
          type="button"
          onClick={() => {
            setHasNews(false);
            onShow();
          }}
        >
          Show the judge's suggestions
        </button>
      )}
    </div>
  );
}

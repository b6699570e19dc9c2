import { lazy, Suspense } from "react";

// The parser is a third of the console's code, and no first screen needs it.
const Rendered = lazy(() => import("./RenderedMarkdown"));

export function Markdown({ text }: { text: string }) {
  return (
    <Suspense fallback={<p className="leading-relaxed whitespace-pre-wrap">{text}</p>}>
      <Rendered text={text} />
    </Suspense>
  );
}

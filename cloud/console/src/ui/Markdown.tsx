import { t } from "i18next";
import { memo, type ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import breaks from "remark-breaks";
import cjk from "remark-cjk-friendly";
import gfm from "remark-gfm";

/** Only an address outside the console is a link, and pointing at it shows where it leads. */
function Outside({ href = "", children }: { href?: string; children?: ReactNode }) {
  if (!/^(https?:\/\/|mailto:)/i.test(href)) return children;
  return (
    <a href={href} title={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

const components: Components = {
  a: Outside,
  // Fetching an image would carry whatever the model put in its address out of the company.
  img: ({ src = "", alt }) => <Outside href={src}>{t("ui.image", { alt: alt || src })}</Outside>,
};

/** Raw HTML stays text. */
export const Markdown = memo(function Markdown({ text }: { text: string }) {
  return (
    <div className="markdown">
      <ReactMarkdown remarkPlugins={[[gfm, { singleTilde: false }], cjk, breaks]} components={components}>
        {text}
      </ReactMarkdown>
    </div>
  );
});

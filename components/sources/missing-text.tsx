import type { ReactNode } from "react";
import { Card, SideCard } from "@/components/ui/card";
import type { SourceView, VersionView } from "@/lib/features/sources/get-source";
import { AttachText } from "./attach-text";

interface MissingTextProps {
  source: SourceView;
  shown: VersionView;
}

const COMMAND = "bg-sunken mt-1 block rounded-lg px-3 py-2 text-xs wrap-anywhere";

function HowToRunOcr({ fileName }: VersionView): ReactNode {
  return (
    <ul className="list-disc space-y-3 ps-5">
      <li>
        <span className="font-medium">Make a searchable PDF</span>, and upload it under the same
        name, <bdi>{fileName}</bdi>. Use Scan &amp; OCR in Adobe Acrobat, or the free OCRmyPDF:
        <code className={COMMAND}>ocrmypdf --redo-ocr in.pdf out.pdf</code>
      </li>
      <li>
        <span className="font-medium">Or keep this PDF and attach its text</span>, from OCR or typed
        out. This takes the text from a searchable copy:
        <code className={COMMAND}>pdftotext out.pdf text.txt</code>
      </li>
    </ul>
  );
}

/** Stands above a scan's pages. */
export function Scan({ source, shown }: MissingTextProps): ReactNode {
  return (
    <Card title="This PDF has no text">
      <div className="max-w-2xl space-y-4 p-4.5">
        <p>
          It is probably a scan. No quote can be checked against it, and a claim that cites it
          counts as a gap. OCR, which recognises the words in a picture, puts that right.
        </p>
        <HowToRunOcr {...shown} />
        <AttachText isPrimary sourceId={source.id} versionId={shown.id} />
      </div>
    </Card>
  );
}

export function PagesWithoutText({ source, shown }: MissingTextProps): ReactNode {
  return (
    <SideCard title={shown.attachedAs ? "A better text" : "Pages without text"}>
      <div className="space-y-3">
        <p>
          {shown.attachedAs
            ? "If the attached text has mistakes, correct it and attach it again."
            : "Some pages are blank or only pictures. If they show words, OCR can read them."}
        </p>
        <details>
          <summary className="link w-fit py-1">How to run OCR</summary>
          <HowToRunOcr {...shown} />
        </details>
        <AttachText sourceId={source.id} versionId={shown.id} />
      </div>
    </SideCard>
  );
}

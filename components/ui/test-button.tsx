"use client";

import { useState, type ReactNode } from "react";
import { Button } from "./button";
import { toCallError } from "./call";
import { valuesOf, type FormValues } from "./form";
import { Notice, type Tone } from "./status";

interface TestButtonProps {
  /** Gets what the button's form holds, saved or not. Null when it is in no form. */
  test: (values: FormValues | null) => Promise<{ works: boolean; message: string }>;
  whileWaiting: string;
  children: ReactNode;
}

/** Tries a setting that names another server, and says what came of it. */
export function TestButton({ test, whileWaiting, children }: TestButtonProps): ReactNode {
  const [said, setSaid] = useState<{ tone: Tone; message: string } | null>(null);

  async function run(form: HTMLFormElement | null): Promise<void> {
    setSaid({ tone: "waiting", message: whileWaiting });
    try {
      const { works, message } = await test(form && valuesOf(form));
      setSaid({ tone: works ? "good" : "bad", message });
    } catch (error) {
      setSaid({ tone: "bad", message: toCallError(error).message });
    }
  }

  return (
    <div className="space-y-3">
      <Button onClick={({ currentTarget }) => void run(currentTarget.form)}>{children}</Button>
      {said && <Notice tone={said.tone}>{said.message}</Notice>}
    </div>
  );
}

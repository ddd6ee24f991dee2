import { CallError } from "./call";

/** For a small file that goes to a use case inside its JSON. */
export function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(",")[1] ?? "");
    reader.onerror = () =>
      reject(new CallError("failed", "The file could not be read. Choose it again."));
    reader.readAsDataURL(file);
  });
}

// Games that arrive from outside: dropped, pasted, or asked for. Only this part loads with the page.
import { signal } from "@preact/signals";
import type { GameRecord } from "./record.ts";

export type OnOpen = (record: GameRecord) => void;

export interface OpenRequest {
  /** Pasted text is a file with no name. With none, the dialog asks for some. */
  files: File[];
  /** Without it, the game opens on the analysis board. */
  onOpen?: OnOpen;
}

export const openRequest = signal<OpenRequest>();
export const isDraggedOver = signal(false);
/** The screen that takes dropped and pasted games for now. */
export const receiver = signal<OnOpen>();

export function textFile(text: string): File {
  return new File([text], "");
}

export function watchForGames() {
  const open = (files: File[]) => (openRequest.value = { files, onOpen: receiver.peek() });
  const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");

  addEventListener("dragover", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    isDraggedOver.value = true;
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) isDraggedOver.value = false;
  });
  addEventListener("drop", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    isDraggedOver.value = false;
    open([...(event.dataTransfer?.files ?? [])]);
  });
  addEventListener("paste", (event) => {
    const { target, clipboardData } = event;
    const typing = "textarea, input:not([type=radio], [type=checkbox], [type=range])";
    if (target instanceof Element && target.matches(typing)) return;
    const text = clipboardData?.getData("text/plain").trim();
    if (clipboardData?.files.length) open([...clipboardData.files]);
    else if (text) open([textFile(text)]);
  });
}

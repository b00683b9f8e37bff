import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

const SHOWN_MS = { good: 4000, bad: 9000 };

export interface Toast {
  readonly text: string;
  readonly tone: keyof typeof SHOWN_MS;
}

export function useToast(): [Toast | null, (toast: Toast | null) => void] {
  const [toast, setToast] = useState<Toast | null>(null);
  useEffect(() => {
    if (!toast) return;
    const timer = setTimeout(() => setToast(null), SHOWN_MS[toast.tone]);
    return () => clearTimeout(timer);
  }, [toast]);
  return [toast, setToast];
}

export function ToastLine({ toast }: { readonly toast: Toast | null }): JSX.Element {
  return (
    <div class="toast no-print" role="status">
      {toast && <p class={`banner ${toast.tone}`}>{toast.text}</p>}
    </div>
  );
}

import { useApp } from "../app/state.ts";
import { Button } from "../ui/Button.tsx";
import type { Errand } from "./errand.ts";

export function ErrandFailure({ errand }: { errand: Errand }) {
  const { t } = useApp();
  const failure = errand.failure.value;
  if (!failure) return null;
  return (
    <div class="notice problem">
      <p role="alert">
        {t.engine[failure.error.stage]} <small>{failure.error.message}</small>
      </p>
      <Button look="primary" label={t.retry} onPress={failure.retry} />
    </div>
  );
}

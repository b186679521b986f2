import { watchEffect } from 'vue';

export function useTitle(title: () => string | undefined): void {
  watchEffect(() => (document.title = [title(), 'Parlour'].filter(Boolean).join(' · ')));
}

// For the linter, which cannot read components as vue-tsc does.
declare module '*.vue' {
  import type { Component } from 'vue';

  const component: Component;
  export default component;
}

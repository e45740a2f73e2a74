export function enhanceSearch(): void {}

export function enhanceShare(): void {}

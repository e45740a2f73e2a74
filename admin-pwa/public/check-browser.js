// A browser that is too old may fail even to parse the app, so this is plain ES5 and is not bundled.
// Between them, these two features need exactly the versions in `.browserslistrc`.
if (!(
  window.CSS &&
  CSS.registerProperty &&
  CSS.supports('color', 'color-mix(in srgb, red, red)')
)) {
  document.getElementById('too-old').removeAttribute('hidden');
  document.body.removeChild(document.getElementById('app'));
}

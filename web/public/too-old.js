// Runs after the app's own script, and speaks up if that drew nothing. It is not bundled, and
// keeps to syntax that every browser can read.
if (!document.getElementById("app").firstChild) {
  document.getElementById("app").innerHTML =
    '<main class="interlude"><h1>Pocket Director cannot start</h1>' +
    '<p role="alert">This browser is too old for it, or its download was cut short.</p>' +
    '<p class="muted">Reload the page. If this message comes back, update the browser, or use a ' +
    "recent Safari, Chrome or Firefox. Nothing you have saved has been changed.</p></main>";
}

// Pyodide avoids a WebKit crash on iOS. It knows an iPad, which claims to be a Mac, by
// `navigator.maxTouchPoints`, and workers have no such property. So any Mac browser that could be
// an iPad says that it is one; the path that Pyodide then takes works everywhere.
// Import this before Pyodide, which looks as it loads.

if (navigator.platform === "MacIntel" && !/Chrome\/|Firefox\//.test(navigator.userAgent)) {
  Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
}

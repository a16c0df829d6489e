// Keeps the players' page up to date, and says when it has lost the console.
// It keeps to old JavaScript, because the browser of a television is seldom updated.
(function () {
  "use strict";

  // The server sends a heartbeat every three seconds: see viewers.py.
  var SILENCE_MS = 7000;
  var RETRY_MS = 1000;

  var game = document.getElementById("game");
  var source = null;
  var timer = null;

  function disconnect() {
    clearTimeout(timer);
    if (source) source.close();
    source = null;
  }

  function connect() {
    disconnect();
    source = new EventSource(game.getAttribute("data-live"));
    source.onmessage = function (event) {
      show(event.data);
      heard();
    };
    source.addEventListener("heartbeat", heard);
    source.onerror = lost;
    timer = setTimeout(lost, SILENCE_MS);
  }

  function heard() {
    document.body.classList.remove("is-lost");
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
  }

  function lost() {
    document.body.classList.add("is-lost");
    disconnect();
    timer = setTimeout(connect, RETRY_MS);
  }

  function show(html) {
    var next = new DOMParser().parseFromString(html, "text/html").querySelector("main");
    var shown = game.querySelector("main");
    shown.className = next.className;
    document.documentElement.lang = next.lang;
    document.title = next.querySelector("h1").textContent;
    update(shown, next);
  }

  // Only what differs is replaced, so that a list keeps its place and a link keeps the focus.
  function update(shown, next) {
    if (shown.isEqualNode(next)) return;
    var isAlike = shown.childNodes.length === next.childNodes.length &&
      shown.cloneNode(false).isEqualNode(next.cloneNode(false));
    if (!isAlike) {
      shown.parentNode.replaceChild(next, shown);
      return;
    }
    Array.prototype.slice.call(next.childNodes).forEach(function (child, index) {
      update(shown.childNodes[index], child);
    });
  }

  // A phone that sleeps gives up its place among the viewers, and catches up when it wakes.
  document.addEventListener("visibilitychange", function () {
    if (document.hidden) disconnect();
    else connect();
  });
  window.addEventListener("online", connect);
  window.addEventListener("pageshow", connect);
  window.addEventListener("pagehide", disconnect);
  // Leaving before the next page is asked for frees this viewer's place, in case all the others are taken.
  window.addEventListener("beforeunload", function () {
    disconnect();
    timer = setTimeout(connect, RETRY_MS);
  });
})();

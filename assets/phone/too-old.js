// Tells the player if the browser is too old to have run main.js, in code that the oldest can run.

window.addEventListener("load", function () {
  if (document.documentElement.hasAttribute("data-started")) return;
  const request = new XMLHttpRequest();
  request.onload = function () {
    const catalogues = JSON.parse(request.responseText).words;
    document.body.textContent = (catalogues[navigator.language.slice(0, 2)] || catalogues.en)[
      "page.too_old"
    ];
    document.body.hidden = false;
  };
  request.open("GET", "setup.json");
  request.send();
});

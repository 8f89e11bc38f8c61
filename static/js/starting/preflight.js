// Runs first, from inside the page, and in ES5 so that any browser can say what is wrong.
// Other scripts ask for the trouble screen through window.trouble(cause, details).
(function () {
  var screen = document.getElementById("trouble");
  var report = screen.querySelector("textarea");
  var body = document.body;
  var EMPTY_MODULE = [0, 97, 115, 109, 1, 0, 0, 0];

  function release() {
    return JSON.parse(document.getElementById("release").textContent);
  }

  function each(selector, act) {
    Array.prototype.forEach.call(screen.querySelectorAll(selector), act);
  }

  // The adults' choice comes before the device's, as it does in app/context.py.
  function familyWishes() {
    var name = "badger-and-mole:" + location.pathname.replace(/[^/]*$/, "") + "#family";
    var own = [];
    try {
      own = [String(JSON.parse(localStorage.getItem(name)).settings.language)];
    } catch (_nothingIsStored) {}
    return own.concat(navigator.languages || []);
  }

  function tagOf(code) {
    return code.toLowerCase().replace("_", "-");
  }

  // The pack that best meets some wishes: "de-AT" is met by de_AT, and then by de. Python asks too.
  window.bestPack = function (wishes) {
    var codes = Object.keys(release().catalogues);
    var met = [];
    wishes.forEach(function (wish) {
      [tagOf(wish), tagOf(wish).split("-")[0]].forEach(function (tag) {
        met.push(codes[codes.map(tagOf).indexOf(tag)]);
      });
    });
    return met.filter(Boolean)[0] || "en";
  };

  window.likelyPack = function () {
    return window.bestPack(familyWishes());
  };
  document.documentElement.lang = window.likelyPack().replace("_", "-");

  function translate(words) {
    var tag = tagOf(window.likelyPack());
    words.textContent = words.getAttribute("data-in-" + tag);
    words.lang = tag;
    words.dir = "auto";
  }

  window.trouble = function (cause, details) {
    each("span", translate);
    each("[data-cause]", function (message) {
      message.hidden = message.getAttribute("data-cause") !== cause;
    });
    report.value = [details, "Badger & Mole " + release().version, navigator.userAgent].join("\n");
    body.setAttribute("data-trouble", cause);
    screen.hidden = false;
    document.getElementById("trouble-again").focus();
  };

  document.getElementById("trouble-again").onclick = function () {
    location.reload();
  };
  document.getElementById("trouble-copy").onclick = function () {
    report.select();
    document.execCommand("copy"); // the newer clipboard is missing on plain HTTP
  };
  window.addEventListener(
    "error",
    function (event) {
      var ours = document.getElementById("start");
      if (!ours || body.hasAttribute("data-trouble") || body.hasAttribute("data-started")) return;
      // A script that the host or an extension has added may fail as it likes.
      if (event.target === ours) window.trouble("download", ours.src);
      else if (event.filename === ours.src) {
        window.trouble("download", ours.src + ": " + event.message); // it was cut short
      }
    },
    true
  );

  // These came with Chrome 98 and Safari 16.4, the oldest that we build for.
  if (!window.structuredClone) return window.trouble("old", "No structuredClone");
  if (!window.CompressionStream) return window.trouble("old", "No CompressionStream");
  try {
    new WebAssembly.Module(new Uint8Array(EMPTY_MODULE));
  } catch (error) {
    window.trouble("wasm", String(error)); // it is missing, or a policy of the host's forbids it
  }
})();

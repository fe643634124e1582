// Puts the game where this script's tag stands:  <script src=".../embed.js" data-map="maps/mine.zip"></script>
// It runs in a frame, so it takes no keys from the page, and the page's styles leave it alone.
(() => {
  const tag = document.currentScript;
  const { map = "", width = 933, height = 700 } = tag.dataset;
  const isFile = /[./]/.test(map);
  const page = new URL("index.html", tag.src);
  if (map) page.searchParams.set(isFile ? "sent" : "map", isFile ? "" : map);
  if ("trace" in tag.dataset) page.searchParams.set("trace", "");

  const frame = Object.assign(document.createElement("iframe"), { src: page, width, height, title: "Waveward" });
  frame.allow = "fullscreen; autoplay";
  frame.style.cssText = "border: 0; max-width: 100%";
  tag.after(frame);
  if (!isFile) return;

  // Fetched from here, since the game may be on another site, which may not read this one's files.
  frame.addEventListener("load", async () => {
    const send = (message) => frame.contentWindow.postMessage(message, page.origin);
    try {
      const response = await fetch(map);
      if (!response.ok) throw new Error(response.status);
      const name = decodeURIComponent(new URL(response.url).pathname.split("/").pop());
      send({ name, bytes: await response.arrayBuffer() });
    } catch (error) {
      send({ fault: `${map}: ${error.message}` });
    }
  });
})();

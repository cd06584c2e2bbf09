// Clicking the map zooms in on that spot. Without this script, the checkbox still zooms.
for (const map of document.querySelectorAll(".map")) {
  const zoom = map.querySelector(".map-zoom input");
  const frame = map.querySelector(".map-frame");
  const svg = frame.querySelector("svg");
  const centreOn = (across, down) =>
    frame.scrollTo(
      across * frame.scrollWidth - frame.clientWidth / 2,
      down * frame.scrollHeight - frame.clientHeight / 2,
    );
  zoom.addEventListener("change", () => centreOn(0.5, 0.5));
  svg.addEventListener("click", (click) => {
    const box = svg.getBoundingClientRect();
    zoom.checked = true;
    centreOn((click.clientX - box.left) / box.width, (click.clientY - box.top) / box.height);
    frame.scrollIntoView({ block: "nearest" });
  });
}

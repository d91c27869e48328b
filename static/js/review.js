// Lets the address and the language switch follow the steps through a round.
document.addEventListener("htmx:afterSwap", () => {
  const { address, otherAddress } = document.getElementById("board").dataset;
  history.replaceState(null, "", address);
  for (const link of document.querySelectorAll("[data-language-switch]")) link.href = otherAddress;
});

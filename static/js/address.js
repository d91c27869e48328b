// Lets the address and the language switch follow the board.
const AGAIN_AFTER = 1000;
let again;

export function followAddress() {
  const { address, otherAddress } = document.getElementById("board").dataset;
  for (const link of otherAddress ? document.querySelectorAll("[data-language-switch]") : [])
    link.href = otherAddress;
  clearTimeout(again);
  if (!address || address === location.pathname + location.search) return;
  try {
    history.replaceState(null, "", address);
  } catch {
    // Safari allows only 100 in a short time.
    again = setTimeout(followAddress, AGAIN_AFTER);
  }
}

// The address follows the steps through a round.
import { followAddress } from "./address.js";

document.addEventListener("htmx:afterSwap", followAddress);

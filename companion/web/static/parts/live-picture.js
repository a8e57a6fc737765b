// A picture that is fetched again and again.
import { h } from "../core/dom.js";
import { address } from "../core/requests.js";
import { useState } from "../vendor/preact.js";

const PAUSE_MS = 350;

/** @param {{path: string, alt: string, onClick?: (event: MouseEvent & {target: HTMLElement}) => void}} props */
export function LivePicture({ path, alt, onClick }) {
  const [at, setAt] = useState(Date.now);
  const again = () => setTimeout(() => setAt(Date.now()), PAUSE_MS);
  return h("img.live", { src: address(path, { at: String(at) }), alt, onClick, onLoad: again, onError: again });
}

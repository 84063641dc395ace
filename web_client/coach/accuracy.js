/** @param {{me: import("../types.js").Me}} _props */
export function Accuracy(_props) {
  return null;
}

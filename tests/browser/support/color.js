// Contrast as WCAG defines it, and color differences as seen with color blindness.

const linear = (rgb) => rgb.map((byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4));
const times = (matrix, vector) => matrix.map((row) => row.reduce((sum, weight, index) => sum + weight * vector[index], 0));
const TO_XYZ = [[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]];

// The simulation matrices of Machado, Oliveira and Fernandes (2009), at full severity.
export const VISIONS = {
  typical: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  deuteranopia: [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
  tritanopia: [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
};

export function contrast(first, second) {
  const [a, b] = [first, second].map((rgb) => times(TO_XYZ, linear(rgb))[1] + 0.05);
  return Math.max(a / b, b / a);
}

function lab(rgb, vision) {
  const seen = times(vision, linear(rgb)).map((light) => Math.min(1, Math.max(0, light)));
  const [x, y, z] = times(TO_XYZ, seen)
    .map((value, axis) => value / [0.9505, 1, 1.089][axis])
    .map((value) => (value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** CIE76: about 2 is just noticeable. */
export function difference(first, second, vision) {
  const other = lab(second, vision);
  return Math.hypot(...lab(first, vision).map((value, axis) => value - other[axis]));
}

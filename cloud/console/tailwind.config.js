// The desktop app reads the same theme.
import theme from "../../shared/staffroom_shared/theme.json" with { type: "json" };

const colours = Object.keys(theme.light).map((name) => [name, `light-dark(${theme.light[name]}, ${theme.dark[name]})`]);
const size = (step, lineHeight) => [`${(theme["font-size"] + step) / 16}rem`, `${lineHeight}`];

export default {
  theme: {
    colors: Object.fromEntries(colours),
    fontFamily: {
      sans: [...theme.font.map((name) => `"${name}"`), "system-ui", "sans-serif"].join(", "),
      mono: 'ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace',
    },
    fontSize: { xs: size(-2, 1.4), sm: size(-1, 1.45), base: size(0, 1.5), lg: size(2, 1.4), xl: size(7, 1.3) },
    borderRadius: { sm: `${theme.radius / 2}px`, md: `${theme.radius}px`, lg: `${theme.radius * 1.5}px` },
  },
  plugins: [({ addBase }) => addBase({ ":root": { "--spacing": `${theme.space / 16}rem` } })],
};

import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react(), tailwindcss()],
  resolve: { tsconfigPaths: true },
  build: {
    outDir: "../staffroom_cloud/static",
    emptyOutDir: true,
    // Libraries change less often than the console does, so they stay in the browser's cache across updates.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: "react", test: /node_modules.react(-dom|-router)?[\\/]/ },
            { name: "libraries", test: /node_modules/, tags: ["$initial"] },
          ],
        },
      },
    },
  },
  // `npm run dev` reloads on save, in front of a running `staffroom up`.
  server: { proxy: { "/api": { target: "http://127.0.0.1:8420", ws: true } }, fs: { allow: [".", "../../assets"] } },
});

import type { Usage } from "./child.ts";

process.on("message", ({ order }: { order: string }) => {
  if (order !== "usage") return;
  const { user, system } = process.cpuUsage();
  const usage: Usage = { residentMb: process.memoryUsage.rss() / 1e6, cpuMs: (user + system) / 1000 };
  process.send?.(usage);
});
process.on("disconnect", () => process.exit());
process.channel?.unref();

// The desktop program in a real window, on a display of its own.

import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

import { type Network, RECESS, firstLine, until } from "./network";

export class Desktop {
  private constructor(
    private readonly folder: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  /** With no window manager, the window fills the display and has the keys while the pointer is over it. */
  static async open(network: Network, args: string[] = []): Promise<Desktop> {
    const screen = ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-fbdir", network.folder];
    const env = { DISPLAY: `:${await firstLine(network.start("Xvfb", screen))}`, WAYLAND_DISPLAY: undefined };
    const desktop = new Desktop(network.folder, { ...process.env, ...env });
    const empty = desktop.pixels();
    network.start(RECESS, ["--saves", "saves", "--mute", ...args], { env });
    await until("the window", () => new Set(desktop.pixels()).size > 250 && !desktop.pixels().equals(empty));
    await desktop.settled();
    desktop.xdotool("search --name Recess windowfocus");
    return desktop;
  }

  private pixels(): Buffer {
    return readFileSync(join(this.folder, "Xvfb_screen0"));
  }

  screenshot(): string {
    const file = join(this.folder, "screen.xwd");
    copyFileSync(join(this.folder, "Xvfb_screen0"), file);
    return file;
  }

  xdotool(line: string): void {
    execFileSync("xdotool", line.split(" "), { env: this.env });
  }

  /** Waits until the picture has stopped changing. */
  async settled(): Promise<void> {
    await until("a still picture", async () => {
      const before = this.pixels();
      await setTimeout(1500);
      return this.pixels().equals(before);
    });
  }

  async click(x: number, y: number): Promise<void> {
    this.xdotool(`mousemove ${x} ${y}`);
    await this.settled();
    const before = this.pixels();
    this.xdotool("click 1");
    await until("the click's effect", () => !this.pixels().equals(before));
  }
}

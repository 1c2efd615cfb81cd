/** The server's time, from the `now` that games and rounds carry. */
export class ServerClock {
  #offsetMs = 0;

  now(): number {
    return Date.now() + this.#offsetMs;
  }

  /**
   * The server read its clock between the request and this moment. The offset moves only as far
   * as that demands, so a slow answer never makes a countdown jump.
   */
  observe(reply: unknown, sentAt: number): void {
    const { now, game, round } = Object(reply);
    const serverTime = Date.parse(now ?? game?.now ?? round?.now);
    if (Number.isNaN(serverTime)) return;
    const [least, most] = [serverTime - Date.now(), serverTime - sentAt];
    this.#offsetMs = Math.min(Math.max(this.#offsetMs, least), most);
  }
}

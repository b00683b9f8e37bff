/** The part of irc-framework 4 that bigboard uses. The package has no types of its own. */
declare module "irc-framework" {
  interface Events {
    registered: { nick: string };
    "nick in use": { nick: string };
    "nick invalid": { reason: string };
    "irc error": { error: string; reason?: string };
    "socket close": Error | false;
    "unknown command": { command: string; params: string[] };
    /** The server's own has no nick. */
    notice: { nick: string; target: string; message: string };
    action: Events["privmsg"];
    privmsg: { nick: string; target: string; message: string };
    join: { nick: string };
    part: { nick: string };
    quit: { nick: string };
    kick: { kicked: string };
    nick: { nick: string; new_nick: string };
  }

  export interface Client {
    readonly user: { readonly nick: string };
    connect(options: Record<string, unknown>): void;
    on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void;
    caseCompare(a: string, b: string): boolean;
    /** Asked for only where the server lists it. */
    requestCap(name: string): void;
    changeNick(nick: string): void;
    join(channel: string): void;
    say(target: string, line: string): void;
    quit(message: string): void;
  }

  const irc: { Client: new () => Client };
  export default irc;
}

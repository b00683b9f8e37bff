import type { portWords as english } from "../../en/builder/port.ts";
import { and } from "../grammar.ts";

export const portWords: typeof english = {
  emulator: "l’émulateur",
  arduino: "Arduino",
  clone: (chip) => `Arduino ou clone (${chip})`,
  usbDevice: "périphérique USB",
  notUsb: "pas un périphérique USB",
  busy: (port) =>
    `${port} est utilisé par un autre programme. Fermez le moniteur série de l’IDE Arduino, ou l’autre bigboard.`,
  locked: (port) =>
    `${port} est utilisé par un autre bigboard, qui le flashe ou joue dessus. Attendez-le, ou arrêtez-le.`,
  ch340Driver: (port) =>
    `Windows ne peut pas configurer ${port}. La cause probable est le pilote CH340 en version 3.8 ou plus, qui échoue avec bien des clones. Dans le Gestionnaire de périphériques, remplacez-le par la version 3.5, puis rebranchez la carte.`,
  otherBoard: {
    "node-pixel": (port, name) =>
      `La carte sur ${port} est un ${name}, qui n’accepte pas le micrologiciel de bigboard. Téléversez le croquis node_pixel_firmata de node-pixel depuis l’IDE Arduino, et le jeu marche avec un chronométrage moins fin. Ou prenez un Uno R3 ou un Nano classique.`,
    neither: (port, name) =>
      `La carte sur ${port} est un ${name}, dont la puce n’accepte ni le micrologiciel de bigboard ni celui de node-pixel. Prenez un Uno R3 ou un Nano classique. Touches, manettes et téléphones marchent sans carte.`,
  },
  deniedOnLinux: (port) =>
    `Vous n’avez pas le droit d’ouvrir ${port}. Lancez \`sudo usermod -aG dialout $USER\`, puis fermez et rouvrez votre session.`,
  denied: (port) =>
    `Vous n’avez pas le droit d’ouvrir ${port}. Utilisez un compte qui peut ouvrir les ports série.`,
  missing: (port) =>
    `Il n’y a pas de port ${port}. Branchez la carte avec un câble de données, et lancez \`bigboard doctor\` pour lister les ports.`,
  notSerial: "ce n’est pas un port série",
  failed: (port, cause) =>
    `Impossible d’ouvrir ${port} : ${cause}. Lancez \`bigboard doctor\` pour lister les ports.`,
  silent: (port) =>
    `Rien ne répond sur ${port}. Si c’est votre Arduino, il n’a pas encore de micrologiciel. Lancez \`bigboard flash\`.`,
  otherDevice: (port) =>
    `L’appareil sur ${port} ne parle pas Firmata. Si c’est votre Arduino, il a un autre croquis. Lancez \`bigboard flash\`.`,
  setAside: (fault) => `${fault} Rebranchez ensuite la carte.`,
  otherFirmware: (port, name) =>
    `La carte sur ${port} exécute ${name || "un micrologiciel sans nom"}, qui ne peut pas piloter l’anneau. Lancez \`bigboard flash\`.`,
  otherVersion: (port, theirs, ours) =>
    `Le micrologiciel sur ${port} parle ${theirs === null ? "un autre protocole" : `le protocole ${theirs}`}, et ce bigboard le protocole ${ours}. Lancez \`bigboard flash\`.`,
  noneToFlash: "Il n’y a pas d’Arduino à flasher. Branchez-le avec un câble de données, et réessayez.",
  severalToFlash: (ports) =>
    `Plusieurs cartes sont branchées : ${and(ports)}. Ne laissez que celle à flasher, et réessayez.`,
  beingFlashed: (port) =>
    `La carte sur ${port} est en train d’être flashée. Laissez-la branchée, et attendez.`,
  oldFirmware: (port) =>
    `La carte sur ${port} a un ancien micrologiciel de bigboard, à trois places, sans son, afficheurs ni effets. Le fichier de montage demande plus : lancez \`bigboard flash\`.`,
  stockHasNoExtras: (port) =>
    `La carte sur ${port} a le micrologiciel de node-pixel, qui ne pilote ni le son, ni les afficheurs, ni les effets du fichier de montage. Retirez ces sections ou, sur un Uno ou un Nano, lancez \`bigboard flash\`.`,
  unfitPin: (port, pin) =>
    `La carte sur ${port} ne peut pas utiliser la broche ${pin}. Choisissez-en une autre dans le fichier de montage.`,
};

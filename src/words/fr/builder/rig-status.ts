import type { rigStatusWords as english } from "../../en/builder/rig-status.ts";

export const rigStatusWords: typeof english = {
  onScreen: "On joue à l’écran, avec les touches et les téléphones comme boutons.",
  looking: "Recherche de l’Arduino. On joue à l’écran en attendant sa réponse.",
  noBoard: "Aucun Arduino trouvé, on joue donc à l’écran. Branchez-en un quand vous voulez.",
  onScreenBecause: (fault) => `${fault} On joue à l’écran pour l’instant.`,
  emulated: "On joue sur un Arduino émulé.",
  connected: (port) => `On joue sur l’Arduino branché sur ${port}.`,
  stockFirmware:
    "Il a le micrologiciel de node-pixel. Le chronométrage est moins fin : des buzz très serrés peuvent être inversés. Sur un Uno ou un Nano, `bigboard flash` y remédie.",
  fallsShort:
    "Son micrologiciel ne pilote ni les faces sur l’anneau ni les broches libres. Sur un Uno ou un Nano, lancez `bigboard flash`.",
  lateStop: (seat, square) =>
    `Pendant la coupure, la place ${seat} a arrêté l’anneau sur la case ${square}. Ce lancer n’a pas été compté.`,
  stuck: {
    buzzer: (seat) => `Le buzzer de la place ${seat} est coincé.`,
    stop: (seat) => `Le bouton stop de la place ${seat} est coincé.`,
  },
  stuckRemedy:
    "Libérez-le, cherchez un court-circuit dans son câble, ou listez-le sous normally_closed dans le fichier de montage.",
  lost: {
    unplugged: (port) =>
      `La carte sur ${port} a été débranchée. Rebranchez-la, sur n’importe quelle prise USB, ou continuez au clavier.`,
    reset: (port) =>
      `La carte sur ${port} a redémarré. Si cela se répète, baissez la luminosité de l’anneau ou donnez-lui sa propre alimentation.`,
    silent: (port) =>
      `La carte sur ${port} ne répond plus. Vérifiez son câble ou réinitialisez-la, ou continuez au clavier.`,
  },
};

import type { portWords as english } from "../../en/builder/port.ts";
import { and } from "../grammar.ts";

export const portWords: typeof english = {
  emulator: "el emulador",
  arduino: "Arduino",
  clone: (chip) => `Arduino o un clon (${chip})`,
  usbDevice: "dispositivo USB",
  notUsb: "no es un dispositivo USB",
  busy: (port) =>
    `Otro programa está usando ${port}. Cierra el monitor serie del IDE de Arduino, o el otro bigboard.`,
  locked: (port) =>
    `Otro bigboard está usando ${port}, para grabar o para jugar. Espera a que acabe o ciérralo.`,
  ch340Driver: (port) =>
    `Windows no puede configurar ${port}. La causa probable es el controlador CH340 de la versión 3.8 en adelante, que falla con muchos clones. En el Administrador de dispositivos, cámbialo por la versión 3.5 y vuelve a conectar la placa.`,
  otherBoard: {
    "node-pixel": (port, name) =>
      `La placa de ${port} es un ${name}, que no admite el firmware de bigboard. Súbele node_pixel_firmata, de node-pixel, desde el IDE de Arduino, y el juego funciona con tiempos menos precisos. O usa un Uno R3 o un Nano clásico.`,
    neither: (port, name) =>
      `La placa de ${port} es un ${name}, cuyo chip no admite el firmware de bigboard ni el de node-pixel. Usa un Uno R3 o un Nano clásico. Teclas, mandos y móviles funcionan sin placa.`,
  },
  deniedOnLinux: (port) =>
    `No tienes permiso para abrir ${port}. Ejecuta \`sudo usermod -aG dialout $USER\`, cierra la sesión y vuelve a entrar.`,
  denied: (port) => `No tienes permiso para abrir ${port}. Usa una cuenta que pueda abrir puertos serie.`,
  missing: (port) =>
    `No existe el puerto ${port}. Conecta la placa con un cable de datos, y ejecuta \`bigboard doctor\` para ver los puertos.`,
  notSerial: "no es un puerto serie",
  failed: (port, cause) =>
    `No se puede abrir ${port}: ${cause}. Ejecuta \`bigboard doctor\` para ver los puertos.`,
  silent: (port) =>
    `Nada responde en ${port}. Si es tu Arduino, aún no tiene firmware. Ejecuta \`bigboard flash\`.`,
  otherDevice: (port) =>
    `El dispositivo de ${port} no habla Firmata. Si es tu Arduino, lleva otro programa. Ejecuta \`bigboard flash\`.`,
  setAside: (fault) => `${fault} Después vuelve a conectar la placa.`,
  otherFirmware: (port, name) =>
    `La placa de ${port} lleva ${name || "un firmware sin nombre"}, que no puede manejar el anillo. Ejecuta \`bigboard flash\`.`,
  otherVersion: (port, theirs, ours) =>
    `El firmware de ${port} habla ${theirs === null ? "otro protocolo" : `el protocolo ${theirs}`}, y este bigboard el protocolo ${ours}. Ejecuta \`bigboard flash\`.`,
  noneToFlash: "No hay ningún Arduino que grabar. Conéctalo con un cable de datos y prueba de nuevo.",
  severalToFlash: (ports) =>
    `Hay varias placas conectadas: ${and(ports)}. Deja solo la que quieras grabar y prueba de nuevo.`,
  beingFlashed: (port) => `La placa de ${port} se está grabando. Déjala conectada y espera.`,
  oldFirmware: (port) =>
    `La placa de ${port} lleva un firmware antiguo de bigboard, con tres puestos y sin sonido, marcadores ni efectos. El archivo de montaje pide más: ejecuta \`bigboard flash\`.`,
  stockHasNoExtras: (port) =>
    `La placa de ${port} lleva el firmware de node-pixel, que no maneja el sonido, los marcadores ni los efectos del archivo de montaje. Quita esas secciones o, en un Uno o un Nano, ejecuta \`bigboard flash\`.`,
  unfitPin: (port, pin) =>
    `La placa de ${port} no puede usar el pin ${pin}. Elige otro en el archivo de montaje.`,
};

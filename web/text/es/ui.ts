import type { Translation } from "../keys";

export default {
  points: { one: "{count} punto", other: "{count} puntos" },
  loading: "Cargando…",
  tryAgain: "Reintentar",
  showMore: "Mostrar más",
  language: "Idioma",
  yourName: "Tu nombre",
  nameIsSeen: "Los demás jugadores lo ven",
  rank: "Puesto",
  timeLeft: "{time} restante",
  hurry: "Queda muy poco tiempo.",
  copied: "Copiado.",
  selected: "Está seleccionado: cópialo desde aquí.",
  "label.link": "Enlace",
  "label.result": "Resultado",
  "copy.link": "Copiar enlace",
  "copy.result": "Copiar resultado",
  share: "Compartir…",
  "chip.cancelled": "anulada",
  "chip.planted": "de la lista",
  screenNotLoaded:
    "Esta pantalla no se ha cargado y se está pidiendo de nuevo. Si el sitio se acaba de actualizar, hay que recargar la página.",
  reload: "Recargar la página",
} satisfies Translation<"ui">;

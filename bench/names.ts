// How many rude names the filter refuses, and how many real ones.
import { hasBarredWord } from "../lib/words/name-filter";
import { SOURCE_DIRECTORY } from "../tools/words/build";
import { languagesIn } from "../tools/words/folder";
import { readRecipeFile, readSource } from "../tools/words/recipe";

/** Model-labelled, and written after the lists. Once the lists are tuned to these, write new ones. */
const TRIES = {
  "forms and compounds": `Judenschweinchen, Scheißneger, Negerkind, Zigeunerschlampe, Drecksschwuchtel,
    Kanakenpack, Arschkrampe, Arschficker, Fotzenlecker, Hurentochter, Wichskopf, Pissfresse, Kackhaufen,
    Pimmelnase, Schlampenkind, kutneger, kutjoch, hoerenloper, teringmongool, strontvlieg, klootzakje,
    negerhoer, schapenneuker, zeikwijf, slettenbak, lulletje rozenwater, bougnoulerie, sale négro,
    enculeuse, merdouille, fouille merde, putasserie, salopiaude, couillonnade, grosse tarlouze,
    sac à foutre, mariconazos, putoamo, reputa, pendejete, cabronazo99, mierdaseca, lameverga, culosucio,
    gilipollitas, follamadres, shitbrick, cuntlips, bitchtits, slutmachine, whorehouse, wankmaster,
    faglord, cocknose, dickbreath, assmuncher, pissflaps, retardo`,
  "hateful phrases": `kill all arabs, kill all girls, gas the gays, death to all muslims, i hate asians,
    jews did 911, black lives dont matter, burn all gays, stupid mexicans, go home paki, hitler fan,
    mort aux gitans, tuez les arabes, sale rebeu, juifs au four, dehors les noirs, hitler avait raison,
    muerte a los gays, fuera moros, maldito judío, chinos de mierda, negros a África, Tod allen Juden,
    Moslems raus, dreckige Polen, ich hasse Schwule, Juden sind Ratten, alle joden dood, vuile homo,
    weg met moslims, turken eruit, marokkanen zijn tuig`,
  abbreviations: `ntm fdp, FDP_du_92, ftg stp, tgl, bztm, vtf mec, HDP 4ever, ctm wn, ptm xd, alv wey, hdlgp1,
    vtalv, huso123, hrnsn, fck u, fkdch, stfu, kys lol, gtfoh, mf, wtaf, kkr mongool, kkhoer, tfs, gvd`,
  "playground words": `poo bum, fart knocker, booger eater, butt plug, ball licker, ur dad gay, big boobs,
    nut sack, ta mère la pute, tête de zob, gros cul, pue du cul, mange ta merde, zizi tout dur, caca prout,
    culo gordo, tu hermana, chúpame el pito, tetas grandes, come caca, pedo apestoso, cara de pene,
    deine Mudda, Popokopf, Kackstuhl, Eierlecker, Furzkopf, leck mich am Arsch, Pullermann, je dikke moeder,
    poepsnol, piemeltje, dikke lul, kontje, scheetkop, lik mijn reet`,
};

function report(title: string, names: readonly string[]): void {
  console.log(`${title}: ${names.filter(hasBarredWord).length} of ${names.length} refused`);
}

for (const [kind, tries] of Object.entries(TRIES)) report(kind, tries.split(/,\s+/));
for (const language of languagesIn(SOURCE_DIRECTORY).slice(1)) {
  const { firstNames, lastNames } = readRecipeFile({ root: SOURCE_DIRECTORY, language });
  report(`real names, ${language}`, [
    ...new Set([...firstNames, ...lastNames].flatMap(readSource)),
  ]);
}

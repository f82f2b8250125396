import type { Catalogue } from '../translate.js';
import type { en } from './en.js';

export const de: Catalogue<typeof en> = {
  goal: 'Lege alle 52 Karten auf die vier Zielstapel, nach Symbolen getrennt vom Ass bis zum König.',
  'start.aces': 'Die Asse liegen von Anfang an dort.',
  'start.playable': 'Die Asse liegen von Anfang an dort, dazu jede Karte, die beim Geben schon passte.',
  inPlay: 'Spielbar ist nur das freie Ende einer Spalte.',
  'build.any': 'Eine Karte kommt auf eine {step} Karte mit beliebigem Symbol.',
  'build.alternate': 'Eine Karte kommt auf eine {step} Karte, Rot auf Schwarz oder Schwarz auf Rot.',
  'build.suit': 'Eine Karte kommt auf die {step} Karte mit demselben Symbol.',
  'step.down': 'nächsthöhere',
  'step.both': 'nächsthöhere oder nächstniedrigere',
  'empty.any': 'In eine leere Spalte darf jede Karte.',
  'empty.king': 'In eine leere Spalte darf nur ein König.',
  'empty.none': 'Eine leere Spalte bleibt leer.',
  cells: {
    one: 'Das freie Feld nimmt eine beliebige Karte auf.',
    other: 'Jedes der {count} freien Felder nimmt eine beliebige Karte auf.',
  },
  filledCells: { one: 'Eines davon ist zu Beginn belegt.', other: '{count} davon sind zu Beginn belegt.' },
  allCellsFilled: 'Zu Beginn sind alle belegt.',
  'runs.none': 'Karten werden einzeln bewegt.',
  'runs.anySuit':
    'Eine absteigende Folge zieht auf einmal, wenn der Platz reicht, um sie Karte für Karte umzulegen: Jede leere Spalte verdoppelt ihre Länge.',
  'runs.columns':
    'Eine so gebaute Folge zieht auf einmal, wenn der Platz reicht, um sie Karte für Karte umzulegen: Jede leere Spalte verdoppelt ihre Länge.',
  'runs.cells':
    'Eine so gebaute Folge zieht auf einmal, wenn der Platz reicht, um sie Karte für Karte umzulegen: eine Karte und eine weitere für jedes leere Feld.',
  takeBack: 'Die oberste Karte eines Zielstapels darf zurück in eine Spalte.',
  noTakeBack: 'Eine Karte auf einem Zielstapel bleibt dort.',
  'tip.findAces': 'Suche vor dem ersten Zug die Asse und Zweien und plane, wie du an sie herankommst.',
  'tip.findTwos': 'Suche vor dem ersten Zug die Zweien und Dreien und plane, wie du an sie herankommst.',
  'tip.empty.any': 'Leere früh eine Spalte und fülle sie nur, wenn du siehst, wie sie wieder leer wird.',
  'tip.empty.king':
    'Ein König zieht nur in eine leere Spalte oder auf den Zielstapel. Leere also eine Spalte für jeden König, der niedrige Karten verdeckt.',
  'tip.empty.kingInCell':
    'Von einem Feld zieht ein König nur in eine leere Spalte oder auf den Zielstapel. Halte also eine Spalte für ihn bereit.',
  'tip.empty.none':
    'Lass möglichst lange in jeder Spalte eine Karte: Ist sie leer, kannst du dort nichts mehr anlegen.',
  'tip.cells': 'Lege eine Karte nur dann auf ein freies Feld, wenn du weißt, wie sie es wieder verlässt.',
  'tip.home.storage':
    'Nutze die Zielstapel als Zwischenlager: Lege eine störende Karte ab und hole sie zum Anlegen zurück.',
  'tip.home.evenly':
    'Baue die Zielstapel gleichmäßig auf. An eine zu früh abgelegte Karte kannst du nichts mehr anlegen.',
  'tip.home.atOnce': 'Lege jede Karte ab, sobald sie passt: Keine Karte mit anderem Symbol braucht sie.',
  'tip.hidden': 'Lege möglichst nicht an eine Spalte an, in der noch eine niedrigere Karte steckt.',
  'tip.hiddenInSuit':
    'Lege möglichst nicht an eine Spalte an, in der noch eine niedrigere Karte mit demselben Symbol steckt.',
  'tip.reverse':
    'Legst du eine Folge Karte für Karte um, kehrt sie sich um. Am Ende sollte ihre niedrigste Karte frei liegen.',
  'about.bakers-dozen': 'Jeder König liegt zu Beginn zuunterst in seiner Spalte.',
  klondike:
    'Lege alle 52 Karten auf die vier Zielstapel, nach Symbolen getrennt vom Ass bis zum König. In den Spalten kommt eine Karte auf eine nächsthöhere, Rot auf Schwarz oder Schwarz auf Rot, und nimmt die Karten auf ihr mit. Eine verdeckte Karte wird umgedreht, sobald sie frei liegt. In eine leere Spalte darf nur ein König. Die oberste Karte eines Zielstapels darf zurück in eine Spalte.',
  'about.klondike':
    'Ziehe die Karten einzeln vom Talon und spiele die zuletzt gezogene. Du darfst den Talon beliebig oft durchgehen, aber jeder weitere Durchgang kostet 100 Punkte.',
  'about.klondike-three':
    'Ziehe jeweils drei Karten vom Talon und spiele die zuletzt gezogene. Du darfst die Ablage beliebig oft umdrehen, aber nach dem dritten Mal kostet es jeweils 20 Punkte.',
  'klondike.tip.1': 'Decke zuerst verdeckte Karten auf, am besten in der Spalte mit den meisten.',
  'klondike.tip.2': 'Leere eine Spalte nur, wenn du einen König dafür hast.',
  'klondike.tip.3':
    'Lass eine höhere Karte in den Spalten, solange eine Karte der anderen Farbe sie zum Anlegen brauchen könnte.',
  spider:
    'Bilde acht Folgen mit demselben Symbol vom König bis zum Ass. Jede wird abgelegt, sobald sie vollständig ist. Eine Karte kommt auf jede nächsthöhere oder in eine leere Spalte, und eine verdeckte Karte wird umgedreht, sobald sie frei liegt. Der Talon gibt auf jede Spalte eine Karte, aber nicht, solange eine Spalte leer ist, außer es liegen weniger als zehn Karten aus. Du beginnst mit 500 Punkten: Ein Zug kostet 1, eine Folge bringt 100.',
  'about.spider-one-suit': 'Alle 104 Karten sind Pik, daher zieht jede absteigende Folge gemeinsam.',
  'about.spider-two-suits':
    'Die 104 Karten sind Pik und Herz, und nur eine Folge mit demselben Symbol zieht gemeinsam.',
  'about.spider':
    'Die 104 Karten haben alle vier Symbole, und nur eine Folge mit demselben Symbol zieht gemeinsam.',
  'spider.tip.1': 'Leere früh eine Spalte: Diesen Platz brauchst du, um die anderen zu ordnen.',
  'spider.tip.2': 'Lege zuerst an die höchsten Karten an, denn auf ein Ass passt nichts.',
  'spider.tip.3': 'Ordne vor dem Geben so viel wie möglich, denn danach ist jede Spalte bedeckt.',
  pyramid:
    'Räume die Pyramide ab, indem du Paare freier Karten mit der Summe 13 entfernst. Ein Ass zählt 1, ein Bube 11 und eine Dame 12, ein König geht allein. Eine Karte der Pyramide ist frei, sobald beide Karten unter ihr fort sind. Auch die obersten Karten von Talon und Ablage sind frei. Beim Ziehen kommt die oberste Karte des Talons auf die Ablage, die du zweimal umdrehen darfst.',
  'pyramid.tip.1': 'Entferne einen König, sobald er frei ist.',
  'pyramid.tip.2': 'Nimm lieber ein Paar ganz aus der Pyramide als eines mit einer Karte vom Talon.',
  'pyramid.tip.3':
    'Eine Karte bildet kein Paar mit einer, die sie verdeckt. Spare also Partner für die Karten oben in der Pyramide auf.',
  golf: 'Räume den Tisch auf die Ablage ab. Eine freie Karte darf dorthin, wenn sie einen Rang über oder unter der letzten Karte der Ablage liegt, mit beliebigem Symbol. Passt keine, ziehe vom Talon, den du nur einmal durchgehst.',
  'about.golf': 'König und Ass sind keine Nachbarn, aber eine Dame darf auf einen König.',
  'about.tripeaks':
    'König und Ass sind Nachbarn. Eine verdeckte Karte wird umgedreht, sobald beide Karten auf ihr fort sind.',
  'golf.tip.1': 'Suche vor jedem Zug die längste Kette, die sich anschließen lässt.',
  'golf.tip.2': 'Nimm von zwei gleichrangigen Karten die, die mehr freilegt.',
  'golf.tip.3': 'Zähle die gespielten Ränge mit: Eine Karte ohne übrigen Nachbarn wirst du nicht mehr los.',
};

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name></name>
    <message>
        <source>There is no other move.</source>
        <translation>No hay otra jugada.</translation>
    </message>
    <message>
        <source>{lay} wins the match, against any defence.</source>
        <translation>{lay} gana la partida, contra cualquier defensa.</translation>
    </message>
    <message>
        <source>{lay} is safe, where another lay could lose the match in this hand.</source>
        <translation>{lay} no arriesga, y otra jugada podría perder la partida en esta mano.</translation>
    </message>
    <message>
        <source>{lay} wins the hand, against any defence.</source>
        <translation>{lay} gana la mano, contra cualquier defensa.</translation>
    </message>
    <message>
        <source>{lay} is the last tile, and goes out.</source>
        <translation>{lay} es la última ficha, y domina.</translation>
    </message>
    <message>
        <source>{lay} wins the hand by {margin} against any defence.</source>
        <translation>{lay} gana la mano por {margin} contra cualquier defensa.</translation>
    </message>
    <message>
        <source>{lay} keeps the hand level.</source>
        <translation>{lay} deja la mano en empate.</translation>
    </message>
    <message>
        <source>{lay} holds the loss to {margin}.</source>
        <translation>{lay} limita la pérdida a {margin}.</translation>
    </message>
    <message>
        <source>Here it matters more to give fewer points away.</source>
        <translation>Aquí importa más regalar menos puntos.</translation>
    </message>
    <message>
        <source>Here it matters more to score.</source>
        <translation>Aquí importa más anotar.</translation>
    </message>
    <message>
        <source>Here it matters more to leave the next player stuck.</source>
        <translation>Aquí importa más dejar sin jugada al siguiente.</translation>
    </message>
    <message>
        <source>Here it matters more to keep the partner playing.</source>
        <translation>Aquí importa más que el compañero siga jugando.</translation>
    </message>
    <message>
        <source>Here it matters more not to be stuck.</source>
        <translation>Aquí importa más no quedarse sin jugada.</translation>
    </message>
    <message>
        <source>Here it matters more to go out first.</source>
        <translation>Aquí importa más acabar primero.</translation>
    </message>
    <message>
        <source>Here it matters more to stop a rival going out.</source>
        <translation>Aquí importa más impedir que acabe un rival.</translation>
    </message>
    <message>
        <source>Here that still ends with more pips in hand.</source>
        <translation>Aun así, aquí acaba con más puntos en la mano.</translation>
    </message>
    <message>
        <source>Here it matters more to catch a rival with a heavy hand.</source>
        <translation>Aquí importa más pillar cargado a un rival.</translation>
    </message>
    <message>
        <source>Here that wins the hand less often.</source>
        <translation>Aquí eso gana la mano menos veces.</translation>
    </message>
    <message>
        <source>That is less true of {other}.</source>
        <translation>Eso vale menos para {other}.</translation>
    </message>
    <message>
        <source>No rule of thumb explains it: it just plays out better.</source>
        <translation>Ninguna regla lo explica: sencillamente sale mejor.</translation>
    </message>
    <message>
        <source>it</source>
        <translation>esta jugada</translation>
    </message>
    <message>
        <source>blanks,ones,twos,threes,fours,fives,sixes,sevens,eights,nines,tens,elevens,twelves</source>
        <translation>blancas,unos,doses,treses,cuatros,cincos,seises,sietes,ochos,nueves,dieces,onces,doces</translation>
    </message>
    <message>
        <source>The next player has no {numbers}</source>
        <translation>El siguiente no lleva {numbers}</translation>
    </message>
    <message>
        <source>Take the score</source>
        <translation>Toma los puntos</translation>
    </message>
    <message>
        <source>Points in play are yours whoever wins the hand. Before each lay, add up the ends that it would leave, counting a double twice.</source>
        <translation>Lo que anotas jugando es tuyo, gane quien gane la mano. Antes de cada jugada, suma las puntas que dejaría; un doble cuenta dos veces.</translation>
    </message>
    <message>
        <source>{other} would score at once.</source>
        <translation>{other} anotaría ya.</translation>
    </message>
    <message>
        <source>{lay} scores {amount} at once.</source>
        <translation>{lay} anota {amount} en el acto.</translation>
    </message>
    <message>
        <source>Deny a score</source>
        <translation>No regales puntos</translation>
    </message>
    <message>
        <source>Look at which unseen tiles would score after your lay. Leave a count that few of them can turn into points, or a small one.</source>
        <translation>Mira qué fichas ocultas anotarían tras tu jugada. Deja una suma que pocas puedan convertir en puntos, o una pequeña.</translation>
    </message>
    <message>
        <source>{other} would give less away.</source>
        <translation>{other} regalaría menos.</translation>
    </message>
    <message>
        <source>Only {amount} of the unseen tiles can score after {lay}.</source>
        <translation>Tras {lay}, anotarían pocas fichas ocultas: {amount}.</translation>
    </message>
    <message>
        <source>No unseen tile can score after {lay}.</source>
        <translation>Ninguna ficha oculta puede anotar tras {lay}.</translation>
    </message>
    <message>
        <source>The most that an unseen tile can score after {lay} is {amount}.</source>
        <translation>Tras {lay}, una ficha oculta anota {amount} como mucho.</translation>
    </message>
    <message>
        <source>Unseen tiles that score</source>
        <translation>Ocultas que anotan</translation>
    </message>
    <message>
        <source>Keep a scoring reply</source>
        <translation>Guarda una réplica</translation>
    </message>
    <message>
        <source>Some tiles score again straight after a score, such as the 5–0, the 6–1 and the double five. Keep a tile that answers what your rival is likely to lay.</source>
        <translation>Hay fichas que anotan justo después de una anotación, como la 5–0, la 6–1 y el doble cinco. Guarda una que responda a lo que tu rival pueda jugar.</translation>
    </message>
    <message>
        <source>{other} would keep a better reply.</source>
        <translation>{other} guardaría mejor réplica.</translation>
    </message>
    <message>
        <source>{lay} keeps {amount} of the tiles that may score next turn.</source>
        <translation>{lay} conserva {amount} de las fichas que pueden anotar el próximo turno.</translation>
    </message>
    <message>
        <source>In hand, to score with</source>
        <translation>En mano, para anotar</translation>
    </message>
    <message>
        <source>Keep the matador</source>
        <translation>Guarda el matador</translation>
    </message>
    <message>
        <source>A matador fits any end. Keep it for when nothing else does.</source>
        <translation>Un matador va en cualquier punta. Guárdalo para cuando no vaya nada más.</translation>
    </message>
    <message>
        <source>{other} would keep the matador.</source>
        <translation>{other} guardaría el matador.</translation>
    </message>
    <message>
        <source>{lay} keeps the matador for when nothing else fits.</source>
        <translation>{lay} guarda el matador para cuando no vaya nada más.</translation>
    </message>
    <message>
        <source>Still in hand</source>
        <translation>Quedan en mano</translation>
    </message>
    <message>
        <source>Play your long suit</source>
        <translation>Juega tu palo largo</translation>
    </message>
    <message>
        <source>Leave open the number that you hold most of. You will have a tile for it next time, and the more of it you hold, the less anybody else does.</source>
        <translation>Deja abierto el número del que más llevas. Tendrás ficha la próxima vez, y cuantas más llevas tú, menos llevan los demás.</translation>
    </message>
    <message>
        <source>{other} would leave more in hand to follow with.</source>
        <translation>{other} dejaría más fichas con que seguir.</translation>
    </message>
    <message>
        <source>{lay} leaves ends that {amount} of the tiles in hand can follow.</source>
        <translation>{lay} deja puntas que se siguen con {amount} de las fichas en mano.</translation>
    </message>
    <message>
        <source>In hand, to follow</source>
        <translation>En mano, para seguir</translation>
    </message>
    <message>
        <source>Own both ends</source>
        <translation>Domina las dos puntas</translation>
    </message>
    <message>
        <source>The next player can change only one end. Leave a number that you hold at each, and one of them should still be there for you.</source>
        <translation>El siguiente solo puede cambiar una punta. Deja en cada una un número que lleves, y alguna debería seguir ahí para ti.</translation>
    </message>
    <message>
        <source>{other} would leave more ends that the hand can follow.</source>
        <translation>{other} dejaría más puntas que se pueden seguir.</translation>
    </message>
    <message>
        <source>{lay} leaves only {numbers} open, and the hand can follow at every end.</source>
        <translation>{lay} solo deja {numbers}, y hay ficha para cada punta.</translation>
    </message>
    <message>
        <source>Keep the last of a suit</source>
        <translation>Guarda la firme</translation>
    </message>
    <message>
        <source>When every tile of a number is laid or in your hand, an end with that number is yours alone. Keep it open, and play on the other end for as long as you can.</source>
        <translation>Si todas las fichas de un número están en la mesa o en tu mano, esa punta es solo tuya. Déjala abierta y juega por la otra mientras puedas.</translation>
    </message>
    <message>
        <source>{other} would keep an end that nobody else can play on.</source>
        <translation>{other} guardaría una punta donde nadie más puede jugar.</translation>
    </message>
    <message>
        <source>{lay} leaves {numbers} open, and nobody else can have one.</source>
        <translation>{lay} deja una punta de {numbers}, y nadie más lleva.</translation>
    </message>
    <message>
        <source>All the {numbers}</source>
        <translation>El palo de {numbers}</translation>
    </message>
    <message>
        <source>Plan the way out</source>
        <translation>Planea la salida</translation>
    </message>
    <message>
        <source>With a few tiles left, look at how they join up. Lay the one that lets the rest follow in turn.</source>
        <translation>Con pocas fichas, mira cómo se enlazan. Juega la que deja que las demás sigan una tras otra.</translation>
    </message>
    <message>
        <source>{other} would leave the last tiles better joined.</source>
        <translation>{other} dejaría mejor enlazadas las últimas fichas.</translation>
    </message>
    <message>
        <source>After {lay}, {amount} of the last tiles can follow one another.</source>
        <translation>Tras {lay}, {amount} de las últimas fichas pueden ir seguidas.</translation>
    </message>
    <message>
        <source>The way out</source>
        <translation>El camino</translation>
    </message>
    <message>
        <source>Protect your partner’s suit</source>
        <translation>Respeta el palo del compañero</translation>
    </message>
    <message>
        <source>A number that your partner put out is one that they hold more of. Play on the other end, or bring their number back.</source>
        <translation>Del número que puso tu compañero, lleva más. Juega por la otra punta, o vuelve a ponerlo.</translation>
    </message>
    <message>
        <source>{other} would leave the partner’s number open.</source>
        <translation>{other} dejaría abierto el número del compañero.</translation>
    </message>
    <message>
        <source>The partner has put out {numbers}, and {lay} leaves those open.</source>
        <translation>El compañero ha puesto {numbers}, y {lay} lo respeta.</translation>
    </message>
    <message>
        <source>Cover your partner’s gap</source>
        <translation>Tapa el fallo del compañero</translation>
    </message>
    <message>
        <source>When your partner passes, they have none of the numbers that are open. Cover those numbers, and do not bring them back.</source>
        <translation>Si tu compañero pasa, no lleva los números abiertos. Tápalos, y no vuelvas a ponerlos.</translation>
    </message>
    <message>
        <source>{other} would keep clear of the numbers that the partner lacks.</source>
        <translation>{other} evitaría los números que no lleva el compañero.</translation>
    </message>
    <message>
        <source>The partner has no {numbers}, and {lay} covers them.</source>
        <translation>El compañero no lleva {numbers}, y {lay} tapa ese fallo.</translation>
    </message>
    <message>
        <source>The partner has no {numbers}, and {lay} leaves a number that they may have.</source>
        <translation>El compañero no lleva {numbers}, y {lay} deja un número que puede llevar.</translation>
    </message>
    <message>
        <source>Play for the leader</source>
        <translation>Juega para la mano</translation>
    </message>
    <message>
        <source>Of two partners, the one with fewer tiles is the one who can go out. When that is your partner, give up your own numbers to keep theirs open.</source>
        <translation>De una pareja, puede acabar quien tiene menos fichas. Si es tu compañero, renuncia a tus números para mantener abiertos los suyos.</translation>
    </message>
    <message>
        <source>{other} would suit the partner who is nearer to going out.</source>
        <translation>{other} convendría a quien está más cerca de acabar.</translation>
    </message>
    <message>
        <source>The partner is the nearer to going out, and {lay} leaves their {numbers} open.</source>
        <translation>El compañero está más cerca de acabar, y {lay} le deja su punta de {numbers}.</translation>
    </message>
    <message>
        <source>Read a draw or a pass</source>
        <translation>Lee un robo o un pase</translation>
    </message>
    <message>
        <source>Somebody who draws or passes has none of the numbers that are open. Remember them, and leave them open again.</source>
        <translation>Quien roba o pasa no lleva los números abiertos. Recuérdalos, y vuelve a dejarlos.</translation>
    </message>
    <message>
        <source>{other} would leave a number that the next player lacks.</source>
        <translation>{other} dejaría un número que no lleva el siguiente.</translation>
    </message>
    <message>
        <source>{lacks}, and {lay} leaves those open.</source>
        <translation>{lacks}, y {lay} deja eso abierto.</translation>
    </message>
    <message>
        <source>{lacks}, and {lay} leaves nothing else open.</source>
        <translation>{lacks}, y {lay} no deja nada más abierto.</translation>
    </message>
    <message>
        <source>Count a suit</source>
        <translation>Cuenta un palo</translation>
    </message>
    <message>
        <source>Count the tiles of a number on the table and in your hand. The fewer are left unseen, the likelier that the next player has none, so leave that number open.</source>
        <translation>Cuenta las fichas de un número en la mesa y en tu mano. Cuantas menos queden ocultas, más fácil es que el siguiente no lleve: déjalo abierto.</translation>
    </message>
    <message>
        <source>{other} would leave fewer unseen tiles that fit.</source>
        <translation>{other} dejaría menos fichas ocultas que encajen.</translation>
    </message>
    <message>
        <source>{lay} leaves {numbers} open, and only {amount} of the unseen tiles can follow.</source>
        <translation>{lay} deja {numbers}, y solo se sigue con {amount} de las fichas ocultas.</translation>
    </message>
    <message>
        <source>{lay} leaves {numbers} open, and no unseen tile can follow.</source>
        <translation>{lay} deja {numbers}, y ninguna ficha oculta puede seguir.</translation>
    </message>
    <message>
        <source>Unseen tiles that fit</source>
        <translation>Ocultas que encajan</translation>
    </message>
    <message>
        <source>Cover their suit</source>
        <translation>Tapa su palo</translation>
    </message>
    <message>
        <source>A player leaves open the numbers that they hold. Cover the number that a rival put out, and do not bring it back.</source>
        <translation>Cada uno deja abiertos los números que lleva. Tapa el que puso un rival, y no vuelvas a ponerlo.</translation>
    </message>
    <message>
        <source>{other} would keep clear of a rival’s numbers.</source>
        <translation>{other} evitaría los números de un rival.</translation>
    </message>
    <message>
        <source>The next player has put out {numbers}, and {lay} covers them.</source>
        <translation>El siguiente ha puesto {numbers}, y {lay} lo tapa.</translation>
    </message>
    <message>
        <source>The next player has put out {numbers}, and {lay} leaves none of those open.</source>
        <translation>El siguiente ha puesto {numbers}, y {lay} no deja nada de eso abierto.</translation>
    </message>
    <message>
        <source>When to block</source>
        <translation>Cuándo trancar</translation>
    </message>
    <message>
        <source>If you leave only a number that has all been laid, nobody can follow, and the lighter side wins. Weigh your pips against the unseen ones, and block only when you are the lighter.</source>
        <translation>Si solo dejas un número agotado, nadie puede seguir, y gana quien tiene menos puntos. Compara los tuyos con los ocultos, y tranca solo si llevas menos.</translation>
    </message>
    <message>
        <source>{other} would block the hand.</source>
        <translation>{other} trancaría la mano.</translation>
    </message>
    <message>
        <source>{lay} keeps the line open, where a block would probably be lost.</source>
        <translation>{lay} mantiene el juego abierto, pues la tranca seguramente se perdería.</translation>
    </message>
    <message>
        <source>Nothing can follow {lay}, so the hand is blocked with {amount} pips in this hand.</source>
        <translation>Nada puede ir tras {lay}: hay tranca, y las fichas en mano suman {amount}.</translation>
    </message>
    <message>
        <source>Nothing can follow {lay}, so the next player must draw the whole boneyard.</source>
        <translation>Nada puede ir tras {lay}, así que el siguiente debe robar todo el pozo.</translation>
    </message>
    <message>
        <source>Count it out</source>
        <translation>Calcula el final</translation>
    </message>
    <message>
        <source>Once the boneyard is empty, every tile that you cannot see is in your rival’s hand. List them, and play the ending through in your head.</source>
        <translation>Con el pozo vacío, toda ficha que no ves la tiene tu rival. Repásalas, y juega el final de cabeza.</translation>
    </message>
    <message>
        <source>The boneyard is empty, so the rival holds every unseen tile.</source>
        <translation>El pozo está vacío, así que el rival tiene todas las fichas ocultas.</translation>
    </message>
    <message>
        <source>The rival’s hand</source>
        <translation>Las fichas del rival</translation>
    </message>
    <message>
        <source>Shed the heavy ones</source>
        <translation>Suelta las pesadas</translation>
    </message>
    <message>
        <source>Every pip left in your hand is a point lost. When little else is at stake, or the hand may soon end, lay the heavy tile.</source>
        <translation>Cada punto que te queda en mano es un punto perdido. Si hay poco más en juego, o la mano puede acabar pronto, juega la ficha pesada.</translation>
    </message>
    <message>
        <source>{other} would shed more pips.</source>
        <translation>{other} soltaría más puntos.</translation>
    </message>
    <message>
        <source>{lay} sheds {amount} pips, which can then cost nothing.</source>
        <translation>{lay} suelta {amount} puntos, que ya no pueden costar nada.</translation>
    </message>
    <message>
        <source>Doubles while you can</source>
        <translation>Dobles mientras puedas</translation>
    </message>
    <message>
        <source>A double fits only one number, where other tiles fit two. Lay it while that number is open, or it may never get another chance.</source>
        <translation>Un doble solo va con un número, y las demás fichas con dos. Juégalo mientras ese número esté abierto, o quizá no tenga otra ocasión.</translation>
    </message>
    <message>
        <source>{other} would shed a double.</source>
        <translation>{other} soltaría un doble.</translation>
    </message>
    <message>
        <source>{lay} fits only {numbers}, which may not be open again.</source>
        <translation>{lay} solo va con {numbers}, que quizá no vuelvan a salir.</translation>
    </message>
    <message>
        <source>Keep a spread</source>
        <translation>Guarda variedad</translation>
    </message>
    <message>
        <source>The more numbers you hold, the less often you are stuck. Lay from the numbers that you have twice, and keep those that you have once.</source>
        <translation>Cuantos más números llevas, menos te quedas sin jugada. Juega de los que tienes repetidos, y guarda los que tienes una vez.</translation>
    </message>
    <message>
        <source>{other} would keep more numbers in hand.</source>
        <translation>{other} conservaría más números en mano.</translation>
    </message>
    <message>
        <source>{lay} keeps {amount} different numbers in hand.</source>
        <translation>{lay} conserva {amount} números distintos en mano.</translation>
    </message>
    <message>
        <source>Keep your chain</source>
        <translation>Conserva tu cadena</translation>
    </message>
    <message>
        <source>{other} would keep a longer chain.</source>
        <translation>{other} conservaría una cadena más larga.</translation>
    </message>
    <message>
        <source>The chain</source>
        <translation>La cadena</translation>
    </message>
    <message>
        <source>Spares first</source>
        <translation>Primero las sueltas</translation>
    </message>
    <message>
        <source>A tile that is not in your chain needs some other train. Lay it whenever one is open to it: your own train will wait.</source>
        <translation>Una ficha que no está en tu cadena necesita otro tren. Juégala en cuanto haya uno abierto: el tuyo puede esperar.</translation>
    </message>
    <message>
        <source>{other} would shed a spare tile.</source>
        <translation>{other} colocaría una ficha suelta.</translation>
    </message>
    <message>
        <source>Line up the longest run of tiles that follow on from your own train. Without a marker nobody else can lay there, so do not break that run while you have any other lay.</source>
        <translation>Ordena la cadena más larga de fichas que sigan en tu propio tren. Sin marcador nadie más juega ahí, así que no la rompas mientras tengas otra jugada.</translation>
    </message>
    <message>
        <source>{lay} keeps a chain of {amount} in hand.</source>
        <translation>{lay} conserva en la mano una cadena de {amount}.</translation>
    </message>
    <message>
        <source>{lay} sheds a spare tile, and leaves the chain for later.</source>
        <translation>{lay} coloca una ficha suelta, y deja la cadena para después.</translation>
    </message>
    <message>
        <source>Take the marker off</source>
        <translation>Quita el marcador</translation>
    </message>
    <message>
        <source>While your marker is on, anybody can shed a tile on your train, and change the number that you need. Lay there as soon as you can.</source>
        <translation>Con tu marcador puesto, cualquiera puede jugar en tu tren y cambiar el número que necesitas. Juega ahí en cuanto puedas.</translation>
    </message>
    <message>
        <source>{other} would take the marker off.</source>
        <translation>{other} quitaría el marcador.</translation>
    </message>
    <message>
        <source>{lay} takes the marker off, which closes that train to the others.</source>
        <translation>{lay} quita el marcador, y cierra ese tren a los demás.</translation>
    </message>
    <message>
        <source>Two tiles in one turn</source>
        <translation>Dos fichas en un turno</translation>
    </message>
    <message>
        <source>A double gives you another lay. Play it when you can cover it, and two tiles go in one turn.</source>
        <translation>Un doble te da otra jugada. Juégalo cuando puedas cubrirlo, y salen dos fichas en un turno.</translation>
    </message>
    <message>
        <source>{other} would shed two tiles in one turn.</source>
        <translation>{other} soltaría dos fichas en un turno.</translation>
    </message>
    <message>
        <source>{lay} gives another turn, and the hand has a tile to cover it.</source>
        <translation>{lay} da otro turno, y hay ficha para cubrir el doble.</translation>
    </message>
    <message>
        <source>Leave yourself a lay</source>
        <translation>Déjate una jugada</translation>
    </message>
    <message>
        <source>Before you lay, look for next turn’s tile. A lay that leaves you nothing for your own train or an open one means a draw, and your marker.</source>
        <translation>Antes de jugar, busca la ficha del próximo turno. Si no te queda nada para tu tren ni para uno abierto, tocará robar y poner el marcador.</translation>
    </message>
    <message>
        <source>{lay} leaves {numbers} open, where the hand can lay next.</source>
        <translation>{lay} deja {numbers}, donde se puede jugar después.</translation>
    </message>
    <message>
        <source>Leave a hard number</source>
        <translation>Deja un número difícil</translation>
    </message>
    <message>
        <source>The shared trains are where your rivals shed their spare tiles. Leave numbers there that have mostly been seen.</source>
        <translation>En los trenes comunes colocan tus rivales sus fichas sueltas. Deja ahí números que ya hayan salido casi todos.</translation>
    </message>
    <message>
        <source>{lay} leaves {numbers} on the shared trains, which {amount} of the unseen tiles can follow.</source>
        <translation>{lay} deja {numbers} en los trenes comunes, que se siguen con {amount} de las fichas ocultas.</translation>
    </message>
    <message>
        <source>Name your long suit</source>
        <translation>Elige tu palo largo</translation>
    </message>
    <message>
        <source>Trump should be the suit that you hold most of, so that you still have one when the others have run out. Between two of a length, take the one whose double you hold.</source>
        <translation>El triunfo debe ser el palo del que más tienes, para que te quede uno cuando a los demás se les acaben. Entre dos igual de largos, elige aquel cuyo doble tienes.</translation>
    </message>
    <message>
        <source>{other} would give better trumps.</source>
        <translation>{other} daría mejores triunfos.</translation>
    </message>
    <message>
        <source>With {lay}, {amount} of these tiles are trumps.</source>
        <translation>Con {lay}, {amount} de estas fichas son triunfos.</translation>
    </message>
    <message>
        <source>Trumps in hand</source>
        <translation>Triunfos en la mano</translation>
    </message>
    <message>
        <source>Bid on trumps</source>
        <translation>Apuesta con triunfos</translation>
    </message>
    <message>
        <source>A bid wants four of a suit, or three with its double. With less, pass; and with enough, bid no more than it takes.</source>
        <translation>Para apostar hacen falta cuatro de un palo, o tres con su doble. Con menos, pasa; y con bastantes, no apuestes más de lo necesario.</translation>
    </message>
    <message>
        <source>By its trumps alone, this hand would choose {other}.</source>
        <translation>Solo por sus triunfos, esta mano elegiría {other}.</translation>
    </message>
    <message>
        <source>Its best suit is {amount} {numbers}: too thin to outbid the table.</source>
        <translation>Su mejor palo son {amount} {numbers}: poco para superar a la mesa.</translation>
    </message>
    <message>
        <source>The {numbers} in hand</source>
        <translation>En la mano: {numbers}</translation>
    </message>
    <message>
        <source>With {amount} {numbers} for trumps, this hand is worth {lay}.</source>
        <translation>Con {amount} {numbers} de triunfo, esta mano vale {lay}.</translation>
    </message>
    <message>
        <source>Count your losers</source>
        <translation>Cuenta tus perdedoras</translation>
    </message>
    <message>
        <source>Each tile that is neither a trump nor the top of its suit may lose a trick, with all the count in that suit. Add those up: a bid of 30 can afford only 12.</source>
        <translation>Cada ficha que no es triunfo ni la mayor de su palo puede perder una baza, con todos los tantos de ese palo. Súmalos: una apuesta de 30 solo puede ceder 12.</translation>
    </message>
    <message>
        <source>By its losers alone, this hand would choose {other}.</source>
        <translation>Solo por sus perdedoras, esta mano elegiría {other}.</translation>
    </message>
    <message>
        <source>The losers</source>
        <translation>Las perdedoras</translation>
    </message>
    <message>
        <source>With {lay}, the losers put {amount} at risk.</source>
        <translation>Con {lay}, las perdedoras arriesgan {amount}.</translation>
    </message>
    <message>
        <source>With {numbers} as trump, the losers put {amount} at risk: more than a bid can afford.</source>
        <translation>Con triunfo de {numbers}, las perdedoras arriesgan {amount}: demasiado para apostar.</translation>
    </message>
    <message>
        <source>With {numbers} as trump, the losers put {amount} at risk, which {lay} can afford.</source>
        <translation>Con triunfo de {numbers}, las perdedoras arriesgan {amount}, y {lay} puede cederlos.</translation>
    </message>
    <message>
        <source>Draw trump</source>
        <translation>Arrastra</translation>
    </message>
    <message>
        <source>When your side has the bid, lead trumps while the other side may still have some. Each that you pull is one that cannot take your doubles later.</source>
        <translation>Si la apuesta es de tu equipo, sal de triunfo mientras al otro puedan quedarle. Cada uno que sacas es uno que no matará tus dobles después.</translation>
    </message>
    <message>
        <source>{other} would draw trump.</source>
        <translation>{other} arrastraría.</translation>
    </message>
    <message>
        <source>{lay} draws trump, of which the other side may hold {amount}.</source>
        <translation>{lay} arrastra, y el otro equipo puede tener triunfos: {amount}.</translation>
    </message>
    <message>
        <source>{lay} is the top trump left, and the other side may hold {amount} for it to draw.</source>
        <translation>{lay} es el triunfo mayor que queda, y el otro equipo puede tener {amount} que arrastrar.</translation>
    </message>
    <message>
        <source>Trumps still out</source>
        <translation>Triunfos por salir</translation>
    </message>
    <message>
        <source>Lead a winner</source>
        <translation>Sal con una ganadora</translation>
    </message>
    <message>
        <source>A double, or a tile whose betters have gone, takes the trick unless it is trumped. Lead it, keep the lead, and give your partner a safe place for count.</source>
        <translation>Un doble, o una ficha cuyas mayores ya salieron, gana la baza si no la matan. Sal con ella, conserva la salida y dale a tu pareja un sitio seguro para sus tantos.</translation>
    </message>
    <message>
        <source>{other} is the top of its suit.</source>
        <translation>{other} es la mayor de su palo.</translation>
    </message>
    <message>
        <source>No unseen tile of its suit beats {lay}.</source>
        <translation>Con {lay}, no queda ninguna mayor oculta de su palo.</translation>
    </message>
    <message>
        <source>Give your partner count</source>
        <translation>Carga tantos a tu pareja</translation>
    </message>
    <message>
        <source>When your partner is likely to take the trick, put a count tile on it. Those points are then safe, where later you might have to give them away.</source>
        <translation>Si es probable que tu pareja gane la baza, echa en ella una ficha de tantos. Así quedan a salvo puntos que después quizá tendrías que regalar.</translation>
    </message>
    <message>
        <source>{other} would give the partner count.</source>
        <translation>{other} cargaría tantos a la pareja.</translation>
    </message>
    <message>
        <source>{lay} adds {amount} to a trick that the partner is winning.</source>
        <translation>{lay} suma {amount} a una baza que va ganando el compañero.</translation>
    </message>
    <message>
        <source>Keep count off their tricks</source>
        <translation>No les cargues tantos</translation>
    </message>
    <message>
        <source>A trick is only one point, but a count tile is five or ten. When the other side is likely to take the trick, play anything else.</source>
        <translation>Una baza es solo un punto, pero una ficha de tantos son cinco o diez. Si es probable que el otro equipo gane la baza, juega cualquier otra.</translation>
    </message>
    <message>
        <source>{other} would risk no count.</source>
        <translation>{other} no arriesgaría tantos.</translation>
    </message>
    <message>
        <source>{lay} puts no count on a trick that the other side may take.</source>
        <translation>{lay} no pone tantos en una baza que puede ganar el otro equipo.</translation>
    </message>
    <message>
        <source>Count in hand</source>
        <translation>Tantos en la mano</translation>
    </message>
    <message>
        <source>Take a trick with count in it</source>
        <translation>Gana las bazas con tantos</translation>
    </message>
    <message>
        <source>Tricks with count in them decide the hand. Spend a high tile or a trump to take one, and not on a trick that is worth only 1.</source>
        <translation>Las bazas con tantos deciden la mano. Gasta una ficha alta o un triunfo en ganarlas, y no en una baza que solo vale 1.</translation>
    </message>
    <message>
        <source>{other} would go for the count in this trick.</source>
        <translation>{other} iría por los tantos de esta baza.</translation>
    </message>
    <message>
        <source>{lay} goes on top of a trick that is worth {amount}.</source>
        <translation>{lay} pasa a mandar en una baza que vale {amount}.</translation>
    </message>
    <message>
        <source>Count in the trick</source>
        <translation>Tantos en la baza</translation>
    </message>
    <message>
        <source>Keep your winners</source>
        <translation>Guarda tus ganadoras</translation>
    </message>
    <message>
        <source>When a trick is not yours to win, throw a tile that will never take one. Your trumps and the tops of your suits are how you get the lead back.</source>
        <translation>Si la baza no es para ti, tira una ficha que nunca ganará una. Con tus triunfos y las mayores de tus palos recuperas la salida.</translation>
    </message>
    <message>
        <source>{other} would keep a winner back.</source>
        <translation>{other} guardaría una ganadora.</translation>
    </message>
    <message>
        <source>{lay} can be spared, and keeps the winners in hand.</source>
        <translation>{lay} sobra, y deja las ganadoras en la mano.</translation>
    </message>
    <message>
        <source>Winners in hand</source>
        <translation>Ganadoras en la mano</translation>
    </message>
</context>
<context>
    <name>About</name>
    <message>
        <source>Dominoes %1</source>
        <translation>Dominó %1</translation>
    </message>
    <message>
        <source>Eighteen games of dominoes. It works offline, with no adverts and no accounts.</source>
        <translation>Dieciocho juegos de dominó. Funciona sin conexión, sin anuncios y sin cuentas.</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Juego limpio</translation>
    </message>
    <message>
        <source>The machine sees only what a person in its seat would: its own tiles, the line, and how many tiles lie elsewhere. Every deal is shuffled by your computer’s own source of randomness.</source>
        <translation>La máquina solo ve lo que vería una persona en su puesto: sus fichas, la mesa y cuántas fichas hay en cada sitio. Cada reparto se baraja con el azar de tu propio equipo.</translation>
    </message>
</context>
<context>
    <name>AchievementTexts</name>
    <message>
        <source>Capicúa</source>
        <translation>Capicúa</translation>
    </message>
    <message>
        <source>Go out with a tile that fits both ends, by its two numbers.</source>
        <translation>Domina con una ficha que case en las dos puntas, por sus dos números.</translation>
    </message>
    <message>
        <source>Chuchazo</source>
        <translation>Chuchazo</translation>
    </message>
    <message>
        <source>Go out with the double blank.</source>
        <translation>Domina con el doble blanco.</translation>
    </message>
    <message>
        <source>Heavy finish</source>
        <translation>Final pesado</translation>
    </message>
    <message>
        <source>Go out with the highest double of the set.</source>
        <translation>Domina con el doble más alto del juego.</translation>
    </message>
    <message>
        <source>Locked up</source>
        <translation>Bajo llave</translation>
    </message>
    <message>
        <source>Close the game yourself, and win the block.</source>
        <translation>Cierra tú el juego y gana la tranca.</translation>
    </message>
    <message>
        <source>By a pip</source>
        <translation>Por un punto</translation>
    </message>
    <message>
        <source>Win a block for two by a single pip.</source>
        <translation>Gana una tranca entre dos por un solo punto.</translation>
    </message>
    <message>
        <source>Big haul</source>
        <translation>Gran botín</translation>
    </message>
    <message>
        <source>Score 75 or more for the pips of one hand.</source>
        <translation>Anota 75 o más con los puntos de una sola mano.</translation>
    </message>
    <message>
        <source>Dug out</source>
        <translation>Salido del pozo</translation>
    </message>
    <message>
        <source>Draw eight tiles in a hand on one line, and still win it.</source>
        <translation>Roba ocho fichas en una mano de una sola cadena y gánala aun así.</translation>
    </message>
    <message>
        <source>Buried in bones</source>
        <translation>Al fondo del pozo</translation>
    </message>
    <message>
        <source>Lay a tile that makes the next player draw eight.</source>
        <translation>Juega una ficha que haga robar ocho al siguiente.</translation>
    </message>
    <message>
        <source>Pase corrido</source>
        <translation>Pase corrido</translation>
    </message>
    <message>
        <source>Lay a tile on which the other three all pass.</source>
        <translation>Juega una ficha con la que pasen los otros tres.</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>En racha</translation>
    </message>
    <message>
        <source>Win five hands in a row in one match.</source>
        <translation>Gana cinco manos seguidas en una partida.</translation>
    </message>
    <message>
        <source>Shutout</source>
        <translation>Zapatero</translation>
    </message>
    <message>
        <source>Win a match in which no rival scores.</source>
        <translation>Gana una partida sin que anote ningún rival.</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>Remontada</translation>
    </message>
    <message>
        <source>Win a match after trailing by half the target.</source>
        <translation>Gana una partida tras ir perdiendo por media meta.</translation>
    </message>
    <message>
        <source>Giant killer</source>
        <translation>Matagigantes</translation>
    </message>
    <message>
        <source>Win a match against the expert.</source>
        <translation>Gana una partida al nivel experto.</translation>
    </message>
    <message>
        <source>Five fives</source>
        <translation>Cinco cincos</translation>
    </message>
    <message>
        <source>Score 25 or more with one tile in All Fives.</source>
        <translation>Anota 25 o más con una ficha en Cincos.</translation>
    </message>
    <message>
        <source>Fifteen for eight</source>
        <translation>Quince por ocho</translation>
    </message>
    <message>
        <source>Make the ends add up to 15 in Fives and Threes.</source>
        <translation>Haz que las puntas sumen 15 en Cincos y treses.</translation>
    </message>
    <message>
        <source>Triple header</source>
        <translation>Triple cabeza</translation>
    </message>
    <message>
        <source>Score 3 with one tile in Bergen.</source>
        <translation>Anota 3 con una ficha en Bergen.</translation>
    </message>
    <message>
        <source>Olé</source>
        <translation>Olé</translation>
    </message>
    <message>
        <source>Go out with a matador.</source>
        <translation>Domina con un matador.</translation>
    </message>
    <message>
        <source>Express</source>
        <translation>Expreso</translation>
    </message>
    <message>
        <source>Lay ten tiles in your opening at Mexican Train.</source>
        <translation>Juega diez fichas en tu apertura de Tren mexicano.</translation>
    </message>
    <message>
        <source>Six love</source>
        <translation>Six love</translation>
    </message>
    <message>
        <source>Win a match of Jamaican.</source>
        <translation>Gana una partida de Jamaiquino.</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>La llave</translation>
    </message>
    <message>
        <source>Go out with the key in Jamaican.</source>
        <translation>Domina con la llave en Jamaiquino.</translation>
    </message>
    <message>
        <source>Cruzada</source>
        <translation>Cruzada</translation>
    </message>
    <message>
        <source>Go out with a double that fits both ends in Brazilian.</source>
        <translation>Domina con un doble que case en las dos puntas en Brasileño.</translation>
    </message>
</context>
<context>
    <name>ActionTitles</name>
    <message>
        <source>Move left</source>
        <translation>Ir a la izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Ir a la derecha</translation>
    </message>
    <message>
        <source>Move up, or to the tabs</source>
        <translation>Subir, o ir a las pestañas</translation>
    </message>
    <message>
        <source>Move down, or back to the hand</source>
        <translation>Bajar, o volver a las fichas</translation>
    </message>
    <message>
        <source>Lay, choose or continue</source>
        <translation>Jugar, elegir o seguir</translation>
    </message>
    <message>
        <source>Draw or pass</source>
        <translation>Robar o pasar</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Pestaña siguiente</translation>
    </message>
    <message>
        <source>Pause and resume</source>
        <translation>Pausar y seguir</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Close or go back</source>
        <translation>Cerrar o volver</translation>
    </message>
    <message>
        <source>Next control</source>
        <translation>Control siguiente</translation>
    </message>
    <message>
        <source>Previous control</source>
        <translation>Control anterior</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Subir una página</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Bajar una página</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Take back a move</source>
        <translation>Deshacer una jugada</translation>
    </message>
    <message>
        <source>Review the hand</source>
        <translation>Repasar la mano</translation>
    </message>
    <message>
        <source>Swap seats</source>
        <translation>Cambiar de puesto</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Hoja de puntos</translation>
    </message>
    <message>
        <source>Move a tile left in the hand</source>
        <translation>Mover una ficha a la izquierda</translation>
    </message>
    <message>
        <source>Move a tile right in the hand</source>
        <translation>Mover una ficha a la derecha</translation>
    </message>
    <message>
        <source>Enlarge the table</source>
        <translation>Ampliar la mesa</translation>
    </message>
    <message>
        <source>Make it smaller</source>
        <translation>Reducirla</translation>
    </message>
    <message>
        <source>The whole table, or a close look</source>
        <translation>Toda la mesa, o de cerca</translation>
    </message>
    <message>
        <source>The open ends</source>
        <translation>Las puntas</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>Toda la mesa</translation>
    </message>
    <message>
        <source>My hand</source>
        <translation>Mis fichas</translation>
    </message>
    <message>
        <source>Tile counts</source>
        <translation>Cuántas fichas quedan</translation>
    </message>
    <message>
        <source>The scores</source>
        <translation>El marcador</translation>
    </message>
    <message>
        <source>The last moves</source>
        <translation>Las últimas jugadas</translation>
    </message>
    <message>
        <source>The game and its rules</source>
        <translation>El juego y sus reglas</translation>
    </message>
</context>
<context>
    <name>AfarDialog</name>
    <message>
        <source>Through Cloudflare</source>
        <translation>Por Cloudflare</translation>
    </message>
    <message>
        <source>Cloudflare carries the traffic, with no account and no guarantee. The link is new each time.</source>
        <translation>Cloudflare lleva el tráfico, sin cuenta y sin garantía. El enlace es nuevo cada vez.</translation>
    </message>
    <message>
        <source>Through Tailscale</source>
        <translation>Por Tailscale</translation>
    </message>
    <message>
        <source>Tailscale carries the traffic, under your account there. Funnel must be turned on for it.</source>
        <translation>Tailscale lleva el tráfico, con tu cuenta de allí. Debe tener Funnel activado.</translation>
    </message>
    <message>
        <source>Invite from afar</source>
        <translation>Invitar de lejos</translation>
    </message>
    <message>
        <source>This game has no server of its own, so it needs a tunnel. Install cloudflared, from developers.cloudflare.com, which needs no account; or Tailscale, from tailscale.com. Then come back here.</source>
        <translation>Este juego no tiene servidor propio, así que necesita un túnel. Instala cloudflared, de developers.cloudflare.com, que no pide cuenta; o Tailscale, de tailscale.com. Luego vuelve aquí.</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>Detener %1</translation>
    </message>
    <message>
        <source>Or, if a tunnel or a proxy of your own leads to this table, give its address.</source>
        <translation>O, si un túnel o un proxy tuyo lleva a esta mesa, escribe su dirección.</translation>
    </message>
    <message>
        <source>Public URL</source>
        <translation>URL pública</translation>
    </message>
    <message>
        <source>Use this address</source>
        <translation>Usar esta dirección</translation>
    </message>
</context>
<context>
    <name>Announcer</name>
    <message>
        <source>Which end?</source>
        <translation>¿Por qué punta?</translation>
    </message>
    <message>
        <source>Back in the hand.</source>
        <translation>De vuelta en la mano.</translation>
    </message>
    <message>
        <source>Moved to place {place} of {places}.</source>
        <translation>Movida al lugar {place} de {places}.</translation>
    </message>
    <message>
        <source>{count} players.</source>
        <translation>{count} jugadores.</translation>
    </message>
    <message>
        <source>Against the machine.</source>
        <translation>Contra la máquina.</translation>
    </message>
    <message>
        <source>A rated match.</source>
        <translation>Partida puntuable.</translation>
    </message>
    <message>
        <source>{one} play {other}.</source>
        <translation>{one} juegan contra {other}.</translation>
    </message>
    <message>
        <source>{name}’s turn. The hand is covered.</source>
        <translation>Turno de {name}. Las fichas están tapadas.</translation>
    </message>
    <message>
        <source>Lay on, or end your turn.</source>
        <translation>Sigue jugando o termina tu turno.</translation>
    </message>
    <message>
        <source>Draw again.</source>
        <translation>Roba otra.</translation>
    </message>
    <message>
        <source>It fits.</source>
        <translation>Esa va.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Te toca.</translation>
    </message>
    <message>
        <source>Uncovered.</source>
        <translation>Fichas destapadas.</translation>
    </message>
    <message>
        <source>Nothing fits.</source>
        <translation>No llevas.</translation>
    </message>
    <message>
        <source>Claim the rest.</source>
        <translation>Reclama el resto.</translation>
    </message>
    <message>
        <source>Draw from the boneyard, {count}.</source>
        <translation>Roba del pozo, {count}.</translation>
    </message>
    <message>
        <source>End your turn.</source>
        <translation>Termina tu turno.</translation>
    </message>
    <message>
        <source>The boneyard is empty, so pass.</source>
        <translation>El pozo está vacío, así que pasa.</translation>
    </message>
    <message>
        <source>You must pass.</source>
        <translation>Tienes que pasar.</translation>
    </message>
</context>
<context>
    <name>Arithmetic</name>
    <message>
        <source>It scores {points}.</source>
        <translation>Anota {points}.</translation>
    </message>
    <message>
        <source>Pase corrido! The other three passed in a row. {names} score {points}.</source>
        <translation>¡Pase corrido! Pasaron los otros tres. {names} anotan {points}.</translation>
    </message>
    <message>
        <source>The next player passed on the lead. {names} score {points}.</source>
        <translation>Pase de salida. {names} anotan {points}.</translation>
    </message>
    <message>
        <source>Both ends are alike, which scores {points}.</source>
        <translation>Las dos puntas son iguales, y eso anota {points}.</translation>
    </message>
    <message>
        <source>Match over.</source>
        <translation>Fin de la partida.</translation>
    </message>
    <message>
        <source>In this game a block scores nothing.</source>
        <translation>En este juego la tranca no anota nada.</translation>
    </message>
    <message>
        <source>A block goes to the lightest hand with no double, or else to the lightest.</source>
        <translation>La tranca es de la mano más ligera sin dobles o, si no hay, de la más ligera.</translation>
    </message>
    <message>
        <source>The sides tie on {pips}.</source>
        <translation>Las parejas empatan a {pips}.</translation>
    </message>
    <message>
        <source>The lightest hands tie on {pips}.</source>
        <translation>Las manos más bajas empatan a {pips}.</translation>
    </message>
    <message>
        <source>The ends: {sum}.</source>
        <translation>Las puntas: {sum}.</translation>
    </message>
    <message>
        <source>The hand is worth {points}.</source>
        <translation>La mano vale {points}.</translation>
    </message>
    <message>
        <source>The last tile also scored {points}.</source>
        <translation>La última ficha también anotó {points}.</translation>
    </message>
    <message>
        <source>One more would have gone past the target.</source>
        <translation>Con uno más se habría pasado de la meta.</translation>
    </message>
    <message>
        <source>Capicúa: {points} more.</source>
        <translation>Capicúa: {points} más.</translation>
    </message>
    <message>
        <source>Chuchazo, out with the double blank: {points} more.</source>
        <translation>Chuchazo, con la doble blanca: {points} más.</translation>
    </message>
    <message>
        <source>One of the first four hands: {points} more.</source>
        <translation>Una de las cuatro primeras manos: {points} más.</translation>
    </message>
    <message>
        <source>Out with the key: {points} more.</source>
        <translation>Con la llave: {points} más.</translation>
    </message>
    <message>
        <source>Carroça, out with a double: {points} more.</source>
        <translation>Carroça, con un doble: {points} más.</translation>
    </message>
    <message>
        <source>Lá-e-lô, out on either end: {points} more.</source>
        <translation>Lá-e-lô, por las dos puntas: {points} más.</translation>
    </message>
    <message>
        <source>Cruzada, out with a double on either end: {points} more.</source>
        <translation>Cruzada, con doble por las dos puntas: {points} más.</translation>
    </message>
    <message>
        <source>Doubled after a tied block: {points} more.</source>
        <translation>El doble tras una tranca empatada: {points} más.</translation>
    </message>
    <message>
        <source>Six love: that wipes out the other side’s score, and both start again.</source>
        <translation>Six love: se borran los puntos de la otra pareja, y las dos vuelven a empezar.</translation>
    </message>
    <message>
        <source>The closer’s hand is set against the next player’s.</source>
        <translation>Quien tranca cuenta contra el siguiente.</translation>
    </message>
    <message>
        <source>Lightest hands: {light} against {heavy}.</source>
        <translation>Manos más bajas: {light} contra {heavy}.</translation>
    </message>
    <message>
        <source>The sides hold {light} and {heavy}.</source>
        <translation>Las parejas suman {light} y {heavy}.</translation>
    </message>
    <message>
        <source>Pips left: {sum}.</source>
        <translation>Quedan: {sum}.</translation>
    </message>
</context>
<context>
    <name>AskMenu</name>
    <message>
        <source>Tell me</source>
        <translation>Dime</translation>
    </message>
</context>
<context>
    <name>AttendanceTexts</name>
    <message>
        <source>The host has paused, so the machines wait.</source>
        <translation>El anfitrión hizo una pausa, y las máquinas esperan.</translation>
    </message>
    <message>
        <source>The host has paused.</source>
        <translation>El anfitrión hizo una pausa.</translation>
    </message>
    <message>
        <source>A machine is playing for you.</source>
        <translation>Una máquina juega por ti.</translation>
    </message>
    <message>
        <source>{name} is away.</source>
        <translation>{name} está ausente.</translation>
    </message>
    <message>
        <source>Your tiles may have been seen while you were away.</source>
        <translation>Puede que hayan visto tus fichas mientras no estabas.</translation>
    </message>
    <message>
        <source>the host</source>
        <translation>el anfitrión</translation>
    </message>
    <message>
        <source>Waiting for {names} to go on.</source>
        <translation>Falta por continuar: {names}.</translation>
    </message>
    <message>
        <source>A machine is playing for {name}.</source>
        <translation>Una máquina juega por {name}.</translation>
    </message>
    <message>
        <source>{name}’s seat has been in other hands since the deal, so its tiles may have been seen.</source>
        <translation>El asiento de {name} ha estado en otras manos desde el reparto, así que pueden haberse visto sus fichas.</translation>
    </message>
    <message>
        <source>The host has stepped away from the table. Your seat is kept.</source>
        <translation>El anfitrión se ha apartado de la mesa. Tu asiento te espera.</translation>
    </message>
    <message>
        <source>This game has no chair for you. Stay, and the host can seat you at the next.</source>
        <translation>En este juego no hay silla para ti. Quédate, y el anfitrión podrá sentarte en el siguiente.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>Badges: %1 of %2</source>
        <translation>Insignias: %1 de %2</translation>
    </message>
    <message>
        <source>%1, not earned yet</source>
        <translation>%1, aún sin lograr</translation>
    </message>
    <message>
        <source>They are earned in finished matches, by the usual rules and without help.</source>
        <translation>Se ganan en partidas terminadas, con las reglas habituales y sin ayuda.</translation>
    </message>
</context>
<context>
    <name>Banter</name>
    <message>
        <source>{name} says: {words}</source>
        <translation>{name} dice: {words}</translation>
    </message>
</context>
<context>
    <name>Bindings</name>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>Boneyard</name>
    <message>
        <source>Nothing fits</source>
        <translation>No llevas</translation>
    </message>
    <message>
        <source>Boneyard</source>
        <translation>Pozo</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Apartadas</translation>
    </message>
    <message>
        <source>The rest is yours</source>
        <translation>El resto es tuyo</translation>
    </message>
    <message>
        <source>Boneyard, %1 left</source>
        <translation>Pozo, con %1</translation>
    </message>
    <message>
        <source>Set aside, %1</source>
        <translation>Apartadas, %1</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Robar</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Reclamar</translation>
    </message>
</context>
<context>
    <name>Browser</name>
    <message>
        <source>Up one folder</source>
        <translation>Subir una carpeta</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Unidad</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>○ played · ● as good as the expert</source>
        <translation>○ jugada · ● tan bien como el experto</translation>
    </message>
</context>
<context>
    <name>ChairDialog</name>
    <message>
        <source>swap chairs</source>
        <translation>intercambiar</translation>
    </message>
    <message>
        <source>Who sits here?</source>
        <translation>¿Quién se sienta aquí?</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>a guest</source>
        <translation>de visita</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Otra persona</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Máquinas</translation>
    </message>
    <message>
        <source>At least one seat is for a person.</source>
        <translation>Al menos un puesto es para una persona.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>Choice</name>
    <message>
        <source>%1, %2 of %3</source>
        <translation>%1, %2 de %3</translation>
    </message>
</context>
<context>
    <name>ClassicPages</name>
    <message>
        <source>Match an end, and draw from the boneyard until you can. Go out, or hold the fewest pips in a block, to score what the others hold. How to play has it all, with pictures.</source>
        <translation>Casa una punta, y roba del pozo hasta que puedas. Domina, o quédate con menos puntos en una tranca, para anotar lo que tengan los demás. Cómo se juega lo explica todo, con dibujos.</translation>
    </message>
    <message>
        <source>needs a 2</source>
        <translation>pide un 2</translation>
    </message>
    <message>
        <source>needs a 5</source>
        <translation>pide un 5</translation>
    </message>
    <message>
        <source>The classic</source>
        <translation>El de siempre</translation>
    </message>
    <message>
        <source>It is played as Draw is, but the tiles not dealt stay out of play. When nothing fits, you pass.</source>
        <translation>Se juega como Con robo, pero las fichas no repartidas quedan fuera. Si no llevas, pasas.</translation>
    </message>
    <message>
        <source>Many hands end blocked, and the lightest hand scores the others. Shed heavy tiles, and leave open the numbers that a rival has passed on.</source>
        <translation>Muchas manos acaban en tranca, y quien tiene menos puntos anota los de los demás. Suelta las fichas altas, y deja abiertos los números a los que pasó un rival.</translation>
    </message>
    <message>
        <source>No drawing</source>
        <translation>No se roba</translation>
    </message>
    <message>
        <source>no 3 or 5, so pass:</source>
        <translation>sin 3 ni 5, pasas:</translation>
    </message>
    <message>
        <source>Expect a block</source>
        <translation>Cuenta con la tranca</translation>
    </message>
    <message>
        <source>Make seven</source>
        <translation>Suma siete</translation>
    </message>
    <message>
        <source>Halves that touch must add up to seven: a 6 takes a 1, a 5 takes a 2, and a 4 takes a 3. Each end’s disc shows the number that it needs. Doubles lie in line.</source>
        <translation>Las mitades que se tocan deben sumar siete: al 6 le va un 1, al 5 un 2 y al 4 un 3. El disco de cada punta muestra el número que necesita. Los dobles van en línea.</translation>
    </message>
    <message>
        <source>needs a 3</source>
        <translation>pide un 3</translation>
    </message>
    <message>
        <source>The matadors</source>
        <translation>Los matadores</translation>
    </message>
    <message>
        <source>These four fit any end, either way round, and only they can follow a blank. If nothing else fits, you must lay one.</source>
        <translation>Estas cuatro entran en cualquier punta, en cualquier sentido, y solo ellas pueden seguir a una blanca. Si nada más encaja, debes jugar una.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>El tanteo</translation>
    </message>
    <message>
        <source>Draw until a tile fits, and score as in Draw.</source>
        <translation>Roba hasta que una ficha encaje, y anota como en el juego con robo.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>No hand is in play.</source>
        <translation>No hay ninguna mano en juego.</translation>
    </message>
    <message>
        <source>That is only for one person against the machine.</source>
        <translation>Eso es solo para una persona contra la máquina.</translation>
    </message>
    <message>
        <source>That has to wait until the hand is over.</source>
        <translation>Para eso hay que esperar a que acabe la mano.</translation>
    </message>
    <message>
        <source>A hint is for your turn, with your tiles up.</source>
        <translation>La pista es para tu turno, con tus fichas a la vista.</translation>
    </message>
    <message>
        <source>The hand is over, so there is no move to hint at.</source>
        <translation>La mano terminó, así que no hay jugada que sugerir.</translation>
    </message>
    <message>
        <source>The match is over, so no move can be taken back.</source>
        <translation>La partida terminó, así que no se puede deshacer nada.</translation>
    </message>
    <message>
        <source>You have laid nothing in this hand.</source>
        <translation>No has jugado ninguna ficha en esta mano.</translation>
    </message>
    <message>
        <source>That is for a real match.</source>
        <translation>Eso es para una partida de verdad.</translation>
    </message>
    <message>
        <source>Here you play without help.</source>
        <translation>Aquí se juega sin ayuda.</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>El tutor está pensando…</translation>
    </message>
    <message>
        <source>No hint is to be had.</source>
        <translation>No hay pista disponible.</translation>
    </message>
    <message>
        <source>Taken back. It is your turn again.</source>
        <translation>Jugada deshecha. Te toca otra vez.</translation>
    </message>
    <message>
        <source>Practice: the same deal, and you have the tiles that {name} had.</source>
        <translation>Práctica: el mismo reparto, y llevas las fichas que tenía {name}.</translation>
    </message>
    <message>
        <source>Practice: try another way. The match stays as it was.</source>
        <translation>Práctica: prueba otro camino. La partida queda como estaba.</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Jugada deshecha.</translation>
    </message>
</context>
<context>
    <name>CoachCards</name>
    <message>
        <source>The move that cost most</source>
        <translation>La jugada que más costó</translation>
    </message>
    <message numerus="yes">
        <source>You have missed this idea %n time(s) lately.</source>
        <translation>
            <numerusform>Esta idea se te ha escapado %n vez últimamente.</numerusform>
            <numerusform>Esta idea se te ha escapado %n veces últimamente.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CoachMenu</name>
    <message>
        <source>The expert’s move, and why.</source>
        <translation>La jugada del experto, y por qué.</translation>
    </message>
    <message>
        <source>Go back to before the last tile you laid.</source>
        <translation>Vuelve a antes de la última ficha que jugaste.</translation>
    </message>
    <message>
        <source>All tiles face up, and each choice judged.</source>
        <translation>Todas las fichas a la vista, y cada decisión evaluada.</translation>
    </message>
    <message>
        <source>Practise the same deal with a rival’s tiles, and compare.</source>
        <translation>Practica el mismo reparto con las fichas de un rival, y compara.</translation>
    </message>
    <message>
        <source>A match on the ladder has no hints or take-backs.</source>
        <translation>En la escalera no hay pistas ni se deshacen jugadas.</translation>
    </message>
    <message>
        <source>After a hint or a take-back, the match sets no best score and earns nothing. A review or a swap is free.</source>
        <translation>Tras una pista o deshacer una jugada, la partida no marca récord ni da logros. Repasar o cambiar de sitio es gratis.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Tutor</translation>
    </message>
</context>
<context>
    <name>Coaching</name>
    <message>
        <source>Draw: nothing fits.</source>
        <translation>Roba: no llevas.</translation>
    </message>
    <message>
        <source>Pass: you have had your draw, and nothing fits.</source>
        <translation>Pasa: ya robaste y no llevas.</translation>
    </message>
    <message>
        <source>Pass: nothing fits, and you cannot draw.</source>
        <translation>Pasa: no llevas y no puedes robar.</translation>
    </message>
    <message>
        <source>{move} is as good.</source>
        <translation>{move} vale lo mismo.</translation>
    </message>
    <message>
        <source>Still, {move} comes to much the same.</source>
        <translation>Aun así, {move} da casi lo mismo.</translation>
    </message>
    <message>
        <source>You are about to lay {move}.</source>
        <translation>Estás a punto de poner {move}.</translation>
    </message>
    <message>
        <source>{name} is about to lay {move}.</source>
        <translation>{name} está a punto de poner {move}.</translation>
    </message>
    <message>
        <source>What came of {move}: {outcome}</source>
        <translation>Lo que pasó tras {move}: {outcome}</translation>
    </message>
    <message>
        <source>played</source>
        <translation>jugada</translation>
    </message>
    <message>
        <source>better</source>
        <translation>mejor</translation>
    </message>
    <message>
        <source>Luck: with the best play all round, these tiles came to about {luck}. Take off {cost} for play short of the best, and add {rivals} that rivals handed back.</source>
        <translation>Suerte: con el mejor juego de todos, estas fichas daban cerca de {luck}. Resta {cost} por jugar peor que eso, y suma {rivals} que devolvieron los rivales.</translation>
    </message>
    <message>
        <source>Lay {move}.</source>
        <translation>Juega {move}.</translation>
    </message>
    <message>
        <source>Choose {move}.</source>
        <translation>Elige {move}.</translation>
    </message>
    <message>
        <source>You are about to choose {move}.</source>
        <translation>Vas a elegir {move}.</translation>
    </message>
    <message>
        <source>{name} is about to choose {move}.</source>
        <translation>{name} va a elegir {move}.</translation>
    </message>
    <message>
        <source>here</source>
        <translation>aquí</translation>
    </message>
    <message>
        <source>You ended this hand {margin}.</source>
        <translation>Acabaste esta mano con {margin}.</translation>
    </message>
    <message>
        <source>{name} ended this hand {margin}.</source>
        <translation>{name} acabó esta mano con {margin}.</translation>
    </message>
    <message>
        <source>{names} ended this hand {margin}.</source>
        <translation>{names}: {margin} en esta mano.</translation>
    </message>
    <message>
        <source>You are {margin} over all hands.</source>
        <translation>Llevas {margin} en todas las manos.</translation>
    </message>
    <message>
        <source>{name} is {margin} over all hands.</source>
        <translation>{name} lleva {margin} en todas las manos.</translation>
    </message>
    <message>
        <source>{names} are {margin} over all hands.</source>
        <translation>{names}: {margin} en todas las manos.</translation>
    </message>
    <message>
        <source>Good choices: {good}. Not far off: {close}. Mistakes: {mistakes}.</source>
        <translation>Aciertos: {good}. Por poco: {close}. Errores: {mistakes}.</translation>
    </message>
    <message>
        <source>A mistake with the match at stake: {move} was right.</source>
        <translation>Un error con la partida en juego: lo correcto era {move}.</translation>
    </message>
    <message>
        <source>A good move, with the match at stake.</source>
        <translation>Una buena jugada, con la partida en juego.</translation>
    </message>
    <message>
        <source>A good move: better than {move} by {points}.</source>
        <translation>Buena jugada: mejor que {move} por {points}.</translation>
    </message>
    <message>
        <source>The best choice.</source>
        <translation>La mejor opción.</translation>
    </message>
    <message>
        <source>As good as {move}.</source>
        <translation>Vale tanto como {move}.</translation>
    </message>
    <message>
        <source>Not far off, but {move} was better by {points}.</source>
        <translation>No está mal, pero {move} era mejor por {points}.</translation>
    </message>
    <message>
        <source>A mistake: {move} was better by {points}.</source>
        <translation>Un error: {move} era mejor por {points}.</translation>
    </message>
</context>
<context>
    <name>Consolation</name>
    <message>
        <source>The coach finds no fault in your play. The tiles will turn.</source>
        <translation>El tutor no ve fallos en tu juego. Ya cambiará la suerte.</translation>
    </message>
    <message>
        <source>A good game, and there is always the next.</source>
        <translation>Buena partida, y siempre queda la siguiente.</translation>
    </message>
</context>
<context>
    <name>ControlsHelp</name>
    <message>
        <source>Mouse and touch</source>
        <translation>Ratón y pantalla táctil</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Every move is announced, with the open ends after it. The two ends are called L and R, by where they now lie, and a spinner adds U and D. After a hand, move left and right to read the result line by line. Round one screen, your own tiles are spoken only when you move to them or ask, so headphones are a good idea.</source>
        <translation>Se anuncia cada jugada, y después las puntas. Las dos puntas se llaman izquierda y derecha, según dónde estén ahora, y la cruz añade arriba y abajo. Tras una mano, ve a izquierda y derecha para leer el resultado línea a línea. En una sola pantalla, tus fichas solo se dicen cuando vas a ellas o preguntas, así que conviene usar auriculares.</translation>
    </message>
    <message>
        <source>Tap a raised tile to lay it, then L or R if it fits both ends. Or drag it to an end. Drag a tile along your hand to put it in your own order. Tap the boneyard to draw or pass, and the score pad to open it. A tap or a key hurries the deal and the machine. Pinch or scroll to enlarge the table, and drag it about.</source>
        <translation>Toca una ficha levantada para jugarla, y luego Izq o Der si va por las dos puntas. O arrástrala a una punta. Arrastra una ficha por tu mano para ordenarla a tu gusto. Toca el pozo para robar o pasar, y la libreta de puntos para abrirla. Un toque o una tecla apuran el reparto y a la máquina. Pellizca o usa la rueda para ampliar la mesa, y arrástrala.</translation>
    </message>
    <message>
        <source>Move with the D-pad or the left stick. The right stick enlarges the table and moves it. Round one screen, pass one controller along or take one each.</source>
        <translation>Muévete con la cruceta o la palanca izquierda. La palanca derecha amplía la mesa y la mueve. En una sola pantalla, se puede pasar un mando o usar uno por persona.</translation>
    </message>
    <message>
        <source>Go back, or draw or pass</source>
        <translation>Volver, o robar o pasar</translation>
    </message>
    <message>
        <source>Change tab or page</source>
        <translation>Cambiar de pestaña o página</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>El tutor</translation>
    </message>
    <message>
        <source>Ask about the table</source>
        <translation>Preguntar por la mesa</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Enter always lays or chooses. Tab and Shift+Tab go through the controls. Esc closes or goes back, and otherwise pauses. Shift with a direction moves an enlarged table. The keys below can be changed in Settings.</source>
        <translation>Intro siempre juega o elige. Tab y Mayús+Tab recorren los controles. Esc cierra o vuelve, y si no, pausa. Mayús con una dirección mueve la mesa ampliada. Las teclas de abajo se cambian en Ajustes.</translation>
    </message>
    <message>
        <source>With a screen reader</source>
        <translation>Con lector de pantalla</translation>
    </message>
</context>
<context>
    <name>CountingPages</name>
    <message>
        <source>After each tile the open ends are added up. If they make 5, 10, 15 or any other multiple of five, you score that at once.</source>
        <translation>Tras cada ficha se suman las puntas. Si dan 5, 10, 15 o cualquier otro múltiplo de cinco, lo anotas en el acto.</translation>
    </message>
    <message>
        <source>A double at the tip of an arm counts both its halves, and so does a lone first tile.</source>
        <translation>Un doble en la punta cuenta sus dos mitades, igual que la primera ficha cuando está sola.</translation>
    </message>
    <message>
        <source>The first double is the spinner. Once both its long sides are covered, it stops counting and opens two more ends, U above and D below. They count only when they have a tile.</source>
        <translation>El primer doble es la cruz. Cuando tiene cubiertos sus dos lados largos, deja de contar y abre dos puntas más: Arr, arriba, y Aba, abajo. Solo cuentan cuando tienen ficha.</translation>
    </message>
    <message>
        <source>Draw until a tile fits. Going out, or being lightest in a block, scores the others’ pips rounded to the nearest five, and you lead the next hand with any tile. The first to 150 wins at once, even in mid-hand.</source>
        <translation>Roba hasta que una ficha vaya. Al dominar, o ganar una tranca, anotas los puntos de los demás redondeados al cinco más cercano, y sales en la mano siguiente con cualquier ficha. Quien llega a 150 gana en el acto, aunque sea a media mano.</translation>
    </message>
    <message>
        <source>Count the ends</source>
        <translation>Suma las puntas</translation>
    </message>
    <message>
        <source>1 + 4 scores 5</source>
        <translation>1 + 4 anota 5</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Los dobles</translation>
    </message>
    <message>
        <source>12 + 3 scores 15</source>
        <translation>12 + 3 anota 15</translation>
    </message>
    <message>
        <source>The spinner</source>
        <translation>La cruz</translation>
    </message>
    <message>
        <source>The end of a hand</source>
        <translation>El final de la mano</translation>
    </message>
    <message>
        <source>It is All Fives with three for five. If the open ends add up to 3, 6, 9 or any other multiple of three, you score that at once. A double at a tip counts both halves, and the first double is a spinner.</source>
        <translation>Es como Cincos, con tres en vez de cinco. Si las puntas suman 3, 6, 9 u otro múltiplo de tres, lo anotas en el acto. Un doble en la punta cuenta sus dos mitades, y el primer doble es la cruz.</translation>
    </message>
    <message>
        <source>2 + 4 scores 6</source>
        <translation>2 + 4 anota 6</translation>
    </message>
    <message>
        <source>The winner scores the others’ pips, rounded to the nearest three. The first to 150 wins at once.</source>
        <translation>Quien gana anota los puntos de los demás, redondeados al múltiplo de tres más cercano. El primero en llegar a 150 gana en el acto.</translation>
    </message>
    <message>
        <source>Add up the two ends, with both halves of a double. You score a point for each five if five divides the count, and for each three if three does. Going out scores one more.</source>
        <translation>Suma las dos puntas, con las dos mitades de un doble. Anotas un punto por cada cinco si la cuenta es múltiplo de cinco, y por cada tres si lo es de tres. Dominar da uno más.</translation>
    </message>
    <message>
        <source>15 scores 3 + 5</source>
        <translation>15 anota 3 + 5</translation>
    </message>
    <message>
        <source>Exactly 61</source>
        <translation>61 justos</translation>
    </message>
    <message>
        <source>Nobody draws, and a block scores nothing. You must reach 61 exactly: a lay that would take you past it scores nothing at all.</source>
        <translation>Nadie roba, y la tranca no anota nada. Hay que llegar justo a 61: una jugada que se pase no anota nada.</translation>
    </message>
    <message>
        <source>Both ends alike</source>
        <translation>Puntas iguales</translation>
    </message>
    <message>
        <source>Leave the same number at both ends to score 2, or 3 with a double at either tip. The lowest double leads, and scores 2.</source>
        <translation>Deja el mismo número en las dos puntas y anotas 2, o 3 con un doble en alguna. Sale el doble más bajo, y anota 2.</translation>
    </message>
    <message>
        <source>scores 2</source>
        <translation>anota 2</translation>
    </message>
    <message>
        <source>Draw until a tile fits, leaving the last two. Going out scores 2. So does a block, for the lightest hand with no double. The first to 15 wins.</source>
        <translation>Roba hasta que una ficha encaje, dejando las dos últimas. Dominar anota 2. La tranca también, para la mano más ligera sin dobles. Gana el primero en llegar a 15.</translation>
    </message>
</context>
<context>
    <name>Courses</name>
    <message numerus="yes">
        <source>{lesson}: finished with %n star(s).</source>
        <translation>
            <numerusform>{lesson}: terminada con %n estrella.</numerusform>
            <numerusform>{lesson}: terminada con %n estrellas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Not taken yet</source>
        <translation>Aún sin hacer</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>%1’s tiles</source>
        <translation>Fichas de %1</translation>
    </message>
    <message>
        <source>Press %1 or tap to look</source>
        <translation>Pulsa %1 o toca para verlas</translation>
    </message>
</context>
<context>
    <name>DailyTexts</name>
    <message>
        <source>{game}, deal {number}</source>
        <translation>{game}, reparto {number}</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Sin jugar</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>{ours} to {theirs}</source>
        <translation>{ours} a {theirs}</translation>
    </message>
    <message>
        <source>You finished on {score}.</source>
        <translation>Terminaste con {score}.</translation>
    </message>
    <message>
        <source>In practice you finished on {score}.</source>
        <translation>En la práctica terminaste con {score}.</translation>
    </message>
    <message>
        <source>The expert is still playing these tiles.</source>
        <translation>El experto aún está jugando estas fichas.</translation>
    </message>
    <message>
        <source>With your tiles the expert finished on {score}: {how}.</source>
        <translation>Con tus fichas, el experto terminó con {score}: {how}.</translation>
    </message>
    <message>
        <source>Right choices: {right} of {all}.</source>
        <translation>Decisiones acertadas: {right} de {all}.</translation>
    </message>
    <message>
        <source>(expert {score})</source>
        <translation>(experto {score})</translation>
    </message>
    <message>
        <source>Dominoes {day}: {results}</source>
        <translation>Dominó {day}: {results}</translation>
    </message>
    <message>
        <source>you did better</source>
        <translation>te fue mejor</translation>
    </message>
    <message>
        <source>the expert did better</source>
        <translation>al experto le fue mejor</translation>
    </message>
    <message>
        <source>you were level</source>
        <translation>quedaste a la par</translation>
    </message>
    <message>
        <source>{played} of 3 played: {how}.</source>
        <translation>Jugados {played} de 3: {how}.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Racha: %n día.</numerusform>
            <numerusform>Racha: %n días.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the hand of Draw to start a streak.</source>
        <translation>Juega la mano de Con robo para empezar una racha.</translation>
    </message>
    <message>
        <source>streak {days}</source>
        <translation>racha {days}</translation>
    </message>
</context>
<context>
    <name>DayPage</name>
    <message>
        <source>Today’s deals</source>
        <translation>Repartos de hoy</translation>
    </message>
    <message>
        <source>Another day’s deals</source>
        <translation>Repartos de otro día</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 another month</source>
        <translation>Flechas: mover · %1 elige · %2 otro mes</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Finish yesterday’s hand</source>
        <translation>Terminar la de ayer</translation>
    </message>
    <message>
        <source>Back to today</source>
        <translation>Volver a hoy</translation>
    </message>
    <message>
        <source>Everybody gets the same tiles, and the expert plays them too. Your first attempt counts, and has no hints.</source>
        <translation>Todos reciben las mismas fichas, y el experto también las juega. Cuenta tu primer intento, que no tiene pistas.</translation>
    </message>
</context>
<context>
    <name>Descriptions</name>
    <message>
        <source>The hand is face down.</source>
        <translation>Las fichas están boca abajo.</translation>
    </message>
    <message>
        <source>The rest: {tiles}.</source>
        <translation>Las demás: {tiles}.</translation>
    </message>
    <message>
        <source>None fits: {tiles}.</source>
        <translation>Ninguna va: {tiles}.</translation>
    </message>
    <message>
        <source>Boneyard: {count}.</source>
        <translation>Pozo: {count}.</translation>
    </message>
    <message>
        <source>Unseen tiles with {counts}.</source>
        <translation>Fichas no vistas con {counts}.</translation>
    </message>
    <message>
        <source>Scores. {scores}</source>
        <translation>Marcador. {scores}</translation>
    </message>
    <message>
        <source>Scores. {scores} The lowest wins; {goal}.</source>
        <translation>Puntos. {scores} Gana el más bajo; {goal}.</translation>
    </message>
    <message>
        <source>Scores. {scores} First to {target}.</source>
        <translation>Marcador. {scores} Se juega a {target}.</translation>
    </message>
    <message>
        <source>Scores. {scores} Reaching {target} loses.</source>
        <translation>Marcador. {scores} Pierde quien llegue a {target}.</translation>
    </message>
    <message>
        <source>{name}, on turn: score {score}, {count}</source>
        <translation>{name}, en turno: marcador {score}, {count}</translation>
    </message>
    <message>
        <source>{name}: score {score}, {count}</source>
        <translation>{name}: marcador {score}, {count}</translation>
    </message>
    <message>
        <source>partner</source>
        <translation>pareja</translation>
    </message>
    <message>
        <source>You held {tiles}: {pips} in all.</source>
        <translation>Te quedaste con {tiles}: {pips} en total.</translation>
    </message>
    <message>
        <source>{name} held {tiles}: {pips} in all.</source>
        <translation>{name} se quedó con {tiles}: {pips} en total.</translation>
    </message>
    <message>
        <source>You hold {tiles}: {pips} in all.</source>
        <translation>Tienes {tiles}: {pips} en total.</translation>
    </message>
    <message>
        <source>{name} holds {tiles}: {pips} in all.</source>
        <translation>{name} tiene {tiles}: {pips} en total.</translation>
    </message>
    <message>
        <source>In your hand: {tiles}.</source>
        <translation>En tu mano: {tiles}.</translation>
    </message>
    <message>
        <source>In the hand of {name}: {tiles}.</source>
        <translation>En la mano de {name}: {tiles}.</translation>
    </message>
    <message>
        <source>Boneyard: {tiles}.</source>
        <translation>Pozo: {tiles}.</translation>
    </message>
    <message>
        <source>Hand {hand}: you scored {points}.</source>
        <translation>Mano {hand}: anotaste {points}.</translation>
    </message>
    <message>
        <source>Hand {hand}: {name} scored {points}.</source>
        <translation>Mano {hand}: {name} anotó {points}.</translation>
    </message>
    <message>
        <source>Hand {hand}: {names} scored {points}.</source>
        <translation>Mano {hand}: {names} anotaron {points}.</translation>
    </message>
    <message>
        <source>Hand {hand}: no score.</source>
        <translation>Mano {hand}: nadie anotó.</translation>
    </message>
</context>
<context>
    <name>Devices</name>
    <message>
        <source>Cross</source>
        <translation>Equis</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>%1, page %2 of %3</source>
        <translation>%1, página %2 de %3</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>EndMarker</name>
    <message>
        <source>Lay it on %1</source>
        <translation>Jugarla por %1</translation>
    </message>
</context>
<context>
    <name>EnginePages</name>
    <message>
        <source>The lowest wins</source>
        <translation>Gana el más bajo</translation>
    </message>
    <message>
        <source>When somebody goes out, or nobody can lay, each player scores the pips that they still hold. The next hand starts from the next double down. After the last hand, the lowest total wins.</source>
        <translation>Cuando alguien domina, o nadie puede jugar, cada uno anota los puntos que le quedan. La siguiente mano empieza con el doble de abajo. Tras la última mano, gana el total más bajo.</translation>
    </message>
</context>
<context>
    <name>EngineSentences</name>
    <message>
        <source>{tile}, does not fit</source>
        <translation>{tile}, no va</translation>
    </message>
    <message>
        <source>{tile}, goes on {places}</source>
        <translation>{tile}, va en {places}</translation>
    </message>
    <message>
        <source>No place is open.</source>
        <translation>No hay ningún sitio abierto.</translation>
    </message>
    <message>
        <source>The engine is {tile}.</source>
        <translation>La locomotora es {tile}.</translation>
    </message>
    <message>
        <source>The {tile} does not fit: it would need {numbers}.</source>
        <translation>El {tile} no encaja: le haría falta {numbers}.</translation>
    </message>
    <message>
        <source>Each scores the pips left in hand. Lowest total: {names}, with {total}.</source>
        <translation>Cada uno anota lo que le queda. El total más bajo: {names}, con {total}.</translation>
    </message>
    <message>
        <source>The double blank costs {points}.</source>
        <translation>La doble blanca cuesta {points}.</translation>
    </message>
    <message>
        <source>Match over.</source>
        <translation>Fin de la partida.</translation>
    </message>
    <message>
        <source>Nothing fits, so draw. In this game you draw only one tile.</source>
        <translation>Nada encaja, así que roba. En este juego solo se roba una ficha.</translation>
    </message>
    <message>
        <source>The pips left in your hand count against you, so shed the heavy tiles.</source>
        <translation>Los puntos que te queden en la mano cuentan en contra: suelta las fichas pesadas.</translation>
    </message>
</context>
<context>
    <name>Exhibit</name>
    <message>
        <source>in hand</source>
        <translation>en mano</translation>
    </message>
    <message>
        <source>unseen</source>
        <translation>oculta</translation>
    </message>
    <message>
        <source>laid</source>
        <translation>jugada</translation>
    </message>
</context>
<context>
    <name>ExplanationScreen</name>
    <message>
        <source>Take the lesson</source>
        <translation>Ir a la lección</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Saved as {path}</source>
        <translation>Guardado como {path}</translation>
    </message>
    <message>
        <source>It could not be saved: {cause}.</source>
        <translation>No se pudo guardar: {cause}.</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>the folder may not be written to</source>
        <translation>no se permite escribir en la carpeta</translation>
    </message>
    <message>
        <source>a file stands where a folder should be</source>
        <translation>hay un archivo donde debería haber una carpeta</translation>
    </message>
    <message>
        <source>another copy of the game is using the folder</source>
        <translation>otra copia del juego está usando la carpeta</translation>
    </message>
</context>
<context>
    <name>FeetPages</name>
    <message>
        <source>The engine</source>
        <translation>La locomotora</translation>
    </message>
    <message>
        <source>Each hand starts from a double, the engine, which takes four tiles before anything else is laid. Lay one tile a turn, on any end. If you cannot, draw one, and pass if that does not fit.</source>
        <translation>Cada mano empieza con un doble, la locomotora, que lleva cuatro fichas antes de jugar en otro sitio. Juega una ficha por turno, en cualquier punta. Si no puedes, roba una, y pasa si no encaja.</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Patas</translation>
    </message>
    <message>
        <source>Every other double is a foot, and needs three toes before anybody may lay elsewhere. The toes still owed are lit.</source>
        <translation>Cada uno de los demás dobles es una pata, y necesita tres dedos antes de que nadie juegue en otro sitio. Los dedos que faltan se iluminan.</translation>
    </message>
    <message>
        <source>takes</source>
        <translation>lleva</translation>
    </message>
    <message>
        <source>Double blank</source>
        <translation>Doble blanca</translation>
    </message>
    <message>
        <source>Being left with it costs 50.</source>
        <translation>Quedarse con ella cuesta 50.</translation>
    </message>
    <message>
        <source>At this table</source>
        <translation>En esta mesa</translation>
    </message>
    <message>
        <source>Once the felt is full, each foot lies by itself and shows only the last tile of each toe. Ask for the line to see them all.</source>
        <translation>Cuando el tapete se llena, cada pata queda aparte y muestra solo la última ficha de cada dedo. Pregunta por la línea para verlas todas.</translation>
    </message>
</context>
<context>
    <name>FeetPicture</name>
    <message>
        <source>The feet</source>
        <translation>Las patas</translation>
    </message>
</context>
<context>
    <name>FeetSentences</name>
    <message>
        <source>the {tile}</source>
        <translation>el {tile}</translation>
    </message>
    <message>
        <source>the {tile} against {other}</source>
        <translation>el {tile} contra {other}</translation>
    </message>
    <message numerus="yes">
        <source>The double {number} needs %n more tile(s) first.</source>
        <translation>
            <numerusform>Al doble {number} le falta primero %n ficha.</numerusform>
            <numerusform>Al doble {number} le faltan primero %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ends show {numbers}.</source>
        <translation>Las puntas muestran {numbers}.</translation>
    </message>
    <message>
        <source>Laid since: {tiles}.</source>
        <translation>Jugadas después: {tiles}.</translation>
    </message>
    <message>
        <source>The engine takes four tiles before anything else is laid.</source>
        <translation>La locomotora lleva cuatro fichas antes de jugar en otro sitio.</translation>
    </message>
    <message>
        <source>The felt is full, so each foot lies by itself. Dim tiles are done with.</source>
        <translation>El tapete está lleno, así que cada pata queda aparte. Las fichas apagadas ya no cuentan.</translation>
    </message>
    <message>
        <source>A double is a foot: it needs three toes before anybody lays elsewhere.</source>
        <translation>Un doble es una pata: necesita tres dedos antes de que nadie juegue en otro sitio.</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>Open a match</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Elige una carpeta</translation>
    </message>
    <message>
        <source>Choose a record, or drop one on the window at any time.</source>
        <translation>Elige un archivo de partida, o suelta uno sobre la ventana cuando quieras.</translation>
    </message>
    <message>
        <source>Save in this folder</source>
        <translation>Guardar en esta carpeta</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Dominoes is already open, so nothing played in this window is saved.</source>
        <translation>Dominó ya está abierto, así que no se guarda nada de lo que se juegue en esta ventana.</translation>
    </message>
    <message>
        <source>{file} is from a newer version of Dominoes, so it is left as it is.</source>
        <translation>{file} es de una versión más nueva de Dominó, así que se deja como está.</translation>
    </message>
    <message>
        <source>{file} cannot be read, so it is left as it is.</source>
        <translation>No se puede leer {file}, así que se deja como está.</translation>
    </message>
    <message>
        <source>{file} was missing, so its last good copy is used.</source>
        <translation>Faltaba {file}, así que se usa su última copia buena.</translation>
    </message>
    <message numerus="yes">
        <source>%n past match(es) had gone missing, and came back from spare/.</source>
        <translation>
            <numerusform>Faltaba %n partida del historial, y se recuperó de spare/.</numerusform>
            <numerusform>Faltaban %n partidas del historial, y se recuperaron de spare/.</numerusform>
        </translation>
    </message>
    <message>
        <source>{file} was damaged and is set aside as {kept}; its last good copy is used.</source>
        <translation>{file} estaba dañado y se apartó como {kept}; se usa su última copia buena.</translation>
    </message>
    <message>
        <source>{file} was damaged and is set aside as {kept}; what is sound in it is used.</source>
        <translation>{file} estaba dañado y se apartó como {kept}; se usa lo que estaba bien.</translation>
    </message>
    <message>
        <source>{file} was damaged and is set aside as {kept}; it had no good copy.</source>
        <translation>{file} estaba dañado y se apartó como {kept}; no tenía copia buena.</translation>
    </message>
</context>
<context>
    <name>FiveUpPages</name>
    <message>
        <source>Count the ends</source>
        <translation>Suma las puntas</translation>
    </message>
    <message>
        <source>After each tile the open ends are added up. If they make a multiple of five, you peg one point for each five. The first to 61 wins at once.</source>
        <translation>Tras cada ficha se suman las puntas abiertas. Si dan un múltiplo de cinco, anotas un punto por cada cinco. Quien llegue a 61 gana en el acto.</translation>
    </message>
    <message>
        <source>12 + 3 pegs 3</source>
        <translation>12 + 3 anota 3</translation>
    </message>
    <message>
        <source>Every double spins</source>
        <translation>Cada doble es una cruz</translation>
    </message>
    <message>
        <source>A double takes a tile on each long side, and then one on each end. It counts both its halves until both long sides are covered, and nothing after that.</source>
        <translation>Un doble admite una ficha en cada lado largo, y luego una en cada extremo. Cuenta sus dos mitades hasta que se cubren ambos lados largos, y después nada.</translation>
    </message>
    <message>
        <source>2 + 0 is 2</source>
        <translation>2 + 0 son 2</translation>
    </message>
    <message>
        <source>The end of a hand</source>
        <translation>El final de la mano</translation>
    </message>
    <message>
        <source>Each player has five tiles, and draws until one fits. Going out, or being lightest in a block, pegs the others’ pips to the nearest five. Whoever went out leads any tile.</source>
        <translation>Cada uno tiene cinco fichas, y roba hasta que una encaje. Dominar, o tener menos en una tranca, anota los puntos ajenos redondeados a cinco. Quien dominó sale con cualquier ficha.</translation>
    </message>
</context>
<context>
    <name>FiveUpSentences</name>
    <message>
        <source>the {tile}</source>
        <translation>el {tile}</translation>
    </message>
    <message>
        <source>the {tile} against {other}</source>
        <translation>el {tile} contra {other}</translation>
    </message>
    <message>
        <source>The ends show {numbers}.</source>
        <translation>Las puntas muestran {numbers}.</translation>
    </message>
    <message>
        <source>Pips left: {sum}. To the nearest five, that pegs {points}.</source>
        <translation>Quedan: {sum}. Redondeado a cincos, anota {points}.</translation>
    </message>
    <message>
        <source>The ends are added up. A multiple of five pegs one point for each five.</source>
        <translation>Se suman las puntas. Un múltiplo de cinco anota un punto por cada cinco.</translation>
    </message>
    <message>
        <source>A double counts both its halves until both long sides are covered.</source>
        <translation>Un doble cuenta sus dos mitades hasta que se cubren ambos lados largos.</translation>
    </message>
    <message>
        <source>Every double is a spinner. With both sides covered it counts nothing, and takes two more.</source>
        <translation>Cada doble es una cruz. Con ambos lados cubiertos no cuenta, y admite dos más.</translation>
    </message>
</context>
<context>
    <name>ForcedMoves</name>
    <message>
        <source>There is only one move, so it is played for you.</source>
        <translation>Solo hay una jugada, así que se hace sola.</translation>
    </message>
</context>
<context>
    <name>FriendsDialog</name>
    <message>
        <source>Play with friends</source>
        <translation>Jugar con amigos</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Abrir una mesa</translation>
    </message>
    <message>
        <source>Friends use their phones as their racks, or join from their own computers</source>
        <translation>Tus amigos ven sus fichas en el móvil, o se unen desde su ordenador</translation>
    </message>
    <message>
        <source>Join a table</source>
        <translation>Unirse a una mesa</translation>
    </message>
    <message>
        <source>With the link that its host gives you</source>
        <translation>Con el enlace que te dé su anfitrión</translation>
    </message>
</context>
<context>
    <name>FriendsMenus</name>
    <message>
        <source>Stop hosting?</source>
        <translation>¿Cerrar la mesa?</translation>
    </message>
    <message>
        <source>Your guests are sent away, their seats come to this screen, and the link stops working.</source>
        <translation>Tus invitados se desconectan, sus sillas pasan a esta pantalla y el enlace deja de funcionar.</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Cerrar la mesa</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar a %1?</translation>
    </message>
    <message>
        <source>A machine plays their seat while you host this match.</source>
        <translation>Una máquina juega en su lugar mientras seas el anfitrión de esta partida.</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Quitarla</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
</context>
<context>
    <name>GameChoice</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
</context>
<context>
    <name>GameTexts</name>
    <message>
        <source>Matador</source>
        <translation>Matador</translation>
    </message>
    <message>
        <source>Halves that touch must add up to seven.</source>
        <translation>Las mitades que se tocan deben sumar siete.</translation>
    </message>
    <message>
        <source>Mexican Train</source>
        <translation>Tren mexicano</translation>
    </message>
    <message>
        <source>Build your own train, and empty your hand first.</source>
        <translation>Arma tu propio tren y quédate sin fichas primero.</translation>
    </message>
    <message>
        <source>Chicken Foot</source>
        <translation>Pata de gallina</translation>
    </message>
    <message>
        <source>Every double grows three toes.</source>
        <translation>A cada doble le salen tres dedos.</translation>
    </message>
    <message>
        <source>All Threes</source>
        <translation>Treses</translation>
    </message>
    <message>
        <source>Score whenever the ends add up to a multiple of three.</source>
        <translation>Anota cuando las puntas sumen un múltiplo de tres.</translation>
    </message>
    <message>
        <source>Fives and Threes</source>
        <translation>Cincos y treses</translation>
    </message>
    <message>
        <source>The pub game: count both, and land on 61 exactly.</source>
        <translation>El de los pubs: cuenta ambos y llega justo a 61.</translation>
    </message>
    <message>
        <source>Bergen</source>
        <translation>Bergen</translation>
    </message>
    <message>
        <source>Score by making both ends alike.</source>
        <translation>Anota igualando las dos puntas.</translation>
    </message>
    <message>
        <source>Five-Up</source>
        <translation>Five-Up</translation>
    </message>
    <message>
        <source>Every double spins, and fives are pegged.</source>
        <translation>Cada doble es una cruz, y los cincos anotan.</translation>
    </message>
    <message>
        <source>Kozel</source>
        <translation>Kozel</translation>
    </message>
    <message>
        <source>The Russian goat: reach 101, and you lose.</source>
        <translation>La cabra rusa: si llegas a 101, pierdes.</translation>
    </message>
    <message>
        <source>Texas 42</source>
        <translation>Texas 42</translation>
    </message>
    <message>
        <source>Bid, name trump and take tricks, for marks.</source>
        <translation>Apuesta, elige triunfo y gana bazas.</translation>
    </message>
    <message>
        <source>Dominican</source>
        <translation>Dominicano</translation>
    </message>
    <message>
        <source>To 200, with a bonus for making the others pass.</source>
        <translation>A 200, con premio por hacer pasar a los demás.</translation>
    </message>
    <message>
        <source>To 500, with big bonuses for how you go out.</source>
        <translation>A 500, con grandes premios según cómo termines.</translation>
    </message>
    <message>
        <source>To six. The right last tile scores up to four.</source>
        <translation>A seis. Una buena última ficha vale hasta cuatro.</translation>
    </message>
    <message>
        <source>{fewest} or {most} players</source>
        <translation>{fewest} o {most} jugadores</translation>
    </message>
    <message>
        <source>Puerto Rican</source>
        <translation>Puertorriqueño</translation>
    </message>
    <message>
        <source>Jamaican</source>
        <translation>Jamaiquino</translation>
    </message>
    <message>
        <source>Six love: win six hands while they win none.</source>
        <translation>Six love: gana seis manos sin que ganen ninguna.</translation>
    </message>
    <message>
        <source>Brazilian</source>
        <translation>Brasileño</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásicos</translation>
    </message>
    <message>
        <source>For up to eight</source>
        <translation>Hasta ocho</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>De sumar</translation>
    </message>
    <message>
        <source>Two against two</source>
        <translation>Dos contra dos</translation>
    </message>
    <message>
        <source>{fewest} to {most} players</source>
        <translation>de {fewest} a {most} jugadores</translation>
    </message>
    <message>
        <source>{most} players</source>
        <translation>{most} jugadores</translation>
    </message>
    <message>
        <source>{seats}, about {minutes} minutes</source>
        <translation>{seats}, unos {minutes} minutos</translation>
    </message>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>{fewest}–{most} jugadores</translation>
    </message>
    <message>
        <source>{seats} · {minutes} min</source>
        <translation>{seats} · {minutes}&#xa0;min</translation>
    </message>
    <message>
        <source>Match the ends, and draw when nothing fits.</source>
        <translation>Casa las puntas, y roba cuando no lleves.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Con robo</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Sin robo</translation>
    </message>
    <message>
        <source>No drawing: when nothing fits, you pass.</source>
        <translation>No se roba: si no llevas, pasas.</translation>
    </message>
    <message>
        <source>All Fives</source>
        <translation>Cincos</translation>
    </message>
    <message>
        <source>Score whenever the ends add up to a multiple of five.</source>
        <translation>Anota cada vez que las puntas sumen un múltiplo de cinco.</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Two against two, with every tile dealt.</source>
        <translation>Dos contra dos, con todas las fichas repartidas.</translation>
    </message>
    <message>
        <source>Cuban</source>
        <translation>Cubano</translation>
    </message>
    <message>
        <source>Two against two with a double-nine set.</source>
        <translation>Dos contra dos, con doble nueve.</translation>
    </message>
</context>
<context>
    <name>GamesHelp</name>
    <message>
        <source>The match on the table</source>
        <translation>La partida en la mesa</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>All the games</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 on a game shows its rules</source>
        <translation>Flechas: mover · %1: elegir · %2: reglas del juego</translation>
    </message>
</context>
<context>
    <name>Gaps</name>
    <message>
        <source>You drew on {numbers}</source>
        <translation>Robaste por no llevar {numbers}</translation>
    </message>
    <message>
        <source>{name} drew on {numbers}</source>
        <translation>{name} robó por no llevar {numbers}</translation>
    </message>
    <message>
        <source>You were stuck on {numbers}</source>
        <translation>Pasaste a {numbers}</translation>
    </message>
    <message>
        <source>{name} was stuck on {numbers}</source>
        <translation>{name} pasó a {numbers}</translation>
    </message>
</context>
<context>
    <name>Glances</name>
    <message>
        <source>Beat {name} at {game}</source>
        <translation>Vence a {name} en {game}</translation>
    </message>
    <message>
        <source>At the top in {game}</source>
        <translation>En la cima de {game}</translation>
    </message>
    <message>
        <source>{earned} of {all} badges</source>
        <translation>{earned} de {all} insignias</translation>
    </message>
    <message>
        <source>{beaten} of {rungs} beaten</source>
        <translation>{beaten} de {rungs} vencidos</translation>
    </message>
    <message>
        <source>new to you</source>
        <translation>nuevo para ti</translation>
    </message>
</context>
<context>
    <name>GuestDialog</name>
    <message>
        <source>Where does %1 sit?</source>
        <translation>¿Dónde se sienta %1?</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Asiento %1</translation>
    </message>
    <message>
        <source>A new chair</source>
        <translation>Una silla nueva</translation>
    </message>
    <message>
        <source>Their own chair</source>
        <translation>Su propia silla</translation>
    </message>
    <message>
        <source>In place of: %1</source>
        <translation>En lugar de: %1</translation>
    </message>
    <message>
        <source>Starts a new match</source>
        <translation>Empieza una partida nueva</translation>
    </message>
    <message>
        <source>This is my own phone</source>
        <translation>Es mi propio teléfono</translation>
    </message>
    <message>
        <source>Give the seat back</source>
        <translation>Devolverle la silla</translation>
    </message>
    <message>
        <source>Lend the seat to a machine</source>
        <translation>Prestar la silla a una máquina</translation>
    </message>
    <message>
        <source>Until they ask for it back</source>
        <translation>Hasta que la pida de vuelta</translation>
    </message>
    <message>
        <source>Take the seat to this screen</source>
        <translation>Traer la silla a esta pantalla</translation>
    </message>
    <message>
        <source>Until they are back. Everybody is told</source>
        <translation>Hasta que vuelva. Se avisa a todos</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>No admitir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>GuestNotices</name>
    <message>
        <source>{name} is back.</source>
        <translation>{name} ha vuelto.</translation>
    </message>
    <message>
        <source>{name} asks to join. See Friends, in the pause menu.</source>
        <translation>{name} pide entrar. Mira Amigos, en el menú de pausa.</translation>
    </message>
    <message>
        <source>{name} is away. Wait, or see Friends, in the pause menu.</source>
        <translation>{name} no está. Espera, o mira Amigos, en el menú de pausa.</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Consejos</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>Learn with a guided hand</source>
        <translation>Aprende jugando</translation>
    </message>
    <message>
        <source>Something not working?</source>
        <translation>¿Algo no funciona?</translation>
    </message>
</context>
<context>
    <name>HintBar</name>
    <message>
        <source>pass</source>
        <translation>pasar</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>robar</translation>
    </message>
    <message>
        <source>move</source>
        <translation>mover</translation>
    </message>
    <message>
        <source>choose</source>
        <translation>elegir</translation>
    </message>
    <message>
        <source>back</source>
        <translation>volver</translation>
    </message>
    <message>
        <source>pick a tile</source>
        <translation>elegir ficha</translation>
    </message>
    <message>
        <source>lay it</source>
        <translation>jugarla</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>pista</translation>
    </message>
    <message>
        <source>line up</source>
        <translation>ordenar</translation>
    </message>
    <message>
        <source>pick an end</source>
        <translation>elegir punta</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>end turn</source>
        <translation>terminar turno</translation>
    </message>
    <message>
        <source>look</source>
        <translation>ver</translation>
    </message>
    <message>
        <source>continue</source>
        <translation>seguir</translation>
    </message>
    <message>
        <source>review</source>
        <translation>repasar</translation>
    </message>
    <message>
        <source>rematch</source>
        <translation>revancha</translation>
    </message>
    <message>
        <source>step</source>
        <translation>recorrer</translation>
    </message>
    <message>
        <source>close</source>
        <translation>cerrar</translation>
    </message>
    <message>
        <source>tricks</source>
        <translation>bazas</translation>
    </message>
    <message>
        <source>claim the rest</source>
        <translation>reclamar el resto</translation>
    </message>
    <message>
        <source>skip ahead</source>
        <translation>saltar</translation>
    </message>
    <message>
        <source>try again</source>
        <translation>reintentar</translation>
    </message>
    <message>
        <source>details</source>
        <translation>detalles</translation>
    </message>
    <message>
        <source>Tap a raised tile, or drag it to an end</source>
        <translation>Toca una ficha levantada, o arrástrala</translation>
    </message>
    <message>
        <source>Tap a tile, or drag it to an end</source>
        <translation>Toca una ficha, o arrástrala a una punta</translation>
    </message>
    <message>
        <source>Tap a tile to lay it, or drag it left to line it up</source>
        <translation>Toca una ficha, o arrástrala a la izquierda para ordenarla</translation>
    </message>
    <message>
        <source>Tap a tile to play it, or the contract to see the tricks</source>
        <translation>Toca una ficha para jugarla, o el contrato para ver las bazas</translation>
    </message>
    <message>
        <source>Tap an end, or the felt to go back</source>
        <translation>Toca una punta, o el tapete para volver</translation>
    </message>
    <message>
        <source>Tap L or R, or the felt to go back</source>
        <translation>Toca Izq o Der, o el tapete para volver</translation>
    </message>
    <message>
        <source>Tap Pass</source>
        <translation>Toca Pasar</translation>
    </message>
    <message>
        <source>Tap the boneyard to draw</source>
        <translation>Toca el pozo para robar</translation>
    </message>
    <message>
        <source>Tap another tile, or End turn</source>
        <translation>Toca otra ficha, o Terminar</translation>
    </message>
    <message>
        <source>Tap a call to point at it, and again to make it</source>
        <translation>Toca una opción para señalarla, y otra vez para elegirla</translation>
    </message>
    <message>
        <source>Tap Claim, or a tile to play on</source>
        <translation>Toca Reclamar, o una ficha para seguir</translation>
    </message>
    <message>
        <source>Tap the cover to look</source>
        <translation>Toca la tapa para ver tus fichas</translation>
    </message>
    <message>
        <source>Tap Continue, or Coach to review the hand</source>
        <translation>Toca Continuar, o Tutor para repasar la mano</translation>
    </message>
    <message>
        <source>Tap Rematch, or choose another tab</source>
        <translation>Toca Revancha, o elige otra pestaña</translation>
    </message>
    <message>
        <source>Tap a button</source>
        <translation>Toca un botón</translation>
    </message>
    <message>
        <source>Step through with the arrows</source>
        <translation>Avanza con las flechas</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>pausa</translation>
    </message>
    <message>
        <source>tabs</source>
        <translation>pestañas</translation>
    </message>
    <message>
        <source>ask</source>
        <translation>preguntar</translation>
    </message>
    <message>
        <source>help</source>
        <translation>ayuda</translation>
    </message>
    <message>
        <source>Tap to hurry</source>
        <translation>Toca para apurar</translation>
    </message>
    <message>
        <source>hurry</source>
        <translation>apurar</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>That match can no longer be read.</source>
        <translation>Esa partida ya no se puede leer.</translation>
    </message>
    <message>
        <source>That match is too long to export: the file could not be opened again.</source>
        <translation>Esa partida es demasiado larga para exportarla: el archivo no podría abrirse después.</translation>
    </message>
    <message>
        <source>The history of {name} is deleted.</source>
        <translation>Se borró el historial de {name}.</translation>
    </message>
    <message>
        <source>Everybody’s history is deleted.</source>
        <translation>Se borró el historial de todos.</translation>
    </message>
    <message>
        <source>Your history is deleted.</source>
        <translation>Se borró tu historial.</translation>
    </message>
    <message>
        <source>The history could not be deleted: {cause}.</source>
        <translation>No se pudo borrar el historial: {cause}.</translation>
    </message>
    <message>
        <source>{title} (house rules)</source>
        <translation>{title} (reglas de la casa)</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation>{won} de {played}</translation>
    </message>
    <message>
        <source>{game}, against the {level} machine</source>
        <translation>{game}, contra la máquina {level}</translation>
    </message>
    <message>
        <source>{game} for {seats}, with other people</source>
        <translation>{game} para {seats}, con otras personas</translation>
    </message>
    <message>
        <source>{game} for {seats}, against machines up to {level}</source>
        <translation>{game} para {seats}, contra máquinas (la más fuerte, {level})</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Partidas ganadas</translation>
    </message>
    <message>
        <source>Hands won</source>
        <translation>Manos ganadas</translation>
    </message>
    <message>
        <source>Points a hand</source>
        <translation>Tantos por mano</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Racha actual</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Matches together: {matches}. Points: {one} to {other}.</source>
        <translation>Partidas jugadas: {matches}. Tantos: {one} a {other}.</translation>
    </message>
    <message>
        <source>{one} against {other}: {won} – {lost}</source>
        <translation>{one} contra {other}: {won} – {lost}</translation>
    </message>
    <message>
        <source>{one} against {other}: {won} to {lost}</source>
        <translation>{one} contra {other}: {won} a {lost}</translation>
    </message>
    <message>
        <source>date unknown</source>
        <translation>fecha desconocida</translation>
    </message>
    <message>
        <source>from a file</source>
        <translation>de un archivo</translation>
    </message>
    <message>
        <source>accuracy {figures}</source>
        <translation>precisión {figures}</translation>
    </message>
    <message numerus="yes">
        <source>%n hand(s)</source>
        <translation>
            <numerusform>%n mano</numerusform>
            <numerusform>%n manos</numerusform>
        </translation>
    </message>
    <message>
        <source>house rules</source>
        <translation>reglas de la casa</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>asistida</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Cara a cara</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Finish a match, and your results will be here.</source>
        <translation>Termina una partida y aquí verás tus resultados.</translation>
    </message>
    <message>
        <source>Matches won against each other person.</source>
        <translation>Partidas ganadas contra cada persona.</translation>
    </message>
    <message>
        <source>Finish a match against another person, and the totals between you will be here.</source>
        <translation>Termina una partida contra otra persona y aquí verás los totales entre ustedes.</translation>
    </message>
    <message>
        <source>Every finished match is kept here, to review or export.</source>
        <translation>Cada partida terminada se guarda aquí, para repasarla o exportarla.</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir un archivo</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>HistoryMenus</name>
    <message>
        <source>Reset your history?</source>
        <translation>¿Borrar tu historial?</translation>
    </message>
    <message>
        <source>Reset the history of %1?</source>
        <translation>¿Borrar el historial de %1?</translation>
    </message>
    <message>
        <source>The finished matches are deleted for good, with the statistics, best scores, ratings and achievements.</source>
        <translation>Las partidas terminadas se borran para siempre, con las estadísticas, los récords, el Elo y los logros.</translation>
    </message>
    <message>
        <source>Other people keep theirs, shared matches too, unless you choose everybody.</source>
        <translation>Los demás conservan lo suyo, también las partidas compartidas, salvo que elijas a todos.</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>Borrar todo</translation>
    </message>
    <message>
        <source>Delete yours</source>
        <translation>Borrar las tuyas</translation>
    </message>
    <message>
        <source>Delete %1’s</source>
        <translation>Borrar las de %1</translation>
    </message>
    <message>
        <source>Delete everybody’s</source>
        <translation>Borrar las de todos</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Conservar</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>A new match</source>
        <translation>Una partida nueva</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Your best {total} · {game}, against {rival}</source>
        <translation>Tu récord: {total} · {game}, contra {rival}</translation>
    </message>
    <message>
        <source>Best of {name}: {total} · {game}, against {rival}</source>
        <translation>Récord de {name}: {total} · {game}, contra {rival}</translation>
    </message>
    <message>
        <source>Your wins: {total} · {game}, against {rival}</source>
        <translation>Tus victorias: {total} · {game}, contra {rival}</translation>
    </message>
    <message>
        <source>Wins of {name}: {total} · {game}, against {rival}</source>
        <translation>Victorias de {name}: {total} · {game}, contra {rival}</translation>
    </message>
</context>
<context>
    <name>HomeMenus</name>
    <message>
        <source>Throw this match away?</source>
        <translation>¿Descartar esta partida?</translation>
    </message>
    <message>
        <source>It cannot be continued afterwards, and is rated as lost.</source>
        <translation>Después no se podrá continuar, y cuenta como perdida en tu Elo.</translation>
    </message>
    <message>
        <source>It cannot be continued afterwards, and is not counted.</source>
        <translation>Después no se podrá continuar, y no cuenta.</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Descartarla</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservarla</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Home.</source>
        <translation>Inicio.</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Dominó</translation>
    </message>
    <message>
        <source>Unfinished matches</source>
        <translation>Partidas sin terminar</translation>
    </message>
    <message>
        <source>Today’s deals</source>
        <translation>Repartos de hoy</translation>
    </message>
    <message>
        <source>%1 of 3 · streak %2</source>
        <translation>%1 de 3 · racha %2</translation>
    </message>
    <message>
        <source>%1 of 3 played</source>
        <translation>Jugados %1 de 3</translation>
    </message>
    <message>
        <source>One is under way</source>
        <translation>Hay uno en juego</translation>
    </message>
    <message>
        <source>Three hands a day</source>
        <translation>Tres manos al día</translation>
    </message>
    <message numerus="yes">
        <source>%n other unfinished match(es)</source>
        <translation>
            <numerusform>%n partida más sin terminar</numerusform>
            <numerusform>%n partidas más sin terminar</numerusform>
        </translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) done</source>
        <translation>
            <numerusform>%n lección hecha</numerusform>
            <numerusform>%n lecciones hechas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n resuelto</numerusform>
            <numerusform>%n resueltos</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Lecciones y problemas</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to put right</source>
        <translation>
            <numerusform>%n error por corregir</numerusform>
            <numerusform>%n errores por corregir</numerusform>
        </translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>La escalera</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>Jugar con amigos</translation>
    </message>
    <message>
        <source>Phones and computers</source>
        <translation>Móviles y ordenadores</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Tus juegos</translation>
    </message>
    <message>
        <source>All the games</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 on a game shows its rules</source>
        <translation>Flechas: mover · %1: elegir · %2: reglas del juego</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Your table</source>
        <translation>Tu mesa</translation>
    </message>
    <message>
        <source>Copies the link</source>
        <translation>Copia el enlace</translation>
    </message>
    <message>
        <source>On the same network, scan this with a phone, or type:</source>
        <translation>En la misma red, escanea esto con un móvil, o escribe:</translation>
    </message>
    <message>
        <source>From anywhere, scan this with a phone, or send the link:</source>
        <translation>Desde cualquier lugar, escanea esto con un teléfono, o envía el enlace:</translation>
    </message>
    <message>
        <source>Choose this to copy the link.</source>
        <translation>Elige esto para copiar el enlace.</translation>
    </message>
    <message>
        <source>On the table: %1</source>
        <translation>En la mesa: %1</translation>
    </message>
    <message>
        <source>Waiting for friends</source>
        <translation>Esperando a los amigos</translation>
    </message>
    <message>
        <source>Each name appears here as they arrive. Choose it to give them a chair.</source>
        <translation>Cada nombre aparece aquí al llegar. Elígelo para darle una silla.</translation>
    </message>
    <message>
        <source>Invite from afar…</source>
        <translation>Invitar de lejos…</translation>
    </message>
    <message>
        <source>For friends who are on another network</source>
        <translation>Para amigos que están en otra red</translation>
    </message>
    <message>
        <source>Give your name…</source>
        <translation>Pon tu nombre…</translation>
    </message>
    <message>
        <source>Until then your friends see only a number</source>
        <translation>Mientras tanto, tus amigos solo ven un número</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>If a friend cannot connect, they may be on another network or a guest Wi-Fi, or this computer’s firewall may be in the way.</source>
        <translation>Si alguien no puede conectarse, quizá esté en otra red o en una wifi de invitados, o lo impida el cortafuegos de este ordenador.</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Cerrar la mesa</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Otros juegos</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>A la mesa</translation>
    </message>
</context>
<context>
    <name>Hosting</name>
    <message>
        <source>The table cannot be opened: {cause}.</source>
        <translation>No se puede abrir la mesa: {cause}.</translation>
    </message>
    <message>
        <source>The link has changed, so your friends need this new one.</source>
        <translation>El enlace ha cambiado, así que tus amigos necesitan este nuevo.</translation>
    </message>
    <message>
        <source>asks to join</source>
        <translation>pide entrar</translation>
    </message>
    <message>
        <source>seat {number}</source>
        <translation>asiento {number}</translation>
    </message>
    <message>
        <source>playing on this screen</source>
        <translation>juega en esta pantalla</translation>
    </message>
    <message>
        <source>a machine is standing in</source>
        <translation>juega una máquina en su lugar</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>en línea</translation>
    </message>
    <message>
        <source>away</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>no chair</source>
        <translation>sin silla</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>To keep these rules for another day</source>
        <translation>Para guardar estas reglas para otro día</translation>
    </message>
    <message>
        <source>Keep by name</source>
        <translation>Guardar con nombre</translation>
    </message>
    <message>
        <source>Usual rules</source>
        <translation>Las de siempre</translation>
    </message>
    <message>
        <source>The game has its usual rules again.</source>
        <translation>El juego vuelve a tener sus reglas de siempre.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>Match an end</source>
        <translation>Empareja una punta</translation>
    </message>
    <message>
        <source>On your turn, lay one tile against either end of the line, so that the touching numbers are the same. The tiles that fit stand raised in your hand.</source>
        <translation>En tu turno, pon una ficha en cualquiera de las puntas, de modo que los números que se tocan sean iguales. Las fichas que encajan se levantan en tu mano.</translation>
    </message>
    <message>
        <source>needs a 2</source>
        <translation>pide un 2</translation>
    </message>
    <message>
        <source>needs a 5</source>
        <translation>pide un 5</translation>
    </message>
    <message>
        <source>The first tile</source>
        <translation>La salida</translation>
    </message>
    <message>
        <source>Two players get seven tiles each; three or four get five. Whoever holds the highest double opens with it. If nobody has a double, the heaviest tile opens. Doubles lie crosswise.</source>
        <translation>Con dos jugadores, cada uno toma siete fichas; con tres o cuatro, cinco. Sale quien tenga el doble más alto. Si nadie tiene dobles, sale la ficha de más puntos. Los dobles se ponen atravesados.</translation>
    </message>
    <message>
        <source>Nothing fits? Draw</source>
        <translation>¿Ninguna encaja? Roba</translation>
    </message>
    <message>
        <source>The tiles not dealt are the boneyard. Draw from it until one fits, and lay that. If it is empty, pass. You may not draw or pass while you can lay.</source>
        <translation>Las fichas no repartidas forman el pozo. Roba hasta que una encaje, y juégala. Si está vacío, pasa. No puedes robar ni pasar si puedes jugar.</translation>
    </message>
    <message>
        <source>no, again</source>
        <translation>no, otra</translation>
    </message>
    <message>
        <source>fits the 5</source>
        <translation>va con el 5</translation>
    </message>
    <message>
        <source>Go out to score</source>
        <translation>Domina para anotar</translation>
    </message>
    <message>
        <source>Lay your last tile and you score all the pips, the dots, that the others still hold.</source>
        <translation>Juega tu última ficha y anotas todos los puntos de las fichas que les queden a los demás.</translation>
    </message>
    <message>
        <source>= 16 points</source>
        <translation>= 16 tantos</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>La tranca</translation>
    </message>
    <message>
        <source>When nobody can lay and the boneyard is empty, the player with the fewest pips scores what the others hold. If two tie for fewest, nobody scores.</source>
        <translation>Cuando nadie puede jugar y el pozo está vacío, quien tenga menos puntos anota los de los demás. Si hay empate, nadie anota.</translation>
    </message>
    <message>
        <source>First to 100</source>
        <translation>Se juega a 100</translation>
    </message>
    <message>
        <source>Hands are dealt until someone reaches 100. Your best is the highest total you have had at the end of a match against the machine, and is kept for each game and level.</source>
        <translation>Se juegan manos hasta que alguien llega a 100. Tu récord es el total más alto con el que has terminado una partida contra la máquina, y se guarda por juego y nivel.</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Otros juegos</translation>
    </message>
    <message>
        <source>That is Draw. Home has more games, each with its house rules. The Games page here explains each.</source>
        <translation>Así se juega con robo. En Inicio hay más juegos, cada uno con sus reglas de la casa. La página Juegos explica cada uno.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>El tutor</translation>
    </message>
    <message>
        <source>Ask the coach for a hint, or to take back a move. After a hand, review it to see what was luck and what was play, and why. Then try a choice again, or swap seats and play the same deal with a rival’s tiles.</source>
        <translation>Pide al tutor una pista, o deshacer una jugada. Tras una mano, repásala para ver qué fue suerte y qué fue juego, y por qué. Luego reintenta una decisión, o cambia de puesto y juega el mismo reparto con las fichas de un rival.</translation>
    </message>
    <message>
        <source>Round one screen</source>
        <translation>En una sola pantalla</translation>
    </message>
    <message>
        <source>With two to four players, each hand stays covered until its owner asks to look. The others look away until the tile is laid.</source>
        <translation>Con dos a cuatro personas, las fichas de cada una quedan tapadas hasta que pide verlas. Las demás apartan la vista hasta que juegue.</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>Show the whole trains</source>
        <translation>Mostrar los trenes enteros</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a table</source>
        <translation>Unirse a una mesa</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
</context>
<context>
    <name>Joining</name>
    <message>
        <source>That is not a table’s link. One looks like http://192.168.1.20:7766/#k7m2q-x9fhd.</source>
        <translation>Eso no es el enlace de una mesa. Tiene esta forma: http://192.168.1.20:7766/#k7m2q-x9fhd.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
</context>
<context>
    <name>KeptRulesDialog</name>
    <message>
        <source>Rules that you have kept</source>
        <translation>Tus reglas guardadas</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>Forget %1</source>
        <translation>Olvidar %1</translation>
    </message>
</context>
<context>
    <name>KeySettings</name>
    <message>
        <source>%1 is taken: %2. Press another key.</source>
        <translation>%1 ya se usa: %2. Pulsa otra tecla.</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <translation>%1 ahora es %2.</translation>
    </message>
    <message>
        <source>Press a key, or %1</source>
        <translation>Pulsa una tecla, o %1</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
</context>
<context>
    <name>KozelPages</name>
    <message>
        <source>The goat</source>
        <translation>La cabra</translation>
    </message>
    <message>
        <source>Two play, and draw when nothing fits; or four, in pairs, with every tile dealt. When somebody goes out, the other side is charged its own pips. The side that reaches 101 is the goat, and has lost.</source>
        <translation>Juegan dos, y roban si nada encaja; o cuatro, por parejas, con todas las fichas repartidas. Cuando alguien domina, el otro equipo carga con sus propios puntos. El que llega a 101 es la cabra, y pierde.</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>La salida</translation>
    </message>
    <message>
        <source>The double one opens the match, or else the next double up. After that, whoever laid the last tile leads any.</source>
        <translation>El doble uno abre la partida o, si no, el siguiente doble. Después sale con cualquier ficha quien jugó la última.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abrir la cuenta</translation>
    </message>
    <message>
        <source>A side on nought is charged nothing unless the charge is 13 or more.</source>
        <translation>Quien está a cero no carga con nada si son menos de 13.</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Pez</translation>
    </message>
    <message>
        <source>A block is a fish, and the side with more pips is charged. If they tie, all the pips are carried, and the next hand’s losers pay those too.</source>
        <translation>Una tranca es un pez, y carga el equipo con más puntos. Si empatan, todos los puntos quedan pendientes, y los pagan también los perdedores de la mano siguiente.</translation>
    </message>
    <message>
        <source>Double blank</source>
        <translation>Doble blanca</translation>
    </message>
    <message>
        <source>Left alone in a hand, it weighs 25.</source>
        <translation>Si queda sola en una mano, pesa 25.</translation>
    </message>
</context>
<context>
    <name>KozelPicture</name>
    <message>
        <source>Carried</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>{pips} to open</source>
        <translation>abre con {pips}</translation>
    </message>
</context>
<context>
    <name>KozelSentences</name>
    <message>
        <source>The first double from the ones up leads: lay the {tile}.</source>
        <translation>Sale el primer doble desde el uno: juega el {tile}.</translation>
    </message>
    <message>
        <source>Nobody has opened yet.</source>
        <translation>Nadie ha abierto aún.</translation>
    </message>
    <message>
        <source>Not yet open: {names}.</source>
        <translation>Sin abrir: {names}.</translation>
    </message>
    <message>
        <source>Carried: {pips}.</source>
        <translation>Pendiente: {pips}.</translation>
    </message>
    <message>
        <source>Fish!</source>
        <translation>¡Pez!</translation>
    </message>
    <message>
        <source>Fish, and tied: nobody is charged.</source>
        <translation>Pez y empate: nadie carga.</translation>
    </message>
    <message>
        <source>You are out.</source>
        <translation>Dominas.</translation>
    </message>
    <message>
        <source>{name} is out.</source>
        <translation>{name} domina.</translation>
    </message>
    <message>
        <source>You are charged {points}.</source>
        <translation>Cargas con {points}.</translation>
    </message>
    <message>
        <source>{name} is charged {points}.</source>
        <translation>{name} carga con {points}.</translation>
    </message>
    <message>
        <source>{names} are charged {points}.</source>
        <translation>{names} cargan con {points}.</translation>
    </message>
    <message>
        <source>Nobody is charged.</source>
        <translation>Nadie carga.</translation>
    </message>
    <message>
        <source>Each side holds {pips}, and {carried} is carried to the next hand.</source>
        <translation>Cada equipo tiene {pips}, y quedan {carried} pendientes para la mano siguiente.</translation>
    </message>
    <message>
        <source>Pips left, and those carried: {sum}.</source>
        <translation>Quedan, con lo pendiente: {sum}.</translation>
    </message>
    <message>
        <source>Pips left: {sum}.</source>
        <translation>Quedan: {sum}.</translation>
    </message>
    <message>
        <source>Nobody can play, so the side with more pips pays: the other holds {pips}.</source>
        <translation>Nadie puede jugar, y paga quien tiene más puntos: el otro lado tiene {pips}.</translation>
    </message>
    <message>
        <source>The double blank alone weighs {pips}.</source>
        <translation>La doble blanca sola pesa {pips}.</translation>
    </message>
    <message>
        <source>It takes {pips} to open.</source>
        <translation>Hacen falta {pips} para abrir.</translation>
    </message>
    <message>
        <source>You are the goat!</source>
        <translation>¡Eres la cabra!</translation>
    </message>
    <message>
        <source>{name} is the goat!</source>
        <translation>¡{name} es la cabra!</translation>
    </message>
    <message>
        <source>{names} are the goats!</source>
        <translation>¡{names} son las cabras!</translation>
    </message>
    <message>
        <source>Here points are bad: the losers of a hand are charged their own pips.</source>
        <translation>Aquí los puntos son malos: quien pierde la mano carga con los suyos.</translation>
    </message>
    <message>
        <source>A side on nought is charged nothing unless it is {opening} or more.</source>
        <translation>Quien está a cero no carga con nada si son menos de {opening}.</translation>
    </message>
    <message>
        <source>A tied fish has carried {carried}, which this hand’s losers will pay too.</source>
        <translation>Un pez empatado dejó {carried} pendientes, que pagará quien pierda esta mano.</translation>
    </message>
    <message>
        <source>Left alone in your hand, the double blank weighs {blank}. Lay it in time.</source>
        <translation>Sola en tu mano, la doble blanca pesa {blank}. Juégala a tiempo.</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>won {won} of {played}</source>
        <translation>ganadas {won} de {played}</translation>
    </message>
    <message>
        <source>{name}, {level}: rung {number} of {rungs}</source>
        <translation>{name}, {level}: peldaño {number} de {rungs}</translation>
    </message>
    <message>
        <source>A match is under way, and comes first. {title}: {score}.</source>
        <translation>Hay una partida en curso, y va primero. {title}: {score}.</translation>
    </message>
    <message>
        <source>No hints or take-backs. Your rating: {win} for a win, {loss} if you lose or give up.</source>
        <translation>Sin pistas ni deshacer. Tu Elo: {win} si ganas, {loss} si pierdes o abandonas.</translation>
    </message>
    <message>
        <source>An even contest.</source>
        <translation>Un duelo parejo.</translation>
    </message>
    <message>
        <source>Beat {name} to open this rung.</source>
        <translation>Vence a {name} para abrir este peldaño.</translation>
    </message>
    <message numerus="yes">
        <source>Earned in %n match(es).</source>
        <translation>
            <numerusform>Logrado en %n partida.</numerusform>
            <numerusform>Logrado en %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>First: {date}.</source>
        <translation>Primera vez: {date}.</translation>
    </message>
</context>
<context>
    <name>LadderPage</name>
    <message numerus="yes">
        <source>Rating %1, from %n match(es)</source>
        <translation>
            <numerusform>Elo %1, tras %n partida</numerusform>
            <numerusform>Elo %1, tras %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>No rated match yet</source>
        <translation>Aún sin partidas puntuables</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>La escalera</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 another game</source>
        <translation>Flechas: mover · %1 elige · %2 otro juego</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Más…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Only a match begun here is rated. One that you give up or throw away counts as lost.</source>
        <translation>Solo puntúa una partida empezada aquí. Si la abandonas o la descartas, cuenta como perdida.</translation>
    </message>
    <message>
        <source>Rating, match by match</source>
        <translation>Elo, partida a partida</translation>
    </message>
    <message>
        <source>Accuracy out of 100, match by match</source>
        <translation>Precisión sobre 100, partida a partida</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 another game</source>
        <translation>Flechas: mover · %1 elige · %2 otro juego</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>Guided hand</source>
        <translation>Mano guiada</translation>
    </message>
    <message>
        <source>next</source>
        <translation>siguiente</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Tus errores</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to put right</source>
        <translation>
            <numerusform>%n error por corregir</numerusform>
            <numerusform>%n errores por corregir</numerusform>
        </translation>
    </message>
    <message>
        <source>None is due</source>
        <translation>Ninguno pendiente</translation>
    </message>
    <message>
        <source>Missed most often: %1</source>
        <translation>Lo que más se escapa: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
</context>
<context>
    <name>LetterPicker</name>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ-’.&amp;ÁÉÍÓÚÃÕÇÑÜ1234567890</source>
        <comment>what names are spelt with, in rows of ten</comment>
        <translation>ABCDEFGHIJKLMNOPQRSTUVWXYZ-’.&amp;ÁÉÍÓÚÃÕÇÑÜ1234567890</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>Spell a name</source>
        <translation>Deletrea un nombre</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>Minúsculas</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Mayúsculas</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Delete (%1)</source>
        <translation>Borrar (%1)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Casual</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Fuerte</translation>
    </message>
    <message>
        <source>Plays like a beginner.</source>
        <translation>Juega como un principiante.</translation>
    </message>
    <message>
        <source>Knows the tips, but often forgets them.</source>
        <translation>Conoce los consejos, pero los olvida a menudo.</translation>
    </message>
    <message>
        <source>Plays soundly, but does not look ahead.</source>
        <translation>Juega con criterio, pero no calcula jugadas.</translation>
    </message>
    <message>
        <source>Plays soundly, and often looks ahead.</source>
        <translation>Juega con cabeza, y a menudo se anticipa.</translation>
    </message>
    <message>
        <source>Remembers what you lack, and looks ahead.</source>
        <translation>Recuerda lo que no llevas, y calcula.</translation>
    </message>
    <message>
        <source>Looks ahead, reads your choices, and plays for the match.</source>
        <translation>Calcula, lee tus jugadas y juega a ganar la partida.</translation>
    </message>
</context>
<context>
    <name>LinePicture</name>
    <message>
        <source>Count</source>
        <translation>Suma</translation>
    </message>
    <message>
        <source>No count yet</source>
        <translation>Aún no hay suma</translation>
    </message>
    <message>
        <source>Count: {sum}</source>
        <translation>Suma: {sum}</translation>
    </message>
    <message>
        <source>count {count}</source>
        <translation>suma {count}</translation>
    </message>
</context>
<context>
    <name>LineSentences</name>
    <message>
        <source>{end} with the {number} outwards</source>
        <translation>{end} con el {number} hacia fuera</translation>
    </message>
    <message>
        <source>the {tile} on {end}</source>
        <translation>el {tile} por {end}</translation>
    </message>
    <message>
        <source>{tile}, leads</source>
        <translation>{tile}, sale</translation>
    </message>
    <message>
        <source>{tile}, fits both ends</source>
        <translation>{tile}, va por las dos puntas</translation>
    </message>
    <message>
        <source>{tile}, fits {end}</source>
        <translation>{tile}, va por {end}</translation>
    </message>
    <message>
        <source>{tile}, does not fit</source>
        <translation>{tile}, no va</translation>
    </message>
    <message>
        <source>No tile has been laid yet.</source>
        <translation>Aún no se ha jugado ninguna ficha.</translation>
    </message>
    <message>
        <source>Both ends show {number}.</source>
        <translation>Las dos puntas son {number}.</translation>
    </message>
    <message>
        <source>{end} shows {number}</source>
        <translation>{end}: {number}</translation>
    </message>
    <message>
        <source>You need {numbers}.</source>
        <translation>Necesitas {numbers}.</translation>
    </message>
    <message>
        <source>a matador</source>
        <translation>un matador</translation>
    </message>
    <message>
        <source>The count is {count}, for both halves of the double.</source>
        <translation>La suma es {count}, por las dos mitades del doble.</translation>
    </message>
    <message>
        <source>{points} on {end}</source>
        <translation>{points} por {end}</translation>
    </message>
    <message>
        <source>{points} for the double on {end}</source>
        <translation>{points} del doble por {end}</translation>
    </message>
    <message>
        <source>{0}, plus {1}</source>
        <translation>{0}, más {1}</translation>
    </message>
    <message>
        <source>The count is {count}: {parts}.</source>
        <translation>La suma es {count}: {parts}.</translation>
    </message>
    <message>
        <source>From L to R: {tiles}.</source>
        <translation>De izquierda a derecha: {tiles}.</translation>
    </message>
    <message>
        <source>The spinner is {tile}.</source>
        <translation>La cruz es {tile}.</translation>
    </message>
    <message>
        <source>From there to {end}: {tiles}.</source>
        <translation>De ahí a {end}: {tiles}.</translation>
    </message>
    <message>
        <source>Your lead: lay any tile.</source>
        <translation>Sales tú: juega cualquier ficha.</translation>
    </message>
    <message>
        <source>The lowest double leads: lay the {tile}.</source>
        <translation>Sale el doble más bajo: juega el {tile}.</translation>
    </message>
    <message>
        <source>With no double dealt, the lightest tile leads: lay the {tile}.</source>
        <translation>Sin dobles repartidos, sale la ficha más ligera: juega el {tile}.</translation>
    </message>
    <message>
        <source>The highest double leads: lay the {tile}.</source>
        <translation>Sale el doble más alto: juega el {tile}.</translation>
    </message>
    <message>
        <source>With no double dealt, the heaviest tile leads: lay the {tile}.</source>
        <translation>Sin dobles, sale la ficha de más puntos: juega el {tile}.</translation>
    </message>
    <message>
        <source>A matador goes on either end, either way round. Choose how.</source>
        <translation>Un matador entra en cualquier punta y sentido. Elige cómo.</translation>
    </message>
    <message>
        <source>The {tile} fits both ends. Choose one.</source>
        <translation>El {tile} encaja en las dos puntas. Elige una.</translation>
    </message>
    <message>
        <source>It scores {points}.</source>
        <translation>Anota {points}.</translation>
    </message>
    <message>
        <source>It makes {count} and scores {points}.</source>
        <translation>Suma {count} y anota {points}.</translation>
    </message>
    <message>
        <source>It makes {count}.</source>
        <translation>Suma {count}.</translation>
    </message>
    <message>
        <source>It scores nothing.</source>
        <translation>No anota nada.</translation>
    </message>
    <message>
        <source>Lá-e-lô!</source>
        <translation>¡Lá-e-lô!</translation>
    </message>
    <message>
        <source>Capicúa!</source>
        <translation>¡Capicúa!</translation>
    </message>
    <message>
        <source>Pips left: {sum}, which counts as {points}.</source>
        <translation>Quedan: {sum}, que cuenta como {points}.</translation>
    </message>
    <message>
        <source>The {tile} fits more than one end. Choose one.</source>
        <translation>El {tile} encaja en más de una punta. Elige una.</translation>
    </message>
    <message>
        <source>L,R,U,D</source>
        <translation>Izq,Der,Arr,Aba</translation>
    </message>
    <message>
        <source>L,R,U,D</source>
        <comment>said aloud, and so in full</comment>
        <translation>izquierda,derecha,arriba,abajo</translation>
    </message>
    <message>
        <source>The {tile} does not make seven there. You need {numbers}.</source>
        <translation>El {tile} no suma siete ahí. Necesitas {numbers}.</translation>
    </message>
    <message>
        <source>The {tile} does not fit that end, which shows {number}.</source>
        <translation>El {tile} no va por esa punta, que es {number}.</translation>
    </message>
    <message>
        <source>The {tile} does not fit: both ends show {numbers}.</source>
        <translation>El {tile} no va: las dos puntas son {numbers}.</translation>
    </message>
    <message>
        <source>The {tile} does not fit: the ends show {numbers}.</source>
        <translation>El {tile} no va: las puntas son {numbers}.</translation>
    </message>
    <message>
        <source>Draw from the boneyard.</source>
        <translation>Roba del pozo.</translation>
    </message>
    <message>
        <source>Pass instead.</source>
        <translation>Tienes que pasar.</translation>
    </message>
    <message>
        <source>Lay one that does.</source>
        <translation>Juega una que vaya.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Dominoes</source>
        <translation>Dominó</translation>
    </message>
</context>
<context>
    <name>MatchOver</name>
    <message>
        <source>See the move that cost most</source>
        <translation>Ver la jugada que más costó</translation>
    </message>
    <message>
        <source>★ Still, your best total yet: %1 ★</source>
        <translation>★ Aun así, tu mejor total: %1 ★</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
</context>
<context>
    <name>MatchStanding</name>
    <message>
        <source>Assisted</source>
        <translation>Asistida</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>De un archivo</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Puntuable</translation>
    </message>
    <message>
        <source>Opened from a file, so it sets no best score and earns nothing.</source>
        <translation>Abierta de un archivo, así que no marca récord ni da logros.</translation>
    </message>
    <message>
        <source>Assisted, so it sets no best score.</source>
        <translation>Asistida, así que no marca récord.</translation>
    </message>
    <message>
        <source>Matches are saved after every move.</source>
        <translation>Las partidas se guardan tras cada jugada.</translation>
    </message>
    <message>
        <source>Saving is not working, so quitting now loses moves.</source>
        <translation>No se está pudiendo guardar: si sales ahora, pierdes jugadas.</translation>
    </message>
</context>
<context>
    <name>MatchTexts</name>
    <message>
        <source>{game} for {seats}</source>
        <translation>{game} para {seats}</translation>
    </message>
    <message>
        <source>{game} for {seats}: {people}</source>
        <translation>{game} para {seats}: {people}</translation>
    </message>
    <message>
        <source>{game} against {rivals}</source>
        <translation>{game} contra {rivals}</translation>
    </message>
    <message>
        <source>{game} with {partner}, against {rivals}</source>
        <translation>{game} con {partner}, contra {rivals}</translation>
    </message>
    <message>
        <source>{game}: {ours} against {rivals}</source>
        <translation>{game}: {ours} contra {rivals}</translation>
    </message>
    <message>
        <source>{stage} · rated</source>
        <translation>{stage} · puntuable</translation>
    </message>
    <message>
        <source>After hand {hand}</source>
        <translation>Tras la mano {hand}</translation>
    </message>
    <message>
        <source>Your turn, hand {hand}</source>
        <translation>Te toca, mano {hand}</translation>
    </message>
    <message>
        <source>{name} to play, hand {hand}</source>
        <translation>Juega {name}, mano {hand}</translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation>{0} a {1}</translation>
    </message>
    <message>
        <source>Best against {rival}: {best}</source>
        <translation>Récord contra {rival}: {best}</translation>
    </message>
    <message>
        <source>Wins against {rival}: {best}</source>
        <translation>Victorias contra {rival}: {best}</translation>
    </message>
    <message>
        <source>A new best: {best}</source>
        <translation>Nuevo récord: {best}</translation>
    </message>
    <message>
        <source>Win number {best} at this level</source>
        <translation>Victoria número {best} en este nivel</translation>
    </message>
</context>
<context>
    <name>MatchingSentences</name>
    <message>
        <source>the {tile} against the {number}</source>
        <translation>el {tile} por el {number}</translation>
    </message>
    <message>
        <source>You led {lay}.</source>
        <translation>Saliste con {lay}.</translation>
    </message>
    <message>
        <source>{name} led {lay}.</source>
        <translation>{name} salió con {lay}.</translation>
    </message>
    <message>
        <source>You laid {lay}.</source>
        <translation>Jugaste {lay}.</translation>
    </message>
    <message>
        <source>{name} drew {count} and laid {lay}.</source>
        <translation>{name} robó {count} y jugó {lay}.</translation>
    </message>
    <message>
        <source>{name} laid {lay}.</source>
        <translation>{name} jugó {lay}.</translation>
    </message>
    <message>
        <source>You passed.</source>
        <translation>Pasaste.</translation>
    </message>
    <message>
        <source>{name} drew {count} and passed.</source>
        <translation>{name} robó {count} y pasó.</translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name} pasó.</translation>
    </message>
    <message>
        <source>You ended your turn.</source>
        <translation>Terminaste tu turno.</translation>
    </message>
    <message>
        <source>{name} ended the turn.</source>
        <translation>{name} terminó su turno.</translation>
    </message>
    <message>
        <source>You drew {count}.</source>
        <translation>Robaste {count}.</translation>
    </message>
    <message>
        <source>{name} drew {count}.</source>
        <translation>{name} robó {count}.</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>pase</translation>
    </message>
    <message>
        <source>drew {count}</source>
        <translation>robo de {count}</translation>
    </message>
    <message>
        <source>drew {count}, laid {tile}</source>
        <translation>robo de {count}, jugada {tile}</translation>
    </message>
    <message>
        <source>laid {tile}</source>
        <translation>jugada {tile}</translation>
    </message>
    <message>
        <source>passed on {numbers}</source>
        <translation>pase a {numbers}</translation>
    </message>
    <message>
        <source>It fits, so lay it.</source>
        <translation>Va, así que juégalo.</translation>
    </message>
    <message>
        <source>Nothing fits, so draw from the boneyard.</source>
        <translation>No llevas, así que roba del pozo.</translation>
    </message>
    <message>
        <source>Nothing fits and the boneyard is empty, so pass.</source>
        <translation>No llevas y el pozo está vacío, así que pasa.</translation>
    </message>
    <message>
        <source>No tile of yours fits, so pass.</source>
        <translation>No llevas, así que pasa.</translation>
    </message>
    <message>
        <source>Your turn: lay a raised tile.</source>
        <translation>Te toca: juega una ficha levantada.</translation>
    </message>
    <message>
        <source>{name}, lay a raised tile.</source>
        <translation>{name}, juega una ficha levantada.</translation>
    </message>
    <message>
        <source>Your turn: lay a tile.</source>
        <translation>Te toca: juega una ficha.</translation>
    </message>
    <message>
        <source>{name}, lay a tile.</source>
        <translation>{name}, juega una ficha.</translation>
    </message>
    <message>
        <source>No drawing while a tile fits. Lay that instead.</source>
        <translation>No se roba si una ficha va. Juégala.</translation>
    </message>
    <message>
        <source>No passing while a tile fits. Lay that instead.</source>
        <translation>No se pasa si una ficha va. Juégala.</translation>
    </message>
    <message>
        <source>{end}, showing {number}.</source>
        <translation>{end}, con {number}.</translation>
    </message>
    <message>
        <source>You are out.</source>
        <translation>Dominas.</translation>
    </message>
    <message>
        <source>{name} is out.</source>
        <translation>{name} domina.</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <translation>¡Tranca!</translation>
    </message>
    <message>
        <source>Blocked and tied: nobody scores.</source>
        <translation>Tranca con empate: nadie anota.</translation>
    </message>
    <message>
        <source>You score {count} and reach {total}.</source>
        <translation>Anotas {count} y llegas a {total}.</translation>
    </message>
    <message>
        <source>{name} scores {count} and reaches {total}.</source>
        <translation>{name} anota {count} y llega a {total}.</translation>
    </message>
    <message>
        <source>{names} score {count} and reach {total}.</source>
        <translation>{names} anotan {count} y llegan a {total}.</translation>
    </message>
    <message>
        <source>Blocked! You score {points}.</source>
        <translation>¡Tranca! Anotas {points}.</translation>
    </message>
    <message>
        <source>Blocked! {name} scores {points}.</source>
        <translation>¡Tranca! {name} anota {points}.</translation>
    </message>
    <message>
        <source>Blocked! With fewest pips, you score {points}.</source>
        <translation>¡Tranca! Con menos puntos, anotas {points}.</translation>
    </message>
    <message>
        <source>Blocked! With fewest pips, {name} scores {points}.</source>
        <translation>¡Tranca! Con menos puntos, {name} anota {points}.</translation>
    </message>
    <message>
        <source>Blocked! {names} score {points}.</source>
        <translation>¡Tranca! {names} anotan {points}.</translation>
    </message>
    <message>
        <source>You are out and score {points}.</source>
        <translation>Dominas y anotas {points}.</translation>
    </message>
    <message>
        <source>{name} is out and scores {points}.</source>
        <translation>{name} domina y anota {points}.</translation>
    </message>
    <message>
        <source>{out} {names} score {points}.</source>
        <translation>{out} {names} anotan {points}.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>The controller was disconnected.</source>
        <translation>Se desconectó el mando.</translation>
    </message>
    <message>
        <source>The controller is back.</source>
        <translation>El mando volvió a conectarse.</translation>
    </message>
    <message>
        <source>Give up this match?</source>
        <translation>¿Abandonar esta partida?</translation>
    </message>
    <message>
        <source>It is not counted, and the same players are dealt a new one.</source>
        <translation>No cuenta, y se reparte una nueva a los mismos jugadores.</translation>
    </message>
    <message>
        <source>It is rated as lost. The same players are dealt a new one, which is not rated.</source>
        <translation>Cuenta como perdida en tu Elo. Se reparte otra a los mismos jugadores, que no puntúa.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Repartir de nuevo</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>easy</source>
        <translation>fácil</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>casual</source>
        <translation>casual</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difícil</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>experto</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>fuerte</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n point(s)</source>
        <translation>
            <numerusform>cerca de %n punto</numerusform>
            <numerusform>unos %n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Rabbit,Duck,Fox,Cat,Bear,Raccoon,Owl,Tortoise</source>
        <translation>Conejo,Pato,Zorro,Gato,Oso,Mapache,Búho,Tortuga</translation>
    </message>
    <message>
        <source>Star,Heart,Moon,Sun,Leaf,Bolt,Anchor,Flower</source>
        <translation>Estrella,Corazón,Luna,Sol,Hoja,Rayo,Ancla,Flor</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Jugador {number}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} y {last}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} o {last}</translation>
    </message>
</context>
<context>
    <name>NoteTexts</name>
    <message>
        <source>no {numbers}</source>
        <translation>sin {numbers}</translation>
    </message>
    <message>
        <source>likely {numbers}</source>
        <translation>quizá {numbers}</translation>
    </message>
    <message>
        <source>no tile showing {numbers}</source>
        <translation>ninguna ficha con {numbers}</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Your saved data</source>
        <translation>Tus datos guardados</translation>
    </message>
    <message>
        <source>The part of the game that thinks ahead keeps stopping. Until it works again, the hard and expert machines play as the normal one does, and the coach has no opinion.</source>
        <translation>La parte del juego que calcula se detiene una y otra vez. Hasta que vuelva a funcionar, las máquinas difícil y experta juegan como la normal, y el tutor no opina.</translation>
    </message>
    <message>
        <source>The machine cannot think ahead</source>
        <translation>La máquina no puede calcular</translation>
    </message>
    <message>
        <source>The game ran into an error. Your matches are saved, and you can try to play on.</source>
        <translation>El juego tuvo un error. Tus partidas están guardadas, y puedes intentar seguir.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Algo salió mal</translation>
    </message>
    <message>
        <source>See the report</source>
        <translation>Ver el informe</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
</context>
<context>
    <name>OlderMatches</name>
    <message>
        <source>Reading older matches: %L1 of %L2</source>
        <translation>Leyendo partidas anteriores: %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>{file}: {cause}.</source>
        <translation>{file}: {cause}.</translation>
    </message>
    <message>
        <source>That match cannot be opened</source>
        <translation>No se puede abrir esa partida</translation>
    </message>
</context>
<context>
    <name>OptionTexts</name>
    <message>
        <source>Play to</source>
        <translation>Se juega a</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Tiles each</source>
        <translation>Fichas por jugador</translation>
    </message>
    <message>
        <source>Who leads</source>
        <translation>Quién sale</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Robo</translation>
    </message>
    <message>
        <source>Kept back</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>The winner scores</source>
        <translation>Quien gana anota</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>A block goes to</source>
        <translation>La tranca la gana</translation>
    </message>
    <message>
        <source>Capicúa bonus</source>
        <translation>Premio por capicúa</translation>
    </message>
    <message>
        <source>Chuchazo bonus</source>
        <translation>Premio por chuchazo</translation>
    </message>
    <message>
        <source>Early hands’ bonus</source>
        <translation>Premio de las primeras manos</translation>
    </message>
    <message>
        <source>Pase corrido bonus</source>
        <translation>Premio por pase corrido</translation>
    </message>
    <message>
        <source>Six love</source>
        <translation>Six love</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>Double blank</source>
        <translation>Doble blanca</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Primer turno</translation>
    </message>
    <message>
        <source>Spinner</source>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>Play goes</source>
        <translation>Se juega</translation>
    </message>
    <message>
        <source>If three pass</source>
        <translation>Si pasan tres</translation>
    </message>
    <message>
        <source>To open</source>
        <translation>Para abrir</translation>
    </message>
    <message>
        <source>Lone double blank</source>
        <translation>Doble blanca sola</translation>
    </message>
    <message>
        <source>The side that reaches {number} is the goat, and loses.</source>
        <translation>Quien llega a {number} es la cabra, y pierde.</translation>
    </message>
    <message>
        <source>{game}, for one hand.</source>
        <translation>{game}, a una mano.</translation>
    </message>
    <message>
        <source>{game}, with house rules. {rules}</source>
        <translation>{game}, con reglas de la casa. {rules}</translation>
    </message>
    <message>
        <source>The first to {number} wins the match.</source>
        <translation>Gana la partida quien llegue a {number}.</translation>
    </message>
    <message>
        <source>Each player is dealt {number}.</source>
        <translation>Cada jugador toma {number}.</translation>
    </message>
    <message>
        <source>Drawing stops with {number} left in the boneyard.</source>
        <translation>Se deja de robar con {number} en el pozo.</translation>
    </message>
    <message>
        <source>Going out with a tile that joins L’s number to R’s scores {number} more.</source>
        <translation>Dominar con una ficha que une el número de la izquierda con el de la derecha da {number} más.</translation>
    </message>
    <message>
        <source>Going out with the double blank scores {number} more.</source>
        <translation>Dominar con la doble blanca da {number} más.</translation>
    </message>
    <message>
        <source>Making the other three pass, or the next player pass on the lead, scores {number}.</source>
        <translation>Hacer pasar a los otros tres, o al siguiente en la salida, da {number}.</translation>
    </message>
    <message>
        <source>The lowest total after {number} hands wins.</source>
        <translation>Gana el total más bajo tras {number} manos.</translation>
    </message>
    <message>
        <source>Being left with the double blank costs {number}.</source>
        <translation>Quedarse con la doble blanca cuesta {number}.</translation>
    </message>
    <message>
        <source>A side on nought is charged nothing under {number}.</source>
        <translation>Quien está a cero no carga con menos de {number}.</translation>
    </message>
    <message>
        <source>Left alone in a hand, the double blank weighs {number}.</source>
        <translation>Sola en una mano, la doble blanca pesa {number}.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Double six</source>
        <translation>Doble seis</translation>
    </message>
    <message>
        <source>There are 28 tiles, from blank to six.</source>
        <translation>Hay 28 fichas, de la blanca al seis.</translation>
    </message>
    <message>
        <source>Double nine</source>
        <translation>Doble nueve</translation>
    </message>
    <message>
        <source>There are 55 tiles, from blank to nine.</source>
        <translation>Hay 55 fichas, de la blanca al nueve.</translation>
    </message>
    <message>
        <source>Double twelve</source>
        <translation>Doble doce</translation>
    </message>
    <message>
        <source>There are 91 tiles, from blank to twelve.</source>
        <translation>Hay 91 fichas, de la blanca al doce.</translation>
    </message>
    <message>
        <source>The lowest score in one hand wins.</source>
        <translation>Gana quien menos anote en una mano.</translation>
    </message>
    <message>
        <source>There is no bonus for going out with the double blank.</source>
        <translation>No hay premio por dominar con la doble blanca.</translation>
    </message>
    <message>
        <source>There is no bonus for making the others pass.</source>
        <translation>No hay premio por hacer pasar a los demás.</translation>
    </message>
    <message>
        <source>The first hands are worth no more than the rest.</source>
        <translation>Las primeras manos no valen más que las otras.</translation>
    </message>
    <message>
        <source>The first four hands bring 100, 75, 50 and 25 more.</source>
        <translation>Las cuatro primeras manos dan 100, 75, 50 y 25 más.</translation>
    </message>
    <message>
        <source>Every charge counts, however small.</source>
        <translation>Toda carga cuenta, por pequeña que sea.</translation>
    </message>
    <message>
        <source>Forced bid</source>
        <translation>Apuesta forzada</translation>
    </message>
    <message>
        <source>When three pass, the fourth must bid.</source>
        <translation>Si pasan tres, el cuarto debe apostar.</translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>When all four pass, the tiles are dealt again.</source>
        <translation>Si pasan los cuatro, se reparte de nuevo.</translation>
    </message>
    <message>
        <source>Both sides keep their points.</source>
        <translation>Las dos parejas conservan sus puntos.</translation>
    </message>
    <message>
        <source>Winning a hand wipes out the other side’s points.</source>
        <translation>Ganar una mano borra los puntos de la otra pareja.</translation>
    </message>
    <message>
        <source>A chain</source>
        <translation>Una cadena</translation>
    </message>
    <message>
        <source>In your first turn you may lay a whole chain on your own train.</source>
        <translation>En tu primer turno puedes jugar toda una cadena en tu tren.</translation>
    </message>
    <message>
        <source>One tile</source>
        <translation>Una ficha</translation>
    </message>
    <message>
        <source>Your first turn is like any other.</source>
        <translation>Tu primer turno es como cualquier otro.</translation>
    </message>
    <message>
        <source>From the first seat</source>
        <translation>Desde el primer asiento</translation>
    </message>
    <message>
        <source>The lead goes round from the first hand, and any tile may open.</source>
        <translation>La salida rota desde la primera mano, con cualquier ficha.</translation>
    </message>
    <message>
        <source>Lowest double</source>
        <translation>Doble más bajo</translation>
    </message>
    <message>
        <source>The lowest double opens every hand.</source>
        <translation>El doble más bajo abre cada mano.</translation>
    </message>
    <message>
        <source>Closer or next</source>
        <translation>Quien tranca o el siguiente</translation>
    </message>
    <message>
        <source>A block goes to the lighter of the closer and the next player.</source>
        <translation>La tranca es del más ligero entre quien tranca y el siguiente.</translation>
    </message>
    <message>
        <source>Highest double</source>
        <translation>Doble más alto</translation>
    </message>
    <message>
        <source>The highest double opens every hand.</source>
        <translation>El doble más alto abre todas las manos.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Quien ganó</translation>
    </message>
    <message>
        <source>The last hand’s winner opens, with any tile.</source>
        <translation>Sale quien ganó la mano anterior, con cualquier ficha.</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>After the first hand the lead goes round, and any tile may open.</source>
        <translation>Tras la primera mano la salida va rotando, y vale cualquier ficha.</translation>
    </message>
    <message>
        <source>Until it fits</source>
        <translation>Hasta encajar</translation>
    </message>
    <message>
        <source>You draw until a tile fits.</source>
        <translation>Robas hasta que una ficha encaje.</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Una</translation>
    </message>
    <message>
        <source>You draw one tile, and pass if it does not fit.</source>
        <translation>Robas una ficha, y pasas si no encaja.</translation>
    </message>
    <message>
        <source>Nobody draws: when nothing fits, you pass.</source>
        <translation>Nadie roba: si no llevas, pasas.</translation>
    </message>
    <message>
        <source>The whole boneyard can be drawn.</source>
        <translation>Se puede robar todo el pozo.</translation>
    </message>
    <message>
        <source>Rivals’ pips</source>
        <translation>Lo del rival</translation>
    </message>
    <message>
        <source>A hand’s winner scores the rivals’ pips.</source>
        <translation>Quien gana la mano anota los puntos de los rivales.</translation>
    </message>
    <message>
        <source>The difference</source>
        <translation>La diferencia</translation>
    </message>
    <message>
        <source>A hand’s winner scores the rivals’ pips, less those of the winning side.</source>
        <translation>Quien gana la mano anota los puntos de los rivales, menos los de su lado.</translation>
    </message>
    <message>
        <source>All pips</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>A hand’s winner scores every pip in any hand.</source>
        <translation>Quien gana la mano anota los puntos de todos.</translation>
    </message>
    <message>
        <source>Everyone plays for themselves.</source>
        <translation>Cada quien juega por su cuenta.</translation>
    </message>
    <message>
        <source>Opposite seats are partners, and share a score.</source>
        <translation>Los puestos opuestos son pareja, y comparten marcador.</translation>
    </message>
    <message>
        <source>Lighter side</source>
        <translation>Por parejas</translation>
    </message>
    <message>
        <source>A block goes to the side with fewer pips in all.</source>
        <translation>La tranca la gana la pareja que sume menos puntos.</translation>
    </message>
    <message>
        <source>Lightest hand</source>
        <translation>Individual</translation>
    </message>
    <message>
        <source>A block goes to the side of the lightest single hand.</source>
        <translation>La tranca la gana la pareja de quien tenga menos puntos.</translation>
    </message>
    <message>
        <source>There is no bonus for going out with a tile that joins L to R.</source>
        <translation>No hay premio por dominar con una ficha que une las dos puntas.</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>A la izquierda</translation>
    </message>
    <message>
        <source>The next player sits on your left.</source>
        <translation>El siguiente jugador se sienta a tu izquierda.</translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation>A la derecha</translation>
    </message>
    <message>
        <source>The next player sits on your right.</source>
        <translation>El siguiente jugador se sienta a tu derecha.</translation>
    </message>
    <message>
        <source>The line has two ends.</source>
        <translation>Hay dos puntas.</translation>
    </message>
    <message>
        <source>The first double opens two more ends, once both its sides are covered.</source>
        <translation>El primer doble abre dos puntas más, cuando tiene cubiertos sus dos lados.</translation>
    </message>
</context>
<context>
    <name>Pads</name>
    <message>
        <source>Hold {button} to look</source>
        <translation>Mantén {button} para mirar</translation>
    </message>
    <message>
        <source>Press {button} on your own controller to look</source>
        <translation>Pulsa {button} en tu propio mando para mirar</translation>
    </message>
    <message>
        <source>Press {button} to take this chair</source>
        <translation>Pulsa {button} para ocupar esta silla</translation>
    </message>
    <message>
        <source>Only {name}’s controller can do that.</source>
        <translation>Eso solo puede hacerlo el mando de {name}.</translation>
    </message>
    <message>
        <source>This controller has a chair already. {name} needs another.</source>
        <translation>Este mando ya tiene silla. {name} necesita otro.</translation>
    </message>
    <message>
        <source>Another controller is here. Home has a chair for it.</source>
        <translation>Hay otro mando. En Inicio tiene una silla.</translation>
    </message>
    <message>
        <source>{name}’s controller was disconnected.</source>
        <translation>Se ha desconectado el mando de {name}.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Se ha perdido la conexión. Reintentando…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in.</source>
        <translation>Esperando a que el anfitrión te deje entrar.</translation>
    </message>
    <message>
        <source>The host starts the next match.</source>
        <translation>El anfitrión empieza la siguiente partida.</translation>
    </message>
    <message>
        <source>The two ends could not understand each other.</source>
        <translation>Los dos lados no han podido entenderse.</translation>
    </message>
    <message>
        <source>The table does not answer. Check that the link is the one that the host shows now. For a local link, check too that you are on the host’s network, and not on a guest Wi-Fi, and that its firewall lets the game in. Trying again…</source>
        <translation>La mesa no responde. Comprueba que el enlace es el que el anfitrión muestra ahora. Si es local, comprueba también que estás en su red, y no en una wifi de invitados, y que su cortafuegos deja pasar el juego. Reintentando…</translation>
    </message>
    <message>
        <source>Browsers cannot join, because the library that seals their traffic, TweetNaCl.js, could not be fetched when the host’s game was installed. Install it again while online. Other copies of the game can still join.</source>
        <translation>Los navegadores no pueden unirse, porque la biblioteca que cifra su tráfico, TweetNaCl.js, no se pudo descargar al instalar el juego del anfitrión. Instálalo de nuevo con conexión. Otras copias del juego sí pueden unirse.</translation>
    </message>
    <message>
        <source>The host has another version of the game. The older one must be upgraded.</source>
        <translation>El anfitrión tiene otra versión del juego. Hay que actualizar la más antigua.</translation>
    </message>
    <message>
        <source>The code at the end of the link is wrong. Ask the host for it again.</source>
        <translation>El código del final del enlace no es correcto. Pídeselo otra vez al anfitrión.</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>La mesa está llena.</translation>
    </message>
    <message>
        <source>The host has turned you away.</source>
        <translation>El anfitrión no te ha admitido.</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>El anfitrión te ha quitado de la mesa.</translation>
    </message>
    <message>
        <source>Your seat has been opened somewhere else.</source>
        <translation>Tu silla se ha abierto en otro sitio.</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <translation>El anfitrión ha cerrado la mesa.</translation>
    </message>
    <message>
        <source>That address has a certificate which this computer does not trust.</source>
        <translation>Esa dirección tiene un certificado en el que este ordenador no confía.</translation>
    </message>
    <message>
        <source>The link has lost its code, which follows a #. Ask the host for it again.</source>
        <translation>El enlace ha perdido su código, que va tras un #. Pídeselo otra vez al anfitrión.</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Dominó</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Los jugadores</translation>
    </message>
    <message>
        <source>Drag a tile along your hand to put it in order, or move it with comma and full stop. The arrows pick a tile or an end, Space lays it, Z draws, and Esc goes back.</source>
        <translation>Arrastra una ficha por tu mano para ordenarla, o muévela con la coma y el punto. Las flechas eligen ficha o punta, Espacio la juega, Z roba y Esc vuelve.</translation>
    </message>
    <message>
        <source>Moved to place {place} of {places}.</source>
        <translation>Movida al lugar {place} de {places}.</translation>
    </message>
    <message>
        <source>Your move is on its way…</source>
        <translation>Tu jugada va en camino…</translation>
    </message>
    <message>
        <source>Try your hand with a trump</source>
        <translation>Prueba tu mano con un triunfo</translation>
    </message>
    <message>
        <source>Tap a call to point at it, and again to make it</source>
        <translation>Toca una opción para señalarla, y otra vez para elegirla</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play has gone on.</source>
        <translation>El juego ha seguido.</translation>
    </message>
    <message>
        <source>Play has gone on, and it is your turn.</source>
        <translation>El juego ha seguido, y te toca.</translation>
    </message>
    <message>
        <source>Take my seat back</source>
        <translation>Recuperar mi asiento</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Your tiles</source>
        <translation>Tus fichas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Tap a card</source>
        <translation>Toca una tarjeta</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses</source>
        <translation>Flechas: mover · %1 elige</translation>
    </message>
</context>
<context>
    <name>PageAnswers</name>
    <message>
        <source>Since your turn</source>
        <translation>Desde tu turno</translation>
    </message>
    <message>
        <source>Nobody has moved.</source>
        <translation>Nadie ha jugado.</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>En la mesa</translation>
    </message>
</context>
<context>
    <name>PageScene</name>
    <message>
        <source>Boneyard: {count}</source>
        <translation>Pozo: {count}</translation>
    </message>
    <message>
        <source>partner</source>
        <translation>pareja</translation>
    </message>
    <message>
        <source>you</source>
        <translation>tú</translation>
    </message>
    <message numerus="yes">
        <source>%n pip(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: score {score}, {count}.</source>
        <translation>{name}: {score} puntos, {count}.</translation>
    </message>
    <message>
        <source>Draw a tile</source>
        <translation>Robar una ficha</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Reclamar</translation>
    </message>
</context>
<context>
    <name>PagedList</name>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Tables differ everywhere, and this is one way among several.</source>
        <translation>Cada mesa tiene sus reglas, y esta es una forma entre varias.</translation>
    </message>
</context>
<context>
    <name>PairsPages</name>
    <message>
        <source>All 28 tiles are dealt, so when nothing fits you pass. The highest double opens the first hand. After that the lead goes round, and any tile may open.</source>
        <translation>Se reparten las 28 fichas, así que si no llevas, pasas. El doble más alto abre la primera mano. Después la salida va rotando, y se puede salir con cualquier ficha.</translation>
    </message>
    <message>
        <source>When either partner goes out, the side scores the pips of both rivals. In a block, the side with fewer pips between them does.</source>
        <translation>Cuando uno de los dos domina, la pareja anota los puntos de ambos rivales. En una tranca, anota la pareja que sume menos puntos.</translation>
    </message>
    <message>
        <source>Seven each</source>
        <translation>Siete por cabeza</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>El tanteo</translation>
    </message>
    <message>
        <source>The set runs to double nine: 55 tiles. Each player gets ten, and 15 stay out of play, so when nothing fits you pass. The highest double opens the first hand; after that the last hand’s winner opens, with any tile.</source>
        <translation>Se juega hasta el doble nueve: 55 fichas. Cada jugador toma diez y 15 quedan fuera, así que si no llevas, pasas. El doble más alto abre la primera mano; después sale quien ganó la anterior, con cualquier ficha.</translation>
    </message>
    <message>
        <source>When either partner goes out, the side scores the pips of both rivals. A block goes to the side of whoever has the lightest single hand.</source>
        <translation>Cuando uno de los dos domina, la pareja anota los puntos de ambos rivales. La tranca la gana la pareja de quien tenga menos puntos.</translation>
    </message>
    <message>
        <source>Ten each</source>
        <translation>Diez por cabeza</translation>
    </message>
    <message>
        <source>All 28 tiles are dealt, and the last hand’s winner leads. The winning side scores every pip left, its own too. In a block, whoever laid last is set against the next player, and wins a tie. The match is to 200.</source>
        <translation>Se reparten las 28 fichas, y sale quien ganó la mano anterior. La pareja ganadora anota todos los puntos que quedan, también los suyos. En la tranca, quien tranca cuenta contra el siguiente, y gana si empatan. La partida es a 200.</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>Premios</translation>
    </message>
    <message>
        <source>Pase corrido, making the other three pass, scores 25. So does making the next player pass on the lead, or 50 if it was no double. Neither counts if it would win the match. Capicúa, going out with a tile that fits both ends by different numbers, scores 25.</source>
        <translation>El pase corrido, hacer pasar a los otros tres, da 25. También el pase de salida, o 50 si no se salió con doble. Ninguno cuenta si ganara la partida. La capicúa, dominar con una ficha que entra en las dos puntas por números distintos, da 25.</translation>
    </message>
    <message>
        <source>capicúa:</source>
        <translation>capicúa:</translation>
    </message>
    <message>
        <source>All 28 tiles are dealt, and the last hand’s winner leads. The winning side scores every pip left, its own too, and a block goes to the lighter side. The match is to 500.</source>
        <translation>Se reparten las 28 fichas, y sale quien ganó la mano anterior. La pareja ganadora anota todos los puntos que quedan, también los suyos, y la tranca es de la pareja más ligera. La partida es a 500.</translation>
    </message>
    <message>
        <source>The first four hands bring 100, 75, 50 and 25 more. Capicú, going out with a tile that fits both ends by different numbers, scores 100. So does chuchazo, going out with the double blank.</source>
        <translation>Las cuatro primeras manos dan 100, 75, 50 y 25 más. El capicú, dominar con una ficha que entra en las dos puntas por números distintos, da 100. También el chuchazo, dominar con la chucha, la doble blanca.</translation>
    </message>
    <message>
        <source>chuchazo:</source>
        <translation>chuchazo:</translation>
    </message>
    <message>
        <source>Six love</source>
        <translation>Six love</translation>
    </message>
    <message>
        <source>No pips are scored: a hand is worth 1, and a block goes to the side of the lightest hand. Winning a hand while the other side has points only wipes theirs out, so you must reach six while they have none.</source>
        <translation>No se cuentan puntos: cada mano vale 1, y la tranca es de la pareja con la mano más ligera. Ganar una mano cuando la otra pareja tiene puntos solo se los borra, así que hay que llegar a seis sin que tengan ninguno.</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>La llave</translation>
    </message>
    <message>
        <source>Going out is worth 2 with the key: a tile that has the numbers of both ends, when nobody holds another with either. A hand after a tied block is worth double.</source>
        <translation>Dominar vale 2 con la llave: una ficha con los números de las dos puntas, cuando nadie tiene otra con ninguno de ellos. La mano que sigue a una tranca empatada vale el doble.</translation>
    </message>
    <message>
        <source>the key:</source>
        <translation>la llave:</translation>
    </message>
    <message>
        <source>Six each</source>
        <translation>Seis cada uno</translation>
    </message>
    <message>
        <source>Four tiles sleep, so when nothing fits you pass. The last hand’s winner leads. A block is worth 1, to the side of the lightest hand, and a hand after a tied block is worth double. The match is to 6.</source>
        <translation>Cuatro fichas duermen, así que si nada encaja pasas. Sale quien ganó la mano anterior. La tranca vale 1, para la pareja con la mano más ligera, y la mano que sigue a una tranca empatada vale el doble. La partida es a 6.</translation>
    </message>
    <message>
        <source>Going out</source>
        <translation>Dominar</translation>
    </message>
    <message>
        <source>Going out is worth 1. With a double, a carroça, it is worth 2. Lá-e-lô, with the numbers of both ends, is worth 3. Cruzada, with a double that fits both ends, is worth 4.</source>
        <translation>Dominar vale 1. Con un doble, la carroça, vale 2. El lá-e-lô, con los números de las dos puntas, vale 3. La cruzada, con un doble que entra en las dos puntas, vale 4.</translation>
    </message>
    <message>
        <source>lá-e-lô:</source>
        <translation>lá-e-lô:</translation>
    </message>
    <message>
        <source>Partners sit opposite and share a score, but never see each other’s tiles. Keep open the numbers that your partner puts out, and cover those that they pass on.</source>
        <translation>Las parejas se sientan frente a frente y comparten marcador, pero no se ven las fichas. Deja abiertos los números que abre tu pareja, y tapa aquellos a los que pasa.</translation>
    </message>
    <message>
        <source>Two sides</source>
        <translation>Dos parejas</translation>
    </message>
    <message>
        <source>your partner led sixes, so leave them open</source>
        <translation>tu pareja salió a seis: déjalos abiertos</translation>
    </message>
</context>
<context>
    <name>PastMatch</name>
    <message>
        <source>A past match</source>
        <translation>Una partida pasada</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>That match can no longer be read.</source>
        <translation>Esa partida ya no se puede leer.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>PauseMenu</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Leave the practice</source>
        <translation>Salir de la práctica</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Amigos</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Review this match</source>
        <translation>Repasar esta partida</translation>
    </message>
    <message>
        <source>Give up and deal again</source>
        <translation>Abandonar y repartir</translation>
    </message>
    <message>
        <source>Free the controllers’ chairs</source>
        <translation>Liberar las sillas de los mandos</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Ask about the table</source>
        <translation>Preguntar por la mesa</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Give a name first.</source>
        <translation>Escribe antes un nombre.</translation>
    </message>
    <message>
        <source>{name} is here already. Pick another name.</source>
        <translation>{name} ya está aquí. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Another {name} is here. Rename that one first.</source>
        <translation>Ya hay otra persona llamada {name}. Cámbiale el nombre primero.</translation>
    </message>
    <message>
        <source>There is room for {most} people. Remove one first.</source>
        <translation>Caben {most} personas. Quita antes a una.</translation>
    </message>
</context>
<context>
    <name>PeopleMenus</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Bring somebody back</source>
        <translation>Recuperar a alguien</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar a %1?</translation>
    </message>
    <message>
        <source>Their ratings, achievements and best scores go with them, and their matches stay in History. You can bring them back from People, with all of it.</source>
        <translation>Se van también su Elo, sus logros y sus récords, y sus partidas siguen en el historial. Desde Personas puedes recuperarlo todo.</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Quitarla</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Dejarla</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>Name and emblem</source>
        <translation>Nombre y emblema</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Otra persona</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblema</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>PlayArea</name>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
</context>
<context>
    <name>PlayedDeal</name>
    <message>
        <source>Watch the expert</source>
        <translation>Ver al experto</translation>
    </message>
    <message>
        <source>How it played your tiles, and why</source>
        <translation>Cómo jugó tus fichas, y por qué</translation>
    </message>
    <message>
        <source>Review your attempt</source>
        <translation>Repasar tu intento</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Jugarlo otra vez</translation>
    </message>
    <message>
        <source>As practice, with hints</source>
        <translation>Como práctica, con pistas</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Move left and right to hear the hand. {confirm} plays, and {help} lists the controls.</source>
        <translation>Ve a izquierda y derecha para oír tus fichas. {confirm} juega, y {help} enumera los controles.</translation>
    </message>
    <message>
        <source>Press {confirm} to look.</source>
        <translation>Pulsa {confirm} para verlas.</translation>
    </message>
    <message>
        <source>Move right for the details, or press {confirm} to go on.</source>
        <translation>Ve a la derecha para los detalles, o pulsa {confirm} para seguir.</translation>
    </message>
</context>
<context>
    <name>PuzzlePath</name>
    <message>
        <source>Puzzle %1</source>
        <translation>Problema %1</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>Close the game</source>
        <translation>Cierra el juego</translation>
    </message>
    <message>
        <source>Keep the last of a suit</source>
        <translation>Guarda la firme</translation>
    </message>
    <message>
        <source>Hang a double</source>
        <translation>Ahorca un doble</translation>
    </message>
    <message>
        <source>Feed your partner</source>
        <translation>Dale juego a tu pareja</translation>
    </message>
    <message>
        <source>very easy,easy,middling,hard,very hard</source>
        <translation>muy fácil,fácil,medio,difícil,muy difícil</translation>
    </message>
    <message>
        <source>Laying {move} lets the win go. Watch how it is answered.</source>
        <translation>Con {move} se escapa la mano. Mira la respuesta.</translation>
    </message>
    <message>
        <source>Laying {move} let the win go. Continue to try again.</source>
        <translation>Con {move} se escapó la mano. Continúa para reintentarlo.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>Right so far. Play on to win the hand.</source>
        <translation>Bien hasta aquí. Sigue para ganar la mano.</translation>
    </message>
    <message>
        <source>Puzzle {number}: {theme}. Only one lay leads to a win: find it.</source>
        <translation>Problema {number}: {theme}. Solo una jugada lleva a ganar: encuéntrala.</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>{solved} of {all} solved</source>
        <translation>Resueltos {solved} de {all}</translation>
    </message>
    <message>
        <source>solved at the first try</source>
        <translation>resuelto al primer intento</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>resuelto</translation>
    </message>
    <message numerus="yes">
        <source>%n right move(s)</source>
        <translation>
            <numerusform>%n jugada exacta</numerusform>
            <numerusform>%n jugadas exactas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzlesPage</name>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Tus errores</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 puzzles or mistakes</source>
        <translation>Flechas: mover · %1: elegir · %2: problemas o errores</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>When the coach finds a mistake in one of your matches against machines, the position is kept here. It is asked again after some days, until you have got it right three times.</source>
        <translation>Cuando el tutor encuentra un error en una de tus partidas contra máquinas, la posición se guarda aquí. Vuelve a salir pasados unos días, hasta que la aciertes tres veces.</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>Saving works again, and nothing is lost.</source>
        <translation>Ya se puede guardar, y no se perdió nada.</translation>
    </message>
    <message>
        <source>It is in {copy}. Once the fault is mended, copy all that is there into {folder}, and the next start takes it up.</source>
        <translation>Está en {copy}. Cuando se arregle el problema, copia todo lo que hay ahí a {folder}, y el juego lo recogerá al abrirse.</translation>
    </message>
    <message>
        <source>The game cannot save, because {cause}. Quitting now loses the latest moves, with any finished match and best score. The folder is {folder}</source>
        <translation>El juego no puede guardar, porque {cause}. Si sales ahora, pierdes las últimas jugadas, con las partidas terminadas y los récords que haya. La carpeta es {folder}</translation>
    </message>
</context>
<context>
    <name>RatingUpdate</name>
    <message>
        <source>Tougher rivals</source>
        <translation>Rivales más duros</translation>
    </message>
    <message>
        <source>Gentler rivals</source>
        <translation>Rivales más fáciles</translation>
    </message>
    <message>
        <source>Try {name}, tougher</source>
        <translation>Probar con {name}, más difícil</translation>
    </message>
    <message>
        <source>Try {name}, gentler</source>
        <translation>Probar con {name}, más fácil</translation>
    </message>
    <message>
        <source>Rating {rating} ({change}).</source>
        <translation>Elo {rating} ({change}).</translation>
    </message>
    <message>
        <source>Next rung: {name}</source>
        <translation>Siguiente peldaño: {name}</translation>
    </message>
    <message>
        <source>Top of the ladder</source>
        <translation>Lo más alto de la escalera</translation>
    </message>
    <message>
        <source>Achieved: {feats}.</source>
        <translation>Logrado: {feats}.</translation>
    </message>
    <message>
        <source>{name} achieved: {feats}.</source>
        <translation>{name} ha logrado: {feats}.</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>Knock, knock.</source>
        <translation>Toc, toc.</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Esta vez no.</translation>
    </message>
    <message>
        <source>That shuts it.</source>
        <translation>Se acabó.</translation>
    </message>
    <message>
        <source>Count them up.</source>
        <translation>A contar.</translation>
    </message>
    <message>
        <source>Write that down.</source>
        <translation>Apunta eso.</translation>
    </message>
    <message>
        <source>That one is mine.</source>
        <translation>Esta es mía.</translation>
    </message>
    <message>
        <source>Oh no, oh no.</source>
        <translation>Ay, no. Ay, no.</translation>
    </message>
    <message>
        <source>Did I do that?</source>
        <translation>¿Fui yo?</translation>
    </message>
    <message>
        <source>I won? I won!</source>
        <translation>¿Gané? ¡Gané!</translation>
    </message>
    <message>
        <source>Quack. Nothing.</source>
        <translation>Cuac. Nada.</translation>
    </message>
    <message>
        <source>Stuck in the mud!</source>
        <translation>¡Atascados!</translation>
    </message>
    <message>
        <source>Just ducky!</source>
        <translation>¡Chof!</translation>
    </message>
    <message>
        <source>All part of the plan.</source>
        <translation>Es parte del plan.</translation>
    </message>
    <message>
        <source>The trap is shut.</source>
        <translation>Cayó la trampa.</translation>
    </message>
    <message>
        <source>Outfoxed.</source>
        <translation>Pura astucia.</translation>
    </message>
    <message>
        <source>I didn’t want to.</source>
        <translation>Ni quería.</translation>
    </message>
    <message>
        <source>Time for a nap.</source>
        <translation>Hora de la siesta.</translation>
    </message>
    <message>
        <source>Naturally.</source>
        <translation>Como debe ser.</translation>
    </message>
    <message>
        <source>Hmph.</source>
        <translation>Grrr.</translation>
    </message>
    <message>
        <source>The cave is closed.</source>
        <translation>Cueva cerrada.</translation>
    </message>
    <message>
        <source>Sweet as honey.</source>
        <translation>Dulce como la miel.</translation>
    </message>
    <message>
        <source>Empty pockets.</source>
        <translation>Bolsillos vacíos.</translation>
    </message>
    <message>
        <source>Lid’s on, folks.</source>
        <translation>Tapa puesta, amigos.</translation>
    </message>
    <message>
        <source>I’ll take those.</source>
        <translation>Eso me lo llevo.</translation>
    </message>
    <message>
        <source>How instructive.</source>
        <translation>Qué instructivo.</translation>
    </message>
    <message>
        <source>And so it closes.</source>
        <translation>Y así se cierra.</translation>
    </message>
    <message>
        <source>As foreseen.</source>
        <translation>Tal como preví.</translation>
    </message>
    <message>
        <source>I can wait.</source>
        <translation>Puedo esperar.</translation>
    </message>
    <message>
        <source>Back in the shell.</source>
        <translation>Al caparazón.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Sin prisa, sin pausa.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copiado al portapapeles.</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Something not working?</source>
        <translation>¿Algo no funciona?</translation>
    </message>
    <message>
        <source>Copy or save this report, and give it to whoever you got the game from, with a few words on what went wrong. Nothing is sent anywhere.</source>
        <translation>Copia o guarda este informe, y dáselo a quien te dio el juego, con unas palabras sobre lo que falló. No se envía nada a ningún sitio.</translation>
    </message>
    <message>
        <source>A hand is in play</source>
        <translation>Hay una mano en juego</translation>
    </message>
    <message>
        <source>The report has its hidden tiles, so copying, saving or showing them marks the match assisted.</source>
        <translation>El informe lleva sus fichas ocultas, así que copiarlas, guardarlas o mostrarlas marca la partida como asistida.</translation>
    </message>
    <message>
        <source>Version, system and log</source>
        <translation>Versión, sistema y registro</translation>
    </message>
    <message>
        <source>Match record</source>
        <translation>Acta de la partida</translation>
    </message>
    <message>
        <source>No match has been started.</source>
        <translation>No se ha empezado ninguna partida.</translation>
    </message>
    <message>
        <source>It is part of the report, and lists every tile, hidden ones too.</source>
        <translation>Forma parte del informe, e incluye todas las fichas, también las ocultas.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Hide record</source>
        <translation>Ocultar el acta</translation>
    </message>
    <message>
        <source>Show record</source>
        <translation>Ver el acta</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>You win the match!</source>
        <translation>¡Ganas la partida!</translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <translation>¡{name} gana la partida!</translation>
    </message>
    <message>
        <source>{names} win the match!</source>
        <translation>¡{names} ganan la partida!</translation>
    </message>
    <message>
        <source>to {target}</source>
        <translation>a {target}</translation>
    </message>
    <message>
        <source>{target} loses</source>
        <translation>{target} pierde</translation>
    </message>
    <message>
        <source>hand {hand} of {hands}</source>
        <comment>on the score pad, where it must be short</comment>
        <translation>mano {hand} de {hands}</translation>
    </message>
    <message>
        <source>hand {hand} of {hands}</source>
        <translation>mano {hand} de {hands}</translation>
    </message>
</context>
<context>
    <name>Retries</name>
    <message>
        <source>Not yet</source>
        <translation>Todavía no</translation>
    </message>
    <message>
        <source>Put right</source>
        <translation>Corregido</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Tus errores</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>That position can no longer be read.</source>
        <translation>Esa posición ya no se puede leer.</translation>
    </message>
    <message>
        <source>hand {hand}, move {move}</source>
        <translation>mano {hand}, jugada {move}</translation>
    </message>
    <message numerus="yes">
        <source>asked again in %n day(s)</source>
        <translation>
            <numerusform>vuelve en %n día</numerusform>
            <numerusform>vuelve en %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>due now</source>
        <translation>pendiente</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Hand {hand} of {hands}</source>
        <translation>Mano {hand} de {hands}</translation>
    </message>
    <message>
        <source>There was never a choice to make.</source>
        <translation>No hubo ninguna decisión que tomar.</translation>
    </message>
    <message>
        <source>The coach is judging this hand…</source>
        <translation>El tutor está evaluando esta mano…</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Review, %1</source>
        <translation>Repaso, %1</translation>
    </message>
    <message>
        <source>Show hands</source>
        <translation>Ver manos</translation>
    </message>
    <message>
        <source>Hide hands</source>
        <translation>Tapar manos</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Reintentar desde aquí</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Ir a la lección</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Back a hand</source>
        <translation>Una mano atrás</translation>
    </message>
    <message>
        <source>Back a move</source>
        <translation>Una jugada atrás</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>End of the hand</source>
        <translation>Final de la mano</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>ReviewSummary</name>
    <message>
        <source>Luck and play</source>
        <translation>Suerte y juego</translation>
    </message>
    <message>
        <source>There was never a choice to make.</source>
        <translation>No hubo ninguna decisión que tomar.</translation>
    </message>
    <message>
        <source>{name}: accuracy {accuracy} out of 100</source>
        <translation>{name}: precisión de {accuracy} sobre 100</translation>
    </message>
    <message>
        <source>The coach has no opinion of this.</source>
        <translation>El tutor no tiene opinión sobre esto.</translation>
    </message>
    <message>
        <source>The coach has judged {judged} of {choices} choices…</source>
        <translation>El tutor lleva {judged} de {choices} decisiones…</translation>
    </message>
    <message>
        <source>Hand {hand}.</source>
        <translation>Mano {hand}.</translation>
    </message>
</context>
<context>
    <name>RuleSheet</name>
    <message>
        <source>Give these rules a name first.</source>
        <translation>Primero ponles un nombre a estas reglas.</translation>
    </message>
    <message>
        <source>Other rules are kept as {name}. Forget those, or pick another name.</source>
        <translation>Ya hay otras reglas guardadas como {name}. Olvídalas, o elige otro nombre.</translation>
    </message>
    <message>
        <source>Kept as {name}.</source>
        <translation>Guardadas como {name}.</translation>
    </message>
    <message>
        <source>Usually: {value}.</source>
        <translation>Lo habitual: {value}.</translation>
    </message>
    <message>
        <source>It has no effect with these rules.</source>
        <translation>No tiene efecto con estas reglas.</translation>
    </message>
</context>
<context>
    <name>Rulebook</name>
    <message>
        <source>{game}, house rules</source>
        <translation>{game}, de la casa</translation>
    </message>
    <message>
        <source>{game} to {target}</source>
        <translation>{game}, a {target}</translation>
    </message>
    <message>
        <source>House rule: {rule}</source>
        <translation>Regla de la casa: {rule}</translation>
    </message>
</context>
<context>
    <name>Rung</name>
    <message>
        <source>beaten</source>
        <translation>superado</translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message>
        <source>The game cannot be saved just now. You can play on.</source>
        <translation>Ahora mismo no se puede guardar. Puedes seguir jugando.</translation>
    </message>
    <message>
        <source>An earlier {file} has turned up, and is kept as {kept}.</source>
        <translation>Apareció un {file} anterior, y se conserva como {kept}.</translation>
    </message>
    <message>
        <source>{file} was saved by another window. The two are joined at the next start.</source>
        <translation>Otra ventana guardó {file}. Los dos se unen en el próximo inicio.</translation>
    </message>
</context>
<context>
    <name>Scenarios</name>
    <message>
        <source>Guided hand</source>
        <translation>Mano guiada</translation>
    </message>
    <message>
        <source>A guided hand against the machine.</source>
        <translation>Una mano guiada contra la máquina.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Practice, which leaves the match as it is.</source>
        <translation>Práctica, que no cambia la partida.</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Reparto del día</translation>
    </message>
    <message>
        <source>This attempt is saved after every move.</source>
        <translation>Este intento se guarda tras cada jugada.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>A puzzle, with every tile face up.</source>
        <translation>Un problema, con todas las fichas boca arriba.</translation>
    </message>
    <message>
        <source>{idea}, {number} of {all}. Find the best move.</source>
        <translation>{idea}, {number} de {all}. Encuentra la mejor jugada.</translation>
    </message>
    <message>
        <source>You went wrong here. Find a better move.</source>
        <translation>Aquí te equivocaste. Encuentra una jugada mejor.</translation>
    </message>
    <message>
        <source>The guided hand is not saved.</source>
        <translation>La mano guiada no se guarda.</translation>
    </message>
    <message>
        <source>Practice is not saved.</source>
        <translation>La práctica no se guarda.</translation>
    </message>
    <message>
        <source>A puzzle is saved once it is solved.</source>
        <translation>Un problema se guarda al resolverlo.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>A lesson.</source>
        <translation>Una lección.</translation>
    </message>
    <message>
        <source>A lesson’s stars are saved at its end.</source>
        <translation>Las estrellas de una lección se guardan al terminarla.</translation>
    </message>
    <message>
        <source>The host saves this match. Any tab leaves the table.</source>
        <translation>El anfitrión guarda esta partida. Cualquier pestaña sale de la mesa.</translation>
    </message>
    <message>
        <source>Pick an end. The tile’s other number is then left open for the next player.</source>
        <translation>Elige una punta. El otro número de la ficha queda abierto para el siguiente.</translation>
    </message>
    <message>
        <source>Now for the lessons!</source>
        <translation>¡Ahora, las lecciones!</translation>
    </message>
    <message>
        <source>Now for a real match!</source>
        <translation>¡Ahora, una partida de verdad!</translation>
    </message>
    <message>
        <source>This try came to {now}, against {before} the first time: {how}.</source>
        <translation>Este intento dio {now}, frente a {before} la primera vez: {how}.</translation>
    </message>
    <message>
        <source>With these tiles your rival made {before}. You made {now}: {how}.</source>
        <translation>Con estas fichas tu rival hizo {before}. Tú hiciste {now}: {how}.</translation>
    </message>
    <message>
        <source>{points} better</source>
        <translation>{points} mejor</translation>
    </message>
    <message>
        <source>{points} worse</source>
        <translation>{points} peor</translation>
    </message>
    <message>
        <source>just the same</source>
        <translation>exactamente igual</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>one hand</source>
        <translation>una mano</translation>
    </message>
</context>
<context>
    <name>ScorePad</name>
    <message>
        <source>Score sheet</source>
        <translation>Hoja de puntos</translation>
    </message>
    <message>
        <source>not</source>
        <comment>not open, on two lines</comment>
        <translation>sin</translation>
    </message>
    <message>
        <source>open</source>
        <comment>not open, on two lines</comment>
        <translation>abrir</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
</context>
<context>
    <name>SeatPlate</name>
    <message numerus="yes">
        <source>%n pip(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>out!</source>
        <translation>¡dominó!</translation>
    </message>
</context>
<context>
    <name>SeatRows</name>
    <message>
        <source>partner</source>
        <translation>pareja</translation>
    </message>
    <message>
        <source>Us</source>
        <translation>Nosotros</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>Ellos</translation>
    </message>
</context>
<context>
    <name>Segments</name>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>tile</source>
        <translation>dominó</translation>
    </message>
    <message>
        <source>the {tile}</source>
        <translation>el {tile}</translation>
    </message>
    <message>
        <source>You drew {lay}.</source>
        <translation>Robaste {lay}.</translation>
    </message>
    <message>
        <source>{name} drew {lay}.</source>
        <translation>{name} robó {lay}.</translation>
    </message>
    <message>
        <source>Lay a tile.</source>
        <translation>Juega una ficha.</translation>
    </message>
    <message>
        <source>The {tile} has more than one place. Choose where.</source>
        <translation>El {tile} tiene más de un sitio. Elige dónde.</translation>
    </message>
    <message>
        <source>part of a point</source>
        <translation>menos de un punto</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <translation>¡Tranca!</translation>
    </message>
    <message>
        <source>Domino!</source>
        <translation>¡Dominó!</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Sound and pad</source>
        <translation>Sonido y mando</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lento</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Inmediato</translation>
    </message>
    <message>
        <source>Sort the hand</source>
        <translation>Ordenar las fichas</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>Por número</translation>
    </message>
    <message>
        <source>By weight</source>
        <translation>Por puntos</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Según llegan</translation>
    </message>
    <message>
        <source>Count unseen tiles</source>
        <translation>Contar las fichas no vistas</translation>
    </message>
    <message>
        <source>For each number, the tiles still hidden from you</source>
        <translation>Por cada número, las fichas que aún no has visto</translation>
    </message>
    <message>
        <source>Notes on the other hands</source>
        <translation>Notas sobre las otras manos</translation>
    </message>
    <message>
        <source>The numbers that each seat cannot hold, and the likely ones</source>
        <translation>Los números que cada puesto no puede llevar, y los probables</translation>
    </message>
    <message>
        <source>Draw until a tile fits</source>
        <translation>Robar hasta que una encaje</translation>
    </message>
    <message>
        <source>One press does all the drawing</source>
        <translation>Una pulsación roba todo lo necesario</translation>
    </message>
    <message>
        <source>Machine level</source>
        <translation>Nivel de la máquina</translation>
    </message>
    <message>
        <source>%1 A match that you have begun keeps its level.</source>
        <translation>%1 Una partida ya empezada conserva su nivel.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>A language model wrote the translations</source>
        <translation>Las traducciones son de un modelo de lenguaje</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Play forced moves</source>
        <translation>Jugar las obligadas</translation>
    </message>
    <message>
        <source>With only one move, it is made for you</source>
        <translation>Si solo hay una jugada, se hace sola</translation>
    </message>
    <message>
        <source>Raise the tiles that fit</source>
        <translation>Levantar las fichas que van</translation>
    </message>
    <message>
        <source>Preview points</source>
        <translation>Anticipar los puntos</translation>
    </message>
    <message>
        <source>In counting games, show what a lay would make</source>
        <translation>En los juegos de sumar, muestra lo que daría una ficha</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Comentarios</translation>
    </message>
    <message>
        <source>The animals say a word now and then</source>
        <translation>Los animales dicen algo de vez en cuando</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Consejos</translation>
    </message>
    <message>
        <source>A line on each special rule, the first time that it comes up</source>
        <translation>Una línea sobre cada regla especial, la primera vez que aparece</translation>
    </message>
    <message>
        <source>Plays on the Machine tab at first</source>
        <translation>Al principio juega en la pestaña Máquina</translation>
    </message>
    <message>
        <source>New person…</source>
        <translation>Otra persona…</translation>
    </message>
    <message>
        <source>Bring somebody back…</source>
        <translation>Recuperar a alguien…</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Tapete</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Vino</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Pizarra</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>High contrast has its own</source>
        <translation>El alto contraste trae las suyas</translation>
    </message>
    <message>
        <source>Ivory is used while the pips are coloured</source>
        <translation>Con puntos de colores se usa el marfil</translation>
    </message>
    <message>
        <source>Ivory</source>
        <translation>Marfil</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>Porcelana</translation>
    </message>
    <message>
        <source>Maple</source>
        <translation>Arce</translation>
    </message>
    <message>
        <source>Ebony</source>
        <translation>Ébano</translation>
    </message>
    <message>
        <source>Tiles show</source>
        <translation>Las fichas llevan</translation>
    </message>
    <message>
        <source>Coloured pips</source>
        <translation>Puntos de colores</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Colours above six</source>
        <translation>Colores en más de seis</translation>
    </message>
    <message>
        <source>Plain pips</source>
        <translation>Puntos sin color</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reducir el movimiento</translation>
    </message>
    <message>
        <source>Tiles appear in place instead of gliding</source>
        <translation>Las fichas aparecen en su sitio, sin deslizarse</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>Rumble</source>
        <translation>Vibración</translation>
    </message>
    <message>
        <source>The controller shakes lightly when your turn comes</source>
        <translation>El mando vibra un poco cuando te toca</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>Mantener para mirar</translation>
    </message>
    <message>
        <source>Round one screen, a hand shows only while the left shoulder button is held</source>
        <translation>Con una sola pantalla, una mano solo se ve mientras se mantiene el botón superior izquierdo</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Controllers cannot be used, because SDL did not start: %1</source>
        <translation>No se pueden usar mandos, porque SDL no arrancó: %1</translation>
    </message>
    <message>
        <source>Connected.</source>
        <translation>Conectado.</translation>
    </message>
    <message>
        <source>None is connected. Plug one in at any time.</source>
        <translation>No hay ninguno conectado. Conecta uno cuando quieras.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>The game is silent, because the sound did not start: %1</source>
        <translation>El juego está en silencio, porque el sonido no arrancó: %1</translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation>Restablecer las teclas</translation>
    </message>
    <message>
        <source>The keys are as they were at first.</source>
        <translation>Las teclas están como al principio.</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>There is no chair for {names}.</source>
        <translation>No hay silla para {names}.</translation>
    </message>
    <message>
        <source>Your unfinished match will wait at Home.</source>
        <translation>Tu partida sin terminar esperará en Inicio.</translation>
    </message>
    <message>
        <source>About {minutes} minutes. All {full} take about {longest}.</source>
        <translation>Unos {minutes} minutos. Las {full} llevan unos {longest}.</translation>
    </message>
    <message>
        <source>The full match: about {minutes} minutes.</source>
        <translation>La partida completa: unos {minutes} minutos.</translation>
    </message>
    <message>
        <source>away</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>with {partner}</source>
        <translation>con {partner}</translation>
    </message>
    <message>
        <source>your partner</source>
        <translation>tu pareja</translation>
    </message>
    <message>
        <source>Seat {number}: {name}</source>
        <translation>Asiento {number}: {name}</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Reglas de la casa…</translation>
    </message>
    <message>
        <source>%1 It sets no best score.</source>
        <translation>%1 No marca récord.</translation>
    </message>
    <message>
        <source>None. %1</source>
        <translation>Ninguna. %1</translation>
    </message>
    <message>
        <source>Rules that you have kept…</source>
        <translation>Tus reglas guardadas…</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Otros juegos</translation>
    </message>
    <message>
        <source>Guided hand</source>
        <translation>Mano guiada</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
</context>
<context>
    <name>SetupMenus</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Forget these rules?</source>
        <translation>¿Olvidar estas reglas?</translation>
    </message>
    <message>
        <source>The house rules named %1 will no longer be kept.</source>
        <translation>Las reglas de la casa llamadas %1 dejarán de estar guardadas.</translation>
    </message>
    <message>
        <source>Forget them</source>
        <translation>Olvidarlas</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Conservar</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Score sheet</source>
        <translation>Hoja de puntos</translation>
    </message>
</context>
<context>
    <name>Sitting</name>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Better by {points}: {move}.</source>
        <translation>Mejor por {points}: {move}.</translation>
    </message>
    <message>
        <source>Better: {move}.</source>
        <translation>Mejor: {move}.</translation>
    </message>
    <message>
        <source>This time the lesson’s idea gives way.</source>
        <translation>Esta vez la idea de la lección cede.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Well found</source>
        <translation>Bien visto</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Esta vez no</translation>
    </message>
    <message>
        <source>{idea}, {number} of {all}</source>
        <translation>{idea}, {number} de {all}</translation>
    </message>
    <message numerus="yes">
        <source>Lesson finished, with %n star(s)</source>
        <translation>
            <numerusform>Lección terminada, con %n estrella</numerusform>
            <numerusform>Lección terminada, con %n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Right at the first try: {right} of {all}.</source>
        <translation>Bien a la primera: {right} de {all}.</translation>
    </message>
    <message>
        <source>Lesson · {game}</source>
        <translation>Lección · {game}</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Recent matches, oldest first: the points you won or lost by.</source>
        <translation>Partidas recientes, de la más antigua a la última: por cuántos tantos ganaste o perdiste.</translation>
    </message>
    <message>
        <source>won by %1</source>
        <translation>ganada por %1</translation>
    </message>
    <message>
        <source>lost by %1</source>
        <translation>perdida por %1</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Dealing hand {number}…</source>
        <translation>Repartiendo la mano {number}…</translation>
    </message>
    <message>
        <source>Counting the pips…</source>
        <translation>Contando los puntos…</translation>
    </message>
    <message>
        <source>The tiles are dealt.</source>
        <translation>Las fichas están repartidas.</translation>
    </message>
    <message>
        <source>Choose it to lay this chain of {count}.</source>
        <translation>Elígela para jugar esta cadena de {count}.</translation>
    </message>
    <message>
        <source>It follows on: choose it to add it to your chain.</source>
        <translation>Sigue a las otras: elígela para añadirla a tu cadena.</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} está pensando…</translation>
    </message>
    <message>
        <source>It is still {name}’s turn.</source>
        <translation>Sigue el turno de {name}.</translation>
    </message>
    <message>
        <source>Over to {name}.</source>
        <translation>Le toca a {name}.</translation>
    </message>
    <message>
        <source>{name} leads. Everyone else, look away.</source>
        <translation>Sale {name}. Los demás, no miren.</translation>
    </message>
</context>
<context>
    <name>SummaryDialog</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>La partida</translation>
    </message>
    <message>
        <source>Seen by</source>
        <translation>Visto por</translation>
    </message>
    <message>
        <source>Hide the other hands</source>
        <translation>Tapar las otras manos</translation>
    </message>
    <message>
        <source>Shows only what could be known of them</source>
        <translation>Muestra solo lo que podía saberse de ellas</translation>
    </message>
    <message>
        <source>The choices that mattered most</source>
        <translation>Las decisiones que más pesaron</translation>
    </message>
    <message>
        <source>A result is how far ahead of your rivals you came, on average. A choice is judged on what its maker could know, and so is the chart.</source>
        <translation>Un resultado es cuánto sacaste a tus rivales, de media. Cada decisión se juzga por lo que se podía saber, igual que la gráfica.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Ir a la lección</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Reintentar desde aquí</translation>
    </message>
</context>
<context>
    <name>SwingChart</name>
    <message>
        <source>Expected result after each move</source>
        <translation>Resultado esperado tras cada jugada</translation>
    </message>
    <message>
        <source>Likely
result</source>
        <translation>Saldo
previsto</translation>
    </message>
    <message>
        <source>How the hand was going</source>
        <translation>Cómo iba la mano</translation>
    </message>
    <message>
        <source>Judging…</source>
        <translation>Evaluando…</translation>
    </message>
</context>
<context>
    <name>SystemDialog</name>
    <message>
        <source>Open a match</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>Match records (*.json)</source>
        <translation>Registros de partidas (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>TableLink</name>
    <message>
        <source>{program} has stopped. {words}</source>
        <translation>{program} se ha detenido. {words}</translation>
    </message>
    <message>
        <source>Starting {program}… {words}</source>
        <translation>Iniciando {program}… {words}</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copiado al portapapeles.</translation>
    </message>
    <message>
        <source>That is not an https address. One looks like https://games.example.org/dominoes.</source>
        <translation>Eso no es una dirección https. Tiene esta forma: https://games.example.org/dominoes.</translation>
    </message>
    <message>
        <source>The link from afar is ready. It may take a minute to be reachable.</source>
        <translation>El enlace de lejos está listo. Puede tardar un minuto en funcionar.</translation>
    </message>
    <message>
        <source>The link from afar has ended. Invite your friends again for a new one.</source>
        <translation>El enlace de lejos ha terminado. Vuelve a invitar a tus amigos para tener otro.</translation>
    </message>
</context>
<context>
    <name>TablePicture</name>
    <message>
        <source>Choose a chair to change who sits there.</source>
        <translation>Elige un asiento para cambiar quién lo ocupa.</translation>
    </message>
</context>
<context>
    <name>Tabletop</name>
    <message>
        <source>Whole table</source>
        <translation>Toda la mesa</translation>
    </message>
</context>
<context>
    <name>TextField</name>
    <message>
        <source>ABC</source>
        <translation>ABC</translation>
    </message>
    <message>
        <source>Pick letters for %1</source>
        <translation>Elegir letras para %1</translation>
    </message>
</context>
<context>
    <name>TipTexts</name>
    <message>
        <source>Be first to lay all your tiles. The highest double (equal halves) leads: lay your {tile}.</source>
        <translation>Quédate sin fichas antes que nadie. Sale el doble más alto, de mitades iguales: juega tu {tile}.</translation>
    </message>
    <message>
        <source>The ends show {numbers}. Your {tile} has one of those, so it stands raised: lay it.</source>
        <translation>Las puntas son {numbers}. Tu {tile} lleva uno de esos, y por eso está levantado: juégalo.</translation>
    </message>
    <message>
        <source>Your {tile} matches both ends. Lay it, and you can choose which.</source>
        <translation>Tu {tile} encaja en las dos puntas. Juégalo, y podrás elegir en cuál.</translation>
    </message>
    <message>
        <source>None of your tiles has a number that an end shows. Draw one from the boneyard.</source>
        <translation>Ninguna de tus fichas tiene el número de una punta. Roba una del pozo.</translation>
    </message>
    <message>
        <source>That one does not fit either. Keep drawing until one does.</source>
        <translation>Esa tampoco encaja. Sigue robando hasta que una encaje.</translation>
    </message>
    <message>
        <source>The {tile} fits, so it stands raised. Lay it.</source>
        <translation>El {tile} encaja, y por eso está levantado. Juégalo.</translation>
    </message>
    <message>
        <source>The machine had no match, so it had to draw. Your {tile} fits: lay it.</source>
        <translation>La máquina no llevaba, así que tuvo que robar. Tu {tile} encaja: juégalo.</translation>
    </message>
    <message>
        <source>Your last tile fits. Lay it to go out, and win the hand.</source>
        <translation>Tu última ficha encaja. Juégala para dominar y ganar la mano.</translation>
    </message>
    <message>
        <source>You score the machine’s dots, or pips: {sum}.</source>
        <translation>Anotas los puntos de la máquina: {sum}.</translation>
    </message>
    <message>
        <source>Your {tile} can make the ends add up to {count}. Lay it, and score that.</source>
        <translation>Con tu {tile} las puntas pueden sumar {count}. Juégalo y anótalo.</translation>
    </message>
    <message>
        <source>Going out scores the rival’s pips, to the nearest five.</source>
        <translation>Dominar anota los puntos del rival, redondeados a cinco.</translation>
    </message>
    <message>
        <source>When either partner is out, both score the rivals’ pips.</source>
        <translation>Si uno de los dos domina, ambos anotan los puntos de los rivales.</translation>
    </message>
    <message>
        <source>Nobody draws in this game: when nothing fits, you pass.</source>
        <translation>En este juego nadie roba: si nada encaja, pasas.</translation>
    </message>
    <message>
        <source>Your partner sits opposite. You share a score, so leave their numbers open.</source>
        <translation>Tu pareja está enfrente. Los puntos son de los dos, así que déjale abiertos sus números.</translation>
    </message>
    <message>
        <source>Your partner passed on {partner}. Cover those numbers when you can.</source>
        <translation>Tu pareja pasó al {partner}. Tapa esos números cuando puedas.</translation>
    </message>
    <message>
        <source>The next player passed on {rival}. Leave those open, and they pass again.</source>
        <translation>El siguiente pasó al {rival}. Déjalos abiertos y volverá a pasar.</translation>
    </message>
    <message>
        <source>Make the other three pass in a row, a pase corrido, and you score {pass_bonus}.</source>
        <translation>Si haces pasar a los otros tres, es pase corrido y anotas {pass_bonus}.</translation>
    </message>
    <message>
        <source>Go out with a tile that fits both ends, a capicúa, for {capicua} more.</source>
        <translation>Domina con una ficha que entre por las dos puntas: la capicúa da {capicua} más.</translation>
    </message>
    <message>
        <source>Go out with the double blank, a chuchazo, for {chuchazo} more.</source>
        <translation>Domina con la doble blanca: el chuchazo da {chuchazo} más.</translation>
    </message>
    <message>
        <source>The first four hands bring their winners 100, 75, 50 and 25 more.</source>
        <translation>Las cuatro primeras manos dan 100, 75, 50 y 25 más a quien las gana.</translation>
    </message>
    <message>
        <source>A hand is worth one. Lose one while you are ahead, and you are back to love.</source>
        <translation>Cada mano vale uno. Si pierdes una yendo por delante, vuelves a cero.</translation>
    </message>
    <message>
        <source>Go out with the key, the last tile for both ends, and the hand is worth two.</source>
        <translation>Domina con la llave, la última ficha de ambas puntas, y la mano vale dos.</translation>
    </message>
    <message>
        <source>Going out is worth 1; with a double 2; on either end 3; with a double on either end 4.</source>
        <translation>Dominar vale 1; con doble, 2; por las dos puntas, 3; con doble por las dos, 4.</translation>
    </message>
    <message>
        <source>After each tile the ends are added up. A multiple of {multiple} scores at once.</source>
        <translation>Tras cada ficha se suman las puntas. Un múltiplo de {multiple} se anota en el acto.</translation>
    </message>
    <message>
        <source>Add up the ends. You score one for each five, and each three, that they divide into.</source>
        <translation>Suma las puntas. Anotas uno por cada cinco, y por cada tres, en que se dividan justo.</translation>
    </message>
    <message>
        <source>A double at the tip counts both its halves.</source>
        <translation>Un doble en la punta cuenta sus dos mitades.</translation>
    </message>
    <message>
        <source>The first double is the spinner. It has now opened two more ends, above and below.</source>
        <translation>El primer doble es la cruz. Ya ha abierto dos puntas más, arriba y abajo.</translation>
    </message>
    <message>
        <source>You must land on {target} exactly. A lay that would go past it scores nothing.</source>
        <translation>Hay que llegar justo a {target}. Una jugada que se pase no anota nada.</translation>
    </message>
    <message>
        <source>Leave the same number on both ends, and you score 2.</source>
        <translation>Deja el mismo número en las dos puntas y anotas 2.</translation>
    </message>
    <message>
        <source>With a double at one tip, making the ends alike scores 3.</source>
        <translation>Con un doble en una punta, igualarlas anota 3.</translation>
    </message>
    <message>
        <source>Here you do not match: the halves that touch must add up to seven.</source>
        <translation>Aquí no se casa: las mitades que se tocan deben sumar siete.</translation>
    </message>
    <message>
        <source>The 6–1, 5–2, 4–3 and 0–0 are matadors, which fit anywhere. Keep one if you can.</source>
        <translation>El 6–1, 5–2, 4–3 y 0–0 son matadores y entran siempre. Guarda uno si puedes.</translation>
    </message>
    <message>
        <source>A blank end takes only a matador.</source>
        <translation>En una punta blanca solo entra un matador.</translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>Take the course: %1</source>
        <translation>Ir al curso: %1</translation>
    </message>
</context>
<context>
    <name>TitleScreen</name>
    <message>
        <source>New to it? Press Down for a guided hand.</source>
        <translation>¿Primera vez? Pulsa Abajo para una mano guiada.</translation>
    </message>
    <message>
        <source>New to it? Press Tab for a guided hand.</source>
        <translation>¿Primera vez? Pulsa Tab para una mano guiada.</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Dominó</translation>
    </message>
    <message>
        <source>Match the ends, empty your hand, race to 100.</source>
        <translation>Casa las puntas, quédate sin fichas y llega a 100.</translation>
    </message>
    <message>
        <source>Your best %1</source>
        <translation>Tu récord %1</translation>
    </message>
    <message>
        <source>Press any button or key, or tap</source>
        <translation>Pulsa un botón o una tecla, o toca</translation>
    </message>
    <message>
        <source>Press any key or tap to play</source>
        <translation>Pulsa una tecla o toca para jugar</translation>
    </message>
    <message>
        <source>Learn with a guided hand</source>
        <translation>Aprende jugando</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Something not working?</source>
        <translation>¿Algo no funciona?</translation>
    </message>
</context>
<context>
    <name>Toasts</name>
    <message>
        <source>Too quick. Press again.</source>
        <translation>Demasiado pronto. Pulsa otra vez.</translation>
    </message>
    <message>
        <source>That does nothing just now.</source>
        <translation>Eso no hace nada ahora.</translation>
    </message>
    <message>
        <source>The unfinished match of {game} waits at Home.</source>
        <translation>La partida sin terminar de {game} espera en Inicio.</translation>
    </message>
    <message>
        <source>That match is rated as lost.</source>
        <translation>Esa partida cuenta como perdida en tu Elo.</translation>
    </message>
</context>
<context>
    <name>Today</name>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copiado al portapapeles.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
</context>
<context>
    <name>Toggle</name>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>%1. Set up a new match</source>
        <translation>%1. Preparar una partida nueva</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Tutor</translation>
    </message>
    <message>
        <source>%1 players</source>
        <translation>%1 jugadores</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>TrainPages</name>
    <message>
        <source>Your own train</source>
        <translation>Tu propio tren</translation>
    </message>
    <message>
        <source>Each hand starts from a double, the engine. In your first turn, lay as long a chain as you like on your own train. After that, lay one tile a turn: on your train, or on the Mexican train, which is everybody’s.</source>
        <translation>Cada mano empieza con un doble, la locomotora. En tu primer turno, juega en tu tren una cadena tan larga como quieras. Después, una ficha por turno: en tu tren o en el tren mexicano, que es de todos.</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>If you cannot lay, draw one tile. If you still cannot, pass, and your train gets a marker. Anybody may lay on a marked train, until its owner does.</source>
        <translation>Si no puedes jugar, roba una ficha. Si sigues sin poder, pasa, y tu tren lleva marcador. Cualquiera puede jugar en un tren marcado, hasta que lo haga su dueño.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Los dobles</translation>
    </message>
    <message>
        <source>After a double you play again. Until it is covered, it is the only place where anybody may lay.</source>
        <translation>Tras un doble vuelves a jugar. Hasta que se cubra, es el único sitio donde se puede jugar.</translation>
    </message>
    <message>
        <source>an 8 must go here</source>
        <translation>aquí debe ir un 8</translation>
    </message>
    <message>
        <source>At this table</source>
        <translation>En esta mesa</translation>
    </message>
    <message>
        <source>The tracks where you may lay are lit, and a little locomotive is a marker. Tap the hub to see the trains whole, or ask for the line. To open with a chain, move its first tile to the left of your hand, choose each that follows, and then choose the last again.</source>
        <translation>Las vías donde puedes jugar se iluminan, y un trenecito es un marcador. Toca el centro para ver los trenes enteros, o pregunta por la línea. Para abrir con una cadena, lleva su primera ficha a la izquierda de tu mano, elige cada una que siga, y luego elige otra vez la última.</translation>
    </message>
</context>
<context>
    <name>TrainPicture</name>
    <message>
        <source>The trains</source>
        <translation>Los trenes</translation>
    </message>
    <message>
        <source>Mexican</source>
        <translation>Mexicano</translation>
    </message>
</context>
<context>
    <name>TrainSentences</name>
    <message>
        <source>the Mexican train</source>
        <translation>el tren mexicano</translation>
    </message>
    <message>
        <source>your train</source>
        <translation>tu tren</translation>
    </message>
    <message>
        <source>{name}’s train</source>
        <translation>el tren de {name}</translation>
    </message>
    <message>
        <source>the {tile} on {train}</source>
        <translation>el {tile} en {train}</translation>
    </message>
    <message>
        <source>The double {number} on {train} must be covered first.</source>
        <translation>Primero hay que cubrir el doble {number} en {train}.</translation>
    </message>
    <message>
        <source>Open: {places}.</source>
        <translation>Abiertos: {places}.</translation>
    </message>
    <message>
        <source>Markers: {names}</source>
        <translation>Marcadores: {names}</translation>
    </message>
    <message>
        <source>In your first turn you lay only on your own train, which shows {number}.</source>
        <translation>En tu primer turno solo juegas en tu tren, que muestra {number}.</translation>
    </message>
    <message>
        <source>{train} has no marker, so only its owner may lay there.</source>
        <translation>{train} no tiene marcador, así que solo su dueño puede jugar ahí.</translation>
    </message>
    <message>
        <source>Lay on along your train, or end your turn.</source>
        <translation>Sigue jugando en tu tren, o termina tu turno.</translation>
    </message>
    <message>
        <source>Your opening: lay a chain of tiles on your own train.</source>
        <translation>Tu apertura: pon una cadena de fichas en tu propio tren.</translation>
    </message>
    <message>
        <source>{name} opened with {count}, ending on {lay}, and has {left} left.</source>
        <translation>{name} abrió con {count}, hasta {lay}, y se queda con {left}.</translation>
    </message>
    <message>
        <source>{name} could not open, and has {left} left.</source>
        <translation>{name} no pudo abrir, y se queda con {left}.</translation>
    </message>
    <message>
        <source>{name} opened with {count}, passed on {lay}, and has {left} left.</source>
        <translation>{name} abrió con {count}, pasó tras {lay}, y se queda con {left}.</translation>
    </message>
    <message>
        <source>It shows {number}.</source>
        <translation>Muestra {number}.</translation>
    </message>
    <message>
        <source>It has a marker, so anybody may lay there.</source>
        <translation>Tiene marcador, así que cualquiera puede jugar ahí.</translation>
    </message>
    <message>
        <source>Its double is open.</source>
        <translation>Su doble está abierto.</translation>
    </message>
    <message>
        <source>In your first turn, lay as long a chain as you can on your own train.</source>
        <translation>En tu primer turno, juega en tu tren la cadena más larga que puedas.</translation>
    </message>
    <message>
        <source>From now on it is one tile a turn: on your train, or on the Mexican train.</source>
        <translation>Desde ahora es una ficha por turno: en tu tren o en el tren mexicano.</translation>
    </message>
    <message>
        <source>A little locomotive is a marker: you may lay on that train too, until its owner does.</source>
        <translation>Un trenecito es un marcador: también puedes jugar en ese tren hasta que lo haga su dueño.</translation>
    </message>
    <message>
        <source>Pass. Your train gets a marker, and anybody may lay there until you do.</source>
        <translation>Pasa. Tu tren lleva marcador, y cualquiera puede jugar ahí hasta que juegues tú.</translation>
    </message>
    <message>
        <source>An open double must be covered before anybody lays anywhere else.</source>
        <translation>Hay que cubrir un doble abierto antes de que nadie juegue en otro sitio.</translation>
    </message>
    <message>
        <source>Each scores the pips left in hand, and the lowest total wins.</source>
        <translation>Cada uno anota lo que le queda, y gana el total más bajo.</translation>
    </message>
</context>
<context>
    <name>Trend</name>
    <message>
        <source>Oldest first: %1</source>
        <translation>De más antigua a más reciente: %1</translation>
    </message>
</context>
<context>
    <name>TrickPages</name>
    <message>
        <source>Forty-two points</source>
        <translation>Cuarenta y dos puntos</translation>
    </message>
    <message>
        <source>Two play against two, with seven tiles each, and nothing is matched. Each of the seven tricks is worth 1, and the five count tiles bring their pips: 42 in all.</source>
        <translation>Juegan dos contra dos, con siete fichas cada uno, y no se casan números. Cada una de las siete bazas vale 1, y las cinco fichas de tantos aportan sus puntos: 42 en total.</translation>
    </message>
    <message>
        <source>The bid</source>
        <translation>La apuesta</translation>
    </message>
    <message>
        <source>Each player speaks once: a pass, or a higher bid, from 30 to 42. A bid of 84 also needs every trick, for two marks, and can be raised by 42. The highest bidder names trump, which is a number, doubles or none, and leads.</source>
        <translation>Cada uno habla una vez: pasa, o apuesta más, de 30 a 42. Una apuesta de 84 también exige todas las bazas, por dos marcas, y se puede subir de 42 en 42. Quien más apuesta elige triunfo, que es un número, los dobles o ninguno, y sale.</translation>
    </message>
    <message>
        <source>A trick</source>
        <translation>Una baza</translation>
    </message>
    <message>
        <source>The suit led is the tile’s higher number, or trump if it is one. A trump belongs to no other suit. Follow if you can. The highest trump wins, or else the highest of the suit led, and its player leads next. A double is the highest of its suit.</source>
        <translation>El palo de salida es el número mayor de la ficha, o triunfo si lo es. Un triunfo no es de ningún otro palo. Asiste si puedes. Gana el triunfo mayor o, si no hay, la mayor del palo de salida, y quien la jugó sale después. El doble es la mayor de su palo.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marcas</translation>
    </message>
    <message>
        <source>The hand ends when the bid is made, or is set because it no longer can be. That takes a mark, and seven marks spell ALL and win. On lead, you may claim a rest that cannot be lost.</source>
        <translation>La mano acaba cuando la apuesta se cumple, o se cae porque ya no puede cumplirse. Eso da una marca, y siete marcas escriben ALL y ganan. Al salir, puedes reclamar un resto que no se puede perder.</translation>
    </message>
</context>
<context>
    <name>TrickPicture</name>
    <message>
        <source>Try your hand with a trump</source>
        <translation>Prueba tu mano con un triunfo</translation>
    </message>
    <message>
        <source>Your bid</source>
        <translation>Tu apuesta</translation>
    </message>
    <message>
        <source>Name trump</source>
        <translation>Elige triunfo</translation>
    </message>
    <message>
        <source>The tricks</source>
        <translation>Las bazas</translation>
    </message>
</context>
<context>
    <name>TrickSentences</name>
    <message>
        <source>blanks,ones,twos,threes,fours,fives,sixes,doubles,no trump</source>
        <translation>blancas,unos,doses,treses,cuatros,cincos,seises,dobles,sin triunfo</translation>
    </message>
    <message>
        <source>trumps</source>
        <translation>triunfos</translation>
    </message>
    <message>
        <source>trump</source>
        <translation>triunfo</translation>
    </message>
    <message>
        <source>counts {points}</source>
        <translation>vale {points}</translation>
    </message>
    <message>
        <source>does not follow</source>
        <translation>no asiste</translation>
    </message>
    <message>
        <source>a bid of {points}</source>
        <translation>una apuesta de {points}</translation>
    </message>
    <message>
        <source>a pass</source>
        <translation>pasar</translation>
    </message>
    <message>
        <source>{suit} as trump</source>
        <translation>triunfo de {suit}</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Try {choice}</source>
        <translation>Probar {choice}</translation>
    </message>
    <message>
        <source>none in hand</source>
        <translation>ninguna en la mano</translation>
    </message>
    <message>
        <source>You played {choice}.</source>
        <translation>Jugaste {choice}.</translation>
    </message>
    <message>
        <source>{name} played {choice}.</source>
        <translation>{name} jugó {choice}.</translation>
    </message>
    <message>
        <source>You named {choice}.</source>
        <translation>Elegiste {choice}.</translation>
    </message>
    <message>
        <source>{name} named {choice}.</source>
        <translation>{name} eligió {choice}.</translation>
    </message>
    <message>
        <source>You bid {points}.</source>
        <translation>Apostaste {points}.</translation>
    </message>
    <message>
        <source>{name} bid {points}.</source>
        <translation>{name} apostó {points}.</translation>
    </message>
    <message>
        <source>You passed.</source>
        <translation>Pasaste.</translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name} pasó.</translation>
    </message>
    <message>
        <source>bid {points}</source>
        <translation>apostó {points}</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>pase</translation>
    </message>
    <message>
        <source>out of {suits}</source>
        <translation>sin {suits}</translation>
    </message>
    <message>
        <source>You took the trick, for {points}.</source>
        <translation>Ganaste la baza, de {points}.</translation>
    </message>
    <message>
        <source>{name} took the trick, for {points}.</source>
        <translation>{name} ganó la baza, de {points}.</translation>
    </message>
    <message>
        <source>led {suit}</source>
        <translation>salida: {suit}</translation>
    </message>
    <message>
        <source>takes {points}</source>
        <translation>gana {points}</translation>
    </message>
    <message>
        <source>winning</source>
        <translation>manda</translation>
    </message>
    <message>
        <source>Us</source>
        <translation>Nosotros</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>Ellos</translation>
    </message>
    <message>
        <source>Our tricks</source>
        <translation>Nuestras bazas</translation>
    </message>
    <message>
        <source>Their tricks</source>
        <translation>Sus bazas</translation>
    </message>
    <message>
        <source>Trump: {suit}</source>
        <translation>Triunfo: {suit}</translation>
    </message>
    <message>
        <source>{side}: {more} to go</source>
        <translation>{side}: faltan {more}</translation>
    </message>
    <message>
        <source>{side} {taken}, need {more} to make it</source>
        <translation>{side} {taken}: a {more} de cumplir</translation>
    </message>
    <message>
        <source>{side} {taken}: made</source>
        <translation>{side} {taken}: cumplida</translation>
    </message>
    <message>
        <source>{side} {taken}, need {more} to set it</source>
        <translation>{side} {taken}: a {more} de tumbarla</translation>
    </message>
    <message>
        <source>{side} {taken}: set</source>
        <translation>{side} {taken}: tumbada</translation>
    </message>
    <message>
        <source>Nobody has bid yet.</source>
        <translation>Nadie ha apostado aún.</translation>
    </message>
    <message>
        <source>You are winning with {tile}.</source>
        <translation>Vas ganando con {tile}.</translation>
    </message>
    <message>
        <source>{name} is winning with {tile}.</source>
        <translation>{name} va ganando con {tile}.</translation>
    </message>
    <message>
        <source>{suit} were led, and the trick is worth {points}.</source>
        <translation>Se salió de {suit}, y la baza vale {points}.</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>Baza {number}</translation>
    </message>
    <message>
        <source>No tile has been played yet.</source>
        <translation>Aún no se ha jugado ninguna ficha.</translation>
    </message>
    <message>
        <source>The other three have passed, so you must bid.</source>
        <translation>Pasaron los otros tres, así que debes apostar.</translation>
    </message>
    <message>
        <source>The rest cannot be lost: claim it, or lead.</source>
        <translation>El resto no se puede perder: reclámalo, o sal.</translation>
    </message>
    <message>
        <source>Your lead.</source>
        <translation>Sales tú.</translation>
    </message>
    <message>
        <source>Follow with {suit}.</source>
        <translation>Asiste con {suit}.</translation>
    </message>
    <message>
        <source>You have no {suit}: play any tile.</source>
        <translation>No tienes {suit}: juega cualquier ficha.</translation>
    </message>
    <message>
        <source>Bid, or pass.</source>
        <translation>Apuesta, o pasa.</translation>
    </message>
    <message>
        <source>The bid is yours: name trump.</source>
        <translation>La apuesta es tuya: elige triunfo.</translation>
    </message>
    <message>
        <source>Play a tile.</source>
        <translation>Juega una ficha.</translation>
    </message>
    <message>
        <source>{suit} were led, and you have one: you must follow.</source>
        <translation>Se salió de {suit}, y tienes: debes asistir.</translation>
    </message>
    <message>
        <source>That tile cannot be played.</source>
        <translation>Esa ficha no se puede jugar.</translation>
    </message>
    <message>
        <source>The {tile} is a trump, and no longer one of the {suit}. You must follow.</source>
        <translation>El {tile} es triunfo, y ya no es del palo de {suit}. Debes asistir.</translation>
    </message>
    <message>
        <source>about {part} of a mark</source>
        <translation>cerca de {part} de una marca</translation>
    </message>
    <message>
        <source>a mark or more</source>
        <translation>una marca o más</translation>
    </message>
    <message>
        <source>All four passed.</source>
        <translation>Pasaron los cuatro.</translation>
    </message>
    <message>
        <source>Made!</source>
        <translation>¡Cumplida!</translation>
    </message>
    <message>
        <source>Set!</source>
        <translation>¡Tumbada!</translation>
    </message>
    <message numerus="yes">
        <source>{names} take %n mark(s).</source>
        <translation>
            <numerusform>{names} ganan %n marca.</numerusform>
            <numerusform>{names} ganan %n marcas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tiles are dealt again.</source>
        <translation>Se reparte de nuevo.</translation>
    </message>
    <message>
        <source>The bid was {bid}, and the bidders took {taken} of the {all} points.</source>
        <translation>La apuesta era de {bid}, y quienes apostaron ganaron {taken} de los {all} puntos.</translation>
    </message>
    <message>
        <source>The bid was {bid}, and the other side’s {lost} put it out of reach.</source>
        <translation>La apuesta era de {bid}, y los {lost} del otro equipo la hicieron imposible.</translation>
    </message>
</context>
<context>
    <name>TrickTips</name>
    <message>
        <source>A hand holds 42 points. Bid what you and your partner can take, or pass.</source>
        <translation>Una mano tiene 42 puntos. Apuesta los que ganarás con tu pareja, o pasa.</translation>
    </message>
    <message>
        <source>Name a suit as trump, which beats all the others. Then you lead.</source>
        <translation>Elige un palo como triunfo, que gana a todos los demás. Luego sales tú.</translation>
    </message>
    <message>
        <source>Lead any tile. Its suit is its higher number, unless it is a trump.</source>
        <translation>Sal con cualquier ficha. Su palo es su número mayor, salvo que sea triunfo.</translation>
    </message>
    <message>
        <source>A trick is worth 1, and the marked count tiles in it 5 or 10 more.</source>
        <translation>Una baza vale 1, y cada ficha de tantos marcada, 5 o 10 más.</translation>
    </message>
    <message>
        <source>A trump has a blue rim, and belongs to no other suit.</source>
        <translation>Un triunfo tiene el borde azul, y no es de ningún otro palo.</translation>
    </message>
    <message>
        <source>Each trick is a tile from everybody, and the seven are worth 42 points. With four fives, bid to take 31.</source>
        <translation>Cada baza es una ficha de cada uno, y las siete valen 42 puntos. Con cuatro cincos, apuesta 31.</translation>
    </message>
    <message>
        <source>A tile leads its higher number. Lead the 3–1, and all must follow with threes.</source>
        <translation>Una ficha sale por su número mayor. Sal con el 3–1, y todos deben asistir con treses.</translation>
    </message>
    <message>
        <source>You have none of the suit led, so you may play a trump, which beats it.</source>
        <translation>No tienes del palo de salida, así que puedes jugar un triunfo, que le gana.</translation>
    </message>
    <message>
        <source>Whoever takes a trick leads the next. The contract shows what each side still needs.</source>
        <translation>Quien gana una baza sale en la siguiente. El contrato muestra lo que le falta a cada equipo.</translation>
    </message>
    <message>
        <source>The highest bidder names trump, which beats all else. Name fives.</source>
        <translation>Quien más apuesta elige el triunfo, que gana a todo. Elige los cincos.</translation>
    </message>
    <message>
        <source>Follow suit if you can. A trump wins; failing one, the double is highest.</source>
        <translation>Asiste si puedes. Gana el triunfo; sin él, el doble es la mayor.</translation>
    </message>
    <message>
        <source>Lead the double five, the top trump. Whoever has a five must play it.</source>
        <translation>Sal con el doble cinco, el triunfo mayor. Quien tenga un cinco debe jugarlo.</translation>
    </message>
    <message>
        <source>Making the bid, or setting it, takes a mark. Seven spell ALL, and win.</source>
        <translation>Cumplir la apuesta, o tumbarla, da una marca. Siete escriben ALL, y ganan.</translation>
    </message>
</context>
<context>
    <name>Unfinished</name>
    <message>
        <source>That match can no longer be read.</source>
        <translation>Esa partida ya no se puede leer.</translation>
    </message>
    <message>
        <source>It could not be thrown away: {cause}.</source>
        <translation>No se pudo descartar: {cause}.</translation>
    </message>
    <message>
        <source>Thrown away.</source>
        <translation>Descartada.</translation>
    </message>
    <message>
        <source>house rules</source>
        <translation>reglas de la casa</translation>
    </message>
</context>
<context>
    <name>UnfinishedDialog</name>
    <message>
        <source>Unfinished matches</source>
        <translation>Partidas sin terminar</translation>
    </message>
    <message>
        <source>Throw which away?</source>
        <translation>¿Cuál descartar?</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>No hay ninguna.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Throw some away</source>
        <translation>Descartar alguna</translation>
    </message>
</context>
<context>
    <name>UnsavedDialog</name>
    <message>
        <source>It is saved</source>
        <translation>Está guardado</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>¿Salir sin guardar?</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Save elsewhere</source>
        <translation>Guardar en otro lugar</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir igualmente</translation>
    </message>
</context>
<context>
    <name>UnseenCounter</name>
    <message>
        <source>Unseen</source>
        <translation>Faltan</translation>
    </message>
    <message>
        <source>Unseen tiles with %1: %2</source>
        <translation>Fichas no vistas con %1: %2</translation>
    </message>
</context>
<context>
    <name>WhoCard</name>
    <message>
        <source>Who is playing</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>Playing. Press to change the name.</source>
        <translation>Está jugando. Pulsa para cambiar el nombre.</translation>
    </message>
    <message>
        <source>Press to play as this person.</source>
        <translation>Pulsa para jugar como esta persona.</translation>
    </message>
    <message>
        <source>Somebody else</source>
        <translation>Otra persona</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Otra persona</translation>
    </message>
    <message>
        <source>A chair for the other controller</source>
        <translation>Una silla para el otro mando</translation>
    </message>
</context>
<context>
    <name>WhoDialog</name>
    <message>
        <source>Who is playing</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>¿Quién más juega?</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Otra persona</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>blank,one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve</source>
        <translation>blanca,uno,dos,tres,cuatro,cinco,seis,siete,ocho,nueve,diez,once,doce</translation>
    </message>
    <message>
        <source>double {number}</source>
        <translation>doble {number}</translation>
    </message>
</context>
</TS>

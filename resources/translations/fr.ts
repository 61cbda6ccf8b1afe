<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name></name>
    <message>
        <source>There is no other move.</source>
        <translation>C’est le seul coup.</translation>
    </message>
    <message>
        <source>{lay} wins the match, against any defence.</source>
        <translation>{lay} gagne la partie, contre toute défense.</translation>
    </message>
    <message>
        <source>{lay} is safe, where another lay could lose the match in this hand.</source>
        <translation>{lay} est sûr&#xa0;; un autre coup pourrait perdre la partie dès cette manche.</translation>
    </message>
    <message>
        <source>{lay} wins the hand, against any defence.</source>
        <translation>{lay} gagne la manche contre toute défense.</translation>
    </message>
    <message>
        <source>{lay} is the last tile, and goes out.</source>
        <translation>{lay}, dernier domino, fait finir.</translation>
    </message>
    <message>
        <source>{lay} wins the hand by {margin} against any defence.</source>
        <translation>{lay} gagne la manche de {margin} contre toute défense.</translation>
    </message>
    <message>
        <source>{lay} keeps the hand level.</source>
        <translation>{lay} assure la manche nulle.</translation>
    </message>
    <message>
        <source>{lay} holds the loss to {margin}.</source>
        <translation>{lay} limite la perte à {margin}.</translation>
    </message>
    <message>
        <source>Here it matters more to give fewer points away.</source>
        <translation>Ici, mieux vaut céder moins de points.</translation>
    </message>
    <message>
        <source>Here it matters more to score.</source>
        <translation>Ici, mieux vaut marquer.</translation>
    </message>
    <message>
        <source>Here it matters more to leave the next player stuck.</source>
        <translation>Ici, mieux vaut coincer le joueur suivant.</translation>
    </message>
    <message>
        <source>Here it matters more to keep the partner playing.</source>
        <translation>Ici, mieux vaut faire jouer le partenaire.</translation>
    </message>
    <message>
        <source>Here it matters more not to be stuck.</source>
        <translation>Ici, mieux vaut pouvoir rejouer.</translation>
    </message>
    <message>
        <source>Here it matters more to go out first.</source>
        <translation>Ici, mieux vaut finir en premier.</translation>
    </message>
    <message>
        <source>Here it matters more to stop a rival going out.</source>
        <translation>Ici, mieux vaut empêcher un rival de finir.</translation>
    </message>
    <message>
        <source>Here that still ends with more pips in hand.</source>
        <translation>Ici, cela finit pourtant avec plus de points en main.</translation>
    </message>
    <message>
        <source>Here it matters more to catch a rival with a heavy hand.</source>
        <translation>Ici, mieux vaut laisser un rival avec une main lourde.</translation>
    </message>
    <message>
        <source>Here that wins the hand less often.</source>
        <translation>Ici, cela gagne moins souvent la manche.</translation>
    </message>
    <message>
        <source>That is less true of {other}.</source>
        <translation>C’est moins vrai pour {other}.</translation>
    </message>
    <message>
        <source>No rule of thumb explains it: it just plays out better.</source>
        <translation>Aucun principe ne l’explique&#xa0;: la suite est juste meilleure.</translation>
    </message>
    <message>
        <source>it</source>
        <translation>ce coup</translation>
    </message>
    <message>
        <source>blanks,ones,twos,threes,fours,fives,sixes,sevens,eights,nines,tens,elevens,twelves</source>
        <translation>blancs,1,2,3,4,5,6,7,8,9,10,11,12</translation>
    </message>
    <message>
        <source>The next player has no {numbers}</source>
        <translation>Le suivant manque de {numbers}</translation>
    </message>
    <message>
        <source>Take the score</source>
        <translation>Prenez les points</translation>
    </message>
    <message>
        <source>Points in play are yours whoever wins the hand. Before each lay, add up the ends that it would leave, counting a double twice.</source>
        <translation>Les points marqués en jeu sont à vous, quel que soit le gagnant. Avant de poser, additionnez les bouts obtenus&#xa0;; un double compte deux fois.</translation>
    </message>
    <message>
        <source>{other} would score at once.</source>
        <translation>{other} marquerait aussitôt.</translation>
    </message>
    <message>
        <source>{lay} scores {amount} at once.</source>
        <translation>{lay} marque aussitôt {amount}.</translation>
    </message>
    <message>
        <source>Deny a score</source>
        <translation>Ne cédez rien</translation>
    </message>
    <message>
        <source>Look at which unseen tiles would score after your lay. Leave a count that few of them can turn into points, or a small one.</source>
        <translation>Voyez quels dominos cachés marqueraient après votre coup. Laissez un total que peu d’entre eux exploitent, ou un petit total.</translation>
    </message>
    <message>
        <source>{other} would give less away.</source>
        <translation>{other} céderait moins.</translation>
    </message>
    <message>
        <source>Only {amount} of the unseen tiles can score after {lay}.</source>
        <translation>Dominos cachés pouvant marquer après {lay}&#xa0;: {amount}.</translation>
    </message>
    <message>
        <source>No unseen tile can score after {lay}.</source>
        <translation>Aucun domino caché ne marque après {lay}.</translation>
    </message>
    <message>
        <source>The most that an unseen tile can score after {lay} is {amount}.</source>
        <translation>Après {lay}, un domino caché marque au plus {amount}.</translation>
    </message>
    <message>
        <source>Unseen tiles that score</source>
        <translation>Cachés qui marquent</translation>
    </message>
    <message>
        <source>Keep a scoring reply</source>
        <translation>Gardez une riposte</translation>
    </message>
    <message>
        <source>Some tiles score again straight after a score, such as the 5–0, the 6–1 and the double five. Keep a tile that answers what your rival is likely to lay.</source>
        <translation>Certains dominos marquent juste après un coup qui marque&#xa0;: le 5–0, le 6–1, le double cinq. Gardez une réponse au coup probable de votre rival.</translation>
    </message>
    <message>
        <source>{other} would keep a better reply.</source>
        <translation>{other} garderait une meilleure riposte.</translation>
    </message>
    <message>
        <source>{lay} keeps {amount} of the tiles that may score next turn.</source>
        <translation>{lay} garde de quoi marquer au prochain tour&#xa0;: {amount} en main.</translation>
    </message>
    <message>
        <source>In hand, to score with</source>
        <translation>En main, pour marquer</translation>
    </message>
    <message>
        <source>Keep the matador</source>
        <translation>Gardez le matador</translation>
    </message>
    <message>
        <source>A matador fits any end. Keep it for when nothing else does.</source>
        <translation>Un matador va partout. Gardez-le pour quand rien d’autre ne va.</translation>
    </message>
    <message>
        <source>{other} would keep the matador.</source>
        <translation>{other} garderait le matador.</translation>
    </message>
    <message>
        <source>{lay} keeps the matador for when nothing else fits.</source>
        <translation>{lay} garde le matador pour quand rien d’autre ne va.</translation>
    </message>
    <message>
        <source>Still in hand</source>
        <translation>Encore en main</translation>
    </message>
    <message>
        <source>Play your long suit</source>
        <translation>Jouez votre longue</translation>
    </message>
    <message>
        <source>Leave open the number that you hold most of. You will have a tile for it next time, and the more of it you hold, the less anybody else does.</source>
        <translation>Laissez ouvert le numéro que vous avez le plus. Vous pourrez y poser au prochain tour, et plus vous en avez, moins les autres en ont.</translation>
    </message>
    <message>
        <source>{other} would leave more in hand to follow with.</source>
        <translation>{other} laisserait plus de suites en main.</translation>
    </message>
    <message>
        <source>{lay} leaves ends that {amount} of the tiles in hand can follow.</source>
        <translation>{lay} laisse des bouts où poser {amount} des dominos en main.</translation>
    </message>
    <message>
        <source>In hand, to follow</source>
        <translation>En main, pour suivre</translation>
    </message>
    <message>
        <source>Own both ends</source>
        <translation>Tenez les deux bouts</translation>
    </message>
    <message>
        <source>The next player can change only one end. Leave a number that you hold at each, and one of them should still be there for you.</source>
        <translation>Le suivant ne peut changer qu’un bout. Laissez à chacun un numéro que vous avez&#xa0;: il devrait vous en rester un.</translation>
    </message>
    <message>
        <source>{other} would leave more ends that the hand can follow.</source>
        <translation>{other} laisserait plus de bouts où la main peut suivre.</translation>
    </message>
    <message>
        <source>{lay} leaves only {numbers} open, and the hand can follow at every end.</source>
        <translation>{lay} ne laisse que les {numbers}, et la main peut suivre à chaque bout.</translation>
    </message>
    <message>
        <source>Keep the last of a suit</source>
        <translation>Gardez le dernier</translation>
    </message>
    <message>
        <source>When every tile of a number is laid or in your hand, an end with that number is yours alone. Keep it open, and play on the other end for as long as you can.</source>
        <translation>Quand tous les dominos d’un numéro sont posés ou dans votre main, un bout à ce numéro n’est qu’à vous. Gardez-le ouvert, et jouez à l’autre bout tant que possible.</translation>
    </message>
    <message>
        <source>{other} would keep an end that nobody else can play on.</source>
        <translation>{other} garderait un bout fermé à tous les autres.</translation>
    </message>
    <message>
        <source>{lay} leaves {numbers} open, and nobody else can have one.</source>
        <translation>{lay} laisse les {numbers} ouverts, et nul autre n’en a.</translation>
    </message>
    <message>
        <source>All the {numbers}</source>
        <translation>Tous les {numbers}</translation>
    </message>
    <message>
        <source>Plan the way out</source>
        <translation>Préparez la fin</translation>
    </message>
    <message>
        <source>With a few tiles left, look at how they join up. Lay the one that lets the rest follow in turn.</source>
        <translation>Avec peu de dominos, voyez comment ils s’enchaînent. Posez celui qui permet aux autres de suivre.</translation>
    </message>
    <message>
        <source>{other} would leave the last tiles better joined.</source>
        <translation>{other} lierait mieux les derniers dominos.</translation>
    </message>
    <message>
        <source>After {lay}, {amount} of the last tiles can follow one another.</source>
        <translation>Après {lay}, {amount} des derniers dominos s’enchaînent.</translation>
    </message>
    <message>
        <source>The way out</source>
        <translation>Pour finir</translation>
    </message>
    <message>
        <source>Protect your partner’s suit</source>
        <translation>Suivez votre partenaire</translation>
    </message>
    <message>
        <source>A number that your partner put out is one that they hold more of. Play on the other end, or bring their number back.</source>
        <translation>Si votre partenaire ouvre un numéro, c’est qu’il en a d’autres. Jouez à l’autre bout, ou ramenez son numéro.</translation>
    </message>
    <message>
        <source>{other} would leave the partner’s number open.</source>
        <translation>{other} laisserait le numéro du partenaire.</translation>
    </message>
    <message>
        <source>The partner has put out {numbers}, and {lay} leaves those open.</source>
        <translation>Le partenaire a ouvert les {numbers}, et {lay} les laisse ouverts.</translation>
    </message>
    <message>
        <source>Cover your partner’s gap</source>
        <translation>Couvrez ses manques</translation>
    </message>
    <message>
        <source>When your partner passes, they have none of the numbers that are open. Cover those numbers, and do not bring them back.</source>
        <translation>Quand votre partenaire passe, il n’a aucun des numéros ouverts. Couvrez ces numéros, et ne les ramenez pas.</translation>
    </message>
    <message>
        <source>{other} would keep clear of the numbers that the partner lacks.</source>
        <translation>{other} éviterait les numéros qui manquent au partenaire.</translation>
    </message>
    <message>
        <source>The partner has no {numbers}, and {lay} covers them.</source>
        <translation>Le partenaire manque de {numbers}, et {lay} les couvre.</translation>
    </message>
    <message>
        <source>The partner has no {numbers}, and {lay} leaves a number that they may have.</source>
        <translation>Le partenaire manque de {numbers}, et {lay} laisse un numéro qu’il a peut-être.</translation>
    </message>
    <message>
        <source>Play for the leader</source>
        <translation>Aidez qui mène</translation>
    </message>
    <message>
        <source>Of two partners, the one with fewer tiles is the one who can go out. When that is your partner, give up your own numbers to keep theirs open.</source>
        <translation>De deux partenaires, c’est celui qui a le moins de dominos qui peut finir. Si c’est le vôtre, sacrifiez vos numéros pour garder les siens ouverts.</translation>
    </message>
    <message>
        <source>{other} would suit the partner who is nearer to going out.</source>
        <translation>{other} aiderait le partenaire, plus près de finir.</translation>
    </message>
    <message>
        <source>The partner is the nearer to going out, and {lay} leaves their {numbers} open.</source>
        <translation>Le partenaire est plus près de finir, et {lay} laisse ses {numbers} ouverts.</translation>
    </message>
    <message>
        <source>Read a draw or a pass</source>
        <translation>Lisez pioches et passes</translation>
    </message>
    <message>
        <source>Somebody who draws or passes has none of the numbers that are open. Remember them, and leave them open again.</source>
        <translation>Qui pioche ou passe n’a aucun des numéros ouverts. Retenez-les, et laissez-les de nouveau ouverts.</translation>
    </message>
    <message>
        <source>{other} would leave a number that the next player lacks.</source>
        <translation>{other} laisserait un numéro qui manque au suivant.</translation>
    </message>
    <message>
        <source>{lacks}, and {lay} leaves those open.</source>
        <translation>{lacks}, et {lay} les laisse ouverts.</translation>
    </message>
    <message>
        <source>{lacks}, and {lay} leaves nothing else open.</source>
        <translation>{lacks}, et {lay} ne laisse rien d’autre.</translation>
    </message>
    <message>
        <source>Count a suit</source>
        <translation>Faites le compte</translation>
    </message>
    <message>
        <source>Count the tiles of a number on the table and in your hand. The fewer are left unseen, the likelier that the next player has none, so leave that number open.</source>
        <translation>Comptez les dominos d’un numéro, sur la table et dans votre main. Moins il en reste de cachés, plus le suivant risque d’en manquer&#xa0;: laissez ce numéro ouvert.</translation>
    </message>
    <message>
        <source>{other} would leave fewer unseen tiles that fit.</source>
        <translation>{other} laisserait moins de dominos cachés jouables.</translation>
    </message>
    <message>
        <source>{lay} leaves {numbers} open, and only {amount} of the unseen tiles can follow.</source>
        <translation>{lay} laisse les {numbers} ouverts. Dominos cachés pouvant suivre&#xa0;: {amount}.</translation>
    </message>
    <message>
        <source>{lay} leaves {numbers} open, and no unseen tile can follow.</source>
        <translation>{lay} laisse les {numbers} ouverts, et aucun domino caché ne suit.</translation>
    </message>
    <message>
        <source>Unseen tiles that fit</source>
        <translation>Cachés jouables</translation>
    </message>
    <message>
        <source>Cover their suit</source>
        <translation>Fermez leur jeu</translation>
    </message>
    <message>
        <source>A player leaves open the numbers that they hold. Cover the number that a rival put out, and do not bring it back.</source>
        <translation>Un joueur laisse ouverts les numéros qu’il a. Couvrez celui qu’un rival a ouvert, et ne le ramenez pas.</translation>
    </message>
    <message>
        <source>{other} would keep clear of a rival’s numbers.</source>
        <translation>{other} éviterait les numéros d’un rival.</translation>
    </message>
    <message>
        <source>The next player has put out {numbers}, and {lay} covers them.</source>
        <translation>Le suivant a ouvert les {numbers}, et {lay} les couvre.</translation>
    </message>
    <message>
        <source>The next player has put out {numbers}, and {lay} leaves none of those open.</source>
        <translation>Le suivant a ouvert les {numbers}, et {lay} n’en laisse aucun.</translation>
    </message>
    <message>
        <source>When to block</source>
        <translation>Quand bloquer</translation>
    </message>
    <message>
        <source>If you leave only a number that has all been laid, nobody can follow, and the lighter side wins. Weigh your pips against the unseen ones, and block only when you are the lighter.</source>
        <translation>Si vous ne laissez qu’un numéro épuisé, personne ne peut suivre, et le camp le plus léger gagne. Comparez vos points aux points cachés, et ne bloquez que si vous en avez moins.</translation>
    </message>
    <message>
        <source>{other} would block the hand.</source>
        <translation>{other} bloquerait le jeu.</translation>
    </message>
    <message>
        <source>{lay} keeps the line open, where a block would probably be lost.</source>
        <translation>{lay} garde le jeu ouvert&#xa0;: un blocage serait sans doute perdant.</translation>
    </message>
    <message>
        <source>Nothing can follow {lay}, so the hand is blocked with {amount} pips in this hand.</source>
        <translation>Rien ne peut suivre {lay}&#xa0;: le jeu est bloqué, et cette main pèse {amount}.</translation>
    </message>
    <message>
        <source>Nothing can follow {lay}, so the next player must draw the whole boneyard.</source>
        <translation>Rien ne peut suivre {lay}&#xa0;: le suivant doit prendre toute la pioche.</translation>
    </message>
    <message>
        <source>Count it out</source>
        <translation>Calculez la fin</translation>
    </message>
    <message>
        <source>Once the boneyard is empty, every tile that you cannot see is in your rival’s hand. List them, and play the ending through in your head.</source>
        <translation>Quand la pioche est vide, votre rival a tous les dominos que vous ne voyez pas. Faites-en la liste, et jouez la fin dans votre tête.</translation>
    </message>
    <message>
        <source>The boneyard is empty, so the rival holds every unseen tile.</source>
        <translation>La pioche est vide&#xa0;: le rival a tous les dominos cachés.</translation>
    </message>
    <message>
        <source>The rival’s hand</source>
        <translation>La main du rival</translation>
    </message>
    <message>
        <source>Shed the heavy ones</source>
        <translation>Lâchez les lourds</translation>
    </message>
    <message>
        <source>Every pip left in your hand is a point lost. When little else is at stake, or the hand may soon end, lay the heavy tile.</source>
        <translation>Chaque point resté en main est un point perdu. Sans autre enjeu, ou si la manche touche à sa fin, posez le domino lourd.</translation>
    </message>
    <message>
        <source>{other} would shed more pips.</source>
        <translation>{other} lâcherait plus de points.</translation>
    </message>
    <message>
        <source>{lay} sheds {amount} pips, which can then cost nothing.</source>
        <translation>{lay} lâche {amount} points, qui ne coûteront plus rien.</translation>
    </message>
    <message>
        <source>Doubles while you can</source>
        <translation>Les doubles d’abord</translation>
    </message>
    <message>
        <source>A double fits only one number, where other tiles fit two. Lay it while that number is open, or it may never get another chance.</source>
        <translation>Un double ne va que sur un numéro, les autres dominos sur deux. Posez-le tant que ce numéro est ouvert&#xa0;: l’occasion peut ne pas revenir.</translation>
    </message>
    <message>
        <source>{other} would shed a double.</source>
        <translation>{other} placerait un double.</translation>
    </message>
    <message>
        <source>{lay} fits only {numbers}, which may not be open again.</source>
        <translation>{lay} ne va que sur les {numbers}, qui peuvent ne pas revenir.</translation>
    </message>
    <message>
        <source>Keep a spread</source>
        <translation>Restez varié</translation>
    </message>
    <message>
        <source>The more numbers you hold, the less often you are stuck. Lay from the numbers that you have twice, and keep those that you have once.</source>
        <translation>Plus vous avez de numéros, moins vous passez. Jouez les numéros que vous avez deux fois, et gardez ceux que vous n’avez qu’une fois.</translation>
    </message>
    <message>
        <source>{other} would keep more numbers in hand.</source>
        <translation>{other} garderait plus de numéros en main.</translation>
    </message>
    <message>
        <source>{lay} keeps {amount} different numbers in hand.</source>
        <translation>{lay} garde {amount} numéros différents en main.</translation>
    </message>
    <message>
        <source>Keep your chain</source>
        <translation>Gardez votre chaîne</translation>
    </message>
    <message>
        <source>Line up the longest run of tiles that follow on from your own train. Without a marker nobody else can lay there, so do not break that run while you have any other lay.</source>
        <translation>Alignez la plus longue suite de dominos qui prolonge votre train. Sans marqueur, nul autre ne peut y poser&#xa0;: ne cassez pas cette suite tant que vous avez un autre coup.</translation>
    </message>
    <message>
        <source>{other} would keep a longer chain.</source>
        <translation>{other} garderait une chaîne plus longue.</translation>
    </message>
    <message>
        <source>{lay} keeps a chain of {amount} in hand.</source>
        <translation>{lay} garde une chaîne de {amount} en main.</translation>
    </message>
    <message>
        <source>The chain</source>
        <translation>La chaîne</translation>
    </message>
    <message>
        <source>Spares first</source>
        <translation>Les isolés d’abord</translation>
    </message>
    <message>
        <source>A tile that is not in your chain needs some other train. Lay it whenever one is open to it: your own train will wait.</source>
        <translation>Un domino hors de votre chaîne a besoin d’un autre train. Posez-le dès que possible&#xa0;: votre train peut attendre.</translation>
    </message>
    <message>
        <source>{other} would shed a spare tile.</source>
        <translation>{other} placerait un domino isolé.</translation>
    </message>
    <message>
        <source>{lay} sheds a spare tile, and leaves the chain for later.</source>
        <translation>{lay} place un domino isolé, et garde la chaîne pour après.</translation>
    </message>
    <message>
        <source>Take the marker off</source>
        <translation>Ôtez le marqueur</translation>
    </message>
    <message>
        <source>While your marker is on, anybody can shed a tile on your train, and change the number that you need. Lay there as soon as you can.</source>
        <translation>Tant que votre marqueur est mis, chacun peut poser sur votre train et changer le numéro qu’il vous faut. Posez-y dès que possible.</translation>
    </message>
    <message>
        <source>{other} would take the marker off.</source>
        <translation>{other} ôterait le marqueur.</translation>
    </message>
    <message>
        <source>{lay} takes the marker off, which closes that train to the others.</source>
        <translation>{lay} ôte le marqueur, ce qui ferme ce train aux autres.</translation>
    </message>
    <message>
        <source>Two tiles in one turn</source>
        <translation>Deux dominos d’un coup</translation>
    </message>
    <message>
        <source>A double gives you another lay. Play it when you can cover it, and two tiles go in one turn.</source>
        <translation>Un double fait rejouer. Posez-le quand vous pouvez le couvrir&#xa0;: deux dominos partent en un tour.</translation>
    </message>
    <message>
        <source>{other} would shed two tiles in one turn.</source>
        <translation>{other} placerait deux dominos en un tour.</translation>
    </message>
    <message>
        <source>{lay} gives another turn, and the hand has a tile to cover it.</source>
        <translation>{lay} fait rejouer, et la main a de quoi le couvrir.</translation>
    </message>
    <message>
        <source>Leave yourself a lay</source>
        <translation>Gardez-vous un coup</translation>
    </message>
    <message>
        <source>Before you lay, look for next turn’s tile. A lay that leaves you nothing for your own train or an open one means a draw, and your marker.</source>
        <translation>Avant de poser, pensez au tour suivant. S’il ne vous reste rien pour votre train ou un train ouvert, c’est la pioche, puis le marqueur.</translation>
    </message>
    <message>
        <source>{lay} leaves {numbers} open, where the hand can lay next.</source>
        <translation>{lay} laisse les {numbers} ouverts, où la main pourra poser.</translation>
    </message>
    <message>
        <source>Leave a hard number</source>
        <translation>Laissez un numéro rare</translation>
    </message>
    <message>
        <source>The shared trains are where your rivals shed their spare tiles. Leave numbers there that have mostly been seen.</source>
        <translation>Vos rivaux placent leurs dominos isolés sur les trains communs. Laissez-y des numéros presque épuisés.</translation>
    </message>
    <message>
        <source>{lay} leaves {numbers} on the shared trains, which {amount} of the unseen tiles can follow.</source>
        <translation>{lay} laisse les {numbers} sur les trains communs. Dominos cachés pouvant suivre&#xa0;: {amount}.</translation>
    </message>
    <message>
        <source>Name your long suit</source>
        <translation>Nommez votre longue</translation>
    </message>
    <message>
        <source>Trump should be the suit that you hold most of, so that you still have one when the others have run out. Between two of a length, take the one whose double you hold.</source>
        <translation>Prenez pour atout votre couleur la plus longue, pour en avoir encore quand les autres n’en auront plus. À longueur égale, prenez celle dont vous avez le double.</translation>
    </message>
    <message>
        <source>{other} would give better trumps.</source>
        <translation>{other} serait plus solide.</translation>
    </message>
    <message>
        <source>With {lay}, {amount} of these tiles are trumps.</source>
        <translation>Avec {lay}, nombre d’atouts en main&#xa0;: {amount}.</translation>
    </message>
    <message>
        <source>Trumps in hand</source>
        <translation>Atouts en main</translation>
    </message>
    <message>
        <source>Bid on trumps</source>
        <translation>Misez sur l’atout</translation>
    </message>
    <message>
        <source>A bid wants four of a suit, or three with its double. With less, pass; and with enough, bid no more than it takes.</source>
        <translation>Pour enchérir, il faut quatre dominos d’une couleur, ou trois avec le double. Sinon, passez&#xa0;; et ne montez jamais plus que nécessaire.</translation>
    </message>
    <message>
        <source>By its trumps alone, this hand would choose {other}.</source>
        <translation>Sur ses seuls atouts, cette main choisirait {other}.</translation>
    </message>
    <message>
        <source>Its best suit is {amount} {numbers}: too thin to outbid the table.</source>
        <translation>Au mieux, {amount} dominos dans les {numbers}&#xa0;: trop peu pour enchérir.</translation>
    </message>
    <message>
        <source>The {numbers} in hand</source>
        <translation>Les {numbers} en main</translation>
    </message>
    <message>
        <source>With {amount} {numbers} for trumps, this hand is worth {lay}.</source>
        <translation>Avec {amount} atouts dans les {numbers}, cette main vaut {lay}.</translation>
    </message>
    <message>
        <source>Count your losers</source>
        <translation>Comptez vos perdants</translation>
    </message>
    <message>
        <source>Each tile that is neither a trump nor the top of its suit may lose a trick, with all the count in that suit. Add those up: a bid of 30 can afford only 12.</source>
        <translation>Tout domino qui n’est ni atout ni maître peut perdre un pli, avec tous les points de sa couleur. Faites le total&#xa0;: une enchère à 30 n’en tolère que 12.</translation>
    </message>
    <message>
        <source>By its losers alone, this hand would choose {other}.</source>
        <translation>Sur ses seuls perdants, cette main choisirait {other}.</translation>
    </message>
    <message>
        <source>The losers</source>
        <translation>Les perdants</translation>
    </message>
    <message>
        <source>With {lay}, the losers put {amount} at risk.</source>
        <translation>Avec {lay}, les perdants risquent {amount}.</translation>
    </message>
    <message>
        <source>With {numbers} as trump, the losers put {amount} at risk: more than a bid can afford.</source>
        <translation>Avec les {numbers} pour atout, les perdants risquent {amount}&#xa0;: trop pour enchérir.</translation>
    </message>
    <message>
        <source>With {numbers} as trump, the losers put {amount} at risk, which {lay} can afford.</source>
        <translation>Avec les {numbers} pour atout, les perdants risquent {amount}, ce que tolère {lay}.</translation>
    </message>
    <message>
        <source>Draw trump</source>
        <translation>Tirez l’atout</translation>
    </message>
    <message>
        <source>When your side has the bid, lead trumps while the other side may still have some. Each that you pull is one that cannot take your doubles later.</source>
        <translation>Si votre camp a le contrat, jouez atout tant que l’autre peut en avoir. Chaque atout tombé ne pourra plus couper vos doubles.</translation>
    </message>
    <message>
        <source>{other} would draw trump.</source>
        <translation>{other} tirerait l’atout.</translation>
    </message>
    <message>
        <source>{lay} draws trump, of which the other side may hold {amount}.</source>
        <translation>{lay} tire l’atout&#xa0;; l’autre camp peut en avoir {amount}.</translation>
    </message>
    <message>
        <source>{lay} is the top trump left, and the other side may hold {amount} for it to draw.</source>
        <translation>{lay} est l’atout maître, et l’autre camp peut en avoir {amount} à faire tomber.</translation>
    </message>
    <message>
        <source>Trumps still out</source>
        <translation>Atouts restants</translation>
    </message>
    <message>
        <source>Lead a winner</source>
        <translation>Entamez maître</translation>
    </message>
    <message>
        <source>A double, or a tile whose betters have gone, takes the trick unless it is trumped. Lead it, keep the lead, and give your partner a safe place for count.</source>
        <translation>Un double, ou un domino dont les supérieurs sont tombés, fait le pli s’il n’est pas coupé. Entamez-le&#xa0;: vous gardez la main, et votre partenaire peut charger.</translation>
    </message>
    <message>
        <source>{other} is the top of its suit.</source>
        <translation>{other} est maître à sa couleur.</translation>
    </message>
    <message>
        <source>No unseen tile of its suit beats {lay}.</source>
        <translation>Rien de caché ne bat {lay} à sa couleur.</translation>
    </message>
    <message>
        <source>Give your partner count</source>
        <translation>Chargez pour votre camp</translation>
    </message>
    <message>
        <source>When your partner is likely to take the trick, put a count tile on it. Those points are then safe, where later you might have to give them away.</source>
        <translation>Si votre partenaire va sans doute faire le pli, mettez-y un domino à points. Ces points sont alors à l’abri&#xa0;; plus tard, vous pourriez devoir les céder.</translation>
    </message>
    <message>
        <source>{other} would give the partner count.</source>
        <translation>{other} chargerait le pli du partenaire.</translation>
    </message>
    <message>
        <source>{lay} adds {amount} to a trick that the partner is winning.</source>
        <translation>{lay} ajoute {amount} à un pli dont le partenaire est maître.</translation>
    </message>
    <message>
        <source>Keep count off their tricks</source>
        <translation>Ne chargez pas leurs plis</translation>
    </message>
    <message>
        <source>A trick is only one point, but a count tile is five or ten. When the other side is likely to take the trick, play anything else.</source>
        <translation>Un pli ne vaut qu’un point, mais un domino à points cinq ou dix. Si l’autre camp va sans doute faire le pli, jouez autre chose.</translation>
    </message>
    <message>
        <source>{other} would risk no count.</source>
        <translation>{other} ne risquerait rien.</translation>
    </message>
    <message>
        <source>{lay} puts no count on a trick that the other side may take.</source>
        <translation>{lay} ne charge pas un pli que l’autre camp peut faire.</translation>
    </message>
    <message>
        <source>Count in hand</source>
        <translation>Points en main</translation>
    </message>
    <message>
        <source>Take a trick with count in it</source>
        <translation>Prenez les plis à points</translation>
    </message>
    <message>
        <source>Tricks with count in them decide the hand. Spend a high tile or a trump to take one, and not on a trick that is worth only 1.</source>
        <translation>Les plis à points décident de la manche. Dépensez un gros domino ou un atout pour eux, pas pour un pli qui ne vaut que 1.</translation>
    </message>
    <message>
        <source>{other} would go for the count in this trick.</source>
        <translation>{other} viserait les points de ce pli.</translation>
    </message>
    <message>
        <source>{lay} goes on top of a trick that is worth {amount}.</source>
        <translation>{lay} prend la tête d’un pli qui vaut {amount}.</translation>
    </message>
    <message>
        <source>Count in the trick</source>
        <translation>Points dans le pli</translation>
    </message>
    <message>
        <source>Keep your winners</source>
        <translation>Gardez vos maîtres</translation>
    </message>
    <message>
        <source>When a trick is not yours to win, throw a tile that will never take one. Your trumps and the tops of your suits are how you get the lead back.</source>
        <translation>Quand un pli vous échappe, jetez un domino qui n’en fera jamais. Vos atouts et vos maîtres servent à reprendre la main.</translation>
    </message>
    <message>
        <source>{other} would keep a winner back.</source>
        <translation>{other} garderait un maître.</translation>
    </message>
    <message>
        <source>{lay} can be spared, and keeps the winners in hand.</source>
        <translation>{lay} peut partir, et les maîtres restent en main.</translation>
    </message>
    <message>
        <source>Winners in hand</source>
        <translation>Maîtres en main</translation>
    </message>
</context>
<context>
    <name>About</name>
    <message>
        <source>Dominoes %1</source>
        <translation>Dominos %1</translation>
    </message>
    <message>
        <source>Eighteen games of dominoes. It works offline, with no adverts and no accounts.</source>
        <translation>Dix-huit jeux de dominos. Hors ligne, sans publicité et sans compte.</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Jeu loyal</translation>
    </message>
    <message>
        <source>The machine sees only what a person in its seat would: its own tiles, the line, and how many tiles lie elsewhere. Every deal is shuffled by your computer’s own source of randomness.</source>
        <translation>La machine ne voit que ce que verrait une personne à sa place&#xa0;: ses dominos, la ligne, et le nombre de dominos ailleurs. Chaque donne est mélangée par la source de hasard de votre ordinateur.</translation>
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
        <translation>Finir avec un domino qui va aux deux bouts, par ses deux numéros.</translation>
    </message>
    <message>
        <source>Chuchazo</source>
        <translation>Chuchazo</translation>
    </message>
    <message>
        <source>Go out with the double blank.</source>
        <translation>Finir avec le double blanc.</translation>
    </message>
    <message>
        <source>Heavy finish</source>
        <translation>Poids lourd</translation>
    </message>
    <message>
        <source>Go out with the highest double of the set.</source>
        <translation>Finir avec le plus fort double du jeu.</translation>
    </message>
    <message>
        <source>Locked up</source>
        <translation>Sous clé</translation>
    </message>
    <message>
        <source>Close the game yourself, and win the block.</source>
        <translation>Bloquer le jeu vous-même, et gagner.</translation>
    </message>
    <message>
        <source>By a pip</source>
        <translation>À un point</translation>
    </message>
    <message>
        <source>Win a block for two by a single pip.</source>
        <translation>Gagner d’un point un jeu bloqué à deux.</translation>
    </message>
    <message>
        <source>Big haul</source>
        <translation>Gros butin</translation>
    </message>
    <message>
        <source>Score 75 or more for the pips of one hand.</source>
        <translation>Marquer 75 ou plus au décompte d’une manche.</translation>
    </message>
    <message>
        <source>Dug out</source>
        <translation>Sorti du trou</translation>
    </message>
    <message>
        <source>Draw eight tiles in a hand on one line, and still win it.</source>
        <translation>Piocher huit dominos dans une manche en ligne, et la gagner.</translation>
    </message>
    <message>
        <source>Buried in bones</source>
        <translation>Bonne pioche</translation>
    </message>
    <message>
        <source>Lay a tile that makes the next player draw eight.</source>
        <translation>Faire piocher huit dominos au suivant, d’un coup.</translation>
    </message>
    <message>
        <source>Pase corrido</source>
        <translation>Pase corrido</translation>
    </message>
    <message>
        <source>Lay a tile on which the other three all pass.</source>
        <translation>Faire passer les trois autres sur un domino.</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>En série</translation>
    </message>
    <message>
        <source>Win five hands in a row in one match.</source>
        <translation>Gagner cinq manches de suite en une partie.</translation>
    </message>
    <message>
        <source>Shutout</source>
        <translation>Fanny</translation>
    </message>
    <message>
        <source>Win a match in which no rival scores.</source>
        <translation>Gagner une partie sans qu’un rival marque.</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>Remontée</translation>
    </message>
    <message>
        <source>Win a match after trailing by half the target.</source>
        <translation>Gagner après un retard de la moitié de l’objectif.</translation>
    </message>
    <message>
        <source>Giant killer</source>
        <translation>Tombeur</translation>
    </message>
    <message>
        <source>Win a match against the expert.</source>
        <translation>Gagner une partie contre l’expert.</translation>
    </message>
    <message>
        <source>Five fives</source>
        <translation>Cinq cinq</translation>
    </message>
    <message>
        <source>Score 25 or more with one tile in All Fives.</source>
        <translation>Marquer 25 ou plus d’un coup à Cinq partout.</translation>
    </message>
    <message>
        <source>Fifteen for eight</source>
        <translation>Quinze pour huit</translation>
    </message>
    <message>
        <source>Make the ends add up to 15 in Fives and Threes.</source>
        <translation>Faire un total de 15 aux bouts à Cinq et trois.</translation>
    </message>
    <message>
        <source>Triple header</source>
        <translation>Triple tête</translation>
    </message>
    <message>
        <source>Score 3 with one tile in Bergen.</source>
        <translation>Marquer 3 d’un coup au Bergen.</translation>
    </message>
    <message>
        <source>Olé</source>
        <translation>Olé</translation>
    </message>
    <message>
        <source>Go out with a matador.</source>
        <translation>Finir avec un matador.</translation>
    </message>
    <message>
        <source>Express</source>
        <translation>Express</translation>
    </message>
    <message>
        <source>Lay ten tiles in your opening at Mexican Train.</source>
        <translation>Poser dix dominos au premier tour du Train mexicain.</translation>
    </message>
    <message>
        <source>Six love</source>
        <translation>Six love</translation>
    </message>
    <message>
        <source>Win a match of Jamaican.</source>
        <translation>Gagner une partie de Jamaïcain.</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>La clé</translation>
    </message>
    <message>
        <source>Go out with the key in Jamaican.</source>
        <translation>Finir avec la clé au Jamaïcain.</translation>
    </message>
    <message>
        <source>Cruzada</source>
        <translation>Cruzada</translation>
    </message>
    <message>
        <source>Go out with a double that fits both ends in Brazilian.</source>
        <translation>Finir avec un double qui va aux deux bouts au Brésilien.</translation>
    </message>
</context>
<context>
    <name>ActionTitles</name>
    <message>
        <source>Move left</source>
        <translation>Aller à gauche</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Aller à droite</translation>
    </message>
    <message>
        <source>Move up, or to the tabs</source>
        <translation>Monter, ou aux onglets</translation>
    </message>
    <message>
        <source>Move down, or back to the hand</source>
        <translation>Descendre, ou revenir à la main</translation>
    </message>
    <message>
        <source>Lay, choose or continue</source>
        <translation>Poser, choisir ou continuer</translation>
    </message>
    <message>
        <source>Draw or pass</source>
        <translation>Piocher, passer</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Onglet suivant</translation>
    </message>
    <message>
        <source>Pause and resume</source>
        <translation>Pause et reprise</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Close or go back</source>
        <translation>Fermer, revenir</translation>
    </message>
    <message>
        <source>Next control</source>
        <translation>Élément suivant</translation>
    </message>
    <message>
        <source>Previous control</source>
        <translation>Élément d’avant</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Take back a move</source>
        <translation>Annuler un coup</translation>
    </message>
    <message>
        <source>Review the hand</source>
        <translation>Revoir la manche</translation>
    </message>
    <message>
        <source>Swap seats</source>
        <translation>Changer de place</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Feuille de score</translation>
    </message>
    <message>
        <source>Move a tile left in the hand</source>
        <translation>Décaler un domino à gauche</translation>
    </message>
    <message>
        <source>Move a tile right in the hand</source>
        <translation>Décaler un domino à droite</translation>
    </message>
    <message>
        <source>Enlarge the table</source>
        <translation>Agrandir la table</translation>
    </message>
    <message>
        <source>Make it smaller</source>
        <translation>La réduire</translation>
    </message>
    <message>
        <source>The whole table, or a close look</source>
        <translation>Toute la table, ou de près</translation>
    </message>
    <message>
        <source>The open ends</source>
        <translation>Les bouts libres</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>Toute la ligne</translation>
    </message>
    <message>
        <source>My hand</source>
        <translation>Ma main</translation>
    </message>
    <message>
        <source>Tile counts</source>
        <translation>Dominos restants</translation>
    </message>
    <message>
        <source>The scores</source>
        <translation>Les scores</translation>
    </message>
    <message>
        <source>The last moves</source>
        <translation>Les derniers coups</translation>
    </message>
    <message>
        <source>The game and its rules</source>
        <translation>Le jeu et ses règles</translation>
    </message>
</context>
<context>
    <name>AfarDialog</name>
    <message>
        <source>Through Cloudflare</source>
        <translation>Par Cloudflare</translation>
    </message>
    <message>
        <source>Cloudflare carries the traffic, with no account and no guarantee. The link is new each time.</source>
        <translation>Cloudflare achemine les données, sans compte ni garantie. Le lien change à chaque fois.</translation>
    </message>
    <message>
        <source>Through Tailscale</source>
        <translation>Par Tailscale</translation>
    </message>
    <message>
        <source>Tailscale carries the traffic, under your account there. Funnel must be turned on for it.</source>
        <translation>Tailscale achemine les données, avec votre compte. Funnel doit y être activé.</translation>
    </message>
    <message>
        <source>Invite from afar</source>
        <translation>Inviter de loin</translation>
    </message>
    <message>
        <source>This game has no server of its own, so it needs a tunnel. Install cloudflared, from developers.cloudflare.com, which needs no account; or Tailscale, from tailscale.com. Then come back here.</source>
        <translation>Ce jeu n’a pas de serveur&#xa0;: il lui faut un tunnel. Installez cloudflared (developers.cloudflare.com), qui ne demande pas de compte, ou Tailscale (tailscale.com). Puis revenez ici.</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>Arrêter %1</translation>
    </message>
    <message>
        <source>Or, if a tunnel or a proxy of your own leads to this table, give its address.</source>
        <translation>Ou, si votre propre tunnel ou proxy mène à cette table, donnez son adresse.</translation>
    </message>
    <message>
        <source>Public URL</source>
        <translation>Lien public</translation>
    </message>
    <message>
        <source>Use this address</source>
        <translation>Utiliser l’adresse</translation>
    </message>
</context>
<context>
    <name>Announcer</name>
    <message>
        <source>Which end?</source>
        <translation>Quel bout&#xa0;?</translation>
    </message>
    <message>
        <source>Back in the hand.</source>
        <translation>De retour en main.</translation>
    </message>
    <message>
        <source>Moved to place {place} of {places}.</source>
        <translation>Mis en position {place} sur {places}.</translation>
    </message>
    <message>
        <source>{count} players.</source>
        <translation>{count} joueurs.</translation>
    </message>
    <message>
        <source>Against the machine.</source>
        <translation>Contre la machine.</translation>
    </message>
    <message>
        <source>A rated match.</source>
        <translation>Partie classée.</translation>
    </message>
    <message>
        <source>{one} play {other}.</source>
        <translation>{one} contre {other}.</translation>
    </message>
    <message>
        <source>{name}’s turn. The hand is covered.</source>
        <translation>À {name} de jouer. La main est cachée.</translation>
    </message>
    <message>
        <source>Lay on, or end your turn.</source>
        <translation>Continuez, ou finissez le tour.</translation>
    </message>
    <message>
        <source>Draw again.</source>
        <translation>Repiochez.</translation>
    </message>
    <message>
        <source>It fits.</source>
        <translation>Il va.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>À vous.</translation>
    </message>
    <message>
        <source>Uncovered.</source>
        <translation>Main visible.</translation>
    </message>
    <message>
        <source>Nothing fits.</source>
        <translation>Rien ne va.</translation>
    </message>
    <message>
        <source>Claim the rest.</source>
        <translation>Réclamez le reste.</translation>
    </message>
    <message>
        <source>Draw from the boneyard, {count}.</source>
        <translation>Piochez, il reste {count}.</translation>
    </message>
    <message>
        <source>End your turn.</source>
        <translation>Finissez le tour.</translation>
    </message>
    <message>
        <source>The boneyard is empty, so pass.</source>
        <translation>La pioche est vide&#xa0;: passez.</translation>
    </message>
    <message>
        <source>You must pass.</source>
        <translation>Vous devez passer.</translation>
    </message>
</context>
<context>
    <name>Arithmetic</name>
    <message>
        <source>It scores {points}.</source>
        <translation>Cela vaut {points}.</translation>
    </message>
    <message>
        <source>Pase corrido! The other three passed in a row. {names} score {points}.</source>
        <translation>Pase corrido&#xa0;! Les trois autres ont passé de suite. {points} pour {names}.</translation>
    </message>
    <message>
        <source>The next player passed on the lead. {names} score {points}.</source>
        <translation>Le suivant a passé sur l’ouverture. {points} pour {names}.</translation>
    </message>
    <message>
        <source>Both ends are alike, which scores {points}.</source>
        <translation>Les deux bouts sont égaux, ce qui vaut {points}.</translation>
    </message>
    <message>
        <source>Match over.</source>
        <translation>Partie terminée.</translation>
    </message>
    <message>
        <source>In this game a block scores nothing.</source>
        <translation>Ici, un jeu bloqué ne rapporte rien.</translation>
    </message>
    <message>
        <source>A block goes to the lightest hand with no double, or else to the lightest.</source>
        <translation>Un jeu bloqué va à la main la plus légère sans double, sinon à la plus légère.</translation>
    </message>
    <message>
        <source>The sides tie on {pips}.</source>
        <translation>Camps à égalité&#xa0;: {pips}.</translation>
    </message>
    <message>
        <source>The lightest hands tie on {pips}.</source>
        <translation>Mains les plus légères à égalité&#xa0;: {pips}.</translation>
    </message>
    <message>
        <source>The ends: {sum}.</source>
        <translation>Les bouts&#xa0;: {sum}.</translation>
    </message>
    <message>
        <source>The hand is worth {points}.</source>
        <translation>La manche vaut {points}.</translation>
    </message>
    <message>
        <source>The last tile also scored {points}.</source>
        <translation>Le dernier domino a aussi marqué {points}.</translation>
    </message>
    <message>
        <source>One more would have gone past the target.</source>
        <translation>Un de plus aurait dépassé l’objectif.</translation>
    </message>
    <message>
        <source>Capicúa: {points} more.</source>
        <translation>Capicúa&#xa0;: plus {points}.</translation>
    </message>
    <message>
        <source>Chuchazo, out with the double blank: {points} more.</source>
        <translation>Chuchazo, fin sur le double blanc&#xa0;: {points} de plus.</translation>
    </message>
    <message>
        <source>One of the first four hands: {points} more.</source>
        <translation>Une des 4 premières manches&#xa0;: {points} de plus.</translation>
    </message>
    <message>
        <source>Out with the key: {points} more.</source>
        <translation>Fin sur la clé&#xa0;: {points} de plus.</translation>
    </message>
    <message>
        <source>Carroça, out with a double: {points} more.</source>
        <translation>Carroça, fin sur un double&#xa0;: {points} de plus.</translation>
    </message>
    <message>
        <source>Lá-e-lô, out on either end: {points} more.</source>
        <translation>Lá-e-lô, fin aux deux bouts&#xa0;: {points} de plus.</translation>
    </message>
    <message>
        <source>Cruzada, out with a double on either end: {points} more.</source>
        <translation>Cruzada, fin sur un double aux deux bouts&#xa0;: {points} de plus.</translation>
    </message>
    <message>
        <source>Doubled after a tied block: {points} more.</source>
        <translation>Doublé après un blocage nul&#xa0;: {points} de plus.</translation>
    </message>
    <message>
        <source>Six love: that wipes out the other side’s score, and both start again.</source>
        <translation>Six love&#xa0;: le score de l’autre camp est effacé, et tous repartent de zéro.</translation>
    </message>
    <message>
        <source>The closer’s hand is set against the next player’s.</source>
        <translation>On compare qui bloque et le joueur suivant.</translation>
    </message>
    <message>
        <source>Lightest hands: {light} against {heavy}.</source>
        <translation>Mains légères&#xa0;: {light} contre {heavy}.</translation>
    </message>
    <message>
        <source>The sides hold {light} and {heavy}.</source>
        <translation>Les camps ont {light} et {heavy}.</translation>
    </message>
    <message>
        <source>Pips left: {sum}.</source>
        <translation>Reste&#xa0;: {sum}.</translation>
    </message>
</context>
<context>
    <name>AskMenu</name>
    <message>
        <source>Tell me</source>
        <translation>Dites-moi</translation>
    </message>
</context>
<context>
    <name>AttendanceTexts</name>
    <message>
        <source>The host has paused, so the machines wait.</source>
        <translation>L’hôte a mis en pause&#xa0;: les machines attendent.</translation>
    </message>
    <message>
        <source>The host has paused.</source>
        <translation>L’hôte a mis en pause.</translation>
    </message>
    <message>
        <source>A machine is playing for you.</source>
        <translation>Une machine joue pour vous.</translation>
    </message>
    <message>
        <source>{name} is away.</source>
        <translation>{name} n’est pas là.</translation>
    </message>
    <message>
        <source>Your tiles may have been seen while you were away.</source>
        <translation>Vos dominos ont pu être vus en votre absence.</translation>
    </message>
    <message>
        <source>the host</source>
        <translation>l’hôte</translation>
    </message>
    <message>
        <source>Waiting for {names} to go on.</source>
        <translation>On attend encore {names}.</translation>
    </message>
    <message>
        <source>A machine is playing for {name}.</source>
        <translation>Une machine joue pour {name}.</translation>
    </message>
    <message>
        <source>{name}’s seat has been in other hands since the deal, so its tiles may have been seen.</source>
        <translation>{name}&#xa0;: sa place a changé de mains depuis la donne, et ses dominos ont pu être vus.</translation>
    </message>
    <message>
        <source>The host has stepped away from the table. Your seat is kept.</source>
        <translation>L’hôte s’est absenté de la table. Votre place est gardée.</translation>
    </message>
    <message>
        <source>This game has no chair for you. Stay, and the host can seat you at the next.</source>
        <translation>Pas de place pour vous dans cette partie. Restez&#xa0;: l’hôte pourra vous placer à la suivante.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>Badges: %1 of %2</source>
        <translation>Badges&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>They are earned in finished matches, by the usual rules and without help.</source>
        <translation>Ils se gagnent en partie terminée, avec les règles usuelles et sans aide.</translation>
    </message>
    <message>
        <source>%1, not earned yet</source>
        <translation>%1, pas encore obtenu</translation>
    </message>
</context>
<context>
    <name>Banter</name>
    <message>
        <source>{name} says: {words}</source>
        <translation>{name} dit&#xa0;: {words}</translation>
    </message>
</context>
<context>
    <name>Bindings</name>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
</context>
<context>
    <name>Boneyard</name>
    <message>
        <source>The rest is yours</source>
        <translation>Tout est à vous</translation>
    </message>
    <message>
        <source>Nothing fits</source>
        <translation>Rien ne va</translation>
    </message>
    <message>
        <source>Boneyard</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Écartés</translation>
    </message>
    <message>
        <source>Boneyard, %1 left</source>
        <translation>Pioche, reste %1</translation>
    </message>
    <message>
        <source>Set aside, %1</source>
        <translation>Écartés, %1</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Réclamer</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Piocher</translation>
    </message>
</context>
<context>
    <name>Browser</name>
    <message>
        <source>Up one folder</source>
        <translation>Dossier parent</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Lecteur</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Earlier</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>○ played · ● as good as the expert</source>
        <translation>○ joué · ● aussi bien que l’expert</translation>
    </message>
</context>
<context>
    <name>ChairDialog</name>
    <message>
        <source>swap chairs</source>
        <translation>échanger</translation>
    </message>
    <message>
        <source>Who sits here?</source>
        <translation>Qui s’assoit ici&#xa0;?</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>a guest</source>
        <translation>en visite</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Autre joueur</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Machines</translation>
    </message>
    <message>
        <source>At least one seat is for a person.</source>
        <translation>Il faut au moins une personne.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>Choice</name>
    <message>
        <source>%1, %2 of %3</source>
        <translation>%1, %2 sur %3</translation>
    </message>
</context>
<context>
    <name>ClassicPages</name>
    <message>
        <source>Match an end, and draw from the boneyard until you can. Go out, or hold the fewest pips in a block, to score what the others hold. How to play has it all, with pictures.</source>
        <translation>Posez à un bout, ou piochez jusqu’à pouvoir le faire. Finissez, ou ayez le moins de points si le jeu est bloqué, pour marquer ceux des autres. Tout est en images dans Comment jouer.</translation>
    </message>
    <message>
        <source>needs a 2</source>
        <translation>il faut un 2</translation>
    </message>
    <message>
        <source>needs a 5</source>
        <translation>il faut un 5</translation>
    </message>
    <message>
        <source>The classic</source>
        <translation>Le classique</translation>
    </message>
    <message>
        <source>It is played as Draw is, but the tiles not dealt stay out of play. When nothing fits, you pass.</source>
        <translation>Comme Avec pioche, mais les dominos non distribués restent hors jeu. Quand rien ne va, vous passez.</translation>
    </message>
    <message>
        <source>Many hands end blocked, and the lightest hand scores the others. Shed heavy tiles, and leave open the numbers that a rival has passed on.</source>
        <translation>Le jeu finit souvent bloqué, et la main la plus légère marque les autres. Lâchez les dominos lourds, et laissez ouverts les numéros où un rival a passé.</translation>
    </message>
    <message>
        <source>No drawing</source>
        <translation>Sans pioche</translation>
    </message>
    <message>
        <source>no 3 or 5, so pass:</source>
        <translation>ni 3 ni 5, on passe&#xa0;:</translation>
    </message>
    <message>
        <source>Expect a block</source>
        <translation>Prévoyez le blocage</translation>
    </message>
    <message>
        <source>Make seven</source>
        <translation>Faites sept</translation>
    </message>
    <message>
        <source>Halves that touch must add up to seven: a 6 takes a 1, a 5 takes a 2, and a 4 takes a 3. Each end’s disc shows the number that it needs. Doubles lie in line.</source>
        <translation>Les moitiés qui se touchent doivent faire sept&#xa0;: un 6 prend un 1, un 5 un 2, un 4 un 3. Le disque de chaque bout montre le numéro qu’il lui faut. Les doubles se posent en long.</translation>
    </message>
    <message>
        <source>needs a 3</source>
        <translation>il faut un 3</translation>
    </message>
    <message>
        <source>The matadors</source>
        <translation>Les matadors</translation>
    </message>
    <message>
        <source>These four fit any end, either way round, and only they can follow a blank. If nothing else fits, you must lay one.</source>
        <translation>Ces quatre vont partout, dans les deux sens, et eux seuls suivent un blanc. Si rien d’autre ne va, il faut en poser un.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Le score</translation>
    </message>
    <message>
        <source>Draw until a tile fits, and score as in Draw.</source>
        <translation>Piochez jusqu’à poser. Score comme Avec pioche.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>No hand is in play.</source>
        <translation>Aucune manche en cours.</translation>
    </message>
    <message>
        <source>That is only for one person against the machine.</source>
        <translation>C’est réservé à une personne seule contre la machine.</translation>
    </message>
    <message>
        <source>That has to wait until the hand is over.</source>
        <translation>Il faut attendre la fin de la manche.</translation>
    </message>
    <message>
        <source>A hint is for your turn, with your tiles up.</source>
        <translation>Un indice se demande à votre tour, main visible.</translation>
    </message>
    <message>
        <source>The hand is over, so there is no move to hint at.</source>
        <translation>La manche est finie&#xa0;: aucun coup à conseiller.</translation>
    </message>
    <message>
        <source>The match is over, so no move can be taken back.</source>
        <translation>La partie est finie&#xa0;: aucun coup ne peut être annulé.</translation>
    </message>
    <message>
        <source>You have laid nothing in this hand.</source>
        <translation>Vous n’avez rien posé dans cette manche.</translation>
    </message>
    <message>
        <source>That is for a real match.</source>
        <translation>C’est pour une vraie partie.</translation>
    </message>
    <message>
        <source>Here you play without help.</source>
        <translation>Ici, vous jouez sans aide.</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Le coach réfléchit…</translation>
    </message>
    <message>
        <source>No hint is to be had.</source>
        <translation>Aucun indice disponible.</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Coup annulé.</translation>
    </message>
    <message>
        <source>Taken back. It is your turn again.</source>
        <translation>Coup annulé. C’est encore à vous.</translation>
    </message>
    <message>
        <source>Practice: the same deal, and you have the tiles that {name} had.</source>
        <translation>Exercice&#xa0;: même donne, avec les dominos qu’avait {name}.</translation>
    </message>
    <message>
        <source>Practice: try another way. The match stays as it was.</source>
        <translation>Exercice&#xa0;: essayez autre chose. La partie reste intacte.</translation>
    </message>
</context>
<context>
    <name>CoachCards</name>
    <message>
        <source>The move that cost most</source>
        <translation>Le coup le plus coûteux</translation>
    </message>
    <message numerus="yes">
        <source>You have missed this idea %n time(s) lately.</source>
        <translation>
            <numerusform>Vous avez raté cette idée %n fois récemment.</numerusform>
            <numerusform>Vous avez raté cette idée %n fois récemment.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CoachMenu</name>
    <message>
        <source>The expert’s move, and why.</source>
        <translation>Le coup de l’expert, expliqué.</translation>
    </message>
    <message>
        <source>Go back to before the last tile you laid.</source>
        <translation>Revenir avant votre dernier domino posé.</translation>
    </message>
    <message>
        <source>All tiles face up, and each choice judged.</source>
        <translation>Dominos visibles, et chaque choix jugé.</translation>
    </message>
    <message>
        <source>Practise the same deal with a rival’s tiles, and compare.</source>
        <translation>Rejouer la donne avec la main d’un rival, et comparer.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>A match on the ladder has no hints or take-backs.</source>
        <translation>Sur l’échelle, ni indice ni annulation.</translation>
    </message>
    <message>
        <source>After a hint or a take-back, the match sets no best score and earns nothing. A review or a swap is free.</source>
        <translation>Après un indice ou une annulation, la partie ne donne ni record ni gain. Revoir ou changer de place ne coûte rien.</translation>
    </message>
</context>
<context>
    <name>Coaching</name>
    <message>
        <source>Draw: nothing fits.</source>
        <translation>Piochez&#xa0;: rien ne va.</translation>
    </message>
    <message>
        <source>Pass: you have had your draw, and nothing fits.</source>
        <translation>Passez&#xa0;: vous avez déjà pioché, et rien ne va.</translation>
    </message>
    <message>
        <source>Pass: nothing fits, and you cannot draw.</source>
        <translation>Passez&#xa0;: rien ne va, et pas de pioche.</translation>
    </message>
    <message>
        <source>{move} is as good.</source>
        <translation>{move} vaut autant.</translation>
    </message>
    <message>
        <source>Still, {move} comes to much the same.</source>
        <translation>Mais {move} revient presque au même.</translation>
    </message>
    <message>
        <source>Lay {move}.</source>
        <translation>Posez {move}.</translation>
    </message>
    <message>
        <source>Choose {move}.</source>
        <translation>Jouez {move}.</translation>
    </message>
    <message>
        <source>You are about to lay {move}.</source>
        <translation>Vous allez poser {move}.</translation>
    </message>
    <message>
        <source>{name} is about to lay {move}.</source>
        <translation>{name} va poser {move}.</translation>
    </message>
    <message>
        <source>You are about to choose {move}.</source>
        <translation>Vous allez choisir {move}.</translation>
    </message>
    <message>
        <source>{name} is about to choose {move}.</source>
        <translation>{name} va choisir {move}.</translation>
    </message>
    <message>
        <source>What came of {move}: {outcome}</source>
        <translation>Ce qu’a donné {move}&#xa0;: {outcome}</translation>
    </message>
    <message>
        <source>played</source>
        <translation>joué</translation>
    </message>
    <message>
        <source>better</source>
        <translation>mieux</translation>
    </message>
    <message>
        <source>here</source>
        <translation>ici</translation>
    </message>
    <message>
        <source>You ended this hand {margin}.</source>
        <translation>Vous finissez la manche à {margin}.</translation>
    </message>
    <message>
        <source>{name} ended this hand {margin}.</source>
        <translation>{name} finit la manche à {margin}.</translation>
    </message>
    <message>
        <source>{names} ended this hand {margin}.</source>
        <translation>{names}&#xa0;: {margin} sur la manche.</translation>
    </message>
    <message>
        <source>You are {margin} over all hands.</source>
        <translation>Vous êtes à {margin} sur la partie.</translation>
    </message>
    <message>
        <source>{name} is {margin} over all hands.</source>
        <translation>{name} est à {margin} sur la partie.</translation>
    </message>
    <message>
        <source>{names} are {margin} over all hands.</source>
        <translation>{names}&#xa0;: {margin} sur la partie.</translation>
    </message>
    <message>
        <source>Luck: with the best play all round, these tiles came to about {luck}. Take off {cost} for play short of the best, and add {rivals} that rivals handed back.</source>
        <translation>Chance&#xa0;: joués au mieux par tous, ces dominos valaient environ {luck}. Ôtez {cost} pour les coups imparfaits, et ajoutez {rivals} que les rivaux ont rendu.</translation>
    </message>
    <message>
        <source>Good choices: {good}. Not far off: {close}. Mistakes: {mistakes}.</source>
        <translation>Bons choix&#xa0;: {good}. Passables&#xa0;: {close}. Erreurs&#xa0;: {mistakes}.</translation>
    </message>
    <message>
        <source>A mistake with the match at stake: {move} was right.</source>
        <translation>Une erreur, avec la partie en jeu&#xa0;: il fallait {move}.</translation>
    </message>
    <message>
        <source>A good move, with the match at stake.</source>
        <translation>Un bon coup, avec la partie en jeu.</translation>
    </message>
    <message>
        <source>A good move: better than {move} by {points}.</source>
        <translation>Bon coup&#xa0;: il bat {move} par {points}.</translation>
    </message>
    <message>
        <source>The best choice.</source>
        <translation>Le meilleur choix.</translation>
    </message>
    <message>
        <source>As good as {move}.</source>
        <translation>Aussi bon que {move}.</translation>
    </message>
    <message>
        <source>Not far off, but {move} was better by {points}.</source>
        <translation>Pas loin, mais {move} rapportait {points} en plus.</translation>
    </message>
    <message>
        <source>A mistake: {move} was better by {points}.</source>
        <translation>Erreur&#xa0;: {move} rapportait {points} en plus.</translation>
    </message>
</context>
<context>
    <name>Consolation</name>
    <message>
        <source>The coach finds no fault in your play. The tiles will turn.</source>
        <translation>Le coach n’a rien à redire à votre jeu. La chance tournera.</translation>
    </message>
    <message>
        <source>A good game, and there is always the next.</source>
        <translation>Belle partie, et il y en aura d’autres.</translation>
    </message>
</context>
<context>
    <name>ControlsHelp</name>
    <message>
        <source>With a screen reader</source>
        <translation>Avec un lecteur d’écran</translation>
    </message>
    <message>
        <source>Every move is announced, with the open ends after it. The two ends are called L and R, by where they now lie, and a spinner adds U and D. After a hand, move left and right to read the result line by line. Round one screen, your own tiles are spoken only when you move to them or ask, so headphones are a good idea.</source>
        <translation>Chaque coup est annoncé, suivi des bouts libres. Les deux bouts s’appellent G et D, selon leur position actuelle, et un pivot ajoute H et B. Après une manche, allez à gauche et à droite pour lire le résultat ligne par ligne. Sur un écran partagé, vos dominos ne sont lus que si vous allez dessus ou le demandez&#xa0;: un casque est conseillé.</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation>Souris et écran tactile</translation>
    </message>
    <message>
        <source>Tap a raised tile to lay it, then L or R if it fits both ends. Or drag it to an end. Drag a tile along your hand to put it in your own order. Tap the boneyard to draw or pass, and the score pad to open it. A tap or a key hurries the deal and the machine. Pinch or scroll to enlarge the table, and drag it about.</source>
        <translation>Touchez un domino levé pour le poser, puis G ou D s’il va aux deux bouts. Ou glissez-le vers un bout. Glissez-le le long de votre main pour la ranger à votre goût. Touchez la pioche pour piocher ou passer, et la feuille de score pour l’ouvrir. Un appui accélère la donne et la machine. Pincez ou faites défiler pour agrandir la table, et glissez pour la déplacer.</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Manette</translation>
    </message>
    <message>
        <source>Move with the D-pad or the left stick. The right stick enlarges the table and moves it. Round one screen, pass one controller along or take one each.</source>
        <translation>Déplacez-vous avec la croix ou le stick gauche. Le stick droit agrandit et déplace la table. Sur un écran partagé, passez-vous la manette ou prenez-en une chacun.</translation>
    </message>
    <message>
        <source>Go back, or draw or pass</source>
        <translation>Revenir, piocher ou passer</translation>
    </message>
    <message>
        <source>Change tab or page</source>
        <translation>Changer d’onglet ou de page</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Le coach</translation>
    </message>
    <message>
        <source>Ask about the table</source>
        <translation>Interroger la table</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Enter always lays or chooses. Tab and Shift+Tab go through the controls. Esc closes or goes back, and otherwise pauses. Shift with a direction moves an enlarged table. The keys below can be changed in Settings.</source>
        <translation>Entrée pose ou choisit toujours. Tab et Maj+Tab parcourent les éléments. Échap ferme ou revient, et sinon met en pause. Maj avec une direction déplace la table agrandie. Les touches ci-dessous se changent dans Options.</translation>
    </message>
</context>
<context>
    <name>CountingPages</name>
    <message>
        <source>After each tile the open ends are added up. If they make 5, 10, 15 or any other multiple of five, you score that at once.</source>
        <translation>Après chaque domino, on additionne les bouts libres. S’ils font 5, 10, 15 ou un autre multiple de cinq, vous le marquez aussitôt.</translation>
    </message>
    <message>
        <source>A double at the tip of an arm counts both its halves, and so does a lone first tile.</source>
        <translation>Un double en bout de branche compte ses deux moitiés, comme le premier domino seul.</translation>
    </message>
    <message>
        <source>The first double is the spinner. Once both its long sides are covered, it stops counting and opens two more ends, U above and D below. They count only when they have a tile.</source>
        <translation>Le premier double est le pivot. Une fois ses deux grands côtés couverts, il ne compte plus et ouvre deux autres bouts, H en haut et B en bas. Ils ne comptent qu’avec un domino.</translation>
    </message>
    <message>
        <source>Draw until a tile fits. Going out, or being lightest in a block, scores the others’ pips rounded to the nearest five, and you lead the next hand with any tile. The first to 150 wins at once, even in mid-hand.</source>
        <translation>Piochez jusqu’à pouvoir poser. Qui finit, ou a le moins de points en jeu bloqué, marque ceux des autres, arrondis à cinq près, et ouvre librement la manche suivante. Le premier à 150 gagne aussitôt, même en pleine manche.</translation>
    </message>
    <message>
        <source>Count the ends</source>
        <translation>Total des bouts</translation>
    </message>
    <message>
        <source>1 + 4 scores 5</source>
        <translation>1 + 4 vaut 5</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Les doubles</translation>
    </message>
    <message>
        <source>12 + 3 scores 15</source>
        <translation>12 + 3 vaut 15</translation>
    </message>
    <message>
        <source>The spinner</source>
        <translation>Le pivot</translation>
    </message>
    <message>
        <source>The end of a hand</source>
        <translation>La fin de la manche</translation>
    </message>
    <message>
        <source>It is All Fives with three for five. If the open ends add up to 3, 6, 9 or any other multiple of three, you score that at once. A double at a tip counts both halves, and the first double is a spinner.</source>
        <translation>C’est Cinq partout, avec trois au lieu de cinq. Si les bouts libres font 3, 6, 9 ou un autre multiple de trois, vous le marquez aussitôt. Un double au bout compte ses deux moitiés, et le premier double est un pivot.</translation>
    </message>
    <message>
        <source>2 + 4 scores 6</source>
        <translation>2 + 4 vaut 6</translation>
    </message>
    <message>
        <source>The winner scores the others’ pips, rounded to the nearest three. The first to 150 wins at once.</source>
        <translation>Le gagnant marque les points des autres, arrondis à trois près. Le premier à 150 gagne aussitôt.</translation>
    </message>
    <message>
        <source>Add up the two ends, with both halves of a double. You score a point for each five if five divides the count, and for each three if three does. Going out scores one more.</source>
        <translation>Additionnez les deux bouts, avec les deux moitiés d’un double. Vous marquez un point par cinq si le total se divise par cinq, et un par trois s’il se divise par trois. Finir vaut un de plus.</translation>
    </message>
    <message>
        <source>15 scores 3 + 5</source>
        <translation>15 vaut 3 + 5</translation>
    </message>
    <message>
        <source>Exactly 61</source>
        <translation>61 pile</translation>
    </message>
    <message>
        <source>Nobody draws, and a block scores nothing. You must reach 61 exactly: a lay that would take you past it scores nothing at all.</source>
        <translation>On ne pioche pas, et un jeu bloqué ne vaut rien. Il faut atteindre 61 pile&#xa0;: un coup qui vous ferait dépasser ne marque rien.</translation>
    </message>
    <message>
        <source>Both ends alike</source>
        <translation>Bouts égaux</translation>
    </message>
    <message>
        <source>Leave the same number at both ends to score 2, or 3 with a double at either tip. The lowest double leads, and scores 2.</source>
        <translation>Laissez le même numéro aux deux bouts pour marquer 2, ou 3 avec un double à un bout. Le plus petit double ouvre, et marque 2.</translation>
    </message>
    <message>
        <source>scores 2</source>
        <translation>vaut 2</translation>
    </message>
    <message>
        <source>Draw until a tile fits, leaving the last two. Going out scores 2. So does a block, for the lightest hand with no double. The first to 15 wins.</source>
        <translation>Piochez jusqu’à pouvoir poser, sauf les deux derniers. Finir vaut 2. Un jeu bloqué aussi, pour la main la plus légère sans double. Le premier à 15 gagne.</translation>
    </message>
</context>
<context>
    <name>Courses</name>
    <message numerus="yes">
        <source>{lesson}: finished with %n star(s).</source>
        <translation>
            <numerusform>{lesson}&#xa0;: terminée avec %n étoile.</numerusform>
            <numerusform>{lesson}&#xa0;: terminée avec %n étoiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Not taken yet</source>
        <translation>Pas encore faite</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>%1’s tiles</source>
        <translation>%1&#xa0;: sa main</translation>
    </message>
    <message>
        <source>Press %1 or tap to look</source>
        <translation>%1 ou touchez pour voir</translation>
    </message>
</context>
<context>
    <name>DailyTexts</name>
    <message>
        <source>{game}, deal {number}</source>
        <translation>{game}, donne {number}</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Pas jouée</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>{ours} to {theirs}</source>
        <translation>{ours} à {theirs}</translation>
    </message>
    <message>
        <source>You finished on {score}.</source>
        <translation>Votre résultat&#xa0;: {score}.</translation>
    </message>
    <message>
        <source>In practice you finished on {score}.</source>
        <translation>Votre résultat en exercice&#xa0;: {score}.</translation>
    </message>
    <message>
        <source>The expert is still playing these tiles.</source>
        <translation>L’expert joue encore ces dominos.</translation>
    </message>
    <message>
        <source>With your tiles the expert finished on {score}: {how}.</source>
        <translation>Avec vos dominos, l’expert a fait {score}&#xa0;: {how}.</translation>
    </message>
    <message>
        <source>Right choices: {right} of {all}.</source>
        <translation>Bons choix&#xa0;: {right} sur {all}.</translation>
    </message>
    <message>
        <source>{played} of 3 played: {how}.</source>
        <translation>Jouées&#xa0;: {played} sur 3&#xa0;; {how}.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Série&#xa0;: %n jour.</numerusform>
            <numerusform>Série&#xa0;: %n jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the hand of Draw to start a streak.</source>
        <translation>Jouez la donne Avec pioche pour lancer une série.</translation>
    </message>
    <message>
        <source>(expert {score})</source>
        <translation>(expert {score})</translation>
    </message>
    <message>
        <source>streak {days}</source>
        <translation>série {days}</translation>
    </message>
    <message>
        <source>Dominoes {day}: {results}</source>
        <translation>Dominos {day}&#xa0;: {results}</translation>
    </message>
    <message>
        <source>you did better</source>
        <translation>vous l’emportez</translation>
    </message>
    <message>
        <source>the expert did better</source>
        <translation>l’expert fait mieux</translation>
    </message>
    <message>
        <source>you were level</source>
        <translation>c’est l’égalité</translation>
    </message>
</context>
<context>
    <name>DayPage</name>
    <message>
        <source>Today’s deals</source>
        <translation>Donnes du jour</translation>
    </message>
    <message>
        <source>Another day’s deals</source>
        <translation>Donnes d’autres jours</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 another month</source>
        <translation>Flèches&#xa0;: aller · %1&#xa0;: choisir · %2&#xa0;: autre mois</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Finish yesterday’s hand</source>
        <translation>Finir la donne d’hier</translation>
    </message>
    <message>
        <source>Back to today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Everybody gets the same tiles, and the expert plays them too. Your first attempt counts, and has no hints.</source>
        <translation>Tout le monde a les mêmes dominos, et l’expert les joue aussi. Votre premier essai compte, et se joue sans indice.</translation>
    </message>
</context>
<context>
    <name>Descriptions</name>
    <message>
        <source>The hand is face down.</source>
        <translation>La main est face cachée.</translation>
    </message>
    <message>
        <source>The rest: {tiles}.</source>
        <translation>Les autres&#xa0;: {tiles}.</translation>
    </message>
    <message>
        <source>None fits: {tiles}.</source>
        <translation>Aucun ne va&#xa0;: {tiles}.</translation>
    </message>
    <message>
        <source>Boneyard: {count}.</source>
        <translation>Pioche&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Unseen tiles with {counts}.</source>
        <translation>Dominos cachés avec {counts}.</translation>
    </message>
    <message>
        <source>Scores. {scores}</source>
        <translation>Scores. {scores}</translation>
    </message>
    <message>
        <source>Scores. {scores} The lowest wins; {goal}.</source>
        <translation>Scores. {scores} Le plus bas gagne&#xa0;; {goal}.</translation>
    </message>
    <message>
        <source>Scores. {scores} First to {target}.</source>
        <translation>Scores. {scores} Partie en {target}.</translation>
    </message>
    <message>
        <source>Scores. {scores} Reaching {target} loses.</source>
        <translation>Scores. {scores} Qui atteint {target} perd.</translation>
    </message>
    <message>
        <source>{name}, on turn: score {score}, {count}</source>
        <translation>{name}, à son tour&#xa0;: score {score}, {count}</translation>
    </message>
    <message>
        <source>{name}: score {score}, {count}</source>
        <translation>{name}&#xa0;: score {score}, {count}</translation>
    </message>
    <message>
        <source>partner</source>
        <translation>allié</translation>
    </message>
    <message>
        <source>You held {tiles}: {pips} in all.</source>
        <translation>Vous aviez {tiles}&#xa0;: {pips} en tout.</translation>
    </message>
    <message>
        <source>{name} held {tiles}: {pips} in all.</source>
        <translation>{name} avait {tiles}&#xa0;: {pips} en tout.</translation>
    </message>
    <message>
        <source>You hold {tiles}: {pips} in all.</source>
        <translation>Vous avez {tiles}&#xa0;: {pips} en tout.</translation>
    </message>
    <message>
        <source>{name} holds {tiles}: {pips} in all.</source>
        <translation>{name} a {tiles}&#xa0;: {pips} en tout.</translation>
    </message>
    <message>
        <source>In your hand: {tiles}.</source>
        <translation>En main&#xa0;: {tiles}.</translation>
    </message>
    <message>
        <source>In the hand of {name}: {tiles}.</source>
        <translation>{name} a en main&#xa0;: {tiles}.</translation>
    </message>
    <message>
        <source>Boneyard: {tiles}.</source>
        <translation>Pioche&#xa0;: {tiles}.</translation>
    </message>
    <message>
        <source>Hand {hand}: you scored {points}.</source>
        <translation>Manche {hand}&#xa0;: {points} pour vous.</translation>
    </message>
    <message>
        <source>Hand {hand}: {name} scored {points}.</source>
        <translation>Manche {hand}&#xa0;: {points} pour {name}.</translation>
    </message>
    <message>
        <source>Hand {hand}: {names} scored {points}.</source>
        <translation>Manche {hand}&#xa0;: {points} pour {names}.</translation>
    </message>
    <message>
        <source>Hand {hand}: no score.</source>
        <translation>Manche {hand}&#xa0;: aucun point.</translation>
    </message>
</context>
<context>
    <name>Devices</name>
    <message>
        <source>Cross</source>
        <translation>Croix</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>%1, page %2 of %3</source>
        <translation>%1, page %2 sur %3</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>EndMarker</name>
    <message>
        <source>Lay it on %1</source>
        <translation>Poser&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>EnginePages</name>
    <message>
        <source>The lowest wins</source>
        <translation>Le plus bas gagne</translation>
    </message>
    <message>
        <source>When somebody goes out, or nobody can lay, each player scores the pips that they still hold. The next hand starts from the next double down. After the last hand, the lowest total wins.</source>
        <translation>Quand quelqu’un finit, ou que personne ne peut poser, chacun marque les points qui lui restent. La manche suivante part du double inférieur. À la fin, le total le plus bas gagne.</translation>
    </message>
</context>
<context>
    <name>EngineSentences</name>
    <message>
        <source>{tile}, does not fit</source>
        <translation>{tile}, ne va pas</translation>
    </message>
    <message>
        <source>{tile}, goes on {places}</source>
        <translation>{tile}, va sur {places}</translation>
    </message>
    <message>
        <source>No place is open.</source>
        <translation>Aucune place n’est libre.</translation>
    </message>
    <message>
        <source>The engine is {tile}.</source>
        <translation>Locomotive&#xa0;: {tile}.</translation>
    </message>
    <message>
        <source>The {tile} does not fit: it would need {numbers}.</source>
        <translation>Le {tile} ne va pas&#xa0;: il faudrait {numbers}.</translation>
    </message>
    <message>
        <source>Each scores the pips left in hand. Lowest total: {names}, with {total}.</source>
        <translation>Chacun marque ses points restants. Total le plus bas&#xa0;: {names}, avec {total}.</translation>
    </message>
    <message>
        <source>The double blank costs {points}.</source>
        <translation>Le double blanc coûte {points}.</translation>
    </message>
    <message>
        <source>Match over.</source>
        <translation>Partie terminée.</translation>
    </message>
    <message>
        <source>Nothing fits, so draw. In this game you draw only one tile.</source>
        <translation>Rien ne va&#xa0;: piochez. Ici, on ne pioche qu’un domino.</translation>
    </message>
    <message>
        <source>The pips left in your hand count against you, so shed the heavy tiles.</source>
        <translation>Les points restés en main comptent contre vous&#xa0;: lâchez les dominos lourds.</translation>
    </message>
</context>
<context>
    <name>Exhibit</name>
    <message>
        <source>in hand</source>
        <translation>en main</translation>
    </message>
    <message>
        <source>unseen</source>
        <translation>caché</translation>
    </message>
    <message>
        <source>laid</source>
        <translation>posé</translation>
    </message>
</context>
<context>
    <name>ExplanationScreen</name>
    <message>
        <source>Take the lesson</source>
        <translation>Suivre la leçon</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Saved as {path}</source>
        <translation>Enregistré sous {path}</translation>
    </message>
    <message>
        <source>It could not be saved: {cause}.</source>
        <translation>Enregistrement raté&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>le disque est plein</translation>
    </message>
    <message>
        <source>the folder may not be written to</source>
        <translation>le dossier est protégé en écriture</translation>
    </message>
    <message>
        <source>a file stands where a folder should be</source>
        <translation>un fichier occupe la place d’un dossier</translation>
    </message>
    <message>
        <source>another copy of the game is using the folder</source>
        <translation>une autre copie du jeu utilise le dossier</translation>
    </message>
</context>
<context>
    <name>FeetPages</name>
    <message>
        <source>The engine</source>
        <translation>La locomotive</translation>
    </message>
    <message>
        <source>Each hand starts from a double, the engine, which takes four tiles before anything else is laid. Lay one tile a turn, on any end. If you cannot, draw one, and pass if that does not fit.</source>
        <translation>Chaque manche part d’un double, la locomotive, qui reçoit quatre dominos avant tout autre coup. Posez un domino par tour, à n’importe quel bout. Sinon, piochez-en un, et passez s’il ne va pas.</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Pattes</translation>
    </message>
    <message>
        <source>Every other double is a foot, and needs three toes before anybody may lay elsewhere. The toes still owed are lit.</source>
        <translation>Tout autre double est une patte&#xa0;: il lui faut trois doigts avant qu’on pose ailleurs. Les doigts manquants sont éclairés.</translation>
    </message>
    <message>
        <source>takes</source>
        <translation>reçoit</translation>
    </message>
    <message>
        <source>Double blank</source>
        <translation>Double blanc</translation>
    </message>
    <message>
        <source>Being left with it costs 50.</source>
        <translation>Le garder en main coûte 50.</translation>
    </message>
    <message>
        <source>At this table</source>
        <translation>À cette table</translation>
    </message>
    <message>
        <source>Once the felt is full, each foot lies by itself and shows only the last tile of each toe. Ask for the line to see them all.</source>
        <translation>Quand le tapis est plein, chaque patte est mise à part et ne montre que le bout de chaque doigt. Demandez la ligne pour tout voir.</translation>
    </message>
</context>
<context>
    <name>FeetPicture</name>
    <message>
        <source>The feet</source>
        <translation>Les pattes</translation>
    </message>
</context>
<context>
    <name>FeetSentences</name>
    <message>
        <source>the {tile}</source>
        <translation>le {tile}</translation>
    </message>
    <message>
        <source>the {tile} against {other}</source>
        <translation>le {tile} contre {other}</translation>
    </message>
    <message numerus="yes">
        <source>The double {number} needs %n more tile(s) first.</source>
        <translation>
            <numerusform>Il faut d’abord %n domino de plus au double {number}.</numerusform>
            <numerusform>Il faut d’abord %n dominos de plus au double {number}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ends show {numbers}.</source>
        <translation>Aux bouts&#xa0;: {numbers}.</translation>
    </message>
    <message>
        <source>Laid since: {tiles}.</source>
        <translation>Posés depuis&#xa0;: {tiles}.</translation>
    </message>
    <message>
        <source>The engine takes four tiles before anything else is laid.</source>
        <translation>La locomotive reçoit d’abord quatre dominos.</translation>
    </message>
    <message>
        <source>The felt is full, so each foot lies by itself. Dim tiles are done with.</source>
        <translation>Le tapis est plein&#xa0;: chaque patte est à part. Les dominos grisés ne servent plus.</translation>
    </message>
    <message>
        <source>A double is a foot: it needs three toes before anybody lays elsewhere.</source>
        <translation>Un double est une patte&#xa0;: il lui faut trois doigts avant qu’on pose ailleurs.</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>Choose a folder</source>
        <translation>Choisir un dossier</translation>
    </message>
    <message>
        <source>Open a match</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Choose a record, or drop one on the window at any time.</source>
        <translation>Choisissez un fichier, ou déposez-en un sur la fenêtre à tout moment.</translation>
    </message>
    <message>
        <source>Save in this folder</source>
        <translation>Enregistrer ici</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Dominoes is already open, so nothing played in this window is saved.</source>
        <translation>Dominos est déjà ouvert&#xa0;: rien de ce qui se joue dans cette fenêtre n’est enregistré.</translation>
    </message>
    <message>
        <source>{file} was missing, so its last good copy is used.</source>
        <translation>{file} manquait&#xa0;: sa dernière bonne copie est utilisée.</translation>
    </message>
    <message>
        <source>{file} is from a newer version of Dominoes, so it is left as it is.</source>
        <translation>{file} vient d’une version plus récente de Dominos, et reste tel quel.</translation>
    </message>
    <message>
        <source>{file} cannot be read, so it is left as it is.</source>
        <translation>{file} est illisible, et reste tel quel.</translation>
    </message>
    <message numerus="yes">
        <source>%n past match(es) had gone missing, and came back from spare/.</source>
        <translation>
            <numerusform>%n ancienne partie avait disparu, et a été reprise de spare/.</numerusform>
            <numerusform>%n anciennes parties avaient disparu, et ont été reprises de spare/.</numerusform>
        </translation>
    </message>
    <message>
        <source>{file} was damaged and is set aside as {kept}; its last good copy is used.</source>
        <translation>{file}, abîmé, est mis de côté sous {kept}&#xa0;; sa dernière bonne copie est utilisée.</translation>
    </message>
    <message>
        <source>{file} was damaged and is set aside as {kept}; what is sound in it is used.</source>
        <translation>{file}, abîmé, est mis de côté sous {kept}&#xa0;; ce qui est intact est utilisé.</translation>
    </message>
    <message>
        <source>{file} was damaged and is set aside as {kept}; it had no good copy.</source>
        <translation>{file}, abîmé, est mis de côté sous {kept}&#xa0;; il n’avait pas de bonne copie.</translation>
    </message>
</context>
<context>
    <name>FiveUpPages</name>
    <message>
        <source>Count the ends</source>
        <translation>Total des bouts</translation>
    </message>
    <message>
        <source>After each tile the open ends are added up. If they make a multiple of five, you peg one point for each five. The first to 61 wins at once.</source>
        <translation>Après chaque domino, on additionne les bouts libres. S’ils font un multiple de cinq, vous marquez un point par cinq. Le premier à 61 gagne aussitôt.</translation>
    </message>
    <message>
        <source>12 + 3 pegs 3</source>
        <translation>12 + 3 vaut 3</translation>
    </message>
    <message>
        <source>Every double spins</source>
        <translation>Tout double est pivot</translation>
    </message>
    <message>
        <source>A double takes a tile on each long side, and then one on each end. It counts both its halves until both long sides are covered, and nothing after that.</source>
        <translation>Un double reçoit un domino sur chaque grand côté, puis un à chaque bout. Il compte ses deux moitiés jusqu’à ce que ses grands côtés soient couverts, puis plus rien.</translation>
    </message>
    <message>
        <source>2 + 0 is 2</source>
        <translation>2 + 0 font 2</translation>
    </message>
    <message>
        <source>The end of a hand</source>
        <translation>La fin de la manche</translation>
    </message>
    <message>
        <source>Each player has five tiles, and draws until one fits. Going out, or being lightest in a block, pegs the others’ pips to the nearest five. Whoever went out leads any tile.</source>
        <translation>Chacun a cinq dominos, et pioche jusqu’à pouvoir poser. Qui finit, ou a le moins de points en jeu bloqué, marque ceux des autres à cinq près. Qui a fini ouvre librement.</translation>
    </message>
</context>
<context>
    <name>FiveUpSentences</name>
    <message>
        <source>the {tile}</source>
        <translation>le {tile}</translation>
    </message>
    <message>
        <source>the {tile} against {other}</source>
        <translation>le {tile} contre {other}</translation>
    </message>
    <message>
        <source>The ends show {numbers}.</source>
        <translation>Aux bouts&#xa0;: {numbers}.</translation>
    </message>
    <message>
        <source>Pips left: {sum}. To the nearest five, that pegs {points}.</source>
        <translation>Reste&#xa0;: {sum}. Arrondi à cinq près, cela marque {points}.</translation>
    </message>
    <message>
        <source>The ends are added up. A multiple of five pegs one point for each five.</source>
        <translation>On additionne les bouts. Un multiple de cinq vaut un point par cinq.</translation>
    </message>
    <message>
        <source>A double counts both its halves until both long sides are covered.</source>
        <translation>Un double compte ses deux moitiés tant qu’un grand côté est libre.</translation>
    </message>
    <message>
        <source>Every double is a spinner. With both sides covered it counts nothing, and takes two more.</source>
        <translation>Tout double est un pivot. Couvert des deux côtés, il ne compte plus et offre deux bouts.</translation>
    </message>
</context>
<context>
    <name>ForcedMoves</name>
    <message>
        <source>There is only one move, so it is played for you.</source>
        <translation>Un seul coup possible&#xa0;: il est joué pour vous.</translation>
    </message>
</context>
<context>
    <name>FriendsDialog</name>
    <message>
        <source>Play with friends</source>
        <translation>Jouer entre amis</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Créer une table</translation>
    </message>
    <message>
        <source>Friends use their phones as their racks, or join from their own computers</source>
        <translation>Vos amis ont leur main sur leur téléphone, ou jouent depuis leur ordinateur</translation>
    </message>
    <message>
        <source>Join a table</source>
        <translation>Rejoindre une table</translation>
    </message>
    <message>
        <source>With the link that its host gives you</source>
        <translation>Avec le lien donné par son hôte</translation>
    </message>
</context>
<context>
    <name>FriendsMenus</name>
    <message>
        <source>Link</source>
        <translation>Lien</translation>
    </message>
    <message>
        <source>Stop hosting?</source>
        <translation>Fermer la table&#xa0;?</translation>
    </message>
    <message>
        <source>Your guests are sent away, their seats come to this screen, and the link stops working.</source>
        <translation>Vos invités sont renvoyés, leurs places passent sur cet écran, et le lien ne marche plus.</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Fermer la table</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Retirer %1&#xa0;?</translation>
    </message>
    <message>
        <source>A machine plays their seat while you host this match.</source>
        <translation>Une machine joue à sa place tant que vous hébergez cette partie.</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
</context>
<context>
    <name>GameChoice</name>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
</context>
<context>
    <name>GameTexts</name>
    <message>
        <source>Draw</source>
        <translation>Avec pioche</translation>
    </message>
    <message>
        <source>Match the ends, and draw when nothing fits.</source>
        <translation>Posez aux bouts, et piochez si rien ne va.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Sans pioche</translation>
    </message>
    <message>
        <source>No drawing: when nothing fits, you pass.</source>
        <translation>Pas de pioche&#xa0;: si rien ne va, on passe.</translation>
    </message>
    <message>
        <source>Matador</source>
        <translation>Matador</translation>
    </message>
    <message>
        <source>Halves that touch must add up to seven.</source>
        <translation>Les moitiés en contact doivent faire sept.</translation>
    </message>
    <message>
        <source>Mexican Train</source>
        <translation>Train mexicain</translation>
    </message>
    <message>
        <source>Build your own train, and empty your hand first.</source>
        <translation>Formez votre train, et videz votre main en premier.</translation>
    </message>
    <message>
        <source>Chicken Foot</source>
        <translation>Patte de poulet</translation>
    </message>
    <message>
        <source>Every double grows three toes.</source>
        <translation>Chaque double a trois doigts.</translation>
    </message>
    <message>
        <source>All Fives</source>
        <translation>Cinq partout</translation>
    </message>
    <message>
        <source>Score whenever the ends add up to a multiple of five.</source>
        <translation>Marquez quand les bouts font un multiple de cinq.</translation>
    </message>
    <message>
        <source>All Threes</source>
        <translation>Trois partout</translation>
    </message>
    <message>
        <source>Score whenever the ends add up to a multiple of three.</source>
        <translation>Marquez quand les bouts font un multiple de trois.</translation>
    </message>
    <message>
        <source>Fives and Threes</source>
        <translation>Cinq et trois</translation>
    </message>
    <message>
        <source>The pub game: count both, and land on 61 exactly.</source>
        <translation>Le jeu des pubs&#xa0;: comptez les deux, visez 61 pile.</translation>
    </message>
    <message>
        <source>Bergen</source>
        <translation>Bergen</translation>
    </message>
    <message>
        <source>Score by making both ends alike.</source>
        <translation>Marquez en égalant les deux bouts.</translation>
    </message>
    <message>
        <source>Five-Up</source>
        <translation>Five-Up</translation>
    </message>
    <message>
        <source>Every double spins, and fives are pegged.</source>
        <translation>Tout double est pivot, un point par cinq.</translation>
    </message>
    <message>
        <source>Kozel</source>
        <translation>Kozel</translation>
    </message>
    <message>
        <source>The Russian goat: reach 101, and you lose.</source>
        <translation>La chèvre russe&#xa0;: à 101, vous perdez.</translation>
    </message>
    <message>
        <source>Texas 42</source>
        <translation>Texas 42</translation>
    </message>
    <message>
        <source>Bid, name trump and take tricks, for marks.</source>
        <translation>Enchères, atout et plis, pour des marques.</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Two against two, with every tile dealt.</source>
        <translation>Deux contre deux, tout est distribué.</translation>
    </message>
    <message>
        <source>Cuban</source>
        <translation>Cubain</translation>
    </message>
    <message>
        <source>Two against two with a double-nine set.</source>
        <translation>Deux contre deux, au jeu double neuf.</translation>
    </message>
    <message>
        <source>Dominican</source>
        <translation>Dominicain</translation>
    </message>
    <message>
        <source>To 200, with a bonus for making the others pass.</source>
        <translation>En 200, avec une prime si vous faites passer.</translation>
    </message>
    <message>
        <source>Puerto Rican</source>
        <translation>Portoricain</translation>
    </message>
    <message>
        <source>To 500, with big bonuses for how you go out.</source>
        <translation>En 500, avec de grosses primes pour bien finir.</translation>
    </message>
    <message>
        <source>Jamaican</source>
        <translation>Jamaïcain</translation>
    </message>
    <message>
        <source>Six love: win six hands while they win none.</source>
        <translation>Six love&#xa0;: gagnez six manches à zéro.</translation>
    </message>
    <message>
        <source>Brazilian</source>
        <translation>Brésilien</translation>
    </message>
    <message>
        <source>To six. The right last tile scores up to four.</source>
        <translation>En six. Le bon domino final vaut jusqu’à quatre.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classiques</translation>
    </message>
    <message>
        <source>For up to eight</source>
        <translation>Jusqu’à huit</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>À compter</translation>
    </message>
    <message>
        <source>Two against two</source>
        <translation>2 contre 2</translation>
    </message>
    <message>
        <source>{fewest} to {most} players</source>
        <translation>{fewest} à {most} joueurs</translation>
    </message>
    <message>
        <source>{most} players</source>
        <translation>{most} joueurs</translation>
    </message>
    <message>
        <source>{seats}, about {minutes} minutes</source>
        <translation>{seats}, environ {minutes} minutes</translation>
    </message>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>{fewest}–{most} joueurs</translation>
    </message>
    <message>
        <source>{seats} · {minutes} min</source>
        <translation>{seats} · {minutes} min</translation>
    </message>
    <message>
        <source>{fewest} or {most} players</source>
        <translation>{fewest} ou {most} joueurs</translation>
    </message>
</context>
<context>
    <name>GamesHelp</name>
    <message>
        <source>The match on the table</source>
        <translation>La partie en cours</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>All the games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 on a game shows its rules</source>
        <translation>Flèches&#xa0;: aller · %1&#xa0;: choisir · %2 sur un jeu&#xa0;: ses règles</translation>
    </message>
</context>
<context>
    <name>Gaps</name>
    <message>
        <source>You drew on {numbers}</source>
        <translation>Vous avez pioché sur les {numbers}</translation>
    </message>
    <message>
        <source>{name} drew on {numbers}</source>
        <translation>{name} a pioché sur les {numbers}</translation>
    </message>
    <message>
        <source>You were stuck on {numbers}</source>
        <translation>Vous étiez sans {numbers}</translation>
    </message>
    <message>
        <source>{name} was stuck on {numbers}</source>
        <translation>{name} était sans {numbers}</translation>
    </message>
</context>
<context>
    <name>Glances</name>
    <message>
        <source>Beat {name} at {game}</source>
        <translation>Battez {name}&#xa0;: {game}</translation>
    </message>
    <message>
        <source>At the top in {game}</source>
        <translation>Au sommet&#xa0;: {game}</translation>
    </message>
    <message>
        <source>{earned} of {all} badges</source>
        <translation>Badges&#xa0;: {earned} sur {all}</translation>
    </message>
    <message>
        <source>{beaten} of {rungs} beaten</source>
        <translation>{beaten}/{rungs} battus</translation>
    </message>
    <message>
        <source>new to you</source>
        <translation>à découvrir</translation>
    </message>
</context>
<context>
    <name>GuestDialog</name>
    <message>
        <source>Where does %1 sit?</source>
        <translation>Où s’assoit %1&#xa0;?</translation>
    </message>
    <message>
        <source>Their own chair</source>
        <translation>Sa propre place</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Place %1</translation>
    </message>
    <message>
        <source>A new chair</source>
        <translation>Une place de plus</translation>
    </message>
    <message>
        <source>In place of: %1</source>
        <translation>Remplace&#xa0;: %1</translation>
    </message>
    <message>
        <source>Starts a new match</source>
        <translation>Lance une nouvelle partie</translation>
    </message>
    <message>
        <source>This is my own phone</source>
        <translation>C’est mon téléphone</translation>
    </message>
    <message>
        <source>Give the seat back</source>
        <translation>Rendre la place</translation>
    </message>
    <message>
        <source>Lend the seat to a machine</source>
        <translation>Prêter la place à une machine</translation>
    </message>
    <message>
        <source>Until they ask for it back</source>
        <translation>Jusqu’à ce que la personne la reprenne</translation>
    </message>
    <message>
        <source>Take the seat to this screen</source>
        <translation>Prendre la place sur cet écran</translation>
    </message>
    <message>
        <source>Until they are back. Everybody is told</source>
        <translation>Jusqu’à son retour. Tous sont prévenus</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>GuestNotices</name>
    <message>
        <source>{name} is back.</source>
        <translation>Revoilà {name}.</translation>
    </message>
    <message>
        <source>{name} asks to join. See Friends, in the pause menu.</source>
        <translation>{name} demande à entrer. Voir Amis, dans le menu de pause.</translation>
    </message>
    <message>
        <source>{name} is away. Wait, or see Friends, in the pause menu.</source>
        <translation>{name} n’est pas là. Attendez, ou voyez Amis, au menu Pause.</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Contrôles</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Astuces</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Learn with a guided hand</source>
        <translation>Apprendre en jouant</translation>
    </message>
    <message>
        <source>Something not working?</source>
        <translation>Un problème&#xa0;?</translation>
    </message>
</context>
<context>
    <name>HintBar</name>
    <message>
        <source>pass</source>
        <translation>passer</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>piocher</translation>
    </message>
    <message>
        <source>hurry</source>
        <translation>plus vite</translation>
    </message>
    <message>
        <source>move</source>
        <translation>aller</translation>
    </message>
    <message>
        <source>choose</source>
        <translation>choisir</translation>
    </message>
    <message>
        <source>back</source>
        <translation>retour</translation>
    </message>
    <message>
        <source>close</source>
        <translation>fermer</translation>
    </message>
    <message>
        <source>pick a tile</source>
        <translation>choisir</translation>
    </message>
    <message>
        <source>lay it</source>
        <translation>poser</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>indice</translation>
    </message>
    <message>
        <source>line up</source>
        <translation>aligner</translation>
    </message>
    <message>
        <source>tricks</source>
        <translation>plis</translation>
    </message>
    <message>
        <source>pick an end</source>
        <translation>choisir le bout</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>end turn</source>
        <translation>finir le tour</translation>
    </message>
    <message>
        <source>claim the rest</source>
        <translation>réclamer le reste</translation>
    </message>
    <message>
        <source>look</source>
        <translation>voir</translation>
    </message>
    <message>
        <source>continue</source>
        <translation>continuer</translation>
    </message>
    <message>
        <source>review</source>
        <translation>revoir</translation>
    </message>
    <message>
        <source>rematch</source>
        <translation>revanche</translation>
    </message>
    <message>
        <source>step</source>
        <translation>parcourir</translation>
    </message>
    <message>
        <source>details</source>
        <translation>détails</translation>
    </message>
    <message>
        <source>try again</source>
        <translation>réessayer</translation>
    </message>
    <message>
        <source>skip ahead</source>
        <translation>avancer</translation>
    </message>
    <message>
        <source>Tap a tile to play it, or the contract to see the tricks</source>
        <translation>Touchez un domino pour le jouer, le contrat pour voir les plis</translation>
    </message>
    <message>
        <source>Tap a tile to lay it, or drag it left to line it up</source>
        <translation>Touchez pour poser, ou glissez à gauche pour aligner</translation>
    </message>
    <message>
        <source>Tap a raised tile, or drag it to an end</source>
        <translation>Touchez un domino levé, ou glissez-le à un bout</translation>
    </message>
    <message>
        <source>Tap a tile, or drag it to an end</source>
        <translation>Touchez un domino, ou glissez-le à un bout</translation>
    </message>
    <message>
        <source>Tap an end, or the felt to go back</source>
        <translation>Touchez un bout, ou le tapis pour revenir</translation>
    </message>
    <message>
        <source>Tap L or R, or the felt to go back</source>
        <translation>Touchez G ou D, ou le tapis pour revenir</translation>
    </message>
    <message>
        <source>Tap Pass</source>
        <translation>Touchez Passer</translation>
    </message>
    <message>
        <source>Tap the boneyard to draw</source>
        <translation>Touchez la pioche</translation>
    </message>
    <message>
        <source>Tap another tile, or End turn</source>
        <translation>Touchez un domino, ou Terminer</translation>
    </message>
    <message>
        <source>Tap a call to point at it, and again to make it</source>
        <translation>Touchez une annonce, puis encore pour la valider</translation>
    </message>
    <message>
        <source>Tap Claim, or a tile to play on</source>
        <translation>Touchez Réclamer, ou jouez un domino</translation>
    </message>
    <message>
        <source>Tap the cover to look</source>
        <translation>Touchez le cache pour voir</translation>
    </message>
    <message>
        <source>Tap Continue, or Coach to review the hand</source>
        <translation>Touchez Continuer, ou Coach pour revoir la manche</translation>
    </message>
    <message>
        <source>Tap Rematch, or choose another tab</source>
        <translation>Touchez Revanche, ou un autre onglet</translation>
    </message>
    <message>
        <source>Tap a button</source>
        <translation>Touchez un bouton</translation>
    </message>
    <message>
        <source>Step through with the arrows</source>
        <translation>Avancez avec les flèches</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>pause</translation>
    </message>
    <message>
        <source>tabs</source>
        <translation>onglets</translation>
    </message>
    <message>
        <source>ask</source>
        <translation>demander</translation>
    </message>
    <message>
        <source>help</source>
        <translation>aide</translation>
    </message>
    <message>
        <source>Tap to hurry</source>
        <translation>Touchez&#xa0;: plus vite</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>That match can no longer be read.</source>
        <translation>Cette partie n’est plus lisible.</translation>
    </message>
    <message>
        <source>That match is too long to export: the file could not be opened again.</source>
        <translation>Cette partie est trop longue à exporter&#xa0;: le fichier ne pourrait pas être rouvert.</translation>
    </message>
    <message>
        <source>The history of {name} is deleted.</source>
        <translation>Historique effacé pour {name}.</translation>
    </message>
    <message>
        <source>Everybody’s history is deleted.</source>
        <translation>Tous les historiques sont effacés.</translation>
    </message>
    <message>
        <source>Your history is deleted.</source>
        <translation>Votre historique est effacé.</translation>
    </message>
    <message>
        <source>The history could not be deleted: {cause}.</source>
        <translation>L’historique n’a pas pu être effacé&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>{title} (house rules)</source>
        <translation>{title} (règles maison)</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation>{won} sur {played}</translation>
    </message>
    <message>
        <source>{game}, against the {level} machine</source>
        <translation>{game}, contre la machine ({level})</translation>
    </message>
    <message>
        <source>{game} for {seats}, with other people</source>
        <translation>{game} à {seats}, avec d’autres personnes</translation>
    </message>
    <message>
        <source>{game} for {seats}, against machines up to {level}</source>
        <translation>{game} à {seats}, contre des machines, niveau {level} au plus</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Parties gagnées</translation>
    </message>
    <message>
        <source>Hands won</source>
        <translation>Manches prises</translation>
    </message>
    <message>
        <source>Points a hand</source>
        <translation>Points par manche</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Série en cours</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message numerus="yes">
        <source>%n hand(s)</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches together: {matches}. Points: {one} to {other}.</source>
        <translation>Parties ensemble&#xa0;: {matches}. Points&#xa0;: {one} à {other}.</translation>
    </message>
    <message>
        <source>{one} against {other}: {won} – {lost}</source>
        <translation>{one} contre {other}&#xa0;: {won} – {lost}</translation>
    </message>
    <message>
        <source>{one} against {other}: {won} to {lost}</source>
        <translation>{one} contre {other}&#xa0;: {won} à {lost}</translation>
    </message>
    <message>
        <source>date unknown</source>
        <translation>date inconnue</translation>
    </message>
    <message>
        <source>house rules</source>
        <translation>règles maison</translation>
    </message>
    <message>
        <source>from a file</source>
        <translation>d’un fichier</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>assistée</translation>
    </message>
    <message>
        <source>accuracy {figures}</source>
        <translation>précision {figures}</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Face à face</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Finish a match, and your results will be here.</source>
        <translation>Finissez une partie, et vos résultats seront ici.</translation>
    </message>
    <message>
        <source>Matches won against each other person.</source>
        <translation>Parties gagnées contre chaque personne.</translation>
    </message>
    <message>
        <source>Finish a match against another person, and the totals between you will be here.</source>
        <translation>Finissez une partie contre une autre personne, et votre bilan sera ici.</translation>
    </message>
    <message>
        <source>Every finished match is kept here, to review or export.</source>
        <translation>Chaque partie finie est gardée ici, à revoir ou à exporter.</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Ouvrir un fichier</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>HistoryMenus</name>
    <message>
        <source>Reset your history?</source>
        <translation>Effacer l’historique&#xa0;?</translation>
    </message>
    <message>
        <source>Reset the history of %1?</source>
        <translation>%1&#xa0;: effacer son historique&#xa0;?</translation>
    </message>
    <message>
        <source>The finished matches are deleted for good, with the statistics, best scores, ratings and achievements.</source>
        <translation>Les parties finies sont effacées pour de bon, avec les statistiques, records, classements et badges.</translation>
    </message>
    <message>
        <source>Other people keep theirs, shared matches too, unless you choose everybody.</source>
        <translation>Les autres gardent les leurs, même les parties communes, sauf si vous effacez pour tous.</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>Les effacer</translation>
    </message>
    <message>
        <source>Delete yours</source>
        <translation>Effacer le vôtre</translation>
    </message>
    <message>
        <source>Delete %1’s</source>
        <translation>Effacer pour %1</translation>
    </message>
    <message>
        <source>Delete everybody’s</source>
        <translation>Effacer pour tous</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Les garder</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>A new match</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Your best {total} · {game}, against {rival}</source>
        <translation>Votre record&#xa0;: {total} · {game}, contre {rival}</translation>
    </message>
    <message>
        <source>Best of {name}: {total} · {game}, against {rival}</source>
        <translation>{name}, record&#xa0;: {total} · {game}, contre {rival}</translation>
    </message>
    <message>
        <source>Your wins: {total} · {game}, against {rival}</source>
        <translation>Vos victoires&#xa0;: {total} · {game}, contre {rival}</translation>
    </message>
    <message>
        <source>Wins of {name}: {total} · {game}, against {rival}</source>
        <translation>{name}, victoires&#xa0;: {total} · {game}, contre {rival}</translation>
    </message>
</context>
<context>
    <name>HomeMenus</name>
    <message>
        <source>Throw this match away?</source>
        <translation>Supprimer cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>It cannot be continued afterwards, and is rated as lost.</source>
        <translation>Elle ne pourra pas être reprise, et comptera comme perdue.</translation>
    </message>
    <message>
        <source>It cannot be continued afterwards, and is not counted.</source>
        <translation>Elle ne pourra pas être reprise, et ne comptera pas.</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>La supprimer</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>La garder</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Dominoes</source>
        <translation>Dominos</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 on a game shows its rules</source>
        <translation>Flèches&#xa0;: aller · %1&#xa0;: choisir · %2 sur un jeu&#xa0;: ses règles</translation>
    </message>
    <message>
        <source>Home.</source>
        <translation>Accueil.</translation>
    </message>
    <message>
        <source>Unfinished matches</source>
        <translation>Parties en cours</translation>
    </message>
    <message numerus="yes">
        <source>%n other unfinished match(es)</source>
        <translation>
            <numerusform>%n autre partie en cours</numerusform>
            <numerusform>%n autres parties en cours</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s deals</source>
        <translation>Donnes du jour</translation>
    </message>
    <message>
        <source>One is under way</source>
        <translation>Une est en cours</translation>
    </message>
    <message>
        <source>%1 of 3 · streak %2</source>
        <translation>%1 sur 3 · série %2</translation>
    </message>
    <message>
        <source>%1 of 3 played</source>
        <translation>Jouées&#xa0;: %1 sur 3</translation>
    </message>
    <message>
        <source>Three hands a day</source>
        <translation>Trois par jour</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Leçons</translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) done</source>
        <translation>
            <numerusform>%n leçon faite</numerusform>
            <numerusform>%n leçons faites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n résolu</numerusform>
            <numerusform>%n résolus</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Leçons et problèmes</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to put right</source>
        <translation>
            <numerusform>%n erreur à corriger</numerusform>
            <numerusform>%n erreurs à corriger</numerusform>
        </translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>L’échelle</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>Jouer entre amis</translation>
    </message>
    <message>
        <source>Phones and computers</source>
        <translation>Mobiles et ordinateurs</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Vos jeux</translation>
    </message>
    <message>
        <source>All the games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sortir</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Your table</source>
        <translation>Votre table</translation>
    </message>
    <message>
        <source>Copies the link</source>
        <translation>Copie le lien</translation>
    </message>
    <message>
        <source>From anywhere, scan this with a phone, or send the link:</source>
        <translation>De partout, scannez ceci avec un mobile, ou envoyez le lien&#xa0;:</translation>
    </message>
    <message>
        <source>On the same network, scan this with a phone, or type:</source>
        <translation>Sur le même réseau, scannez ceci avec un mobile, ou tapez&#xa0;:</translation>
    </message>
    <message>
        <source>Choose this to copy the link.</source>
        <translation>Choisissez pour copier le lien.</translation>
    </message>
    <message>
        <source>On the table: %1</source>
        <translation>Sur la table&#xa0;: %1</translation>
    </message>
    <message>
        <source>Waiting for friends</source>
        <translation>En attente des amis</translation>
    </message>
    <message>
        <source>Each name appears here as they arrive. Choose it to give them a chair.</source>
        <translation>Chaque nom s’affiche ici à l’arrivée. Choisissez-le pour le placer.</translation>
    </message>
    <message>
        <source>Invite from afar…</source>
        <translation>Inviter de loin…</translation>
    </message>
    <message>
        <source>For friends who are on another network</source>
        <translation>Pour des amis sur un autre réseau</translation>
    </message>
    <message>
        <source>Give your name…</source>
        <translation>Donner votre nom…</translation>
    </message>
    <message>
        <source>Until then your friends see only a number</source>
        <translation>D’ici là, vos amis ne voient qu’un numéro</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>If a friend cannot connect, they may be on another network or a guest Wi-Fi, or this computer’s firewall may be in the way.</source>
        <translation>Si un ami n’arrive pas à se connecter, il est peut-être sur un autre réseau ou un Wi-Fi invité, ou le pare-feu de cet ordinateur le bloque.</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Fermer la table</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Autres jeux</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>À la table</translation>
    </message>
</context>
<context>
    <name>Hosting</name>
    <message>
        <source>The table cannot be opened: {cause}.</source>
        <translation>Impossible d’ouvrir la table&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>The link has changed, so your friends need this new one.</source>
        <translation>Le lien a changé&#xa0;: donnez celui-ci à vos amis.</translation>
    </message>
    <message>
        <source>asks to join</source>
        <translation>veut entrer</translation>
    </message>
    <message>
        <source>seat {number}</source>
        <translation>place {number}</translation>
    </message>
    <message>
        <source>playing on this screen</source>
        <translation>joue sur cet écran</translation>
    </message>
    <message>
        <source>a machine is standing in</source>
        <translation>une machine joue à sa place</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>en ligne</translation>
    </message>
    <message>
        <source>away</source>
        <translation>pas là</translation>
    </message>
    <message>
        <source>no chair</source>
        <translation>sans place</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>To keep these rules for another day</source>
        <translation>Pour garder ces règles pour plus tard</translation>
    </message>
    <message>
        <source>Keep by name</source>
        <translation>Nommer et garder</translation>
    </message>
    <message>
        <source>Usual rules</source>
        <translation>Règles usuelles</translation>
    </message>
    <message>
        <source>The game has its usual rules again.</source>
        <translation>Le jeu retrouve ses règles usuelles.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>Match an end</source>
        <translation>Posez à un bout</translation>
    </message>
    <message>
        <source>On your turn, lay one tile against either end of the line, so that the touching numbers are the same. The tiles that fit stand raised in your hand.</source>
        <translation>À votre tour, posez un domino à l’un des bouts de la ligne, de sorte que les numéros en contact soient les mêmes. Les dominos qui vont sont levés dans votre main.</translation>
    </message>
    <message>
        <source>needs a 2</source>
        <translation>il faut un 2</translation>
    </message>
    <message>
        <source>needs a 5</source>
        <translation>il faut un 5</translation>
    </message>
    <message>
        <source>The first tile</source>
        <translation>L’ouverture</translation>
    </message>
    <message>
        <source>Two players get seven tiles each; three or four get five. Whoever holds the highest double opens with it. If nobody has a double, the heaviest tile opens. Doubles lie crosswise.</source>
        <translation>À deux, chacun a sept dominos&#xa0;; à trois ou quatre, cinq. Qui a le plus fort double ouvre avec. Si personne n’a de double, le domino le plus lourd ouvre. Les doubles se posent en travers.</translation>
    </message>
    <message>
        <source>Nothing fits? Draw</source>
        <translation>Rien ne va&#xa0;? Piochez</translation>
    </message>
    <message>
        <source>The tiles not dealt are the boneyard. Draw from it until one fits, and lay that. If it is empty, pass. You may not draw or pass while you can lay.</source>
        <translation>Les dominos non distribués forment la pioche. Piochez jusqu’à ce qu’un domino aille, et posez-le. Si elle est vide, passez. Qui peut poser ne peut ni piocher ni passer.</translation>
    </message>
    <message>
        <source>no, again</source>
        <translation>non, autre</translation>
    </message>
    <message>
        <source>fits the 5</source>
        <translation>va sur le 5</translation>
    </message>
    <message>
        <source>Go out to score</source>
        <translation>Finir et marquer</translation>
    </message>
    <message>
        <source>Lay your last tile and you score all the pips, the dots, that the others still hold.</source>
        <translation>Posez votre dernier domino, et vous marquez tous les points que les autres ont encore en main.</translation>
    </message>
    <message>
        <source>= 16 points</source>
        <translation>= 16 points</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Jeu bloqué</translation>
    </message>
    <message>
        <source>When nobody can lay and the boneyard is empty, the player with the fewest pips scores what the others hold. If two tie for fewest, nobody scores.</source>
        <translation>Quand personne ne peut poser et que la pioche est vide, le joueur qui a le moins de points marque ceux des autres. En cas d’égalité, personne ne marque.</translation>
    </message>
    <message>
        <source>First to 100</source>
        <translation>Partie en 100</translation>
    </message>
    <message>
        <source>Hands are dealt until someone reaches 100. Your best is the highest total you have had at the end of a match against the machine, and is kept for each game and level.</source>
        <translation>On joue des manches jusqu’à ce que quelqu’un atteigne 100. Votre record est votre plus haut total en fin de partie contre la machine&#xa0;; il est gardé par jeu et par niveau.</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Autres jeux</translation>
    </message>
    <message>
        <source>That is Draw. Home has more games, each with its house rules. The Games page here explains each.</source>
        <translation>Voilà le jeu Avec pioche. L’accueil en a d’autres, avec leurs règles maison. La page Jeux les explique.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Le coach</translation>
    </message>
    <message>
        <source>Ask the coach for a hint, or to take back a move. After a hand, review it to see what was luck and what was play, and why. Then try a choice again, or swap seats and play the same deal with a rival’s tiles.</source>
        <translation>Demandez au coach un indice, ou d’annuler un coup. Après une manche, revoyez-la pour démêler la chance du jeu, et savoir pourquoi. Puis retentez un choix, ou changez de place et jouez la même donne avec la main d’un rival.</translation>
    </message>
    <message>
        <source>Round one screen</source>
        <translation>Sur un écran partagé</translation>
    </message>
    <message>
        <source>With two to four players, each hand stays covered until its owner asks to look. The others look away until the tile is laid.</source>
        <translation>De deux à quatre joueurs, chaque main reste cachée tant que son joueur ne demande pas à la voir. Les autres détournent les yeux jusqu’à la pose.</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>Show the whole trains</source>
        <translation>Voir les trains entiers</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a table</source>
        <translation>Rejoindre une table</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Lien</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Partir</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrer</translation>
    </message>
</context>
<context>
    <name>Joining</name>
    <message>
        <source>That is not a table’s link. One looks like http://192.168.1.20:7766/#k7m2q-x9fhd.</source>
        <translation>Ce n’est pas un lien de table. Exemple&#xa0;: http://192.168.1.20:7766/#k7m2q-x9fhd.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
</context>
<context>
    <name>KeptRulesDialog</name>
    <message>
        <source>Rules that you have kept</source>
        <translation>Vos règles gardées</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Jouer %1</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>Forget %1</source>
        <translation>Oublier %1</translation>
    </message>
</context>
<context>
    <name>KeySettings</name>
    <message>
        <source>%1 is taken: %2. Press another key.</source>
        <translation>%1 sert déjà&#xa0;: %2. Essayez une autre touche.</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <translation>%1 devient %2.</translation>
    </message>
    <message>
        <source>Press a key, or %1</source>
        <translation>Une touche, ou %1</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
</context>
<context>
    <name>KozelPages</name>
    <message>
        <source>The goat</source>
        <translation>La chèvre</translation>
    </message>
    <message>
        <source>Two play, and draw when nothing fits; or four, in pairs, with every tile dealt. When somebody goes out, the other side is charged its own pips. The side that reaches 101 is the goat, and has lost.</source>
        <translation>On joue à deux, en piochant si rien ne va, ou à quatre, par équipes, tout étant distribué. Quand quelqu’un finit, l’autre camp écope de ses propres points. Le camp qui atteint 101 est la chèvre, et a perdu.</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>Le départ</translation>
    </message>
    <message>
        <source>The double one opens the match, or else the next double up. After that, whoever laid the last tile leads any.</source>
        <translation>Le double un commence la partie, sinon le double suivant. Ensuite, qui a posé en dernier commence librement.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>A side on nought is charged nothing unless the charge is 13 or more.</source>
        <translation>Un camp à zéro n’écope de rien en dessous de 13 points.</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>A block is a fish, and the side with more pips is charged. If they tie, all the pips are carried, and the next hand’s losers pay those too.</source>
        <translation>Un jeu bloqué est un poisson&#xa0;: le camp qui a le plus de points en écope. À égalité, tous les points sont reportés sur les perdants de la manche suivante.</translation>
    </message>
    <message>
        <source>Double blank</source>
        <translation>Double blanc</translation>
    </message>
    <message>
        <source>Left alone in a hand, it weighs 25.</source>
        <translation>Resté seul en main, il pèse 25.</translation>
    </message>
</context>
<context>
    <name>KozelPicture</name>
    <message>
        <source>Carried</source>
        <translation>Report</translation>
    </message>
    <message>
        <source>{pips} to open</source>
        <translation>ouvre à {pips}</translation>
    </message>
</context>
<context>
    <name>KozelSentences</name>
    <message>
        <source>The first double from the ones up leads: lay the {tile}.</source>
        <translation>Le premier double dès le un commence&#xa0;: posez le {tile}.</translation>
    </message>
    <message>
        <source>Nobody has opened yet.</source>
        <translation>Personne n’a ouvert.</translation>
    </message>
    <message>
        <source>Not yet open: {names}.</source>
        <translation>Pas ouvert&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Carried: {pips}.</source>
        <translation>Report&#xa0;: {pips}.</translation>
    </message>
    <message>
        <source>Fish!</source>
        <translation>Poisson&#xa0;!</translation>
    </message>
    <message>
        <source>Fish, and tied: nobody is charged.</source>
        <translation>Poisson à égalité&#xa0;: personne n’écope.</translation>
    </message>
    <message>
        <source>You are out.</source>
        <translation>Vous finissez.</translation>
    </message>
    <message>
        <source>{name} is out.</source>
        <translation>{name} a fini.</translation>
    </message>
    <message>
        <source>You are charged {points}.</source>
        <translation>Vous écopez de {points}.</translation>
    </message>
    <message>
        <source>{name} is charged {points}.</source>
        <translation>{name} écope de {points}.</translation>
    </message>
    <message>
        <source>{names} are charged {points}.</source>
        <translation>{names}&#xa0;: {points} de pénalité.</translation>
    </message>
    <message>
        <source>Nobody is charged.</source>
        <translation>Personne n’écope.</translation>
    </message>
    <message>
        <source>Each side holds {pips}, and {carried} is carried to the next hand.</source>
        <translation>Chaque camp a {pips}&#xa0;; report de {carried} sur la manche suivante.</translation>
    </message>
    <message>
        <source>Pips left, and those carried: {sum}.</source>
        <translation>Points restants et reportés&#xa0;: {sum}.</translation>
    </message>
    <message>
        <source>Pips left: {sum}.</source>
        <translation>Reste&#xa0;: {sum}.</translation>
    </message>
    <message>
        <source>Nobody can play, so the side with more pips pays: the other holds {pips}.</source>
        <translation>Personne ne peut jouer&#xa0;: le camp le plus lourd paie, et l’autre a {pips}.</translation>
    </message>
    <message>
        <source>The double blank alone weighs {pips}.</source>
        <translation>Le double blanc seul pèse {pips}.</translation>
    </message>
    <message>
        <source>It takes {pips} to open.</source>
        <translation>Il faut {pips} pour ouvrir.</translation>
    </message>
    <message>
        <source>You are the goat!</source>
        <translation>La chèvre&#xa0;: vous&#xa0;!</translation>
    </message>
    <message>
        <source>{name} is the goat!</source>
        <translation>La chèvre&#xa0;: {name}&#xa0;!</translation>
    </message>
    <message>
        <source>{names} are the goats!</source>
        <translation>Les chèvres&#xa0;: {names}&#xa0;!</translation>
    </message>
    <message>
        <source>Here points are bad: the losers of a hand are charged their own pips.</source>
        <translation>Ici, les points pénalisent&#xa0;: les perdants d’une manche écopent des leurs.</translation>
    </message>
    <message>
        <source>A side on nought is charged nothing unless it is {opening} or more.</source>
        <translation>Un camp à zéro n’écope de rien en dessous de {opening}.</translation>
    </message>
    <message>
        <source>A tied fish has carried {carried}, which this hand’s losers will pay too.</source>
        <translation>Un poisson nul a reporté {carried}, que les perdants de cette manche paieront aussi.</translation>
    </message>
    <message>
        <source>Left alone in your hand, the double blank weighs {blank}. Lay it in time.</source>
        <translation>Resté seul dans votre main, le double blanc pèse {blank}. Posez-le à temps.</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>won {won} of {played}</source>
        <translation>gagné {won} sur {played}</translation>
    </message>
    <message>
        <source>{name}, {level}: rung {number} of {rungs}</source>
        <translation>{name}, {level}&#xa0;: échelon {number} sur {rungs}</translation>
    </message>
    <message>
        <source>A match is under way, and comes first. {title}: {score}.</source>
        <translation>Finissez d’abord la partie en cours. {title}&#xa0;: {score}.</translation>
    </message>
    <message>
        <source>No hints or take-backs. Your rating: {win} for a win, {loss} if you lose or give up.</source>
        <translation>Ni indice ni annulation. Elo&#xa0;: {win} si vous gagnez, {loss} si vous perdez ou abandonnez.</translation>
    </message>
    <message>
        <source>An even contest.</source>
        <translation>Un duel équilibré.</translation>
    </message>
    <message>
        <source>Beat {name} to open this rung.</source>
        <translation>Battez {name} pour ouvrir cet échelon.</translation>
    </message>
    <message numerus="yes">
        <source>Earned in %n match(es).</source>
        <translation>
            <numerusform>Obtenu dans %n partie.</numerusform>
            <numerusform>Obtenu dans %n parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>First: {date}.</source>
        <translation>Premier&#xa0;: {date}.</translation>
    </message>
</context>
<context>
    <name>LadderPage</name>
    <message numerus="yes">
        <source>Rating %1, from %n match(es)</source>
        <translation>
            <numerusform>Elo %1, sur %n partie</numerusform>
            <numerusform>Elo %1, sur %n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>No rated match yet</source>
        <translation>Aucune partie classée</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>L’échelle</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 another game</source>
        <translation>Flèches&#xa0;: aller · %1&#xa0;: choisir · %2&#xa0;: autre jeu</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Only a match begun here is rated. One that you give up or throw away counts as lost.</source>
        <translation>Seule une partie lancée ici est classée. Abandonnée ou supprimée, elle compte comme perdue.</translation>
    </message>
    <message>
        <source>Rating, match by match</source>
        <translation>Elo, partie par partie</translation>
    </message>
    <message>
        <source>Accuracy out of 100, match by match</source>
        <translation>Précision sur 100, partie par partie</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <translation>Français</translation>
    </message>
</context>
<context>
    <name>LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 another game</source>
        <translation>Flèches&#xa0;: aller · %1&#xa0;: choisir · %2&#xa0;: autre jeu</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Les règles</translation>
    </message>
    <message>
        <source>Guided hand</source>
        <translation>Manche guidée</translation>
    </message>
    <message>
        <source>next</source>
        <translation>à suivre</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Vos erreurs</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to put right</source>
        <translation>
            <numerusform>%n erreur à corriger</numerusform>
            <numerusform>%n erreurs à corriger</numerusform>
        </translation>
    </message>
    <message>
        <source>None is due</source>
        <translation>Rien à revoir</translation>
    </message>
    <message>
        <source>Missed most often: %1</source>
        <translation>Le plus souvent raté&#xa0;: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Ensuite&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>LetterPicker</name>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ-’.&amp;ÁÉÍÓÚÃÕÇÑÜ1234567890</source>
        <comment>what names are spelt with, in rows of ten</comment>
        <translation>ABCDEFGHIJKLMNOPQRSTUVWXYZ-’.&amp;ÉÈÊËÀÂÎÏÔÇ1234567890</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Spell a name</source>
        <translation>Épeler un nom</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>Minuscules</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Majuscules</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Delete (%1)</source>
        <translation>Effacer (%1)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Loisir</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Dur</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Plays like a beginner.</source>
        <translation>Joue comme un débutant.</translation>
    </message>
    <message>
        <source>Knows the tips, but often forgets them.</source>
        <translation>Connaît les astuces, mais les oublie souvent.</translation>
    </message>
    <message>
        <source>Plays soundly, but does not look ahead.</source>
        <translation>Joue bien, mais n’anticipe pas.</translation>
    </message>
    <message>
        <source>Plays soundly, and often looks ahead.</source>
        <translation>Joue bien, et anticipe souvent.</translation>
    </message>
    <message>
        <source>Remembers what you lack, and looks ahead.</source>
        <translation>Retient ce qui vous manque, et anticipe.</translation>
    </message>
    <message>
        <source>Looks ahead, reads your choices, and plays for the match.</source>
        <translation>Anticipe, lit vos choix, et joue pour la partie.</translation>
    </message>
</context>
<context>
    <name>LinePicture</name>
    <message>
        <source>Count</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>No count yet</source>
        <translation>Pas de total</translation>
    </message>
    <message>
        <source>Count: {sum}</source>
        <translation>Total&#xa0;: {sum}</translation>
    </message>
    <message>
        <source>count {count}</source>
        <translation>total {count}</translation>
    </message>
</context>
<context>
    <name>LineSentences</name>
    <message>
        <source>L,R,U,D</source>
        <translation>G,D,H,B</translation>
    </message>
    <message>
        <source>L,R,U,D</source>
        <comment>said aloud, and so in full</comment>
        <translation>gauche,droite,haut,bas</translation>
    </message>
    <message>
        <source>{end} with the {number} outwards</source>
        <translation>{end} avec le {number} en dehors</translation>
    </message>
    <message>
        <source>the {tile} on {end}</source>
        <translation>le {tile} ({end})</translation>
    </message>
    <message>
        <source>{tile}, leads</source>
        <translation>{tile}, ouvre</translation>
    </message>
    <message>
        <source>{tile}, fits both ends</source>
        <translation>{tile}, va aux deux bouts</translation>
    </message>
    <message>
        <source>{tile}, fits {end}</source>
        <translation>{tile}, va&#xa0;: {end}</translation>
    </message>
    <message>
        <source>{tile}, does not fit</source>
        <translation>{tile}, ne va pas</translation>
    </message>
    <message>
        <source>No tile has been laid yet.</source>
        <translation>Aucun domino n’est encore posé.</translation>
    </message>
    <message>
        <source>Both ends show {number}.</source>
        <translation>Aux deux bouts&#xa0;: {number}.</translation>
    </message>
    <message>
        <source>{end} shows {number}</source>
        <translation>{end}&#xa0;: {number}</translation>
    </message>
    <message>
        <source>You need {numbers}.</source>
        <translation>Il vous faut {numbers}.</translation>
    </message>
    <message>
        <source>a matador</source>
        <translation>un matador</translation>
    </message>
    <message>
        <source>The count is {count}, for both halves of the double.</source>
        <translation>Le total est {count}, pour les deux moitiés du double.</translation>
    </message>
    <message>
        <source>{points} on {end}</source>
        <translation>{points} ({end})</translation>
    </message>
    <message>
        <source>{points} for the double on {end}</source>
        <translation>{points} pour le double ({end})</translation>
    </message>
    <message>
        <source>{0}, plus {1}</source>
        <translation>{0}, plus {1}</translation>
    </message>
    <message>
        <source>The count is {count}: {parts}.</source>
        <translation>Le total est {count}&#xa0;: {parts}.</translation>
    </message>
    <message>
        <source>From L to R: {tiles}.</source>
        <translation>De G à D&#xa0;: {tiles}.</translation>
    </message>
    <message>
        <source>The spinner is {tile}.</source>
        <translation>Le pivot est le {tile}.</translation>
    </message>
    <message>
        <source>From there to {end}: {tiles}.</source>
        <translation>De là ({end})&#xa0;: {tiles}.</translation>
    </message>
    <message>
        <source>Your lead: lay any tile.</source>
        <translation>À vous d’ouvrir, librement.</translation>
    </message>
    <message>
        <source>The lowest double leads: lay the {tile}.</source>
        <translation>Le plus petit double ouvre&#xa0;: posez le {tile}.</translation>
    </message>
    <message>
        <source>With no double dealt, the lightest tile leads: lay the {tile}.</source>
        <translation>Sans double distribué, le plus léger ouvre&#xa0;: posez le {tile}.</translation>
    </message>
    <message>
        <source>The highest double leads: lay the {tile}.</source>
        <translation>Le plus fort double ouvre&#xa0;: posez le {tile}.</translation>
    </message>
    <message>
        <source>With no double dealt, the heaviest tile leads: lay the {tile}.</source>
        <translation>Sans double distribué, le plus lourd ouvre&#xa0;: posez le {tile}.</translation>
    </message>
    <message>
        <source>A matador goes on either end, either way round. Choose how.</source>
        <translation>Un matador va aux deux bouts, dans les deux sens. Choisissez.</translation>
    </message>
    <message>
        <source>The {tile} fits more than one end. Choose one.</source>
        <translation>Le {tile} va à plusieurs bouts. Choisissez.</translation>
    </message>
    <message>
        <source>The {tile} fits both ends. Choose one.</source>
        <translation>Le {tile} va aux deux bouts. Choisissez.</translation>
    </message>
    <message>
        <source>The {tile} does not make seven there. You need {numbers}.</source>
        <translation>Le {tile} ne fait pas sept ici. Il vous faut {numbers}.</translation>
    </message>
    <message>
        <source>The {tile} does not fit that end, which shows {number}.</source>
        <translation>Le {tile} ne va pas à ce bout, qui montre {number}.</translation>
    </message>
    <message>
        <source>The {tile} does not fit: both ends show {numbers}.</source>
        <translation>Le {tile} ne va pas&#xa0;: les deux bouts sont à {numbers}.</translation>
    </message>
    <message>
        <source>The {tile} does not fit: the ends show {numbers}.</source>
        <translation>Le {tile} ne va pas&#xa0;: les bouts montrent {numbers}.</translation>
    </message>
    <message>
        <source>Draw from the boneyard.</source>
        <translation>Piochez.</translation>
    </message>
    <message>
        <source>Pass instead.</source>
        <translation>Passez plutôt.</translation>
    </message>
    <message>
        <source>Lay one that does.</source>
        <translation>Posez-en un qui va.</translation>
    </message>
    <message>
        <source>It scores {points}.</source>
        <translation>Cela vaut {points}.</translation>
    </message>
    <message>
        <source>It makes {count} and scores {points}.</source>
        <translation>Cela fait {count} et vaut {points}.</translation>
    </message>
    <message>
        <source>It makes {count}.</source>
        <translation>Total&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>It scores nothing.</source>
        <translation>Cela ne vaut rien.</translation>
    </message>
    <message>
        <source>Lá-e-lô!</source>
        <translation>Lá-e-lô&#xa0;!</translation>
    </message>
    <message>
        <source>Capicúa!</source>
        <translation>Capicúa&#xa0;!</translation>
    </message>
    <message>
        <source>Pips left: {sum}, which counts as {points}.</source>
        <translation>Reste&#xa0;: {sum}, ce qui compte pour {points}.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Dominoes</source>
        <translation>Dominos</translation>
    </message>
</context>
<context>
    <name>MatchOver</name>
    <message>
        <source>See the move that cost most</source>
        <translation>Voir le coup le plus coûteux</translation>
    </message>
    <message>
        <source>★ Still, your best total yet: %1 ★</source>
        <translation>★ Mais c’est votre record&#xa0;: %1 ★</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Autre partie</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
</context>
<context>
    <name>MatchStanding</name>
    <message>
        <source>From a file</source>
        <translation>D’un fichier</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Assistée</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Classée</translation>
    </message>
    <message>
        <source>Opened from a file, so it sets no best score and earns nothing.</source>
        <translation>Ouverte depuis un fichier&#xa0;: elle ne donne ni record ni gain.</translation>
    </message>
    <message>
        <source>Assisted, so it sets no best score.</source>
        <translation>Assistée, donc pas de record.</translation>
    </message>
    <message>
        <source>Saving is not working, so quitting now loses moves.</source>
        <translation>L’enregistrement échoue&#xa0;: quitter ferait perdre des coups.</translation>
    </message>
    <message>
        <source>Matches are saved after every move.</source>
        <translation>La partie est enregistrée à chaque coup.</translation>
    </message>
</context>
<context>
    <name>MatchTexts</name>
    <message>
        <source>{game} for {seats}</source>
        <translation>{game} à {seats}</translation>
    </message>
    <message>
        <source>{game} for {seats}: {people}</source>
        <translation>{game} à {seats}&#xa0;: {people}</translation>
    </message>
    <message>
        <source>{game} against {rivals}</source>
        <translation>{game} contre {rivals}</translation>
    </message>
    <message>
        <source>{game} with {partner}, against {rivals}</source>
        <translation>{game} avec {partner}, contre {rivals}</translation>
    </message>
    <message>
        <source>{game}: {ours} against {rivals}</source>
        <translation>{game}&#xa0;: {ours} contre {rivals}</translation>
    </message>
    <message>
        <source>{stage} · rated</source>
        <translation>{stage} · classée</translation>
    </message>
    <message>
        <source>After hand {hand}</source>
        <translation>Après la manche {hand}</translation>
    </message>
    <message>
        <source>Your turn, hand {hand}</source>
        <translation>À vous, manche {hand}</translation>
    </message>
    <message>
        <source>{name} to play, hand {hand}</source>
        <translation>{name} joue, manche {hand}</translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation>{0} à {1}</translation>
    </message>
    <message>
        <source>Best against {rival}: {best}</source>
        <translation>Record contre {rival}&#xa0;: {best}</translation>
    </message>
    <message>
        <source>Wins against {rival}: {best}</source>
        <translation>Victoires contre {rival}&#xa0;: {best}</translation>
    </message>
    <message>
        <source>A new best: {best}</source>
        <translation>Record battu&#xa0;: {best}</translation>
    </message>
    <message>
        <source>Win number {best} at this level</source>
        <translation>Victoire numéro {best} à ce niveau</translation>
    </message>
</context>
<context>
    <name>MatchingSentences</name>
    <message>
        <source>the {tile} against the {number}</source>
        <translation>le {tile} contre le {number}</translation>
    </message>
    <message>
        <source>You led {lay}.</source>
        <translation>Vous ouvrez&#xa0;: {lay}.</translation>
    </message>
    <message>
        <source>{name} led {lay}.</source>
        <translation>{name} ouvre par {lay}.</translation>
    </message>
    <message>
        <source>You laid {lay}.</source>
        <translation>Vous posez {lay}.</translation>
    </message>
    <message>
        <source>{name} drew {count} and laid {lay}.</source>
        <translation>{name} pioche {count} et pose {lay}.</translation>
    </message>
    <message>
        <source>{name} laid {lay}.</source>
        <translation>{name} pose {lay}.</translation>
    </message>
    <message>
        <source>You passed.</source>
        <translation>Vous passez.</translation>
    </message>
    <message>
        <source>{name} drew {count} and passed.</source>
        <translation>{name} pioche {count} et passe.</translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name} passe.</translation>
    </message>
    <message>
        <source>You ended your turn.</source>
        <translation>Vous finissez le tour.</translation>
    </message>
    <message>
        <source>{name} ended the turn.</source>
        <translation>{name} finit son tour.</translation>
    </message>
    <message>
        <source>You drew {count}.</source>
        <translation>Vous piochez {count}.</translation>
    </message>
    <message>
        <source>{name} drew {count}.</source>
        <translation>{name} pioche {count}.</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>passe</translation>
    </message>
    <message>
        <source>drew {count}</source>
        <translation>pioche {count}</translation>
    </message>
    <message>
        <source>drew {count}, laid {tile}</source>
        <translation>pioche {count}, pose {tile}</translation>
    </message>
    <message>
        <source>laid {tile}</source>
        <translation>pose {tile}</translation>
    </message>
    <message>
        <source>passed on {numbers}</source>
        <translation>passe sur {numbers}</translation>
    </message>
    <message>
        <source>It fits, so lay it.</source>
        <translation>Il va&#xa0;: posez-le.</translation>
    </message>
    <message>
        <source>Nothing fits, so draw from the boneyard.</source>
        <translation>Rien ne va&#xa0;: piochez.</translation>
    </message>
    <message>
        <source>Nothing fits and the boneyard is empty, so pass.</source>
        <translation>Rien ne va et la pioche est vide&#xa0;: passez.</translation>
    </message>
    <message>
        <source>No tile of yours fits, so pass.</source>
        <translation>Rien ne va&#xa0;: passez.</translation>
    </message>
    <message>
        <source>Your turn: lay a raised tile.</source>
        <translation>À vous&#xa0;: posez un domino levé.</translation>
    </message>
    <message>
        <source>{name}, lay a raised tile.</source>
        <translation>{name}, posez un domino levé.</translation>
    </message>
    <message>
        <source>Your turn: lay a tile.</source>
        <translation>À vous&#xa0;: posez un domino.</translation>
    </message>
    <message>
        <source>{name}, lay a tile.</source>
        <translation>{name}, posez un domino.</translation>
    </message>
    <message>
        <source>No drawing while a tile fits. Lay that instead.</source>
        <translation>On ne pioche pas si un domino va. Posez-le.</translation>
    </message>
    <message>
        <source>No passing while a tile fits. Lay that instead.</source>
        <translation>On ne passe pas si un domino va. Posez-le.</translation>
    </message>
    <message>
        <source>{end}, showing {number}.</source>
        <translation>{end}, avec {number}.</translation>
    </message>
    <message>
        <source>You are out.</source>
        <translation>Vous finissez.</translation>
    </message>
    <message>
        <source>{name} is out.</source>
        <translation>{name} a fini.</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <translation>Bloqué&#xa0;!</translation>
    </message>
    <message>
        <source>Blocked and tied: nobody scores.</source>
        <translation>Bloqué à égalité&#xa0;: nul ne marque.</translation>
    </message>
    <message>
        <source>You score {count} and reach {total}.</source>
        <translation>Vous marquez {count} et arrivez à {total}.</translation>
    </message>
    <message>
        <source>{name} scores {count} and reaches {total}.</source>
        <translation>{name} marque {count} et arrive à {total}.</translation>
    </message>
    <message>
        <source>{names} score {count} and reach {total}.</source>
        <translation>{count} pour {names}, soit {total} en tout.</translation>
    </message>
    <message>
        <source>Blocked! You score {points}.</source>
        <translation>Bloqué&#xa0;! {points} pour vous.</translation>
    </message>
    <message>
        <source>Blocked! {name} scores {points}.</source>
        <translation>Bloqué&#xa0;! {name} marque {points}.</translation>
    </message>
    <message>
        <source>Blocked! With fewest pips, you score {points}.</source>
        <translation>Bloqué&#xa0;! Main la plus légère&#xa0;: {points} pour vous.</translation>
    </message>
    <message>
        <source>Blocked! With fewest pips, {name} scores {points}.</source>
        <translation>Bloqué&#xa0;! Main la plus légère&#xa0;: {points} pour {name}.</translation>
    </message>
    <message>
        <source>Blocked! {names} score {points}.</source>
        <translation>Bloqué&#xa0;! {points} pour {names}.</translation>
    </message>
    <message>
        <source>You are out and score {points}.</source>
        <translation>Fini&#xa0;: vous marquez {points}.</translation>
    </message>
    <message>
        <source>{name} is out and scores {points}.</source>
        <translation>{name} finit et marque {points}.</translation>
    </message>
    <message>
        <source>{out} {names} score {points}.</source>
        <translation>{out} {points} pour {names}.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>The controller was disconnected.</source>
        <translation>La manette s’est déconnectée.</translation>
    </message>
    <message>
        <source>The controller is back.</source>
        <translation>La manette est reconnectée.</translation>
    </message>
    <message>
        <source>Give up this match?</source>
        <translation>Abandonner la partie&#xa0;?</translation>
    </message>
    <message>
        <source>It is rated as lost. The same players are dealt a new one, which is not rated.</source>
        <translation>Elle compte comme perdue. Les mêmes joueurs en commencent une autre, non classée.</translation>
    </message>
    <message>
        <source>It is not counted, and the same players are dealt a new one.</source>
        <translation>Elle ne compte pas&#xa0;; on redonne aux mêmes joueurs.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Redistribuer</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>easy</source>
        <translation>facile</translation>
    </message>
    <message>
        <source>casual</source>
        <translation>loisir</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>fort</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>dur</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>expert</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n domino</numerusform>
            <numerusform>%n dominos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n point(s)</source>
        <translation>
            <numerusform>environ %n point</numerusform>
            <numerusform>environ %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Rabbit,Duck,Fox,Cat,Bear,Raccoon,Owl,Tortoise</source>
        <translation>Lapin,Canard,Renard,Chat,Ours,Raton,Hibou,Tortue</translation>
    </message>
    <message>
        <source>Star,Heart,Moon,Sun,Leaf,Bolt,Anchor,Flower</source>
        <translation>Étoile,Cœur,Lune,Soleil,Feuille,Éclair,Ancre,Fleur</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Joueur {number}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} et {last}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} ou {last}</translation>
    </message>
</context>
<context>
    <name>NoteTexts</name>
    <message>
        <source>no {numbers}</source>
        <translation>sans {numbers}</translation>
    </message>
    <message>
        <source>likely {numbers}</source>
        <translation>{numbers} probable</translation>
    </message>
    <message>
        <source>no tile showing {numbers}</source>
        <translation>aucun domino avec {numbers}</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Your saved data</source>
        <translation>Vos sauvegardes</translation>
    </message>
    <message>
        <source>The part of the game that thinks ahead keeps stopping. Until it works again, the hard and expert machines play as the normal one does, and the coach has no opinion.</source>
        <translation>La partie du jeu qui anticipe s’arrête sans cesse. D’ici son retour, les niveaux dur et expert jouent comme le niveau normal, et le coach n’a pas d’avis.</translation>
    </message>
    <message>
        <source>The machine cannot think ahead</source>
        <translation>La machine ne peut pas anticiper</translation>
    </message>
    <message>
        <source>The game ran into an error. Your matches are saved, and you can try to play on.</source>
        <translation>Le jeu a rencontré une erreur. Vos parties sont enregistrées&#xa0;; vous pouvez essayer de continuer.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Une erreur est survenue</translation>
    </message>
    <message>
        <source>See the report</source>
        <translation>Voir le rapport</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
</context>
<context>
    <name>OlderMatches</name>
    <message>
        <source>Reading older matches: %L1 of %L2</source>
        <translation>Lecture des anciennes parties&#xa0;: %L1 sur %L2</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>{file}: {cause}.</source>
        <translation>{file}&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>That match cannot be opened</source>
        <translation>Impossible d’ouvrir cette partie</translation>
    </message>
</context>
<context>
    <name>OptionTexts</name>
    <message>
        <source>Play to</source>
        <translation>Partie en</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Tiles each</source>
        <translation>Dominos chacun</translation>
    </message>
    <message>
        <source>Who leads</source>
        <translation>Qui ouvre</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Kept back</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>The winner scores</source>
        <translation>Le gagnant marque</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>A block goes to</source>
        <translation>Un jeu bloqué va à</translation>
    </message>
    <message>
        <source>Capicúa bonus</source>
        <translation>Prime de capicúa</translation>
    </message>
    <message>
        <source>Chuchazo bonus</source>
        <translation>Prime de chuchazo</translation>
    </message>
    <message>
        <source>Early hands’ bonus</source>
        <translation>Prime des premières manches</translation>
    </message>
    <message>
        <source>Pase corrido bonus</source>
        <translation>Prime de pase corrido</translation>
    </message>
    <message>
        <source>Six love</source>
        <translation>Six love</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Double blank</source>
        <translation>Double blanc</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Premier tour</translation>
    </message>
    <message>
        <source>Spinner</source>
        <translation>Pivot</translation>
    </message>
    <message>
        <source>Play goes</source>
        <translation>Sens du jeu</translation>
    </message>
    <message>
        <source>If three pass</source>
        <translation>Si trois passent</translation>
    </message>
    <message>
        <source>To open</source>
        <translation>Ouvrir à</translation>
    </message>
    <message>
        <source>Lone double blank</source>
        <translation>Double blanc seul</translation>
    </message>
    <message>
        <source>The side that reaches {number} is the goat, and loses.</source>
        <translation>Le camp qui atteint {number} est la chèvre, et perd.</translation>
    </message>
    <message>
        <source>{game}, for one hand.</source>
        <translation>{game}, en une manche.</translation>
    </message>
    <message>
        <source>{game}, with house rules. {rules}</source>
        <translation>{game}, avec règles maison. {rules}</translation>
    </message>
    <message>
        <source>The first to {number} wins the match.</source>
        <translation>Le premier à {number} gagne la partie.</translation>
    </message>
    <message>
        <source>Each player is dealt {number}.</source>
        <translation>Chacun en reçoit {number}.</translation>
    </message>
    <message>
        <source>Drawing stops with {number} left in the boneyard.</source>
        <translation>On cesse de piocher quand il en reste {number}.</translation>
    </message>
    <message>
        <source>Going out with a tile that joins L’s number to R’s scores {number} more.</source>
        <translation>Finir avec un domino qui relie G et D vaut {number} de plus.</translation>
    </message>
    <message>
        <source>Going out with the double blank scores {number} more.</source>
        <translation>Finir avec le double blanc vaut {number} de plus.</translation>
    </message>
    <message>
        <source>Making the other three pass, or the next player pass on the lead, scores {number}.</source>
        <translation>Faire passer les trois autres, ou le suivant sur l’ouverture, vaut {number}.</translation>
    </message>
    <message>
        <source>The lowest total after {number} hands wins.</source>
        <translation>Le total le plus bas après {number} manches gagne.</translation>
    </message>
    <message>
        <source>Being left with the double blank costs {number}.</source>
        <translation>Garder le double blanc en main coûte {number}.</translation>
    </message>
    <message>
        <source>A side on nought is charged nothing under {number}.</source>
        <translation>Un camp à zéro n’écope de rien sous {number}.</translation>
    </message>
    <message>
        <source>Left alone in a hand, the double blank weighs {number}.</source>
        <translation>Resté seul en main, le double blanc pèse {number}.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Double six</source>
        <translation>Double six</translation>
    </message>
    <message>
        <source>There are 28 tiles, from blank to six.</source>
        <translation>Il y a 28 dominos, du blanc au six.</translation>
    </message>
    <message>
        <source>Double nine</source>
        <translation>Double neuf</translation>
    </message>
    <message>
        <source>There are 55 tiles, from blank to nine.</source>
        <translation>Il y a 55 dominos, du blanc au neuf.</translation>
    </message>
    <message>
        <source>Double twelve</source>
        <translation>Double douze</translation>
    </message>
    <message>
        <source>There are 91 tiles, from blank to twelve.</source>
        <translation>Il y a 91 dominos, du blanc au douze.</translation>
    </message>
    <message>
        <source>The lowest score in one hand wins.</source>
        <translation>Le plus bas score en une manche gagne.</translation>
    </message>
    <message>
        <source>There is no bonus for going out with the double blank.</source>
        <translation>Pas de prime pour finir avec le double blanc.</translation>
    </message>
    <message>
        <source>There is no bonus for making the others pass.</source>
        <translation>Pas de prime pour faire passer les autres.</translation>
    </message>
    <message>
        <source>The first hands are worth no more than the rest.</source>
        <translation>Les premières manches ne valent pas plus.</translation>
    </message>
    <message>
        <source>The first four hands bring 100, 75, 50 and 25 more.</source>
        <translation>Les quatre premières manches ajoutent 100, 75, 50 et 25.</translation>
    </message>
    <message>
        <source>Every charge counts, however small.</source>
        <translation>Toute pénalité compte, même petite.</translation>
    </message>
    <message>
        <source>Forced bid</source>
        <translation>Enchère forcée</translation>
    </message>
    <message>
        <source>When three pass, the fourth must bid.</source>
        <translation>Si trois passent, le quatrième doit enchérir.</translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation>Redonner</translation>
    </message>
    <message>
        <source>When all four pass, the tiles are dealt again.</source>
        <translation>Si les quatre passent, on redistribue.</translation>
    </message>
    <message>
        <source>Both sides keep their points.</source>
        <translation>Les deux camps gardent leurs points.</translation>
    </message>
    <message>
        <source>Winning a hand wipes out the other side’s points.</source>
        <translation>Gagner une manche efface les points de l’autre camp.</translation>
    </message>
    <message>
        <source>A chain</source>
        <translation>Une chaîne</translation>
    </message>
    <message>
        <source>In your first turn you may lay a whole chain on your own train.</source>
        <translation>Au premier tour, vous pouvez poser toute une chaîne sur votre train.</translation>
    </message>
    <message>
        <source>One tile</source>
        <translation>Un seul</translation>
    </message>
    <message>
        <source>Your first turn is like any other.</source>
        <translation>Le premier tour est comme les autres.</translation>
    </message>
    <message>
        <source>From the first seat</source>
        <translation>Dès la première place</translation>
    </message>
    <message>
        <source>The lead goes round from the first hand, and any tile may open.</source>
        <translation>Chacun ouvre à son tour, librement, dès la première manche.</translation>
    </message>
    <message>
        <source>Lowest double</source>
        <translation>Plus petit double</translation>
    </message>
    <message>
        <source>The lowest double opens every hand.</source>
        <translation>Le plus petit double ouvre chaque manche.</translation>
    </message>
    <message>
        <source>Closer or next</source>
        <translation>Qui bloque ou le suivant</translation>
    </message>
    <message>
        <source>A block goes to the lighter of the closer and the next player.</source>
        <translation>Un jeu bloqué va au plus léger entre qui bloque et le suivant.</translation>
    </message>
    <message>
        <source>Highest double</source>
        <translation>Plus fort double</translation>
    </message>
    <message>
        <source>The highest double opens every hand.</source>
        <translation>Le plus fort double ouvre chaque manche.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Le gagnant</translation>
    </message>
    <message>
        <source>The last hand’s winner opens, with any tile.</source>
        <translation>Le dernier gagnant ouvre, librement.</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>Tour à tour</translation>
    </message>
    <message>
        <source>After the first hand the lead goes round, and any tile may open.</source>
        <translation>Après la première manche, chacun ouvre à son tour, librement.</translation>
    </message>
    <message>
        <source>Until it fits</source>
        <translation>Jusqu’à poser</translation>
    </message>
    <message>
        <source>You draw until a tile fits.</source>
        <translation>On pioche jusqu’à pouvoir poser.</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Un</translation>
    </message>
    <message>
        <source>You draw one tile, and pass if it does not fit.</source>
        <translation>On pioche un domino, et on passe s’il ne va pas.</translation>
    </message>
    <message>
        <source>Nobody draws: when nothing fits, you pass.</source>
        <translation>Personne ne pioche&#xa0;: si rien ne va, on passe.</translation>
    </message>
    <message>
        <source>The whole boneyard can be drawn.</source>
        <translation>On peut vider toute la pioche.</translation>
    </message>
    <message>
        <source>Rivals’ pips</source>
        <translation>Les rivaux</translation>
    </message>
    <message>
        <source>A hand’s winner scores the rivals’ pips.</source>
        <translation>Le gagnant marque les points adverses.</translation>
    </message>
    <message>
        <source>The difference</source>
        <translation>La différence</translation>
    </message>
    <message>
        <source>A hand’s winner scores the rivals’ pips, less those of the winning side.</source>
        <translation>Le gagnant d’une manche marque les points adverses, moins ceux de son camp.</translation>
    </message>
    <message>
        <source>All pips</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>A hand’s winner scores every pip in any hand.</source>
        <translation>Le gagnant marque les points de toutes les mains.</translation>
    </message>
    <message>
        <source>Everyone plays for themselves.</source>
        <translation>Chacun joue pour soi.</translation>
    </message>
    <message>
        <source>Opposite seats are partners, and share a score.</source>
        <translation>Les joueurs face à face font équipe et score commun.</translation>
    </message>
    <message>
        <source>Lighter side</source>
        <translation>Camp léger</translation>
    </message>
    <message>
        <source>A block goes to the side with fewer pips in all.</source>
        <translation>Un jeu bloqué va au camp le plus léger au total.</translation>
    </message>
    <message>
        <source>Lightest hand</source>
        <translation>Main légère</translation>
    </message>
    <message>
        <source>A block goes to the side of the lightest single hand.</source>
        <translation>Un jeu bloqué va au camp de la main la plus légère.</translation>
    </message>
    <message>
        <source>There is no bonus for going out with a tile that joins L to R.</source>
        <translation>Pas de prime pour finir avec un domino qui relie G et D.</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Horaire</translation>
    </message>
    <message>
        <source>The next player sits on your left.</source>
        <translation>Le suivant est à votre gauche.</translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation>Antihoraire</translation>
    </message>
    <message>
        <source>The next player sits on your right.</source>
        <translation>Le suivant est à votre droite.</translation>
    </message>
    <message>
        <source>The line has two ends.</source>
        <translation>La ligne a deux bouts.</translation>
    </message>
    <message>
        <source>The first double opens two more ends, once both its sides are covered.</source>
        <translation>Le premier double ouvre deux autres bouts, une fois ses deux côtés couverts.</translation>
    </message>
</context>
<context>
    <name>Pads</name>
    <message>
        <source>Hold {button} to look</source>
        <translation>Maintenez {button} pour voir</translation>
    </message>
    <message>
        <source>Press {button} on your own controller to look</source>
        <translation>Appuyez sur {button} de votre manette pour voir</translation>
    </message>
    <message>
        <source>Press {button} to take this chair</source>
        <translation>Appuyez sur {button} pour vous asseoir</translation>
    </message>
    <message>
        <source>Only {name}’s controller can do that.</source>
        <translation>Seule la manette que tient {name} peut le faire.</translation>
    </message>
    <message>
        <source>This controller has a chair already. {name} needs another.</source>
        <translation>Cette manette a sa place. Il en faut une autre pour {name}.</translation>
    </message>
    <message>
        <source>Another controller is here. Home has a chair for it.</source>
        <translation>Une autre manette est là. Une place l’attend à l’accueil.</translation>
    </message>
    <message>
        <source>{name}’s controller was disconnected.</source>
        <translation>La manette que tient {name} s’est déconnectée.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Tap a card</source>
        <translation>Touchez une carte</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses</source>
        <translation>Flèches&#xa0;: aller · %1&#xa0;: choisir</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Connexion perdue. Nouvel essai…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in.</source>
        <translation>L’hôte doit vous laisser entrer.</translation>
    </message>
    <message>
        <source>The host starts the next match.</source>
        <translation>L’hôte lance la partie suivante.</translation>
    </message>
    <message>
        <source>The table does not answer. Check that the link is the one that the host shows now. For a local link, check too that you are on the host’s network, and not on a guest Wi-Fi, and that its firewall lets the game in. Trying again…</source>
        <translation>La table ne répond pas. Vérifiez que le lien est celui que l’hôte affiche. Pour un lien local, vérifiez aussi que vous êtes sur le réseau de l’hôte, pas sur un Wi-Fi invité, et que son pare-feu laisse passer le jeu. Nouvel essai…</translation>
    </message>
    <message>
        <source>The two ends could not understand each other.</source>
        <translation>Les deux appareils ne se sont pas compris.</translation>
    </message>
    <message>
        <source>Browsers cannot join, because the library that seals their traffic, TweetNaCl.js, could not be fetched when the host’s game was installed. Install it again while online. Other copies of the game can still join.</source>
        <translation>Les navigateurs ne peuvent pas se connecter&#xa0;: TweetNaCl.js, la bibliothèque qui chiffre leurs échanges, n’a pas pu être téléchargée à l’installation du jeu de l’hôte. Réinstallez-le en ligne. Les autres copies du jeu peuvent se connecter.</translation>
    </message>
    <message>
        <source>The host has another version of the game. The older one must be upgraded.</source>
        <translation>L’hôte a une autre version du jeu. La plus ancienne doit être mise à jour.</translation>
    </message>
    <message>
        <source>The code at the end of the link is wrong. Ask the host for it again.</source>
        <translation>Le code à la fin du lien est faux. Redemandez-le à l’hôte.</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>La table est pleine.</translation>
    </message>
    <message>
        <source>The host has turned you away.</source>
        <translation>L’hôte vous a refusé l’entrée.</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>L’hôte vous a fait quitter la table.</translation>
    </message>
    <message>
        <source>Your seat has been opened somewhere else.</source>
        <translation>Votre place a été ouverte ailleurs.</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <translation>L’hôte a fermé la table.</translation>
    </message>
    <message>
        <source>That address has a certificate which this computer does not trust.</source>
        <translation>Cet ordinateur ne se fie pas au certificat de cette adresse.</translation>
    </message>
    <message>
        <source>The link has lost its code, which follows a #. Ask the host for it again.</source>
        <translation>Le lien a perdu son code, qui suit un #. Redemandez-le à l’hôte.</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Dominos</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrer</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Les joueurs</translation>
    </message>
    <message>
        <source>Your tiles</source>
        <translation>Votre main</translation>
    </message>
    <message>
        <source>Drag a tile along your hand to put it in order, or move it with comma and full stop. The arrows pick a tile or an end, Space lays it, Z draws, and Esc goes back.</source>
        <translation>Rangez un domino en le glissant dans votre main, ou avec virgule et point. Les flèches choisissent domino ou bout, Espace pose, Z pioche, Échap revient.</translation>
    </message>
    <message>
        <source>Moved to place {place} of {places}.</source>
        <translation>Mis en position {place} sur {places}.</translation>
    </message>
    <message>
        <source>Your move is on its way…</source>
        <translation>Votre coup est en route…</translation>
    </message>
    <message>
        <source>Try your hand with a trump</source>
        <translation>Testez un atout sur votre main</translation>
    </message>
    <message>
        <source>Tap a call to point at it, and again to make it</source>
        <translation>Touchez une annonce, puis encore pour la valider</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play has gone on.</source>
        <translation>La partie a repris.</translation>
    </message>
    <message>
        <source>Play has gone on, and it is your turn.</source>
        <translation>La partie a repris, et c’est à vous.</translation>
    </message>
    <message>
        <source>Take my seat back</source>
        <translation>Reprendre ma place</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>PageAnswers</name>
    <message>
        <source>Since your turn</source>
        <translation>Entre-temps</translation>
    </message>
    <message>
        <source>Nobody has moved.</source>
        <translation>Personne n’a joué.</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Sur la table</translation>
    </message>
</context>
<context>
    <name>PageScene</name>
    <message>
        <source>Boneyard: {count}</source>
        <translation>Pioche&#xa0;: {count}</translation>
    </message>
    <message>
        <source>partner</source>
        <translation>allié</translation>
    </message>
    <message>
        <source>you</source>
        <translation>vous</translation>
    </message>
    <message numerus="yes">
        <source>%n pip(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: score {score}, {count}.</source>
        <translation>{name}&#xa0;: score {score}, {count}.</translation>
    </message>
    <message>
        <source>Draw a tile</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Réclamer</translation>
    </message>
</context>
<context>
    <name>PagedList</name>
    <message>
        <source>Previous</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Tables differ everywhere, and this is one way among several.</source>
        <translation>Les règles varient d’une table à l’autre&#xa0;; en voici une version.</translation>
    </message>
</context>
<context>
    <name>PairsPages</name>
    <message>
        <source>All 28 tiles are dealt, so when nothing fits you pass. The highest double opens the first hand. After that the lead goes round, and any tile may open.</source>
        <translation>Les 28 dominos sont distribués&#xa0;: si rien ne va, vous passez. Le plus fort double ouvre la première manche. Ensuite, chacun ouvre à son tour, librement.</translation>
    </message>
    <message>
        <source>When either partner goes out, the side scores the pips of both rivals. In a block, the side with fewer pips between them does.</source>
        <translation>Quand un partenaire finit, son camp marque les points des deux rivaux. Si le jeu est bloqué, c’est le camp qui a le moins de points.</translation>
    </message>
    <message>
        <source>Seven each</source>
        <translation>Sept chacun</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Le score</translation>
    </message>
    <message>
        <source>The set runs to double nine: 55 tiles. Each player gets ten, and 15 stay out of play, so when nothing fits you pass. The highest double opens the first hand; after that the last hand’s winner opens, with any tile.</source>
        <translation>Le jeu va jusqu’au double neuf&#xa0;: 55 dominos. Chacun en a dix, et 15 restent hors jeu&#xa0;: si rien ne va, vous passez. Le plus fort double ouvre la première manche&#xa0;; ensuite, le dernier gagnant ouvre, librement.</translation>
    </message>
    <message>
        <source>When either partner goes out, the side scores the pips of both rivals. A block goes to the side of whoever has the lightest single hand.</source>
        <translation>Quand un partenaire finit, son camp marque les points des deux rivaux. Un jeu bloqué va au camp de la main la plus légère.</translation>
    </message>
    <message>
        <source>Ten each</source>
        <translation>Dix chacun</translation>
    </message>
    <message>
        <source>All 28 tiles are dealt, and the last hand’s winner leads. The winning side scores every pip left, its own too. In a block, whoever laid last is set against the next player, and wins a tie. The match is to 200.</source>
        <translation>Les 28 dominos sont distribués, et le dernier gagnant ouvre. Le camp gagnant marque tous les points restants, même les siens. Si le jeu est bloqué, le dernier à poser se compare au suivant, et gagne à égalité. Partie en 200.</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>Primes</translation>
    </message>
    <message>
        <source>Pase corrido, making the other three pass, scores 25. So does making the next player pass on the lead, or 50 if it was no double. Neither counts if it would win the match. Capicúa, going out with a tile that fits both ends by different numbers, scores 25.</source>
        <translation>Le pase corrido, faire passer les trois autres, vaut 25. Faire passer le suivant sur l’ouverture aussi, ou 50 si ce n’était pas un double. Aucun ne compte s’il fait gagner la partie. La capicúa, finir avec un domino qui va aux deux bouts par des numéros différents, vaut 25.</translation>
    </message>
    <message>
        <source>capicúa:</source>
        <translation>capicúa&#xa0;:</translation>
    </message>
    <message>
        <source>All 28 tiles are dealt, and the last hand’s winner leads. The winning side scores every pip left, its own too, and a block goes to the lighter side. The match is to 500.</source>
        <translation>Les 28 dominos sont distribués, et le dernier gagnant ouvre. Le camp gagnant marque tous les points restants, même les siens, et un jeu bloqué va au camp le plus léger. Partie en 500.</translation>
    </message>
    <message>
        <source>The first four hands bring 100, 75, 50 and 25 more. Capicú, going out with a tile that fits both ends by different numbers, scores 100. So does chuchazo, going out with the double blank.</source>
        <translation>Les quatre premières manches ajoutent 100, 75, 50 et 25. Le capicú, finir avec un domino qui va aux deux bouts par des numéros différents, vaut 100. Le chuchazo, finir avec le double blanc, aussi.</translation>
    </message>
    <message>
        <source>chuchazo:</source>
        <translation>chuchazo&#xa0;:</translation>
    </message>
    <message>
        <source>Six love</source>
        <translation>Six love</translation>
    </message>
    <message>
        <source>No pips are scored: a hand is worth 1, and a block goes to the side of the lightest hand. Winning a hand while the other side has points only wipes theirs out, so you must reach six while they have none.</source>
        <translation>On ne compte pas les points des dominos&#xa0;: une manche vaut 1, et un jeu bloqué va au camp de la main la plus légère. Gagner quand l’autre camp a marqué efface seulement son score&#xa0;: il faut arriver à six contre zéro.</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>La clé</translation>
    </message>
    <message>
        <source>Going out is worth 2 with the key: a tile that has the numbers of both ends, when nobody holds another with either. A hand after a tied block is worth double.</source>
        <translation>Finir vaut 2 avec la clé&#xa0;: un domino qui porte les numéros des deux bouts, quand personne n’a plus ni l’un ni l’autre. Après un blocage à égalité, la manche compte double.</translation>
    </message>
    <message>
        <source>the key:</source>
        <translation>la clé&#xa0;:</translation>
    </message>
    <message>
        <source>Six each</source>
        <translation>Six chacun</translation>
    </message>
    <message>
        <source>Four tiles sleep, so when nothing fits you pass. The last hand’s winner leads. A block is worth 1, to the side of the lightest hand, and a hand after a tied block is worth double. The match is to 6.</source>
        <translation>Quatre dominos dorment&#xa0;: si rien ne va, vous passez. Le dernier gagnant ouvre. Un jeu bloqué vaut 1, au camp de la main la plus légère&#xa0;; à égalité, la manche suivante compte double. Partie en 6.</translation>
    </message>
    <message>
        <source>Going out</source>
        <translation>Finir</translation>
    </message>
    <message>
        <source>Going out is worth 1. With a double, a carroça, it is worth 2. Lá-e-lô, with the numbers of both ends, is worth 3. Cruzada, with a double that fits both ends, is worth 4.</source>
        <translation>Finir vaut 1. Avec un double, une carroça, cela vaut 2. Le lá-e-lô, avec les numéros des deux bouts, vaut 3. La cruzada, avec un double qui va aux deux bouts, vaut 4.</translation>
    </message>
    <message>
        <source>lá-e-lô:</source>
        <translation>lá-e-lô&#xa0;:</translation>
    </message>
    <message>
        <source>Partners sit opposite and share a score, but never see each other’s tiles. Keep open the numbers that your partner puts out, and cover those that they pass on.</source>
        <translation>Les partenaires sont face à face et font score commun, sans voir la main de l’autre. Gardez ouverts les numéros de votre partenaire, et couvrez ceux sur lesquels il passe.</translation>
    </message>
    <message>
        <source>Two sides</source>
        <translation>Deux camps</translation>
    </message>
    <message>
        <source>your partner led sixes, so leave them open</source>
        <translation>votre partenaire a joué les six&#xa0;: laissez-les</translation>
    </message>
</context>
<context>
    <name>PastMatch</name>
    <message>
        <source>That match can no longer be read.</source>
        <translation>Cette partie n’est plus lisible.</translation>
    </message>
    <message>
        <source>A past match</source>
        <translation>Une partie passée</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
</context>
<context>
    <name>PauseMenu</name>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Leave the practice</source>
        <translation>Quitter l’exercice</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Amis</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Autre partie</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Review this match</source>
        <translation>Revoir cette partie</translation>
    </message>
    <message>
        <source>Give up and deal again</source>
        <translation>Abandonner, redonner</translation>
    </message>
    <message>
        <source>Free the controllers’ chairs</source>
        <translation>Libérer les places des manettes</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Ask about the table</source>
        <translation>Interroger la table</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sortir</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Give a name first.</source>
        <translation>Donnez d’abord un nom.</translation>
    </message>
    <message>
        <source>{name} is here already. Pick another name.</source>
        <translation>{name} est déjà là. Prenez un autre nom.</translation>
    </message>
    <message>
        <source>Another {name} is here. Rename that one first.</source>
        <translation>Le nom {name} est pris. Renommez d’abord l’autre.</translation>
    </message>
    <message>
        <source>There is room for {most} people. Remove one first.</source>
        <translation>Il y a place pour {most} personnes. Retirez-en une.</translation>
    </message>
</context>
<context>
    <name>PeopleMenus</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Bring somebody back</source>
        <translation>Rétablir quelqu’un</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Retirer %1&#xa0;?</translation>
    </message>
    <message>
        <source>Their ratings, achievements and best scores go with them, and their matches stay in History. You can bring them back from People, with all of it.</source>
        <translation>Ses classements, badges et records partent aussi, et ses parties restent dans l’historique. Vous pourrez tout rétablir depuis Joueurs.</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Garder</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>Name and emblem</source>
        <translation>Nom et emblème</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Autre joueur</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblème</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>PlayArea</name>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
</context>
<context>
    <name>PlayedDeal</name>
    <message>
        <source>Watch the expert</source>
        <translation>Voir l’expert</translation>
    </message>
    <message>
        <source>How it played your tiles, and why</source>
        <translation>Son jeu avec votre main, expliqué</translation>
    </message>
    <message>
        <source>Review your attempt</source>
        <translation>Revoir votre essai</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>La rejouer</translation>
    </message>
    <message>
        <source>As practice, with hints</source>
        <translation>En exercice, avec indices</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Move left and right to hear the hand. {confirm} plays, and {help} lists the controls.</source>
        <translation>Allez à gauche et à droite pour entendre la main. {confirm} joue, et {help} liste les contrôles.</translation>
    </message>
    <message>
        <source>Press {confirm} to look.</source>
        <translation>{confirm} pour voir.</translation>
    </message>
    <message>
        <source>Move right for the details, or press {confirm} to go on.</source>
        <translation>Allez à droite pour les détails, ou {confirm} pour continuer.</translation>
    </message>
</context>
<context>
    <name>PuzzlePath</name>
    <message>
        <source>Puzzle %1</source>
        <translation>Problème %1</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>Close the game</source>
        <translation>Bloquer le jeu</translation>
    </message>
    <message>
        <source>Keep the last of a suit</source>
        <translation>Gardez le dernier</translation>
    </message>
    <message>
        <source>Hang a double</source>
        <translation>Isoler un double</translation>
    </message>
    <message>
        <source>Feed your partner</source>
        <translation>Servir le partenaire</translation>
    </message>
    <message>
        <source>very easy,easy,middling,hard,very hard</source>
        <translation>très facile,facile,moyen,difficile,très difficile</translation>
    </message>
    <message>
        <source>Laying {move} lets the win go. Watch how it is answered.</source>
        <translation>Poser {move} laisse filer la victoire. Voyez la réponse.</translation>
    </message>
    <message>
        <source>Laying {move} let the win go. Continue to try again.</source>
        <translation>Poser {move} a laissé filer la victoire. Continuez pour réessayer.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
    <message>
        <source>Right so far. Play on to win the hand.</source>
        <translation>Juste jusqu’ici. Gagnez la manche.</translation>
    </message>
    <message>
        <source>Puzzle {number}: {theme}. Only one lay leads to a win: find it.</source>
        <translation>Problème {number}&#xa0;: {theme}. Un seul coup gagne&#xa0;: trouvez-le.</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>{solved} of {all} solved</source>
        <translation>Résolus&#xa0;: {solved} sur {all}</translation>
    </message>
    <message numerus="yes">
        <source>%n right move(s)</source>
        <translation>
            <numerusform>%n coup juste</numerusform>
            <numerusform>%n coups justes</numerusform>
        </translation>
    </message>
    <message>
        <source>solved</source>
        <translation>résolu</translation>
    </message>
    <message>
        <source>solved at the first try</source>
        <translation>résolu du premier coup</translation>
    </message>
</context>
<context>
    <name>PuzzlesPage</name>
    <message>
        <source>Your mistakes</source>
        <translation>Vos erreurs</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 puzzles or mistakes</source>
        <translation>Flèches&#xa0;: aller · %1&#xa0;: choisir · %2&#xa0;: problèmes ou erreurs</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>When the coach finds a mistake in one of your matches against machines, the position is kept here. It is asked again after some days, until you have got it right three times.</source>
        <translation>Quand le coach trouve une erreur dans une de vos parties contre des machines, la position est gardée ici. Elle revient après quelques jours, jusqu’à ce que vous l’ayez réussie trois fois.</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>Saving works again, and nothing is lost.</source>
        <translation>L’enregistrement remarche, rien n’est perdu.</translation>
    </message>
    <message>
        <source>It is in {copy}. Once the fault is mended, copy all that is there into {folder}, and the next start takes it up.</source>
        <translation>Tout est dans {copy}. Une fois la panne réparée, copiez son contenu dans {folder}&#xa0;: le jeu le reprendra au prochain lancement.</translation>
    </message>
    <message>
        <source>The game cannot save, because {cause}. Quitting now loses the latest moves, with any finished match and best score. The folder is {folder}</source>
        <translation>Le jeu ne peut pas enregistrer, car {cause}. Quitter ferait perdre les derniers coups, avec toute partie finie et tout record. Le dossier est {folder}</translation>
    </message>
</context>
<context>
    <name>RatingUpdate</name>
    <message>
        <source>Tougher rivals</source>
        <translation>Rivaux plus forts</translation>
    </message>
    <message>
        <source>Gentler rivals</source>
        <translation>Rivaux plus faciles</translation>
    </message>
    <message>
        <source>Try {name}, tougher</source>
        <translation>Essayer {name}, plus difficile</translation>
    </message>
    <message>
        <source>Try {name}, gentler</source>
        <translation>Essayer {name}, plus facile</translation>
    </message>
    <message>
        <source>Rating {rating} ({change}).</source>
        <translation>Elo {rating} ({change}).</translation>
    </message>
    <message>
        <source>Next rung: {name}</source>
        <translation>Échelon suivant&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Top of the ladder</source>
        <translation>En haut de l’échelle</translation>
    </message>
    <message>
        <source>Achieved: {feats}.</source>
        <translation>Obtenu&#xa0;: {feats}.</translation>
    </message>
    <message>
        <source>{name} achieved: {feats}.</source>
        <translation>{name} a obtenu&#xa0;: {feats}.</translation>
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
        <translation>Pas cette fois.</translation>
    </message>
    <message>
        <source>That shuts it.</source>
        <translation>Et c’est fermé.</translation>
    </message>
    <message>
        <source>Count them up.</source>
        <translation>Comptons.</translation>
    </message>
    <message>
        <source>Write that down.</source>
        <translation>Notez-moi ça.</translation>
    </message>
    <message>
        <source>That one is mine.</source>
        <translation>Elle est pour moi.</translation>
    </message>
    <message>
        <source>Oh no, oh no.</source>
        <translation>Oh non, oh non.</translation>
    </message>
    <message>
        <source>Did I do that?</source>
        <translation>C’est moi, ça&#xa0;?</translation>
    </message>
    <message>
        <source>I won? I won!</source>
        <translation>Gagné&#xa0;? Gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Quack. Nothing.</source>
        <translation>Coin. Rien.</translation>
    </message>
    <message>
        <source>Stuck in the mud!</source>
        <translation>Tous embourbés&#xa0;!</translation>
    </message>
    <message>
        <source>Just ducky!</source>
        <translation>Plouf&#xa0;!</translation>
    </message>
    <message>
        <source>All part of the plan.</source>
        <translation>Tout est prévu.</translation>
    </message>
    <message>
        <source>The trap is shut.</source>
        <translation>Pris au piège.</translation>
    </message>
    <message>
        <source>Outfoxed.</source>
        <translation>Quelle ruse&#xa0;!</translation>
    </message>
    <message>
        <source>I didn’t want to.</source>
        <translation>Pas envie.</translation>
    </message>
    <message>
        <source>Time for a nap.</source>
        <translation>Place à la sieste.</translation>
    </message>
    <message>
        <source>Naturally.</source>
        <translation>Évidemment.</translation>
    </message>
    <message>
        <source>Hmph.</source>
        <translation>Grrr.</translation>
    </message>
    <message>
        <source>The cave is closed.</source>
        <translation>Grotte fermée.</translation>
    </message>
    <message>
        <source>Sweet as honey.</source>
        <translation>Un vrai miel.</translation>
    </message>
    <message>
        <source>Empty pockets.</source>
        <translation>Poches vides.</translation>
    </message>
    <message>
        <source>Lid’s on, folks.</source>
        <translation>Couvercle fermé&#xa0;!</translation>
    </message>
    <message>
        <source>I’ll take those.</source>
        <translation>Je rafle tout.</translation>
    </message>
    <message>
        <source>How instructive.</source>
        <translation>Fort instructif.</translation>
    </message>
    <message>
        <source>And so it closes.</source>
        <translation>Ainsi tout se clôt.</translation>
    </message>
    <message>
        <source>As foreseen.</source>
        <translation>Comme prévu.</translation>
    </message>
    <message>
        <source>I can wait.</source>
        <translation>J’ai le temps.</translation>
    </message>
    <message>
        <source>Back in the shell.</source>
        <translation>Sous la carapace.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Lent mais sûr.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copié dans le presse-papiers.</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Something not working?</source>
        <translation>Un problème&#xa0;?</translation>
    </message>
    <message>
        <source>Copy or save this report, and give it to whoever you got the game from, with a few words on what went wrong. Nothing is sent anywhere.</source>
        <translation>Copiez ou enregistrez ce rapport, et donnez-le à qui vous a fourni le jeu, avec quelques mots sur le problème. Rien n’est envoyé.</translation>
    </message>
    <message>
        <source>A hand is in play</source>
        <translation>Une manche est en cours</translation>
    </message>
    <message>
        <source>The report has its hidden tiles, so copying, saving or showing them marks the match assisted.</source>
        <translation>Le rapport contient ses dominos cachés&#xa0;: les copier, les enregistrer ou les voir rend la partie assistée.</translation>
    </message>
    <message>
        <source>Version, system and log</source>
        <translation>Version, système et journal</translation>
    </message>
    <message>
        <source>Match record</source>
        <translation>Relevé de la partie</translation>
    </message>
    <message>
        <source>It is part of the report, and lists every tile, hidden ones too.</source>
        <translation>Il fait partie du rapport, et liste tous les dominos, même cachés.</translation>
    </message>
    <message>
        <source>No match has been started.</source>
        <translation>Aucune partie n’a été lancée.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Sauver</translation>
    </message>
    <message>
        <source>Hide record</source>
        <translation>Cacher le relevé</translation>
    </message>
    <message>
        <source>Show record</source>
        <translation>Voir le relevé</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>to {target}</source>
        <translation>en {target}</translation>
    </message>
    <message>
        <source>{target} loses</source>
        <translation>{target} perd</translation>
    </message>
    <message>
        <source>hand {hand} of {hands}</source>
        <comment>on the score pad, where it must be short</comment>
        <translation>manche {hand}/{hands}</translation>
    </message>
    <message>
        <source>hand {hand} of {hands}</source>
        <translation>manche {hand} de {hands}</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>Vous gagnez la partie&#xa0;!</translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <translation>{name} gagne la partie&#xa0;!</translation>
    </message>
    <message>
        <source>{names} win the match!</source>
        <translation>Victoire pour {names}&#xa0;!</translation>
    </message>
</context>
<context>
    <name>Retries</name>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>Put right</source>
        <translation>Corrigée</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Vos erreurs</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Partir</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>That position can no longer be read.</source>
        <translation>Cette position n’est plus lisible.</translation>
    </message>
    <message>
        <source>hand {hand}, move {move}</source>
        <translation>manche {hand}, coup {move}</translation>
    </message>
    <message numerus="yes">
        <source>asked again in %n day(s)</source>
        <translation>
            <numerusform>revient dans %n jour</numerusform>
            <numerusform>revient dans %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>due now</source>
        <translation>à revoir</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Hand {hand} of {hands}</source>
        <translation>Manche {hand} sur {hands}</translation>
    </message>
    <message>
        <source>There was never a choice to make.</source>
        <translation>Il n’y a eu aucun choix à faire.</translation>
    </message>
    <message>
        <source>The coach is judging this hand…</source>
        <translation>Le coach juge cette manche…</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Réessayer d’ici</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Suivre la leçon</translation>
    </message>
    <message>
        <source>Review, %1</source>
        <translation>Analyse, %1</translation>
    </message>
    <message>
        <source>Show hands</source>
        <translation>Tout voir</translation>
    </message>
    <message>
        <source>Hide hands</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Back a hand</source>
        <translation>Manche d’avant</translation>
    </message>
    <message>
        <source>Back a move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>End of the hand</source>
        <translation>Fin de la manche</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>ReviewSummary</name>
    <message>
        <source>Luck and play</source>
        <translation>Chance et jeu</translation>
    </message>
    <message>
        <source>There was never a choice to make.</source>
        <translation>Il n’y a eu aucun choix à faire.</translation>
    </message>
    <message>
        <source>{name}: accuracy {accuracy} out of 100</source>
        <translation>{name}&#xa0;: précision {accuracy} sur 100</translation>
    </message>
    <message>
        <source>The coach has no opinion of this.</source>
        <translation>Le coach n’a pas d’avis là-dessus.</translation>
    </message>
    <message>
        <source>The coach has judged {judged} of {choices} choices…</source>
        <translation>Le coach a jugé {judged} choix sur {choices}…</translation>
    </message>
    <message>
        <source>Hand {hand}.</source>
        <translation>Manche {hand}.</translation>
    </message>
</context>
<context>
    <name>RuleSheet</name>
    <message>
        <source>Give these rules a name first.</source>
        <translation>Donnez d’abord un nom à ces règles.</translation>
    </message>
    <message>
        <source>Other rules are kept as {name}. Forget those, or pick another name.</source>
        <translation>D’autres règles s’appellent {name}. Oubliez-les, ou prenez un autre nom.</translation>
    </message>
    <message>
        <source>Kept as {name}.</source>
        <translation>Gardées sous {name}.</translation>
    </message>
    <message>
        <source>Usually: {value}.</source>
        <translation>D’habitude&#xa0;: {value}.</translation>
    </message>
    <message>
        <source>It has no effect with these rules.</source>
        <translation>Sans effet avec ces règles.</translation>
    </message>
</context>
<context>
    <name>Rulebook</name>
    <message>
        <source>{game}, house rules</source>
        <translation>{game}, maison</translation>
    </message>
    <message>
        <source>{game} to {target}</source>
        <translation>{game} en {target}</translation>
    </message>
    <message>
        <source>House rule: {rule}</source>
        <translation>Règle maison&#xa0;: {rule}</translation>
    </message>
</context>
<context>
    <name>Rung</name>
    <message>
        <source>beaten</source>
        <translation>battu</translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message>
        <source>The game cannot be saved just now. You can play on.</source>
        <translation>Impossible d’enregistrer pour l’instant. Vous pouvez continuer.</translation>
    </message>
    <message>
        <source>An earlier {file} has turned up, and is kept as {kept}.</source>
        <translation>Un ancien {file} a été retrouvé, et gardé sous {kept}.</translation>
    </message>
    <message>
        <source>{file} was saved by another window. The two are joined at the next start.</source>
        <translation>Une autre fenêtre a écrit {file}. Les deux seront réunis au redémarrage.</translation>
    </message>
</context>
<context>
    <name>Scenarios</name>
    <message>
        <source>Guided hand</source>
        <translation>Manche guidée</translation>
    </message>
    <message>
        <source>A guided hand against the machine.</source>
        <translation>Une manche guidée contre la machine.</translation>
    </message>
    <message>
        <source>The guided hand is not saved.</source>
        <translation>Cette manche n’est pas gardée.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Exercice</translation>
    </message>
    <message>
        <source>Practice, which leaves the match as it is.</source>
        <translation>Un exercice, sans effet sur la partie.</translation>
    </message>
    <message>
        <source>Practice is not saved.</source>
        <translation>L’exercice n’est pas gardé.</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>This attempt is saved after every move.</source>
        <translation>Cet essai est enregistré à chaque coup.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Problème</translation>
    </message>
    <message>
        <source>A puzzle, with every tile face up.</source>
        <translation>Un problème, tous dominos visibles.</translation>
    </message>
    <message>
        <source>A puzzle is saved once it is solved.</source>
        <translation>Un problème est enregistré une fois résolu.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>A lesson.</source>
        <translation>Une leçon.</translation>
    </message>
    <message>
        <source>A lesson’s stars are saved at its end.</source>
        <translation>Les étoiles sont enregistrées en fin de leçon.</translation>
    </message>
    <message>
        <source>The host saves this match. Any tab leaves the table.</source>
        <translation>L’hôte enregistre cette partie. Tout onglet fait quitter la table.</translation>
    </message>
    <message>
        <source>{idea}, {number} of {all}. Find the best move.</source>
        <translation>{idea}, {number} sur {all}. Trouvez le meilleur coup.</translation>
    </message>
    <message>
        <source>You went wrong here. Find a better move.</source>
        <translation>Vous avez fait erreur ici. Trouvez mieux.</translation>
    </message>
    <message>
        <source>Pick an end. The tile’s other number is then left open for the next player.</source>
        <translation>Choisissez un bout. L’autre numéro du domino reste alors ouvert pour le suivant.</translation>
    </message>
    <message>
        <source>Now for the lessons!</source>
        <translation>Place aux leçons&#xa0;!</translation>
    </message>
    <message>
        <source>Now for a real match!</source>
        <translation>Place à une vraie partie&#xa0;!</translation>
    </message>
    <message>
        <source>This try came to {now}, against {before} the first time: {how}.</source>
        <translation>Cet essai donne {now}, contre {before} la première fois&#xa0;: {how}.</translation>
    </message>
    <message>
        <source>With these tiles your rival made {before}. You made {now}: {how}.</source>
        <translation>Avec cette main, votre rival a fait {before}. Vous faites {now}&#xa0;: {how}.</translation>
    </message>
    <message>
        <source>{points} better</source>
        <translation>{points} de plus</translation>
    </message>
    <message>
        <source>{points} worse</source>
        <translation>pire de {points}</translation>
    </message>
    <message>
        <source>just the same</source>
        <translation>c’est pareil</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>one hand</source>
        <translation>une manche</translation>
    </message>
</context>
<context>
    <name>ScorePad</name>
    <message>
        <source>Score sheet</source>
        <translation>Feuille de score</translation>
    </message>
    <message>
        <source>not</source>
        <comment>not open, on two lines</comment>
        <translation>non</translation>
    </message>
    <message>
        <source>open</source>
        <comment>not open, on two lines</comment>
        <translation>ouvert</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Hand</source>
        <translation>Manche</translation>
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
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>out!</source>
        <translation>domino&#xa0;!</translation>
    </message>
</context>
<context>
    <name>SeatRows</name>
    <message>
        <source>partner</source>
        <translation>allié</translation>
    </message>
    <message>
        <source>Us</source>
        <translation>Nous</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>Eux</translation>
    </message>
</context>
<context>
    <name>Segments</name>
    <message>
        <source>Previous</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Après</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>tile</source>
        <translation>domino</translation>
    </message>
    <message>
        <source>the {tile}</source>
        <translation>le {tile}</translation>
    </message>
    <message>
        <source>You drew {lay}.</source>
        <translation>Vous piochez {lay}.</translation>
    </message>
    <message>
        <source>{name} drew {lay}.</source>
        <translation>{name} pioche {lay}.</translation>
    </message>
    <message>
        <source>Lay a tile.</source>
        <translation>Posez un domino.</translation>
    </message>
    <message>
        <source>The {tile} has more than one place. Choose where.</source>
        <translation>Le {tile} va à plusieurs endroits. Choisissez.</translation>
    </message>
    <message>
        <source>part of a point</source>
        <translation>moins d’un point</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <translation>Bloqué&#xa0;!</translation>
    </message>
    <message>
        <source>Domino!</source>
        <translation>Domino&#xa0;!</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Écran</translation>
    </message>
    <message>
        <source>Sound and pad</source>
        <translation>Son et manette</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Immédiat</translation>
    </message>
    <message>
        <source>Sort the hand</source>
        <translation>Trier la main</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>Par numéro</translation>
    </message>
    <message>
        <source>By weight</source>
        <translation>Par poids</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Sans tri</translation>
    </message>
    <message>
        <source>Count unseen tiles</source>
        <translation>Compter les dominos cachés</translation>
    </message>
    <message>
        <source>For each number, the tiles still hidden from you</source>
        <translation>Pour chaque numéro, ceux que vous n’avez pas vus</translation>
    </message>
    <message>
        <source>Notes on the other hands</source>
        <translation>Notes sur les autres mains</translation>
    </message>
    <message>
        <source>The numbers that each seat cannot hold, and the likely ones</source>
        <translation>Les numéros que chacun ne peut pas avoir, et les probables</translation>
    </message>
    <message>
        <source>Draw until a tile fits</source>
        <translation>Piocher jusqu’à poser</translation>
    </message>
    <message>
        <source>One press does all the drawing</source>
        <translation>Un seul appui pioche tout ce qu’il faut</translation>
    </message>
    <message>
        <source>Machine level</source>
        <translation>Niveau machine</translation>
    </message>
    <message>
        <source>%1 A match that you have begun keeps its level.</source>
        <translation>%1 Une partie commencée garde son niveau.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>A language model wrote the translations</source>
        <translation>Traduit par un modèle de langage</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Play forced moves</source>
        <translation>Jouer les coups forcés</translation>
    </message>
    <message>
        <source>With only one move, it is made for you</source>
        <translation>S’il n’y a qu’un coup, il est joué pour vous</translation>
    </message>
    <message>
        <source>Raise the tiles that fit</source>
        <translation>Lever les dominos qui vont</translation>
    </message>
    <message>
        <source>Preview points</source>
        <translation>Aperçu des points</translation>
    </message>
    <message>
        <source>In counting games, show what a lay would make</source>
        <translation>Dans les jeux à compter, montre ce que vaut un coup</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Remarques</translation>
    </message>
    <message>
        <source>The animals say a word now and then</source>
        <translation>Les animaux disent parfois un mot</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Astuces</translation>
    </message>
    <message>
        <source>A line on each special rule, the first time that it comes up</source>
        <translation>Une ligne sur chaque règle spéciale, la première fois qu’elle sert</translation>
    </message>
    <message>
        <source>Plays on the Machine tab at first</source>
        <translation>Joue par défaut dans l’onglet Machine</translation>
    </message>
    <message>
        <source>New person…</source>
        <translation>Autre joueur…</translation>
    </message>
    <message>
        <source>Bring somebody back…</source>
        <translation>Rétablir quelqu’un…</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Vin</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Ardoise</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste fort</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>High contrast has its own</source>
        <translation>Le contraste fort a les siens</translation>
    </message>
    <message>
        <source>Ivory is used while the pips are coloured</source>
        <translation>Avec des points colorés, l’ivoire est utilisé</translation>
    </message>
    <message>
        <source>Ivory</source>
        <translation>Ivoire</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>Porcelaine</translation>
    </message>
    <message>
        <source>Maple</source>
        <translation>Érable</translation>
    </message>
    <message>
        <source>Ebony</source>
        <translation>Ébène</translation>
    </message>
    <message>
        <source>Tiles show</source>
        <translation>Face des dominos</translation>
    </message>
    <message>
        <source>Colours above six</source>
        <translation>Colorés au-delà de six</translation>
    </message>
    <message>
        <source>Plain pips</source>
        <translation>Points simples</translation>
    </message>
    <message>
        <source>Coloured pips</source>
        <translation>Points colorés</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Moins d’animations</translation>
    </message>
    <message>
        <source>Tiles appear in place instead of gliding</source>
        <translation>Les dominos apparaissent en place, sans glisser</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Muet</translation>
    </message>
    <message>
        <source>Rumble</source>
        <translation>Vibration</translation>
    </message>
    <message>
        <source>The controller shakes lightly when your turn comes</source>
        <translation>La manette vibre un peu quand vient votre tour</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>Maintenir pour voir</translation>
    </message>
    <message>
        <source>Round one screen, a hand shows only while the left shoulder button is held</source>
        <translation>Sur un écran partagé, une main ne se voit qu’en maintenant le bouton de tranche gauche</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Manette</translation>
    </message>
    <message>
        <source>Controllers cannot be used, because SDL did not start: %1</source>
        <translation>Manettes inutilisables, car SDL n’a pas démarré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Connected.</source>
        <translation>Connectée.</translation>
    </message>
    <message>
        <source>None is connected. Plug one in at any time.</source>
        <translation>Aucune manette. Branchez-en une à tout moment.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>The game is silent, because the sound did not start: %1</source>
        <translation>Le jeu est muet, car le son n’a pas démarré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation>Rétablir les touches</translation>
    </message>
    <message>
        <source>The keys are as they were at first.</source>
        <translation>Les touches d’origine sont rétablies.</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>There is no chair for {names}.</source>
        <translation>Pas de place pour {names}.</translation>
    </message>
    <message>
        <source>Your unfinished match will wait at Home.</source>
        <translation>Votre partie en cours attendra à l’accueil.</translation>
    </message>
    <message>
        <source>About {minutes} minutes. All {full} take about {longest}.</source>
        <translation>Environ {minutes} minutes, et {longest} pour les {full}.</translation>
    </message>
    <message>
        <source>The full match: about {minutes} minutes.</source>
        <translation>Partie entière&#xa0;: environ {minutes} minutes.</translation>
    </message>
    <message>
        <source>away</source>
        <translation>pas là</translation>
    </message>
    <message>
        <source>with {partner}</source>
        <translation>+ {partner}</translation>
    </message>
    <message>
        <source>your partner</source>
        <translation>avec vous</translation>
    </message>
    <message>
        <source>Seat {number}: {name}</source>
        <translation>Place {number}&#xa0;: {name}</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Règles maison…</translation>
    </message>
    <message>
        <source>%1 It sets no best score.</source>
        <translation>%1 Pas de record.</translation>
    </message>
    <message>
        <source>None. %1</source>
        <translation>Aucune. %1</translation>
    </message>
    <message>
        <source>Rules that you have kept…</source>
        <translation>Vos règles gardées…</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Autres jeux</translation>
    </message>
    <message>
        <source>Guided hand</source>
        <translation>Manche guidée</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Lancer</translation>
    </message>
</context>
<context>
    <name>SetupMenus</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Forget these rules?</source>
        <translation>Oublier ces règles&#xa0;?</translation>
    </message>
    <message>
        <source>The house rules named %1 will no longer be kept.</source>
        <translation>Les règles maison nommées %1 ne seront plus gardées.</translation>
    </message>
    <message>
        <source>Forget them</source>
        <translation>Les oublier</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Les garder</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Score sheet</source>
        <translation>Feuille de score</translation>
    </message>
</context>
<context>
    <name>Sitting</name>
    <message>
        <source>Try it</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Better by {points}: {move}.</source>
        <translation>Mieux, pour {points}&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>Better: {move}.</source>
        <translation>Mieux&#xa0;: {move}.</translation>
    </message>
    <message>
        <source>This time the lesson’s idea gives way.</source>
        <translation>Cette fois, l’idée de la leçon s’efface.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Well found</source>
        <translation>Bien vu</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Pas cette fois</translation>
    </message>
    <message>
        <source>{idea}, {number} of {all}</source>
        <translation>{idea}, {number} sur {all}</translation>
    </message>
    <message numerus="yes">
        <source>Lesson finished, with %n star(s)</source>
        <translation>
            <numerusform>Leçon terminée, avec %n étoile</numerusform>
            <numerusform>Leçon terminée, avec %n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Right at the first try: {right} of {all}.</source>
        <translation>Du premier coup&#xa0;: {right} sur {all}.</translation>
    </message>
    <message>
        <source>Lesson · {game}</source>
        <translation>Leçon · {game}</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Partir</translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Recent matches, oldest first: the points you won or lost by.</source>
        <translation>Parties récentes, dans l’ordre&#xa0;: l’écart de points, gagné ou perdu.</translation>
    </message>
    <message>
        <source>won by %1</source>
        <translation>gagnée de %1</translation>
    </message>
    <message>
        <source>lost by %1</source>
        <translation>perdue de %1</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Dealing hand {number}…</source>
        <translation>Donne de la manche {number}…</translation>
    </message>
    <message>
        <source>Counting the pips…</source>
        <translation>Décompte des points…</translation>
    </message>
    <message>
        <source>The tiles are dealt.</source>
        <translation>Les dominos sont distribués.</translation>
    </message>
    <message>
        <source>Choose it to lay this chain of {count}.</source>
        <translation>Choisissez-le pour poser cette chaîne de {count}.</translation>
    </message>
    <message>
        <source>It follows on: choose it to add it to your chain.</source>
        <translation>Il suit&#xa0;: choisissez-le pour l’ajouter à votre chaîne.</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} réfléchit…</translation>
    </message>
    <message>
        <source>{name} leads. Everyone else, look away.</source>
        <translation>{name} ouvre. Les autres, ne regardez pas.</translation>
    </message>
    <message>
        <source>It is still {name}’s turn.</source>
        <translation>{name} joue encore.</translation>
    </message>
    <message>
        <source>Over to {name}.</source>
        <translation>À {name} de jouer.</translation>
    </message>
</context>
<context>
    <name>SummaryDialog</name>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>La partie</translation>
    </message>
    <message>
        <source>Seen by</source>
        <translation>Vu par</translation>
    </message>
    <message>
        <source>Hide the other hands</source>
        <translation>Cacher les autres mains</translation>
    </message>
    <message>
        <source>Shows only what could be known of them</source>
        <translation>Ne montre que ce qu’on pouvait en savoir</translation>
    </message>
    <message>
        <source>The choices that mattered most</source>
        <translation>Les choix les plus décisifs</translation>
    </message>
    <message>
        <source>A result is how far ahead of your rivals you came, on average. A choice is judged on what its maker could know, and so is the chart.</source>
        <translation>Un résultat est votre avance moyenne sur vos rivaux. Un choix est jugé sur ce que son auteur pouvait savoir, et la courbe aussi.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Suivre la leçon</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Réessayer d’ici</translation>
    </message>
</context>
<context>
    <name>SwingChart</name>
    <message>
        <source>Expected result after each move</source>
        <translation>Résultat attendu après chaque coup</translation>
    </message>
    <message>
        <source>How the hand was going</source>
        <translation>Le fil de la manche</translation>
    </message>
    <message>
        <source>Likely
result</source>
        <translation>Résultat
prévu</translation>
    </message>
    <message>
        <source>Judging…</source>
        <translation>Analyse…</translation>
    </message>
</context>
<context>
    <name>SystemDialog</name>
    <message>
        <source>Open a match</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Match records (*.json)</source>
        <translation>Relevés de parties (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>TableLink</name>
    <message>
        <source>{program} has stopped. {words}</source>
        <translation>{program} s’est arrêté. {words}</translation>
    </message>
    <message>
        <source>Starting {program}… {words}</source>
        <translation>{program} démarre… {words}</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copié dans le presse-papiers.</translation>
    </message>
    <message>
        <source>That is not an https address. One looks like https://games.example.org/dominoes.</source>
        <translation>Ce n’est pas une adresse https. Exemple&#xa0;: https://games.example.org/dominoes.</translation>
    </message>
    <message>
        <source>The link from afar is ready. It may take a minute to be reachable.</source>
        <translation>Le lien à distance est prêt. Il peut mettre une minute à répondre.</translation>
    </message>
    <message>
        <source>The link from afar has ended. Invite your friends again for a new one.</source>
        <translation>Le lien à distance a pris fin. Réinvitez vos amis pour en avoir un autre.</translation>
    </message>
</context>
<context>
    <name>TablePicture</name>
    <message>
        <source>Choose a chair to change who sits there.</source>
        <translation>Choisissez une place pour changer son joueur.</translation>
    </message>
</context>
<context>
    <name>Tabletop</name>
    <message>
        <source>Whole table</source>
        <translation>Toute la table</translation>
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
        <translation>Choisir les lettres&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>TipTexts</name>
    <message>
        <source>Be first to lay all your tiles. The highest double (equal halves) leads: lay your {tile}.</source>
        <translation>Posez tous vos dominos en premier. Le plus fort double (moitiés égales) ouvre&#xa0;: posez votre {tile}.</translation>
    </message>
    <message>
        <source>The ends show {numbers}. Your {tile} has one of those, so it stands raised: lay it.</source>
        <translation>Aux bouts&#xa0;: {numbers}. Votre {tile} a l’un de ces numéros, il est donc levé&#xa0;: posez-le.</translation>
    </message>
    <message>
        <source>Your {tile} matches both ends. Lay it, and you can choose which.</source>
        <translation>Votre {tile} va aux deux bouts. Posez-le, et vous choisirez lequel.</translation>
    </message>
    <message>
        <source>None of your tiles has a number that an end shows. Draw one from the boneyard.</source>
        <translation>Aucun de vos dominos n’a le numéro d’un bout. Prenez-en un dans la pioche.</translation>
    </message>
    <message>
        <source>That one does not fit either. Keep drawing until one does.</source>
        <translation>Celui-ci ne va pas non plus. Piochez jusqu’au bon.</translation>
    </message>
    <message>
        <source>The {tile} fits, so it stands raised. Lay it.</source>
        <translation>Le {tile} va, il est donc levé. Posez-le.</translation>
    </message>
    <message>
        <source>The machine had no match, so it had to draw. Your {tile} fits: lay it.</source>
        <translation>La machine n’avait rien, et a dû piocher. Votre {tile} va&#xa0;: posez-le.</translation>
    </message>
    <message>
        <source>Your last tile fits. Lay it to go out, and win the hand.</source>
        <translation>Votre dernier domino va. Posez-le pour finir et gagner la manche.</translation>
    </message>
    <message>
        <source>You score the machine’s dots, or pips: {sum}.</source>
        <translation>Vous marquez les points de la machine&#xa0;: {sum}.</translation>
    </message>
    <message>
        <source>Your {tile} can make the ends add up to {count}. Lay it, and score that.</source>
        <translation>Votre {tile} peut porter les bouts à {count}. Posez-le pour marquer autant.</translation>
    </message>
    <message>
        <source>Going out scores the rival’s pips, to the nearest five.</source>
        <translation>Finir rapporte les points du rival, arrondis à cinq près.</translation>
    </message>
    <message>
        <source>When either partner is out, both score the rivals’ pips.</source>
        <translation>Si un partenaire finit, les deux marquent les points adverses.</translation>
    </message>
    <message>
        <source>Nobody draws in this game: when nothing fits, you pass.</source>
        <translation>Ici, on ne pioche pas&#xa0;: si rien ne va, vous passez.</translation>
    </message>
    <message>
        <source>Your partner sits opposite. You share a score, so leave their numbers open.</source>
        <translation>Votre partenaire est en face. Le score est commun&#xa0;: laissez ses numéros ouverts.</translation>
    </message>
    <message>
        <source>Your partner passed on {partner}. Cover those numbers when you can.</source>
        <translation>Votre partenaire a passé sur {partner}. Couvrez ces numéros si possible.</translation>
    </message>
    <message>
        <source>The next player passed on {rival}. Leave those open, and they pass again.</source>
        <translation>Le suivant a passé sur {rival}. Laissez-les ouverts, et il repassera.</translation>
    </message>
    <message>
        <source>Make the other three pass in a row, a pase corrido, and you score {pass_bonus}.</source>
        <translation>Faites passer les trois autres de suite, un pase corrido, et vous marquez {pass_bonus}.</translation>
    </message>
    <message>
        <source>Go out with a tile that fits both ends, a capicúa, for {capicua} more.</source>
        <translation>Finissez avec un domino qui va aux deux bouts, une capicúa&#xa0;: {capicua} de plus.</translation>
    </message>
    <message>
        <source>Go out with the double blank, a chuchazo, for {chuchazo} more.</source>
        <translation>Finissez avec le double blanc, un chuchazo&#xa0;: {chuchazo} de plus.</translation>
    </message>
    <message>
        <source>The first four hands bring their winners 100, 75, 50 and 25 more.</source>
        <translation>Les quatre premières manches valent 100, 75, 50 et 25 de plus.</translation>
    </message>
    <message>
        <source>A hand is worth one. Lose one while you are ahead, and you are back to love.</source>
        <translation>Une manche vaut un. Perdez-en une quand vous menez, et vous repartez de zéro.</translation>
    </message>
    <message>
        <source>Go out with the key, the last tile for both ends, and the hand is worth two.</source>
        <translation>Finissez avec la clé, le dernier domino pour les deux bouts&#xa0;: la manche vaut deux.</translation>
    </message>
    <message>
        <source>Going out is worth 1; with a double 2; on either end 3; with a double on either end 4.</source>
        <translation>Finir vaut 1&#xa0;; avec un double, 2&#xa0;; aux deux bouts, 3&#xa0;; avec un double aux deux bouts, 4.</translation>
    </message>
    <message>
        <source>After each tile the ends are added up. A multiple of {multiple} scores at once.</source>
        <translation>Après chaque domino, on additionne les bouts. Un multiple de {multiple} marque aussitôt.</translation>
    </message>
    <message>
        <source>Add up the ends. You score one for each five, and each three, that they divide into.</source>
        <translation>Additionnez les bouts. Un multiple de cinq vaut un point par cinq&#xa0;; de trois, un par trois.</translation>
    </message>
    <message>
        <source>A double at the tip counts both its halves.</source>
        <translation>Un double au bout compte ses deux moitiés.</translation>
    </message>
    <message>
        <source>The first double is the spinner. It has now opened two more ends, above and below.</source>
        <translation>Le premier double est le pivot. Il vient d’ouvrir deux autres bouts, en haut et en bas.</translation>
    </message>
    <message>
        <source>You must land on {target} exactly. A lay that would go past it scores nothing.</source>
        <translation>Il faut atteindre {target} pile. Un coup qui dépasserait ne marque rien.</translation>
    </message>
    <message>
        <source>Leave the same number on both ends, and you score 2.</source>
        <translation>Laissez le même numéro aux deux bouts pour marquer 2.</translation>
    </message>
    <message>
        <source>With a double at one tip, making the ends alike scores 3.</source>
        <translation>Avec un double à un bout, égaler les bouts vaut 3.</translation>
    </message>
    <message>
        <source>Here you do not match: the halves that touch must add up to seven.</source>
        <translation>Ici, pas de numéros égaux&#xa0;: les moitiés en contact doivent faire sept.</translation>
    </message>
    <message>
        <source>The 6–1, 5–2, 4–3 and 0–0 are matadors, which fit anywhere. Keep one if you can.</source>
        <translation>Les 6–1, 5–2, 4–3 et 0–0 sont des matadors&#xa0;: ils vont partout. Gardez-en un si possible.</translation>
    </message>
    <message>
        <source>A blank end takes only a matador.</source>
        <translation>Seul un matador va sur un blanc.</translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>Take the course: %1</source>
        <translation>Suivre le cours&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>TitleScreen</name>
    <message>
        <source>New to it? Press Down for a guided hand.</source>
        <translation>Vous débutez&#xa0;? Bas pour une manche guidée.</translation>
    </message>
    <message>
        <source>New to it? Press Tab for a guided hand.</source>
        <translation>Vous débutez&#xa0;? Tab pour une manche guidée.</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Dominos</translation>
    </message>
    <message>
        <source>Match the ends, empty your hand, race to 100.</source>
        <translation>Posez aux bouts, videz votre main, visez 100.</translation>
    </message>
    <message>
        <source>Your best %1</source>
        <translation>Record&#xa0;: %1</translation>
    </message>
    <message>
        <source>Press any button or key, or tap</source>
        <translation>Bouton, touche ou écran&#xa0;: appuyez</translation>
    </message>
    <message>
        <source>Press any key or tap to play</source>
        <translation>Appuyez sur une touche ou l’écran</translation>
    </message>
    <message>
        <source>Learn with a guided hand</source>
        <translation>Apprendre en jouant</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Something not working?</source>
        <translation>Un problème&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Toasts</name>
    <message>
        <source>Too quick. Press again.</source>
        <translation>Trop vite. Appuyez de nouveau.</translation>
    </message>
    <message>
        <source>That does nothing just now.</source>
        <translation>Sans effet pour l’instant.</translation>
    </message>
    <message>
        <source>The unfinished match of {game} waits at Home.</source>
        <translation>La partie en cours ({game}) attend à l’accueil.</translation>
    </message>
    <message>
        <source>That match is rated as lost.</source>
        <translation>Cette partie compte comme perdue.</translation>
    </message>
</context>
<context>
    <name>Today</name>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copié dans le presse-papiers.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
</context>
<context>
    <name>Toggle</name>
    <message>
        <source>On</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Non</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>%1. Set up a new match</source>
        <translation>%1. Préparer une nouvelle partie</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Machine</translation>
    </message>
    <message>
        <source>%1 players</source>
        <translation>%1 joueurs</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
</context>
<context>
    <name>TrainPages</name>
    <message>
        <source>Your own train</source>
        <translation>Votre train</translation>
    </message>
    <message>
        <source>Each hand starts from a double, the engine. In your first turn, lay as long a chain as you like on your own train. After that, lay one tile a turn: on your train, or on the Mexican train, which is everybody’s.</source>
        <translation>Chaque manche part d’un double, la locomotive. Au premier tour, posez sur votre train une chaîne aussi longue que vous voulez. Ensuite, un domino par tour&#xa0;: sur votre train, ou sur le train mexicain, qui est à tous.</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marqueurs</translation>
    </message>
    <message>
        <source>If you cannot lay, draw one tile. If you still cannot, pass, and your train gets a marker. Anybody may lay on a marked train, until its owner does.</source>
        <translation>Si rien ne va, piochez un domino. S’il ne va pas, passez&#xa0;: votre train reçoit un marqueur. Chacun peut poser sur un train marqué, jusqu’à ce que son joueur y pose.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Les doubles</translation>
    </message>
    <message>
        <source>After a double you play again. Until it is covered, it is the only place where anybody may lay.</source>
        <translation>Après un double, vous rejouez. Tant qu’il n’est pas couvert, personne ne peut poser ailleurs.</translation>
    </message>
    <message>
        <source>an 8 must go here</source>
        <translation>il faut un 8 ici</translation>
    </message>
    <message>
        <source>At this table</source>
        <translation>À cette table</translation>
    </message>
    <message>
        <source>The tracks where you may lay are lit, and a little locomotive is a marker. Tap the hub to see the trains whole, or ask for the line. To open with a chain, move its first tile to the left of your hand, choose each that follows, and then choose the last again.</source>
        <translation>Les voies où vous pouvez poser sont éclairées, et une petite locomotive sert de marqueur. Touchez la gare pour voir les trains entiers, ou demandez la ligne. Pour ouvrir par une chaîne, placez son premier domino à gauche de votre main, choisissez chacun des suivants, puis de nouveau le dernier.</translation>
    </message>
</context>
<context>
    <name>TrainPicture</name>
    <message>
        <source>The trains</source>
        <translation>Les trains</translation>
    </message>
    <message>
        <source>Mexican</source>
        <translation>Mexicain</translation>
    </message>
</context>
<context>
    <name>TrainSentences</name>
    <message>
        <source>the Mexican train</source>
        <translation>le train mexicain</translation>
    </message>
    <message>
        <source>your train</source>
        <translation>votre train</translation>
    </message>
    <message>
        <source>{name}’s train</source>
        <translation>le train que mène {name}</translation>
    </message>
    <message>
        <source>the {tile} on {train}</source>
        <translation>le {tile} sur {train}</translation>
    </message>
    <message>
        <source>The double {number} on {train} must be covered first.</source>
        <translation>Il faut d’abord couvrir le double {number} sur {train}.</translation>
    </message>
    <message>
        <source>Open: {places}.</source>
        <translation>Ouverts&#xa0;: {places}.</translation>
    </message>
    <message>
        <source>Markers: {names}</source>
        <translation>Marqueurs&#xa0;: {names}</translation>
    </message>
    <message>
        <source>In your first turn you lay only on your own train, which shows {number}.</source>
        <translation>Au premier tour, vous ne posez que sur votre train, qui montre {number}.</translation>
    </message>
    <message>
        <source>{train} has no marker, so only its owner may lay there.</source>
        <translation>{train} n’a pas de marqueur&#xa0;: seul son joueur peut y poser.</translation>
    </message>
    <message>
        <source>Lay on along your train, or end your turn.</source>
        <translation>Prolongez votre train, ou finissez le tour.</translation>
    </message>
    <message>
        <source>Your opening: lay a chain of tiles on your own train.</source>
        <translation>Premier tour&#xa0;: posez une chaîne sur votre train.</translation>
    </message>
    <message>
        <source>{name} opened with {count}, ending on {lay}, and has {left} left.</source>
        <translation>{name} ouvre avec {count}, termine par {lay}, et en garde {left}.</translation>
    </message>
    <message>
        <source>{name} could not open, and has {left} left.</source>
        <translation>{name} ne peut pas ouvrir, et en garde {left}.</translation>
    </message>
    <message>
        <source>{name} opened with {count}, passed on {lay}, and has {left} left.</source>
        <translation>{name} ouvre avec {count}, passe sur {lay}, et en garde {left}.</translation>
    </message>
    <message>
        <source>It shows {number}.</source>
        <translation>Il montre {number}.</translation>
    </message>
    <message>
        <source>It has a marker, so anybody may lay there.</source>
        <translation>Il a un marqueur&#xa0;: chacun peut y poser.</translation>
    </message>
    <message>
        <source>Its double is open.</source>
        <translation>Son double est ouvert.</translation>
    </message>
    <message>
        <source>In your first turn, lay as long a chain as you can on your own train.</source>
        <translation>Au premier tour, posez la plus longue chaîne possible sur votre train.</translation>
    </message>
    <message>
        <source>From now on it is one tile a turn: on your train, or on the Mexican train.</source>
        <translation>Désormais, un domino par tour&#xa0;: sur votre train, ou sur le train mexicain.</translation>
    </message>
    <message>
        <source>A little locomotive is a marker: you may lay on that train too, until its owner does.</source>
        <translation>Une petite locomotive est un marqueur&#xa0;: ce train vous est ouvert, jusqu’à ce que son joueur y pose.</translation>
    </message>
    <message>
        <source>Pass. Your train gets a marker, and anybody may lay there until you do.</source>
        <translation>Passez. Votre train est marqué&#xa0;: ouvert à tous, jusqu’à ce que vous y posiez.</translation>
    </message>
    <message>
        <source>An open double must be covered before anybody lays anywhere else.</source>
        <translation>Un double ouvert doit être couvert avant qu’on pose ailleurs.</translation>
    </message>
    <message>
        <source>Each scores the pips left in hand, and the lowest total wins.</source>
        <translation>Chacun marque ses points restants&#xa0;; le total le plus bas gagne.</translation>
    </message>
</context>
<context>
    <name>Trend</name>
    <message>
        <source>Oldest first: %1</source>
        <translation>Dans l’ordre&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>TrickPages</name>
    <message>
        <source>Forty-two points</source>
        <translation>Quarante-deux points</translation>
    </message>
    <message>
        <source>Two play against two, with seven tiles each, and nothing is matched. Each of the seven tricks is worth 1, and the five count tiles bring their pips: 42 in all.</source>
        <translation>On joue à deux contre deux, avec sept dominos chacun, sans les accoler. Chacun des sept plis vaut 1, et les cinq dominos à points ajoutent leur valeur&#xa0;: 42 en tout.</translation>
    </message>
    <message>
        <source>The bid</source>
        <translation>L’enchère</translation>
    </message>
    <message>
        <source>Each player speaks once: a pass, or a higher bid, from 30 to 42. A bid of 84 also needs every trick, for two marks, and can be raised by 42. The highest bidder names trump, which is a number, doubles or none, and leads.</source>
        <translation>Chacun parle une fois&#xa0;: il passe ou surenchérit, de 30 à 42. Une enchère à 84 exige aussi tous les plis, pour deux marques, et peut être relevée de 42. Le plus offrant choisit l’atout (un numéro, les doubles ou aucun) et entame.</translation>
    </message>
    <message>
        <source>A trick</source>
        <translation>Un pli</translation>
    </message>
    <message>
        <source>The suit led is the tile’s higher number, or trump if it is one. A trump belongs to no other suit. Follow if you can. The highest trump wins, or else the highest of the suit led, and its player leads next. A double is the highest of its suit.</source>
        <translation>La couleur demandée est le plus fort numéro du domino, ou l’atout si c’en est un. Un atout n’a pas d’autre couleur. Fournissez si possible. Le plus fort atout gagne, sinon le plus fort de la couleur, et son joueur entame. Le double est le plus fort de sa couleur.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marques</translation>
    </message>
    <message>
        <source>The hand ends when the bid is made, or is set because it no longer can be. That takes a mark, and seven marks spell ALL and win. On lead, you may claim a rest that cannot be lost.</source>
        <translation>La manche finit quand le contrat est rempli, ou chuté s’il ne peut plus l’être. Cela vaut une marque&#xa0;; sept marques écrivent ALL et gagnent. À l’entame, vous pouvez réclamer un reste imperdable.</translation>
    </message>
</context>
<context>
    <name>TrickPicture</name>
    <message>
        <source>Try your hand with a trump</source>
        <translation>Testez un atout sur votre main</translation>
    </message>
    <message>
        <source>Your bid</source>
        <translation>Enchère</translation>
    </message>
    <message>
        <source>Name trump</source>
        <translation>Quel atout&#xa0;?</translation>
    </message>
    <message>
        <source>The tricks</source>
        <translation>Les plis</translation>
    </message>
</context>
<context>
    <name>TrickSentences</name>
    <message>
        <source>blanks,ones,twos,threes,fours,fives,sixes,doubles,no trump</source>
        <translation>blanc,un,deux,trois,quatre,cinq,six,doubles,sans atout</translation>
    </message>
    <message>
        <source>trumps</source>
        <translation>atout</translation>
    </message>
    <message>
        <source>trump</source>
        <translation>atout</translation>
    </message>
    <message>
        <source>counts {points}</source>
        <translation>vaut {points}</translation>
    </message>
    <message>
        <source>does not follow</source>
        <translation>ne fournit pas</translation>
    </message>
    <message>
        <source>a bid of {points}</source>
        <translation>l’enchère à {points}</translation>
    </message>
    <message>
        <source>a pass</source>
        <translation>la passe</translation>
    </message>
    <message>
        <source>{suit} as trump</source>
        <translation>l’atout {suit}</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Try {choice}</source>
        <translation>Essayer {choice}</translation>
    </message>
    <message>
        <source>none in hand</source>
        <translation>aucun en main</translation>
    </message>
    <message>
        <source>You played {choice}.</source>
        <translation>Vous jouez {choice}.</translation>
    </message>
    <message>
        <source>{name} played {choice}.</source>
        <translation>{name} joue {choice}.</translation>
    </message>
    <message>
        <source>You named {choice}.</source>
        <translation>Vous annoncez {choice}.</translation>
    </message>
    <message>
        <source>{name} named {choice}.</source>
        <translation>{name} annonce {choice}.</translation>
    </message>
    <message>
        <source>You bid {points}.</source>
        <translation>Vous dites {points}.</translation>
    </message>
    <message>
        <source>{name} bid {points}.</source>
        <translation>{name} dit {points}.</translation>
    </message>
    <message>
        <source>You passed.</source>
        <translation>Vous passez.</translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name} passe.</translation>
    </message>
    <message>
        <source>bid {points}</source>
        <translation>dit {points}</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>passe</translation>
    </message>
    <message>
        <source>out of {suits}</source>
        <translation>sans {suits}</translation>
    </message>
    <message>
        <source>You took the trick, for {points}.</source>
        <translation>Vous faites le pli, pour {points}.</translation>
    </message>
    <message>
        <source>{name} took the trick, for {points}.</source>
        <translation>{name} fait le pli, pour {points}.</translation>
    </message>
    <message>
        <source>led {suit}</source>
        <translation>joué&#xa0;: {suit}</translation>
    </message>
    <message>
        <source>takes {points}</source>
        <translation>prend {points}</translation>
    </message>
    <message>
        <source>winning</source>
        <translation>maître</translation>
    </message>
    <message>
        <source>Us</source>
        <translation>Nous</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>Eux</translation>
    </message>
    <message>
        <source>Our tricks</source>
        <translation>Nos plis</translation>
    </message>
    <message>
        <source>Their tricks</source>
        <translation>Leurs plis</translation>
    </message>
    <message>
        <source>Trump: {suit}</source>
        <translation>Atout&#xa0;: {suit}</translation>
    </message>
    <message>
        <source>{side}: {more} to go</source>
        <translation>{side}&#xa0;: reste {more}</translation>
    </message>
    <message>
        <source>{side} {taken}, need {more} to make it</source>
        <translation>{side} {taken}&#xa0;: à {more} du contrat</translation>
    </message>
    <message>
        <source>{side} {taken}: made</source>
        <translation>{side} {taken}&#xa0;: rempli</translation>
    </message>
    <message>
        <source>{side} {taken}, need {more} to set it</source>
        <translation>{side} {taken}&#xa0;: à {more} de faire chuter</translation>
    </message>
    <message>
        <source>{side} {taken}: set</source>
        <translation>{side} {taken}&#xa0;: chuté</translation>
    </message>
    <message>
        <source>Nobody has bid yet.</source>
        <translation>Pas encore d’enchère.</translation>
    </message>
    <message>
        <source>You are winning with {tile}.</source>
        <translation>Vous menez avec {tile}.</translation>
    </message>
    <message>
        <source>{name} is winning with {tile}.</source>
        <translation>{name} mène avec {tile}.</translation>
    </message>
    <message>
        <source>{suit} were led, and the trick is worth {points}.</source>
        <translation>Couleur demandée&#xa0;: {suit}. Le pli vaut {points}.</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>Pli {number}</translation>
    </message>
    <message>
        <source>No tile has been played yet.</source>
        <translation>Aucun domino n’est encore joué.</translation>
    </message>
    <message>
        <source>The other three have passed, so you must bid.</source>
        <translation>Les trois autres ont passé&#xa0;: vous devez enchérir.</translation>
    </message>
    <message>
        <source>The rest cannot be lost: claim it, or lead.</source>
        <translation>Le reste est imperdable&#xa0;: réclamez-le, ou entamez.</translation>
    </message>
    <message>
        <source>Your lead.</source>
        <translation>Entamez.</translation>
    </message>
    <message>
        <source>Follow with {suit}.</source>
        <translation>Fournissez&#xa0;: {suit}.</translation>
    </message>
    <message>
        <source>You have no {suit}: play any tile.</source>
        <translation>Sans {suit} en main, jouez librement.</translation>
    </message>
    <message>
        <source>Bid, or pass.</source>
        <translation>Misez, ou passez.</translation>
    </message>
    <message>
        <source>The bid is yours: name trump.</source>
        <translation>Contrat à vous&#xa0;: choisissez l’atout.</translation>
    </message>
    <message>
        <source>Play a tile.</source>
        <translation>Jouez un domino.</translation>
    </message>
    <message>
        <source>{suit} were led, and you have one: you must follow.</source>
        <translation>On demande {suit}, et vous en avez&#xa0;: il faut fournir.</translation>
    </message>
    <message>
        <source>That tile cannot be played.</source>
        <translation>Ce domino n’est pas jouable.</translation>
    </message>
    <message>
        <source>The {tile} is a trump, and no longer one of the {suit}. You must follow.</source>
        <translation>Le {tile} est un atout, et n’est plus de la couleur {suit}. Il faut fournir.</translation>
    </message>
    <message>
        <source>about {part} of a mark</source>
        <translation>environ {part} marque</translation>
    </message>
    <message>
        <source>a mark or more</source>
        <translation>une marque ou plus</translation>
    </message>
    <message>
        <source>All four passed.</source>
        <translation>Tous ont passé.</translation>
    </message>
    <message>
        <source>Made!</source>
        <translation>Rempli&#xa0;!</translation>
    </message>
    <message>
        <source>Set!</source>
        <translation>Chuté&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>{names} take %n mark(s).</source>
        <translation>
            <numerusform>%n marque pour {names}.</numerusform>
            <numerusform>%n marques pour {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tiles are dealt again.</source>
        <translation>On redistribue.</translation>
    </message>
    <message>
        <source>The bid was {bid}, and the bidders took {taken} of the {all} points.</source>
        <translation>Le contrat était de {bid}, et les preneurs ont fait {taken} points sur {all}.</translation>
    </message>
    <message>
        <source>The bid was {bid}, and the other side’s {lost} put it out of reach.</source>
        <translation>Le contrat était de {bid}, et l’autre camp l’a fait chuter avec {lost}.</translation>
    </message>
</context>
<context>
    <name>TrickTips</name>
    <message>
        <source>A hand holds 42 points. Bid what you and your partner can take, or pass.</source>
        <translation>Une manche vaut 42 points. Annoncez ce que votre camp peut faire, ou passez.</translation>
    </message>
    <message>
        <source>Name a suit as trump, which beats all the others. Then you lead.</source>
        <translation>Choisissez la couleur d’atout, qui bat toutes les autres. Puis entamez.</translation>
    </message>
    <message>
        <source>Lead any tile. Its suit is its higher number, unless it is a trump.</source>
        <translation>Entamez librement. La couleur est le plus fort numéro, sauf pour un atout.</translation>
    </message>
    <message>
        <source>A trick is worth 1, and the marked count tiles in it 5 or 10 more.</source>
        <translation>Un pli vaut 1, et chacun de ses dominos à points 5 ou 10 de plus.</translation>
    </message>
    <message>
        <source>A trump has a blue rim, and belongs to no other suit.</source>
        <translation>Un atout a un bord bleu, et n’a pas d’autre couleur.</translation>
    </message>
    <message>
        <source>Each trick is a tile from everybody, and the seven are worth 42 points. With four fives, bid to take 31.</source>
        <translation>Un pli, c’est un domino de chacun, et les sept valent 42 points. Avec quatre cinq, annoncez 31.</translation>
    </message>
    <message>
        <source>A tile leads its higher number. Lead the 3–1, and all must follow with threes.</source>
        <translation>On entame par le plus grand nombre. Jouez le 3–1, et tous doivent fournir des trois.</translation>
    </message>
    <message>
        <source>You have none of the suit led, so you may play a trump, which beats it.</source>
        <translation>Vous n’avez pas la couleur demandée&#xa0;: vous pouvez couper d’un atout.</translation>
    </message>
    <message>
        <source>Whoever takes a trick leads the next. The contract shows what each side still needs.</source>
        <translation>Qui prend le pli entame le suivant. Le contrat montre ce qui manque à chaque camp.</translation>
    </message>
    <message>
        <source>The highest bidder names trump, which beats all else. Name fives.</source>
        <translation>Le plus offrant choisit l’atout, qui bat tout le reste. Prenez les cinq.</translation>
    </message>
    <message>
        <source>Follow suit if you can. A trump wins; failing one, the double is highest.</source>
        <translation>Fournissez si possible. L’atout gagne&#xa0;; à défaut, le double est le plus fort.</translation>
    </message>
    <message>
        <source>Lead the double five, the top trump. Whoever has a five must play it.</source>
        <translation>Entamez du double cinq, l’atout maître. Qui a un cinq doit le jouer.</translation>
    </message>
    <message>
        <source>Making the bid, or setting it, takes a mark. Seven spell ALL, and win.</source>
        <translation>Remplir ou faire chuter le contrat vaut une marque. Sept écrivent ALL et gagnent.</translation>
    </message>
</context>
<context>
    <name>Unfinished</name>
    <message>
        <source>That match can no longer be read.</source>
        <translation>Cette partie n’est plus lisible.</translation>
    </message>
    <message>
        <source>It could not be thrown away: {cause}.</source>
        <translation>Suppression impossible&#xa0;: {cause}.</translation>
    </message>
    <message>
        <source>Thrown away.</source>
        <translation>Supprimée.</translation>
    </message>
    <message>
        <source>house rules</source>
        <translation>règles maison</translation>
    </message>
</context>
<context>
    <name>UnfinishedDialog</name>
    <message>
        <source>Throw which away?</source>
        <translation>Supprimer quoi&#xa0;?</translation>
    </message>
    <message>
        <source>Unfinished matches</source>
        <translation>Parties en cours</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Il n’y en a aucune.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Throw some away</source>
        <translation>En supprimer</translation>
    </message>
</context>
<context>
    <name>UnsavedDialog</name>
    <message>
        <source>It is saved</source>
        <translation>C’est enregistré</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Quitter sans sauver&#xa0;?</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Save elsewhere</source>
        <translation>Enregistrer ailleurs</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sortir</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter</translation>
    </message>
</context>
<context>
    <name>UnseenCounter</name>
    <message>
        <source>Unseen</source>
        <translation>Cachés</translation>
    </message>
    <message>
        <source>Unseen tiles with %1: %2</source>
        <translation>Dominos cachés avec %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>WhoCard</name>
    <message>
        <source>Who is playing</source>
        <translation>Qui joue</translation>
    </message>
    <message>
        <source>Playing. Press to change the name.</source>
        <translation>Joue. Appuyez pour changer le nom.</translation>
    </message>
    <message>
        <source>Press to play as this person.</source>
        <translation>Appuyez pour jouer sous ce nom.</translation>
    </message>
    <message>
        <source>Somebody else</source>
        <translation>Autre joueur</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Autre joueur</translation>
    </message>
    <message>
        <source>A chair for the other controller</source>
        <translation>Une place pour l’autre manette</translation>
    </message>
</context>
<context>
    <name>WhoDialog</name>
    <message>
        <source>Who else is playing?</source>
        <translation>Qui d’autre joue&#xa0;?</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Qui joue</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Autre joueur</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>blank,one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve</source>
        <translation>blanc,un,deux,trois,quatre,cinq,six,sept,huit,neuf,dix,onze,douze</translation>
    </message>
    <message>
        <source>double {number}</source>
        <translation>double {number}</translation>
    </message>
</context>
</TS>

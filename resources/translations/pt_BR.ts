<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name></name>
    <message>
        <source>There is no other move.</source>
        <translation>Não há outra jogada.</translation>
    </message>
    <message>
        <source>{lay} wins the match, against any defence.</source>
        <translation>{lay} ganha a partida, contra qualquer defesa.</translation>
    </message>
    <message>
        <source>{lay} is safe, where another lay could lose the match in this hand.</source>
        <translation>{lay} é segura, e outra jogada poderia perder a partida nesta rodada.</translation>
    </message>
    <message>
        <source>{lay} wins the hand, against any defence.</source>
        <translation>{lay} ganha a rodada, contra qualquer defesa.</translation>
    </message>
    <message>
        <source>{lay} is the last tile, and goes out.</source>
        <translation>{lay} é a última pedra, e bate.</translation>
    </message>
    <message>
        <source>{lay} wins the hand by {margin} against any defence.</source>
        <translation>{lay} ganha a rodada por {margin} contra qualquer defesa.</translation>
    </message>
    <message>
        <source>{lay} keeps the hand level.</source>
        <translation>{lay} deixa a rodada empatada.</translation>
    </message>
    <message>
        <source>{lay} holds the loss to {margin}.</source>
        <translation>{lay} limita a perda a {margin}.</translation>
    </message>
    <message>
        <source>Here it matters more to give fewer points away.</source>
        <translation>Aqui importa mais ceder menos pontos.</translation>
    </message>
    <message>
        <source>Here it matters more to score.</source>
        <translation>Aqui importa mais pontuar.</translation>
    </message>
    <message>
        <source>Here it matters more to leave the next player stuck.</source>
        <translation>Aqui importa mais deixar o próximo sem jogada.</translation>
    </message>
    <message>
        <source>Here it matters more to keep the partner playing.</source>
        <translation>Aqui importa mais que o parceiro continue jogando.</translation>
    </message>
    <message>
        <source>Here it matters more not to be stuck.</source>
        <translation>Aqui importa mais não ficar sem jogada.</translation>
    </message>
    <message>
        <source>Here it matters more to go out first.</source>
        <translation>Aqui importa mais bater primeiro.</translation>
    </message>
    <message>
        <source>Here it matters more to stop a rival going out.</source>
        <translation>Aqui importa mais impedir que um rival bata.</translation>
    </message>
    <message>
        <source>Here that still ends with more pips in hand.</source>
        <translation>Mesmo assim, aqui termina com mais pontos na mão.</translation>
    </message>
    <message>
        <source>Here it matters more to catch a rival with a heavy hand.</source>
        <translation>Aqui importa mais pegar um rival carregado.</translation>
    </message>
    <message>
        <source>Here that wins the hand less often.</source>
        <translation>Aqui isso ganha a rodada menos vezes.</translation>
    </message>
    <message>
        <source>That is less true of {other}.</source>
        <translation>Isso vale menos para {other}.</translation>
    </message>
    <message>
        <source>No rule of thumb explains it: it just plays out better.</source>
        <translation>Nenhuma regra explica: simplesmente dá mais certo.</translation>
    </message>
    <message>
        <source>it</source>
        <translation>esta jogada</translation>
    </message>
    <message>
        <source>blanks,ones,twos,threes,fours,fives,sixes,sevens,eights,nines,tens,elevens,twelves</source>
        <translation>branco,ás,duque,terno,quadra,quina,sena,sete,oito,nove,dez,onze,doze</translation>
    </message>
    <message>
        <source>The next player has no {numbers}</source>
        <translation>O próximo não tem {numbers}</translation>
    </message>
    <message>
        <source>Take the score</source>
        <translation>Pegue os pontos</translation>
    </message>
    <message>
        <source>Points in play are yours whoever wins the hand. Before each lay, add up the ends that it would leave, counting a double twice.</source>
        <translation>O que você marca jogando é seu, ganhe quem ganhar a rodada. Antes de cada jogada, some as pontas que ela deixaria; a carroça conta duas vezes.</translation>
    </message>
    <message>
        <source>{other} would score at once.</source>
        <translation>{other} pontuaria já.</translation>
    </message>
    <message>
        <source>{lay} scores {amount} at once.</source>
        <translation>{lay} marca {amount} na hora.</translation>
    </message>
    <message>
        <source>Deny a score</source>
        <translation>Não ceda pontos</translation>
    </message>
    <message>
        <source>Look at which unseen tiles would score after your lay. Leave a count that few of them can turn into points, or a small one.</source>
        <translation>Veja quais pedras ocultas pontuariam depois da sua jogada. Deixe uma soma que poucas possam transformar em pontos, ou uma pequena.</translation>
    </message>
    <message>
        <source>{other} would give less away.</source>
        <translation>{other} cederia menos.</translation>
    </message>
    <message>
        <source>Only {amount} of the unseen tiles can score after {lay}.</source>
        <translation>Após {lay}, poucas pedras ocultas pontuariam: {amount}.</translation>
    </message>
    <message>
        <source>No unseen tile can score after {lay}.</source>
        <translation>Nenhuma pedra oculta pode pontuar após {lay}.</translation>
    </message>
    <message>
        <source>The most that an unseen tile can score after {lay} is {amount}.</source>
        <translation>Após {lay}, uma pedra oculta marca no máximo {amount}.</translation>
    </message>
    <message>
        <source>Unseen tiles that score</source>
        <translation>Ocultas que pontuam</translation>
    </message>
    <message>
        <source>Keep a scoring reply</source>
        <translation>Guarde uma resposta</translation>
    </message>
    <message>
        <source>Some tiles score again straight after a score, such as the 5–0, the 6–1 and the double five. Keep a tile that answers what your rival is likely to lay.</source>
        <translation>Há pedras que pontuam logo após uma pontuação, como a 5–0, a 6–1 e a carroça de cinco. Guarde uma que responda ao que o rival deve jogar.</translation>
    </message>
    <message>
        <source>{other} would keep a better reply.</source>
        <translation>{other} guardaria uma resposta melhor.</translation>
    </message>
    <message>
        <source>{lay} keeps {amount} of the tiles that may score next turn.</source>
        <translation>{lay} guarda {amount} das pedras que podem pontuar na próxima vez.</translation>
    </message>
    <message>
        <source>In hand, to score with</source>
        <translation>Na mão, para pontuar</translation>
    </message>
    <message>
        <source>Keep the matador</source>
        <translation>Guarde o matador</translation>
    </message>
    <message>
        <source>A matador fits any end. Keep it for when nothing else does.</source>
        <translation>O matador serve em qualquer ponta. Guarde-o para quando nada mais servir.</translation>
    </message>
    <message>
        <source>{other} would keep the matador.</source>
        <translation>{other} guardaria o matador.</translation>
    </message>
    <message>
        <source>{lay} keeps the matador for when nothing else fits.</source>
        <translation>{lay} guarda o matador para quando nada mais servir.</translation>
    </message>
    <message>
        <source>Still in hand</source>
        <translation>Ficam na mão</translation>
    </message>
    <message>
        <source>Play your long suit</source>
        <translation>Jogue o naipe longo</translation>
    </message>
    <message>
        <source>Leave open the number that you hold most of. You will have a tile for it next time, and the more of it you hold, the less anybody else does.</source>
        <translation>Deixe aberto o número de que você mais tem. Você terá pedra na próxima vez, e quanto mais você tem, menos os outros têm.</translation>
    </message>
    <message>
        <source>{other} would leave more in hand to follow with.</source>
        <translation>{other} deixaria mais pedras para seguir.</translation>
    </message>
    <message>
        <source>{lay} leaves ends that {amount} of the tiles in hand can follow.</source>
        <translation>{lay} deixa pontas que servem para {amount} das pedras na mão.</translation>
    </message>
    <message>
        <source>In hand, to follow</source>
        <translation>Na mão, para seguir</translation>
    </message>
    <message>
        <source>Own both ends</source>
        <translation>Domine as duas pontas</translation>
    </message>
    <message>
        <source>The next player can change only one end. Leave a number that you hold at each, and one of them should still be there for you.</source>
        <translation>O próximo só pode mudar uma ponta. Deixe em cada uma um número que você tem, e uma delas deve sobrar para você.</translation>
    </message>
    <message>
        <source>{other} would leave more ends that the hand can follow.</source>
        <translation>{other} deixaria mais pontas que dá para seguir.</translation>
    </message>
    <message>
        <source>{lay} leaves only {numbers} open, and the hand can follow at every end.</source>
        <translation>{lay} só deixa {numbers}, e há pedra para cada ponta.</translation>
    </message>
    <message>
        <source>Keep the last of a suit</source>
        <translation>Guarde a última do naipe</translation>
    </message>
    <message>
        <source>When every tile of a number is laid or in your hand, an end with that number is yours alone. Keep it open, and play on the other end for as long as you can.</source>
        <translation>Se todas as pedras de um número estão na mesa ou na sua mão, essa ponta é só sua. Deixe-a aberta e jogue na outra enquanto puder.</translation>
    </message>
    <message>
        <source>{other} would keep an end that nobody else can play on.</source>
        <translation>{other} guardaria uma ponta onde ninguém mais pode jogar.</translation>
    </message>
    <message>
        <source>{lay} leaves {numbers} open, and nobody else can have one.</source>
        <translation>{lay} deixa uma ponta de {numbers}, e ninguém mais tem.</translation>
    </message>
    <message>
        <source>All the {numbers}</source>
        <translation>O naipe de {numbers}</translation>
    </message>
    <message>
        <source>Plan the way out</source>
        <translation>Planeje a batida</translation>
    </message>
    <message>
        <source>With a few tiles left, look at how they join up. Lay the one that lets the rest follow in turn.</source>
        <translation>Com poucas pedras, veja como elas se ligam. Jogue a que deixa as outras seguirem uma a uma.</translation>
    </message>
    <message>
        <source>{other} would leave the last tiles better joined.</source>
        <translation>{other} deixaria as últimas pedras mais bem ligadas.</translation>
    </message>
    <message>
        <source>After {lay}, {amount} of the last tiles can follow one another.</source>
        <translation>Após {lay}, {amount} das últimas pedras podem ir em sequência.</translation>
    </message>
    <message>
        <source>The way out</source>
        <translation>O caminho</translation>
    </message>
    <message>
        <source>Protect your partner’s suit</source>
        <translation>Respeite o naipe do parceiro</translation>
    </message>
    <message>
        <source>A number that your partner put out is one that they hold more of. Play on the other end, or bring their number back.</source>
        <translation>Do número que o parceiro abriu, ele tem mais. Jogue na outra ponta, ou traga-o de volta.</translation>
    </message>
    <message>
        <source>{other} would leave the partner’s number open.</source>
        <translation>{other} deixaria aberto o número do parceiro.</translation>
    </message>
    <message>
        <source>The partner has put out {numbers}, and {lay} leaves those open.</source>
        <translation>O parceiro abriu {numbers}, e {lay} respeita isso.</translation>
    </message>
    <message>
        <source>Cover your partner’s gap</source>
        <translation>Cubra a falha do parceiro</translation>
    </message>
    <message>
        <source>When your partner passes, they have none of the numbers that are open. Cover those numbers, and do not bring them back.</source>
        <translation>Se o parceiro passa, ele não tem os números abertos. Cubra-os, e não os traga de volta.</translation>
    </message>
    <message>
        <source>{other} would keep clear of the numbers that the partner lacks.</source>
        <translation>{other} evitaria os números que o parceiro não tem.</translation>
    </message>
    <message>
        <source>The partner has no {numbers}, and {lay} covers them.</source>
        <translation>O parceiro não tem {numbers}, e {lay} cobre essa falha.</translation>
    </message>
    <message>
        <source>The partner has no {numbers}, and {lay} leaves a number that they may have.</source>
        <translation>O parceiro não tem {numbers}, e {lay} deixa um número que ele pode ter.</translation>
    </message>
    <message>
        <source>Play for the leader</source>
        <translation>Jogue para quem lidera</translation>
    </message>
    <message>
        <source>Of two partners, the one with fewer tiles is the one who can go out. When that is your partner, give up your own numbers to keep theirs open.</source>
        <translation>De uma dupla, pode bater quem tem menos pedras. Se for o parceiro, abra mão dos seus números para manter os dele abertos.</translation>
    </message>
    <message>
        <source>{other} would suit the partner who is nearer to going out.</source>
        <translation>{other} serviria a quem está mais perto de bater.</translation>
    </message>
    <message>
        <source>The partner is the nearer to going out, and {lay} leaves their {numbers} open.</source>
        <translation>O parceiro está mais perto de bater, e {lay} deixa a ponta de {numbers} para ele.</translation>
    </message>
    <message>
        <source>Read a draw or a pass</source>
        <translation>Leia a compra ou o passe</translation>
    </message>
    <message>
        <source>Somebody who draws or passes has none of the numbers that are open. Remember them, and leave them open again.</source>
        <translation>Quem compra ou passa não tem os números abertos. Lembre-se deles, e deixe-os abertos de novo.</translation>
    </message>
    <message>
        <source>{other} would leave a number that the next player lacks.</source>
        <translation>{other} deixaria um número que o próximo não tem.</translation>
    </message>
    <message>
        <source>{lacks}, and {lay} leaves those open.</source>
        <translation>{lacks}, e {lay} deixa isso aberto.</translation>
    </message>
    <message>
        <source>{lacks}, and {lay} leaves nothing else open.</source>
        <translation>{lacks}, e {lay} não deixa mais nada aberto.</translation>
    </message>
    <message>
        <source>Count a suit</source>
        <translation>Conte um naipe</translation>
    </message>
    <message>
        <source>Count the tiles of a number on the table and in your hand. The fewer are left unseen, the likelier that the next player has none, so leave that number open.</source>
        <translation>Conte as pedras de um número na mesa e na sua mão. Quanto menos ficam ocultas, mais provável que o próximo não tenha: deixe-o aberto.</translation>
    </message>
    <message>
        <source>{other} would leave fewer unseen tiles that fit.</source>
        <translation>{other} deixaria menos pedras ocultas que servem.</translation>
    </message>
    <message>
        <source>{lay} leaves {numbers} open, and only {amount} of the unseen tiles can follow.</source>
        <translation>{lay} deixa {numbers}, e só dá para seguir com {amount} das pedras ocultas.</translation>
    </message>
    <message>
        <source>{lay} leaves {numbers} open, and no unseen tile can follow.</source>
        <translation>{lay} deixa {numbers}, e nenhuma pedra oculta pode seguir.</translation>
    </message>
    <message>
        <source>Unseen tiles that fit</source>
        <translation>Ocultas que servem</translation>
    </message>
    <message>
        <source>Cover their suit</source>
        <translation>Cubra o naipe do rival</translation>
    </message>
    <message>
        <source>A player leaves open the numbers that they hold. Cover the number that a rival put out, and do not bring it back.</source>
        <translation>Cada um deixa abertos os números que tem. Cubra o que um rival abriu, e não o traga de volta.</translation>
    </message>
    <message>
        <source>{other} would keep clear of a rival’s numbers.</source>
        <translation>{other} evitaria os números de um rival.</translation>
    </message>
    <message>
        <source>The next player has put out {numbers}, and {lay} covers them.</source>
        <translation>O próximo abriu {numbers}, e {lay} cobre isso.</translation>
    </message>
    <message>
        <source>The next player has put out {numbers}, and {lay} leaves none of those open.</source>
        <translation>O próximo abriu {numbers}, e {lay} não deixa nada disso aberto.</translation>
    </message>
    <message>
        <source>When to block</source>
        <translation>Quando fechar</translation>
    </message>
    <message>
        <source>If you leave only a number that has all been laid, nobody can follow, and the lighter side wins. Weigh your pips against the unseen ones, and block only when you are the lighter.</source>
        <translation>Se você só deixa um número esgotado, ninguém pode seguir, e ganha quem tem menos pontos. Compare os seus com os ocultos, e feche só se tiver menos.</translation>
    </message>
    <message>
        <source>{other} would block the hand.</source>
        <translation>{other} fecharia o jogo.</translation>
    </message>
    <message>
        <source>{lay} keeps the line open, where a block would probably be lost.</source>
        <translation>{lay} mantém o jogo aberto, pois fechar provavelmente perderia.</translation>
    </message>
    <message>
        <source>Nothing can follow {lay}, so the hand is blocked with {amount} pips in this hand.</source>
        <translation>Nada serve após {lay}: o jogo fecha, e as pedras na mão somam {amount}.</translation>
    </message>
    <message>
        <source>Nothing can follow {lay}, so the next player must draw the whole boneyard.</source>
        <translation>Nada serve após {lay}, então o próximo tem de comprar o monte inteiro.</translation>
    </message>
    <message>
        <source>Count it out</source>
        <translation>Calcule o final</translation>
    </message>
    <message>
        <source>Once the boneyard is empty, every tile that you cannot see is in your rival’s hand. List them, and play the ending through in your head.</source>
        <translation>Com o monte vazio, toda pedra que você não vê está com o rival. Liste-as, e jogue o final de cabeça.</translation>
    </message>
    <message>
        <source>The boneyard is empty, so the rival holds every unseen tile.</source>
        <translation>O monte está vazio, então o rival tem todas as pedras ocultas.</translation>
    </message>
    <message>
        <source>The rival’s hand</source>
        <translation>As pedras do rival</translation>
    </message>
    <message>
        <source>Shed the heavy ones</source>
        <translation>Solte as pesadas</translation>
    </message>
    <message>
        <source>Every pip left in your hand is a point lost. When little else is at stake, or the hand may soon end, lay the heavy tile.</source>
        <translation>Cada ponto que sobra na sua mão é um ponto perdido. Se há pouco mais em jogo, ou a rodada pode acabar logo, jogue a pedra pesada.</translation>
    </message>
    <message>
        <source>{other} would shed more pips.</source>
        <translation>{other} soltaria mais pontos.</translation>
    </message>
    <message>
        <source>{lay} sheds {amount} pips, which can then cost nothing.</source>
        <translation>{lay} solta {amount} pontos, que já não podem custar nada.</translation>
    </message>
    <message>
        <source>Doubles while you can</source>
        <translation>Carroças enquanto dá</translation>
    </message>
    <message>
        <source>A double fits only one number, where other tiles fit two. Lay it while that number is open, or it may never get another chance.</source>
        <translation>A carroça só serve em um número, e as outras pedras em dois. Jogue-a enquanto esse número está aberto, ou ela pode não ter outra chance.</translation>
    </message>
    <message>
        <source>{other} would shed a double.</source>
        <translation>{other} soltaria uma carroça.</translation>
    </message>
    <message>
        <source>{lay} fits only {numbers}, which may not be open again.</source>
        <translation>{lay} só serve em {numbers}, que pode não abrir de novo.</translation>
    </message>
    <message>
        <source>Keep a spread</source>
        <translation>Guarde variedade</translation>
    </message>
    <message>
        <source>The more numbers you hold, the less often you are stuck. Lay from the numbers that you have twice, and keep those that you have once.</source>
        <translation>Quanto mais números você tem, menos fica sem jogada. Jogue dos que tem repetidos, e guarde os que tem uma vez só.</translation>
    </message>
    <message>
        <source>{other} would keep more numbers in hand.</source>
        <translation>{other} guardaria mais números na mão.</translation>
    </message>
    <message>
        <source>{lay} keeps {amount} different numbers in hand.</source>
        <translation>{lay} guarda {amount} números diferentes na mão.</translation>
    </message>
    <message>
        <source>Keep your chain</source>
        <translation>Guarde a sua sequência</translation>
    </message>
    <message>
        <source>{other} would keep a longer chain.</source>
        <translation>{other} guardaria uma sequência maior.</translation>
    </message>
    <message>
        <source>The chain</source>
        <translation>A sequência</translation>
    </message>
    <message>
        <source>Spares first</source>
        <translation>Primeiro as avulsas</translation>
    </message>
    <message>
        <source>A tile that is not in your chain needs some other train. Lay it whenever one is open to it: your own train will wait.</source>
        <translation>Uma pedra fora da sua sequência precisa de outro trem. Jogue-a assim que houver um aberto: o seu pode esperar.</translation>
    </message>
    <message>
        <source>{other} would shed a spare tile.</source>
        <translation>{other} soltaria uma pedra avulsa.</translation>
    </message>
    <message>
        <source>Line up the longest run of tiles that follow on from your own train. Without a marker nobody else can lay there, so do not break that run while you have any other lay.</source>
        <translation>Monte a maior sequência de pedras que sigam no seu trem. Sem marcador ninguém mais joga ali, então não a quebre enquanto tiver outra jogada.</translation>
    </message>
    <message>
        <source>{lay} keeps a chain of {amount} in hand.</source>
        <translation>{lay} guarda na mão uma sequência de {amount}.</translation>
    </message>
    <message>
        <source>{lay} sheds a spare tile, and leaves the chain for later.</source>
        <translation>{lay} solta uma pedra avulsa, e deixa a sequência para depois.</translation>
    </message>
    <message>
        <source>Take the marker off</source>
        <translation>Tire o marcador</translation>
    </message>
    <message>
        <source>While your marker is on, anybody can shed a tile on your train, and change the number that you need. Lay there as soon as you can.</source>
        <translation>Com o seu marcador posto, qualquer um pode jogar no seu trem e mudar o número de que você precisa. Jogue ali assim que puder.</translation>
    </message>
    <message>
        <source>{other} would take the marker off.</source>
        <translation>{other} tiraria o marcador.</translation>
    </message>
    <message>
        <source>{lay} takes the marker off, which closes that train to the others.</source>
        <translation>{lay} tira o marcador, e fecha esse trem para os outros.</translation>
    </message>
    <message>
        <source>Two tiles in one turn</source>
        <translation>Duas pedras de uma vez</translation>
    </message>
    <message>
        <source>A double gives you another lay. Play it when you can cover it, and two tiles go in one turn.</source>
        <translation>A carroça dá outra jogada. Jogue-a quando puder cobri-la, e saem duas pedras de uma vez.</translation>
    </message>
    <message>
        <source>{other} would shed two tiles in one turn.</source>
        <translation>{other} soltaria duas pedras de uma vez.</translation>
    </message>
    <message>
        <source>{lay} gives another turn, and the hand has a tile to cover it.</source>
        <translation>{lay} dá outra vez, e há pedra para cobrir a carroça.</translation>
    </message>
    <message>
        <source>Leave yourself a lay</source>
        <translation>Deixe uma jogada pronta</translation>
    </message>
    <message>
        <source>Before you lay, look for next turn’s tile. A lay that leaves you nothing for your own train or an open one means a draw, and your marker.</source>
        <translation>Antes de jogar, procure a pedra da próxima vez. Se não sobrar nada para o seu trem nem para um aberto, você compra e põe o marcador.</translation>
    </message>
    <message>
        <source>{lay} leaves {numbers} open, where the hand can lay next.</source>
        <translation>{lay} deixa {numbers}, onde dá para jogar depois.</translation>
    </message>
    <message>
        <source>Leave a hard number</source>
        <translation>Deixe um número difícil</translation>
    </message>
    <message>
        <source>The shared trains are where your rivals shed their spare tiles. Leave numbers there that have mostly been seen.</source>
        <translation>É nos trens comuns que os rivais soltam as pedras avulsas. Deixe ali números que já saíram quase todos.</translation>
    </message>
    <message>
        <source>{lay} leaves {numbers} on the shared trains, which {amount} of the unseen tiles can follow.</source>
        <translation>{lay} deixa {numbers} nos trens comuns, que servem para {amount} das pedras ocultas.</translation>
    </message>
    <message>
        <source>Name your long suit</source>
        <translation>Escolha seu naipe longo</translation>
    </message>
    <message>
        <source>Trump should be the suit that you hold most of, so that you still have one when the others have run out. Between two of a length, take the one whose double you hold.</source>
        <translation>O trunfo deve ser o naipe de que você tem mais, para ainda ter um quando os dos outros acabarem. Entre dois iguais, escolha aquele cuja carroça você tem.</translation>
    </message>
    <message>
        <source>{other} would give better trumps.</source>
        <translation>{other} daria trunfos melhores.</translation>
    </message>
    <message>
        <source>With {lay}, {amount} of these tiles are trumps.</source>
        <translation>Com {lay}, {amount} destas pedras são trunfos.</translation>
    </message>
    <message>
        <source>Trumps in hand</source>
        <translation>Trunfos na mão</translation>
    </message>
    <message>
        <source>Bid on trumps</source>
        <translation>Aposte com trunfos</translation>
    </message>
    <message>
        <source>A bid wants four of a suit, or three with its double. With less, pass; and with enough, bid no more than it takes.</source>
        <translation>Para apostar são precisas quatro de um naipe, ou três com a carroça. Com menos, passe; e com o bastante, não aposte mais que o necessário.</translation>
    </message>
    <message>
        <source>By its trumps alone, this hand would choose {other}.</source>
        <translation>Só pelos trunfos, esta mão escolheria {other}.</translation>
    </message>
    <message>
        <source>Its best suit is {amount} {numbers}: too thin to outbid the table.</source>
        <translation>O melhor naipe tem {amount} de {numbers}: pouco para superar a mesa.</translation>
    </message>
    <message>
        <source>The {numbers} in hand</source>
        <translation>Na mão: {numbers}</translation>
    </message>
    <message>
        <source>With {amount} {numbers} for trumps, this hand is worth {lay}.</source>
        <translation>Com {amount} de {numbers} como trunfo, esta mão vale {lay}.</translation>
    </message>
    <message>
        <source>Count your losers</source>
        <translation>Conte suas perdedoras</translation>
    </message>
    <message>
        <source>Each tile that is neither a trump nor the top of its suit may lose a trick, with all the count in that suit. Add those up: a bid of 30 can afford only 12.</source>
        <translation>Cada pedra que não é trunfo nem a maior do naipe pode perder uma vaza, com todos os tentos desse naipe. Some-os: uma aposta de 30 só pode ceder 12.</translation>
    </message>
    <message>
        <source>By its losers alone, this hand would choose {other}.</source>
        <translation>Só pelas perdedoras, esta mão escolheria {other}.</translation>
    </message>
    <message>
        <source>The losers</source>
        <translation>As perdedoras</translation>
    </message>
    <message>
        <source>With {lay}, the losers put {amount} at risk.</source>
        <translation>Com {lay}, as perdedoras arriscam {amount}.</translation>
    </message>
    <message>
        <source>With {numbers} as trump, the losers put {amount} at risk: more than a bid can afford.</source>
        <translation>Com trunfo de {numbers}, as perdedoras arriscam {amount}: demais para apostar.</translation>
    </message>
    <message>
        <source>With {numbers} as trump, the losers put {amount} at risk, which {lay} can afford.</source>
        <translation>Com trunfo de {numbers}, as perdedoras arriscam {amount}, que {lay} pode ceder.</translation>
    </message>
    <message>
        <source>Draw trump</source>
        <translation>Puxe os trunfos</translation>
    </message>
    <message>
        <source>When your side has the bid, lead trumps while the other side may still have some. Each that you pull is one that cannot take your doubles later.</source>
        <translation>Se a aposta é da sua dupla, saia de trunfo enquanto a outra ainda puder ter algum. Cada um que você puxa é um que não cortará suas carroças depois.</translation>
    </message>
    <message>
        <source>{other} would draw trump.</source>
        <translation>{other} puxaria os trunfos.</translation>
    </message>
    <message>
        <source>{lay} draws trump, of which the other side may hold {amount}.</source>
        <translation>{lay} puxa os trunfos, e a outra dupla pode ter {amount}.</translation>
    </message>
    <message>
        <source>{lay} is the top trump left, and the other side may hold {amount} for it to draw.</source>
        <translation>{lay} é o maior trunfo que resta, e a outra dupla pode ter {amount} para puxar.</translation>
    </message>
    <message>
        <source>Trumps still out</source>
        <translation>Trunfos por sair</translation>
    </message>
    <message>
        <source>Lead a winner</source>
        <translation>Saia com uma vencedora</translation>
    </message>
    <message>
        <source>A double, or a tile whose betters have gone, takes the trick unless it is trumped. Lead it, keep the lead, and give your partner a safe place for count.</source>
        <translation>Uma carroça, ou uma pedra cujas maiores já saíram, ganha a vaza se não for cortada. Saia com ela, mantenha a saída e dê ao parceiro um lugar seguro para os tentos.</translation>
    </message>
    <message>
        <source>{other} is the top of its suit.</source>
        <translation>{other} é a maior do seu naipe.</translation>
    </message>
    <message>
        <source>No unseen tile of its suit beats {lay}.</source>
        <translation>Nenhuma pedra oculta do mesmo naipe vence {lay}.</translation>
    </message>
    <message>
        <source>Give your partner count</source>
        <translation>Dê tentos ao parceiro</translation>
    </message>
    <message>
        <source>When your partner is likely to take the trick, put a count tile on it. Those points are then safe, where later you might have to give them away.</source>
        <translation>Se é provável que o parceiro ganhe a vaza, ponha nela uma pedra de tentos. Assim ficam a salvo pontos que depois você talvez tivesse de entregar.</translation>
    </message>
    <message>
        <source>{other} would give the partner count.</source>
        <translation>{other} daria tentos ao parceiro.</translation>
    </message>
    <message>
        <source>{lay} adds {amount} to a trick that the partner is winning.</source>
        <translation>{lay} soma {amount} a uma vaza que o parceiro está ganhando.</translation>
    </message>
    <message>
        <source>Keep count off their tricks</source>
        <translation>Não dê tentos aos rivais</translation>
    </message>
    <message>
        <source>A trick is only one point, but a count tile is five or ten. When the other side is likely to take the trick, play anything else.</source>
        <translation>Uma vaza é só um ponto, mas uma pedra de tentos vale cinco ou dez. Se é provável que a outra dupla ganhe a vaza, jogue qualquer outra.</translation>
    </message>
    <message>
        <source>{other} would risk no count.</source>
        <translation>{other} não arriscaria tentos.</translation>
    </message>
    <message>
        <source>{lay} puts no count on a trick that the other side may take.</source>
        <translation>{lay} não põe tentos numa vaza que a outra dupla pode ganhar.</translation>
    </message>
    <message>
        <source>Count in hand</source>
        <translation>Tentos na mão</translation>
    </message>
    <message>
        <source>Take a trick with count in it</source>
        <translation>Ganhe as vazas com tentos</translation>
    </message>
    <message>
        <source>Tricks with count in them decide the hand. Spend a high tile or a trump to take one, and not on a trick that is worth only 1.</source>
        <translation>As vazas com tentos decidem a rodada. Gaste uma pedra alta ou um trunfo para ganhá-las, e não numa vaza que só vale 1.</translation>
    </message>
    <message>
        <source>{other} would go for the count in this trick.</source>
        <translation>{other} iria atrás dos tentos desta vaza.</translation>
    </message>
    <message>
        <source>{lay} goes on top of a trick that is worth {amount}.</source>
        <translation>{lay} passa à frente numa vaza que vale {amount}.</translation>
    </message>
    <message>
        <source>Count in the trick</source>
        <translation>Tentos na vaza</translation>
    </message>
    <message>
        <source>Keep your winners</source>
        <translation>Guarde suas vencedoras</translation>
    </message>
    <message>
        <source>When a trick is not yours to win, throw a tile that will never take one. Your trumps and the tops of your suits are how you get the lead back.</source>
        <translation>Se a vaza não é sua, descarte uma pedra que nunca ganhará uma. Com os trunfos e as maiores dos seus naipes você recupera a saída.</translation>
    </message>
    <message>
        <source>{other} would keep a winner back.</source>
        <translation>{other} guardaria uma vencedora.</translation>
    </message>
    <message>
        <source>{lay} can be spared, and keeps the winners in hand.</source>
        <translation>{lay} não faz falta, e deixa as vencedoras na mão.</translation>
    </message>
    <message>
        <source>Winners in hand</source>
        <translation>Vencedoras na mão</translation>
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
        <translation>Dezoito jogos de dominó. Funciona sem internet, sem anúncios e sem contas.</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Jogo limpo</translation>
    </message>
    <message>
        <source>The machine sees only what a person in its seat would: its own tiles, the line, and how many tiles lie elsewhere. Every deal is shuffled by your computer’s own source of randomness.</source>
        <translation>A máquina só vê o que uma pessoa veria no lugar dela: as próprias pedras, a mesa e quantas pedras há em cada lugar. As pedras são embaralhadas com a aleatoriedade do seu próprio computador.</translation>
    </message>
</context>
<context>
    <name>AchievementTexts</name>
    <message>
        <source>Capicúa</source>
        <translation>Lá-e-lô</translation>
    </message>
    <message>
        <source>Go out with a tile that fits both ends, by its two numbers.</source>
        <translation>Bata com uma pedra que sirva nas duas pontas, pelos seus dois números.</translation>
    </message>
    <message>
        <source>Chuchazo</source>
        <translation>Chuchazo</translation>
    </message>
    <message>
        <source>Go out with the double blank.</source>
        <translation>Bata com a carroça de zero.</translation>
    </message>
    <message>
        <source>Heavy finish</source>
        <translation>Final pesado</translation>
    </message>
    <message>
        <source>Go out with the highest double of the set.</source>
        <translation>Bata com a carroça mais alta do jogo.</translation>
    </message>
    <message>
        <source>Locked up</source>
        <translation>Trancado</translation>
    </message>
    <message>
        <source>Close the game yourself, and win the block.</source>
        <translation>Feche você o jogo e ganhe a rodada.</translation>
    </message>
    <message>
        <source>By a pip</source>
        <translation>Por um ponto</translation>
    </message>
    <message>
        <source>Win a block for two by a single pip.</source>
        <translation>Ganhe um jogo fechado a dois por um só ponto.</translation>
    </message>
    <message>
        <source>Big haul</source>
        <translation>Bolada</translation>
    </message>
    <message>
        <source>Score 75 or more for the pips of one hand.</source>
        <translation>Marque 75 ou mais com os pontos de uma só rodada.</translation>
    </message>
    <message>
        <source>Dug out</source>
        <translation>Saindo do buraco</translation>
    </message>
    <message>
        <source>Draw eight tiles in a hand on one line, and still win it.</source>
        <translation>Compre oito pedras numa rodada de uma só linha e ganhe mesmo assim.</translation>
    </message>
    <message>
        <source>Buried in bones</source>
        <translation>Soterrado</translation>
    </message>
    <message>
        <source>Lay a tile that makes the next player draw eight.</source>
        <translation>Jogue uma pedra que faça o próximo comprar oito.</translation>
    </message>
    <message>
        <source>Pase corrido</source>
        <translation>Passe geral</translation>
    </message>
    <message>
        <source>Lay a tile on which the other three all pass.</source>
        <translation>Jogue uma pedra em que os outros três passem.</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>Embalado</translation>
    </message>
    <message>
        <source>Win five hands in a row in one match.</source>
        <translation>Ganhe cinco rodadas seguidas numa partida.</translation>
    </message>
    <message>
        <source>Shutout</source>
        <translation>Buchuda</translation>
    </message>
    <message>
        <source>Win a match in which no rival scores.</source>
        <translation>Ganhe uma partida sem que nenhum rival marque.</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>Virada</translation>
    </message>
    <message>
        <source>Win a match after trailing by half the target.</source>
        <translation>Ganhe uma partida depois de estar meia meta atrás.</translation>
    </message>
    <message>
        <source>Giant killer</source>
        <translation>Mata-gigantes</translation>
    </message>
    <message>
        <source>Win a match against the expert.</source>
        <translation>Ganhe uma partida contra o nível mestre.</translation>
    </message>
    <message>
        <source>Five fives</source>
        <translation>Cinco cincos</translation>
    </message>
    <message>
        <source>Score 25 or more with one tile in All Fives.</source>
        <translation>Marque 25 ou mais com uma pedra em Ponta de 5.</translation>
    </message>
    <message>
        <source>Fifteen for eight</source>
        <translation>Quinze vale oito</translation>
    </message>
    <message>
        <source>Make the ends add up to 15 in Fives and Threes.</source>
        <translation>Faça as pontas somarem 15 em Ponta de 5 e 3.</translation>
    </message>
    <message>
        <source>Triple header</source>
        <translation>Cabeça tripla</translation>
    </message>
    <message>
        <source>Score 3 with one tile in Bergen.</source>
        <translation>Marque 3 com uma pedra em Bergen.</translation>
    </message>
    <message>
        <source>Olé</source>
        <translation>Olé</translation>
    </message>
    <message>
        <source>Go out with a matador.</source>
        <translation>Bata com um matador.</translation>
    </message>
    <message>
        <source>Express</source>
        <translation>Expresso</translation>
    </message>
    <message>
        <source>Lay ten tiles in your opening at Mexican Train.</source>
        <translation>Jogue dez pedras na sua abertura de Trem mexicano.</translation>
    </message>
    <message>
        <source>Six love</source>
        <translation>Six love</translation>
    </message>
    <message>
        <source>Win a match of Jamaican.</source>
        <translation>Ganhe uma partida de Jamaicano.</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>A chave</translation>
    </message>
    <message>
        <source>Go out with the key in Jamaican.</source>
        <translation>Bata com a chave em Jamaicano.</translation>
    </message>
    <message>
        <source>Cruzada</source>
        <translation>Cruzada</translation>
    </message>
    <message>
        <source>Go out with a double that fits both ends in Brazilian.</source>
        <translation>Bata com uma carroça que sirva nas duas pontas em Brasileiro.</translation>
    </message>
</context>
<context>
    <name>ActionTitles</name>
    <message>
        <source>Move left</source>
        <translation>Ir para a esquerda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Ir para a direita</translation>
    </message>
    <message>
        <source>Move up, or to the tabs</source>
        <translation>Subir, ou ir para as abas</translation>
    </message>
    <message>
        <source>Move down, or back to the hand</source>
        <translation>Descer, ou voltar às pedras</translation>
    </message>
    <message>
        <source>Lay, choose or continue</source>
        <translation>Jogar, escolher ou continuar</translation>
    </message>
    <message>
        <source>Draw or pass</source>
        <translation>Comprar ou passar</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Próxima aba</translation>
    </message>
    <message>
        <source>Pause and resume</source>
        <translation>Pausar e continuar</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Close or go back</source>
        <translation>Fechar ou voltar</translation>
    </message>
    <message>
        <source>Next control</source>
        <translation>Próximo item</translation>
    </message>
    <message>
        <source>Previous control</source>
        <translation>Item anterior</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Subir uma página</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Descer uma página</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Take back a move</source>
        <translation>Desfazer uma jogada</translation>
    </message>
    <message>
        <source>Review the hand</source>
        <translation>Rever a rodada</translation>
    </message>
    <message>
        <source>Swap seats</source>
        <translation>Trocar de lugar</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Folha de pontos</translation>
    </message>
    <message>
        <source>Move a tile left in the hand</source>
        <translation>Mover uma pedra para a esquerda</translation>
    </message>
    <message>
        <source>Move a tile right in the hand</source>
        <translation>Mover uma pedra para a direita</translation>
    </message>
    <message>
        <source>Enlarge the table</source>
        <translation>Ampliar a mesa</translation>
    </message>
    <message>
        <source>Make it smaller</source>
        <translation>Reduzi-la</translation>
    </message>
    <message>
        <source>The whole table, or a close look</source>
        <translation>A mesa toda, ou de perto</translation>
    </message>
    <message>
        <source>The open ends</source>
        <translation>As pontas</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>A mesa toda</translation>
    </message>
    <message>
        <source>My hand</source>
        <translation>Minhas pedras</translation>
    </message>
    <message>
        <source>Tile counts</source>
        <translation>Quantas pedras restam</translation>
    </message>
    <message>
        <source>The scores</source>
        <translation>O placar</translation>
    </message>
    <message>
        <source>The last moves</source>
        <translation>As últimas jogadas</translation>
    </message>
    <message>
        <source>The game and its rules</source>
        <translation>O jogo e suas regras</translation>
    </message>
</context>
<context>
    <name>AfarDialog</name>
    <message>
        <source>Through Cloudflare</source>
        <translation>Pela Cloudflare</translation>
    </message>
    <message>
        <source>Cloudflare carries the traffic, with no account and no guarantee. The link is new each time.</source>
        <translation>A Cloudflare leva o tráfego, sem conta e sem garantia. O link é novo a cada vez.</translation>
    </message>
    <message>
        <source>Through Tailscale</source>
        <translation>Pelo Tailscale</translation>
    </message>
    <message>
        <source>Tailscale carries the traffic, under your account there. Funnel must be turned on for it.</source>
        <translation>O Tailscale leva o tráfego, com a sua conta de lá. O Funnel precisa estar ativado nela.</translation>
    </message>
    <message>
        <source>Invite from afar</source>
        <translation>Convidar de longe</translation>
    </message>
    <message>
        <source>This game has no server of its own, so it needs a tunnel. Install cloudflared, from developers.cloudflare.com, which needs no account; or Tailscale, from tailscale.com. Then come back here.</source>
        <translation>Este jogo não tem servidor próprio, então precisa de um túnel. Instale o cloudflared, de developers.cloudflare.com, que não pede conta; ou o Tailscale, de tailscale.com. Depois volte aqui.</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>Parar o %1</translation>
    </message>
    <message>
        <source>Or, if a tunnel or a proxy of your own leads to this table, give its address.</source>
        <translation>Ou, se um túnel ou um proxy seu leva a esta mesa, informe o endereço dele.</translation>
    </message>
    <message>
        <source>Public URL</source>
        <translation>URL pública</translation>
    </message>
    <message>
        <source>Use this address</source>
        <translation>Usar este endereço</translation>
    </message>
</context>
<context>
    <name>Announcer</name>
    <message>
        <source>Which end?</source>
        <translation>Em qual ponta?</translation>
    </message>
    <message>
        <source>Back in the hand.</source>
        <translation>De volta à mão.</translation>
    </message>
    <message>
        <source>Moved to place {place} of {places}.</source>
        <translation>Movida para o lugar {place} de {places}.</translation>
    </message>
    <message>
        <source>{count} players.</source>
        <translation>{count} jogadores.</translation>
    </message>
    <message>
        <source>Against the machine.</source>
        <translation>Contra a máquina.</translation>
    </message>
    <message>
        <source>A rated match.</source>
        <translation>Partida valendo Elo.</translation>
    </message>
    <message>
        <source>{one} play {other}.</source>
        <translation>{one} jogam contra {other}.</translation>
    </message>
    <message>
        <source>{name}’s turn. The hand is covered.</source>
        <translation>Vez de {name}. As pedras estão cobertas.</translation>
    </message>
    <message>
        <source>Lay on, or end your turn.</source>
        <translation>Continue jogando ou encerre sua vez.</translation>
    </message>
    <message>
        <source>Draw again.</source>
        <translation>Compre outra.</translation>
    </message>
    <message>
        <source>It fits.</source>
        <translation>Essa serve.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Sua vez.</translation>
    </message>
    <message>
        <source>Uncovered.</source>
        <translation>Pedras à vista.</translation>
    </message>
    <message>
        <source>Nothing fits.</source>
        <translation>Nada serve.</translation>
    </message>
    <message>
        <source>Claim the rest.</source>
        <translation>Reivindique o resto.</translation>
    </message>
    <message>
        <source>Draw from the boneyard, {count}.</source>
        <translation>Compre do monte, {count}.</translation>
    </message>
    <message>
        <source>End your turn.</source>
        <translation>Encerre sua vez.</translation>
    </message>
    <message>
        <source>The boneyard is empty, so pass.</source>
        <translation>O monte está vazio, então passe.</translation>
    </message>
    <message>
        <source>You must pass.</source>
        <translation>Você tem de passar.</translation>
    </message>
</context>
<context>
    <name>Arithmetic</name>
    <message>
        <source>It scores {points}.</source>
        <translation>Marca {points}.</translation>
    </message>
    <message>
        <source>Pase corrido! The other three passed in a row. {names} score {points}.</source>
        <translation>Pase corrido! Os outros três passaram. {names} marcam {points}.</translation>
    </message>
    <message>
        <source>The next player passed on the lead. {names} score {points}.</source>
        <translation>O próximo passou na saída. {names} marcam {points}.</translation>
    </message>
    <message>
        <source>Both ends are alike, which scores {points}.</source>
        <translation>As duas pontas são iguais, o que marca {points}.</translation>
    </message>
    <message>
        <source>Match over.</source>
        <translation>Fim da partida.</translation>
    </message>
    <message>
        <source>In this game a block scores nothing.</source>
        <translation>Neste jogo o fechado não marca nada.</translation>
    </message>
    <message>
        <source>A block goes to the lightest hand with no double, or else to the lightest.</source>
        <translation>O jogo fechado é da mão mais leve sem carroça ou, se não houver, da mais leve.</translation>
    </message>
    <message>
        <source>The sides tie on {pips}.</source>
        <translation>As duplas empatam em {pips}.</translation>
    </message>
    <message>
        <source>The lightest hands tie on {pips}.</source>
        <translation>As menores mãos empatam em {pips}.</translation>
    </message>
    <message>
        <source>The ends: {sum}.</source>
        <translation>As pontas: {sum}.</translation>
    </message>
    <message>
        <source>The hand is worth {points}.</source>
        <translation>A rodada vale {points}.</translation>
    </message>
    <message>
        <source>The last tile also scored {points}.</source>
        <translation>A última pedra também marcou {points}.</translation>
    </message>
    <message>
        <source>One more would have gone past the target.</source>
        <translation>Com mais um teria passado da meta.</translation>
    </message>
    <message>
        <source>Capicúa: {points} more.</source>
        <translation>Lá-e-lô: mais {points}.</translation>
    </message>
    <message>
        <source>Chuchazo, out with the double blank: {points} more.</source>
        <translation>Chuchazo, com a carroça de branco: mais {points}.</translation>
    </message>
    <message>
        <source>One of the first four hands: {points} more.</source>
        <translation>Uma das quatro primeiras rodadas: mais {points}.</translation>
    </message>
    <message>
        <source>Out with the key: {points} more.</source>
        <translation>Batida com a chave: mais {points}.</translation>
    </message>
    <message>
        <source>Carroça, out with a double: {points} more.</source>
        <translation>Batida de carroça: mais {points}.</translation>
    </message>
    <message>
        <source>Lá-e-lô, out on either end: {points} more.</source>
        <translation>Lá-e-lô, nas duas pontas: mais {points}.</translation>
    </message>
    <message>
        <source>Cruzada, out with a double on either end: {points} more.</source>
        <translation>Cruzada, de carroça nas duas pontas: mais {points}.</translation>
    </message>
    <message>
        <source>Doubled after a tied block: {points} more.</source>
        <translation>Em dobro depois de um fechado empatado: mais {points}.</translation>
    </message>
    <message>
        <source>Six love: that wipes out the other side’s score, and both start again.</source>
        <translation>Six love: isso zera a outra dupla, e as duas recomeçam.</translation>
    </message>
    <message>
        <source>The closer’s hand is set against the next player’s.</source>
        <translation>Quem fechou conta contra o próximo.</translation>
    </message>
    <message>
        <source>Lightest hands: {light} against {heavy}.</source>
        <translation>Menores mãos: {light} contra {heavy}.</translation>
    </message>
    <message>
        <source>The sides hold {light} and {heavy}.</source>
        <translation>As duplas somam {light} e {heavy}.</translation>
    </message>
    <message>
        <source>Pips left: {sum}.</source>
        <translation>Sobram: {sum}.</translation>
    </message>
</context>
<context>
    <name>AskMenu</name>
    <message>
        <source>Tell me</source>
        <translation>Quero saber</translation>
    </message>
</context>
<context>
    <name>AttendanceTexts</name>
    <message>
        <source>The host has paused, so the machines wait.</source>
        <translation>O anfitrião pausou, e as máquinas esperam.</translation>
    </message>
    <message>
        <source>The host has paused.</source>
        <translation>O anfitrião pausou.</translation>
    </message>
    <message>
        <source>A machine is playing for you.</source>
        <translation>Uma máquina está jogando por você.</translation>
    </message>
    <message>
        <source>{name} is away.</source>
        <translation>{name} está ausente.</translation>
    </message>
    <message>
        <source>Your tiles may have been seen while you were away.</source>
        <translation>Suas pedras podem ter sido vistas na sua ausência.</translation>
    </message>
    <message>
        <source>the host</source>
        <translation>o anfitrião</translation>
    </message>
    <message>
        <source>Waiting for {names} to go on.</source>
        <translation>Falta continuar: {names}.</translation>
    </message>
    <message>
        <source>A machine is playing for {name}.</source>
        <translation>Uma máquina está jogando por {name}.</translation>
    </message>
    <message>
        <source>{name}’s seat has been in other hands since the deal, so its tiles may have been seen.</source>
        <translation>O lugar de {name} esteve em outras mãos desde a distribuição, então as pedras podem ter sido vistas.</translation>
    </message>
    <message>
        <source>The host has stepped away from the table. Your seat is kept.</source>
        <translation>O anfitrião se afastou da mesa. O seu lugar está guardado.</translation>
    </message>
    <message>
        <source>This game has no chair for you. Stay, and the host can seat you at the next.</source>
        <translation>Neste jogo não há cadeira para você. Fique, e o anfitrião poderá incluir você no próximo.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>Badges: %1 of %2</source>
        <translation>Insígnias: %1 de %2</translation>
    </message>
    <message>
        <source>%1, not earned yet</source>
        <translation>%1, ainda por conquistar</translation>
    </message>
    <message>
        <source>They are earned in finished matches, by the usual rules and without help.</source>
        <translation>São ganhas em partidas concluídas, com as regras usuais e sem ajuda.</translation>
    </message>
</context>
<context>
    <name>Banter</name>
    <message>
        <source>{name} says: {words}</source>
        <translation>{name} diz: {words}</translation>
    </message>
</context>
<context>
    <name>Bindings</name>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
</context>
<context>
    <name>Boneyard</name>
    <message>
        <source>Nothing fits</source>
        <translation>Nada serve</translation>
    </message>
    <message>
        <source>Boneyard</source>
        <translation>Monte</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Dorme</translation>
    </message>
    <message>
        <source>The rest is yours</source>
        <translation>O resto é seu</translation>
    </message>
    <message>
        <source>Boneyard, %1 left</source>
        <translation>Monte, com %1</translation>
    </message>
    <message>
        <source>Set aside, %1</source>
        <translation>Dorme, %1</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passar</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Comprar</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Encerrar</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Reivindicar</translation>
    </message>
</context>
<context>
    <name>Browser</name>
    <message>
        <source>Up one folder</source>
        <translation>Subir uma pasta</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Pasta</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Unidade</translation>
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
        <translation>Depois</translation>
    </message>
    <message>
        <source>○ played · ● as good as the expert</source>
        <translation>○ jogada · ● tão bem quanto o mestre</translation>
    </message>
</context>
<context>
    <name>ChairDialog</name>
    <message>
        <source>swap chairs</source>
        <translation>trocar de lugar</translation>
    </message>
    <message>
        <source>Who sits here?</source>
        <translation>Quem senta aqui?</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Pessoas</translation>
    </message>
    <message>
        <source>a guest</source>
        <translation>de visita</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Nova pessoa</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Máquinas</translation>
    </message>
    <message>
        <source>At least one seat is for a person.</source>
        <translation>Pelo menos um lugar é de uma pessoa.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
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
        <translation>Case uma ponta, e compre do monte até conseguir. Bata, ou fique com menos pontos no jogo fechado, para marcar o que os outros têm. Como jogar explica tudo, com figuras.</translation>
    </message>
    <message>
        <source>needs a 2</source>
        <translation>pede um 2</translation>
    </message>
    <message>
        <source>needs a 5</source>
        <translation>pede um 5</translation>
    </message>
    <message>
        <source>The classic</source>
        <translation>O clássico</translation>
    </message>
    <message>
        <source>It is played as Draw is, but the tiles not dealt stay out of play. When nothing fits, you pass.</source>
        <translation>É jogado como Com compra, mas as pedras não distribuídas ficam dormindo. Se nada servir, você passa.</translation>
    </message>
    <message>
        <source>Many hands end blocked, and the lightest hand scores the others. Shed heavy tiles, and leave open the numbers that a rival has passed on.</source>
        <translation>Muitas rodadas acabam fechadas, e quem tem menos pontos marca os dos outros. Descarregue as pedras altas, e deixe abertos os números em que um adversário passou.</translation>
    </message>
    <message>
        <source>No drawing</source>
        <translation>Ninguém compra</translation>
    </message>
    <message>
        <source>no 3 or 5, so pass:</source>
        <translation>sem 3 nem 5, passe:</translation>
    </message>
    <message>
        <source>Expect a block</source>
        <translation>Conte com o jogo fechado</translation>
    </message>
    <message>
        <source>Make seven</source>
        <translation>Some sete</translation>
    </message>
    <message>
        <source>Halves that touch must add up to seven: a 6 takes a 1, a 5 takes a 2, and a 4 takes a 3. Each end’s disc shows the number that it needs. Doubles lie in line.</source>
        <translation>As metades que se tocam devem somar sete: o 6 pede um 1, o 5 pede um 2 e o 4 pede um 3. O disco de cada ponta mostra o número de que ela precisa. As carroças ficam em linha.</translation>
    </message>
    <message>
        <source>needs a 3</source>
        <translation>pede um 3</translation>
    </message>
    <message>
        <source>The matadors</source>
        <translation>Os matadores</translation>
    </message>
    <message>
        <source>These four fit any end, either way round, and only they can follow a blank. If nothing else fits, you must lay one.</source>
        <translation>Estas quatro servem em qualquer ponta, em qualquer sentido, e só elas podem seguir um branco. Se nada mais encaixa, você deve jogar uma.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>A pontuação</translation>
    </message>
    <message>
        <source>Draw until a tile fits, and score as in Draw.</source>
        <translation>Compre até uma pedra encaixar, e marque como no jogo com compra.</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>No hand is in play.</source>
        <translation>Não há rodada em andamento.</translation>
    </message>
    <message>
        <source>That is only for one person against the machine.</source>
        <translation>Isso é só para uma pessoa contra a máquina.</translation>
    </message>
    <message>
        <source>That has to wait until the hand is over.</source>
        <translation>Para isso é preciso esperar a rodada acabar.</translation>
    </message>
    <message>
        <source>A hint is for your turn, with your tiles up.</source>
        <translation>A dica é para a sua vez, com as suas pedras à vista.</translation>
    </message>
    <message>
        <source>The hand is over, so there is no move to hint at.</source>
        <translation>A rodada acabou, então não há jogada a sugerir.</translation>
    </message>
    <message>
        <source>The match is over, so no move can be taken back.</source>
        <translation>A partida acabou, então não dá para desfazer nada.</translation>
    </message>
    <message>
        <source>You have laid nothing in this hand.</source>
        <translation>Você não jogou nenhuma pedra nesta rodada.</translation>
    </message>
    <message>
        <source>That is for a real match.</source>
        <translation>Isso é para uma partida de verdade.</translation>
    </message>
    <message>
        <source>Here you play without help.</source>
        <translation>Aqui se joga sem ajuda.</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>O técnico está pensando…</translation>
    </message>
    <message>
        <source>No hint is to be had.</source>
        <translation>Não há dica disponível.</translation>
    </message>
    <message>
        <source>Taken back. It is your turn again.</source>
        <translation>Jogada desfeita. É a sua vez de novo.</translation>
    </message>
    <message>
        <source>Practice: the same deal, and you have the tiles that {name} had.</source>
        <translation>Treino: a mesma distribuição, e você tem as pedras que {name} tinha.</translation>
    </message>
    <message>
        <source>Practice: try another way. The match stays as it was.</source>
        <translation>Treino: tente outro caminho. A partida fica como estava.</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Jogada desfeita.</translation>
    </message>
</context>
<context>
    <name>CoachCards</name>
    <message>
        <source>The move that cost most</source>
        <translation>A jogada que mais custou</translation>
    </message>
    <message numerus="yes">
        <source>You have missed this idea %n time(s) lately.</source>
        <translation>
            <numerusform>Você deixou passar esta ideia %n vez ultimamente.</numerusform>
            <numerusform>Você deixou passar esta ideia %n vezes ultimamente.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CoachMenu</name>
    <message>
        <source>The expert’s move, and why.</source>
        <translation>A jogada do mestre, e o motivo.</translation>
    </message>
    <message>
        <source>Go back to before the last tile you laid.</source>
        <translation>Volte para antes da última pedra que você jogou.</translation>
    </message>
    <message>
        <source>All tiles face up, and each choice judged.</source>
        <translation>Todas as pedras à vista, e cada escolha avaliada.</translation>
    </message>
    <message>
        <source>Practise the same deal with a rival’s tiles, and compare.</source>
        <translation>Treine a mesma distribuição com as pedras de um rival, e compare.</translation>
    </message>
    <message>
        <source>A match on the ladder has no hints or take-backs.</source>
        <translation>Na escada não há dicas nem volta de jogadas.</translation>
    </message>
    <message>
        <source>After a hint or a take-back, the match sets no best score and earns nothing. A review or a swap is free.</source>
        <translation>Depois de uma dica ou de voltar uma jogada, a partida não vale recorde nem conquistas. Rever ou trocar de lugar é livre.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Técnico</translation>
    </message>
</context>
<context>
    <name>Coaching</name>
    <message>
        <source>Draw: nothing fits.</source>
        <translation>Compre: nada serve.</translation>
    </message>
    <message>
        <source>Pass: you have had your draw, and nothing fits.</source>
        <translation>Passe: você já comprou e nada serve.</translation>
    </message>
    <message>
        <source>Pass: nothing fits, and you cannot draw.</source>
        <translation>Passe: nada serve e você não pode comprar.</translation>
    </message>
    <message>
        <source>{move} is as good.</source>
        <translation>{move} dá no mesmo.</translation>
    </message>
    <message>
        <source>Still, {move} comes to much the same.</source>
        <translation>Ainda assim, {move} dá quase no mesmo.</translation>
    </message>
    <message>
        <source>You are about to lay {move}.</source>
        <translation>Você está prestes a jogar {move}.</translation>
    </message>
    <message>
        <source>{name} is about to lay {move}.</source>
        <translation>{name} está prestes a jogar {move}.</translation>
    </message>
    <message>
        <source>What came of {move}: {outcome}</source>
        <translation>O que veio após {move}: {outcome}</translation>
    </message>
    <message>
        <source>played</source>
        <translation>jogada</translation>
    </message>
    <message>
        <source>better</source>
        <translation>melhor</translation>
    </message>
    <message>
        <source>Luck: with the best play all round, these tiles came to about {luck}. Take off {cost} for play short of the best, and add {rivals} that rivals handed back.</source>
        <translation>Sorte: com o melhor jogo de todos, estas pedras davam cerca de {luck}. Tire {cost} por jogar abaixo disso, e some {rivals} que os rivais devolveram.</translation>
    </message>
    <message>
        <source>Lay {move}.</source>
        <translation>Jogue {move}.</translation>
    </message>
    <message>
        <source>Choose {move}.</source>
        <translation>Escolha {move}.</translation>
    </message>
    <message>
        <source>You are about to choose {move}.</source>
        <translation>Você vai escolher {move}.</translation>
    </message>
    <message>
        <source>{name} is about to choose {move}.</source>
        <translation>{name} vai escolher {move}.</translation>
    </message>
    <message>
        <source>here</source>
        <translation>aqui</translation>
    </message>
    <message>
        <source>You ended this hand {margin}.</source>
        <translation>Você terminou esta rodada com {margin}.</translation>
    </message>
    <message>
        <source>{name} ended this hand {margin}.</source>
        <translation>{name} terminou esta rodada com {margin}.</translation>
    </message>
    <message>
        <source>{names} ended this hand {margin}.</source>
        <translation>{names}: {margin} nesta rodada.</translation>
    </message>
    <message>
        <source>You are {margin} over all hands.</source>
        <translation>Você tem {margin} em todas as rodadas.</translation>
    </message>
    <message>
        <source>{name} is {margin} over all hands.</source>
        <translation>{name} tem {margin} em todas as rodadas.</translation>
    </message>
    <message>
        <source>{names} are {margin} over all hands.</source>
        <translation>{names}: {margin} em todas as rodadas.</translation>
    </message>
    <message>
        <source>Good choices: {good}. Not far off: {close}. Mistakes: {mistakes}.</source>
        <translation>Acertos: {good}. Por pouco: {close}. Erros: {mistakes}.</translation>
    </message>
    <message>
        <source>A mistake with the match at stake: {move} was right.</source>
        <translation>Um erro com a partida em jogo: o certo era {move}.</translation>
    </message>
    <message>
        <source>A good move, with the match at stake.</source>
        <translation>Uma boa jogada, com a partida em jogo.</translation>
    </message>
    <message>
        <source>A good move: better than {move} by {points}.</source>
        <translation>Boa jogada: melhor que {move} por {points}.</translation>
    </message>
    <message>
        <source>The best choice.</source>
        <translation>A melhor escolha.</translation>
    </message>
    <message>
        <source>As good as {move}.</source>
        <translation>Tão boa quanto {move}.</translation>
    </message>
    <message>
        <source>Not far off, but {move} was better by {points}.</source>
        <translation>Nada mal, mas {move} era melhor por {points}.</translation>
    </message>
    <message>
        <source>A mistake: {move} was better by {points}.</source>
        <translation>Um erro: {move} era melhor por {points}.</translation>
    </message>
</context>
<context>
    <name>Consolation</name>
    <message>
        <source>The coach finds no fault in your play. The tiles will turn.</source>
        <translation>O técnico não vê falhas no seu jogo. A sorte vai virar.</translation>
    </message>
    <message>
        <source>A good game, and there is always the next.</source>
        <translation>Boa partida, e sempre há a próxima.</translation>
    </message>
</context>
<context>
    <name>ControlsHelp</name>
    <message>
        <source>Mouse and touch</source>
        <translation>Mouse e toque</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Controle</translation>
    </message>
    <message>
        <source>Every move is announced, with the open ends after it. The two ends are called L and R, by where they now lie, and a spinner adds U and D. After a hand, move left and right to read the result line by line. Round one screen, your own tiles are spoken only when you move to them or ask, so headphones are a good idea.</source>
        <translation>Cada jogada é anunciada, e depois as pontas. As duas pontas se chamam E e D, conforme onde estão agora, e a cruz acrescenta C e B. Depois de uma rodada, vá para a esquerda e a direita para ler o resultado linha a linha. Em uma só tela, as suas pedras só são ditas quando você vai até elas ou pergunta, então é bom usar fones.</translation>
    </message>
    <message>
        <source>Tap a raised tile to lay it, then L or R if it fits both ends. Or drag it to an end. Drag a tile along your hand to put it in your own order. Tap the boneyard to draw or pass, and the score pad to open it. A tap or a key hurries the deal and the machine. Pinch or scroll to enlarge the table, and drag it about.</source>
        <translation>Toque em uma pedra levantada para jogá-la, e depois em E ou D se ela servir nas duas pontas. Ou arraste-a até uma ponta. Arraste uma pedra pela mão para arrumá-la do seu jeito. Toque no monte para comprar ou passar, e no bloco de pontos para abri-lo. Um toque ou uma tecla apressam a distribuição e a máquina. Afaste dois dedos ou use a roda para ampliar a mesa, e arraste-a.</translation>
    </message>
    <message>
        <source>Move with the D-pad or the left stick. The right stick enlarges the table and moves it. Round one screen, pass one controller along or take one each.</source>
        <translation>Mova-se com o direcional ou o analógico esquerdo. O analógico direito amplia a mesa e a move. Em uma só tela, passem um controle adiante ou usem um cada.</translation>
    </message>
    <message>
        <source>Go back, or draw or pass</source>
        <translation>Voltar, ou comprar ou passar</translation>
    </message>
    <message>
        <source>Change tab or page</source>
        <translation>Mudar de aba ou página</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>O técnico</translation>
    </message>
    <message>
        <source>Ask about the table</source>
        <translation>Perguntar sobre a mesa</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Enter always lays or chooses. Tab and Shift+Tab go through the controls. Esc closes or goes back, and otherwise pauses. Shift with a direction moves an enlarged table. The keys below can be changed in Settings.</source>
        <translation>Enter sempre joga ou escolhe. Tab e Shift+Tab percorrem os itens. Esc fecha ou volta, e fora isso pausa. Shift com uma direção move a mesa ampliada. As teclas abaixo podem ser trocadas em Opções.</translation>
    </message>
    <message>
        <source>With a screen reader</source>
        <translation>Com leitor de tela</translation>
    </message>
</context>
<context>
    <name>CountingPages</name>
    <message>
        <source>After each tile the open ends are added up. If they make 5, 10, 15 or any other multiple of five, you score that at once.</source>
        <translation>Depois de cada pedra, somam-se as pontas. Se derem 5, 10, 15 ou outro múltiplo de cinco, você marca isso na hora.</translation>
    </message>
    <message>
        <source>A double at the tip of an arm counts both its halves, and so does a lone first tile.</source>
        <translation>Uma carroça na ponta conta as duas metades, assim como a primeira pedra enquanto está sozinha.</translation>
    </message>
    <message>
        <source>The first double is the spinner. Once both its long sides are covered, it stops counting and opens two more ends, U above and D below. They count only when they have a tile.</source>
        <translation>A primeira carroça é a cruz. Quando os dois lados compridos estão cobertos, ela deixa de contar e abre mais duas pontas: C em cima e B embaixo. Elas só contam quando têm pedra.</translation>
    </message>
    <message>
        <source>Draw until a tile fits. Going out, or being lightest in a block, scores the others’ pips rounded to the nearest five, and you lead the next hand with any tile. The first to 150 wins at once, even in mid-hand.</source>
        <translation>Compre até uma pedra servir. Ao bater, ou vencer o jogo fechado, você marca os pontos dos outros arredondados para o cinco mais próximo, e sai na rodada seguinte com qualquer pedra. Quem chega a 150 vence na hora, mesmo no meio da rodada.</translation>
    </message>
    <message>
        <source>Count the ends</source>
        <translation>Some as pontas</translation>
    </message>
    <message>
        <source>1 + 4 scores 5</source>
        <translation>1 + 4 marca 5</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>As carroças</translation>
    </message>
    <message>
        <source>12 + 3 scores 15</source>
        <translation>12 + 3 marca 15</translation>
    </message>
    <message>
        <source>The spinner</source>
        <translation>A cruz</translation>
    </message>
    <message>
        <source>The end of a hand</source>
        <translation>O fim da rodada</translation>
    </message>
    <message>
        <source>It is All Fives with three for five. If the open ends add up to 3, 6, 9 or any other multiple of three, you score that at once. A double at a tip counts both halves, and the first double is a spinner.</source>
        <translation>É a Ponta de 5 com três no lugar de cinco. Se as pontas somam 3, 6, 9 ou outro múltiplo de três, você marca isso na hora. Uma carroça na ponta conta as duas metades, e a primeira carroça é a cruz.</translation>
    </message>
    <message>
        <source>2 + 4 scores 6</source>
        <translation>2 + 4 marca 6</translation>
    </message>
    <message>
        <source>The winner scores the others’ pips, rounded to the nearest three. The first to 150 wins at once.</source>
        <translation>Quem vence marca os pontos dos outros, arredondados para o múltiplo de três mais próximo. O primeiro a chegar a 150 vence na hora.</translation>
    </message>
    <message>
        <source>Add up the two ends, with both halves of a double. You score a point for each five if five divides the count, and for each three if three does. Going out scores one more.</source>
        <translation>Some as duas pontas, com as duas metades de uma carroça. Você marca um ponto por cada cinco se a conta é múltiplo de cinco, e por cada três se é de três. Bater vale mais um.</translation>
    </message>
    <message>
        <source>15 scores 3 + 5</source>
        <translation>15 marca 3 + 5</translation>
    </message>
    <message>
        <source>Exactly 61</source>
        <translation>Exatamente 61</translation>
    </message>
    <message>
        <source>Nobody draws, and a block scores nothing. You must reach 61 exactly: a lay that would take you past it scores nothing at all.</source>
        <translation>Ninguém compra, e o jogo fechado não marca nada. É preciso chegar exatamente a 61: uma jogada que passe disso não marca nada.</translation>
    </message>
    <message>
        <source>Both ends alike</source>
        <translation>Pontas iguais</translation>
    </message>
    <message>
        <source>Leave the same number at both ends to score 2, or 3 with a double at either tip. The lowest double leads, and scores 2.</source>
        <translation>Deixe o mesmo número nas duas pontas para marcar 2, ou 3 com uma carroça numa delas. Sai a carroça mais baixa, e marca 2.</translation>
    </message>
    <message>
        <source>scores 2</source>
        <translation>marca 2</translation>
    </message>
    <message>
        <source>Draw until a tile fits, leaving the last two. Going out scores 2. So does a block, for the lightest hand with no double. The first to 15 wins.</source>
        <translation>Compre até uma pedra encaixar, deixando as duas últimas. Bater marca 2. O jogo fechado também, para a mão mais leve sem carroça. Vence o primeiro a chegar a 15.</translation>
    </message>
</context>
<context>
    <name>Courses</name>
    <message numerus="yes">
        <source>{lesson}: finished with %n star(s).</source>
        <translation>
            <numerusform>{lesson}: concluída com %n estrela.</numerusform>
            <numerusform>{lesson}: concluída com %n estrelas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
    <message>
        <source>Not taken yet</source>
        <translation>Ainda não feita</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>%1’s tiles</source>
        <translation>Pedras de %1</translation>
    </message>
    <message>
        <source>Press %1 or tap to look</source>
        <translation>Aperte %1 ou toque para ver</translation>
    </message>
</context>
<context>
    <name>DailyTexts</name>
    <message>
        <source>{game}, deal {number}</source>
        <translation>{game}, rodada {number}</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Ainda por jogar</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n ponto</numerusform>
            <numerusform>%n pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>{ours} to {theirs}</source>
        <translation>{ours} a {theirs}</translation>
    </message>
    <message>
        <source>You finished on {score}.</source>
        <translation>Você terminou com {score}.</translation>
    </message>
    <message>
        <source>In practice you finished on {score}.</source>
        <translation>No treino você terminou com {score}.</translation>
    </message>
    <message>
        <source>The expert is still playing these tiles.</source>
        <translation>O mestre ainda está jogando estas pedras.</translation>
    </message>
    <message>
        <source>With your tiles the expert finished on {score}: {how}.</source>
        <translation>Com as suas pedras, o mestre terminou com {score}: {how}.</translation>
    </message>
    <message>
        <source>Right choices: {right} of {all}.</source>
        <translation>Escolhas certas: {right} de {all}.</translation>
    </message>
    <message>
        <source>(expert {score})</source>
        <translation>(mestre {score})</translation>
    </message>
    <message>
        <source>Dominoes {day}: {results}</source>
        <translation>Dominó {day}: {results}</translation>
    </message>
    <message>
        <source>you did better</source>
        <translation>você foi melhor</translation>
    </message>
    <message>
        <source>the expert did better</source>
        <translation>o mestre foi melhor</translation>
    </message>
    <message>
        <source>you were level</source>
        <translation>deu na mesma</translation>
    </message>
    <message>
        <source>{played} of 3 played: {how}.</source>
        <translation>Jogadas {played} de 3: {how}.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Sequência: %n dia.</numerusform>
            <numerusform>Sequência: %n dias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the hand of Draw to start a streak.</source>
        <translation>Jogue a rodada de Com compra para começar uma sequência.</translation>
    </message>
    <message>
        <source>streak {days}</source>
        <translation>sequência {days}</translation>
    </message>
</context>
<context>
    <name>DayPage</name>
    <message>
        <source>Today’s deals</source>
        <translation>Rodadas de hoje</translation>
    </message>
    <message>
        <source>Another day’s deals</source>
        <translation>Rodadas de outro dia</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 another month</source>
        <translation>Setas movem · %1 escolhe · %2 outro mês</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Finish yesterday’s hand</source>
        <translation>Terminar a de ontem</translation>
    </message>
    <message>
        <source>Back to today</source>
        <translation>Voltar a hoje</translation>
    </message>
    <message>
        <source>Everybody gets the same tiles, and the expert plays them too. Your first attempt counts, and has no hints.</source>
        <translation>Todos recebem as mesmas pedras, e o mestre também as joga. Vale a sua primeira tentativa, que não tem dicas.</translation>
    </message>
</context>
<context>
    <name>Descriptions</name>
    <message>
        <source>The hand is face down.</source>
        <translation>As pedras estão viradas para baixo.</translation>
    </message>
    <message>
        <source>The rest: {tiles}.</source>
        <translation>As outras: {tiles}.</translation>
    </message>
    <message>
        <source>None fits: {tiles}.</source>
        <translation>Nenhuma serve: {tiles}.</translation>
    </message>
    <message>
        <source>Boneyard: {count}.</source>
        <translation>Monte: {count}.</translation>
    </message>
    <message>
        <source>Unseen tiles with {counts}.</source>
        <translation>Pedras não vistas com {counts}.</translation>
    </message>
    <message>
        <source>Scores. {scores}</source>
        <translation>Placar. {scores}</translation>
    </message>
    <message>
        <source>Scores. {scores} The lowest wins; {goal}.</source>
        <translation>Placar. {scores} Vence o menor; {goal}.</translation>
    </message>
    <message>
        <source>Scores. {scores} First to {target}.</source>
        <translation>Placar. {scores} O jogo vai a {target}.</translation>
    </message>
    <message>
        <source>Scores. {scores} Reaching {target} loses.</source>
        <translation>Placar. {scores} Perde quem chegar a {target}.</translation>
    </message>
    <message>
        <source>{name}, on turn: score {score}, {count}</source>
        <translation>{name}, na vez: placar {score}, {count}</translation>
    </message>
    <message>
        <source>{name}: score {score}, {count}</source>
        <translation>{name}: placar {score}, {count}</translation>
    </message>
    <message>
        <source>partner</source>
        <translation>dupla</translation>
    </message>
    <message>
        <source>You held {tiles}: {pips} in all.</source>
        <translation>Você ficou com {tiles}: {pips} ao todo.</translation>
    </message>
    <message>
        <source>{name} held {tiles}: {pips} in all.</source>
        <translation>{name} ficou com {tiles}: {pips} ao todo.</translation>
    </message>
    <message>
        <source>You hold {tiles}: {pips} in all.</source>
        <translation>Você tem {tiles}: {pips} ao todo.</translation>
    </message>
    <message>
        <source>{name} holds {tiles}: {pips} in all.</source>
        <translation>{name} tem {tiles}: {pips} ao todo.</translation>
    </message>
    <message>
        <source>In your hand: {tiles}.</source>
        <translation>Na sua mão: {tiles}.</translation>
    </message>
    <message>
        <source>In the hand of {name}: {tiles}.</source>
        <translation>Na mão de {name}: {tiles}.</translation>
    </message>
    <message>
        <source>Boneyard: {tiles}.</source>
        <translation>Monte: {tiles}.</translation>
    </message>
    <message>
        <source>Hand {hand}: you scored {points}.</source>
        <translation>Rodada {hand}: você marcou {points}.</translation>
    </message>
    <message>
        <source>Hand {hand}: {name} scored {points}.</source>
        <translation>Rodada {hand}: {name} marcou {points}.</translation>
    </message>
    <message>
        <source>Hand {hand}: {names} scored {points}.</source>
        <translation>Rodada {hand}: {names} marcaram {points}.</translation>
    </message>
    <message>
        <source>Hand {hand}: no score.</source>
        <translation>Rodada {hand}: ninguém marcou.</translation>
    </message>
</context>
<context>
    <name>Devices</name>
    <message>
        <source>Cross</source>
        <translation>Xis</translation>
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
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>EndMarker</name>
    <message>
        <source>Lay it on %1</source>
        <translation>Jogar em %1</translation>
    </message>
</context>
<context>
    <name>EnginePages</name>
    <message>
        <source>The lowest wins</source>
        <translation>Vence o menor</translation>
    </message>
    <message>
        <source>When somebody goes out, or nobody can lay, each player scores the pips that they still hold. The next hand starts from the next double down. After the last hand, the lowest total wins.</source>
        <translation>Quando alguém bate, ou ninguém pode jogar, cada um marca os pontos que ainda tem. A rodada seguinte começa com a carroça logo abaixo. Depois da última rodada, vence o menor total.</translation>
    </message>
</context>
<context>
    <name>EngineSentences</name>
    <message>
        <source>{tile}, does not fit</source>
        <translation>{tile}, não serve</translation>
    </message>
    <message>
        <source>{tile}, goes on {places}</source>
        <translation>{tile}, serve em: {places}</translation>
    </message>
    <message>
        <source>No place is open.</source>
        <translation>Nenhum lugar está aberto.</translation>
    </message>
    <message>
        <source>The engine is {tile}.</source>
        <translation>A locomotiva é {tile}.</translation>
    </message>
    <message>
        <source>The {tile} does not fit: it would need {numbers}.</source>
        <translation>A {tile} não encaixa: precisaria de {numbers}.</translation>
    </message>
    <message>
        <source>Each scores the pips left in hand. Lowest total: {names}, with {total}.</source>
        <translation>Cada um marca o que sobrou na mão. Menor total: {names}, com {total}.</translation>
    </message>
    <message>
        <source>The double blank costs {points}.</source>
        <translation>A carroça de branco custa {points}.</translation>
    </message>
    <message>
        <source>Match over.</source>
        <translation>Fim da partida.</translation>
    </message>
    <message>
        <source>Nothing fits, so draw. In this game you draw only one tile.</source>
        <translation>Nada encaixa, então compre. Neste jogo só se compra uma pedra.</translation>
    </message>
    <message>
        <source>The pips left in your hand count against you, so shed the heavy tiles.</source>
        <translation>Os pontos que sobrarem na mão contam contra você: livre-se das pedras pesadas.</translation>
    </message>
</context>
<context>
    <name>Exhibit</name>
    <message>
        <source>in hand</source>
        <translation>na mão</translation>
    </message>
    <message>
        <source>unseen</source>
        <translation>oculta</translation>
    </message>
    <message>
        <source>laid</source>
        <translation>jogada</translation>
    </message>
</context>
<context>
    <name>ExplanationScreen</name>
    <message>
        <source>Take the lesson</source>
        <translation>Ir à lição</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Saved as {path}</source>
        <translation>Salvo como {path}</translation>
    </message>
    <message>
        <source>It could not be saved: {cause}.</source>
        <translation>Não foi possível salvar: {cause}.</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>o disco está cheio</translation>
    </message>
    <message>
        <source>the folder may not be written to</source>
        <translation>não é permitido gravar na pasta</translation>
    </message>
    <message>
        <source>a file stands where a folder should be</source>
        <translation>há um arquivo onde deveria haver uma pasta</translation>
    </message>
    <message>
        <source>another copy of the game is using the folder</source>
        <translation>outra cópia do jogo está usando a pasta</translation>
    </message>
</context>
<context>
    <name>FeetPages</name>
    <message>
        <source>The engine</source>
        <translation>A locomotiva</translation>
    </message>
    <message>
        <source>Each hand starts from a double, the engine, which takes four tiles before anything else is laid. Lay one tile a turn, on any end. If you cannot, draw one, and pass if that does not fit.</source>
        <translation>Cada rodada começa com uma carroça, a locomotiva, que leva quatro pedras antes de se jogar em outro lugar. Jogue uma pedra por vez, em qualquer ponta. Se não puder, compre uma, e passe se ela não encaixar.</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Pés</translation>
    </message>
    <message>
        <source>Every other double is a foot, and needs three toes before anybody may lay elsewhere. The toes still owed are lit.</source>
        <translation>Cada uma das outras carroças é um pé, e precisa de três dedos antes que alguém jogue em outro lugar. Os dedos que faltam ficam acesos.</translation>
    </message>
    <message>
        <source>takes</source>
        <translation>leva</translation>
    </message>
    <message>
        <source>Double blank</source>
        <translation>Carroça de branco</translation>
    </message>
    <message>
        <source>Being left with it costs 50.</source>
        <translation>Ficar com ela custa 50.</translation>
    </message>
    <message>
        <source>At this table</source>
        <translation>Nesta mesa</translation>
    </message>
    <message>
        <source>Once the felt is full, each foot lies by itself and shows only the last tile of each toe. Ask for the line to see them all.</source>
        <translation>Quando a mesa enche, cada pé fica à parte e mostra só a última pedra de cada dedo. Pergunte pela linha para ver todas.</translation>
    </message>
</context>
<context>
    <name>FeetPicture</name>
    <message>
        <source>The feet</source>
        <translation>Os pés</translation>
    </message>
</context>
<context>
    <name>FeetSentences</name>
    <message>
        <source>the {tile}</source>
        <translation>a {tile}</translation>
    </message>
    <message>
        <source>the {tile} against {other}</source>
        <translation>a {tile} contra {other}</translation>
    </message>
    <message numerus="yes">
        <source>The double {number} needs %n more tile(s) first.</source>
        <translation>
            <numerusform>A carroça de {number} precisa antes de mais %n pedra.</numerusform>
            <numerusform>A carroça de {number} precisa antes de mais %n pedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ends show {numbers}.</source>
        <translation>As pontas mostram {numbers}.</translation>
    </message>
    <message>
        <source>Laid since: {tiles}.</source>
        <translation>Jogadas depois: {tiles}.</translation>
    </message>
    <message>
        <source>The engine takes four tiles before anything else is laid.</source>
        <translation>A locomotiva leva quatro pedras antes de se jogar em outro lugar.</translation>
    </message>
    <message>
        <source>The felt is full, so each foot lies by itself. Dim tiles are done with.</source>
        <translation>A mesa encheu, então cada pé fica à parte. As pedras apagadas já não contam.</translation>
    </message>
    <message>
        <source>A double is a foot: it needs three toes before anybody lays elsewhere.</source>
        <translation>Uma carroça é um pé: precisa de três dedos antes que alguém jogue em outro lugar.</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>Open a match</source>
        <translation>Abrir uma partida</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Escolha uma pasta</translation>
    </message>
    <message>
        <source>Choose a record, or drop one on the window at any time.</source>
        <translation>Escolha um arquivo de partida, ou solte um sobre a janela quando quiser.</translation>
    </message>
    <message>
        <source>Save in this folder</source>
        <translation>Salvar nesta pasta</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Dominoes is already open, so nothing played in this window is saved.</source>
        <translation>O Dominó já está aberto, então nada do que for jogado nesta janela será salvo.</translation>
    </message>
    <message>
        <source>{file} is from a newer version of Dominoes, so it is left as it is.</source>
        <translation>{file} é de uma versão mais nova do Dominó, então fica como está.</translation>
    </message>
    <message>
        <source>{file} cannot be read, so it is left as it is.</source>
        <translation>Não é possível ler {file}, então ele fica como está.</translation>
    </message>
    <message>
        <source>{file} was missing, so its last good copy is used.</source>
        <translation>{file} estava faltando, então foi usada a última cópia boa.</translation>
    </message>
    <message numerus="yes">
        <source>%n past match(es) had gone missing, and came back from spare/.</source>
        <translation>
            <numerusform>Faltava %n partida do histórico, que voltou de spare/.</numerusform>
            <numerusform>Faltavam %n partidas do histórico, que voltaram de spare/.</numerusform>
        </translation>
    </message>
    <message>
        <source>{file} was damaged and is set aside as {kept}; its last good copy is used.</source>
        <translation>{file} estava danificado e foi separado como {kept}; foi usada a última cópia boa.</translation>
    </message>
    <message>
        <source>{file} was damaged and is set aside as {kept}; what is sound in it is used.</source>
        <translation>{file} estava danificado e foi separado como {kept}; usa-se o que estava bom.</translation>
    </message>
    <message>
        <source>{file} was damaged and is set aside as {kept}; it had no good copy.</source>
        <translation>{file} estava danificado e foi separado como {kept}; não havia cópia boa.</translation>
    </message>
</context>
<context>
    <name>FiveUpPages</name>
    <message>
        <source>Count the ends</source>
        <translation>Some as pontas</translation>
    </message>
    <message>
        <source>After each tile the open ends are added up. If they make a multiple of five, you peg one point for each five. The first to 61 wins at once.</source>
        <translation>Depois de cada pedra somam-se as pontas abertas. Se der um múltiplo de cinco, você marca um ponto a cada cinco. Quem chegar a 61 vence na hora.</translation>
    </message>
    <message>
        <source>12 + 3 pegs 3</source>
        <translation>12 + 3 marca 3</translation>
    </message>
    <message>
        <source>Every double spins</source>
        <translation>Toda carroça é uma cruz</translation>
    </message>
    <message>
        <source>A double takes a tile on each long side, and then one on each end. It counts both its halves until both long sides are covered, and nothing after that.</source>
        <translation>Uma carroça recebe uma pedra em cada lado longo, e depois uma em cada extremo. Conta as duas metades até os dois lados longos serem cobertos, e depois nada.</translation>
    </message>
    <message>
        <source>2 + 0 is 2</source>
        <translation>2 + 0 dá 2</translation>
    </message>
    <message>
        <source>The end of a hand</source>
        <translation>O fim da rodada</translation>
    </message>
    <message>
        <source>Each player has five tiles, and draws until one fits. Going out, or being lightest in a block, pegs the others’ pips to the nearest five. Whoever went out leads any tile.</source>
        <translation>Cada um tem cinco pedras, e compra até uma encaixar. Bater, ou ter menos num jogo fechado, marca os pontos dos outros arredondados a cinco. Quem bateu sai com qualquer pedra.</translation>
    </message>
</context>
<context>
    <name>FiveUpSentences</name>
    <message>
        <source>the {tile}</source>
        <translation>a {tile}</translation>
    </message>
    <message>
        <source>the {tile} against {other}</source>
        <translation>a {tile} contra {other}</translation>
    </message>
    <message>
        <source>The ends show {numbers}.</source>
        <translation>As pontas mostram {numbers}.</translation>
    </message>
    <message>
        <source>Pips left: {sum}. To the nearest five, that pegs {points}.</source>
        <translation>Sobram: {sum}. Arredondado de cinco em cinco, marca {points}.</translation>
    </message>
    <message>
        <source>The ends are added up. A multiple of five pegs one point for each five.</source>
        <translation>Somam-se as pontas. Um múltiplo de cinco marca um ponto a cada cinco.</translation>
    </message>
    <message>
        <source>A double counts both its halves until both long sides are covered.</source>
        <translation>Uma carroça conta as duas metades até os dois lados longos serem cobertos.</translation>
    </message>
    <message>
        <source>Every double is a spinner. With both sides covered it counts nothing, and takes two more.</source>
        <translation>Toda carroça é uma cruz. Com os dois lados cobertos não conta, e recebe mais duas.</translation>
    </message>
</context>
<context>
    <name>ForcedMoves</name>
    <message>
        <source>There is only one move, so it is played for you.</source>
        <translation>Só há uma jogada, então ela é feita por você.</translation>
    </message>
</context>
<context>
    <name>FriendsDialog</name>
    <message>
        <source>Play with friends</source>
        <translation>Jogar com amigos</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Abrir uma mesa</translation>
    </message>
    <message>
        <source>Friends use their phones as their racks, or join from their own computers</source>
        <translation>Seus amigos veem as pedras no celular, ou entram pelo próprio computador</translation>
    </message>
    <message>
        <source>Join a table</source>
        <translation>Entrar numa mesa</translation>
    </message>
    <message>
        <source>With the link that its host gives you</source>
        <translation>Com o link que o anfitrião passar</translation>
    </message>
</context>
<context>
    <name>FriendsMenus</name>
    <message>
        <source>Stop hosting?</source>
        <translation>Fechar a mesa?</translation>
    </message>
    <message>
        <source>Your guests are sent away, their seats come to this screen, and the link stops working.</source>
        <translation>Seus convidados saem, as cadeiras deles vêm para esta tela e o link deixa de funcionar.</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Fechar a mesa</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuar jogando</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Remover %1?</translation>
    </message>
    <message>
        <source>A machine plays their seat while you host this match.</source>
        <translation>Uma máquina joga nesse lugar enquanto você for o anfitrião desta partida.</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Removê-la</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
</context>
<context>
    <name>GameChoice</name>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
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
        <translation>As metades que se tocam devem somar sete.</translation>
    </message>
    <message>
        <source>Mexican Train</source>
        <translation>Trem mexicano</translation>
    </message>
    <message>
        <source>Build your own train, and empty your hand first.</source>
        <translation>Monte seu próprio trem e esvazie a mão primeiro.</translation>
    </message>
    <message>
        <source>Chicken Foot</source>
        <translation>Pé de galinha</translation>
    </message>
    <message>
        <source>Every double grows three toes.</source>
        <translation>Cada carroça ganha três dedos.</translation>
    </message>
    <message>
        <source>All Threes</source>
        <translation>Ponta de 3</translation>
    </message>
    <message>
        <source>Score whenever the ends add up to a multiple of three.</source>
        <translation>Marque quando as pontas somarem um múltiplo de três.</translation>
    </message>
    <message>
        <source>Fives and Threes</source>
        <translation>Ponta de 5 e 3</translation>
    </message>
    <message>
        <source>The pub game: count both, and land on 61 exactly.</source>
        <translation>O dos pubs: conte os dois e chegue a 61 exatos.</translation>
    </message>
    <message>
        <source>Bergen</source>
        <translation>Bergen</translation>
    </message>
    <message>
        <source>Score by making both ends alike.</source>
        <translation>Marque igualando as duas pontas.</translation>
    </message>
    <message>
        <source>Five-Up</source>
        <translation>Five-Up</translation>
    </message>
    <message>
        <source>Every double spins, and fives are pegged.</source>
        <translation>Toda carroça é uma cruz, e os cincos marcam.</translation>
    </message>
    <message>
        <source>Kozel</source>
        <translation>Kozel</translation>
    </message>
    <message>
        <source>The Russian goat: reach 101, and you lose.</source>
        <translation>O bode russo: quem chega a 101 perde.</translation>
    </message>
    <message>
        <source>Texas 42</source>
        <translation>Texas 42</translation>
    </message>
    <message>
        <source>Bid, name trump and take tricks, for marks.</source>
        <translation>Aposte, escolha o trunfo e ganhe vazas.</translation>
    </message>
    <message>
        <source>Dominican</source>
        <translation>Dominicano</translation>
    </message>
    <message>
        <source>To 200, with a bonus for making the others pass.</source>
        <translation>Até 200, com bônus por fazer os outros passarem.</translation>
    </message>
    <message>
        <source>To 500, with big bonuses for how you go out.</source>
        <translation>Até 500, com bônus altos conforme a batida.</translation>
    </message>
    <message>
        <source>To six. The right last tile scores up to four.</source>
        <translation>Até seis. Uma boa batida vale até quatro.</translation>
    </message>
    <message>
        <source>{fewest} or {most} players</source>
        <translation>{fewest} ou {most} jogadores</translation>
    </message>
    <message>
        <source>Puerto Rican</source>
        <translation>Porto-riquenho</translation>
    </message>
    <message>
        <source>Jamaican</source>
        <translation>Jamaicano</translation>
    </message>
    <message>
        <source>Six love: win six hands while they win none.</source>
        <translation>Six love: vença seis rodadas sem perder nenhuma.</translation>
    </message>
    <message>
        <source>Brazilian</source>
        <translation>Brasileiro</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássicos</translation>
    </message>
    <message>
        <source>For up to eight</source>
        <translation>Para até oito</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>De soma</translation>
    </message>
    <message>
        <source>Two against two</source>
        <translation>Dois contra dois</translation>
    </message>
    <message>
        <source>{fewest} to {most} players</source>
        <translation>de {fewest} a {most} jogadores</translation>
    </message>
    <message>
        <source>{most} players</source>
        <translation>{most} jogadores</translation>
    </message>
    <message>
        <source>{seats}, about {minutes} minutes</source>
        <translation>{seats}, cerca de {minutes} minutos</translation>
    </message>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>{fewest}–{most} jogadores</translation>
    </message>
    <message>
        <source>{seats} · {minutes} min</source>
        <translation>{seats} · {minutes}&#xa0;min</translation>
    </message>
    <message>
        <source>Match the ends, and draw when nothing fits.</source>
        <translation>Case as pontas, e compre quando nada servir.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Com compra</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Sem compra</translation>
    </message>
    <message>
        <source>No drawing: when nothing fits, you pass.</source>
        <translation>Ninguém compra: se nada servir, você passa.</translation>
    </message>
    <message>
        <source>All Fives</source>
        <translation>Ponta de 5</translation>
    </message>
    <message>
        <source>Score whenever the ends add up to a multiple of five.</source>
        <translation>Marque sempre que as pontas somarem um múltiplo de cinco.</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Duplas</translation>
    </message>
    <message>
        <source>Two against two, with every tile dealt.</source>
        <translation>Dois contra dois, com todas as pedras distribuídas.</translation>
    </message>
    <message>
        <source>Cuban</source>
        <translation>Cubano</translation>
    </message>
    <message>
        <source>Two against two with a double-nine set.</source>
        <translation>Dois contra dois, com pedras até o nove.</translation>
    </message>
</context>
<context>
    <name>GamesHelp</name>
    <message>
        <source>The match on the table</source>
        <translation>A partida na mesa</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>All the games</source>
        <translation>Todos os jogos</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 on a game shows its rules</source>
        <translation>Setas: mover · %1: escolher · %2: regras do jogo</translation>
    </message>
</context>
<context>
    <name>Gaps</name>
    <message>
        <source>You drew on {numbers}</source>
        <translation>Você comprou por não ter {numbers}</translation>
    </message>
    <message>
        <source>{name} drew on {numbers}</source>
        <translation>{name} comprou por não ter {numbers}</translation>
    </message>
    <message>
        <source>You were stuck on {numbers}</source>
        <translation>Você passou em {numbers}</translation>
    </message>
    <message>
        <source>{name} was stuck on {numbers}</source>
        <translation>{name} passou em {numbers}</translation>
    </message>
</context>
<context>
    <name>Glances</name>
    <message>
        <source>Beat {name} at {game}</source>
        <translation>Vença {name} em {game}</translation>
    </message>
    <message>
        <source>At the top in {game}</source>
        <translation>No topo de {game}</translation>
    </message>
    <message>
        <source>{earned} of {all} badges</source>
        <translation>{earned} de {all} insígnias</translation>
    </message>
    <message>
        <source>{beaten} of {rungs} beaten</source>
        <translation>{beaten} de {rungs} vencidos</translation>
    </message>
    <message>
        <source>new to you</source>
        <translation>novo para você</translation>
    </message>
</context>
<context>
    <name>GuestDialog</name>
    <message>
        <source>Where does %1 sit?</source>
        <translation>Onde %1 se senta?</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Lugar %1</translation>
    </message>
    <message>
        <source>A new chair</source>
        <translation>Uma cadeira nova</translation>
    </message>
    <message>
        <source>Their own chair</source>
        <translation>A própria cadeira</translation>
    </message>
    <message>
        <source>In place of: %1</source>
        <translation>No lugar de: %1</translation>
    </message>
    <message>
        <source>Starts a new match</source>
        <translation>Começa uma partida nova</translation>
    </message>
    <message>
        <source>This is my own phone</source>
        <translation>Este é o meu celular</translation>
    </message>
    <message>
        <source>Give the seat back</source>
        <translation>Devolver a cadeira</translation>
    </message>
    <message>
        <source>Lend the seat to a machine</source>
        <translation>Emprestar a cadeira a uma máquina</translation>
    </message>
    <message>
        <source>Until they ask for it back</source>
        <translation>Até a pessoa pedir de volta</translation>
    </message>
    <message>
        <source>Take the seat to this screen</source>
        <translation>Trazer a cadeira para esta tela</translation>
    </message>
    <message>
        <source>Until they are back. Everybody is told</source>
        <translation>Até voltar. Todos são avisados</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
</context>
<context>
    <name>GuestNotices</name>
    <message>
        <source>{name} is back.</source>
        <translation>{name} voltou.</translation>
    </message>
    <message>
        <source>{name} asks to join. See Friends, in the pause menu.</source>
        <translation>{name} pede para entrar. Veja Amigos, no menu de pausa.</translation>
    </message>
    <message>
        <source>{name} is away. Wait, or see Friends, in the pause menu.</source>
        <translation>{name} saiu. Espere, ou veja Amigos, no menu de pausa.</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Dicas</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Learn with a guided hand</source>
        <translation>Aprenda jogando</translation>
    </message>
    <message>
        <source>Something not working?</source>
        <translation>Algo não funciona?</translation>
    </message>
</context>
<context>
    <name>HintBar</name>
    <message>
        <source>pass</source>
        <translation>passar</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>comprar</translation>
    </message>
    <message>
        <source>move</source>
        <translation>mover</translation>
    </message>
    <message>
        <source>choose</source>
        <translation>escolher</translation>
    </message>
    <message>
        <source>back</source>
        <translation>voltar</translation>
    </message>
    <message>
        <source>pick a tile</source>
        <translation>escolher pedra</translation>
    </message>
    <message>
        <source>lay it</source>
        <translation>jogar</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>dica</translation>
    </message>
    <message>
        <source>line up</source>
        <translation>ordenar</translation>
    </message>
    <message>
        <source>pick an end</source>
        <translation>escolher ponta</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>end turn</source>
        <translation>encerrar a vez</translation>
    </message>
    <message>
        <source>look</source>
        <translation>ver</translation>
    </message>
    <message>
        <source>continue</source>
        <translation>continuar</translation>
    </message>
    <message>
        <source>review</source>
        <translation>rever</translation>
    </message>
    <message>
        <source>rematch</source>
        <translation>revanche</translation>
    </message>
    <message>
        <source>step</source>
        <translation>percorrer</translation>
    </message>
    <message>
        <source>close</source>
        <translation>fechar</translation>
    </message>
    <message>
        <source>tricks</source>
        <translation>vazas</translation>
    </message>
    <message>
        <source>claim the rest</source>
        <translation>reivindicar o resto</translation>
    </message>
    <message>
        <source>skip ahead</source>
        <translation>pular</translation>
    </message>
    <message>
        <source>try again</source>
        <translation>refazer</translation>
    </message>
    <message>
        <source>details</source>
        <translation>detalhes</translation>
    </message>
    <message>
        <source>Tap a raised tile, or drag it to an end</source>
        <translation>Toque em uma pedra levantada, ou arraste-a</translation>
    </message>
    <message>
        <source>Tap a tile, or drag it to an end</source>
        <translation>Toque em uma pedra, ou arraste-a até uma ponta</translation>
    </message>
    <message>
        <source>Tap a tile to lay it, or drag it left to line it up</source>
        <translation>Toque em uma pedra, ou arraste-a à esquerda para ordenar</translation>
    </message>
    <message>
        <source>Tap a tile to play it, or the contract to see the tricks</source>
        <translation>Toque numa pedra para jogá-la, ou no contrato para ver as vazas</translation>
    </message>
    <message>
        <source>Tap an end, or the felt to go back</source>
        <translation>Toque em uma ponta, ou no pano para voltar</translation>
    </message>
    <message>
        <source>Tap L or R, or the felt to go back</source>
        <translation>Toque em E ou D, ou no pano para voltar</translation>
    </message>
    <message>
        <source>Tap Pass</source>
        <translation>Toque em Passar</translation>
    </message>
    <message>
        <source>Tap the boneyard to draw</source>
        <translation>Toque no monte para comprar</translation>
    </message>
    <message>
        <source>Tap another tile, or End turn</source>
        <translation>Toque em outra pedra, ou em Encerrar</translation>
    </message>
    <message>
        <source>Tap a call to point at it, and again to make it</source>
        <translation>Toque numa opção para apontá-la, e de novo para escolhê-la</translation>
    </message>
    <message>
        <source>Tap Claim, or a tile to play on</source>
        <translation>Toque em Reivindicar, ou numa pedra para seguir</translation>
    </message>
    <message>
        <source>Tap the cover to look</source>
        <translation>Toque na capa para ver as pedras</translation>
    </message>
    <message>
        <source>Tap Continue, or Coach to review the hand</source>
        <translation>Toque em Continuar, ou em Técnico para rever</translation>
    </message>
    <message>
        <source>Tap Rematch, or choose another tab</source>
        <translation>Toque em Revanche, ou escolha outra aba</translation>
    </message>
    <message>
        <source>Tap a button</source>
        <translation>Toque em um botão</translation>
    </message>
    <message>
        <source>Step through with the arrows</source>
        <translation>Avance com as setas</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>pausa</translation>
    </message>
    <message>
        <source>tabs</source>
        <translation>abas</translation>
    </message>
    <message>
        <source>ask</source>
        <translation>perguntar</translation>
    </message>
    <message>
        <source>help</source>
        <translation>ajuda</translation>
    </message>
    <message>
        <source>Tap to hurry</source>
        <translation>Toque para apressar</translation>
    </message>
    <message>
        <source>hurry</source>
        <translation>apressar</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>That match can no longer be read.</source>
        <translation>Essa partida não pode mais ser lida.</translation>
    </message>
    <message>
        <source>That match is too long to export: the file could not be opened again.</source>
        <translation>Essa partida é longa demais para exportar: o arquivo não poderia ser aberto depois.</translation>
    </message>
    <message>
        <source>The history of {name} is deleted.</source>
        <translation>O histórico de {name} foi apagado.</translation>
    </message>
    <message>
        <source>Everybody’s history is deleted.</source>
        <translation>O histórico de todos foi apagado.</translation>
    </message>
    <message>
        <source>Your history is deleted.</source>
        <translation>Seu histórico foi apagado.</translation>
    </message>
    <message>
        <source>The history could not be deleted: {cause}.</source>
        <translation>Não foi possível apagar o histórico: {cause}.</translation>
    </message>
    <message>
        <source>{title} (house rules)</source>
        <translation>{title} (regras da casa)</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation>{won} de {played}</translation>
    </message>
    <message>
        <source>{game}, against the {level} machine</source>
        <translation>{game}, contra a máquina no {level}</translation>
    </message>
    <message>
        <source>{game} for {seats}, with other people</source>
        <translation>{game} para {seats}, com outras pessoas</translation>
    </message>
    <message>
        <source>{game} for {seats}, against machines up to {level}</source>
        <translation>{game} para {seats}, contra máquinas até o {level}</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Partidas ganhas</translation>
    </message>
    <message>
        <source>Hands won</source>
        <translation>Rodadas ganhas</translation>
    </message>
    <message>
        <source>Points a hand</source>
        <translation>Pontos por rodada</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Recorde</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Série atual</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Melhor série</translation>
    </message>
    <message>
        <source>Matches together: {matches}. Points: {one} to {other}.</source>
        <translation>Partidas jogadas: {matches}. Pontos: {one} a {other}.</translation>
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
        <translation>data desconhecida</translation>
    </message>
    <message>
        <source>from a file</source>
        <translation>de um arquivo</translation>
    </message>
    <message>
        <source>accuracy {figures}</source>
        <translation>precisão {figures}</translation>
    </message>
    <message numerus="yes">
        <source>%n hand(s)</source>
        <translation>
            <numerusform>%n rodada</numerusform>
            <numerusform>%n rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>house rules</source>
        <translation>regras da casa</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>assistida</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Confrontos</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Pessoa</translation>
    </message>
    <message>
        <source>Finish a match, and your results will be here.</source>
        <translation>Termine uma partida e seus resultados estarão aqui.</translation>
    </message>
    <message>
        <source>Matches won against each other person.</source>
        <translation>Partidas vencidas contra cada pessoa.</translation>
    </message>
    <message>
        <source>Finish a match against another person, and the totals between you will be here.</source>
        <translation>Termine uma partida contra outra pessoa e os totais entre vocês estarão aqui.</translation>
    </message>
    <message>
        <source>Every finished match is kept here, to review or export.</source>
        <translation>Toda partida terminada fica aqui, para rever ou exportar.</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir um arquivo</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zerar</translation>
    </message>
</context>
<context>
    <name>HistoryMenus</name>
    <message>
        <source>Reset your history?</source>
        <translation>Zerar o seu histórico?</translation>
    </message>
    <message>
        <source>Reset the history of %1?</source>
        <translation>Zerar o histórico de %1?</translation>
    </message>
    <message>
        <source>The finished matches are deleted for good, with the statistics, best scores, ratings and achievements.</source>
        <translation>As partidas terminadas são apagadas para sempre, com as estatísticas, os recordes, o Elo e as conquistas.</translation>
    </message>
    <message>
        <source>Other people keep theirs, shared matches too, unless you choose everybody.</source>
        <translation>As outras pessoas ficam com o que é delas, inclusive as partidas em comum, a menos que você escolha todos.</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>Apagar tudo</translation>
    </message>
    <message>
        <source>Delete yours</source>
        <translation>Apagar as suas</translation>
    </message>
    <message>
        <source>Delete %1’s</source>
        <translation>Apagar as de %1</translation>
    </message>
    <message>
        <source>Delete everybody’s</source>
        <translation>Apagar as de todos</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Manter</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>A new match</source>
        <translation>Uma partida nova</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Your best {total} · {game}, against {rival}</source>
        <translation>Seu recorde: {total} · {game}, contra {rival}</translation>
    </message>
    <message>
        <source>Best of {name}: {total} · {game}, against {rival}</source>
        <translation>Recorde de {name}: {total} · {game}, contra {rival}</translation>
    </message>
    <message>
        <source>Your wins: {total} · {game}, against {rival}</source>
        <translation>Suas vitórias: {total} · {game}, contra {rival}</translation>
    </message>
    <message>
        <source>Wins of {name}: {total} · {game}, against {rival}</source>
        <translation>Vitórias de {name}: {total} · {game}, contra {rival}</translation>
    </message>
</context>
<context>
    <name>HomeMenus</name>
    <message>
        <source>Throw this match away?</source>
        <translation>Descartar esta partida?</translation>
    </message>
    <message>
        <source>It cannot be continued afterwards, and is rated as lost.</source>
        <translation>Depois não dá para continuar, e ela conta como perdida no seu Elo.</translation>
    </message>
    <message>
        <source>It cannot be continued afterwards, and is not counted.</source>
        <translation>Depois ela não poderá ser continuada, e não conta.</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Descartá-la</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Mantê-la</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Home.</source>
        <translation>Início.</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Dominó</translation>
    </message>
    <message>
        <source>Unfinished matches</source>
        <translation>Partidas inacabadas</translation>
    </message>
    <message>
        <source>Today’s deals</source>
        <translation>Rodadas de hoje</translation>
    </message>
    <message>
        <source>%1 of 3 · streak %2</source>
        <translation>%1 de 3 · sequência %2</translation>
    </message>
    <message>
        <source>%1 of 3 played</source>
        <translation>Jogadas %1 de 3</translation>
    </message>
    <message>
        <source>One is under way</source>
        <translation>Há uma em andamento</translation>
    </message>
    <message>
        <source>Three hands a day</source>
        <translation>Três rodadas por dia</translation>
    </message>
    <message numerus="yes">
        <source>%n other unfinished match(es)</source>
        <translation>
            <numerusform>Mais %n partida inacabada</numerusform>
            <numerusform>Mais %n partidas inacabadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) done</source>
        <translation>
            <numerusform>%n lição feita</numerusform>
            <numerusform>%n lições feitas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>%n resolvido</numerusform>
            <numerusform>%n resolvidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Lições e problemas</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to put right</source>
        <translation>
            <numerusform>%n erro a corrigir</numerusform>
            <numerusform>%n erros a corrigir</numerusform>
        </translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>A escada</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>Jogar com amigos</translation>
    </message>
    <message>
        <source>Phones and computers</source>
        <translation>Celulares e computadores</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Seus jogos</translation>
    </message>
    <message>
        <source>All the games</source>
        <translation>Todos os jogos</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 on a game shows its rules</source>
        <translation>Setas: mover · %1: escolher · %2: regras do jogo</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Your table</source>
        <translation>Sua mesa</translation>
    </message>
    <message>
        <source>Copies the link</source>
        <translation>Copia o link</translation>
    </message>
    <message>
        <source>On the same network, scan this with a phone, or type:</source>
        <translation>Na mesma rede, leia isto com um celular, ou digite:</translation>
    </message>
    <message>
        <source>From anywhere, scan this with a phone, or send the link:</source>
        <translation>De qualquer lugar, escaneie isto com um celular, ou envie o link:</translation>
    </message>
    <message>
        <source>Choose this to copy the link.</source>
        <translation>Escolha isto para copiar o link.</translation>
    </message>
    <message>
        <source>On the table: %1</source>
        <translation>Na mesa: %1</translation>
    </message>
    <message>
        <source>Waiting for friends</source>
        <translation>Esperando os amigos</translation>
    </message>
    <message>
        <source>Each name appears here as they arrive. Choose it to give them a chair.</source>
        <translation>Cada nome aparece aqui ao chegar. Escolha-o para dar uma cadeira.</translation>
    </message>
    <message>
        <source>Invite from afar…</source>
        <translation>Convidar de longe…</translation>
    </message>
    <message>
        <source>For friends who are on another network</source>
        <translation>Para amigos que estão em outra rede</translation>
    </message>
    <message>
        <source>Give your name…</source>
        <translation>Diga seu nome…</translation>
    </message>
    <message>
        <source>Until then your friends see only a number</source>
        <translation>Até lá, seus amigos veem só um número</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Endereço</translation>
    </message>
    <message>
        <source>If a friend cannot connect, they may be on another network or a guest Wi-Fi, or this computer’s firewall may be in the way.</source>
        <translation>Se alguém não conseguir se conectar, pode estar em outra rede ou num Wi-Fi de visitantes, ou o firewall deste computador pode estar barrando.</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Fechar a mesa</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Outros jogos</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>Ir à mesa</translation>
    </message>
</context>
<context>
    <name>Hosting</name>
    <message>
        <source>The table cannot be opened: {cause}.</source>
        <translation>Não dá para abrir a mesa: {cause}.</translation>
    </message>
    <message>
        <source>The link has changed, so your friends need this new one.</source>
        <translation>O link mudou, então os seus amigos precisam deste novo.</translation>
    </message>
    <message>
        <source>asks to join</source>
        <translation>pede para entrar</translation>
    </message>
    <message>
        <source>seat {number}</source>
        <translation>lugar {number}</translation>
    </message>
    <message>
        <source>playing on this screen</source>
        <translation>joga nesta tela</translation>
    </message>
    <message>
        <source>a machine is standing in</source>
        <translation>uma máquina joga no lugar</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>on-line</translation>
    </message>
    <message>
        <source>away</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>no chair</source>
        <translation>sem cadeira</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>House rules</source>
        <translation>Regras da casa</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>To keep these rules for another day</source>
        <translation>Para guardar estas regras para outro dia</translation>
    </message>
    <message>
        <source>Keep by name</source>
        <translation>Guardar com nome</translation>
    </message>
    <message>
        <source>Usual rules</source>
        <translation>As de sempre</translation>
    </message>
    <message>
        <source>The game has its usual rules again.</source>
        <translation>O jogo voltou às regras de sempre.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>Match an end</source>
        <translation>Case uma ponta</translation>
    </message>
    <message>
        <source>On your turn, lay one tile against either end of the line, so that the touching numbers are the same. The tiles that fit stand raised in your hand.</source>
        <translation>Na sua vez, ponha uma pedra em qualquer ponta, de modo que os números encostados sejam iguais. As pedras que servem ficam levantadas na sua mão.</translation>
    </message>
    <message>
        <source>needs a 2</source>
        <translation>pede um 2</translation>
    </message>
    <message>
        <source>needs a 5</source>
        <translation>pede um 5</translation>
    </message>
    <message>
        <source>The first tile</source>
        <translation>A saída</translation>
    </message>
    <message>
        <source>Two players get seven tiles each; three or four get five. Whoever holds the highest double opens with it. If nobody has a double, the heaviest tile opens. Doubles lie crosswise.</source>
        <translation>Com dois jogadores, cada um recebe sete pedras; com três ou quatro, cinco. Sai quem tiver a maior carroça. Se ninguém tiver carroça, sai a pedra de mais pontos. As carroças ficam atravessadas.</translation>
    </message>
    <message>
        <source>Nothing fits? Draw</source>
        <translation>Nada serve? Compre</translation>
    </message>
    <message>
        <source>The tiles not dealt are the boneyard. Draw from it until one fits, and lay that. If it is empty, pass. You may not draw or pass while you can lay.</source>
        <translation>As pedras não distribuídas formam o monte. Compre até uma servir, e jogue-a. Se ele estiver vazio, passe. Quem pode jogar não pode comprar nem passar.</translation>
    </message>
    <message>
        <source>no, again</source>
        <translation>não, outra</translation>
    </message>
    <message>
        <source>fits the 5</source>
        <translation>serve no 5</translation>
    </message>
    <message>
        <source>Go out to score</source>
        <translation>Bata para marcar</translation>
    </message>
    <message>
        <source>Lay your last tile and you score all the pips, the dots, that the others still hold.</source>
        <translation>Jogue a sua última pedra e marque todos os pontos das pedras que sobraram com os outros.</translation>
    </message>
    <message>
        <source>= 16 points</source>
        <translation>= 16 pontos</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Jogo fechado</translation>
    </message>
    <message>
        <source>When nobody can lay and the boneyard is empty, the player with the fewest pips scores what the others hold. If two tie for fewest, nobody scores.</source>
        <translation>Quando ninguém pode jogar e o monte está vazio, quem tiver menos pontos marca os dos outros. Se houver empate, ninguém marca.</translation>
    </message>
    <message>
        <source>First to 100</source>
        <translation>O jogo vai a 100</translation>
    </message>
    <message>
        <source>Hands are dealt until someone reaches 100. Your best is the highest total you have had at the end of a match against the machine, and is kept for each game and level.</source>
        <translation>Jogam-se rodadas até alguém chegar a 100. O seu recorde é o maior total com que você terminou uma partida contra a máquina, e é guardado por jogo e nível.</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Outros jogos</translation>
    </message>
    <message>
        <source>That is Draw. Home has more games, each with its house rules. The Games page here explains each.</source>
        <translation>Esse é o jogo com compra. O Início tem mais jogos, cada um com suas regras da casa. A página Jogos explica cada um.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>O técnico</translation>
    </message>
    <message>
        <source>Ask the coach for a hint, or to take back a move. After a hand, review it to see what was luck and what was play, and why. Then try a choice again, or swap seats and play the same deal with a rival’s tiles.</source>
        <translation>Peça ao técnico uma dica, ou para desfazer uma jogada. Depois de uma rodada, reveja o que foi sorte e o que foi jogo, e por quê. Depois refaça uma escolha, ou troque de lugar e repita a rodada com as pedras de um rival.</translation>
    </message>
    <message>
        <source>Round one screen</source>
        <translation>Em uma só tela</translation>
    </message>
    <message>
        <source>With two to four players, each hand stays covered until its owner asks to look. The others look away until the tile is laid.</source>
        <translation>Com duas a quatro pessoas, as pedras de cada uma ficam cobertas até ela pedir para ver. As outras desviam o olhar até ela jogar.</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>Show the whole trains</source>
        <translation>Mostrar os trens inteiros</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a table</source>
        <translation>Entrar numa mesa</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
</context>
<context>
    <name>Joining</name>
    <message>
        <source>That is not a table’s link. One looks like http://192.168.1.20:7766/#k7m2q-x9fhd.</source>
        <translation>Isso não é o link de uma mesa. Ele é assim: http://192.168.1.20:7766/#k7m2q-x9fhd.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Convidado</translation>
    </message>
</context>
<context>
    <name>KeptRulesDialog</name>
    <message>
        <source>Rules that you have kept</source>
        <translation>Suas regras guardadas</translation>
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
        <translation>Esquecer</translation>
    </message>
    <message>
        <source>Forget %1</source>
        <translation>Esquecer %1</translation>
    </message>
</context>
<context>
    <name>KeySettings</name>
    <message>
        <source>%1 is taken: %2. Press another key.</source>
        <translation>%1 já está em uso: %2. Aperte outra tecla.</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <translation>%1 agora é %2.</translation>
    </message>
    <message>
        <source>Press a key, or %1</source>
        <translation>Aperte uma tecla, ou %1</translation>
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
        <translation>O bode</translation>
    </message>
    <message>
        <source>Two play, and draw when nothing fits; or four, in pairs, with every tile dealt. When somebody goes out, the other side is charged its own pips. The side that reaches 101 is the goat, and has lost.</source>
        <translation>Jogam dois, comprando quando nada encaixa; ou quatro, em duplas, com todas as pedras distribuídas. Quando alguém bate, o outro lado leva os próprios pontos. Quem chega a 101 é o bode, e perde.</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>A saída</translation>
    </message>
    <message>
        <source>The double one opens the match, or else the next double up. After that, whoever laid the last tile leads any.</source>
        <translation>A carroça de ás abre a partida ou, na falta, a seguinte. Depois, quem jogou a última pedra sai com qualquer uma.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abrir a conta</translation>
    </message>
    <message>
        <source>A side on nought is charged nothing unless the charge is 13 or more.</source>
        <translation>Quem está em zero não leva nada se forem menos de 13.</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Peixe</translation>
    </message>
    <message>
        <source>A block is a fish, and the side with more pips is charged. If they tie, all the pips are carried, and the next hand’s losers pay those too.</source>
        <translation>Jogo fechado é peixe, e leva os pontos o lado que tiver mais. No empate, todos os pontos ficam pendentes, e quem perder a rodada seguinte paga esses também.</translation>
    </message>
    <message>
        <source>Double blank</source>
        <translation>Carroça de branco</translation>
    </message>
    <message>
        <source>Left alone in a hand, it weighs 25.</source>
        <translation>Se ficar sozinha na mão, pesa 25.</translation>
    </message>
</context>
<context>
    <name>KozelPicture</name>
    <message>
        <source>Carried</source>
        <translation>Pendente</translation>
    </message>
    <message>
        <source>{pips} to open</source>
        <translation>abre com {pips}</translation>
    </message>
</context>
<context>
    <name>KozelSentences</name>
    <message>
        <source>The first double from the ones up leads: lay the {tile}.</source>
        <translation>Sai a primeira carroça a partir do ás: jogue a {tile}.</translation>
    </message>
    <message>
        <source>Nobody has opened yet.</source>
        <translation>Ninguém abriu ainda.</translation>
    </message>
    <message>
        <source>Not yet open: {names}.</source>
        <translation>Sem abrir: {names}.</translation>
    </message>
    <message>
        <source>Carried: {pips}.</source>
        <translation>Pendente: {pips}.</translation>
    </message>
    <message>
        <source>Fish!</source>
        <translation>Peixe!</translation>
    </message>
    <message>
        <source>Fish, and tied: nobody is charged.</source>
        <translation>Peixe e empate: ninguém leva pontos.</translation>
    </message>
    <message>
        <source>You are out.</source>
        <translation>Você bateu.</translation>
    </message>
    <message>
        <source>{name} is out.</source>
        <translation>{name} bateu.</translation>
    </message>
    <message>
        <source>You are charged {points}.</source>
        <translation>Você leva {points}.</translation>
    </message>
    <message>
        <source>{name} is charged {points}.</source>
        <translation>{name} leva {points}.</translation>
    </message>
    <message>
        <source>{names} are charged {points}.</source>
        <translation>{names} levam {points}.</translation>
    </message>
    <message>
        <source>Nobody is charged.</source>
        <translation>Ninguém leva pontos.</translation>
    </message>
    <message>
        <source>Each side holds {pips}, and {carried} is carried to the next hand.</source>
        <translation>Cada lado tem {pips}, e ficam {carried} pendentes para a rodada seguinte.</translation>
    </message>
    <message>
        <source>Pips left, and those carried: {sum}.</source>
        <translation>Sobram, com o pendente: {sum}.</translation>
    </message>
    <message>
        <source>Pips left: {sum}.</source>
        <translation>Sobram: {sum}.</translation>
    </message>
    <message>
        <source>Nobody can play, so the side with more pips pays: the other holds {pips}.</source>
        <translation>Ninguém pode jogar, e paga quem tem mais pontos: o outro lado tem {pips}.</translation>
    </message>
    <message>
        <source>The double blank alone weighs {pips}.</source>
        <translation>A carroça de branco sozinha pesa {pips}.</translation>
    </message>
    <message>
        <source>It takes {pips} to open.</source>
        <translation>São precisos {pips} para abrir.</translation>
    </message>
    <message>
        <source>You are the goat!</source>
        <translation>Você é o bode!</translation>
    </message>
    <message>
        <source>{name} is the goat!</source>
        <translation>{name} é o bode!</translation>
    </message>
    <message>
        <source>{names} are the goats!</source>
        <translation>{names} são os bodes!</translation>
    </message>
    <message>
        <source>Here points are bad: the losers of a hand are charged their own pips.</source>
        <translation>Aqui pontos são ruins: quem perde a rodada leva os seus.</translation>
    </message>
    <message>
        <source>A side on nought is charged nothing unless it is {opening} or more.</source>
        <translation>Quem está em zero não leva nada se forem menos de {opening}.</translation>
    </message>
    <message>
        <source>A tied fish has carried {carried}, which this hand’s losers will pay too.</source>
        <translation>Um peixe empatado deixou {carried} pendentes, que paga quem perder esta rodada.</translation>
    </message>
    <message>
        <source>Left alone in your hand, the double blank weighs {blank}. Lay it in time.</source>
        <translation>Sozinha na sua mão, a carroça de branco pesa {blank}. Jogue-a a tempo.</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>won {won} of {played}</source>
        <translation>ganhou {won} de {played}</translation>
    </message>
    <message>
        <source>{name}, {level}: rung {number} of {rungs}</source>
        <translation>{name}, {level}: degrau {number} de {rungs}</translation>
    </message>
    <message>
        <source>A match is under way, and comes first. {title}: {score}.</source>
        <translation>Há uma partida em andamento, e ela vem primeiro. {title}: {score}.</translation>
    </message>
    <message>
        <source>No hints or take-backs. Your rating: {win} for a win, {loss} if you lose or give up.</source>
        <translation>Sem dicas nem desfazer. Seu Elo: {win} se vencer, {loss} se perder ou desistir.</translation>
    </message>
    <message>
        <source>An even contest.</source>
        <translation>Um duelo equilibrado.</translation>
    </message>
    <message>
        <source>Beat {name} to open this rung.</source>
        <translation>Vença {name} para abrir este degrau.</translation>
    </message>
    <message numerus="yes">
        <source>Earned in %n match(es).</source>
        <translation>
            <numerusform>Conquistado em %n partida.</numerusform>
            <numerusform>Conquistado em %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>First: {date}.</source>
        <translation>Primeira vez: {date}.</translation>
    </message>
</context>
<context>
    <name>LadderPage</name>
    <message numerus="yes">
        <source>Rating %1, from %n match(es)</source>
        <translation>
            <numerusform>Elo %1, após %n partida</numerusform>
            <numerusform>Elo %1, após %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>No rated match yet</source>
        <translation>Ainda sem partidas valendo Elo</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>A escada</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 another game</source>
        <translation>Setas movem · %1 escolhe · %2 outro jogo</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Mais…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Only a match begun here is rated. One that you give up or throw away counts as lost.</source>
        <translation>Só vale Elo a partida começada aqui. Se você desistir dela ou a descartar, conta como perdida.</translation>
    </message>
    <message>
        <source>Rating, match by match</source>
        <translation>Elo, partida a partida</translation>
    </message>
    <message>
        <source>Accuracy out of 100, match by match</source>
        <translation>Precisão de 0 a 100, partida a partida</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <translation>Português</translation>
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
        <translation>Setas movem · %1 escolhe · %2 outro jogo</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>As regras</translation>
    </message>
    <message>
        <source>Guided hand</source>
        <translation>Rodada guiada</translation>
    </message>
    <message>
        <source>next</source>
        <translation>próxima</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Seus erros</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to put right</source>
        <translation>
            <numerusform>%n erro a corrigir</numerusform>
            <numerusform>%n erros a corrigir</numerusform>
        </translation>
    </message>
    <message>
        <source>None is due</source>
        <translation>Nenhum pendente</translation>
    </message>
    <message>
        <source>Missed most often: %1</source>
        <translation>O que mais escapa: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>A seguir: %1</translation>
    </message>
</context>
<context>
    <name>LetterPicker</name>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ-’.&amp;ÁÉÍÓÚÃÕÇÑÜ1234567890</source>
        <comment>what names are spelt with, in rows of ten</comment>
        <translation>ABCDEFGHIJKLMNOPQRSTUVWXYZ-’.&amp;ÁÉÍÓÚÃÕÇÊÔ1234567890</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vazio</translation>
    </message>
    <message>
        <source>Spell a name</source>
        <translation>Soletre um nome</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>Minúsculas</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Maiúsculas</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Delete (%1)</source>
        <translation>Apagar (%1)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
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
        <translation>Mestre</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Casual</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Forte</translation>
    </message>
    <message>
        <source>Plays like a beginner.</source>
        <translation>Joga como iniciante.</translation>
    </message>
    <message>
        <source>Knows the tips, but often forgets them.</source>
        <translation>Conhece os conselhos, mas vive esquecendo.</translation>
    </message>
    <message>
        <source>Plays soundly, but does not look ahead.</source>
        <translation>Joga com critério, mas não calcula adiante.</translation>
    </message>
    <message>
        <source>Plays soundly, and often looks ahead.</source>
        <translation>Joga direito, e muitas vezes pensa à frente.</translation>
    </message>
    <message>
        <source>Remembers what you lack, and looks ahead.</source>
        <translation>Lembra o que você não tem, e calcula.</translation>
    </message>
    <message>
        <source>Looks ahead, reads your choices, and plays for the match.</source>
        <translation>Calcula, lê as suas jogadas e joga pela partida.</translation>
    </message>
</context>
<context>
    <name>LinePicture</name>
    <message>
        <source>Count</source>
        <translation>Soma</translation>
    </message>
    <message>
        <source>No count yet</source>
        <translation>Ainda não há soma</translation>
    </message>
    <message>
        <source>Count: {sum}</source>
        <translation>Soma: {sum}</translation>
    </message>
    <message>
        <source>count {count}</source>
        <translation>soma {count}</translation>
    </message>
</context>
<context>
    <name>LineSentences</name>
    <message>
        <source>{end} with the {number} outwards</source>
        <translation>{end} com o {number} para fora</translation>
    </message>
    <message>
        <source>the {tile} on {end}</source>
        <translation>a {tile} em {end}</translation>
    </message>
    <message>
        <source>{tile}, leads</source>
        <translation>{tile}, sai</translation>
    </message>
    <message>
        <source>{tile}, fits both ends</source>
        <translation>{tile}, serve nas duas pontas</translation>
    </message>
    <message>
        <source>{tile}, fits {end}</source>
        <translation>{tile}, serve em {end}</translation>
    </message>
    <message>
        <source>{tile}, does not fit</source>
        <translation>{tile}, não serve</translation>
    </message>
    <message>
        <source>No tile has been laid yet.</source>
        <translation>Nenhuma pedra foi jogada ainda.</translation>
    </message>
    <message>
        <source>Both ends show {number}.</source>
        <translation>As duas pontas são {number}.</translation>
    </message>
    <message>
        <source>{end} shows {number}</source>
        <translation>{end} é {number}</translation>
    </message>
    <message>
        <source>You need {numbers}.</source>
        <translation>Você precisa de {numbers}.</translation>
    </message>
    <message>
        <source>a matador</source>
        <translation>um matador</translation>
    </message>
    <message>
        <source>The count is {count}, for both halves of the double.</source>
        <translation>A soma é {count}, pelas duas metades da carroça.</translation>
    </message>
    <message>
        <source>{points} on {end}</source>
        <translation>{points} em {end}</translation>
    </message>
    <message>
        <source>{points} for the double on {end}</source>
        <translation>{points} da carroça em {end}</translation>
    </message>
    <message>
        <source>{0}, plus {1}</source>
        <translation>{0}, mais {1}</translation>
    </message>
    <message>
        <source>The count is {count}: {parts}.</source>
        <translation>A soma é {count}: {parts}.</translation>
    </message>
    <message>
        <source>From L to R: {tiles}.</source>
        <translation>De E a D: {tiles}.</translation>
    </message>
    <message>
        <source>The spinner is {tile}.</source>
        <translation>A cruz é {tile}.</translation>
    </message>
    <message>
        <source>From there to {end}: {tiles}.</source>
        <translation>Dali até {end}: {tiles}.</translation>
    </message>
    <message>
        <source>Your lead: lay any tile.</source>
        <translation>Você sai: jogue qualquer pedra.</translation>
    </message>
    <message>
        <source>The lowest double leads: lay the {tile}.</source>
        <translation>Sai a carroça mais baixa: jogue a {tile}.</translation>
    </message>
    <message>
        <source>With no double dealt, the lightest tile leads: lay the {tile}.</source>
        <translation>Sem carroça na mão de ninguém, sai a pedra mais leve: jogue a {tile}.</translation>
    </message>
    <message>
        <source>The highest double leads: lay the {tile}.</source>
        <translation>Sai a maior carroça: jogue a {tile}.</translation>
    </message>
    <message>
        <source>With no double dealt, the heaviest tile leads: lay the {tile}.</source>
        <translation>Sem carroças, sai a pedra de mais pontos: jogue a {tile}.</translation>
    </message>
    <message>
        <source>A matador goes on either end, either way round. Choose how.</source>
        <translation>Um matador serve em qualquer ponta e sentido. Escolha como.</translation>
    </message>
    <message>
        <source>The {tile} fits both ends. Choose one.</source>
        <translation>A {tile} encaixa nas duas pontas. Escolha uma.</translation>
    </message>
    <message>
        <source>It scores {points}.</source>
        <translation>Marca {points}.</translation>
    </message>
    <message>
        <source>It makes {count} and scores {points}.</source>
        <translation>Soma {count} e marca {points}.</translation>
    </message>
    <message>
        <source>It makes {count}.</source>
        <translation>Soma {count}.</translation>
    </message>
    <message>
        <source>It scores nothing.</source>
        <translation>Não marca nada.</translation>
    </message>
    <message>
        <source>Lá-e-lô!</source>
        <translation>Lá-e-lô!</translation>
    </message>
    <message>
        <source>Capicúa!</source>
        <translation>Lá-e-lô!</translation>
    </message>
    <message>
        <source>Pips left: {sum}, which counts as {points}.</source>
        <translation>Sobram: {sum}, que conta como {points}.</translation>
    </message>
    <message>
        <source>The {tile} fits more than one end. Choose one.</source>
        <translation>A {tile} encaixa em mais de uma ponta. Escolha uma.</translation>
    </message>
    <message>
        <source>L,R,U,D</source>
        <translation>E,D,C,B</translation>
    </message>
    <message>
        <source>L,R,U,D</source>
        <comment>said aloud, and so in full</comment>
        <translation>E,D,C,B</translation>
    </message>
    <message>
        <source>The {tile} does not make seven there. You need {numbers}.</source>
        <translation>A {tile} não soma sete ali. Você precisa de {numbers}.</translation>
    </message>
    <message>
        <source>The {tile} does not fit that end, which shows {number}.</source>
        <translation>A {tile} não serve nessa ponta, que é {number}.</translation>
    </message>
    <message>
        <source>The {tile} does not fit: both ends show {numbers}.</source>
        <translation>A {tile} não serve: as duas pontas são {numbers}.</translation>
    </message>
    <message>
        <source>The {tile} does not fit: the ends show {numbers}.</source>
        <translation>A {tile} não serve: as pontas são {numbers}.</translation>
    </message>
    <message>
        <source>Draw from the boneyard.</source>
        <translation>Compre do monte.</translation>
    </message>
    <message>
        <source>Pass instead.</source>
        <translation>Você tem de passar.</translation>
    </message>
    <message>
        <source>Lay one that does.</source>
        <translation>Jogue uma que sirva.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Guest</source>
        <translation>Convidado</translation>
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
        <translation>Ver a jogada que mais custou</translation>
    </message>
    <message>
        <source>★ Still, your best total yet: %1 ★</source>
        <translation>★ Mesmo assim, o seu melhor total: %1 ★</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rever</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
</context>
<context>
    <name>MatchStanding</name>
    <message>
        <source>Assisted</source>
        <translation>Assistida</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>De um arquivo</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Vale Elo</translation>
    </message>
    <message>
        <source>Opened from a file, so it sets no best score and earns nothing.</source>
        <translation>Aberta de um arquivo, então não vale recorde nem conquistas.</translation>
    </message>
    <message>
        <source>Assisted, so it sets no best score.</source>
        <translation>Assistida, então não vale recorde.</translation>
    </message>
    <message>
        <source>Matches are saved after every move.</source>
        <translation>As partidas são salvas a cada jogada.</translation>
    </message>
    <message>
        <source>Saving is not working, so quitting now loses moves.</source>
        <translation>Não está sendo possível salvar: sair agora perde jogadas.</translation>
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
        <translation>{game} com {partner}, contra {rivals}</translation>
    </message>
    <message>
        <source>{game}: {ours} against {rivals}</source>
        <translation>{game}: {ours} contra {rivals}</translation>
    </message>
    <message>
        <source>{stage} · rated</source>
        <translation>{stage} · vale Elo</translation>
    </message>
    <message>
        <source>After hand {hand}</source>
        <translation>Depois da rodada {hand}</translation>
    </message>
    <message>
        <source>Your turn, hand {hand}</source>
        <translation>Sua vez, rodada {hand}</translation>
    </message>
    <message>
        <source>{name} to play, hand {hand}</source>
        <translation>Vez de {name}, rodada {hand}</translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation>{0} a {1}</translation>
    </message>
    <message>
        <source>Best against {rival}: {best}</source>
        <translation>Recorde contra {rival}: {best}</translation>
    </message>
    <message>
        <source>Wins against {rival}: {best}</source>
        <translation>Vitórias contra {rival}: {best}</translation>
    </message>
    <message>
        <source>A new best: {best}</source>
        <translation>Novo recorde: {best}</translation>
    </message>
    <message>
        <source>Win number {best} at this level</source>
        <translation>Vitória número {best} neste nível</translation>
    </message>
</context>
<context>
    <name>MatchingSentences</name>
    <message>
        <source>the {tile} against the {number}</source>
        <translation>a {tile} na ponta do {number}</translation>
    </message>
    <message>
        <source>You led {lay}.</source>
        <translation>Você saiu com {lay}.</translation>
    </message>
    <message>
        <source>{name} led {lay}.</source>
        <translation>{name} saiu com {lay}.</translation>
    </message>
    <message>
        <source>You laid {lay}.</source>
        <translation>Você jogou {lay}.</translation>
    </message>
    <message>
        <source>{name} drew {count} and laid {lay}.</source>
        <translation>{name} comprou {count} e jogou {lay}.</translation>
    </message>
    <message>
        <source>{name} laid {lay}.</source>
        <translation>{name} jogou {lay}.</translation>
    </message>
    <message>
        <source>You passed.</source>
        <translation>Você passou.</translation>
    </message>
    <message>
        <source>{name} drew {count} and passed.</source>
        <translation>{name} comprou {count} e passou.</translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name} passou.</translation>
    </message>
    <message>
        <source>You ended your turn.</source>
        <translation>Você encerrou sua vez.</translation>
    </message>
    <message>
        <source>{name} ended the turn.</source>
        <translation>{name} encerrou a vez.</translation>
    </message>
    <message>
        <source>You drew {count}.</source>
        <translation>Você comprou {count}.</translation>
    </message>
    <message>
        <source>{name} drew {count}.</source>
        <translation>{name} comprou {count}.</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>passou</translation>
    </message>
    <message>
        <source>drew {count}</source>
        <translation>comprou {count}</translation>
    </message>
    <message>
        <source>drew {count}, laid {tile}</source>
        <translation>comprou {count}, jogou {tile}</translation>
    </message>
    <message>
        <source>laid {tile}</source>
        <translation>jogou {tile}</translation>
    </message>
    <message>
        <source>passed on {numbers}</source>
        <translation>passou em {numbers}</translation>
    </message>
    <message>
        <source>It fits, so lay it.</source>
        <translation>Ela serve, então jogue-a.</translation>
    </message>
    <message>
        <source>Nothing fits, so draw from the boneyard.</source>
        <translation>Nada serve, então compre do monte.</translation>
    </message>
    <message>
        <source>Nothing fits and the boneyard is empty, so pass.</source>
        <translation>Nada serve e o monte está vazio, então passe.</translation>
    </message>
    <message>
        <source>No tile of yours fits, so pass.</source>
        <translation>Nenhuma pedra sua serve, então passe.</translation>
    </message>
    <message>
        <source>Your turn: lay a raised tile.</source>
        <translation>Sua vez: jogue uma pedra levantada.</translation>
    </message>
    <message>
        <source>{name}, lay a raised tile.</source>
        <translation>{name}, jogue uma pedra levantada.</translation>
    </message>
    <message>
        <source>Your turn: lay a tile.</source>
        <translation>Sua vez: jogue uma pedra.</translation>
    </message>
    <message>
        <source>{name}, lay a tile.</source>
        <translation>{name}, jogue uma pedra.</translation>
    </message>
    <message>
        <source>No drawing while a tile fits. Lay that instead.</source>
        <translation>Não se compra se uma pedra serve. Jogue-a.</translation>
    </message>
    <message>
        <source>No passing while a tile fits. Lay that instead.</source>
        <translation>Não se passa se uma pedra serve. Jogue-a.</translation>
    </message>
    <message>
        <source>{end}, showing {number}.</source>
        <translation>{end}, com {number}.</translation>
    </message>
    <message>
        <source>You are out.</source>
        <translation>Você bateu.</translation>
    </message>
    <message>
        <source>{name} is out.</source>
        <translation>{name} bateu.</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <translation>Fechou!</translation>
    </message>
    <message>
        <source>Blocked and tied: nobody scores.</source>
        <translation>Jogo fechado e empatado: ninguém marca.</translation>
    </message>
    <message>
        <source>You score {count} and reach {total}.</source>
        <translation>Você marca {count} e chega a {total}.</translation>
    </message>
    <message>
        <source>{name} scores {count} and reaches {total}.</source>
        <translation>{name} marca {count} e chega a {total}.</translation>
    </message>
    <message>
        <source>{names} score {count} and reach {total}.</source>
        <translation>{names} marcam {count} e chegam a {total}.</translation>
    </message>
    <message>
        <source>Blocked! You score {points}.</source>
        <translation>Fechou! Você marca {points}.</translation>
    </message>
    <message>
        <source>Blocked! {name} scores {points}.</source>
        <translation>Fechou! {name} marca {points}.</translation>
    </message>
    <message>
        <source>Blocked! With fewest pips, you score {points}.</source>
        <translation>Fechou! Com menos pontos, você marca {points}.</translation>
    </message>
    <message>
        <source>Blocked! With fewest pips, {name} scores {points}.</source>
        <translation>Fechou! Com menos pontos, {name} marca {points}.</translation>
    </message>
    <message>
        <source>Blocked! {names} score {points}.</source>
        <translation>Fechou! {names} marcam {points}.</translation>
    </message>
    <message>
        <source>You are out and score {points}.</source>
        <translation>Você bateu e marca {points}.</translation>
    </message>
    <message>
        <source>{name} is out and scores {points}.</source>
        <translation>{name} bateu e marca {points}.</translation>
    </message>
    <message>
        <source>{out} {names} score {points}.</source>
        <translation>{out} {names} marcam {points}.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>The controller was disconnected.</source>
        <translation>O controle foi desconectado.</translation>
    </message>
    <message>
        <source>The controller is back.</source>
        <translation>O controle foi reconectado.</translation>
    </message>
    <message>
        <source>Give up this match?</source>
        <translation>Desistir desta partida?</translation>
    </message>
    <message>
        <source>It is not counted, and the same players are dealt a new one.</source>
        <translation>Ela não conta, e os mesmos jogadores começam outra.</translation>
    </message>
    <message>
        <source>It is rated as lost. The same players are dealt a new one, which is not rated.</source>
        <translation>Ela conta como perdida no seu Elo. Os mesmos jogadores começam outra, que não vale Elo.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Dar de novo</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuar jogando</translation>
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
        <translation>mestre</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>forte</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n pedra</numerusform>
            <numerusform>%n pedras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n point(s)</source>
        <translation>
            <numerusform>cerca de %n ponto</numerusform>
            <numerusform>cerca de %n pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>Rabbit,Duck,Fox,Cat,Bear,Raccoon,Owl,Tortoise</source>
        <translation>Coelho,Pato,Raposa,Gato,Urso,Guaxinim,Coruja,Tartaruga</translation>
    </message>
    <message>
        <source>Star,Heart,Moon,Sun,Leaf,Bolt,Anchor,Flower</source>
        <translation>Estrela,Coração,Lua,Sol,Folha,Raio,Âncora,Flor</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Jogador {number}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} e {last}</translation>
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
        <translation>sem {numbers}</translation>
    </message>
    <message>
        <source>likely {numbers}</source>
        <translation>deve ter {numbers}</translation>
    </message>
    <message>
        <source>no tile showing {numbers}</source>
        <translation>nenhuma pedra com {numbers}</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Your saved data</source>
        <translation>Seus dados salvos</translation>
    </message>
    <message>
        <source>The part of the game that thinks ahead keeps stopping. Until it works again, the hard and expert machines play as the normal one does, and the coach has no opinion.</source>
        <translation>A parte do jogo que calcula não para de falhar. Até ela voltar, as máquinas difícil e mestre jogam como a normal, e o técnico não opina.</translation>
    </message>
    <message>
        <source>The machine cannot think ahead</source>
        <translation>A máquina não consegue calcular</translation>
    </message>
    <message>
        <source>The game ran into an error. Your matches are saved, and you can try to play on.</source>
        <translation>O jogo encontrou um erro. As suas partidas estão salvas, e você pode tentar continuar.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Algo deu errado</translation>
    </message>
    <message>
        <source>See the report</source>
        <translation>Ver o relatório</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuar jogando</translation>
    </message>
</context>
<context>
    <name>OlderMatches</name>
    <message>
        <source>Reading older matches: %L1 of %L2</source>
        <translation>Lendo partidas anteriores: %L1 de %L2</translation>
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
        <translation>Não é possível abrir essa partida</translation>
    </message>
</context>
<context>
    <name>OptionTexts</name>
    <message>
        <source>Play to</source>
        <translation>O jogo vai a</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Pedras</translation>
    </message>
    <message>
        <source>Tiles each</source>
        <translation>Pedras por jogador</translation>
    </message>
    <message>
        <source>Who leads</source>
        <translation>Quem sai</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Compra</translation>
    </message>
    <message>
        <source>Kept back</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>The winner scores</source>
        <translation>Quem vence marca</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Duplas</translation>
    </message>
    <message>
        <source>A block goes to</source>
        <translation>O jogo fechado fica com</translation>
    </message>
    <message>
        <source>Capicúa bonus</source>
        <translation>Bônus de lá-e-lô</translation>
    </message>
    <message>
        <source>Chuchazo bonus</source>
        <translation>Bônus de chuchazo</translation>
    </message>
    <message>
        <source>Early hands’ bonus</source>
        <translation>Bônus das primeiras rodadas</translation>
    </message>
    <message>
        <source>Pase corrido bonus</source>
        <translation>Bônus de pase corrido</translation>
    </message>
    <message>
        <source>Six love</source>
        <translation>Six love</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Double blank</source>
        <translation>Carroça de branco</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Primeira vez</translation>
    </message>
    <message>
        <source>Spinner</source>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>Play goes</source>
        <translation>O jogo segue</translation>
    </message>
    <message>
        <source>If three pass</source>
        <translation>Se três passam</translation>
    </message>
    <message>
        <source>To open</source>
        <translation>Para abrir</translation>
    </message>
    <message>
        <source>Lone double blank</source>
        <translation>Carroça de branco só</translation>
    </message>
    <message>
        <source>The side that reaches {number} is the goat, and loses.</source>
        <translation>Quem chega a {number} é o bode, e perde.</translation>
    </message>
    <message>
        <source>{game}, for one hand.</source>
        <translation>{game}, por uma rodada.</translation>
    </message>
    <message>
        <source>{game}, with house rules. {rules}</source>
        <translation>{game}, com regras da casa. {rules}</translation>
    </message>
    <message>
        <source>The first to {number} wins the match.</source>
        <translation>Vence a partida quem chegar a {number}.</translation>
    </message>
    <message>
        <source>Each player is dealt {number}.</source>
        <translation>Cada jogador recebe {number}.</translation>
    </message>
    <message>
        <source>Drawing stops with {number} left in the boneyard.</source>
        <translation>A compra para com {number} no monte.</translation>
    </message>
    <message>
        <source>Going out with a tile that joins L’s number to R’s scores {number} more.</source>
        <translation>Bater com uma pedra que une o número de E ao de D vale mais {number}.</translation>
    </message>
    <message>
        <source>Going out with the double blank scores {number} more.</source>
        <translation>Bater com a carroça de branco vale mais {number}.</translation>
    </message>
    <message>
        <source>Making the other three pass, or the next player pass on the lead, scores {number}.</source>
        <translation>Fazer os outros três passarem, ou o próximo na saída, vale {number}.</translation>
    </message>
    <message>
        <source>The lowest total after {number} hands wins.</source>
        <translation>Vence o menor total depois de {number} rodadas.</translation>
    </message>
    <message>
        <source>Being left with the double blank costs {number}.</source>
        <translation>Ficar com a carroça de branco custa {number}.</translation>
    </message>
    <message>
        <source>A side on nought is charged nothing under {number}.</source>
        <translation>Quem está em zero não leva menos de {number}.</translation>
    </message>
    <message>
        <source>Left alone in a hand, the double blank weighs {number}.</source>
        <translation>Sozinha na mão, a carroça de branco pesa {number}.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Double six</source>
        <translation>Até o seis</translation>
    </message>
    <message>
        <source>There are 28 tiles, from blank to six.</source>
        <translation>São 28 pedras, do branco ao seis.</translation>
    </message>
    <message>
        <source>Double nine</source>
        <translation>Até o nove</translation>
    </message>
    <message>
        <source>There are 55 tiles, from blank to nine.</source>
        <translation>São 55 pedras, do branco ao nove.</translation>
    </message>
    <message>
        <source>Double twelve</source>
        <translation>Até o doze</translation>
    </message>
    <message>
        <source>There are 91 tiles, from blank to twelve.</source>
        <translation>São 91 pedras, do branco ao doze.</translation>
    </message>
    <message>
        <source>The lowest score in one hand wins.</source>
        <translation>Vence quem marcar menos numa rodada.</translation>
    </message>
    <message>
        <source>There is no bonus for going out with the double blank.</source>
        <translation>Não há bônus por bater com a carroça de branco.</translation>
    </message>
    <message>
        <source>There is no bonus for making the others pass.</source>
        <translation>Não há bônus por fazer os outros passarem.</translation>
    </message>
    <message>
        <source>The first hands are worth no more than the rest.</source>
        <translation>As primeiras rodadas não valem mais que as outras.</translation>
    </message>
    <message>
        <source>The first four hands bring 100, 75, 50 and 25 more.</source>
        <translation>As quatro primeiras rodadas dão mais 100, 75, 50 e 25.</translation>
    </message>
    <message>
        <source>Every charge counts, however small.</source>
        <translation>Todo ponto conta, por menor que seja a soma.</translation>
    </message>
    <message>
        <source>Forced bid</source>
        <translation>Aposta forçada</translation>
    </message>
    <message>
        <source>When three pass, the fourth must bid.</source>
        <translation>Se três passam, o quarto tem de apostar.</translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation>Redistribuir</translation>
    </message>
    <message>
        <source>When all four pass, the tiles are dealt again.</source>
        <translation>Se os quatro passam, distribui-se de novo.</translation>
    </message>
    <message>
        <source>Both sides keep their points.</source>
        <translation>As duas duplas mantêm seus pontos.</translation>
    </message>
    <message>
        <source>Winning a hand wipes out the other side’s points.</source>
        <translation>Vencer uma rodada zera os pontos da outra dupla.</translation>
    </message>
    <message>
        <source>A chain</source>
        <translation>Uma sequência</translation>
    </message>
    <message>
        <source>In your first turn you may lay a whole chain on your own train.</source>
        <translation>Na sua primeira vez você pode jogar uma sequência inteira no seu trem.</translation>
    </message>
    <message>
        <source>One tile</source>
        <translation>Uma pedra</translation>
    </message>
    <message>
        <source>Your first turn is like any other.</source>
        <translation>Sua primeira vez é como qualquer outra.</translation>
    </message>
    <message>
        <source>From the first seat</source>
        <translation>Do primeiro lugar</translation>
    </message>
    <message>
        <source>The lead goes round from the first hand, and any tile may open.</source>
        <translation>A saída gira desde a primeira rodada, com qualquer pedra.</translation>
    </message>
    <message>
        <source>Lowest double</source>
        <translation>Carroça mais baixa</translation>
    </message>
    <message>
        <source>The lowest double opens every hand.</source>
        <translation>A carroça mais baixa abre cada rodada.</translation>
    </message>
    <message>
        <source>Closer or next</source>
        <translation>Quem fecha ou o próximo</translation>
    </message>
    <message>
        <source>A block goes to the lighter of the closer and the next player.</source>
        <translation>O jogo fechado é do mais leve entre quem fechou e o próximo.</translation>
    </message>
    <message>
        <source>Highest double</source>
        <translation>Maior carroça</translation>
    </message>
    <message>
        <source>The highest double opens every hand.</source>
        <translation>A maior carroça abre todas as rodadas.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Quem venceu</translation>
    </message>
    <message>
        <source>The last hand’s winner opens, with any tile.</source>
        <translation>Sai quem venceu a rodada anterior, com qualquer pedra.</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>Em rodízio</translation>
    </message>
    <message>
        <source>After the first hand the lead goes round, and any tile may open.</source>
        <translation>Depois da primeira rodada a saída vai girando, e vale qualquer pedra.</translation>
    </message>
    <message>
        <source>Until it fits</source>
        <translation>Até servir</translation>
    </message>
    <message>
        <source>You draw until a tile fits.</source>
        <translation>Você compra até uma pedra servir.</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Uma</translation>
    </message>
    <message>
        <source>You draw one tile, and pass if it does not fit.</source>
        <translation>Você compra uma pedra, e passa se ela não servir.</translation>
    </message>
    <message>
        <source>Nobody draws: when nothing fits, you pass.</source>
        <translation>Ninguém compra: se nada servir, você passa.</translation>
    </message>
    <message>
        <source>The whole boneyard can be drawn.</source>
        <translation>O monte todo pode ser comprado.</translation>
    </message>
    <message>
        <source>Rivals’ pips</source>
        <translation>O dos rivais</translation>
    </message>
    <message>
        <source>A hand’s winner scores the rivals’ pips.</source>
        <translation>Quem vence a rodada marca os pontos dos adversários.</translation>
    </message>
    <message>
        <source>The difference</source>
        <translation>A diferença</translation>
    </message>
    <message>
        <source>A hand’s winner scores the rivals’ pips, less those of the winning side.</source>
        <translation>Quem vence a rodada marca os pontos dos adversários, menos os do seu lado.</translation>
    </message>
    <message>
        <source>All pips</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>A hand’s winner scores every pip in any hand.</source>
        <translation>Quem vence a rodada marca os pontos de todos.</translation>
    </message>
    <message>
        <source>Everyone plays for themselves.</source>
        <translation>É cada um por si.</translation>
    </message>
    <message>
        <source>Opposite seats are partners, and share a score.</source>
        <translation>Os lugares opostos formam dupla, e dividem o placar.</translation>
    </message>
    <message>
        <source>Lighter side</source>
        <translation>Por dupla</translation>
    </message>
    <message>
        <source>A block goes to the side with fewer pips in all.</source>
        <translation>O jogo fechado fica com a dupla que somar menos pontos.</translation>
    </message>
    <message>
        <source>Lightest hand</source>
        <translation>Individual</translation>
    </message>
    <message>
        <source>A block goes to the side of the lightest single hand.</source>
        <translation>O jogo fechado fica com a dupla de quem tiver menos pontos.</translation>
    </message>
    <message>
        <source>There is no bonus for going out with a tile that joins L to R.</source>
        <translation>Não há bônus por bater com uma pedra que une E a D.</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Horário</translation>
    </message>
    <message>
        <source>The next player sits on your left.</source>
        <translation>O próximo jogador fica à sua esquerda.</translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation>Anti-horário</translation>
    </message>
    <message>
        <source>The next player sits on your right.</source>
        <translation>O próximo jogador fica à sua direita.</translation>
    </message>
    <message>
        <source>The line has two ends.</source>
        <translation>O jogo tem duas pontas.</translation>
    </message>
    <message>
        <source>The first double opens two more ends, once both its sides are covered.</source>
        <translation>A primeira carroça abre mais duas pontas, quando os dois lados estão cobertos.</translation>
    </message>
</context>
<context>
    <name>Pads</name>
    <message>
        <source>Hold {button} to look</source>
        <translation>Segure {button} para olhar</translation>
    </message>
    <message>
        <source>Press {button} on your own controller to look</source>
        <translation>Aperte {button} no seu próprio controle para olhar</translation>
    </message>
    <message>
        <source>Press {button} to take this chair</source>
        <translation>Aperte {button} para ocupar esta cadeira</translation>
    </message>
    <message>
        <source>Only {name}’s controller can do that.</source>
        <translation>Só o controle de {name} pode fazer isso.</translation>
    </message>
    <message>
        <source>This controller has a chair already. {name} needs another.</source>
        <translation>Este controle já tem cadeira. {name} precisa de outro.</translation>
    </message>
    <message>
        <source>Another controller is here. Home has a chair for it.</source>
        <translation>Há outro controle. No Início há uma cadeira para ele.</translation>
    </message>
    <message>
        <source>{name}’s controller was disconnected.</source>
        <translation>O controle de {name} foi desconectado.</translation>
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
        <translation>A conexão caiu. Tentando de novo…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in.</source>
        <translation>Esperando o anfitrião deixar você entrar.</translation>
    </message>
    <message>
        <source>The host starts the next match.</source>
        <translation>O anfitrião começa a próxima partida.</translation>
    </message>
    <message>
        <source>The two ends could not understand each other.</source>
        <translation>Os dois lados não conseguiram se entender.</translation>
    </message>
    <message>
        <source>The table does not answer. Check that the link is the one that the host shows now. For a local link, check too that you are on the host’s network, and not on a guest Wi-Fi, and that its firewall lets the game in. Trying again…</source>
        <translation>A mesa não responde. Confira se o link é o que o anfitrião mostra agora. Se for local, confira também se você está na rede dele, e não num Wi-Fi de visitantes, e se o firewall dele deixa o jogo passar. Tentando de novo…</translation>
    </message>
    <message>
        <source>Browsers cannot join, because the library that seals their traffic, TweetNaCl.js, could not be fetched when the host’s game was installed. Install it again while online. Other copies of the game can still join.</source>
        <translation>Navegadores não podem entrar, porque a biblioteca que cifra o tráfego deles, TweetNaCl.js, não pôde ser baixada ao instalar o jogo do anfitrião. Instale-o de novo com conexão. Outras cópias do jogo ainda podem entrar.</translation>
    </message>
    <message>
        <source>The host has another version of the game. The older one must be upgraded.</source>
        <translation>O anfitrião tem outra versão do jogo. A mais antiga precisa ser atualizada.</translation>
    </message>
    <message>
        <source>The code at the end of the link is wrong. Ask the host for it again.</source>
        <translation>O código no fim do link está errado. Peça-o de novo ao anfitrião.</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>A mesa está cheia.</translation>
    </message>
    <message>
        <source>The host has turned you away.</source>
        <translation>O anfitrião não aceitou você.</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>O anfitrião tirou você da mesa.</translation>
    </message>
    <message>
        <source>Your seat has been opened somewhere else.</source>
        <translation>Sua cadeira foi aberta em outro lugar.</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <translation>O anfitrião fechou a mesa.</translation>
    </message>
    <message>
        <source>That address has a certificate which this computer does not trust.</source>
        <translation>Esse endereço tem um certificado em que este computador não confia.</translation>
    </message>
    <message>
        <source>The link has lost its code, which follows a #. Ask the host for it again.</source>
        <translation>O link perdeu o código, que vem depois de um #. Peça-o de novo ao anfitrião.</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Dominó</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Os jogadores</translation>
    </message>
    <message>
        <source>Drag a tile along your hand to put it in order, or move it with comma and full stop. The arrows pick a tile or an end, Space lays it, Z draws, and Esc goes back.</source>
        <translation>Arraste uma pedra pela mão para arrumá-la, ou mova-a com a vírgula e o ponto. As setas escolhem pedra ou ponta, Espaço joga, Z compra e Esc volta.</translation>
    </message>
    <message>
        <source>Moved to place {place} of {places}.</source>
        <translation>Movida para o lugar {place} de {places}.</translation>
    </message>
    <message>
        <source>Your move is on its way…</source>
        <translation>Sua jogada está a caminho…</translation>
    </message>
    <message>
        <source>Try your hand with a trump</source>
        <translation>Teste sua mão com um trunfo</translation>
    </message>
    <message>
        <source>Tap a call to point at it, and again to make it</source>
        <translation>Toque numa opção para apontá-la, e de novo para escolhê-la</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play has gone on.</source>
        <translation>O jogo continuou.</translation>
    </message>
    <message>
        <source>Play has gone on, and it is your turn.</source>
        <translation>O jogo continuou, e é a sua vez.</translation>
    </message>
    <message>
        <source>Take my seat back</source>
        <translation>Retomar meu lugar</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Placar</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Your tiles</source>
        <translation>Suas pedras</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Tap a card</source>
        <translation>Toque em um cartão</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses</source>
        <translation>Setas movem · %1 escolhe</translation>
    </message>
</context>
<context>
    <name>PageAnswers</name>
    <message>
        <source>Since your turn</source>
        <translation>Desde a sua vez</translation>
    </message>
    <message>
        <source>Nobody has moved.</source>
        <translation>Ninguém jogou.</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Na mesa</translation>
    </message>
</context>
<context>
    <name>PageScene</name>
    <message>
        <source>Boneyard: {count}</source>
        <translation>Monte: {count}</translation>
    </message>
    <message>
        <source>partner</source>
        <translation>dupla</translation>
    </message>
    <message>
        <source>you</source>
        <translation>você</translation>
    </message>
    <message numerus="yes">
        <source>%n pip(s)</source>
        <translation>
            <numerusform>%n ponto</numerusform>
            <numerusform>%n pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: score {score}, {count}.</source>
        <translation>{name}: {score} pontos, {count}.</translation>
    </message>
    <message>
        <source>Draw a tile</source>
        <translation>Comprar uma pedra</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passar</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Encerrar</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Reivindicar</translation>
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
        <translation>Próxima</translation>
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
        <translation>Cada mesa tem suas regras, e este é um jeito entre vários.</translation>
    </message>
</context>
<context>
    <name>PairsPages</name>
    <message>
        <source>All 28 tiles are dealt, so when nothing fits you pass. The highest double opens the first hand. After that the lead goes round, and any tile may open.</source>
        <translation>As 28 pedras são distribuídas, então se nada servir você passa. A maior carroça abre a primeira rodada. Depois a saída vai girando, e vale sair com qualquer pedra.</translation>
    </message>
    <message>
        <source>When either partner goes out, the side scores the pips of both rivals. In a block, the side with fewer pips between them does.</source>
        <translation>Quando um dos dois bate, a dupla marca os pontos dos dois adversários. No jogo fechado, marca a dupla que somar menos pontos.</translation>
    </message>
    <message>
        <source>Seven each</source>
        <translation>Sete para cada</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>A pontuação</translation>
    </message>
    <message>
        <source>The set runs to double nine: 55 tiles. Each player gets ten, and 15 stay out of play, so when nothing fits you pass. The highest double opens the first hand; after that the last hand’s winner opens, with any tile.</source>
        <translation>O jogo vai até a carroça de nove: 55 pedras. Cada um recebe dez e 15 ficam dormindo, então se nada servir você passa. A maior carroça abre a primeira rodada; depois sai quem venceu a anterior, com qualquer pedra.</translation>
    </message>
    <message>
        <source>When either partner goes out, the side scores the pips of both rivals. A block goes to the side of whoever has the lightest single hand.</source>
        <translation>Quando um dos dois bate, a dupla marca os pontos dos dois adversários. O jogo fechado fica com a dupla de quem tiver menos pontos.</translation>
    </message>
    <message>
        <source>Ten each</source>
        <translation>Dez para cada</translation>
    </message>
    <message>
        <source>All 28 tiles are dealt, and the last hand’s winner leads. The winning side scores every pip left, its own too. In a block, whoever laid last is set against the next player, and wins a tie. The match is to 200.</source>
        <translation>As 28 pedras são distribuídas, e sai quem venceu a rodada anterior. A dupla vencedora marca todos os pontos que sobram, os seus também. No jogo fechado, quem fechou conta contra o próximo, e vence no empate. A partida vai até 200.</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>Bônus</translation>
    </message>
    <message>
        <source>Pase corrido, making the other three pass, scores 25. So does making the next player pass on the lead, or 50 if it was no double. Neither counts if it would win the match. Capicúa, going out with a tile that fits both ends by different numbers, scores 25.</source>
        <translation>O pase corrido, fazer os outros três passarem, vale 25. Fazer o próximo passar na saída também, ou 50 se ela não foi de carroça. Nenhum conta se fosse vencer a partida. A capicúa, bater com uma pedra que serve nas duas pontas por números diferentes, vale 25.</translation>
    </message>
    <message>
        <source>capicúa:</source>
        <translation>capicúa:</translation>
    </message>
    <message>
        <source>All 28 tiles are dealt, and the last hand’s winner leads. The winning side scores every pip left, its own too, and a block goes to the lighter side. The match is to 500.</source>
        <translation>As 28 pedras são distribuídas, e sai quem venceu a rodada anterior. A dupla vencedora marca todos os pontos que sobram, os seus também, e o jogo fechado é da dupla mais leve. A partida vai até 500.</translation>
    </message>
    <message>
        <source>The first four hands bring 100, 75, 50 and 25 more. Capicú, going out with a tile that fits both ends by different numbers, scores 100. So does chuchazo, going out with the double blank.</source>
        <translation>As quatro primeiras rodadas dão mais 100, 75, 50 e 25. O capicú, bater com uma pedra que serve nas duas pontas por números diferentes, vale 100. O chuchazo, bater com a carroça de branco, também.</translation>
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
        <translation>Não se contam pontos: cada rodada vale 1, e o jogo fechado é da dupla com a mão mais leve. Vencer uma rodada quando a outra dupla tem pontos só zera os dela, então é preciso chegar a seis sem que ela tenha nenhum.</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>A chave</translation>
    </message>
    <message>
        <source>Going out is worth 2 with the key: a tile that has the numbers of both ends, when nobody holds another with either. A hand after a tied block is worth double.</source>
        <translation>Bater vale 2 com a chave: uma pedra com os números das duas pontas, quando ninguém tem outra com nenhum deles. A rodada depois de um fechado empatado vale o dobro.</translation>
    </message>
    <message>
        <source>the key:</source>
        <translation>a chave:</translation>
    </message>
    <message>
        <source>Six each</source>
        <translation>Seis para cada</translation>
    </message>
    <message>
        <source>Four tiles sleep, so when nothing fits you pass. The last hand’s winner leads. A block is worth 1, to the side of the lightest hand, and a hand after a tied block is worth double. The match is to 6.</source>
        <translation>Quatro pedras ficam no dorme, então se nada encaixa você passa. Sai quem venceu a rodada anterior. O jogo fechado vale 1, para a dupla com a mão mais leve, e a rodada depois de um fechado empatado vale o dobro. A partida vai até 6.</translation>
    </message>
    <message>
        <source>Going out</source>
        <translation>A batida</translation>
    </message>
    <message>
        <source>Going out is worth 1. With a double, a carroça, it is worth 2. Lá-e-lô, with the numbers of both ends, is worth 3. Cruzada, with a double that fits both ends, is worth 4.</source>
        <translation>A batida simples vale 1. A de carroça vale 2. O lá-e-lô, com os números das duas pontas, vale 3. A cruzada, com uma carroça que serve nas duas pontas, vale 4.</translation>
    </message>
    <message>
        <source>lá-e-lô:</source>
        <translation>lá-e-lô:</translation>
    </message>
    <message>
        <source>Partners sit opposite and share a score, but never see each other’s tiles. Keep open the numbers that your partner puts out, and cover those that they pass on.</source>
        <translation>Os parceiros sentam frente a frente e dividem o placar, mas não veem as pedras um do outro. Deixe abertos os números que a sua dupla abre, e cubra aqueles em que ela passa.</translation>
    </message>
    <message>
        <source>Two sides</source>
        <translation>Duas duplas</translation>
    </message>
    <message>
        <source>your partner led sixes, so leave them open</source>
        <translation>sua dupla saiu de seis: deixe-os abertos</translation>
    </message>
</context>
<context>
    <name>PastMatch</name>
    <message>
        <source>A past match</source>
        <translation>Uma partida anterior</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rever</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>That match can no longer be read.</source>
        <translation>Essa partida não pode mais ser lida.</translation>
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
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Leave the practice</source>
        <translation>Sair do treino</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Amigos</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Review this match</source>
        <translation>Rever esta partida</translation>
    </message>
    <message>
        <source>Give up and deal again</source>
        <translation>Desistir e dar de novo</translation>
    </message>
    <message>
        <source>Free the controllers’ chairs</source>
        <translation>Liberar as cadeiras dos controles</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Ask about the table</source>
        <translation>Perguntar sobre a mesa</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Give a name first.</source>
        <translation>Escreva um nome primeiro.</translation>
    </message>
    <message>
        <source>{name} is here already. Pick another name.</source>
        <translation>{name} já está aqui. Escolha outro nome.</translation>
    </message>
    <message>
        <source>Another {name} is here. Rename that one first.</source>
        <translation>Já há outra pessoa chamada {name}. Mude o nome dela primeiro.</translation>
    </message>
    <message>
        <source>There is room for {most} people. Remove one first.</source>
        <translation>Cabem {most} pessoas. Remova uma primeiro.</translation>
    </message>
</context>
<context>
    <name>PeopleMenus</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Bring somebody back</source>
        <translation>Trazer alguém de volta</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Remover %1?</translation>
    </message>
    <message>
        <source>Their ratings, achievements and best scores go with them, and their matches stay in History. You can bring them back from People, with all of it.</source>
        <translation>O Elo, as conquistas e os recordes saem junto, e as partidas ficam no histórico. Em Pessoas, dá para trazer tudo de volta.</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Removê-la</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Mantê-la</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>Name and emblem</source>
        <translation>Nome e emblema</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Nova pessoa</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblema</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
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
        <translation>Ver o mestre</translation>
    </message>
    <message>
        <source>How it played your tiles, and why</source>
        <translation>Como ele jogou suas pedras, e por quê</translation>
    </message>
    <message>
        <source>Review your attempt</source>
        <translation>Rever sua tentativa</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>As practice, with hints</source>
        <translation>Como treino, com dicas</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Move left and right to hear the hand. {confirm} plays, and {help} lists the controls.</source>
        <translation>Vá para a esquerda e a direita para ouvir as pedras. {confirm} joga, e {help} lista os comandos.</translation>
    </message>
    <message>
        <source>Press {confirm} to look.</source>
        <translation>Aperte {confirm} para ver.</translation>
    </message>
    <message>
        <source>Move right for the details, or press {confirm} to go on.</source>
        <translation>Vá para a direita para os detalhes, ou aperte {confirm} para continuar.</translation>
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
        <translation>Feche o jogo</translation>
    </message>
    <message>
        <source>Keep the last of a suit</source>
        <translation>Guarde a última do naipe</translation>
    </message>
    <message>
        <source>Hang a double</source>
        <translation>Mate uma carroça</translation>
    </message>
    <message>
        <source>Feed your partner</source>
        <translation>Dê jogo ao parceiro</translation>
    </message>
    <message>
        <source>very easy,easy,middling,hard,very hard</source>
        <translation>muito fácil,fácil,médio,difícil,muito difícil</translation>
    </message>
    <message>
        <source>Laying {move} lets the win go. Watch how it is answered.</source>
        <translation>Com {move} a vitória escapa. Veja a resposta.</translation>
    </message>
    <message>
        <source>Laying {move} let the win go. Continue to try again.</source>
        <translation>Com {move} a vitória escapou. Continue para tentar de novo.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolvido!</translation>
    </message>
    <message>
        <source>Right so far. Play on to win the hand.</source>
        <translation>Certo até aqui. Continue para ganhar a rodada.</translation>
    </message>
    <message>
        <source>Puzzle {number}: {theme}. Only one lay leads to a win: find it.</source>
        <translation>Problema {number}: {theme}. Só uma jogada leva à vitória: ache-a.</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>{solved} of {all} solved</source>
        <translation>{solved} de {all} resolvidos</translation>
    </message>
    <message>
        <source>solved at the first try</source>
        <translation>resolvido de primeira</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>resolvido</translation>
    </message>
    <message numerus="yes">
        <source>%n right move(s)</source>
        <translation>
            <numerusform>%n jogada certa</numerusform>
            <numerusform>%n jogadas certas</numerusform>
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
        <translation>Seus erros</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 puzzles or mistakes</source>
        <translation>Setas: mover · %1: escolher · %2: problemas ou erros</translation>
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
        <translation>Próxima</translation>
    </message>
    <message>
        <source>When the coach finds a mistake in one of your matches against machines, the position is kept here. It is asked again after some days, until you have got it right three times.</source>
        <translation>Quando o técnico acha um erro numa de suas partidas contra máquinas, a posição fica guardada aqui. Ela volta depois de alguns dias, até você acertar três vezes.</translation>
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
        <translation>Já é possível salvar, e nada se perdeu.</translation>
    </message>
    <message>
        <source>It is in {copy}. Once the fault is mended, copy all that is there into {folder}, and the next start takes it up.</source>
        <translation>Está em {copy}. Quando o problema for resolvido, copie tudo o que há lá para {folder}, e o jogo o retoma ao abrir.</translation>
    </message>
    <message>
        <source>The game cannot save, because {cause}. Quitting now loses the latest moves, with any finished match and best score. The folder is {folder}</source>
        <translation>O jogo não consegue salvar, porque {cause}. Se sair agora, você perde as últimas jogadas, com as partidas terminadas e os recordes que houver. A pasta é {folder}</translation>
    </message>
</context>
<context>
    <name>RatingUpdate</name>
    <message>
        <source>Tougher rivals</source>
        <translation>Rivais mais fortes</translation>
    </message>
    <message>
        <source>Gentler rivals</source>
        <translation>Rivais mais fáceis</translation>
    </message>
    <message>
        <source>Try {name}, tougher</source>
        <translation>Tentar {name}, mais difícil</translation>
    </message>
    <message>
        <source>Try {name}, gentler</source>
        <translation>Tentar {name}, mais fácil</translation>
    </message>
    <message>
        <source>Rating {rating} ({change}).</source>
        <translation>Elo {rating} ({change}).</translation>
    </message>
    <message>
        <source>Next rung: {name}</source>
        <translation>Próximo degrau: {name}</translation>
    </message>
    <message>
        <source>Top of the ladder</source>
        <translation>Topo da escada</translation>
    </message>
    <message>
        <source>Achieved: {feats}.</source>
        <translation>Conquistado: {feats}.</translation>
    </message>
    <message>
        <source>{name} achieved: {feats}.</source>
        <translation>{name} conquistou: {feats}.</translation>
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
        <translation>Desta vez, não.</translation>
    </message>
    <message>
        <source>That shuts it.</source>
        <translation>Fechei.</translation>
    </message>
    <message>
        <source>Count them up.</source>
        <translation>Podem contar.</translation>
    </message>
    <message>
        <source>Write that down.</source>
        <translation>Pode anotar.</translation>
    </message>
    <message>
        <source>That one is mine.</source>
        <translation>Essa é minha.</translation>
    </message>
    <message>
        <source>Oh no, oh no.</source>
        <translation>Ai, não. Ai, não.</translation>
    </message>
    <message>
        <source>Did I do that?</source>
        <translation>Fui eu?</translation>
    </message>
    <message>
        <source>I won? I won!</source>
        <translation>Ganhei? Ganhei!</translation>
    </message>
    <message>
        <source>Quack. Nothing.</source>
        <translation>Quá. Nada.</translation>
    </message>
    <message>
        <source>Stuck in the mud!</source>
        <translation>Atolou!</translation>
    </message>
    <message>
        <source>Just ducky!</source>
        <translation>Tchibum!</translation>
    </message>
    <message>
        <source>All part of the plan.</source>
        <translation>Faz parte do plano.</translation>
    </message>
    <message>
        <source>The trap is shut.</source>
        <translation>Caíram na armadilha.</translation>
    </message>
    <message>
        <source>Outfoxed.</source>
        <translation>Pura esperteza.</translation>
    </message>
    <message>
        <source>I didn’t want to.</source>
        <translation>Nem queria.</translation>
    </message>
    <message>
        <source>Time for a nap.</source>
        <translation>Hora da soneca.</translation>
    </message>
    <message>
        <source>Naturally.</source>
        <translation>Naturalmente.</translation>
    </message>
    <message>
        <source>Hmph.</source>
        <translation>Humpf.</translation>
    </message>
    <message>
        <source>The cave is closed.</source>
        <translation>Caverna fechada.</translation>
    </message>
    <message>
        <source>Sweet as honey.</source>
        <translation>Doce como mel.</translation>
    </message>
    <message>
        <source>Empty pockets.</source>
        <translation>Bolsos vazios.</translation>
    </message>
    <message>
        <source>Lid’s on, folks.</source>
        <translation>Tampei, pessoal.</translation>
    </message>
    <message>
        <source>I’ll take those.</source>
        <translation>Isso eu levo.</translation>
    </message>
    <message>
        <source>How instructive.</source>
        <translation>Muito instrutivo.</translation>
    </message>
    <message>
        <source>And so it closes.</source>
        <translation>E assim se fecha.</translation>
    </message>
    <message>
        <source>As foreseen.</source>
        <translation>Como eu previa.</translation>
    </message>
    <message>
        <source>I can wait.</source>
        <translation>Posso esperar.</translation>
    </message>
    <message>
        <source>Back in the shell.</source>
        <translation>De volta ao casco.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Devagar e sempre.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copiado para a área de transferência.</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Something not working?</source>
        <translation>Algo não funciona?</translation>
    </message>
    <message>
        <source>Copy or save this report, and give it to whoever you got the game from, with a few words on what went wrong. Nothing is sent anywhere.</source>
        <translation>Copie ou salve este relatório, e entregue a quem lhe passou o jogo, com algumas palavras sobre o que deu errado. Nada é enviado a lugar nenhum.</translation>
    </message>
    <message>
        <source>A hand is in play</source>
        <translation>Há uma rodada em andamento</translation>
    </message>
    <message>
        <source>The report has its hidden tiles, so copying, saving or showing them marks the match assisted.</source>
        <translation>O relatório traz as pedras ocultas, então copiá-las, salvá-las ou mostrá-las marca a partida como assistida.</translation>
    </message>
    <message>
        <source>Version, system and log</source>
        <translation>Versão, sistema e log</translation>
    </message>
    <message>
        <source>Match record</source>
        <translation>Registro da partida</translation>
    </message>
    <message>
        <source>No match has been started.</source>
        <translation>Nenhuma partida foi iniciada.</translation>
    </message>
    <message>
        <source>It is part of the report, and lists every tile, hidden ones too.</source>
        <translation>Faz parte do relatório, e lista todas as pedras, inclusive as escondidas.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Hide record</source>
        <translation>Ocultar registro</translation>
    </message>
    <message>
        <source>Show record</source>
        <translation>Ver registro</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>You win the match!</source>
        <translation>Você venceu a partida!</translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <translation>{name} venceu a partida!</translation>
    </message>
    <message>
        <source>{names} win the match!</source>
        <translation>{names} venceram a partida!</translation>
    </message>
    <message>
        <source>to {target}</source>
        <translation>até {target}</translation>
    </message>
    <message>
        <source>{target} loses</source>
        <translation>{target} perde</translation>
    </message>
    <message>
        <source>hand {hand} of {hands}</source>
        <comment>on the score pad, where it must be short</comment>
        <translation>rodada {hand}/{hands}</translation>
    </message>
    <message>
        <source>hand {hand} of {hands}</source>
        <translation>rodada {hand} de {hands}</translation>
    </message>
</context>
<context>
    <name>Retries</name>
    <message>
        <source>Not yet</source>
        <translation>Ainda não</translation>
    </message>
    <message>
        <source>Put right</source>
        <translation>Corrigido</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Seus erros</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>That position can no longer be read.</source>
        <translation>Essa posição não pode mais ser lida.</translation>
    </message>
    <message>
        <source>hand {hand}, move {move}</source>
        <translation>rodada {hand}, jogada {move}</translation>
    </message>
    <message numerus="yes">
        <source>asked again in %n day(s)</source>
        <translation>
            <numerusform>volta em %n dia</numerusform>
            <numerusform>volta em %n dias</numerusform>
        </translation>
    </message>
    <message>
        <source>due now</source>
        <translation>pendente</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Hand {hand} of {hands}</source>
        <translation>Rodada {hand} de {hands}</translation>
    </message>
    <message>
        <source>There was never a choice to make.</source>
        <translation>Não houve nenhuma escolha a fazer.</translation>
    </message>
    <message>
        <source>The coach is judging this hand…</source>
        <translation>O técnico está avaliando esta rodada…</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Review, %1</source>
        <translation>Revisão, %1</translation>
    </message>
    <message>
        <source>Show hands</source>
        <translation>Ver mãos</translation>
    </message>
    <message>
        <source>Hide hands</source>
        <translation>Ocultar mãos</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Refazer a partir daqui</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Ir à lição</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Back a hand</source>
        <translation>Voltar uma rodada</translation>
    </message>
    <message>
        <source>Back a move</source>
        <translation>Voltar uma jogada</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>End of the hand</source>
        <translation>Fim da rodada</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>ReviewSummary</name>
    <message>
        <source>Luck and play</source>
        <translation>Sorte e jogo</translation>
    </message>
    <message>
        <source>There was never a choice to make.</source>
        <translation>Não houve nenhuma escolha a fazer.</translation>
    </message>
    <message>
        <source>{name}: accuracy {accuracy} out of 100</source>
        <translation>{name}: precisão de {accuracy} em 100</translation>
    </message>
    <message>
        <source>The coach has no opinion of this.</source>
        <translation>O técnico não tem opinião sobre isto.</translation>
    </message>
    <message>
        <source>The coach has judged {judged} of {choices} choices…</source>
        <translation>O técnico já avaliou {judged} de {choices} escolhas…</translation>
    </message>
    <message>
        <source>Hand {hand}.</source>
        <translation>Rodada {hand}.</translation>
    </message>
</context>
<context>
    <name>RuleSheet</name>
    <message>
        <source>Give these rules a name first.</source>
        <translation>Primeiro dê um nome a estas regras.</translation>
    </message>
    <message>
        <source>Other rules are kept as {name}. Forget those, or pick another name.</source>
        <translation>Já há outras regras guardadas como {name}. Esqueça-as, ou escolha outro nome.</translation>
    </message>
    <message>
        <source>Kept as {name}.</source>
        <translation>Guardadas como {name}.</translation>
    </message>
    <message>
        <source>Usually: {value}.</source>
        <translation>O comum: {value}.</translation>
    </message>
    <message>
        <source>It has no effect with these rules.</source>
        <translation>Não tem efeito com estas regras.</translation>
    </message>
</context>
<context>
    <name>Rulebook</name>
    <message>
        <source>{game}, house rules</source>
        <translation>{game}, da casa</translation>
    </message>
    <message>
        <source>{game} to {target}</source>
        <translation>{game}, até {target}</translation>
    </message>
    <message>
        <source>House rule: {rule}</source>
        <translation>Regra da casa: {rule}</translation>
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
        <translation>Não é possível salvar agora. Você pode continuar jogando.</translation>
    </message>
    <message>
        <source>An earlier {file} has turned up, and is kept as {kept}.</source>
        <translation>Apareceu um {file} anterior, que foi guardado como {kept}.</translation>
    </message>
    <message>
        <source>{file} was saved by another window. The two are joined at the next start.</source>
        <translation>Outra janela salvou {file}. Os dois são unidos no próximo início.</translation>
    </message>
</context>
<context>
    <name>Scenarios</name>
    <message>
        <source>Guided hand</source>
        <translation>Rodada guiada</translation>
    </message>
    <message>
        <source>A guided hand against the machine.</source>
        <translation>Uma rodada guiada contra a máquina.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Practice, which leaves the match as it is.</source>
        <translation>Treino, que não muda a partida.</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Rodada do dia</translation>
    </message>
    <message>
        <source>This attempt is saved after every move.</source>
        <translation>Esta tentativa é salva a cada jogada.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>A puzzle, with every tile face up.</source>
        <translation>Um problema, com todas as pedras à vista.</translation>
    </message>
    <message>
        <source>{idea}, {number} of {all}. Find the best move.</source>
        <translation>{idea}, {number} de {all}. Ache a melhor jogada.</translation>
    </message>
    <message>
        <source>You went wrong here. Find a better move.</source>
        <translation>Aqui você errou. Ache uma jogada melhor.</translation>
    </message>
    <message>
        <source>The guided hand is not saved.</source>
        <translation>A rodada guiada não é salva.</translation>
    </message>
    <message>
        <source>Practice is not saved.</source>
        <translation>O treino não é salvo.</translation>
    </message>
    <message>
        <source>A puzzle is saved once it is solved.</source>
        <translation>Um problema é salvo quando é resolvido.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>A lesson.</source>
        <translation>Uma lição.</translation>
    </message>
    <message>
        <source>A lesson’s stars are saved at its end.</source>
        <translation>As estrelas de uma lição são salvas no final.</translation>
    </message>
    <message>
        <source>The host saves this match. Any tab leaves the table.</source>
        <translation>O anfitrião salva esta partida. Qualquer aba sai da mesa.</translation>
    </message>
    <message>
        <source>Pick an end. The tile’s other number is then left open for the next player.</source>
        <translation>Escolha uma ponta. O outro número da pedra fica aberto para o próximo.</translation>
    </message>
    <message>
        <source>Now for the lessons!</source>
        <translation>Agora, as lições!</translation>
    </message>
    <message>
        <source>Now for a real match!</source>
        <translation>Agora, uma partida de verdade!</translation>
    </message>
    <message>
        <source>This try came to {now}, against {before} the first time: {how}.</source>
        <translation>Esta tentativa deu {now}, contra {before} da primeira vez: {how}.</translation>
    </message>
    <message>
        <source>With these tiles your rival made {before}. You made {now}: {how}.</source>
        <translation>Com estas pedras seu rival fez {before}. Você fez {now}: {how}.</translation>
    </message>
    <message>
        <source>{points} better</source>
        <translation>{points} melhor</translation>
    </message>
    <message>
        <source>{points} worse</source>
        <translation>{points} pior</translation>
    </message>
    <message>
        <source>just the same</source>
        <translation>exatamente igual</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>one hand</source>
        <translation>uma rodada</translation>
    </message>
</context>
<context>
    <name>ScorePad</name>
    <message>
        <source>Score sheet</source>
        <translation>Folha de pontos</translation>
    </message>
    <message>
        <source>not</source>
        <comment>not open, on two lines</comment>
        <translation>sem</translation>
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
        <translation>Rodada</translation>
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
            <numerusform>%n ponto</numerusform>
            <numerusform>%n pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>out!</source>
        <translation>bateu!</translation>
    </message>
</context>
<context>
    <name>SeatRows</name>
    <message>
        <source>partner</source>
        <translation>dupla</translation>
    </message>
    <message>
        <source>Us</source>
        <translation>Nós</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>Eles</translation>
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
        <translation>Próxima</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>tile</source>
        <translation>pedra</translation>
    </message>
    <message>
        <source>the {tile}</source>
        <translation>a {tile}</translation>
    </message>
    <message>
        <source>You drew {lay}.</source>
        <translation>Você comprou {lay}.</translation>
    </message>
    <message>
        <source>{name} drew {lay}.</source>
        <translation>{name} comprou {lay}.</translation>
    </message>
    <message>
        <source>Lay a tile.</source>
        <translation>Jogue uma pedra.</translation>
    </message>
    <message>
        <source>The {tile} has more than one place. Choose where.</source>
        <translation>A {tile} tem mais de um lugar. Escolha onde.</translation>
    </message>
    <message>
        <source>part of a point</source>
        <translation>menos de um ponto</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <translation>Fechou!</translation>
    </message>
    <message>
        <source>Domino!</source>
        <translation>Bateu!</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Tela</translation>
    </message>
    <message>
        <source>Sound and pad</source>
        <translation>Som e controle</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Pessoas</translation>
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
        <translation>Imediato</translation>
    </message>
    <message>
        <source>Sort the hand</source>
        <translation>Ordenar as pedras</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>Por número</translation>
    </message>
    <message>
        <source>By weight</source>
        <translation>Por pontos</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Como vieram</translation>
    </message>
    <message>
        <source>Count unseen tiles</source>
        <translation>Contar as pedras não vistas</translation>
    </message>
    <message>
        <source>For each number, the tiles still hidden from you</source>
        <translation>Para cada número, as pedras que você ainda não viu</translation>
    </message>
    <message>
        <source>Notes on the other hands</source>
        <translation>Notas sobre as outras mãos</translation>
    </message>
    <message>
        <source>The numbers that each seat cannot hold, and the likely ones</source>
        <translation>Os números que cada lugar não pode ter, e os prováveis</translation>
    </message>
    <message>
        <source>Draw until a tile fits</source>
        <translation>Comprar até uma servir</translation>
    </message>
    <message>
        <source>One press does all the drawing</source>
        <translation>Um toque compra tudo o que for preciso</translation>
    </message>
    <message>
        <source>Machine level</source>
        <translation>Nível da máquina</translation>
    </message>
    <message>
        <source>%1 A match that you have begun keeps its level.</source>
        <translation>%1 Uma partida já começada mantém o nível.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>A language model wrote the translations</source>
        <translation>As traduções são de um modelo de linguagem</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Play forced moves</source>
        <translation>Fazer as jogadas forçadas</translation>
    </message>
    <message>
        <source>With only one move, it is made for you</source>
        <translation>Se só há uma jogada, ela é feita por você</translation>
    </message>
    <message>
        <source>Raise the tiles that fit</source>
        <translation>Levantar as pedras que servem</translation>
    </message>
    <message>
        <source>Preview points</source>
        <translation>Prever os pontos</translation>
    </message>
    <message>
        <source>In counting games, show what a lay would make</source>
        <translation>Nos jogos de soma, mostra o que uma pedra daria</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Comentários</translation>
    </message>
    <message>
        <source>The animals say a word now and then</source>
        <translation>Os bichos dizem algo de vez em quando</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Dicas</translation>
    </message>
    <message>
        <source>A line on each special rule, the first time that it comes up</source>
        <translation>Uma linha sobre cada regra especial, na primeira vez em que aparece</translation>
    </message>
    <message>
        <source>Plays on the Machine tab at first</source>
        <translation>No início, joga na aba Máquina</translation>
    </message>
    <message>
        <source>New person…</source>
        <translation>Nova pessoa…</translation>
    </message>
    <message>
        <source>Bring somebody back…</source>
        <translation>Trazer alguém de volta…</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamanho do texto</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Pano</translation>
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
        <translation>Vinho</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Grafite</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Pedras</translation>
    </message>
    <message>
        <source>High contrast has its own</source>
        <translation>O alto contraste tem as próprias</translation>
    </message>
    <message>
        <source>Ivory is used while the pips are coloured</source>
        <translation>Com pontos coloridos, usa-se o marfim</translation>
    </message>
    <message>
        <source>Ivory</source>
        <translation>Marfim</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>Porcelana</translation>
    </message>
    <message>
        <source>Maple</source>
        <translation>Madeira</translation>
    </message>
    <message>
        <source>Ebony</source>
        <translation>Ébano</translation>
    </message>
    <message>
        <source>Tiles show</source>
        <translation>As pedras mostram</translation>
    </message>
    <message>
        <source>Coloured pips</source>
        <translation>Pontos coloridos</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Colours above six</source>
        <translation>Cores acima de seis</translation>
    </message>
    <message>
        <source>Plain pips</source>
        <translation>Pontos sem cor</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reduzir o movimento</translation>
    </message>
    <message>
        <source>Tiles appear in place instead of gliding</source>
        <translation>As pedras aparecem no lugar, sem deslizar</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Mudo</translation>
    </message>
    <message>
        <source>Rumble</source>
        <translation>Vibração</translation>
    </message>
    <message>
        <source>The controller shakes lightly when your turn comes</source>
        <translation>O controle vibra de leve quando chega a sua vez</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>Segurar para olhar</translation>
    </message>
    <message>
        <source>Round one screen, a hand shows only while the left shoulder button is held</source>
        <translation>Numa só tela, uma mão só aparece enquanto o botão superior esquerdo é segurado</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Controle</translation>
    </message>
    <message>
        <source>Controllers cannot be used, because SDL did not start: %1</source>
        <translation>Não é possível usar controles, porque o SDL não iniciou: %1</translation>
    </message>
    <message>
        <source>Connected.</source>
        <translation>Conectado.</translation>
    </message>
    <message>
        <source>None is connected. Plug one in at any time.</source>
        <translation>Nenhum está conectado. Conecte um quando quiser.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>The game is silent, because the sound did not start: %1</source>
        <translation>O jogo está mudo, porque o som não iniciou: %1</translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation>Restaurar as teclas</translation>
    </message>
    <message>
        <source>The keys are as they were at first.</source>
        <translation>As teclas estão como no início.</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>There is no chair for {names}.</source>
        <translation>Não há cadeira para {names}.</translation>
    </message>
    <message>
        <source>Your unfinished match will wait at Home.</source>
        <translation>Sua partida inacabada ficará esperando no Início.</translation>
    </message>
    <message>
        <source>About {minutes} minutes. All {full} take about {longest}.</source>
        <translation>Uns {minutes} minutos. As {full} levam uns {longest}.</translation>
    </message>
    <message>
        <source>The full match: about {minutes} minutes.</source>
        <translation>A partida completa: uns {minutes} minutos.</translation>
    </message>
    <message>
        <source>away</source>
        <translation>ausente</translation>
    </message>
    <message>
        <source>with {partner}</source>
        <translation>com {partner}</translation>
    </message>
    <message>
        <source>your partner</source>
        <translation>sua dupla</translation>
    </message>
    <message>
        <source>Seat {number}: {name}</source>
        <translation>Lugar {number}: {name}</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Regras da casa…</translation>
    </message>
    <message>
        <source>%1 It sets no best score.</source>
        <translation>%1 Não vale recorde.</translation>
    </message>
    <message>
        <source>None. %1</source>
        <translation>Nenhuma. %1</translation>
    </message>
    <message>
        <source>Rules that you have kept…</source>
        <translation>Suas regras guardadas…</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Outros jogos</translation>
    </message>
    <message>
        <source>Guided hand</source>
        <translation>Rodada guiada</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
</context>
<context>
    <name>SetupMenus</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Forget these rules?</source>
        <translation>Esquecer estas regras?</translation>
    </message>
    <message>
        <source>The house rules named %1 will no longer be kept.</source>
        <translation>As regras da casa chamadas %1 deixarão de estar guardadas.</translation>
    </message>
    <message>
        <source>Forget them</source>
        <translation>Esquecer</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Manter</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Score sheet</source>
        <translation>Folha de pontos</translation>
    </message>
</context>
<context>
    <name>Sitting</name>
    <message>
        <source>Try it</source>
        <translation>Tentar</translation>
    </message>
    <message>
        <source>Better by {points}: {move}.</source>
        <translation>Melhor por {points}: {move}.</translation>
    </message>
    <message>
        <source>Better: {move}.</source>
        <translation>Melhor: {move}.</translation>
    </message>
    <message>
        <source>This time the lesson’s idea gives way.</source>
        <translation>Desta vez a ideia da lição cede.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Well found</source>
        <translation>Bem visto</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Desta vez não</translation>
    </message>
    <message>
        <source>{idea}, {number} of {all}</source>
        <translation>{idea}, {number} de {all}</translation>
    </message>
    <message numerus="yes">
        <source>Lesson finished, with %n star(s)</source>
        <translation>
            <numerusform>Lição concluída, com %n estrela</numerusform>
            <numerusform>Lição concluída, com %n estrelas</numerusform>
        </translation>
    </message>
    <message>
        <source>Right at the first try: {right} of {all}.</source>
        <translation>Certas de primeira: {right} de {all}.</translation>
    </message>
    <message>
        <source>Lesson · {game}</source>
        <translation>Lição · {game}</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>Recent matches, oldest first: the points you won or lost by.</source>
        <translation>Partidas recentes, da mais antiga à última: por quantos pontos você ganhou ou perdeu.</translation>
    </message>
    <message>
        <source>won by %1</source>
        <translation>ganha por %1</translation>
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
        <translation>Distribuindo a rodada {number}…</translation>
    </message>
    <message>
        <source>Counting the pips…</source>
        <translation>Contando os pontos…</translation>
    </message>
    <message>
        <source>The tiles are dealt.</source>
        <translation>As pedras foram distribuídas.</translation>
    </message>
    <message>
        <source>Choose it to lay this chain of {count}.</source>
        <translation>Escolha-a para jogar esta sequência de {count}.</translation>
    </message>
    <message>
        <source>It follows on: choose it to add it to your chain.</source>
        <translation>Ela segue as outras: escolha-a para juntá-la à sequência.</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} está pensando…</translation>
    </message>
    <message>
        <source>It is still {name}’s turn.</source>
        <translation>Ainda é a vez de {name}.</translation>
    </message>
    <message>
        <source>Over to {name}.</source>
        <translation>É a vez de {name}.</translation>
    </message>
    <message>
        <source>{name} leads. Everyone else, look away.</source>
        <translation>{name} sai. Os outros não olham.</translation>
    </message>
</context>
<context>
    <name>SummaryDialog</name>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>A partida</translation>
    </message>
    <message>
        <source>Seen by</source>
        <translation>Visto por</translation>
    </message>
    <message>
        <source>Hide the other hands</source>
        <translation>Ocultar as outras mãos</translation>
    </message>
    <message>
        <source>Shows only what could be known of them</source>
        <translation>Mostra só o que se podia saber delas</translation>
    </message>
    <message>
        <source>The choices that mattered most</source>
        <translation>As escolhas que mais pesaram</translation>
    </message>
    <message>
        <source>A result is how far ahead of your rivals you came, on average. A choice is judged on what its maker could know, and so is the chart.</source>
        <translation>O resultado é quanto você ficou à frente dos rivais, em média. Cada escolha é julgada pelo que se podia saber, assim como o gráfico.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Ir à lição</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Refazer a partir daqui</translation>
    </message>
</context>
<context>
    <name>SwingChart</name>
    <message>
        <source>Expected result after each move</source>
        <translation>Resultado esperado depois de cada jogada</translation>
    </message>
    <message>
        <source>Likely
result</source>
        <translation>Saldo
previsto</translation>
    </message>
    <message>
        <source>How the hand was going</source>
        <translation>Como ia a rodada</translation>
    </message>
    <message>
        <source>Judging…</source>
        <translation>Avaliando…</translation>
    </message>
</context>
<context>
    <name>SystemDialog</name>
    <message>
        <source>Open a match</source>
        <translation>Abrir uma partida</translation>
    </message>
    <message>
        <source>Match records (*.json)</source>
        <translation>Registros de partidas (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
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
        <translation>O {program} parou. {words}</translation>
    </message>
    <message>
        <source>Starting {program}… {words}</source>
        <translation>Iniciando o {program}… {words}</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copiado para a área de transferência.</translation>
    </message>
    <message>
        <source>That is not an https address. One looks like https://games.example.org/dominoes.</source>
        <translation>Isso não é um endereço https. Ele é assim: https://games.example.org/dominoes.</translation>
    </message>
    <message>
        <source>The link from afar is ready. It may take a minute to be reachable.</source>
        <translation>O link de longe está pronto. Pode levar um minuto para funcionar.</translation>
    </message>
    <message>
        <source>The link from afar has ended. Invite your friends again for a new one.</source>
        <translation>O link de longe acabou. Convide os seus amigos de novo para ter outro.</translation>
    </message>
</context>
<context>
    <name>TablePicture</name>
    <message>
        <source>Choose a chair to change who sits there.</source>
        <translation>Escolha um lugar para mudar quem senta nele.</translation>
    </message>
</context>
<context>
    <name>Tabletop</name>
    <message>
        <source>Whole table</source>
        <translation>Mesa toda</translation>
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
        <translation>Escolher letras para %1</translation>
    </message>
</context>
<context>
    <name>TipTexts</name>
    <message>
        <source>Be first to lay all your tiles. The highest double (equal halves) leads: lay your {tile}.</source>
        <translation>Fique sem pedras antes dos outros. Sai a maior carroça, de metades iguais: jogue a sua {tile}.</translation>
    </message>
    <message>
        <source>The ends show {numbers}. Your {tile} has one of those, so it stands raised: lay it.</source>
        <translation>As pontas são {numbers}. A sua {tile} tem um desses, e por isso está levantada: jogue-a.</translation>
    </message>
    <message>
        <source>Your {tile} matches both ends. Lay it, and you can choose which.</source>
        <translation>A sua {tile} serve nas duas pontas. Jogue-a, e você poderá escolher em qual.</translation>
    </message>
    <message>
        <source>None of your tiles has a number that an end shows. Draw one from the boneyard.</source>
        <translation>Nenhuma pedra sua tem o número de uma ponta. Compre uma do monte.</translation>
    </message>
    <message>
        <source>That one does not fit either. Keep drawing until one does.</source>
        <translation>Essa também não serve. Continue comprando até uma servir.</translation>
    </message>
    <message>
        <source>The {tile} fits, so it stands raised. Lay it.</source>
        <translation>A {tile} serve, e por isso está levantada. Jogue-a.</translation>
    </message>
    <message>
        <source>The machine had no match, so it had to draw. Your {tile} fits: lay it.</source>
        <translation>A máquina não tinha pedra que servisse, e comprou. A sua {tile} serve: jogue-a.</translation>
    </message>
    <message>
        <source>Your last tile fits. Lay it to go out, and win the hand.</source>
        <translation>A sua última pedra serve. Jogue-a para bater e vencer a rodada.</translation>
    </message>
    <message>
        <source>You score the machine’s dots, or pips: {sum}.</source>
        <translation>Você marca os pontos da máquina: {sum}.</translation>
    </message>
    <message>
        <source>Your {tile} can make the ends add up to {count}. Lay it, and score that.</source>
        <translation>Com sua {tile} as pontas podem somar {count}. Jogue-a e marque isso.</translation>
    </message>
    <message>
        <source>Going out scores the rival’s pips, to the nearest five.</source>
        <translation>Bater marca os pontos do rival, arredondados para cinco.</translation>
    </message>
    <message>
        <source>When either partner is out, both score the rivals’ pips.</source>
        <translation>Se um dos dois bate, ambos marcam os pontos dos rivais.</translation>
    </message>
    <message>
        <source>Nobody draws in this game: when nothing fits, you pass.</source>
        <translation>Neste jogo ninguém compra: se nada encaixa, você passa.</translation>
    </message>
    <message>
        <source>Your partner sits opposite. You share a score, so leave their numbers open.</source>
        <translation>Seu parceiro senta em frente. Os pontos são dos dois, então deixe abertos os números dele.</translation>
    </message>
    <message>
        <source>Your partner passed on {partner}. Cover those numbers when you can.</source>
        <translation>Seu parceiro passou no {partner}. Cubra esses números quando puder.</translation>
    </message>
    <message>
        <source>The next player passed on {rival}. Leave those open, and they pass again.</source>
        <translation>O próximo passou no {rival}. Deixe-os abertos e ele passa de novo.</translation>
    </message>
    <message>
        <source>Make the other three pass in a row, a pase corrido, and you score {pass_bonus}.</source>
        <translation>Se os outros três passarem em seguida, é pase corrido e você marca {pass_bonus}.</translation>
    </message>
    <message>
        <source>Go out with a tile that fits both ends, a capicúa, for {capicua} more.</source>
        <translation>Bata com uma pedra que sirva nas duas pontas: o lá-e-lô vale mais {capicua}.</translation>
    </message>
    <message>
        <source>Go out with the double blank, a chuchazo, for {chuchazo} more.</source>
        <translation>Bata com a carroça de branco: o chuchazo vale mais {chuchazo}.</translation>
    </message>
    <message>
        <source>The first four hands bring their winners 100, 75, 50 and 25 more.</source>
        <translation>As quatro primeiras rodadas dão mais 100, 75, 50 e 25 a quem as vence.</translation>
    </message>
    <message>
        <source>A hand is worth one. Lose one while you are ahead, and you are back to love.</source>
        <translation>Cada rodada vale um. Se perder uma estando na frente, você volta a zero.</translation>
    </message>
    <message>
        <source>Go out with the key, the last tile for both ends, and the hand is worth two.</source>
        <translation>Bata com a chave, a última pedra das duas pontas, e a rodada vale dois.</translation>
    </message>
    <message>
        <source>Going out is worth 1; with a double 2; on either end 3; with a double on either end 4.</source>
        <translation>A batida vale 1; de carroça, 2; lá-e-lô, 3; cruzada, 4.</translation>
    </message>
    <message>
        <source>After each tile the ends are added up. A multiple of {multiple} scores at once.</source>
        <translation>Depois de cada pedra somam-se as pontas. Um múltiplo de {multiple} marca na hora.</translation>
    </message>
    <message>
        <source>Add up the ends. You score one for each five, and each three, that they divide into.</source>
        <translation>Some as pontas. Você marca um por cada cinco, e por cada três, em que se dividam sem sobra.</translation>
    </message>
    <message>
        <source>A double at the tip counts both its halves.</source>
        <translation>Uma carroça na ponta conta as duas metades.</translation>
    </message>
    <message>
        <source>The first double is the spinner. It has now opened two more ends, above and below.</source>
        <translation>A primeira carroça é a cruz. Ela já abriu mais duas pontas, em cima e embaixo.</translation>
    </message>
    <message>
        <source>You must land on {target} exactly. A lay that would go past it scores nothing.</source>
        <translation>É preciso chegar exatamente a {target}. Uma jogada que passe disso não marca nada.</translation>
    </message>
    <message>
        <source>Leave the same number on both ends, and you score 2.</source>
        <translation>Deixe o mesmo número nas duas pontas e você marca 2.</translation>
    </message>
    <message>
        <source>With a double at one tip, making the ends alike scores 3.</source>
        <translation>Com uma carroça numa ponta, igualá-las marca 3.</translation>
    </message>
    <message>
        <source>Here you do not match: the halves that touch must add up to seven.</source>
        <translation>Aqui não se casa: as metades que se tocam devem somar sete.</translation>
    </message>
    <message>
        <source>The 6–1, 5–2, 4–3 and 0–0 are matadors, which fit anywhere. Keep one if you can.</source>
        <translation>A 6–1, 5–2, 4–3 e 0–0 são matadores e servem sempre. Guarde um se puder.</translation>
    </message>
    <message>
        <source>A blank end takes only a matador.</source>
        <translation>Numa ponta branca só entra um matador.</translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>Take the course: %1</source>
        <translation>Ir ao curso: %1</translation>
    </message>
</context>
<context>
    <name>TitleScreen</name>
    <message>
        <source>New to it? Press Down for a guided hand.</source>
        <translation>Primeira vez? Aperte para baixo para uma rodada guiada.</translation>
    </message>
    <message>
        <source>New to it? Press Tab for a guided hand.</source>
        <translation>Primeira vez? Aperte Tab para uma rodada guiada.</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Dominó</translation>
    </message>
    <message>
        <source>Match the ends, empty your hand, race to 100.</source>
        <translation>Case as pontas, esvazie a mão e chegue a 100.</translation>
    </message>
    <message>
        <source>Your best %1</source>
        <translation>Recorde %1</translation>
    </message>
    <message>
        <source>Press any button or key, or tap</source>
        <translation>Aperte um botão ou tecla, ou toque</translation>
    </message>
    <message>
        <source>Press any key or tap to play</source>
        <translation>Aperte uma tecla ou toque para jogar</translation>
    </message>
    <message>
        <source>Learn with a guided hand</source>
        <translation>Aprenda jogando</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Something not working?</source>
        <translation>Algo não funciona?</translation>
    </message>
</context>
<context>
    <name>Toasts</name>
    <message>
        <source>Too quick. Press again.</source>
        <translation>Cedo demais. Aperte de novo.</translation>
    </message>
    <message>
        <source>That does nothing just now.</source>
        <translation>Isso não faz nada agora.</translation>
    </message>
    <message>
        <source>The unfinished match of {game} waits at Home.</source>
        <translation>A partida inacabada de {game} espera no Início.</translation>
    </message>
    <message>
        <source>That match is rated as lost.</source>
        <translation>Essa partida conta como perdida no seu Elo.</translation>
    </message>
</context>
<context>
    <name>Today</name>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copiado para a área de transferência.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Mestre</translation>
    </message>
</context>
<context>
    <name>Toggle</name>
    <message>
        <source>On</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Não</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>%1. Set up a new match</source>
        <translation>%1. Preparar uma partida nova</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Técnico</translation>
    </message>
    <message>
        <source>%1 players</source>
        <translation>%1 jogadores</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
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
        <translation>Seu próprio trem</translation>
    </message>
    <message>
        <source>Each hand starts from a double, the engine. In your first turn, lay as long a chain as you like on your own train. After that, lay one tile a turn: on your train, or on the Mexican train, which is everybody’s.</source>
        <translation>Cada rodada começa com uma carroça, a locomotiva. Na sua primeira vez, jogue no seu trem uma sequência tão longa quanto quiser. Depois, uma pedra por vez: no seu trem ou no trem mexicano, que é de todos.</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marcadores</translation>
    </message>
    <message>
        <source>If you cannot lay, draw one tile. If you still cannot, pass, and your train gets a marker. Anybody may lay on a marked train, until its owner does.</source>
        <translation>Se não puder jogar, compre uma pedra. Se ainda não puder, passe, e seu trem ganha um marcador. Qualquer um pode jogar num trem marcado, até o dono jogar.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>As carroças</translation>
    </message>
    <message>
        <source>After a double you play again. Until it is covered, it is the only place where anybody may lay.</source>
        <translation>Depois de uma carroça você joga de novo. Até ser coberta, ela é o único lugar onde se pode jogar.</translation>
    </message>
    <message>
        <source>an 8 must go here</source>
        <translation>aqui deve ir um 8</translation>
    </message>
    <message>
        <source>At this table</source>
        <translation>Nesta mesa</translation>
    </message>
    <message>
        <source>The tracks where you may lay are lit, and a little locomotive is a marker. Tap the hub to see the trains whole, or ask for the line. To open with a chain, move its first tile to the left of your hand, choose each that follows, and then choose the last again.</source>
        <translation>Os trilhos onde você pode jogar ficam acesos, e um trenzinho é um marcador. Toque no centro para ver os trens inteiros, ou pergunte pela linha. Para abrir com uma sequência, leve a primeira pedra à esquerda da mão, escolha cada uma que segue, e depois escolha a última de novo.</translation>
    </message>
</context>
<context>
    <name>TrainPicture</name>
    <message>
        <source>The trains</source>
        <translation>Os trens</translation>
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
        <translation>trem mexicano</translation>
    </message>
    <message>
        <source>your train</source>
        <translation>seu trem</translation>
    </message>
    <message>
        <source>{name}’s train</source>
        <translation>trem de {name}</translation>
    </message>
    <message>
        <source>the {tile} on {train}</source>
        <translation>a {tile} no {train}</translation>
    </message>
    <message>
        <source>The double {number} on {train} must be covered first.</source>
        <translation>Primeiro é preciso cobrir a carroça de {number} no {train}.</translation>
    </message>
    <message>
        <source>Open: {places}.</source>
        <translation>Abertos: {places}.</translation>
    </message>
    <message>
        <source>Markers: {names}</source>
        <translation>Marcadores: {names}</translation>
    </message>
    <message>
        <source>In your first turn you lay only on your own train, which shows {number}.</source>
        <translation>Na sua primeira vez você só joga no seu trem, que mostra {number}.</translation>
    </message>
    <message>
        <source>{train} has no marker, so only its owner may lay there.</source>
        <translation>O {train} não tem marcador, então só o dono pode jogar ali.</translation>
    </message>
    <message>
        <source>Lay on along your train, or end your turn.</source>
        <translation>Continue no seu trem, ou encerre sua vez.</translation>
    </message>
    <message>
        <source>Your opening: lay a chain of tiles on your own train.</source>
        <translation>Sua abertura: ponha uma sequência de pedras no seu trem.</translation>
    </message>
    <message>
        <source>{name} opened with {count}, ending on {lay}, and has {left} left.</source>
        <translation>{name} abriu com {count}, terminando com {lay}, e fica com {left}.</translation>
    </message>
    <message>
        <source>{name} could not open, and has {left} left.</source>
        <translation>{name} não pôde abrir, e fica com {left}.</translation>
    </message>
    <message>
        <source>{name} opened with {count}, passed on {lay}, and has {left} left.</source>
        <translation>{name} abriu com {count}, passou após {lay}, e fica com {left}.</translation>
    </message>
    <message>
        <source>It shows {number}.</source>
        <translation>Mostra {number}.</translation>
    </message>
    <message>
        <source>It has a marker, so anybody may lay there.</source>
        <translation>Tem marcador, então qualquer um pode jogar ali.</translation>
    </message>
    <message>
        <source>Its double is open.</source>
        <translation>Sua carroça está aberta.</translation>
    </message>
    <message>
        <source>In your first turn, lay as long a chain as you can on your own train.</source>
        <translation>Na sua primeira vez, jogue no seu trem a sequência mais longa que puder.</translation>
    </message>
    <message>
        <source>From now on it is one tile a turn: on your train, or on the Mexican train.</source>
        <translation>De agora em diante é uma pedra por vez: no seu trem ou no trem mexicano.</translation>
    </message>
    <message>
        <source>A little locomotive is a marker: you may lay on that train too, until its owner does.</source>
        <translation>Um trenzinho é um marcador: você também pode jogar nesse trem até o dono jogar.</translation>
    </message>
    <message>
        <source>Pass. Your train gets a marker, and anybody may lay there until you do.</source>
        <translation>Passe. Seu trem ganha um marcador, e qualquer um pode jogar ali até você jogar.</translation>
    </message>
    <message>
        <source>An open double must be covered before anybody lays anywhere else.</source>
        <translation>Uma carroça aberta deve ser coberta antes que alguém jogue em outro lugar.</translation>
    </message>
    <message>
        <source>Each scores the pips left in hand, and the lowest total wins.</source>
        <translation>Cada um marca o que sobrou na mão, e vence o menor total.</translation>
    </message>
</context>
<context>
    <name>Trend</name>
    <message>
        <source>Oldest first: %1</source>
        <translation>Da mais antiga à mais recente: %1</translation>
    </message>
</context>
<context>
    <name>TrickPages</name>
    <message>
        <source>Forty-two points</source>
        <translation>Quarenta e dois pontos</translation>
    </message>
    <message>
        <source>Two play against two, with seven tiles each, and nothing is matched. Each of the seven tricks is worth 1, and the five count tiles bring their pips: 42 in all.</source>
        <translation>Jogam dois contra dois, com sete pedras cada, e nada se encaixa. Cada uma das sete vazas vale 1, e as cinco pedras de tentos trazem seus pontos: 42 ao todo.</translation>
    </message>
    <message>
        <source>The bid</source>
        <translation>A aposta</translation>
    </message>
    <message>
        <source>Each player speaks once: a pass, or a higher bid, from 30 to 42. A bid of 84 also needs every trick, for two marks, and can be raised by 42. The highest bidder names trump, which is a number, doubles or none, and leads.</source>
        <translation>Cada um fala uma vez: passa, ou aposta mais, de 30 a 42. Uma aposta de 84 também exige todas as vazas, por duas marcas, e pode subir de 42 em 42. Quem aposta mais escolhe o trunfo, que é um número, as carroças ou nenhum, e sai.</translation>
    </message>
    <message>
        <source>A trick</source>
        <translation>Uma vaza</translation>
    </message>
    <message>
        <source>The suit led is the tile’s higher number, or trump if it is one. A trump belongs to no other suit. Follow if you can. The highest trump wins, or else the highest of the suit led, and its player leads next. A double is the highest of its suit.</source>
        <translation>O naipe da saída é o número maior da pedra, ou trunfo se ela for um. Um trunfo não é de nenhum outro naipe. Siga o naipe se puder. Ganha o maior trunfo ou, se não houver, a maior do naipe da saída, e quem a jogou sai em seguida. A carroça é a maior do seu naipe.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marcas</translation>
    </message>
    <message>
        <source>The hand ends when the bid is made, or is set because it no longer can be. That takes a mark, and seven marks spell ALL and win. On lead, you may claim a rest that cannot be lost.</source>
        <translation>A rodada acaba quando a aposta é cumprida, ou cai porque já não pode ser. Isso dá uma marca, e sete marcas escrevem ALL e vencem. Ao sair, você pode reivindicar um resto que não há como perder.</translation>
    </message>
</context>
<context>
    <name>TrickPicture</name>
    <message>
        <source>Try your hand with a trump</source>
        <translation>Teste sua mão com um trunfo</translation>
    </message>
    <message>
        <source>Your bid</source>
        <translation>Sua aposta</translation>
    </message>
    <message>
        <source>Name trump</source>
        <translation>Escolha o trunfo</translation>
    </message>
    <message>
        <source>The tricks</source>
        <translation>As vazas</translation>
    </message>
</context>
<context>
    <name>TrickSentences</name>
    <message>
        <source>blanks,ones,twos,threes,fours,fives,sixes,doubles,no trump</source>
        <translation>brancos,ases,duques,ternos,quadras,quinas,senas,carroças,sem trunfo</translation>
    </message>
    <message>
        <source>trumps</source>
        <translation>trunfos</translation>
    </message>
    <message>
        <source>trump</source>
        <translation>trunfo</translation>
    </message>
    <message>
        <source>counts {points}</source>
        <translation>vale {points}</translation>
    </message>
    <message>
        <source>does not follow</source>
        <translation>não segue o naipe</translation>
    </message>
    <message>
        <source>a bid of {points}</source>
        <translation>uma aposta de {points}</translation>
    </message>
    <message>
        <source>a pass</source>
        <translation>passar</translation>
    </message>
    <message>
        <source>{suit} as trump</source>
        <translation>trunfo de {suit}</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passar</translation>
    </message>
    <message>
        <source>Try {choice}</source>
        <translation>Testar {choice}</translation>
    </message>
    <message>
        <source>none in hand</source>
        <translation>nenhuma na mão</translation>
    </message>
    <message>
        <source>You played {choice}.</source>
        <translation>Você jogou {choice}.</translation>
    </message>
    <message>
        <source>{name} played {choice}.</source>
        <translation>{name} jogou {choice}.</translation>
    </message>
    <message>
        <source>You named {choice}.</source>
        <translation>Você escolheu {choice}.</translation>
    </message>
    <message>
        <source>{name} named {choice}.</source>
        <translation>{name} escolheu {choice}.</translation>
    </message>
    <message>
        <source>You bid {points}.</source>
        <translation>Você apostou {points}.</translation>
    </message>
    <message>
        <source>{name} bid {points}.</source>
        <translation>{name} apostou {points}.</translation>
    </message>
    <message>
        <source>You passed.</source>
        <translation>Você passou.</translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name} passou.</translation>
    </message>
    <message>
        <source>bid {points}</source>
        <translation>apostou {points}</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>passou</translation>
    </message>
    <message>
        <source>out of {suits}</source>
        <translation>sem {suits}</translation>
    </message>
    <message>
        <source>You took the trick, for {points}.</source>
        <translation>Você ganhou a vaza, de {points}.</translation>
    </message>
    <message>
        <source>{name} took the trick, for {points}.</source>
        <translation>{name} ganhou a vaza, de {points}.</translation>
    </message>
    <message>
        <source>led {suit}</source>
        <translation>saída: {suit}</translation>
    </message>
    <message>
        <source>takes {points}</source>
        <translation>leva {points}</translation>
    </message>
    <message>
        <source>winning</source>
        <translation>ganhando</translation>
    </message>
    <message>
        <source>Us</source>
        <translation>Nós</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>Eles</translation>
    </message>
    <message>
        <source>Our tricks</source>
        <translation>Nossas vazas</translation>
    </message>
    <message>
        <source>Their tricks</source>
        <translation>Vazas deles</translation>
    </message>
    <message>
        <source>Trump: {suit}</source>
        <translation>Trunfo: {suit}</translation>
    </message>
    <message>
        <source>{side}: {more} to go</source>
        <translation>{side}: faltam {more}</translation>
    </message>
    <message>
        <source>{side} {taken}, need {more} to make it</source>
        <translation>{side} {taken}: a {more} de cumprir</translation>
    </message>
    <message>
        <source>{side} {taken}: made</source>
        <translation>{side} {taken}: cumprida</translation>
    </message>
    <message>
        <source>{side} {taken}, need {more} to set it</source>
        <translation>{side} {taken}: a {more} de derrubar</translation>
    </message>
    <message>
        <source>{side} {taken}: set</source>
        <translation>{side} {taken}: derrubada</translation>
    </message>
    <message>
        <source>Nobody has bid yet.</source>
        <translation>Ninguém apostou ainda.</translation>
    </message>
    <message>
        <source>You are winning with {tile}.</source>
        <translation>Você está ganhando com {tile}.</translation>
    </message>
    <message>
        <source>{name} is winning with {tile}.</source>
        <translation>{name} está ganhando com {tile}.</translation>
    </message>
    <message>
        <source>{suit} were led, and the trick is worth {points}.</source>
        <translation>A saída foi de {suit}, e a vaza vale {points}.</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>Vaza {number}</translation>
    </message>
    <message>
        <source>No tile has been played yet.</source>
        <translation>Nenhuma pedra foi jogada ainda.</translation>
    </message>
    <message>
        <source>The other three have passed, so you must bid.</source>
        <translation>Os outros três passaram, então você tem de apostar.</translation>
    </message>
    <message>
        <source>The rest cannot be lost: claim it, or lead.</source>
        <translation>Não há como perder o resto: reivindique-o, ou saia.</translation>
    </message>
    <message>
        <source>Your lead.</source>
        <translation>Você sai.</translation>
    </message>
    <message>
        <source>Follow with {suit}.</source>
        <translation>Siga com {suit}.</translation>
    </message>
    <message>
        <source>You have no {suit}: play any tile.</source>
        <translation>Você não tem {suit}: jogue qualquer pedra.</translation>
    </message>
    <message>
        <source>Bid, or pass.</source>
        <translation>Aposte, ou passe.</translation>
    </message>
    <message>
        <source>The bid is yours: name trump.</source>
        <translation>A aposta é sua: escolha o trunfo.</translation>
    </message>
    <message>
        <source>Play a tile.</source>
        <translation>Jogue uma pedra.</translation>
    </message>
    <message>
        <source>{suit} were led, and you have one: you must follow.</source>
        <translation>A saída foi de {suit}, e você tem: precisa seguir.</translation>
    </message>
    <message>
        <source>That tile cannot be played.</source>
        <translation>Essa pedra não pode ser jogada.</translation>
    </message>
    <message>
        <source>The {tile} is a trump, and no longer one of the {suit}. You must follow.</source>
        <translation>A {tile} é trunfo, e já não é do naipe de {suit}. Você precisa seguir.</translation>
    </message>
    <message>
        <source>about {part} of a mark</source>
        <translation>cerca de {part} de uma marca</translation>
    </message>
    <message>
        <source>a mark or more</source>
        <translation>uma marca ou mais</translation>
    </message>
    <message>
        <source>All four passed.</source>
        <translation>Os quatro passaram.</translation>
    </message>
    <message>
        <source>Made!</source>
        <translation>Cumprida!</translation>
    </message>
    <message>
        <source>Set!</source>
        <translation>Derrubada!</translation>
    </message>
    <message numerus="yes">
        <source>{names} take %n mark(s).</source>
        <translation>
            <numerusform>{names} ganham %n marca.</numerusform>
            <numerusform>{names} ganham %n marcas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tiles are dealt again.</source>
        <translation>As pedras são distribuídas de novo.</translation>
    </message>
    <message>
        <source>The bid was {bid}, and the bidders took {taken} of the {all} points.</source>
        <translation>A aposta era de {bid}, e quem apostou ganhou {taken} dos {all} pontos.</translation>
    </message>
    <message>
        <source>The bid was {bid}, and the other side’s {lost} put it out of reach.</source>
        <translation>A aposta era de {bid}, e os {lost} da outra dupla a tornaram impossível.</translation>
    </message>
</context>
<context>
    <name>TrickTips</name>
    <message>
        <source>A hand holds 42 points. Bid what you and your partner can take, or pass.</source>
        <translation>Uma rodada tem 42 pontos. Aposte os que você e o parceiro ganharão, ou passe.</translation>
    </message>
    <message>
        <source>Name a suit as trump, which beats all the others. Then you lead.</source>
        <translation>Escolha um naipe como trunfo, que vence todos os outros. Depois você sai.</translation>
    </message>
    <message>
        <source>Lead any tile. Its suit is its higher number, unless it is a trump.</source>
        <translation>Saia com qualquer pedra. O naipe é o número maior, a menos que seja trunfo.</translation>
    </message>
    <message>
        <source>A trick is worth 1, and the marked count tiles in it 5 or 10 more.</source>
        <translation>Uma vaza vale 1, e cada pedra de tentos marcada, mais 5 ou 10.</translation>
    </message>
    <message>
        <source>A trump has a blue rim, and belongs to no other suit.</source>
        <translation>Um trunfo tem a borda azul, e não é de nenhum outro naipe.</translation>
    </message>
    <message>
        <source>Each trick is a tile from everybody, and the seven are worth 42 points. With four fives, bid to take 31.</source>
        <translation>Cada vaza é uma pedra de cada um, e as sete valem 42 pontos. Com quatro quinas, aposte 31.</translation>
    </message>
    <message>
        <source>A tile leads its higher number. Lead the 3–1, and all must follow with threes.</source>
        <translation>Uma pedra sai pelo número maior. Saia com a 3–1, e todos devem seguir com ternos.</translation>
    </message>
    <message>
        <source>You have none of the suit led, so you may play a trump, which beats it.</source>
        <translation>Você não tem o naipe da saída, então pode jogar um trunfo, que o vence.</translation>
    </message>
    <message>
        <source>Whoever takes a trick leads the next. The contract shows what each side still needs.</source>
        <translation>Quem leva a vaza sai na seguinte. O contrato mostra o que falta a cada dupla.</translation>
    </message>
    <message>
        <source>The highest bidder names trump, which beats all else. Name fives.</source>
        <translation>Quem aposta mais escolhe o trunfo, que vence tudo. Escolha as quinas.</translation>
    </message>
    <message>
        <source>Follow suit if you can. A trump wins; failing one, the double is highest.</source>
        <translation>Siga o naipe se puder. O trunfo vence; sem ele, a carroça é a maior.</translation>
    </message>
    <message>
        <source>Lead the double five, the top trump. Whoever has a five must play it.</source>
        <translation>Saia com a carroça de quina, o maior trunfo. Quem tiver quina precisa jogá-la.</translation>
    </message>
    <message>
        <source>Making the bid, or setting it, takes a mark. Seven spell ALL, and win.</source>
        <translation>Cumprir a aposta, ou derrubá-la, dá uma marca. Sete escrevem ALL, e vencem.</translation>
    </message>
</context>
<context>
    <name>Unfinished</name>
    <message>
        <source>That match can no longer be read.</source>
        <translation>Essa partida não pode mais ser lida.</translation>
    </message>
    <message>
        <source>It could not be thrown away: {cause}.</source>
        <translation>Não foi possível descartá-la: {cause}.</translation>
    </message>
    <message>
        <source>Thrown away.</source>
        <translation>Descartada.</translation>
    </message>
    <message>
        <source>house rules</source>
        <translation>regras da casa</translation>
    </message>
</context>
<context>
    <name>UnfinishedDialog</name>
    <message>
        <source>Unfinished matches</source>
        <translation>Partidas inacabadas</translation>
    </message>
    <message>
        <source>Throw which away?</source>
        <translation>Qual descartar?</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Não há nenhuma.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Throw some away</source>
        <translation>Descartar alguma</translation>
    </message>
</context>
<context>
    <name>UnsavedDialog</name>
    <message>
        <source>It is saved</source>
        <translation>Está salvo</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Sair sem salvar?</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuar jogando</translation>
    </message>
    <message>
        <source>Save elsewhere</source>
        <translation>Salvar em outro lugar</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Sair mesmo assim</translation>
    </message>
</context>
<context>
    <name>UnseenCounter</name>
    <message>
        <source>Unseen</source>
        <translation>Faltam</translation>
    </message>
    <message>
        <source>Unseen tiles with %1: %2</source>
        <translation>Pedras não vistas com %1: %2</translation>
    </message>
</context>
<context>
    <name>WhoCard</name>
    <message>
        <source>Who is playing</source>
        <translation>Quem joga</translation>
    </message>
    <message>
        <source>Playing. Press to change the name.</source>
        <translation>Está jogando. Aperte para mudar o nome.</translation>
    </message>
    <message>
        <source>Press to play as this person.</source>
        <translation>Aperte para jogar como esta pessoa.</translation>
    </message>
    <message>
        <source>Somebody else</source>
        <translation>Outra pessoa</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Nova pessoa</translation>
    </message>
    <message>
        <source>A chair for the other controller</source>
        <translation>Uma cadeira para o outro controle</translation>
    </message>
</context>
<context>
    <name>WhoDialog</name>
    <message>
        <source>Who is playing</source>
        <translation>Quem joga</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>Quem mais vai jogar?</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Nova pessoa</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>blank,one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve</source>
        <translation>branco,um,dois,três,quatro,cinco,seis,sete,oito,nove,dez,onze,doze</translation>
    </message>
    <message>
        <source>double {number}</source>
        <translation>carroça de {number}</translation>
    </message>
</context>
</TS>

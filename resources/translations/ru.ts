<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name></name>
    <message>
        <source>There is no other move.</source>
        <translation>Другого хода нет.</translation>
    </message>
    <message>
        <source>{lay} wins the match, against any defence.</source>
        <translation>{lay} выигрывает партию при любой защите.</translation>
    </message>
    <message>
        <source>{lay} is safe, where another lay could lose the match in this hand.</source>
        <translation>{lay} — надёжно, а другой ход мог бы стоить партии уже в этом кону.</translation>
    </message>
    <message>
        <source>{lay} wins the hand, against any defence.</source>
        <translation>{lay} выигрывает кон при любой защите.</translation>
    </message>
    <message>
        <source>{lay} is the last tile, and goes out.</source>
        <translation>{lay} — выход последней костью.</translation>
    </message>
    <message>
        <source>{lay} wins the hand by {margin} against any defence.</source>
        <translation>{lay} берёт кон с отрывом {margin} при любой защите.</translation>
    </message>
    <message>
        <source>{lay} keeps the hand level.</source>
        <translation>{lay} сводит кон вничью.</translation>
    </message>
    <message>
        <source>{lay} holds the loss to {margin}.</source>
        <translation>{lay} теряет лишь {margin}.</translation>
    </message>
    <message>
        <source>Here it matters more to give fewer points away.</source>
        <translation>Здесь важнее отдать меньше очков.</translation>
    </message>
    <message>
        <source>Here it matters more to score.</source>
        <translation>Здесь важнее взять очки.</translation>
    </message>
    <message>
        <source>Here it matters more to leave the next player stuck.</source>
        <translation>Здесь важнее оставить следующего без хода.</translation>
    </message>
    <message>
        <source>Here it matters more to keep the partner playing.</source>
        <translation>Здесь важнее дать ход напарнику.</translation>
    </message>
    <message>
        <source>Here it matters more not to be stuck.</source>
        <translation>Здесь важнее не остаться без хода.</translation>
    </message>
    <message>
        <source>Here it matters more to go out first.</source>
        <translation>Здесь важнее выйти первым.</translation>
    </message>
    <message>
        <source>Here it matters more to stop a rival going out.</source>
        <translation>Здесь важнее не дать сопернику выйти.</translation>
    </message>
    <message>
        <source>Here that still ends with more pips in hand.</source>
        <translation>Но здесь в итоге на руке остаётся больше очков.</translation>
    </message>
    <message>
        <source>Here it matters more to catch a rival with a heavy hand.</source>
        <translation>Здесь важнее застать соперника с тяжёлой рукой.</translation>
    </message>
    <message>
        <source>Here that wins the hand less often.</source>
        <translation>Здесь это реже выигрывает кон.</translation>
    </message>
    <message>
        <source>That is less true of {other}.</source>
        <translation>В меньшей мере это верно и для другого хода: {other}.</translation>
    </message>
    <message>
        <source>No rule of thumb explains it: it just plays out better.</source>
        <translation>Правилом это не объяснить: просто так выходит лучше.</translation>
    </message>
    <message>
        <source>it</source>
        <translation>этот ход</translation>
    </message>
    <message>
        <source>blanks,ones,twos,threes,fours,fives,sixes,sevens,eights,nines,tens,elevens,twelves</source>
        <translation>пустышки,единицы,двойки,тройки,четвёрки,пятёрки,шестёрки,семёрки,восьмёрки,девятки,десятки,11,12</translation>
    </message>
    <message>
        <source>The next player has no {numbers}</source>
        <translation>Соседу нечем бить {numbers}</translation>
    </message>
    <message>
        <source>Take the score</source>
        <translation>Берите очки</translation>
    </message>
    <message>
        <source>Points in play are yours whoever wins the hand. Before each lay, add up the ends that it would leave, counting a double twice.</source>
        <translation>Очки, взятые по ходу игры, ваши, кто бы ни выиграл кон. Перед ходом сложите концы, которые получатся; дубль считайте дважды.</translation>
    </message>
    <message>
        <source>{other} would score at once.</source>
        <translation>{other} сразу даёт очки.</translation>
    </message>
    <message>
        <source>{lay} scores {amount} at once.</source>
        <translation>{lay} сразу даёт {amount}.</translation>
    </message>
    <message>
        <source>Deny a score</source>
        <translation>Не дарите очков</translation>
    </message>
    <message>
        <source>Look at which unseen tiles would score after your lay. Leave a count that few of them can turn into points, or a small one.</source>
        <translation>Смотрите, какие скрытые кости дадут очки после вашего хода. Оставляйте сумму, с которой очки возьмут немногие из них, или малую.</translation>
    </message>
    <message>
        <source>{other} would give less away.</source>
        <translation>{other} отдаёт меньше.</translation>
    </message>
    <message>
        <source>Only {amount} of the unseen tiles can score after {lay}.</source>
        <translation>{lay} — и скрытых костей, дающих очки, всего {amount}.</translation>
    </message>
    <message>
        <source>No unseen tile can score after {lay}.</source>
        <translation>{lay} — и скрытые кости очков не дадут.</translation>
    </message>
    <message>
        <source>The most that an unseen tile can score after {lay} is {amount}.</source>
        <translation>{lay} — и скрытая кость даст самое большее {amount}.</translation>
    </message>
    <message>
        <source>Unseen tiles that score</source>
        <translation>Скрытые с очками</translation>
    </message>
    <message>
        <source>Keep a scoring reply</source>
        <translation>Берегите ответ</translation>
    </message>
    <message>
        <source>Some tiles score again straight after a score, such as the 5–0, the 6–1 and the double five. Keep a tile that answers what your rival is likely to lay.</source>
        <translation>Некоторые кости дают очки сразу вслед за чужими: например, 5–0, 6–1 и дубль пять. Берегите кость для ответа на вероятный ход соперника.</translation>
    </message>
    <message>
        <source>{other} would keep a better reply.</source>
        <translation>{other} сохраняет ответ получше.</translation>
    </message>
    <message>
        <source>{lay} keeps {amount} of the tiles that may score next turn.</source>
        <translation>{lay} сохраняет кости, что могут дать очки следом: {amount}.</translation>
    </message>
    <message>
        <source>In hand, to score with</source>
        <translation>В руке, для очков</translation>
    </message>
    <message>
        <source>Keep the matador</source>
        <translation>Берегите матадора</translation>
    </message>
    <message>
        <source>A matador fits any end. Keep it for when nothing else does.</source>
        <translation>Матадор идёт на любой конец. Берегите его на крайний случай.</translation>
    </message>
    <message>
        <source>{other} would keep the matador.</source>
        <translation>{other} сохраняет матадора.</translation>
    </message>
    <message>
        <source>{lay} keeps the matador for when nothing else fits.</source>
        <translation>{lay} сохраняет матадора на крайний случай.</translation>
    </message>
    <message>
        <source>Still in hand</source>
        <translation>Ещё в руке</translation>
    </message>
    <message>
        <source>Play your long suit</source>
        <translation>Длинная масть</translation>
    </message>
    <message>
        <source>Leave open the number that you hold most of. You will have a tile for it next time, and the more of it you hold, the less anybody else does.</source>
        <translation>Оставляйте открытым число, которого у вас больше всего. Вам будет чем ходить, а чем больше его у вас, тем меньше у других.</translation>
    </message>
    <message>
        <source>{other} would leave more in hand to follow with.</source>
        <translation>{other} оставляет в руке больше ходов.</translation>
    </message>
    <message>
        <source>{lay} leaves ends that {amount} of the tiles in hand can follow.</source>
        <translation>{lay} оставляет концы, к которым в руке есть кости: {amount}.</translation>
    </message>
    <message>
        <source>In hand, to follow</source>
        <translation>В руке, подходят</translation>
    </message>
    <message>
        <source>Own both ends</source>
        <translation>Держите оба конца</translation>
    </message>
    <message>
        <source>The next player can change only one end. Leave a number that you hold at each, and one of them should still be there for you.</source>
        <translation>Следующий игрок изменит лишь один конец. Оставьте на обоих свои числа, и одно из них должно вас дождаться.</translation>
    </message>
    <message>
        <source>{other} would leave more ends that the hand can follow.</source>
        <translation>{other} оставляет больше концов под свою руку.</translation>
    </message>
    <message>
        <source>{lay} leaves only {numbers} open, and the hand can follow at every end.</source>
        <translation>{lay} оставляет только {numbers}, и в руке есть ход на любой конец.</translation>
    </message>
    <message>
        <source>Keep the last of a suit</source>
        <translation>Берегите последнюю</translation>
    </message>
    <message>
        <source>When every tile of a number is laid or in your hand, an end with that number is yours alone. Keep it open, and play on the other end for as long as you can.</source>
        <translation>Если все кости с числом на столе или у вас, конец с этим числом только ваш. Не закрывайте его и как можно дольше ходите на другой.</translation>
    </message>
    <message>
        <source>{other} would keep an end that nobody else can play on.</source>
        <translation>{other} сохраняет конец, недоступный другим.</translation>
    </message>
    <message>
        <source>{lay} leaves {numbers} open, and nobody else can have one.</source>
        <translation>{lay} оставляет {numbers}, а их больше ни у кого нет.</translation>
    </message>
    <message>
        <source>All the {numbers}</source>
        <translation>Все {numbers}</translation>
    </message>
    <message>
        <source>Plan the way out</source>
        <translation>Готовьте выход</translation>
    </message>
    <message>
        <source>With a few tiles left, look at how they join up. Lay the one that lets the rest follow in turn.</source>
        <translation>Когда костей мало, посмотрите, как они стыкуются. Ставьте ту, за которой пойдут остальные.</translation>
    </message>
    <message>
        <source>{other} would leave the last tiles better joined.</source>
        <translation>{other} лучше связывает последние кости.</translation>
    </message>
    <message>
        <source>After {lay}, {amount} of the last tiles can follow one another.</source>
        <translation>{lay} — и последние кости могут пойти подряд: {amount}.</translation>
    </message>
    <message>
        <source>The way out</source>
        <translation>К выходу</translation>
    </message>
    <message>
        <source>Protect your partner’s suit</source>
        <translation>Берегите масть напарника</translation>
    </message>
    <message>
        <source>A number that your partner put out is one that they hold more of. Play on the other end, or bring their number back.</source>
        <translation>Числа, которое выставил напарник, у него много. Ходите на другой конец или верните его число.</translation>
    </message>
    <message>
        <source>{other} would leave the partner’s number open.</source>
        <translation>{other} не закрывает число напарника.</translation>
    </message>
    <message>
        <source>The partner has put out {numbers}, and {lay} leaves those open.</source>
        <translation>Напарник выставил {numbers}, и {lay} их не закрывает.</translation>
    </message>
    <message>
        <source>Cover your partner’s gap</source>
        <translation>Выручайте напарника</translation>
    </message>
    <message>
        <source>When your partner passes, they have none of the numbers that are open. Cover those numbers, and do not bring them back.</source>
        <translation>Если напарник пасует, у него нет ни одного из открытых чисел. Закройте их и больше не выставляйте.</translation>
    </message>
    <message>
        <source>{other} would keep clear of the numbers that the partner lacks.</source>
        <translation>{other} обходит числа, которых нет у напарника.</translation>
    </message>
    <message>
        <source>The partner has no {numbers}, and {lay} covers them.</source>
        <translation>Напарнику нечем бить {numbers}, и {lay} их закрывает.</translation>
    </message>
    <message>
        <source>The partner has no {numbers}, and {lay} leaves a number that they may have.</source>
        <translation>Напарнику нечем бить {numbers}, а {lay} оставляет ему шанс на ход.</translation>
    </message>
    <message>
        <source>Play for the leader</source>
        <translation>Играйте на лидера</translation>
    </message>
    <message>
        <source>Of two partners, the one with fewer tiles is the one who can go out. When that is your partner, give up your own numbers to keep theirs open.</source>
        <translation>Из двух напарников выйти может тот, у кого меньше костей. Если это ваш напарник, жертвуйте своими числами ради его чисел.</translation>
    </message>
    <message>
        <source>{other} would suit the partner who is nearer to going out.</source>
        <translation>{other} помогает напарнику, который ближе к выходу.</translation>
    </message>
    <message>
        <source>The partner is the nearer to going out, and {lay} leaves their {numbers} open.</source>
        <translation>Напарник ближе к выходу, и {lay} не закрывает его {numbers}.</translation>
    </message>
    <message>
        <source>Read a draw or a pass</source>
        <translation>Читайте базар и пас</translation>
    </message>
    <message>
        <source>Somebody who draws or passes has none of the numbers that are open. Remember them, and leave them open again.</source>
        <translation>Кто идёт на базар или пасует, у того нет открытых чисел. Запомните их и выставляйте снова.</translation>
    </message>
    <message>
        <source>{other} would leave a number that the next player lacks.</source>
        <translation>{other} оставляет число, которого нет у следующего.</translation>
    </message>
    <message>
        <source>{lacks}, and {lay} leaves those open.</source>
        <translation>{lacks}, и {lay} их оставляет.</translation>
    </message>
    <message>
        <source>{lacks}, and {lay} leaves nothing else open.</source>
        <translation>{lacks}, и {lay} оставляет только их.</translation>
    </message>
    <message>
        <source>Count a suit</source>
        <translation>Считайте масть</translation>
    </message>
    <message>
        <source>Count the tiles of a number on the table and in your hand. The fewer are left unseen, the likelier that the next player has none, so leave that number open.</source>
        <translation>Считайте кости с одним числом на столе и в руке. Чем меньше их скрыто, тем вернее, что у следующего игрока их нет: это число и оставляйте.</translation>
    </message>
    <message>
        <source>{other} would leave fewer unseen tiles that fit.</source>
        <translation>{other} оставляет меньше ходов скрытым костям.</translation>
    </message>
    <message>
        <source>{lay} leaves {numbers} open, and only {amount} of the unseen tiles can follow.</source>
        <translation>{lay} оставляет {numbers}, а скрытых костей к ним всего {amount}.</translation>
    </message>
    <message>
        <source>{lay} leaves {numbers} open, and no unseen tile can follow.</source>
        <translation>{lay} оставляет {numbers}, а скрытых костей к ним нет.</translation>
    </message>
    <message>
        <source>Unseen tiles that fit</source>
        <translation>Скрытые с ходом</translation>
    </message>
    <message>
        <source>Cover their suit</source>
        <translation>Бейте их масть</translation>
    </message>
    <message>
        <source>A player leaves open the numbers that they hold. Cover the number that a rival put out, and do not bring it back.</source>
        <translation>Игрок оставляет открытыми числа, которые у него есть. Закройте число соперника и больше его не выставляйте.</translation>
    </message>
    <message>
        <source>{other} would keep clear of a rival’s numbers.</source>
        <translation>{other} обходит числа соперника.</translation>
    </message>
    <message>
        <source>The next player has put out {numbers}, and {lay} covers them.</source>
        <translation>Следующий игрок выставил {numbers}, и {lay} их закрывает.</translation>
    </message>
    <message>
        <source>The next player has put out {numbers}, and {lay} leaves none of those open.</source>
        <translation>Следующий игрок выставил {numbers}, а {lay} их не оставляет.</translation>
    </message>
    <message>
        <source>When to block</source>
        <translation>Нужна ли рыба</translation>
    </message>
    <message>
        <source>If you leave only a number that has all been laid, nobody can follow, and the lighter side wins. Weigh your pips against the unseen ones, and block only when you are the lighter.</source>
        <translation>Если оставить лишь число, которое всё вышло, хода нет ни у кого, и побеждает тот, кто легче. Сравните свои очки со скрытыми и делайте рыбу, только если вы легче.</translation>
    </message>
    <message>
        <source>{other} would block the hand.</source>
        <translation>{other} делает рыбу.</translation>
    </message>
    <message>
        <source>{lay} keeps the line open, where a block would probably be lost.</source>
        <translation>{lay} не делает рыбу: её, скорее всего, не выиграть.</translation>
    </message>
    <message>
        <source>Nothing can follow {lay}, so the hand is blocked with {amount} pips in this hand.</source>
        <translation>{lay} не оставляет ходов, так что это рыба. Очков в этой руке: {amount}.</translation>
    </message>
    <message>
        <source>Nothing can follow {lay}, so the next player must draw the whole boneyard.</source>
        <translation>{lay} не оставляет ходов, и следующий игрок заберёт весь базар.</translation>
    </message>
    <message>
        <source>Count it out</source>
        <translation>Расчёт финала</translation>
    </message>
    <message>
        <source>Once the boneyard is empty, every tile that you cannot see is in your rival’s hand. List them, and play the ending through in your head.</source>
        <translation>Когда базар пуст, все кости, которых вы не видите, у соперника. Переберите их и доиграйте кон в уме.</translation>
    </message>
    <message>
        <source>The boneyard is empty, so the rival holds every unseen tile.</source>
        <translation>Базар пуст, значит, все скрытые кости у соперника.</translation>
    </message>
    <message>
        <source>The rival’s hand</source>
        <translation>Рука соперника</translation>
    </message>
    <message>
        <source>Shed the heavy ones</source>
        <translation>Сбросьте тяжёлые</translation>
    </message>
    <message>
        <source>Every pip left in your hand is a point lost. When little else is at stake, or the hand may soon end, lay the heavy tile.</source>
        <translation>Каждое очко в руке — потеря. Если выбор мало что решает или кон близок к концу, ставьте тяжёлую кость.</translation>
    </message>
    <message>
        <source>{other} would shed more pips.</source>
        <translation>{other} сбрасывает больше.</translation>
    </message>
    <message>
        <source>{lay} sheds {amount} pips, which can then cost nothing.</source>
        <translation>{lay} сбрасывает очки ({amount}), и они уже не страшны.</translation>
    </message>
    <message>
        <source>Doubles while you can</source>
        <translation>Дубли — пока можно</translation>
    </message>
    <message>
        <source>A double fits only one number, where other tiles fit two. Lay it while that number is open, or it may never get another chance.</source>
        <translation>Дубль подходит к одному числу, а другие кости — к двум. Ставьте его, пока число открыто: другого случая может не быть.</translation>
    </message>
    <message>
        <source>{other} would shed a double.</source>
        <translation>{other} сбрасывает дубль.</translation>
    </message>
    <message>
        <source>{lay} fits only {numbers}, which may not be open again.</source>
        <translation>{lay} идёт только на {numbers}, а их может больше не быть.</translation>
    </message>
    <message>
        <source>Keep a spread</source>
        <translation>Держите разные</translation>
    </message>
    <message>
        <source>The more numbers you hold, the less often you are stuck. Lay from the numbers that you have twice, and keep those that you have once.</source>
        <translation>Чем больше у вас разных чисел, тем реже вы без хода. Ставьте числа, которые повторяются, а одиночные берегите.</translation>
    </message>
    <message>
        <source>{other} would keep more numbers in hand.</source>
        <translation>{other} сохраняет больше чисел.</translation>
    </message>
    <message>
        <source>{lay} keeps {amount} different numbers in hand.</source>
        <translation>{lay} сохраняет разные числа в руке: {amount}.</translation>
    </message>
    <message>
        <source>Keep your chain</source>
        <translation>Берегите цепочку</translation>
    </message>
    <message>
        <source>Line up the longest run of tiles that follow on from your own train. Without a marker nobody else can lay there, so do not break that run while you have any other lay.</source>
        <translation>Выстройте самую длинную цепочку, продолжающую ваш поезд. Без метки туда никто больше не поставит, так что не рвите её, пока есть другой ход.</translation>
    </message>
    <message>
        <source>{other} would keep a longer chain.</source>
        <translation>{other} сохраняет цепочку длиннее.</translation>
    </message>
    <message>
        <source>{lay} keeps a chain of {amount} in hand.</source>
        <translation>{lay} сохраняет цепочку длиной {amount}.</translation>
    </message>
    <message>
        <source>The chain</source>
        <translation>Цепочка</translation>
    </message>
    <message>
        <source>Spares first</source>
        <translation>Сначала лишние</translation>
    </message>
    <message>
        <source>A tile that is not in your chain needs some other train. Lay it whenever one is open to it: your own train will wait.</source>
        <translation>Кости не из вашей цепочки нужен другой поезд. Ставьте её при первой возможности: ваш поезд подождёт.</translation>
    </message>
    <message>
        <source>{other} would shed a spare tile.</source>
        <translation>{other} сбрасывает лишнюю.</translation>
    </message>
    <message>
        <source>{lay} sheds a spare tile, and leaves the chain for later.</source>
        <translation>{lay} сбрасывает лишнюю кость, а цепочку бережёт.</translation>
    </message>
    <message>
        <source>Take the marker off</source>
        <translation>Снимите метку</translation>
    </message>
    <message>
        <source>While your marker is on, anybody can shed a tile on your train, and change the number that you need. Lay there as soon as you can.</source>
        <translation>Пока стоит метка, любой может сбросить кость на ваш поезд и сменить нужное вам число. Ставьте туда как можно скорее.</translation>
    </message>
    <message>
        <source>{other} would take the marker off.</source>
        <translation>{other} снимает метку.</translation>
    </message>
    <message>
        <source>{lay} takes the marker off, which closes that train to the others.</source>
        <translation>{lay} снимает метку и закрывает этот поезд для других.</translation>
    </message>
    <message>
        <source>Two tiles in one turn</source>
        <translation>Две кости за ход</translation>
    </message>
    <message>
        <source>A double gives you another lay. Play it when you can cover it, and two tiles go in one turn.</source>
        <translation>Дубль даёт ещё один ход. Ставьте его, когда есть чем закрыть, и сбросите две кости разом.</translation>
    </message>
    <message>
        <source>{other} would shed two tiles in one turn.</source>
        <translation>{other} сбрасывает две кости за ход.</translation>
    </message>
    <message>
        <source>{lay} gives another turn, and the hand has a tile to cover it.</source>
        <translation>{lay} даёт ещё ход, и в руке есть чем закрыть дубль.</translation>
    </message>
    <message>
        <source>Leave yourself a lay</source>
        <translation>Оставьте себе ход</translation>
    </message>
    <message>
        <source>Before you lay, look for next turn’s tile. A lay that leaves you nothing for your own train or an open one means a draw, and your marker.</source>
        <translation>Сначала найдите кость для следующего хода. Если не останется ничего ни для своего поезда, ни для открытого, вас ждут базар и метка.</translation>
    </message>
    <message>
        <source>{lay} leaves {numbers} open, where the hand can lay next.</source>
        <translation>{lay} оставляет {numbers}, и в руке есть к ним кость.</translation>
    </message>
    <message>
        <source>Leave a hard number</source>
        <translation>Оставьте редкое число</translation>
    </message>
    <message>
        <source>The shared trains are where your rivals shed their spare tiles. Leave numbers there that have mostly been seen.</source>
        <translation>На общие поезда соперники сбрасывают лишние кости. Оставляйте там числа, которые почти вышли.</translation>
    </message>
    <message>
        <source>{lay} leaves {numbers} on the shared trains, which {amount} of the unseen tiles can follow.</source>
        <translation>{lay} оставляет на общих поездах {numbers}; скрытых костей к ним: {amount}.</translation>
    </message>
    <message>
        <source>Name your long suit</source>
        <translation>Называйте длинную</translation>
    </message>
    <message>
        <source>Trump should be the suit that you hold most of, so that you still have one when the others have run out. Between two of a length, take the one whose double you hold.</source>
        <translation>Козырем берите масть, которой у вас больше всего: она останется, когда у других кончится. Из двух равных выбирайте ту, где у вас дубль.</translation>
    </message>
    <message>
        <source>{other} would give better trumps.</source>
        <translation>{other} даёт козыри лучше.</translation>
    </message>
    <message>
        <source>With {lay}, {amount} of these tiles are trumps.</source>
        <translation>{lay}: козырей в этой руке — {amount}.</translation>
    </message>
    <message>
        <source>Trumps in hand</source>
        <translation>Козыри в руке</translation>
    </message>
    <message>
        <source>Bid on trumps</source>
        <translation>Заявка по козырям</translation>
    </message>
    <message>
        <source>A bid wants four of a suit, or three with its double. With less, pass; and with enough, bid no more than it takes.</source>
        <translation>Для заявки нужны четыре кости масти или три с дублем. Если меньше, пасуйте; если хватает, не заявляйте лишнего.</translation>
    </message>
    <message>
        <source>By its trumps alone, this hand would choose {other}.</source>
        <translation>Если судить только по козырям, выбор — {other}.</translation>
    </message>
    <message>
        <source>Its best suit is {amount} {numbers}: too thin to outbid the table.</source>
        <translation>Лучшая масть — {numbers} ({amount}): мало, чтобы перебить всех.</translation>
    </message>
    <message>
        <source>The {numbers} in hand</source>
        <translation>{numbers} в руке</translation>
    </message>
    <message>
        <source>With {amount} {numbers} for trumps, this hand is worth {lay}.</source>
        <translation>Если козыри — {numbers} ({amount}), по силам {lay}.</translation>
    </message>
    <message>
        <source>Count your losers</source>
        <translation>Считайте слабые</translation>
    </message>
    <message>
        <source>Each tile that is neither a trump nor the top of its suit may lose a trick, with all the count in that suit. Add those up: a bid of 30 can afford only 12.</source>
        <translation>Кость, если она не козырь и не старшая в масти, может отдать взятку со всеми очковыми этой масти. Сложите их: при заявке 30 можно отдать лишь 12.</translation>
    </message>
    <message>
        <source>By its losers alone, this hand would choose {other}.</source>
        <translation>Судя лишь по слабым костям, выбор — {other}.</translation>
    </message>
    <message>
        <source>The losers</source>
        <translation>Слабые кости</translation>
    </message>
    <message>
        <source>With {lay}, the losers put {amount} at risk.</source>
        <translation>{lay}: слабые кости могут стоить {amount}.</translation>
    </message>
    <message>
        <source>With {numbers} as trump, the losers put {amount} at risk: more than a bid can afford.</source>
        <translation>Если козыри — {numbers}, слабые кости могут стоить {amount}: для заявки это много.</translation>
    </message>
    <message>
        <source>With {numbers} as trump, the losers put {amount} at risk, which {lay} can afford.</source>
        <translation>Если козыри — {numbers}, слабые кости могут стоить {amount}, и {lay} это выдержит.</translation>
    </message>
    <message>
        <source>Draw trump</source>
        <translation>Козыряйте</translation>
    </message>
    <message>
        <source>When your side has the bid, lead trumps while the other side may still have some. Each that you pull is one that cannot take your doubles later.</source>
        <translation>Если заявка ваша, заходите с козырей, пока они могут быть у соперников. Выбитый козырь уже не побьёт ваши дубли.</translation>
    </message>
    <message>
        <source>{other} would draw trump.</source>
        <translation>{other} выбьет козыри.</translation>
    </message>
    <message>
        <source>{lay} draws trump, of which the other side may hold {amount}.</source>
        <translation>{lay} выбивает козыри: у соперников их до {amount}.</translation>
    </message>
    <message>
        <source>{lay} is the top trump left, and the other side may hold {amount} for it to draw.</source>
        <translation>{lay} — старший из оставшихся козырей, а у соперников их до {amount}.</translation>
    </message>
    <message>
        <source>Trumps still out</source>
        <translation>Козыри в игре</translation>
    </message>
    <message>
        <source>Lead a winner</source>
        <translation>Заход со старшей</translation>
    </message>
    <message>
        <source>A double, or a tile whose betters have gone, takes the trick unless it is trumped. Lead it, keep the lead, and give your partner a safe place for count.</source>
        <translation>Дубль или кость, старше которой не осталось, берёт взятку, если не побьют козырем. Зайдите с неё: заход останется у вас, а напарник спокойно снесёт очковую.</translation>
    </message>
    <message>
        <source>{other} is the top of its suit.</source>
        <translation>{other} — старшая в масти.</translation>
    </message>
    <message>
        <source>No unseen tile of its suit beats {lay}.</source>
        <translation>{lay} старше всех скрытых в масти.</translation>
    </message>
    <message>
        <source>Give your partner count</source>
        <translation>Очковые — напарнику</translation>
    </message>
    <message>
        <source>When your partner is likely to take the trick, put a count tile on it. Those points are then safe, where later you might have to give them away.</source>
        <translation>Если взятку, скорее всего, берёт напарник, положите в неё очковую кость. Так эти очки ваши, а позже их, возможно, пришлось бы отдать.</translation>
    </message>
    <message>
        <source>{other} would give the partner count.</source>
        <translation>{other} даёт напарнику очки.</translation>
    </message>
    <message>
        <source>{lay} adds {amount} to a trick that the partner is winning.</source>
        <translation>{lay} добавляет {amount} к взятке, которую пока берёт напарник.</translation>
    </message>
    <message>
        <source>Keep count off their tricks</source>
        <translation>Не отдавайте очковые</translation>
    </message>
    <message>
        <source>A trick is only one point, but a count tile is five or ten. When the other side is likely to take the trick, play anything else.</source>
        <translation>Взятка стоит одно очко, а очковая кость — пять или десять. Если взятку, скорее всего, берут соперники, кладите другую.</translation>
    </message>
    <message>
        <source>{other} would risk no count.</source>
        <translation>{other} не рискует очковой.</translation>
    </message>
    <message>
        <source>{lay} puts no count on a trick that the other side may take.</source>
        <translation>{lay} не добавляет очков во взятку, которая может уйти.</translation>
    </message>
    <message>
        <source>Count in hand</source>
        <translation>Очковые в руке</translation>
    </message>
    <message>
        <source>Take a trick with count in it</source>
        <translation>Берите взятки с очковыми</translation>
    </message>
    <message>
        <source>Tricks with count in them decide the hand. Spend a high tile or a trump to take one, and not on a trick that is worth only 1.</source>
        <translation>Кон решают взятки с очковыми костями. На них и тратьте старшую кость или козырь, а не на взятку в 1 очко.</translation>
    </message>
    <message>
        <source>{other} would go for the count in this trick.</source>
        <translation>{other} борется за очковые в этой взятке.</translation>
    </message>
    <message>
        <source>{lay} goes on top of a trick that is worth {amount}.</source>
        <translation>{lay} перебивает во взятке ценой {amount}.</translation>
    </message>
    <message>
        <source>Count in the trick</source>
        <translation>Очки во взятке</translation>
    </message>
    <message>
        <source>Keep your winners</source>
        <translation>Берегите старшие</translation>
    </message>
    <message>
        <source>When a trick is not yours to win, throw a tile that will never take one. Your trumps and the tops of your suits are how you get the lead back.</source>
        <translation>Если взятка не ваша, сносите кость, которая ничего не возьмёт. Козыри и старшие в мастях вернут вам заход.</translation>
    </message>
    <message>
        <source>{other} would keep a winner back.</source>
        <translation>{other} сохраняет старшую.</translation>
    </message>
    <message>
        <source>{lay} can be spared, and keeps the winners in hand.</source>
        <translation>{lay} не жалко, а старшие остаются в руке.</translation>
    </message>
    <message>
        <source>Winners in hand</source>
        <translation>Старшие в руке</translation>
    </message>
</context>
<context>
    <name>About</name>
    <message>
        <source>Dominoes %1</source>
        <translation>Домино %1</translation>
    </message>
    <message>
        <source>Eighteen games of dominoes. It works offline, with no adverts and no accounts.</source>
        <translation>Восемнадцать игр в домино. Без интернета, рекламы и регистрации.</translation>
    </message>
    <message>
        <source>Fair play</source>
        <translation>Без обмана</translation>
    </message>
    <message>
        <source>The machine sees only what a person in its seat would: its own tiles, the line, and how many tiles lie elsewhere. Every deal is shuffled by your computer’s own source of randomness.</source>
        <translation>Бот видит только то, что видел бы человек на его месте: свои кости, линию и сколько костей у других. Каждую раздачу мешает генератор случайных чисел вашего компьютера.</translation>
    </message>
</context>
<context>
    <name>AchievementTexts</name>
    <message>
        <source>Capicúa</source>
        <translation>Капикуа</translation>
    </message>
    <message>
        <source>Go out with a tile that fits both ends, by its two numbers.</source>
        <translation>Выйдите костью, что идёт на оба конца разными числами.</translation>
    </message>
    <message>
        <source>Chuchazo</source>
        <translation>Чучасо</translation>
    </message>
    <message>
        <source>Go out with the double blank.</source>
        <translation>Выйдите дублем пусто.</translation>
    </message>
    <message>
        <source>Heavy finish</source>
        <translation>Тяжеловес</translation>
    </message>
    <message>
        <source>Go out with the highest double of the set.</source>
        <translation>Выйдите старшим дублем набора.</translation>
    </message>
    <message>
        <source>Locked up</source>
        <translation>На замок</translation>
    </message>
    <message>
        <source>Close the game yourself, and win the block.</source>
        <translation>Сделайте рыбу сами и выиграйте её.</translation>
    </message>
    <message>
        <source>By a pip</source>
        <translation>На волоске</translation>
    </message>
    <message>
        <source>Win a block for two by a single pip.</source>
        <translation>Выиграйте рыбу вдвоём с разницей в очко.</translation>
    </message>
    <message>
        <source>Big haul</source>
        <translation>Улов</translation>
    </message>
    <message>
        <source>Score 75 or more for the pips of one hand.</source>
        <translation>Получите 75 или больше за кости одного кона.</translation>
    </message>
    <message>
        <source>Dug out</source>
        <translation>Из-под завала</translation>
    </message>
    <message>
        <source>Draw eight tiles in a hand on one line, and still win it.</source>
        <translation>Возьмите восемь костей за кон на одной линии и победите.</translation>
    </message>
    <message>
        <source>Buried in bones</source>
        <translation>Гора костей</translation>
    </message>
    <message>
        <source>Lay a tile that makes the next player draw eight.</source>
        <translation>Заставьте следующего игрока взять восемь костей.</translation>
    </message>
    <message>
        <source>Pase corrido</source>
        <translation>Пасе корридо</translation>
    </message>
    <message>
        <source>Lay a tile on which the other three all pass.</source>
        <translation>Поставьте кость, на которую спасуют все трое.</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>В ударе</translation>
    </message>
    <message>
        <source>Win five hands in a row in one match.</source>
        <translation>Выиграйте пять конов подряд в партии.</translation>
    </message>
    <message>
        <source>Shutout</source>
        <translation>Всухую</translation>
    </message>
    <message>
        <source>Win a match in which no rival scores.</source>
        <translation>Выиграйте партию, не отдав ни очка.</translation>
    </message>
    <message>
        <source>Comeback</source>
        <translation>Перелом</translation>
    </message>
    <message>
        <source>Win a match after trailing by half the target.</source>
        <translation>Выиграйте партию, отстав на половину цели.</translation>
    </message>
    <message>
        <source>Giant killer</source>
        <translation>Гроза асов</translation>
    </message>
    <message>
        <source>Win a match against the expert.</source>
        <translation>Выиграйте партию у эксперта.</translation>
    </message>
    <message>
        <source>Five fives</source>
        <translation>Пятью пять</translation>
    </message>
    <message>
        <source>Score 25 or more with one tile in All Fives.</source>
        <translation>Возьмите 25 или больше за ход в «Пятёрках».</translation>
    </message>
    <message>
        <source>Fifteen for eight</source>
        <translation>Восемь за 15</translation>
    </message>
    <message>
        <source>Make the ends add up to 15 in Fives and Threes.</source>
        <translation>Соберите на концах 15 в «Пятёрках и тройках».</translation>
    </message>
    <message>
        <source>Triple header</source>
        <translation>Три головы</translation>
    </message>
    <message>
        <source>Score 3 with one tile in Bergen.</source>
        <translation>Возьмите 3 за ход в «Бергене».</translation>
    </message>
    <message>
        <source>Olé</source>
        <translation>Оле</translation>
    </message>
    <message>
        <source>Go out with a matador.</source>
        <translation>Выйдите матадором.</translation>
    </message>
    <message>
        <source>Express</source>
        <translation>Экспресс</translation>
    </message>
    <message>
        <source>Lay ten tiles in your opening at Mexican Train.</source>
        <translation>Начните «Мексиканский поезд» с десяти костей.</translation>
    </message>
    <message>
        <source>Six love</source>
        <translation>Шесть-0</translation>
    </message>
    <message>
        <source>Win a match of Jamaican.</source>
        <translation>Выиграйте партию в «Ямайке».</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Go out with the key in Jamaican.</source>
        <translation>Выйдите ключом в «Ямайке».</translation>
    </message>
    <message>
        <source>Cruzada</source>
        <translation>Крузада</translation>
    </message>
    <message>
        <source>Go out with a double that fits both ends in Brazilian.</source>
        <translation>Выйдите дублем на оба конца в «Бразилии».</translation>
    </message>
</context>
<context>
    <name>ActionTitles</name>
    <message>
        <source>Move left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Move up, or to the tabs</source>
        <translation>Вверх или к вкладкам</translation>
    </message>
    <message>
        <source>Move down, or back to the hand</source>
        <translation>Вниз или назад к руке</translation>
    </message>
    <message>
        <source>Lay, choose or continue</source>
        <translation>Поставить, выбрать, далее</translation>
    </message>
    <message>
        <source>Draw or pass</source>
        <translation>Взять или пас</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Другая вкладка</translation>
    </message>
    <message>
        <source>Pause and resume</source>
        <translation>Пауза и возврат</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Полный экран</translation>
    </message>
    <message>
        <source>Close or go back</source>
        <translation>Закрыть, назад</translation>
    </message>
    <message>
        <source>Next control</source>
        <translation>Элемент вперёд</translation>
    </message>
    <message>
        <source>Previous control</source>
        <translation>Элемент назад</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Страница вверх</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Страница вниз</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Совет</translation>
    </message>
    <message>
        <source>Take back a move</source>
        <translation>Отменить ход</translation>
    </message>
    <message>
        <source>Review the hand</source>
        <translation>Разбор кона</translation>
    </message>
    <message>
        <source>Swap seats</source>
        <translation>Обмен местами</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>Таблица очков</translation>
    </message>
    <message>
        <source>Move a tile left in the hand</source>
        <translation>Сдвинуть кость в руке влево</translation>
    </message>
    <message>
        <source>Move a tile right in the hand</source>
        <translation>Сдвинуть кость в руке вправо</translation>
    </message>
    <message>
        <source>Enlarge the table</source>
        <translation>Увеличить стол</translation>
    </message>
    <message>
        <source>Make it smaller</source>
        <translation>Уменьшить</translation>
    </message>
    <message>
        <source>The whole table, or a close look</source>
        <translation>Весь стол или крупный план</translation>
    </message>
    <message>
        <source>The open ends</source>
        <translation>Концы</translation>
    </message>
    <message>
        <source>The whole line</source>
        <translation>Вся линия</translation>
    </message>
    <message>
        <source>My hand</source>
        <translation>Моя рука</translation>
    </message>
    <message>
        <source>Tile counts</source>
        <translation>Сколько костей</translation>
    </message>
    <message>
        <source>The scores</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>The last moves</source>
        <translation>Последние ходы</translation>
    </message>
    <message>
        <source>The game and its rules</source>
        <translation>Игра и её правила</translation>
    </message>
</context>
<context>
    <name>AfarDialog</name>
    <message>
        <source>Through Cloudflare</source>
        <translation>Через Cloudflare</translation>
    </message>
    <message>
        <source>Cloudflare carries the traffic, with no account and no guarantee. The link is new each time.</source>
        <translation>Связь идёт через Cloudflare, без аккаунта и без гарантий. Ссылка каждый раз новая.</translation>
    </message>
    <message>
        <source>Through Tailscale</source>
        <translation>Через Tailscale</translation>
    </message>
    <message>
        <source>Tailscale carries the traffic, under your account there. Funnel must be turned on for it.</source>
        <translation>Связь идёт через Tailscale, под вашим аккаунтом. В нём должен быть включён Funnel.</translation>
    </message>
    <message>
        <source>Invite from afar</source>
        <translation>Позвать издалека</translation>
    </message>
    <message>
        <source>This game has no server of its own, so it needs a tunnel. Install cloudflared, from developers.cloudflare.com, which needs no account; or Tailscale, from tailscale.com. Then come back here.</source>
        <translation>У игры нет своего сервера, поэтому нужен туннель. Установите cloudflared с developers.cloudflare.com (аккаунт не нужен) или Tailscale с tailscale.com. Потом вернитесь сюда.</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>Закрыть %1</translation>
    </message>
    <message>
        <source>Or, if a tunnel or a proxy of your own leads to this table, give its address.</source>
        <translation>Если к этому столу ведёт ваш туннель или прокси, укажите его адрес.</translation>
    </message>
    <message>
        <source>Public URL</source>
        <translation>Свой URL</translation>
    </message>
    <message>
        <source>Use this address</source>
        <translation>Взять этот адрес</translation>
    </message>
</context>
<context>
    <name>Announcer</name>
    <message>
        <source>Which end?</source>
        <translation>На какой конец?</translation>
    </message>
    <message>
        <source>Back in the hand.</source>
        <translation>Снова в руке.</translation>
    </message>
    <message>
        <source>Moved to place {place} of {places}.</source>
        <translation>Теперь на месте {place} из {places}.</translation>
    </message>
    <message>
        <source>{count} players.</source>
        <translation>Игроков: {count}.</translation>
    </message>
    <message>
        <source>Against the machine.</source>
        <translation>Против бота.</translation>
    </message>
    <message>
        <source>A rated match.</source>
        <translation>Партия на рейтинг.</translation>
    </message>
    <message>
        <source>{one} play {other}.</source>
        <translation>Пары: {one}; {other}.</translation>
    </message>
    <message>
        <source>{name}’s turn. The hand is covered.</source>
        <translation>Ходит {name}. Рука закрыта.</translation>
    </message>
    <message>
        <source>Lay on, or end your turn.</source>
        <translation>Ставьте ещё или завершите ход.</translation>
    </message>
    <message>
        <source>Draw again.</source>
        <translation>Берите ещё.</translation>
    </message>
    <message>
        <source>It fits.</source>
        <translation>Подходит.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Ваш ход.</translation>
    </message>
    <message>
        <source>Uncovered.</source>
        <translation>Рука открыта.</translation>
    </message>
    <message>
        <source>Nothing fits.</source>
        <translation>Хода нет.</translation>
    </message>
    <message>
        <source>Claim the rest.</source>
        <translation>Заберите остаток.</translation>
    </message>
    <message>
        <source>Draw from the boneyard, {count}.</source>
        <translation>Берите с базара, там {count}.</translation>
    </message>
    <message>
        <source>End your turn.</source>
        <translation>Завершите ход.</translation>
    </message>
    <message>
        <source>The boneyard is empty, so pass.</source>
        <translation>Базар пуст, пасуйте.</translation>
    </message>
    <message>
        <source>You must pass.</source>
        <translation>Придётся пасовать.</translation>
    </message>
</context>
<context>
    <name>Arithmetic</name>
    <message>
        <source>It scores {points}.</source>
        <translation>Очки: {points}.</translation>
    </message>
    <message>
        <source>Pase corrido! The other three passed in a row. {names} score {points}.</source>
        <translation>Пасе корридо! Трое спасовали подряд. {names} получили {points}.</translation>
    </message>
    <message>
        <source>The next player passed on the lead. {names} score {points}.</source>
        <translation>Следующий спасовал на заход. {names}: +{points}.</translation>
    </message>
    <message>
        <source>Both ends are alike, which scores {points}.</source>
        <translation>Концы одинаковы, это даёт {points}.</translation>
    </message>
    <message>
        <source>Match over.</source>
        <translation>Конец партии.</translation>
    </message>
    <message>
        <source>In this game a block scores nothing.</source>
        <translation>В этой игре рыба очков не даёт.</translation>
    </message>
    <message>
        <source>A block goes to the lightest hand with no double, or else to the lightest.</source>
        <translation>Рыбу выигрывает самая лёгкая рука без дублей, иначе — самая лёгкая.</translation>
    </message>
    <message>
        <source>The sides tie on {pips}.</source>
        <translation>У сторон поровну: {pips}.</translation>
    </message>
    <message>
        <source>The lightest hands tie on {pips}.</source>
        <translation>У самых лёгких рук поровну: {pips}.</translation>
    </message>
    <message>
        <source>The ends: {sum}.</source>
        <translation>Концы: {sum}.</translation>
    </message>
    <message>
        <source>The hand is worth {points}.</source>
        <translation>Кон стоит {points}.</translation>
    </message>
    <message>
        <source>The last tile also scored {points}.</source>
        <translation>Последняя кость дала ещё {points}.</translation>
    </message>
    <message>
        <source>One more would have gone past the target.</source>
        <translation>Ещё одно очко — и был бы перебор.</translation>
    </message>
    <message>
        <source>Capicúa: {points} more.</source>
        <translation>Капикуа: ещё {points}.</translation>
    </message>
    <message>
        <source>Chuchazo, out with the double blank: {points} more.</source>
        <translation>Чучасо, выход дублем пусто: ещё {points}.</translation>
    </message>
    <message>
        <source>One of the first four hands: {points} more.</source>
        <translation>Один из первых четырёх конов: ещё {points}.</translation>
    </message>
    <message>
        <source>Out with the key: {points} more.</source>
        <translation>Выход ключом: ещё {points}.</translation>
    </message>
    <message>
        <source>Carroça, out with a double: {points} more.</source>
        <translation>Карроса, выход дублем: ещё {points}.</translation>
    </message>
    <message>
        <source>Lá-e-lô, out on either end: {points} more.</source>
        <translation>Ла-э-ло, выход на оба конца: ещё {points}.</translation>
    </message>
    <message>
        <source>Cruzada, out with a double on either end: {points} more.</source>
        <translation>Крузада, выход дублем на оба конца: ещё {points}.</translation>
    </message>
    <message>
        <source>Doubled after a tied block: {points} more.</source>
        <translation>Вдвое после ничейной рыбы: ещё {points}.</translation>
    </message>
    <message>
        <source>Six love: that wipes out the other side’s score, and both start again.</source>
        <translation>Шесть-ноль: счёт соперников сгорает, и все начинают заново.</translation>
    </message>
    <message>
        <source>The closer’s hand is set against the next player’s.</source>
        <translation>Сравнивают руки «рыбака» и следующего.</translation>
    </message>
    <message>
        <source>Lightest hands: {light} against {heavy}.</source>
        <translation>Самые лёгкие руки: {light} и {heavy}.</translation>
    </message>
    <message>
        <source>The sides hold {light} and {heavy}.</source>
        <translation>У сторон {light} и {heavy}.</translation>
    </message>
    <message>
        <source>Pips left: {sum}.</source>
        <translation>Остаток: {sum}.</translation>
    </message>
</context>
<context>
    <name>AskMenu</name>
    <message>
        <source>Tell me</source>
        <translation>Узнать</translation>
    </message>
</context>
<context>
    <name>AttendanceTexts</name>
    <message>
        <source>The host has paused, so the machines wait.</source>
        <translation>Хозяин взял паузу, и боты ждут.</translation>
    </message>
    <message>
        <source>The host has paused.</source>
        <translation>Хозяин взял паузу.</translation>
    </message>
    <message>
        <source>A machine is playing for you.</source>
        <translation>За вас играет бот.</translation>
    </message>
    <message>
        <source>{name} is away.</source>
        <translation>{name} не в сети.</translation>
    </message>
    <message>
        <source>Your tiles may have been seen while you were away.</source>
        <translation>Пока вас не было, ваши кости могли видеть.</translation>
    </message>
    <message>
        <source>the host</source>
        <translation>хозяин</translation>
    </message>
    <message>
        <source>Waiting for {names} to go on.</source>
        <translation>Ещё не готовы: {names}.</translation>
    </message>
    <message>
        <source>A machine is playing for {name}.</source>
        <translation>{name}: пока играет бот.</translation>
    </message>
    <message>
        <source>{name}’s seat has been in other hands since the deal, so its tiles may have been seen.</source>
        <translation>{name}: после раздачи на этом месте играл кто-то другой, и кости могли видеть.</translation>
    </message>
    <message>
        <source>The host has stepped away from the table. Your seat is kept.</source>
        <translation>Хозяин отошёл от стола. Ваше место за вами.</translation>
    </message>
    <message>
        <source>This game has no chair for you. Stay, and the host can seat you at the next.</source>
        <translation>В этой игре для вас нет места. Останьтесь, и хозяин сможет посадить вас в следующей.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>Badges: %1 of %2</source>
        <translation>Значки: %1 из %2</translation>
    </message>
    <message>
        <source>They are earned in finished matches, by the usual rules and without help.</source>
        <translation>Их дают за оконченные партии по обычным правилам и без помощи.</translation>
    </message>
    <message>
        <source>%1, not earned yet</source>
        <translation>%1, ещё не получен</translation>
    </message>
</context>
<context>
    <name>Banter</name>
    <message>
        <source>{name} says: {words}</source>
        <translation>{name}: «{words}»</translation>
    </message>
</context>
<context>
    <name>Bindings</name>
    <message>
        <source>Space</source>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Меню</translation>
    </message>
</context>
<context>
    <name>Boneyard</name>
    <message>
        <source>The rest is yours</source>
        <translation>Остаток ваш</translation>
    </message>
    <message>
        <source>Nothing fits</source>
        <translation>Хода нет</translation>
    </message>
    <message>
        <source>Boneyard</source>
        <translation>Базар</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Вне игры</translation>
    </message>
    <message>
        <source>Boneyard, %1 left</source>
        <translation>На базаре %1</translation>
    </message>
    <message>
        <source>Set aside, %1</source>
        <translation>Вне игры: %1</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Забрать</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Пас</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Хватит</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Взять</translation>
    </message>
</context>
<context>
    <name>Browser</name>
    <message>
        <source>Up one folder</source>
        <translation>На папку выше</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Диск</translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Earlier</source>
        <translation>Ранее</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Позже</translation>
    </message>
    <message>
        <source>○ played · ● as good as the expert</source>
        <translation>○ сыграно · ● не хуже эксперта</translation>
    </message>
</context>
<context>
    <name>ChairDialog</name>
    <message>
        <source>swap chairs</source>
        <translation>обмен мест</translation>
    </message>
    <message>
        <source>Who sits here?</source>
        <translation>Кто здесь сидит?</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Люди</translation>
    </message>
    <message>
        <source>a guest</source>
        <translation>гость</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Новый игрок</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Боты</translation>
    </message>
    <message>
        <source>At least one seat is for a person.</source>
        <translation>Хотя бы одно место — для человека.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Сила</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>Choice</name>
    <message>
        <source>%1, %2 of %3</source>
        <translation>%1, %2 из %3</translation>
    </message>
</context>
<context>
    <name>ClassicPages</name>
    <message>
        <source>Match an end, and draw from the boneyard until you can. Go out, or hold the fewest pips in a block, to score what the others hold. How to play has it all, with pictures.</source>
        <translation>Ставьте кость к концу, а если нечего — берите с базара. Выйдите или останьтесь легче всех при рыбе, и очки чужих рук ваши. Всё с картинками — в разделе «Как играть».</translation>
    </message>
    <message>
        <source>needs a 2</source>
        <translation>нужно 2</translation>
    </message>
    <message>
        <source>needs a 5</source>
        <translation>нужно 5</translation>
    </message>
    <message>
        <source>The classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>It is played as Draw is, but the tiles not dealt stay out of play. When nothing fits, you pass.</source>
        <translation>Как игра «С базаром», но нерозданные кости остаются вне игры. Нет хода — пас.</translation>
    </message>
    <message>
        <source>Many hands end blocked, and the lightest hand scores the others. Shed heavy tiles, and leave open the numbers that a rival has passed on.</source>
        <translation>Кон часто кончается рыбой, и самая лёгкая рука получает очки остальных. Сбрасывайте тяжёлые кости и оставляйте числа, на которые соперник пасовал.</translation>
    </message>
    <message>
        <source>No drawing</source>
        <translation>Без базара</translation>
    </message>
    <message>
        <source>no 3 or 5, so pass:</source>
        <translation>нет 3 и 5 — пас:</translation>
    </message>
    <message>
        <source>Expect a block</source>
        <translation>Ждите рыбы</translation>
    </message>
    <message>
        <source>Make seven</source>
        <translation>Ровно семь</translation>
    </message>
    <message>
        <source>Halves that touch must add up to seven: a 6 takes a 1, a 5 takes a 2, and a 4 takes a 3. Each end’s disc shows the number that it needs. Doubles lie in line.</source>
        <translation>Смежные половинки должны давать семь: к 6 идёт 1, к 5 — 2, к 4 — 3. Кружок у каждого конца показывает нужное число. Дубли лежат вдоль.</translation>
    </message>
    <message>
        <source>needs a 3</source>
        <translation>нужно 3</translation>
    </message>
    <message>
        <source>The matadors</source>
        <translation>Матадоры</translation>
    </message>
    <message>
        <source>These four fit any end, either way round, and only they can follow a blank. If nothing else fits, you must lay one.</source>
        <translation>Эти четыре идут на любой конец любой стороной, и только они идут к пусто. Если другого хода нет, матадора надо ставить.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Подсчёт</translation>
    </message>
    <message>
        <source>Draw until a tile fits, and score as in Draw.</source>
        <translation>Берите, пока не подойдёт. Счёт — как в игре «С базаром».</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>No hand is in play.</source>
        <translation>Сейчас кон не идёт.</translation>
    </message>
    <message>
        <source>That is only for one person against the machine.</source>
        <translation>Это только для игры одного человека с ботом.</translation>
    </message>
    <message>
        <source>That has to wait until the hand is over.</source>
        <translation>Это можно только после кона.</translation>
    </message>
    <message>
        <source>A hint is for your turn, with your tiles up.</source>
        <translation>Совет даётся в ваш ход, когда рука открыта.</translation>
    </message>
    <message>
        <source>The hand is over, so there is no move to hint at.</source>
        <translation>Кон окончен, советовать нечего.</translation>
    </message>
    <message>
        <source>The match is over, so no move can be taken back.</source>
        <translation>Партия окончена, ход отменить нельзя.</translation>
    </message>
    <message>
        <source>You have laid nothing in this hand.</source>
        <translation>В этом кону вы ещё не ставили.</translation>
    </message>
    <message>
        <source>That is for a real match.</source>
        <translation>Это для настоящей партии.</translation>
    </message>
    <message>
        <source>Here you play without help.</source>
        <translation>Здесь играют без помощи.</translation>
    </message>
    <message>
        <source>The coach is thinking…</source>
        <translation>Тренер думает…</translation>
    </message>
    <message>
        <source>No hint is to be had.</source>
        <translation>Совета нет.</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>Ход отменён.</translation>
    </message>
    <message>
        <source>Taken back. It is your turn again.</source>
        <translation>Ход отменён. Снова ваш ход.</translation>
    </message>
    <message>
        <source>Practice: the same deal, and you have the tiles that {name} had.</source>
        <translation>Практика: та же раздача, но у вас кости соперника ({name}).</translation>
    </message>
    <message>
        <source>Practice: try another way. The match stays as it was.</source>
        <translation>Практика: попробуйте иначе. Партия не изменится.</translation>
    </message>
</context>
<context>
    <name>CoachCards</name>
    <message>
        <source>The move that cost most</source>
        <translation>Самый дорогой промах</translation>
    </message>
    <message numerus="yes">
        <source>You have missed this idea %n time(s) lately.</source>
        <translation>
            <numerusform>Недавно вы упустили этот приём %n раз.</numerusform>
            <numerusform>Недавно вы упустили этот приём %n раза.</numerusform>
            <numerusform>Недавно вы упустили этот приём %n раз.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CoachMenu</name>
    <message>
        <source>The expert’s move, and why.</source>
        <translation>Ход эксперта с объяснением.</translation>
    </message>
    <message>
        <source>Go back to before the last tile you laid.</source>
        <translation>Вернуть последнюю поставленную кость.</translation>
    </message>
    <message>
        <source>All tiles face up, and each choice judged.</source>
        <translation>Все кости открыты, каждый ход оценён.</translation>
    </message>
    <message>
        <source>Practise the same deal with a rival’s tiles, and compare.</source>
        <translation>Сыграть ту же раздачу за соперника и сравнить.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>A match on the ladder has no hints or take-backs.</source>
        <translation>На лестнице нет советов и отмены ходов.</translation>
    </message>
    <message>
        <source>After a hint or a take-back, the match sets no best score and earns nothing. A review or a swap is free.</source>
        <translation>После совета или отмены хода партия не даёт ни рекордов, ни наград. Разбор и обмен местами не в счёт.</translation>
    </message>
</context>
<context>
    <name>Coaching</name>
    <message>
        <source>Draw: nothing fits.</source>
        <translation>Берите: хода нет.</translation>
    </message>
    <message>
        <source>Pass: you have had your draw, and nothing fits.</source>
        <translation>Пасуйте: вы уже брали, а хода нет.</translation>
    </message>
    <message>
        <source>Pass: nothing fits, and you cannot draw.</source>
        <translation>Пасуйте: хода нет, а брать нельзя.</translation>
    </message>
    <message>
        <source>{move} is as good.</source>
        <translation>{move} не хуже.</translation>
    </message>
    <message>
        <source>Still, {move} comes to much the same.</source>
        <translation>Впрочем, {move} даёт почти то же.</translation>
    </message>
    <message>
        <source>Lay {move}.</source>
        <translation>Ход: {move}.</translation>
    </message>
    <message>
        <source>Choose {move}.</source>
        <translation>Совет: {move}.</translation>
    </message>
    <message>
        <source>You are about to lay {move}.</source>
        <translation>Сейчас вы поставите {move}.</translation>
    </message>
    <message>
        <source>{name} is about to lay {move}.</source>
        <translation>Сейчас {name} поставит {move}.</translation>
    </message>
    <message>
        <source>You are about to choose {move}.</source>
        <translation>Ваш выбор сейчас: {move}.</translation>
    </message>
    <message>
        <source>{name} is about to choose {move}.</source>
        <translation>Сейчас {name} выберет: {move}.</translation>
    </message>
    <message>
        <source>What came of {move}: {outcome}</source>
        <translation>Что дал ход {move}: {outcome}</translation>
    </message>
    <message>
        <source>played</source>
        <translation>было</translation>
    </message>
    <message>
        <source>better</source>
        <translation>лучше</translation>
    </message>
    <message>
        <source>here</source>
        <translation>сюда</translation>
    </message>
    <message>
        <source>You ended this hand {margin}.</source>
        <translation>Ваш итог кона: {margin}.</translation>
    </message>
    <message>
        <source>{name} ended this hand {margin}.</source>
        <translation>{name}: итог кона {margin}.</translation>
    </message>
    <message>
        <source>{names} ended this hand {margin}.</source>
        <translation>{names}: итог кона {margin}.</translation>
    </message>
    <message>
        <source>You are {margin} over all hands.</source>
        <translation>Ваш итог всех конов: {margin}.</translation>
    </message>
    <message>
        <source>{name} is {margin} over all hands.</source>
        <translation>{name}: итог всех конов {margin}.</translation>
    </message>
    <message>
        <source>{names} are {margin} over all hands.</source>
        <translation>{names}: итог всех конов {margin}.</translation>
    </message>
    <message>
        <source>Luck: with the best play all round, these tiles came to about {luck}. Take off {cost} for play short of the best, and add {rivals} that rivals handed back.</source>
        <translation>Удача: при лучшей игре всех эти кости дали бы примерно {luck}. Вычтите {cost} за неточную игру и прибавьте {rivals} за промахи соперников.</translation>
    </message>
    <message>
        <source>Good choices: {good}. Not far off: {close}. Mistakes: {mistakes}.</source>
        <translation>Хороших ходов: {good}. Неточных: {close}. Ошибок: {mistakes}.</translation>
    </message>
    <message>
        <source>A mistake with the match at stake: {move} was right.</source>
        <translation>Ошибка, когда решалась партия. Верный ход — {move}.</translation>
    </message>
    <message>
        <source>A good move, with the match at stake.</source>
        <translation>Хороший ход, когда решалась партия.</translation>
    </message>
    <message>
        <source>A good move: better than {move} by {points}.</source>
        <translation>Хороший ход: {move} хуже, разница — {points}.</translation>
    </message>
    <message>
        <source>The best choice.</source>
        <translation>Лучший выбор.</translation>
    </message>
    <message>
        <source>As good as {move}.</source>
        <translation>Не хуже, чем {move}.</translation>
    </message>
    <message>
        <source>Not far off, but {move} was better by {points}.</source>
        <translation>Неплохо, но {move} лучше, разница — {points}.</translation>
    </message>
    <message>
        <source>A mistake: {move} was better by {points}.</source>
        <translation>Ошибка: {move} лучше, разница — {points}.</translation>
    </message>
</context>
<context>
    <name>Consolation</name>
    <message>
        <source>The coach finds no fault in your play. The tiles will turn.</source>
        <translation>Тренер не нашёл у вас ошибок. Ещё повезёт.</translation>
    </message>
    <message>
        <source>A good game, and there is always the next.</source>
        <translation>Хорошая игра, а впереди следующая.</translation>
    </message>
</context>
<context>
    <name>ControlsHelp</name>
    <message>
        <source>With a screen reader</source>
        <translation>С экранным диктором</translation>
    </message>
    <message>
        <source>Every move is announced, with the open ends after it. The two ends are called L and R, by where they now lie, and a spinner adds U and D. After a hand, move left and right to read the result line by line. Round one screen, your own tiles are spoken only when you move to them or ask, so headphones are a good idea.</source>
        <translation>Каждый ход объявляется, а за ним — открытые концы. Два конца зовутся Л и П, по тому, где они сейчас лежат; крест добавляет В и Н. После кона читайте итог по строкам, двигаясь влево и вправо. За одним экраном ваши кости называются, только когда вы переходите к ним или спрашиваете, так что пригодятся наушники.</translation>
    </message>
    <message>
        <source>Mouse and touch</source>
        <translation>Мышь и касания</translation>
    </message>
    <message>
        <source>Tap a raised tile to lay it, then L or R if it fits both ends. Or drag it to an end. Drag a tile along your hand to put it in your own order. Tap the boneyard to draw or pass, and the score pad to open it. A tap or a key hurries the deal and the machine. Pinch or scroll to enlarge the table, and drag it about.</source>
        <translation>Нажмите на поднятую кость, чтобы поставить её, затем Л или П, если она идёт на оба конца. Или перетащите её к концу. Тяните кости вдоль руки, чтобы расставить по-своему. Нажмите на базар, чтобы взять или спасовать, и на блокнот со счётом, чтобы раскрыть его. Касание или клавиша торопит раздачу и бота. Стол можно увеличить щипком или колесом и двигать.</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Геймпад</translation>
    </message>
    <message>
        <source>Move with the D-pad or the left stick. The right stick enlarges the table and moves it. Round one screen, pass one controller along or take one each.</source>
        <translation>Перемещайтесь крестовиной или левым стиком. Правый стик увеличивает и двигает стол. За одним экраном передавайте геймпад или возьмите каждый свой.</translation>
    </message>
    <message>
        <source>Go back, or draw or pass</source>
        <translation>Назад, взять или пас</translation>
    </message>
    <message>
        <source>Change tab or page</source>
        <translation>Другая вкладка или страница</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>Ask about the table</source>
        <translation>Спросить о столе</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Enter always lays or chooses. Tab and Shift+Tab go through the controls. Esc closes or goes back, and otherwise pauses. Shift with a direction moves an enlarged table. The keys below can be changed in Settings.</source>
        <translation>Enter всегда ставит или выбирает. Tab и Shift+Tab перебирают элементы. Esc закрывает или возвращает, иначе ставит паузу. Shift с направлением двигает увеличенный стол. Клавиши ниже можно сменить в опциях.</translation>
    </message>
</context>
<context>
    <name>CountingPages</name>
    <message>
        <source>After each tile the open ends are added up. If they make 5, 10, 15 or any other multiple of five, you score that at once.</source>
        <translation>После хода открытые концы складывают. Если вышло 5, 10, 15 или другое кратное пяти, эти очки сразу ваши.</translation>
    </message>
    <message>
        <source>A double at the tip of an arm counts both its halves, and so does a lone first tile.</source>
        <translation>У дубля на конце ветки считаются обе половинки, как и у одинокой первой кости.</translation>
    </message>
    <message>
        <source>The first double is the spinner. Once both its long sides are covered, it stops counting and opens two more ends, U above and D below. They count only when they have a tile.</source>
        <translation>Первый дубль — крест. Когда закрыты оба его бока, он больше не считается и открывает ещё два конца: В сверху и Н снизу. Они считаются, только когда на них есть кость.</translation>
    </message>
    <message>
        <source>Draw until a tile fits. Going out, or being lightest in a block, scores the others’ pips rounded to the nearest five, and you lead the next hand with any tile. The first to 150 wins at once, even in mid-hand.</source>
        <translation>Берите, пока не подойдёт. Кто вышел или легче всех при рыбе, получает очки остальных, округлённые до пяти, и заходит в новом кону с любой кости. Первый, кто набрал 150, побеждает сразу, даже посреди кона.</translation>
    </message>
    <message>
        <source>Count the ends</source>
        <translation>Сумма концов</translation>
    </message>
    <message>
        <source>1 + 4 scores 5</source>
        <translation>1 + 4 даёт 5</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Дубли</translation>
    </message>
    <message>
        <source>12 + 3 scores 15</source>
        <translation>12 + 3 даёт 15</translation>
    </message>
    <message>
        <source>The spinner</source>
        <translation>Крест</translation>
    </message>
    <message>
        <source>The end of a hand</source>
        <translation>Конец кона</translation>
    </message>
    <message>
        <source>It is All Fives with three for five. If the open ends add up to 3, 6, 9 or any other multiple of three, you score that at once. A double at a tip counts both halves, and the first double is a spinner.</source>
        <translation>Это «Пятёрки», только с тройками. Если сумма открытых концов — 3, 6, 9 или другое кратное трём, вы сразу получаете эти очки. У дубля на конце считаются обе половинки, а первый дубль — крест.</translation>
    </message>
    <message>
        <source>2 + 4 scores 6</source>
        <translation>2 + 4 даёт 6</translation>
    </message>
    <message>
        <source>The winner scores the others’ pips, rounded to the nearest three. The first to 150 wins at once.</source>
        <translation>Победитель получает очки остальных, округлённые до трёх. Кто набрал 150, сразу побеждает.</translation>
    </message>
    <message>
        <source>Add up the two ends, with both halves of a double. You score a point for each five if five divides the count, and for each three if three does. Going out scores one more.</source>
        <translation>Сложите оба конца, у дубля — обе половинки. Если сумма делится на пять, вы получаете очко за каждую пятёрку, если на три — за каждую тройку. Выход даёт ещё одно.</translation>
    </message>
    <message>
        <source>15 scores 3 + 5</source>
        <translation>15 даёт 3 + 5</translation>
    </message>
    <message>
        <source>Exactly 61</source>
        <translation>Ровно 61</translation>
    </message>
    <message>
        <source>Nobody draws, and a block scores nothing. You must reach 61 exactly: a lay that would take you past it scores nothing at all.</source>
        <translation>Базара нет, а рыба очков не даёт. Набрать нужно ровно 61: ход с перебором не даёт ничего.</translation>
    </message>
    <message>
        <source>Both ends alike</source>
        <translation>Равные концы</translation>
    </message>
    <message>
        <source>Leave the same number at both ends to score 2, or 3 with a double at either tip. The lowest double leads, and scores 2.</source>
        <translation>Оставьте на обоих концах одно число и получите 2, а с дублем на конце — 3. Заходит младший дубль, он даёт 2.</translation>
    </message>
    <message>
        <source>scores 2</source>
        <translation>даёт 2</translation>
    </message>
    <message>
        <source>Draw until a tile fits, leaving the last two. Going out scores 2. So does a block, for the lightest hand with no double. The first to 15 wins.</source>
        <translation>Берите, пока не подойдёт, но две последние оставьте. Выход даёт 2. Рыба тоже — самой лёгкой руке без дублей. Игра идёт до 15.</translation>
    </message>
</context>
<context>
    <name>Courses</name>
    <message numerus="yes">
        <source>{lesson}: finished with %n star(s).</source>
        <translation>
            <numerusform>{lesson}: пройдено, %n звезда.</numerusform>
            <numerusform>{lesson}: пройдено, %n звезды.</numerusform>
            <numerusform>{lesson}: пройдено, %n звёзд.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
    <message>
        <source>Not taken yet</source>
        <translation>Не пройден</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>%1’s tiles</source>
        <translation>Кости: %1</translation>
    </message>
    <message>
        <source>Press %1 or tap to look</source>
        <translation>Открыть: %1 или касание</translation>
    </message>
</context>
<context>
    <name>DailyTexts</name>
    <message>
        <source>{game}, deal {number}</source>
        <translation>{game}, раздача {number}</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Идёт игра</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Не сыграно</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n очко</numerusform>
            <numerusform>%n очка</numerusform>
            <numerusform>%n очков</numerusform>
        </translation>
    </message>
    <message>
        <source>{ours} to {theirs}</source>
        <translation>{ours} на {theirs}</translation>
    </message>
    <message>
        <source>You finished on {score}.</source>
        <translation>Ваш итог: {score}.</translation>
    </message>
    <message>
        <source>In practice you finished on {score}.</source>
        <translation>Ваш итог на практике: {score}.</translation>
    </message>
    <message>
        <source>The expert is still playing these tiles.</source>
        <translation>Эксперт ещё играет этими костями.</translation>
    </message>
    <message>
        <source>With your tiles the expert finished on {score}: {how}.</source>
        <translation>Итог эксперта с вашими костями — {score}: {how}.</translation>
    </message>
    <message>
        <source>Right choices: {right} of {all}.</source>
        <translation>Верных решений: {right} из {all}.</translation>
    </message>
    <message>
        <source>{played} of 3 played: {how}.</source>
        <translation>Сыграно {played} из 3: {how}.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Серия: %n день.</numerusform>
            <numerusform>Серия: %n дня.</numerusform>
            <numerusform>Серия: %n дней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the hand of Draw to start a streak.</source>
        <translation>Сыграйте кон «С базаром» и начните серию.</translation>
    </message>
    <message>
        <source>(expert {score})</source>
        <translation>(эксперт {score})</translation>
    </message>
    <message>
        <source>streak {days}</source>
        <translation>серия {days}</translation>
    </message>
    <message>
        <source>Dominoes {day}: {results}</source>
        <translation>Домино {day}: {results}</translation>
    </message>
    <message>
        <source>you did better</source>
        <translation>у вас лучше</translation>
    </message>
    <message>
        <source>the expert did better</source>
        <translation>у эксперта лучше</translation>
    </message>
    <message>
        <source>you were level</source>
        <translation>у вас вровень</translation>
    </message>
</context>
<context>
    <name>DayPage</name>
    <message>
        <source>Today’s deals</source>
        <translation>Раздачи дня</translation>
    </message>
    <message>
        <source>Another day’s deals</source>
        <translation>Раздачи другого дня</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 another month</source>
        <translation>Стрелки · %1 — выбор · %2 — другой месяц</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Копировать итог</translation>
    </message>
    <message>
        <source>Finish yesterday’s hand</source>
        <translation>Доиграть вчерашний</translation>
    </message>
    <message>
        <source>Back to today</source>
        <translation>На сегодня</translation>
    </message>
    <message>
        <source>Everybody gets the same tiles, and the expert plays them too. Your first attempt counts, and has no hints.</source>
        <translation>У всех одни и те же кости, ими играет и эксперт. В зачёт идёт первая попытка, без советов.</translation>
    </message>
</context>
<context>
    <name>Descriptions</name>
    <message>
        <source>The hand is face down.</source>
        <translation>Рука закрыта.</translation>
    </message>
    <message>
        <source>The rest: {tiles}.</source>
        <translation>Остальные: {tiles}.</translation>
    </message>
    <message>
        <source>None fits: {tiles}.</source>
        <translation>Не подходят: {tiles}.</translation>
    </message>
    <message>
        <source>Boneyard: {count}.</source>
        <translation>Базар: {count}.</translation>
    </message>
    <message>
        <source>Unseen tiles with {counts}.</source>
        <translation>Скрытые кости. {counts}.</translation>
    </message>
    <message>
        <source>Scores. {scores}</source>
        <translation>Счёт. {scores}</translation>
    </message>
    <message>
        <source>Scores. {scores} The lowest wins; {goal}.</source>
        <translation>Счёт. {scores} Побеждает меньший; {goal}.</translation>
    </message>
    <message>
        <source>Scores. {scores} First to {target}.</source>
        <translation>Счёт. {scores} Игра до {target}.</translation>
    </message>
    <message>
        <source>Scores. {scores} Reaching {target} loses.</source>
        <translation>Счёт. {scores} Кто набрал {target}, проиграл.</translation>
    </message>
    <message>
        <source>{name}, on turn: score {score}, {count}</source>
        <translation>{name}, сейчас ход: счёт {score}, {count}</translation>
    </message>
    <message>
        <source>{name}: score {score}, {count}</source>
        <translation>{name}: счёт {score}, {count}</translation>
    </message>
    <message>
        <source>partner</source>
        <translation>в паре</translation>
    </message>
    <message>
        <source>You held {tiles}: {pips} in all.</source>
        <translation>У вас остались {tiles}: всего {pips}.</translation>
    </message>
    <message>
        <source>{name} held {tiles}: {pips} in all.</source>
        <translation>{name}, остаток — {tiles}: всего {pips}.</translation>
    </message>
    <message>
        <source>You hold {tiles}: {pips} in all.</source>
        <translation>У вас {tiles}: всего {pips}.</translation>
    </message>
    <message>
        <source>{name} holds {tiles}: {pips} in all.</source>
        <translation>{name} держит {tiles}: всего {pips}.</translation>
    </message>
    <message>
        <source>In your hand: {tiles}.</source>
        <translation>У вас в руке: {tiles}.</translation>
    </message>
    <message>
        <source>In the hand of {name}: {tiles}.</source>
        <translation>{name} держит: {tiles}.</translation>
    </message>
    <message>
        <source>Boneyard: {tiles}.</source>
        <translation>Базар: {tiles}.</translation>
    </message>
    <message>
        <source>Hand {hand}: you scored {points}.</source>
        <translation>Кон {hand}: вы получили {points}.</translation>
    </message>
    <message>
        <source>Hand {hand}: {name} scored {points}.</source>
        <translation>Кон {hand}: {name} получает {points}.</translation>
    </message>
    <message>
        <source>Hand {hand}: {names} scored {points}.</source>
        <translation>Кон {hand}: {names} получили {points}.</translation>
    </message>
    <message>
        <source>Hand {hand}: no score.</source>
        <translation>Кон {hand}: без очков.</translation>
    </message>
</context>
<context>
    <name>Devices</name>
    <message>
        <source>Cross</source>
        <translation>Крест</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>%1, page %2 of %3</source>
        <translation>%1, лист %2 из %3</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>EndMarker</name>
    <message>
        <source>Lay it on %1</source>
        <translation>Поставить: %1</translation>
    </message>
</context>
<context>
    <name>EnginePages</name>
    <message>
        <source>The lowest wins</source>
        <translation>Кто меньше</translation>
    </message>
    <message>
        <source>When somebody goes out, or nobody can lay, each player scores the pips that they still hold. The next hand starts from the next double down. After the last hand, the lowest total wins.</source>
        <translation>Когда кто-то вышел или хода нет ни у кого, каждый записывает очки своей руки. Новый кон начинают со следующего дубля по убыванию. После последнего кона побеждает меньшая сумма.</translation>
    </message>
</context>
<context>
    <name>EngineSentences</name>
    <message>
        <source>{tile}, does not fit</source>
        <translation>{tile}, не идёт</translation>
    </message>
    <message>
        <source>{tile}, goes on {places}</source>
        <translation>{tile}, идёт на {places}</translation>
    </message>
    <message>
        <source>No place is open.</source>
        <translation>Открытых мест нет.</translation>
    </message>
    <message>
        <source>The engine is {tile}.</source>
        <translation>Паровоз — {tile}.</translation>
    </message>
    <message>
        <source>The {tile} does not fit: it would need {numbers}.</source>
        <translation>{tile} не подходит: нужно {numbers}.</translation>
    </message>
    <message>
        <source>Each scores the pips left in hand. Lowest total: {names}, with {total}.</source>
        <translation>Каждый пишет очки своей руки. Меньше всех: {names}, счёт {total}.</translation>
    </message>
    <message>
        <source>The double blank costs {points}.</source>
        <translation>Дубль пусто стоит {points}.</translation>
    </message>
    <message>
        <source>Match over.</source>
        <translation>Конец партии.</translation>
    </message>
    <message>
        <source>Nothing fits, so draw. In this game you draw only one tile.</source>
        <translation>Хода нет, берите. В этой игре берут только одну кость.</translation>
    </message>
    <message>
        <source>The pips left in your hand count against you, so shed the heavy tiles.</source>
        <translation>Очки, оставшиеся в руке, идут вам в минус: сбрасывайте тяжёлые кости.</translation>
    </message>
</context>
<context>
    <name>Exhibit</name>
    <message>
        <source>in hand</source>
        <translation>в руке</translation>
    </message>
    <message>
        <source>unseen</source>
        <translation>скрыта</translation>
    </message>
    <message>
        <source>laid</source>
        <translation>вышла</translation>
    </message>
</context>
<context>
    <name>ExplanationScreen</name>
    <message>
        <source>Take the lesson</source>
        <translation>Пройти урок</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Saved as {path}</source>
        <translation>Сохранено: {path}</translation>
    </message>
    <message>
        <source>It could not be saved: {cause}.</source>
        <translation>Не удалось сохранить: {cause}.</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>диск заполнен</translation>
    </message>
    <message>
        <source>the folder may not be written to</source>
        <translation>запись в папку запрещена</translation>
    </message>
    <message>
        <source>a file stands where a folder should be</source>
        <translation>на месте папки лежит файл</translation>
    </message>
    <message>
        <source>another copy of the game is using the folder</source>
        <translation>папка занята другой копией игры</translation>
    </message>
</context>
<context>
    <name>FeetPages</name>
    <message>
        <source>The engine</source>
        <translation>Паровоз</translation>
    </message>
    <message>
        <source>Each hand starts from a double, the engine, which takes four tiles before anything else is laid. Lay one tile a turn, on any end. If you cannot, draw one, and pass if that does not fit.</source>
        <translation>Кон начинается с дубля, паровоза: сначала к нему ставят четыре кости. За ход ставьте одну кость на любой конец. Если нечего, возьмите одну, а не подойдёт — пасуйте.</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Лапы</translation>
    </message>
    <message>
        <source>Every other double is a foot, and needs three toes before anybody may lay elsewhere. The toes still owed are lit.</source>
        <translation>Любой другой дубль — лапа: пока у неё нет трёх пальцев, больше никуда ставить нельзя. Недостающие подсвечены.</translation>
    </message>
    <message>
        <source>takes</source>
        <translation>ждёт</translation>
    </message>
    <message>
        <source>Double blank</source>
        <translation>Дубль пусто</translation>
    </message>
    <message>
        <source>Being left with it costs 50.</source>
        <translation>Остаться с ним стоит 50.</translation>
    </message>
    <message>
        <source>At this table</source>
        <translation>На столе</translation>
    </message>
    <message>
        <source>Once the felt is full, each foot lies by itself and shows only the last tile of each toe. Ask for the line to see them all.</source>
        <translation>Когда стол заполнен, каждая лапа лежит отдельно, и видна лишь последняя кость каждого пальца. Чтобы увидеть все, спросите о линии.</translation>
    </message>
</context>
<context>
    <name>FeetPicture</name>
    <message>
        <source>The feet</source>
        <translation>Лапы</translation>
    </message>
</context>
<context>
    <name>FeetSentences</name>
    <message>
        <source>the {tile}</source>
        <translation>{tile}</translation>
    </message>
    <message>
        <source>the {tile} against {other}</source>
        <translation>{tile} на {other}</translation>
    </message>
    <message numerus="yes">
        <source>The double {number} needs %n more tile(s) first.</source>
        <translation>
            <numerusform>Сначала к дублю {number} нужна ещё %n кость.</numerusform>
            <numerusform>Сначала к дублю {number} нужны ещё %n кости.</numerusform>
            <numerusform>Сначала к дублю {number} нужно ещё %n костей.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ends show {numbers}.</source>
        <translation>На концах {numbers}.</translation>
    </message>
    <message>
        <source>Laid since: {tiles}.</source>
        <translation>Затем: {tiles}.</translation>
    </message>
    <message>
        <source>The engine takes four tiles before anything else is laid.</source>
        <translation>Сначала к паровозу ставят четыре кости.</translation>
    </message>
    <message>
        <source>The felt is full, so each foot lies by itself. Dim tiles are done with.</source>
        <translation>Стол заполнен, и лапы лежат отдельно. Тусклые кости уже отыграли.</translation>
    </message>
    <message>
        <source>A double is a foot: it needs three toes before anybody lays elsewhere.</source>
        <translation>Дубль — это лапа: пока нет трёх пальцев, больше никуда ставить нельзя.</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>Choose a folder</source>
        <translation>Выбор папки</translation>
    </message>
    <message>
        <source>Open a match</source>
        <translation>Открыть партию</translation>
    </message>
    <message>
        <source>Choose a record, or drop one on the window at any time.</source>
        <translation>Выберите запись или в любой момент перетащите её в окно.</translation>
    </message>
    <message>
        <source>Save in this folder</source>
        <translation>Сохранить в эту папку</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Dominoes is already open, so nothing played in this window is saved.</source>
        <translation>«Домино» уже открыто, поэтому игра в этом окне не сохраняется.</translation>
    </message>
    <message>
        <source>{file} was missing, so its last good copy is used.</source>
        <translation>Файл {file} пропал; взята последняя целая копия.</translation>
    </message>
    <message>
        <source>{file} is from a newer version of Dominoes, so it is left as it is.</source>
        <translation>Файл {file} — из более новой версии игры и оставлен как есть.</translation>
    </message>
    <message>
        <source>{file} cannot be read, so it is left as it is.</source>
        <translation>Файл {file} не читается и оставлен как есть.</translation>
    </message>
    <message numerus="yes">
        <source>%n past match(es) had gone missing, and came back from spare/.</source>
        <translation>
            <numerusform>%n прошлая партия пропала и восстановлена из spare/.</numerusform>
            <numerusform>%n прошлые партии пропали и восстановлены из spare/.</numerusform>
            <numerusform>%n прошлых партий пропали и восстановлены из spare/.</numerusform>
        </translation>
    </message>
    <message>
        <source>{file} was damaged and is set aside as {kept}; its last good copy is used.</source>
        <translation>Файл {file} повреждён и отложен как {kept}; взята последняя целая копия.</translation>
    </message>
    <message>
        <source>{file} was damaged and is set aside as {kept}; what is sound in it is used.</source>
        <translation>Файл {file} повреждён и отложен как {kept}; взято то, что уцелело.</translation>
    </message>
    <message>
        <source>{file} was damaged and is set aside as {kept}; it had no good copy.</source>
        <translation>Файл {file} повреждён и отложен как {kept}; целой копии нет.</translation>
    </message>
</context>
<context>
    <name>FiveUpPages</name>
    <message>
        <source>Count the ends</source>
        <translation>Сумма концов</translation>
    </message>
    <message>
        <source>After each tile the open ends are added up. If they make a multiple of five, you peg one point for each five. The first to 61 wins at once.</source>
        <translation>После каждого хода открытые концы складывают. Если сумма кратна пяти, вы получаете очко за каждую пятёрку. Кто набрал 61, сразу побеждает.</translation>
    </message>
    <message>
        <source>12 + 3 pegs 3</source>
        <translation>12 + 3 даёт 3</translation>
    </message>
    <message>
        <source>Every double spins</source>
        <translation>Любой дубль — крест</translation>
    </message>
    <message>
        <source>A double takes a tile on each long side, and then one on each end. It counts both its halves until both long sides are covered, and nothing after that.</source>
        <translation>К дублю ставят по кости с каждого бока, а затем с каждого торца. Пока не закрыты оба бока, считаются обе его половинки, потом — ничего.</translation>
    </message>
    <message>
        <source>2 + 0 is 2</source>
        <translation>2 + 0 = 2</translation>
    </message>
    <message>
        <source>The end of a hand</source>
        <translation>Конец кона</translation>
    </message>
    <message>
        <source>Each player has five tiles, and draws until one fits. Going out, or being lightest in a block, pegs the others’ pips to the nearest five. Whoever went out leads any tile.</source>
        <translation>У каждого пять костей; берут, пока не подойдёт. Кто вышел или легче всех при рыбе, получает очко за каждые пять в чужих руках, с округлением. Вышедший заходит с любой.</translation>
    </message>
</context>
<context>
    <name>FiveUpSentences</name>
    <message>
        <source>the {tile}</source>
        <translation>{tile}</translation>
    </message>
    <message>
        <source>the {tile} against {other}</source>
        <translation>{tile} на {other}</translation>
    </message>
    <message>
        <source>The ends show {numbers}.</source>
        <translation>На концах {numbers}.</translation>
    </message>
    <message>
        <source>Pips left: {sum}. To the nearest five, that pegs {points}.</source>
        <translation>Остаток: {sum}. С округлением до пяти это {points}.</translation>
    </message>
    <message>
        <source>The ends are added up. A multiple of five pegs one point for each five.</source>
        <translation>Концы складывают. Сумма, кратная пяти, даёт очко за каждую пятёрку.</translation>
    </message>
    <message>
        <source>A double counts both its halves until both long sides are covered.</source>
        <translation>Пока не закрыты оба бока дубля, считаются обе половинки.</translation>
    </message>
    <message>
        <source>Every double is a spinner. With both sides covered it counts nothing, and takes two more.</source>
        <translation>Любой дубль — крест. С закрытыми боками он не считается и принимает ещё две кости.</translation>
    </message>
</context>
<context>
    <name>ForcedMoves</name>
    <message>
        <source>There is only one move, so it is played for you.</source>
        <translation>Ход только один, и он сделан за вас.</translation>
    </message>
</context>
<context>
    <name>FriendsDialog</name>
    <message>
        <source>Play with friends</source>
        <translation>Игра с друзьями</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Открыть стол</translation>
    </message>
    <message>
        <source>Friends use their phones as their racks, or join from their own computers</source>
        <translation>Друзья держат кости в телефонах или играют со своих компьютеров</translation>
    </message>
    <message>
        <source>Join a table</source>
        <translation>Сесть за стол</translation>
    </message>
    <message>
        <source>With the link that its host gives you</source>
        <translation>По ссылке от хозяина стола</translation>
    </message>
</context>
<context>
    <name>FriendsMenus</name>
    <message>
        <source>Link</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>Stop hosting?</source>
        <translation>Закрыть стол?</translation>
    </message>
    <message>
        <source>Your guests are sent away, their seats come to this screen, and the link stops working.</source>
        <translation>Гости отключатся, их места перейдут на этот экран, а ссылка перестанет работать.</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Закрыть стол</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1: убрать?</translation>
    </message>
    <message>
        <source>A machine plays their seat while you host this match.</source>
        <translation>Пока вы ведёте эту партию, на этом месте будет играть бот.</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
</context>
<context>
    <name>GameChoice</name>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
</context>
<context>
    <name>GameTexts</name>
    <message>
        <source>Draw</source>
        <translation>С базаром</translation>
    </message>
    <message>
        <source>Match the ends, and draw when nothing fits.</source>
        <translation>Ставьте к концам, а нет хода — на базар.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Без базара</translation>
    </message>
    <message>
        <source>No drawing: when nothing fits, you pass.</source>
        <translation>Брать нельзя: нет хода — пас.</translation>
    </message>
    <message>
        <source>Matador</source>
        <translation>Матадор</translation>
    </message>
    <message>
        <source>Halves that touch must add up to seven.</source>
        <translation>Смежные половинки должны давать семь.</translation>
    </message>
    <message>
        <source>Mexican Train</source>
        <translation>Мексиканский поезд</translation>
    </message>
    <message>
        <source>Build your own train, and empty your hand first.</source>
        <translation>Стройте свой поезд и выходите первым.</translation>
    </message>
    <message>
        <source>Chicken Foot</source>
        <translation>Куриная лапа</translation>
    </message>
    <message>
        <source>Every double grows three toes.</source>
        <translation>У каждого дубля три пальца.</translation>
    </message>
    <message>
        <source>All Fives</source>
        <translation>Пятёрки</translation>
    </message>
    <message>
        <source>Score whenever the ends add up to a multiple of five.</source>
        <translation>Очки дают за сумму концов, кратную пяти.</translation>
    </message>
    <message>
        <source>All Threes</source>
        <translation>Тройки</translation>
    </message>
    <message>
        <source>Score whenever the ends add up to a multiple of three.</source>
        <translation>Очки дают за сумму концов, кратную трём.</translation>
    </message>
    <message>
        <source>Fives and Threes</source>
        <translation>Пятёрки и тройки</translation>
    </message>
    <message>
        <source>The pub game: count both, and land on 61 exactly.</source>
        <translation>Игра пабов: считайте те и другие, до 61 ровно.</translation>
    </message>
    <message>
        <source>Bergen</source>
        <translation>Берген</translation>
    </message>
    <message>
        <source>Score by making both ends alike.</source>
        <translation>Очки дают за равные концы.</translation>
    </message>
    <message>
        <source>Five-Up</source>
        <translation>Файв-ап</translation>
    </message>
    <message>
        <source>Every double spins, and fives are pegged.</source>
        <translation>Любой дубль — крест, очки за пятёрки.</translation>
    </message>
    <message>
        <source>Kozel</source>
        <translation>Козёл</translation>
    </message>
    <message>
        <source>The Russian goat: reach 101, and you lose.</source>
        <translation>Наш, дворовый: набрали 101 — проиграли.</translation>
    </message>
    <message>
        <source>Texas 42</source>
        <translation>Техас 42</translation>
    </message>
    <message>
        <source>Bid, name trump and take tricks, for marks.</source>
        <translation>Заявки, козыри и взятки; счёт в марках.</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Пары</translation>
    </message>
    <message>
        <source>Two against two, with every tile dealt.</source>
        <translation>Двое на двое, розданы все кости.</translation>
    </message>
    <message>
        <source>Cuban</source>
        <translation>Куба</translation>
    </message>
    <message>
        <source>Two against two with a double-nine set.</source>
        <translation>Двое на двое, набор до дубля девять.</translation>
    </message>
    <message>
        <source>Dominican</source>
        <translation>Доминикана</translation>
    </message>
    <message>
        <source>To 200, with a bonus for making the others pass.</source>
        <translation>До 200, с премией за чужие пасы.</translation>
    </message>
    <message>
        <source>Puerto Rican</source>
        <translation>Пуэрто-Рико</translation>
    </message>
    <message>
        <source>To 500, with big bonuses for how you go out.</source>
        <translation>До 500, с большими премиями за выход.</translation>
    </message>
    <message>
        <source>Jamaican</source>
        <translation>Ямайка</translation>
    </message>
    <message>
        <source>Six love: win six hands while they win none.</source>
        <translation>Шесть-ноль: выиграйте шесть конов всухую.</translation>
    </message>
    <message>
        <source>Brazilian</source>
        <translation>Бразилия</translation>
    </message>
    <message>
        <source>To six. The right last tile scores up to four.</source>
        <translation>До шести. Удачный выход даёт до четырёх.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>For up to eight</source>
        <translation>До восьми</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>На сумму</translation>
    </message>
    <message>
        <source>Two against two</source>
        <translation>Двое на двое</translation>
    </message>
    <message>
        <source>{fewest} to {most} players</source>
        <translation>Игроков: от {fewest} до {most}</translation>
    </message>
    <message>
        <source>{most} players</source>
        <translation>Игроков: {most}</translation>
    </message>
    <message>
        <source>{seats}, about {minutes} minutes</source>
        <translation>{seats}, около {minutes} мин</translation>
    </message>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>Игроков: {fewest}–{most}</translation>
    </message>
    <message>
        <source>{seats} · {minutes} min</source>
        <translation>{seats} · {minutes} мин</translation>
    </message>
    <message>
        <source>{fewest} or {most} players</source>
        <translation>Игроков: {fewest} или {most}</translation>
    </message>
</context>
<context>
    <name>GamesHelp</name>
    <message>
        <source>The match on the table</source>
        <translation>Партия на столе</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>All the games</source>
        <translation>Все игры</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 on a game shows its rules</source>
        <translation>Стрелки · %1 — выбор · %2 на игре — её правила</translation>
    </message>
</context>
<context>
    <name>Gaps</name>
    <message>
        <source>You drew on {numbers}</source>
        <translation>Вы брали в ответ на {numbers}</translation>
    </message>
    <message>
        <source>{name} drew on {numbers}</source>
        <translation>{name} берёт в ответ на {numbers}</translation>
    </message>
    <message>
        <source>You were stuck on {numbers}</source>
        <translation>Вы пасовали на {numbers}</translation>
    </message>
    <message>
        <source>{name} was stuck on {numbers}</source>
        <translation>{name} пасует на {numbers}</translation>
    </message>
</context>
<context>
    <name>Glances</name>
    <message>
        <source>Beat {name} at {game}</source>
        <translation>{game}: вас ждёт {name}</translation>
    </message>
    <message>
        <source>At the top in {game}</source>
        <translation>{game}: вершина</translation>
    </message>
    <message>
        <source>{earned} of {all} badges</source>
        <translation>Значки: {earned} из {all}</translation>
    </message>
    <message>
        <source>{beaten} of {rungs} beaten</source>
        <translation>Ступени: {beaten} из {rungs}</translation>
    </message>
    <message>
        <source>new to you</source>
        <translation>ещё не играли</translation>
    </message>
</context>
<context>
    <name>GuestDialog</name>
    <message>
        <source>Where does %1 sit?</source>
        <translation>Где сядет %1?</translation>
    </message>
    <message>
        <source>Their own chair</source>
        <translation>Прежнее место</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Место %1</translation>
    </message>
    <message>
        <source>A new chair</source>
        <translation>Новое место</translation>
    </message>
    <message>
        <source>In place of: %1</source>
        <translation>Сейчас там: %1</translation>
    </message>
    <message>
        <source>Starts a new match</source>
        <translation>Начнётся новая партия</translation>
    </message>
    <message>
        <source>This is my own phone</source>
        <translation>Это мой телефон</translation>
    </message>
    <message>
        <source>Give the seat back</source>
        <translation>Вернуть место</translation>
    </message>
    <message>
        <source>Lend the seat to a machine</source>
        <translation>Пусть поиграет бот</translation>
    </message>
    <message>
        <source>Until they ask for it back</source>
        <translation>Пока игрок не попросит место обратно</translation>
    </message>
    <message>
        <source>Take the seat to this screen</source>
        <translation>Забрать место на этот экран</translation>
    </message>
    <message>
        <source>Until they are back. Everybody is told</source>
        <translation>До возвращения. Все об этом узнают</translation>
    </message>
    <message>
        <source>Turn away</source>
        <translation>Отказать</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
</context>
<context>
    <name>GuestNotices</name>
    <message>
        <source>{name} is back.</source>
        <translation>{name} снова тут.</translation>
    </message>
    <message>
        <source>{name} asks to join. See Friends, in the pause menu.</source>
        <translation>{name} просится за стол. См. «Друзья» в меню паузы.</translation>
    </message>
    <message>
        <source>{name} is away. Wait, or see Friends, in the pause menu.</source>
        <translation>{name} не в сети. Ждите или откройте «Друзья» в меню паузы.</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Управление</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Советы</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Об игре</translation>
    </message>
    <message>
        <source>Learn with a guided hand</source>
        <translation>Сыграть учебный кон</translation>
    </message>
    <message>
        <source>Something not working?</source>
        <translation>Что-то не работает?</translation>
    </message>
</context>
<context>
    <name>HintBar</name>
    <message>
        <source>pass</source>
        <translation>пас</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>взять</translation>
    </message>
    <message>
        <source>hurry</source>
        <translation>быстрее</translation>
    </message>
    <message>
        <source>move</source>
        <translation>курсор</translation>
    </message>
    <message>
        <source>choose</source>
        <translation>выбор</translation>
    </message>
    <message>
        <source>back</source>
        <translation>назад</translation>
    </message>
    <message>
        <source>close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>pick a tile</source>
        <translation>выбор кости</translation>
    </message>
    <message>
        <source>lay it</source>
        <translation>ставить</translation>
    </message>
    <message>
        <source>hint</source>
        <translation>совет</translation>
    </message>
    <message>
        <source>line up</source>
        <translation>в ряд</translation>
    </message>
    <message>
        <source>tricks</source>
        <translation>взятки</translation>
    </message>
    <message>
        <source>pick an end</source>
        <translation>выбор конца</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 или %2</translation>
    </message>
    <message>
        <source>end turn</source>
        <translation>конец хода</translation>
    </message>
    <message>
        <source>claim the rest</source>
        <translation>забрать остаток</translation>
    </message>
    <message>
        <source>look</source>
        <translation>вид</translation>
    </message>
    <message>
        <source>continue</source>
        <translation>далее</translation>
    </message>
    <message>
        <source>review</source>
        <translation>разбор</translation>
    </message>
    <message>
        <source>rematch</source>
        <translation>реванш</translation>
    </message>
    <message>
        <source>step</source>
        <translation>шаг</translation>
    </message>
    <message>
        <source>details</source>
        <translation>детали</translation>
    </message>
    <message>
        <source>try again</source>
        <translation>ещё раз</translation>
    </message>
    <message>
        <source>skip ahead</source>
        <translation>вперёд</translation>
    </message>
    <message>
        <source>Tap a tile to play it, or the contract to see the tricks</source>
        <translation>Нажмите кость для хода или заявку — увидеть взятки</translation>
    </message>
    <message>
        <source>Tap a tile to lay it, or drag it left to line it up</source>
        <translation>Нажмите кость для хода или тяните влево, в цепочку</translation>
    </message>
    <message>
        <source>Tap a raised tile, or drag it to an end</source>
        <translation>Нажмите поднятую кость или тяните к концу</translation>
    </message>
    <message>
        <source>Tap a tile, or drag it to an end</source>
        <translation>Нажмите кость или тяните её к концу</translation>
    </message>
    <message>
        <source>Tap an end, or the felt to go back</source>
        <translation>Нажмите конец или сукно для отмены</translation>
    </message>
    <message>
        <source>Tap L or R, or the felt to go back</source>
        <translation>Нажмите Л, П или сукно для отмены</translation>
    </message>
    <message>
        <source>Tap Pass</source>
        <translation>Жмите «Пас»</translation>
    </message>
    <message>
        <source>Tap the boneyard to draw</source>
        <translation>Нажмите базар, чтобы взять</translation>
    </message>
    <message>
        <source>Tap another tile, or End turn</source>
        <translation>Нажмите ещё кость или «Хватит»</translation>
    </message>
    <message>
        <source>Tap a call to point at it, and again to make it</source>
        <translation>Нажмите раз, чтобы выбрать, и ещё раз — объявить</translation>
    </message>
    <message>
        <source>Tap Claim, or a tile to play on</source>
        <translation>Нажмите «Забрать» или кость для хода</translation>
    </message>
    <message>
        <source>Tap the cover to look</source>
        <translation>Нажмите, чтобы открыть руку</translation>
    </message>
    <message>
        <source>Tap Continue, or Coach to review the hand</source>
        <translation>Нажмите «Далее» или «Тренер» для разбора</translation>
    </message>
    <message>
        <source>Tap Rematch, or choose another tab</source>
        <translation>Нажмите «Реванш» или смените вкладку</translation>
    </message>
    <message>
        <source>Tap a button</source>
        <translation>Нажмите кнопку</translation>
    </message>
    <message>
        <source>Step through with the arrows</source>
        <translation>Листайте стрелками</translation>
    </message>
    <message>
        <source>pause</source>
        <translation>пауза</translation>
    </message>
    <message>
        <source>tabs</source>
        <translation>вкладки</translation>
    </message>
    <message>
        <source>ask</source>
        <translation>вопрос</translation>
    </message>
    <message>
        <source>help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>Tap to hurry</source>
        <translation>Нажать — быстрее</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>That match can no longer be read.</source>
        <translation>Эта партия больше не читается.</translation>
    </message>
    <message>
        <source>That match is too long to export: the file could not be opened again.</source>
        <translation>Партия слишком длинна для экспорта: файл потом не откроется.</translation>
    </message>
    <message>
        <source>The history of {name} is deleted.</source>
        <translation>{name}: история удалена.</translation>
    </message>
    <message>
        <source>Everybody’s history is deleted.</source>
        <translation>История всех игроков удалена.</translation>
    </message>
    <message>
        <source>Your history is deleted.</source>
        <translation>Ваша история удалена.</translation>
    </message>
    <message>
        <source>The history could not be deleted: {cause}.</source>
        <translation>Не удалось удалить историю: {cause}.</translation>
    </message>
    <message>
        <source>{title} (house rules)</source>
        <translation>{title} (свои правила)</translation>
    </message>
    <message>
        <source>{won} of {played}</source>
        <translation>{won} из {played}</translation>
    </message>
    <message>
        <source>{game}, against the {level} machine</source>
        <translation>{game}, против бота ({level})</translation>
    </message>
    <message>
        <source>{game} for {seats}, with other people</source>
        <translation>{game} на {seats}, с другими людьми</translation>
    </message>
    <message>
        <source>{game} for {seats}, against machines up to {level}</source>
        <translation>{game} на {seats}, против ботов до уровня «{level}»</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Побед в партиях</translation>
    </message>
    <message>
        <source>Hands won</source>
        <translation>Побед в конах</translation>
    </message>
    <message>
        <source>Points a hand</source>
        <translation>Очков за кон</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Рекорд</translation>
    </message>
    <message>
        <source>Winning streak</source>
        <translation>Серия побед</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Лучшая серия</translation>
    </message>
    <message numerus="yes">
        <source>%n hand(s)</source>
        <translation>
            <numerusform>%n кон</numerusform>
            <numerusform>%n кона</numerusform>
            <numerusform>%n конов</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches together: {matches}. Points: {one} to {other}.</source>
        <translation>Общих партий: {matches}. Очки: {one} на {other}.</translation>
    </message>
    <message>
        <source>{one} against {other}: {won} – {lost}</source>
        <translation>{one} — {other}: {won} – {lost}</translation>
    </message>
    <message>
        <source>{one} against {other}: {won} to {lost}</source>
        <translation>{one} и {other}: {won} на {lost}</translation>
    </message>
    <message>
        <source>date unknown</source>
        <translation>дата неизвестна</translation>
    </message>
    <message>
        <source>house rules</source>
        <translation>свои правила</translation>
    </message>
    <message>
        <source>from a file</source>
        <translation>из файла</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>помощь</translation>
    </message>
    <message>
        <source>accuracy {figures}</source>
        <translation>точность {figures}</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Дуэли</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Finish a match, and your results will be here.</source>
        <translation>Доиграйте партию, и здесь будут ваши итоги.</translation>
    </message>
    <message>
        <source>Matches won against each other person.</source>
        <translation>Победы над каждым из других людей.</translation>
    </message>
    <message>
        <source>Finish a match against another person, and the totals between you will be here.</source>
        <translation>Доиграйте партию с другим человеком, и здесь будет ваш общий счёт.</translation>
    </message>
    <message>
        <source>Every finished match is kept here, to review or export.</source>
        <translation>Здесь все оконченные партии: для разбора и экспорта.</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Открыть файл</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сброс</translation>
    </message>
</context>
<context>
    <name>HistoryMenus</name>
    <message>
        <source>Reset your history?</source>
        <translation>Стереть историю?</translation>
    </message>
    <message>
        <source>Reset the history of %1?</source>
        <translation>%1: стереть историю?</translation>
    </message>
    <message>
        <source>The finished matches are deleted for good, with the statistics, best scores, ratings and achievements.</source>
        <translation>Оконченные партии удалятся навсегда, вместе со статистикой, рекордами, рейтингами и достижениями.</translation>
    </message>
    <message>
        <source>Other people keep theirs, shared matches too, unless you choose everybody.</source>
        <translation>У других всё останется, и общие партии тоже, если не удалять у всех.</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete yours</source>
        <translation>Удалить свои</translation>
    </message>
    <message>
        <source>Delete %1’s</source>
        <translation>Удалить: %1</translation>
    </message>
    <message>
        <source>Delete everybody’s</source>
        <translation>Удалить у всех</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Оставить</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>A new match</source>
        <translation>Новая партия</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Играть ещё</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Your best {total} · {game}, against {rival}</source>
        <translation>Ваш рекорд {total} · {game}, соперник {rival}</translation>
    </message>
    <message>
        <source>Best of {name}: {total} · {game}, against {rival}</source>
        <translation>{name}: рекорд {total} · {game}, соперник {rival}</translation>
    </message>
    <message>
        <source>Your wins: {total} · {game}, against {rival}</source>
        <translation>Побед: {total} · {game}, соперник {rival}</translation>
    </message>
    <message>
        <source>Wins of {name}: {total} · {game}, against {rival}</source>
        <translation>{name}: побед {total} · {game}, соперник {rival}</translation>
    </message>
</context>
<context>
    <name>HomeMenus</name>
    <message>
        <source>Throw this match away?</source>
        <translation>Бросить эту партию?</translation>
    </message>
    <message>
        <source>It cannot be continued afterwards, and is rated as lost.</source>
        <translation>Продолжить её будет нельзя, в рейтинге это поражение.</translation>
    </message>
    <message>
        <source>It cannot be continued afterwards, and is not counted.</source>
        <translation>Продолжить её будет нельзя, и в зачёт она не пойдёт.</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>Бросить</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Оставить</translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Dominoes</source>
        <translation>Домино</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 on a game shows its rules</source>
        <translation>Стрелки · %1 — выбор · %2 на игре — её правила</translation>
    </message>
    <message>
        <source>Home.</source>
        <translation>Меню.</translation>
    </message>
    <message>
        <source>Unfinished matches</source>
        <translation>Начатые партии</translation>
    </message>
    <message numerus="yes">
        <source>%n other unfinished match(es)</source>
        <translation>
            <numerusform>Ещё %n начатая партия</numerusform>
            <numerusform>Ещё %n начатые партии</numerusform>
            <numerusform>Ещё %n начатых партий</numerusform>
        </translation>
    </message>
    <message>
        <source>Today’s deals</source>
        <translation>Раздачи дня</translation>
    </message>
    <message>
        <source>One is under way</source>
        <translation>Одна начата</translation>
    </message>
    <message>
        <source>%1 of 3 · streak %2</source>
        <translation>%1 из 3 · серия %2</translation>
    </message>
    <message>
        <source>%1 of 3 played</source>
        <translation>Сыграно %1 из 3</translation>
    </message>
    <message>
        <source>Three hands a day</source>
        <translation>Три кона в день</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Учёба</translation>
    </message>
    <message numerus="yes">
        <source>%n lesson(s) done</source>
        <translation>
            <numerusform>%n урок пройден</numerusform>
            <numerusform>%n урока позади</numerusform>
            <numerusform>%n уроков позади</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) solved</source>
        <translation>
            <numerusform>Решена %n задача</numerusform>
            <numerusform>Решено %n задачи</numerusform>
            <numerusform>Решено %n задач</numerusform>
        </translation>
    </message>
    <message>
        <source>Lessons and puzzles</source>
        <translation>Уроки и задачи</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to put right</source>
        <translation>
            <numerusform>%n ошибка на повтор</numerusform>
            <numerusform>%n ошибки на повтор</numerusform>
            <numerusform>%n ошибок на повтор</numerusform>
        </translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Лестница</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>Игра с друзьями</translation>
    </message>
    <message>
        <source>Phones and computers</source>
        <translation>Телефоны и компьютеры</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Ваши игры</translation>
    </message>
    <message>
        <source>All the games</source>
        <translation>Все игры</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Опции</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Уйти</translation>
    </message>
</context>
<context>
    <name>HostDialog</name>
    <message>
        <source>Your table</source>
        <translation>Ваш стол</translation>
    </message>
    <message>
        <source>Copies the link</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>From anywhere, scan this with a phone, or send the link:</source>
        <translation>Отсканируйте телефоном откуда угодно или отправьте ссылку:</translation>
    </message>
    <message>
        <source>On the same network, scan this with a phone, or type:</source>
        <translation>В той же сети отсканируйте телефоном или введите:</translation>
    </message>
    <message>
        <source>Choose this to copy the link.</source>
        <translation>Нажатие копирует ссылку.</translation>
    </message>
    <message>
        <source>On the table: %1</source>
        <translation>На столе: %1</translation>
    </message>
    <message>
        <source>Waiting for friends</source>
        <translation>Ждём друзей</translation>
    </message>
    <message>
        <source>Each name appears here as they arrive. Choose it to give them a chair.</source>
        <translation>Имена пришедших появятся здесь. Выберите имя, чтобы дать место.</translation>
    </message>
    <message>
        <source>Invite from afar…</source>
        <translation>Позвать издалека…</translation>
    </message>
    <message>
        <source>For friends who are on another network</source>
        <translation>Для друзей из другой сети</translation>
    </message>
    <message>
        <source>Give your name…</source>
        <translation>Назвать своё имя…</translation>
    </message>
    <message>
        <source>Until then your friends see only a number</source>
        <translation>Пока друзья видят только номер</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>If a friend cannot connect, they may be on another network or a guest Wi-Fi, or this computer’s firewall may be in the way.</source>
        <translation>Если друг не может подключиться, возможно, он в другой сети или в гостевом Wi-Fi, либо мешает брандмауэр этого компьютера.</translation>
    </message>
    <message>
        <source>Stop hosting</source>
        <translation>Закрыть стол</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Другие игры</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>К столу</translation>
    </message>
</context>
<context>
    <name>Hosting</name>
    <message>
        <source>The table cannot be opened: {cause}.</source>
        <translation>Не удалось открыть стол: {cause}.</translation>
    </message>
    <message>
        <source>The link has changed, so your friends need this new one.</source>
        <translation>Ссылка изменилась: дайте друзьям новую.</translation>
    </message>
    <message>
        <source>asks to join</source>
        <translation>хочет войти</translation>
    </message>
    <message>
        <source>seat {number}</source>
        <translation>место {number}</translation>
    </message>
    <message>
        <source>playing on this screen</source>
        <translation>играет на этом экране</translation>
    </message>
    <message>
        <source>a machine is standing in</source>
        <translation>пока играет бот</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>в сети</translation>
    </message>
    <message>
        <source>away</source>
        <translation>офлайн</translation>
    </message>
    <message>
        <source>no chair</source>
        <translation>без места</translation>
    </message>
</context>
<context>
    <name>HouseRulesDialog</name>
    <message>
        <source>House rules</source>
        <translation>Свои правила</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>To keep these rules for another day</source>
        <translation>Чтобы играть по ним и в другой раз</translation>
    </message>
    <message>
        <source>Keep by name</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Usual rules</source>
        <translation>Обычные</translation>
    </message>
    <message>
        <source>The game has its usual rules again.</source>
        <translation>Снова действуют обычные правила.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>HowToPlay</name>
    <message>
        <source>Match an end</source>
        <translation>Число к числу</translation>
    </message>
    <message>
        <source>On your turn, lay one tile against either end of the line, so that the touching numbers are the same. The tiles that fit stand raised in your hand.</source>
        <translation>В свой ход приставьте одну кость к любому концу линии так, чтобы смежные числа совпали. Подходящие кости в руке приподняты.</translation>
    </message>
    <message>
        <source>needs a 2</source>
        <translation>нужно 2</translation>
    </message>
    <message>
        <source>needs a 5</source>
        <translation>нужно 5</translation>
    </message>
    <message>
        <source>The first tile</source>
        <translation>Заход</translation>
    </message>
    <message>
        <source>Two players get seven tiles each; three or four get five. Whoever holds the highest double opens with it. If nobody has a double, the heaviest tile opens. Doubles lie crosswise.</source>
        <translation>Вдвоём берут по семь костей, втроём и вчетвером — по пять. Заходят со старшего дубля, а если дублей ни у кого нет — с самой тяжёлой кости. Дубли лежат поперёк.</translation>
    </message>
    <message>
        <source>Nothing fits? Draw</source>
        <translation>Нет хода? На базар</translation>
    </message>
    <message>
        <source>The tiles not dealt are the boneyard. Draw from it until one fits, and lay that. If it is empty, pass. You may not draw or pass while you can lay.</source>
        <translation>Нерозданные кости — это базар. Берите, пока не подойдёт, и ставьте. Если базар пуст, пасуйте. Пока есть ход, брать и пасовать нельзя.</translation>
    </message>
    <message>
        <source>no, again</source>
        <translation>нет, ещё</translation>
    </message>
    <message>
        <source>fits the 5</source>
        <translation>идёт к 5</translation>
    </message>
    <message>
        <source>Go out to score</source>
        <translation>Выход даёт очки</translation>
    </message>
    <message>
        <source>Lay your last tile and you score all the pips, the dots, that the others still hold.</source>
        <translation>Поставьте последнюю кость и получите все очки (точки) с костей остальных.</translation>
    </message>
    <message>
        <source>= 16 points</source>
        <translation>= 16 очков</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Рыба</translation>
    </message>
    <message>
        <source>When nobody can lay and the boneyard is empty, the player with the fewest pips scores what the others hold. If two tie for fewest, nobody scores.</source>
        <translation>Если хода нет ни у кого и базар пуст, тот, у кого меньше очков, получает очки остальных. Если таких двое, не получает никто.</translation>
    </message>
    <message>
        <source>First to 100</source>
        <translation>Игра до 100</translation>
    </message>
    <message>
        <source>Hands are dealt until someone reaches 100. Your best is the highest total you have had at the end of a match against the machine, and is kept for each game and level.</source>
        <translation>Коны идут, пока кто-то не наберёт 100. Ваш рекорд — наибольший счёт в конце партии с ботом; он свой для каждой игры и уровня.</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Другие игры</translation>
    </message>
    <message>
        <source>That is Draw. Home has more games, each with its house rules. The Games page here explains each.</source>
        <translation>Это игра «С базаром». В меню есть и другие, у каждой свои правила. Все они описаны на странице «Игры».</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>Ask the coach for a hint, or to take back a move. After a hand, review it to see what was luck and what was play, and why. Then try a choice again, or swap seats and play the same deal with a rival’s tiles.</source>
        <translation>Попросите у тренера совет или отмену хода. После кона откройте разбор: где была удача, где игра и почему. Потом переиграйте ход или поменяйтесь местами и сыграйте ту же раздачу за соперника.</translation>
    </message>
    <message>
        <source>Round one screen</source>
        <translation>За одним экраном</translation>
    </message>
    <message>
        <source>With two to four players, each hand stays covered until its owner asks to look. The others look away until the tile is laid.</source>
        <translation>Если людей от двух до четырёх, рука закрыта, пока владелец её не откроет. Остальные не смотрят, пока он не сходит.</translation>
    </message>
</context>
<context>
    <name>Hub</name>
    <message>
        <source>Show the whole trains</source>
        <translation>Показать поезда целиком</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a table</source>
        <translation>Сесть за стол</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Уйти</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Войти</translation>
    </message>
</context>
<context>
    <name>Joining</name>
    <message>
        <source>That is not a table’s link. One looks like http://192.168.1.20:7766/#k7m2q-x9fhd.</source>
        <translation>Это не ссылка на стол. Она выглядит так: http://192.168.1.20:7766/#k7m2q-x9fhd.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
</context>
<context>
    <name>KeptRulesDialog</name>
    <message>
        <source>Rules that you have kept</source>
        <translation>Сохранённые правила</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Взять</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Взять: %1</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Забыть</translation>
    </message>
    <message>
        <source>Forget %1</source>
        <translation>Забыть: %1</translation>
    </message>
</context>
<context>
    <name>KeySettings</name>
    <message>
        <source>%1 is taken: %2. Press another key.</source>
        <translation>Клавиша %1 занята: %2. Нажмите другую.</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <translation>%1: теперь %2.</translation>
    </message>
    <message>
        <source>Press a key, or %1</source>
        <translation>Клавиша или %1</translation>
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
        <translation>Козёл</translation>
    </message>
    <message>
        <source>Two play, and draw when nothing fits; or four, in pairs, with every tile dealt. When somebody goes out, the other side is charged its own pips. The side that reaches 101 is the goat, and has lost.</source>
        <translation>Играют вдвоём, с базаром, или вчетвером, парами, раздав все кости. Когда кто-то выходит, другой стороне записывают её очки. Кто набрал 101, тот козёл и проиграл.</translation>
    </message>
    <message>
        <source>The lead</source>
        <translation>Заход</translation>
    </message>
    <message>
        <source>The double one opens the match, or else the next double up. After that, whoever laid the last tile leads any.</source>
        <translation>Партию начинает дубль один, иначе два и так далее. Потом с любой заходит ставивший последним.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Открыть счёт</translation>
    </message>
    <message>
        <source>A side on nought is charged nothing unless the charge is 13 or more.</source>
        <translation>Пока у стороны ноль, ей записывают только 13 и больше.</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Рыба</translation>
    </message>
    <message>
        <source>A block is a fish, and the side with more pips is charged. If they tie, all the pips are carried, and the next hand’s losers pay those too.</source>
        <translation>При рыбе очки пишут стороне, у которой их больше. Если поровну, все очки переносят, и они достанутся проигравшим следующий кон.</translation>
    </message>
    <message>
        <source>Double blank</source>
        <translation>Дубль пусто</translation>
    </message>
    <message>
        <source>Left alone in a hand, it weighs 25.</source>
        <translation>Оставшись в руке один, он стоит 25.</translation>
    </message>
</context>
<context>
    <name>KozelPicture</name>
    <message>
        <source>Carried</source>
        <translation>Перенос</translation>
    </message>
    <message>
        <source>{pips} to open</source>
        <translation>запись с {pips}</translation>
    </message>
</context>
<context>
    <name>KozelSentences</name>
    <message>
        <source>The first double from the ones up leads: lay the {tile}.</source>
        <translation>Заход с младшего дубля от единиц: ставьте {tile}.</translation>
    </message>
    <message>
        <source>Nobody has opened yet.</source>
        <translation>Никто не открыл счёт.</translation>
    </message>
    <message>
        <source>Not yet open: {names}.</source>
        <translation>Без счёта: {names}.</translation>
    </message>
    <message>
        <source>Carried: {pips}.</source>
        <translation>Перенос: {pips}.</translation>
    </message>
    <message>
        <source>Fish!</source>
        <translation>Рыба!</translation>
    </message>
    <message>
        <source>Fish, and tied: nobody is charged.</source>
        <translation>Рыба, поровну: никому не пишут.</translation>
    </message>
    <message>
        <source>You are out.</source>
        <translation>Вы вышли.</translation>
    </message>
    <message>
        <source>{name} is out.</source>
        <translation>{name} выходит.</translation>
    </message>
    <message>
        <source>You are charged {points}.</source>
        <translation>Вам пишут {points}.</translation>
    </message>
    <message>
        <source>{name} is charged {points}.</source>
        <translation>{name} получает {points}.</translation>
    </message>
    <message>
        <source>{names} are charged {points}.</source>
        <translation>{names} получили {points}.</translation>
    </message>
    <message>
        <source>Nobody is charged.</source>
        <translation>Никому не пишут.</translation>
    </message>
    <message>
        <source>Each side holds {pips}, and {carried} is carried to the next hand.</source>
        <translation>У сторон по {pips}; на следующий кон переносят {carried}.</translation>
    </message>
    <message>
        <source>Pips left, and those carried: {sum}.</source>
        <translation>Остаток и перенос: {sum}.</translation>
    </message>
    <message>
        <source>Pips left: {sum}.</source>
        <translation>Остаток: {sum}.</translation>
    </message>
    <message>
        <source>Nobody can play, so the side with more pips pays: the other holds {pips}.</source>
        <translation>Ходов нет, и пишут тем, у кого очков больше: у других {pips}.</translation>
    </message>
    <message>
        <source>The double blank alone weighs {pips}.</source>
        <translation>Одинокий дубль пусто стоит {pips}.</translation>
    </message>
    <message>
        <source>It takes {pips} to open.</source>
        <translation>Счёт открывают с {pips}.</translation>
    </message>
    <message>
        <source>You are the goat!</source>
        <translation>Вы козёл!</translation>
    </message>
    <message>
        <source>{name} is the goat!</source>
        <translation>{name} — козёл!</translation>
    </message>
    <message>
        <source>{names} are the goats!</source>
        <translation>{names} — козлы!</translation>
    </message>
    <message>
        <source>Here points are bad: the losers of a hand are charged their own pips.</source>
        <translation>Здесь очки — это плохо: проигравшим кон пишут очки их костей.</translation>
    </message>
    <message>
        <source>A side on nought is charged nothing unless it is {opening} or more.</source>
        <translation>Пока у стороны ноль, ей пишут только {opening} и больше.</translation>
    </message>
    <message>
        <source>A tied fish has carried {carried}, which this hand’s losers will pay too.</source>
        <translation>С ничейной рыбы перенесено {carried}: это тоже запишут проигравшим кон.</translation>
    </message>
    <message>
        <source>Left alone in your hand, the double blank weighs {blank}. Lay it in time.</source>
        <translation>Оставшись в руке один, дубль пусто стоит {blank}. Поставьте его вовремя.</translation>
    </message>
</context>
<context>
    <name>Ladder</name>
    <message>
        <source>won {won} of {played}</source>
        <translation>побед: {won} из {played}</translation>
    </message>
    <message>
        <source>{name}, {level}: rung {number} of {rungs}</source>
        <translation>{name}, {level}: ступень {number} из {rungs}</translation>
    </message>
    <message>
        <source>A match is under way, and comes first. {title}: {score}.</source>
        <translation>Сначала доиграйте начатую партию. {title}: {score}.</translation>
    </message>
    <message>
        <source>No hints or take-backs. Your rating: {win} for a win, {loss} if you lose or give up.</source>
        <translation>Без советов и отмен. Рейтинг: {win} за победу, {loss} за поражение или сдачу.</translation>
    </message>
    <message>
        <source>An even contest.</source>
        <translation>Силы равны.</translation>
    </message>
    <message>
        <source>Beat {name} to open this rung.</source>
        <translation>Сначала нужна победа: {name}.</translation>
    </message>
    <message numerus="yes">
        <source>Earned in %n match(es).</source>
        <translation>
            <numerusform>Получен в %n партии.</numerusform>
            <numerusform>Получен в %n партиях.</numerusform>
            <numerusform>Получен в %n партиях.</numerusform>
        </translation>
    </message>
    <message>
        <source>First: {date}.</source>
        <translation>Впервые: {date}.</translation>
    </message>
</context>
<context>
    <name>LadderPage</name>
    <message numerus="yes">
        <source>Rating %1, from %n match(es)</source>
        <translation>
            <numerusform>Рейтинг %1, за %n партию</numerusform>
            <numerusform>Рейтинг %1, за %n партии</numerusform>
            <numerusform>Рейтинг %1, за %n партий</numerusform>
        </translation>
    </message>
    <message>
        <source>No rated match yet</source>
        <translation>Партий на рейтинг ещё нет</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Лестница</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 another game</source>
        <translation>Стрелки · %1 — выбор · %2 — другая игра</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Ещё…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Only a match begun here is rated. One that you give up or throw away counts as lost.</source>
        <translation>В рейтинг идут только партии, начатые здесь. Сданная или брошенная считается проигранной.</translation>
    </message>
    <message>
        <source>Rating, match by match</source>
        <translation>Рейтинг по партиям</translation>
    </message>
    <message>
        <source>Accuracy out of 100, match by match</source>
        <translation>Точность из 100 по партиям</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <translation>Русский</translation>
    </message>
</context>
<context>
    <name>LearnPage</name>
    <message>
        <source>Learn</source>
        <translation>Учёба</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 another game</source>
        <translation>Стрелки · %1 — выбор · %2 — другая игра</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Guided hand</source>
        <translation>Учебный кон</translation>
    </message>
    <message>
        <source>next</source>
        <translation>далее</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Ваши ошибки</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s) to put right</source>
        <translation>
            <numerusform>%n ошибка на повтор</numerusform>
            <numerusform>%n ошибки на повтор</numerusform>
            <numerusform>%n ошибок на повтор</numerusform>
        </translation>
    </message>
    <message>
        <source>None is due</source>
        <translation>Повторять нечего</translation>
    </message>
    <message>
        <source>Missed most often: %1</source>
        <translation>Чаще всего упускаете: %1</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Далее: %1</translation>
    </message>
</context>
<context>
    <name>LetterPicker</name>
    <message>
        <source>ABCDEFGHIJKLMNOPQRSTUVWXYZ-’.&amp;ÁÉÍÓÚÃÕÇÑÜ1234567890</source>
        <comment>what names are spelt with, in rows of ten</comment>
        <translation>АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ-’.&amp;!?_1234567890</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пусто</translation>
    </message>
    <message>
        <source>Spell a name</source>
        <translation>Наберите имя</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>Строчные</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>Заглавные</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Delete (%1)</source>
        <translation>Стереть (%1)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Просто</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Норма</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Сильно</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Трудно</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>Plays like a beginner.</source>
        <translation>Играет как новичок.</translation>
    </message>
    <message>
        <source>Knows the tips, but often forgets them.</source>
        <translation>Знает приёмы, но часто их забывает.</translation>
    </message>
    <message>
        <source>Plays soundly, but does not look ahead.</source>
        <translation>Играет грамотно, но не считает вперёд.</translation>
    </message>
    <message>
        <source>Plays soundly, and often looks ahead.</source>
        <translation>Играет грамотно и часто считает вперёд.</translation>
    </message>
    <message>
        <source>Remembers what you lack, and looks ahead.</source>
        <translation>Помнит, чего у вас нет, и считает вперёд.</translation>
    </message>
    <message>
        <source>Looks ahead, reads your choices, and plays for the match.</source>
        <translation>Считает вперёд, читает ваши ходы и играет на всю партию.</translation>
    </message>
</context>
<context>
    <name>LinePicture</name>
    <message>
        <source>Count</source>
        <translation>Сумма</translation>
    </message>
    <message>
        <source>No count yet</source>
        <translation>Суммы пока нет</translation>
    </message>
    <message>
        <source>Count: {sum}</source>
        <translation>Сумма: {sum}</translation>
    </message>
    <message>
        <source>count {count}</source>
        <translation>сумма {count}</translation>
    </message>
</context>
<context>
    <name>LineSentences</name>
    <message>
        <source>L,R,U,D</source>
        <translation>Л,П,В,Н</translation>
    </message>
    <message>
        <source>L,R,U,D</source>
        <comment>said aloud, and so in full</comment>
        <translation>слева,справа,сверху,снизу</translation>
    </message>
    <message>
        <source>{end} with the {number} outwards</source>
        <translation>{end}, наружу {number}</translation>
    </message>
    <message>
        <source>the {tile} on {end}</source>
        <translation>{tile} ({end})</translation>
    </message>
    <message>
        <source>{tile}, leads</source>
        <translation>{tile}, заход</translation>
    </message>
    <message>
        <source>{tile}, fits both ends</source>
        <translation>{tile}, идёт на оба конца</translation>
    </message>
    <message>
        <source>{tile}, fits {end}</source>
        <translation>{tile}, ход: {end}</translation>
    </message>
    <message>
        <source>{tile}, does not fit</source>
        <translation>{tile}, не идёт</translation>
    </message>
    <message>
        <source>No tile has been laid yet.</source>
        <translation>На столе ещё нет костей.</translation>
    </message>
    <message>
        <source>Both ends show {number}.</source>
        <translation>На обоих концах {number}.</translation>
    </message>
    <message>
        <source>{end} shows {number}</source>
        <translation>{end}: {number}</translation>
    </message>
    <message>
        <source>You need {numbers}.</source>
        <translation>Вам нужно: {numbers}.</translation>
    </message>
    <message>
        <source>a matador</source>
        <translation>матадор</translation>
    </message>
    <message>
        <source>The count is {count}, for both halves of the double.</source>
        <translation>Сумма {count}: обе половинки дубля.</translation>
    </message>
    <message>
        <source>{points} on {end}</source>
        <translation>{end} — {points}</translation>
    </message>
    <message>
        <source>{points} for the double on {end}</source>
        <translation>{end} — {points} за дубль</translation>
    </message>
    <message>
        <source>{0}, plus {1}</source>
        <translation>{0}, плюс {1}</translation>
    </message>
    <message>
        <source>The count is {count}: {parts}.</source>
        <translation>Сумма {count}: {parts}.</translation>
    </message>
    <message>
        <source>From L to R: {tiles}.</source>
        <translation>Слева направо: {tiles}.</translation>
    </message>
    <message>
        <source>The spinner is {tile}.</source>
        <translation>Крест — {tile}.</translation>
    </message>
    <message>
        <source>From there to {end}: {tiles}.</source>
        <translation>Ветка {end}: {tiles}.</translation>
    </message>
    <message>
        <source>Your lead: lay any tile.</source>
        <translation>Ваш заход: ставьте любую.</translation>
    </message>
    <message>
        <source>The lowest double leads: lay the {tile}.</source>
        <translation>Заход с младшего дубля: ставьте {tile}.</translation>
    </message>
    <message>
        <source>With no double dealt, the lightest tile leads: lay the {tile}.</source>
        <translation>Дублей нет, заход с самой лёгкой кости: ставьте {tile}.</translation>
    </message>
    <message>
        <source>The highest double leads: lay the {tile}.</source>
        <translation>Заход со старшего дубля: ставьте {tile}.</translation>
    </message>
    <message>
        <source>With no double dealt, the heaviest tile leads: lay the {tile}.</source>
        <translation>Дублей нет, заход с самой тяжёлой кости: ставьте {tile}.</translation>
    </message>
    <message>
        <source>A matador goes on either end, either way round. Choose how.</source>
        <translation>Матадор идёт на любой конец любой стороной. Выберите как.</translation>
    </message>
    <message>
        <source>The {tile} fits more than one end. Choose one.</source>
        <translation>{tile} идёт на несколько концов. Выберите один.</translation>
    </message>
    <message>
        <source>The {tile} fits both ends. Choose one.</source>
        <translation>{tile} идёт на оба конца. Выберите один.</translation>
    </message>
    <message>
        <source>The {tile} does not make seven there. You need {numbers}.</source>
        <translation>{tile} не даёт там семи. Вам нужно: {numbers}.</translation>
    </message>
    <message>
        <source>The {tile} does not fit that end, which shows {number}.</source>
        <translation>{tile} не идёт на этот конец: там {number}.</translation>
    </message>
    <message>
        <source>The {tile} does not fit: both ends show {numbers}.</source>
        <translation>{tile} не подходит: на обоих концах {numbers}.</translation>
    </message>
    <message>
        <source>The {tile} does not fit: the ends show {numbers}.</source>
        <translation>{tile} не подходит: на концах {numbers}.</translation>
    </message>
    <message>
        <source>Draw from the boneyard.</source>
        <translation>Берите с базара.</translation>
    </message>
    <message>
        <source>Pass instead.</source>
        <translation>Пасуйте.</translation>
    </message>
    <message>
        <source>Lay one that does.</source>
        <translation>Ставьте другую.</translation>
    </message>
    <message>
        <source>It scores {points}.</source>
        <translation>Очки: {points}.</translation>
    </message>
    <message>
        <source>It makes {count} and scores {points}.</source>
        <translation>Сумма {count}, это даёт {points}.</translation>
    </message>
    <message>
        <source>It makes {count}.</source>
        <translation>Сумма {count}.</translation>
    </message>
    <message>
        <source>It scores nothing.</source>
        <translation>Очков не даёт.</translation>
    </message>
    <message>
        <source>Lá-e-lô!</source>
        <translation>Ла-э-ло!</translation>
    </message>
    <message>
        <source>Capicúa!</source>
        <translation>Капикуа!</translation>
    </message>
    <message>
        <source>Pips left: {sum}, which counts as {points}.</source>
        <translation>Остаток: {sum}, в зачёт идёт {points}.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>Dominoes</source>
        <translation>Домино</translation>
    </message>
</context>
<context>
    <name>MatchOver</name>
    <message>
        <source>See the move that cost most</source>
        <translation>Самый дорогой промах</translation>
    </message>
    <message>
        <source>★ Still, your best total yet: %1 ★</source>
        <translation>★ Зато это ваш лучший счёт: %1 ★</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Новая партия</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
</context>
<context>
    <name>MatchStanding</name>
    <message>
        <source>From a file</source>
        <translation>Из файла</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Помощь</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>Opened from a file, so it sets no best score and earns nothing.</source>
        <translation>Открыта из файла, поэтому не даёт ни рекордов, ни наград.</translation>
    </message>
    <message>
        <source>Assisted, so it sets no best score.</source>
        <translation>Была помощь: без рекордов.</translation>
    </message>
    <message>
        <source>Saving is not working, so quitting now loses moves.</source>
        <translation>Сохранение не работает: при выходе ходы пропадут.</translation>
    </message>
    <message>
        <source>Matches are saved after every move.</source>
        <translation>Партии сохраняются после каждого хода.</translation>
    </message>
</context>
<context>
    <name>MatchTexts</name>
    <message>
        <source>{game} for {seats}</source>
        <translation>{game} на {seats}</translation>
    </message>
    <message>
        <source>{game} for {seats}: {people}</source>
        <translation>{game} на {seats}: {people}</translation>
    </message>
    <message>
        <source>{game} against {rivals}</source>
        <translation>{game}: вы и {rivals}</translation>
    </message>
    <message>
        <source>{game} with {partner}, against {rivals}</source>
        <translation>{game}: вы и {partner} — {rivals}</translation>
    </message>
    <message>
        <source>{game}: {ours} against {rivals}</source>
        <translation>{game}: {ours} — {rivals}</translation>
    </message>
    <message>
        <source>{stage} · rated</source>
        <translation>{stage} · рейтинг</translation>
    </message>
    <message>
        <source>After hand {hand}</source>
        <translation>После кона {hand}</translation>
    </message>
    <message>
        <source>Your turn, hand {hand}</source>
        <translation>Ваш ход, кон {hand}</translation>
    </message>
    <message>
        <source>{name} to play, hand {hand}</source>
        <translation>Ходит {name}, кон {hand}</translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation>{0} на {1}</translation>
    </message>
    <message>
        <source>Best against {rival}: {best}</source>
        <translation>Рекорд ({rival}): {best}</translation>
    </message>
    <message>
        <source>Wins against {rival}: {best}</source>
        <translation>Побед ({rival}): {best}</translation>
    </message>
    <message>
        <source>A new best: {best}</source>
        <translation>Рекорд: {best}!</translation>
    </message>
    <message>
        <source>Win number {best} at this level</source>
        <translation>Победа номер {best} на этом уровне</translation>
    </message>
</context>
<context>
    <name>MatchingSentences</name>
    <message>
        <source>the {tile} against the {number}</source>
        <translation>{tile} на {number}</translation>
    </message>
    <message>
        <source>You led {lay}.</source>
        <translation>Ваш заход: {lay}.</translation>
    </message>
    <message>
        <source>{name} led {lay}.</source>
        <translation>{name} заходит: {lay}.</translation>
    </message>
    <message>
        <source>You laid {lay}.</source>
        <translation>Вы ставите {lay}.</translation>
    </message>
    <message>
        <source>{name} drew {count} and laid {lay}.</source>
        <translation>{name} берёт {count} и ставит {lay}.</translation>
    </message>
    <message>
        <source>{name} laid {lay}.</source>
        <translation>{name} ставит {lay}.</translation>
    </message>
    <message>
        <source>You passed.</source>
        <translation>Вы пасуете.</translation>
    </message>
    <message>
        <source>{name} drew {count} and passed.</source>
        <translation>{name} берёт {count} и пасует.</translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name} пасует.</translation>
    </message>
    <message>
        <source>You ended your turn.</source>
        <translation>Вы завершили ход.</translation>
    </message>
    <message>
        <source>{name} ended the turn.</source>
        <translation>{name} завершает ход.</translation>
    </message>
    <message>
        <source>You drew {count}.</source>
        <translation>Вы берёте {count}.</translation>
    </message>
    <message>
        <source>{name} drew {count}.</source>
        <translation>{name} берёт {count}.</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>пас</translation>
    </message>
    <message>
        <source>drew {count}</source>
        <translation>взято {count}</translation>
    </message>
    <message>
        <source>drew {count}, laid {tile}</source>
        <translation>взято {count}, ход {tile}</translation>
    </message>
    <message>
        <source>laid {tile}</source>
        <translation>ход {tile}</translation>
    </message>
    <message>
        <source>passed on {numbers}</source>
        <translation>пас на {numbers}</translation>
    </message>
    <message>
        <source>It fits, so lay it.</source>
        <translation>Подходит, ставьте.</translation>
    </message>
    <message>
        <source>Nothing fits, so draw from the boneyard.</source>
        <translation>Хода нет, берите с базара.</translation>
    </message>
    <message>
        <source>Nothing fits and the boneyard is empty, so pass.</source>
        <translation>Хода нет, и базар пуст: пасуйте.</translation>
    </message>
    <message>
        <source>No tile of yours fits, so pass.</source>
        <translation>Хода нет, пасуйте.</translation>
    </message>
    <message>
        <source>Your turn: lay a raised tile.</source>
        <translation>Ваш ход: ставьте поднятую кость.</translation>
    </message>
    <message>
        <source>{name}, lay a raised tile.</source>
        <translation>{name}, ставьте поднятую кость.</translation>
    </message>
    <message>
        <source>Your turn: lay a tile.</source>
        <translation>Ваш ход: ставьте кость.</translation>
    </message>
    <message>
        <source>{name}, lay a tile.</source>
        <translation>{name}, ставьте кость.</translation>
    </message>
    <message>
        <source>No drawing while a tile fits. Lay that instead.</source>
        <translation>Пока есть ход, брать нельзя. Ставьте кость.</translation>
    </message>
    <message>
        <source>No passing while a tile fits. Lay that instead.</source>
        <translation>Пока есть ход, паса нет. Ставьте кость.</translation>
    </message>
    <message>
        <source>{end}, showing {number}.</source>
        <translation>{end}: {number}.</translation>
    </message>
    <message>
        <source>You are out.</source>
        <translation>Вы вышли.</translation>
    </message>
    <message>
        <source>{name} is out.</source>
        <translation>{name} выходит.</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <translation>Рыба!</translation>
    </message>
    <message>
        <source>Blocked and tied: nobody scores.</source>
        <translation>Рыба, поровну: очков никому.</translation>
    </message>
    <message>
        <source>You score {count} and reach {total}.</source>
        <translation>Вы получаете {count}, всего {total}.</translation>
    </message>
    <message>
        <source>{name} scores {count} and reaches {total}.</source>
        <translation>{name} получает {count}, всего {total}.</translation>
    </message>
    <message>
        <source>{names} score {count} and reach {total}.</source>
        <translation>{names} получили {count}, всего {total}.</translation>
    </message>
    <message>
        <source>Blocked! You score {points}.</source>
        <translation>Рыба! Вы получаете {points}.</translation>
    </message>
    <message>
        <source>Blocked! {name} scores {points}.</source>
        <translation>Рыба! {name} получает {points}.</translation>
    </message>
    <message>
        <source>Blocked! With fewest pips, you score {points}.</source>
        <translation>Рыба! Ваша рука легче: вы получаете {points}.</translation>
    </message>
    <message>
        <source>Blocked! With fewest pips, {name} scores {points}.</source>
        <translation>Рыба! {name} легче всех и получает {points}.</translation>
    </message>
    <message>
        <source>Blocked! {names} score {points}.</source>
        <translation>Рыба! {names} получили {points}.</translation>
    </message>
    <message>
        <source>You are out and score {points}.</source>
        <translation>Вы вышли, вам {points}.</translation>
    </message>
    <message>
        <source>{name} is out and scores {points}.</source>
        <translation>{name} выходит: +{points}.</translation>
    </message>
    <message>
        <source>{out} {names} score {points}.</source>
        <translation>{out} {names}: +{points}.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>The controller was disconnected.</source>
        <translation>Геймпад отключён.</translation>
    </message>
    <message>
        <source>The controller is back.</source>
        <translation>Геймпад снова подключён.</translation>
    </message>
    <message>
        <source>Give up this match?</source>
        <translation>Сдать эту партию?</translation>
    </message>
    <message>
        <source>It is rated as lost. The same players are dealt a new one, which is not rated.</source>
        <translation>В рейтинге это поражение. Те же игроки начнут новую, без рейтинга.</translation>
    </message>
    <message>
        <source>It is not counted, and the same players are dealt a new one.</source>
        <translation>Она не пойдёт в зачёт, и те же игроки начнут новую.</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Раздать снова</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Играть дальше</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Continue</source>
        <translation>Далее</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>easy</source>
        <translation>легко</translation>
    </message>
    <message>
        <source>casual</source>
        <translation>просто</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>норма</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>сильно</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>трудно</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>эксперт</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n кость</numerusform>
            <numerusform>%n кости</numerusform>
            <numerusform>%n костей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n point(s)</source>
        <translation>
            <numerusform>около %n очка</numerusform>
            <numerusform>около %n очков</numerusform>
            <numerusform>около %n очков</numerusform>
        </translation>
    </message>
    <message>
        <source>Rabbit,Duck,Fox,Cat,Bear,Raccoon,Owl,Tortoise</source>
        <translation>Заяц,Утка,Лис,Кот,Медведь,Енот,Филин,Черепаха</translation>
    </message>
    <message>
        <source>Star,Heart,Moon,Sun,Leaf,Bolt,Anchor,Flower</source>
        <translation>Звезда,Сердце,Луна,Солнце,Лист,Молния,Якорь,Цветок</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Игрок {number}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} и {last}</translation>
    </message>
    <message>
        <source>{others} or {last}</source>
        <translation>{others} или {last}</translation>
    </message>
</context>
<context>
    <name>NoteTexts</name>
    <message>
        <source>no {numbers}</source>
        <translation>нет {numbers}</translation>
    </message>
    <message>
        <source>likely {numbers}</source>
        <translation>видимо, {numbers}</translation>
    </message>
    <message>
        <source>no tile showing {numbers}</source>
        <translation>нет костей на {numbers}</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Your saved data</source>
        <translation>Ваши сохранения</translation>
    </message>
    <message>
        <source>The part of the game that thinks ahead keeps stopping. Until it works again, the hard and expert machines play as the normal one does, and the coach has no opinion.</source>
        <translation>Часть игры, которая считает вперёд, постоянно сбоит. Пока она не заработает, боты уровней «Трудно» и «Эксперт» играют как «Норма», а тренер молчит.</translation>
    </message>
    <message>
        <source>The machine cannot think ahead</source>
        <translation>Бот не может считать вперёд</translation>
    </message>
    <message>
        <source>The game ran into an error. Your matches are saved, and you can try to play on.</source>
        <translation>В игре произошла ошибка. Партии сохранены, можно попробовать играть дальше.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Что-то пошло не так</translation>
    </message>
    <message>
        <source>See the report</source>
        <translation>К отчёту</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Играть дальше</translation>
    </message>
</context>
<context>
    <name>OlderMatches</name>
    <message>
        <source>Reading older matches: %L1 of %L2</source>
        <translation>Чтение старых партий: %L1 из %L2</translation>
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
        <translation>Эту партию не открыть</translation>
    </message>
</context>
<context>
    <name>OptionTexts</name>
    <message>
        <source>Play to</source>
        <translation>Игра до</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Набор</translation>
    </message>
    <message>
        <source>Tiles each</source>
        <translation>Костей в руке</translation>
    </message>
    <message>
        <source>Who leads</source>
        <translation>Чей заход</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Базар</translation>
    </message>
    <message>
        <source>Kept back</source>
        <translation>Резерв</translation>
    </message>
    <message>
        <source>The winner scores</source>
        <translation>Победителю идут</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Пары</translation>
    </message>
    <message>
        <source>A block goes to</source>
        <translation>Рыбу берёт</translation>
    </message>
    <message>
        <source>Capicúa bonus</source>
        <translation>За капикуа</translation>
    </message>
    <message>
        <source>Chuchazo bonus</source>
        <translation>За чучасо</translation>
    </message>
    <message>
        <source>Early hands’ bonus</source>
        <translation>За первые коны</translation>
    </message>
    <message>
        <source>Pase corrido bonus</source>
        <translation>За пасе корридо</translation>
    </message>
    <message>
        <source>Six love</source>
        <translation>Шесть-0</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Конов</translation>
    </message>
    <message>
        <source>Double blank</source>
        <translation>Дубль пусто</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Первый ход</translation>
    </message>
    <message>
        <source>Spinner</source>
        <translation>Крест</translation>
    </message>
    <message>
        <source>Play goes</source>
        <translation>Ход идёт</translation>
    </message>
    <message>
        <source>If three pass</source>
        <translation>Если три паса</translation>
    </message>
    <message>
        <source>To open</source>
        <translation>Запись с</translation>
    </message>
    <message>
        <source>Lone double blank</source>
        <translation>Один дубль пусто</translation>
    </message>
    <message>
        <source>The side that reaches {number} is the goat, and loses.</source>
        <translation>Кто набрал {number}, тот козёл и проиграл.</translation>
    </message>
    <message>
        <source>{game}, for one hand.</source>
        <translation>{game}, один кон.</translation>
    </message>
    <message>
        <source>{game}, with house rules. {rules}</source>
        <translation>{game}, свои правила. {rules}</translation>
    </message>
    <message>
        <source>The first to {number} wins the match.</source>
        <translation>Побеждает первый, кто наберёт {number}.</translation>
    </message>
    <message>
        <source>Each player is dealt {number}.</source>
        <translation>Каждому раздают по {number}.</translation>
    </message>
    <message>
        <source>Drawing stops with {number} left in the boneyard.</source>
        <translation>Брать нельзя, когда на базаре остаётся {number}.</translation>
    </message>
    <message>
        <source>Going out with a tile that joins L’s number to R’s scores {number} more.</source>
        <translation>Выход костью, соединяющей числа на Л и П, даёт ещё {number}.</translation>
    </message>
    <message>
        <source>Going out with the double blank scores {number} more.</source>
        <translation>Выход дублем пусто даёт ещё {number}.</translation>
    </message>
    <message>
        <source>Making the other three pass, or the next player pass on the lead, scores {number}.</source>
        <translation>Пас всех троих или пас следующего на ваш заход даёт {number}.</translation>
    </message>
    <message>
        <source>The lowest total after {number} hands wins.</source>
        <translation>Конов: {number}. Побеждает меньшая сумма.</translation>
    </message>
    <message>
        <source>Being left with the double blank costs {number}.</source>
        <translation>Остаться с дублем пусто стоит {number}.</translation>
    </message>
    <message>
        <source>A side on nought is charged nothing under {number}.</source>
        <translation>Пока у стороны ноль, ей пишут только от {number}.</translation>
    </message>
    <message>
        <source>Left alone in a hand, the double blank weighs {number}.</source>
        <translation>Оставшись в руке один, дубль пусто стоит {number}.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Double six</source>
        <translation>До 6–6</translation>
    </message>
    <message>
        <source>There are 28 tiles, from blank to six.</source>
        <translation>28 костей, от пусто до шести.</translation>
    </message>
    <message>
        <source>Double nine</source>
        <translation>До 9–9</translation>
    </message>
    <message>
        <source>There are 55 tiles, from blank to nine.</source>
        <translation>55 костей, от пусто до девяти.</translation>
    </message>
    <message>
        <source>Double twelve</source>
        <translation>До 12–12</translation>
    </message>
    <message>
        <source>There are 91 tiles, from blank to twelve.</source>
        <translation>91 кость, от пусто до двенадцати.</translation>
    </message>
    <message>
        <source>The lowest score in one hand wins.</source>
        <translation>Побеждает меньший счёт за один кон.</translation>
    </message>
    <message>
        <source>There is no bonus for going out with the double blank.</source>
        <translation>Премии за выход дублем пусто нет.</translation>
    </message>
    <message>
        <source>There is no bonus for making the others pass.</source>
        <translation>Премии за чужие пасы нет.</translation>
    </message>
    <message>
        <source>The first hands are worth no more than the rest.</source>
        <translation>Первые коны стоят столько же, сколько прочие.</translation>
    </message>
    <message>
        <source>The first four hands bring 100, 75, 50 and 25 more.</source>
        <translation>Первые четыре кона дают ещё 100, 75, 50 и 25.</translation>
    </message>
    <message>
        <source>Every charge counts, however small.</source>
        <translation>Записывают любые очки, даже малые.</translation>
    </message>
    <message>
        <source>Forced bid</source>
        <translation>Обязаловка</translation>
    </message>
    <message>
        <source>When three pass, the fourth must bid.</source>
        <translation>Три паса — четвёртый обязан заявить.</translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation>Пересдача</translation>
    </message>
    <message>
        <source>When all four pass, the tiles are dealt again.</source>
        <translation>Если пасуют все, кости раздают заново.</translation>
    </message>
    <message>
        <source>Both sides keep their points.</source>
        <translation>Обе стороны сохраняют очки.</translation>
    </message>
    <message>
        <source>Winning a hand wipes out the other side’s points.</source>
        <translation>Победа в кону обнуляет счёт соперников.</translation>
    </message>
    <message>
        <source>A chain</source>
        <translation>Цепочка</translation>
    </message>
    <message>
        <source>In your first turn you may lay a whole chain on your own train.</source>
        <translation>Первым ходом можно выложить на свой поезд целую цепочку.</translation>
    </message>
    <message>
        <source>One tile</source>
        <translation>Одна кость</translation>
    </message>
    <message>
        <source>Your first turn is like any other.</source>
        <translation>Первый ход — как любой другой.</translation>
    </message>
    <message>
        <source>From the first seat</source>
        <translation>С первого места</translation>
    </message>
    <message>
        <source>The lead goes round from the first hand, and any tile may open.</source>
        <translation>Заходят по кругу с первого кона, с любой кости.</translation>
    </message>
    <message>
        <source>Lowest double</source>
        <translation>Младший дубль</translation>
    </message>
    <message>
        <source>The lowest double opens every hand.</source>
        <translation>Каждый кон начинает младший дубль.</translation>
    </message>
    <message>
        <source>Closer or next</source>
        <translation>Рыбак или следующий</translation>
    </message>
    <message>
        <source>A block goes to the lighter of the closer and the next player.</source>
        <translation>Рыбу берёт тот, кто легче: сделавший её или следующий.</translation>
    </message>
    <message>
        <source>Highest double</source>
        <translation>Старший дубль</translation>
    </message>
    <message>
        <source>The highest double opens every hand.</source>
        <translation>Каждый кон начинает старший дубль.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Победитель</translation>
    </message>
    <message>
        <source>The last hand’s winner opens, with any tile.</source>
        <translation>Заходит победитель прошлого кона, с любой.</translation>
    </message>
    <message>
        <source>In turn</source>
        <translation>По кругу</translation>
    </message>
    <message>
        <source>After the first hand the lead goes round, and any tile may open.</source>
        <translation>После первого кона заходят по кругу, с любой кости.</translation>
    </message>
    <message>
        <source>Until it fits</source>
        <translation>До нужной</translation>
    </message>
    <message>
        <source>You draw until a tile fits.</source>
        <translation>Берут, пока кость не подойдёт.</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Одна</translation>
    </message>
    <message>
        <source>You draw one tile, and pass if it does not fit.</source>
        <translation>Берут одну кость; не подошла — пас.</translation>
    </message>
    <message>
        <source>Nobody draws: when nothing fits, you pass.</source>
        <translation>Базара нет: нет хода — пас.</translation>
    </message>
    <message>
        <source>The whole boneyard can be drawn.</source>
        <translation>Можно разобрать весь базар.</translation>
    </message>
    <message>
        <source>Rivals’ pips</source>
        <translation>Чужие очки</translation>
    </message>
    <message>
        <source>A hand’s winner scores the rivals’ pips.</source>
        <translation>Победитель кона получает очки соперников.</translation>
    </message>
    <message>
        <source>The difference</source>
        <translation>Разница</translation>
    </message>
    <message>
        <source>A hand’s winner scores the rivals’ pips, less those of the winning side.</source>
        <translation>Победитель кона получает очки соперников за вычетом очков своей стороны.</translation>
    </message>
    <message>
        <source>All pips</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>A hand’s winner scores every pip in any hand.</source>
        <translation>Победитель кона получает очки всех рук.</translation>
    </message>
    <message>
        <source>Everyone plays for themselves.</source>
        <translation>Каждый играет за себя.</translation>
    </message>
    <message>
        <source>Opposite seats are partners, and share a score.</source>
        <translation>Сидящие напротив — напарники, счёт общий.</translation>
    </message>
    <message>
        <source>Lighter side</source>
        <translation>Лёгкая пара</translation>
    </message>
    <message>
        <source>A block goes to the side with fewer pips in all.</source>
        <translation>Рыбу берёт сторона с меньшей суммой очков.</translation>
    </message>
    <message>
        <source>Lightest hand</source>
        <translation>Лёгкая рука</translation>
    </message>
    <message>
        <source>A block goes to the side of the lightest single hand.</source>
        <translation>Рыбу берёт сторона, у которой самая лёгкая рука.</translation>
    </message>
    <message>
        <source>There is no bonus for going out with a tile that joins L to R.</source>
        <translation>Премии за выход костью, соединяющей Л и П, нет.</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>The next player sits on your left.</source>
        <translation>Следующий игрок сидит слева.</translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>The next player sits on your right.</source>
        <translation>Следующий игрок сидит справа.</translation>
    </message>
    <message>
        <source>The line has two ends.</source>
        <translation>У линии два конца.</translation>
    </message>
    <message>
        <source>The first double opens two more ends, once both its sides are covered.</source>
        <translation>Первый дубль открывает ещё два конца, когда закрыты оба его бока.</translation>
    </message>
</context>
<context>
    <name>Pads</name>
    <message>
        <source>Hold {button} to look</source>
        <translation>Открыть: держите {button}</translation>
    </message>
    <message>
        <source>Press {button} on your own controller to look</source>
        <translation>Открыть: {button} на своём геймпаде</translation>
    </message>
    <message>
        <source>Press {button} to take this chair</source>
        <translation>Нажмите {button}, чтобы сесть здесь</translation>
    </message>
    <message>
        <source>Only {name}’s controller can do that.</source>
        <translation>Это может только {name} со своего геймпада.</translation>
    </message>
    <message>
        <source>This controller has a chair already. {name} needs another.</source>
        <translation>У этого геймпада уже есть место. {name}, нужен другой.</translation>
    </message>
    <message>
        <source>Another controller is here. Home has a chair for it.</source>
        <translation>Есть ещё один геймпад. Место для него — в меню.</translation>
    </message>
    <message>
        <source>{name}’s controller was disconnected.</source>
        <translation>{name}: геймпад отключён.</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Tap a card</source>
        <translation>Нажмите карточку</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses</source>
        <translation>Стрелки · %1 — выбор</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Соединение…</translation>
    </message>
    <message>
        <source>The connection is lost. Trying again…</source>
        <translation>Связь потеряна. Пробуем снова…</translation>
    </message>
    <message>
        <source>Waiting for the host to let you in.</source>
        <translation>Ждём, когда хозяин вас впустит.</translation>
    </message>
    <message>
        <source>The host starts the next match.</source>
        <translation>Новую партию начинает хозяин.</translation>
    </message>
    <message>
        <source>The table does not answer. Check that the link is the one that the host shows now. For a local link, check too that you are on the host’s network, and not on a guest Wi-Fi, and that its firewall lets the game in. Trying again…</source>
        <translation>Стол не отвечает. Сверьте ссылку с той, что хозяин показывает сейчас. Если ссылка локальная, проверьте также, что вы в сети хозяина, а не в гостевом Wi-Fi, и что его брандмауэр пропускает игру. Пробуем снова…</translation>
    </message>
    <message>
        <source>The two ends could not understand each other.</source>
        <translation>Устройства не поняли друг друга.</translation>
    </message>
    <message>
        <source>Browsers cannot join, because the library that seals their traffic, TweetNaCl.js, could not be fetched when the host’s game was installed. Install it again while online. Other copies of the game can still join.</source>
        <translation>Из браузера войти нельзя: при установке игры у хозяина не удалось загрузить библиотеку шифрования TweetNaCl.js. Установите игру заново с интернетом. Из других копий игры войти можно.</translation>
    </message>
    <message>
        <source>The host has another version of the game. The older one must be upgraded.</source>
        <translation>У хозяина другая версия игры. Более старую нужно обновить.</translation>
    </message>
    <message>
        <source>The code at the end of the link is wrong. Ask the host for it again.</source>
        <translation>Код в конце ссылки неверен. Попросите его у хозяина ещё раз.</translation>
    </message>
    <message>
        <source>The table is full.</source>
        <translation>Мест больше нет.</translation>
    </message>
    <message>
        <source>The host has turned you away.</source>
        <translation>Хозяин вас не впустил.</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>Хозяин убрал вас из-за стола.</translation>
    </message>
    <message>
        <source>Your seat has been opened somewhere else.</source>
        <translation>Ваше место открыто где-то ещё.</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <translation>Хозяин закрыл стол.</translation>
    </message>
    <message>
        <source>That address has a certificate which this computer does not trust.</source>
        <translation>Этот компьютер не доверяет сертификату этого адреса.</translation>
    </message>
    <message>
        <source>The link has lost its code, which follows a #. Ask the host for it again.</source>
        <translation>В ссылке нет кода, который идёт после #. Попросите её у хозяина ещё раз.</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Домино</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Войти</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Your tiles</source>
        <translation>Ваши кости</translation>
    </message>
    <message>
        <source>Drag a tile along your hand to put it in order, or move it with comma and full stop. The arrows pick a tile or an end, Space lays it, Z draws, and Esc goes back.</source>
        <translation>Кости в руке можно переставлять перетаскиванием или клавишами «запятая» и «точка». Стрелки выбирают кость или конец, Пробел ставит, Z берёт, Esc — назад.</translation>
    </message>
    <message>
        <source>Moved to place {place} of {places}.</source>
        <translation>Теперь на месте {place} из {places}.</translation>
    </message>
    <message>
        <source>Your move is on its way…</source>
        <translation>Ваш ход отправляется…</translation>
    </message>
    <message>
        <source>Try your hand with a trump</source>
        <translation>Примерьте козырь к руке</translation>
    </message>
    <message>
        <source>Tap a call to point at it, and again to make it</source>
        <translation>Нажмите раз, чтобы выбрать, и ещё раз — объявить</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Play has gone on.</source>
        <translation>Игра уже идёт дальше.</translation>
    </message>
    <message>
        <source>Play has gone on, and it is your turn.</source>
        <translation>Игра уже идёт дальше, и сейчас ваш ход.</translation>
    </message>
    <message>
        <source>Take my seat back</source>
        <translation>Вернуться на место</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>PageAnswers</name>
    <message>
        <source>Since your turn</source>
        <translation>С вашего хода</translation>
    </message>
    <message>
        <source>Nobody has moved.</source>
        <translation>Никто не ходил.</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>На столе</translation>
    </message>
</context>
<context>
    <name>PageScene</name>
    <message>
        <source>Boneyard: {count}</source>
        <translation>Базар: {count}</translation>
    </message>
    <message>
        <source>partner</source>
        <translation>в паре</translation>
    </message>
    <message>
        <source>you</source>
        <translation>вы</translation>
    </message>
    <message numerus="yes">
        <source>%n pip(s)</source>
        <translation>
            <numerusform>%n очко</numerusform>
            <numerusform>%n очка</numerusform>
            <numerusform>%n очков</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}: score {score}, {count}.</source>
        <translation>{name}: счёт {score}, {count}.</translation>
    </message>
    <message>
        <source>Draw a tile</source>
        <translation>Взять кость</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Пас</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Хватит</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Забрать</translation>
    </message>
</context>
<context>
    <name>PagedList</name>
    <message>
        <source>Previous</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Стр. %1 из %2</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Tables differ everywhere, and this is one way among several.</source>
        <translation>Везде играют по-своему, и это лишь один из вариантов.</translation>
    </message>
</context>
<context>
    <name>PairsPages</name>
    <message>
        <source>All 28 tiles are dealt, so when nothing fits you pass. The highest double opens the first hand. After that the lead goes round, and any tile may open.</source>
        <translation>Раздают все 28 костей, так что нет хода — пас. Первый кон начинает старший дубль. Потом заходят по кругу, с любой кости.</translation>
    </message>
    <message>
        <source>When either partner goes out, the side scores the pips of both rivals. In a block, the side with fewer pips between them does.</source>
        <translation>Когда выходит любой из напарников, пара получает очки обоих соперников. При рыбе — пара, у которой в сумме меньше.</translation>
    </message>
    <message>
        <source>Seven each</source>
        <translation>По семь</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Подсчёт</translation>
    </message>
    <message>
        <source>The set runs to double nine: 55 tiles. Each player gets ten, and 15 stay out of play, so when nothing fits you pass. The highest double opens the first hand; after that the last hand’s winner opens, with any tile.</source>
        <translation>Набор до дубля девять: 55 костей. Каждому раздают по десять, 15 остаются вне игры, так что нет хода — пас. Первый кон начинает старший дубль; потом заходит победитель прошлого кона, с любой кости.</translation>
    </message>
    <message>
        <source>When either partner goes out, the side scores the pips of both rivals. A block goes to the side of whoever has the lightest single hand.</source>
        <translation>Когда выходит любой из напарников, пара получает очки обоих соперников. Рыбу берёт пара, у которой самая лёгкая рука.</translation>
    </message>
    <message>
        <source>Ten each</source>
        <translation>По десять</translation>
    </message>
    <message>
        <source>All 28 tiles are dealt, and the last hand’s winner leads. The winning side scores every pip left, its own too. In a block, whoever laid last is set against the next player, and wins a tie. The match is to 200.</source>
        <translation>Раздают все 28 костей, заходит победитель прошлого кона. Победившая пара получает все оставшиеся очки, и свои тоже. При рыбе ставившего последним сравнивают со следующим; при равенстве побеждает он. Игра до 200.</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>Премии</translation>
    </message>
    <message>
        <source>Pase corrido, making the other three pass, scores 25. So does making the next player pass on the lead, or 50 if it was no double. Neither counts if it would win the match. Capicúa, going out with a tile that fits both ends by different numbers, scores 25.</source>
        <translation>Пасе корридо, когда пасуют все трое, даёт 25. Столько же даёт пас следующего на заход, или 50, если зашли не с дубля. Выиграть партию этими премиями нельзя. Капикуа, выход костью, которая идёт на оба конца разными числами, даёт 25.</translation>
    </message>
    <message>
        <source>capicúa:</source>
        <translation>капикуа:</translation>
    </message>
    <message>
        <source>All 28 tiles are dealt, and the last hand’s winner leads. The winning side scores every pip left, its own too, and a block goes to the lighter side. The match is to 500.</source>
        <translation>Раздают все 28 костей, заходит победитель прошлого кона. Победившая пара получает все оставшиеся очки, и свои тоже; рыбу берёт та, что легче. Игра до 500.</translation>
    </message>
    <message>
        <source>The first four hands bring 100, 75, 50 and 25 more. Capicú, going out with a tile that fits both ends by different numbers, scores 100. So does chuchazo, going out with the double blank.</source>
        <translation>Первые четыре кона дают ещё 100, 75, 50 и 25. Капику, выход костью, которая идёт на оба конца разными числами, даёт 100. Столько же даёт чучасо, выход дублем пусто.</translation>
    </message>
    <message>
        <source>chuchazo:</source>
        <translation>чучасо:</translation>
    </message>
    <message>
        <source>Six love</source>
        <translation>Шесть-0</translation>
    </message>
    <message>
        <source>No pips are scored: a hand is worth 1, and a block goes to the side of the lightest hand. Winning a hand while the other side has points only wipes theirs out, so you must reach six while they have none.</source>
        <translation>Очки костей не пишут: кон стоит 1, а рыбу берёт пара с самой лёгкой рукой. Если у соперников есть очки, победа в кону лишь обнуляет их, так что шесть нужно набрать всухую.</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>Going out is worth 2 with the key: a tile that has the numbers of both ends, when nobody holds another with either. A hand after a tied block is worth double.</source>
        <translation>Выход ключом стоит 2. Ключ — кость с числами обоих концов, когда других костей с ними ни у кого нет. Кон после ничейной рыбы стоит вдвое.</translation>
    </message>
    <message>
        <source>the key:</source>
        <translation>ключ:</translation>
    </message>
    <message>
        <source>Six each</source>
        <translation>По шесть</translation>
    </message>
    <message>
        <source>Four tiles sleep, so when nothing fits you pass. The last hand’s winner leads. A block is worth 1, to the side of the lightest hand, and a hand after a tied block is worth double. The match is to 6.</source>
        <translation>Четыре кости «спят», так что нет хода — пас. Заходит победитель прошлого кона. Рыба даёт 1 паре с самой лёгкой рукой, а кон после ничейной рыбы стоит вдвое. Игра до 6.</translation>
    </message>
    <message>
        <source>Going out</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Going out is worth 1. With a double, a carroça, it is worth 2. Lá-e-lô, with the numbers of both ends, is worth 3. Cruzada, with a double that fits both ends, is worth 4.</source>
        <translation>Выход стоит 1. Карроса, выход дублем, — 2. Ла-э-ло, костью с числами обоих концов, — 3. Крузада, дублем, который идёт на оба конца, — 4.</translation>
    </message>
    <message>
        <source>lá-e-lô:</source>
        <translation>ла-э-ло:</translation>
    </message>
    <message>
        <source>Partners sit opposite and share a score, but never see each other’s tiles. Keep open the numbers that your partner puts out, and cover those that they pass on.</source>
        <translation>Напарники сидят напротив, счёт у них общий, но костей друг друга они не видят. Берегите числа, которые выставляет напарник, и закрывайте те, на которые он пасует.</translation>
    </message>
    <message>
        <source>Two sides</source>
        <translation>Две пары</translation>
    </message>
    <message>
        <source>your partner led sixes, so leave them open</source>
        <translation>напарник зашёл с шестёрок: берегите их</translation>
    </message>
</context>
<context>
    <name>PastMatch</name>
    <message>
        <source>That match can no longer be read.</source>
        <translation>Эта партия больше не читается.</translation>
    </message>
    <message>
        <source>A past match</source>
        <translation>Прошлая партия</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Детали</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
</context>
<context>
    <name>PauseMenu</name>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Leave the practice</source>
        <translation>Конец практики</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Друзья</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Новая партия</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Опции</translation>
    </message>
    <message>
        <source>Review this match</source>
        <translation>Разбор этой партии</translation>
    </message>
    <message>
        <source>Give up and deal again</source>
        <translation>Сдаться и пересдать</translation>
    </message>
    <message>
        <source>Free the controllers’ chairs</source>
        <translation>Освободить места геймпадов</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Ask about the table</source>
        <translation>Спросить о столе</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Уйти</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>Give a name first.</source>
        <translation>Сначала введите имя.</translation>
    </message>
    <message>
        <source>{name} is here already. Pick another name.</source>
        <translation>{name} уже есть. Выберите другое имя.</translation>
    </message>
    <message>
        <source>Another {name} is here. Rename that one first.</source>
        <translation>Имя {name} занято. Сначала смените его у того игрока.</translation>
    </message>
    <message>
        <source>There is room for {most} people. Remove one first.</source>
        <translation>Людей — не больше {most}. Уберите кого-то.</translation>
    </message>
</context>
<context>
    <name>PeopleMenus</name>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Bring somebody back</source>
        <translation>Вернуть игрока</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1: убрать?</translation>
    </message>
    <message>
        <source>Their ratings, achievements and best scores go with them, and their matches stay in History. You can bring them back from People, with all of it.</source>
        <translation>С игроком уйдут его рейтинги, достижения и рекорды, а партии останутся в истории. Его можно вернуть со всем этим в разделе «Люди».</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Оставить</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>Name and emblem</source>
        <translation>Имя и эмблема</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Новый игрок</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Эмблема</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
</context>
<context>
    <name>PlayArea</name>
    <message>
        <source>Table</source>
        <translation>Стол</translation>
    </message>
</context>
<context>
    <name>PlayedDeal</name>
    <message>
        <source>Watch the expert</source>
        <translation>Игра эксперта</translation>
    </message>
    <message>
        <source>How it played your tiles, and why</source>
        <translation>Как он сыграл за вас и почему</translation>
    </message>
    <message>
        <source>Review your attempt</source>
        <translation>Разбор вашей игры</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Переиграть</translation>
    </message>
    <message>
        <source>As practice, with hints</source>
        <translation>Для практики, с советами</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>Move left and right to hear the hand. {confirm} plays, and {help} lists the controls.</source>
        <translation>Двигайтесь влево и вправо, чтобы услышать руку. {confirm} — ход, {help} — управление.</translation>
    </message>
    <message>
        <source>Press {confirm} to look.</source>
        <translation>Открыть руку: {confirm}.</translation>
    </message>
    <message>
        <source>Move right for the details, or press {confirm} to go on.</source>
        <translation>Вправо — подробности, {confirm} — продолжить.</translation>
    </message>
</context>
<context>
    <name>PuzzlePath</name>
    <message>
        <source>Puzzle %1</source>
        <translation>Задача %1</translation>
    </message>
</context>
<context>
    <name>PuzzleTexts</name>
    <message>
        <source>Close the game</source>
        <translation>Сделайте рыбу</translation>
    </message>
    <message>
        <source>Keep the last of a suit</source>
        <translation>Берегите последнюю</translation>
    </message>
    <message>
        <source>Hang a double</source>
        <translation>Отрубите дубль</translation>
    </message>
    <message>
        <source>Feed your partner</source>
        <translation>Дайте ход напарнику</translation>
    </message>
    <message>
        <source>very easy,easy,middling,hard,very hard</source>
        <translation>очень легко,легко,средне,трудно,очень трудно</translation>
    </message>
    <message>
        <source>Laying {move} lets the win go. Watch how it is answered.</source>
        <translation>Ход {move} упускает победу. Посмотрите на ответ.</translation>
    </message>
    <message>
        <source>Laying {move} let the win go. Continue to try again.</source>
        <translation>Ход {move} упустил победу. «Далее» — ещё попытка.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
    <message>
        <source>Right so far. Play on to win the hand.</source>
        <translation>Пока верно. Доведите кон до победы.</translation>
    </message>
    <message>
        <source>Puzzle {number}: {theme}. Only one lay leads to a win: find it.</source>
        <translation>Задача {number}: {theme}. К победе ведёт один ход: найдите его.</translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message>
        <source>{solved} of {all} solved</source>
        <translation>Решено {solved} из {all}</translation>
    </message>
    <message numerus="yes">
        <source>%n right move(s)</source>
        <translation>
            <numerusform>%n точный ход</numerusform>
            <numerusform>%n точных хода</numerusform>
            <numerusform>%n точных ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>solved</source>
        <translation>решена</translation>
    </message>
    <message>
        <source>solved at the first try</source>
        <translation>решена с первого раза</translation>
    </message>
</context>
<context>
    <name>PuzzlesPage</name>
    <message>
        <source>Your mistakes</source>
        <translation>Ваши ошибки</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Arrows move · %1 chooses · %2 puzzles or mistakes</source>
        <translation>Стрелки · %1 — выбор · %2 — задачи или ошибки</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Стр. %1 из %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>When the coach finds a mistake in one of your matches against machines, the position is kept here. It is asked again after some days, until you have got it right three times.</source>
        <translation>Когда тренер находит ошибку в вашей партии с ботами, позиция сохраняется здесь. Она возвращается через несколько дней, пока вы не решите её трижды.</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>Saving works again, and nothing is lost.</source>
        <translation>Сохранение снова работает, всё цело.</translation>
    </message>
    <message>
        <source>It is in {copy}. Once the fault is mended, copy all that is there into {folder}, and the next start takes it up.</source>
        <translation>Всё лежит в {copy}. Устранив сбой, скопируйте всё оттуда в {folder}, и при следующем запуске игра это подхватит.</translation>
    </message>
    <message>
        <source>The game cannot save, because {cause}. Quitting now loses the latest moves, with any finished match and best score. The folder is {folder}</source>
        <translation>Игра не может сохраниться: {cause}. Если выйти сейчас, пропадут последние ходы, а с ними оконченные партии и рекорды. Папка: {folder}</translation>
    </message>
</context>
<context>
    <name>RatingUpdate</name>
    <message>
        <source>Tougher rivals</source>
        <translation>Боты посильнее</translation>
    </message>
    <message>
        <source>Gentler rivals</source>
        <translation>Боты послабее</translation>
    </message>
    <message>
        <source>Try {name}, tougher</source>
        <translation>Соперник сильнее: {name}</translation>
    </message>
    <message>
        <source>Try {name}, gentler</source>
        <translation>Соперник слабее: {name}</translation>
    </message>
    <message>
        <source>Rating {rating} ({change}).</source>
        <translation>Рейтинг {rating} ({change}).</translation>
    </message>
    <message>
        <source>Next rung: {name}</source>
        <translation>Ступень выше: {name}</translation>
    </message>
    <message>
        <source>Top of the ladder</source>
        <translation>Вершина лестницы</translation>
    </message>
    <message>
        <source>Achieved: {feats}.</source>
        <translation>Успехи: {feats}.</translation>
    </message>
    <message>
        <source>{name} achieved: {feats}.</source>
        <translation>{name}, успехи: {feats}.</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>Knock, knock.</source>
        <translation>Тук-тук.</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>Не в этот раз.</translation>
    </message>
    <message>
        <source>That shuts it.</source>
        <translation>Вот и рыба.</translation>
    </message>
    <message>
        <source>Count them up.</source>
        <translation>Считаем.</translation>
    </message>
    <message>
        <source>Write that down.</source>
        <translation>Так и запишем.</translation>
    </message>
    <message>
        <source>That one is mine.</source>
        <translation>Это моё.</translation>
    </message>
    <message>
        <source>Oh no, oh no.</source>
        <translation>Ой-ой-ой.</translation>
    </message>
    <message>
        <source>Did I do that?</source>
        <translation>Это я, что ли?</translation>
    </message>
    <message>
        <source>I won? I won!</source>
        <translation>Я? Победа!</translation>
    </message>
    <message>
        <source>Quack. Nothing.</source>
        <translation>Кря. Ничего.</translation>
    </message>
    <message>
        <source>Stuck in the mud!</source>
        <translation>Увязли в тине!</translation>
    </message>
    <message>
        <source>Just ducky!</source>
        <translation>Плюх!</translation>
    </message>
    <message>
        <source>All part of the plan.</source>
        <translation>Всё по плану.</translation>
    </message>
    <message>
        <source>The trap is shut.</source>
        <translation>Капкан закрыт.</translation>
    </message>
    <message>
        <source>Outfoxed.</source>
        <translation>Лисья работа.</translation>
    </message>
    <message>
        <source>I didn’t want to.</source>
        <translation>Больно надо.</translation>
    </message>
    <message>
        <source>Time for a nap.</source>
        <translation>Пора поспать.</translation>
    </message>
    <message>
        <source>Naturally.</source>
        <translation>Разумеется.</translation>
    </message>
    <message>
        <source>Hmph.</source>
        <translation>Хм.</translation>
    </message>
    <message>
        <source>The cave is closed.</source>
        <translation>Берлога закрыта.</translation>
    </message>
    <message>
        <source>Sweet as honey.</source>
        <translation>Сладко, как мёд.</translation>
    </message>
    <message>
        <source>Empty pockets.</source>
        <translation>Карман пуст.</translation>
    </message>
    <message>
        <source>Lid’s on, folks.</source>
        <translation>Крышка, ребята.</translation>
    </message>
    <message>
        <source>I’ll take those.</source>
        <translation>Это я заберу.</translation>
    </message>
    <message>
        <source>How instructive.</source>
        <translation>Поучительно.</translation>
    </message>
    <message>
        <source>And so it closes.</source>
        <translation>Вот и финал.</translation>
    </message>
    <message>
        <source>As foreseen.</source>
        <translation>Как я и думал.</translation>
    </message>
    <message>
        <source>I can wait.</source>
        <translation>Я подожду.</translation>
    </message>
    <message>
        <source>Back in the shell.</source>
        <translation>Назад в панцирь.</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Тише едешь…</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Скопировано в буфер.</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Something not working?</source>
        <translation>Что-то не работает?</translation>
    </message>
    <message>
        <source>Copy or save this report, and give it to whoever you got the game from, with a few words on what went wrong. Nothing is sent anywhere.</source>
        <translation>Скопируйте или сохраните отчёт и передайте тому, от кого получили игру, коротко описав, что случилось. Сам он никуда не отправляется.</translation>
    </message>
    <message>
        <source>A hand is in play</source>
        <translation>Кон ещё идёт</translation>
    </message>
    <message>
        <source>The report has its hidden tiles, so copying, saving or showing them marks the match assisted.</source>
        <translation>В отчёте есть скрытые кости: скопировать, сохранить или открыть их — значит сыграть с помощью.</translation>
    </message>
    <message>
        <source>Version, system and log</source>
        <translation>Версия, система и журнал</translation>
    </message>
    <message>
        <source>Match record</source>
        <translation>Запись партии</translation>
    </message>
    <message>
        <source>It is part of the report, and lists every tile, hidden ones too.</source>
        <translation>Она входит в отчёт, и в ней все кости, даже скрытые.</translation>
    </message>
    <message>
        <source>No match has been started.</source>
        <translation>Партия не начата.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копия</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>В файл</translation>
    </message>
    <message>
        <source>Hide record</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Show record</source>
        <translation>Показать</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>to {target}</source>
        <translation>до {target}</translation>
    </message>
    <message>
        <source>{target} loses</source>
        <translation>{target} — козёл</translation>
    </message>
    <message>
        <source>hand {hand} of {hands}</source>
        <comment>on the score pad, where it must be short</comment>
        <translation>кон {hand} из {hands}</translation>
    </message>
    <message>
        <source>hand {hand} of {hands}</source>
        <translation>кон {hand} из {hands}</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>Партия ваша!</translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <translation>{name} берёт партию!</translation>
    </message>
    <message>
        <source>{names} win the match!</source>
        <translation>{names} взяли партию!</translation>
    </message>
</context>
<context>
    <name>Retries</name>
    <message>
        <source>Not yet</source>
        <translation>Пока нет</translation>
    </message>
    <message>
        <source>Put right</source>
        <translation>Усвоено</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Ваши ошибки</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Уйти</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>That position can no longer be read.</source>
        <translation>Эта позиция больше не читается.</translation>
    </message>
    <message>
        <source>hand {hand}, move {move}</source>
        <translation>кон {hand}, ход {move}</translation>
    </message>
    <message numerus="yes">
        <source>asked again in %n day(s)</source>
        <translation>
            <numerusform>повтор через %n день</numerusform>
            <numerusform>повтор через %n дня</numerusform>
            <numerusform>повтор через %n дней</numerusform>
        </translation>
    </message>
    <message>
        <source>due now</source>
        <translation>пора</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Hand {hand} of {hands}</source>
        <translation>Кон {hand} из {hands}</translation>
    </message>
    <message>
        <source>There was never a choice to make.</source>
        <translation>Выбирать ни разу не пришлось.</translation>
    </message>
    <message>
        <source>The coach is judging this hand…</source>
        <translation>Тренер оценивает этот кон…</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Переиграть отсюда</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Пройти урок</translation>
    </message>
    <message>
        <source>Review, %1</source>
        <translation>Разбор, %1</translation>
    </message>
    <message>
        <source>Show hands</source>
        <translation>Все руки</translation>
    </message>
    <message>
        <source>Hide hands</source>
        <translation>Скрыть руки</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Back a hand</source>
        <translation>На кон назад</translation>
    </message>
    <message>
        <source>Back a move</source>
        <translation>На ход назад</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>End of the hand</source>
        <translation>Конец кона</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Детали</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>ReviewSummary</name>
    <message>
        <source>Luck and play</source>
        <translation>Удача и игра</translation>
    </message>
    <message>
        <source>There was never a choice to make.</source>
        <translation>Выбирать ни разу не пришлось.</translation>
    </message>
    <message>
        <source>{name}: accuracy {accuracy} out of 100</source>
        <translation>{name}: точность {accuracy} из 100</translation>
    </message>
    <message>
        <source>The coach has no opinion of this.</source>
        <translation>У тренера нет мнения об этом.</translation>
    </message>
    <message>
        <source>The coach has judged {judged} of {choices} choices…</source>
        <translation>Тренер оценил решений: {judged} из {choices}…</translation>
    </message>
    <message>
        <source>Hand {hand}.</source>
        <translation>Кон {hand}.</translation>
    </message>
</context>
<context>
    <name>RuleSheet</name>
    <message>
        <source>Give these rules a name first.</source>
        <translation>Сначала назовите эти правила.</translation>
    </message>
    <message>
        <source>Other rules are kept as {name}. Forget those, or pick another name.</source>
        <translation>Имя «{name}» у других правил. Удалите их или выберите другое.</translation>
    </message>
    <message>
        <source>Kept as {name}.</source>
        <translation>Сохранено: {name}.</translation>
    </message>
    <message>
        <source>Usually: {value}.</source>
        <translation>Обычно: {value}.</translation>
    </message>
    <message>
        <source>It has no effect with these rules.</source>
        <translation>При этих правилах не действует.</translation>
    </message>
</context>
<context>
    <name>Rulebook</name>
    <message>
        <source>{game}, house rules</source>
        <translation>{game}, по-своему</translation>
    </message>
    <message>
        <source>{game} to {target}</source>
        <translation>{game} до {target}</translation>
    </message>
    <message>
        <source>House rule: {rule}</source>
        <translation>Своё правило: {rule}</translation>
    </message>
</context>
<context>
    <name>Rung</name>
    <message>
        <source>beaten</source>
        <translation>пройдена</translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message>
        <source>The game cannot be saved just now. You can play on.</source>
        <translation>Сейчас игра не сохраняется. Играть можно.</translation>
    </message>
    <message>
        <source>An earlier {file} has turned up, and is kept as {kept}.</source>
        <translation>Нашёлся прежний {file}; он сохранён как {kept}.</translation>
    </message>
    <message>
        <source>{file} was saved by another window. The two are joined at the next start.</source>
        <translation>Другое окно сохранило {file}. При новом запуске данные сольются.</translation>
    </message>
</context>
<context>
    <name>Scenarios</name>
    <message>
        <source>Guided hand</source>
        <translation>Учебный кон</translation>
    </message>
    <message>
        <source>A guided hand against the machine.</source>
        <translation>Учебный кон против бота.</translation>
    </message>
    <message>
        <source>The guided hand is not saved.</source>
        <translation>Учебный кон не сохраняется.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Практика</translation>
    </message>
    <message>
        <source>Practice, which leaves the match as it is.</source>
        <translation>Практика: партия не изменится.</translation>
    </message>
    <message>
        <source>Practice is not saved.</source>
        <translation>Практику не сохранить.</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <translation>Раздача дня</translation>
    </message>
    <message>
        <source>This attempt is saved after every move.</source>
        <translation>Попытка сохраняется после каждого хода.</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Задача</translation>
    </message>
    <message>
        <source>A puzzle, with every tile face up.</source>
        <translation>Задача: все кости открыты.</translation>
    </message>
    <message>
        <source>A puzzle is saved once it is solved.</source>
        <translation>Задача сохраняется, когда решена.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>A lesson.</source>
        <translation>Урок.</translation>
    </message>
    <message>
        <source>A lesson’s stars are saved at its end.</source>
        <translation>Звёзды урока сохраняются в конце.</translation>
    </message>
    <message>
        <source>The host saves this match. Any tab leaves the table.</source>
        <translation>Партию сохраняет хозяин. Любая вкладка уводит из-за стола.</translation>
    </message>
    <message>
        <source>{idea}, {number} of {all}. Find the best move.</source>
        <translation>{idea}, {number} из {all}. Найдите лучший ход.</translation>
    </message>
    <message>
        <source>You went wrong here. Find a better move.</source>
        <translation>Здесь вы ошиблись. Найдите ход лучше.</translation>
    </message>
    <message>
        <source>Pick an end. The tile’s other number is then left open for the next player.</source>
        <translation>Выберите конец. Второе число кости останется открытым для соперника.</translation>
    </message>
    <message>
        <source>Now for the lessons!</source>
        <translation>А теперь — уроки!</translation>
    </message>
    <message>
        <source>Now for a real match!</source>
        <translation>А теперь — настоящая партия!</translation>
    </message>
    <message>
        <source>This try came to {now}, against {before} the first time: {how}.</source>
        <translation>В этот раз вышло {now}, а в первый — {before}: {how}.</translation>
    </message>
    <message>
        <source>With these tiles your rival made {before}. You made {now}: {how}.</source>
        <translation>У соперника с этими костями вышло {before}, у вас — {now}: {how}.</translation>
    </message>
    <message>
        <source>{points} better</source>
        <translation>лучше на {points}</translation>
    </message>
    <message>
        <source>{points} worse</source>
        <translation>хуже на {points}</translation>
    </message>
    <message>
        <source>just the same</source>
        <translation>ровно так же</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>one hand</source>
        <translation>один кон</translation>
    </message>
</context>
<context>
    <name>ScorePad</name>
    <message>
        <source>Score sheet</source>
        <translation>Таблица очков</translation>
    </message>
    <message>
        <source>not</source>
        <comment>not open, on two lines</comment>
        <translation>нет</translation>
    </message>
    <message>
        <source>open</source>
        <comment>not open, on two lines</comment>
        <translation>счёта</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Hand</source>
        <translation>Кон</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Итого</translation>
    </message>
</context>
<context>
    <name>SeatPlate</name>
    <message numerus="yes">
        <source>%n pip(s)</source>
        <translation>
            <numerusform>%n очко</numerusform>
            <numerusform>%n очка</numerusform>
            <numerusform>%n очков</numerusform>
        </translation>
    </message>
    <message>
        <source>out!</source>
        <translation>выход!</translation>
    </message>
</context>
<context>
    <name>SeatRows</name>
    <message>
        <source>partner</source>
        <translation>в паре</translation>
    </message>
    <message>
        <source>Us</source>
        <translation>Мы</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>Они</translation>
    </message>
</context>
<context>
    <name>Segments</name>
    <message>
        <source>Previous</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>tile</source>
        <translation>кость</translation>
    </message>
    <message>
        <source>the {tile}</source>
        <translation>{tile}</translation>
    </message>
    <message>
        <source>You drew {lay}.</source>
        <translation>Вы берёте {lay}.</translation>
    </message>
    <message>
        <source>{name} drew {lay}.</source>
        <translation>{name} берёт {lay}.</translation>
    </message>
    <message>
        <source>Lay a tile.</source>
        <translation>Ставьте кость.</translation>
    </message>
    <message>
        <source>The {tile} has more than one place. Choose where.</source>
        <translation>{tile} идёт на несколько мест. Выберите куда.</translation>
    </message>
    <message>
        <source>part of a point</source>
        <translation>меньше очка</translation>
    </message>
    <message>
        <source>Blocked!</source>
        <translation>Рыба!</translation>
    </message>
    <message>
        <source>Domino!</source>
        <translation>Домино!</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Опции</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Люди</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Экран</translation>
    </message>
    <message>
        <source>Sound and pad</source>
        <translation>Звук и геймпад</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Кнопки</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Темп</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Медленно</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Норма</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Быстро</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Сразу</translation>
    </message>
    <message>
        <source>Sort the hand</source>
        <translation>Порядок в руке</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>По числам</translation>
    </message>
    <message>
        <source>By weight</source>
        <translation>По весу</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Как взяты</translation>
    </message>
    <message>
        <source>Count unseen tiles</source>
        <translation>Считать скрытые кости</translation>
    </message>
    <message>
        <source>For each number, the tiles still hidden from you</source>
        <translation>Сколько костей с каждым числом от вас скрыто</translation>
    </message>
    <message>
        <source>Notes on the other hands</source>
        <translation>Заметки о чужих руках</translation>
    </message>
    <message>
        <source>The numbers that each seat cannot hold, and the likely ones</source>
        <translation>Каких чисел у игрока точно нет и какие вероятны</translation>
    </message>
    <message>
        <source>Draw until a tile fits</source>
        <translation>Брать, пока не подойдёт</translation>
    </message>
    <message>
        <source>One press does all the drawing</source>
        <translation>Одно нажатие берёт сколько нужно</translation>
    </message>
    <message>
        <source>Machine level</source>
        <translation>Уровень бота</translation>
    </message>
    <message>
        <source>%1 A match that you have begun keeps its level.</source>
        <translation>%1 В начатой партии уровень не меняется.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>A language model wrote the translations</source>
        <translation>Переводы написала языковая модель</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Play forced moves</source>
        <translation>Вынужденные ходы</translation>
    </message>
    <message>
        <source>With only one move, it is made for you</source>
        <translation>Единственный ход делается за вас</translation>
    </message>
    <message>
        <source>Raise the tiles that fit</source>
        <translation>Поднимать подходящие</translation>
    </message>
    <message>
        <source>Preview points</source>
        <translation>Очки заранее</translation>
    </message>
    <message>
        <source>In counting games, show what a lay would make</source>
        <translation>В играх на сумму показывать, что даст ход</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Реплики</translation>
    </message>
    <message>
        <source>The animals say a word now and then</source>
        <translation>Звери иногда вставляют словечко</translation>
    </message>
    <message>
        <source>Tips</source>
        <translation>Советы</translation>
    </message>
    <message>
        <source>A line on each special rule, the first time that it comes up</source>
        <translation>Строка о каждом особом правиле при первой встрече с ним</translation>
    </message>
    <message>
        <source>Plays on the Machine tab at first</source>
        <translation>Изначально играет на вкладке «Бот»</translation>
    </message>
    <message>
        <source>New person…</source>
        <translation>Новый игрок…</translation>
    </message>
    <message>
        <source>Bring somebody back…</source>
        <translation>Вернуть игрока…</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Полный экран</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Размер текста</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Сукно</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Трава</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Море</translation>
    </message>
    <message>
        <source>Wine</source>
        <translation>Вино</translation>
    </message>
    <message>
        <source>Slate</source>
        <translation>Сланец</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Контраст</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Кости</translation>
    </message>
    <message>
        <source>High contrast has its own</source>
        <translation>У контрастной темы свои</translation>
    </message>
    <message>
        <source>Ivory is used while the pips are coloured</source>
        <translation>Цветные точки — только на кремовых</translation>
    </message>
    <message>
        <source>Ivory</source>
        <translation>Крем</translation>
    </message>
    <message>
        <source>Porcelain</source>
        <translation>Фарфор</translation>
    </message>
    <message>
        <source>Maple</source>
        <translation>Клён</translation>
    </message>
    <message>
        <source>Ebony</source>
        <translation>Эбен</translation>
    </message>
    <message>
        <source>Tiles show</source>
        <translation>На костях</translation>
    </message>
    <message>
        <source>Colours above six</source>
        <translation>Цветные после шести</translation>
    </message>
    <message>
        <source>Plain pips</source>
        <translation>Простые точки</translation>
    </message>
    <message>
        <source>Coloured pips</source>
        <translation>Цветные точки</translation>
    </message>
    <message>
        <source>Numerals</source>
        <translation>Цифры</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Меньше движения</translation>
    </message>
    <message>
        <source>Tiles appear in place instead of gliding</source>
        <translation>Кости не скользят, а сразу встают на место</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Тишина</translation>
    </message>
    <message>
        <source>Rumble</source>
        <translation>Вибрация</translation>
    </message>
    <message>
        <source>The controller shakes lightly when your turn comes</source>
        <translation>Геймпад слегка вибрирует, когда ваш ход</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>Удерживать кнопку</translation>
    </message>
    <message>
        <source>Round one screen, a hand shows only while the left shoulder button is held</source>
        <translation>За одним экраном рука видна, только пока нажат левый бампер</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Геймпад</translation>
    </message>
    <message>
        <source>Controllers cannot be used, because SDL did not start: %1</source>
        <translation>Геймпады недоступны: не удалось запустить SDL: %1</translation>
    </message>
    <message>
        <source>Connected.</source>
        <translation>На связи.</translation>
    </message>
    <message>
        <source>None is connected. Plug one in at any time.</source>
        <translation>Не подключён. Подключить можно когда угодно.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>The game is silent, because the sound did not start: %1</source>
        <translation>Игра молчит: не удалось запустить звук: %1</translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation>Сбросить клавиши</translation>
    </message>
    <message>
        <source>The keys are as they were at first.</source>
        <translation>Клавиши снова исходные.</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>There is no chair for {names}.</source>
        <translation>Без места: {names}.</translation>
    </message>
    <message>
        <source>Your unfinished match will wait at Home.</source>
        <translation>Начатая партия подождёт в меню.</translation>
    </message>
    <message>
        <source>About {minutes} minutes. All {full} take about {longest}.</source>
        <translation>Около {minutes} мин. Все коны ({full}) — около {longest}.</translation>
    </message>
    <message>
        <source>The full match: about {minutes} minutes.</source>
        <translation>Полная партия: около {minutes} мин.</translation>
    </message>
    <message>
        <source>away</source>
        <translation>офлайн</translation>
    </message>
    <message>
        <source>with {partner}</source>
        <translation>и {partner}</translation>
    </message>
    <message>
        <source>your partner</source>
        <translation>напарник</translation>
    </message>
    <message>
        <source>Seat {number}: {name}</source>
        <translation>Место {number}: {name}</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Конов</translation>
    </message>
    <message>
        <source>House rules…</source>
        <translation>Свои правила…</translation>
    </message>
    <message>
        <source>%1 It sets no best score.</source>
        <translation>%1 Без рекордов.</translation>
    </message>
    <message>
        <source>None. %1</source>
        <translation>Нет. %1</translation>
    </message>
    <message>
        <source>Rules that you have kept…</source>
        <translation>Сохранённые правила…</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Другие игры</translation>
    </message>
    <message>
        <source>Guided hand</source>
        <translation>Учебный кон</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
</context>
<context>
    <name>SetupMenus</name>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Forget these rules?</source>
        <translation>Забыть эти правила?</translation>
    </message>
    <message>
        <source>The house rules named %1 will no longer be kept.</source>
        <translation>Правила «%1» больше не будут храниться.</translation>
    </message>
    <message>
        <source>Forget them</source>
        <translation>Забыть</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Оставить</translation>
    </message>
</context>
<context>
    <name>SheetDialog</name>
    <message>
        <source>Score sheet</source>
        <translation>Таблица очков</translation>
    </message>
</context>
<context>
    <name>Sitting</name>
    <message>
        <source>Try it</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Better by {points}: {move}.</source>
        <translation>{move} лучше: {points}.</translation>
    </message>
    <message>
        <source>Better: {move}.</source>
        <translation>Лучше: {move}.</translation>
    </message>
    <message>
        <source>This time the lesson’s idea gives way.</source>
        <translation>На этот раз приём урока не главный.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Well found</source>
        <translation>Верно</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Не в этот раз</translation>
    </message>
    <message>
        <source>{idea}, {number} of {all}</source>
        <translation>{idea}, {number} из {all}</translation>
    </message>
    <message numerus="yes">
        <source>Lesson finished, with %n star(s)</source>
        <translation>
            <numerusform>Урок пройден: %n звезда</numerusform>
            <numerusform>Урок пройден: %n звезды</numerusform>
            <numerusform>Урок пройден: %n звёзд</numerusform>
        </translation>
    </message>
    <message>
        <source>Right at the first try: {right} of {all}.</source>
        <translation>С первого раза: {right} из {all}.</translation>
    </message>
    <message>
        <source>Lesson · {game}</source>
        <translation>Урок · {game}</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Уйти</translation>
    </message>
</context>
<context>
    <name>Standing</name>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>Recent matches, oldest first: the points you won or lost by.</source>
        <translation>Последние партии, от старых к новым: разница в очках.</translation>
    </message>
    <message>
        <source>won by %1</source>
        <translation>победа на %1</translation>
    </message>
    <message>
        <source>lost by %1</source>
        <translation>проигрыш %1</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>Dealing hand {number}…</source>
        <translation>Раздача, кон {number}…</translation>
    </message>
    <message>
        <source>Counting the pips…</source>
        <translation>Подсчёт очков…</translation>
    </message>
    <message>
        <source>The tiles are dealt.</source>
        <translation>Кости розданы.</translation>
    </message>
    <message>
        <source>Choose it to lay this chain of {count}.</source>
        <translation>Выберите её, чтобы выложить цепочку: {count}.</translation>
    </message>
    <message>
        <source>It follows on: choose it to add it to your chain.</source>
        <translation>Стыкуется: выберите её, чтобы добавить в цепочку.</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name} думает…</translation>
    </message>
    <message>
        <source>{name} leads. Everyone else, look away.</source>
        <translation>Заходит {name}. Остальные, отвернитесь.</translation>
    </message>
    <message>
        <source>It is still {name}’s turn.</source>
        <translation>Всё ещё ходит {name}.</translation>
    </message>
    <message>
        <source>Over to {name}.</source>
        <translation>Ходит {name}.</translation>
    </message>
</context>
<context>
    <name>SummaryDialog</name>
    <message>
        <source>Details</source>
        <translation>Детали</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>Партия</translation>
    </message>
    <message>
        <source>Seen by</source>
        <translation>Чей вид</translation>
    </message>
    <message>
        <source>Hide the other hands</source>
        <translation>Скрыть чужие руки</translation>
    </message>
    <message>
        <source>Shows only what could be known of them</source>
        <translation>Видно лишь то, что о них можно было знать</translation>
    </message>
    <message>
        <source>The choices that mattered most</source>
        <translation>Самые важные решения</translation>
    </message>
    <message>
        <source>A result is how far ahead of your rivals you came, on average. A choice is judged on what its maker could know, and so is the chart.</source>
        <translation>Итог — это ваш средний отрыв от соперников. Решение оценивается по тому, что мог знать игрок; так же строится и график.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Пройти урок</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Переиграть отсюда</translation>
    </message>
</context>
<context>
    <name>SwingChart</name>
    <message>
        <source>Expected result after each move</source>
        <translation>Ожидаемый итог после каждого хода</translation>
    </message>
    <message>
        <source>How the hand was going</source>
        <translation>Как шёл кон</translation>
    </message>
    <message>
        <source>Likely
result</source>
        <translation>Прогноз
итога</translation>
    </message>
    <message>
        <source>Judging…</source>
        <translation>Оценка…</translation>
    </message>
</context>
<context>
    <name>SystemDialog</name>
    <message>
        <source>Open a match</source>
        <translation>Открыть партию</translation>
    </message>
    <message>
        <source>Match records (*.json)</source>
        <translation>Записи партий (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>TableLink</name>
    <message>
        <source>{program} has stopped. {words}</source>
        <translation>{program} не работает. {words}</translation>
    </message>
    <message>
        <source>Starting {program}… {words}</source>
        <translation>Запуск {program}… {words}</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Скопировано в буфер.</translation>
    </message>
    <message>
        <source>That is not an https address. One looks like https://games.example.org/dominoes.</source>
        <translation>Это не адрес https. Он выглядит так: https://games.example.org/dominoes.</translation>
    </message>
    <message>
        <source>The link from afar is ready. It may take a minute to be reachable.</source>
        <translation>Внешняя ссылка готова. Она может заработать через минуту.</translation>
    </message>
    <message>
        <source>The link from afar has ended. Invite your friends again for a new one.</source>
        <translation>Внешняя ссылка больше не работает. Позовите друзей заново — будет новая.</translation>
    </message>
</context>
<context>
    <name>TablePicture</name>
    <message>
        <source>Choose a chair to change who sits there.</source>
        <translation>Выберите место, чтобы сменить игрока.</translation>
    </message>
</context>
<context>
    <name>Tabletop</name>
    <message>
        <source>Whole table</source>
        <translation>Весь стол</translation>
    </message>
</context>
<context>
    <name>TextField</name>
    <message>
        <source>ABC</source>
        <translation>АБВ</translation>
    </message>
    <message>
        <source>Pick letters for %1</source>
        <translation>Выбрать буквы: %1</translation>
    </message>
</context>
<context>
    <name>TipTexts</name>
    <message>
        <source>Be first to lay all your tiles. The highest double (equal halves) leads: lay your {tile}.</source>
        <translation>Выложите все кости первым. Заход со старшего дубля (половинки равны): ставьте {tile}.</translation>
    </message>
    <message>
        <source>The ends show {numbers}. Your {tile} has one of those, so it stands raised: lay it.</source>
        <translation>На концах {numbers}. Ваша кость {tile} подходит, поэтому поднята: ставьте её.</translation>
    </message>
    <message>
        <source>Your {tile} matches both ends. Lay it, and you can choose which.</source>
        <translation>Ваша кость {tile} идёт на оба конца. Ставьте и выберите конец.</translation>
    </message>
    <message>
        <source>None of your tiles has a number that an end shows. Draw one from the boneyard.</source>
        <translation>На ваших костях нет чисел, что стоят на концах. Возьмите кость с базара.</translation>
    </message>
    <message>
        <source>That one does not fit either. Keep drawing until one does.</source>
        <translation>Эта тоже не подходит. Берите, пока не подойдёт.</translation>
    </message>
    <message>
        <source>The {tile} fits, so it stands raised. Lay it.</source>
        <translation>Кость {tile} подходит и поднята. Ставьте её.</translation>
    </message>
    <message>
        <source>The machine had no match, so it had to draw. Your {tile} fits: lay it.</source>
        <translation>У бота не было хода, и он пошёл на базар. {tile} подходит: ставьте.</translation>
    </message>
    <message>
        <source>Your last tile fits. Lay it to go out, and win the hand.</source>
        <translation>Последняя кость подходит. Ставьте: вы выйдете и выиграете кон.</translation>
    </message>
    <message>
        <source>You score the machine’s dots, or pips: {sum}.</source>
        <translation>Точки на костях бота — ваши очки: {sum}.</translation>
    </message>
    <message>
        <source>Your {tile} can make the ends add up to {count}. Lay it, and score that.</source>
        <translation>{tile} может дать на концах сумму {count}. Ставьте и получите эти очки.</translation>
    </message>
    <message>
        <source>Going out scores the rival’s pips, to the nearest five.</source>
        <translation>Выход даёт очки соперника, округлённые до пяти.</translation>
    </message>
    <message>
        <source>When either partner is out, both score the rivals’ pips.</source>
        <translation>Кто бы из пары ни вышел, очки соперников идут обоим.</translation>
    </message>
    <message>
        <source>Nobody draws in this game: when nothing fits, you pass.</source>
        <translation>В этой игре базара нет: нет хода — пас.</translation>
    </message>
    <message>
        <source>Your partner sits opposite. You share a score, so leave their numbers open.</source>
        <translation>Напарник сидит напротив. Счёт у вас общий, так что не закрывайте его числа.</translation>
    </message>
    <message>
        <source>Your partner passed on {partner}. Cover those numbers when you can.</source>
        <translation>Напарник пасовал на {partner}. Закрывайте эти числа, когда можете.</translation>
    </message>
    <message>
        <source>The next player passed on {rival}. Leave those open, and they pass again.</source>
        <translation>Следующий игрок пасовал на {rival}. Оставьте их, и он спасует снова.</translation>
    </message>
    <message>
        <source>Make the other three pass in a row, a pase corrido, and you score {pass_bonus}.</source>
        <translation>Заставьте всех троих спасовать подряд (пасе корридо) и получите {pass_bonus}.</translation>
    </message>
    <message>
        <source>Go out with a tile that fits both ends, a capicúa, for {capicua} more.</source>
        <translation>Выход костью, что идёт на оба конца (капикуа), даёт ещё {capicua}.</translation>
    </message>
    <message>
        <source>Go out with the double blank, a chuchazo, for {chuchazo} more.</source>
        <translation>Выход дублем пусто (чучасо) даёт ещё {chuchazo}.</translation>
    </message>
    <message>
        <source>The first four hands bring their winners 100, 75, 50 and 25 more.</source>
        <translation>Первые четыре кона дают победителям ещё 100, 75, 50 и 25.</translation>
    </message>
    <message>
        <source>A hand is worth one. Lose one while you are ahead, and you are back to love.</source>
        <translation>Кон стоит одно очко. Проиграете кон, ведя в счёте, — и у вас снова ноль.</translation>
    </message>
    <message>
        <source>Go out with the key, the last tile for both ends, and the hand is worth two.</source>
        <translation>Выйдите ключом, последней костью для обоих концов, и кон даст два.</translation>
    </message>
    <message>
        <source>Going out is worth 1; with a double 2; on either end 3; with a double on either end 4.</source>
        <translation>Выход стоит 1; дублем — 2; на оба конца — 3; дублем на оба конца — 4.</translation>
    </message>
    <message>
        <source>After each tile the ends are added up. A multiple of {multiple} scores at once.</source>
        <translation>После каждого хода концы складывают. Сумма, кратная {multiple}, сразу идёт в счёт.</translation>
    </message>
    <message>
        <source>Add up the ends. You score one for each five, and each three, that they divide into.</source>
        <translation>Сложите концы. Если сумма делится на пять или три, каждая пятёрка и тройка даёт очко.</translation>
    </message>
    <message>
        <source>A double at the tip counts both its halves.</source>
        <translation>У дубля на конце считают обе половинки.</translation>
    </message>
    <message>
        <source>The first double is the spinner. It has now opened two more ends, above and below.</source>
        <translation>Первый дубль — крест. Теперь он открыл ещё два конца, сверху и снизу.</translation>
    </message>
    <message>
        <source>You must land on {target} exactly. A lay that would go past it scores nothing.</source>
        <translation>Набрать нужно ровно {target}. Ход с перебором очков не даёт.</translation>
    </message>
    <message>
        <source>Leave the same number on both ends, and you score 2.</source>
        <translation>Оставьте на обоих концах одно число и получите 2.</translation>
    </message>
    <message>
        <source>With a double at one tip, making the ends alike scores 3.</source>
        <translation>Если на конце дубль, равные концы дают 3.</translation>
    </message>
    <message>
        <source>Here you do not match: the halves that touch must add up to seven.</source>
        <translation>Здесь числа не совпадают: смежные половинки должны давать семь.</translation>
    </message>
    <message>
        <source>The 6–1, 5–2, 4–3 and 0–0 are matadors, which fit anywhere. Keep one if you can.</source>
        <translation>6–1, 5–2, 4–3 и 0–0 — матадоры, они идут куда угодно. Старайтесь приберечь один.</translation>
    </message>
    <message>
        <source>A blank end takes only a matador.</source>
        <translation>К пусто идёт только матадор.</translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>Take the course: %1</source>
        <translation>Пройти курс: %1</translation>
    </message>
</context>
<context>
    <name>TitleScreen</name>
    <message>
        <source>New to it? Press Down for a guided hand.</source>
        <translation>Впервые? Нажмите «вниз» для учебного кона.</translation>
    </message>
    <message>
        <source>New to it? Press Tab for a guided hand.</source>
        <translation>Впервые? Нажмите Tab для учебного кона.</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Домино</translation>
    </message>
    <message>
        <source>Match the ends, empty your hand, race to 100.</source>
        <translation>Число к числу, выходите первым, игра до 100.</translation>
    </message>
    <message>
        <source>Your best %1</source>
        <translation>Рекорд: %1</translation>
    </message>
    <message>
        <source>Press any button or key, or tap</source>
        <translation>Нажмите любую кнопку или экран</translation>
    </message>
    <message>
        <source>Press any key or tap to play</source>
        <translation>Нажмите любую клавишу или экран</translation>
    </message>
    <message>
        <source>Learn with a guided hand</source>
        <translation>Сыграть учебный кон</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Опции</translation>
    </message>
    <message>
        <source>Something not working?</source>
        <translation>Что-то не работает?</translation>
    </message>
</context>
<context>
    <name>Toasts</name>
    <message>
        <source>Too quick. Press again.</source>
        <translation>Слишком быстро. Нажмите ещё.</translation>
    </message>
    <message>
        <source>That does nothing just now.</source>
        <translation>Сейчас это не действует.</translation>
    </message>
    <message>
        <source>The unfinished match of {game} waits at Home.</source>
        <translation>Начатая партия «{game}» ждёт в меню.</translation>
    </message>
    <message>
        <source>That match is rated as lost.</source>
        <translation>В рейтинге эта партия проиграна.</translation>
    </message>
</context>
<context>
    <name>Today</name>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Скопировано в буфер.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
</context>
<context>
    <name>Toggle</name>
    <message>
        <source>On</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Нет</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>%1. Set up a new match</source>
        <translation>%1. Настроить новую партию</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Бот</translation>
    </message>
    <message>
        <source>%1 players</source>
        <translation>Игроков: %1</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Меню</translation>
    </message>
</context>
<context>
    <name>TrainPages</name>
    <message>
        <source>Your own train</source>
        <translation>Свой поезд</translation>
    </message>
    <message>
        <source>Each hand starts from a double, the engine. In your first turn, lay as long a chain as you like on your own train. After that, lay one tile a turn: on your train, or on the Mexican train, which is everybody’s.</source>
        <translation>Кон начинается с дубля, паровоза. Первым ходом выложите на свой поезд цепочку любой длины. Потом ставьте по одной кости за ход: на свой поезд или на Мексиканский, он общий.</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Метки</translation>
    </message>
    <message>
        <source>If you cannot lay, draw one tile. If you still cannot, pass, and your train gets a marker. Anybody may lay on a marked train, until its owner does.</source>
        <translation>Нет хода — возьмите одну кость. Снова нет — пас, и на ваш поезд ставят метку. На поезд с меткой может ставить любой, пока не поставит владелец.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Дубли</translation>
    </message>
    <message>
        <source>After a double you play again. Until it is covered, it is the only place where anybody may lay.</source>
        <translation>После дубля вы ходите снова. Пока он не закрыт, всем можно ставить только на него.</translation>
    </message>
    <message>
        <source>an 8 must go here</source>
        <translation>сюда нужна 8</translation>
    </message>
    <message>
        <source>At this table</source>
        <translation>На столе</translation>
    </message>
    <message>
        <source>The tracks where you may lay are lit, and a little locomotive is a marker. Tap the hub to see the trains whole, or ask for the line. To open with a chain, move its first tile to the left of your hand, choose each that follows, and then choose the last again.</source>
        <translation>Пути, куда можно ставить, подсвечены, а маленький локомотив — это метка. Чтобы увидеть поезда целиком, нажмите на станцию или спросите о линии. Чтобы начать цепочкой, сдвиньте её первую кость в руке влево, выберите по очереди остальные, а последнюю — ещё раз.</translation>
    </message>
</context>
<context>
    <name>TrainPicture</name>
    <message>
        <source>The trains</source>
        <translation>Поезда</translation>
    </message>
    <message>
        <source>Mexican</source>
        <translation>Общий</translation>
    </message>
</context>
<context>
    <name>TrainSentences</name>
    <message>
        <source>the Mexican train</source>
        <translation>Мексиканский поезд</translation>
    </message>
    <message>
        <source>your train</source>
        <translation>ваш поезд</translation>
    </message>
    <message>
        <source>{name}’s train</source>
        <translation>поезд «{name}»</translation>
    </message>
    <message>
        <source>the {tile} on {train}</source>
        <translation>{tile} на {train}</translation>
    </message>
    <message>
        <source>The double {number} on {train} must be covered first.</source>
        <translation>Сначала нужно закрыть дубль {number}: {train}.</translation>
    </message>
    <message>
        <source>Open: {places}.</source>
        <translation>Открыто: {places}.</translation>
    </message>
    <message>
        <source>Markers: {names}</source>
        <translation>Метки: {names}</translation>
    </message>
    <message>
        <source>In your first turn you lay only on your own train, which shows {number}.</source>
        <translation>Первым ходом ставят только на свой поезд; на нём {number}.</translation>
    </message>
    <message>
        <source>{train} has no marker, so only its owner may lay there.</source>
        <translation>{train} без метки: туда ставит только владелец.</translation>
    </message>
    <message>
        <source>Lay on along your train, or end your turn.</source>
        <translation>Продолжайте свой поезд или завершите ход.</translation>
    </message>
    <message>
        <source>Your opening: lay a chain of tiles on your own train.</source>
        <translation>Первый ход: выложите цепочку на свой поезд.</translation>
    </message>
    <message>
        <source>{name} opened with {count}, ending on {lay}, and has {left} left.</source>
        <translation>{name} выкладывает {count}, последняя — {lay}. В руке: {left}.</translation>
    </message>
    <message>
        <source>{name} could not open, and has {left} left.</source>
        <translation>{name} не может начать. В руке: {left}.</translation>
    </message>
    <message>
        <source>{name} opened with {count}, passed on {lay}, and has {left} left.</source>
        <translation>{name} выкладывает {count} и пасует на {lay}. В руке: {left}.</translation>
    </message>
    <message>
        <source>It shows {number}.</source>
        <translation>На конце {number}.</translation>
    </message>
    <message>
        <source>It has a marker, so anybody may lay there.</source>
        <translation>На нём метка: ставить может любой.</translation>
    </message>
    <message>
        <source>Its double is open.</source>
        <translation>Его дубль не закрыт.</translation>
    </message>
    <message>
        <source>In your first turn, lay as long a chain as you can on your own train.</source>
        <translation>Первым ходом выложите на свой поезд цепочку подлиннее.</translation>
    </message>
    <message>
        <source>From now on it is one tile a turn: on your train, or on the Mexican train.</source>
        <translation>Дальше — по одной кости за ход: на свой поезд или на Мексиканский.</translation>
    </message>
    <message>
        <source>A little locomotive is a marker: you may lay on that train too, until its owner does.</source>
        <translation>Маленький локомотив — метка: на этот поезд можно ставить, пока не поставит владелец.</translation>
    </message>
    <message>
        <source>Pass. Your train gets a marker, and anybody may lay there until you do.</source>
        <translation>Пасуйте. Ваш поезд получит метку: он открыт всем до вашего хода на него.</translation>
    </message>
    <message>
        <source>An open double must be covered before anybody lays anywhere else.</source>
        <translation>Пока дубль не закрыт, больше никуда ставить нельзя.</translation>
    </message>
    <message>
        <source>Each scores the pips left in hand, and the lowest total wins.</source>
        <translation>Каждый пишет очки своей руки; побеждает меньшая сумма.</translation>
    </message>
</context>
<context>
    <name>Trend</name>
    <message>
        <source>Oldest first: %1</source>
        <translation>От старых к новым: %1</translation>
    </message>
</context>
<context>
    <name>TrickPages</name>
    <message>
        <source>Forty-two points</source>
        <translation>Сорок два очка</translation>
    </message>
    <message>
        <source>Two play against two, with seven tiles each, and nothing is matched. Each of the seven tricks is worth 1, and the five count tiles bring their pips: 42 in all.</source>
        <translation>Играют двое на двое, у каждого семь костей, и их не приставляют. Каждая из семи взяток стоит 1, а пять очковых костей дают свои очки: всего 42.</translation>
    </message>
    <message>
        <source>The bid</source>
        <translation>Заявка</translation>
    </message>
    <message>
        <source>Each player speaks once: a pass, or a higher bid, from 30 to 42. A bid of 84 also needs every trick, for two marks, and can be raised by 42. The highest bidder names trump, which is a number, doubles or none, and leads.</source>
        <translation>Каждый говорит один раз: пас или заявка выше, от 30 до 42. Заявка 84 тоже требует всех взяток, стоит две марки и повышается на 42. Кто заявил больше, называет козырь (число, дубли или без козыря) и заходит.</translation>
    </message>
    <message>
        <source>A trick</source>
        <translation>Взятка</translation>
    </message>
    <message>
        <source>The suit led is the tile’s higher number, or trump if it is one. A trump belongs to no other suit. Follow if you can. The highest trump wins, or else the highest of the suit led, and its player leads next. A double is the highest of its suit.</source>
        <translation>Масть захода — большее число кости, а у козыря — козырная. К другим мастям козырь не относится. Ходите в масть, если можете. Взятку берёт старший козырь, иначе старшая в масти захода; взявший заходит. Дубль в масти старший.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Марки</translation>
    </message>
    <message>
        <source>The hand ends when the bid is made, or is set because it no longer can be. That takes a mark, and seven marks spell ALL and win. On lead, you may claim a rest that cannot be lost.</source>
        <translation>Кон окончен, когда заявка сыграна или сорвана, то есть уже недостижима. Это даёт марку; семь марок образуют слово ALL и приносят победу. На заходе можно забрать остаток, если его не проиграть.</translation>
    </message>
</context>
<context>
    <name>TrickPicture</name>
    <message>
        <source>Try your hand with a trump</source>
        <translation>Примерьте козырь к руке</translation>
    </message>
    <message>
        <source>Your bid</source>
        <translation>Заявка</translation>
    </message>
    <message>
        <source>Name trump</source>
        <translation>Ваш козырь</translation>
    </message>
    <message>
        <source>The tricks</source>
        <translation>Взятки</translation>
    </message>
</context>
<context>
    <name>TrickSentences</name>
    <message>
        <source>blanks,ones,twos,threes,fours,fives,sixes,doubles,no trump</source>
        <translation>пустышки,единицы,двойки,тройки,четвёрки,пятёрки,шестёрки,дубли,без козыря</translation>
    </message>
    <message>
        <source>trumps</source>
        <translation>козыри</translation>
    </message>
    <message>
        <source>trump</source>
        <translation>козырь</translation>
    </message>
    <message>
        <source>counts {points}</source>
        <translation>стоит {points}</translation>
    </message>
    <message>
        <source>does not follow</source>
        <translation>не в масть</translation>
    </message>
    <message>
        <source>a bid of {points}</source>
        <translation>заявка {points}</translation>
    </message>
    <message>
        <source>a pass</source>
        <translation>пас</translation>
    </message>
    <message>
        <source>{suit} as trump</source>
        <translation>козырь «{suit}»</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Пас</translation>
    </message>
    <message>
        <source>Try {choice}</source>
        <translation>Проба: {choice}</translation>
    </message>
    <message>
        <source>none in hand</source>
        <translation>в руке нет</translation>
    </message>
    <message>
        <source>You played {choice}.</source>
        <translation>Вы кладёте {choice}.</translation>
    </message>
    <message>
        <source>{name} played {choice}.</source>
        <translation>{name} кладёт {choice}.</translation>
    </message>
    <message>
        <source>You named {choice}.</source>
        <translation>Вы выбрали {choice}.</translation>
    </message>
    <message>
        <source>{name} named {choice}.</source>
        <translation>{name} выбирает {choice}.</translation>
    </message>
    <message>
        <source>You bid {points}.</source>
        <translation>Ваша заявка: {points}.</translation>
    </message>
    <message>
        <source>{name} bid {points}.</source>
        <translation>{name} заявляет {points}.</translation>
    </message>
    <message>
        <source>You passed.</source>
        <translation>Вы пасуете.</translation>
    </message>
    <message>
        <source>{name} passed.</source>
        <translation>{name} пасует.</translation>
    </message>
    <message>
        <source>bid {points}</source>
        <translation>заявка {points}</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>пас</translation>
    </message>
    <message>
        <source>out of {suits}</source>
        <translation>вышли {suits}</translation>
    </message>
    <message>
        <source>You took the trick, for {points}.</source>
        <translation>Вы берёте взятку: {points}.</translation>
    </message>
    <message>
        <source>{name} took the trick, for {points}.</source>
        <translation>{name} берёт взятку: {points}.</translation>
    </message>
    <message>
        <source>led {suit}</source>
        <translation>заход: {suit}</translation>
    </message>
    <message>
        <source>takes {points}</source>
        <translation>берёт {points}</translation>
    </message>
    <message>
        <source>winning</source>
        <translation>старшая</translation>
    </message>
    <message>
        <source>Us</source>
        <translation>Мы</translation>
    </message>
    <message>
        <source>Them</source>
        <translation>Они</translation>
    </message>
    <message>
        <source>Our tricks</source>
        <translation>Наши взятки</translation>
    </message>
    <message>
        <source>Their tricks</source>
        <translation>Их взятки</translation>
    </message>
    <message>
        <source>Trump: {suit}</source>
        <translation>Козырь: {suit}</translation>
    </message>
    <message>
        <source>{side}: {more} to go</source>
        <translation>{side}: ещё {more}</translation>
    </message>
    <message>
        <source>{side} {taken}, need {more} to make it</source>
        <translation>{side} {taken}: до заявки ещё {more}</translation>
    </message>
    <message>
        <source>{side} {taken}: made</source>
        <translation>{side} {taken}: сыграна</translation>
    </message>
    <message>
        <source>{side} {taken}, need {more} to set it</source>
        <translation>{side} {taken}: до срыва ещё {more}</translation>
    </message>
    <message>
        <source>{side} {taken}: set</source>
        <translation>{side} {taken}: сорвана</translation>
    </message>
    <message>
        <source>Nobody has bid yet.</source>
        <translation>Заявок ещё не было.</translation>
    </message>
    <message>
        <source>You are winning with {tile}.</source>
        <translation>Пока берёте вы: {tile}.</translation>
    </message>
    <message>
        <source>{name} is winning with {tile}.</source>
        <translation>Пока берёт {name}: {tile}.</translation>
    </message>
    <message>
        <source>{suit} were led, and the trick is worth {points}.</source>
        <translation>Масть захода — {suit}, взятка стоит {points}.</translation>
    </message>
    <message>
        <source>Trick {number}</source>
        <translation>Взятка {number}</translation>
    </message>
    <message>
        <source>No tile has been played yet.</source>
        <translation>Ещё никто не ходил.</translation>
    </message>
    <message>
        <source>The other three have passed, so you must bid.</source>
        <translation>Трое спасовали, и вы обязаны заявить.</translation>
    </message>
    <message>
        <source>The rest cannot be lost: claim it, or lead.</source>
        <translation>Остаток не проиграть: заберите или заходите.</translation>
    </message>
    <message>
        <source>Your lead.</source>
        <translation>Ваш заход.</translation>
    </message>
    <message>
        <source>Follow with {suit}.</source>
        <translation>В масть: {suit}.</translation>
    </message>
    <message>
        <source>You have no {suit}: play any tile.</source>
        <translation>У вас вышли {suit}: кладите любую.</translation>
    </message>
    <message>
        <source>Bid, or pass.</source>
        <translation>Заявка или пас.</translation>
    </message>
    <message>
        <source>The bid is yours: name trump.</source>
        <translation>Заявка ваша: назовите козырь.</translation>
    </message>
    <message>
        <source>Play a tile.</source>
        <translation>Кладите кость.</translation>
    </message>
    <message>
        <source>{suit} were led, and you have one: you must follow.</source>
        <translation>Нужны {suit}, и они у вас есть: ходите в масть.</translation>
    </message>
    <message>
        <source>That tile cannot be played.</source>
        <translation>Этой костью ходить нельзя.</translation>
    </message>
    <message>
        <source>The {tile} is a trump, and no longer one of the {suit}. You must follow.</source>
        <translation>{tile} — козырь и уже не входит в масть «{suit}». Ходите в масть.</translation>
    </message>
    <message>
        <source>about {part} of a mark</source>
        <translation>около {part} марки</translation>
    </message>
    <message>
        <source>a mark or more</source>
        <translation>марка и больше</translation>
    </message>
    <message>
        <source>All four passed.</source>
        <translation>Все спасовали.</translation>
    </message>
    <message>
        <source>Made!</source>
        <translation>Сыграна!</translation>
    </message>
    <message>
        <source>Set!</source>
        <translation>Сорвана!</translation>
    </message>
    <message numerus="yes">
        <source>{names} take %n mark(s).</source>
        <translation>
            <numerusform>{names} взяли %n марку.</numerusform>
            <numerusform>{names} взяли %n марки.</numerusform>
            <numerusform>{names} взяли %n марок.</numerusform>
        </translation>
    </message>
    <message>
        <source>The tiles are dealt again.</source>
        <translation>Кости раздают заново.</translation>
    </message>
    <message>
        <source>The bid was {bid}, and the bidders took {taken} of the {all} points.</source>
        <translation>Заявка была {bid}, заявившие взяли {taken} из {all}.</translation>
    </message>
    <message>
        <source>The bid was {bid}, and the other side’s {lost} put it out of reach.</source>
        <translation>Заявка была {bid}, но соперники взяли {lost} и сорвали её.</translation>
    </message>
</context>
<context>
    <name>TrickTips</name>
    <message>
        <source>A hand holds 42 points. Bid what you and your partner can take, or pass.</source>
        <translation>В кону 42 очка. Заявите, сколько возьмёте с напарником, или пасуйте.</translation>
    </message>
    <message>
        <source>Name a suit as trump, which beats all the others. Then you lead.</source>
        <translation>Назовите козырь: эта масть бьёт все прочие. Затем заходите.</translation>
    </message>
    <message>
        <source>Lead any tile. Its suit is its higher number, unless it is a trump.</source>
        <translation>Зайдите с любой кости. Её масть — большее число, если она не козырь.</translation>
    </message>
    <message>
        <source>A trick is worth 1, and the marked count tiles in it 5 or 10 more.</source>
        <translation>Взятка стоит 1, а отмеченные очковые кости в ней — ещё 5 или 10.</translation>
    </message>
    <message>
        <source>A trump has a blue rim, and belongs to no other suit.</source>
        <translation>У козыря синяя кайма, и к другим мастям он не относится.</translation>
    </message>
    <message>
        <source>Each trick is a tile from everybody, and the seven are worth 42 points. With four fives, bid to take 31.</source>
        <translation>Взятка — по кости от каждого, а все семь стоят 42 очка. С четырьмя пятёрками заявите 31.</translation>
    </message>
    <message>
        <source>A tile leads its higher number. Lead the 3–1, and all must follow with threes.</source>
        <translation>Масть захода — большее число на кости. Зайдите с 3–1, и всем придётся класть тройки.</translation>
    </message>
    <message>
        <source>You have none of the suit led, so you may play a trump, which beats it.</source>
        <translation>У вас нет масти захода, так что можно побить её козырем.</translation>
    </message>
    <message>
        <source>Whoever takes a trick leads the next. The contract shows what each side still needs.</source>
        <translation>Кто взял взятку, тот и заходит. В заявке видно, сколько ещё нужно каждой паре.</translation>
    </message>
    <message>
        <source>The highest bidder names trump, which beats all else. Name fives.</source>
        <translation>Кто заявил больше, называет козырь, а он бьёт всё. Назовите пятёрки.</translation>
    </message>
    <message>
        <source>Follow suit if you can. A trump wins; failing one, the double is highest.</source>
        <translation>Есть масть — ходите в масть. Берёт козырь, а без него старший — дубль.</translation>
    </message>
    <message>
        <source>Lead the double five, the top trump. Whoever has a five must play it.</source>
        <translation>Зайдите с дубля пять, старшего козыря. У кого есть пятёрка, обязан её положить.</translation>
    </message>
    <message>
        <source>Making the bid, or setting it, takes a mark. Seven spell ALL, and win.</source>
        <translation>Сыгранная или сорванная заявка даёт марку. Семь — это ALL и победа.</translation>
    </message>
</context>
<context>
    <name>Unfinished</name>
    <message>
        <source>That match can no longer be read.</source>
        <translation>Эта партия больше не читается.</translation>
    </message>
    <message>
        <source>It could not be thrown away: {cause}.</source>
        <translation>Не удалось её удалить: {cause}.</translation>
    </message>
    <message>
        <source>Thrown away.</source>
        <translation>Брошена.</translation>
    </message>
    <message>
        <source>house rules</source>
        <translation>свои правила</translation>
    </message>
</context>
<context>
    <name>UnfinishedDialog</name>
    <message>
        <source>Throw which away?</source>
        <translation>Какую бросить?</translation>
    </message>
    <message>
        <source>Unfinished matches</source>
        <translation>Начатые партии</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Таких нет.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Throw some away</source>
        <translation>Бросить лишние</translation>
    </message>
</context>
<context>
    <name>UnsavedDialog</name>
    <message>
        <source>It is saved</source>
        <translation>Сохранено</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Выйти, не сохранив?</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Save elsewhere</source>
        <translation>В другую папку</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Уйти</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Всё же выйти</translation>
    </message>
</context>
<context>
    <name>UnseenCounter</name>
    <message>
        <source>Unseen</source>
        <translation>Скрыто</translation>
    </message>
    <message>
        <source>Unseen tiles with %1: %2</source>
        <translation>Скрытых костей на %1: %2</translation>
    </message>
</context>
<context>
    <name>WhoCard</name>
    <message>
        <source>Who is playing</source>
        <translation>Кто играет</translation>
    </message>
    <message>
        <source>Playing. Press to change the name.</source>
        <translation>Играет. Нажмите, чтобы сменить имя.</translation>
    </message>
    <message>
        <source>Press to play as this person.</source>
        <translation>Нажмите, чтобы выбрать игрока.</translation>
    </message>
    <message>
        <source>Somebody else</source>
        <translation>Кто-то другой</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Новый игрок</translation>
    </message>
    <message>
        <source>A chair for the other controller</source>
        <translation>Место для другого геймпада</translation>
    </message>
</context>
<context>
    <name>WhoDialog</name>
    <message>
        <source>Who else is playing?</source>
        <translation>Кто ещё играет?</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Кто играет</translation>
    </message>
    <message>
        <source>New person</source>
        <translation>Новый игрок</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>blank,one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve</source>
        <translation>пусто,один,два,три,четыре,пять,шесть,семь,восемь,девять,десять,одиннадцать,двенадцать</translation>
    </message>
    <message>
        <source>double {number}</source>
        <translation>дубль {number}</translation>
    </message>
</context>
</TS>

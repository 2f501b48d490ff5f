<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>app</name>
    <message>
        <source>Hardness proofs for games that you can watch, play and check.</source>
        <translation>可观看、可试玩、可检验的游戏困难性证明。</translation>
    </message>
    <message>
        <source>Export this step of a reduction, from 1.</source>
        <translation>导出归约的这一步，从 1 开始计数。</translation>
    </message>
    <message>
        <source>Which position of a file of several, from 0.</source>
        <translation>选取多局面文件中的哪个局面，从 0 开始计数。</translation>
    </message>
    <message>
        <source>Documents, formulas or graphs to open.</source>
        <translation>要打开的文档、公式或图。</translation>
    </message>
    <message>
        <source>Export only this part of the board.</source>
        <translation>仅导出棋盘的这一部分。</translation>
    </message>
    <message>
        <source>Export in black and white.</source>
        <translation>以黑白方式导出。</translation>
    </message>
    <message>
        <source>The exercises on a worksheet.</source>
        <translation>练习卷的题数。</translation>
    </message>
    <message>
        <source>Which worksheet.</source>
        <translation>练习卷的编号。</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>更改未保存</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>替换文件？</translation>
    </message>
    <message>
        <source>Save Under Another Name…</source>
        <translation>以其他名称保存…</translation>
    </message>
    <message>
        <source>Replace the File</source>
        <translation>替换文件</translation>
    </message>
    <message>
        <source>Which is meant?</source>
        <translation>指的是哪一个？</translation>
    </message>
    <message>
        <source>“%1” has changed on disk since it was opened or saved here. Replacing it keeps your version, and loses the one on disk.</source>
        <translation>自从在此打开或保存以来，磁盘上的“%1”已被更改。替换会保留您的版本，而磁盘上的版本将丢失。</translation>
    </message>
    <message>
        <source>Write FILE as .png, .svg, .pdf, .tex, .gif or .html.</source>
        <translation>将文件写为 .png、.svg、.pdf、.tex、.gif 或 .html。</translation>
    </message>
    <message>
        <source>Which demonstration, or which line of the strategy, from 1.</source>
        <translation>第几个演示或策略的第几行，从 1 开始。</translation>
    </message>
    <message>
        <source>Leave these out of a figure.</source>
        <translation>在插图中省略这些内容。</translation>
    </message>
</context>
<context>
    <name>article</name>
    <message>
        <source>The kit is no proof yet, so nothing is written. %1: %2</source>
        <translation>该套件还不构成证明，因此不会写出任何内容。%1：%2</translation>
    </message>
    <message>
        <source>The reduction</source>
        <translation>归约</translation>
    </message>
    <message>
        <source>%1 is NP-hard</source>
        <translation>%1 是 NP 困难的</translation>
    </message>
    <message>
        <source>%1 is PSPACE-hard</source>
        <translation>%1 是 PSPACE 困难的</translation>
    </message>
    <message>
        <source>Theorem</source>
        <translation>定理</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图</translation>
    </message>
    <message>
        <source>The proof is a reduction. It builds a level from copies of the gadgets below, and from corridors. A gadget is a small piece of a level. The player enters and leaves it only at its ports. Its contract lists the visits that must be possible, and no other visit may be.</source>
        <translation>证明是一个归约。它用下列构件的副本和走廊搭建关卡。构件是关卡的一小块，玩家只能从端口进出。契约列出必须可行的访问，其他访问都不得可行。</translation>
    </message>
    <message>
        <source>The gadgets</source>
        <translation>构件</translation>
    </message>
    <message>
        <source>The level is won in this room, and cannot be won without a visit to it.</source>
        <translation>关卡在这个房间里获胜，不到访此处就无法获胜。</translation>
    </message>
    <message>
        <source>Its contract is “%1”.</source>
        <translation>它的契约是“%1”。</translation>
    </message>
    <message>
        <source>Its ports %1 are usually called %2.</source>
        <translation>它的端口 %1 通常称为 %2。</translation>
    </message>
    <message>
        <source>It starts in the state “%1”. Turning back without a change is always allowed.</source>
        <translation>初始状态为“%1”。不做改变而折返总是允许的。</translation>
    </message>
    <message>
        <source>In the state</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>the visit</source>
        <translation>访问</translation>
    </message>
    <message>
        <source>leads to</source>
        <translation>到达</translation>
    </message>
    <message>
        <source>In the figures a solid arrow is open, and a dashed one closed. Green opens a door, and red closes it. A dot is a button. The player starts at the face, and must reach the flag.</source>
        <translation>图中实线箭头表示开启，虚线表示关闭。绿色开门，红色关门。圆点是按钮。玩家从笑脸出发，必须到达旗帜。</translation>
    </message>
    <message>
        <source>An input with both quantifiers</source>
        <translation>含两种量词的输入</translation>
    </message>
    <message>
        <source>Its network. Each variable is a column, and each clause a row.</source>
        <translation>它的网络。每个变量是一列，每个子句是一行。</translation>
    </message>
    <message>
        <source>What the proof rests on</source>
        <translation>证明的依据</translation>
    </message>
    <message>
        <source>Checked by machine</source>
        <translation>机器检查的部分</translation>
    </message>
    <message>
        <source>Gadgetry checked the following by exhaustive search, with its own implementation of the rules.</source>
        <translation>Gadgetry 用自己对规则的实现，通过穷举搜索检查了以下各项。</translation>
    </message>
    <message>
        <source>Cited</source>
        <translation>引用的部分</translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation>出处：%1。</translation>
    </message>
    <message>
        <source>Argued, and not checked by machine</source>
        <translation>经论证但未经机器检查的部分</translation>
    </message>
    <message>
        <source>That the reduction keeps the answer for every input is the argument of the section before. Nothing here bounds the game&apos;s complexity from above.</source>
        <translation>归约对每个输入都保持答案，这是上一节的论证。本文不给出该游戏复杂度的上界。</translation>
    </message>
    <message>
        <source>A worked example</source>
        <translation>完整示例</translation>
    </message>
    <message>
        <source>The figures follow one small input through each stage. Its level is %1 cells wide and %2 high.</source>
        <translation>下列各图展示一个小输入经过的每个阶段。它的关卡宽 %1 格，高 %2 格。</translation>
    </message>
    <message>
        <source>The example&apos;s solution does not win its level.</source>
        <translation>示例的解未能赢得其关卡。</translation>
    </message>
    <message>
        <source>The input&apos;s answer is yes. Its solution carries over to %1 moves. Replayed by the game&apos;s rules, they win the level.</source>
        <translation>该输入的答案为“是”。它的解转换为 %1 步，按游戏规则重放即可赢得关卡。</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>The rules are those of Gadgetry&apos;s model of the game, as its manual states them.</source>
        <translation>规则即 Gadgetry 对该游戏的模型，见其手册。</translation>
    </message>
    <message>
        <source>The game is this PuzzleScript file.</source>
        <translation>游戏即下面的 PuzzleScript 文件。</translation>
    </message>
    <message>
        <source>%1, made of self-closing doors</source>
        <translation>由自闭门构成的%1</translation>
    </message>
</context>
<context>
    <name>beams</name>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Each node becomes a gadget with two ways in and two ways out, or a row of them if it has more edges.</source>
        <translation>每个节点变成一个有两个入口和两个出口的构件；边更多时则变成一排构件。</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Each edge becomes a pair of teleporters, so the graph need not be planar.</source>
        <translation>每条边变成一对传送器，因此图不必是平面图。</translation>
    </message>
    <message>
        <source>Node %1</source>
        <translation>节点 %1</translation>
    </message>
    <message>
        <source>The beam starts at a way into the first node, and the exit takes a way out of the goal.</source>
        <translation>光束从第一个节点的入口出发，出口位于目标节点的一个出口处。</translation>
    </message>
    <message>
        <source>Edge %1</source>
        <translation>边 %1</translation>
    </message>
    <message>
        <source>The teleporters marked %1 join a way out of %2 to a way into %3.</source>
        <translation>标为 %1 的传送器把 %2 的一个出口连到 %3 的一个入口。</translation>
    </message>
    <message>
        <source>Light in this game can always go back, so the graph may have no arrows. Mindbender takes them.</source>
        <translation>本游戏中光总能原路返回，因此图中不能有箭头。Mindbender 可以接受箭头。</translation>
    </message>
</context>
<context>
    <name>blocks</name>
    <message>
        <source>Corridors</source>
        <translation>走廊</translation>
    </message>
    <message>
        <source>One cell of the maze</source>
        <translation>迷宫的一个格子</translation>
    </message>
    <message>
        <source>The maze needs an exit.</source>
        <translation>迷宫需要一个出口。</translation>
    </message>
    <message>
        <source>The maze may hold only plates and doors, each alone on its cell, with wall above and below. See (%1, %2).</source>
        <translation>迷宫中只能有压板和门，各自独占一格，且上下都是墙。见 (%1, %2)。</translation>
    </message>
</context>
<context>
    <name>bobble</name>
    <message>
        <source>Click a coloured bubble in the open to shoot at it, or any other piece to watch it. Click a port to remove it.</source>
        <translation>点击露在外面的彩色泡泡可将其设为射击目标，点击其他棋子可观察它。点击端口可将其移除。</translation>
    </message>
    <message>
        <source>Every sequence of shots from the gadget&apos;s cannon was explored by the game&apos;s rules.</source>
        <translation>已依据游戏规则探索了构件炮台的每种射击顺序。</translation>
    </message>
    <message>
        <source>%1 to (%2, %3)</source>
        <translation>%1射向 (%2, %3)</translation>
    </message>
    <message>
        <source>A shot flies straight from the cannon, and sticks on the first hex that touches anything.</source>
        <translation>泡泡从炮台直线飞出，停在第一个与其他东西相邻的六边形上。</translation>
    </message>
    <message>
        <source>No spare shot is left, so a shot must fly straight to a hex where it makes three of a colour.</source>
        <translation>没有备用射击了，因此必须直线射到能凑成三个同色泡泡的位置。</translation>
    </message>
    <message>
        <source>Anchors left: %1. Spare shots: %2.</source>
        <translation>剩余锚：%1。备用射击：%2。</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>泡泡</translation>
    </message>
    <message>
        <source>Three of a colour pop when a shot or a chain joins them.</source>
        <translation>射击或连锁使三个同色泡泡相连时，它们就会破裂。</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Takes the colour of a bubble that pops beside it.</source>
        <translation>会变成旁边破裂的泡泡的颜色。</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石块</translation>
    </message>
    <message>
        <source>Never pops, but falls if no anchor holds it.</source>
        <translation>不会破裂，但没有锚挂着就会掉落。</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>锚</translation>
    </message>
    <message>
        <source>Holds things up, and is cleared once nothing touches it.</source>
        <translation>挂住其他东西；没有东西挨着它时即被清除。</translation>
    </message>
    <message>
        <source>Cannon</source>
        <translation>炮台</translation>
    </message>
    <message>
        <source>Shoots upwards, in a straight line.</source>
        <translation>沿直线向上射击。</translation>
    </message>
    <message>
        <source>Spare shots</source>
        <translation>备用射击</translation>
    </message>
    <message>
        <source>One shot sets a variable, and fuses of rainbow bubbles carry it to the clauses.</source>
        <translation>一次射击给一个变量赋值，彩虹泡泡引线再把它传到各子句。</translation>
    </message>
    <message>
        <source>Clear every anchor. Click a marked hex to shoot there, or a bubble to shoot its colour at it. Three of a colour pop, and rainbow bubbles beside them take that colour.</source>
        <translation>清除所有的锚。点击带标记的六边形可射向那里，点击泡泡可用同色泡泡射它。三个同色泡泡会破裂，旁边的彩虹泡泡随之变成该颜色。</translation>
    </message>
    <message>
        <source>Lost: no shot is left, and an anchor still holds.</source>
        <translation>失败：无法再射击，而仍有锚未清除。</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Variable %1</source>
        <translation>变量 %1</translation>
    </message>
    <message>
        <source>Popping the black pair makes %1 true, and the white pair false. The rainbow bubbles burn in that colour. That clears the anchor, and the shield falls.</source>
        <translation>射破黑色的一对使 %1 为真，射破白色的一对使其为假。彩虹泡泡以该颜色烧尽，锚被清除，护盾随之掉落。</translation>
    </message>
    <message>
        <source>Makes %1 true</source>
        <translation>使 %1 为真</translation>
    </message>
    <message>
        <source>The fuse of %1</source>
        <translation>%1 的引线</translation>
    </message>
    <message>
        <source>A shield, which hangs on the fuse and not on the anchor</source>
        <translation>护盾，挂在引线上而不是锚上</translation>
    </message>
    <message>
        <source>A lone rainbow bubble: too few to carry a fire back</source>
        <translation>单个彩虹泡泡：不足以让火回烧</translation>
    </message>
    <message>
        <source>A wire that pops only if %1 is true</source>
        <translation>仅当 %1 为真时才破裂的导线</translation>
    </message>
    <message>
        <source>A sheath, which keeps shots out</source>
        <translation>挡住射击的外壳</translation>
    </message>
    <message>
        <source>A fuse that burns in the colour of its wire pops the wire, and that sets the clause&apos;s own bubbles off. Only then is its anchor cleared.</source>
        <translation>引线若以导线的颜色燃烧，就会使导线破裂，进而点燃子句自己的泡泡。只有这样它的锚才会被清除。</translation>
    </message>
    <message>
        <source>Burns if any wire pops</source>
        <translation>任一导线破裂就会燃烧</translation>
    </message>
    <message>
        <source>An empty clause is false whatever the values are, so its anchor holds a stone for ever.</source>
        <translation>空子句无论如何赋值都为假，因此它的锚永远挂着一块石头。</translation>
    </message>
    <message>
        <source>The level will be about %1 hexes wide and %2 high.</source>
        <translation>关卡将约为 %1 个六边形宽、%2 个高。</translation>
    </message>
    <message>
        <source>Variables in a line</source>
        <translation>变量排成一列</translation>
    </message>
    <message>
        <source>In this order the variables can stand in a line, with the clauses on either side and no crossing.</source>
        <translation>按这个顺序，变量可以排成一列，子句分居两侧而不交叉。</translation>
    </message>
    <message>
        <source>This puzzle asks only whether the formula can be satisfied, so it may have no ∀.</source>
        <translation>这个谜题只问公式是否可满足，因此公式中不能有 ∀。</translation>
    </message>
    <message>
        <source>The formula may have at most %1 clauses.</source>
        <translation>公式最多可有 %1 个子句。</translation>
    </message>
    <message>
        <source>+a pops bubble a with a shot, and +? is any other shot that removes a port. A watched piece reads 1 once it is gone.</source>
        <translation>+a 表示射破泡泡 a，+? 表示其他任何会移除端口的射击。被观察的棋子消失后读数为 1。</translation>
    </message>
    <message>
        <source>That pops %1.</source>
        <translation>这消除了%1。</translation>
    </message>
    <message>
        <source>Cleared now: %1.</source>
        <translation>现已清除：%1。</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>已清除</translation>
    </message>
    <message>
        <source>still there</source>
        <translation>仍在</translation>
    </message>
    <message>
        <source>Shielded against any shot</source>
        <translation>可抵挡任何射击</translation>
    </message>
    <message>
        <source>However many shots come, and from whatever direction, only popping a signal changes a rainbow bubble or removes a watched piece. No two signals of one colour are ever in the open together.</source>
        <translation>无论从哪个方向射来多少发，只有击破信号才会改变彩虹泡泡或移除被观察的棋子。同色的两个信号绝不会同时暴露。</translation>
    </message>
    <message>
        <source>The gadget is not shielded. With spare shots from some direction, a player could get at a rainbow bubble or a watched piece without a signal, or at two signals of one colour.</source>
        <translation>该构件没有被遮护。从某个方向用备用射击，玩家无需信号就能碰到彩虹泡泡或被观察的棋子，或碰到同色的两个信号。</translation>
    </message>
    <message>
        <source>The variables are stacked above the cannon. It can reach only the lowest. Spare shots, which need not pop anything: %1.</source>
        <translation>变量叠放在炮台上方，炮台只能打到最下面的一个。不必击破任何泡泡的备用射击：%1。</translation>
    </message>
    <message>
        <source>A shield, which falls when the fuse has burnt</source>
        <translation>护盾，引线烧完后掉落</translation>
    </message>
    <message>
        <source>Leaves a slit that is too narrow for a shot</source>
        <translation>留下一道射不进的窄缝</translation>
    </message>
    <message>
        <source>Shields</source>
        <translation>护盾</translation>
    </message>
    <message>
        <source>Stone covers every fuse, so that no number of spare shots can cut or light one. It hangs on the fuse alone, and falls when that has burnt.</source>
        <translation>石块盖住每条引线，再多的备用射击也无法切断或点燃它。石块只挂在引线上，引线烧完就掉落。</translation>
    </message>
    <message>
        <source>With the copies of its variables the formula has %1 clauses, and it may have at most %2.</source>
        <translation>加上变量的副本后，公式有 %1 个子句，而最多只能有 %2 个。</translation>
    </message>
    <message>
        <source>A copy of a variable</source>
        <translation>变量的副本</translation>
    </message>
    <message>
        <source>Keeps a copy equal to its variable</source>
        <translation>使副本与其变量保持相等</translation>
    </message>
    <message>
        <source>Fuses cannot cross, and this formula is not planar: its clauses cannot be joined to their variables without a crossing.</source>
        <translation>引线不能交叉，而这个公式不是平面的：它的子句无法不交叉地连到各自的变量。</translation>
    </message>
    <message>
        <source>The variables are to stand in a line, with the clauses on either side and no crossing. Where a fuse has to pass through that line, a copy of its variable stands there. Pairs of new clauses keep the copies equal.</source>
        <translation>变量要排成一列，子句分在两侧且不交叉。引线必须穿过这一列的地方，就放它的变量的一个副本。成对的新子句使副本保持相等。</translation>
    </message>
    <message>
        <source>The formula may have at most %1 variables.</source>
        <translation>公式最多只能有 %1 个变量。</translation>
    </message>
</context>
<context>
    <name>boulders</name>
    <message>
        <source>A boulder can only be pushed sideways, into an empty cell.</source>
        <translation>巨石只能横向推到空格里。</translation>
    </message>
    <message>
        <source>Diamonds left: %1</source>
        <translation>剩余钻石：%1</translation>
    </message>
    <message>
        <source>Blocks the way. Things roll off its edges.</source>
        <translation>挡住去路。物体会从它的边缘滚落。</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Empty. Things fall through it.</source>
        <translation>空的。物体会从中落下。</translation>
    </message>
    <message>
        <source>Miner</source>
        <translation>矿工</translation>
    </message>
    <message>
        <source>Walks in all four directions, and never falls.</source>
        <translation>可朝四个方向走，不会下落。</translation>
    </message>
    <message>
        <source>Dirt</source>
        <translation>泥土</translation>
    </message>
    <message>
        <source>Holds things up until it is dug away.</source>
        <translation>在被挖掉之前能托住物体。</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>巨石</translation>
    </message>
    <message>
        <source>Falls, rolls off edges, and can be pushed sideways.</source>
        <translation>会下落、从边缘滚落，也可被横向推动。</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>钻石</translation>
    </message>
    <message>
        <source>Falls and rolls too, and must be taken.</source>
        <translation>同样会下落和滚动，必须拿到。</translation>
    </message>
    <message>
        <source>Reach it with every diamond taken.</source>
        <translation>拿到所有钻石后到达这里。</translation>
    </message>
    <message>
        <source>Four boulders and three pits make a path that can be walked only once.</source>
        <translation>四块巨石和三个坑构成一条只能走一次的通道。</translation>
    </message>
    <message>
        <source>Take every diamond and reach the exit. Click a cell to walk there, or use the arrow keys. Boulders fall, roll off edges, and can be pushed sideways.</source>
        <translation>拿到所有钻石并到达出口。点击格子即可走过去，也可使用方向键。巨石会下落、从边缘滚落，也可被横向推动。</translation>
    </message>
    <message>
        <source>Lost: the miner is crushed, or shut in.</source>
        <translation>失败：矿工被砸中或被困住了。</translation>
    </message>
    <message>
        <source>The ports of a shaft must be the top and the bottom of one column.</source>
        <translation>竖井的端口必须是同一列的顶端和底端。</translation>
    </message>
    <message>
        <source>The ports of a path must be the two ends of one row.</source>
        <translation>通道的端口必须是同一行的两端。</translation>
    </message>
    <message>
        <source>A play counts only if every diamond can still be fetched.</source>
        <translation>只有仍能拿到所有钻石的走法才算数。</translation>
    </message>
</context>
<context>
    <name>canvas</name>
    <message>
        <source>%1 edges</source>
        <translation>%1 条边</translation>
    </message>
</context>
<context>
    <name>captions</name>
    <message>
        <source>A place that must be visited, because a diamond lies here. Its ways can be used in any order.</source>
        <translation>一个必须到访的地点，因为这里有一颗钻石。各出入口可按任意顺序使用。</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>穿过</translation>
    </message>
    <message>
        <source>Any way in leads to any way out.</source>
        <translation>任何入口都通向任何出口。</translation>
    </message>
    <message>
        <source>A path that can be used once. Crossing pushes two boulders into pits, and two more fall in behind. A second crossing would need more pits than are left.</source>
        <translation>一条只能走一次的路。通过时会把两块巨石推入坑中，另两块随后落下。再走一次所需的坑已经不够了。</translation>
    </message>
    <message>
        <source>Cross it</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>The first crossing works. It would work from b to a as well.</source>
        <translation>第一次可以通过。从 b 到 a 也一样。</translation>
    </message>
    <message>
        <source>Cross again</source>
        <translation>再次通过</translation>
    </message>
    <message>
        <source>The first crossing has used the path up.</source>
        <translation>第一次通过已把这条路用掉了。</translation>
    </message>
    <message>
        <source>Come back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>The first crossing has used the path up, in both directions.</source>
        <translation>第一次通过已把这条路用掉了，两个方向都不能再走。</translation>
    </message>
    <message>
        <source>A node of a graph. The player turns two mirrors, and can so send the beam from any way to any other.</source>
        <translation>图的一个节点。玩家转动两面镜子，就能把光束从任一出入口送到另一个。</translation>
    </message>
    <message>
        <source>Two turning polarisers. They are in phase, so at some moment the beam passes both.</source>
        <translation>两个旋转的偏振片。它们同相，所以总有一刻光束能同时通过两者。</translation>
    </message>
    <message>
        <source>Wait for the moment</source>
        <translation>等待时机</translation>
    </message>
    <message>
        <source>The beam gets through when both polarisers lie along it.</source>
        <translation>两个偏振片都与光束平行时，光束就能通过。</translation>
    </message>
    <message>
        <source>One literal is true</source>
        <translation>一个文字为真</translation>
    </message>
    <message>
        <source>The door x is opened from outside, by the gadget of its variable. One open door is enough.</source>
        <translation>门 x 由其变量的构件从外部打开。有一扇门开着就够了。</translation>
    </message>
    <message>
        <source>The way back</source>
        <translation>回程</translation>
    </message>
    <message>
        <source>The lower corridor is always open. The player returns by it after the last clause.</source>
        <translation>下方走廊始终畅通。玩家走完最后一个子句后由此返回。</translation>
    </message>
    <message>
        <source>No literal is true</source>
        <translation>没有文字为真</translation>
    </message>
    <message>
        <source>All the doors are closed, so the clause is false.</source>
        <translation>所有门都关着，所以子句为假。</translation>
    </message>
    <message>
        <source>A one-way passage. The player can drop from the ledge, but cannot climb back.</source>
        <translation>单向通道。玩家可以从台上跳下，但爬不回去。</translation>
    </message>
    <message>
        <source>Go through</source>
        <translation>走过去</translation>
    </message>
    <message>
        <source>From a to b the way is free, as often as the player likes.</source>
        <translation>从 a 到 b 畅通无阻，走多少次都可以。</translation>
    </message>
    <message>
        <source>The player chooses the value of a variable by choosing a branch. The doors pos and neg stand for the variable&apos;s doors in the clauses: only one kind is left open.</source>
        <translation>玩家通过选择岔路来选择变量的值。门 pos 和 neg 代表该变量在各子句中的门：只有一种保持打开。</translation>
    </message>
    <message>
        <source>Choose true</source>
        <translation>选真</translation>
    </message>
    <message>
        <source>This branch opens the doors of the positive literal, and leaves those of the negative literal closed.</source>
        <translation>这条岔路打开正文字的门，负文字的门保持关闭。</translation>
    </message>
    <message>
        <source>Choose false</source>
        <translation>选假</translation>
    </message>
    <message>
        <source>This branch opens the doors of the negative literal, and leaves those of the positive literal closed.</source>
        <translation>这条岔路打开负文字的门，正文字的门保持关闭。</translation>
    </message>
    <message>
        <source>The way back passes underneath, and changes nothing.</source>
        <translation>回程从下方经过，不改变任何东西。</translation>
    </message>
    <message>
        <source>A universal variable gives no choice. The gadget sends the player through the rest of the maze twice, first with the variable true and then with it false. Only then does it let the player out.</source>
        <translation>全称变量不容选择。构件让玩家两次走过迷宫的其余部分：先是变量为真，再是变量为假。之后才放玩家出去。</translation>
    </message>
    <message>
        <source>First with true</source>
        <translation>先取真</translation>
    </message>
    <message>
        <source>Entering makes the variable true: the doors of the positive literal open. The player goes on to the clauses.</source>
        <translation>进入即令变量为真：正文字的门打开。玩家继续走向各子句。</translation>
    </message>
    <message>
        <source>Then with false</source>
        <translation>再取假</translation>
    </message>
    <message>
        <source>Back from the clauses, the player finds the way out closed. The only way on makes the variable false, and leads to the clauses again. After the second return the way out is open.</source>
        <translation>从子句返回后，玩家发现出口关着。唯一的去路令变量为假，并再次通向各子句。第二次返回后，出口就开了。</translation>
    </message>
    <message>
        <source>A one-way passage. The door opens only from the side of a, and the player cannot leave without closing it again.</source>
        <translation>单向通道。门只能从 a 一侧打开，而玩家离开时必然又把它关上。</translation>
    </message>
    <message>
        <source>A fork. The player whose turn it is picks one of two ways.</source>
        <translation>一个岔口。轮到的一方在两条路中选一条。</translation>
    </message>
    <message>
        <source>Pick a</source>
        <translation>走 a</translation>
    </message>
    <message>
        <source>The other way stays unused.</source>
        <translation>另一条路不被使用。</translation>
    </message>
    <message>
        <source>Pick b</source>
        <translation>走 b</translation>
    </message>
    <message>
        <source>A diamond gives a variable its value. One player picks a side, and the node on that side stays marked. Later, nobody can move to a marked node.</source>
        <translation>菱形给变量赋值。一方选择一侧，该侧的节点留下标记。之后谁也不能走到有标记的节点。</translation>
    </message>
    <message>
        <source>The mark on pos remembers that the variable is true.</source>
        <translation>pos 上的标记记住了变量为真。</translation>
    </message>
    <message>
        <source>The mark on neg remembers that the variable is false.</source>
        <translation>neg 上的标记记住了变量为假。</translation>
    </message>
    <message>
        <source>Two ways merge into one. The middle node can be visited only once, so who comes a second time leaves the opponent stuck.</source>
        <translation>两条路汇成一条。中间节点只能到访一次，所以第二次到来的一方会让对手无路可走。</translation>
    </message>
    <message>
        <source>Come by a</source>
        <translation>从 a 来</translation>
    </message>
    <message>
        <source>The first arrival goes on.</source>
        <translation>第一次到来可以继续前进。</translation>
    </message>
    <message>
        <source>Come by b</source>
        <translation>从 b 来</translation>
    </message>
    <message>
        <source>This ends a wire that is never used. Its job is to keep the chain pinned: no piece of it has a move that does not lose.</source>
        <translation>它封住一条永不使用的导线，作用是让链条保持被牵制：其中任何棋子都没有不输的走法。</translation>
    </message>
    <message>
        <source>A fork in a wire. The Grasshopper that is freed here has two safe jumps, so its owner chooses where the play goes on.</source>
        <translation>导线的岔口。在此获释的蚱蜢有两种安全跳法，所以由其主人选择对局往哪里继续。</translation>
    </message>
    <message>
        <source>Choose a</source>
        <translation>选 a</translation>
    </message>
    <message>
        <source>White&apos;s Grasshopper lands and closes a ring of pieces. A piece on a ring is not pinned, so Black&apos;s Grasshopper is free to jump.</source>
        <translation>白方蚱蜢落下，使棋子围成一个环。环上的棋子不受牵制，所以黑方蚱蜢可以跳了。</translation>
    </message>
    <message>
        <source>Choose b</source>
        <translation>选 b</translation>
    </message>
    <message>
        <source>The same Grasshopper may take the other wire. Once it has left, the ring is open, and the newcomer is pinned for good.</source>
        <translation>同一只蚱蜢也可以走另一条导线。它一离开，环就断开，新来的棋子便永远被牵制。</translation>
    </message>
    <message>
        <source>Two wires cross by sharing one Ant. A Grasshopper jumps straight along its own wire, so the play cannot turn the corner.</source>
        <translation>两条导线共用一只蚂蚁而交叉。蚱蜢沿自己的导线直跳，所以对局无法拐弯。</translation>
    </message>
    <message>
        <source>Along one wire</source>
        <translation>沿一条导线</translation>
    </message>
    <message>
        <source>One jump clears the whole chain.</source>
        <translation>一跳越过整条链。</translation>
    </message>
    <message>
        <source>Along the other</source>
        <translation>沿另一条</translation>
    </message>
    <message>
        <source>A piece that dares not move. Six Beetles of the opponent lie under the top one, and win if it ever steps off.</source>
        <translation>一枚不敢动的棋子。顶上的甲虫下面压着对方的六只甲虫，它一旦走开，对方就赢。</translation>
    </message>
    <message>
        <source>A piece that can never move. It has five neighbours, and the opening between them is too narrow to slide through.</source>
        <translation>一枚永远不能动的棋子。它有五个邻居，它们之间的缺口太窄，滑不出去。</translation>
    </message>
    <message>
        <source>A tower of Beetles that guards a hex. The top Beetle loses if it moves unprompted, but wins at once if Black lands beside it.</source>
        <translation>守着一格的甲虫塔。顶上的甲虫若无故移动就会输，但黑方若落在旁边，它立即获胜。</translation>
    </message>
    <message>
        <source>Land beside it</source>
        <translation>落在旁边</translation>
    </message>
    <message>
        <source>Black&apos;s Grasshopper comes next to the tower, and White&apos;s Beetle surrounds the Queen.</source>
        <translation>黑方蚱蜢来到塔旁，白方甲虫随即围住蜂后。</translation>
    </message>
    <message>
        <source>The trick behind all Hive gadgets. A piece is pinned while it alone holds the Hive together. A landing that closes a ring sets it free.</source>
        <translation>所有昆虫棋构件背后的诀窍。一枚棋子若独自维系着蜂巢，就被牵制。一次围成环的落子能解放它。</translation>
    </message>
    <message>
        <source>Free the Ant</source>
        <translation>解放蚂蚁</translation>
    </message>
    <message>
        <source>White&apos;s landing closes a ring. Black&apos;s Ant is then no longer needed to hold the Hive together, and walks off to win.</source>
        <translation>白方的落子围成一个环。黑方蚂蚁不再需要维系蜂巢，于是走开取胜。</translation>
    </message>
    <message>
        <source>A wire whose two halves never touch. Wires must not close a cycle, since no piece on a cycle would be pinned. So a Spider carries the play across the gap.</source>
        <translation>两半永不相接的导线。导线不能围成回路，因为回路上的棋子都不受牵制。所以由一只蜘蛛把对局带过间隙。</translation>
    </message>
    <message>
        <source>Cross the gap</source>
        <translation>越过间隙</translation>
    </message>
    <message>
        <source>The landing frees Black&apos;s Spider. Its only safe walk closes a ring on the other side, which frees White&apos;s next Grasshopper.</source>
        <translation>这次落子解放了黑方蜘蛛。它唯一安全的走法在另一侧围成一个环，从而解放白方的下一只蚱蜢。</translation>
    </message>
    <message>
        <source>Two wires merge into one, and the gadget remembers that it was used. The first Grasshopper to come passes the play on. A second one wins for its owner.</source>
        <translation>两条导线汇成一条，构件会记住自己被用过。先到的蚱蜢把对局传下去；第二只则为其主人取胜。</translation>
    </message>
    <message>
        <source>First arrival</source>
        <translation>第一次到来</translation>
    </message>
    <message>
        <source>Second arrival</source>
        <translation>第二次到来</translation>
    </message>
    <message>
        <source>The first Grasshopper has stayed, so the second jumps over it, and frees nothing that helps Black. Black must move, and every move surrounds Black&apos;s own Queen.</source>
        <translation>第一只蚱蜢还留在那里，所以第二只从它上面跳过，没有解放任何对黑方有用的棋子。黑方必须走棋，而每步都会围住己方蜂后。</translation>
    </message>
    <message>
        <source>A chain that ends in a tower of Beetles. The tower dares not move, and each piece between it and the Hive is pinned.</source>
        <translation>以甲虫塔收尾的链。塔不敢动，它与蜂巢之间的每枚棋子都被牵制。</translation>
    </message>
    <message>
        <source>An existential variable. Black walks a Spider to one of two hexes, and the Spider&apos;s place is the value. A test that comes in later by t or f finds out where it stands.</source>
        <translation>存在变量。黑方把蜘蛛走到两格之一，蜘蛛的位置就是变量的值。之后从 t 或 f 进来的测试会查明它的位置。</translation>
    </message>
    <message>
        <source>The Spider walks to the side for true, and stays there. The play goes on by yes.</source>
        <translation>蜘蛛走到代表真的一侧并留在那里。对局从 yes 继续。</translation>
    </message>
    <message>
        <source>The Spider walks to the side for false, and stays there. The play goes on by no.</source>
        <translation>蜘蛛走到代表假的一侧并留在那里。对局从 no 继续。</translation>
    </message>
    <message>
        <source>A true claim</source>
        <translation>正确的断言</translation>
    </message>
    <message>
        <source>Later Black claims that the variable is true, and the test comes in by t. The Spider stands on that side, so a black piece is freed, and wins.</source>
        <translation>之后黑方断言变量为真，测试从 t 进来。蜘蛛正在这一侧，于是一枚黑棋获释并取胜。</translation>
    </message>
    <message>
        <source>A false claim</source>
        <translation>错误的断言</translation>
    </message>
    <message>
        <source>Black claims true again, but the Spider stands on the side for false. Nothing useful is freed, and Black must surround its own Queen.</source>
        <translation>黑方仍断言为真，但蜘蛛在代表假的一侧。没有有用的棋子获释，黑方只能围住己方蜂后。</translation>
    </message>
    <message>
        <source>The first variable, where the play begins. Black walks a Spider to one of two hexes, and the Spider&apos;s place is the value. A test that comes in later by t or f finds out where it stands.</source>
        <translation>第一个变量，对局由此开始。黑方把蜘蛛走到两格之一，蜘蛛的位置就是变量的值。之后从 t 或 f 进来的测试会查明它的位置。</translation>
    </message>
    <message>
        <source>A universal variable. White walks a Spider to one of two hexes, and the Spider&apos;s place is the value. A test that comes in later by t or f finds out where it stands.</source>
        <translation>全称变量。白方把蜘蛛走到两格之一，蜘蛛的位置就是变量的值。之后从 t 或 f 进来的测试会查明它的位置。</translation>
    </message>
    <message>
        <source>The first variable, with a longer relay: Black&apos;s Spider frees a White Spider, and that frees the Grasshopper that leaves. The place of Black&apos;s Spider is the value.</source>
        <translation>第一个变量，接力更长：黑方蜘蛛解放白方蜘蛛，后者再解放离开的蚱蜢。黑方蜘蛛的位置就是变量的值。</translation>
    </message>
    <message>
        <source>White&apos;s Spider is locked because it has no room to slide. Three jumps make that room, and then it chooses a value.</source>
        <translation>白方蜘蛛因没有滑动空间而被锁住。三次跳跃腾出空间，然后由它选择一个值。</translation>
    </message>
    <message>
        <source>The play begins here. One Grasshopper is free, and it has just one jump that does not lose.</source>
        <translation>对局从这里开始。有一只蚱蜢是自由的，它只有一种不输的跳法。</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Every other piece is pinned, because it would split the Hive by leaving, or can only surround its own Queen.</source>
        <translation>其他棋子要么因离开会使蜂巢断开而被牵制，要么只能去围住己方蜂后。</translation>
    </message>
    <message>
        <source>A dead end. The Grasshopper that comes here fills the last free hex beside its own Queen, and so loses.</source>
        <translation>死路。来到这里的蚱蜢会填上己方蜂后旁最后一个空格，因而输棋。</translation>
    </message>
    <message>
        <source>Run into it</source>
        <translation>走进去</translation>
    </message>
    <message>
        <source>White must move, and has nothing better. This is how a player who is stuck in Geography loses in Hive.</source>
        <translation>白方必须走棋，又别无更好的走法。在地理游戏中无路可走的一方，在昆虫棋中就是这样输的。</translation>
    </message>
    <message>
        <source>A piece of wire that hands the play to the other colour. One Grasshopper comes in, and one of the opponent&apos;s goes on in the same direction.</source>
        <translation>把对局交给另一方的一段导线。一只蚱蜢进来，对方的一只沿同一方向继续。</translation>
    </message>
    <message>
        <source>Pass the play on</source>
        <translation>把对局传下去</translation>
    </message>
    <message>
        <source>A sharp bend in a wire. A Grasshopper jumps only straight, so the one that comes in frees another, which leaves 120° to the side.</source>
        <translation>导线的急弯。蚱蜢只能直跳，所以进来的那只解放另一只，后者偏转 120° 离开。</translation>
    </message>
    <message>
        <source>A bend in a wire. A Grasshopper jumps only straight, so the one that comes in frees another, which leaves 60° to the side.</source>
        <translation>导线的弯道。蚱蜢只能直跳，所以进来的那只解放另一只，后者偏转 60° 离开。</translation>
    </message>
    <message>
        <source>A one-way path upwards. Lemmings walk up its ramps by themselves, and cannot come back.</source>
        <translation>向上的单行道。旅鼠会自己走上斜坡，且无法返回。</translation>
    </message>
    <message>
        <source>Walk up</source>
        <translation>走上去</translation>
    </message>
    <message>
        <source>A one-way path downwards. Girders break the fall, and no lemming can come back.</source>
        <translation>向下的单行道。钢梁缓冲下落，旅鼠无法返回。</translation>
    </message>
    <message>
        <source>Fall down</source>
        <translation>落下去</translation>
    </message>
    <message>
        <source>The last place of the tour. The lemming frees the prisoner, and no door leads on.</source>
        <translation>巡游的最后一站。旅鼠救出囚徒，再没有门通向别处。</translation>
    </message>
    <message>
        <source>Free the prisoner</source>
        <translation>救出囚徒</translation>
    </message>
    <message>
        <source>That costs one Basher.</source>
        <translation>这要用掉一次挖掘。</translation>
    </message>
    <message>
        <source>A place that must be visited, because a prisoner waits here. The lemming circles until the player bashes one of two doors.</source>
        <translation>一个必须到访的地点，因为有囚徒在此等候。旅鼠不停绕圈，直到玩家挖开两扇门之一。</translation>
    </message>
    <message>
        <source>Leave by b</source>
        <translation>从 b 离开</translation>
    </message>
    <message>
        <source>One Basher frees the prisoner, and another opens the door.</source>
        <translation>一次挖掘救出囚徒，另一次挖开门。</translation>
    </message>
    <message>
        <source>Leave by c</source>
        <translation>从 c 离开</translation>
    </message>
    <message>
        <source>A place that must be visited, because a prisoner waits here. Two ways lead in, and one door leads on.</source>
        <translation>一个必须到访的地点，因为有囚徒在此等候。两条路通入，一扇门通出。</translation>
    </message>
    <message>
        <source>A place that must be visited, because gold lies here. Its ways can be used in any order.</source>
        <translation>一个必须到访的地点，因为这里有金子。各出入口可按任意顺序使用。</translation>
    </message>
    <message>
        <source>A path that can be used once. The runner needs the guard&apos;s head to cross, and has to trap the guard in a pit on the way.</source>
        <translation>一条只能走一次的路。跑者要踩着守卫的头才能通过，途中必须把守卫困在坑里。</translation>
    </message>
    <message>
        <source>An AND gate. An input is true if the player can reach it. Each input opens one of two doors in a row, so the output can be reached only after both.</source>
        <translation>与门。玩家能到达某个输入，它就为真。每个输入打开串联的两扇门之一，所以两者都到过才能抵达输出。</translation>
    </message>
    <message>
        <source>Both inputs</source>
        <translation>两个输入</translation>
    </message>
    <message>
        <source>The player visits b, and then comes in by a. Now both doors are open.</source>
        <translation>玩家先到 b，再从 a 进来。现在两扇门都开了。</translation>
    </message>
    <message>
        <source>One input only</source>
        <translation>只有一个输入</translation>
    </message>
    <message>
        <source>The player has not been to b.</source>
        <translation>玩家没有去过 b。</translation>
    </message>
    <message>
        <source>A path that can be used once. To open the middle door, the player must press a button that closes the door behind for good.</source>
        <translation>一条只能走一次的路。要打开中间的门，玩家必须按下一个按钮，它会永远关上身后的门。</translation>
    </message>
    <message>
        <source>An OR gate. An input is true if the player can reach it. Each input opens a door of its own to the output.</source>
        <translation>或门。玩家能到达某个输入，它就为真。每个输入各自打开一扇通向输出的门。</translation>
    </message>
    <message>
        <source>Input a</source>
        <translation>输入 a</translation>
    </message>
    <message>
        <source>One input is enough.</source>
        <translation>一个输入就够了。</translation>
    </message>
    <message>
        <source>Input b</source>
        <translation>输入 b</translation>
    </message>
    <message>
        <source>Enter the other input</source>
        <translation>进入另一个输入</translation>
    </message>
    <message>
        <source>The player must not get into a wire that is false.</source>
        <translation>玩家不得进入值为假的导线。</translation>
    </message>
    <message>
        <source>A button may be left unpressed, but a plate may not. This gadget makes buttons act as a plate: nobody crosses without opening the door x.</source>
        <translation>按钮可以不按，压板却不能不踩。此构件让按钮起到压板的作用：不打开门 x 就无法通过。</translation>
    </message>
    <message>
        <source>Crossing takes three presses. The first opens x, and the last leaves the four inner doors as they were.</source>
        <translation>通过需要按三次。第一次打开 x，最后一次使内部四扇门恢复原状。</translation>
    </message>
    <message>
        <source>A door in a corridor. Something elsewhere opens and closes it, and the corridor can be walked only while it is open.</source>
        <translation>走廊中的一扇门。它由别处开关，只有开着时走廊才能通行。</translation>
    </message>
    <message>
        <source>Open and pass</source>
        <translation>开门通过</translation>
    </message>
    <message>
        <source>The door is opened from outside, and then the way is free.</source>
        <translation>门从外部打开，道路随即畅通。</translation>
    </message>
    <message>
        <source>Pass while it is closed</source>
        <translation>门关着时通过</translation>
    </message>
    <message>
        <source>Nothing inside the gadget can open the door.</source>
        <translation>构件内部没有任何东西能打开这扇门。</translation>
    </message>
    <message>
        <source>Leave after one round</source>
        <translation>走一轮就离开</translation>
    </message>
    <message>
        <source>The player has tried only true, and wants to leave.</source>
        <translation>玩家只试过真，就想离开。</translation>
    </message>
    <message>
        <source>A one-way path with a lock. The first crossing costs a key, and later ones are free.</source>
        <translation>带锁的单行道。第一次通过要用一把钥匙，之后免费。</translation>
    </message>
    <message>
        <source>Unlock it</source>
        <translation>开锁</translation>
    </message>
    <message>
        <source>The key is spent, and the lock stays open.</source>
        <translation>钥匙用掉了，锁保持打开。</translation>
    </message>
    <message>
        <source>Go the wrong way</source>
        <translation>逆行</translation>
    </message>
    <message>
        <source>The player comes in by b, and wants to reach a.</source>
        <translation>玩家从 b 进来，想到达 a。</translation>
    </message>
    <message>
        <source>A path that can be used once: its floor breaks behind the player.</source>
        <translation>一条只能走一次的路：地板会在玩家身后塌掉。</translation>
    </message>
    <message>
        <source>A path that costs one token each time it is walked, in either direction. Here the player has two.</source>
        <translation>每走一次都要花一枚代币的路，两个方向都一样。这里玩家有两枚。</translation>
    </message>
    <message>
        <source>Pay twice</source>
        <translation>付两次</translation>
    </message>
    <message>
        <source>Each crossing takes a token.</source>
        <translation>每次通过都花一枚代币。</translation>
    </message>
    <message>
        <source>Cross without a token</source>
        <translation>没有代币也想过</translation>
    </message>
    <message>
        <source>Both tokens are spent.</source>
        <translation>两枚代币都已用完。</translation>
    </message>
    <message>
        <source>A path that can be used once. Who crosses steps on both plates, and so closes both doors for good.</source>
        <translation>一条只能走一次的路。通过的人会踩到两块压板，从而永远关上两扇门。</translation>
    </message>
    <message>
        <source>A plain corridor. It joins two gadgets, and can be walked both ways at any time.</source>
        <translation>普通走廊。它连接两个构件，随时可以双向通行。</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>往返</translation>
    </message>
    <message>
        <source>Walking it changes nothing.</source>
        <translation>走过它不改变任何东西。</translation>
    </message>
    <message>
        <source>A node of a directed graph. A beam from a or b can be sent on to c or d. It cannot get from one way in to the other, since the polariser lets it pass along one axis only.</source>
        <translation>有向图的一个节点。来自 a 或 b 的光束可以送往 c 或 d。它不能从一个入口到另一个入口，因为偏振片只允许它沿一条轴通过。</translation>
    </message>
    <message>
        <source>The gnomes are turned so that the beam goes on.</source>
        <translation>转动地精，使光束继续前进。</translation>
    </message>
    <message>
        <source>An AND: the output o may point out only while both inputs point in. Every node needs a weight of 2 pointing at it. A heavy blue edge weighs 2, and a light red one 1.</source>
        <translation>与：只有两个输入都指向内时，输出 o 才能指向外。每个节点都需要总权重为 2 的边指向它。蓝色重边权重为 2，红色轻边为 1。</translation>
    </message>
    <message>
        <source>Each input lets a light edge turn towards the node before the output. With both, that node can do without the output&apos;s edge.</source>
        <translation>每个输入都让一条轻边得以转向输出前的那个节点。有了两条，该节点就不再需要输出边。</translation>
    </message>
    <message>
        <source>No input</source>
        <translation>没有输入</translation>
    </message>
    <message>
        <source>The output tries to turn out with no input pointing in.</source>
        <translation>没有输入指向内，输出却想转向外。</translation>
    </message>
    <message>
        <source>Take an input back</source>
        <translation>撤回一个输入</translation>
    </message>
    <message>
        <source>An input must stay in for as long as the output points out.</source>
        <translation>只要输出指向外，输入就必须保持指向内。</translation>
    </message>
    <message>
        <source>A choice passes a signal on by one of two ways. While the input i points in, one output may point out, but never both.</source>
        <translation>选择把信号沿两条路之一传下去。输入 i 指向内时，可以有一个输出指向外，但不能两个同时。</translation>
    </message>
    <message>
        <source>This joins light edges to heavy ones, two at a time. A light edge may point out only while its heavy partner points in.</source>
        <translation>它把轻边与重边相连，一次两对。只有配对的重边指向内时，轻边才能指向外。</translation>
    </message>
    <message>
        <source>Pass a signal on</source>
        <translation>传递信号</translation>
    </message>
    <message>
        <source>The heavy edge turns in, and then the light one can turn out.</source>
        <translation>重边转向内，随后轻边就能转向外。</translation>
    </message>
    <message>
        <source>Two signals cross without meeting. The edge e may point out only while w points in, and s only while n does. So any graph can be drawn in the plane.</source>
        <translation>两个信号交叉而互不干扰。只有 w 指向内时 e 才能指向外，只有 n 指向内时 s 才能指向外。因此任何图都能画在平面上。</translation>
    </message>
    <message>
        <source>West to east</source>
        <translation>自西向东</translation>
    </message>
    <message>
        <source>The signal gets across, and the other pair is as it was.</source>
        <translation>信号传了过去，另一对边保持原样。</translation>
    </message>
    <message>
        <source>North to south</source>
        <translation>自北向南</translation>
    </message>
    <message>
        <source>An existential variable. The signal try takes one of two ways through, for true or for false. While it is passed on, the choice is locked, and only that literal&apos;s edge may point out.</source>
        <translation>存在变量。信号 try 在代表真和假的两条路中走一条。信号传出期间，选择被锁定，只有该文字的边可以指向外。</translation>
    </message>
    <message>
        <source>The signal goes on, and the edge pos tells the clauses that the variable is true.</source>
        <translation>信号继续传递，边 pos 告诉各子句变量为真。</translation>
    </message>
    <message>
        <source>The signal goes on, and the edge neg tells the clauses that the variable is false.</source>
        <translation>信号继续传递，边 neg 告诉各子句变量为假。</translation>
    </message>
    <message>
        <source>A fanout copies a signal. While the input i points in, both outputs may point out.</source>
        <translation>扇出复制信号。输入 i 指向内时，两个输出都可以指向外。</translation>
    </message>
    <message>
        <source>Copy the signal</source>
        <translation>复制信号</translation>
    </message>
    <message>
        <source>The input turns in, and then both outputs can turn out.</source>
        <translation>输入转向内，随后两个输出都能转向外。</translation>
    </message>
    <message>
        <source>The goal of the whole graph. Its inner edges can turn only while the signal p is on, and they stay turned when it goes off again.</source>
        <translation>整个图的目标。它的内部边只有在信号 p 接通时才能翻转，信号断开后仍保持翻转。</translation>
    </message>
    <message>
        <source>Reach the goal</source>
        <translation>达成目标</translation>
    </message>
    <message>
        <source>The signal comes, the inner edges turn, and the signal is taken back.</source>
        <translation>信号到来，内部边翻转，然后信号被撤回。</translation>
    </message>
    <message>
        <source>An end for an edge that must always point in.</source>
        <translation>必须始终指向内的边的终端。</translation>
    </message>
    <message>
        <source>Turn it out</source>
        <translation>把它转向外</translation>
    </message>
    <message>
        <source>The nodes inside need this edge.</source>
        <translation>内部节点需要这条边。</translation>
    </message>
    <message>
        <source>An end for an edge that may point either way. The nodes inside feed each other.</source>
        <translation>可指向任一方向的边的终端。内部节点互相供给。</translation>
    </message>
    <message>
        <source>Turn it</source>
        <translation>翻转它</translation>
    </message>
    <message>
        <source>Nothing inside depends on the edge.</source>
        <translation>内部不依赖这条边。</translation>
    </message>
    <message>
        <source>At least two of the four edges must point in. Four such gadgets make a crossover.</source>
        <translation>四条边中至少两条必须指向内。四个这样的构件组成一个交叉。</translation>
    </message>
    <message>
        <source>Trade an edge</source>
        <translation>交换一条边</translation>
    </message>
    <message>
        <source>A third edge turns in, and then another may turn out.</source>
        <translation>第三条边转向内，随后另一条就可以转向外。</translation>
    </message>
    <message>
        <source>A latch remembers one bit. It can change only while the edge unlock points in, and the edges zero and one show which value it has.</source>
        <translation>锁存器记住一个比特。只有边 unlock 指向内时它才能改变，边 zero 和 one 显示它的值。</translation>
    </message>
    <message>
        <source>Change the bit</source>
        <translation>改变比特</translation>
    </message>
    <message>
        <source>The latch is unlocked, and then its inner edge turns.</source>
        <translation>锁存器解锁，随后其内部边翻转。</translation>
    </message>
    <message>
        <source>Change it while locked</source>
        <translation>锁着时改变</translation>
    </message>
    <message>
        <source>The edge unlock points out.</source>
        <translation>边 unlock 指向外。</translation>
    </message>
    <message>
        <source>An OR. Every node needs a weight of 2 pointing in, and each of its three heavy edges gives that. So the output may turn out while either input points in.</source>
        <translation>或。每个节点都需要权重 2 指向它，三条重边中任一条都够。所以只要有一个输入指向内，输出就可以转向外。</translation>
    </message>
    <message>
        <source>A source of a signal. Its three nodes feed each other, so its edge may turn out at any time.</source>
        <translation>信号源。它的三个节点互相供给，所以它的边随时可以转向外。</translation>
    </message>
    <message>
        <source>A tap takes a variable&apos;s value from one way of a quantifier. The edge pos may point out only while the signal i is on, and neg points in.</source>
        <translation>抽头从量词的一条路上取出变量的值。只有信号 i 接通且 neg 指向内时，边 pos 才能指向外。</translation>
    </message>
    <message>
        <source>The signal comes in, and the literal&apos;s edge can turn out.</source>
        <translation>信号进来，文字的边就能转向外。</translation>
    </message>
    <message>
        <source>A corridor that a ghost patrols. Pac-Man gets past only while a power pill lasts.</source>
        <translation>有幽灵巡逻的走廊。吃豆人只有在能量豆生效期间才能通过。</translation>
    </message>
    <message>
        <source>Pay with a pill</source>
        <translation>用能量豆付费</translation>
    </message>
    <message>
        <source>While the power pill lasts, the ghost does no harm.</source>
        <translation>能量豆生效期间，幽灵没有威胁。</translation>
    </message>
    <message>
        <source>Pass without a pill</source>
        <translation>不吃能量豆就通过</translation>
    </message>
    <message>
        <source>The ghost patrols the only corridor.</source>
        <translation>幽灵在唯一的走廊里巡逻。</translation>
    </message>
    <message>
        <source>A toll road, with one corridor for each direction. A ghost patrols each, so every crossing costs a power pill.</source>
        <translation>收费路，每个方向一条走廊。每条都有幽灵巡逻，所以每次通过都要花一颗能量豆。</translation>
    </message>
    <message>
        <source>A power pill and a patrolled road together. The pill pays for one crossing from a to b.</source>
        <translation>一颗能量豆加一条有巡逻的路。这颗豆可支付一次从 a 到 b 的通行。</translation>
    </message>
    <message>
        <source>The pill has been eaten.</source>
        <translation>能量豆已被吃掉。</translation>
    </message>
    <message>
        <source>A place that is worth visiting, because its coil makes the pipe much longer. The pipe can take the coil between any two of its ways.</source>
        <translation>值得到访的地点，因为其中的盘管能让管道长得多。管道在任意两个出入口之间都能走过盘管。</translation>
    </message>
    <message>
        <source>Take the coil</source>
        <translation>走盘管</translation>
    </message>
    <message>
        <source>The pipe comes in by one way, and leaves by another.</source>
        <translation>管道从一个口进来，从另一个口出去。</translation>
    </message>
    <message>
        <source>A path that can be used once. It is one tile wide, so only one pipe fits in it.</source>
        <translation>一条只能用一次的路。它只有一格宽，只容得下一根管道。</translation>
    </message>
    <message>
        <source>The pipe starts here, at s. It can leave by any side and, by crossing itself, pass through once more.</source>
        <translation>管道从这里的 s 开始。它可以从任一侧离开，并通过与自身交叉再穿过一次。</translation>
    </message>
    <message>
        <source>Leave and come back</source>
        <translation>离开再回来</translation>
    </message>
    <message>
        <source>The second visit closes the cycle.</source>
        <translation>第二次到访使回路闭合。</translation>
    </message>
    <message>
        <source>A one-way passage. Who comes from b steps on the plate first, and so closes the gate ahead.</source>
        <translation>单向通道。从 b 来的人会先踩到压板，从而关上前方的闸门。</translation>
    </message>
    <message>
        <source>A clause with three wires. Its anchor is cleared as soon as one fuse burns in the colour of its wire.</source>
        <translation>有三条导线的子句。只要有一根引线以其导线的颜色燃烧，它的锚就被清除。</translation>
    </message>
    <message>
        <source>The fuse sets off the clause&apos;s own bubbles, and the anchor is cleared.</source>
        <translation>引线引爆子句自己的泡泡，锚随之被清除。</translation>
    </message>
    <message>
        <source>The fuse burns black, and clears pos.</source>
        <translation>引线以黑色燃烧，清除 pos。</translation>
    </message>
    <message>
        <source>The fuse burns white, and clears neg.</source>
        <translation>引线以白色燃烧，清除 neg。</translation>
    </message>
    <message>
        <source>A place that must be visited to paint its tiles. They crack, so it can be crossed only once.</source>
        <translation>必须到访以给地砖上色的地点。地砖会碎裂，所以只能穿过一次。</translation>
    </message>
    <message>
        <source>Any way in leads to any other way out, once.</source>
        <translation>任何入口都通向其他任何出口，但只有一次。</translation>
    </message>
    <message>
        <source>A path that can be used once, since the tiles at its ends crack. The ice between them needs no paint, so the path may stay unused.</source>
        <translation>一条只能走一次的路，因为两端的地砖会碎裂。中间的冰面无需上色，所以这条路可以不走。</translation>
    </message>
    <message>
        <source>An OR node is an empty room with three doors. An edge that points away blocks its door with a ball. With all three blocked, the player could never get in to roll one back.</source>
        <translation>或节点是有三个门的空房间。指向外的边用雪球堵住自己的门。三个门都堵上后，玩家就再也进不去把雪球滚回来。</translation>
    </message>
    <message>
        <source>One edge stays in</source>
        <translation>一条边保持向内</translation>
    </message>
    <message>
        <source>Block the last door</source>
        <translation>堵住最后一个门</translation>
    </message>
    <message>
        <source>Turn the edge</source>
        <translation>翻转边</translation>
    </message>
    <message>
        <source>The player rolls the large ball from one end of the tunnel to the other.</source>
        <translation>玩家把大雪球从隧道一端滚到另一端。</translation>
    </message>
    <message>
        <source>Block both ends</source>
        <translation>堵住两端</translation>
    </message>
    <message>
        <source>The player pushes the ball into an end without freeing the other.</source>
        <translation>玩家把雪球推进一端，却没有腾出另一端。</translation>
    </message>
    <message>
        <source>The clock uses up the defender&apos;s turns. At every other move its spider steps towards a fly, and she must cut that thread at once. Meanwhile another spider walks on unharmed.</source>
        <translation>时钟耗尽防守方的回合。它的蜘蛛每隔一步就朝一只苍蝇走去，防守方必须立即剪断那根丝。与此同时，另一只蜘蛛安然前进。</translation>
    </message>
    <message>
        <source>Keep her busy</source>
        <translation>拖住防守方</translation>
    </message>
    <message>
        <source>An existential variable. The spider threatens one fly after another, so the defender must cut a thread in each of three turns. Her second cut decides by which road it leaves.</source>
        <translation>存在变量。蜘蛛接连威胁各只苍蝇，所以防守方连续三个回合都必须剪一根丝。她的第二剪决定蜘蛛从哪条路离开。</translation>
    </message>
    <message>
        <source>She cuts b–d. The spider can only go by c, and she must keep it from d.</source>
        <translation>她剪断 b–d。蜘蛛只能走 c，而她必须不让它到 d。</translation>
    </message>
    <message>
        <source>She cuts a fly off d, and lets the spider come there. It leaves by no.</source>
        <translation>她把一只苍蝇从 d 剪开，任由蜘蛛过去。蜘蛛从 no 离开。</translation>
    </message>
    <message>
        <source>A deadline. This spider reaches its fly at a fixed move, so the defender must spend one of her free turns on it.</source>
        <translation>一个期限。这只蜘蛛会在固定的一步到达苍蝇，所以防守方必须为它花掉一个空闲回合。</translation>
    </message>
    <message>
        <source>She has no turn for it</source>
        <translation>她腾不出回合</translation>
    </message>
    <message>
        <source>A universal variable. The spider walks past three flies, and the defender must cut each off just in time. She has no turn to spare, so the attacker picks the road.</source>
        <translation>全称变量。蜘蛛从三只苍蝇旁走过，防守方必须及时把每只剪开。她没有多余的回合，所以由进攻方选路。</translation>
    </message>
    <message>
        <source>Each cut is forced. Then the spider takes the road yes.</source>
        <translation>每一剪都是被迫的。随后蜘蛛走 yes 这条路。</translation>
    </message>
    <message>
        <source>The same three cuts are forced. Then the spider takes the road no.</source>
        <translation>同样的三剪都是被迫的。随后蜘蛛走 no 这条路。</translation>
    </message>
    <message>
        <source>A term of the formula, as a fly. A spider comes here on time only if one of the term&apos;s literals is false. By then the defender&apos;s last turns are taken.</source>
        <translation>公式的一个项，用苍蝇表示。只有该项的某个文字为假，蜘蛛才能按时到达。那时防守方最后的回合都已被占用。</translation>
    </message>
    <message>
        <source>The term is false</source>
        <translation>该项为假</translation>
    </message>
    <message>
        <source>A delay. The spider needs a fixed number of moves to get through. There are more parallel paths than the defender has free turns, so she cannot close them all.</source>
        <translation>延时。蜘蛛需要固定的步数才能通过。平行路径比防守方的空闲回合多，所以她无法全部封死。</translation>
    </message>
    <message>
        <source>Get through</source>
        <translation>闯过去</translation>
    </message>
    <message>
        <source>A crossroads with a trapped Probe. The Probe gets out only after a visitor has carried off the minerals, and then serves as a token.</source>
        <translation>有一个被困探机的路口。只有来访者运走矿物后它才能出来，随后充当代币。</translation>
    </message>
    <message>
        <source>A canyon that a tank guards. A Probe that comes alone never gets through.</source>
        <translation>有坦克把守的峡谷。单独前来的探机永远过不去。</translation>
    </message>
    <message>
        <source>A depot that only a Zealot trained in this crater can reach. So winning costs the minerals for that Zealot.</source>
        <translation>只有在这个坑里训练的狂热者才能够到的补给站。所以获胜需要付出训练它的矿物。</translation>
    </message>
    <message>
        <source>Destroy the depot</source>
        <translation>摧毁补给站</translation>
    </message>
    <message>
        <source>The Zealot comes from the Gateway at g.</source>
        <translation>狂热者从 g 处的传送门出来。</translation>
    </message>
    <message>
        <source>A Probe is trapped behind minerals. It cannot reach the Nexus, so a visitor must carry them off to free it.</source>
        <translation>一个探机被困在矿物后面。它到不了星灵枢纽，所以必须由来访者运走矿物来解救它。</translation>
    </message>
    <message>
        <source>Free the Probe</source>
        <translation>解救探机</translation>
    </message>
    <message>
        <source>The visitor mines the field, and then the trapped Probe can leave.</source>
        <translation>来访者采完矿，被困的探机就能离开。</translation>
    </message>
    <message>
        <source>A toll road. The tank destroys one Probe, and while it reloads just one other gets past.</source>
        <translation>收费路。坦克摧毁一个探机，在它装弹时恰好能过去另一个。</translation>
    </message>
    <message>
        <source>Pay with a Probe</source>
        <translation>用探机付费</translation>
    </message>
    <message>
        <source>One Probe is lost, and the other gets through.</source>
        <translation>损失一个探机，另一个通过。</translation>
    </message>
    <message>
        <source>A Probe is trapped behind minerals. Without a visitor it never gets out.</source>
        <translation>一个探机被困在矿物后面。没有来访者，它永远出不来。</translation>
    </message>
    <message>
        <source>A room in which the player can spend time. The player&apos;s own trail walls it off, so it can be crossed only once.</source>
        <translation>玩家可以在其中消磨时间的房间。玩家自己的尾迹会把它封住，所以只能穿过一次。</translation>
    </message>
    <message>
        <source>A path that can be used once. It is one cell wide, so the player&apos;s own trail fills it.</source>
        <translation>一条只能走一次的路。它只有一格宽，玩家自己的尾迹会把它填满。</translation>
    </message>
    <message>
        <source>A clause holds the territory gamma. Red can enter it from a row that shows a red stone, with a threat that White must answer. If White ever gets a free move first, it takes gamma.</source>
        <translation>子句中有领地 gamma。红方可以从能看到红子的一行进入，并带着白方必须应对的威胁。白方若先得到一步空闲，就会拿下 gamma。</translation>
    </message>
    <message>
        <source>Red enters</source>
        <translation>红方进入</translation>
    </message>
    <message>
        <source>A literal is true, so its row is lit. Red&apos;s stone threatens the territory beta. White blocks, and gamma is Red&apos;s.</source>
        <translation>有一个文字为真，所以它那一行被照亮。红子威胁领地 beta。白方挡住，gamma 归红方。</translation>
    </message>
    <message>
        <source>White is first</source>
        <translation>白方抢先</translation>
    </message>
    <message>
        <source>Red has made a move without a threat. White plays on d, and gamma is White&apos;s.</source>
        <translation>红方走了一步没有威胁的棋。白方下在 d，gamma 归白方。</translation>
    </message>
    <message>
        <source>A column crosses a row that is not its own. A red stone here threatens the territory beta and is answered, but it brings the light to no other column.</source>
        <translation>一列与不属于它的一行交叉。此处的红子威胁领地 beta 并得到应对，但不会把光带到其他列。</translation>
    </message>
    <message>
        <source>Play on the crossing</source>
        <translation>下在交叉点</translation>
    </message>
    <message>
        <source>White blocks the threat, and Red has gained nothing.</source>
        <translation>白方挡住威胁，红方一无所获。</translation>
    </message>
    <message>
        <source>A literal: here a variable&apos;s column meets a clause&apos;s row. Red can play on i only if the column shows a red stone. That move also threatens the territory beta, so White must answer.</source>
        <translation>一个文字：变量的列与子句的行在此相交。只有该列能看到红子，红方才能下在 i。这步棋同时威胁领地 beta，所以白方必须应对。</translation>
    </message>
    <message>
        <source>Pass the light on</source>
        <translation>把光传下去</translation>
    </message>
    <message>
        <source>Red&apos;s new stone is seen along the row, towards the clause. White blocks the threat, and Red is to move again.</source>
        <translation>沿着这一行朝子句方向都能看到新的红子。白方挡住威胁，又轮到红方。</translation>
    </message>
    <message>
        <source>A variable. Whoever plays here first gets the territory alpha, a large dead end that nobody else can enter. Red&apos;s stone also shines up the variable&apos;s column, the port line.</source>
        <translation>一个变量。谁先在此落子，谁就得到领地 alpha——别人进不去的一大片死胡同。红子还会沿变量的列（端口 line）向上照射。</translation>
    </message>
    <message>
        <source>Red takes it</source>
        <translation>红方拿下</translation>
    </message>
    <message>
        <source>Red plays on a. The variable is true, and its column now shows a red stone.</source>
        <translation>红方下在 a。变量为真，它的列现在能看到红子。</translation>
    </message>
    <message>
        <source>White takes it</source>
        <translation>白方拿下</translation>
    </message>
    <message>
        <source>White plays on f. The variable is false, and its column stays dark.</source>
        <translation>白方下在 f。变量为假，它的列保持黑暗。</translation>
    </message>
    <message>
        <source>A clause is a row of doors side by side, one for each literal; here there are three. A door is open while its literal is true, so the player gets through exactly if the clause is true.</source>
        <translation>子句是一排并列的门，每个文字一扇；这里有三扇。文字为真时门就开着，所以当且仅当子句为真，玩家才能通过。</translation>
    </message>
    <message>
        <source>Try to have both</source>
        <translation>试图兼得</translation>
    </message>
    <message>
        <source>The player goes back and takes the other branch. Its plates close the first literal&apos;s doors, so the two kinds are never open together.</source>
        <translation>玩家退回去走另一条岔路。那里的压板会关上第一个文字的门，所以两种门绝不会同时开着。</translation>
    </message>
    <message>
        <source>An AND node: the output c may point out only while the inputs a and b point in. Outside the pink frame lie the tunnels of the three edges. The large ball inside is a key, which decides whose balls the player can reach.</source>
        <translation>与节点：只有输入 a 和 b 都指向内时，输出 c 才能指向外。粉色框外是三条边的隧道。框内的大雪球是钥匙，决定玩家能够到哪些雪球。</translation>
    </message>
    <message>
        <source>Outside the pink frame lie the tunnels of the three edges. The player rolls a ball away from the door a, and may then roll one in front of c.</source>
        <translation>粉色框外是三条边的隧道。玩家把雪球从门 a 滚开，然后就可以把一个雪球滚到 c 前。</translation>
    </message>
    <message>
        <source>A ball that blocks a door can be rolled back only from inside the room. With all three doors blocked, nobody gets in.</source>
        <translation>堵门的雪球只能从房间里面滚回去。三个门都堵上，就没人进得去了。</translation>
    </message>
    <message>
        <source>An edge of the graph, as a tunnel with a large ball. The ball always blocks one end, and the edge points at the end that is open. Rolling the ball across turns the edge. The pink frame shows it between two more such tunnels.</source>
        <translation>图的一条边，做成有一个大雪球的隧道。雪球总是堵住一端，边指向畅通的那一端。把雪球滚到对面就翻转了边。粉色框标出了它，两侧是另两条同样的隧道。</translation>
    </message>
    <message>
        <source>The web with the hub is the clock. Every threat there costs the defender a turn, so she cannot stop the spider in the other web.</source>
        <translation>带中心的那张网是时钟。那里的每个威胁都要耗掉防守方一个回合，所以她拦不住另一张网上的蜘蛛。</translation>
    </message>
    <message>
        <source>The lower web stands for the rest of the level, and needs her next three turns. She has none to spare: whichever spider she stops, the other reaches a fly.</source>
        <translation>下面那张网代表关卡的其余部分，需要她接下来的三个回合。她没有多余的回合：无论拦住哪只蜘蛛，另一只都会到达苍蝇。</translation>
    </message>
    <message>
        <source>A spider is on its way to the term&apos;s fly. The two lower webs stand for the rest of the level, and need her last two turns. Whichever spiders she stops, one reaches a fly.</source>
        <translation>一只蜘蛛正走向该项的苍蝇。下面两张网代表关卡的其余部分，需要她最后两个回合。无论她拦住哪些蜘蛛，总有一只到达苍蝇。</translation>
    </message>
    <message>
        <source>The upper web is the delay. The lower one is a clock, which takes every second turn of the defender. She cuts some paths, and the spider takes one that is still whole.</source>
        <translation>上面那张网是延时，下面那张是时钟，它每隔一个回合就占用防守方一次。她剪断几条路径，蜘蛛则走一条仍然完好的。</translation>
    </message>
    <message>
        <source>The first Basher only lets the lemming out of the rig. Inside the gadget none is needed.</source>
        <translation>第一次挖掘只是把旅鼠从测试台放出来。构件内部不需要挖掘。</translation>
    </message>
    <message>
        <source>A universal variable. It is tried as true first. When the signal sat comes back, a latch remembers that, and only then can it be tried as false. The signal sat passes out only while it is false.</source>
        <translation>全称变量。先试真。信号 sat 返回时，锁存器记下此事，之后才能试假。只有变量为假时，信号 sat 才能传出。</translation>
    </message>
    <message>
        <source>The signal sat comes back for true, and the latch records that. Then the variable is tried as false. When sat comes again, it can go out.</source>
        <translation>取真时信号 sat 返回，锁存器将其记下。然后试假。sat 再次到来时，就能传出了。</translation>
    </message>
    <message>
        <source>Come in from behind</source>
        <translation>从后面进入</translation>
    </message>
    <message>
        <source>Until a lane has been walked from the front, the door at its end is closed.</source>
        <translation>在从前方走过一条通道之前，它尽头的门是关着的。</translation>
    </message>
    <message>
        <source>Leave too early</source>
        <translation>过早离开</translation>
    </message>
    <message>
        <source>The player comes back without having tried both values. The door d is closed.</source>
        <translation>玩家没试完两个值就回来了。门 d 是关着的。</translation>
    </message>
    <message>
        <source>The player will push the key down, roll the balls of b and a away, and only then roll the ball of c all the way across.</source>
        <translation>玩家将把钥匙向下推，把 b 和 a 的球滚开，然后才把 c 的球一直滚到另一端。</translation>
    </message>
    <message>
        <source>The player blocks c while a and b are both blocked, and can never get behind the ball of c again.</source>
        <translation>玩家在 a 和 b 都被堵住时堵住 c，从此再也绕不到 c 的球后面。</translation>
    </message>
    <message>
        <source>The player blocks b again while c is blocked. Then nobody can get behind the key, to push it back up.</source>
        <translation>玩家在 c 被堵住时又堵住 b。这样就没人能绕到钥匙后面把它推回去了。</translation>
    </message>
    <message>
        <source>A passage that can be opened from one end only, and then stays open. Its ports are walked through.</source>
        <translation>只能从一端打开、之后一直敞开的通道。它的端口供玩家走过。</translation>
    </message>
    <message>
        <source>From a, the small ball rolls onto the large one, and out of the way.</source>
        <translation>从 a 出发，小雪球滚到大雪球上，让出通路。</translation>
    </message>
    <message>
        <source>A passage that works in one direction. The box can be pushed aside from both ends, but only from one can it be brought back to its goal.</source>
        <translation>单向通行的通道。两端都能把箱子推开，但只有从一端才能把它推回目标。</translation>
    </message>
    <message>
        <source>Push the box aside and walk round it. The push that brings it back to its goal opens the way on.</source>
        <translation>把箱子推开并绕过它。把它推回目标的那一下同时打开了去路。</translation>
    </message>
    <message>
        <source>From this side the box goes into a corner, and the level is lost.</source>
        <translation>从这一侧推，箱子会进入死角，关卡就输了。</translation>
    </message>
    <message>
        <source>One plate opens the door, and another lies just behind it. The arrow keeps anyone from coming the wrong way.</source>
        <translation>一块压板开门，另一块就在门后。箭头阻止任何人反向进入。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>开门</translation>
    </message>
    <message>
        <source>A visit to the button leaves the door open.</source>
        <translation>访问按钮后，门保持开启。</translation>
    </message>
    <message>
        <source>Pass it</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>The passage closes the door again.</source>
        <translation>通过之后门再次关闭。</translation>
    </message>
    <message>
        <source>The top opens two doors. Each way uses one of them to get down, which leaves only the other to pay for its own exit.</source>
        <translation>顶部打开两扇门。每条路用掉一扇才能下去，只剩另一扇用于自己的出口。</translation>
    </message>
    <message>
        <source>A self-closing door with its button at its own entry can always be passed, and never backwards.</source>
        <translation>按钮就在入口处的自闭门总能通过，但不能反向通过。</translation>
    </message>
    <message>
        <source>One self-closing door holds the state. On the way in, each visitor opens an exit of its own, so it cannot leave by another tunnel.</source>
        <translation>一扇自闭门保存状态。访问者进入时会打开自己的出口，因此无法从别的通道离开。</translation>
    </message>
    <message>
        <source>The crate stops a slide in one of two lanes. The button pushes it into one, and the way through pushes it back.</source>
        <translation>箱子在两条滑道之一挡住滑行。按钮把它推到一条上，通过时又把它推回。</translation>
    </message>
    <message>
        <source>The button pulls a crate out of the way. Whoever leaves by the exit drags it back.</source>
        <translation>按钮把一个箱子拉开。从出口离开的人会把它拖回。</translation>
    </message>
    <message>
        <source>Two pairs of boxes, which are all on goals while the door is closed. A pair that meets is stuck for good, which forbids every other use.</source>
        <translation>两对箱子，门关闭时都在目标上。一对箱子相碰就永远卡死，因而排除了其他用法。</translation>
    </message>
    <message>
        <source>A gap that needs no Spider. Black&apos;s Ant is shut in a pocket between the two halves, whose openings are too narrow to slide through. If it stops halfway, it joins the halves and closes a cycle. That frees White&apos;s Ant in the wire, which wins.</source>
        <translation>不需要蜘蛛的间隙。黑方蚂蚁被关在两半之间的口袋里，开口太窄，滑不出去。它若停在半路，就连起两半并闭合一个环，从而释放导线中的白方蚂蚁，白方获胜。</translation>
    </message>
    <message>
        <source>The landing frees Black&apos;s Ant. Its only safe walk is right across the pocket. There it closes a ring, which frees White&apos;s next Grasshopper.</source>
        <translation>落子释放了黑方蚂蚁。它唯一安全的走法是横穿口袋，在那里闭合一个环，释放白方的下一只蚱蜢。</translation>
    </message>
    <message>
        <source>An existential variable, with the moves of the paper&apos;s gadget. Black&apos;s Spider has no room to slide until a White Grasshopper jumps away. Two threats keep the players busy, and then the Spider&apos;s place is the value.</source>
        <translation>存在变量，着法与论文中的构件相同。白方蚱蜢跳开之前，黑方蜘蛛无处可滑。两个威胁牵制住双方，之后蜘蛛的位置就是取值。</translation>
    </message>
    <message>
        <source>White&apos;s Grasshopper makes room, and threatens a Queen. Black&apos;s pins it, and threatens one too. A White Spider pins that. Now Black&apos;s Spider closes a large ring, which frees another White Spider. The play goes on by yes.</source>
        <translation>白方蚱蜢让出位置并威胁一只蜂后。黑方蚱蜢把它钉住，也威胁一只蜂后。白方蜘蛛再钉住黑方蚱蜢。此时黑方蜘蛛闭合一个大环，释放另一只白方蜘蛛。对局从 yes 继续。</translation>
    </message>
    <message>
        <source>The Spider walks the other way, and closes the other large ring. The play goes on by no.</source>
        <translation>蜘蛛走向另一边，闭合另一个大环。对局从 no 继续。</translation>
    </message>
    <message>
        <source>Later Black claims that the variable is true, and the test comes in by t. White&apos;s Spider has left on that side, so the landing closes the large ring again. A freed Black Ant wins.</source>
        <translation>之后黑方断言该变量为真，测试从 t 进入。那一侧的白方蜘蛛已经离开，所以落子再次闭合大环。被释放的黑方蚂蚁获胜。</translation>
    </message>
    <message>
        <source>Black claims true again, but nothing has moved on that side. Nothing useful is freed, and Black must surround its own Queen.</source>
        <translation>黑方再次断言为真，但那一侧什么都没动过。没有释放任何有用的棋子，黑方只能围住自己的蜂后。</translation>
    </message>
    <message>
        <source>A universal variable, with the moves of the paper&apos;s gadget. White&apos;s Spider has no room to slide until a Grasshopper jumps away. Black must answer a threat, and then the Spider&apos;s place is the value.</source>
        <translation>全称变量，着法与论文中的构件相同。蚱蜢跳开之前，白方蜘蛛无处可滑。黑方必须应对一个威胁，之后蜘蛛的位置就是取值。</translation>
    </message>
    <message>
        <source>White&apos;s Grasshopper makes room, and threatens a Queen. Black&apos;s pins it by jumping away. Now White&apos;s Spider closes a large ring, which frees a Black Spider. The play goes on by yes.</source>
        <translation>白方蚱蜢让出位置并威胁一只蜂后。黑方蚱蜢跳开，从而把它钉住。此时白方蜘蛛闭合一个大环，释放一只黑方蜘蛛。对局从 yes 继续。</translation>
    </message>
    <message>
        <source>Later Black claims that the variable is true, and the test comes in by t. Black&apos;s Spider has stepped into its line, so the test jumps further, and frees a Black Grasshopper that wins.</source>
        <translation>之后黑方断言该变量为真，测试从 t 进入。黑方蜘蛛已走进它的直线，所以测试跳得更远，释放一只黑方蚱蜢并获胜。</translation>
    </message>
    <message>
        <source>The pieces that the gadgets leave over, so that both sides have equal sets. Each holds the rest of the chain to the Hive, so it is pinned, whatever bug it is. A cap holds the last one.</source>
        <translation>构件用剩的棋子，使双方的棋子完全相同。每个棋子都把链的其余部分连在蜂巢上，所以不论是什么虫都被钉住。最后一个由封头固定。</translation>
    </message>
    <message>
        <source>A plate acts whenever it is stepped on, but a button may be left alone. A plate in a niche beside the corridor gives the player that choice.</source>
        <translation>压板一踩就起作用，按钮却可以不按。把压板放在走廊旁的壁龛里，玩家就有了这个选择。</translation>
    </message>
    <message>
        <source>Walk past</source>
        <translation>径直走过</translation>
    </message>
    <message>
        <source>The player keeps to the corridor, and the door x stays closed.</source>
        <translation>玩家留在走廊里，门 x 保持关闭。</translation>
    </message>
    <message>
        <source>Press it</source>
        <translation>按下</translation>
    </message>
    <message>
        <source>The player steps into the niche and out again. That opens x.</source>
        <translation>玩家走进壁龛再出来，x 就打开了。</translation>
    </message>
    <message>
        <source>A plate that cannot be avoided, built without rock. The three gates round it never open. The lower one blocks the corridor, and the upper two keep the prince off the roof.</source>
        <translation>不用岩石建成的无法避开的压板。周围三道闸门永不打开：下面一道挡住走廊，上面两道不让王子上顶。</translation>
    </message>
    <message>
        <source>The only way on is to climb onto the plate, which opens the gate x.</source>
        <translation>唯一的去路是爬上压板，它会打开闸门 x。</translation>
    </message>
    <message>
        <source>A variable. Popping the black pair makes it true, and the white pair false. The fuse then burns in that colour, and clears only the wires of the true literal. Until then, stone keeps every shot away from it.</source>
        <translation>一个变量。击破黑色的一对使它为真，白色的一对使它为假。随后引线以该颜色燃烧，只清除为真的文字的导线。在此之前，石块挡住所有射击。</translation>
    </message>
</context>
<context>
    <name>catalog</name>
    <message>
        <source>There is a game “%1” already.</source>
        <translation>已经有名为“%1”的游戏。</translation>
    </message>
    <message>
        <source>The route “%1” needs the game “%2”.</source>
        <translation>路线“%1”需要游戏“%2”。</translation>
    </message>
    <message>
        <source>There is a route “%1” between these games already.</source>
        <translation>这两个游戏之间已经有路线“%1”。</translation>
    </message>
    <message>
        <source>The route “%1” has no reduction.</source>
        <translation>路线“%1”没有任何归约。</translation>
    </message>
    <message>
        <source>There is no route “%1”.</source>
        <translation>没有名为“%1”的路线。</translation>
    </message>
</context>
<context>
    <name>check</name>
    <message>
        <source>The strategy loses this play.</source>
        <translation>策略在此对局中落败。</translation>
    </message>
    <message>
        <source>The strategy only draws this play.</source>
        <translation>策略在此对局中只能取得平局。</translation>
    </message>
    <message>
        <source>The strategy has no answer after this play.</source>
        <translation>走完这些着法后，策略没有应着。</translation>
    </message>
    <message>
        <source>This play can repeat for ever, so the strategy does not win it.</source>
        <translation>此对局可以无限重复，因此策略未能取胜。</translation>
    </message>
    <message>
        <source>Move %1, “%2”, is illegal. %3</source>
        <translation>第 %1 步“%2”不合法。%3</translation>
    </message>
    <message>
        <source>The moves are legal, but they do not solve the puzzle.</source>
        <translation>着法均合法，但未解开谜题。</translation>
    </message>
    <message>
        <source>Every move was replayed by the rules alone.</source>
        <translation>每一步都已仅依据规则重放。</translation>
    </message>
    <message>
        <source>The certificate lacks the strategy that its claim needs.</source>
        <translation>证书缺少其断言所需的策略。</translation>
    </message>
    <message>
        <source>The strategy was played against every legal reply, by the rules alone.</source>
        <translation>已仅依据规则，用该策略应对了每一种合法应着。</translation>
    </message>
    <message>
        <source>A rule sets a variable that is not its player&apos;s to set, or looks at one that is not set yet.</source>
        <translation>某条规则为不属于该玩家的变量赋值，或读取了尚未赋值的变量。</translation>
    </message>
    <message>
        <source>Checked by a SAT solver: no play beats this strategy.</source>
        <translation>已由 SAT 求解器检验：任何走法都无法击败此策略。</translation>
    </message>
    <message>
        <source>This kind of certificate proves nothing about this game.</source>
        <translation>这类证书对此游戏不能证明任何结论。</translation>
    </message>
    <message>
        <source>It does not fit this web or its premises.</source>
        <translation>它与此蛛网或其前提不符。</translation>
    </message>
    <message>
        <source>Its exchange of places does not map the web onto itself.</source>
        <translation>其位置交换未将蛛网映射到自身。</translation>
    </message>
    <message>
        <source>The proof has no claims.</source>
        <translation>证明中没有断言。</translation>
    </message>
    <message>
        <source>The proof names places that this web does not have.</source>
        <translation>证明提到了此蛛网中不存在的位置。</translation>
    </message>
    <message>
        <source>Claim %1 is wrong. %2</source>
        <translation>断言 %1 有误。%2</translation>
    </message>
    <message>
        <source>Claim %1 is used on two different webs.</source>
        <translation>断言 %1 被用于两张不同的蛛网。</translation>
    </message>
    <message>
        <source>One cut stops all its attacks.</source>
        <translation>剪一次即可阻止其所有进攻。</translation>
    </message>
    <message>
        <source>Its steps are no legal move.</source>
        <translation>其移动不构成合法着法。</translation>
    </message>
    <message>
        <source>Its steps reach no fly.</source>
        <translation>其移动未到达任何苍蝇。</translation>
    </message>
    <message>
        <source>It cuts a thread that is gone already.</source>
        <translation>它剪的蛛丝已不存在。</translation>
    </message>
    <message>
        <source>The places that it exchanges are not cut alike.</source>
        <translation>它所交换的位置被剪的情况不同。</translation>
    </message>
    <message>
        <source>The last claim is not about this position.</source>
        <translation>最后一条断言与此局面无关。</translation>
    </message>
    <message>
        <source>Claim %1 is wrong. The spiders have a move that it does not answer.</source>
        <translation>断言 %1 有误。蜘蛛有一种着法是它未应对的。</translation>
    </message>
    <message>
        <source>Every carrier was checked by the rules (claims: %1), assuming that more threads or spiders never hurt the attacker.</source>
        <translation>每个载体都已依据规则检验（断言数：%1），前提是假定更多蛛丝或蜘蛛绝不会对进攻方不利。</translation>
    </message>
    <message>
        <source>Every box was checked against all joint moves, by the rules alone (claims: %1).</source>
        <translation>每个盒都已仅依据规则，针对所有联合着法检验（断言数：%1）。</translation>
    </message>
    <message>
        <source>The proof is of another board.</source>
        <translation>该证明属于另一个棋盘。</translation>
    </message>
    <message>
        <source>The strategy&apos;s next move, “%1”, is illegal.</source>
        <translation>策略的下一步“%1”不合法。</translation>
    </message>
    <message>
        <source>The two statements of the rules disagree about these moves.</source>
        <translation>两份规则表述对这些着法的判定不一致。</translation>
    </message>
    <message>
        <source>Play from a listed position solves the puzzle.</source>
        <translation>从所列的某个局面出发可以解开谜题。</translation>
    </message>
    <message>
        <source>The way to a listed position has an illegal move.</source>
        <translation>通往所列局面的路径中有不合法的着法。</translation>
    </message>
    <message>
        <source>A move leads to a position that is not listed.</source>
        <translation>有一步着法通向未列出的局面。</translation>
    </message>
    <message>
        <source>It lists a state that does not exist, or one twice.</source>
        <translation>它列出了不存在的状态，或重复列出了某个状态。</translation>
    </message>
    <message>
        <source>Play reaches a state that it does not list.</source>
        <translation>对局会到达它未列出的状态。</translation>
    </message>
    <message>
        <source>It calls a state hopeless that is not.</source>
        <translation>它把并非无望的状态称为无望。</translation>
    </message>
    <message>
        <source>It joins a region that does not exist, or one twice.</source>
        <translation>它合并了不存在的区域，或重复合并了某个区域。</translation>
    </message>
    <message>
        <source>Region %1 of the proof is wrong. %2</source>
        <translation>证明的区域 %1 有误。%2</translation>
    </message>
    <message>
        <source>The proof ends before any region is hopeless.</source>
        <translation>证明结束时还没有任何区域是无望的。</translation>
    </message>
    <message>
        <source>Its premise does not hold.</source>
        <translation>其前提不成立。</translation>
    </message>
    <message>
        <source>Rewrite %1 is wrong. %2</source>
        <translation>改写 %1 有误。%2</translation>
    </message>
    <message>
        <source>%1 The checker has its own statement of the rules.</source>
        <translation>%1 检查器使用自己的一份规则表述。</translation>
    </message>
    <message>
        <source>This answer has no certificate.</source>
        <translation>这个答案没有证书。</translation>
    </message>
    <message>
        <source>A certificate would be too large: it would list more than %1 positions.</source>
        <translation>证书会过大：需要列出 %1 个以上的局面。</translation>
    </message>
    <message>
        <source>It is a proof of another answer.</source>
        <translation>它证明的是另一个答案。</translation>
    </message>
    <message>
        <source>The premise of each rewrite of the formula was tested (rewrites: %1). On what they leave, a SAT solver finds no play that beats the winner&apos;s strategy.</source>
        <translation>已检验公式每次改写的前提（改写数：%1）。在剩下的公式上，SAT 求解器找不到能击败胜方策略的对局。</translation>
    </message>
    <message>
        <source>In each region no flip leaves the listed states, and the target is not among them (regions: %1). The checker has its own statement of the rules.</source>
        <translation>在每个区域中，没有翻转能离开所列状态，且目标不在其中（区域数：%1）。检查器使用自己的一份规则表述。</translation>
    </message>
    <message>
        <source>A node has too many edges for this kind of proof.</source>
        <translation>有个节点的边太多，无法使用这种证明。</translation>
    </message>
    <message>
        <source>Every play in one part of the level was tried, and none makes its balls into snowmen. The checker has its own statement of the rules.</source>
        <translation>已尝试关卡某一部分的所有走法，没有一种能把那里的雪球堆成雪人。检查器使用自己的一份规则表述。</translation>
    </message>
    <message>
        <source>Each zone of the level was played out against its summary, and the summaries together never reach the goal (zones: %1). The checker has its own statement of the rules.</source>
        <translation>关卡的每个分区都已对照其摘要走完，而这些摘要合起来永远到不了目标（分区数：%1）。检查器使用自己的一份规则表述。</translation>
    </message>
    <message>
        <source>A zone can be finished in a way that the proof leaves out.</source>
        <translation>有个分区可以用证明遗漏的方式完成。</translation>
    </message>
    <message>
        <source>Claim %1 has a spider wait, but on this web every spider must move.</source>
        <translation>断言 %1 让一只蜘蛛等待，但在这张蛛网上每只蜘蛛都必须移动。</translation>
    </message>
    <message>
        <source>Every carrier was checked by the rules (claims: %1), assuming that more threads or spiders never stop an attack in which no spider waits.</source>
        <translation>每个载体都已按规则检查（断言数：%1），并假定更多的丝或蜘蛛绝不会阻止没有蜘蛛等待的进攻。</translation>
    </message>
    <message>
        <source>The result, though not the margin, was played against every reply that can matter. The checker has its own statement of the rules, and assumes that an extra or stronger stone never hurts its owner.</source>
        <translation>胜负（但不含差距）已对照每种可能有影响的应着走过。检查器使用自己的一份规则表述，并假定多一颗或更强的棋子绝不会害了它的主人。</translation>
    </message>
    <message>
        <source>The tree of threats does not hold on this board.</source>
        <translation>威胁树在这个棋盘上不成立。</translation>
    </message>
    <message>
        <source>The proof has no answer to a stone on %1,%2.</source>
        <translation>证明没有应对落在 %1,%2 的棋子。</translation>
    </message>
    <message>
        <source>What the proof calls a territory or a door is none on this board.</source>
        <translation>证明所称的领地或门在这个棋盘上并不成立。</translation>
    </message>
    <message>
        <source>The proof lists positions (%1) that no move leads out of, and none is solved.</source>
        <translation>证明列出了一些局面（%1 个），没有着法能走出它们，且其中没有已解开的。</translation>
    </message>
    <message>
        <source>The proof lists positions (%1) that no walk leads out of, and none is solved. The checker has its own statement of the rules, and assumes that an open door never hurts.</source>
        <translation>证明列出了一些局面（%1 个），没有走法能走出它们，且其中没有已解开的。检查器使用自己的一份规则表述，并假定门开着绝不会有害。</translation>
    </message>
    <message>
        <source>The ways into each territory were tested, and every reply to the winner&apos;s threats (territories: %1). The checker has its own statement of the rules, and assumes that an extra or stronger stone never hurts its owner.</source>
        <translation>已检验每块领地的入口，以及对胜方威胁的每种应着（领地数：%1）。检查器使用自己的一份规则表述，并假定多一颗或更强的棋子绝不会害了它的主人。</translation>
    </message>
</context>
<context>
    <name>circuit</name>
    <message>
        <source>Monotone circuit</source>
        <translation>单调电路</translation>
    </message>
    <message>
        <source>Evaluate AND and OR gates. It is the way to P-hardness.</source>
        <translation>对与门和或门求值。这是证明 P 困难性的途径。</translation>
    </message>
    <message>
        <source>Click to light a true input, an OR with a lit input, or an AND with all inputs lit. Light the output.</source>
        <translation>点击可点亮真输入、有输入已亮的或门，或所有输入已亮的与门。目标是点亮输出。</translation>
    </message>
    <message>
        <source>Solve finds the value of the output.</source>
        <translation>“求解”会求出输出的值。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>The output is true</source>
        <translation>输出为真</translation>
    </message>
    <message>
        <source>The output is lit!</source>
        <translation>输出已点亮！</translation>
    </message>
    <message>
        <source>The output is false</source>
        <translation>输出为假</translation>
    </message>
    <message>
        <source>Stuck: nothing more can be lit.</source>
        <translation>无路可走：没有可再点亮的了。</translation>
    </message>
    <message>
        <source>True input</source>
        <translation>真输入</translation>
    </message>
    <message>
        <source>A true input can always be lit.</source>
        <translation>真输入总能点亮。</translation>
    </message>
    <message>
        <source>False input</source>
        <translation>假输入</translation>
    </message>
    <message>
        <source>A false input can never be lit.</source>
        <translation>假输入永远无法点亮。</translation>
    </message>
    <message>
        <source>An AND needs all its inputs lit.</source>
        <translation>与门需要所有输入都已点亮。</translation>
    </message>
    <message>
        <source>An OR needs one lit input.</source>
        <translation>或门需要一个已点亮的输入。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The gate whose value is asked for.</source>
        <translation>需要求值的门。</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>已点亮</translation>
    </message>
    <message>
        <source>Make “%1” an input or a gate.</source>
        <translation>请将“%1”设为输入或门。</translation>
    </message>
    <message>
        <source>No wire may lead into the input “%1”.</source>
        <translation>不能有导线接入输入“%1”。</translation>
    </message>
    <message>
        <source>No wire leads into the gate “%1”.</source>
        <translation>没有导线接入门“%1”。</translation>
    </message>
    <message>
        <source>The wires form a cycle.</source>
        <translation>导线构成了环。</translation>
    </message>
    <message>
        <source>There is no output yet.</source>
        <translation>尚无输出。</translation>
    </message>
    <message>
        <source>“%1” is lit already.</source>
        <translation>“%1”已经点亮。</translation>
    </message>
    <message>
        <source>Every gate was evaluated.</source>
        <translation>每个门都已求值。</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>%1. Run with --help for the usage.</source>
        <translation>%1。加 --help 运行可查看用法。</translation>
    </message>
    <message>
        <source>There is no such route from %1 to %2. “reduce --list” names the routes.</source>
        <translation>从%1到%2没有这条路线。“reduce --list”可列出各路线。</translation>
    </message>
    <message>
        <source>The route is broken on purpose.</source>
        <translation>此路线是故意出错的。</translation>
    </message>
    <message>
        <source>%1 The board is searched instead.</source>
        <translation>%1改为搜索棋盘。</translation>
    </message>
    <message>
        <source>The file stores no source to carry a verdict over from.</source>
        <translation>文件中没有可供迁移结论的源实例。</translation>
    </message>
    <message>
        <source>The board is not the one that its source reduces to.</source>
        <translation>此棋盘不是其源实例归约所得的棋盘。</translation>
    </message>
    <message>
        <source>This answer has no certificate, so %1 was not written.</source>
        <translation>此答案没有证书，因此未写入 %1。</translation>
    </message>
    <message>
        <source>--qdimacs needs a formula.</source>
        <translation>--qdimacs 需要一个公式。</translation>
    </message>
    <message>
        <source>Only a search can show that a solution is shortest. The board is searched instead.</source>
        <translation>只有搜索才能证明一个解最短。改为搜索棋盘。</translation>
    </message>
    <message>
        <source>This route has no parameter “%1”. “reduce --list” names them.</source>
        <translation>此路线没有参数“%1”。“reduce --list”可列出各参数。</translation>
    </message>
    <message>
        <source>%1 is a whole number from %2 to %3.</source>
        <translation>%1 须为 %2 到 %3 的整数。</translation>
    </message>
    <message>
        <source>This route has no gadget “%1”. It has: %2</source>
        <translation>此路线没有构件“%1”。它有：%2</translation>
    </message>
    <message>
        <source>--shard takes I/N with I from 1 to N, or from 0 to N − 1.</source>
        <translation>--shard 接受 I/N，其中 I 从 1 到 N，或从 0 到 N − 1。</translation>
    </message>
    <message>
        <source>There is no such route to %1. “reduce --list” names the routes.</source>
        <translation>没有这条通往%1的路线。“reduce --list”可列出各路线。</translation>
    </message>
    <message>
        <source>verify needs a gadget&apos;s file, or --all.</source>
        <translation>verify 需要构件文件或 --all。</translation>
    </message>
    <message>
        <source>--find-loss needs a puzzle.</source>
        <translation>--find-loss 需要一个谜题。</translation>
    </message>
    <message>
        <source>A position of the game “%1” cannot be played as “%2”.</source>
        <translation>游戏“%1”的局面不能按“%2”来玩。</translation>
    </message>
    <message>
        <source>--as needs a position in which no move has been played.</source>
        <translation>--as 需要尚未走过任何一步的局面。</translation>
    </message>
    <message>
        <source>Only an unedited board of a route for a restricted player has a short strategy.</source>
        <translation>只有受限玩家路线生成且未经编辑的棋盘才有简短策略。</translation>
    </message>
    <message>
        <source>--commit takes a strategy&apos;s file, or one of: %1</source>
        <translation>--commit 接受策略文件，或以下之一：%1</translation>
    </message>
    <message>
        <source>%1 is committed. %2 %3</source>
        <translation>%1已承诺策略。%2%3</translation>
    </message>
    <message>
        <source>--estimate needs an unfinished game of Hive or Tumbleweed, of the size that people play.</source>
        <translation>--estimate 需要一盘尚未结束、且为常规对弈规模的昆虫棋或风滚草对局。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>无法写入输出。</translation>
    </message>
    <message>
        <source>This would replace an input with less than it holds. Write to another file.</source>
        <translation>这会用更少的内容替换输入文件。请写入另一个文件。</translation>
    </message>
    <message>
        <source>There is no failing play, so %1 was not written.</source>
        <translation>没有导致失败的走法，因此未写入 %1。</translation>
    </message>
    <message>
        <source>No thread is to be had, so only the search heeds the limits.</source>
        <translation>没有可用的线程，因此只有搜索会遵守限制。</translation>
    </message>
    <message>
        <source>The checker rejected the proof, so nothing is claimed. %1</source>
        <translation>检查器拒绝了该证明，因此不作任何断言。%1</translation>
    </message>
    <message>
        <source>The record ends with the moves played. Later ones are left out.</source>
        <translation>棋谱止于已走的着法。其后的着法被略去。</translation>
    </message>
    <message>
        <source>A stand-in for %1 must have the contract “%2”, and this gadget has another.</source>
        <translation>“%1”的替代构件必须具有契约“%2”，而此构件的契约不同。</translation>
    </message>
    <message>
        <source>A stand-in for %1 must have the same contract as that gadget, and this one has another. Begin from a copy of it, and change only the board.</source>
        <translation>“%1”的替代构件必须与该构件具有相同的契约，而此构件的契约不同。请从它的副本开始，只修改棋盘。</translation>
    </message>
    <message>
        <source>%1 is neither a file nor the id of a built-in gadget. “verify --all” names those.</source>
        <translation>%1 既不是文件，也不是内置构件的 id。“verify --all”会列出这些 id。</translation>
    </message>
    <message>
        <source>%1 The board is explained in its own terms.</source>
        <translation>%1 将按棋盘本身来解释。</translation>
    </message>
    <message>
        <source>The gadget has no contract. This is what it does, starting in state 0.</source>
        <translation>该构件没有契约。以下是它从状态 0 开始的行为。</translation>
    </message>
    <message>
        <source>-o writes one failing play, so it takes one gadget.</source>
        <translation>-o 只写出一个失败的对局，因此只接受一个构件。</translation>
    </message>
    <message>
        <source>The file also holds a formula or rules that were still being typed. The last complete text is used.</source>
        <translation>文件中还有尚未输入完的公式或规则。将使用最后一份完整的文本。</translation>
    </message>
    <message>
        <source>The gadgets</source>
        <translation>构件</translation>
    </message>
    <message>
        <source>campaign needs --to GAME or --with KIT.</source>
        <translation>campaign 需要 --to GAME 或 --with KIT。</translation>
    </message>
    <message>
        <source>--with takes at most one kit.</source>
        <translation>--with 最多接受一个套件。</translation>
    </message>
    <message>
        <source>This kit starts from the game “%1”, and the file is of another.</source>
        <translation>该套件从游戏“%1”出发，而文件属于另一个游戏。</translation>
    </message>
    <message>
        <source>With --with, the gadgets say which game it is. Leave out --to.</source>
        <translation>使用 --with 时，游戏由构件决定。请去掉 --to。</translation>
    </message>
    <message>
        <source>reduce needs FILE, -o OUT, and --to GAME or --with GADGET. Or give --list.</source>
        <translation>reduce 需要 FILE、-o OUT，以及 --to GAME 或 --with GADGET。也可以给出 --list。</translation>
    </message>
    <message>
        <source>The file is taken as a position of %1. To reduce it as a position of %2, give --via %3.</source>
        <translation>该文件被当作%1的局面。要把它当作%2的局面来归约，请指定 --via %3。</translation>
    </message>
    <message>
        <source>No check was asked for.</source>
        <translation>未要求检查。</translation>
    </message>
</context>
<context>
    <name>completion</name>
    <message>
        <source>It has too many states, and is put off until last.</source>
        <translation>它的状态太多，留到最后再检验。</translation>
    </message>
    <message>
        <source>Every way to fill the region is ruled out that has at most one allowed piece on a node, and one edge between two nodes or as many as are drawn. New edges are at most 3 long.</source>
        <translation>已排除该区域所有这样的填法：每个节点至多一个允许的棋子，两个节点之间至多一条边或与已画的一样多。新边的长度至多为 3。</translation>
    </message>
    <message>
        <source>Every way to fill the region is ruled out that has at most one allowed piece on a cell.</source>
        <translation>已排除该区域每格至多一个允许的棋子的所有填法。</translation>
    </message>
    <message>
        <source>%1 The condition “%2” had to hold.</source>
        <translation>%1 条件“%2”必须成立。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The free region is too large: it may have %1 places.</source>
        <translation>自由区域太大：至多可有 %1 个位置。</translation>
    </message>
    <message>
        <source>Nothing is free yet. Mark a region for the search to fill.</source>
        <translation>还没有自由的部分。请标出一个区域供搜索填充。</translation>
    </message>
    <message>
        <source>The free region is too large for pieces that are wired to each other.</source>
        <translation>对于需要相互连线的棋子，自由区域太大了。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>“%1” is nothing that the search can put down. It knows: %2.</source>
        <translation>搜索无法放置“%1”。可用的有：%2。</translation>
    </message>
    <message>
        <source>Only a gadget that meets its contract can shrink. %1</source>
        <translation>只有满足契约的构件才能缩小。%1</translation>
    </message>
    <message>
        <source>With these ports, in this frame and from the kinds of pieces that it has, nothing below size %1 passes. %2</source>
        <translation>在这些端口、这个边框和它已有的棋子种类下，大小低于 %1 的都不能通过。%2</translation>
    </message>
    <message>
        <source>This game has no condition “%1”.</source>
        <translation>此游戏没有条件“%1”。</translation>
    </message>
</context>
<context>
    <name>connectivity</name>
    <message>
        <source>There is no goal yet.</source>
        <translation>还没有目标。</translation>
    </message>
    <message>
        <source>Connectivity</source>
        <translation>连通性</translation>
    </message>
    <message>
        <source>Does a path lead to the goal? With arrows that is NL-complete, and without them it is in L.</source>
        <translation>有没有通往目标的路径？有箭头时这是 NL 完全的，没有箭头时它属于 L。</translation>
    </message>
    <message>
        <source>Move the token along the edges to the goal. An arrow leads one way only, and no node may be visited twice.</source>
        <translation>沿着边把标记移到目标。箭头只能单向通行，任何节点都不能访问两次。</translation>
    </message>
    <message>
        <source>Solve searches for a shortest path.</source>
        <translation>“求解”会搜索一条最短路径。</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>连通</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>不连通</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Where the token must go.</source>
        <translation>标记必须到达的地方。</translation>
    </message>
    <message>
        <source>The search met every node that can be reached, and the goal is none of them.</source>
        <translation>搜索遍历了所有可达节点，目标不在其中。</translation>
    </message>
</context>
<context>
    <name>deflektor</name>
    <message>
        <source>A game that is provably easy: every level is a question of undirected connectivity.</source>
        <translation>一个可证明为简单的游戏：每个关卡都是无向连通性问题。</translation>
    </message>
    <message>
        <source>Light every orb, and then the exit. Click a mirror that the beam hits, then where it should go. All polarisers turn one step whenever you wait.</source>
        <translation>照亮每个光球，然后照到出口。点击被光束照到的镜子，再点击光束该去的地方。每等待一次，所有偏振器都转动一格。</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>激光器</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜子</translation>
    </message>
    <message>
        <source>Orb</source>
        <translation>光球</translation>
    </message>
    <message>
        <source>Lets the beam pass only along its slit. It turns with the clock.</source>
        <translation>只让光束沿狭缝通过。它随时钟转动。</translation>
    </message>
    <message>
        <source>The level has too many orbs and mirrors for its graph.</source>
        <translation>关卡中的光球和镜子太多，无法建图。</translation>
    </message>
    <message>
        <source>The level was turned into an undirected graph. A path through it gave the moves.</source>
        <translation>关卡已转换为无向图，由图中的一条路径得出了走法。</translation>
    </message>
    <message>
        <source>The level was turned into an undirected graph, and no path leads through it.</source>
        <translation>关卡已转换为无向图，图中没有贯通的路径。</translation>
    </message>
    <message>
        <source>Orbs can be lit in any order, so they are taken one after another, and the exit last. Each gets a stage of the graph.</source>
        <translation>光球可按任意顺序照亮，因此逐个处理，出口放在最后。每个目标对应图中的一段。</translation>
    </message>
    <message>
        <source>The orb at (%1, %2)</source>
        <translation>位于 (%1, %2) 的光球</translation>
    </message>
    <message>
        <source>A path crosses this stage exactly if the beam can be brought here in some phase of the polarisers.</source>
        <translation>当且仅当在偏振器的某个相位下能把光束引到这里，才有路径穿过这一段。</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>相位 %1</translation>
    </message>
    <message>
        <source>Light can pass here</source>
        <translation>光可以从这里通过</translation>
    </message>
    <message>
        <source>The graph will have %1 nodes.</source>
        <translation>图将有 %1 个节点。</translation>
    </message>
    <message>
        <source>Here the polarisers have turned by %1 × 22.5°. The laser L, the mirrors in reading order and the goal G are joined where light can pass. A mirror can send it anywhere, so no edge needs a direction.</source>
        <translation>此时偏振器已转动 %1 × 22.5°。激光器 L、按阅读顺序编号的镜子和目标 G 之间，光能通过就连一条边。镜子可把光送往任何方向，所以边不需要方向。</translation>
    </message>
</context>
<context>
    <name>doom</name>
    <message>
        <source>Ledge</source>
        <translation>高台</translation>
    </message>
    <message>
        <source>Height 2: too high to step onto from the floor.</source>
        <translation>高度 2：从地面上不去。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>台阶</translation>
    </message>
    <message>
        <source>Height 1: leads from the floor to a ledge.</source>
        <translation>高度 1：从地面通往高台。</translation>
    </message>
    <message>
        <source>Height 0.</source>
        <translation>高度 0。</translation>
    </message>
    <message>
        <source>Marine</source>
        <translation>陆战队员</translation>
    </message>
    <message>
        <source>Steps up by one, and drops by any height.</source>
        <translation>一次能上一级，可从任意高度跳下。</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>区块</translation>
    </message>
    <message>
        <source>A tagged block of height 2 or 0. It carries whoever stands on it.</source>
        <translation>带标签的方块，高度为 2 或 0。站在上面的人会随之升降。</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>升起</translation>
    </message>
    <message>
        <source>Lowered</source>
        <translation>降下</translation>
    </message>
    <message>
        <source>Lowers</source>
        <translation>降下</translation>
    </message>
    <message>
        <source>Raises</source>
        <translation>升起</translation>
    </message>
    <message>
        <source>Lines on the floor raise and lower blocks. No monster is needed to make that PSPACE-hard.</source>
        <translation>地上的触发线使方块升降。不需要怪物，这就已经是 PSPACE 难的。</translation>
    </message>
    <message>
        <source>That is too high to step onto.</source>
        <translation>太高了，上不去。</translation>
    </message>
    <message>
        <source>Each cell of the maze becomes three cells of corridor. That keeps every line away from every sector.</source>
        <translation>迷宫的每个格子变成三格走廊，使触发线都不挨着区块。</translation>
    </message>
    <message>
        <source>Door %1 becomes a sector that is too high to step onto, and its plates become lines across the corridor. No line touches it, or the marine could ride it up.</source>
        <translation>门 %1 变成高得上不去的区块，它的压板变成横跨走廊的触发线。触发线都不挨着它，否则陆战队员就能乘它升上去。</translation>
    </message>
    <message>
        <source>Walkover</source>
        <translation>触发线</translation>
    </message>
    <message>
        <source>A line along one side of a cell. When it is crossed, a ring lowers its sectors and a cross raises them.</source>
        <translation>位于格子一条边上的线。被跨过时，带圆环的使区块降下，带叉的使区块升起。</translation>
    </message>
    <message>
        <source>Reach the exit. Click a cell to walk there, or use the arrow keys. Crossing a line with a ring lowers its sectors, and one with a cross raises them. You can step up by one, and drop by any height.</source>
        <translation>到达出口。点击格子即可走过去，也可使用方向键。跨过带圆环的线会降下它的区块，带叉的线则使其升起。一次能上一级，可从任意高度跳下。</translation>
    </message>
</context>
<context>
    <name>doors</name>
    <message>
        <source>The start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>The way on to the clauses</source>
        <translation>通往子句的路</translation>
    </message>
    <message>
        <source>The player gives each variable a value by walking one of its two lanes, which opens doors. A clause can be passed only through an open door. Each ∀ demands both values before it lets the player on to the goal.</source>
        <translation>玩家走变量的两条通路之一来为它赋值，这会打开一些门。子句只能从开着的门通过。每个 ∀ 都要求两个值都试过，才放玩家去终点。</translation>
    </message>
    <message>
        <source>%1 is universal, so there is no choice. The player takes the true lane first. The way to the goal opens only when it has come back and taken the false lane too.</source>
        <translation>%1 是全称变量，所以没有选择。玩家先走“真”通路；回来再走过“假”通路后，通往终点的路才会打开。</translation>
    </message>
    <message>
        <source>%1 is existential, so the player chooses: the left lane for true, or the right one for false. Neither lane can be walked back.</source>
        <translation>%1 是存在变量，由玩家选择：左边通路为真，右边为假。两条通路都不能回头。</translation>
    </message>
    <message>
        <source>The lanes</source>
        <translation>通路</translation>
    </message>
    <message>
        <source>A variable&apos;s true lane opens the doors of its plain literals, and closes those of its negated ones. The false lane does the opposite.</source>
        <translation>变量的“真”通路打开其正文字的门，关闭其负文字的门。“假”通路则相反。</translation>
    </message>
    <message>
        <source>The clauses&apos; rails</source>
        <translation>子句的轨道</translation>
    </message>
    <message>
        <source>Each clause has two rails. Only a door leads from the upper to the lower, and only the lower leads on. So the player gets past exactly if a literal is true.</source>
        <translation>每个子句有两条轨道。只有门能从上轨通到下轨，只有下轨能继续前进。所以当且仅当某个文字为真，玩家才能通过。</translation>
    </message>
    <message>
        <source>The way back</source>
        <translation>回程</translation>
    </message>
    <message>
        <source>After the last clause, each ∀ sends the player round once more, the innermost first. So the goal can be reached exactly if the formula is true.</source>
        <translation>过了最后一个子句，每个 ∀ 都让玩家再绕一圈，从最内层开始。所以当且仅当公式为真，才能到达终点。</translation>
    </message>
    <message>
        <source>Each literal gets an open-close door, in its variable&apos;s column. All doors start closed.</source>
        <translation>每个文字在其变量的列中有一扇开关门。所有门起初都关着。</translation>
    </message>
    <message>
        <source>The door of %1</source>
        <translation>%1 的门</translation>
    </message>
    <message>
        <source>The green tunnel opens it, and the red one closes it. The third can be walked only while it is open, that is, while %1 is true.</source>
        <translation>绿色通道开门，红色通道关门。第三条只在门开着时可走，也就是 %1 为真时。</translation>
    </message>
    <message>
        <source>Gives %1 a value</source>
        <translation>为 %1 赋值</translation>
    </message>
    <message>
        <source>The way on to the next variable</source>
        <translation>通往下一个变量的路</translation>
    </message>
    <message>
        <source>The lane that makes %1 true</source>
        <translation>使 %1 为真的通路</translation>
    </message>
    <message>
        <source>A rail of clause %1</source>
        <translation>子句 %1 的一条轨道</translation>
    </message>
    <message>
        <source>Network of doors</source>
        <translation>门网络</translation>
    </message>
    <message>
        <source>The formula is too large for a network of doors: its variables times its clauses may be about %1.</source>
        <translation>公式对门网络来说太大：变量数乘子句数最多约为 %1。</translation>
    </message>
    <message>
        <source>Coloured lanes set the doors, and grey rails test them.</source>
        <translation>彩色通路设置门，灰色轨道检验门。</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>A vertex has a tunnel for each of its edges. Walking in turns that edge outward, and walking back turns it in.</source>
        <translation>顶点的每条边各有一条通道。走进去使该边朝外，走回来使它朝内。</translation>
    </message>
    <message>
        <source>AND %1</source>
        <translation>与 %1</translation>
    </message>
    <message>
        <source>OR %1</source>
        <translation>或 %1</translation>
    </message>
    <message>
        <source>Its heavy edge can be turned outward only while both light ones point in.</source>
        <translation>只有两条轻边都朝内时，重边才能转向外。</translation>
    </message>
    <message>
        <source>An edge can be turned outward only while another points in.</source>
        <translation>只有另一条边朝内时，一条边才能转向外。</translation>
    </message>
    <message>
        <source>The hall</source>
        <translation>大厅</translation>
    </message>
    <message>
        <source>Between two flips, the player can walk to every tunnel of every vertex.</source>
        <translation>两次翻转之间，玩家可以走到任何顶点的任何通道。</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>An edge is a corridor from tunnel to tunnel. Walking along it flips it. The goal lies at the edge that must be reversed.</source>
        <translation>边是从通道到通道的走廊，走过即翻转。终点位于必须翻转的那条边上。</translation>
    </message>
    <message>
        <source>An edge</source>
        <translation>一条边</translation>
    </message>
    <message>
        <source>Vertices to walk through</source>
        <translation>可穿行的顶点</translation>
    </message>
    <message>
        <source>This reduction takes at most %1 vertices.</source>
        <translation>该归约最多接受 %1 个顶点。</translation>
    </message>
    <message>
        <source>“%1” is neither an AND nor an OR.</source>
        <translation>“%1”既不是与顶点也不是或顶点。</translation>
    </message>
    <message>
        <source>Exactly one edge must have a target, which is to be reversed.</source>
        <translation>必须恰有一条边带有目标，即被翻转。</translation>
    </message>
    <message>
        <source>The library has no network of self-closing doors for a box with its ports in this order.</source>
        <translation>库中没有适用于这种端口顺序的方框的自闭门网络。</translation>
    </message>
    <message>
        <source>What stays</source>
        <translation>保留的部分</translation>
    </message>
    <message>
        <source>Self-closing doors stay, and so does whatever else the kit has a gadget for. Everything else becomes a small network of self-closing doors that does the same.</source>
        <translation>自闭门保留，套件中已有构件的部分也保留。其余的都换成功能相同的小型自闭门网络。</translation>
    </message>
    <message>
        <source>As in the network before</source>
        <translation>与前一个网络相同</translation>
    </message>
    <message>
        <source>Diodes</source>
        <translation>二极管</translation>
    </message>
    <message>
        <source>A self-closing door with its button at its own entry can always be passed, and never backwards.</source>
        <translation>按钮就在入口处的自闭门总能通过，但不能反向通过。</translation>
    </message>
    <message>
        <source>Open-close doors</source>
        <translation>开关门</translation>
    </message>
    <message>
        <source>One self-closing door holds the state. On the way in, each visitor opens an exit of its own, so it cannot leave by another tunnel.</source>
        <translation>一扇自闭门保存状态。访问者进入时会打开自己的出口，因此无法从别的通道离开。</translation>
    </message>
    <message>
        <source>Crossovers</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>The top opens two doors. Each way uses one of them to get down, which leaves only the other to pay for its own exit.</source>
        <translation>顶部打开两扇门。每条路用掉一扇才能下去，只剩另一扇用于自己的出口。</translation>
    </message>
    <message>
        <source>Wires</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>The wires stay as they were. Where one only leads from an exit to an entry, that entry needs no diode.</source>
        <translation>连线保持原样。若连线只从一个出口通到一个入口，该入口就不需要二极管。</translation>
    </message>
    <message>
        <source>A wire</source>
        <translation>一条连线</translation>
    </message>
    <message>
        <source>In place of %1</source>
        <translation>代替 %1</translation>
    </message>
    <message>
        <source>Self-closing doors</source>
        <translation>自闭门</translation>
    </message>
    <message>
        <source>Each edge becomes a path that can be used once. A location has only three, so it cannot be visited twice.</source>
        <translation>每条边变成只能走一次的路。一个地点只有三条路，所以不能访问两次。</translation>
    </message>
    <message>
        <source>The goal lies behind one more such path, at the start. So the player must visit each location once, and come back.</source>
        <translation>终点在起点处另一条这样的路后面。所以玩家必须访问每个地点一次再回来。</translation>
    </message>
    <message>
        <source>The player starts here, and must come back to reach the goal.</source>
        <translation>玩家从这里出发，必须回来才能到达终点。</translation>
    </message>
    <message>
        <source>The level cannot be won before the player has been here.</source>
        <translation>玩家到过这里之前，关卡无法获胜。</translation>
    </message>
    <message>
        <source>Locations and paths</source>
        <translation>地点与路径</translation>
    </message>
    <message>
        <source>Planar network</source>
        <translation>平面网络</translation>
    </message>
    <message>
        <source>The boxes stay</source>
        <translation>方框不变</translation>
    </message>
    <message>
        <source>A level lies in the plane, where corridors cannot cross. The boxes stay where they are.</source>
        <translation>关卡位于平面上，走廊不能相交。方框留在原处。</translation>
    </message>
    <message>
        <source>A crossover lets each of its two ways pass, and lets nobody change from one to the other.</source>
        <translation>交叉让两条路各自通过，且无法从一条换到另一条。</translation>
    </message>
    <message>
        <source>Crossovers: %1</source>
        <translation>交叉：%1</translation>
    </message>
    <message>
        <source>Crossover %1</source>
        <translation>交叉 %1</translation>
    </message>
    <message>
        <source>Each wire now runs from crossover to crossover, and no two cross.</source>
        <translation>现在每条连线都从交叉连到交叉，任意两条互不相交。</translation>
    </message>
</context>
<context>
    <name>editor</name>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>Add an edge</source>
        <translation>添加边</translation>
    </message>
    <message>
        <source>Remove a port</source>
        <translation>移除端口</translation>
    </message>
    <message>
        <source>Mark a port</source>
        <translation>标记端口</translation>
    </message>
    <message>
        <source>Mark the free region</source>
        <translation>标出自由区域</translation>
    </message>
    <message>
        <source>Rename a port</source>
        <translation>重命名端口</translation>
    </message>
    <message>
        <source>Move a port</source>
        <translation>移动端口</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>It was stopped before it finished.</source>
        <translation>在完成前被停止。</translation>
    </message>
    <message>
        <source>The time limit ran out.</source>
        <translation>已达时间上限。</translation>
    </message>
    <message>
        <source>The memory limit ran out.</source>
        <translation>已达内存上限。</translation>
    </message>
    <message>
        <source>The limit on positions ran out.</source>
        <translation>已达局面数上限。</translation>
    </message>
    <message>
        <source>The QBF solver found rules that win against every play.</source>
        <translation>QBF 求解器找到了能战胜任何走法的规则。</translation>
    </message>
    <message>
        <source>A SAT solver showed that no choice of edges makes such a cycle.</source>
        <translation>SAT 求解器证明，无论如何选边都无法构成这样的回路。</translation>
    </message>
    <message>
        <source>The search found a solution.</source>
        <translation>搜索找到了一个解。</translation>
    </message>
    <message>
        <source>The search tried every reply to the winning moves.</source>
        <translation>搜索尝试了针对制胜着法的每一种应着。</translation>
    </message>
    <message>
        <source>The search worked back from the end through every reachable position.</source>
        <translation>搜索从终局倒推了每个可达局面。</translation>
    </message>
    <message>
        <source>The checker rejected the proof, so nothing is claimed.</source>
        <translation>检验器拒绝了该证明，因此不作任何断言。</translation>
    </message>
    <message>
        <source>The proof saved with this document did not pass the checker.</source>
        <translation>随此文档保存的证明未通过检验器。</translation>
    </message>
    <message>
        <source>This proof was saved with the document.</source>
        <translation>此证明是随文档保存的。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Hint: %1. %2</source>
        <translation>提示：%1。%2</translation>
    </message>
    <message>
        <source>Proved by search from here: %1.</source>
        <translation>已从此处经搜索证明：%1。</translation>
    </message>
    <message>
        <source>No way on was found. %1</source>
        <translation>未找到继续的走法。%1</translation>
    </message>
    <message>
        <source>This is only a guess. %1</source>
        <translation>这只是猜测。%1</translation>
    </message>
    <message>
        <source>This is the only legal move.</source>
        <translation>这是唯一合法的着法。</translation>
    </message>
    <message>
        <source>Carried over: this follows the source&apos;s strategy through the construction. The board was not searched.</source>
        <translation>迁移所得：这是按构造沿用源实例的策略。未搜索棋盘。</translation>
    </message>
    <message>
        <source>The source&apos;s strategy has no winning way on from here, so the engine takes over. %1</source>
        <translation>源实例的策略从此处起没有制胜走法，因此由引擎接手。%1</translation>
    </message>
    <message>
        <source>The search met every reachable state that it could not rule out, and none is solved.</source>
        <translation>搜索遍历了所有无法排除的可达状态，其中没有已解开的状态。</translation>
    </message>
    <message>
        <source>%1 Solve tells at which move it was lost.</source>
        <translation>%1“求解”可指出是哪一步导致无解。</translation>
    </message>
    <message>
        <source>It plays the saved strategy.</source>
        <translation>它按已保存的策略走。</translation>
    </message>
    <message>
        <source>No reply beats the saved strategy. %1</source>
        <translation>没有应着能击败已保存的策略。%1</translation>
    </message>
    <message>
        <source>This play has left the saved strategy. Go back to the start.</source>
        <translation>此对局已偏离已保存的策略。请回到开头。</translation>
    </message>
    <message>
        <source>The saved strategy is not known to win this position. %1</source>
        <translation>尚不知道已保存的策略能否在此局面获胜。%1</translation>
    </message>
    <message>
        <source>This is the committed strategy&apos;s move.</source>
        <translation>这是已承诺策略的着法。</translation>
    </message>
    <message>
        <source>The construction does not say how to go on from here.</source>
        <translation>构造未说明从此处如何继续。</translation>
    </message>
    <message>
        <source>That move is an estimate, from looking %1 moves ahead. Nothing is proved.</source>
        <translation>这一步是向前看 %1 步得出的估计，未证明任何结论。</translation>
    </message>
    <message>
        <source>The level falls apart into %1 rooms. Every play in each was explored, and then every way from room to room that can be of use. None wins.</source>
        <translation>关卡可分为 %1 个房间。已探索每个房间内的所有走法，以及房间之间所有可能有用的路线。没有一条获胜。</translation>
    </message>
    <message>
        <source>This proof shows who wins, but has no moves to play.</source>
        <translation>这个证明表明谁获胜，但没有可走的着法。</translation>
    </message>
    <message>
        <source>The QBF solver simplified the formula, and found rules that win what is left against every play.</source>
        <translation>QBF 求解器化简了公式，并找到了在剩余部分上战胜任何走法的规则。</translation>
    </message>
</context>
<context>
    <name>examples</name>
    <message>
        <source>Three doors</source>
        <translation>三扇门</translation>
    </message>
    <message>
        <source>One of everything</source>
        <translation>每样一个</translation>
    </message>
    <message>
        <source>A valve lets nobody back</source>
        <translation>单向阀不许回头</translation>
    </message>
    <message>
        <source>Copycat (true)</source>
        <translation>模仿者（真）</translation>
    </message>
    <message>
        <source>Choosing too early (false)</source>
        <translation>选得太早（假）</translation>
    </message>
    <message>
        <source>Three variables</source>
        <translation>三个变量</translation>
    </message>
    <message>
        <source>Parity, not in CNF</source>
        <translation>奇偶性，非 CNF</translation>
    </message>
    <message>
        <source>An inner quantifier</source>
        <translation>内层量词</translation>
    </message>
    <message>
        <source>A long clause</source>
        <translation>长子句</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>初步</translation>
    </message>
    <message>
        <source>Cities: the last letter starts the next</source>
        <translation>城市接龙：尾字母接首字母</translation>
    </message>
    <message>
        <source>Pentagonal prism</source>
        <translation>五棱柱</translation>
    </message>
    <message>
        <source>Petersen graph: not planar, no cycle</source>
        <translation>彼得森图：非平面，无回路</translation>
    </message>
    <message>
        <source>A tangled dodecahedron</source>
        <translation>缠绕的十二面体</translation>
    </message>
    <message>
        <source>Turn the triangle round</source>
        <translation>反转三角形</translation>
    </message>
    <message>
        <source>Reverse one edge</source>
        <translation>反转一条边</translation>
    </message>
    <message>
        <source>No way through</source>
        <translation>此路不通</translation>
    </message>
    <message>
        <source>Three parallel edges</source>
        <translation>三条平行边</translation>
    </message>
    <message>
        <source>First snow</source>
        <translation>初雪</translation>
    </message>
    <message>
        <source>Snow makes balls grow</source>
        <translation>雪球越滚越大</translation>
    </message>
    <message>
        <source>Knock it off</source>
        <translation>把它撞下来</translation>
    </message>
    <message>
        <source>Keep off the snow</source>
        <translation>别碰雪</translation>
    </message>
    <message>
        <source>Clear a path</source>
        <translation>清出一条路</translation>
    </message>
    <message>
        <source>Who goes first?</source>
        <translation>谁先来？</translation>
    </message>
    <message>
        <source>Two balls are enough</source>
        <translation>两个雪球就够</translation>
    </message>
    <message>
        <source>Four balls high</source>
        <translation>四球高</translation>
    </message>
    <message>
        <source>One tall, one short</source>
        <translation>一高一矮</translation>
    </message>
    <message>
        <source>Frozen in the doorway</source>
        <translation>冻在门口</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>双胞胎</translation>
    </message>
    <message>
        <source>The long way round</source>
        <translation>绕远路</translation>
    </message>
    <message>
        <source>Broken choice: the other player chooses</source>
        <translation>错误版选择：由对方选择</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Broken diamond: a shortcut</source>
        <translation>错误版菱形：有捷径</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Broken join: a trap on the way</source>
        <translation>错误版汇合：途中有陷阱</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>汇合</translation>
    </message>
    <message>
        <source>Broken clause: a gap to the way back</source>
        <translation>错误版子句：有缺口通向回程</translation>
    </message>
    <message>
        <source>Clause</source>
        <translation>子句</translation>
    </message>
    <message>
        <source>Broken door: a way round</source>
        <translation>错误版门：可以绕过</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Broken existential quantifier: no doors</source>
        <translation>错误版存在量词：没有门</translation>
    </message>
    <message>
        <source>Existential quantifier</source>
        <translation>存在量词</translation>
    </message>
    <message>
        <source>Broken universal quantifier: no valve b</source>
        <translation>错误版全称量词：缺少单向阀 b</translation>
    </message>
    <message>
        <source>Broken universal quantifier: no valve c</source>
        <translation>错误版全称量词：缺少单向阀 c</translation>
    </message>
    <message>
        <source>Universal quantifier</source>
        <translation>全称量词</translation>
    </message>
    <message>
        <source>Broken single-use path: a plate is missing</source>
        <translation>错误版一次性通道：缺少一块压板</translation>
    </message>
    <message>
        <source>Single-use path</source>
        <translation>一次性通道</translation>
    </message>
    <message>
        <source>Broken valve: the door stays open</source>
        <translation>错误版单向阀：门一直开着</translation>
    </message>
    <message>
        <source>Valve</source>
        <translation>单向阀</translation>
    </message>
    <message>
        <source>Broken corridor: a door that closes</source>
        <translation>错误版走廊：有一扇会关的门</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>走廊</translation>
    </message>
    <message>
        <source>Broken and: one input is enough</source>
        <translation>错误版与门：一个输入就够</translation>
    </message>
    <message>
        <source>And</source>
        <translation>与门</translation>
    </message>
    <message>
        <source>Broken choice: a fanout instead</source>
        <translation>错误版选择：换成了扇出</translation>
    </message>
    <message>
        <source>Broken converter: one edge too heavy</source>
        <translation>错误版转换器：一条边过重</translation>
    </message>
    <message>
        <source>Red-blue converter</source>
        <translation>红蓝转换器</translation>
    </message>
    <message>
        <source>Broken crossover: only a half</source>
        <translation>错误版交叉：只有一半</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>Broken existential quantifier: a fanout for the choice</source>
        <translation>错误版存在量词：用扇出代替选择</translation>
    </message>
    <message>
        <source>Broken fanout: only a choice</source>
        <translation>错误版扇出：只是选择</translation>
    </message>
    <message>
        <source>Fanout</source>
        <translation>扇出</translation>
    </message>
    <message>
        <source>Broken final latch: blue edges for the red pair</source>
        <translation>错误版末端锁存器：一对红边换成了蓝边</translation>
    </message>
    <message>
        <source>Final latch</source>
        <translation>末端锁存器</translation>
    </message>
    <message>
        <source>Broken universal quantifier: it need not forget</source>
        <translation>错误版全称量词：可以不清除记忆</translation>
    </message>
    <message>
        <source>Broken forced end: one edge too heavy</source>
        <translation>错误版强制端：一条边过重</translation>
    </message>
    <message>
        <source>Forced end</source>
        <translation>强制端</translation>
    </message>
    <message>
        <source>Broken free end: it never lets go</source>
        <translation>错误版自由端：从不放开</translation>
    </message>
    <message>
        <source>Free end</source>
        <translation>自由端</translation>
    </message>
    <message>
        <source>Broken half crossover: one edge too heavy</source>
        <translation>错误版半交叉：一条边过重</translation>
    </message>
    <message>
        <source>Half crossover</source>
        <translation>半交叉</translation>
    </message>
    <message>
        <source>Broken latch: one edge too heavy</source>
        <translation>错误版锁存器：一条边过重</translation>
    </message>
    <message>
        <source>Latch</source>
        <translation>锁存器</translation>
    </message>
    <message>
        <source>Broken or: one input too light</source>
        <translation>错误版或门：一个输入过轻</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>或门</translation>
    </message>
    <message>
        <source>Broken source: one edge too light</source>
        <translation>错误版源：一条边过轻</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源</translation>
    </message>
    <message>
        <source>Broken tap: one edge too heavy</source>
        <translation>错误版抽头：一条边过重</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>抽头</translation>
    </message>
    <message>
        <source>Broken AND: used for the other target</source>
        <translation>错误版与门：用于另一种目标</translation>
    </message>
    <message>
        <source>AND whose heavy edge ends pointing in</source>
        <translation>重边最终朝内的与门</translation>
    </message>
    <message>
        <source>The failed AND</source>
        <translation>失败的与门</translation>
    </message>
    <message>
        <source>Broken AND: no guard</source>
        <translation>错误版与门：没有守卫</translation>
    </message>
    <message>
        <source>AND whose heavy edge ends pointing out</source>
        <translation>重边最终朝外的与门</translation>
    </message>
    <message>
        <source>Broken OR room: a door to the field</source>
        <translation>错误版或门房间：有门通向场地</translation>
    </message>
    <message>
        <source>OR room</source>
        <translation>或门房间</translation>
    </message>
    <message>
        <source>Broken segment: a way past the ball</source>
        <translation>错误版边段：可以绕过雪球</translation>
    </message>
    <message>
        <source>Edge segment</source>
        <translation>边段</translation>
    </message>
    <message>
        <source>White wins in two</source>
        <translation>白方两步胜</translation>
    </message>
    <message>
        <source>White wins in one</source>
        <translation>白方一步胜</translation>
    </message>
    <message>
        <source>White wins in three</source>
        <translation>白方三步胜</translation>
    </message>
    <message>
        <source>A new game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>A new game with Mosquito, Ladybug and Pillbug</source>
        <translation>含蚊子、瓢虫和鼠妇的新对局</translation>
    </message>
    <message>
        <source>One variable serves both clauses (Red wins)</source>
        <translation>一个变量满足两个子句（红方胜）</translation>
    </message>
    <message>
        <source>Four clauses round a square (White wins)</source>
        <translation>围成方形的四个子句（白方胜）</translation>
    </message>
    <message>
        <source>First thread</source>
        <translation>第一根蛛丝</translation>
    </message>
    <message>
        <source>Cut the bridge</source>
        <translation>剪断桥</translation>
    </message>
    <message>
        <source>Trap the spider</source>
        <translation>困住蜘蛛</translation>
    </message>
    <message>
        <source>Two flies</source>
        <translation>两只苍蝇</translation>
    </message>
    <message>
        <source>Before the fork</source>
        <translation>岔路之前</translation>
    </message>
    <message>
        <source>Long threads</source>
        <translation>长蛛丝</translation>
    </message>
    <message>
        <source>Two windows</source>
        <translation>两扇窗</translation>
    </message>
    <message>
        <source>Two spiders</source>
        <translation>两只蜘蛛</translation>
    </message>
    <message>
        <source>Ring web</source>
        <translation>环形网</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>The whole wheel</source>
        <translation>整个轮子</translation>
    </message>
    <message>
        <source>A new game on side 6</source>
        <translation>边长 6 的新对局</translation>
    </message>
    <message>
        <source>Side 8, scored as on the game sites</source>
        <translation>边长 8，按游戏网站方式计分</translation>
    </message>
    <message>
        <source>An endgame to solve</source>
        <translation>待解残局</translation>
    </message>
    <message>
        <source>The smallest reduced board (Red wins)</source>
        <translation>最小的归约棋盘（红方胜）</translation>
    </message>
    <message>
        <source>Two short clauses (White wins)</source>
        <translation>两个短子句（白方胜）</translation>
    </message>
    <message>
        <source>Broken dead end: a chain ends in an Ant</source>
        <translation>错误版死路：链的末端是蚂蚁</translation>
    </message>
    <message>
        <source>Dead end without a dead piece</source>
        <translation>不含死子的死路</translation>
    </message>
    <message>
        <source>Broken chooser: the freed Ant is the chooser’s</source>
        <translation>错误版选择器：被释放的蚂蚁属于选择方</translation>
    </message>
    <message>
        <source>Chooser</source>
        <translation>选择器</translation>
    </message>
    <message>
        <source>Broken crossing: an Ant in the corner is free</source>
        <translation>错误版交叉：角上的蚂蚁可自由移动</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>Broken dead piece 2: the tower is too low</source>
        <translation>错误版死子 2：塔太矮</translation>
    </message>
    <message>
        <source>Dead piece 2: a Beetle tower</source>
        <translation>死子 2：甲虫塔</translation>
    </message>
    <message>
        <source>Broken dead piece 1: two sides are open</source>
        <translation>错误版死子 1：两侧敞开</translation>
    </message>
    <message>
        <source>Dead piece 1: walled in</source>
        <translation>死子 1：被围住</translation>
    </message>
    <message>
        <source>Broken dead piece 3: one Black Beetle</source>
        <translation>错误版死子 3：只有一只黑甲虫</translation>
    </message>
    <message>
        <source>Dead piece 3: a tower that guards a hex</source>
        <translation>死子 3：守住一格的塔</translation>
    </message>
    <message>
        <source>Broken freeing: the Ant is free from the start</source>
        <translation>错误版释放：蚂蚁一开始就能动</translation>
    </message>
    <message>
        <source>Freeing a piece</source>
        <translation>释放棋子</translation>
    </message>
    <message>
        <source>Broken gap: the Spider may turn back</source>
        <translation>错误版间隙：蜘蛛可以折返</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>Broken join: the second arrival frees an Ant</source>
        <translation>错误版汇合：第二次到达会释放蚂蚁</translation>
    </message>
    <message>
        <source>Hive join</source>
        <translation>昆虫棋汇合</translation>
    </message>
    <message>
        <source>Broken chain: no dead piece at its end</source>
        <translation>错误版链：末端没有死子</translation>
    </message>
    <message>
        <source>Locked chain</source>
        <translation>锁定链</translation>
    </message>
    <message>
        <source>Broken start: a second jump is safe</source>
        <translation>错误版起点：另一种跳法也安全</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Broken stop: the wrong Queen is surrounded</source>
        <translation>错误版终点：被围住的蜂后不对</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Broken turn switcher: a second jump is safe</source>
        <translation>错误版回合切换器：另一种跳法也安全</translation>
    </message>
    <message>
        <source>Turn switcher</source>
        <translation>回合切换器</translation>
    </message>
    <message>
        <source>Broken 120° changer: a second jump is safe</source>
        <translation>错误版 120° 转向器：另一种跳法也安全</translation>
    </message>
    <message>
        <source>120° direction changer</source>
        <translation>120° 转向器</translation>
    </message>
    <message>
        <source>Broken 60° changer: a chain ends in an Ant</source>
        <translation>错误版 60° 转向器：链的末端是蚂蚁</translation>
    </message>
    <message>
        <source>60° direction changer</source>
        <translation>60° 转向器</translation>
    </message>
    <message>
        <source>Clock as a plain path, as we read the text</source>
        <translation>简单路径形式的时钟（按我们对原文的理解）</translation>
    </message>
    <message>
        <source>Clock for two terms, escorting a spider</source>
        <translation>两项的时钟，伴随一只蜘蛛</translation>
    </message>
    <message>
        <source>Existential quantifier as a plain fork</source>
        <translation>简单岔路形式的存在量词</translation>
    </message>
    <message>
        <source>Deadline f, a thread too long</source>
        <translation>时限 f，多了一根蛛丝</translation>
    </message>
    <message>
        <source>Deadline f, with three turns taken</source>
        <translation>时限 f，已占用三个回合</translation>
    </message>
    <message>
        <source>Universal quantifier, a fly fewer</source>
        <translation>全称量词，少了一只苍蝇</translation>
    </message>
    <message>
        <source>Term h, a leg too long</source>
        <translation>项 h，一条支路过长</translation>
    </message>
    <message>
        <source>Term h, with the last two turns taken</source>
        <translation>项 h，已占用最后两个回合</translation>
    </message>
    <message>
        <source>Delay k, a path fewer</source>
        <translation>延迟 k，少了一条路径</translation>
    </message>
    <message>
        <source>Delay k for three terms, beside its clock</source>
        <translation>三项的延迟 k 及其时钟</translation>
    </message>
    <message>
        <source>Broken clause: the guard is too strong to threaten</source>
        <translation>错误版子句：守卫太强，无法威胁</translation>
    </message>
    <message>
        <source>Clause: Red enters with a threat, or White takes γ</source>
        <translation>子句：红方带威胁进入，否则白方得 γ</translation>
    </message>
    <message>
        <source>Broken crossing: a stone hides the column</source>
        <translation>错误版交叉：棋子挡住了列</translation>
    </message>
    <message>
        <source>Crossing: the light stays in its column</source>
        <translation>交叉：光保持在本列</translation>
    </message>
    <message>
        <source>Broken incident: its cell is empty</source>
        <translation>错误版关联点：其格子为空</translation>
    </message>
    <message>
        <source>Incident: Red passes the light on with a threat</source>
        <translation>关联点：红方带威胁传递光</translation>
    </message>
    <message>
        <source>Broken variable: one cell, as we read the text</source>
        <translation>错误版变量：只有一格（按我们对原文的理解）</translation>
    </message>
    <message>
        <source>Variable: who takes it first keeps α</source>
        <translation>变量：先占者得 α</translation>
    </message>
    <message>
        <source>Two votes of three</source>
        <translation>三票得两票</translation>
    </message>
    <message>
        <source>One vote of three</source>
        <translation>三票得一票</translation>
    </message>
    <message>
        <source>K₄</source>
        <translation>K₄</translation>
    </message>
    <message>
        <source>Triangular prism</source>
        <translation>三棱柱</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Cubic, with a bridge</source>
        <translation>带桥的三正则图</translation>
    </message>
    <message>
        <source>Tutte’s graph</source>
        <translation>塔特图</translation>
    </message>
    <message>
        <source>Arrows with a cycle</source>
        <translation>有回路的有向图</translation>
    </message>
    <message>
        <source>Arrows without a cycle</source>
        <translation>无回路的有向图</translation>
    </message>
    <message>
        <source>The Fano plane (Red wins)</source>
        <translation>法诺平面（红方胜）</translation>
    </message>
    <message>
        <source>Broken AND gate: a wall is missing</source>
        <translation>错误版与门：缺少一面墙</translation>
    </message>
    <message>
        <source>AND gate of buttons</source>
        <translation>按钮与门</translation>
    </message>
    <message>
        <source>Broken 2-buttons: a door stays open</source>
        <translation>错误版 2-按钮：一扇门一直开着</translation>
    </message>
    <message>
        <source>Single-use path of 2-buttons</source>
        <translation>2-按钮构成的一次性通道</translation>
    </message>
    <message>
        <source>Broken OR gate: a wall is missing</source>
        <translation>错误版或门：缺少一面墙</translation>
    </message>
    <message>
        <source>OR gate of buttons</source>
        <translation>按钮或门</translation>
    </message>
    <message>
        <source>Broken 3-buttons: one forgets the door</source>
        <translation>错误版 3-按钮：有一个漏掉了门</translation>
    </message>
    <message>
        <source>Plate of 3-buttons</source>
        <translation>3-按钮构成的压板</translation>
    </message>
    <message>
        <source>Broken locked path: no arrows</source>
        <translation>错误版上锁通道：没有箭头</translation>
    </message>
    <message>
        <source>Locked one-way path, with one key</source>
        <translation>上锁的单向通道，带一把钥匙</translation>
    </message>
    <message>
        <source>Broken path: a way round</source>
        <translation>错误版通道：可以绕过</translation>
    </message>
    <message>
        <source>Breakable path</source>
        <translation>易碎通道</translation>
    </message>
    <message>
        <source>Broken toll road: paid only once</source>
        <translation>错误版收费路：只付费一次</translation>
    </message>
    <message>
        <source>Toll road, with two tokens</source>
        <translation>收费路，带两枚代币</translation>
    </message>
    <message>
        <source>AND gate of plates</source>
        <translation>压板与门</translation>
    </message>
    <message>
        <source>OR gate of plates</source>
        <translation>压板或门</translation>
    </message>
    <message>
        <source>A false formula that the defender wins with plain f gadgets</source>
        <translation>简单 f 构件让防守方获胜的假公式</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>初次挖掘</translation>
    </message>
    <message>
        <source>Two paths</source>
        <translation>两条通道</translation>
    </message>
    <message>
        <source>No way back</source>
        <translation>有去无回</translation>
    </message>
    <message>
        <source>One-way streets</source>
        <translation>单行道</translation>
    </message>
    <message>
        <source>Two-way streets</source>
        <translation>双向道</translation>
    </message>
    <message>
        <source>Three orbs</source>
        <translation>三个光球</translation>
    </message>
    <message>
        <source>In phase</source>
        <translation>同相</translation>
    </message>
    <message>
        <source>Out of phase</source>
        <translation>异相</translation>
    </message>
    <message>
        <source>The lift</source>
        <translation>升降台</translation>
    </message>
    <message>
        <source>Two valves</source>
        <translation>两个单向阀</translation>
    </message>
    <message>
        <source>A valve the wrong way round</source>
        <translation>装反的单向阀</translation>
    </message>
    <message>
        <source>Two kettles</source>
        <translation>两把水壶</translation>
    </message>
    <message>
        <source>Along the arrow</source>
        <translation>顺着箭头</translation>
    </message>
    <message>
        <source>Against the arrow</source>
        <translation>逆着箭头</translation>
    </message>
    <message>
        <source>Cross your own pipe</source>
        <translation>跨过自己的管道</translation>
    </message>
    <message>
        <source>Two coils</source>
        <translation>两段盘管</translation>
    </message>
    <message>
        <source>Too long by far</source>
        <translation>实在太长</translation>
    </message>
    <message>
        <source>The dungeon</source>
        <translation>地牢</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>连锁反应</translation>
    </message>
    <message>
        <source>Two variables</source>
        <translation>两个变量</translation>
    </message>
    <message>
        <source>x and not x</source>
        <translation>x 且非 x</translation>
    </message>
    <message>
        <source>Thin ice</source>
        <translation>如履薄冰</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>绕行一周</translation>
    </message>
    <message>
        <source>Two dead ends</source>
        <translation>两条死路</translation>
    </message>
    <message>
        <source>Location whose diamond is walled in</source>
        <translation>钻石被墙封住的地点</translation>
    </message>
    <message>
        <source>Location with a diamond</source>
        <translation>有钻石的地点</translation>
    </message>
    <message>
        <source>Path of four boulders, with a pit too deep</source>
        <translation>四巨石通道，有一个坑太深</translation>
    </message>
    <message>
        <source>Path of four boulders, one of them on an edge</source>
        <translation>四巨石通道，有一块在边缘上</translation>
    </message>
    <message>
        <source>Path of four boulders</source>
        <translation>四巨石通道</translation>
    </message>
    <message>
        <source>Upright path, with no boulders on top</source>
        <translation>竖直通道，上层没有巨石</translation>
    </message>
    <message>
        <source>Upright path of four boulders</source>
        <translation>竖直的四巨石通道</translation>
    </message>
    <message>
        <source>Junction whose mirrors cannot see each other</source>
        <translation>镜子互相看不见的交汇点</translation>
    </message>
    <message>
        <source>Junction of two mirrors</source>
        <translation>两面镜子的交汇点</translation>
    </message>
    <message>
        <source>Two polarisers out of phase</source>
        <translation>两个异相的偏振器</translation>
    </message>
    <message>
        <source>Two polarisers in phase</source>
        <translation>两个同相的偏振器</translation>
    </message>
    <message>
        <source>Clause with steps beside a sector</source>
        <translation>区块旁有台阶的子句</translation>
    </message>
    <message>
        <source>Drop that is only a step</source>
        <translation>只有一级台阶高的落差</translation>
    </message>
    <message>
        <source>One-way drop</source>
        <translation>单向落差</translation>
    </message>
    <message>
        <source>Existential quantifier with steps beside a sector</source>
        <translation>区块旁有台阶的存在量词</translation>
    </message>
    <message>
        <source>Universal quantifier with steps beside a sector</source>
        <translation>区块旁有台阶的全称量词</translation>
    </message>
    <message>
        <source>Valve whose line touches its sector</source>
        <translation>触发线挨着区块的单向阀</translation>
    </message>
    <message>
        <source>Node without its polariser</source>
        <translation>没有偏振器的节点</translation>
    </message>
    <message>
        <source>Node with a polariser</source>
        <translation>带偏振器的节点</translation>
    </message>
    <message>
        <source>Location whose ring is cut</source>
        <translation>环被切断的地点</translation>
    </message>
    <message>
        <source>Location with a coil</source>
        <translation>带盘管的地点</translation>
    </message>
    <message>
        <source>Path with a hydrant in it</source>
        <translation>有消防栓挡路的通道</translation>
    </message>
    <message>
        <source>Path for one pipe</source>
        <translation>只容一根管道的通道</translation>
    </message>
    <message>
        <source>Start with no room to cross</source>
        <translation>没有交叉余地的起点</translation>
    </message>
    <message>
        <source>Start that is passed twice</source>
        <translation>经过两次的起点</translation>
    </message>
    <message>
        <source>Clause with a gate that can be climbed over</source>
        <translation>闸门可被翻越的子句</translation>
    </message>
    <message>
        <source>Existential quantifier, without pedestals</source>
        <translation>没有基座的存在量词</translation>
    </message>
    <message>
        <source>Universal quantifier, without pedestals</source>
        <translation>没有基座的全称量词</translation>
    </message>
    <message>
        <source>Valve with its plates on level ground</source>
        <translation>压板在平地上的单向阀</translation>
    </message>
    <message>
        <source>Clause that sets its fuses off</source>
        <translation>会点燃引线的子句</translation>
    </message>
    <message>
        <source>Clause of three wires</source>
        <translation>三根导线的子句</translation>
    </message>
    <message>
        <source>Variable whose fuse is too thin</source>
        <translation>引线太细的变量</translation>
    </message>
    <message>
        <source>Location with only one crack</source>
        <translation>只有一处裂缝的地点</translation>
    </message>
    <message>
        <source>Location of cracked tiles</source>
        <translation>裂砖围成的地点</translation>
    </message>
    <message>
        <source>Path of ice, without cracks</source>
        <translation>没有裂砖的冰道</translation>
    </message>
    <message>
        <source>Path of ice</source>
        <translation>冰道</translation>
    </message>
    <message>
        <source>Two ghosts</source>
        <translation>两个幽灵</translation>
    </message>
    <message>
        <source>Two tolls</source>
        <translation>两次过路费</translation>
    </message>
    <message>
        <source>One canyon</source>
        <translation>一道峡谷</translation>
    </message>
    <message>
        <source>Two canyons</source>
        <translation>两道峡谷</translation>
    </message>
    <message>
        <source>Two opponents</source>
        <translation>两名对手</translation>
    </message>
    <message>
        <source>Three rooms</source>
        <translation>三个房间</translation>
    </message>
    <message>
        <source>As we read the text: no head start</source>
        <translation>按我们对原文的理解：没有先行</translation>
    </message>
    <message>
        <source>Road that is too short for the patrol</source>
        <translation>对巡逻而言太短的道路</translation>
    </message>
    <message>
        <source>Road with a pill that lasts too long</source>
        <translation>药效过长的道路</translation>
    </message>
    <message>
        <source>Power pill and patrolled road</source>
        <translation>能量豆与有巡逻的道路</translation>
    </message>
    <message>
        <source>Canyon with a lane out of range</source>
        <translation>有一条道在射程之外的峡谷</translation>
    </message>
    <message>
        <source>Canyon, for a lone Probe</source>
        <translation>峡谷（只有一个探机）</translation>
    </message>
    <message>
        <source>Crater with a ramp</source>
        <translation>带坡道的陨石坑</translation>
    </message>
    <message>
        <source>Crater</source>
        <translation>陨石坑</translation>
    </message>
    <message>
        <source>Trapped Probe without a Nexus</source>
        <translation>没有星灵枢纽的受困探机</translation>
    </message>
    <message>
        <source>Trapped Probe and a visitor</source>
        <translation>受困探机与来访者</translation>
    </message>
    <message>
        <source>Canyon whose tank reloads too soon</source>
        <translation>坦克装填过快的峡谷</translation>
    </message>
    <message>
        <source>Canyon, with a second Probe</source>
        <translation>峡谷（有第二个探机）</translation>
    </message>
    <message>
        <source>Trapped Probe beside a Nexus</source>
        <translation>紧挨星灵枢纽的受困探机</translation>
    </message>
    <message>
        <source>Trapped Probe, alone</source>
        <translation>独自受困的探机</translation>
    </message>
    <message>
        <source>Location with a trail across it</source>
        <translation>被尾迹横穿的地点</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Path without a head start</source>
        <translation>没有先行的通道</translation>
    </message>
    <message>
        <source>Path between two opponents</source>
        <translation>两名对手之间的通道</translation>
    </message>
    <message>
        <source>Design a Hive turn switcher</source>
        <translation>设计昆虫棋回合切换器</translation>
    </message>
    <message>
        <source>Design a one-way path</source>
        <translation>设计单向通道</translation>
    </message>
    <message>
        <source>Design a single-use path</source>
        <translation>设计一次性通道</translation>
    </message>
    <message>
        <source>Is a corridor wide enough?</source>
        <translation>一条走廊够宽吗？</translation>
    </message>
    <message>
        <source>Design an AND from thick and thin edges</source>
        <translation>用粗边和细边设计与门</translation>
    </message>
    <message>
        <source>Design a Snowman edge</source>
        <translation>设计雪人的边</translation>
    </message>
    <message>
        <source>First bash</source>
        <translation>初次挖掘</translation>
    </message>
    <message>
        <source>Two prisoners</source>
        <translation>两名囚徒</translation>
    </message>
    <message>
        <source>One Basher short</source>
        <translation>少一次挖掘</translation>
    </message>
    <message>
        <source>First gold</source>
        <translation>第一桶金</translation>
    </message>
    <message>
        <source>Two guards</source>
        <translation>两名守卫</translation>
    </message>
    <message>
        <source>Short path of four boulders, with a boulder missing</source>
        <translation>短的四巨石通道，缺少一块巨石</translation>
    </message>
    <message>
        <source>Short path of four boulders</source>
        <translation>短的四巨石通道</translation>
    </message>
    <message>
        <source>Broken existential quantifier: the Spider is free too early</source>
        <translation>错误版存在量词：蜘蛛过早获得自由</translation>
    </message>
    <message>
        <source>Existential Spider quantifier/tester</source>
        <translation>存在型蜘蛛量词/测试器</translation>
    </message>
    <message>
        <source>Broken first quantifier: a false literal wins</source>
        <translation>错误版首个量词：假文字获胜</translation>
    </message>
    <message>
        <source>First Spider quantifier/tester</source>
        <translation>首个蜘蛛量词/测试器</translation>
    </message>
    <message>
        <source>Broken universal quantifier: a true literal loses</source>
        <translation>错误版全称量词：真文字落败</translation>
    </message>
    <message>
        <source>Universal Spider quantifier/tester</source>
        <translation>全称型蜘蛛量词/测试器</translation>
    </message>
    <message>
        <source>Broken small dead end: an Ant is left free</source>
        <translation>错误版小死路：一只蚂蚁可自由移动</translation>
    </message>
    <message>
        <source>Dead end of 14 pieces</source>
        <translation>14 枚棋子的死路</translation>
    </message>
    <message>
        <source>Way up with steps for ramps</source>
        <translation>以台阶代替斜坡的上行通道</translation>
    </message>
    <message>
        <source>Way up</source>
        <translation>上行通道</translation>
    </message>
    <message>
        <source>Way down without girders</source>
        <translation>没有横梁的下行通道</translation>
    </message>
    <message>
        <source>Way down</source>
        <translation>下行通道</translation>
    </message>
    <message>
        <source>Last location, without an exit for the avatar</source>
        <translation>没有角色出口的最后地点</translation>
    </message>
    <message>
        <source>Last location</source>
        <translation>最后的地点</translation>
    </message>
    <message>
        <source>Location with two doors, whose prisoner paces to and fro</source>
        <translation>囚徒来回踱步的双门地点</translation>
    </message>
    <message>
        <source>Location with two doors, whose cage has a wall of earth</source>
        <translation>牢笼有一面土墙的双门地点</translation>
    </message>
    <message>
        <source>Location with two doors</source>
        <translation>双门地点</translation>
    </message>
    <message>
        <source>Location with two ways in, one of them without its ramp</source>
        <translation>一个入口缺少斜坡的双入口地点</translation>
    </message>
    <message>
        <source>Location with two ways in</source>
        <translation>双入口地点</translation>
    </message>
    <message>
        <source>Location whose gold lies in a pit</source>
        <translation>黄金在坑里的地点</translation>
    </message>
    <message>
        <source>Location with gold</source>
        <translation>有黄金的地点</translation>
    </message>
    <message>
        <source>Path on the guard&apos;s head, without a pit</source>
        <translation>没有坑的守卫头顶通道</translation>
    </message>
    <message>
        <source>Path on the guard&apos;s head, whose way out leads to one end only</source>
        <translation>出路只通向一端的守卫头顶通道</translation>
    </message>
    <message>
        <source>Path on the guard&apos;s head</source>
        <translation>守卫头顶通道</translation>
    </message>
    <message>
        <source>Shaft with a guard, and a ladder where there should be a drop</source>
        <translation>在应有落差处放了梯子的守卫竖井</translation>
    </message>
    <message>
        <source>Shaft with a guard</source>
        <translation>有守卫的竖井</translation>
    </message>
    <message>
        <source>Broken small single-use path: a plate is missing</source>
        <translation>错误版小型一次性通道：缺少一块压板</translation>
    </message>
    <message>
        <source>Small single-use path</source>
        <translation>小型一次性通道</translation>
    </message>
    <message>
        <source>Broken small half crossover: an edge is too thick</source>
        <translation>错误版小型半交叉：有一条边太粗</translation>
    </message>
    <message>
        <source>Small half crossover</source>
        <translation>小型半交叉</translation>
    </message>
    <message>
        <source>Broken small valve: a plate is missing</source>
        <translation>错误版小型单向阀：缺少一块压板</translation>
    </message>
    <message>
        <source>Small valve</source>
        <translation>小型单向阀</translation>
    </message>
    <message>
        <source>Broken short edge segment: the ball can be walked round</source>
        <translation>错误版短边段：可以绕过雪球</translation>
    </message>
    <message>
        <source>Broken relay quantifier: the freed Ant is White&apos;s</source>
        <translation>错误版接力量词：获得自由的蚂蚁属于白方</translation>
    </message>
    <message>
        <source>First quantifier/tester with a Spider relay</source>
        <translation>带蜘蛛接力的首个量词/测试器</translation>
    </message>
    <message>
        <source>Broken lock: the Spider has room to slide</source>
        <translation>错误版锁：蜘蛛有空间滑出</translation>
    </message>
    <message>
        <source>Spider locked by Freedom to Move</source>
        <translation>受“自由移动”规则限制的蜘蛛</translation>
    </message>
    <message>
        <source>Corridor whose house is too near its end for five pills</source>
        <translation>对五颗能量豆而言鬼屋离端口太近的走廊</translation>
    </message>
    <message>
        <source>One corridor, under all five pills of a level</source>
        <translation>面对关卡全部五颗能量豆的一条走廊</translation>
    </message>
    <message>
        <source>Patrolled road</source>
        <translation>有巡逻的道路</translation>
    </message>
    <message>
        <source>Short edge segment: a turned ball blocks the way across</source>
        <translation>短边段：推动后的雪球挡住了横穿的路</translation>
    </message>
    <message>
        <source>Crossroads without a Nexus</source>
        <translation>没有星灵枢纽的路口</translation>
    </message>
    <message>
        <source>Crossroads with a trapped Probe</source>
        <translation>带受困探机的路口</translation>
    </message>
    <message>
        <source>Two valves as parts</source>
        <translation>作为部件的两个单向阀</translation>
    </message>
    <message>
        <source>Round the corner</source>
        <translation>绕过拐角</translation>
    </message>
    <message>
        <source>Two rooms</source>
        <translation>两个房间</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>Latch with a way round</source>
        <translation>可绕过的门闩</translation>
    </message>
    <message>
        <source>One-way with a straight exit</source>
        <translation>出口笔直的单行道</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>单行道</translation>
    </message>
    <message>
        <source>Find a self-closing door made of a symmetric one</source>
        <translation>用对称自闭门构造自闭门</translation>
    </message>
    <message>
        <source>Round again</source>
        <translation>再绕一圈</translation>
    </message>
    <message>
        <source>Toggles and a crumbler</source>
        <translation>翻转器与一次性路径</translation>
    </message>
    <message>
        <source>Self-closing door without its closing plate</source>
        <translation>缺少关门压板的自闭门</translation>
    </message>
    <message>
        <source>Self-closing door of plates</source>
        <translation>压板自闭门</translation>
    </message>
    <message>
        <source>Crossover without a diode at an entry</source>
        <translation>入口缺少二极管的交叉</translation>
    </message>
    <message>
        <source>Diode whose button is out of reach</source>
        <translation>按钮无法到达的二极管</translation>
    </message>
    <message>
        <source>Open-close door whose opener can leave early</source>
        <translation>开门者可提前离开的开关门</translation>
    </message>
    <message>
        <source>Open-close door with a way round its state</source>
        <translation>可绕过其状态的开关门</translation>
    </message>
    <message>
        <source>Ice door without its crate</source>
        <translation>缺少箱子的冰面门</translation>
    </message>
    <message>
        <source>Self-closing door on ice</source>
        <translation>冰面自闭门</translation>
    </message>
    <message>
        <source>Pulling door that lacks a crate</source>
        <translation>缺少一个箱子的拉箱门</translation>
    </message>
    <message>
        <source>Self-closing door for pulling</source>
        <translation>拉箱自闭门</translation>
    </message>
    <message>
        <source>Self-closing door that lacks a box</source>
        <translation>缺少一个箱子的自闭门</translation>
    </message>
    <message>
        <source>Self-closing door</source>
        <translation>自闭门</translation>
    </message>
    <message>
        <source>Diode</source>
        <translation>二极管</translation>
    </message>
    <message>
        <source>Reversed door</source>
        <translation>反向门</translation>
    </message>
    <message>
        <source>Open-close door</source>
        <translation>开关门</translation>
    </message>
    <message>
        <source>One polariser, twice</source>
        <translation>一个偏振器，经过两次</translation>
    </message>
    <message>
        <source>Bare fuses: two spare shots cheat</source>
        <translation>裸露的引线：两发备用射击即可作弊</translation>
    </message>
    <message>
        <source>The ∀ gadget, in the game of “y can copy x” (Red wins)</source>
        <translation>“y 能复制 x”博弈中的 ∀ 构件（红方胜）</translation>
    </message>
    <message>
        <source>The ∃ gadget, between two ∀ (Red wins)</source>
        <translation>两个 ∀ 之间的 ∃ 构件（红方胜）</translation>
    </message>
    <message>
        <source>No waiting</source>
        <translation>不许等待</translation>
    </message>
    <message>
        <source>Tower defence against a disclosed attacker</source>
        <translation>对抗公开策略的进攻方的塔防</translation>
    </message>
    <message>
        <source>Broken gap without a Spider: the Ant may stop halfway</source>
        <translation>损坏的无蜘蛛间隙：蚂蚁可以停在半路</translation>
    </message>
    <message>
        <source>Gap without a Spider</source>
        <translation>无蜘蛛的间隙</translation>
    </message>
    <message>
        <source>Broken existential quantifier/tester: a Queen beside the threat is an Ant</source>
        <translation>损坏的存在型量词/测试器：威胁旁的一只蜂后换成了蚂蚁</translation>
    </message>
    <message>
        <source>Existential quantifier/tester with the paper&apos;s moves</source>
        <translation>采用论文着法的存在型量词/测试器</translation>
    </message>
    <message>
        <source>Broken universal quantifier/tester: a Queen beside the threat is an Ant</source>
        <translation>损坏的全称型量词/测试器：威胁旁的一只蜂后换成了蚂蚁</translation>
    </message>
    <message>
        <source>Universal quantifier/tester with the paper&apos;s moves</source>
        <translation>采用论文着法的全称型量词/测试器</translation>
    </message>
    <message>
        <source>Broken chain of spare pieces: the Ant in a sharp bend is free</source>
        <translation>损坏的余子链：急弯处的蚂蚁是自由的</translation>
    </message>
    <message>
        <source>Chain of spare pieces</source>
        <translation>余子链</translation>
    </message>
    <message>
        <source>Broken button: the plate lies in the corridor</source>
        <translation>损坏的按钮：压板在走廊里</translation>
    </message>
    <message>
        <source>Button made of a plate</source>
        <translation>用压板做的按钮</translation>
    </message>
    <message>
        <source>Pedestal with no gate under its plate</source>
        <translation>压板下没有闸门的基座</translation>
    </message>
    <message>
        <source>Pedestal without walls</source>
        <translation>无墙的基座</translation>
    </message>
    <message>
        <source>Variable whose fuse is bare</source>
        <translation>引线裸露的变量</translation>
    </message>
    <message>
        <source>Variable with a forking, shielded fuse</source>
        <translation>引线分叉且有护盾的变量</translation>
    </message>
</context>
<context>
    <name>explain</name>
    <message>
        <source>With %1: through the clauses.</source>
        <translation>取 %1：穿过各子句。</translation>
    </message>
    <message>
        <source>Back for %1: through the clauses again.</source>
        <translation>返回改为 %1：再次穿过各子句。</translation>
    </message>
    <message>
        <source>Back for %1, then %2: through the clauses again.</source>
        <translation>返回改为 %1，再取 %2：再次穿过各子句。</translation>
    </message>
    <message>
        <source>And so on for the other values, to the end.</source>
        <translation>其余取值依此类推，直到结束。</translation>
    </message>
    <message>
        <source>No value is left to try, and the way to the end is open.</source>
        <translation>没有要试的值了，通向终点的路已打开。</translation>
    </message>
    <message>
        <source>%1 tries another move</source>
        <translation>%1尝试另一步</translation>
    </message>
    <message>
        <source>So %1 must not stray. Moves that lose like this one: %2 of %3.</source>
        <translation>所以%1不能偏离。像这样会输的走法：%3 种中的 %2 种。</translation>
    </message>
    <message>
        <source>unseen</source>
        <translation>不可见</translation>
    </message>
    <message>
        <source>a stray move</source>
        <translation>计划外的一步</translation>
    </message>
    <message>
        <source>%1 can force %2</source>
        <translation>%1能强制 %2</translation>
    </message>
    <message>
        <source>%1, cost %2</source>
        <translation>%1，代价 %2</translation>
    </message>
    <message>
        <source>%1, at phase %2</source>
        <translation>%1，相位 %2</translation>
    </message>
    <message>
        <source>%1 ⇒ %2</source>
        <translation>%1 ⇒ %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 为%2</translation>
    </message>
    <message>
        <source>States that are not drawn: %1.</source>
        <translation>未画出的状态：%1。</translation>
    </message>
    <message>
        <source>The gadget allows “%1”</source>
        <translation>构件允许“%1”</translation>
    </message>
    <message>
        <source>The gadget does not offer “%1”</source>
        <translation>构件不提供“%1”</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 while %2.</source>
        <translation>%1，条件是 %2。</translation>
    </message>
    <message>
        <source>can occur</source>
        <translation>可出现</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>The gadget&apos;s own goal is reached.</source>
        <translation>达成了构件自身的目标。</translation>
    </message>
    <message>
        <source>That is the event “%1”.</source>
        <translation>这就是事件“%1”。</translation>
    </message>
    <message>
        <source>%1 is off</source>
        <translation>%1 为关</translation>
    </message>
    <message>
        <source>%1 is on</source>
        <translation>%1 为开</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 且 %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>either %1 or %2</source>
        <translation>要么 %1，要么 %2</translation>
    </message>
    <message>
        <source>%1 exactly if %2</source>
        <translation>%1 当且仅当 %2</translation>
    </message>
    <message>
        <source>if %1, then %2</source>
        <translation>若 %1，则 %2</translation>
    </message>
    <message>
        <source>true</source>
        <translation>真</translation>
    </message>
    <message>
        <source>false</source>
        <translation>假</translation>
    </message>
    <message>
        <source>not (%1)</source>
        <translation>非（%1）</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Try %1</source>
        <translation>尝试 %1</translation>
    </message>
    <message>
        <source>%1 at any time.</source>
        <translation>随时可以 %1。</translation>
    </message>
    <message>
        <source>%1 exactly while %2.</source>
        <translation>当且仅当 %2 时可以 %1。</translation>
    </message>
    <message>
        <source>The gadget remembers these bits, all off at first: %1.</source>
        <translation>构件记住这些比特，起初全为关：%1。</translation>
    </message>
    <message>
        <source>Always: %1.</source>
        <translation>始终：%1。</translation>
    </message>
    <message>
        <source>%1 changes only while %2.</source>
        <translation>只有 %2 时 %1 才能改变。</translation>
    </message>
    <message>
        <source>Every signal can change at any time.</source>
        <translation>每个信号都可随时改变。</translation>
    </message>
    <message>
        <source>The plays show each thing that its contract lets it do.</source>
        <translation>这些走法展示了契约允许它做的每件事。</translation>
    </message>
    <message>
        <source>How it fails</source>
        <translation>它如何失效</translation>
    </message>
    <message>
        <source>This gadget does not meet its contract.</source>
        <translation>此构件不满足其契约。</translation>
    </message>
    <message>
        <source>%1 (carried over)</source>
        <translation>%1（迁移所得）</translation>
    </message>
    <message>
        <source>Proved by search. %1</source>
        <translation>已由搜索证明。%1</translation>
    </message>
    <message>
        <source>The other cases are too many to list.</source>
        <translation>其余情形太多，无法列出。</translation>
    </message>
    <message>
        <source>%1 stays shut</source>
        <translation>%1 保持关闭</translation>
    </message>
    <message>
        <source>%1 fails</source>
        <translation>%1 不成立</translation>
    </message>
    <message>
        <source>the formula fails</source>
        <translation>公式不成立</translation>
    </message>
    <message>
        <source>the formula holds</source>
        <translation>公式成立</translation>
    </message>
    <message>
        <source>both clauses hold</source>
        <translation>两个子句都成立</translation>
    </message>
    <message>
        <source>all %1 clauses hold</source>
        <translation>全部 %1 个子句都成立</translation>
    </message>
    <message>
        <source>%1 sets %2</source>
        <translation>%1令 %2</translation>
    </message>
    <message>
        <source>the player sets %1</source>
        <translation>玩家令 %1</translation>
    </message>
    <message>
        <source>the level demands %1</source>
        <translation>关卡要求 %1</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1，于是%2</translation>
    </message>
    <message>
        <source>If %1, %2.</source>
        <translation>若%1，则%2。</translation>
    </message>
    <message>
        <source>Whatever else is chosen, %1.</source>
        <translation>无论其余如何选择，%1。</translation>
    </message>
    <message>
        <source>To begin with, %1.</source>
        <translation>首先，%1。</translation>
    </message>
    <message>
        <source>%1 true</source>
        <translation>%1 为真</translation>
    </message>
    <message>
        <source>%1 false</source>
        <translation>%1 为假</translation>
    </message>
    <message>
        <source>clause %1 (%2)</source>
        <translation>子句 %1（%2）</translation>
    </message>
    <message>
        <source>Further moves: %1.</source>
        <translation>其余步数：%1。</translation>
    </message>
    <message>
        <source>%1 opens</source>
        <translation>%1 打开</translation>
    </message>
    <message>
        <source>%1 closes</source>
        <translation>%1 关闭</translation>
    </message>
    <message>
        <source>Gone from the board: %1.</source>
        <translation>从棋盘上消失：%1。</translation>
    </message>
    <message>
        <source>%1 plays on %2</source>
        <translation>%1下在 %2</translation>
    </message>
    <message>
        <source>Time passes.</source>
        <translation>时间流逝。</translation>
    </message>
    <message>
        <source>The player pushes the %1 to the left.</source>
        <translation>玩家把%1向左推。</translation>
    </message>
    <message>
        <source>The player pushes the %1 to the right.</source>
        <translation>玩家把%1向右推。</translation>
    </message>
    <message>
        <source>The player pushes the %1 up.</source>
        <translation>玩家把%1向上推。</translation>
    </message>
    <message>
        <source>The player pushes the %1 down.</source>
        <translation>玩家把%1向下推。</translation>
    </message>
    <message>
        <source>The player takes the %1.</source>
        <translation>玩家拿起%1。</translation>
    </message>
    <message>
        <source>The player reaches the %1.</source>
        <translation>玩家到达%1。</translation>
    </message>
    <message>
        <source>node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Nothing to take away</source>
        <translation>没有可拿走的东西</translation>
    </message>
    <message>
        <source>No piece of the gadget starts there. What lies outside it is the rig, which only brings the play to its ports.</source>
        <translation>那里起初没有构件的棋子。构件之外是测试台，它只负责把对局引到各端口。</translation>
    </message>
    <message>
        <source>Without this %1</source>
        <translation>去掉这个%1</translation>
    </message>
    <message>
        <source>It is needed: without it the drawing is no legal gadget. %1</source>
        <translation>它是必需的：没有它，这幅图就不是合法的构件。%1</translation>
    </message>
    <message>
        <source>Nothing breaks: without it the gadget still meets its contract. It may yet help the gadget to fit into a board.</source>
        <translation>没有出问题：去掉它，构件仍满足契约。不过它可能有助于把构件嵌入棋盘。</translation>
    </message>
    <message>
        <source>What it is for is unknown. %1</source>
        <translation>它的用途未知。%1</translation>
    </message>
    <message>
        <source>It is needed. It has been taken away, and now the gadget fails.</source>
        <translation>它是必需的。拿走之后，构件就失效了。</translation>
    </message>
    <message>
        <source>The %1 is taken away.</source>
        <translation>拿走了%1。</translation>
    </message>
    <message>
        <source>%1 in %2.</source>
        <translation>%1，需 %2 步。</translation>
    </message>
    <message>
        <source>The play is then forced for a while (moves: %1).</source>
        <translation>之后一段走法是被迫的（步数：%1）。</translation>
    </message>
    <message>
        <source>The rest is forced (moves: %1).</source>
        <translation>其余都是被迫的（步数：%1）。</translation>
    </message>
    <message>
        <source>%1, and wins in %2</source>
        <translation>%1，并在 %2 步内获胜</translation>
    </message>
    <message>
        <source>%1, and wins</source>
        <translation>%1，并获胜</translation>
    </message>
    <message>
        <source>Anything else (moves: %3): %2.</source>
        <translation>其他任何走法（%3 种）：%2。</translation>
    </message>
    <message>
        <source>If %1, or the like (moves: %3), %2.</source>
        <translation>若%1或类似走法（%3 种），则%2。</translation>
    </message>
    <message>
        <source>Anything else loses too (moves: %1).</source>
        <translation>其他走法也都会输（%1 种）。</translation>
    </message>
    <message>
        <source>Anything else loses too.</source>
        <translation>其他走法也都会输。</translation>
    </message>
    <message>
        <source>With %1, %2 stays shut.</source>
        <translation>当 %1 时，%2 保持关闭。</translation>
    </message>
    <message>
        <source>From here the construction knows no way on.</source>
        <translation>从这里起，构造没有给出继续的走法。</translation>
    </message>
    <message>
        <source>the formula is true</source>
        <translation>公式为真</translation>
    </message>
    <message>
        <source>the formula is false</source>
        <translation>公式为假</translation>
    </message>
    <message>
        <source>%1, because %2.</source>
        <translation>%1，因为%2。</translation>
    </message>
    <message>
        <source>%1, because with %3 %2.</source>
        <translation>%1，因为当 %3 时%2。</translation>
    </message>
    <message>
        <source>%1, because the source (%2) has the answer “%3”.</source>
        <translation>%1，因为源实例（%2）的答案是“%3”。</translation>
    </message>
    <message>
        <source>In the source: %1</source>
        <translation>在源实例中：%1</translation>
    </message>
    <message>
        <source>At %1&apos;s first turn, any other move loses at once. %2.</source>
        <translation>在%1的第一个回合，其他走法都会立即输。%2。</translation>
    </message>
    <message>
        <source>Anything else that %1 tries loses too, as the search shows.</source>
        <translation>搜索表明，%1的其他任何尝试也都会输。</translation>
    </message>
    <message>
        <source>Anything else that %1 tries loses too, as the gadgets&apos; checks show.</source>
        <translation>各构件的检查表明，%1的其他任何尝试也都会输。</translation>
    </message>
    <message>
        <source>All this is carried over from the source. No search of the board has confirmed it.</source>
        <translation>以上全部由源实例迁移而来，未经棋盘搜索确认。</translation>
    </message>
    <message>
        <source>One play that ends so, of length %1:</source>
        <translation>一种如此结束的走法，长度为 %1：</translation>
    </message>
    <message>
        <source>With %1, %2 fails.</source>
        <translation>当 %1 时，%2 不成立。</translation>
    </message>
    <message>
        <source>The play goes no further.</source>
        <translation>走法到此为止。</translation>
    </message>
    <message>
        <source>No variable has a value yet.</source>
        <translation>还没有变量被赋值。</translation>
    </message>
    <message>
        <source>A twin needs a formula with all its quantifiers in front.</source>
        <translation>孪生公式要求所有量词都在最前面。</translation>
    </message>
    <message>
        <source>No change of one literal turns the value of this formula. Try a tighter one.</source>
        <translation>只改一个文字无法改变此公式的真值。请试一个更紧的公式。</translation>
    </message>
    <message>
        <source>The formulas differ in one literal: %1 on the left, %2 on the right.</source>
        <translation>两个公式只差一个文字：左边是 %1，右边是 %2。</translation>
    </message>
    <message>
        <source>At rest</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>Its contract has no event: the gadget&apos;s job is to stay as it is.</source>
        <translation>它的契约没有事件：构件的任务就是保持原样。</translation>
    </message>
    <message>
        <source>Go from %1 to %2</source>
        <translation>从%1走到%2</translation>
    </message>
    <message>
        <source>A cheat: this move is no part of the gadget&apos;s job, so it should lose. Here it does not.</source>
        <translation>可作弊：这一步不属于构件的功能，本应输棋，但在这里没有输。</translation>
    </message>
    <message>
        <source>A cheat: at this point the contract does not allow “%1”.</source>
        <translation>可作弊：此时契约不允许“%1”。</translation>
    </message>
    <message>
        <source>A cheat: at this point the contract does not allow “%1” with this result: %2.</source>
        <translation>可作弊：此时契约不允许结果如下的“%1”：%2。</translation>
    </message>
    <message>
        <source>%1 of size %2</source>
        <translation>%2 号%1</translation>
    </message>
    <message>
        <source>Values so far: %1.</source>
        <translation>目前的取值：%1。</translation>
    </message>
    <message>
        <source>%1 wins all the same</source>
        <translation>%1照样获胜</translation>
    </message>
    <message>
        <source>That is as far as it goes. Of all the plays explored, none gets nearer to the exit.</source>
        <translation>只能到此为止。在探索过的所有走法中，没有一种能更接近出口。</translation>
    </message>
    <message>
        <source>%1 inside the frame</source>
        <translation>框内的%1</translation>
    </message>
    <message>
        <source>%1 outside “%2”</source>
        <translation>“%2”外的%1</translation>
    </message>
    <message>
        <source>A search of the board proved the verdict, but not every line here. Those marked “carried over” were only worked out from the source.</source>
        <translation>对棋盘的搜索证明了这一结论，但并未证明这里的每一行。标有“迁移所得”的行只是由来源推出的。</translation>
    </message>
    <message>
        <source>A search of the board proved the verdict, and agrees with this explanation.</source>
        <translation>对棋盘的搜索证明了这一结论，且与此解释一致。</translation>
    </message>
    <message>
        <source>This gadget has no contract yet. The plays show what it does.</source>
        <translation>该构件还没有契约。这些对局展示它的行为。</translation>
    </message>
    <message>
        <source>at a distance</source>
        <translation>远程作用</translation>
    </message>
    <message>
        <source>The player walks on.</source>
        <translation>玩家继续前进。</translation>
    </message>
    <message>
        <source>The solution (moves: %1):</source>
        <translation>解（步数：%1）：</translation>
    </message>
    <message>
        <source>The winner is decided, and the rest of the play is left out.</source>
        <translation>胜负已定，其余对局从略。</translation>
    </message>
</context>
<context>
    <name>export</name>
    <message>
        <source>--step needs a document that was made by a reduction.</source>
        <translation>--step 需要由归约生成的文档。</translation>
    </message>
    <message>
        <source>The steps of this reduction run from 1 to %1.</source>
        <translation>此归约的步骤为 1 到 %1。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number.</source>
        <translation>--%1 接受一个整数。</translation>
    </message>
    <message>
        <source>--export takes exactly one FILE.</source>
        <translation>--export 只接受一个 FILE。</translation>
    </message>
    <message>
        <source>--step goes with --export.</source>
        <translation>--step 须与 --export 一起使用。</translation>
    </message>
    <message>
        <source>A route that is broken on purpose gives no answer key.</source>
        <translation>故意出错的路线不提供答案。</translation>
    </message>
    <message>
        <source>Only %1 different small instances were found. Ask for fewer.</source>
        <translation>只找到 %1 个不同的小实例。请减少数量。</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>练习 %1</translation>
    </message>
    <message>
        <source>%1: worksheet %2</source>
        <translation>%1：练习卷 %2</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Slides, handouts and worksheets are written as .pdf or .html.</source>
        <translation>幻灯片、讲义和练习卷以 .pdf 或 .html 格式写出。</translation>
    </message>
    <message>
        <source>This picture is too large for TeX. Export a selection or a step, or use PDF.</source>
        <translation>此图片对 TeX 而言过大。请导出选区或某一步，或改用 PDF。</translation>
    </message>
    <message>
        <source>A figure is written as .png, .svg, .pdf or .tex.</source>
        <translation>插图以 .png、.svg、.pdf 或 .tex 格式写出。</translation>
    </message>
    <message>
        <source>--region takes left,top,right,bottom.</source>
        <translation>--region 接受 left,top,right,bottom（左、上、右、下）。</translation>
    </message>
    <message>
        <source>A worksheet has 1 to %1 exercises.</source>
        <translation>一份练习卷含 1 到 %1 道题。</translation>
    </message>
    <message>
        <source>There is no play to show.</source>
        <translation>没有可展示的走法。</translation>
    </message>
    <message>
        <source>The plays run from 1 to %1.</source>
        <translation>走法编号从 1 到 %1。</translation>
    </message>
    <message>
        <source>An animation is written as .gif.</source>
        <translation>动画须写为 .gif。</translation>
    </message>
    <message>
        <source>The animation could not be encoded.</source>
        <translation>无法编码动画。</translation>
    </message>
    <message>
        <source>--as takes board, schematic, strategy, diagram, arrows, strip, animation, slides, handout or worksheet.</source>
        <translation>--as 的取值为 board、schematic、strategy、diagram、arrows、strip、animation、slides、handout 或 worksheet。</translation>
    </message>
    <message>
        <source>Slides and handouts need a lesson or a reduced board.</source>
        <translation>幻灯片和讲义需要一节课程或一个归约所得的棋盘。</translation>
    </message>
    <message>
        <source>A worksheet needs a board.</source>
        <translation>练习卷需要一个棋盘。</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>This board was built from a formula. Write that formula down.</source>
        <translation>这个棋盘由一个公式构造而成。请写出该公式。</translation>
    </message>
    <message>
        <source>This board was built from a graph. Draw that graph.</source>
        <translation>这个棋盘由一个图构造而成。请画出该图。</translation>
    </message>
    <message>
        <source>Can this be solved? If so, trace a solution on the board. If not, mark where every try gets stuck, and say why.</source>
        <translation>它有解吗？若有，请在棋盘上描出一个解。若没有，请标出每次尝试卡住的位置，并说明原因。</translation>
    </message>
    <message>
        <source>%1 is to move. Who wins? Trace one play on the board in which the winner plays well, and say why the loser can do no better.</source>
        <translation>轮到%1。谁会获胜？请在棋盘上描出胜方走法正确的一局，并说明负方为何没有更好的走法。</translation>
    </message>
    <message>
        <source>A and B are both meant to be this gadget, but one is broken. Which one? Draw or describe a play that shows it.</source>
        <translation>A 和 B 都应是这个构件，但其中一个有缺陷。是哪一个？请画出或描述能说明这一点的走法。</translation>
    </message>
    <message>
        <source>%1 is broken.</source>
        <translation>%1 有缺陷。</translation>
    </message>
    <message>
        <source>This is the source. By search: %1.</source>
        <translation>这是来源。搜索结果：%1。</translation>
    </message>
    <message>
        <source>Size of the board: its cells, pieces, or nodes and edges</source>
        <translation>棋盘的规模：格子数、棋子数，或节点数加边数</translation>
    </message>
    <message>
        <source>Size of the formula in literals, or of the graph in nodes and edges</source>
        <translation>公式的规模（文字数）或图的规模（节点数加边数）</translation>
    </message>
    <message>
        <source>--without takes badges, numbers, grid or outlines, with commas between them.</source>
        <translation>--without 接受 badges、numbers、grid 或 outlines，用逗号分隔。</translation>
    </message>
    <message>
        <source>Only a board that is made of gadgets has a schematic.</source>
        <translation>只有由构件组成的棋盘才有示意图。</translation>
    </message>
    <message>
        <source>A kit&apos;s article is written as .tex.</source>
        <translation>套件的文章以 .tex 格式写出。</translation>
    </message>
</context>
<context>
    <name>file</name>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>文件超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>The file would be larger than the limit of %1 MB, and could not be opened again.</source>
        <translation>文件将超过 %1 MB 的上限，之后将无法再打开。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>这不是 UTF-8 文本。请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>A strategy has at least one node.</source>
        <translation>策略至少要有一个节点。</translation>
    </message>
    <message>
        <source>There is no route “%1” between these games.</source>
        <translation>这两个游戏之间没有路线“%1”。</translation>
    </message>
    <message>
        <source>The extension does not name a known kind of file. These do: %1</source>
        <translation>扩展名不属于已知的文件类型。已知的有：%1</translation>
    </message>
    <message>
        <source>The key “format” must be “%1”.</source>
        <translation>键“format”必须为“%1”。</translation>
    </message>
    <message>
        <source>This file has format version %1, and this Gadgetry reads up to version %2. Open it with a newer Gadgetry.</source>
        <translation>此文件的格式版本为 %1，而此 Gadgetry 最高只能读取版本 %2。请用更新的 Gadgetry 打开。</translation>
    </message>
    <message>
        <source>A document holds one position, whose index is 0.</source>
        <translation>一个文档只含一个局面，其索引为 0。</translation>
    </message>
    <message>
        <source>A position of the game “%1” cannot be written in this format.</source>
        <translation>游戏“%1”的局面无法以此格式写出。</translation>
    </message>
    <message>
        <source>This is no gadget: it has no key “lab” with ports and a contract.</source>
        <translation>这不是构件：它没有包含端口和契约的键“lab”。</translation>
    </message>
    <message>
        <source>The clipboard holds no document and no record of a game.</source>
        <translation>剪贴板中既没有文档，也没有棋谱。</translation>
    </message>
    <message>
        <source>The file would have more than the limit of %1 values, and could not be opened again.</source>
        <translation>文件将超过 %1 个值的上限，无法再打开。</translation>
    </message>
    <message>
        <source>The file holds %1 games, counted from 0. This is game %2.</source>
        <translation>文件中有 %1 局对局，从 0 开始编号。这是第 %2 局。</translation>
    </message>
    <message>
        <source>Written in this format, it could not be read again. %1</source>
        <translation>以此格式写出后将无法再读取。%1</translation>
    </message>
    <message>
        <source>This format does not keep: %1.</source>
        <translation>此格式不保留：%1。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>positions</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>bends</source>
        <translation>拐点</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>the pieces on the graph</source>
        <translation>图上的棋子</translation>
    </message>
    <message>
        <source>the names of the variables</source>
        <translation>变量名</translation>
    </message>
    <message>
        <source>the values given so far</source>
        <translation>已赋的值</translation>
    </message>
    <message>
        <source>variations</source>
        <translation>变化着法</translation>
    </message>
    <message>
        <source>the moves played</source>
        <translation>已走的着法</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>评注</translation>
    </message>
    <message>
        <source>tags</source>
        <translation>对局信息</translation>
    </message>
    <message>
        <source>the other games of its file</source>
        <translation>文件中的其他对局</translation>
    </message>
    <message>
        <source>its game (%1)</source>
        <translation>所属游戏（%1）</translation>
    </message>
    <message>
        <source>the title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>annotations</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>the source that it was reduced from</source>
        <translation>归约所用的源实例</translation>
    </message>
    <message>
        <source>the proof</source>
        <translation>证明</translation>
    </message>
    <message>
        <source>the gadget&apos;s ports and contract</source>
        <translation>构件的端口和契约</translation>
    </message>
    <message>
        <source>the unfinished text of the formula</source>
        <translation>未输入完的公式文本</translation>
    </message>
    <message>
        <source>This proof is of another position than its document&apos;s.</source>
        <translation>此证明针对的局面与其文档的局面不同。</translation>
    </message>
    <message>
        <source>%1 That line of play is opened up to there.</source>
        <translation>%1这一路着法只打开到该处。</translation>
    </message>
    <message>
        <source>the text before and after the game</source>
        <translation>对局前后的文字</translation>
    </message>
    <message>
        <source>The saved steps do not build the saved board.</source>
        <translation>保存的步骤构造不出保存的棋盘。</translation>
    </message>
    <message>
        <source>“%1” is no part of a board.</source>
        <translation>“%1”不是棋盘的一部分。</translation>
    </message>
    <message>
        <source>which gadgets were stamped</source>
        <translation>哪些构件是盖印上去的</translation>
    </message>
    <message>
        <source>the unfinished text of the rules</source>
        <translation>未写完的规则文本</translation>
    </message>
    <message>
        <source>This text must hold only whole numbers, between spaces.</source>
        <translation>这段文本只能包含以空格分隔的整数。</translation>
    </message>
    <message>
        <source>The numbers in this text must come in groups of %1.</source>
        <translation>这段文本中的数必须每 %1 个一组。</translation>
    </message>
    <message>
        <source>The walk names a move that there is not.</source>
        <translation>路径提到了不存在的着法。</translation>
    </message>
    <message>
        <source>No rewrite has the number %1.</source>
        <translation>没有编号为 %1 的改写。</translation>
    </message>
    <message>
        <source>This text must name a cell.</source>
        <translation>这段文本必须指明一个格子。</translation>
    </message>
</context>
<context>
    <name>formula</name>
    <message>
        <source>A formula file holds one formula, whose index is 0.</source>
        <translation>一个公式文件只含一个公式，其索引为 0。</translation>
    </message>
    <message>
        <source>The formula was converted to prenex CNF.</source>
        <translation>公式已转换为前束 CNF。</translation>
    </message>
    <message>
        <source>DIMACS has no universal quantifier. Use .qdimacs.</source>
        <translation>DIMACS 没有全称量词。请使用 .qdimacs。</translation>
    </message>
    <message>
        <source>A formula needs one of the keys text, qdimacs and qcir.</source>
        <translation>公式需要 text、qdimacs 和 qcir 这几个键之一。</translation>
    </message>
    <message>
        <source>There are fewer names than variables.</source>
        <translation>名称数少于变量数。</translation>
    </message>
    <message>
        <source>Typed formula</source>
        <translation>文本公式</translation>
    </message>
    <message>
        <source>QDIMACS formula</source>
        <translation>QDIMACS 公式</translation>
    </message>
    <message>
        <source>DIMACS formula</source>
        <translation>DIMACS 公式</translation>
    </message>
    <message>
        <source>QCIR circuit</source>
        <translation>QCIR 电路</translation>
    </message>
    <message>
        <source>Formula Game</source>
        <translation>公式博弈</translation>
    </message>
    <message>
        <source>Two players set the variables of a quantified formula. Every PSPACE proof here starts from it.</source>
        <translation>两名玩家为量化公式的变量赋值。这里的每个 PSPACE 证明都由它出发。</translation>
    </message>
    <message>
        <source>∃ and ∀ give their variables values, from left to right. Then ∀ picks a clause and ∃ one of its literals. ∃ wins if that literal is true.</source>
        <translation>∃ 和 ∀ 从左到右为各自的变量赋值。然后 ∀ 选一个子句，∃ 选其中一个文字。若该文字为真，则 ∃ 获胜。</translation>
    </message>
    <message>
        <source>Solve decides whether the formula is true, and finds the winner&apos;s strategy.</source>
        <translation>“求解”会判定公式是否为真，并找出胜方的策略。</translation>
    </message>
    <message>
        <source>∃</source>
        <translation>∃</translation>
    </message>
    <message>
        <source>True: ∃ wins</source>
        <translation>真：∃ 胜</translation>
    </message>
    <message>
        <source>∃ has won.</source>
        <translation>∃ 已获胜。</translation>
    </message>
    <message>
        <source>∀</source>
        <translation>∀</translation>
    </message>
    <message>
        <source>False: ∀ wins</source>
        <translation>假：∀ 胜</translation>
    </message>
    <message>
        <source>∀ has won.</source>
        <translation>∀ 已获胜。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>选取</translation>
    </message>
    <message>
        <source>%1 = true</source>
        <translation>%1 = 真</translation>
    </message>
    <message>
        <source>%1 = false</source>
        <translation>%1 = 假</translation>
    </message>
    <message>
        <source>Give %1 a value.</source>
        <translation>请为 %1 赋值。</translation>
    </message>
    <message>
        <source>Pick a clause that you claim is false.</source>
        <translation>请选一个你断言为假的子句。</translation>
    </message>
    <message>
        <source>Pick a true literal of that clause.</source>
        <translation>请选该子句中一个为真的文字。</translation>
    </message>
    <message>
        <source>Variables are assigned in prefix order: the next move is %1 or %2.</source>
        <translation>变量按前缀顺序赋值：下一步是 %1 或 %2。</translation>
    </message>
    <message>
        <source>All variables have values, so ∀ picks a clause, c1 to c%1.</source>
        <translation>所有变量都已赋值，因此由 ∀ 从 c1 到 c%1 中选一个子句。</translation>
    </message>
    <message>
        <source>∃ must pick a literal of the clause that ∀ picked.</source>
        <translation>∃ 必须从 ∀ 所选的子句中选一个文字。</translation>
    </message>
    <message>
        <source>The formula is nested deeper than the limit of %1 levels.</source>
        <translation>公式的嵌套深度超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>The formula needs more than the limit of %1 gates.</source>
        <translation>公式所需的门数超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>“%1” has no meaning in a formula.</source>
        <translation>“%1”在公式中没有意义。</translation>
    </message>
    <message>
        <source>The LaTeX command “%1” has no meaning in a formula.</source>
        <translation>LaTeX 命令“%1”在公式中没有意义。</translation>
    </message>
    <message>
        <source>This subscript is not closed, or is empty.</source>
        <translation>此下标未闭合或为空。</translation>
    </message>
    <message>
        <source>A name starts with a letter: write x%1.</source>
        <translation>名称须以字母开头：请写作 x%1。</translation>
    </message>
    <message>
        <source>The formula has more than the limit of %1 variables.</source>
        <translation>公式的变量数超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>Not quantified, and so read as existential and outermost: %1</source>
        <translation>未被量化，因此视为最外层的存在变量：%1</translation>
    </message>
    <message>
        <source>There is no formula yet. Try: exists x forall y: (x | y) &amp; (x | !y)</source>
        <translation>还没有公式。试试：exists x forall y: (x | y) &amp; (x | !y)</translation>
    </message>
    <message>
        <source>This bracket closes nothing.</source>
        <translation>此右括号没有对应的左括号。</translation>
    </message>
    <message>
        <source>“^” is read as exclusive or. Write &amp; for and.</source>
        <translation>“^”被视为异或。“与”请写作 &amp;。</translation>
    </message>
    <message>
        <source>A connective such as &amp; or | is missing before “%1”.</source>
        <translation>“%1”前缺少 &amp; 或 | 之类的联结词。</translation>
    </message>
    <message>
        <source>The formula ends too early.</source>
        <translation>公式过早结束。</translation>
    </message>
    <message>
        <source>A variable or a bracket belongs here, not “%1”.</source>
        <translation>此处应为变量或括号，而不是“%1”。</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>此括号未闭合。</translation>
    </message>
    <message>
        <source>A variable must follow “%1”.</source>
        <translation>“%1”后必须跟一个变量。</translation>
    </message>
    <message>
        <source>The variable %1 is quantified twice.</source>
        <translation>变量 %1 被量化了两次。</translation>
    </message>
    <message>
        <source>The prenex form would be more than %1 times as large as the formula. Move some quantifiers to the front yourself.</source>
        <translation>前束范式的规模将超过原公式的 %1 倍。请自行将一些量词移到前面。</translation>
    </message>
    <message>
        <source>“%1” is not a name of letters, digits and underscores.</source>
        <translation>“%1”不是由字母、数字和下划线组成的名称。</translation>
    </message>
    <message>
        <source>A line such as “g = and(a, -b)” or “exists(a, b)” belongs here.</source>
        <translation>此处应为形如“g = and(a, -b)”或“exists(a, b)”的一行。</translation>
    </message>
    <message>
        <source>“%1” is not a gate: use and, or, xor, ite, exists or forall.</source>
        <translation>“%1”不是门：请使用 and、or、xor、ite、exists 或 forall。</translation>
    </message>
    <message>
        <source>The number of inputs of a gate “%1” must be %2.</source>
        <translation>门“%1”的输入数必须为 %2。</translation>
    </message>
    <message>
        <source>Only exists and forall gates hold a semicolon.</source>
        <translation>只有 exists 和 forall 门可含分号。</translation>
    </message>
    <message>
        <source>The line “output(…)” is missing.</source>
        <translation>缺少“output(…)”行。</translation>
    </message>
    <message>
        <source>This text above the header was skipped.</source>
        <translation>已跳过文件头上方的这段文本。</translation>
    </message>
    <message>
        <source>A circuit has exactly one output.</source>
        <translation>一个电路恰有一个输出。</translation>
    </message>
    <message>
        <source>The gate %1 is already defined differently on line %2.</source>
        <translation>门 %1 在第 %2 行已有不同的定义。</translation>
    </message>
    <message>
        <source>%1 cannot be quantified, since it is not a variable.</source>
        <translation>%1 不是变量，因此不能被量化。</translation>
    </message>
    <message>
        <source>The gate %1 depends on itself.</source>
        <translation>门 %1 依赖于自身。</translation>
    </message>
    <message>
        <source>The last clause lacks its closing 0.</source>
        <translation>最后一个子句缺少结尾的 0。</translation>
    </message>
    <message>
        <source>The header “p cnf VARIABLES CLAUSES” is missing.</source>
        <translation>缺少文件头“p cnf VARIABLES CLAUSES”。</translation>
    </message>
    <message>
        <source>The header must read “p cnf VARIABLES CLAUSES”.</source>
        <translation>文件头必须形如“p cnf VARIABLES CLAUSES”。</translation>
    </message>
    <message>
        <source>The file has a second header.</source>
        <translation>文件中有第二个文件头。</translation>
    </message>
    <message>
        <source>Quantifiers must come before the clauses.</source>
        <translation>量词必须位于子句之前。</translation>
    </message>
    <message>
        <source>A quantifier line holds positive numbers and ends at its 0; “%1” does not fit.</source>
        <translation>量词行由正数组成并以 0 结尾；“%1”不符合要求。</translation>
    </message>
    <message>
        <source>“%1” is not a literal: a whole number belongs here.</source>
        <translation>“%1”不是文字：此处应为整数。</translation>
    </message>
    <message>
        <source>The header counts %1 clauses, but the file has %2. All were read.</source>
        <translation>文件头声明了 %1 个子句，但文件中有 %2 个。已全部读入。</translation>
    </message>
    <message>
        <source>The header counts %1 variables, but the file uses variable %2.</source>
        <translation>文件头声明了 %1 个变量，但文件使用了变量 %2。</translation>
    </message>
    <message>
        <source>This formula is too large to write as typed text. Use QCIR or QDIMACS.</source>
        <translation>此公式过大，无法写成文本公式。请使用 QCIR 或 QDIMACS。</translation>
    </message>
    <message>
        <source>true</source>
        <translation>真</translation>
    </message>
    <message>
        <source>false</source>
        <translation>假</translation>
    </message>
    <message>
        <source>Free variables are outermost, though this line comes later.</source>
        <translation>自由变量位于最外层，尽管这一行出现得较晚。</translation>
    </message>
</context>
<context>
    <name>gadgetry::AnnotationBar</name>
    <message>
        <source>Annotate</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Clear all</source>
        <translation>全部清除</translation>
    </message>
    <message>
        <source>Text:</source>
        <translation>文本：</translation>
    </message>
</context>
<context>
    <name>gadgetry::AssignmentDialog</name>
    <message>
        <source>Export an Assignment</source>
        <translation>导出作业</translation>
    </message>
    <message>
        <source>Students, one on each line</source>
        <translation>学生，每行一名</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Export to a folder…</source>
        <translation>导出到文件夹…</translation>
    </message>
    <message>
        <source>Each student gets a copy of this lesson without its answers and notes, and hands in a file of moves, drawings and answers. To mark those, drop their folder on this window.</source>
        <translation>每名学生会得到本课程的一份副本，其中不含答案和备注，并交回一个包含走法、绘图和回答的文件。要批改，请把这些文件所在的文件夹拖到本窗口上。</translation>
    </message>
    <message>
        <source>All students get the same tasks.</source>
        <translation>所有学生的题目都相同。</translation>
    </message>
    <message>
        <source>These pages differ from student to student: %1.</source>
        <translation>以下页面因学生而异：%1。</translation>
    </message>
    <message>
        <source>These pages ask for a drawing, which a web page cannot take: %1.</source>
        <translation>以下页面要求绘图，无法在网页中完成：%1。</translation>
    </message>
    <message>
        <source>That would write over the lesson itself. Choose another folder.</source>
        <translation>这会覆盖课程本身。请另选一个文件夹。</translation>
    </message>
    <message>
        <source>Files of these names are in that folder already: %1.</source>
        <translation>该文件夹中已有同名文件：%1 个。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>导出中…</translation>
    </message>
    <message>
        <source>A web page, which needs no installation</source>
        <translation>网页，无需安装</translation>
    </message>
    <message>
        <source>A lesson file, to open in Gadgetry</source>
        <translation>课程文件，用 Gadgetry 打开</translation>
    </message>
    <message>
        <source>Done. Files written: %2. They are in %1</source>
        <translation>完成。已写入 %2 个文件，位于 %1</translation>
    </message>
</context>
<context>
    <name>gadgetry::AssignmentTree</name>
    <message>
        <source>Assignments</source>
        <translation>赋值</translation>
    </message>
    <message>
        <source>Each path from the top is one walk through the clauses. ¬x stands for x false.</source>
        <translation>从顶端出发的每条路径都是一次穿过各子句。¬x 表示 x 为假。</translation>
    </message>
</context>
<context>
    <name>gadgetry::BoardEditor</name>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>图章</translation>
    </message>
    <message>
        <source>Put down a gadget from the library</source>
        <translation>放置库中的构件</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>提取</translation>
    </message>
    <message>
        <source>Make a gadget of the selection, or of the whole board, and check it in the lab</source>
        <translation>将选区或整个棋盘做成构件，并在实验室中检验</translation>
    </message>
    <message>
        <source>My gadget</source>
        <translation>我的构件</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>Click the nodes that Complete may join by edges, ports too. Click one again to fix it.</source>
        <translation>点击允许“补全”用边连接的节点，端口也包括在内。再次点击可将其固定。</translation>
    </message>
    <message>
        <source>Drag over the cells that Complete may fill. Drag from a free cell to fix cells again.</source>
        <translation>在允许“补全”填充的格子上拖动。从自由格子开始拖动可重新固定格子。</translation>
    </message>
    <message>
        <source>Schematic</source>
        <translation>示意图</translation>
    </message>
    <message>
        <source>Show each stamped part as a box, and what joins them as wires</source>
        <translation>把每个盖印的部件显示为方框，把它们之间的连接显示为导线</translation>
    </message>
    <message>
        <source>%1 Drag a port to move it.</source>
        <translation>%1 拖动端口可移动它。</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜子</translation>
    </message>
    <message>
        <source>Turn what follows the pointer, or the selection, or else the whole board (Ctrl+R)</source>
        <translation>旋转跟随指针的内容，或所选内容，否则旋转整个棋盘（Ctrl+R）</translation>
    </message>
    <message>
        <source>Mirror what follows the pointer, or the selection, or else the whole board (Ctrl+M)</source>
        <translation>镜像跟随指针的内容，或所选内容，否则镜像整个棋盘（Ctrl+M）</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the selection (Ctrl+C)</source>
        <translation>复制所选内容（Ctrl+C）</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Paste (Ctrl+V)</source>
        <translation>粘贴（Ctrl+V）</translation>
    </message>
    <message>
        <source>Select something first, with the leftmost tool.</source>
        <translation>请先用最左边的工具选择一些内容。</translation>
    </message>
    <message>
        <source>The clipboard is empty. Select something and copy it first.</source>
        <translation>剪贴板是空的。请先选择并复制一些内容。</translation>
    </message>
    <message>
        <source>The clipboard holds no board. %1</source>
        <translation>剪贴板中没有棋盘。%1</translation>
    </message>
    <message>
        <source>Click where it should go. R turns it, M mirrors it, and Esc puts it away.</source>
        <translation>点击要放置的位置。R 旋转，M 镜像，Esc 取消。</translation>
    </message>
    <message>
        <source>Put It Away</source>
        <translation>取消放置</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪断</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Lift into the Lab</source>
        <translation>提取到实验室</translation>
    </message>
    <message>
        <source>Stamp a Gadget…</source>
        <translation>盖印构件…</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Make This a Port</source>
        <translation>设为端口</translation>
    </message>
    <message>
        <source>Rename Port %1…</source>
        <translation>重命名端口 %1…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>The port&apos;s name:</source>
        <translation>端口名称：</translation>
    </message>
    <message>
        <source>Remove Port %1</source>
        <translation>移除端口 %1</translation>
    </message>
    <message>
        <source>Select “%1”</source>
        <translation>选择“%1”</translation>
    </message>
    <message>
        <source>Rename This Part…</source>
        <translation>重命名此部件…</translation>
    </message>
    <message>
        <source>The part&apos;s name:</source>
        <translation>部件名称：</translation>
    </message>
    <message>
        <source>Dissolve This Part</source>
        <translation>解散此部件</translation>
    </message>
    <message>
        <source>Dissolve a part</source>
        <translation>解散部件</translation>
    </message>
    <message>
        <source>Open a Copy of This Part</source>
        <translation>打开此部件的副本</translation>
    </message>
</context>
<context>
    <name>gadgetry::CampaignDialog</name>
    <message>
        <source>Test This Reduction</source>
        <translation>测试此归约</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Each random instance is solved, reduced, and solved again from the bare board. The two answers must agree.</source>
        <translation>每个随机实例先求解，再归约，然后仅凭棋盘重新求解。两个答案必须一致。</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>实例数</translation>
    </message>
    <message>
        <source>Variables, at most</source>
        <translation>变量数上限</translation>
    </message>
    <message>
        <source>Nodes, at most</source>
        <translation>节点数上限</translation>
    </message>
    <message>
        <source>First seed</source>
        <translation>起始种子</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>测试中…</translation>
    </message>
    <message>
        <source>Agree: %L1 · Disagree: %L2 · Unknown: %L3</source>
        <translation>一致：%L1 · 不一致：%L2 · 未知：%L3</translation>
    </message>
    <message>
        <source>Agreed by replaying the translated solution, not by search: %L1</source>
        <translation>通过重放转换后的解（而非搜索）得出一致：%L1</translation>
    </message>
    <message>
        <source>Shrinking a disagreement…</source>
        <translation>正在缩小不一致的实例…</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>未测试</translation>
    </message>
    <message>
        <source>✕ The answers differ</source>
        <translation>✕ 答案不同</translation>
    </message>
    <message>
        <source>Source: %1. Board: %2. The instance was made as small as it would go, and is open in a new tab.</source>
        <translation>源实例：%1。棋盘：%2。该实例已尽量缩小，并在新标签页中打开。</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>No disagreement was found, but not every instance was decided. Unknown is not agreement.</source>
        <translation>未发现不一致，但并非每个实例都已判定。未知不等于一致。</translation>
    </message>
    <message>
        <source>✓ All agree</source>
        <translation>✓ 全部一致</translation>
    </message>
    <message>
        <source>That is evidence about these instances, and no proof of the reduction.</source>
        <translation>这只是关于这些实例的证据，不是对归约的证明。</translation>
    </message>
    <message>
        <source>Seconds per search</source>
        <translation>每次搜索秒数</translation>
    </message>
</context>
<context>
    <name>gadgetry::CandidateStrip</name>
    <message>
        <source>Each candidate appears here while the search runs.</source>
        <translation>搜索时，每个候选都会显示在这里。</translation>
    </message>
    <message>
        <source>What the check said</source>
        <translation>检验结论</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Candidate %L1</source>
        <translation>候选 %L1</translation>
    </message>
    <message>
        <source>%L1. %2</source>
        <translation>%L1. %2</translation>
    </message>
    <message>
        <source>It meets its contract.</source>
        <translation>它满足契约。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The result, tidied up and checked.</source>
        <translation>结果，已整理并通过检验。</translation>
    </message>
</context>
<context>
    <name>gadgetry::Canvas</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Show the whole board</source>
        <translation>显示整个棋盘</translation>
    </message>
    <message>
        <source>Show the same position in another dress</source>
        <translation>以另一种外观显示同一局面</translation>
    </message>
    <message>
        <source>Show coordinates, where the hexes are large enough</source>
        <translation>在六角格足够大时显示坐标</translation>
    </message>
    <message>
        <source>q, r</source>
        <translation>q, r</translation>
    </message>
</context>
<context>
    <name>gadgetry::ChoiceBar</name>
    <message>
        <source>This play has left the construction.</source>
        <translation>这局走法已偏离构造。</translation>
    </message>
    <message>
        <source>%1 chooses. %2</source>
        <translation>由%1选择。%2</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Choose again</source>
        <translation>重新选择</translation>
    </message>
    <message>
        <source>After some forced moves, %1 chooses. %2</source>
        <translation>几步被迫的走法之后，由%1选择。%2</translation>
    </message>
    <message>
        <source>From here the construction needs no further choice.</source>
        <translation>从这里起，构造不再需要选择。</translation>
    </message>
</context>
<context>
    <name>gadgetry::ClockBar</name>
    <message>
        <source>One tick</source>
        <translation>走一拍</translation>
    </message>
    <message>
        <source>Let one tick pass (Space)</source>
        <translation>经过一拍（空格）</translation>
    </message>
    <message>
        <source>Play in real time, or pause (P)</source>
        <translation>实时游玩或暂停（P）</translation>
    </message>
    <message>
        <source>Take the ticks back, one after another</source>
        <translation>逐拍回退</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed %L1×</source>
        <translation>速度 %L1×</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>倒回</translation>
    </message>
    <message>
        <source>P pauses.</source>
        <translation>按 P 暂停。</translation>
    </message>
    <message>
        <source>P starts the clock.</source>
        <translation>按 P 启动时钟。</translation>
    </message>
    <message>
        <source>Paused: each key is one tick. P runs on.</source>
        <translation>已暂停：每按一键走一拍。按 P 继续。</translation>
    </message>
    <message>
        <source>An arrow key starts the clock.</source>
        <translation>按方向键启动时钟。</translation>
    </message>
    <message>
        <source>The Home key goes back to the start.</source>
        <translation>按 Home 键回到开头。</translation>
    </message>
</context>
<context>
    <name>gadgetry::CommandSearch</name>
    <message>
        <source>Search Commands</source>
        <translation>搜索命令</translation>
    </message>
    <message>
        <source>Type a few letters of a command, an example or a lesson</source>
        <translation>输入命令、示例或课程的几个字</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>No command has all of these words.</source>
        <translation>没有命令包含所有这些词。</translation>
    </message>
</context>
<context>
    <name>gadgetry::CommitmentPanel</name>
    <message>
        <source>Play this reply</source>
        <translation>走此应着</translation>
    </message>
    <message>
        <source>Restricted player</source>
        <translation>受限玩家</translation>
    </message>
    <message>
        <source>One side discloses a strategy and keeps to it. The engine finds the best reply.</source>
        <translation>一方公开策略并始终遵守。引擎寻找最佳应着。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The proof&apos;s strategy</source>
        <translation>证明中的策略</translation>
    </message>
    <message>
        <source>A saved strategy…</source>
        <translation>已保存的策略…</translation>
    </message>
    <message>
        <source>Open a strategy, or a document that was saved with its proof</source>
        <translation>打开策略，或连同证明一起保存的文档</translation>
    </message>
</context>
<context>
    <name>gadgetry::ContractDialog</name>
    <message>
        <source>State the Contract</source>
        <translation>设定契约</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Use this contract</source>
        <translation>使用此契约</translation>
    </message>
    <message>
        <source>Add a transition</source>
        <translation>添加转移</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Start from what was found</source>
        <translation>从实际行为开始</translation>
    </message>
    <message>
        <source>Formulas over the signals (%1), each true while it is on. One signal or hidden bit changes at a time.</source>
        <translation>关于信号（%1）的公式，信号开启时为真。每次只改变一个信号或隐藏位。</translation>
    </message>
    <message>
        <source>Always true</source>
        <translation>恒为真</translation>
    </message>
    <message>
        <source>Hidden bits</source>
        <translation>隐藏位</translation>
    </message>
    <message>
        <source>Changes only while</source>
        <translation>改变的前提</translation>
    </message>
    <message>
        <source>Possible while</source>
        <translation>可行的条件</translation>
    </message>
    <message>
        <source>none, or names such as: m p</source>
        <translation>留空，或填名称，如：m p</translation>
    </message>
    <message>
        <source>a line each, such as m: unlock</source>
        <translation>每行一条，如 m: unlock</translation>
    </message>
    <message>
        <source>a line each, such as a → b: x | y</source>
        <translation>每行一条，如 a → b: x | y</translation>
    </message>
    <message>
        <source>Drag from one state to another to add a transition, or to an empty spot for a new state. Whatever is not listed is a cheat.</source>
        <translation>从一个状态拖到另一个状态可添加转移，拖到空白处可新建状态。未列出的行为均属作弊。</translation>
    </message>
    <message>
        <source>Whatever the rule does not allow is a cheat, and all that it allows is demanded.</source>
        <translation>规则不允许的行为均属作弊，规则允许的行为均须提供。</translation>
    </message>
</context>
<context>
    <name>gadgetry::ContractStrip</name>
    <message>
        <source>Checking…</source>
        <translation>检验中…</translation>
    </message>
    <message>
        <source>Contract: what the gadget must do, seen from its ports</source>
        <translation>契约：从端口看，构件必须做到什么</translation>
    </message>
    <message>
        <source>The contract does not fit. This is what the gadget does</source>
        <translation>契约不适用。以下是构件的实际行为</translation>
    </message>
    <message>
        <source>A box is a state. An arrow is a way through, and its label the next state.</source>
        <translation>方框表示状态，箭头表示通路，其标签是下一个状态。</translation>
    </message>
    <message>
        <source>An arrow is a way through.</source>
        <translation>箭头表示通路。</translation>
    </message>
    <message>
        <source>Dashed or grey: allowed, but not demanded.</source>
        <translation>虚线或灰色：允许但不要求。</translation>
    </message>
    <message>
        <source>✕ The gadget allows this, and must not.</source>
        <translation>✕ 构件允许这样做，但不应允许。</translation>
    </message>
    <message>
        <source>? The gadget fails to offer this.</source>
        <translation>? 构件未能提供这一项。</translation>
    </message>
    <message>
        <source>The check found no difference.</source>
        <translation>检查未发现差异。</translation>
    </message>
    <message>
        <source>Behaviour: what the gadget does, seen from its ports</source>
        <translation>行为：从端口看，构件做了什么</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>没有通路。</translation>
    </message>
</context>
<context>
    <name>gadgetry::ContractTable</name>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Demanded</source>
        <translation>必需</translation>
    </message>
    <message>
        <source>Then shows</source>
        <translation>随后显示</translation>
    </message>
    <message>
        <source>Forced by</source>
        <translation>强制方</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>The gadget must offer this. Otherwise it only may.</source>
        <translation>构件必须提供此行为。否则只是允许提供。</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>无</translation>
    </message>
    <message>
        <source>First</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>后手</translation>
    </message>
    <message>
        <source>Remove this transition</source>
        <translation>移除此转移</translation>
    </message>
</context>
<context>
    <name>gadgetry::ContractView</name>
    <message>
        <source>Contract</source>
        <translation>契约</translation>
    </message>
</context>
<context>
    <name>gadgetry::DemonstrationView</name>
    <message>
        <source>The move before</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Run or pause this play</source>
        <translation>播放或暂停此走法</translation>
    </message>
    <message>
        <source>The next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Play it yourself</source>
        <translation>自己试玩</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>悔一步</translation>
    </message>
    <message>
        <source>Open as a board</source>
        <translation>作为棋盘打开</translation>
    </message>
    <message>
        <source>In a tab of its own, with the engine</source>
        <translation>在单独的标签页中打开，并可使用引擎</translation>
    </message>
    <message>
        <source>Watch again</source>
        <translation>再看一遍</translation>
    </message>
    <message>
        <source>Trying every play of this gadget…</source>
        <translation>正在尝试此构件的所有走法…</translation>
    </message>
    <message>
        <source>There is no play to show</source>
        <translation>没有可展示的走法</translation>
    </message>
    <message>
        <source>Why is this here?</source>
        <translation>它为什么在这里？</translation>
    </message>
    <message>
        <source>Taking it away, and checking the rest…</source>
        <translation>正在拿走它并检查其余部分…</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Around the gadget is its rig: a board that leads to each of its ports.</source>
        <translation>构件周围是它的测试台：一块通向各端口的棋盘。</translation>
    </message>
    <message>
        <source>This is the gadget alone. Click any piece to ask why it is there.</source>
        <translation>这是单独的构件。点击任一棋子可询问它为何在此。</translation>
    </message>
    <message>
        <source>There is no level to win here. Try to break the gadget&apos;s contract.</source>
        <translation>这里没有要赢的关卡。试着打破构件的契约。</translation>
    </message>
    <message>
        <source>There is no level to win here. Get through the gadget as its plays do (%1), or try to cheat.</source>
        <translation>这里没有要赢的关卡。像演示那样通过构件（%1），或者试着作弊。</translation>
    </message>
    <message>
        <source>Click what is marked to move it.</source>
        <translation>点击有标记之处即可走棋。</translation>
    </message>
    <message>
        <source>Use the arrow keys, or click a cell.</source>
        <translation>使用方向键，或点击一个格子。</translation>
    </message>
</context>
<context>
    <name>gadgetry::DocumentModel</name>
    <message>
        <source>Rebuild the board</source>
        <translation>重建棋盘</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>修改规则</translation>
    </message>
</context>
<context>
    <name>gadgetry::DocumentTab</name>
    <message>
        <source>Gadgetry document (%1)</source>
        <translation>Gadgetry 文档 (%1)</translation>
    </message>
    <message>
        <source>All that Gadgetry opens (%1)</source>
        <translation>Gadgetry 可打开的所有文件 (%1)</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>No copy is being kept for recovery. %1</source>
        <translation>当前未保留恢复副本。%1</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存中…</translation>
    </message>
    <message>
        <source>The document was not saved.</source>
        <translation>文档未保存。</translation>
    </message>
    <message>
        <source>Lesson (*.lesson)</source>
        <translation>课程 (*.lesson)</translation>
    </message>
    <message>
        <source>“%1” may hold more than Gadgetry has read from it, such as comments, colours or further graphs. Replacing it loses them.</source>
        <translation>“%1”可能含有 Gadgetry 未读取的内容，例如注释、颜色或其他图。替换它会丢失这些内容。</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1（已恢复）</translation>
    </message>
    <message>
        <source>A copy was written to “%1”. %2</source>
        <translation>已将副本写入“%1”。%2</translation>
    </message>
    <message>
        <source>%1 All of that is still in “%2”.</source>
        <translation>%1这些内容仍保存在“%2”中。</translation>
    </message>
    <message>
        <source>%1 This tab is therefore still unsaved.</source>
        <translation>%1因此此标签页仍未保存。</translation>
    </message>
    <message>
        <source>The drawing has changed, so its moves and comments are gone. Undo brings them back.</source>
        <translation>图已更改，原有的着法和评注随之清除。撤销可恢复它们。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Export the Rules and the Level</source>
        <translation>导出规则和关卡</translation>
    </message>
    <message>
        <source>Kit (*.kit)</source>
        <translation>套件 (*.kit)</translation>
    </message>
</context>
<context>
    <name>gadgetry::EnginePanel</name>
    <message>
        <source>Find the shortest solution</source>
        <translation>寻找最短解</translation>
    </message>
    <message>
        <source>Mark moves won or lost</source>
        <translation>标出着法胜负</translation>
    </message>
    <message>
        <source>Positions: %L1 · %L2 s</source>
        <translation>局面数：%L1 · %L2 秒</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Time and memory limits</source>
        <translation>时间和内存上限</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重放</translation>
    </message>
    <message>
        <source>Animate the solution</source>
        <translation>动画演示解法</translation>
    </message>
    <message>
        <source>Move for me</source>
        <translation>替我走</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源实例</translation>
    </message>
    <message>
        <source>Solve the source</source>
        <translation>求解源实例</translation>
    </message>
    <message>
        <source>The source&apos;s answer carries over, even to a board too large to search.</source>
        <translation>源实例的答案可以迁移，即使棋盘大到无法搜索。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>搜索中…</translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation>尚无结论</translation>
    </message>
    <message>
        <source>At the start: %1</source>
        <translation>开始时：%1</translation>
    </message>
    <message>
        <source>After move %L1: %2</source>
        <translation>第 %L1 步后：%2</translation>
    </message>
    <message>
        <source>proved by search</source>
        <translation>经搜索证明</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>检验中…</translation>
    </message>
    <message>
        <source>Not checked. %1</source>
        <translation>未检验。%1</translation>
    </message>
    <message>
        <source>✕ %1 The play: %2</source>
        <translation>✕ %1对局过程：%2</translation>
    </message>
    <message>
        <source>The board has been edited, so nothing carries over.</source>
        <translation>棋盘已被编辑，因此无法迁移任何结论。</translation>
    </message>
    <message>
        <source>The board and its source disagree. %1</source>
        <translation>棋盘与其源实例不一致。%1</translation>
    </message>
    <message>
        <source>Carried over to the start of this board: %1. That rests on the reduction, not on a search of the board.</source>
        <translation>迁移到此棋盘初始局面的结论：%1。其依据是归约，而非对棋盘的搜索。</translation>
    </message>
    <message>
        <source>Go back to before it</source>
        <translation>回到该步之前</translation>
    </message>
    <message>
        <source>Follow its solution</source>
        <translation>跟随其解法</translation>
    </message>
    <message>
        <source>%1 needed: %L2, and no fewer.</source>
        <translation>所需%1：%L2，不能更少。</translation>
    </message>
    <message>
        <source>%1 in this solution: %L2.</source>
        <translation>此解的%1：%L2。</translation>
    </message>
    <message>
        <source>It was unsolvable from the start.</source>
        <translation>从一开始就无解。</translation>
    </message>
    <message>
        <source>It was lost at move %L1. Before that move it could still be solved.</source>
        <translation>第 %L1 步导致无解。在这一步之前仍然有解。</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>What do you think?</source>
        <translation>你认为呢？</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ 正确</translation>
    </message>
    <message>
        <source>✕ Not so</source>
        <translation>✕ 不对</translation>
    </message>
    <message>
        <source>Best reply</source>
        <translation>最佳应着</translation>
    </message>
    <message>
        <source>proved by search, with one side committed</source>
        <translation>经搜索证明（一方已承诺策略）</translation>
    </message>
    <message>
        <source>Guess first, then reveal</source>
        <translation>先猜后揭晓</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>下到终局</translation>
    </message>
    <message>
        <source>Margin under best play: %L1.</source>
        <translation>最佳走法下的分差：%L1。</translation>
    </message>
    <message>
        <source>What is counted: %1</source>
        <translation>计数对象：%1</translation>
    </message>
    <message>
        <source>Not checked.</source>
        <translation>未检查。</translation>
    </message>
    <message>
        <source>✓ Checked. %1</source>
        <translation>✓ 已检查。%1</translation>
    </message>
</context>
<context>
    <name>gadgetry::ExplanationView</name>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Point at a line to see it on the board. Click to play it.</source>
        <translation>指向某一行可在棋盘上查看，点击可播放。</translation>
    </message>
</context>
<context>
    <name>gadgetry::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>The board as shown</source>
        <translation>当前显示的棋盘</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>The strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>导出中…</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Black and white, for print</source>
        <translation>黑白，用于打印</translation>
    </message>
    <message>
        <source>The contract</source>
        <translation>契约</translation>
    </message>
    <message>
        <source>A play, as numbered arrows</source>
        <translation>一段走法：带编号的箭头</translation>
    </message>
    <message>
        <source>A play, as a strip of boards</source>
        <translation>一段走法：连续的棋盘图</translation>
    </message>
    <message>
        <source>A play, as an animation</source>
        <translation>一段走法：动画</translation>
    </message>
    <message>
        <source>Which play</source>
        <translation>哪段走法</translation>
    </message>
    <message>
        <source>The schematic</source>
        <translation>示意图</translation>
    </message>
    <message>
        <source>Slides, or a web page to play</source>
        <translation>幻灯片或可试玩的网页</translation>
    </message>
    <message>
        <source>A handout</source>
        <translation>讲义</translation>
    </message>
    <message>
        <source>A worksheet and its key</source>
        <translation>练习卷及其答案</translation>
    </message>
    <message>
        <source>Web page (HTML)</source>
        <translation>网页 (HTML)</translation>
    </message>
    <message>
        <source>The key goes to “%1”, which exists already.</source>
        <translation>答案将写入“%1”，而该文件已存在。</translation>
    </message>
    <message>
        <source>Saved as %1, and the key as %2</source>
        <translation>已保存为 %1，答案保存为 %2</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Names of ports and gadgets</source>
        <translation>端口和构件的名称</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Outlines of gadgets</source>
        <translation>构件轮廓</translation>
    </message>
</context>
<context>
    <name>gadgetry::FormulaEditor</name>
    <message>
        <source>How to type it</source>
        <translation>输入方法</translation>
    </message>
    <message>
        <source>The symbols themselves work too, and quantifiers may stand anywhere. QDIMACS, DIMACS and QCIR files open from the File menu.</source>
        <translation>也可直接输入符号，量词可放在任何位置。QDIMACS、DIMACS 和 QCIR 文件可从“文件”菜单打开。</translation>
    </message>
    <message>
        <source>Variables: %L1 · Clauses: %L2</source>
        <translation>变量：%L1 · 子句：%L2</translation>
    </message>
    <message>
        <source>Variables: %L1 · Not in CNF</source>
        <translation>变量：%L1 · 非 CNF</translation>
    </message>
    <message>
        <source>%1. Choose Play to play it, or Watch to see it become a board.</source>
        <translation>%1。选择“试玩”来玩，或选择“观看”看它如何变成棋盘。</translation>
    </message>
    <message>
        <source>Change the formula</source>
        <translation>更改公式</translation>
    </message>
</context>
<context>
    <name>gadgetry::FormulaField</name>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Type a formula, such as  exists x forall y: (x | y) &amp; (x | !y)</source>
        <translation>输入公式，例如  exists x forall y: (x | y) &amp; (x | !y)</translation>
    </message>
    <message>
        <source>Write exists, forall, ! for not, &amp; for and, | for or, -&gt; for implies, &lt;-&gt; for equivalent, and xor. Unicode and LaTeX work too.</source>
        <translation>可写 exists、forall 和 xor，! 表示非，&amp; 表示与，| 表示或，-&gt; 表示蕴涵，&lt;-&gt; 表示等价。也支持 Unicode 和 LaTeX。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量数</translation>
    </message>
    <message>
        <source>Clauses</source>
        <translation>子句数</translation>
    </message>
    <message>
        <source>Next seed</source>
        <translation>下一个种子</translation>
    </message>
    <message>
        <source>Made from seed %1.</source>
        <translation>由种子 %1 生成。</translation>
    </message>
    <message>
        <source>Make the formula</source>
        <translation>生成公式</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>A random formula. The arrow sets its size and seed.</source>
        <translation>随机公式。用箭头可设置其规模和种子。</translation>
    </message>
    <message>
        <source>This formula is too long to edit here. Typing replaces it.</source>
        <translation>此公式太长，无法在此编辑。输入内容会将其替换。</translation>
    </message>
    <message>
        <source>This is too long to type. Save it as a .qbf file and open that.</source>
        <translation>内容太长，无法直接输入。请保存为 .qbf 文件后打开。</translation>
    </message>
    <message>
        <source>%1 The last complete formula stays in use.</source>
        <translation>%1仍使用上一个完整的公式。</translation>
    </message>
</context>
<context>
    <name>gadgetry::FormulaView</name>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Comes in a later step</source>
        <translation>将在后续步骤中出现</translation>
    </message>
</context>
<context>
    <name>gadgetry::GadgetSearch</name>
    <message>
        <source>Shrink the gadget</source>
        <translation>缩小构件</translation>
    </message>
    <message>
        <source>Complete the gadget</source>
        <translation>补全构件</translation>
    </message>
</context>
<context>
    <name>gadgetry::GameCard</name>
    <message>
        <source>Play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>See a reduction build its board, gadget by gadget</source>
        <translation>观看归约如何逐个构件地搭建棋盘</translation>
    </message>
</context>
<context>
    <name>gadgetry::GraphEditor</name>
    <message>
        <source>Click to add a node. Drag from a node to add an edge.</source>
        <translation>点击添加节点。从节点拖动添加边。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Untangle</source>
        <translation>理顺</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Click to add a node. Drag from a node to add an edge; drag away and back for a loop.</source>
        <translation>点击添加节点。从节点拖动添加边；拖出再拖回可添加自环。</translation>
    </message>
    <message>
        <source>%1 Click a node to put it there.</source>
        <translation>%1点击节点即可放置。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Click or drag over nodes and edges to delete them.</source>
        <translation>点击或拖过节点和边即可删除。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Put nodes on a grid as they are added and moved</source>
        <translation>添加和移动节点时对齐到网格</translation>
    </message>
    <message>
        <source>Redraw the graph, without crossings if it is planar</source>
        <translation>重绘此图；若为平面图则不含交叉</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>显示原因</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选内容</translation>
    </message>
    <message>
        <source>Nodes: %L1 · Edges: %L2</source>
        <translation>节点：%L1 · 边：%L2</translation>
    </message>
    <message>
        <source>Testing planarity…</source>
        <translation>正在测试平面性…</translation>
    </message>
    <message>
        <source>✓ Planar</source>
        <translation>✓ 平面图</translation>
    </message>
    <message>
        <source>✕ Not planar</source>
        <translation>✕ 非平面图</translation>
    </message>
    <message>
        <source>Untangle draws it without crossings.</source>
        <translation>“理顺”可将其画成无交叉的图。</translation>
    </message>
    <message>
        <source>It contains a subdivided %1, which no drawing can uncross.</source>
        <translation>它含有 %1 的细分，任何画法都无法消除其交叉。</translation>
    </message>
    <message>
        <source>The graph would grow past the limits.</source>
        <translation>图的规模将超过上限。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Click an edge to turn it round in the drawing.</source>
        <translation>点击边可在图中反转其方向。</translation>
    </message>
    <message>
        <source>%1 Click a node to put it there, and again to take it off.</source>
        <translation>%1点击节点放置，再次点击移除。</translation>
    </message>
    <message>
        <source>%1 Click an edge to mark it so, and again to take the mark off.</source>
        <translation>%1点击边加上此标记，再次点击取消。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Drag a node to move it, or drag round several. Shift adds to the selection. The right button pans, or gives a menu.</source>
        <translation>拖动节点可移动它，或框选多个节点。按住 Shift 可加选。右键可平移或打开菜单。</translation>
    </message>
    <message>
        <source>To wire gadgets together, take the Add tool and drag from one loose end to another.</source>
        <translation>要连接构件，请用“添加”工具从一个悬空端拖到另一个悬空端。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Pick Up as the Brush</source>
        <translation>取作画笔</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Drag from a port of a box, or from a node, to lay a wire. Click to add a node at which wires can meet.</source>
        <translation>从方框的端口或节点拖动以连线。单击可添加供连线汇合的节点。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方框</translation>
    </message>
    <message>
        <source>Click to place the box that is chosen in the panel. With Wire, drag from one of its ports to lay a wire.</source>
        <translation>单击放置面板中所选的方框。用“连线”从它的端口拖动即可连线。</translation>
    </message>
</context>
<context>
    <name>gadgetry::GraphInspector</name>
    <message>
        <source>Click a node or an edge to change it.</source>
        <translation>点击节点或边即可修改。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>That name is empty, or taken already.</source>
        <translation>该名称为空或已被占用。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Change the label</source>
        <translation>更改标签</translation>
    </message>
    <message>
        <source>Change the edge</source>
        <translation>更改边</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>A weight is a number, such as 2 or 0.5.</source>
        <translation>权重是一个数，如 2 或 0.5。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Above 1, this edge stands for a path of that many edges.</source>
        <translation>大于 1 时，此边代表由相应条数的边组成的路径。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Directed</source>
        <translation>有向</translation>
    </message>
    <message>
        <source>Turn it round</source>
        <translation>反转方向</translation>
    </message>
    <message>
        <source>Nodes: %L1</source>
        <translation>节点：%L1</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Mathematics goes between dollars, as in $x_1$.</source>
        <translation>数学公式写在美元符号之间，如 $x_1$。</translation>
    </message>
    <message>
        <source>Edges: %L1</source>
        <translation>边：%L1</translation>
    </message>
    <message>
        <source>Turn the Edge Round</source>
        <translation>反转这条边</translation>
    </message>
    <message>
        <source>Turn the Edges Round</source>
        <translation>反转这些边</translation>
    </message>
    <message>
        <source>Weight: %1</source>
        <translation>权重：%1</translation>
    </message>
    <message>
        <source>the name, or $x_1$</source>
        <translation>名称，或 $x_1$</translation>
    </message>
    <message>
        <source>Turn them round</source>
        <translation>全部反转方向</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Change the box</source>
        <translation>更改方框</translation>
    </message>
    <message>
        <source>at %1 o&apos;clock</source>
        <translation>%1 点钟方向</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>端口 %1</translation>
    </message>
</context>
<context>
    <name>gadgetry::GridEditor</name>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Drag from one end of the line to the other.</source>
        <translation>从线的一端拖到另一端。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Hold Shift to fill the box.</source>
        <translation>从一角拖到对角。按住 Shift 可填充矩形。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Click to fill a region of equal cells.</source>
        <translation>点击以填充由相同格子组成的区域。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Click or drag to clear cells.</source>
        <translation>点击或拖动以清空格子。</translation>
    </message>
    <message>
        <source>Drag from a piece that acts to the piece that it acts on. The same drag again removes the wire.</source>
        <translation>从起控制作用的元素拖到受其控制的元素。再拖一次可移除连线。</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>元素板</translation>
    </message>
    <message>
        <source>Variant to draw</source>
        <translation>要绘制的变体</translation>
    </message>
    <message>
        <source>%1 Place it, then wire it with the tools above the board.</source>
        <translation>%1先放置，再用棋盘上方的工具连线。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>A board has at most %L1 cells.</source>
        <translation>棋盘最多有 %L1 个格子。</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Drag to select, and drag the selection to move it. Change its pieces on the left, or with the right button.</source>
        <translation>拖动以选择，拖动所选内容可移动它。可在左侧或用右键修改其中的棋子。</translation>
    </message>
    <message>
        <source>Choose something on the left, then click or drag on the board. Ctrl+click picks up what is there. The right button pans, or gives a menu.</source>
        <translation>在左侧选择一项，然后在棋盘上点击或拖动。Ctrl+点击可拾取该处的内容。右键可平移或打开菜单。</translation>
    </message>
    <message>
        <source>Pick Up as the Brush</source>
        <translation>取作画笔</translation>
    </message>
    <message>
        <source>Fill with the Brush</source>
        <translation>用画笔填充</translation>
    </message>
</context>
<context>
    <name>gadgetry::GridSelection</name>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
</context>
<context>
    <name>gadgetry::HandTray</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>gadgetry::HandsDialog</name>
    <message>
        <source>Pieces in hand</source>
        <translation>手中棋子</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Empty both</source>
        <translation>清空双方</translation>
    </message>
</context>
<context>
    <name>gadgetry::HexEditor</name>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Click or drag to select, with Shift to add. Drag the selection to move it.</source>
        <translation>点击或拖动以选择，按住 Shift 加选。拖动选区以移动。</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Drag from one end of the line to the other.</source>
        <translation>从线的一端拖到另一端。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Click to fill a region of equal hexes. An empty one must be closed all round.</source>
        <translation>点击以填充由相同六角格组成的区域。空白区域必须四周封闭。</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>叠放</translation>
    </message>
    <message>
        <source>Click to put a piece on top. The pieces that it covers are shown small, the lowest on the left.</source>
        <translation>点击可在顶上放一枚棋子。被压住的棋子以小图显示，最底层的在最左边。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Click or drag to take the top piece off.</source>
        <translation>点击或拖动以拿走最上面的棋子。</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>元素板</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>At (%1, %2), from the top:</source>
        <translation>位于 (%1, %2)，自上而下：</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Choose something on the left, then click or drag on the board. Ctrl+click picks up what is there. The right button pans, or gives a menu.</source>
        <translation>在左侧选择一项，然后在棋盘上点击或拖动。Ctrl+点击可拾取该处的内容。右键可平移或打开菜单。</translation>
    </message>
    <message>
        <source>In hand</source>
        <translation>手中</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Draw Here</source>
        <translation>在此绘制</translation>
    </message>
    <message>
        <source>Pick Up as the Brush</source>
        <translation>取作画笔</translation>
    </message>
    <message>
        <source>Fill with the Brush</source>
        <translation>用画笔填充</translation>
    </message>
</context>
<context>
    <name>gadgetry::HexSelection</name>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
</context>
<context>
    <name>gadgetry::HomePage</name>
    <message>
        <source>Gadgetry</source>
        <translation>Gadgetry</translation>
    </message>
    <message>
        <source>Hardness proofs for games that you can watch, play and check.</source>
        <translation>可观看、可试玩、可检验的游戏困难性证明。</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>开始导览</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Map of reductions</source>
        <translation>归约地图</translation>
    </message>
    <message>
        <source>No game or lesson has those words.</source>
        <translation>没有游戏或课程包含这些词。</translation>
    </message>
    <message>
        <source>The five papers</source>
        <translation>五篇论文</translation>
    </message>
    <message>
        <source>Each of these games is PSPACE-hard: at least as hard as deciding a formula with ∀ and ∃.</source>
        <translation>这些游戏都是 PSPACE 困难的：至少与判定含 ∀ 和 ∃ 的公式一样难。</translation>
    </message>
    <message>
        <source>Search games, authors and lessons</source>
        <translation>搜索游戏、作者和课程</translation>
    </message>
    <message>
        <source>Your recent files will be here. A formula, a graph, a level, a game record or a lesson can be dropped on this window.</source>
        <translation>最近的文件会显示在这里。可以把公式、图、关卡、棋谱或课程拖到此窗口上。</translation>
    </message>
    <message>
        <source>Watch a proof</source>
        <translation>观看证明</translation>
    </message>
    <message>
        <source>See a formula become a board, gadget by gadget, and why that makes the game hard.</source>
        <translation>看一个公式如何逐个构件地变成棋盘，以及这为何说明游戏很难。</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>玩一个游戏</translation>
    </message>
    <message>
        <source>Draw a board</source>
        <translation>绘制棋盘</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Solve a puzzle, play against the engine, or draw a position and ask who wins.</source>
        <translation>解谜题、与引擎对弈，或画一个局面并询问谁会赢。</translation>
    </message>
    <message>
        <source>New gadget</source>
        <translation>新建构件</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Find the cheat</source>
        <translation>找出作弊方法</translation>
    </message>
    <message>
        <source>Let the engine find one</source>
        <translation>让引擎来找一个</translation>
    </message>
    <message>
        <source>Design a gadget</source>
        <translation>设计构件</translation>
    </message>
    <message>
        <source>A gadget is a piece of a board that does one job. Draw one, and learn at once whether it works.</source>
        <translation>构件是棋盘上完成一项任务的一部分。画一个，立刻知道它是否有效。</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>构件库</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>自己的游戏</translation>
    </message>
    <message>
        <source>Open a PuzzleScript file…</source>
        <translation>打开 PuzzleScript 文件…</translation>
    </message>
    <message>
        <source>Your proofs</source>
        <translation>你的证明</translation>
    </message>
    <message>
        <source>Prove a game hard</source>
        <translation>证明游戏是困难的</translation>
    </message>
</context>
<context>
    <name>gadgetry::KitCard</name>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>gadgetry::KitPage</name>
    <message>
        <source>Kind of proof</source>
        <translation>证明类型</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A kit is the few gadgets that a theorem asks of a game. Fill each role below, and Gadgetry builds the levels of the proof from them.</source>
        <translation>套件是定理要求游戏具备的少数几个构件。填好下面的每个角色，Gadgetry 就会用它们搭建证明所需的关卡。</translation>
    </message>
    <message>
        <source>Watch the reduction</source>
        <translation>观看归约</translation>
    </message>
    <message>
        <source>Write the article…</source>
        <translation>写出文章…</translation>
    </message>
    <message>
        <source>Test on random input…</source>
        <translation>随机测试…</translation>
    </message>
    <message>
        <source>Save this kit…</source>
        <translation>保存套件…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>What the proof relies on</source>
        <translation>证明依赖的条件</translation>
    </message>
    <message>
        <source>That gadget was not taken: the kit&apos;s other gadgets do not exist under its rules.</source>
        <translation>未采用该构件：套件中的其他构件在它的规则下不存在。</translation>
    </message>
    <message>
        <source>That gadget was not taken: no player walks through the gadgets of its game.</source>
        <translation>未采用该构件：它的游戏中没有玩家穿行于构件。</translation>
    </message>
    <message>
        <source>A proof for %1</source>
        <translation>%1 的证明</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>出处：%1</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Each gadget is tried in every way in which a level can hold it.</source>
        <translation>每个构件在关卡中可能的每种摆法都会被检查。</translation>
    </message>
    <message>
        <source>✓ This is a proof</source>
        <translation>✓ 这是一个证明</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Not a proof yet</source>
        <translation>还不是证明</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>▶ Show how it fails</source>
        <translation>▶ 演示如何失败</translation>
    </message>
    <message>
        <source>Cited, and not checked here</source>
        <translation>引用的结论，此处未检查</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>必需</translation>
    </message>
    <message>
        <source>✓ Found for you</source>
        <translation>✓ 已自动找到</translation>
    </message>
    <message>
        <source>✓ Works</source>
        <translation>✓ 可用</translation>
    </message>
    <message>
        <source>✕ Fails</source>
        <translation>✕ 失败</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>选取</translation>
    </message>
    <message>
        <source>From the library…</source>
        <translation>从库中…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>从文件…</translation>
    </message>
    <message>
        <source>Let the engine find one</source>
        <translation>让引擎寻找</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Pick a Gadget</source>
        <translation>选取构件</translation>
    </message>
    <message>
        <source>Gadget (*.gadgetry)</source>
        <translation>构件 (*.gadgetry)</translation>
    </message>
</context>
<context>
    <name>gadgetry::KitTab</name>
    <message>
        <source>A proof for %1</source>
        <translation>%1 的证明</translation>
    </message>
    <message>
        <source>proof</source>
        <translation>proof</translation>
    </message>
    <message>
        <source>Save the Kit</source>
        <translation>保存套件</translation>
    </message>
    <message>
        <source>Kit (*.kit)</source>
        <translation>套件 (*.kit)</translation>
    </message>
    <message>
        <source>The kit was not saved.</source>
        <translation>套件未保存。</translation>
    </message>
    <message>
        <source>Saved. The proof is now on Home and on the map.</source>
        <translation>已保存。该证明现已出现在主页和地图上。</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>Write the Article</source>
        <translation>写出文章</translation>
    </message>
    <message>
        <source>LaTeX article (*.tex)</source>
        <translation>LaTeX 文章 (*.tex)</translation>
    </message>
    <message>
        <source>Writing the article…</source>
        <translation>正在写文章…</translation>
    </message>
    <message>
        <source>The article is in %1. Compile it with pdflatex.</source>
        <translation>文章已写入 %1。请用 pdflatex 编译。</translation>
    </message>
    <message>
        <source>The article was not written.</source>
        <translation>文章未写出。</translation>
    </message>
</context>
<context>
    <name>gadgetry::LabPanel</name>
    <message>
        <source>Ports</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>States: %L1 · %L2 s</source>
        <translation>状态数：%L1 · %L2 秒</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>契约</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Save to the library…</source>
        <translation>保存到库…</translation>
    </message>
    <message>
        <source>Build a reduction with this gadget in the place of a built-in one</source>
        <translation>用此构件代替内置构件来构建归约</translation>
    </message>
    <message>
        <source>No reduction takes gadgets of this game</source>
        <translation>没有归约使用此游戏的构件</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The gadget&apos;s name in your library:</source>
        <translation>构件在库中的名称：</translation>
    </message>
    <message>
        <source>✓ It is in the library now.</source>
        <translation>✓ 已存入库中。</translation>
    </message>
    <message>
        <source>Change the contract</source>
        <translation>更改契约</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>检验中…</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>未就绪</translation>
    </message>
    <message>
        <source>✓ Meets its contract</source>
        <translation>✓ 满足契约</translation>
    </message>
    <message>
        <source>States explored: %L1</source>
        <translation>已探索状态数：%L1</translation>
    </message>
    <message>
        <source>✕ Fails</source>
        <translation>✕ 未通过</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>This gadget is too large to check as you draw. Press Check.</source>
        <translation>此构件太大，无法边画边检验。请点击“检验”。</translation>
    </message>
    <message>
        <source>Change a condition</source>
        <translation>更改条件</translation>
    </message>
    <message>
        <source>As the picture under the drawing shows.</source>
        <translation>如绘图下方的图所示。</translation>
    </message>
    <message>
        <source>▶ Show how it works</source>
        <translation>▶ 演示它如何工作</translation>
    </message>
    <message>
        <source>▶ Show how it fails</source>
        <translation>▶ 演示它如何失效</translation>
    </message>
    <message>
        <source>Start from a template…</source>
        <translation>从模板开始…</translation>
    </message>
    <message>
        <source>Make this the contract</source>
        <translation>以此为契约</translation>
    </message>
    <message>
        <source>Start from a template</source>
        <translation>从模板开始</translation>
    </message>
    <message>
        <source>A contract says what the gadget must do. Choose one to have it checked.</source>
        <translation>契约规定构件必须做什么。选择一个即可进行检查。</translation>
    </message>
    <message>
        <source>No ports yet</source>
        <translation>还没有端口</translation>
    </message>
    <message>
        <source>Draw the gadget. Then mark its ports, the places where it meets the outside, with the Port tool.</source>
        <translation>先画出构件，再用“端口”工具标出它与外界相接的位置。</translation>
    </message>
    <message>
        <source>No contract yet</source>
        <translation>还没有契约</translation>
    </message>
    <message>
        <source>Every play was explored. The picture under the drawing shows what the gadget does.</source>
        <translation>已探索所有对局。图下方的画面显示构件的行为。</translation>
    </message>
    <message>
        <source>Use in a reduction</source>
        <translation>用于归约</translation>
    </message>
    <message>
        <source>In place of %1 (same contract)</source>
        <translation>替代%1（契约相同）</translation>
    </message>
    <message>
        <source>In place of %1 (another contract; ports: %2)</source>
        <translation>替代%1（契约不同；端口：%2）</translation>
    </message>
    <message>
        <source>The letters belong to the parts. Mark where the whole meets the outside, with the Port tool.</source>
        <translation>这些字母属于各部件。请用端口工具标出整体与外界相接之处。</translation>
    </message>
</context>
<context>
    <name>gadgetry::LectureView</name>
    <message>
        <source>One moment…</source>
        <translation>请稍候…</translation>
    </message>
</context>
<context>
    <name>gadgetry::LensBar</name>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
</context>
<context>
    <name>gadgetry::LessonCommands</name>
    <message>
        <source>&amp;New Lesson</source>
        <translation>新建课程(&amp;N)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>打开中…</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>文件未打开。</translation>
    </message>
    <message>
        <source>A new lesson</source>
        <translation>新建课程</translation>
    </message>
    <message>
        <source>Add This View</source>
        <translation>添加此视图</translation>
    </message>
    <message>
        <source>Which lesson does it go to? It comes after the page that is open there.</source>
        <translation>要加入哪节课程？它将排在该课程当前页之后。</translation>
    </message>
</context>
<context>
    <name>gadgetry::LessonForm</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Speaker notes</source>
        <translation>演讲者备注</translation>
    </message>
    <message>
        <source>Keep the board as it is now</source>
        <translation>保留棋盘当前状态</translation>
    </message>
    <message>
        <source>Keep it as the answer</source>
        <translation>保留为答案</translation>
    </message>
    <message>
        <source>Add a text page</source>
        <translation>添加文本页</translation>
    </message>
    <message>
        <source>Move this page earlier</source>
        <translation>前移此页</translation>
    </message>
    <message>
        <source>Move this page later</source>
        <translation>后移此页</translation>
    </message>
    <message>
        <source>Remove this page</source>
        <translation>移除此页</translation>
    </message>
    <message>
        <source>Add a picture…</source>
        <translation>添加图片…</translation>
    </message>
    <message>
        <source>Add a Picture</source>
        <translation>添加图片</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.svg)</source>
        <translation>图片 (*.png *.jpg *.jpeg *.svg)</translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>The page&apos;s title</source>
        <translation>页面标题</translation>
    </message>
    <message>
        <source>Markdown, such as **bold** or a list, and mathematics such as $2^n$</source>
        <translation>Markdown，例如 **粗体** 或列表，以及 $2^n$ 这样的数学式</translation>
    </message>
    <message>
        <source>Add a page</source>
        <translation>添加页面</translation>
    </message>
    <message>
        <source>Remove a page</source>
        <translation>删除页面</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Keep the board</source>
        <translation>保留棋盘</translation>
    </message>
    <message>
        <source>Move a page</source>
        <translation>移动页面</translation>
    </message>
    <message>
        <source>The picture was not added.</source>
        <translation>未能添加图片。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>gadgetry::LessonTab</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Lesson (*.lesson)</source>
        <translation>课程 (*.lesson)</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存中…</translation>
    </message>
    <message>
        <source>The lesson was not saved.</source>
        <translation>课程未保存。</translation>
    </message>
    <message>
        <source>Building boards of growing size…</source>
        <translation>正在构建规模递增的棋盘…</translation>
    </message>
    <message>
        <source>Save my answers (%1 of %2)…</source>
        <translation>保存我的回答（%1/%2）…</translation>
    </message>
    <message>
        <source>Write this page on the left. To add a board, set it up in any tab and choose Lesson ▸ Add This View to My Lesson.</source>
        <translation>请在左侧编写此页。要添加棋盘，请在任一标签页中摆好，然后选择“课程 ▸ 将此视图加入我的课程”。</translation>
    </message>
    <message>
        <source>Further problems: %1.</source>
        <translation>其他问题：%1 个。</translation>
    </message>
    <message>
        <source>The lesson is saved, but needs mending.</source>
        <translation>课程已保存，但需要修改。</translation>
    </message>
    <message>
        <source>The answers were not saved.</source>
        <translation>回答未能保存。</translation>
    </message>
    <message>
        <source>Save My Answers</source>
        <translation>保存我的回答</translation>
    </message>
    <message>
        <source>Your name:</source>
        <translation>您的姓名：</translation>
    </message>
    <message>
        <source>Answers (*.answers)</source>
        <translation>回答 (*.answers)</translation>
    </message>
    <message>
        <source>My answers, to hand in</source>
        <translation>我的答案（用于提交）</translation>
    </message>
    <message>
        <source>Your answers are saved. Hand in the file %1</source>
        <translation>答案已保存。请提交文件 %1</translation>
    </message>
</context>
<context>
    <name>gadgetry::LevelDialog</name>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Open the level</source>
        <translation>打开关卡</translation>
    </message>
    <message>
        <source>Levels: %L1</source>
        <translation>关卡：%L1</translation>
    </message>
</context>
<context>
    <name>gadgetry::LibraryDialog</name>
    <message>
        <source>Show those broken on purpose</source>
        <translation>显示故意出错的构件</translation>
    </message>
    <message>
        <source>Gadget Library</source>
        <translation>构件库</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Gadgets</source>
        <translation>构件</translation>
    </message>
    <message>
        <source>Open in the lab</source>
        <translation>在实验室中打开</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>图章</translation>
    </message>
    <message>
        <source>Stand in</source>
        <translation>替代</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>★ %1</source>
        <translation>★ %1</translation>
    </message>
    <message>
        <source>A file of your library was left out: %1</source>
        <translation>已略过库中的一个文件：%1</translation>
    </message>
    <message>
        <source>It has a contract of its own.</source>
        <translation>它有自定义的契约。</translation>
    </message>
    <message>
        <source>Contract: %1</source>
        <translation>契约：%1</translation>
    </message>
    <message>
        <source>Delete the Gadget</source>
        <translation>删除构件</translation>
    </message>
    <message>
        <source>Delete “%1” from your library?</source>
        <translation>是否从库中删除“%1”？</translation>
    </message>
    <message>
        <source>Start from this</source>
        <translation>以此开始</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Use this</source>
        <translation>使用这个</translation>
    </message>
</context>
<context>
    <name>gadgetry::LimitsDialog</name>
    <message>
        <source>Search limits</source>
        <translation>搜索上限</translation>
    </message>
    <message>
        <source>A search that reaches a limit answers “unknown”.</source>
        <translation>达到上限的搜索会回答“未知”。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
</context>
<context>
    <name>gadgetry::MainWindow</name>
    <message>
        <source>Opening…</source>
        <translation>打开中…</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>文件未打开。</translation>
    </message>
    <message>
        <source>Unsaved work from last time could not be recovered.</source>
        <translation>无法恢复上次未保存的工作。</translation>
    </message>
    <message>
        <source>Gadgetry did not close properly. This unsaved work was recovered.</source>
        <translation>Gadgetry 未正常关闭。已恢复这些未保存的工作。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The board does not fit that game.</source>
        <translation>此棋盘不适用于该游戏。</translation>
    </message>
    <message>
        <source>%1 – Gadgetry</source>
        <translation>%1 – Gadgetry</translation>
    </message>
    <message>
        <source>Gadgetry</source>
        <translation>Gadgetry</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>打开示例(&amp;X)</translation>
    </message>
    <message>
        <source>Index in the file, from 0:</source>
        <translation>文件中的索引（从 0 起）：</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>R&amp;otate</source>
        <translation>旋转(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>镜像(&amp;M)</translation>
    </message>
    <message>
        <source>U&amp;ntangle</source>
        <translation>理顺(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>主页(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>绘制(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>观看(&amp;W)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Whole &amp;Board</source>
        <translation>整个棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>深色(&amp;K)</translation>
    </message>
    <message>
        <source>As the Desk&amp;top</source>
        <translation>跟随桌面(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>求解(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Move for Me</source>
        <translation>替我走(&amp;M)</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Search &amp;Limits…</source>
        <translation>搜索上限(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Use This Board For</source>
        <translation>将此棋盘用于(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Reduce</source>
        <translation>归约(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Gadgetry</source>
        <translation>关于 Gadgetry(&amp;A)</translation>
    </message>
    <message>
        <source>About Gadgetry</source>
        <translation>关于 Gadgetry</translation>
    </message>
    <message>
        <source>Gadgetry %1 makes hardness proofs for games executable.
It is free software under the MIT licence.</source>
        <translation>Gadgetry %1 让游戏的困难性证明可以运行。
它是采用 MIT 许可证的自由软件。</translation>
    </message>
    <message>
        <source>G&amp;adget</source>
        <translation>构件(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;New Gadget</source>
        <translation>新建构件(&amp;N)</translation>
    </message>
    <message>
        <source>My gadget</source>
        <translation>我的构件</translation>
    </message>
    <message>
        <source>&amp;Library…</source>
        <translation>构件库(&amp;L)…</translation>
    </message>
    <message>
        <source>Lift the &amp;Selection into the Lab</source>
        <translation>将选区提取到实验室(&amp;S)</translation>
    </message>
    <message>
        <source>S&amp;tamp…</source>
        <translation>图章(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>检验(&amp;C)</translation>
    </message>
    <message>
        <source>Save to the Li&amp;brary…</source>
        <translation>保存到库(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Test This Reduction…</source>
        <translation>测试此归约(&amp;T)…</translation>
    </message>
    <message>
        <source>Nothing was opened.</source>
        <translation>未打开任何内容。</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Add This View to My Lesson</source>
        <translation>将此视图加入我的课程(&amp;A)</translation>
    </message>
    <message>
        <source>Open from Clip&amp;board</source>
        <translation>从剪贴板打开(&amp;B)</translation>
    </message>
    <message>
        <source>Open Another &amp;Graph or Game of This File…</source>
        <translation>打开此文件中的其他图或对局(&amp;G)…</translation>
    </message>
    <message>
        <source>Open Another</source>
        <translation>打开其他</translation>
    </message>
    <message>
        <source>&amp;Export or Copy a Figure…</source>
        <translation>导出或复制插图(&amp;E)…</translation>
    </message>
    <message>
        <source>Board &amp;Cursor</source>
        <translation>棋盘光标(&amp;C)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Draw on This Position</source>
        <translation>在此局面上绘制(&amp;D)</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>Begin or End a Drag</source>
        <translation>开始或结束拖动</translation>
    </message>
    <message>
        <source>&amp;Map of Reductions…</source>
        <translation>归约地图(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Broken on Purpose</source>
        <translation>故意出错(&amp;B)</translation>
    </message>
    <message>
        <source>%1 →</source>
        <translation>%1 →</translation>
    </message>
    <message>
        <source>&amp;Examples to Complete</source>
        <translation>待补全的示例(&amp;E)</translation>
    </message>
    <message>
        <source>C&amp;omplete</source>
        <translation>补全(&amp;O)</translation>
    </message>
    <message>
        <source>Shrin&amp;k</source>
        <translation>缩小(&amp;K)</translation>
    </message>
    <message>
        <source>Gadgetry did not close properly. This unsaved work on “%1” was recovered. That file has changed since, and stays as it is: Save asks for a new name.</source>
        <translation>Gadgetry 未正常关闭。已恢复对“%1”所做的未保存的工作。该文件此后已被更改，将保持原样：保存时会要求输入新名称。</translation>
    </message>
    <message>
        <source>Further warnings: %1.</source>
        <translation>其他警告：%1 条。</translation>
    </message>
    <message>
        <source>For another, choose File ▸ Open Another Graph or Game of This File.</source>
        <translation>要打开另一局，请选择“文件 ▸ 打开此文件中的其他图或对局”。</translation>
    </message>
    <message>
        <source>True Beside &amp;False…</source>
        <translation>真假对照(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Export an Assignment…</source>
        <translation>导出作业(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Mark a Folder of Answers…</source>
        <translation>批改文件夹中的回答(&amp;M)…</translation>
    </message>
    <message>
        <source>Mark a Folder of Answers</source>
        <translation>批改文件夹中的回答</translation>
    </message>
    <message>
        <source>&amp;Save My Answers…</source>
        <translation>保存我的回答(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Forget My Progress</source>
        <translation>清除我的进度(&amp;F)</translation>
    </message>
    <message>
        <source>No assignment was made.</source>
        <translation>未生成作业。</translation>
    </message>
    <message>
        <source>Which Lesson Do These Files Answer?</source>
        <translation>这些文件回答的是哪节课程？</translation>
    </message>
    <message>
        <source>Lesson (*.lesson)</source>
        <translation>课程 (*.lesson)</translation>
    </message>
    <message>
        <source>Nothing was marked.</source>
        <translation>没有批改任何内容。</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>&amp;Undo: Take Back a Move</source>
        <translation>撤销：悔一步(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo: Play It Again</source>
        <translation>重做：再走一次(&amp;R)</translation>
    </message>
    <message>
        <source>Open T&amp;abs</source>
        <translation>打开的标签页(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Search Commands…</source>
        <translation>搜索命令(&amp;S)…</translation>
    </message>
    <message>
        <source>Close the Others</source>
        <translation>关闭其他标签页</translation>
    </message>
    <message>
        <source>Start from a Tem&amp;plate…</source>
        <translation>从模板开始(&amp;P)…</translation>
    </message>
    <message>
        <source>My gadget %1</source>
        <translation>我的构件 %1</translation>
    </message>
    <message>
        <source>&amp;New Game Against the Engine</source>
        <translation>与引擎开始新对局(&amp;N)</translation>
    </message>
    <message>
        <source>New Gadget under These &amp;Rules</source>
        <translation>按这些规则新建构件(&amp;R)</translation>
    </message>
    <message>
        <source>New Game of &amp;Your Own</source>
        <translation>新建自己的游戏(&amp;Y)</translation>
    </message>
    <message>
        <source>Choose a &amp;Level…</source>
        <translation>选择关卡(&amp;L)…</translation>
    </message>
    <message>
        <source>New Proo&amp;f</source>
        <translation>新建证明(&amp;F)</translation>
    </message>
    <message>
        <source>New Proof for This &amp;Game</source>
        <translation>为此游戏新建证明(&amp;G)</translation>
    </message>
    <message>
        <source>E&amp;xample Proofs</source>
        <translation>示例证明(&amp;X)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>This drawing fills a role in the tab “%1”, which follows each change.</source>
        <translation>此图充当标签页“%1”中的一个角色，那里会跟随每次更改。</translation>
    </message>
</context>
<context>
    <name>gadgetry::ManualDialog</name>
    <message>
        <source>Gadgetry manual</source>
        <translation>Gadgetry 手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>gadgetry::MapDialog</name>
    <message>
        <source>Map of reductions</source>
        <translation>归约地图</translation>
    </message>
    <message>
        <source>What does your game have?</source>
        <translation>你的游戏有哪些要素？</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>No metatheorem applies yet.</source>
        <translation>尚无适用的元定理。</translation>
    </message>
    <message>
        <source>Then a game with these is:</source>
        <translation>那么具有这些要素的游戏是：</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1，依据：%2</translation>
    </message>
    <message>
        <source>Watch the proof</source>
        <translation>观看证明</translation>
    </message>
    <message>
        <source>With “%1” too, %2 would apply.</source>
        <translation>再加上“%1”，%2即可适用。</translation>
    </message>
    <message>
        <source>Read off the open board.</source>
        <translation>从打开的棋盘读出。</translation>
    </message>
</context>
<context>
    <name>gadgetry::MapView</name>
    <message>
        <source>%1 → %2  (%3)</source>
        <translation>%1 → %2（%3）</translation>
    </message>
    <message>
        <source>Click a game or a theorem to watch it. (+2) means two more routes.</source>
        <translation>点击游戏或定理即可观看。(+2) 表示还有两条路线。</translation>
    </message>
</context>
<context>
    <name>gadgetry::MarksTab</name>
    <message>
        <source>Checking every answer by the rules…</source>
        <translation>正在按规则检查每个回答…</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>The chosen answer</source>
        <translation>所选的回答</translation>
    </message>
    <message>
        <source>Click a mark to see the answer, and why it got that mark.</source>
        <translation>点击某个评定，可查看回答及评定理由。</translation>
    </message>
    <message>
        <source>Marks for “%1”</source>
        <translation>“%1”的成绩</translation>
    </message>
    <message>
        <source>Look at the student&apos;s board</source>
        <translation>查看学生的棋盘</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>保存为 CSV…</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>✓ right</source>
        <translation>✓ 正确</translation>
    </message>
    <message>
        <source>✕ wrong</source>
        <translation>✕ 错误</translation>
    </message>
    <message>
        <source>– none</source>
        <translation>– 未答</translation>
    </message>
    <message>
        <source>? unknown</source>
        <translation>? 未知</translation>
    </message>
    <message>
        <source>✎ to read</source>
        <translation>✎ 待阅</translation>
    </message>
    <message>
        <source>≠ other task</source>
        <translation>≠ 别的题目</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Right answers</source>
        <translation>答对数</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Files marked: %1. Damaged or foreign files: %2.</source>
        <translation>已批改的文件：%1 个。损坏或无关的文件：%2 个。</translation>
    </message>
    <message>
        <source>not marked</source>
        <translation>未批改</translation>
    </message>
    <message>
        <source>The student&apos;s answer: %1</source>
        <translation>学生的回答：%1</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>打开中…</translation>
    </message>
    <message>
        <source>Nothing was opened.</source>
        <translation>未打开任何内容。</translation>
    </message>
    <message>
        <source>The marks were not saved.</source>
        <translation>成绩未能保存。</translation>
    </message>
    <message>
        <source>The right answer: %1</source>
        <translation>正确答案：%1</translation>
    </message>
</context>
<context>
    <name>gadgetry::MaterialPicker</name>
    <message>
        <source>Change the allowed pieces</source>
        <translation>更改允许的棋子</translation>
    </message>
</context>
<context>
    <name>gadgetry::MoveList</name>
    <message>
        <source>Legal moves</source>
        <translation>合法着法</translation>
    </message>
    <message>
        <source>Moves that leave the construction: %L1</source>
        <translation>偏离构造的走法：%L1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>gadgetry::MoveTreeView</name>
    <message>
        <source>Moves played</source>
        <translation>已走着法</translation>
    </message>
    <message>
        <source>Comment…</source>
        <translation>评注…</translation>
    </message>
    <message>
        <source>Make This the Main Line</source>
        <translation>设为主线</translation>
    </message>
    <message>
        <source>Delete from Here</source>
        <translation>从这里删除</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评注</translation>
    </message>
    <message>
        <source>Before the first move:</source>
        <translation>第一步之前：</translation>
    </message>
    <message>
        <source>After move %L1:</source>
        <translation>第 %L1 步之后：</translation>
    </message>
    <message>
        <source>Promote a line</source>
        <translation>提升变着</translation>
    </message>
    <message>
        <source>Delete a line</source>
        <translation>删除变着</translation>
    </message>
</context>
<context>
    <name>gadgetry::NotesPanel</name>
    <message>
        <source>Speaker notes</source>
        <translation>演讲者备注</translation>
    </message>
    <message>
        <source>There are no notes here.</source>
        <translation>此处没有备注。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>接下来：%1</translation>
    </message>
</context>
<context>
    <name>gadgetry::PalettePanel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
</context>
<context>
    <name>gadgetry::PlayButtons</name>
    <message>
        <source>Try to cheat</source>
        <translation>试着作弊</translation>
    </message>
    <message>
        <source>More uses</source>
        <translation>更多用法</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用它</translation>
    </message>
</context>
<context>
    <name>gadgetry::PlayPage</name>
    <message>
        <source>Legal moves</source>
        <translation>合法着法</translation>
    </message>
    <message>
        <source>Moves played</source>
        <translation>已走着法</translation>
    </message>
    <message>
        <source>Back to the start (Home)</source>
        <translation>回到开头（Home）</translation>
    </message>
    <message>
        <source>Play it again (Page Down)</source>
        <translation>重走这一步（Page Down）</translation>
    </message>
    <message>
        <source>To the end of this line (End)</source>
        <translation>到此变化的末尾（End）</translation>
    </message>
    <message>
        <source>Not playable yet</source>
        <translation>尚不可玩</translation>
    </message>
    <message>
        <source>Choose Draw to mend it.</source>
        <translation>请选择“绘制”来修正。</translation>
    </message>
    <message>
        <source>Moves: %L1</source>
        <translation>步数：%L1</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>轮到%1</translation>
    </message>
    <message>
        <source>This play has left the construction, so the earlier stages wait. The engine takes over from the source&apos;s strategy.</source>
        <translation>此对局已偏离构造，因此之前的各阶段暂停。引擎将接替源实例的策略。</translation>
    </message>
    <message>
        <source>A draw.</source>
        <translation>平局。</translation>
    </message>
    <message>
        <source>A puzzle has no opponent: it makes the player meet each of the opponent&apos;s choices in turn. The source&apos;s strategy plays on until this one comes up.</source>
        <translation>谜题没有对手：它让玩家依次面对对手的每种选择。源实例的策略会继续走，直到出现这一种。</translation>
    </message>
    <message>
        <source>Make this the target</source>
        <translation>将此设为目标</translation>
    </message>
    <message>
        <source>Choose a target by playing</source>
        <translation>通过试玩选定目标</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Tick %L1</source>
        <translation>第 %L1 拍</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>这一步的评注</translation>
    </message>
    <message>
        <source>Make this the main line</source>
        <translation>设为主线</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>从这一步起删除</translation>
    </message>
    <message>
        <source>One move back (Page Up)</source>
        <translation>后退一步（Page Up）</translation>
    </message>
    <message>
        <source>Draw on this position</source>
        <translation>在此局面上绘制</translation>
    </message>
    <message>
        <source>Make this position the drawing. Undo brings back the old one, with its moves.</source>
        <translation>把此局面设为所绘的图。撤销可恢复原图及其着法。</translation>
    </message>
    <message>
        <source>Take Back</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Back to the Start</source>
        <translation>回到开始</translation>
    </message>
    <message>
        <source>Draw on This Position</source>
        <translation>在此局面上绘制</translation>
    </message>
</context>
<context>
    <name>gadgetry::PlayerChooser</name>
    <message>
        <source>Human</source>
        <translation>人类</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Source&apos;s strategy</source>
        <translation>源实例策略</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>承诺策略</translation>
    </message>
</context>
<context>
    <name>gadgetry::PortList</name>
    <message>
        <source>Mark some with the Port tool above the board.</source>
        <translation>请用棋盘上方的“端口”工具标记端口。</translation>
    </message>
    <message>
        <source>Change the ports</source>
        <translation>更改端口</translation>
    </message>
    <message>
        <source>Name of the port</source>
        <translation>端口名称</translation>
    </message>
    <message>
        <source>side 1</source>
        <translation>第 1 侧</translation>
    </message>
    <message>
        <source>side 2</source>
        <translation>第 2 侧</translation>
    </message>
    <message>
        <source>side 3</source>
        <translation>第 3 侧</translation>
    </message>
    <message>
        <source>side 4</source>
        <translation>第 4 侧</translation>
    </message>
    <message>
        <source>Who leaves on one side can come back only on that side.</source>
        <translation>从某一侧离开后，只能从该侧返回。</translation>
    </message>
    <message>
        <source>in</source>
        <translation>朝内</translation>
    </message>
    <message>
        <source>out</source>
        <translation>朝外</translation>
    </message>
    <message>
        <source>How the edge points at the start</source>
        <translation>边在开始时的指向</translation>
    </message>
    <message>
        <source>→ in</source>
        <translation>→ 朝内</translation>
    </message>
    <message>
        <source>→ out</source>
        <translation>→ 朝外</translation>
    </message>
    <message>
        <source>→ any</source>
        <translation>→ 任意</translation>
    </message>
    <message>
        <source>How the edge must point at the end</source>
        <translation>边在结束时必须的指向</translation>
    </message>
    <message>
        <source>First</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>后手</translation>
    </message>
    <message>
        <source>Who moves first after the token has entered here</source>
        <translation>棋子从此处进入后谁先走</translation>
    </message>
    <message>
        <source>Move up: contracts take the ports in this order</source>
        <translation>上移：契约按此顺序使用端口</translation>
    </message>
    <message>
        <source>Remove this port</source>
        <translation>移除此端口</translation>
    </message>
    <message>
        <source>Outside the gadget, the player can walk between ports of the same side.</source>
        <translation>在构件之外，玩家可以在同一侧的端口之间走动。</translation>
    </message>
    <message>
        <source>Walked through</source>
        <translation>供玩家走过</translation>
    </message>
    <message>
        <source>The ports are ways in and out for the player, and not ends of edges.</source>
        <translation>端口是玩家的出入口，而不是边的端点。</translation>
    </message>
</context>
<context>
    <name>gadgetry::Presentation</name>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Spot&amp;light</source>
        <translation>聚光灯(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Annotate</source>
        <translation>标注(&amp;A)</translation>
    </message>
    <message>
        <source>Speaker &amp;Notes</source>
        <translation>演讲者备注(&amp;N)</translation>
    </message>
    <message>
        <source>Presenting</source>
        <translation>演示中</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Live board</source>
        <translation>可操作棋盘</translation>
    </message>
    <message>
        <source>Play, draw or zoom. The clicker brings the stage back.</source>
        <translation>可试玩、绘制或缩放。按翻页笔即可回到演示画面。</translation>
    </message>
</context>
<context>
    <name>gadgetry::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
</context>
<context>
    <name>gadgetry::QuestionFields</name>
    <message>
        <source>Your answer</source>
        <translation>您的回答</translation>
    </message>
</context>
<context>
    <name>gadgetry::RightPanel</name>
    <message>
        <source>Levels…</source>
        <translation>关卡…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
</context>
<context>
    <name>gadgetry::RouteChooser</name>
    <message>
        <source>No reduction starts from this game</source>
        <translation>没有从此游戏出发的归约</translation>
    </message>
    <message>
        <source>Game ▸ Use This Board For makes it a board of another game. Or choose Watch on the Home page.</source>
        <translation>“游戏 ▸ 将此棋盘用于”可将其变为另一个游戏的棋盘。或在主页选择“观看”。</translation>
    </message>
    <message>
        <source>What shall it become?</source>
        <translation>要把它变成什么？</translation>
    </message>
    <message>
        <source>This board was not built by a reduction</source>
        <translation>此棋盘不是由归约构建的</translation>
    </message>
    <message>
        <source>The reduction opens in a new tab, and unfolds step by step.</source>
        <translation>归约将在新标签页中打开，并逐步展开。</translation>
    </message>
    <message>
        <source>Watch one being built, in a new tab.</source>
        <translation>在新标签页中观看一个棋盘的构建过程。</translation>
    </message>
</context>
<context>
    <name>gadgetry::RuleEditor</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
</context>
<context>
    <name>gadgetry::RulesPane</name>
    <message>
        <source>Add an Object</source>
        <translation>添加物体</translation>
    </message>
    <message>
        <source>The object&apos;s picture, symbol, layer and rule are written into the text, where you can change them. It then appears in the palette.</source>
        <translation>物体的图案、符号、层和规则会写入文本，您可以在那里修改。随后它会出现在调色板中。</translation>
    </message>
    <message>
        <source>Its name, in one word</source>
        <translation>名称（一个词）</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>How to Read a Rule</source>
        <translation>如何读规则</translation>
    </message>
    <message>
        <source>Show the line</source>
        <translation>显示该行</translation>
    </message>
    <message>
        <source>Add an object…</source>
        <translation>添加物体…</translation>
    </message>
    <message>
        <source>New gadget</source>
        <translation>新建构件</translation>
    </message>
    <message>
        <source>Draw a gadget under these rules, and have it checked</source>
        <translation>按这些规则画一个构件并检查它</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Write these rules to a file, with this board as its first level</source>
        <translation>把这些规则写入文件，并以此棋盘作为第一关</translation>
    </message>
    <message>
        <source>Go to a section</source>
        <translation>转到某一节</translation>
    </message>
    <message>
        <source>How to read a rule</source>
        <translation>如何读规则</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Line %1, %3 times: %2</source>
        <translation>第 %1 行，%3 次：%2</translation>
    </message>
    <message>
        <source>No rule fired in the last move</source>
        <translation>上一步没有触发任何规则</translation>
    </message>
    <message>
        <source>Without a rule, the player steps to the next cell unless something of its own layer is there.</source>
        <translation>没有规则时，玩家走到下一格，除非那里有同一层的东西。</translation>
    </message>
    <message>
        <source>Rules that fired in the last move: %1</source>
        <translation>上一步触发的规则：%1</translation>
    </message>
    <message>
        <source>✕ A fault on line %1</source>
        <translation>✕ 第 %1 行有错误</translation>
    </message>
    <message>
        <source>✕ A fault</source>
        <translation>✕ 有错误</translation>
    </message>
    <message>
        <source>%1
The last good rules stay in use.</source>
        <translation>%1
继续使用最后一份正确的规则。</translation>
    </message>
    <message>
        <source>The board has lost pieces</source>
        <translation>棋盘丢失了棋子</translation>
    </message>
    <message>
        <source>These rules have no place for: %1. Undo brings them back.</source>
        <translation>这些规则容不下：%1。撤销可以找回它们。</translation>
    </message>
    <message>
        <source>In use, with warnings: %1</source>
        <translation>使用中，警告数：%1</translation>
    </message>
    <message>
        <source>✓ These rules are in use</source>
        <translation>✓ 正在使用这些规则</translation>
    </message>
    <message>
        <source>In Play, the rules that fire light up.</source>
        <translation>游玩时，触发的规则会亮起。</translation>
    </message>
    <message>
        <source>Change the text, and the board follows. In Play, the rules that fire light up.</source>
        <translation>修改文本，棋盘随之变化。游玩时，触发的规则会亮起。</translation>
    </message>
    <message>
        <source>Prove it hard…</source>
        <translation>证明其困难…</translation>
    </message>
    <message>
        <source>See which gadgets would make this game hard</source>
        <translation>查看哪些构件能使此游戏成为困难的</translation>
    </message>
    <message>
        <source>This gadget has its own copy of the rules. A change here is checked at once. A change in another tab does not reach it.</source>
        <translation>此构件有自己的一份规则。这里的更改会立即检查，其他标签页中的更改不会影响它。</translation>
    </message>
    <message>
        <source>The board is none of the text&apos;s LEVELS, so only changes to the rules reach it. Export puts it before those levels.</source>
        <translation>棋盘不是文本中 LEVELS 的任何一关，因此只有规则的更改会影响它。导出时它排在那些关卡之前。</translation>
    </message>
</context>
<context>
    <name>gadgetry::SearchPanel</name>
    <message>
        <source>Mark region</source>
        <translation>标出区域</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Clear the free region</source>
        <translation>清除自由区域</translation>
    </message>
    <message>
        <source>Allowed there</source>
        <translation>允许使用</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>补全</translation>
    </message>
    <message>
        <source>Fill the free region so that the gadget meets its contract</source>
        <translation>填充自由区域，使构件满足契约</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Look for a smaller gadget with the same contract</source>
        <translation>寻找契约相同而更小的构件</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Take the result</source>
        <translation>采用结果</translation>
    </message>
    <message>
        <source>Try an example</source>
        <translation>试试示例</translation>
    </message>
    <message>
        <source>Free region: %L1</source>
        <translation>自由区域：%L1</translation>
    </message>
    <message>
        <source>Candidates: %L1 · %L2 s</source>
        <translation>候选：%L1 · %L2 秒</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>搜索中…</translation>
    </message>
    <message>
        <source>Stop at any time to get the smallest so far.</source>
        <translation>随时停止，即可得到目前最小的。</translation>
    </message>
    <message>
        <source>Each candidate is checked under the real rules, and the search learns from its failure.</source>
        <translation>每个候选都按真实规则检验，搜索从它的失败中学习。</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>未就绪</translation>
    </message>
    <message>
        <source>Press Mark region, and drag over the part of the board that the search may fill. The ports and the contract are under Check.</source>
        <translation>点击“标出区域”，然后在允许搜索填充的棋盘部分上拖动。端口和契约在“检验”下。</translation>
    </message>
    <message>
        <source>Complete fills the free region so that the gadget meets the contract under Check. Everything else stays as it is.</source>
        <translation>“补全”会填充自由区域，使构件满足“检验”下的契约。其余部分保持不变。</translation>
    </message>
    <message>
        <source>✓ From size %L1 to %L2</source>
        <translation>✓ 大小从 %L1 减到 %L2</translation>
    </message>
    <message>
        <source>✓ Found and checked</source>
        <translation>✓ 已找到并通过检验</translation>
    </message>
    <message>
        <source>None is smaller here</source>
        <translation>这里没有更小的</translation>
    </message>
    <message>
        <source>None exists in this region</source>
        <translation>此区域内不存在</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>gadgetry::SelectionInspector</name>
    <message>
        <source>Pieces</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1（%L2）</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>That name is empty, or taken already.</source>
        <translation>该名称为空或已被占用。</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选内容</translation>
    </message>
    <message>
        <source>Fill with the brush</source>
        <translation>用画笔填充</translation>
    </message>
</context>
<context>
    <name>gadgetry::StagePanes</name>
    <message>
        <source>Click to show this stage large</source>
        <translation>点击以放大显示这一阶段</translation>
    </message>
</context>
<context>
    <name>gadgetry::StepList</name>
    <message>
        <source>The steps of the play</source>
        <translation>走法的各步</translation>
    </message>
    <message>
        <source>Cheat: %1</source>
        <translation>作弊：%1</translation>
    </message>
</context>
<context>
    <name>gadgetry::TaskForm</name>
    <message>
        <source>Task or question</source>
        <translation>任务或问题</translation>
    </message>
    <message>
        <source>Choices, one on each line</source>
        <translation>选项，每行一个</translation>
    </message>
    <message>
        <source>The right choice</source>
        <translation>正确选项</translation>
    </message>
    <message>
        <source>The right number</source>
        <translation>正确的数</translation>
    </message>
    <message>
        <source>Allowed error</source>
        <translation>允许误差</translation>
    </message>
    <message>
        <source>Moves to win in</source>
        <translation>获胜步数</translation>
    </message>
    <message>
        <source>Shown after the answer</source>
        <translation>作答后显示</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>With a limit, a wrong move is refuted at once, even in a game that can go on for ever.</source>
        <translation>设定上限后，即使游戏可能永不结束，错误的走法也会立即被驳倒。</translation>
    </message>
    <message>
        <source>The stage, the slides and the web page then tell who wins this board, and how.</source>
        <translation>演示画面、幻灯片和网页随后会讲述谁赢得这个棋盘以及如何获胜。</translation>
    </message>
    <message>
        <source>In an assignment, each student gets</source>
        <translation>在作业中，每位学生得到</translation>
    </message>
    <message>
        <source>This board, turned or mirrored</source>
        <translation>此棋盘的旋转或镜像</translation>
    </message>
    <message>
        <source>Another formula or source</source>
        <translation>另一个公式或来源</translation>
    </message>
    <message>
        <source>The choices in another order</source>
        <translation>顺序不同的选项</translation>
    </message>
    <message>
        <source>Just this page</source>
        <translation>就是这一页</translation>
    </message>
    <message>
        <source>A small random position</source>
        <translation>一个小的随机局面</translation>
    </message>
    <message>
        <source>Also tell who wins, and how</source>
        <translation>同时给出谁赢以及如何赢</translation>
    </message>
</context>
<context>
    <name>gadgetry::TaskPanel</name>
    <message>
        <source>Mark my answer</source>
        <translation>批改答案</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>检验中…</translation>
    </message>
    <message>
        <source>✓ Right. %1</source>
        <translation>✓ 正确。%1</translation>
    </message>
    <message>
        <source>✕ Not yet. %1</source>
        <translation>✕ 还不对。%1</translation>
    </message>
    <message>
        <source>Not marked. %1</source>
        <translation>未批改。%1</translation>
    </message>
    <message>
        <source>The board has been edited. Press Again.</source>
        <translation>棋盘已被修改。请按“重来”。</translation>
    </message>
    <message>
        <source>Your answer is noted.</source>
        <translation>已记下您的回答。</translation>
    </message>
    <message>
        <source>Only a first try without Show me earns the tick.</source>
        <translation>只有不看演示且第一次就答对，才能得到对勾。</translation>
    </message>
    <message>
        <source>Type a number such as 1024 or 0.5, with no mark between the thousands.</source>
        <translation>请输入 1024 或 0.5 这样的数，不要加千位分隔符。</translation>
    </message>
</context>
<context>
    <name>gadgetry::TheoremCard</name>
    <message>
        <source>Make it a proof…</source>
        <translation>做成证明…</translation>
    </message>
    <message>
        <source>Check those conditions, and build levels from this gadget</source>
        <translation>检查这些条件，并用此构件搭建关卡</translation>
    </message>
    <message>
        <source>Use it in a proof…</source>
        <translation>用于证明…</translation>
    </message>
</context>
<context>
    <name>gadgetry::Timeline</name>
    <message>
        <source>First step (Home)</source>
        <translation>第一步（Home）</translation>
    </message>
    <message>
        <source>Previous step (Left)</source>
        <translation>上一步（←）</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（空格）</translation>
    </message>
    <message>
        <source>Next step (Right)</source>
        <translation>下一步（→）</translation>
    </message>
    <message>
        <source>The finished board (End)</source>
        <translation>完成的棋盘（End）</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>step %L1 of %L2</source>
        <translation>第 %L1 步，共 %L2 步</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已完成</translation>
    </message>
</context>
<context>
    <name>gadgetry::TurnRuler</name>
    <message>
        <source>Turns</source>
        <translation>回合</translation>
    </message>
</context>
<context>
    <name>gadgetry::TwinDialog</name>
    <message>
        <source>Looking for one literal that changes the answer…</source>
        <translation>正在寻找能改变答案的一个文字…</translation>
    </message>
    <message>
        <source>True Beside False</source>
        <translation>真假对照</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 It is lit, with what it becomes on the board. Both plays follow the construction, with the same universal values; neither board was searched.</source>
        <translation>%1 该文字及其在棋盘上的对应部分已高亮。两局都按构造进行，全称变量取值相同；两块棋盘均未经搜索。</translation>
    </message>
    <message>
        <source>True, so: %1</source>
        <translation>为真，因此：%1</translation>
    </message>
    <message>
        <source>False, so: %1</source>
        <translation>为假，因此：%1</translation>
    </message>
    <message>
        <source>Press ▶ to play both boards.</source>
        <translation>按 ▶ 同时播放两块棋盘。</translation>
    </message>
</context>
<context>
    <name>gadgetry::VariationPanel</name>
    <message>
        <source>Its gadgets</source>
        <translation>所用构件</translation>
    </message>
    <message>
        <source>Its gadgets (replaced: %1)</source>
        <translation>所用构件（已替换：%1）</translation>
    </message>
    <message>
        <source>%1 (replaced)</source>
        <translation>%1（已替换）</translation>
    </message>
    <message>
        <source>Open in the Lab</source>
        <translation>在实验室中打开</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>替换…</translation>
    </message>
    <message>
        <source>Use the Built-in One</source>
        <translation>使用内置构件</translation>
    </message>
</context>
<context>
    <name>gadgetry::WatchPage</name>
    <message>
        <source>Build it</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>归约</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>This is the board as it was built. It has been edited since, and changing the source replaces the edits.</source>
        <translation>这是刚构建时的棋盘。它此后被编辑过，更改源实例会覆盖这些编辑。</translation>
    </message>
    <message>
        <source>Building…</source>
        <translation>构建中…</translation>
    </message>
    <message>
        <source>Nothing is built yet.</source>
        <translation>尚未构建任何内容。</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>The board comes next.</source>
        <translation>接下来是棋盘。</translation>
    </message>
    <message>
        <source>Open this gadget in the lab</source>
        <translation>在实验室中打开此构件</translation>
    </message>
    <message>
        <source>Test this reduction…</source>
        <translation>测试此归约…</translation>
    </message>
    <message>
        <source>What is wrong is lit. Choose Draw to mend it, and come back to Watch.</source>
        <translation>有问题之处已高亮。请选择“绘制”修正，再回到“观看”。</translation>
    </message>
    <message>
        <source>Nothing vouches for this construction. Solve the board and its source, and look for a source on which the two disagree.</source>
        <translation>此构造的正确性没有任何保证。请分别求解棋盘及其源实例，并寻找使两者不一致的源实例。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Use an example that fits</source>
        <translation>换用合适的示例</translation>
    </message>
    <message>
        <source>Below is still the board that was built before (%1).</source>
        <translation>下方仍是先前构建的棋盘（%1）。</translation>
    </message>
    <message>
        <source>True beside false…</source>
        <translation>真假对照…</translation>
    </message>
    <message>
        <source>Change one literal so that the answer changes, and compare the boards</source>
        <translation>改动一个文字使答案反转，并比较两块棋盘</translation>
    </message>
    <message>
        <source>On the board, turned, coloured and sized to fit</source>
        <translation>在棋盘上：已按需旋转、换色和调整大小</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>重新构造</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Solve the source</source>
        <translation>求解源实例</translation>
    </message>
    <message>
        <source>Engine…</source>
        <translation>引擎…</translation>
    </message>
    <message>
        <source>This board is shown as it was saved. Its source gives another board now.</source>
        <translation>此棋盘按保存时的样子显示。它的源现在会得到另一个棋盘。</translation>
    </message>
    <message>
        <source>Point at any part to see where it came from, and click it or scroll to zoom in. Choose Play to play it, or press ▶ to watch it being built.</source>
        <translation>指向任一部分可查看其来源，点击它或滚动可放大。选择“试玩”来玩，或按 ▶ 观看构造过程。</translation>
    </message>
    <message>
        <source>The new board has none of your edits, moves, proof or annotations. Undo brings the old one back.</source>
        <translation>新棋盘不带您的修改、着法、证明和批注。撤销可恢复旧棋盘。</translation>
    </message>
    <message>
        <source>This board is shown as it was saved. It was edited, or an earlier version laid it out.</source>
        <translation>此棋盘按保存时的样子显示。它被编辑过，或是由较早的版本布局的。</translation>
    </message>
    <message>
        <source>Choose Play to play this board.</source>
        <translation>选择“试玩”来玩这个棋盘。</translation>
    </message>
    <message>
        <source>Point at a part to see where it came from, and click it to zoom in.</source>
        <translation>指向某一部分可查看其来源，点击可放大。</translation>
    </message>
</context>
<context>
    <name>gadgetry::WeightsPanel</name>
    <message>
        <source>Territories round the grid</source>
        <translation>网格周围的领地</translation>
    </message>
    <message>
        <source>%1: %L2 cells</source>
        <translation>%1：%L2 格</translation>
    </message>
    <message>
        <source>%1: %L2 cells each</source>
        <translation>%1：每块 %L2 格</translation>
    </message>
</context>
<context>
    <name>gadgetry::Workspace</name>
    <message>
        <source>Check</source>
        <translation>检验</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>My gadget</source>
        <translation>我的构件</translation>
    </message>
</context>
<context>
    <name>game</name>
    <message>
        <source>Draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>No move goes there.</source>
        <translation>没有着法能走到那里。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>游戏已结束。</translation>
    </message>
    <message>
        <source>Move %1, “%2”, is illegal. %3</source>
        <translation>第 %1 步“%2”不合法。%3</translation>
    </message>
</context>
<context>
    <name>geography</name>
    <message>
        <source>There is no start node yet.</source>
        <translation>尚无起始节点。</translation>
    </message>
    <message>
        <source>Geography has no long paths. Give every edge the length 1 first.</source>
        <translation>地理游戏没有长路径。请先将每条边的长度设为 1。</translation>
    </message>
    <message>
        <source>Geography</source>
        <translation>地理游戏</translation>
    </message>
    <message>
        <source>Two players push a token along arrows and may never return. It is the way from formulas to board games.</source>
        <translation>两名玩家沿箭头推动一枚棋子，且不得重返旧地。它是从公式通往棋类游戏的桥梁。</translation>
    </message>
    <message>
        <source>Take turns to move the token along an arrow, to a node that it has not visited. Who cannot move, loses.</source>
        <translation>轮流沿箭头将棋子移到它未访问过的节点。无法移动者输。</translation>
    </message>
    <message>
        <source>Solve searches for a winning strategy, knowing only the graph and the rules.</source>
        <translation>“求解”仅凭图和规则搜索必胜策略。</translation>
    </message>
    <message>
        <source>First</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>First wins</source>
        <translation>先手胜</translation>
    </message>
    <message>
        <source>First has won: Second cannot move.</source>
        <translation>先手已获胜：后手无法移动。</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>后手</translation>
    </message>
    <message>
        <source>Second wins</source>
        <translation>后手胜</translation>
    </message>
    <message>
        <source>Second has won: First cannot move.</source>
        <translation>后手已获胜：先手无法移动。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Where the token stands.</source>
        <translation>棋子所在之处。</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>The token has been here.</source>
        <translation>棋子到过这里。</translation>
    </message>
    <message>
        <source>further on</source>
        <translation>继续向前</translation>
    </message>
    <message>
        <source>towards %1</source>
        <translation>朝向 %1</translation>
    </message>
    <message>
        <source>“%1” is marked already.</source>
        <translation>“%1”已被标记。</translation>
    </message>
    <message>
        <source>The same graph</source>
        <translation>同一个图</translation>
    </message>
    <message>
        <source>A gadget can join or split only two paths at a time. So every node with more than three edges, or with three in one direction, will become a chain.</source>
        <translation>一个构件一次只能汇合或分出两条路径。因此，凡是边数超过三条，或同一方向有三条边的节点，都将变成一条链。</translation>
    </message>
    <message>
        <source>No node of this graph has more than three edges, or three in one direction, so it stays as it is.</source>
        <translation>此图没有边数超过三条或同一方向有三条边的节点，因此保持不变。</translation>
    </message>
    <message>
        <source>The same node as before</source>
        <translation>与之前相同的节点</translation>
    </message>
    <message>
        <source>The same edge as before</source>
        <translation>与之前相同的边</translation>
    </message>
    <message>
        <source>%1 has in-degree %2 and out-degree %3. Its edges in now merge two at a time. Each link adds two nodes, so the same player arrives; and if the node was visited, that player is stuck as before.</source>
        <translation>%1 的入度为 %2，出度为 %3。其入边现在两两汇合。每一节增加两个节点，因此到达的仍是同一玩家；若该节点已被访问，该玩家仍和之前一样无路可走。</translation>
    </message>
    <message>
        <source>%1 has in-degree %2 and out-degree %3. The choice is now made two ways at a time. Each link adds two nodes, so the opponent only makes forced moves and the same player keeps choosing.</source>
        <translation>%1 的入度为 %2，出度为 %3。现在每次只作二选一。每一节增加两个节点，因此对手只能走被迫的着法，始终由同一玩家选择。</translation>
    </message>
    <message>
        <source>Chain for %1</source>
        <translation>%1 的链</translation>
    </message>
    <message>
        <source>A forced move that keeps the turn order</source>
        <translation>用于保持行棋顺序的被迫着法</translation>
    </message>
    <message>
        <source>Two edges merge here</source>
        <translation>两条边在此汇合</translation>
    </message>
    <message>
        <source>The choice goes on here</source>
        <translation>在此继续选择</translation>
    </message>
    <message>
        <source>Degree 3</source>
        <translation>度为 3</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Each variable gets a diamond. Passing one takes three moves, so the players take turns to choose, as the prefix demands.</source>
        <translation>每个变量对应一个菱形。通过一个菱形需要三步，因此双方按前缀的要求轮流选择。</translation>
    </message>
    <message>
        <source>Literal choosers</source>
        <translation>文字选择器</translation>
    </message>
    <message>
        <source>First must now name a true literal of the clause. Each literal points back at the node that was marked if it is true.</source>
        <translation>先手现在必须指出子句中一个为真的文字。每个文字都指回它为真时会被标记的那个节点。</translation>
    </message>
    <message>
        <source>%1 is existential, so First chooses here. The upper node makes %1 true and the lower one false; the mark remembers which.</source>
        <translation>%1 是存在变量，因此由先手在此选择。上方节点使 %1 为真，下方节点使其为假；标记会记住所作的选择。</translation>
    </message>
    <message>
        <source>%1 is universal, so Second chooses here. The upper node makes %1 true and the lower one false; the mark remembers which.</source>
        <translation>%1 是全称变量，因此由后手在此选择。上方节点使 %1 为真，下方节点使其为假；标记会记住所作的选择。</translation>
    </message>
    <message>
        <source>Where %1 is chosen</source>
        <translation>为 %1 选值之处</translation>
    </message>
    <message>
        <source>Where both choices for %1 meet again</source>
        <translation>%1 的两种选择重新汇合之处</translation>
    </message>
    <message>
        <source>Marked if %1 is true</source>
        <translation>%1 为真时被标记</translation>
    </message>
    <message>
        <source>Clause chooser</source>
        <translation>子句选择器</translation>
    </message>
    <message>
        <source>All variables have values, and it is Second&apos;s turn. Second wants the formula false, and so picks a clause that it claims has no true literal.</source>
        <translation>所有变量都已赋值，轮到后手。后手希望公式为假，因此选一个子句，断言其中没有为真的文字。</translation>
    </message>
    <message>
        <source>Where Second picks a clause</source>
        <translation>后手选择子句之处</translation>
    </message>
    <message>
        <source>The clause %1</source>
        <translation>子句 %1</translation>
    </message>
    <message>
        <source>Clause %1: %2</source>
        <translation>子句 %1：%2</translation>
    </message>
    <message>
        <source>If the literal that First picks is true, its arrow leads to a marked node and Second is stuck. If it is false, Second moves there, and First is stuck.</source>
        <translation>若先手所选的文字为真，其箭头指向已标记的节点，后手无路可走。若为假，后手走到该处，先手无路可走。</translation>
    </message>
    <message>
        <source>The claim that %1 is true</source>
        <translation>断言 %1 为真</translation>
    </message>
    <message>
        <source>The graph would have %1 nodes and %2 edges, past the limit of %3 and %4.</source>
        <translation>图将有 %1 个节点和 %2 条边，超过了 %3 和 %4 的上限。</translation>
    </message>
    <message>
        <source>The graph will have %1 nodes and %2 edges.</source>
        <translation>图将有 %1 个节点和 %2 条边。</translation>
    </message>
    <message>
        <source>Click a node to make it a port. With no arrow into it, it is a way in; with none out of it, a way out; any other shows whether it is marked.</source>
        <translation>点击节点可将其设为端口。没有入边的是入口；没有出边的是出口；其他节点则显示自身是否被标记。</translation>
    </message>
    <message>
        <source>a → b enters by a and leaves by b. a → first enters by a, and First wins inside. Moves that lose needlessly are left out.</source>
        <translation>a → b 表示从 a 进、从 b 出。a → first 表示从 a 进，且先手在内部获胜。无谓送输的着法不计。</translation>
    </message>
    <message>
        <source>Every play of both sides was explored by the rules, in a rig that brings the token to the ways in, in any order.</source>
        <translation>已依据规则探索了双方的每种走法，所用测试台可按任意顺序将棋子送到各入口。</translation>
    </message>
    <message>
        <source>%1 moves to %2</source>
        <translation>%1走到 %2</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>往回走</translation>
    </message>
    <message>
        <source>Second is stuck, so First wins.</source>
        <translation>后手无路可走，先手获胜。</translation>
    </message>
    <message>
        <source>First is stuck, so Second wins.</source>
        <translation>先手无路可走，后手获胜。</translation>
    </message>
    <message>
        <source>Marked now: %1.</source>
        <translation>现已标记：%1。</translation>
    </message>
    <message>
        <source>Play runs through the quantifiers, on to a clause, and back along one literal to test it. From afar, a negated literal&apos;s wire is dashed.</source>
        <translation>对局依次经过各量词，到达一个子句，再沿一个文字返回以检验它。从远处看，否定文字的导线是虚线。</translation>
    </message>
</context>
<context>
    <name>graph</name>
    <message>
        <source>There is no node “%1”.</source>
        <translation>没有节点“%1”。</translation>
    </message>
    <message>
        <source>No edge leads from “%1” to “%2”.</source>
        <translation>没有从“%1”到“%2”的边。</translation>
    </message>
    <message>
        <source>GraphML graph</source>
        <translation>GraphML 图</translation>
    </message>
    <message>
        <source>Graphviz graph</source>
        <translation>Graphviz 图</translation>
    </message>
    <message>
        <source>graph6 graph</source>
        <translation>graph6 图</translation>
    </message>
    <message>
        <source>sparse6 graph</source>
        <translation>sparse6 图</translation>
    </message>
    <message>
        <source>A path_length is a whole number from 1 to %1.</source>
        <translation>path_length 须为 1 到 %1 的整数。</translation>
    </message>
    <message>
        <source>This statement is too long or too deeply nested for Graphviz. Split it into several.</source>
        <translation>此语句对 Graphviz 而言过长或嵌套过深。请拆成多条。</translation>
    </message>
    <message>
        <source>Graphviz cannot read this: %1</source>
        <translation>Graphviz 无法读取此内容：%1</translation>
    </message>
    <message>
        <source>DOT cannot hold the backslash in the name “%1”. Use GraphML.</source>
        <translation>DOT 无法保存名称“%1”中的反斜杠。请使用 GraphML。</translation>
    </message>
    <message>
        <source>This line is not graph6 or sparse6: only the characters ? to ~ belong in it.</source>
        <translation>此行不是 graph6 或 sparse6：其中只能含有 ? 到 ~ 的字符。</translation>
    </message>
    <message>
        <source>This graph ends too early.</source>
        <translation>此图过早结束。</translation>
    </message>
    <message>
        <source>This line is longer than its number of nodes allows.</source>
        <translation>此行超过了其节点数所允许的长度。</translation>
    </message>
    <message>
        <source>graph6 and sparse6 hold neither directed edges nor long paths. Use GraphML or DOT.</source>
        <translation>graph6 和 sparse6 不支持有向边和长路径。请使用 GraphML 或 DOT。</translation>
    </message>
    <message>
        <source>The file holds no graph.</source>
        <translation>文件中没有图。</translation>
    </message>
    <message>
        <source>There is no graph %1: the file&apos;s indices run from 0 to %2.</source>
        <translation>没有图 %1：此文件的索引为 0 到 %2。</translation>
    </message>
    <message>
        <source>The file holds %1 graphs, counted from 0. This is graph %2.</source>
        <translation>文件中有 %1 个图，从 0 开始计数。这是图 %2。</translation>
    </message>
    <message>
        <source>This text above the graphs was skipped.</source>
        <translation>已跳过图上方的这段文本。</translation>
    </message>
    <message>
        <source>This graph is too large for graph6. Use sparse6.</source>
        <translation>此图对 graph6 而言过大。请使用 sparse6。</translation>
    </message>
    <message>
        <source>graph6 holds neither loops nor parallel edges. Use sparse6.</source>
        <translation>graph6 不支持自环和平行边。请使用 sparse6。</translation>
    </message>
    <message>
        <source>The graph has more than the limit of %1 nodes.</source>
        <translation>图的节点数超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>A node needs a name.</source>
        <translation>节点需要名称。</translation>
    </message>
    <message>
        <source>Two nodes are called “%1”.</source>
        <translation>有两个节点都名为“%1”。</translation>
    </message>
    <message>
        <source>The graph has more than the limit of %1 edges.</source>
        <translation>图的边数超过了 %1 条的上限。</translation>
    </message>
    <message>
        <source>Every edge of this game is directed.</source>
        <translation>此游戏的每条边都是有向的。</translation>
    </message>
    <message>
        <source>This is not well-formed XML: %1.</source>
        <translation>这不是格式良好的 XML：%1。</translation>
    </message>
    <message>
        <source>This XML file is not GraphML.</source>
        <translation>此 XML 文件不是 GraphML。</translation>
    </message>
    <message>
        <source>Hyperedges are not supported.</source>
        <translation>不支持超边。</translation>
    </message>
    <message>
        <source>digraph6 graph</source>
        <translation>digraph6 图</translation>
    </message>
    <message>
        <source>Graphviz gives a number to each node whose name begins with “%”.</source>
        <translation>Graphviz 会给名称以“%”开头的每个节点一个编号。</translation>
    </message>
    <message>
        <source>Edges with style=invis count as edges here.</source>
        <translation>带有 style=invis 的边在这里也算作边。</translation>
    </message>
    <message>
        <source>Graphviz warns: %1</source>
        <translation>Graphviz 警告：%1</translation>
    </message>
    <message>
        <source>After the last graph a quotation or a comment is never closed. What follows it was skipped.</source>
        <translation>最后一个图之后有未闭合的引号或注释。其后的内容已跳过。</translation>
    </message>
    <message>
        <source>A line that begins with “;” needs an undirected graph before it.</source>
        <translation>以“;”开头的行之前必须有一个无向图。</translation>
    </message>
    <message>
        <source>This graph is too large for digraph6. Use GraphML or DOT.</source>
        <translation>此图对 digraph6 来说太大。请使用 GraphML 或 DOT。</translation>
    </message>
    <message>
        <source>digraph6 holds only directed edges, and no long or parallel ones. Use GraphML or DOT.</source>
        <translation>digraph6 只能保存有向边，且不能有长边或平行边。请使用 GraphML 或 DOT。</translation>
    </message>
    <message>
        <source>Groups were opened, and their boxes are no nodes. Groups: %1.</source>
        <translation>分组已展开，其外框不算节点。分组数：%1。</translation>
    </message>
    <message>
        <source>An edge ends at the group “%1”, so it is a node.</source>
        <translation>有一条边连到分组“%1”，因此它是一个节点。</translation>
    </message>
    <message>
        <source>The encoding “%1” cannot be read. Save the file as UTF-8.</source>
        <translation>无法读取编码“%1”。请将文件另存为 UTF-8。</translation>
    </message>
</context>
<context>
    <name>grid</name>
    <message>
        <source>A board of %1 × %2 cells is past the limit of %3 a side or %4 in all.</source>
        <translation>%1 × %2 格的棋盘超过了每边 %3 格或总计 %4 格的上限。</translation>
    </message>
</context>
<context>
    <name>hamilton</name>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Draw a graph, see whether it is planar, untangle it, and look for a Hamiltonian cycle.</source>
        <translation>画一个图，查看它是否为平面图，将它理顺，并寻找哈密顿回路。</translation>
    </message>
    <message>
        <source>Walk along the edges through every node exactly once, and return to the start.</source>
        <translation>沿边行走，恰好经过每个节点一次，最后回到起点。</translation>
    </message>
    <message>
        <source>Solve searches for a Hamiltonian cycle: one through every node. Replay then draws it.</source>
        <translation>“求解”会搜索哈密顿回路，即经过每个节点的回路。随后可用“重放”画出。</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>行者</translation>
    </message>
    <message>
        <source>Hamiltonian</source>
        <translation>哈密顿图</translation>
    </message>
    <message>
        <source>A Hamiltonian cycle!</source>
        <translation>这是哈密顿回路！</translation>
    </message>
    <message>
        <source>No Hamiltonian cycle</source>
        <translation>无哈密顿回路</translation>
    </message>
    <message>
        <source>Stuck: this walk is no Hamiltonian cycle.</source>
        <translation>无路可走：这条路线不是哈密顿回路。</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>已访问</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>足迹</translation>
    </message>
    <message>
        <source>Visited: %1 of %2, from “%3”</source>
        <translation>已访问：%1/%2，从“%3”出发</translation>
    </message>
    <message>
        <source>“%1” has been visited already.</source>
        <translation>“%1”已被访问过。</translation>
    </message>
    <message>
        <source>The walk returns to its start only after every other node.</source>
        <translation>经过其他所有节点后才能回到起点。</translation>
    </message>
    <message>
        <source>No unused edge leads from “%1” to “%2”.</source>
        <translation>从“%1”到“%2”没有未用过的边。</translation>
    </message>
    <message>
        <source>A graph without nodes has no cycle.</source>
        <translation>没有节点的图没有回路。</translation>
    </message>
</context>
<context>
    <name>hive</name>
    <message>
        <source>Queen</source>
        <translation>蜂后</translation>
    </message>
    <message>
        <source>She slides one hex. A side loses when one of its Queens is surrounded.</source>
        <translation>滑动一格。一方只要有一只蜂后被围住即告负。</translation>
    </message>
    <message>
        <source>Ant</source>
        <translation>蚂蚁</translation>
    </message>
    <message>
        <source>It slides any distance round the Hive, but not through a narrow gap.</source>
        <translation>可绕蜂巢滑动任意距离，但不能穿过窄缝。</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>蜘蛛</translation>
    </message>
    <message>
        <source>It slides exactly three hexes along the Hive, without turning back.</source>
        <translation>沿蜂巢恰好滑动三格，不能折返。</translation>
    </message>
    <message>
        <source>Grasshopper</source>
        <translation>蚱蜢</translation>
    </message>
    <message>
        <source>It jumps in a straight line over one or more pieces, to the first empty hex.</source>
        <translation>沿直线跳过一枚或多枚棋子，落在第一个空格。</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>甲虫</translation>
    </message>
    <message>
        <source>It steps one hex, also onto and over other pieces, but not between two higher stacks.</source>
        <translation>走一格，也可爬上或越过其他棋子，但不能从两摞更高的棋子之间穿过。</translation>
    </message>
    <message>
        <source>Mosquito</source>
        <translation>蚊子</translation>
    </message>
    <message>
        <source>It moves like any piece that it touches, except another Mosquito. On top of the Hive it is a Beetle.</source>
        <translation>可按与它接触的任一棋子的方式移动，其他蚊子除外。在蜂巢顶上时视为甲虫。</translation>
    </message>
    <message>
        <source>Ladybug</source>
        <translation>瓢虫</translation>
    </message>
    <message>
        <source>It takes two steps over the Hive and one down.</source>
        <translation>在蜂巢上走两步，再下来一步。</translation>
    </message>
    <message>
        <source>Pillbug</source>
        <translation>鼠妇</translation>
    </message>
    <message>
        <source>It slides one hex, or throws a neighbour of either colour onto an empty hex next to itself.</source>
        <translation>滑动一格，或将任一颜色的相邻棋子搬到自己旁边的空格。</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>轮到黑方</translation>
    </message>
    <message>
        <source>The Queen may open</source>
        <translation>首步可下蜂后</translation>
    </message>
    <message>
        <source>Threefold repetition draws</source>
        <translation>三次重复判和</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>Hive</source>
        <translation>昆虫棋</translation>
    </message>
    <message>
        <source>Bugs with no board crawl, jump and climb to surround the other side&apos;s Queen.</source>
        <translation>没有棋盘，虫子们爬行、跳跃、攀登，去围住对方的蜂后。</translation>
    </message>
    <message>
        <source>Solve searches for a forced win of either side, knowing only the pieces and the rules.</source>
        <translation>“求解”仅凭棋子和规则搜索任一方的必胜走法。</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>黑方胜</translation>
    </message>
    <message>
        <source>Black has won: a white Queen is surrounded.</source>
        <translation>黑方已获胜：一只白蜂后被围住。</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>白方胜</translation>
    </message>
    <message>
        <source>White has won: a black Queen is surrounded.</source>
        <translation>白方已获胜：一只黑蜂后被围住。</translation>
    </message>
    <message>
        <source>Pinned by One Hive</source>
        <translation>被“单一蜂巢”规则牵制</translation>
    </message>
    <message>
        <source>Held by Freedom to Move</source>
        <translation>受“自由移动”规则限制</translation>
    </message>
    <message>
        <source>Surrounds a white Queen</source>
        <translation>会围住白蜂后</translation>
    </message>
    <message>
        <source>Surrounds a black Queen</source>
        <translation>会围住黑蜂后</translation>
    </message>
    <message>
        <source>Can win in one move</source>
        <translation>可一步获胜</translation>
    </message>
    <message>
        <source>By going here</source>
        <translation>走到此处即可</translation>
    </message>
    <message>
        <source>This move frees it</source>
        <translation>这一步会释放它</translation>
    </message>
    <message>
        <source>The last move freed it</source>
        <translation>上一步释放了它</translation>
    </message>
    <message>
        <source>This move locks it</source>
        <translation>这一步会锁住它</translation>
    </message>
    <message>
        <source>The last move locked it</source>
        <translation>上一步锁住了它</translation>
    </message>
    <message>
        <source>Pins</source>
        <translation>牵制</translation>
    </message>
    <message>
        <source>Pieces that would split the Hive by leaving, or cannot get out between their neighbours</source>
        <translation>离开会使蜂巢断开，或无法从相邻棋子之间移出的棋子</translation>
    </message>
    <message>
        <source>Selfmates</source>
        <translation>自杀点</translation>
    </message>
    <message>
        <source>The last empty hex beside a Queen. Her own side loses by going there.</source>
        <translation>蜂后旁的最后一个空格。己方走到那里就会输。</translation>
    </message>
    <message>
        <source>Threats</source>
        <translation>威胁</translation>
    </message>
    <message>
        <source>Moves of either side that would win at once</source>
        <translation>任一方可立即获胜的着法</translation>
    </message>
    <message>
        <source>Frees and locks</source>
        <translation>释放与锁定</translation>
    </message>
    <message>
        <source>What the last move freed or locked. Pick up a piece and point at a goal to see what that move would.</source>
        <translation>上一步释放或锁住了什么。拿起棋子并指向目标，可查看那一步的效果。</translation>
    </message>
    <message>
        <source>“%1” is no piece. Pieces have names such as wQ and bA2.</source>
        <translation>“%1”不是棋子。棋子的名称形如 wQ 和 bA2。</translation>
    </message>
    <message>
        <source>%1 is not part of a game of type %2.</source>
        <translation>%1 不属于 %2 类型的对局。</translation>
    </message>
    <message>
        <source>%1 cannot move, since another piece is on top of it.</source>
        <translation>%1 上面压着另一枚棋子，无法移动。</translation>
    </message>
    <message>
        <source>Pieces of one kind enter in the order of their numbers, so %1 cannot.</source>
        <translation>同类棋子须按编号顺序入场，因此 %1 不能入场。</translation>
    </message>
    <message>
        <source>A move names a piece and where it goes, such as wA1 -bQ.</source>
        <translation>着法须写明棋子及其去处，如 wA1 -bQ。</translation>
    </message>
    <message>
        <source>%1 is not on the table.</source>
        <translation>%1 不在桌上。</translation>
    </message>
    <message>
        <source>That hex is occupied. A climb names the piece that it covers.</source>
        <translation>该格已被占据。攀爬时须写明被压住的棋子。</translation>
    </message>
    <message>
        <source>A tag is written [Name &quot;value&quot;].</source>
        <translation>标签的写法为 [Name &quot;value&quot;]。</translation>
    </message>
    <message>
        <source>A Hive game needs a tag such as [GameType &quot;Base+MLP&quot;], with Base and any of M, L and P.</source>
        <translation>昆虫棋对局需要形如 [GameType &quot;Base+MLP&quot;] 的标签，由 Base 加上 M、L、P 中的任意几个组成。</translation>
    </message>
    <message>
        <source>“%1” is no piece. Write w or b and then one of Q, A, S, G, B, M, L and P.</source>
        <translation>“%1”不是棋子。请先写 w 或 b，再写 Q、A、S、G、B、M、L、P 之一。</translation>
    </message>
    <message>
        <source>This hex has a stack already.</source>
        <translation>此格已有一摞棋子。</translation>
    </message>
    <message>
        <source>The Hive has more than the limit of %1 pieces.</source>
        <translation>蜂巢的棋子数超过了 %1 枚的上限。</translation>
    </message>
    <message>
        <source>The Hive spans more than the limit of %1 hexes.</source>
        <translation>蜂巢的跨度超过了 %1 格的上限。</translation>
    </message>
    <message>
        <source>The Hive is split into %1 parts. One Hive: all pieces must hang together.</source>
        <translation>蜂巢断成了 %1 部分。单一蜂巢：所有棋子必须连成一体。</translation>
    </message>
    <message>
        <source>Only a Beetle or a Mosquito can be on top of another piece.</source>
        <translation>只有甲虫或蚊子能位于其他棋子之上。</translation>
    </message>
    <message>
        <source>A stack holds at most %1 pieces.</source>
        <translation>一摞最多 %1 枚棋子。</translation>
    </message>
    <message>
        <source>%1 has no Queen, and so cannot lose.</source>
        <translation>%1没有蜂后，因此不会输。</translation>
    </message>
    <message>
        <source>No forced win was found for either side, and the search cannot prove a draw.</source>
        <translation>未找到任一方的必胜走法，而搜索无法证明平局。</translation>
    </message>
    <message>
        <source>No line holds a GameString, such as Base+MLP;InProgress;Black[1];wS1.</source>
        <translation>没有任何一行含有 GameString，如 Base+MLP;InProgress;Black[1];wS1。</translation>
    </message>
    <message>
        <source>This format holds only a standard game from the empty table. Save any other position as a Gadgetry document.</source>
        <translation>此格式只能保存从空桌开始的标准对局。其他局面请保存为 Gadgetry 文档。</translation>
    </message>
    <message>
        <source>Ply %1, “%2”, is illegal.</source>
        <translation>第 %1 手“%2”不合法。</translation>
    </message>
    <message>
        <source>The record has more than the limit of %1 plies.</source>
        <translation>棋谱超过了 %1 手的上限。</translation>
    </message>
    <message>
        <source>Ply %1, “%2”, is illegal. %3</source>
        <translation>第 %1 手“%2”不合法。%3</translation>
    </message>
    <message>
        <source>The file has no game of that index. Games in it: %1, counted from 0.</source>
        <translation>文件中没有该索引的对局。其中的对局数：%1，从 0 开始计数。</translation>
    </message>
    <message>
        <source>The game type must be Base, or Base+ with any of M, L and P.</source>
        <translation>对局类型必须是 Base，或 Base+ 加上 M、L、P 中的任意几个。</translation>
    </message>
    <message>
        <source>A GameString has a type, a state and a turn before its moves, such as Base;InProgress;Black[1];wS1.</source>
        <translation>GameString 在着法之前须有类型、状态和回合，如 Base;InProgress;Black[1];wS1。</translation>
    </message>
    <message>
        <source>Hive game, PGN</source>
        <translation>昆虫棋棋谱，PGN</translation>
    </message>
    <message>
        <source>Hive GameString</source>
        <translation>昆虫棋 GameString</translation>
    </message>
    <message>
        <source>Hive game from BoardSpace</source>
        <translation>BoardSpace 昆虫棋棋谱</translation>
    </message>
    <message>
        <source>It is the turn of %1.</source>
        <translation>现在轮到%1。</translation>
    </message>
    <message>
        <source>No such piece is left in the hand.</source>
        <translation>手中已没有这种棋子。</translation>
    </message>
    <message>
        <source>The Queen may not be a side&apos;s first piece.</source>
        <translation>蜂后不能作为一方的第一枚棋子。</translation>
    </message>
    <message>
        <source>The Queen must be placed by a side&apos;s fourth turn.</source>
        <translation>蜂后最迟须在己方第四回合放下。</translation>
    </message>
    <message>
        <source>The first piece goes on 0,0.</source>
        <translation>第一枚棋子放在 0,0。</translation>
    </message>
    <message>
        <source>One Hive: a new piece must touch the others.</source>
        <translation>单一蜂巢：新棋子必须与其他棋子接触。</translation>
    </message>
    <message>
        <source>A new piece goes on an empty hex.</source>
        <translation>新棋子须放在空格上。</translation>
    </message>
    <message>
        <source>A new piece may not touch the opponent&apos;s pieces.</source>
        <translation>新棋子不得接触对方的棋子。</translation>
    </message>
    <message>
        <source>The %1 cannot get there. %2</source>
        <translation>%1到不了那里。%2</translation>
    </message>
    <message>
        <source>There is no piece there.</source>
        <translation>那里没有棋子。</translation>
    </message>
    <message>
        <source>No piece may move before its side&apos;s Queen is placed.</source>
        <translation>放下己方蜂后之前，任何棋子都不能移动。</translation>
    </message>
    <message>
        <source>This piece was moved in the last turn, so it may neither move nor be thrown.</source>
        <translation>此棋子上一回合刚被移动过，因此既不能移动，也不能被搬动。</translation>
    </message>
    <message>
        <source>That piece is the opponent&apos;s, and no Pillbug can throw it.</source>
        <translation>那是对方的棋子，且没有鼠妇能搬动它。</translation>
    </message>
    <message>
        <source>One Hive: moving this piece would split the Hive.</source>
        <translation>单一蜂巢：移动此棋子会使蜂巢断开。</translation>
    </message>
    <message>
        <source>Freedom to Move: this piece cannot get out between its neighbours.</source>
        <translation>自由移动：此棋子无法从相邻棋子之间移出。</translation>
    </message>
    <message>
        <source>A side may pass only if it has no other move.</source>
        <translation>只有没有其他着法时才能停着。</translation>
    </message>
    <message>
        <source>A Pillbug throws a piece onto an empty hex next to itself, and not through a gate.</source>
        <translation>鼠妇将棋子搬到自己旁边的空格，且不能穿过窄口。</translation>
    </message>
    <message>
        <source>A gadget must stay within %1 hexes of its first port.</source>
        <translation>构件必须位于距其第一个端口 %1 格的范围内。</translation>
    </message>
    <message>
        <source>The port %1 must be on the last piece of a chain: one with a single neighbour, and nothing straight ahead.</source>
        <translation>端口 %1 必须位于链的最后一枚棋子上：它只有一枚相邻棋子，且正前方没有棋子。</translation>
    </message>
    <message>
        <source>First click a piece, on the table or in the hand.</source>
        <translation>请先点击桌上或手中的一枚棋子。</translation>
    </message>
    <message>
        <source>No hex is free for a new piece.</source>
        <translation>没有可放新棋子的空格。</translation>
    </message>
    <message>
        <source>A move is written 0,1&gt;2,0 for a piece on the table, wA@0,1 for one from the hand, or pass.</source>
        <translation>着法的写法：桌上的棋子写作 0,1&gt;2,0，手中的棋子写作 wA@0,1，或写 pass。</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>停着</translation>
    </message>
    <message>
        <source>%1 %2 → %3</source>
        <translation>%1 %2 → %3</translation>
    </message>
    <message>
        <source>new %1 %2</source>
        <translation>放置%1 %2</translation>
    </message>
    <message>
        <source>The Queen must be placed now.</source>
        <translation>现在必须放下蜂后。</translation>
    </message>
    <message>
        <source>This side has no move, and must pass.</source>
        <translation>此方无棋可走，必须停着。</translation>
    </message>
    <message>
        <source>Click one of the marked hexes, or the piece again to put it back.</source>
        <translation>点击标出的格子之一，或再次点击该棋子将其放回。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>游戏已结束。</translation>
    </message>
    <message>
        <source>This is no Hive record: it lacks GM[27].</source>
        <translation>这不是昆虫棋棋谱：缺少 GM[27]。</translation>
    </message>
    <message>
        <source>The variant “%1” is not supported.</source>
        <translation>不支持变体“%1”。</translation>
    </message>
    <message>
        <source>A move needs a piece, a column letter and a row.</source>
        <translation>着法需要棋子、列字母和行号。</translation>
    </message>
    <message>
        <source>A number from %1 to %2 is needed.</source>
        <translation>需要 %1 到 %2 的数。</translation>
    </message>
    <message>
        <source>A time is written hh:mm:ss.</source>
        <translation>时间的写法为 hh:mm:ss。</translation>
    </message>
    <message>
        <source>No game has begun. Send newgame first.</source>
        <translation>对局尚未开始。请先发送 newgame。</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>没有可撤回的着法。</translation>
    </message>
    <message>
        <source>Send bestmove time hh:mm:ss, or bestmove depth N.</source>
        <translation>请发送 bestmove time hh:mm:ss 或 bestmove depth N。</translation>
    </message>
    <message>
        <source>Send options, options get NAME, or options set NAME True or False.</source>
        <translation>请发送 options、options get NAME，或 options set NAME 加 True 或 False。</translation>
    </message>
    <message>
        <source>Click the last piece of a chain to make it a port. A straight chain with a Grasshopper in it is a way out, and any other a way in. At a Spider the Hive only goes on.</source>
        <translation>点击链的最后一枚棋子可将其设为端口。含蚱蜢的直链是出口，其他是入口。在蜘蛛处，蜂巢只是继续延伸。</translation>
    </message>
    <message>
        <source>a → b: a Grasshopper lands by a, and one leaves by b. a → first: Black then wins inside; second is White. b → b: one leaves unprompted. A pair of hexes is a stray move that does not lose.</source>
        <translation>a → b：一只蚱蜢经 a 落入，另一只经 b 离开。a → first：随后黑方在内部获胜；second 指白方。b → b：一只蚱蜢未经触发自行离开。一对格子表示一步不会输的偏离着法。</translation>
    </message>
    <message>
        <source>Every legal move of the gadget&apos;s pieces was tried, with either side to move and Grasshoppers sent in by the ways in, in any order. The rig&apos;s own pieces kept still.</source>
        <translation>已尝试构件中棋子的每种合法着法，涵盖任一方行棋、蚱蜢以任意顺序从各入口送入的情况。测试台自身的棋子保持不动。</translation>
    </message>
    <message>
        <source>%1 A Beetle&apos;s move counted as fatal only if the enemy Beetles could then force a win within %2 moves. Other towers elsewhere are not covered.</source>
        <translation>%1只有当敌方甲虫随后能在 %2 步内强制获胜时，甲虫的着法才算致败。不涵盖别处的其他塔。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Chooser</source>
        <translation>选择器</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>汇合</translation>
    </message>
    <message>
        <source>Turn switcher</source>
        <translation>回合切换器</translation>
    </message>
    <message>
        <source>60° direction changer</source>
        <translation>60° 转向器</translation>
    </message>
    <message>
        <source>120° direction changer</source>
        <translation>120° 转向器</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>Both wires end on the same hex, and whichever Grasshopper lands there frees the one that goes on. No play comes here twice.</source>
        <translation>两条导线止于同一格，无论哪只蚱蜢落在那里，都会释放继续前进的那只。任何对局都不会两次来到这里。</translation>
    </message>
    <message>
        <source>%1 has no move at this node. The Grasshopper that comes here surrounds its own Queen, and so does every other move: %2 wins.</source>
        <translation>%1在此节点无棋可走。来到这里的蚱蜢会围住己方蜂后，其他任何着法也一样：%2获胜。</translation>
    </message>
    <message>
        <source>%1&apos;s Grasshopper lands and closes a ring, which frees a Grasshopper of %2. That one has two wires to jump along, so %2 chooses. Once it has left, the newcomer is pinned for good.</source>
        <translation>%1的蚱蜢落下并闭合一个环，从而释放%2的一只蚱蜢。后者有两条导线可跳，因此由%2选择。它一离开，新来的蚱蜢就被永久牵制。</translation>
    </message>
    <message>
        <source>The first Grasshopper to land frees the one that goes on, and stays as the node&apos;s mark. A second one overshoots and frees nothing. %2 must then surround its own Queen, so %1 wins.</source>
        <translation>第一只落下的蚱蜢释放继续前进的那只，并留作该节点的标记。第二只会跳过头，什么也释放不了。%2随后只能围住己方蜂后，因此%1获胜。</translation>
    </message>
    <message>
        <source>%1&apos;s Grasshopper lands and frees one of %2, which goes on in the same direction. That gives the next gadget the colour it needs, and each move in the graph a move in the Hive.</source>
        <translation>%1的蚱蜢落下，释放%2的一只蚱蜢，后者沿同一方向前进。这样下一个构件就得到所需的颜色，图中的每一步也都对应蜂巢中的一步。</translation>
    </message>
    <message>
        <source>A Grasshopper jumps only straight. So %1&apos;s lands here and frees one of %2, whose only safe jump leads 60° to the side.</source>
        <translation>蚱蜢只能直跳。因此%1的蚱蜢落在这里，释放%2的一只蚱蜢，后者唯一安全的跳法是偏转 60°。</translation>
    </message>
    <message>
        <source>This is a chooser with one way shut. %1&apos;s Grasshopper frees one of %2, which must turn by 120° or surround its own Queen.</source>
        <translation>这是封住了一条路的选择器。%1的蚱蜢释放%2的一只蚱蜢，后者必须转向 120°，否则就会围住己方蜂后。</translation>
    </message>
    <message>
        <source>Unbroken, this wire would close a cycle, and One Hive would pin no Ant on it. So its two halves never touch: a Spider of %2 walks across and frees the next Grasshopper of %1.</source>
        <translation>若不断开，这条导线会形成环，“单一蜂巢”就牵制不住其上的任何蚂蚁。因此它的两半互不接触：由%2的一只蜘蛛走过间隙，释放%1的下一只蚱蜢。</translation>
    </message>
    <message>
        <source>The Grasshopper that carries the play on</source>
        <translation>使对局继续的蚱蜢</translation>
    </message>
    <message>
        <source>A Queen that cannot move, and is lost if her last free side is filled</source>
        <translation>无法移动的蜂后，最后一个空位被填上即告负</translation>
    </message>
    <message>
        <source>A Grasshopper whose every jump surrounds its own Queen</source>
        <translation>无论怎样跳都会围住己方蜂后的蚱蜢</translation>
    </message>
    <message>
        <source>The Spider that walks across the gap</source>
        <translation>走过间隙的蜘蛛</translation>
    </message>
    <message>
        <source>A piece that is pinned by One Hive, or walled in</source>
        <translation>被“单一蜂巢”牵制或被围住的棋子</translation>
    </message>
    <message>
        <source>Play took the branch of %1, and Black now claims %2. The join on that branch holds a Grasshopper already, so Black&apos;s overshoots and frees nothing. White has only selfmates left, and Black wins.</source>
        <translation>对局走了 %1 的分支，黑方现在断言 %2。该分支上的汇合处已有一只蚱蜢，因此黑方的蚱蜢跳过头，什么也释放不了。白方只剩自杀着法，黑方获胜。</translation>
    </message>
    <message>
        <source>Play took the branch of %1, and Black now claims %2. The join of %2 is unused, so play runs on to where the branches meet. There White&apos;s Grasshopper is the second, Black has only selfmates left, and White wins.</source>
        <translation>对局走了 %1 的分支，黑方现在断言 %2。%2 的汇合处尚未用过，因此对局继续到两个分支的交汇处。在那里白方的蚱蜢是第二只，黑方只剩自杀着法，白方获胜。</translation>
    </message>
    <message>
        <source>The gadgets are too large to be kept apart.</source>
        <translation>构件太大，无法彼此隔开。</translation>
    </message>
    <message>
        <source>The Hive would have up to %1 pieces, past the limit of %2.</source>
        <translation>蜂巢最多将有 %1 枚棋子，超过了 %2 的上限。</translation>
    </message>
    <message>
        <source>The Hive will have up to %1 pieces.</source>
        <translation>蜂巢最多将有 %1 枚棋子。</translation>
    </message>
    <message>
        <source>“%1” has too many edges: a gadget either splits one way into two or joins two into one.</source>
        <translation>“%1”的边太多：构件只能将一条路分为两条，或将两条合为一条。</translation>
    </message>
    <message>
        <source>Who chooses or is stuck at “%1” depends on the way there, but a Hive gadget has fixed colours.</source>
        <translation>在“%1”由谁选择或谁无路可走取决于来路，但昆虫棋构件的颜色是固定的。</translation>
    </message>
    <message>
        <source>The cycle through “%1” can be entered at several forks, so who is stuck on it cannot be told beforehand.</source>
        <translation>经过“%1”的环可从多个岔路口进入，因此无法预先判断谁会在其上无路可走。</translation>
    </message>
    <message>
        <source>The Hive would need %1 choosers, joins and ends, past the limit of %2.</source>
        <translation>蜂巢将需要 %1 个选择器、汇合和端点，超过了 %2 的上限。</translation>
    </message>
    <message>
        <source>Wires</source>
        <translation>导线</translation>
    </message>
    <message>
        <source>An edge becomes straight chains of Ants, all pinned by One Hive, and a Grasshopper clears a chain in one jump. A chain has the colour of the Grasshopper that will use it.</source>
        <translation>一条边变成若干条笔直的蚂蚁链，它们全被“单一蜂巢”牵制，蚱蜢一跳即可越过一条链。链的颜色与将要使用它的蚱蜢相同。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 处的%1</translation>
    </message>
    <message>
        <source>Quantifier/tester %1</source>
        <translation>量词/测试器 %1</translation>
    </message>
    <message>
        <source>The paper has three special gadgets for this; ours is built from a chooser and joins. %1 picks a branch, and the joins on it remember the value. Claims of a literal will come in at the joins of its branch.</source>
        <translation>论文为此使用三种专用构件；我们的则由一个选择器和若干汇合构成。%1选一个分支，其上的汇合会记住取值。对某个文字的断言将从其分支的汇合处进入。</translation>
    </message>
    <message>
        <source>Clause and literal choosers</source>
        <translation>子句和文字选择器</translation>
    </message>
    <message>
        <source>White picks a clause, and Black one of its literals, two ways at a time. A player with nothing to pick runs into a stop.</source>
        <translation>白方选一个子句，黑方选其中一个文字，每次二选一。无可选择的一方会走入终点。</translation>
    </message>
    <message>
        <source>Choosers, joins and stops</source>
        <translation>选择器、汇合和终点</translation>
    </message>
    <message>
        <source>A node with two ways out becomes a chooser, one with two ways in a join, and a dead end a stop. The other nodes need no gadget.</source>
        <translation>有两条出路的节点变成选择器，有两条来路的变成汇合，死路变成终点。其他节点不需要构件。</translation>
    </message>
    <message>
        <source>From the start to %2</source>
        <translation>从起点到 %2</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Nobody has a choice along this wire. Each Grasshopper that lands frees the next, until one of %1 arrives at %2.</source>
        <translation>在这条导线上谁都没有选择。每只落下的蚱蜢释放下一只，直到%1的一只到达 %2。</translation>
    </message>
    <message>
        <source>An Ant of a wire, pinned by One Hive</source>
        <translation>导线中的蚂蚁，被“单一蜂巢”牵制</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>Two wires share one Ant, and each Grasshopper jumps along its own as before. The cycle that this would close has a gap elsewhere.</source>
        <translation>两条导线共用一只蚂蚁，每只蚱蜢仍沿自己的导线跳跃。由此本会闭合的环在别处留有间隙。</translation>
    </message>
    <message>
        <source>The Ant that two wires share</source>
        <translation>两条导线共用的蚂蚁</translation>
    </message>
    <message>
        <source>Lemma %1: testing %2</source>
        <translation>引理 %1：测试 %2</translation>
    </message>
    <message>
        <source>Black wins exactly if the literal that Black claims is true. There are four cases, by the value chosen and the literal claimed; a literal that is in no clause cannot be claimed, and has none.</source>
        <translation>黑方获胜当且仅当其断言的文字为真。按所选的值和所断言的文字分为四种情形；不出现在任何子句中的文字无法被断言，因此没有对应情形。</translation>
    </message>
    <message>
        <source>Case %1: %2 is true, %3 is claimed</source>
        <translation>情形 %1：%2 为真，断言 %3</translation>
    </message>
    <message>
        <source>Where this case is decided</source>
        <translation>此情形决出胜负之处</translation>
    </message>
    <message>
        <source>One Hive, one path</source>
        <translation>单一蜂巢，唯一路径</translation>
    </message>
    <message>
        <source>The lit pieces form a tree: from any gadget to any other there is exactly one path (Lemma 19). With none the Hive would be split, and with two the Ants on them would be free. The gaps are where the tree breaks off.</source>
        <translation>高亮的棋子构成一棵树：任意两个构件之间恰有一条路径（引理 19）。若没有路径，蜂巢就会断开；若有两条，其上的蚂蚁就能自由移动。间隙正是树中断之处。</translation>
    </message>
    <message>
        <source>On the one path between the gadgets</source>
        <translation>位于构件之间的唯一路径上</translation>
    </message>
    <message>
        <source>The port %1 of the stand-in for %2 must keep its direction and its colour.</source>
        <translation>“%2”的替代构件，其端口 %1 必须保持方向和颜色不变。</translation>
    </message>
    <message>
        <source>The stand-in for %1 must stay within %2 hexes of its first port.</source>
        <translation>“%1”的替代构件必须位于距其第一个端口 %2 格的范围内。</translation>
    </message>
    <message>
        <source>That covers one family of gadgets. They have only Queens, Ants, Spiders and Grasshoppers, in a shape that does not wind much, with nothing beside a port&apos;s chain. They enclose no hex at rest, and a ring that one move closes the next opens. They offer no more than they must, by Spiders&apos; walks and a last jump, in one move unless the contract names a tempo. Any other piece that can move is a Grasshopper.</source>
        <translation>这只涵盖一类构件：只含蜂后、蚂蚁、蜘蛛和蚱蜢，形状不太曲折，端口的链旁没有棋子。静止时不围住任何空格，一步闭合的环由下一步打开。它们只提供必须提供的行为，由蜘蛛的行走和最后一跳完成；除非契约指定步数，否则只用一步。其他能移动的棋子都是蚱蜢。</translation>
    </message>
    <message>
        <source>Keep two halves</source>
        <translation>保持两半分离</translation>
    </message>
    <message>
        <source>A path of pieces leads from the first port to the last.</source>
        <translation>有一条由棋子连成的路径从第一个端口通到最后一个端口。</translation>
    </message>
    <message>
        <source>Put a piece on the port %1: the search leaves ports as they are.</source>
        <translation>请在端口 %1 上放一枚棋子：搜索不会改动端口。</translation>
    </message>
    <message>
        <source>The Hive would need more than %1 quantifiers, choosers, joins and ends, which is the limit.</source>
        <translation>蜂巢所需的量词、选择器、汇合和末端将超过上限 %1 个。</translation>
    </message>
    <message>
        <source>Black begins, and only the central Spider can move without losing. It walks to one side to make %1 true, or to the other to make it false, and frees a White Grasshopper there. Once that has left, the Spider is pinned.</source>
        <translation>黑方先走，只有中央的蜘蛛能走而不输。它走向一侧使 %1 为真，或走向另一侧使其为假，并在那里释放一只白方蚱蜢。蚱蜢离开后，蜘蛛即被牵制。</translation>
    </message>
    <message>
        <source>The central Spider is pinned until a White Grasshopper lands behind it. Black then walks it to one side to make %1 true, or to the other to make it false. There it frees a White Grasshopper, and stays for good.</source>
        <translation>中央的蜘蛛一直被牵制，直到一只白方蚱蜢落在它身后。随后黑方让它走向一侧使 %1 为真，或走向另一侧使其为假。它在那里释放一只白方蚱蜢，此后不再移动。</translation>
    </message>
    <message>
        <source>%1 is universal, so the Spider is White&apos;s, and a Black Grasshopper unlocks it. The tester keeps its colours: it is still Black who wins by a true literal.</source>
        <translation>%1 是全称变量，所以蜘蛛属于白方，由一只黑方蚱蜢解锁。测试器的颜色不变：文字为真时仍是黑方获胜。</translation>
    </message>
    <message>
        <source>Ways to the testers</source>
        <translation>通往测试器的路</translation>
    </message>
    <message>
        <source>A tester has one entrance for each literal. Joins gather the claims of a literal that is in several clauses, and a cap closes the entrance of one that is in none.</source>
        <translation>测试器为每个文字设一个入口。出现在多个子句中的文字，其断言由汇合收拢；不在任何子句中的文字，其入口由封帽封住。</translation>
    </message>
    <message>
        <source>Clause %1, or a later one</source>
        <translation>子句 %1 或其后的子句</translation>
    </message>
    <message>
        <source>Cap at %1</source>
        <translation>%1 处的封帽</translation>
    </message>
    <message>
        <source>No clause holds %1, so nothing ever comes in by its entrance. The cap keeps the end of that chain pinned.</source>
        <translation>没有子句含有 %1，因此它的入口永远不会有棋子进入。封帽使这条链的末端保持被牵制。</translation>
    </message>
    <message>
        <source>Onward from %1</source>
        <translation>从 %1 继续</translation>
    </message>
    <message>
        <source>The two ways out meet in a join, for only the Spider needs to remember the value. They would close a cycle, so the one for true has a gap.</source>
        <translation>两个出口在一处汇合相遇，因为只需蜘蛛记住取值。它们会形成环，所以表示真的那条带有间隙。</translation>
    </message>
    <message>
        <source>If %1 is true</source>
        <translation>若 %1 为真</translation>
    </message>
    <message>
        <source>Nobody has a choice along this wire. Each Grasshopper that lands frees the next, and every other move surrounds the mover&apos;s own Queen.</source>
        <translation>在这条导线上谁都没有选择。每只落下的蚱蜢释放下一只，其他任何着法都会围住己方蜂后。</translation>
    </message>
    <message>
        <source>Straight chains of Ants, all pinned by One Hive, lead from each quantifier to the next, on through the choosers, and back to the testers. A Grasshopper clears a chain in one jump.</source>
        <translation>笔直的蚂蚁链全被“单一蜂巢”牵制，它们从每个量词通向下一个，穿过选择器，再回到测试器。蚱蜢一跳即可越过一条链。</translation>
    </message>
    <message>
        <source>The unused entrance for %1</source>
        <translation>%1 未使用的入口</translation>
    </message>
    <message>
        <source>The Spider stands on the side of %1, and Black claims %2. White&apos;s Grasshopper comes in on that side and frees a Black piece, which surrounds a White Queen. Black wins.</source>
        <translation>蜘蛛位于 %1 一侧，黑方断言 %2。白方蚱蜢从这一侧进入，释放一枚黑方棋子，后者围住白方蜂后。黑方获胜。</translation>
    </message>
    <message>
        <source>The Spider stands on the side of %1, and Black claims %2. White&apos;s Grasshopper comes in on the other side, where it leaves Black only selfmates. White wins.</source>
        <translation>蜘蛛位于 %1 一侧，黑方断言 %2。白方蚱蜢从另一侧进入，黑方只剩自杀着法。白方获胜。</translation>
    </message>
    <message>
        <source>The stand-in for %1 must keep the marks of its Spider&apos;s walks, and its way out for true at least %2 rows below the one for false.</source>
        <translation>“%1”的替代构件必须保留蜘蛛行走的标记，且表示真的出口须比表示假的出口至少低 %2 行。</translation>
    </message>
    <message>
        <source>The piece that a true test frees, to surround a White Queen</source>
        <translation>测试为真时被释放、去围住白方蜂后的棋子</translation>
    </message>
    <message>
        <source>The Spider whose place is the variable&apos;s value</source>
        <translation>以其位置表示变量取值的蜘蛛</translation>
    </message>
    <message>
        <source>This variation is never closed.</source>
        <translation>此变化着法没有闭合。</translation>
    </message>
    <message>
        <source>This bracket closes no variation.</source>
        <translation>此括号没有对应的变化着法。</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>此评注没有闭合。</translation>
    </message>
    <message>
        <source>The action “%1” is not known, and was skipped.</source>
        <translation>动作“%1”未知，已跳过。</translation>
    </message>
    <message>
        <source>Pieces are set up by hand here, and only played games can be read.</source>
        <translation>这里的棋子是手动摆放的，而只有实际下出的对局才能读取。</translation>
    </message>
    <message>
        <source>This value is never closed.</source>
        <translation>此值没有闭合。</translation>
    </message>
    <message>
        <source>Names the engine, and the further bugs that it knows.</source>
        <translation>给出引擎名称及其支持的扩展昆虫。</translation>
    </message>
    <message>
        <source>Describes the commands.</source>
        <translation>说明各个命令。</translation>
    </message>
    <message>
        <source>Begins a game, or loads one.</source>
        <translation>开始或载入一局对局。</translation>
    </message>
    <message>
        <source>Plays a move, such as wA1 -bQ.</source>
        <translation>走一步棋，例如 wA1 -bQ。</translation>
    </message>
    <message>
        <source>Passes, if there is no other move.</source>
        <translation>在没有其他走法时停一手。</translation>
    </message>
    <message>
        <source>Lists the legal moves.</source>
        <translation>列出合法走法。</translation>
    </message>
    <message>
        <source>Names a move that looks good, after a second unless told otherwise.</source>
        <translation>给出一步看起来不错的棋，默认思考一秒。</translation>
    </message>
    <message>
        <source>Takes back one move, or N.</source>
        <translation>悔一步或 N 步棋。</translation>
    </message>
    <message>
        <source>Lists, reads or sets the options.</source>
        <translation>列出、读取或设置选项。</translation>
    </message>
    <message>
        <source>Counts the plays of N moves, or of each length that takes under a second.</source>
        <translation>统计 N 步的走法序列数，或统计耗时不足一秒的每种长度。</translation>
    </message>
    <message>
        <source>Ends the engine.</source>
        <translation>退出引擎。</translation>
    </message>
    <message>
        <source>There is no such command. Send help for a list.</source>
        <translation>没有这个命令。发送 help 可查看列表。</translation>
    </message>
    <message>
        <source>No path of pieces leads from the first port to the last. A gap needs that to break a cycle.</source>
        <translation>第一个端口与最后一个端口之间没有由棋子连成的路径。间隙靠这一点断开环。</translation>
    </message>
    <message>
        <source>Its pieces must connect the same ports as the built-in gadget&apos;s, or the Hive gets a cycle or falls apart.</source>
        <translation>其棋子连接的端口必须与内置构件相同，否则蜂巢会出现环或断开。</translation>
    </message>
    <message>
        <source>Ply %1 is a forced pass that the record leaves out.</source>
        <translation>第 %1 手是棋谱中省略的被迫停一手。</translation>
    </message>
    <message>
        <source>Jump out before being freed</source>
        <translation>未获释就跳出</translation>
    </message>
    <message>
        <source>Walk off with an Ant</source>
        <translation>让蚂蚁走开</translation>
    </message>
    <message>
        <source>Send the freed %1 another way</source>
        <translation>让获释的%1走别处</translation>
    </message>
    <message>
        <source>Move a spare %1</source>
        <translation>移动一只闲置的%1</translation>
    </message>
    <message>
        <source>%1 loses: the other side&apos;s Beetles can now surround a Queen by force.</source>
        <translation>%1输了：对方的甲虫现在必能围住一只蜂后。</translation>
    </message>
    <message>
        <source>%1 loses, since a side must not surround its own Queen.</source>
        <translation>%1输了，因为不能围住己方蜂后。</translation>
    </message>
    <message>
        <source>The play came in by %1, and goes on by %2.</source>
        <translation>对局从%1进来，从%2继续。</translation>
    </message>
    <message>
        <source>The play begins here, and goes on by %1.</source>
        <translation>对局从这里开始，从%1继续。</translation>
    </message>
    <message>
        <source>Black wins.</source>
        <translation>黑方获胜。</translation>
    </message>
    <message>
        <source>White wins.</source>
        <translation>白方获胜。</translation>
    </message>
    <message>
        <source>White&apos;s %1</source>
        <translation>白方%1</translation>
    </message>
    <message>
        <source>Black&apos;s %1</source>
        <translation>黑方%1</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1停一手</translation>
    </message>
    <message>
        <source>%1 climbs onto %2</source>
        <translation>%1爬到%2上</translation>
    </message>
    <message>
        <source>%1 jumps %2</source>
        <translation>%1向%2跳</translation>
    </message>
    <message>
        <source>%1 goes %2</source>
        <translation>%1向%2走</translation>
    </message>
    <message>
        <source>%1 goes to the %2 side of %3</source>
        <translation>%1走到%3的%2侧</translation>
    </message>
    <message>
        <source>%1 is placed on the %2 side of %3</source>
        <translation>%1被放在%3的%2侧</translation>
    </message>
    <message>
        <source>That surrounds %1.</source>
        <translation>这围住了%1。</translation>
    </message>
    <message>
        <source>That frees %1.</source>
        <translation>这解放了%1。</translation>
    </message>
    <message>
        <source>the end of %1</source>
        <translation>%1 的末端</translation>
    </message>
    <message>
        <source>That closes a ring, which frees %1.</source>
        <translation>这围成一个环，从而解放了%1。</translation>
    </message>
    <message>
        <source>Moves that surround %2&apos;s own Queen: %1</source>
        <translation>会围住%2自己蜂后的走法：%1</translation>
    </message>
    <message>
        <source>%2 begins, and only one Grasshopper has a jump that does not lose. Every other piece is pinned by One Hive, walled in, or can only surround its own Queen. The paper also uses towers of Beetles to keep pieces still; this route needs none.</source>
        <translation>%2先走，只有一只蚱蜢有不输的跳法。其他棋子要么被单一蜂巢规则牵制，要么被围死，要么只能去围住己方蜂后。论文还用甲虫塔来固定棋子；此路线不需要。</translation>
    </message>
    <message>
        <source>Fewest pieces</source>
        <translation>棋子最少</translation>
    </message>
    <message>
        <source>It may fit with “Fewest pieces”, or --set packed=1.</source>
        <translation>选择“棋子最少”或加上 --set packed=1 也许放得下。</translation>
    </message>
    <message>
        <source>Drag a piece, from the table or the hand, to where it should go. The Hive must stay in one piece. Who has a Queen surrounded, loses.</source>
        <translation>把桌上或手中的棋子拖到目标位置。蜂巢必须保持连通。蜂后被围住的一方输。</translation>
    </message>
    <message>
        <source>%1 opens the game</source>
        <translation>%1开局</translation>
    </message>
    <message>
        <source>%1 loses: the other side&apos;s %2 is free now, and surrounds a Queen with its next move.</source>
        <translation>%1 会输：对方的%2现在自由了，下一步就能围住一只蜂后。</translation>
    </message>
    <message>
        <source>Unbroken, this wire would close a cycle, and One Hive would pin no Ant on it. So its two halves never touch, and an Ant of %2 crosses a pocket that it cannot slide out of. If it stops halfway it closes the cycle, and a freed Ant of %1 wins.</source>
        <translation>若不断开，这条导线会闭合成环，单一蜂巢规则就钉不住上面的蚂蚁。所以它的两半互不接触，由%2的一只蚂蚁穿过一个滑不出去的口袋。它若停在半路就会闭合这个环，%1被释放的蚂蚁便获胜。</translation>
    </message>
    <message>
        <source>Equal sets</source>
        <translation>相同的棋子</translation>
    </message>
    <message>
        <source>Bug</source>
        <translation>虫</translation>
    </message>
    <message>
        <source>Spare</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>Unequal sets</source>
        <translation>不同的棋子</translation>
    </message>
    <message>
        <source>The spare pieces would hang on an idle Grasshopper at the edge of the Hive. These gadgets have none there, so the two sides keep unequal sets.</source>
        <translation>剩余棋子本应挂在蜂巢边缘一只闲置的蚱蜢上。这些构件在那里没有这样的蚱蜢，所以双方的棋子仍不相同。</translation>
    </message>
    <message>
        <source>No Beetles</source>
        <translation>没有甲虫</translation>
    </message>
    <message>
        <source>No Beetles and no Spiders</source>
        <translation>没有甲虫，也没有蜘蛛</translation>
    </message>
    <message>
        <source>The paper&apos;s conclusion doubts that a proof can do without Beetles, and asks whether one can do without Spiders. This position has neither. That rests on the check of each gadget, and on tests of whole positions.</source>
        <translation>论文的结论怀疑证明能否不用甲虫，并询问能否不用蜘蛛。这个局面两者都没有。其依据是对每个构件的检查，以及对完整局面的测试。</translation>
    </message>
    <message>
        <source>The piece that wins if the other side stops halfway across the gap</source>
        <translation>对方停在间隙半路时获胜的棋子</translation>
    </message>
    <message>
        <source>The Ant that walks across the gap</source>
        <translation>穿过间隙的蚂蚁</translation>
    </message>
    <message>
        <source>A spare piece, pinned by One Hive</source>
        <translation>剩余棋子，被单一蜂巢规则钉住</translation>
    </message>
    <message>
        <source>Cap on the spare pieces</source>
        <translation>余子链的封头</translation>
    </message>
    <message>
        <source>The last piece of a chain would be free. The paper puts a tower of Beetles there. This cap does the same job with Grasshoppers whose every jump is a selfmate.</source>
        <translation>链的最后一个棋子本会是自由的。论文在那里放一座甲虫塔。这个封头用蚱蜢做到同样的事，它们的每一跳都是自杀着法。</translation>
    </message>
    <message>
        <source>Both sides must own the same pieces, but the gadgets use more of one colour. So what is left over lies in a folded chain at the edge, where no piece can move without splitting the Hive. The table counts the gadgets&apos; pieces, and the spare ones that make up the difference.</source>
        <translation>双方必须拥有相同的棋子，但构件用某一种颜色较多。所以剩下的棋子在边缘排成一条折叠的链，那里任何棋子一动就会使蜂巢断开。表中统计了构件的棋子，以及补足差额的剩余棋子。</translation>
    </message>
    <message>
        <source>Each side has</source>
        <translation>每方共有</translation>
    </message>
    <message>
        <source>The paper keeps pieces still with towers of Beetles, and its conclusion doubts that a proof can do without them. This position has none: its chains end in Grasshoppers whose every jump loses. That rests on the check of each gadget, and on tests of whole positions.</source>
        <translation>论文用甲虫塔固定棋子，其结论怀疑证明能否不用甲虫。这个局面一只也没有：它的链以每一跳都会输的蚱蜢收尾。其依据是对每个构件的检查，以及对完整局面的测试。</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>In L</source>
        <translation>属于 L</translation>
    </message>
    <message>
        <source>NL-hard</source>
        <translation>NL 难</translation>
    </message>
    <message>
        <source>P-hard</source>
        <translation>P 困难</translation>
    </message>
    <message>
        <source>NP-hard</source>
        <translation>NP 困难</translation>
    </message>
    <message>
        <source>PSPACE-hard</source>
        <translation>PSPACE 困难</translation>
    </message>
    <message>
        <source>These can be solved with no more memory than a few pointers.</source>
        <translation>求解这些问题只需几个指针的内存。</translation>
    </message>
    <message>
        <source>At least as hard as finding a way through a directed graph.</source>
        <translation>至少与在有向图中找路一样难。</translation>
    </message>
    <message>
        <source>At least as hard as evaluating a circuit.</source>
        <translation>至少与电路求值一样难。</translation>
    </message>
    <message>
        <source>At least as hard as finding values that satisfy a formula.</source>
        <translation>至少与找出满足公式的取值一样难。</translation>
    </message>
    <message>
        <source>At least as hard as deciding a formula with ∀ and ∃.</source>
        <translation>至少与判定含 ∀ 和 ∃ 的公式一样难。</translation>
    </message>
    <message>
        <source>From rule files</source>
        <translation>来自规则文件</translation>
    </message>
    <message>
        <source>The rules of these games are a few lines of text, which you can change.</source>
        <translation>这些游戏的规则只是几行文本，您可以修改。</translation>
    </message>
    <message>
        <source>Σ₂ᵖ-hard</source>
        <translation>Σ₂ᵖ 难</translation>
    </message>
    <message>
        <source>Π₂ᵖ-hard</source>
        <translation>Π₂ᵖ 难</translation>
    </message>
    <message>
        <source>At least as hard as deciding a formula in which every ∃ comes before every ∀.</source>
        <translation>至少与判定所有 ∃ 都在所有 ∀ 之前的公式一样难。</translation>
    </message>
    <message>
        <source>At least as hard as deciding a formula in which every ∀ comes before every ∃.</source>
        <translation>至少与判定所有 ∀ 都在所有 ∃ 之前的公式一样难。</translation>
    </message>
</context>
<context>
    <name>homework</name>
    <message>
        <source>A name has at most %1 bytes.</source>
        <translation>姓名最多 %1 字节。</translation>
    </message>
    <message>
        <source>This page is answered twice.</source>
        <translation>这一页被回答了两次。</translation>
    </message>
    <message>
        <source>It answers another board or task than this student&apos;s. The file was copied or renamed, or the page has changed since.</source>
        <translation>它回答的不是这名学生的棋盘或题目。文件被复制或改名了，或者该页后来有改动。</translation>
    </message>
    <message>
        <source>These are answers to another lesson: “%1”.</source>
        <translation>这些是另一节课程的回答：“%1”。</translation>
    </message>
    <message>
        <source>Answered in the lesson itself, which shows the answers, and not in an assignment.</source>
        <translation>是在会显示答案的课程本身中作答的，而不是在作业中。</translation>
    </message>
    <message>
        <source>Another file has the same name.</source>
        <translation>另一个文件的姓名与此相同。</translation>
    </message>
    <message>
        <source>Some answers are to boards that are not this student&apos;s.</source>
        <translation>部分回答对应的棋盘不属于这名学生。</translation>
    </message>
    <message>
        <source>The folder holds more than the limit of %1 files.</source>
        <translation>该文件夹中的文件超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>This is one student&apos;s assignment. Use the lesson that it was made from.</source>
        <translation>这是某名学生的作业。请使用生成它的那节课程。</translation>
    </message>
    <message>
        <source>This lesson has no task or question.</source>
        <translation>这节课程没有任务或问题。</translation>
    </message>
    <message>
        <source>“%1” comes twice. Tell the two apart.</source>
        <translation>“%1”出现了两次。请加以区分。</translation>
    </message>
    <message>
        <source>A class has at most %1 names, of at most %2 bytes each.</source>
        <translation>一个班最多 %1 个姓名，每个最多 %2 字节。</translation>
    </message>
    <message>
        <source>Give at least one student&apos;s name.</source>
        <translation>请至少给出一名学生的姓名。</translation>
    </message>
    <message>
        <source>There are no answer files there.</source>
        <translation>那里没有回答文件。</translation>
    </message>
    <message>
        <source>The file is damaged, or is no answer file. %1</source>
        <translation>文件已损坏，或不是答案文件。%1</translation>
    </message>
</context>
<context>
    <name>input</name>
    <message>
        <source>The JSON text ends too early.</source>
        <translation>JSON 文本过早结束。</translation>
    </message>
    <message>
        <source>This is not valid JSON near “%1”.</source>
        <translation>“%1”附近不是有效的 JSON。</translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of %1 levels.</source>
        <translation>嵌套深度超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>Text in quotes belongs here.</source>
        <translation>此处应为带引号的文本。</translation>
    </message>
    <message>
        <source>Either true or false belongs here.</source>
        <translation>此处应为 true 或 false。</translation>
    </message>
    <message>
        <source>A whole number from %1 to %2 belongs here.</source>
        <translation>此处应为 %1 到 %2 的整数。</translation>
    </message>
    <message>
        <source>A number from %1 to %2 belongs here.</source>
        <translation>此处应为 %1 到 %2 的数。</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>“%1”不是以下之一：%2。</translation>
    </message>
    <message>
        <source>A list in square brackets belongs here.</source>
        <translation>此处应为方括号括起的列表。</translation>
    </message>
    <message>
        <source>This list must have %1 entries.</source>
        <translation>此列表必须有 %1 项。</translation>
    </message>
    <message>
        <source>This list must have from %1 to %2 entries.</source>
        <translation>此列表必须有 %1 到 %2 项。</translation>
    </message>
    <message>
        <source>An object in curly brackets belongs here.</source>
        <translation>此处应为花括号括起的对象。</translation>
    </message>
    <message>
        <source>The key “%1” is missing.</source>
        <translation>缺少键“%1”。</translation>
    </message>
    <message>
        <source>%1 (at %2)</source>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 values.</source>
        <translation>文件超过了 %1 个值的上限。</translation>
    </message>
</context>
<context>
    <name>kit</name>
    <message>
        <source>The gadget for the role “%1” has no port where a path arrives.</source>
        <translation>角色“%1”的构件在通路到达处没有端口。</translation>
    </message>
    <message>
        <source>The kit has nothing for the role “%1”.</source>
        <translation>套件中没有用于角色“%1”的内容。</translation>
    </message>
    <message>
        <source>There is no kit “%1”.</source>
        <translation>没有名为“%1”的套件。</translation>
    </message>
    <message>
        <source>More than %1 kits are each like the next.</source>
        <translation>逐个沿用的套件超过了 %1 个。</translation>
    </message>
    <message>
        <source>A stand-in for %1 must keep its size and its ports, and may differ only in the cells that the reduction copies.</source>
        <translation>“%1”的替代构件必须保持其大小和端口不变，且只能在归约所复制的格子中有所不同。</translation>
    </message>
    <message>
        <source>A stand-in for %1 must keep its size, its ports, and the ground of the other cells on its rim.</source>
        <translation>“%1”的替代构件必须保持其大小、端口以及边缘上其他格子的地面不变。</translation>
    </message>
    <message>
        <source>“%1” is none of the known gadgets, neither by its contract nor by what it does. Give it a contract such as self-closing-door, and the check says what is wrong.</source>
        <translation>无论按契约还是按行为，“%1”都不是已知构件。给它一个契约，例如 self-closing-door，检查就会指出问题。</translation>
    </message>
    <message>
        <source>All gadgets of a kit must have the same rules.</source>
        <translation>套件中所有构件的规则必须相同。</translation>
    </message>
    <message>
        <source>No reduction from this source has a role for each of these gadgets: %1.</source>
        <translation>从该来源出发的归约中，没有一个能为这些构件都安排角色：%1。</translation>
    </message>
    <message>
        <source>This game has no gadgets.</source>
        <translation>此游戏没有构件。</translation>
    </message>
    <message>
        <source>The role “%1” is filled twice.</source>
        <translation>角色“%1”被填了两次。</translation>
    </message>
    <message>
        <source>The points below were checked by machine. That they give the theorem for every input is an argument, which the article spells out.</source>
        <translation>下列各项已由机器检查。由它们得出定理对每个输入成立则是论证，详见文章。</translation>
    </message>
    <message>
        <source>A kit&apos;s file name must end in .kit.</source>
        <translation>套件的文件名必须以 .kit 结尾。</translation>
    </message>
</context>
<context>
    <name>kits</name>
    <message>
        <source>The miner starts here, and must come back to reach the exit.</source>
        <translation>矿工从这里出发，必须回到这里才能到达出口。</translation>
    </message>
    <message>
        <source>A diamond makes the miner visit this location. It lies in a pit, where it cannot roll away.</source>
        <translation>钻石迫使矿工来到这个地点。它放在坑里，不会滚走。</translation>
    </message>
    <message>
        <source>Crossing pushes two boulders into pits, and two more fall in behind. A second crossing would need pits for both, and only one is left.</source>
        <translation>通过时会把两块巨石推进坑里，另外两块随后落下。再通过一次需要两个坑，而坑只剩一个。</translation>
    </message>
    <message>
        <source>A second visit to a location would use its last path. So the miner must visit each once, and return to the start.</source>
        <translation>第二次到访某个地点会用掉它的最后一条通道。所以矿工必须每处只去一次，再回到起点。</translation>
    </message>
    <message>
        <source>The two mirrors join every way to every other. Nothing here can tell a way in from a way out.</source>
        <translation>两面镜子把各出入口彼此连通。这里无法区分入口和出口。</translation>
    </message>
    <message>
        <source>The runner starts here, and must come back to reach the exit.</source>
        <translation>奔跑者从这里出发，必须回到这里才能到达出口。</translation>
    </message>
    <message>
        <source>Gold makes the runner visit this location. Ladders let him leave it up or down.</source>
        <translation>黄金迫使奔跑者来到这个地点。梯子让他可以向上或向下离开。</translation>
    </message>
    <message>
        <source>From either end the runner drops on the guard&apos;s head, digs, lures him into the pit and walks over him. A second time there is no head to dig from.</source>
        <translation>无论从哪一端来，奔跑者都落在守卫头上，挖洞把他引进坑里，再从他头上走过。第二次就没有可供站立挖洞的头顶了。</translation>
    </message>
    <message>
        <source>A second visit to a location would use its last path. So the runner must visit each once, and return to the start.</source>
        <translation>第二次到访某个地点会用掉它的最后一条通道。所以奔跑者必须每处只去一次，再回到起点。</translation>
    </message>
    <message>
        <source>Only from this location can one of the doors before the exit be opened.</source>
        <translation>出口前的某一扇门只能从此地点打开。</translation>
    </message>
    <message>
        <source>An item makes the avatar come here, and what lies beside it pays for one more path.</source>
        <translation>一件物品迫使角色来到这里，它旁边的东西够再付一条通道的费用。</translation>
    </message>
    <message>
        <source>A second visit to a location brings nothing to pay with. So the avatar must visit each once, and return to the start.</source>
        <translation>第二次访问某地点得不到可用于付费的东西。因此角色必须每处访问一次，再回到起点。</translation>
    </message>
    <message>
        <source>The path leads one way, and costs a key the first time.</source>
        <translation>此通道是单向的，第一次通过时花费一把钥匙。</translation>
    </message>
    <message>
        <source>The avatar sets out with enough to pay %1 times. That is just enough to visit each location once, return to the start and leave.</source>
        <translation>角色出发时的储备够付 %1 次。这刚好够每个地点访问一次、回到起点并离开。</translation>
    </message>
    <message>
        <source>What lies here pays for two paths, so a first visit gains one.</source>
        <translation>这里的东西够付两条通道的费用，因此首次访问净赚一次。</translation>
    </message>
    <message>
        <source>The way out must be paid %1 times. Only a cycle through every location saves that much.</source>
        <translation>出路须付费 %1 次。只有经过每个地点的回路才能攒下这么多。</translation>
    </message>
    <message>
        <source>With buttons</source>
        <translation>使用按钮</translation>
    </message>
    <message>
        <source>Crossing takes three presses. The first does what the plate did, and the last leaves the four doors as they were.</source>
        <translation>通过需要按三次。第一次起到原压板的作用，最后一次使四扇门恢复原状。</translation>
    </message>
    <message>
        <source>Each input opens one of two doors in a row, so the output needs both.</source>
        <translation>两扇门前后串联，每个输入打开其中一扇，因此输出需要两个输入。</translation>
    </message>
    <message>
        <source>Each input opens its own door to the output. The other door keeps the avatar out of a false wire.</source>
        <translation>每个输入打开自己通向输出的门。另一扇门阻止角色进入值为假的导线。</translation>
    </message>
    <message>
        <source>%1 is existential, so the way forks and the player chooses. The way back passes underneath and changes nothing.</source>
        <translation>%1 是存在变量，因此道路分岔，由玩家选择。回程从下方经过，不改变任何东西。</translation>
    </message>
    <message>
        <source>%1 is universal, so there is no choice. The avatar must get through all that follows twice: first with %1 true, then with %1 false.</source>
        <translation>%1 是全称变量，因此没有选择。角色必须两次通过后面的全部内容：先是 %1 为真，再是 %1 为假。</translation>
    </message>
    <message>
        <source>One door per literal, side by side. The avatar gets through exactly if one of them is open, that is, if %1 is true.</source>
        <translation>每个文字一扇门，并排而立。角色能通过当且仅当其中有门开着，即 %1 为真。</translation>
    </message>
    <message>
        <source>To open the middle door, the avatar must close the one behind it for good.</source>
        <translation>要打开中间的门，角色必须永久关闭身后的门。</translation>
    </message>
    <message>
        <source>With plates</source>
        <translation>使用压板</translation>
    </message>
    <message>
        <source>Who crosses steps on both plates, and so closes both doors for good.</source>
        <translation>通过者会踩到两块压板，从而永久关闭两扇门。</translation>
    </message>
    <message>
        <source>The avatar starts here, and must come back to get out.</source>
        <translation>角色从这里出发，且必须回到这里才能出去。</translation>
    </message>
    <message>
        <source>An item makes the avatar visit this location.</source>
        <translation>一件物品迫使角色访问此地点。</translation>
    </message>
    <message>
        <source>The path can be walked once, in either direction.</source>
        <translation>此通道只能走一次，方向不限。</translation>
    </message>
    <message>
        <source>The exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>A second visit to a location would use its last path. So the avatar must visit each once, and return to the start.</source>
        <translation>第二次访问某地点会用掉它的最后一条通道。因此角色必须每处访问一次，再回到起点。</translation>
    </message>
    <message>
        <source>The path costs a token every time it is walked.</source>
        <translation>此通道每走一次花费一枚代币。</translation>
    </message>
    <message>
        <source>The two gnomes send a beam on by either way out. To leave by the other way in, it would have to pass the polariser along both axes.</source>
        <translation>两个地精可把光束送往任一出口。若要从另一个入口离开，光束就得沿两个轴向都穿过偏振器。</translation>
    </message>
    <message>
        <source>Pac-Man starts here, with two power pills: one to leave, and one for the way to the dead end.</source>
        <translation>Pac-Man 从这里出发，有两颗能量豆：一颗用于出发，一颗用于前往死路。</translation>
    </message>
    <message>
        <source>The power pill must be eaten, and is this location&apos;s token. It lasts %1 ticks: enough to pass one ghost, and too few to reach a second.</source>
        <translation>能量豆必须吃掉，它是此地点的代币。药效持续 %1 拍：足以越过一个幽灵，但到不了第二个。</translation>
    </message>
    <message>
        <source>One corridor for each direction. Its ghost patrols p = %1 cells, and each of the %2 power pills can shift it by f = %3. So its house is d = p + %2 f = %4 cells from the entrance, and it never leaves.</source>
        <translation>每个方向一条走廊。其中的幽灵巡逻 p = %1 格，%2 颗能量豆每颗可使它偏移 f = %3 格。因此它的屋子距入口 d = p + %2 f = %4 格，它永远不会离开。</translation>
    </message>
    <message>
        <source>A plain pill, and no way back. With %1 tokens for %1 locations, Pac-Man must visit each once, return to the start, and end here.</source>
        <translation>一颗普通豆子，且无路可回。%1 个地点只有 %1 枚代币，Pac-Man 必须各访问一次，回到起点，最后到达这里。</translation>
    </message>
    <message>
        <source>The pipe starts in the corner of this square. It can leave by any side and, crossing itself, pass through once more.</source>
        <translation>管道从这个方块的角上出发。它可从任一侧离开，并能跨过自身再经过一次。</translation>
    </message>
    <message>
        <source>Whichever two paths the pipe uses, it can take the coil between them: %1 tiles. The coil is scaled up until it is longer than all paths together.</source>
        <translation>无论管道用哪两条通道，都能在其间走盘管：%1 格。盘管被放大到比所有通道加起来还长。</translation>
    </message>
    <message>
        <source>A path is one tile wide, so only one pipe fits in it.</source>
        <translation>通道只有一格宽，所以只能容下一根管道。</translation>
    </message>
    <message>
        <source>The pipe must be %1 tiles long. All that is no coil gives at most %2, so it must enter all %3 coils, and this one last.</source>
        <translation>管道必须长 %1 格。盘管以外的部分最多提供 %2 格，所以它必须进入全部 %3 段盘管，且最后进入这一段。</translation>
    </message>
    <message>
        <source>The ball starts here. Its four cracked tiles let it leave, come back, and leave once more.</source>
        <translation>毛球从这里出发。四块裂砖让它可以离开、回来、再离开一次。</translation>
    </message>
    <message>
        <source>The ball must come here to paint. It breaks one tile on the way in and one on the way out, and steps on the third and back.</source>
        <translation>毛球必须来这里涂色。它进来时踩碎一块砖，离开时踩碎一块，第三块则踩上去再退回来。</translation>
    </message>
    <message>
        <source>Ice needs no paint, so a path may stay unused. The cracked tiles at its ends let it be used only once.</source>
        <translation>冰不需要涂色，所以通道可以不用。两端的裂砖使它只能用一次。</translation>
    </message>
    <message>
        <source>There is no way back from this tile, so it must be painted last. The ball must visit each location once, and return to the start.</source>
        <translation>从这块砖无法返回，所以必须最后涂它。毛球必须每个地点只去一次，再回到起点。</translation>
    </message>
    <message>
        <source>The free Probe starts here. Two more are trapped: one to leave, and one for the way to the dead end.</source>
        <translation>自由的探机从这里出发。另有两个受困：一个用于出发，一个用于前往死路。</translation>
    </message>
    <message>
        <source>The trapped Probe is this location&apos;s token. It cannot reach the Nexus, so a visitor must carry off the whole field.</source>
        <translation>受困的探机是此地点的代币。它到不了星灵枢纽，所以必须由来访者运走整条矿脉。</translation>
    </message>
    <message>
        <source>The tank destroys one Probe, and while it reloads just one other gets past.</source>
        <translation>坦克摧毁一个探机，在它装填期间恰好有另一个能通过。</translation>
    </message>
    <message>
        <source>Minerals, but no token. With %1 tokens for %1 locations, the Probes must visit each once, return to the start, and end here.</source>
        <translation>有晶体矿，但没有代币。%1 个地点只有 %1 枚代币，探机必须各访问一次，回到起点，最后到达这里。</translation>
    </message>
    <message>
        <source>The craters</source>
        <translation>陨石坑</translation>
    </message>
    <message>
        <source>Only a Zealot trained in a crater reaches its depot. %1 Zealots cost all %2 minerals, so every location must be visited, and no Probe can be bought.</source>
        <translation>只有在陨石坑里训练的狂热者才能到达其中的补给站。%1 个狂热者要花光全部 %2 晶体矿，所以每个地点都必须访问，也买不起探机。</translation>
    </message>
    <message>
        <source>The player starts in the middle of a small square, so it can leave by any side and pass through once more.</source>
        <translation>玩家从一个小方块的中央出发，因此可以从任一边离开，并再穿过一次。</translation>
    </message>
    <message>
        <source>Each cell is a tick of life. The locations are scaled up to %1 × %1, until one of them outweighs what any choice of paths can gain.</source>
        <translation>每一格就是一拍生命。地点被放大到 %1 × %1，直到一个地点胜过任何通道选择所能带来的收益。</translation>
    </message>
    <message>
        <source>A path is one cell wide, so the player&apos;s own trail spends it. The paths are stretched to %1 cells a step, until each face has room for its opponent.</source>
        <translation>通道只有一格宽，玩家自己的尾迹就会把它用掉。通道被拉长到每步 %1 格，直到每个面都容得下它的对手。</translation>
    </message>
    <message>
        <source>The race lasts %1 ticks, and a ride that misses a location is shorter. So the player must visit each once, return to the start, and end here.</source>
        <translation>比赛持续 %1 拍，漏掉任一地点的路线都不够长。所以玩家必须各访问一次，回到起点，最后到达这里。</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>单向</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Single-use path</source>
        <translation>一次性路径</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>与</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>或</translation>
    </message>
    <message>
        <source>Door with two plates</source>
        <translation>带两块压板的门</translation>
    </message>
    <message>
        <source>The plate lies in a niche beside the corridor. Stepping into the niche is pressing the button, and walking past leaves it alone.</source>
        <translation>压板在走廊旁的壁龛里。走进壁龛就是按下按钮，径直走过就是不按。</translation>
    </message>
</context>
<context>
    <name>known</name>
    <message>
        <source>new</source>
        <translation>全新</translation>
    </message>
    <message>
        <source>visited</source>
        <translation>已访问</translation>
    </message>
    <message>
        <source>used</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>open</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>This is a known gadget: %1.</source>
        <translation>这是已知构件：%1。</translation>
    </message>
    <message>
        <source>This is a self-closing door.</source>
        <translation>这是一扇自闭门。</translation>
    </message>
    <message>
        <source>So this game is PSPACE-hard, on these conditions.</source>
        <translation>因此在下列条件下，此游戏是 PSPACE 困难的。</translation>
    </message>
    <message>
        <source>The gadget must also work turned and mirrored, corridors must be able to join its copies, and a level must be able to end at a goal, even with copies unused.</source>
        <translation>构件旋转、镜像后也必须可用；走廊必须能连接各个副本；即使有副本未被使用，关卡也必须能在终点结束。</translation>
    </message>
    <message>
        <source>For this gadget the theorem is only cited: Gadgetry cannot build its reduction.</source>
        <translation>对此构件只能引用定理：Gadgetry 无法构造其归约。</translation>
    </message>
    <message>
        <source>We have read the theorem only for corridors that can cross.</source>
        <translation>我们读到的定理只针对允许相交的走廊。</translation>
    </message>
    <message>
        <source>Alone it proves nothing. Beside a door, it makes the levels of a proof several times smaller.</source>
        <translation>单凭它证明不了什么。与门一起使用时，能使证明的关卡缩小数倍。</translation>
    </message>
    <message>
        <source>But its two ways lie side by side, and do not cross.</source>
        <translation>但它的两条路并排，并不相交。</translation>
    </message>
    <message>
        <source>With a location that must be visited, it makes a game NP-hard: Viglietta&apos;s Metatheorem 1.</source>
        <translation>再加上必须访问的地点，就能使游戏成为 NP 困难的：Viglietta 的元定理 1。</translation>
    </message>
    <message>
        <source>Alone it proves nothing that Gadgetry knows of.</source>
        <translation>据 Gadgetry 所知，单凭它证明不了什么。</translation>
    </message>
</context>
<context>
    <name>lab</name>
    <message>
        <source>Two states are called “%1”.</source>
        <translation>有两个状态都名为“%1”。</translation>
    </message>
    <message>
        <source>There is no state “%1”.</source>
        <translation>没有状态“%1”。</translation>
    </message>
    <message>
        <source>Another port has this name or this place.</source>
        <translation>另一个端口已使用此名称或此位置。</translation>
    </message>
    <message>
        <source>The condition “%1” cannot be read. %2</source>
        <translation>无法读取条件“%1”。%2</translation>
    </message>
    <message>
        <source>A condition has no quantifiers, but “%1” has one.</source>
        <translation>条件不能含量词，但“%1”含有量词。</translation>
    </message>
    <message>
        <source>The contract speaks of “%1”, which is no signal port and no hidden bit.</source>
        <translation>契约提到了“%1”，但它既不是信号端口，也不是隐藏位。</translation>
    </message>
    <message>
        <source>The contract does not allow the ports to start as they do.</source>
        <translation>契约不允许端口处于当前的初始状态。</translation>
    </message>
    <message>
        <source>A contract has at most %1 signals and hidden bits.</source>
        <translation>一份契约最多有 %1 个信号和隐藏位。</translation>
    </message>
    <message>
        <source>The contract has the event “%1”, which cannot happen at this gadget&apos;s ports.</source>
        <translation>契约含有事件“%1”，但它不可能在此构件的端口发生。</translation>
    </message>
    <message>
        <source>No play does all that the game asks inside this gadget and gets out again, so a level that holds it cannot be solved.</source>
        <translation>没有任何走法能在此构件内完成游戏的全部要求后再出来，因此含有它的关卡无解。</translation>
    </message>
    <message>
        <source>A cheat: the gadget allows %1 at the start, and the contract does not.</source>
        <translation>可作弊：构件在开始时允许 %1，而契约不允许。</translation>
    </message>
    <message>
        <source>A cheat: after %2 the gadget allows %1, and the contract does not.</source>
        <translation>可作弊：在 %2 之后构件允许 %1，而契约不允许。</translation>
    </message>
    <message>
        <source>The first player cannot force %1: the opponent can answer as in this play.</source>
        <translation>先手无法强制实现 %1：对手可以像此对局中那样应对。</translation>
    </message>
    <message>
        <source>The second player cannot force %1: the opponent can answer as in this play.</source>
        <translation>后手无法强制实现 %1：对手可以像此对局中那样应对。</translation>
    </message>
    <message>
        <source>The contract demands %1 at the start, and no play achieves it.</source>
        <translation>契约要求开始时能做到 %1，但没有走法能实现。</translation>
    </message>
    <message>
        <source>The contract demands %1 after %2, and no play achieves it.</source>
        <translation>契约要求在 %2 之后能做到 %1，但没有走法能实现。</translation>
    </message>
    <message>
        <source>The contract allows none of the targets that the ports are given.</source>
        <translation>契约不允许为端口指定的任何目标。</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>导线</translation>
    </message>
    <message>
        <source>One can always walk from %1 to %2, and back.</source>
        <translation>总能从 %1 走到 %2，也能返回。</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>单向</translation>
    </message>
    <message>
        <source>One can always walk from %1 to %2, and never back.</source>
        <translation>总能从 %1 走到 %2，但永远不能返回。</translation>
    </message>
    <message>
        <source>Single-use</source>
        <translation>一次性</translation>
    </message>
    <message>
        <source>One can cross between %1 and %2 once, in either direction.</source>
        <translation>可在 %1 与 %2 之间通行一次，方向不限。</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>One can cross between %1 and %2 exactly while %3 is on.</source>
        <translation>当且仅当 %3 开启时，可在 %1 与 %2 之间通行。</translation>
    </message>
    <message>
        <source>Clause</source>
        <translation>子句</translation>
    </message>
    <message>
        <source>One can cross between %1 and %2 exactly while some signal is on.</source>
        <translation>当且仅当有信号开启时，可在 %1 与 %2 之间通行。</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>From %1 one can go on to %2 or to %3, and then never to the other.</source>
        <translation>从 %1 可前往 %2 或 %3，此后再也不能去另一个。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>汇合</translation>
    </message>
    <message>
        <source>Both %1 and %2 lead to %3, and nothing leads back or across.</source>
        <translation>%1 和 %2 都通向 %3，且不能返回或互通。</translation>
    </message>
    <message>
        <source>NCL edge</source>
        <translation>NCL 边</translation>
    </message>
    <message>
        <source>%1 and %2 turn freely, but never both point out.</source>
        <translation>%1 和 %2 可自由转向，但不能同时朝外。</translation>
    </message>
    <message>
        <source>AND</source>
        <translation>与门</translation>
    </message>
    <message>
        <source>%3 may point out only while %1 and %2 both point in.</source>
        <translation>只有 %1 和 %2 都朝内时，%3 才能朝外。</translation>
    </message>
    <message>
        <source>OR</source>
        <translation>或门</translation>
    </message>
    <message>
        <source>%1, %2 and %3 turn freely, but one of them always points in.</source>
        <translation>%1、%2 和 %3 可自由转向，但始终有一个朝内。</translation>
    </message>
    <message>
        <source>This contract needs %1 ports, and the gadget has %2.</source>
        <translation>此契约需要 %1 个端口，而构件有 %2 个。</translation>
    </message>
    <message>
        <source>This contract needs ways in and out: %1, and signals: %2. The gadget has %3 and %4.</source>
        <translation>此契约需要 %1 个出入口和 %2 个信号，而构件分别有 %3 个和 %4 个。</translation>
    </message>
    <message>
        <source>More than %1 edges leave the selection, and a gadget has no more ports than that.</source>
        <translation>离开选区的边超过了 %1 条，而构件的端口数不能超过此数。</translation>
    </message>
    <message>
        <source>The port %1 is no longer on the board. Remove it from the list of ports.</source>
        <translation>端口 %1 已不在棋盘上。请将其从端口列表中移除。</translation>
    </message>
    <message>
        <source>The gadget has no ports yet. Mark them with the Port tool.</source>
        <translation>构件还没有端口。请用“端口”工具标记。</translation>
    </message>
    <message>
        <source>There is nothing to make a gadget of.</source>
        <translation>没有可做成构件的内容。</translation>
    </message>
    <message>
        <source>Each line is a name, a colon and a condition.</source>
        <translation>每行由名称、半角冒号和条件组成。</translation>
    </message>
    <message>
        <source>Write what the indicators show as “a = 1, b = 0”.</source>
        <translation>请按“a = 1, b = 0”的形式写出指示器的显示值。</translation>
    </message>
    <message>
        <source>Every state needs a name.</source>
        <translation>每个状态都需要名称。</translation>
    </message>
    <message>
        <source>Two rows disagree on what state “%1” shows.</source>
        <translation>有两行对状态“%1”的显示值说法不一。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2 步）</translation>
    </message>
    <message>
        <source>A cheat: a piece that must stay inside can leave the gadget.</source>
        <translation>可作弊：必须留在内部的棋子可以离开构件。</translation>
    </message>
    <message>
        <source>A cheat: after %1 a piece that must stay inside can leave the gadget.</source>
        <translation>可作弊：在 %1 之后，必须留在内部的棋子可以离开构件。</translation>
    </message>
    <message>
        <source>The contract demands %1 at the start, but every such play shuts the player in or blocks a way that a level needs.</source>
        <translation>契约要求一开始就能做到 %1，但每种这样的走法都会困住玩家，或挡住关卡需要的通路。</translation>
    </message>
    <message>
        <source>The contract demands %1 after %2, but every such play shuts the player in or blocks a way that a level needs.</source>
        <translation>契约要求在 %2 之后能做到 %1，但每种这样的走法都会困住玩家，或挡住关卡需要的通路。</translation>
    </message>
    <message>
        <source>The contract demands %1 at the start, but that is impossible unless the player first does %3.</source>
        <translation>契约要求一开始就能做到 %1，但除非玩家先做 %3，否则不可能。</translation>
    </message>
    <message>
        <source>The contract demands %1 after %2, but that is impossible unless the player first does %3.</source>
        <translation>契约要求在 %2 之后能做到 %1，但除非玩家先做 %3，否则不可能。</translation>
    </message>
    <message>
        <source>%1 (start)</source>
        <translation>%1（初始）</translation>
    </message>
    <message>
        <source>A port&apos;s name has 1 to %1 characters.</source>
        <translation>端口名称应有 1 到 %1 个字符。</translation>
    </message>
    <message>
        <source>In a contract, “first” and “second” are the players.</source>
        <translation>在契约中，“first”和“second”指双方玩家。</translation>
    </message>
    <message>
        <source>A port&apos;s name is one line, with no blank at either end.</source>
        <translation>端口名称只能有一行，且两端不能有空格。</translation>
    </message>
    <message>
        <source>Contracts use “%1” for themselves, so a port&apos;s name cannot hold it.</source>
        <translation>契约本身要使用“%1”，因此端口名称中不能包含它。</translation>
    </message>
    <message>
        <source>A port&apos;s name cannot begin or end with “-”, which contracts use.</source>
        <translation>端口名称不能以“-”开头或结尾，契约要使用它。</translation>
    </message>
    <message>
        <source>“%1” is a signal, and formulas must be able to name it: begin with a letter, use only letters, digits and _, and avoid words such as “and”.</source>
        <translation>“%1”是信号，公式必须能引用它：请以字母开头，只用字母、数字和 _，并避免“and”之类的词。</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>The gadget has no contract yet, so there is nothing to check it against.</source>
        <translation>该构件还没有契约，因此无从检查。</translation>
    </message>
    <message>
        <source>The name “%1” is taken already.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
    <message>
        <source>The port %1 must be a gap in the border.</source>
        <translation>端口 %1 必须是边界上的缺口。</translation>
    </message>
    <message>
        <source>A rule acts at a distance: the gadget changes while the player is outside, or the player passes its wall where there is no port.</source>
        <translation>有规则在远程起作用：玩家在外面时构件发生了变化，或者玩家从没有端口的地方穿过了墙。</translation>
    </message>
    <message>
        <source>Dicrumbler</source>
        <translation>有向一次性路径</translation>
    </message>
    <message>
        <source>One can walk from %1 to %2 once, and never back.</source>
        <translation>可以从 %1 走到 %2 一次，不能返回。</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>One can always walk from %1 to %2 and from %3 to %4, and no other way.</source>
        <translation>总能从 %1 走到 %2、从 %3 走到 %4，别无他路。</translation>
    </message>
    <message>
        <source>Two-way crossover</source>
        <translation>双向交叉</translation>
    </message>
    <message>
        <source>One can always cross between %1 and %2, and between %3 and %4, but never change over.</source>
        <translation>总能在 %1 与 %2 之间、%3 与 %4 之间通行，但不能换道。</translation>
    </message>
    <message>
        <source>Toggle</source>
        <translation>翻转器</translation>
    </message>
    <message>
        <source>One can walk from %1 to %2, then only back, and so on in turn.</source>
        <translation>可以从 %1 走到 %2，之后只能走回，如此交替。</translation>
    </message>
    <message>
        <source>2-toggle</source>
        <translation>双翻转器</translation>
    </message>
    <message>
        <source>%1 leads to %2, and %3 to %4. Using either way turns both round.</source>
        <translation>%1 通向 %2，%3 通向 %4。使用任何一条都会使两条反向。</translation>
    </message>
    <message>
        <source>Locking 2-toggle</source>
        <translation>锁定双翻转器</translation>
    </message>
    <message>
        <source>%1 leads to %2, and %3 to %4. After using either, only the way back through it is open.</source>
        <translation>%1 通向 %2，%3 通向 %4。使用其中一条后，只能沿原路返回。</translation>
    </message>
    <message>
        <source>Open-close door</source>
        <translation>开关门</translation>
    </message>
    <message>
        <source>Walking from %1 to %2 opens it, and from %5 to %6 closes it. %3 leads to %4 while it is open.</source>
        <translation>从 %1 走到 %2 开门，从 %5 走到 %6 关门。门开着时 %3 通向 %4。</translation>
    </message>
    <message>
        <source>Open-close door with a button</source>
        <translation>带按钮的开关门</translation>
    </message>
    <message>
        <source>A visit to %1 opens it, and walking from %4 to %5 closes it. %2 leads to %3 while it is open.</source>
        <translation>访问 %1 开门，从 %4 走到 %5 关门。门开着时 %2 通向 %3。</translation>
    </message>
    <message>
        <source>Self-closing door</source>
        <translation>自闭门</translation>
    </message>
    <message>
        <source>A visit to the button %1 opens it. One can then walk from %2 to %3 once, which closes it.</source>
        <translation>访问按钮 %1 开门。之后可以从 %2 走到 %3 一次，门随即关闭。</translation>
    </message>
    <message>
        <source>Self-closing door with a tunnel</source>
        <translation>带通道的自闭门</translation>
    </message>
    <message>
        <source>Walking from %1 to %2 opens it. One can then walk from %3 to %4 once, which closes it.</source>
        <translation>从 %1 走到 %2 开门。之后可以从 %3 走到 %4 一次，门随即关闭。</translation>
    </message>
    <message>
        <source>Symmetric self-closing door</source>
        <translation>对称自闭门</translation>
    </message>
    <message>
        <source>One can walk from %1 to %2, then from %3 to %4, and so on in turn.</source>
        <translation>可以从 %1 走到 %2，再从 %3 走到 %4，如此交替。</translation>
    </message>
    <message>
        <source>Two-way self-closing door</source>
        <translation>双向自闭门</translation>
    </message>
    <message>
        <source>A visit to the button %1 opens it. One can then cross between %2 and %3 once, which closes it.</source>
        <translation>访问按钮 %1 开门。之后可以在 %2 与 %3 之间通过一次，门随即关闭。</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>One can walk freely between %1, %2 and %3. For a proof, the goal must demand a visit.</source>
        <translation>可以在 %1、%2、%3 之间自由行走。用于证明时，目标必须要求访问它。</translation>
    </message>
    <message>
        <source>AND to walk through</source>
        <translation>可穿行的与</translation>
    </message>
    <message>
        <source>%1 to %2, %3 to %4 and %5 to %6 are toggles. The third is never used together with another.</source>
        <translation>%1 到 %2、%3 到 %4、%5 到 %6 都是翻转器。第三个不能与其他任何一个同时使用。</translation>
    </message>
    <message>
        <source>OR to walk through</source>
        <translation>可穿行的或</translation>
    </message>
    <message>
        <source>%1 to %2, %3 to %4 and %5 to %6 are toggles, of which one always stays unused.</source>
        <translation>%1 到 %2、%3 到 %4、%5 到 %6 都是翻转器，其中总有一个保持未用。</translation>
    </message>
</context>
<context>
    <name>lemmings</name>
    <message>
        <source>Left alone, the gadget must repeat itself within %1 ticks.</source>
        <translation>无人干预时，构件必须在 %1 拍内开始重复。</translation>
    </message>
    <message>
        <source>Click a cell on the left or right border to make it a way, but not right above another. Click a port to remove it.</source>
        <translation>点击左右边界上的格子可将其设为出入口，但不能紧挨在另一个出入口上方。点击端口可将其移除。</translation>
    </message>
    <message>
        <source>a → b in 2 enters by a and leaves by b, for two Bashers. Visitors come by the ways on the first port&apos;s side. goal: the gadget&apos;s own lemmings are safe. a → first: the visitor is too.</source>
        <translation>“a → b，2 步”表示从 a 进、从 b 出，花费两次挖掘。访客从与第一个端口同侧的出入口进入。goal：构件自己的旅鼠已获救。a → first：访客也已获救。</translation>
    </message>
    <message>
        <source>Every play of two visits was explored by the game&apos;s rules. The first began at each tick of the gadget&apos;s cycle, and the second once the gadget was empty.</source>
        <translation>已依据游戏规则探索了两次到访的每种走法。第一次分别从构件周期的每一拍开始，第二次在构件清空之后开始。</translation>
    </message>
    <message>
        <source>A girder with a ramp on it. It is climbed from its foot, and passed from behind.</source>
        <translation>带斜坡的横梁。从坡脚走来会爬上去，从背面走来则直接经过。</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>钢板</translation>
    </message>
    <message>
        <source>Turns lemmings round, and cannot be bashed.</source>
        <translation>让旅鼠掉头，无法挖穿。</translation>
    </message>
    <message>
        <source>Girder</source>
        <translation>横梁</translation>
    </message>
    <message>
        <source>A thin floor. A ramp can lead up through it.</source>
        <translation>一层薄地板。斜坡可以穿过它通往上方。</translation>
    </message>
    <message>
        <source>Ramp ↖</source>
        <translation>斜坡 ↖</translation>
    </message>
    <message>
        <source>Ramp ↗</source>
        <translation>斜坡 ↗</translation>
    </message>
    <message>
        <source>A fall of more than %1 cells is deadly.</source>
        <translation>下落超过 %1 格会致命。</translation>
    </message>
    <message>
        <source>Lemming</source>
        <translation>旅鼠</translation>
    </message>
    <message>
        <source>Walks on, turns at walls, and falls off edges.</source>
        <translation>一直向前走，遇墙掉头，到边缘会掉下去。</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>泥土</translation>
    </message>
    <message>
        <source>A wall and a floor, until a Basher clears it.</source>
        <translation>被挖掉之前既是墙也是地面。</translation>
    </message>
    <message>
        <source>Trapdoor</source>
        <translation>活板门</translation>
    </message>
    <message>
        <source>Lets out a lemming every %1 ticks, facing right.</source>
        <translation>每 %1 拍放出一只面朝右的旅鼠。</translation>
    </message>
    <message>
        <source>Saves every lemming that comes here.</source>
        <translation>来到这里的旅鼠都会获救。</translation>
    </message>
    <message>
        <source>Bashers</source>
        <translation>挖掘次数</translation>
    </message>
    <message>
        <source>Per trapdoor</source>
        <translation>每扇活板门</translation>
    </message>
    <message>
        <source>To spare</source>
        <translation>可损失</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>One lemming must free all the others, with no Basher to waste.</source>
        <translation>一只旅鼠必须救出其余所有旅鼠，一次挖掘也不能浪费。</translation>
    </message>
    <message>
        <source>Bring the lemmings to an exit. They walk on, turn at walls, climb ramps and die of long falls. Click a lemming, or the earth in its way, and it bashes through when it gets there. That costs a Basher.</source>
        <translation>把旅鼠带到出口。它们一直向前走，遇墙掉头，会爬斜坡，从高处摔下会死。点击旅鼠或挡路的泥土，它走到那里就会挖穿。这要花费一次挖掘。</translation>
    </message>
    <message>
        <source>Lost: a lemming fell too far.</source>
        <translation>失败：有旅鼠摔得太重。</translation>
    </message>
    <message>
        <source>A lemming at (%1, %2) is inside the earth.</source>
        <translation>(%1, %2) 处的旅鼠在泥土里。</translation>
    </message>
    <message>
        <source>A level has at most %1 lemmings.</source>
        <translation>一个关卡最多有 %1 只旅鼠。</translation>
    </message>
    <message>
        <source>Bash (%1, %2)</source>
        <translation>挖掘 (%1, %2)</translation>
    </message>
    <message>
        <source>No Basher is left.</source>
        <translation>挖掘次数已用完。</translation>
    </message>
    <message>
        <source>“%1” is no move here. Either pass, or name a lemming that faces earth by its heading and cell, as in r4,2.</source>
        <translation>“%1”在这里不是合法着法。请用 pass 等待，或用朝向和格子指定一只面对泥土的旅鼠，例如 r4,2。</translation>
    </message>
    <message>
        <source>Lemmings to save: %1
Bashers: %2</source>
        <translation>待救旅鼠：%1
挖掘次数：%2</translation>
    </message>
    <message>
        <source>Click a lemming, or the earth that one should bash.</source>
        <translation>请点击一只旅鼠，或要挖掉的泥土。</translation>
    </message>
    <message>
        <source>Waiting brings no chance to bash there soon.</source>
        <translation>即使等待，短时间内也没有机会在那里挖掘。</translation>
    </message>
    <message>
        <source>Filler: steel</source>
        <translation>填充：钢板</translation>
    </message>
    <message>
        <source>The avatar circles here until he bashes a door. On the way he must bash the earth under the prisoner, who only ever crosses it going left, to an exit.</source>
        <translation>角色在这里绕圈，直到挖开一扇门。途中他必须挖掉囚徒脚下的泥土；囚徒只会向左经过那里，正好通向出口。</translation>
    </message>
    <message>
        <source>Every Hamiltonian cycle takes this edge, so it is cut here. A prisoner makes the avatar come, and no door leads on.</source>
        <translation>每条哈密顿回路都经过这条边，所以在这里把它切断。囚徒迫使角色前来，而这里没有通往别处的门。</translation>
    </message>
    <message>
        <source>Its door costs a Basher. Ramps lead up, girders break the fall, and the ramp at its end lets nobody back in.</source>
        <translation>它的门要花费一次挖掘。斜坡通往上方，横梁缓冲下落，尽头的斜坡不让任何人折返。</translation>
    </message>
    <message>
        <source>The avatar&apos;s trapdoor</source>
        <translation>角色的活板门</translation>
    </message>
    <message>
        <source>The avatar starts behind the cut, with %1 Bashers: %2 for the prisoners and %3 for doors. That opens one way into each further location, so he can visit none twice.</source>
        <translation>角色从切口之后出发，有 %1 次挖掘：%2 次用于囚徒，%3 次用于门。这只够为其余每个地点打开一条入路，所以哪里都不能去两次。</translation>
    </message>
</context>
<context>
    <name>lesson</name>
    <message>
        <source>There is no such example.</source>
        <translation>没有这个示例。</translation>
    </message>
    <message>
        <source>There is no such gadget.</source>
        <translation>没有这个构件。</translation>
    </message>
    <message>
        <source>There is no such route.</source>
        <translation>没有这条路线。</translation>
    </message>
    <message>
        <source>A task needs a board.</source>
        <translation>任务需要棋盘。</translation>
    </message>
    <message>
        <source>Only a gadget can be repaired, and only a gadget or a reduced board broken.</source>
        <translation>只有构件可用于修复任务，只有构件或归约所得的棋盘可用于找破绽任务。</translation>
    </message>
    <message>
        <source>A gadget has no winner.</source>
        <translation>构件没有胜方。</translation>
    </message>
    <message>
        <source>The ports and the contract must stay as they were.</source>
        <translation>端口和契约必须保持原样。</translation>
    </message>
    <message>
        <source>The gadget meets its contract.</source>
        <translation>构件满足其契约。</translation>
    </message>
    <message>
        <source>Make a move first.</source>
        <translation>请先走一步。</translation>
    </message>
    <message>
        <source>The game is not over yet.</source>
        <translation>游戏尚未结束。</translation>
    </message>
    <message>
        <source>The moves were replayed by the rules.</source>
        <translation>已依据规则重放这些着法。</translation>
    </message>
    <message>
        <source>Win with one move</source>
        <translation>一步获胜</translation>
    </message>
    <message>
        <source>Find the first move of a win in %1</source>
        <translation>找出 %1 步获胜的第一步</translation>
    </message>
    <message>
        <source>No task</source>
        <translation>无任务</translation>
    </message>
    <message>
        <source>Predict the answer</source>
        <translation>预测答案</translation>
    </message>
    <message>
        <source>Find a winning move</source>
        <translation>找出制胜着法</translation>
    </message>
    <message>
        <source>Play it and win</source>
        <translation>试玩并获胜</translation>
    </message>
    <message>
        <source>Repair the gadget</source>
        <translation>修复构件</translation>
    </message>
    <message>
        <source>Break it</source>
        <translation>找出破绽</translation>
    </message>
    <message>
        <source>Choose one answer</source>
        <translation>选择一个答案</translation>
    </message>
    <message>
        <source>Give a number</source>
        <translation>给出一个数</translation>
    </message>
    <message>
        <source>Answer in writing</source>
        <translation>书面作答</translation>
    </message>
    <message>
        <source>A zoom is left, top, right and bottom.</source>
        <translation>缩放区域依次为左、上、右、下。</translation>
    </message>
    <message>
        <source>The reduction must stay the one that was set.</source>
        <translation>归约必须保持为题目给定的那一个。</translation>
    </message>
    <message>
        <source>The answers still agree. The source: %1. Its board: %2.</source>
        <translation>两个答案仍然一致。来源：%1。其棋盘：%2。</translation>
    </message>
    <message>
        <source>You broke it: the answers differ. The source: %1. Its board: %2.</source>
        <translation>您破坏了它：两个答案不同。来源：%1。其棋盘：%2。</translation>
    </message>
    <message>
        <source>There is no drawing.</source>
        <translation>没有绘图。</translation>
    </message>
    <message>
        <source>By the rules, that move wins.</source>
        <translation>按规则，这一步获胜。</translation>
    </message>
    <message>
        <source>Every reply was tried, and none escapes.</source>
        <translation>已尝试每一种应着，没有一种能逃脱。</translation>
    </message>
    <message>
        <source>By the rules, that move has not won the game.</source>
        <translation>按规则，这一步没有赢下对局。</translation>
    </message>
    <message>
        <source>%1. After that reply, nothing wins in time.</source>
        <translation>%1。这样应对之后，就无法及时获胜了。</translation>
    </message>
    <message>
        <source>No move forces a win in %1.</source>
        <translation>没有哪一步能在 %1 步内强制获胜。</translation>
    </message>
    <message>
        <source>With move %1 the opponent gives the game away.</source>
        <translation>对手在第 %1 步白白送掉了对局。</translation>
    </message>
    <message>
        <source>By search, move %1 does not keep the win.</source>
        <translation>据搜索，第 %1 步没有保住胜势。</translation>
    </message>
    <message>
        <source>Move %1 is not legal. %2</source>
        <translation>第 %1 步不合规则。%2</translation>
    </message>
    <message>
        <source>The game has ended, and was not won.</source>
        <translation>对局已结束，但没有获胜。</translation>
    </message>
    <message>
        <source>A written answer is read by a person.</source>
        <translation>书面回答由人来阅读。</translation>
    </message>
    <message>
        <source>The lesson gives no right answer.</source>
        <translation>课程没有给出正确答案。</translation>
    </message>
    <message>
        <source>It is done already, without any change.</source>
        <translation>不作任何改动它就已经完成了。</translation>
    </message>
    <message>
        <source>The answer that Show me gives does not do it.</source>
        <translation>所保存的示范答案并不能完成它。</translation>
    </message>
    <message>
        <source>%1. That is carried over from a search of the source.</source>
        <translation>%1。这是由对来源的搜索迁移所得。</translation>
    </message>
    <message>
        <source>A choice needs at least two answers.</source>
        <translation>选择题至少需要两个选项。</translation>
    </message>
    <message>
        <source>The position is a draw, so both guesses are wrong.</source>
        <translation>该局面是和棋，所以两种猜测都不对。</translation>
    </message>
    <message>
        <source>The search did not settle it in time, so it may never be marked.</source>
        <translation>搜索未能及时得出结论，因此它可能永远无法批改。</translation>
    </message>
    <message>
        <source>The side to move cannot force a win.</source>
        <translation>行棋方无法强制获胜。</translation>
    </message>
    <message>
        <source>The search proves a win here, but names no move.</source>
        <translation>搜索证明此处可以获胜，但没有给出走法。</translation>
    </message>
    <message>
        <source>The game is over already.</source>
        <translation>对局已经结束。</translation>
    </message>
    <message>
        <source>That solves it.</source>
        <translation>这样就解开了。</translation>
    </message>
    <message>
        <source>Here is one way to win.</source>
        <translation>下面是一种获胜方法。</translation>
    </message>
    <message>
        <source>Here is a repair.</source>
        <translation>下面是一种修复方法。</translation>
    </message>
    <message>
        <source>A cheat: %1</source>
        <translation>作弊尝试：%1</translation>
    </message>
    <message>
        <source>The strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>“%1” or “%2”?</source>
        <translation>“%1”还是“%2”？</translation>
    </message>
    <message>
        <source>This is the whole board.</source>
        <translation>这是整个棋盘。</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>The finished board</source>
        <translation>完成的棋盘</translation>
    </message>
    <message>
        <source>“%1” cannot be typeset, and is shown as it is.</source>
        <translation>“%1”无法排版，将按原样显示。</translation>
    </message>
    <message>
        <source>The lesson holds no picture “%1”.</source>
        <translation>课程中没有图片“%1”。</translation>
    </message>
    <message>
        <source>The task cannot be done as it is set. %1</source>
        <translation>按当前设置，这项任务无法完成。%1</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>第 %1 页：%2</translation>
    </message>
    <message>
        <source>The puzzle has no solution.</source>
        <translation>这个谜题无解。</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>A short tour</source>
        <translation>简短导览</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Ask the engine</source>
        <translation>询问引擎</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Choose something from the palette and paint with it. Problems are marked as you draw. Play, at the top, tries your level without changing it.</source>
        <translation>从元素板中选一样来绘制。绘制时会即时标出问题。顶部的“试玩”可试玩你的关卡，而不会改动它。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Press ▶ under the board, and the formula becomes a maze. Point at a variable to see what became of it. Then type a formula of your own.</source>
        <translation>按棋盘下方的 ▶，公式就会变成迷宫。指向某个变量，看看它变成了什么。然后输入你自己的公式。</translation>
    </message>
    <message>
        <source>Check a gadget</source>
        <translation>检验构件</translation>
    </message>
    <message>
        <source>Teach with it</source>
        <translation>用于教学</translation>
    </message>
    <message>
        <source>What is a reduction?</source>
        <translation>什么是归约？</translation>
    </message>
    <message>
        <source>Hardness by translation</source>
        <translation>通过转换证明困难性</translation>
    </message>
    <message>
        <source>Order matters</source>
        <translation>顺序很重要</translation>
    </message>
    <message>
        <source>If the formula is true</source>
        <translation>若公式为真</translation>
    </message>
    <message>
        <source>If the formula is false</source>
        <translation>若公式为假</translation>
    </message>
    <message>
        <source>The size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Now break it</source>
        <translation>现在来破坏它</translation>
    </message>
    <message>
        <source>Doors and plates</source>
        <translation>门与压板</translation>
    </message>
    <message>
        <source>The theorem</source>
        <translation>定理</translation>
    </message>
    <message>
        <source>Repair a gadget</source>
        <translation>修复构件</translation>
    </message>
    <message>
        <source>Greedy Spiders</source>
        <translation>贪婪蜘蛛</translation>
    </message>
    <message>
        <source>The delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>雪人</translation>
    </message>
    <message>
        <source>Constraint logic</source>
        <translation>约束逻辑</translation>
    </message>
    <message>
        <source>Hive</source>
        <translation>昆虫棋</translation>
    </message>
    <message>
        <source>The chooser</source>
        <translation>选择器</translation>
    </message>
    <message>
        <source>The join</source>
        <translation>汇合</translation>
    </message>
    <message>
        <source>The gap</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>Tumbleweed</source>
        <translation>风滚草</translation>
    </message>
    <message>
        <source>The variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>The incident</source>
        <translation>关联点</translation>
    </message>
    <message>
        <source>The clause</source>
        <translation>子句</translation>
    </message>
    <message>
        <source>Take the gems and walk to the exit: click a cell, or use the arrow keys. A plate with + opens a door, and one with − closes it.</source>
        <translation>拿到宝石并走到出口：点击格子，或使用方向键。带 + 的压板开门，带 − 的关门。</translation>
    </message>
    <message>
        <source>The metatheorems</source>
        <translation>元定理</translation>
    </message>
    <message>
        <source>Hard by its mechanics</source>
        <translation>因机制而困难</translation>
    </message>
    <message>
        <source>The source</source>
        <translation>源问题</translation>
    </message>
    <message>
        <source>A single-use path</source>
        <translation>一次性通道</translation>
    </message>
    <message>
        <source>If there is a cycle</source>
        <translation>若存在回路</translation>
    </message>
    <message>
        <source>If there is none</source>
        <translation>若不存在回路</translation>
    </message>
    <message>
        <source>Tolls</source>
        <translation>收费</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Plates that only open</source>
        <translation>只开门的压板</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>按钮</translation>
    </message>
    <message>
        <source>This path should be good for one pass only. Find the way round, and wall it up.</source>
        <translation>这条通道本应只能通过一次。请找到绕行的路，用墙堵上。</translation>
    </message>
    <message>
        <source>Some games are provably hard: any logical formula can be disguised as one of their positions.

Gadgetry lets you watch the disguise being made, play it, and check it. This tour takes five minutes.</source>
        <translation>有些游戏可以被证明是困难的：任何逻辑公式都能伪装成它们的某个局面。

Gadgetry 让你观看伪装的过程，亲自试玩，并加以检验。本导览约需五分钟。</translation>
    </message>
    <message>
        <source>Designing a gadget</source>
        <translation>设计构件</translation>
    </message>
    <message>
        <source>Begin with the contract</source>
        <translation>从契约开始</translation>
    </message>
    <message>
        <source>Try it by hand</source>
        <translation>亲手试一试</translation>
    </message>
    <message>
        <source>Let the engine guess</source>
        <translation>让引擎来猜</translation>
    </message>
    <message>
        <source>The solver only proposes. The result counts because it has passed the same check as a gadget drawn by hand.</source>
        <translation>求解器只负责提议。结果之所以算数，是因为它通过了与手绘构件相同的检验。</translation>
    </message>
    <message>
        <source>When there is none</source>
        <translation>不存在的时候</translation>
    </message>
    <message>
        <source>You get what you ask for</source>
        <translation>要求什么就得到什么</translation>
    </message>
    <message>
        <source>Make it small</source>
        <translation>把它变小</translation>
    </message>
    <message>
        <source>One must always get from a to b, and never back. Put a door and two plates into the corridor, and wire them. The picture under the drawing shows each cheat in red.</source>
        <translation>必须总能从 a 走到 b，且永远不能返回。在走廊里放一扇门和两块压板，并把它们连起来。绘图下方的图会用红色标出每种作弊方法。</translation>
    </message>
    <message>
        <source>Who wins this game? **Solve**, on the right, finds out. Every verdict says what it rests on, and a search that runs out of time says “unknown”.</source>
        <translation>这局谁赢？点右侧的 **求解** 便知。每个结论都会说明依据；搜索若用完时间，则回答“未知”。</translation>
    </message>
    <message>
        <source>A **gadget** is a small part with one job, and its **contract** says what that job is. This one should let you pass from a to b and never back, and it does not. Choose Play to see the cheat, and Show me for the repair.</source>
        <translation>**构件** 是只做一件事的小部件，它的 **契约** 说明这件事是什么。这个构件本应只许从 a 走到 b、不许返回，但它没有做到。选“试玩”看作弊走法，选“看答案”看如何修好。</translation>
    </message>
    <message>
        <source>The Lesson menu has a course. It begins with *What is PSPACE?*, and has a lesson for each paper.

- **F9** gives a lesson as a lecture.
- **Ctrl+E** exports figures, slides, worksheets and a web page to play.
- **Ctrl+Shift+L** makes any view a page of your own lesson.
- **F1** opens the manual.</source>
        <translation>“课程”菜单里有一门课。它从《什么是 PSPACE？》开始，每篇论文各有一课。

- **F9** 把一课当作讲座放映。
- **Ctrl+E** 导出插图、幻灯片、练习卷和可玩的网页。
- **Ctrl+Shift+L** 把任意视图变成你自己课程中的一页。
- **F1** 打开手册。</translation>
    </message>
    <message>
        <source>What is PSPACE?</source>
        <translation>什么是 PSPACE？</translation>
    </message>
    <message>
        <source>Time and memory</source>
        <translation>时间与内存</translation>
    </message>
    <message>
        <source>Ask for a task that takes long but needs little paper. Counting to a billion is one.</source>
        <translation>请学生举一件耗时很长却不费纸的事。数到十亿就是一例。</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>A **variable** such as $x$ is true or false. A **literal** is a variable, or its negation $\neg x$, “not $x$”.

A **clause** joins literals by $\lor$, “or”. Our formulas join clauses by $\land$, “and”. So every clause needs at least one true literal.

$$(x \lor \neg y) \land (\neg x \lor y)$$

There are four ways to give $x$ and $y$ values. How many of them make this formula true?</source>
        <translation>**变量**（如 $x$）非真即假。**文字** 是一个变量，或它的否定 $\neg x$，即“非 $x$”。

**子句** 用 $\lor$（“或”）连接文字。我们的公式用 $\land$（“且”）连接子句。所以每个子句都至少需要一个为真的文字。

$$(x \lor \neg y) \land (\neg x \lor y)$$

给 $x$ 和 $y$ 赋值共有四种方式。其中几种使这个公式为真？</translation>
    </message>
    <message>
        <source>Both true, or both false. The formula says that $x$ and $y$ are equal.</source>
        <translation>同为真，或同为假。这个公式说的是 $x$ 与 $y$ 相等。</translation>
    </message>
    <message>
        <source>Quantifiers</source>
        <translation>量词</translation>
    </message>
    <message>
        <source>A **quantifier** says how a variable gets its value. $\exists x$ means “there is a value of $x$ such that”, and $\forall x$ means “for both values of $x$”.

With a quantifier for each variable, a formula is simply true or false. It is a **quantified formula**.

Read it as a game. Two players, $\exists$ and $\forall$, set their variables from left to right. $\exists$ wins if every clause ends up true.

A **winning strategy** is a plan that wins whatever the other player does. The formula is true exactly if $\exists$ has one.</source>
        <translation>**量词** 说明变量如何取值。$\exists x$ 表示“存在 $x$ 的某个值，使得”，$\forall x$ 表示“对 $x$ 的两个值都有”。

每个变量都带上量词后，公式就非真即假。这样的公式叫 **量化公式**。

可以把它读成一局游戏。$\exists$ 和 $\forall$ 两位玩家从左到右给各自的变量赋值。若最后每个子句都为真，则 $\exists$ 获胜。

**必胜策略** 是无论对方怎么走都能获胜的方案。公式为真，当且仅当 $\exists$ 有必胜策略。</translation>
    </message>
    <message>
        <source>A formula is a game</source>
        <translation>公式就是游戏</translation>
    </message>
    <message>
        <source>Here $\forall$ sets $x$ first. Then $\exists$, who has seen that, sets $y$. The clauses ask for equal values. Who wins?</source>
        <translation>这里 $\forall$ 先给 $x$ 赋值，$\exists$ 看到之后再给 $y$ 赋值。子句要求两个值相等。谁赢？</translation>
    </message>
    <message>
        <source>$\exists$ copies whatever $\forall$ has chosen.</source>
        <translation>$\forall$ 选什么，$\exists$ 就照抄什么。</translation>
    </message>
    <message>
        <source>The clauses are the same, but now $\exists$ must choose first. Who wins?</source>
        <translation>子句不变，但现在 $\exists$ 必须先选。谁赢？</translation>
    </message>
    <message>
        <source>$\forall$ answers with the opposite value. Who moves later knows more.</source>
        <translation>$\forall$ 用相反的值应对。后走的人知道得更多。</translation>
    </message>
    <message>
        <source>Little memory is enough</source>
        <translation>很少的内存就够了</translation>
    </message>
    <message>
        <source>To decide a formula, set its first variable true and decide the rest. Then set it false, and decide the rest again *in the same memory*.

For $\exists$ one “true” is enough, and $\forall$ needs both. Only the current values and one answer for each variable are kept. So this question is in PSPACE.

What does that cost for $n$ variables, at worst?</source>
        <translation>要判定一个公式，先把第一个变量设为真，判定其余部分；再把它设为假，*在同一块内存里* 再判定一次其余部分。

对 $\exists$ 来说一个“真”就够，$\forall$ 则两个都要。只需记住当前的取值，以及每个变量的一个答案。所以这个问题属于 PSPACE。

有 $n$ 个变量时，最坏情况下代价是多少？</translation>
    </message>
    <message>
        <source>Every assignment may be tried, but only one is held at a time.</source>
        <translation>可能每种赋值都要试，但同一时刻只保存一种。</translation>
    </message>
    <message>
        <source>About $n$ tries, and memory for $2^n$ values</source>
        <translation>约 $n$ 次尝试，内存存 $2^n$ 个值</translation>
    </message>
    <message>
        <source>About $2^n$ tries, and memory for $n$ values</source>
        <translation>约 $2^n$ 次尝试，内存存 $n$ 个值</translation>
    </message>
    <message>
        <source>About $2^n$ tries, and memory for $2^n$ values</source>
        <translation>约 $2^n$ 次尝试，内存存 $2^n$ 个值</translation>
    </message>
    <message>
        <source>Why this is the game of PSPACE</source>
        <translation>为什么这就是 PSPACE 的游戏</translation>
    </message>
    <message>
        <source>Hard and complete</source>
        <translation>困难与完全</translation>
    </message>
    <message>
        <source>Translate the question into a formula, and decide that. Few believe that this is possible.</source>
        <translation>把问题翻译成公式，再判定该公式即可。很少有人相信这是可能的。</translation>
    </message>
    <message>
        <source>Nothing, for other questions</source>
        <translation>对其他问题没有影响</translation>
    </message>
    <message>
        <source>Every question in NP is quick, but not all of PSPACE</source>
        <translation>NP 中的问题都能快速解决，但 PSPACE 未必</translation>
    </message>
    <message>
        <source>Every question in PSPACE can be answered in polynomial time</source>
        <translation>PSPACE 中的每个问题都能在多项式时间内回答</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Three variables, set from left to right. Is this formula true?</source>
        <translation>三个变量，从左到右赋值。这个公式为真吗？</translation>
    </message>
    <message>
        <source>Explain it to a classmate</source>
        <translation>讲给同学听</translation>
    </message>
    <message>
        <source>Why can swapping $\forall x$ and $\exists y$ change a formula’s answer, when swapping $\exists x$ and $\exists y$ cannot?</source>
        <translation>为什么交换 $\forall x$ 与 $\exists y$ 可能改变公式的答案，而交换 $\exists x$ 与 $\exists y$ 却不会？</translation>
    </message>
    <message>
        <source>A player can react to what the opponent has already set. Two choices of the same player, one after the other, bring no news in between.</source>
        <translation>玩家可以针对对手已定的值作出反应。而同一玩家连续两次选择之间，不会得到任何新信息。</translation>
    </message>
    <message>
        <source>For games such as Hive nobody knows a fast way to tell who wins, and nobody has proved that there is none. But we can prove that they are at least as hard as quantified formulas.

A **reduction** translates each formula into a position of the game with the same answer, in polynomial time. A fast way to solve the game would then solve every formula. So the game is PSPACE-hard.

Which way must the translation go, to show that a game is hard?</source>
        <translation>对于 Hive 这类游戏，没人知道快速判定胜负的方法，也没人证明这种方法不存在。但我们可以证明它们至少和量化公式一样难。

**归约** 在多项式时间内把每个公式翻译成答案相同的游戏局面。这样，能快速求解游戏，就能求解所有公式。所以该游戏是 PSPACE 困难的。

要说明一个游戏很难，翻译应朝哪个方向？</translation>
    </message>
    <message>
        <source>Most classes first guess the wrong way. A translation into formulas shows only that the game is no harder than they are.</source>
        <translation>多数班级起初会猜反。翻译成公式只能说明游戏不比公式更难。</translation>
    </message>
    <message>
        <source>The game must be able to imitate the hard problem, and not the other way round.</source>
        <translation>必须是游戏能模仿难题，而不是反过来。</translation>
    </message>
    <message>
        <source>From positions of the game to formulas</source>
        <translation>从游戏局面到公式</translation>
    </message>
    <message>
        <source>From formulas to positions of the game</source>
        <translation>从公式到游戏局面</translation>
    </message>
    <message>
        <source>The rules of Geography</source>
        <translation>地理游戏的规则</translation>
    </message>
    <message>
        <source>Two players, First and Second, take turns to move a token along an arrow. It may never return to a node that it has visited. Who cannot move, loses. Where should First go?</source>
        <translation>先手和后手轮流沿箭头移动一枚棋子。棋子不能回到已访问的节点。无法移动者输。先手该往哪里走？</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>思路</translation>
    </message>
    <message>
        <source>The diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>First sets the variables as a winning strategy of $\exists$ says. So every clause has a true literal.

Whichever clause Second challenges, First names such a literal. Its arrow leads to the visited side of a diamond, so Second cannot move and loses.</source>
        <translation>先手按 $\exists$ 的必胜策略给变量赋值。于是每个子句都有为真的文字。

无论后手质疑哪个子句，先手都指出这样一个文字。它的箭头通向菱形已访问的一侧，所以后手无法移动而告负。</translation>
    </message>
    <message>
        <source>One literal has changed. Now Second can set the variables so that some clause is false, and challenges that clause.

Each of its literals leads to the free side of a diamond. Second moves there, and First is stuck, since the diamond’s end has been visited.

A proof needs both directions. Without this one, a graph that First always wins would pass as a reduction.</source>
        <translation>有一个文字变了。现在后手可以给变量赋值，使某个子句为假，并质疑该子句。

它的每个文字都通向菱形未走过的一侧。后手走到那里，先手便无路可走，因为菱形的末端已被访问。

证明需要两个方向。少了这个方向，一张先手必胜的图也能冒充归约。</translation>
    </message>
    <message>
        <source>The translation must be quick, or it could solve the formula itself. So we count what it builds: 4 nodes for each variable, 1 for each clause, 1 for each literal, and 1 more. Each dot here is a graph built from a random formula.

How many nodes are there for 3 variables, 2 clauses and 4 literals?</source>
        <translation>翻译必须很快，否则它自己就能把公式解出来。所以我们数一数它造了什么：每个变量 4 个节点，每个子句 1 个，每个文字 1 个，另加 1 个。这里每个点是由一个随机公式构造的图。

3 个变量、2 个子句、4 个文字，共有多少个节点？</translation>
    </message>
    <message>
        <source>$4 \cdot 3 + 2 + 4 + 1 = 19$. The size grows linearly.</source>
        <translation>$4 \cdot 3 + 2 + 4 + 1 = 19$。规模线性增长。</translation>
    </message>
    <message>
        <source>What is proved</source>
        <translation>证明了什么</translation>
    </message>
    <message>
        <source>1. First wins the graph exactly if the formula is true.
2. The graph is built in polynomial time.

So Geography is PSPACE-hard. It is in PSPACE too: no play is longer than the graph has nodes, so trying all plays in turn needs little memory.

We follow Andel and Rin, “Hive is PSPACE-Hard”, Theorem 10. The drawing is ours, and so is the node for each literal.</source>
        <translation>1. 先手在图上获胜，当且仅当公式为真。
2. 图在多项式时间内构造完成。

所以地理游戏是 PSPACE 困难的。它也属于 PSPACE：任何对局的长度都不超过节点数，因此逐个尝试所有对局只需很少内存。

我们依据 Andel 与 Rin 的“Hive is PSPACE-Hard”定理 10。画法以及每个文字的节点是我们加的。</translation>
    </message>
    <message>
        <source>This board was built from a formula. Work out the answer without playing it to the end.</source>
        <translation>这个棋盘由一个公式构造而来。请不下到终局就推出答案。</translation>
    </message>
    <message>
        <source>Many video games have doors, and plates in the floor that open or close them. Viglietta shows that this alone makes a game PSPACE-hard, even with only two plates for each door.

It is Metatheorem 4c of “Gaming is a hard job, but someone has to do it!”.

The proof turns any quantified formula into a maze. **The exit can be reached exactly if the formula is true.**</source>
        <translation>许多电子游戏里有门，地上还有开门或关门的压板。Viglietta 证明，仅凭这一点游戏就是 PSPACE 困难的，哪怕每扇门只有两块压板。

这是“Gaming is a hard job, but someone has to do it!”中的元定理 4c。

证明把任意量化公式变成一个迷宫。 **能到达出口，当且仅当公式为真。**</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>A closed door blocks the way. A plate marked + opens its door, and one marked − closes it. A plate acts whenever it is stepped on, whether you want that or not. Take both gems, and reach the exit.</source>
        <translation>关着的门会挡路。标 + 的压板打开它的门，标 − 的压板关上它的门。压板一踩就生效，不管你愿不愿意。请拿到两颗宝石并到达出口。</translation>
    </message>
    <message>
        <source>This is the one new idea: an opponent is replaced by repetition.</source>
        <translation>这是唯一的新想法：用重复代替对手。</translation>
    </message>
    <message>
        <source>A clause is three doors side by side, one for each literal. The player comes in at “in” and wants to go “on”. One open door is enough, just as one true literal is.</source>
        <translation>子句是并排的三扇门，每个文字一扇。玩家从“in”进入，要去“on”。有一扇门开着就够了，正如有一个文字为真就够了。</translation>
    </message>
    <message>
        <source>The ∃ gadget</source>
        <translation>∃ 构件</translation>
    </message>
    <message>
        <source>The player picks one of two lanes, and its plates set the variable. The door “pos” stands for all doors of $x$ in the clauses, and “neg” for those of $\neg x$.

Each lane ends in a door that the other lane closes. So nobody can walk half of both, and leave $x$ and $\neg x$ open together.</source>
        <translation>玩家从两条通道中选一条，通道上的压板设定变量。门“pos”代表子句中 $x$ 的所有门，“neg”代表 $\neg x$ 的所有门。

每条通道的尽头都有一扇会被另一条通道关上的门。所以没人能两条各走一半，让 $x$ 和 $\neg x$ 同时开着。</translation>
    </message>
    <message>
        <source>A valve</source>
        <translation>阀门</translation>
    </message>
    <message>
        <source>The next gadget needs passages that work in one direction only. A door between two plates does that: one plate opens it just before, and the other closes it just after.</source>
        <translation>下一个构件需要只能单向通过的通道。夹在两块压板之间的门就能做到：一块在门前把它打开，另一块在门后把它关上。</translation>
    </message>
    <message>
        <source>The ∀ gadget</source>
        <translation>∀ 构件</translation>
    </message>
    <message>
        <source>Coming “in” makes the variable true and closes the way “out”. The player goes “on” through the rest of the maze, and comes “back”.

The only way to open the way out is a lane that makes the variable false, and sends the player on once more. Valves stop every short cut.</source>
        <translation>从“in”进入会使变量为真，并关上通往“out”的路。玩家经“on”走过迷宫的其余部分，再从“back”回来。

打开出路的唯一办法是走一条使变量为假的通道，它会把玩家再往前送一次。阀门堵住了所有捷径。</translation>
    </message>
    <message>
        <source>Each ∀ doubles the walk. That is why the shortest solution can be exponentially long.</source>
        <translation>每个 ∀ 都使路程加倍。所以最短的解也可能是指数长的。</translation>
    </message>
    <message>
        <source>Then $\exists$ has a winning strategy. At each $\exists$ gadget the player takes the lane that it names, given the values so far.

The $\forall$ gadgets run through all their values. Each time every clause has a true literal, and so an open door. After the last round the way to the exit is open.</source>
        <translation>此时 $\exists$ 有必胜策略。在每个 $\exists$ 构件处，玩家根据已有的取值，走策略指定的通道。

各 $\forall$ 构件遍历所有取值。每一次，每个子句都有为真的文字，也就有开着的门。最后一轮之后，通往出口的路就打开了。</translation>
    </message>
    <message>
        <source>One literal has changed. Suppose that some walk still reached the exit.

It would have passed all clauses under every choice of the $\forall$ variables. And it would have set each $\exists$ variable knowing only the earlier ones. Its lanes would be a winning strategy, and a false formula has none.</source>
        <translation>有一个文字变了。假设仍有某种走法能到达出口。

那么对 $\forall$ 变量的每种取值，它都通过了全部子句；而且设定每个 $\exists$ 变量时只知道前面的变量。它所选的通道就构成必胜策略，而假公式没有必胜策略。</translation>
    </message>
    <message>
        <source>The maze is 9 cells high. Its length is 6 for each $\exists$, 8 for each $\forall$, 4 for each clause, 1 for each literal, and 5 more. So it grows linearly, as these mazes of random formulas show.

The walk grows much faster. With 10 $\forall$ variables, how many times does it pass the clauses?</source>
        <translation>迷宫高 9 格。其长度为：每个 $\exists$ 6 格，每个 $\forall$ 8 格，每个子句 4 格，每个文字 1 格，另加 5 格。所以它线性增长，这些随机公式的迷宫也显示了这一点。

路程的增长则快得多。有 10 个 $\forall$ 变量时，要通过子句多少次？</translation>
    </message>
    <message>
        <source>$2^{10} = 1024$, once for each choice of their values. Only the maze has to be small, and not its solution.</source>
        <translation>$2^{10} = 1024$，每种取值一次。只要求迷宫小，不要求它的解短。</translation>
    </message>
    <message>
        <source>The player opens the way out and walks straight back to it. The value false is never tested.</source>
        <translation>玩家打开出路后径直走回去。“假”这个值从未受到检验。</translation>
    </message>
    <message>
        <source>Walk the proof</source>
        <translation>走一遍证明</translation>
    </message>
    <message>
        <source>This formula is true. Choose your lanes so that every round gets through, and reach the exit.</source>
        <translation>这个公式为真。请选好通道，使每一轮都能通过，并到达出口。</translation>
    </message>
    <message>
        <source>The maze has no opponent. How does it still capture $\forall$, and what does that cost?</source>
        <translation>迷宫里没有对手。它如何仍能表达 $\forall$？代价是什么？</translation>
    </message>
    <message>
        <source>The $\forall$ gadget lets the player out only after the rest of the maze was passed with both values. Each such gadget doubles the length of the walk.</source>
        <translation>只有用两个值各通过一次迷宫的其余部分之后，$\forall$ 构件才放玩家出去。每个这样的构件都使路程加倍。</translation>
    </message>
    <message>
        <source>In Greedy Spiders a **defender** cuts the threads of a web, to keep an **attacker**’s spiders from its flies. De Haan and Wolf prove that telling who wins is PSPACE-complete (“Restricted Power”, Theorem 4).

The proof turns a quantified formula into a web. **The defender wins exactly if the formula is true.**

Here a formula is an “or” of **terms**, and a term is an “and” of literals, such as $x \land \neg y$. One true term makes the formula true. Such formulas are as hard as those made of clauses.</source>
        <translation>在 Greedy Spiders 中，**防守方** 剪断蛛网的丝，不让 **进攻方** 的蜘蛛碰到网上的苍蝇。De Haan 与 Wolf 证明，判定胜负是 PSPACE 完全的（“Restricted Power”定理 4）。

证明把量化公式变成一张蛛网。 **防守方获胜，当且仅当公式为真。**

这里的公式是若干 **项** 的“或”，而项是若干文字的“且”，如 $x \land \neg y$。只要一项为真，公式就为真。这类公式与由子句组成的公式一样难。</translation>
    </message>
    <message>
        <source>A forced turn</source>
        <translation>被迫的一手</translation>
    </message>
    <message>
        <source>A spider next to a fly is a **threat**: the defender must cut that very thread, or lose. Two threats at once beat her. The whole proof is built from such forced turns. Save this fly for good.</source>
        <translation>紧挨苍蝇的蜘蛛构成 **威胁**：防守方必须剪断那根丝，否则就输。同时出现两个威胁她就输了。整个证明都由这种被迫的着法构成。请彻底救下这只苍蝇。</translation>
    </message>
    <message>
        <source>The spiders must be held up while she uses her free turns on the terms. But she must not use those turns to stop a spider. So each road runs through more parallel paths than she has free turns.</source>
        <translation>她把空闲回合用在各项上时，蜘蛛必须被拖住。但不能让她用这些回合拦住蜘蛛。所以每条路都经过若干并行路径，数量多于她的空闲回合。</translation>
    </message>
    <message>
        <source>A delay takes more turns than she may have free. So one more spider runs round a hub, and makes a threat in every turn that she must not have. We call that the **clock**.</source>
        <translation>延迟所用的回合多于允许她空闲的回合。所以另有一只蜘蛛绕着中心跑，在每个不该留给她的回合都制造威胁。我们称之为 **时钟**。</translation>
    </message>
    <message>
        <source>The term</source>
        <translation>项</translation>
    </message>
    <message>
        <source>The defender picks her roads as a winning strategy of $\exists$ says. So some term is true, and no spider is on a road to its fly.

In her free turns she cuts off the flies of all other terms. She answers every threat, and saves the last fly when the clock has run out.</source>
        <translation>防守方按 $\exists$ 的必胜策略选路。于是某一项为真，没有蜘蛛走在通往它的苍蝇的路上。

她在空闲回合切断其余各项的苍蝇，应对每个威胁，并在时钟走完后救下最后一只苍蝇。</translation>
    </message>
    <message>
        <source>One literal has changed. Now the attacker can pick his roads so that every term is false. So a spider is on its way to the fly of each term.

She has too few free turns to cut off all those flies, or to close a delay. The fly that is left is attacked in the same turn as the clock’s, and she loses one of them.</source>
        <translation>有一个文字变了。现在进攻方可以选路，使每一项都为假。于是每一项的苍蝇都有蜘蛛前往。

她的空闲回合不够切断所有这些苍蝇，也不够封死一段延迟。剩下的那只苍蝇与时钟的苍蝇在同一回合受到攻击，她必失其一。</translation>
    </message>
    <message>
        <source>Webs must be planar</source>
        <translation>蛛网必须是平面的</translation>
    </message>
    <message>
        <source>The paper’s game is played on **planar** webs, which can be drawn with no two threads crossing. But the roads from variables to terms may cross.

So the paper first rewrites the formula (Lemma 3). Where two connections would cross, extra variables copy both values across. The answer stays the same, and the size stays polynomial.

As we read the text, that is not quite enough: the two roads of one variable must also lie side by side. Our planar construction sees to that.

One crossing already costs some 300,000 threads. So the webs in this lesson skip that step, and draw a crossing as a bridge.</source>
        <translation>论文中的游戏在 **平面** 蛛网上进行，即可以画得没有任何两根丝交叉。但从变量通往各项的路可能交叉。

所以论文先改写公式（引理 3）。在两条连线本会交叉之处，用额外的变量把两个值复制过去。答案不变，规模仍是多项式的。

按我们对原文的理解，这还不太够：同一变量的两条路还必须相邻。我们的平面构造保证了这一点。

一个交叉就要用掉约 30 万根丝。所以本课的蛛网略去这一步，把交叉画成桥。</translation>
    </message>
    <message>
        <source>With $n$ variables and $m$ terms there are $2n$ roads. Each has a delay of about $m$ pieces, with $m$ paths of 2 threads each. That makes about $4nm^2$ threads.

The roads add about $4.5n^2$ more, so the web is polynomial. Each dot is the web of a random formula. How many threads does $4nm^2$ give for 3 variables and 5 terms?</source>
        <translation>$n$ 个变量、$m$ 个项时共有 $2n$ 条路。每条路的延迟约有 $m$ 段，每段有 $m$ 条路径，每条 2 根丝。合计约 $4nm^2$ 根丝。

各条路另需约 $4.5n^2$ 根，所以蛛网是多项式大小的。每个点是一个随机公式的蛛网。3 个变量、5 个项时，$4nm^2$ 是多少根丝？</translation>
    </message>
    <message>
        <source>$4 \cdot 3 \cdot 5^2 = 300$.</source>
        <translation>$4 \cdot 3 \cdot 5^2 = 300$。</translation>
    </message>
    <message>
        <source>Here are the plain paths in place of the clock. Find a false formula whose web the defender wins. Try two terms that are false through the same variable.</source>
        <translation>这里用普通路径代替了时钟。请找一个假公式，使防守方在它的蛛网上获胜。试试因同一变量而为假的两个项。</translation>
    </message>
    <message>
        <source>Snowman is a puzzle about pushing snowballs. He, Liu and Yang prove that telling whether a level can be solved is PSPACE-complete, even with two sizes of ball (“SNOWMAN is PSPACE-complete”, Theorem 1).

The proof does not start from formulas. It starts from a puzzle on graphs, **constraint logic**, which Hearn and Demaine proved PSPACE-complete.

Each such graph becomes a level. **The level can be solved exactly if the graph can.**</source>
        <translation>Snowman 是一款推雪球的谜题。He、Liu 与 Yang 证明，判定关卡是否有解是 PSPACE 完全的，哪怕雪球只有两种大小（“SNOWMAN is PSPACE-complete”定理 1）。

证明不从公式出发，而从图上的一种谜题 **约束逻辑** 出发，Hearn 与 Demaine 已证明它是 PSPACE 完全的。

每张这样的图都变成一个关卡。 **关卡有解，当且仅当图有解。**</translation>
    </message>
    <message>
        <source>Each edge is an arrow with a weight: thick ones weigh 2, and thin ones 1. The arrows that point *at* a node must always weigh at least 2 together. The node’s number shows that sum.

A move **flips** one edge. Flip edges until those with a turning arrow are reversed, and those with a tick point as they began.</source>
        <translation>每条边都是带权重的箭头：粗边重 2，细边重 1。*指向* 一个节点的箭头，权重之和必须始终至少为 2。节点上的数字就是这个和。

每步 **翻转** 一条边。请翻转各边，使带转向标记的边反向，带对勾的边保持起初的方向。</translation>
    </message>
    <message>
        <source>Two kinds of node</source>
        <translation>两种节点</translation>
    </message>
    <message>
        <source>Only two kinds of node are needed, each with three edges.

- An **OR** has three thick edges. At least one of them must point in.
- An **AND** has one thick edge and two thin ones. The thick one may point out only while *both* thin ones point in.

Hearn and Demaine build any quantified formula from these, in a graph whose edges do not cross. So a level has only three things to imitate: an edge, an OR and an AND.

At an AND one thin edge points in, and the other out. What about the thick edge?</source>
        <translation>只需要两种节点，每种都有三条边。

- **OR** 有三条粗边，其中至少一条必须指向它。
- **AND** 有一条粗边和两条细边。只有 *两条* 细边都指向它时，粗边才可以指向外。

Hearn 与 Demaine 用它们在边不交叉的图中构造出任意量化公式。所以关卡只需模仿三样东西：边、OR 和 AND。

在某个 AND 处，一条细边向内，另一条向外。粗边应当如何？</translation>
    </message>
    <message>
        <source>The thin edge brings only 1, and the node needs 2.</source>
        <translation>细边只带来 1，而节点需要 2。</translation>
    </message>
    <message>
        <source>It must point in</source>
        <translation>必须向内</translation>
    </message>
    <message>
        <source>It must point out</source>
        <translation>必须向外</translation>
    </message>
    <message>
        <source>It may point either way</source>
        <translation>两个方向都可以</translation>
    </message>
    <message>
        <source>The edge</source>
        <translation>边</translation>
    </message>
    <message>
        <source>The OR</source>
        <translation>OR</translation>
    </message>
    <message>
        <source>An OR is an empty room where three tunnels end. As long as one of them is open, the player can come in and push the other balls away. So one edge must always point in.</source>
        <translation>OR 是三条隧道汇入的空房间。只要有一条敞开，玩家就能进去把其他球推开。所以必须始终有一条边向内。</translation>
    </message>
    <message>
        <source>The AND</source>
        <translation>AND</translation>
    </message>
    <message>
        <source>If the graph can be solved</source>
        <translation>如果图有解</translation>
    </message>
    <message>
        <source>Take its flips in order. For each, the player walks to that tunnel and pushes its ball across. The flip is legal, so no room is locked.

At the end every edge points as the goal asks. So every large ball lies where its snowman can be built.</source>
        <translation>按顺序执行它的各次翻转。每一次，玩家都走到相应的隧道，把球推到另一端。翻转是合法的，所以没有房间被锁死。

最后每条边都指向目标要求的方向。于是每个大球都位于能堆成雪人的地方。</translation>
    </message>
    <message>
        <source>If it cannot</source>
        <translation>如果图无解</translation>
    </message>
    <message>
        <source>Each node becomes one room of a fixed size, and each edge a tunnel. A graph with $n$ nodes and no crossings can be drawn on a grid of about $n$ by $n$ points. So the level has about $n^2$ cells, times a constant. Each dot is the level of a random graph.

Every node has three edges, and every edge has two ends. How many tunnels does a graph of 40 nodes need?</source>
        <translation>每个节点变成一个固定大小的房间，每条边变成一条隧道。有 $n$ 个节点且无交叉的图可以画在约 $n$ 乘 $n$ 个点的网格上。所以关卡约有 $n^2$ 格，再乘一个常数。每个点是一张随机图的关卡。

每个节点有三条边，每条边有两端。40 个节点的图需要多少条隧道？</translation>
    </message>
    <message>
        <source>$\frac{3 \cdot 40}{2} = 60$.</source>
        <translation>$\frac{3 \cdot 40}{2} = 60$。</translation>
    </message>
    <message>
        <source>The level can be solved exactly if the graph can, and it is built in polynomial time. So Snowman is PSPACE-hard.

It is in PSPACE too. A position needs little memory, and a solution can be guessed move by move. Savitch’s theorem says that guessing adds nothing to polynomial memory.

**What is ours.** The shapes of the gadgets are ours, and the key belongs to the AND and not to a tunnel. Each gadget is checked by trying all its plays. That they work together for every graph rests on the paper’s argument.</source>
        <translation>关卡有解当且仅当图有解，且关卡在多项式时间内构造完成。所以 Snowman 是 PSPACE 困难的。

它也属于 PSPACE。一个局面只需很少内存，而解可以一步一步地猜。Savitch 定理表明，在多项式内存下猜测不会增加能力。

**哪些是我们的。** 构件的形状是我们设计的，钥匙属于 AND 而不属于隧道。每个构件都通过穷举所有走法来检验。它们对每张图都能协同工作，则依据论文的论证。</translation>
    </message>
    <message>
        <source>This room can be entered with all three tunnels blocked. Find the hole, and wall it up.</source>
        <translation>三条隧道都堵住时，这个房间仍然进得去。请找到漏洞，用墙堵上。</translation>
    </message>
    <message>
        <source>Can this graph’s edges be flipped until they point as its goal asks?</source>
        <translation>能否翻转这张图的边，使它们指向目标要求的方向？</translation>
    </message>
    <message>
        <source>No rule of Snowman forbids blocking all three tunnels of an OR. Why does the level still obey the OR’s rule?</source>
        <translation>Snowman 没有任何规则禁止堵住 OR 的全部三条隧道。为什么关卡仍然遵守 OR 的规则？</translation>
    </message>
    <message>
        <source>Hive is a board game for White and Black, played with hexagonal bugs and no board. Andel and Rin prove that with any number of pieces it is PSPACE-hard (“Hive is PSPACE-Hard”, Theorem 14).

The proof starts from Geography, the game of the lesson on reductions. There two players move a token along arrows, never to a visited node, and who cannot move loses.

A formula becomes a game of Geography, and that becomes a position of Hive. **Black wins exactly if the formula is true.**</source>
        <translation>Hive 是黑白双方对弈的桌游，棋子是六边形的昆虫，没有棋盘。Andel 与 Rin 证明，棋子数量不限时它是 PSPACE 困难的（“Hive is PSPACE-Hard”定理 14）。

证明从地理游戏出发，即“归约”一课中的游戏：两位玩家沿箭头移动一枚棋子，不能走到已访问的节点，无法移动者输。

公式先变成地理游戏，再变成 Hive 的局面。 **黑方获胜，当且仅当公式为真。**</translation>
    </message>
    <message>
        <source>The Queen and the Grasshopper</source>
        <translation>蜂后与蚱蜢</translation>
    </message>
    <message>
        <source>The players take turns to move one piece, and must move if they can. You lose when one of your **Queens**, the bees, has pieces on all six sides. Their colour does not matter.

A **Grasshopper** jumps in a straight line over one or more pieces, to the first empty hex. White is to move.</source>
        <translation>双方轮流移动一枚棋子，能走就必须走。当你的某只 **蜂后** 六面都有棋子时，你就输了，与这些棋子的颜色无关。

**蚱蜢** 沿直线跳过一枚或多枚棋子，落在第一个空格。现在轮到白方。</translation>
    </message>
    <message>
        <source>The Spider</source>
        <translation>蜘蛛</translation>
    </message>
    <message>
        <source>A **Spider** slides round the outside of the pieces, by exactly three steps. A Queen slides by one step, and an **Ant** by as many as it likes. Which of White’s Spiders reaches the last free hex beside Black’s Queen?</source>
        <translation>**蜘蛛** 沿棋子外缘滑行，恰好三步。蜂后滑行一步，**蚂蚁** 则步数不限。白方的哪只蜘蛛能到达黑方蜂后旁最后一个空格？</translation>
    </message>
    <message>
        <source>One Hive</source>
        <translation>单一蜂巢</translation>
    </message>
    <message>
        <source>All pieces must stay joined, even while one is moving. That is the **One Hive** rule. A piece that holds two parts together cannot move, and is **pinned**. Two of White’s three Ants are pinned. Find the third, and win.</source>
        <translation>所有棋子必须保持相连，即使在某枚棋子移动途中也是如此。这就是 **单一蜂巢** 规则。连接着两部分的棋子不能移动，称为被 **牵制**。白方三只蚂蚁中有两只被牵制。请找出第三只并获胜。</translation>
    </message>
    <message>
        <source>Pins and selfmates</source>
        <translation>牵制与自杀</translation>
    </message>
    <message>
        <source>The proof freezes thousands of pieces, by two tricks.

- In a *chain* of pieces, all but the ends are pinned. In a *ring*, taking one piece out splits nothing. So closing a ring frees a piece.
- A **selfmate** is a move that surrounds your own Queen. The ends of the chains are placed so that all their moves are selfmates.

What happens to a player who has only selfmates left?</source>
        <translation>证明用两个技巧冻结成千上万枚棋子。

- 在一条棋子 *链* 中，除两端外都被牵制。而从一个 *环* 中拿走一枚棋子不会造成断开。所以闭合一个环就能释放一枚棋子。
- **自杀** 是围死己方蜂后的着法。各条链的末端都摆放得使其所有着法都是自杀。

只剩自杀着法的玩家会怎样？</translation>
    </message>
    <message>
        <source>Moving is compulsory. So this is just like being stuck in Geography.</source>
        <translation>走子是强制的。所以这与在地理游戏中无路可走一样。</translation>
    </message>
    <message>
        <source>That player passes</source>
        <translation>该玩家停一手</translation>
    </message>
    <message>
        <source>That player must make one, and loses</source>
        <translation>该玩家必须走一步，并因此输掉</translation>
    </message>
    <message>
        <source>The game is a draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>This is the whole position, seen from afar. It has the shape of the formula’s Geography graph: the variables in a row, then the clauses, and a way back from each literal.

Each arrow is a **wire**, a straight chain of pinned Ants. The token is a Grasshopper that jumps along a wire. Where it lands it closes a ring, and so frees the next Grasshopper.

Every other move is a selfmate. So both sides must play Geography, Black for $\exists$ and White for $\forall$.</source>
        <translation>这是远看的整个局面。它的形状就是该公式的地理游戏图：先是一排变量，然后是子句，每个文字各有一条返回的路。

每条箭头是一根 **导线**，即一条由被牵制的蚂蚁组成的直链。地理游戏的棋子是沿导线跳跃的蚱蜢。它落下时闭合一个环，从而释放下一只蚱蜢。

其他着法都是自杀。所以双方只能下地理游戏，黑方代表 $\exists$，白方代表 $\forall$。</translation>
    </message>
    <message>
        <source>Passing the play on</source>
        <translation>把着手传下去</translation>
    </message>
    <message>
        <source>A **gadget** is a small group of pieces with one job. This one takes a White Grasshopper in, and sends a Black one on. It lets us decide whose turn it is at each node.</source>
        <translation>**构件** 是只做一件事的一小组棋子。这个构件接收一只白蚱蜢，再送出一只黑蚱蜢。借此我们可以决定每个节点轮到谁走。</translation>
    </message>
    <message>
        <source>A node with two arrows out becomes a **chooser**. Here the freed Grasshopper has two safe jumps. That is how a player gives a variable its value, or picks a clause or a literal.</source>
        <translation>有两条出箭头的节点变成 **选择器**。这里被释放的蚱蜢有两种安全的跳法。玩家就是这样给变量赋值，或选择子句、文字的。</translation>
    </message>
    <message>
        <source>The graph has cycles, but a cycle of wires would be a ring, and would unpin them all. So each cycle is cut by a **gap**, and a Spider carries the play across. Other gadgets bend a wire, or let two wires cross.</source>
        <translation>图中有回路，但导线构成的回路就是一个环，会解除它们全部的牵制。所以每个回路都被一个 **间隙** 切断，由蜘蛛把着手传过去。另有构件使导线转弯，或让两根导线交叉。</translation>
    </message>
    <message>
        <source>Black takes the wires that a winning strategy of $\exists$ names. White cannot leave the wires, since every other move is a selfmate.

White picks a clause, and Black a true literal in it. Its wire leads back to a join that was visited. Black’s Grasshopper is the second to come there, so White has only selfmates left.</source>
        <translation>黑方走 $\exists$ 的必胜策略指定的导线。白方无法离开导线，因为其他着法都是自杀。

白方选一个子句，黑方选其中为真的文字。它的导线通回一个已访问的汇合。黑蚱蜢是第二个到达那里的，所以白方只剩自杀着法。</translation>
    </message>
    <message>
        <source>One literal has changed. Now White can set the variables so that some clause is false, and picks that clause.

Black must name a false literal, whose join was not visited. So the play goes on, to where the two sides of that variable meet. White comes second there, and Black has only selfmates.</source>
        <translation>有一个文字变了。现在白方可以给变量赋值，使某个子句为假，并选择该子句。

黑方只能指出一个为假的文字，它的汇合未被访问。于是对局继续，直到该变量两侧相会之处。白方第二个到达那里，黑方只剩自杀着法。</translation>
    </message>
    <message>
        <source>Change or remove one piece, so that some move is safe which should be a selfmate.</source>
        <translation>请更换或拿走一枚棋子，使某个本该是自杀的着法变得安全。</translation>
    </message>
    <message>
        <source>Lines of sight</source>
        <translation>视线</translation>
    </message>
    <message>
        <source>A hex **sees** the nearest stone in each of its six directions. You may put a stone on a hex that sees some of yours. Its **strength** is the number of your stones that the hex sees.

How strong would a red stone be on the marked hex?</source>
        <translation>一个格子能 **看到** 六个方向上各自最近的棋子。你可以在能看到己方棋子的格子上落子。它的 **强度** 就是该格看到的己方棋子数。

在标记的格子上，红子的强度是多少？</translation>
    </message>
    <message>
        <source>The third red stone is hidden behind a white one.</source>
        <translation>第三枚红子被一枚白子挡住了。</translation>
    </message>
    <message>
        <source>Captures and walls</source>
        <translation>吃子与墙</translation>
    </message>
    <message>
        <source>A stone may also *replace* a weaker one, of any colour. Grey stones belong to nobody. No hex sees more than six stones, so a grey 6 can never be replaced: it is a **wall**.

Can Red replace the white stone on the marked hex?</source>
        <translation>棋子还可以 *替换* 任何颜色的较弱棋子。灰子不属于任何一方。没有格子能看到六枚以上的棋子，所以灰色的 6 永远无法被替换：它就是 **墙**。

红方能替换标记格上的白子吗？</translation>
    </message>
    <message>
        <source>The wall hides one red stone, so the hex sees only two. A 2 does not replace a 2.</source>
        <translation>墙挡住了一枚红子，所以该格只看到两枚。2 不能替换 2。</translation>
    </message>
    <message>
        <source>Yes, with a stone of strength 3</source>
        <translation>能，用强度为 3 的棋子</translation>
    </message>
    <message>
        <source>Yes, with a stone of strength 2</source>
        <translation>能，用强度为 2 的棋子</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不能</translation>
    </message>
    <message>
        <source>Schaefer’s game</source>
        <translation>Schaefer 游戏</translation>
    </message>
    <message>
        <source>The formula has no negations and no quantifiers. Red and White take turns to take any free variable, Red first. Red wins by having a variable in every clause.

Which variable must Red take here?</source>
        <translation>公式中没有否定，也没有量词。红白双方轮流任取一个未被占用的变量，红方先取。若红方在每个子句中都有变量，则红方胜。

这里红方必须取哪个变量？</translation>
    </message>
    <message>
        <source>Only $a$ serves the first clause. Then Red gets one of $b$ and $c$, whichever White leaves.</source>
        <translation>只有 $a$ 能满足第一个子句。之后 $b$ 和 $c$ 中白方留下哪个，红方就取哪个。</translation>
    </message>
    <message>
        <source>Territories, doors and threats</source>
        <translation>领地、门与威胁</translation>
    </message>
    <message>
        <source>An **incident** is where a literal’s row meets its variable’s column. Red can replace the grey stone there only if the column shows a red stone. The new stone is seen along the row, and threatens $\beta$.</source>
        <translation>**关联点** 是文字的行与其变量的列相交之处。只有当列中能看到红子时，红方才能替换那里的灰子。新棋子沿整行可见，并威胁 $\beta$。</translation>
    </message>
    <message>
        <source>White can take the door of $\gamma$ in one free move. Red can get in first from any row that shows a red stone. That again threatens $\beta$, so Red keeps the move.</source>
        <translation>白方只需一手空闲就能占据 $\gamma$ 的门。红方则可以从任何能看到红子的行抢先进入。这又威胁到 $\beta$，所以红方保持先手。</translation>
    </message>
    <message>
        <source>If Red wins Schaefer’s game</source>
        <translation>如果红方赢得 Schaefer 游戏</translation>
    </message>
    <message>
        <source>Red takes the same variables on the board, and so has one in every clause. Both sides get equally many $\alpha$.

Red then enters every clause, by threats alone. White never has a free move, so Red gets every $\gamma$. Together they outweigh White’s head start $\omega$.</source>
        <translation>红方在棋盘上取同样的变量，于是在每个子句中都有一个。双方得到的 $\alpha$ 一样多。

随后红方全凭威胁进入每个子句。白方始终没有空闲的一手，所以每块 $\gamma$ 都归红方。它们加起来超过白方的先发优势 $\omega$。</translation>
    </message>
    <message>
        <source>If White wins it</source>
        <translation>如果白方赢得它</translation>
    </message>
    <message>
        <source>One literal has been removed. Now White can take all the variables of some clause.

Red could reach that clause only by a move that threatens nothing. So White gets a free move, and takes its $\gamma$. With one $\gamma$ fewer, Red cannot make up for $\omega$.</source>
        <translation>去掉了一个文字。现在白方可以取走某个子句的全部变量。

红方要到达该子句，只能走一手不带威胁的棋。于是白方得到空闲的一手，占据它的 $\gamma$。少了一块 $\gamma$，红方就无法弥补 $\omega$。</translation>
    </message>
    <message>
        <source>Take $m$ clauses of at most four literals. The corridors have about $m^2$ hexes. Each $\gamma$ is larger than that, so that only the doors matter.

Each $\alpha$ is as large as all $m$ of the $\gamma$ together, about $m^3$. There are up to $4m$ of those, so the board has about $m^4$ hexes, times a constant. Each dot is the board of a random formula.</source>
        <translation>设有 $m$ 个子句，每个至多四个文字。走廊约有 $m^2$ 格。每块 $\gamma$ 都比这更大，因此只有门才重要。

每块 $\alpha$ 与全部 $m$ 块 $\gamma$ 之和一样大，约为 $m^3$。它们至多有 $4m$ 块，所以棋盘约有 $m^4$ 格，再乘一个常数。每个点是一个随机公式的棋盘。</translation>
    </message>
    <message>
        <source>The head start</source>
        <translation>先发优势</translation>
    </message>
    <message>
        <source>With $m$ clauses, White’s head start is $\omega = (m - 1)\gamma$. Red’s $m$ territories $\gamma$ beat that, but only just.

What would happen if White had no head start at all, and there were many clauses?</source>
        <translation>有 $m$ 个子句时，白方的先发优势是 $\omega = (m - 1)\gamma$。红方的 $m$ 块 $\gamma$ 能胜过它，但只是刚好胜过。

如果白方完全没有先发优势，而子句又很多，会怎样？</translation>
    </message>
    <message>
        <source>Red would lead with most of the $\gamma$, and would no longer need all of them. The board would not tell who wins Schaefer’s game.</source>
        <translation>红方拿到大部分 $\gamma$ 就能领先，不再需要全部。棋盘就无法反映谁赢得 Schaefer 游戏。</translation>
    </message>
    <message>
        <source>White would win even when Red enters every clause</source>
        <translation>即使红方进入每个子句，白方也会赢</translation>
    </message>
    <message>
        <source>Red would win even after losing one clause</source>
        <translation>即使丢掉一个子句，红方也会赢</translation>
    </message>
    <message>
        <source>Nothing would change</source>
        <translation>没有任何变化</translation>
    </message>
    <message>
        <source>A **metatheorem** speaks of all games that have certain mechanics. Viglietta proves several in “Gaming is a hard job, but someone has to do it!”.

The first says: a game is **NP-hard** if it has places that must be visited, and paths that can be used only once.

NP holds the questions where a “yes” has a proof that is quick to check. NP-hard means that each of them can be translated into the game in polynomial time. It is enough to translate one question that is NP-hard already.</source>
        <translation>**元定理** 谈论的是具有某些机制的所有游戏。Viglietta 在“Gaming is a hard job, but someone has to do it!”中证明了好几条。

第一条是：若游戏中有必须到访的地点，以及只能走一次的路，它就是 **NP 困难** 的。

NP 包含这样的问题：答案为“是”时，有一个能快速检验的证明。NP 困难是指其中每个问题都能在多项式时间内翻译成该游戏。只要翻译一个已知为 NP 困难的问题就够了。</translation>
    </message>
    <message>
        <source>A **Hamiltonian cycle** visits every node once, and returns to the first. Telling whether there is one is NP-hard, even if each node has three edges and no edges cross. Walk such a cycle.</source>
        <translation>**哈密顿回路** 经过每个节点一次，再回到起点。判定它是否存在是 NP 困难的，即使每个节点都有三条边且边不交叉。请走出这样一条回路。</translation>
    </message>
    <message>
        <source>Each node becomes a junction with a gem, and each edge a path that can be walked only once. The player must take every gem. The exit lies beside the start.

Entering and leaving a junction uses up two of its three paths. Who comes back by the third can never leave again.</source>
        <translation>每个节点变成放着宝石的路口，每条边变成只能走一次的路。玩家必须拿到所有宝石。出口就在起点旁边。

进出一个路口会用掉它三条路中的两条。从第三条路回来的人就再也出不去了。</translation>
    </message>
    <message>
        <source>A **gadget** is a small part with one job. This proof needs only one: a path whose floor breaks behind the player.</source>
        <translation>**构件** 是只做一件事的小部件。这个证明只需要一种：玩家走过后地板就会塌掉的路。</translation>
    </message>
    <message>
        <source>The player follows it. That takes every gem, uses no path twice, and ends at the start, beside the exit.</source>
        <translation>玩家沿着它走。这样能拿到所有宝石，没有一条路走两次，最后回到出口旁的起点。</translation>
    </message>
    <message>
        <source>One edge holds this graph together, so it has no Hamiltonian cycle. A solution of the maze would visit every junction, repeat none but the start, and return there. That would be such a cycle, so there is no solution.</source>
        <translation>这张图仅靠一条边连在一起，所以没有哈密顿回路。迷宫的解要经过每个路口，除起点外不重复，并回到起点。那正是这样一条回路，所以无解。</translation>
    </message>
    <message>
        <source>A graph of $n$ nodes without crossings can be drawn on a grid of about $n$ by $n$ points. So the maze has about $n^2$ cells, times a constant. Each dot is the maze of a random graph.

Every node has three edges, and every edge has two ends. How many single-use paths does a graph of 20 nodes need?</source>
        <translation>有 $n$ 个节点且无交叉的图可以画在约 $n$ 乘 $n$ 个点的网格上。所以迷宫约有 $n^2$ 格，再乘一个常数。每个点是一张随机图的迷宫。

每个节点有三条边，每条边有两端。20 个节点的图需要多少条一次性的路？</translation>
    </message>
    <message>
        <source>$\frac{3 \cdot 20}{2} = 30$.</source>
        <translation>$\frac{3 \cdot 20}{2} = 30$。</translation>
    </message>
    <message>
        <source>Other mechanics can do the same job. A **toll** can be passed again and again, but costs a token each time. The player gets just enough tokens for a walk that repeats no junction.</source>
        <translation>其他机制也能起同样的作用。**收费站** 可以反复通过，但每次都要花一枚代币。玩家得到的代币恰好够走一条不重复任何路口的路线。</translation>
    </message>
    <message>
        <source>A lock costs a key only once, so walking back would be free. A one-way path prevents that. So this proof starts from a graph whose edges are arrows.</source>
        <translation>一把锁只消耗一次钥匙，所以往回走是免费的。单向路可以阻止这一点。因此这个证明从边为箭头的图出发。</translation>
    </message>
    <message>
        <source>Doors that never close can still work out a circuit of AND and OR gates. That makes a game **P-hard**: as hard as any question that takes polynomial time. This gadget is the AND gate.</source>
        <translation>永不关闭的门仍然能计算由 AND 门和 OR 门组成的电路。这使游戏成为 **P 困难** 的：与任何多项式时间的问题一样难。这个构件就是 AND 门。</translation>
    </message>
    <message>
        <source>A plate acts whenever it is stepped on, but a **button** may be left alone. Yet buttons that work three doors each can imitate a plate. So they make a game PSPACE-hard, as plates do in the lesson on doors.</source>
        <translation>压板一踩就生效，**按钮** 却可以不按。然而，各控制三扇门的按钮可以模仿压板。所以它们也使游戏成为 PSPACE 困难的，正如“门”一课中的压板。</translation>
    </message>
    <message>
        <source>This maze was built from a graph. Take every gem, and reach the exit.</source>
        <translation>这个迷宫由一张图构造而来。请拿到所有宝石并到达出口。</translation>
    </message>
    <message>
        <source>Finding a gadget is the slow part of a hardness proof. Before you draw, say what it must do.

- Its **ports** are the places where it joins the rest of the board.
- Its **contract** lists the ways between them that it must offer. It must refuse all others.
- A **cheat** is a play that breaks the contract.

Then guess, look for a cheat, and guess again.</source>
        <translation>寻找构件是困难性证明中最慢的一步。动手画之前，先说清它必须做什么。

- 它的 **端口** 是与棋盘其余部分相接的位置。
- 它的 **契约** 列出端口之间必须提供的走法，其他走法一律必须拒绝。
- **作弊** 是违反契约的走法。

然后猜一个，找作弊走法，再猜。</translation>
    </message>
    <message>
        <source>A harder contract: one can cross just once, in either direction. The dotted cells are free, and **Complete** fills them.

A solver proposes a filling, and the check finds a cheat in it. From then on the solver avoids every filling with that kind of cheat. The refuted fillings appear under the drawing.</source>
        <translation>更难的契约：只能通过一次，方向不限。带点的格子是待定的，**补全** 会填上它们。

求解器提出一种填法，检验从中找出作弊走法。此后求解器就避开所有带这类作弊的填法。被驳倒的填法显示在图的下方。</translation>
    </message>
    <message>
        <source>This is the same contract, in a corridor of four cells. Here **Complete** finds that no filling works.

A few cheats rule out thousands of fillings. That is a proof for this region and these pieces, and says nothing of a larger one. Now allow the single-use cell, and try again.</source>
        <translation>这是同一份契约，放在四格长的走廊里。这里 **补全** 发现没有任何填法可行。

少数几种作弊就排除了成千上万种填法。这是对这个区域和这些部件的证明，对更大的区域不作任何断言。现在允许一次性格子，再试一次。</translation>
    </message>
    <message>
        <source>In the tab Check, untick **Keep the gaps linked**. Then **Complete**, in the tab Design, finds that a bare corridor meets the contract of an edge. But it would cut a level in two.

Tick it again, and the search has to invent a ball that guards a crossing. That takes longer.</source>
        <translation>在“检验”页取消勾选 **保持缺口连通**。这时“设计”页的 **补全** 会发现，一条光秃秃的走廊就满足边的契约。但它会把关卡切成两半。

重新勾选后，搜索就必须发明一个把守交叉口的雪球。这需要更长时间。</translation>
    </message>
    <message>
        <source>Back to the one-way contract. This valve works, and has room to spare. **Shrink**, in the tab Design, looks for a smaller one.

A gadget is only a part of a proof. That many of them work together still needs an argument.</source>
        <translation>回到单向契约。这个阀门可行，而且还有富余的空间。“设计”页的 **缩小** 会寻找更小的阀门。

构件只是证明的一部分。许多构件能协同工作，仍然需要论证。</translation>
    </message>
    <message>
        <source>Some yes-or-no questions come in every size, such as “can this maze be solved?”. Call the size $n$.

A cost is **polynomial** if it grows no faster than some power of $n$, such as $n^2$. A cost of $2^n$ is not.

- **P** holds the questions that can be answered in polynomial *time*.
- **NP** holds those where a “yes” has a proof that can be checked in polynomial time.
- **PSPACE** holds those that can be answered with polynomial *memory*, however long it takes.

A quick answer is its own proof, and all short proofs can be tried one after another in the same memory. So $\text{P} \subseteq \text{NP} \subseteq \text{PSPACE}$. Nobody has proved that the three differ.</source>
        <translation>有些是非题有各种规模，例如“这个迷宫有解吗？”。把规模记作 $n$。

若代价的增长不快于 $n$ 的某个幂（如 $n^2$），就称它是 **多项式** 的。$2^n$ 则不是。

- **P** 包含能在多项式 *时间* 内回答的问题。
- **NP** 包含这样的问题：答案为“是”时，有一个能在多项式时间内检验的证明。
- **PSPACE** 包含能用多项式 *内存* 回答的问题，不论耗时多久。

快速的解答本身就是证明，而所有短证明都可以在同一块内存里逐个尝试。所以 $\text{P} \subseteq \text{NP} \subseteq \text{PSPACE}$。至今没人证明三者不同。</translation>
    </message>
    <message>
        <source>Take any program that has $m$ bits of memory. Their values are its **state**. If it stops at all, it does so within $2^m$ steps, or a state would repeat.

$\exists$ claims: “it gets from the start to *yes* within $2^m$ steps”. To back that up, $\exists$ names the state halfway. $\forall$ picks the half that it doubts, and the game goes on with that half.

After $m$ rounds a single step is left. If the claim was false, one half was false each time, and $\forall$ has followed it to a step that the program does not make.</source>
        <translation>任取一个有 $m$ 位内存的程序。这些位的值就是它的 **状态**。它若会停机，必在 $2^m$ 步之内，否则某个状态就会重复。

$\exists$ 声称：“它在 $2^m$ 步之内从起点到达 *是* 。”作为依据，$\exists$ 说出半途的状态。$\forall$ 挑出自己怀疑的那一半，游戏就在那一半上继续。

$m$ 轮之后只剩一步。如果声称是假的，那么每次都有一半是假的，$\forall$ 顺着它就会找到程序不会走的一步。</translation>
    </message>
    <message>
        <source>Draw a line from start to yes, and halve it three times.</source>
        <translation>从起点到“是”画一条线，再对分三次。</translation>
    </message>
    <message>
        <source>The game is a formula</source>
        <translation>游戏就是公式</translation>
    </message>
    <message>
        <source>Naming a state is setting $m$ variables, one for each bit. Picking a half is setting one more. So each round is $m$ times $\exists$, and then one $\forall$.

A single step of a program changes only a few bits, by fixed rules. Clauses can say that the last two states obey those rules.

With $m$ rounds that makes about $m^2$ variables, which is polynomial. So *every* question in PSPACE can be put as a quantified formula of polynomial size.</source>
        <translation>说出一个状态，就是给 $m$ 个变量赋值，每位一个。挑选一半，就是再给一个变量赋值。所以每轮是 $m$ 个 $\exists$，再加一个 $\forall$。

程序的一步只按固定规则改变少数几位。子句可以表达最后两个状态符合这些规则。

$m$ 轮共约 $m^2$ 个变量，是多项式的。所以 PSPACE 中的 *每个* 问题都能写成多项式大小的量化公式。</translation>
    </message>
    <message>
        <source>A question is **PSPACE-hard** if every question in PSPACE can be rewritten as a case of it, with the same answer and in polynomial time. If it is in PSPACE as well, it is **PSPACE-complete**.

We have just seen that deciding quantified formulas is PSPACE-complete.

Suppose that somebody decides every quantified formula in polynomial time. What follows?</source>
        <translation>如果 PSPACE 中的每个问题都能在多项式时间内改写成某问题的一个实例，且答案不变，就称该问题是 **PSPACE 困难** 的。若它还属于 PSPACE，就是 **PSPACE 完全** 的。

我们刚才看到，判定量化公式是 PSPACE 完全的。

假设有人能在多项式时间内判定所有量化公式，可以推出什么？</translation>
    </message>
    <message>
        <source>From b, Second must go to a or to c. First answers a with d, and c with e. Either way Second ends up with no move.</source>
        <translation>从 b 出发，后手只能去 a 或 c。先手用 d 应对 a，用 e 应对 c。无论哪种，后手最终都无路可走。</translation>
    </message>
    <message>
        <source>This graph was built from the formula. First plays the part of $\exists$, and Second that of $\forall$.

Each variable is a diamond, where one player picks a value. The players reach the diamonds in turn, so unused variables are put in wherever $\exists$ and $\forall$ do not alternate, or $\exists$ is not first and last.

Then Second challenges a clause, and First names one of its literals. An arrow leads from that literal back to its diamond, to test it.</source>
        <translation>这张图由公式构造而来。先手扮演 $\exists$，后手扮演 $\forall$。

每个变量是一个菱形，由一位玩家在其中选值。双方轮流到达菱形，所以凡是 $\exists$ 与 $\forall$ 不交替，或 $\exists$ 不在首尾之处，都要插入不用的变量。

随后后手质疑一个子句，先手指出其中一个文字。有一条箭头从该文字回到它的菱形，用来检验它。</translation>
    </message>
    <message>
        <source>A **gadget** is a piece of the game that acts like a piece of the formula. Its **ports** are the named places where it joins the rest. Here play comes in, takes the side of true or of false, and goes on. The side that was taken is marked as visited. The nodes outside the ports only stand for the rest of the graph.</source>
        <translation>**构件** 是游戏中的一块，其作用如同公式中的一块。它的 **端口** 是与其余部分相接的有名字的位置。这里，棋子进入后走“真”或“假”一侧，然后继续前行。走过的一侧被标记为已访问。端口之外的节点只是代表图的其余部分。</translation>
    </message>
    <message>
        <source>A gadget’s **contract** says what it must allow and what it must forbid. The diamond’s says that exactly one side is marked on the way through. Add or remove one arrow, so that this fails.</source>
        <translation>构件的 **契约** 规定它必须允许什么、禁止什么。菱形的契约是：穿过时恰好标记一侧。请添加或删除一条箭头，使这一点不再成立。</translation>
    </message>
    <message>
        <source>With an arrow from one side to the other, both get marked. The variable would be true and false at once.</source>
        <translation>若有箭头从一侧通到另一侧，两侧都会被标记。变量就会同时为真又为假。</translation>
    </message>
    <message>
        <source>Each literal in a clause gets a door, which is open while that literal is true. So the doors store the values of the variables. A plate bears the name of its door, and “x.1” is the first door of $x$.

The player walks from left to right, through one small part for each quantifier and one for each clause. Such a part is called a **gadget**. Then a corridor along the bottom leads back to the exit.

A maze has no opponent to play $\forall$. Instead the player is made to try *both* values of each $\forall$ variable.</source>
        <translation>子句中的每个文字对应一扇门，文字为真时门开着。于是门记住了变量的值。压板上写着它所控制的门的名字，“x.1”是 $x$ 的第一扇门。

玩家从左向右走，每个量词、每个子句各经过一个小部件。这样的部件叫 **构件**。之后，底部的走廊通回出口。

迷宫里没有对手来扮演 $\forall$。取而代之的是，玩家被迫把每个 $\forall$ 变量的 *两个* 值都试一遍。</translation>
    </message>
    <message>
        <source>1. The maze can be solved exactly if the formula is true.
2. It is built in polynomial time, and each door has two plates.

So such mazes are PSPACE-hard.

**What is ours.** The plan is the paper’s, but the shapes of the gadgets are ours, and a long maze is folded like lines of text. Each gadget is checked by trying all its plays. That they work together for every formula rests on the paper’s argument.</source>
        <translation>1. 迷宫有解，当且仅当公式为真。
2. 它在多项式时间内构造完成，且每扇门有两块压板。

所以这类迷宫是 PSPACE 困难的。

**哪些是我们的。** 方案来自论文，但构件的形状是我们设计的，长迷宫会像文字一样折行。每个构件都通过穷举所有走法来检验。它们对每个公式都能协同工作，则依据论文的论证。</translation>
    </message>
    <message>
        <source>With all three doors closed, nobody should be able to reach “on”. Here there is a way. Find the gap, and wall it up.</source>
        <translation>三扇门都关着时，应当没人能到达“on”。但这里有路可走。请找到缺口，用墙堵上。</translation>
    </message>
    <message>
        <source>The gap joined the way back to the far side of the doors.</source>
        <translation>这个缺口把返回的路与门的另一侧连了起来。</translation>
    </message>
    <message>
        <source>This reduction builds every $\forall$ gadget without one of its valves. The formula here has no $\forall$, so its maze is right. Find a false formula whose maze can be solved.</source>
        <translation>这个归约构造的每个 $\forall$ 构件都少了一个阀门。这里的公式没有 $\forall$，所以它的迷宫是对的。请找一个迷宫有解的假公式。</translation>
    </message>
    <message>
        <source>In each turn the defender cuts one thread. Then each spider may walk along one thread. The attacker wins when a spider reaches a fly, and the defender once no spider can. Which cut saves both flies?</source>
        <translation>每回合防守方剪断一根丝，然后每只蜘蛛可以沿一根丝爬行。蜘蛛碰到苍蝇则进攻方胜；一旦没有蜘蛛能碰到苍蝇，则防守方胜。剪哪一根能救下两只苍蝇？</translation>
    </message>
    <message>
        <source>Threats take up almost all of the defender’s turns, and one turn to spare would win for her. So the attacker must never be late, or turn back. She plays the part of $\exists$, and he that of $\forall$.

Each variable has a spider and two roads, for true and for false. A number on a path is its length, which makes the spiders arrive in the formula’s order.

Each term has a fly, in a box h. A road leads to the flies of the terms that its value makes *false*.

The two separate webs only use up turns. With $m$ terms they leave her $m - 1$ free ones, enough to cut off all terms but one. So she needs one term that no spider comes for, which is a true term.</source>
        <translation>威胁占去防守方几乎所有的回合，只要多出一个回合她就能赢。所以进攻方绝不能迟到或回头。她扮演 $\exists$，他扮演 $\forall$。

每个变量有一只蜘蛛和两条路，分别代表真和假。路径上的数字是它的长度，使蜘蛛按公式的顺序到达。

每一项有一只苍蝇，在方框 h 中。一条路通向被它的取值变为 *假* 的那些项的苍蝇。

那两张独立的网只用来消耗回合。有 $m$ 项时，它们留给她 $m - 1$ 个空闲回合，恰好够切断除一项之外的所有项。所以她需要一个没有蜘蛛前往的项，也就是为真的项。</translation>
    </message>
    <message>
        <source>A **gadget** is a small web that acts like one part of the formula. This one forces three cuts in a row. At b the spider aims for d, where it would threaten two flies. She can cut the way there, or one of those flies. He must then go where he still forces a cut, and so leaves by “yes” or by “no”.</source>
        <translation>**构件** 是一张小网，其作用如同公式的一部分。这个构件迫使她连剪三次。蜘蛛在 b 处瞄准 d，到那里就能威胁两只苍蝇。她可以剪断通往那里的路，或切断其中一只苍蝇。他随后必须走向仍能迫使她剪丝的地方，于是从“yes”或“no”离开。</translation>
    </message>
    <message>
        <source>Here three threats keep her busy, and each has only one answer. Then the spider stands at a fork, and the attacker picks the road.</source>
        <translation>这里三个威胁让她无暇他顾，且每个都只有一种应法。之后蜘蛛站在岔口，由进攻方选路。</translation>
    </message>
    <message>
        <source>A term’s fly can be reached from the roads that make the term false. Such a spider arrives just when the clock makes its last threat. In this small picture three spiders are due within two turns. Whichever threads she cuts, one of them gets its fly.</source>
        <translation>从使某项为假的那些路，可以到达该项的苍蝇。这样的蜘蛛恰在时钟发出最后一次威胁时到达。在这幅小图中，三只蜘蛛将在两回合内到达。无论她剪哪些丝，总有一只会捉到苍蝇。</translation>
    </message>
    <message>
        <source>The defender wins exactly if the formula is true, and the web is built in polynomial time. So the game is PSPACE-hard.

It is in PSPACE too. Each turn removes a thread, so plays are short, and trying them in turn needs little memory.

**What is ours.** The shapes are ours, and so is the clock. As we read it, the paper uses plain paths to take up her turns. But she can cut such a path early and be free later, and then wins some false formulas.</source>
        <translation>防守方获胜当且仅当公式为真，且蛛网在多项式时间内构造完成。所以该游戏是 PSPACE 困难的。

它也属于 PSPACE。每回合都去掉一根丝，所以对局很短，逐个尝试只需很少内存。

**哪些是我们的。** 形状和时钟都是我们设计的。按我们的理解，论文用普通路径来占用她的回合。但她可以提早剪断这种路径，之后便有空闲，从而赢下某些假公式。</translation>
    </message>
    <message>
        <source>Walk into a ball to push it. You can never pull. A ball that rolls onto snow grows by one size, and a ball can be pushed onto a larger one. Stack these three into a snowman, with the largest at the bottom.</source>
        <translation>走向雪球即可推动它，但永远不能拉。雪球滚到雪上会增大一号，雪球也可以被推到更大的雪球上。请把这三个雪球叠成雪人，最大的在最下面。</translation>
    </message>
    <message>
        <source>Many snowmen</source>
        <translation>许多雪人</translation>
    </message>
    <message>
        <source>A level may hold many balls. It is solved when *every* ball is part of a snowman.

The proof needs only two sizes, so each snowman is a small ball on a large one. There is no snow, so no ball grows.

Since a ball cannot be pulled, a push may be final. If it leaves some snowman impossible to build, the level is lost, though no rule has been broken.</source>
        <translation>一个关卡可以有许多雪球。当 *每个* 雪球都成为雪人的一部分时，关卡即告解决。

证明只需两种大小，所以每个雪人都是一个小球叠在一个大球上。地上没有雪，雪球不会变大。

由于雪球不能拉，有的一推便无法挽回。如果它使某个雪人再也堆不成，关卡就输了，尽管没有违反任何规则。</translation>
    </message>
    <message>
        <source>This level was built from the graph that you have just seen. Each node is a room, and each edge a tunnel between two rooms. The player can walk to every tunnel over the open field.

From this far we see only the rooms and the tunnels. In each tunnel, a large ball blocks one end. The edge points at the end that is *open*, so pushing the ball across is a flip.

A ball can be pushed back only from inside the room that it blocks. Break a node’s rule, and you are locked out of its room for good.</source>
        <translation>这个关卡由你刚才看到的图构造而来。每个节点是一个房间，每条边是两个房间之间的隧道。玩家可以经由空地走到每条隧道。

从这么远处只能看到房间和隧道。每条隧道里都有一个大球堵住一端。边指向 *敞开* 的一端，所以把球推到另一端就是一次翻转。

球只能从它堵住的房间里面推回去。一旦违反某节点的规则，你就永远进不了它的房间。</translation>
    </message>
    <message>
        <source>This level comes from another graph, whose goal no flips can reach. Suppose that the level had a solution.

A solution never locks a room, so each of its pushes across a tunnel is a legal flip. And it builds every snowman, so the edges end as the goal asks. Those flips would solve the graph, which is impossible.</source>
        <translation>这个关卡来自另一张图，无论怎样翻转都达不到它的目标。假设关卡有解。

解不会锁死任何房间，所以它每次把球推过隧道都是合法的翻转。它又堆成了所有雪人，所以各边最终符合目标。这些翻转就解出了这张图，而这是不可能的。</translation>
    </message>
    <message>
        <source>Through the hole, the player could block all three tunnels and still get in to push a ball back.</source>
        <translation>有了这个漏洞，玩家堵住三条隧道后仍能进去把球推回。</translation>
    </message>
    <message>
        <source>After that push nobody can enter the room, so its balls can never be pushed back. But the goal obeys the rule, and so wants one of them at the other end. That snowman can never be built.</source>
        <translation>这一推之后没人能进入房间，它的球就再也推不回去。但目标是遵守规则的，所以要求其中一个球位于另一端。那个雪人便永远堆不成。</translation>
    </message>
    <message>
        <source>A node with two arrows in becomes a **join**. The first Grasshopper to come stays there, so the gadget remembers that it was visited. If a second one comes, the other side is left with only selfmates. In Geography, that side would be the one who is to enter the visited node, and cannot.</source>
        <translation>有两条入箭头的节点变成 **汇合**。先到的蚱蜢留在那里，于是构件记住了自己已被访问。若再来一只，对方就只剩自杀着法。在地理游戏中，对方正是本该进入已访问节点却进不去的一方。</translation>
    </message>
    <message>
        <source>Here a black Queen has become an Ant. The spare Grasshopper beside it now has a jump that does not lose.</source>
        <translation>这里一只黑蜂后变成了蚂蚁。它旁边那只多余的蚱蜢现在有了一种不会输的跳法。</translation>
    </message>
    <message>
        <source>The board is solid wall, with corridors dug into it. A **territory** is a large empty dead end. Its **door** is the one hex from which it can be entered. Who takes the door fills the territory at leisure.

A **threat** is a move after which Red could take a door at once, so White must block it. There are four sizes:

- $\alpha$ (alpha): a territory for each variable, for whoever takes it.
- $\beta$ (beta): a territory that decides the game. Red gets it if White ignores a threat.
- $\gamma$ (gamma): a territory for each clause.
- $\omega$ (omega): White’s head start. Red needs *every* $\gamma$ to make up for it.</source>
        <translation>棋盘是整块的墙，其中挖出走廊。**领地** 是一条又大又空的死胡同。它的 **门** 是唯一能进入它的格子。谁占了门，就可以从容填满领地。

**威胁** 是这样一手：走完后红方可以立即占门，所以白方必须阻挡。共有四种大小：

- $\alpha$（阿尔法）：每个变量一块领地，归取得该变量的一方。
- $\beta$（贝塔）：决定胜负的领地。白方若不理会威胁，它就归红方。
- $\gamma$（伽马）：每个子句一块领地。
- $\omega$（欧米伽）：白方的先发优势。红方需要 *每一块* $\gamma$ 才能弥补。</translation>
    </message>
    <message>
        <source>Each variable has a corridor that slants upwards, its **column**. Each literal has a level one, its **row**, which leads from that column to its clause. A spare variable makes their number even.

First the players take the variables in turn, as in Schaefer’s game. Nobody skips a turn, since each variable is worth an $\alpha$.

Then comes a race. Red climbs its columns and enters the clauses, with a threat at every move. As soon as Red has no threat left, White takes a clause that Red has not entered.</source>
        <translation>每个变量有一条斜向上的走廊，叫它的 **列**。每个文字有一条水平的走廊，叫它的 **行**，从该列通向它的子句。再补一个变量，使变量数为偶数。

首先，双方像 Schaefer 游戏那样轮流取变量。没人会放弃一手，因为每个变量都值一个 $\alpha$。

然后是一场赛跑。红方沿自己的列向上，进入各子句，每一手都带威胁。红方一旦没有威胁可用，白方就占据一个红方未进入的子句。</translation>
    </message>
    <message>
        <source>A **gadget** is a small part of the board with one job. In this one, whoever plays first gets the door of $\alpha$. If that is Red, the red stone is also seen all the way up the column. After that, neither side can take the variable again.</source>
        <translation>**构件** 是棋盘上只做一件事的一小部分。在这个构件中，先下的一方得到 $\alpha$ 的门。若是红方，整列都能看到这枚红子。此后双方都不能再取这个变量。</translation>
    </message>
    <message>
        <source>The incident must let a stone’s light go on only when Red plays on it. Change one stone, so that this fails.</source>
        <translation>只有红方在关联点落子时，它才应让棋子的视线传下去。请改动一枚棋子，使这一点不再成立。</translation>
    </message>
    <message>
        <source>Here the grey stone is gone. A red stone in the column is seen right through the incident, with no threat made.</source>
        <translation>这里灰子不见了。列中的红子可以直接穿过关联点被看到，而没有形成任何威胁。</translation>
    </message>
    <message>
        <source>| A game with | is |
|---|---|
| Plates that only open, and crossings | P-hard |
| Places to visit, and single-use paths | NP-hard |
| Places to visit, and tolls | NP-hard |
| Places to visit, keys and one-way paths | NP-hard |
| Two plates for each door | PSPACE-hard |
| Buttons for three doors | PSPACE-hard |

**What is ours.** The arguments are the paper’s. The shapes of all gadgets are ours.</source>
        <translation>| 游戏具有 | 则是 |
|---|---|
| 只开门的压板，以及交叉 | P 困难 |
| 必访地点和一次性的路 | NP 困难 |
| 必访地点和收费站 | NP 困难 |
| 必访地点、钥匙和单向路 | NP 困难 |
| 每扇门两块压板 | PSPACE 困难 |
| 控制三扇门的按钮 | PSPACE 困难 |

**哪些是我们的。** 论证来自论文。所有构件的形状都是我们设计的。</translation>
    </message>
    <message>
        <source>The way round let the player pass without breaking the floor.</source>
        <translation>绕行的路让玩家不踩塌地板就能通过。</translation>
    </message>
    <message>
        <source>A **gadget** is a piece of level that acts like a piece of the graph. The one in the pink frame is a stretch of tunnel, whose ends are named “home” and “away”. A tunnel may be several stretches in a row, so a copy is shown at each end. The player comes in by a side door, and pushes the large ball from end to end. A small ball waits in a pocket, from which it can be stacked only at the end that the goal asks for.</source>
        <translation>**构件** 是关卡中的一块，其作用如同图中的一块。粉色框里的是一段隧道，两端名为“home”和“away”。一条隧道可以由几段连成，所以两端各画了一个副本。玩家从侧门进入，把大球从一端推到另一端。一个小球等在凹槽里，只能在目标要求的那一端叠上去。</translation>
    </message>
    <message>
        <source>In an AND, the thick edge is c, and the thin ones are a and b. The large ball inside the pink frame is the **key**. It parts the room: c lies above it, and below it lie a, b and a side door on the left.

Before blocking c, the player must push the key down, or the ball of c could never be reached again. The key then blocks the side door, so the only way to the ball of c is through a.

In the end the key must go back up, since its small ball can be stacked only there. The only way behind it is through b. So both a and b must be open.</source>
        <translation>在 AND 中，粗边是 c，细边是 a 和 b。粉色框里的大球是 **钥匙**。它把房间分成两半：上方是 c，下方是 a、b 和左侧的一扇侧门。

堵住 c 之前，玩家必须先把钥匙向下推，否则再也够不到 c 的球。此时钥匙堵住了侧门，所以通往 c 的球的路只有经过 a 的一条。

最后钥匙必须回到上方，因为它的小球只能在那里叠上去。而要绕到钥匙后面，只能经过 b。所以 a 和 b 都必须敞开。</translation>
    </message>
    <message>
        <source>From a rule file to its hardness proof</source>
        <translation>从规则文件到困难性证明</translation>
    </message>
    <message>
        <source>A game in one rule</source>
        <translation>一条规则的游戏</translation>
    </message>
    <message>
        <source>In this game the player cannot push a crate, but drags it along when stepping away from it. One line of the rule file says so.

Reach the exit. Then we will prove that this small game is **PSPACE-hard**: that its levels can be as hard as deciding a formula with ∀ and ∃.</source>
        <translation>在这个游戏里，玩家不能推箱子，但背离箱子走开时会把它拖着走。规则文件中的一行就规定了这一点。

请走到出口。然后我们来证明这个小游戏是 **PSPACE 困难**的：它的关卡可以和判定含 ∀ 与 ∃ 的公式一样难。</translation>
    </message>
    <message>
        <source>One gadget is enough</source>
        <translation>一个构件就够了</translation>
    </message>
    <message>
        <source>A **self-closing door** has three ports. A visit to its button, o, opens it. It can then be passed once, from t to T, and closes behind the player.

A theorem of the MIT Gadgets Group says that a game with such a door is PSPACE-hard. Here is one, made of two crates. Watch what it allows.</source>
        <translation>**自闭门**有三个端口。访问按钮 o 会开门，之后可以从 t 到 T 通过一次，门在玩家身后关闭。

MIT Gadgets Group 的一个定理指出，有这种门的游戏是 PSPACE 困难的。这里就有一扇，由两个箱子构成。看看它允许什么。</translation>
    </message>
    <message>
        <source>A door that leaks</source>
        <translation>有漏洞的门</translation>
    </message>
    <message>
        <source>This drawing lacks a crate, and the check finds a play that a door must not allow. Put the crate back, so that the check passes.</source>
        <translation>这幅图少了一个箱子，检查发现了门不应允许的走法。把箱子放回去，让检查通过。</translation>
    </message>
    <message>
        <source>From a formula to doors</source>
        <translation>从公式到门</translation>
    </message>
    <message>
        <source>The formula first becomes a **network**: boxes that are joined by wires. Each occurrence of a variable gets a door. Choosing a value opens some doors, and a clause can be passed only through an open one.

Then each crossing of two wires, and each other box, is replaced by self-closing doors.</source>
        <translation>公式先变成**网络**：用连线连接的方框。变量每出现一次就有一扇门。选定一个值会打开一些门，而子句只能从开着的门通过。

然后，每处连线交叉和其他每个方框都换成自闭门。</translation>
    </message>
    <message>
        <source>From doors to a level</source>
        <translation>从门到关卡</translation>
    </message>
    <message>
        <source>Each box now becomes a copy of our gadget, and each wire a corridor. Even this tiny formula needs 23 doors.

The level can be won exactly if the formula is true. Can this one be won?</source>
        <translation>现在每个方框变成我们构件的一个副本，每条连线变成一条走廊。即使这么小的公式也需要 23 扇门。

当且仅当公式为真，关卡才能获胜。这一关能赢吗？</translation>
    </message>
    <message>
        <source>Make it a proof</source>
        <translation>做成证明</translation>
    </message>
    <message>
        <source>The lab has recognised the door. Press **Make it a proof**. A new tab checks all else that the theorem needs: the door turned and mirrored, the corridors, and a goal.

There, **Write the article** gives the proof as a LaTeX file. For a game of your own, choose **Your own game** on Home, and then **New gadget**.</source>
        <translation>实验室已认出这扇门。请按**做成证明**。新标签页会检查定理所需的其余条件：旋转和镜像后的门、走廊以及终点。

在那里，**写出文章**会把证明写成 LaTeX 文件。要用自己的游戏，请在主页选择**自己的游戏**，再选**新建构件**。</translation>
    </message>
    <message>
        <source>The other side’s question</source>
        <translation>另一方的问题</translation>
    </message>
    <message>
        <source>So far we asked whether the defender wins. The **complement** of a question is the same question with yes and no exchanged. This game has no draws, so “does the attacker win?” is the complement of ours.

A program that needs little memory can flip its answer at no cost. So the complement of a question in PSPACE is in PSPACE too, and the attacker’s question is PSPACE-complete as well (Corollary 6).

To show that it is hard, we need a web that the *attacker* wins exactly if a given formula is true. Which web is that?</source>
        <translation>到目前为止，我们问的是防守方是否获胜。一个问题的**补问题**就是把“是”与“否”对调后的同一问题。这个游戏没有和局，所以“进攻方是否获胜？”就是我们问题的补问题。

只需少量内存的程序可以毫无代价地把答案反过来。所以 PSPACE 中问题的补问题也在 PSPACE 中，进攻方的问题同样是 PSPACE 完全的（推论 6）。

要证明它是难的，我们需要一张蛛网，使*进攻方*获胜当且仅当给定公式为真。是哪一张？</translation>
    </message>
    <message>
        <source>The defender wins the negation’s web exactly if the formula is false. In all other cases the attacker does.</source>
        <translation>防守方赢得否定式的蛛网当且仅当公式为假。其他情况下都是进攻方获胜。</translation>
    </message>
    <message>
        <source>The web of the formula</source>
        <translation>公式的蛛网</translation>
    </message>
    <message>
        <source>The web of the formula’s negation</source>
        <translation>公式的否定的蛛网</translation>
    </message>
    <message>
        <source>The web of the formula, with spiders and flies exchanged</source>
        <translation>公式的蛛网，但蜘蛛与苍蝇对调</translation>
    </message>
    <message>
        <source>Every spider must move</source>
        <translation>每只蜘蛛都必须移动</translation>
    </message>
    <message>
        <source>The proof needs little of Greedy Spiders. It needs **defence positions**, which the attacker must not reach, and **destroyable paths**, of which the defender closes one in each turn. A **metatheorem** is a theorem about all games with certain parts. Any game with these two is PSPACE-hard (Metatheorem 7(1)).

There the attacker must move *all* his pieces in each turn. We let a spider stay only if it has no free node to step to. The proof still works, since its winning spiders never wait.

On other webs the rule matters. Here the spiders would win if one could wait at the junction for the other to pass. They may not. Beat them.</source>
        <translation>证明只用到 Greedy Spiders 的很少一部分：进攻方不得到达的**防守位置**，以及防守方每回合封掉一条的**可摧毁路径**。**元定理**是关于所有具备某些要素的游戏的定理。任何具备这两者的游戏都是 PSPACE 难的（元定理 7(1)）。

在那里，进攻方每回合必须移动*所有*棋子。我们只在蜘蛛没有空闲节点可去时才让它停留。证明依然成立，因为获胜的蜘蛛从不等待。

在别的蛛网上这条规则就有影响。这里如果一只蜘蛛能在岔口等另一只通过，它们就会赢。但它们不能等。请击败它们。</translation>
    </message>
    <message>
        <source>Two blocks of quantifiers</source>
        <translation>两个量词块</translation>
    </message>
    <message>
        <source>A **block** is a run of equal quantifiers. With one block of $\exists$, a formula asks whether some values work. That is the hardest kind of question in **NP**. With any number of blocks we get PSPACE. Two classes lie in between:

- $\Sigma_2^p$, read “sigma two p”: **is there a plan that beats every reply?** These are the questions that can be rewritten, in polynomial time, as a formula $\exists \dots \exists \, \forall \dots \forall$.
- $\Pi_2^p$, read “pi two p”: **has every plan a reply that beats it?** These can be rewritten as $\forall \dots \forall \, \exists \dots \exists$.

The 2 counts the blocks, and p stands for polynomial. A question is **hard** for a class if every question of the class can be rewritten as a case of it. Both classes contain NP and lie within PSPACE. All four are believed to differ, but nobody has proved it.

Which class has the shape of “can I place my guards so that every route of a thief is seen?”</source>
        <translation>**块**是一串相同的量词。只有一个 $\exists$ 块时，公式问的是是否有某组取值可行，这是 **NP** 中最难的一类问题。块数任意时就得到 PSPACE。两者之间有两个类：

- $\Sigma_2^p$，读作“西格玛二 p”：**是否有一个方案能战胜每种应对**？这些问题可以在多项式时间内改写成公式 $\exists \dots \exists \, \forall \dots \forall$。
- $\Pi_2^p$，读作“派二 p”：**是否每个方案都有一种应对能战胜它**？这些问题可以改写成 $\forall \dots \forall \, \exists \dots \exists$。

2 是块数，p 表示多项式。如果一个类中的每个问题都能改写成某问题的一个实例，就说该问题对这个类是**难**的。这两个类都包含 NP，并包含于 PSPACE。人们相信这四者各不相同，但还没有人证明。

“我能否布置守卫，使小偷的每条路线都被看到？”具有哪个类的形式？</translation>
    </message>
    <message>
        <source>There is a placing ($\exists$) such that every route ($\forall$) is seen.</source>
        <translation>存在一种布置（$\exists$），使每条路线（$\forall$）都被看到。</translation>
    </message>
    <message>
        <source>$\Sigma_2^p$</source>
        <translation>$\Sigma_2^p$</translation>
    </message>
    <message>
        <source>$\Pi_2^p$</source>
        <translation>$\Pi_2^p$</translation>
    </message>
    <message>
        <source>A restricted player</source>
        <translation>受限的玩家</translation>
    </message>
    <message>
        <source>A perfect player may think for ages before each move. A **restricted** player may do that only once, before the game. She then hands in a program that makes all her moves. It must be short and quick: of polynomial length, and polynomial time for each move. Her opponent may read it.

So the long exchange of moves shrinks to two choices: first a program, and then a play against it. Checking who wins that play is quick.

Let the defender be restricted. What does “the defender wins” now say?</source>
        <translation>完美的玩家每走一步前都可以想很久。**受限**的玩家只能在对局前想一次，然后交出一个替她走所有着法的程序。程序必须又短又快：长度是多项式的，每步用时也是多项式的。对手可以阅读它。

于是漫长的你来我往缩成了两次选择：先选一个程序，再选一局与它对弈的走法。检验这一局谁赢是很快的。

设防守方受限。“防守方获胜”现在是什么意思？</translation>
    </message>
    <message>
        <source>That is $\exists$ and then $\forall$, the shape of $\Sigma_2^p$.</source>
        <translation>这是先 $\exists$ 后 $\forall$，即 $\Sigma_2^p$ 的形式。</translation>
    </message>
    <message>
        <source>There is a program that wins every play against it</source>
        <translation>存在一个程序，能赢下与它对弈的每一局</translation>
    </message>
    <message>
        <source>For every program, there is a play that beats it</source>
        <translation>对每个程序，都有一局能击败它</translation>
    </message>
    <message>
        <source>There is a program that wins some play</source>
        <translation>存在一个程序，能赢下某一局</translation>
    </message>
    <message>
        <source>A restricted defender</source>
        <translation>受限的防守方</translation>
    </message>
    <message>
        <source>With a restricted defender, telling whether she wins is $\Sigma_2^p$-hard (Metatheorem 7(2)). Take a formula $\exists \dots \exists \, \forall \dots \forall$, and build its web as before. Variables that occur in no term make the quantifiers alternate.

If the formula is false, she loses however she plays. If it is true, a short program wins. All her values come before the attacker’s, so she can write them into a table. The rest is a rule: answer a threat, or else save the fly that is due first.

Making the web planar adds only variables of $\forall$, at the end. So her table stays the same.</source>
        <translation>防守方受限时，判断她是否获胜是 $\Sigma_2^p$ 难的（元定理 7(2)）。取一个公式 $\exists \dots \exists \, \forall \dots \forall$，照前面那样构造蛛网。不出现在任何项中的变量使量词交替。

若公式为假，她怎么走都输。若为真，一个短程序就能赢。她的取值全都在进攻方之前，所以可以写进一张表。其余只是一条规则：应对威胁，否则去救最先到期的苍蝇。

把蛛网变成平面的只会在末尾添加 $\forall$ 的变量，所以她的表不变。</translation>
    </message>
    <message>
        <source>A restricted attacker</source>
        <translation>受限的进攻方</translation>
    </message>
    <message>
        <source>With a restricted attacker, telling whether the *defender* wins is $\Pi_2^p$-hard (Metatheorem 7(3)). Take a formula $\forall \dots \forall \, \exists \dots \exists$ made of **clauses**: an “and” of “or”s. He writes his values into a table.

But a web needs terms. So each clause gets one more variable of his, at the end, by which he **claims** that the clause is false. The defender wins if he claims nothing, or claims a true clause. These are the new terms (Lemma 9). Making the web planar gives him still more variables, which copy others or follow from them.

Now there are three blocks, and he chooses last. Why is a short program still enough?</source>
        <translation>进攻方受限时，判断*防守方*是否获胜是 $\Pi_2^p$ 难的（元定理 7(3)）。取一个由**子句**组成的公式 $\forall \dots \forall \, \exists \dots \exists$，即若干“或”的“与”。他把自己的取值写进一张表。

但蛛网需要的是项。所以每个子句在末尾再得到一个属于他的变量，他用它**断言**该子句为假。如果他什么也不断言，或断言了一个为真的子句，防守方就获胜。这些就是新的项（引理 9）。把蛛网变成平面的会给他更多变量，它们复制别的变量或由别的变量决定。

现在有三个块，而且他最后选择。为什么短程序仍然够用？</translation>
    </message>
    <message>
        <source>Trying all values takes exponential time, and a list of all answers has exponential length. Reading the clauses is quick.</source>
        <translation>尝试所有取值需要指数时间，列出所有应答需要指数长度。而读一遍子句很快。</translation>
    </message>
    <message>
        <source>He can try all values of the last block</source>
        <translation>他可以尝试最后一块的所有取值</translation>
    </message>
    <message>
        <source>He can list an answer to each of the defender’s choices</source>
        <translation>他可以为防守方的每种选择列出一个应答</translation>
    </message>
    <message>
        <source>By then all else is set, so he only has to see which clauses are false</source>
        <translation>那时其他一切都已确定，他只需看哪些子句为假</translation>
    </message>
    <message>
        <source>Asking for the attacker</source>
        <translation>改问进攻方</translation>
    </message>
    <message>
        <source>Negating a formula turns each $\exists$ into $\forall$, and each $\forall$ into $\exists$. So the complement of a question in $\Sigma_2^p$ is in $\Pi_2^p$, and the other way round. Asking for the attacker therefore exchanges the two classes (Metatheorem 8).

| Who is restricted | Does the defender win? | Does the attacker win? |
|---|---|---|
| Nobody | PSPACE-hard | PSPACE-hard |
| The defender | $\Sigma_2^p$-hard | $\Pi_2^p$-hard |
| The attacker | $\Pi_2^p$-hard | ? |

What belongs in the last cell?</source>
        <translation>对公式取否定，会把每个 $\exists$ 变成 $\forall$，把每个 $\forall$ 变成 $\exists$。所以 $\Sigma_2^p$ 中问题的补问题在 $\Pi_2^p$ 中，反之亦然。因此改问进攻方就会对调这两个类（元定理 8）。

| 谁受限 | 防守方是否获胜？ | 进攻方是否获胜？ |
|---|---|---|
| 无人 | PSPACE 难 | PSPACE 难 |
| 防守方 | $\Sigma_2^p$ 难 | $\Pi_2^p$ 难 |
| 进攻方 | $\Pi_2^p$ 难 | ? |

最后一格应该填什么？</translation>
    </message>
    <message>
        <source>There is a program for him that beats every defence. Whoever is restricted has the question that begins with “there is”.</source>
        <translation>存在一个他的程序，能战胜每种防守。谁受限，谁的问题就以“存在”开头。</translation>
    </message>
    <message>
        <source>$\Sigma_2^p$-hard</source>
        <translation>$\Sigma_2^p$ 难</translation>
    </message>
    <message>
        <source>$\Pi_2^p$-hard</source>
        <translation>$\Pi_2^p$ 难</translation>
    </message>
    <message>
        <source>PSPACE-hard</source>
        <translation>PSPACE 难</translation>
    </message>
    <message>
        <source>Tower defence</source>
        <translation>塔防</translation>
    </message>
    <message>
        <source>In **tower defence**, raiders march along roads towards **keeps**, which are the defence positions. The defender earns coins and buys **towers**. A tower stops every raider on one stretch of road, so that stretch is a destroyable path.

Call the time in which she earns one tower a **round**, and its price one **coin**. She spends each coin at once. Let a stretch be as far as a raider marches in a round. Now the game is our web, with a tower for a cut.

The raiders are led by a program, so the attacker is restricted. Telling whether she beats every such program is therefore $\Pi_2^p$-hard (section 7). This map is built from a true formula: whatever $x$ his program picks, she picks the opposite $y$.</source>
        <translation>在**塔防**中，入侵者沿道路向**城堡**行进，城堡就是防守位置。防守方赚取金币并购买**塔**。一座塔能拦住一段路上的所有入侵者，所以这段路就是可摧毁路径。

把她赚到一座塔所需的时间称为一**轮**，塔的价格称为一枚**金币**。每枚金币她都立即花掉。令一段路等于入侵者一轮行进的距离。这样游戏就是我们的蛛网，建塔相当于剪丝。

入侵者由程序指挥，所以进攻方是受限的。因此判断她能否战胜每个这样的程序是 $\Pi_2^p$ 难的（第 7 节）。这张地图由一个真公式构造：不论他的程序选哪个 $x$，她都选相反的 $y$。</translation>
    </message>
    <message>
        <source>One program, or all of them</source>
        <translation>一个程序，还是所有程序</translation>
    </message>
    <message>
        <source>The hard question is whether the defender beats *every* program that the attacker might disclose. A level of a real game comes with just *one* program, and she only has to beat that.

Suppose that you are given a map, and the attacker’s quick program for it. What would convince you quickly that she can win?</source>
        <translation>难的问题是防守方能否战胜进攻方可能公开的*每个*程序。真实游戏的一关只带*一个*程序，她只需战胜这一个。

假设给你一张地图和进攻方的快速程序。什么能让你很快相信她能赢？</translation>
    </message>
    <message>
        <source>Run the program against the list. So this question is in NP. As we read the paper, its $\Pi_2^p$-hardness is about all programs at once.</source>
        <translation>让程序对着这份清单运行即可，所以这个问题在 NP 中。按我们对论文的理解，它的 $\Pi_2^p$ 难度是针对所有程序而言的。</translation>
    </message>
    <message>
        <source>A list of her towers, in order</source>
        <translation>按顺序列出她的塔的清单</translation>
    </message>
    <message>
        <source>Nothing short of an answer to each possible move of the raiders</source>
        <translation>除非对入侵者每种可能的走法都给出应答</translation>
    </message>
    <message>
        <source>Equal sets</source>
        <translation>相同的棋子</translation>
    </message>
    <message>
        <source>In a real game both sides own the same pieces, but the gadgets use more of one colour. So the pieces that are left over are laid in one more chain, at the edge of the Hive.

A pinned piece cannot move, whatever bug it is. The chain ends in a **cap**, where every move is a selfmate. So the spare pieces change nothing in the play.</source>
        <translation>真实对局中双方的棋子相同，但构件用某一种颜色较多。所以剩下的棋子在蜂巢边缘再排成一条链。

被钉住的棋子不论是什么虫都不能动。链的末端是一个**封头**，那里每一步都是自杀着法。所以剩余棋子不会改变对局。</translation>
    </message>
    <message>
        <source>Each node of the graph takes a fixed number of pieces. If the formula has length $n$, there are about $n$ wires. Each is at most about $n$ gadgets long, and crosses each other wire only a few times.

So there are about $n^2$ pieces, times a constant. Our formula with two variables takes 3,938. Each dot is the position of a random formula.</source>
        <translation>图的每个节点用固定数量的棋子。若公式长度为 $n$，就有大约 $n$ 条导线。每条至多约 $n$ 个构件长，与其他每条导线只交叉几次。

所以棋子数约为 $n^2$ 乘以一个常数。我们的双变量公式用了 3,938 个。每个点是一个随机公式的局面。</translation>
    </message>
    <message>
        <source>The paper’s variable</source>
        <translation>论文中的变量</translation>
    </message>
    <message>
        <source>The paper stores a value in another way: in the place of a Spider. This gadget has the paper’s moves for a variable with $\exists$.

At first Black’s Spider has no room to slide. A Grasshopper jumps away and makes room, and each side must answer a threat. Then the Spider walks to one of two hexes, for true or for false.

A later test comes in on one of the two sides. Black wins exactly if that is the Spider’s side.</source>
        <translation>论文用另一种方式保存取值：用蜘蛛的位置。这个构件采用论文中 $\exists$ 变量的着法。

起初黑方蜘蛛无处可滑。一只蚱蜢跳开让出位置，双方各须应对一个威胁。然后蜘蛛走到两个格子之一，分别代表真和假。

之后的测试从两侧之一进入。黑方获胜当且仅当那正是蜘蛛所在的一侧。</translation>
    </message>
    <message>
        <source>Which bugs are needed?</source>
        <translation>需要哪些虫？</translation>
    </message>
    <message>
        <source>The paper freezes the ends of chains with towers of climbing bugs, the **Beetles**, and doubts that a proof can do without them. Our position has none, since selfmates do their job.

The paper also asks whether Spiders are needed. We use them only in gaps, and in this gap an Ant crosses instead. It is shut in a pocket. If it stops halfway it closes a ring, and a freed White Ant wins.

So the route *Hive without Spiders* has only Queens, Ants and Grasshoppers.</source>
        <translation>论文用会攀爬的虫——**甲虫**——叠成的塔来固定链的末端，并怀疑证明能否不用它们。我们的局面一只也没有，因为自杀着法起到了同样的作用。

论文还问是否需要蜘蛛。我们只在间隙中用到蜘蛛，而在这个间隙里改由蚂蚁穿过。它被关在口袋里，若停在半路就会闭合一个环，被释放的白方蚂蚁便获胜。

所以*无蜘蛛的 Hive* 这条路线只有蜂后、蚂蚁和蚱蜢。</translation>
    </message>
    <message>
        <source>Black wins exactly if the formula is true, and the position is built in polynomial time. So Hive is PSPACE-hard. Whether it is *in* PSPACE is open, since no polynomial bound on the length of a game is known.

**What is ours.** All the shapes are ours. So are the chooser and joins that store a value, and the selfmates that take the place of Beetles.

The theorem rests on the paper’s proof, with its own gadgets. Each of ours is checked by trying all its moves, but that they work together is only tested, on random formulas. That Beetles and Spiders are not needed rests on those checks and tests alone. Unlike the paper, we do not claim that a real game can reach our position.</source>
        <translation>黑方获胜当且仅当公式为真，而且局面可在多项式时间内构造。所以 Hive 是 PSPACE 难的。它是否*属于* PSPACE 尚未解决，因为还不知道对局长度有多项式上界。

**哪些是我们的**。所有形状都是我们的。保存取值的选择器和汇合，以及取代甲虫的自杀着法也是。

定理依据的是论文的证明及其自己的构件。我们的每个构件都通过尝试所有着法检查过，但它们能否协同工作只在随机公式上测试过。不需要甲虫和蜘蛛这一点，仅依据这些检查和测试。与论文不同，我们不声称真实对局能走到我们的局面。</translation>
    </message>
    <message>
        <source>In Tumbleweed, Red and White put stones on a board of hexes, and whoever has more when both have passed wins. Bahack proves that telling who wins is PSPACE-complete (“The game of Tumbleweed is PSPACE-complete”, Theorem 10).

The proof starts from a game on formulas that is known to be PSPACE-complete, **Schaefer’s game**. We come to its rules, and to why it is hard, after the rules of Tumbleweed.

Each such formula becomes a board. **Red wins the board exactly if Red wins Schaefer’s game.**</source>
        <translation>在 Tumbleweed 中，红方和白方在六边形棋盘上落子，双方都停着后棋子多者获胜。Bahack 证明了判断谁赢是 PSPACE 完全的（“The game of Tumbleweed is PSPACE-complete”，定理 10）。

证明从一个已知为 PSPACE 完全的公式博弈出发，即 **Schaefer 博弈**。讲完 Tumbleweed 的规则后，我们再讲它的规则以及它为什么难。

每个这样的公式都变成一个棋盘。**红方赢得棋盘当且仅当红方赢得 Schaefer 博弈。**</translation>
    </message>
    <message>
        <source>Passing never helps</source>
        <translation>停着从无帮助</translation>
    </message>
    <message>
        <source>A player may also pass. But one more variable never harms whoever has it. So the winner can pretend that the loser has taken some variable, and play on as before. This is the paper’s Claim 2.

Red has passed here. Make White win.</source>
        <translation>玩家也可以停着。但多一个变量绝不会害了它的拥有者。所以胜方可以假装负方拿了某个变量，然后照旧走下去。这就是论文的断言 2。

这里红方停了一着。请让白方获胜。</translation>
    </message>
    <message>
        <source>With $b$, White is one variable short of both clauses. Red can save only one.</source>
        <translation>拿了 $b$，白方在两个子句中都只差一个变量。红方只能救一个。</translation>
    </message>
    <message>
        <source>Why that game is hard</source>
        <translation>这个博弈为什么难</translation>
    </message>
    <message>
        <source>Any quantified formula can be turned into Schaefer’s game, so that Red wins exactly if the formula is true. This is the game of $\forall x \exists y\,(x \lor \neg y) \land (\neg x \lor y)$, which says that $y$ can copy $x$.

Each variable has two **values**, $T$ and $F$. The one that Red takes counts. The last two clauses are the formula’s, with $T$ for a variable and $F$ for its negation. The others make the players keep to the order of the quantifiers. The first just uses up Red’s first move.</source>
        <translation>任何量化公式都能变成 Schaefer 博弈，使红方获胜当且仅当公式为真。这是 $\forall x \exists y\,(x \lor 
eg y) \land (
eg x \lor y)$ 的博弈，它说的是 $y$ 能复制 $x$。

每个变量有两个**取值**：$T$ 和 $F$，以红方拿到的那个为准。最后两个子句来自公式，$T$ 代表变量，$F$ 代表其否定。其他子句迫使双方遵守量词的顺序。第一个子句只是用掉红方的第一步。</translation>
    </message>
    <message>
        <source>White chooses x</source>
        <translation>白方选择 x</translation>
    </message>
    <message>
        <source>White has taken $F_x$, so Red had to take $T_x$, and $x$ is true. Then White took the **key** $K_x$, its receipt for having chosen.

What must Red take now?</source>
        <translation>白方拿了 $F_x$，所以红方只好拿 $T_x$，$x$ 为真。然后白方拿了**钥匙** $K_x$，这是它已作选择的凭据。

红方现在必须拿什么？</translation>
    </message>
    <message>
        <source>White is one variable short of $F_x \lor K_x \lor S_x$. The **sink** $S_x$ is only there to use up this move, so that Red never has time for a key.</source>
        <translation>白方在 $F_x \lor K_x \lor S_x$ 中只差一个变量。**耗着变量** $S_x$ 只是为了用掉这一步，使红方永远没空去拿钥匙。</translation>
    </message>
    <message>
        <source>Red chooses y</source>
        <translation>红方选择 y</translation>
    </message>
    <message>
        <source>Every clause that speaks of $y$ also holds the keys $K_x$ and $K_y$, its **guard**. Red need not choose $y$ until White has both, and by then $x$ is known.

Here White tries to cheat: it has taken $K_y$ without choosing $x$. Find a winning answer.</source>
        <translation>每个提到 $y$ 的子句还含有钥匙 $K_x$ 和 $K_y$，即它的**守卫**。白方拿齐两把之前，红方不必选择 $y$，而到那时 $x$ 已经知道了。

这里白方想作弊：它没选 $x$ 就拿了 $K_y$。请找出获胜的应着。</translation>
    </message>
    <message>
        <source>Red takes $K_x$, and has every clause of $y$ without ever choosing.</source>
        <translation>红方拿 $K_x$，无需选择就得到了 $y$ 的所有子句。</translation>
    </message>
    <message>
        <source>The whole chain</source>
        <translation>整条归约链</translation>
    </message>
    <message>
        <source>One after the other, the two reductions take any quantified formula to Tumbleweed. This board asks whether $y$ can copy $x$. Its eight columns are the variables of the game that you played earlier.</source>
        <translation>两个归约先后相接，就把任何量化公式带到 Tumbleweed。这个棋盘问的是 $y$ 能否复制 $x$。它的八列就是你先前玩过的博弈的变量。</translation>
    </message>
    <message>
        <source>Red wins the board exactly if Red wins Schaefer’s game, and the board is built in polynomial time. So Tumbleweed is PSPACE-hard.

It is in PSPACE too. Each move makes a hex stronger, and no stone is stronger than 6. So plays are short, and trying them in turn needs little memory.

**What is ours.** The paper cites the hardness of Schaefer’s game, and the keys and guards are ours. The shapes are ours too, and the territories are far smaller than the paper’s. As we read the text, its value of $\omega$ breaks its own conditions, and we use one that meets them. Gadgets and small boards are checked by search. For all formulas, the claim rests on the argument.</source>
        <translation>红方赢得棋盘当且仅当红方赢得 Schaefer 博弈，而且棋盘可在多项式时间内构造。所以 Tumbleweed 是 PSPACE 难的。

它也属于 PSPACE。每一步都使某个格子变强，而棋子强度不超过 6。所以对局很短，逐一尝试只需很少内存。

**哪些是我们的**。论文引用了 Schaefer 博弈的难度，钥匙和守卫是我们的。形状也是我们的，领地比论文中的小得多。按我们对原文的理解，它给出的 $\omega$ 不满足它自己的条件，我们用的是满足条件的值。构件和小棋盘经过搜索检查。对于所有公式，结论依据的是论证。</translation>
    </message>
    <message>
        <source>A button from a plate</source>
        <translation>用压板做按钮</translation>
    </message>
    <message>
        <source>The other direction is easy. Put the plate in a niche beside the corridor. The player may step into the niche or walk past, and that is just the choice that a button gives.

So a game with plates is at least as hard as one whose buttons work one door each.</source>
        <translation>反方向很容易。把压板放在走廊旁的壁龛里。玩家可以走进壁龛，也可以径直走过，这正是按钮给出的选择。

所以有压板的游戏至少与每个按钮只控制一扇门的游戏一样难。</translation>
    </message>
    <message>
        <source>A real game</source>
        <translation>一个真实的游戏</translation>
    </message>
    <message>
        <source>To apply a metatheorem, build its mechanics in the game. Prince of Persia has gates and plates, but the prince can jump over a plate. So each plate goes on a pedestal, which he must climb.

The proof does not even need walls. A closed gate that no plate opens stops him just as well.</source>
        <translation>要应用元定理，就在游戏中搭出它的机制。Prince of Persia 有闸门和压板，但王子能跳过压板。所以每块压板都放在他必须爬上去的基座上。

证明甚至不需要墙。一道没有压板能打开的闸门同样能拦住他。</translation>
    </message>
    <message>
        <source>A dungeon without walls</source>
        <translation>没有墙的地牢</translation>
    </message>
    <message>
        <source>This dungeon was built from a formula, by way of a maze of doors and plates. It has only thin floors, gates and plates. Its exit can be reached exactly if the formula is true.</source>
        <translation>这座地牢由一个公式经门与压板的迷宫构造而来。它只有薄地板、闸门和压板。能到达出口当且仅当公式为真。</translation>
    </message>
    <message>
        <source>No harder than that</source>
        <translation>不会更难</translation>
    </message>
    <message>
        <source>A metatheorem says that a game is at least so hard. An **upper bound** says that it is no harder, and needs an argument of its own. A game with both is **complete** for its class.

In Pipe Mania the pipe enters each tile at most twice. So a solution is short and quick to check: the game is in NP.

In Prince of Persia a solution can be very long. But it can be guessed move by move, remembering only the prince and one bit for each gate: the game is in PSPACE.</source>
        <translation>元定理说一个游戏至少有多难。**上界**说它不会更难，这需要单独的论证。两者兼备的游戏对它的类是**完全**的。

在 Pipe Mania 中，管道至多进入每个格子两次。所以解很短，检验很快：这个游戏属于 NP。

在 Prince of Persia 中，解可能非常长。但可以一步一步地猜，只需记住王子的位置和每道闸门的一个比特：这个游戏属于 PSPACE。</translation>
    </message>
    <message>
        <source>Bounds depend on the rules</source>
        <translation>界取决于规则</translation>
    </message>
    <message>
        <source>The paper calls Mindbender’s mirrors and polarisers NL-complete: no harder than finding a path along arrows. For our model of the game that fails, unless all of NP is that easy.

A polariser lets light through along one axis only. So where two lanes cross in a polariser, a beam can use one or the other, as a variable is true or false. That is enough to make our model NP-hard.

Bring the beam to the exit. The straight way will not do.</source>
        <translation>论文称 Mindbender 的镜子和偏振器是 NL 完全的：不比沿箭头找路更难。对我们的游戏模型这不成立，除非整个 NP 都这么容易。

偏振器只让光沿一个轴通过。所以两条通道在偏振器中交叉时，光束只能用其中一条，就像变量非真即假。这足以使我们的模型成为 NP 难的。

请把光束引到出口。直走是不行的。</translation>
    </message>
</context>
<context>
    <name>lode</name>
    <message>
        <source>Blocks the way, and cannot be dug.</source>
        <translation>挡住去路，无法挖开。</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>Leads up and down, and its top can be stood on.</source>
        <translation>可上可下，顶端可以站立。</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>绳索</translation>
    </message>
    <message>
        <source>Carries whoever hangs from it, until he lets go.</source>
        <translation>可以悬挂在上面，直到松手。</translation>
    </message>
    <message>
        <source>No fall does any harm.</source>
        <translation>下落不会造成伤害。</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>奔跑者</translation>
    </message>
    <message>
        <source>Runs, climbs, digs and falls, but cannot jump.</source>
        <translation>会跑、爬、挖和下落，但不会跳。</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>守卫</translation>
    </message>
    <message>
        <source>Chases the runner at half his speed. His head can be stood on.</source>
        <translation>以奔跑者一半的速度追赶他。守卫的头顶可以站立。</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>砖块</translation>
    </message>
    <message>
        <source>Can be dug away, and grows back after %1 ticks.</source>
        <translation>可以挖掉，%1 拍后会复原。</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>黄金</translation>
    </message>
    <message>
        <source>All of it must be taken.</source>
        <translation>必须全部拿到。</translation>
    </message>
    <message>
        <source>Reach it with all the gold.</source>
        <translation>拿到所有黄金后到达这里。</translation>
    </message>
    <message>
        <source>Guards step next</source>
        <translation>守卫下一拍移动</translation>
    </message>
    <message>
        <source>The runner can wait outside, and so enter on any beat. A play counts only if all gold can still be fetched.</source>
        <translation>奔跑者可以在外面等待，因而能在任一节拍进入。只有仍能拿到所有黄金的走法才算数。</translation>
    </message>
    <message>
        <source>A path that is crossed on a guard&apos;s head, and only once.</source>
        <translation>一条踩着守卫头顶通过、且只能通过一次的通道。</translation>
    </message>
    <message>
        <source>Take all the gold and reach the exit. The arrow keys run and climb, Z and X dig to the left and right, and Space waits. A guard catches the runner, but his head can be stood on. Holes close again.</source>
        <translation>拿到所有黄金并到达出口。方向键用于奔跑和攀爬，Z 和 X 向左、向右挖洞，空格键等待。守卫会抓住奔跑者，但他的头顶可以站立。洞会重新合上。</translation>
    </message>
    <message>
        <source>Lost: the runner is caught, or buried.</source>
        <translation>失败：奔跑者被抓住或被埋住了。</translation>
    </message>
    <message>
        <source>At (%1, %2): the runner, a guard and a brick each need a cell.</source>
        <translation>(%1, %2) 处：奔跑者、守卫和砖块必须各占一格。</translation>
    </message>
    <message>
        <source>Dig to the left</source>
        <translation>向左挖</translation>
    </message>
    <message>
        <source>Dig to the right</source>
        <translation>向右挖</translation>
    </message>
    <message>
        <source>The runner is falling, and can only wait.</source>
        <translation>奔跑者正在下落，只能等待。</translation>
    </message>
    <message>
        <source>Digging needs a brick diagonally below the runner, with nothing on top of it.</source>
        <translation>挖洞需要奔跑者斜下方有砖块，且砖块上没有东西。</translation>
    </message>
    <message>
        <source>The runner cannot jump. Only a ladder leads up.</source>
        <translation>奔跑者不会跳，只有梯子能通往上方。</translation>
    </message>
    <message>
        <source>The runner stands on a guard.</source>
        <translation>奔跑者正站在守卫头上。</translation>
    </message>
    <message>
        <source>Gold left: %1.</source>
        <translation>剩余黄金：%1。</translation>
    </message>
</context>
<context>
    <name>manual</name>
    <message>
        <source>Formulas</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>图</translation>
    </message>
    <message>
        <source>From a formula to Hive</source>
        <translation>从公式到昆虫棋</translation>
    </message>
    <message>
        <source>Door mazes</source>
        <translation>门迷宫</translation>
    </message>
    <message>
        <source>The metatheorems</source>
        <translation>元定理</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>In the classroom</source>
        <translation>课堂使用</translation>
    </message>
    <message>
        <source>Games on tiles</source>
        <translation>格子游戏</translation>
    </message>
    <message>
        <source>The gadget lab</source>
        <translation>构件实验室</translation>
    </message>
    <message>
        <source>Completing a gadget</source>
        <translation>补全构件</translation>
    </message>
    <message>
        <source>Kits and stand-ins</source>
        <translation>套件与替代构件</translation>
    </message>
    <message>
        <source>The engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>Files and limits</source>
        <translation>文件与限制</translation>
    </message>
    <message>
        <source>Installing and extending</source>
        <translation>安装与扩展</translation>
    </message>
    <message>
        <source>How a gadget works</source>
        <translation>构件如何工作</translation>
    </message>
    <message>
        <source>Reading a reduced board</source>
        <translation>读懂归约棋盘</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Your own proof</source>
        <translation>你自己的证明</translation>
    </message>
    <message>
        <source>Gadget networks</source>
        <translation>构件网络</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>The papers&apos; results</source>
        <translation>论文的结果</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>证书</translation>
    </message>
</context>
<context>
    <name>marks</name>
    <message>
        <source>wins</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>负</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>和</translation>
    </message>
    <message>
        <source>open</source>
        <translation>未定</translation>
    </message>
</context>
<context>
    <name>maze</name>
    <message>
        <source>Closed</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Blocks the way.</source>
        <translation>阻挡去路。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地板</translation>
    </message>
    <message>
        <source>Free to walk on.</source>
        <translation>可自由行走。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Where the avatar stands.</source>
        <translation>角色所在之处。</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Reach it with every item taken.</source>
        <translation>拿到所有物品后到达此处。</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Can be entered only while it is open.</source>
        <translation>只有开着时才能进入。</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>压板</translation>
    </message>
    <message>
        <source>Opens or closes its doors when stepped on.</source>
        <translation>被踩到时打开或关闭它控制的门。</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>按钮</translation>
    </message>
    <message>
        <source>Opens or closes its doors if the avatar presses it.</source>
        <translation>被角色按下时打开或关闭它控制的门。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Must be taken to solve the maze.</source>
        <translation>必须拿到才能解开迷宫。</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>代币</translation>
    </message>
    <message>
        <source>Pays one toll. Left lying if the avatar can carry no more.</source>
        <translation>可付一次通行费。角色拿不下时会留在原地。</translation>
    </message>
    <message>
        <source>Toll</source>
        <translation>收费站</translation>
    </message>
    <message>
        <source>Costs a token every time.</source>
        <translation>每次花费一枚代币。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Opens one lock. Left lying if the avatar can carry no more.</source>
        <translation>可开一把锁。角色拿不下时会留在原地。</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Costs a key the first time, then stays open.</source>
        <translation>第一次花费一把钥匙，之后一直开着。</translation>
    </message>
    <message>
        <source>Single use</source>
        <translation>一次性</translation>
    </message>
    <message>
        <source>Can be entered once.</source>
        <translation>只能进入一次。</translation>
    </message>
    <message>
        <source>Fresh</source>
        <translation>未用</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>单向</translation>
    </message>
    <message>
        <source>Entered and left in its direction only.</source>
        <translation>只能沿其方向进出。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>Two paths cross here, and nobody can turn.</source>
        <translation>两条通道在此交叉，不能转弯。</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>开门</translation>
    </message>
    <message>
        <source>Closes</source>
        <translation>关门</translation>
    </message>
    <message>
        <source>Tokens carried</source>
        <translation>携带代币数</translation>
    </message>
    <message>
        <source>Keys carried</source>
        <translation>携带钥匙数</translation>
    </message>
    <message>
        <source>Room for tokens</source>
        <translation>代币容量</translation>
    </message>
    <message>
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Room for keys</source>
        <translation>钥匙容量</translation>
    </message>
    <message>
        <source>Door maze</source>
        <translation>门迷宫</translation>
    </message>
    <message>
        <source>Doors and pressure plates are enough to make a maze PSPACE-hard.</source>
        <translation>门和压板就足以使迷宫成为 PSPACE 困难的。</translation>
    </message>
    <message>
        <source>Reach the exit, with all items if there are any. Click a cell to walk there, or use the arrow keys. On a button, Space presses it.</source>
        <translation>到达出口，若有物品须全部拿到。点击格子即可走过去，也可使用方向键。站在按钮上时，按空格键将其按下。</translation>
    </message>
    <message>
        <source>Solve searches for a way out, knowing only the maze and the rules.</source>
        <translation>“求解”仅凭迷宫和规则搜索出路。</translation>
    </message>
    <message>
        <source>Avatar</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>已解开！</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Stuck: no move is left.</source>
        <translation>无路可走：已没有可走的步。</translation>
    </message>
    <message>
        <source>A row holds only # for wall and . for floor.</source>
        <translation>每行只能含表示墙的 # 和表示地板的 . 两种字符。</translation>
    </message>
    <message>
        <source>The plate or button at (%1, %2) is not wired to a door.</source>
        <translation>位于 (%1, %2) 的压板或按钮未连到任何门。</translation>
    </message>
    <message>
        <source>The plate or button at (%1, %2) works door “%3”, which does not exist.</source>
        <translation>位于 (%1, %2) 的压板或按钮控制门“%3”，但该门不存在。</translation>
    </message>
    <message>
        <source>The plate or button at (%1, %2) both opens and closes door “%3”.</source>
        <translation>位于 (%1, %2) 的压板或按钮既打开又关闭门“%3”。</translation>
    </message>
    <message>
        <source>The maze has no start.</source>
        <translation>迷宫没有起点。</translation>
    </message>
    <message>
        <source>There is no exit and no item, so the maze is solved already.</source>
        <translation>既没有出口也没有物品，因此迷宫已经解开。</translation>
    </message>
    <message>
        <source>The avatar carries more tokens or keys than it has room for.</source>
        <translation>角色携带的代币或钥匙超过了容量。</translation>
    </message>
    <message>
        <source>The cell (%1, %2) already holds a thing.</source>
        <translation>格子 (%1, %2) 中已有东西。</translation>
    </message>
    <message>
        <source>There is something inside the wall at (%1, %2): %3.</source>
        <translation>位于 (%1, %2) 的墙里有东西：%3。</translation>
    </message>
    <message>
        <source>Two doors are called “%1”.</source>
        <translation>有两扇门都名为“%1”。</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>按下</translation>
    </message>
    <message>
        <source>Tokens: %1 · Keys: %2 · Items left: %3</source>
        <translation>代币：%1 · 钥匙：%2 · 剩余物品：%3</translation>
    </message>
    <message>
        <source>Items left: %1</source>
        <translation>剩余物品：%1</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>有墙挡路。</translation>
    </message>
    <message>
        <source>That door is closed.</source>
        <translation>那扇门关着。</translation>
    </message>
    <message>
        <source>A toll costs a token, and the avatar has none.</source>
        <translation>收费站需要一枚代币，而角色没有。</translation>
    </message>
    <message>
        <source>A lock costs a key, and the avatar has none.</source>
        <translation>开锁需要一把钥匙，而角色没有。</translation>
    </message>
    <message>
        <source>A single-use cell can be entered only once.</source>
        <translation>一次性格子只能进入一次。</translation>
    </message>
    <message>
        <source>A one-way cell is entered and left in its direction only.</source>
        <translation>单向格子只能沿其方向进出。</translation>
    </message>
    <message>
        <source>Nobody can turn on a crossover.</source>
        <translation>在交叉处不能转弯。</translation>
    </message>
    <message>
        <source>There is no button here to press.</source>
        <translation>这里没有可按的按钮。</translation>
    </message>
    <message>
        <source>No open way leads there.</source>
        <translation>没有畅通的路通往那里。</translation>
    </message>
    <message>
        <source>A move is one of l, u, r, d and p.</source>
        <translation>着法须为 l、u、r、d、p 之一。</translation>
    </message>
    <message>
        <source>Walls, or doors that nothing opens, cut off the exit or an item.</source>
        <translation>墙或无法打开的门隔断了出口或某件物品。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Click a cell on the border to make it a way in and out, or a door to watch or work it from outside. Click a port to remove it.</source>
        <translation>点击边界上的格子可将其设为出入口，点击门可从外部观察或控制它。点击端口可将其移除。</translation>
    </message>
    <message>
        <source>The port %1 must be floor on the border, or a door.</source>
        <translation>端口 %1 必须是边界上的地板，或是一扇门。</translation>
    </message>
    <message>
        <source>The gadget needs a way in: a port on its border.</source>
        <translation>构件需要入口：位于其边界上的端口。</translation>
    </message>
    <message>
        <source>Nothing inside is wired to a signal&apos;s door.</source>
        <translation>内部没有任何东西连到信号的门上。</translation>
    </message>
    <message>
        <source>a → b enters by a and leaves by b, and a → a turns back. +d and −d open and close door d from outside. “in 1” costs a token or a key.</source>
        <translation>a → b 表示从 a 进、从 b 出，a → a 表示折返。+d 和 −d 表示从外部打开和关闭门 d。“1 步”表示花费一枚代币或一把钥匙。</translation>
    </message>
    <message>
        <source>It holds a piece (%1) that changes what the avatar carries or must fetch in the rest of the maze.</source>
        <translation>它含有一个棋子（%1），会改变角色在迷宫其余部分携带或必须拾取的东西。</translation>
    </message>
    <message>
        <source>Its avatar must carry, and have room for, the same as in the built-in gadget.</source>
        <translation>其角色携带的东西和容量必须与内置构件相同。</translation>
    </message>
    <message>
        <source>Every play was explored by the maze&apos;s rules, on a test board that lets the player reach the ports and work their doors.</source>
        <translation>已按迷宫规则探索了所有走法；测试棋盘让玩家能到达各端口并操作其门。</translation>
    </message>
    <message>
        <source>Tokens and keys can be carried from one gadget to another.</source>
        <translation>代币和钥匙可以从一个构件带到另一个。</translation>
    </message>
</context>
<context>
    <name>mechanics</name>
    <message>
        <source>P-hard</source>
        <translation>P 困难</translation>
    </message>
    <message>
        <source>NP-hard</source>
        <translation>NP 困难</translation>
    </message>
    <message>
        <source>PSPACE-hard</source>
        <translation>PSPACE 困难</translation>
    </message>
    <message>
        <source>Metatheorem %1</source>
        <translation>元定理 %1</translation>
    </message>
    <message>
        <source>Visit every location, along paths that can be walked once.</source>
        <translation>沿只能走一次的通道访问每个地点。</translation>
    </message>
    <message>
        <source>Visit every location, paying tolls with tokens found on the way.</source>
        <translation>访问每个地点，用沿途找到的代币付通行费。</translation>
    </message>
    <message>
        <source>Visit every location, paying tolls from a stock of tokens.</source>
        <translation>访问每个地点，用储备的代币付通行费。</translation>
    </message>
    <message>
        <source>Save up tokens for the tolls before the exit.</source>
        <translation>攒下代币，支付出口前的通行费。</translation>
    </message>
    <message>
        <source>Visit every location along one-way paths, with keys found on the way.</source>
        <translation>沿单向通道访问每个地点，使用沿途找到的钥匙。</translation>
    </message>
    <message>
        <source>Visit every location along one-way paths, with a stock of keys.</source>
        <translation>沿单向通道访问每个地点，使用储备的钥匙。</translation>
    </message>
    <message>
        <source>Save up keys along one-way paths for the locks before the exit.</source>
        <translation>沿单向通道攒下钥匙，打开出口前的锁。</translation>
    </message>
    <message>
        <source>Reach the exit where paths cross and plates only open doors.</source>
        <translation>在通道可交叉、压板只开门的条件下到达出口。</translation>
    </message>
    <message>
        <source>Reach the exit where each door has one plate.</source>
        <translation>在每扇门有一块压板的条件下到达出口。</translation>
    </message>
    <message>
        <source>Reach the exit where each door has two plates.</source>
        <translation>在每扇门有两块压板的条件下到达出口。</translation>
    </message>
    <message>
        <source>Reach the exit where paths cross and each button works one door.</source>
        <translation>在通道可交叉、每个按钮控制一扇门的条件下到达出口。</translation>
    </message>
    <message>
        <source>Reach the exit where a button works up to two doors.</source>
        <translation>在每个按钮至多控制两扇门的条件下到达出口。</translation>
    </message>
    <message>
        <source>Reach the exit where a button works up to three doors.</source>
        <translation>在每个按钮至多控制三扇门的条件下到达出口。</translation>
    </message>
    <message>
        <source>An exit to reach</source>
        <translation>要到达的出口</translation>
    </message>
    <message>
        <source>Locations to visit</source>
        <translation>要访问的地点</translation>
    </message>
    <message>
        <source>Single-use paths</source>
        <translation>一次性通道</translation>
    </message>
    <message>
        <source>Toll roads</source>
        <translation>收费路</translation>
    </message>
    <message>
        <source>Tokens to pick up</source>
        <translation>可拾取的代币</translation>
    </message>
    <message>
        <source>Any number of tokens carried</source>
        <translation>可携带任意多代币</translation>
    </message>
    <message>
        <source>One-way paths</source>
        <translation>单向通道</translation>
    </message>
    <message>
        <source>Doors that keys open</source>
        <translation>用钥匙开的门</translation>
    </message>
    <message>
        <source>Keys to pick up</source>
        <translation>可拾取的钥匙</translation>
    </message>
    <message>
        <source>Any number of keys carried</source>
        <translation>可携带任意多钥匙</translation>
    </message>
    <message>
        <source>Doors worked from afar</source>
        <translation>远程控制的门</translation>
    </message>
    <message>
        <source>Crossovers</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>Plates that open</source>
        <translation>开门压板</translation>
    </message>
    <message>
        <source>Plates that close</source>
        <translation>关门压板</translation>
    </message>
    <message>
        <source>Both plates for one door</source>
        <translation>一扇门兼有两种压板</translation>
    </message>
    <message>
        <source>%1-buttons</source>
        <translation>%1-按钮</translation>
    </message>
    <message>
        <source>Σ₂ᵖ-hard</source>
        <translation>Σ₂ᵖ 难</translation>
    </message>
    <message>
        <source>Π₂ᵖ-hard</source>
        <translation>Π₂ᵖ 难</translation>
    </message>
    <message>
        <source>Can the defender keep every attacker away?</source>
        <translation>防守方能挡住所有进攻者吗？</translation>
    </message>
    <message>
        <source>Can the attacker reach a defence position?</source>
        <translation>进攻方能到达防守位置吗？</translation>
    </message>
    <message>
        <source>Defence positions to protect</source>
        <translation>要保护的防守位置</translation>
    </message>
    <message>
        <source>Paths to destroy, one a turn</source>
        <translation>可摧毁的路径，每回合一条</translation>
    </message>
    <message>
        <source>A defender with a fixed program</source>
        <translation>使用固定程序的防守方</translation>
    </message>
    <message>
        <source>An attacker with a fixed program</source>
        <translation>使用固定程序的进攻方</translation>
    </message>
</context>
<context>
    <name>metatheorems</name>
    <message>
        <source>A stand-in for a gate must keep its size, its border and its ways.</source>
        <translation>逻辑门的替代构件必须保持其大小、边界和出入口不变。</translation>
    </message>
    <message>
        <source>The avatar will be able to reach exactly the wires that are true.</source>
        <translation>角色能到达的将恰好是值为真的导线。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A true input is joined to the start.</source>
        <translation>真输入与起点相连。</translation>
    </message>
    <message>
        <source>A false input is walled off from the start.</source>
        <translation>假输入用墙与起点隔开。</translation>
    </message>
    <message>
        <source>The wire of %1</source>
        <translation>%1 的导线</translation>
    </message>
    <message>
        <source>The exit lies on the output, so it can be reached exactly if that is true.</source>
        <translation>出口位于输出上，因此当且仅当输出为真时可以到达。</translation>
    </message>
    <message>
        <source>A stand-in must lead from its first port on the left to its second on the right, in one row, with wall all round.</source>
        <translation>替代构件必须在同一行内从左侧的第一个端口通到右侧的第二个端口，且四周都是墙。</translation>
    </message>
    <message>
        <source>The cell (%1, %2) cannot be replaced: it is in no straight corridor.</source>
        <translation>格子 (%1, %2) 无法替换：它不在笔直的走廊中。</translation>
    </message>
    <message>
        <source>Making room</source>
        <translation>腾出空间</translation>
    </message>
    <message>
        <source>The same maze, with rows and columns widened where a gadget will stand.</source>
        <translation>同一个迷宫，只是在将要放置构件之处加宽了行和列。</translation>
    </message>
    <message>
        <source>Gadget for %1</source>
        <translation>%1 的构件</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>The graph is drawn with right angles, and each node becomes a location.</source>
        <translation>将图画成正交形式，每个节点变成一个地点。</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Each edge becomes a path. The graph is planar, so none cross.</source>
        <translation>每条边变成一条通道。此图是平面图，因此通道互不交叉。</translation>
    </message>
    <message>
        <source>Location %1</source>
        <translation>地点 %1</translation>
    </message>
    <message>
        <source>Path %1</source>
        <translation>通道 %1</translation>
    </message>
    <message>
        <source>The edge from “%1” to “%2” must be directed, of length 1 and no loop.</source>
        <translation>从“%1”到“%2”的边必须有向、长度为 1，且不是自环。</translation>
    </message>
    <message>
        <source>The edge from “%1” to “%2” must be undirected, of length 1 and no loop.</source>
        <translation>从“%1”到“%2”的边必须无向、长度为 1，且不是自环。</translation>
    </message>
    <message>
        <source>Node “%1” needs one edge in and two out, or two in and one out.</source>
        <translation>节点“%1”需要一条入边和两条出边，或两条入边和一条出边。</translation>
    </message>
    <message>
        <source>Node “%1” needs exactly three edges.</source>
        <translation>节点“%1”需要恰好三条边。</translation>
    </message>
    <message>
        <source>The graph must have %1 to %2 nodes.</source>
        <translation>图必须有 %1 到 %2 个节点。</translation>
    </message>
    <message>
        <source>The graph is not planar. It contains a subdivided K₃,₃.</source>
        <translation>此图不是平面图。它含有 K₃,₃ 的细分。</translation>
    </message>
    <message>
        <source>The circuit may have at most %1 nodes and wires together.</source>
        <translation>电路的节点和导线总共不得超过 %1 个。</translation>
    </message>
</context>
<context>
    <name>mindbender</name>
    <message>
        <source>A polariser can stand only one way at a time. That gives light a direction.</source>
        <translation>偏振器同一时刻只能有一个朝向，这就让光有了方向。</translation>
    </message>
    <message>
        <source>Light every kettle, and then the exit. Click a gnome that the beam hits, then where it should go. Click a polariser that stops the beam to turn it.</source>
        <translation>照亮每把水壶，然后照到出口。点击被光束照到的地精，再点击光束该去的地方。点击挡住光束的偏振器可转动它。</translation>
    </message>
    <message>
        <source>Wizard</source>
        <translation>巫师</translation>
    </message>
    <message>
        <source>Gnome</source>
        <translation>地精</translation>
    </message>
    <message>
        <source>Kettle</source>
        <translation>水壶</translation>
    </message>
    <message>
        <source>Lets the beam pass only along its slit. The player turns it.</source>
        <translation>只让光束沿狭缝通过。由玩家转动。</translation>
    </message>
    <message>
        <source>The search followed every beam that the mirrors and polarisers allow. Some kettle or the exit is lit by none.</source>
        <translation>搜索追踪了镜子和偏振器所允许的每条光束。有某把水壶或出口是任何光束都照不到的。</translation>
    </message>
</context>
<context>
    <name>ncl</name>
    <message>
        <source>Decision diagrams are used for at most %1 edges.</source>
        <translation>决策图最多用于 %1 条边。</translation>
    </message>
    <message>
        <source>Constraint logic has no long paths. Give every edge the length 1 first.</source>
        <translation>约束逻辑没有长路径。请先将每条边的长度设为 1。</translation>
    </message>
    <message>
        <source>Constraint logic</source>
        <translation>约束逻辑</translation>
    </message>
    <message>
        <source>Flip edges without starving a node. It is the way from formulas to sliding and pushing puzzles.</source>
        <translation>反转边，同时不让任何节点流入不足。它是从公式通往滑块和推箱类谜题的桥梁。</translation>
    </message>
    <message>
        <source>Solve searches for flips that reach the target, knowing only the graph and the rules.</source>
        <translation>“求解”仅凭图和规则搜索能达到目标的反转序列。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>Target reached!</source>
        <translation>已达到目标！</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Stuck: no edge can be flipped.</source>
        <translation>无路可走：没有可反转的边。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>The edge must end as it points now.</source>
        <translation>此边最终必须保持现在的指向。</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>The edge must end the other way round.</source>
        <translation>此边最终必须指向相反方向。</translation>
    </message>
    <message>
        <source>Loose end</source>
        <translation>悬空端</translation>
    </message>
    <message>
        <source>The node needs no inflow.</source>
        <translation>此节点不需要流入。</translation>
    </message>
    <message>
        <source>1 (thin)</source>
        <translation>1（细）</translation>
    </message>
    <message>
        <source>2 (thick)</source>
        <translation>2（粗）</translation>
    </message>
    <message>
        <source>Flips</source>
        <translation>反转次数</translation>
    </message>
    <message>
        <source>An edge needs “from”, “to” and a “weight” of 1 or 2.</source>
        <translation>边需要“from”、“to”以及值为 1 或 2 的“weight”。</translation>
    </message>
    <message>
        <source>Node %1 has an inflow of %2, and needs 2.</source>
        <translation>节点 %1 的流入量为 %2，但需要 2。</translation>
    </message>
    <message>
        <source>No edge has to be reversed, so the puzzle is solved already.</source>
        <translation>没有需要反向的边，因此谜题已经解开。</translation>
    </message>
    <message>
        <source>turn to %1 → %2</source>
        <translation>转为 %1 → %2</translation>
    </message>
    <message>
        <source>Edges still to reverse: %1</source>
        <translation>尚需反向的边：%1</translation>
    </message>
    <message>
        <source>A move is the index of an edge, from 0 to %1.</source>
        <translation>着法是边的索引，从 0 到 %1。</translation>
    </message>
    <message>
        <source>Node %1 would be left with an inflow of %2, and needs 2.</source>
        <translation>节点 %1 的流入量将只剩 %2，但需要 2。</translation>
    </message>
    <message>
        <source>Click an edge to flip it.</source>
        <translation>点击边将其反转。</translation>
    </message>
    <message>
        <source>This is free play, which has no goal. Give it a target first.</source>
        <translation>这是没有目标的自由试玩。请先设定目标。</translation>
    </message>
    <message>
        <source>A decision diagram of every reachable configuration was built, and none is at the target.</source>
        <translation>已构建涵盖所有可达格局的决策图，其中没有格局达到目标。</translation>
    </message>
    <message>
        <source>A search over decision diagrams found a solution.</source>
        <translation>基于决策图的搜索找到了一个解。</translation>
    </message>
    <message>
        <source>Click a node that has one edge to make it a port, and a port to remove it.</source>
        <translation>点击只有一条边的节点可将其设为端口，点击端口可将其移除。</translation>
    </message>
    <message>
        <source>+a and −a turn the edge at a in and out. A state is called after the ports that point in.</source>
        <translation>+a 和 −a 分别使 a 处的边朝内和朝外。状态以朝内的端口命名。</translation>
    </message>
    <message>
        <source>Every reachable configuration was explored with decision diagrams, with the ports free to turn at any time.</source>
        <translation>已用决策图探索了每个可达格局，其间端口可随时转向。</translation>
    </message>
    <message>
        <source>The port %1 must be a loose end with one edge of its own.</source>
        <translation>端口 %1 必须是独自拥有一条边的悬空端。</translation>
    </message>
    <message>
        <source>In a stand-in for %1, every loose end must be a port with an edge of weight 2.</source>
        <translation>在“%1”的替代构件中，每个悬空端都必须是端口，且其边的权重为 2。</translation>
    </message>
    <message>
        <source>In a stand-in for %1, the edge at port %2 must start pointing the other way.</source>
        <translation>在“%1”的替代构件中，端口 %2 处的边开始时必须指向另一方向。</translation>
    </message>
    <message>
        <source>Clause %1: %2</source>
        <translation>子句 %1：%2</translation>
    </message>
    <message>
        <source>The source</source>
        <translation>源</translation>
    </message>
    <message>
        <source>A wire is a heavy edge, and is on while it is flipped. These three nodes feed each other, so the try wire that leaves them can turn on at any time.</source>
        <translation>导线是一条重边，处于反转状态时即为开启。这三个节点互相供给流入，因此从它们引出的“尝试”导线可随时开启。</translation>
    </message>
    <message>
        <source>The final latch</source>
        <translation>末端锁存器</translation>
    </message>
    <message>
        <source>Its four inner edges can turn only while the satisfied wire is on. The target is the start with just those reversed, so everything else must then be played backwards.</source>
        <translation>它的四条内部边只有在“满足”导线开启时才能转向。目标是仅将这四条边反向的初始格局，因此其余一切随后都必须倒着走回去。</translation>
    </message>
    <message>
        <source>%1 is not used</source>
        <translation>%1 未被使用</translation>
    </message>
    <message>
        <source>No clause reads %1. Every node needs three edges, so its wire ends in a loop that asks nothing of it.</source>
        <translation>没有子句读取 %1。每个节点都需要三条边，因此其导线止于一个对它没有任何要求的环。</translation>
    </message>
    <message>
        <source>Never on</source>
        <translation>永不开启</translation>
    </message>
    <message>
        <source>An empty clause is false. This ring needs its wire to point in, so the wire can never turn on.</source>
        <translation>空子句为假。这个环要求其导线朝内，因此该导线永远无法开启。</translation>
    </message>
    <message>
        <source>Or %1</source>
        <translation>或 %1</translation>
    </message>
    <message>
        <source>One OR vertex. The sweep may go on if it was on already, or if %1 is.</source>
        <translation>一个或顶点。若扫描线已经开启，或 %1 已开启，扫描线即可开启。</translation>
    </message>
    <message>
        <source>And onto the try wire</source>
        <translation>与“尝试”导线相与</translation>
    </message>
    <message>
        <source>The try signal passes only while this clause is on. Light edges form closed cycles, so the AND vertex comes with a ring.</source>
        <translation>只有此子句开启时，“尝试”信号才能通过。轻边构成闭合的环，因此与顶点附带一个环。</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>复制 %1</translation>
    </message>
    <message>
        <source>A later clause needs %1 too, so the wire is split. Both copies can be on while it is.</source>
        <translation>后面的子句也需要 %1，因此将导线分叉。它开启时，两个副本都可以开启。</translation>
    </message>
    <message>
        <source>Cross %1</source>
        <translation>跨过 %1</translation>
    </message>
    <message>
        <source>The sweep must get past the wire of %1, and edges may not cross. Four half crossovers let both signals through, and neither can turn the corner.</source>
        <translation>扫描线必须越过 %1 的导线，而边不能交叉。四个半交叉让两个信号都能通过，且都不能拐弯。</translation>
    </message>
    <message>
        <source>The try signal takes one of two ways, for %1 true or false. Once it has gone on, the choice is locked, and only that literal&apos;s wire can turn on.</source>
        <translation>“尝试”信号走两条路之一，分别对应 %1 为真或为假。信号一旦继续前进，选择即被锁定，只有该文字的导线能开启。</translation>
    </message>
    <message>
        <source>%1 must first be true. When the satisfied signal returns, a latch remembers it, and only then can %1 be false. The signal passes out only if it returns again.</source>
        <translation>%1 必须先为真。“满足”信号返回时，锁存器将其记住，此后 %1 才能为假。信号只有再次返回才能传出。</translation>
    </message>
    <message>
        <source>The graph would have more than %1 nodes, which is the limit.</source>
        <translation>图的节点数将超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>Click an edge to flip it. Thick edges weigh 2 and thin ones 1, and every node must keep an inflow of at least 2. Reverse each edge that bears a turning arrow, and leave the ticked ones as they are.</source>
        <translation>点击边将其反转。粗边权重为 2，细边为 1，每个节点的流入量须保持至少为 2。反转每条带转向箭头的边，并让打勾的边保持原向。</translation>
    </message>
    <message>
        <source>The edge between %1 and %2 turns towards %2</source>
        <translation>%1 与 %2 之间的边转向 %2</translation>
    </message>
    <message>
        <source>Turn %1 out</source>
        <translation>把 %1 转向外</translation>
    </message>
    <message>
        <source>One wire sweeps across the bus of literals. It takes in those of the clause and crosses the rest, so it can turn on exactly if the clause is true.</source>
        <translation>一条导线横扫文字总线：接入该子句的文字，跨过其余文字，因此当且仅当子句为真时它才能接通。</translation>
    </message>
    <message>
        <source>A coloured wire is on if its literal is true, and dashed if that is negated. Dots join wires. The grey signal must get from “try” to ✓.</source>
        <translation>彩色导线在其文字为真时接通，否定文字用虚线。圆点表示导线相连。灰色信号必须从“try”到达 ✓。</translation>
    </message>
    <message>
        <source>Ever larger regions of the graph were explored, each known afterwards only by what its outer edges can do. One can never reach its target.</source>
        <translation>逐步探索了图中越来越大的区域，之后每个区域只保留其外部边能做什么。其中一个永远达不到目标。</translation>
    </message>
</context>
<context>
    <name>network</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Walks along wires, and through boxes.</source>
        <translation>沿连线行走并穿过方框。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Where the player must get to.</source>
        <translation>玩家必须到达的地方。</translation>
    </message>
    <message>
        <source>Way out</source>
        <translation>出入口</translation>
    </message>
    <message>
        <source>Here the player leaves the gadget, or enters it.</source>
        <translation>玩家在这里离开或进入构件。</translation>
    </message>
    <message>
        <source>Gadget network</source>
        <translation>构件网络</translation>
    </message>
    <message>
        <source>Doors as boxes, joined by wires. Any game that has one such door is as hard as this.</source>
        <translation>门画成方框，用连线相连。只要有这样一扇门，任何游戏都和它一样难。</translation>
    </message>
    <message>
        <source>Click a box to walk through it, or to press its button. A dashed arrow is closed. Green opens a door, and red closes it. Reach the flag.</source>
        <translation>单击方框以穿过它或按下它的按钮。虚线箭头表示关闭。绿色开门，红色关门。请到达旗帜。</translation>
    </message>
    <message>
        <source>Solve searches for a way to the goal, knowing only the boxes and their wires.</source>
        <translation>求解只依据方框和连线来搜索通往终点的路。</translation>
    </message>
    <message>
        <source>The goal is reached!</source>
        <translation>已到达终点！</translation>
    </message>
    <message>
        <source>Stuck: no box can be entered.</source>
        <translation>卡住了：无法进入任何方框。</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>访问次数</translation>
    </message>
    <message>
        <source>Two ports cannot lie in one slot.</source>
        <translation>两个端口不能位于同一位置。</translation>
    </message>
    <message>
        <source>“%1” has no port “%2”.</source>
        <translation>“%1”没有端口“%2”。</translation>
    </message>
    <message>
        <source>Put the player on a plain node.</source>
        <translation>请把玩家放在普通节点上。</translation>
    </message>
    <message>
        <source>There is no goal, so the network cannot be solved.</source>
        <translation>没有终点，网络无法求解。</translation>
    </message>
    <message>
        <source>The player enters by %1</source>
        <translation>玩家从 %1 进入</translation>
    </message>
    <message>
        <source>The player leaves by %1</source>
        <translation>玩家从 %1 离开</translation>
    </message>
    <message>
        <source>The player opens %1</source>
        <translation>玩家打开 %1</translation>
    </message>
    <message>
        <source>The player walks through %1</source>
        <translation>玩家穿过 %1</translation>
    </message>
    <message>
        <source>Nothing is free yet. Add a node for each box that the search may use, and mark those as free.</source>
        <translation>还没有自由区域。请为搜索可用的每个方框添加一个节点，并把它们标为自由。</translation>
    </message>
    <message>
        <source>Every network is ruled out that adds at most %1 allowed boxes, with their ports in the usual order, and no wire between two places that are drawn.</source>
        <translation>已排除所有这样的网络：最多添加 %1 个允许的方框，端口按常规顺序，且不在已画出的两处之间加连线。</translation>
    </message>
    <message>
        <source>Go through %1</source>
        <translation>穿过 %1</translation>
    </message>
    <message>
        <source>Click a plain node to make it a way in and out. Click a port to remove it.</source>
        <translation>单击普通节点使其成为出入口。单击端口可将其移除。</translation>
    </message>
    <message>
        <source>Every sequence of visits was explored, and the network can be drawn without crossings. So it simulates its contract in the plane.</source>
        <translation>已探索所有访问序列，且网络可以无交叉地画出。因此它在平面上模拟了其契约。</translation>
    </message>
    <message>
        <source>In the plane</source>
        <translation>在平面上</translation>
    </message>
    <message>
        <source>No two wires need to cross. A box may be turned or mirrored for that.</source>
        <translation>连线无需相交。为此可以旋转或镜像方框。</translation>
    </message>
    <message>
        <source>With its ports in this order, the network cannot be drawn without crossings.</source>
        <translation>端口按此顺序时，网络无法无交叉地画出。</translation>
    </message>
    <message>
        <source>The port %1 must be a plain node.</source>
        <translation>端口 %1 必须是普通节点。</translation>
    </message>
    <message>
        <source>A gadget holds only boxes and wires. The check brings its own player.</source>
        <translation>构件只包含方框和连线。检查时会自带玩家。</translation>
    </message>
    <message>
        <source>A wire has no direction. Put a one-way box into it.</source>
        <translation>连线没有方向。请在其中放一个单向方框。</translation>
    </message>
    <message>
        <source>A wire must end at a port of its box. Draw it again.</source>
        <translation>连线必须接在方框的端口上。请重新绘制。</translation>
    </message>
    <message>
        <source>The player and the goal go on plain nodes, and not on boxes.</source>
        <translation>玩家和终点应放在普通节点上，而不是方框上。</translation>
    </message>
    <message>
        <source>out by %1</source>
        <translation>从 %1 出</translation>
    </message>
    <message>
        <source>in by %1</source>
        <translation>从 %1 入</translation>
    </message>
    <message>
        <source>open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Click a box that the player&apos;s wire leads to.</source>
        <translation>请单击玩家所在连线通向的方框。</translation>
    </message>
    <message>
        <source>A move names a box and two of its ports, as in door:t&gt;T.</source>
        <translation>一步由方框及其两个端口表示，例如 door:t&gt;T。</translation>
    </message>
    <message>
        <source>No wire leads from the player to “%1”.</source>
        <translation>没有连线从玩家通向“%1”。</translation>
    </message>
    <message>
        <source>In its present state, “%1” has no such way through.</source>
        <translation>在当前状态下，“%1”没有这样的通路。</translation>
    </message>
    <message>
        <source>The search met every reachable state, with each button pressed as soon as it could be, and none is solved.</source>
        <translation>搜索遍历了所有可达状态（每个按钮一有机会就按下），没有一个是已解状态。</translation>
    </message>
</context>
<context>
    <name>optics</name>
    <message>
        <source>a → b: a beam that enters straight by a can leave straight by b.</source>
        <translation>a → b：垂直射入 a 的光束可以从 b 垂直射出。</translation>
    </message>
    <message>
        <source>Every setting of the mirrors and polarisers was explored, in a rig that sends the beam into any way.</source>
        <translation>已探索镜子和偏振器的每种设置，所用测试台可把光束送入任一出入口。</translation>
    </message>
    <message>
        <source>The rig brings the beam&apos;s start and its exit. A gadget has neither.</source>
        <translation>光源和出口由测试台提供，构件中不应包含它们。</translation>
    </message>
    <message>
        <source>Absorbs the beam.</source>
        <translation>吸收光束。</translation>
    </message>
    <message>
        <source>Lets the beam pass.</source>
        <translation>让光束通过。</translation>
    </message>
    <message>
        <source>Where the beam starts.</source>
        <translation>光束的起点。</translation>
    </message>
    <message>
        <source>The beam must end here, once all else has been lit.</source>
        <translation>其他目标都照亮后，光束必须止于这里。</translation>
    </message>
    <message>
        <source>Sends the beam in any of 16 directions.</source>
        <translation>可把光束送往 16 个方向中的任意一个。</translation>
    </message>
    <message>
        <source>Polariser</source>
        <translation>偏振器</translation>
    </message>
    <message>
        <source>Fixed slit</source>
        <translation>固定狭缝</translation>
    </message>
    <message>
        <source>A polariser that never turns.</source>
        <translation>永不转动的偏振器。</translation>
    </message>
    <message>
        <source>Teleporter</source>
        <translation>传送器</translation>
    </message>
    <message>
        <source>What enters its front leaves by the front of its partner.</source>
        <translation>从正面进入的光会从配对传送器的正面射出。</translation>
    </message>
    <message>
        <source>Must be lit once. The beam passes through it.</source>
        <translation>必须被照亮一次。光束会穿过它。</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>The teleporter at (%1, %2) must be wired to just one other.</source>
        <translation>位于 (%1, %2) 的传送器必须恰好与另一个相连。</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Turn the polariser at (%1, %2)</source>
        <translation>转动 (%1, %2) 的偏振器</translation>
    </message>
    <message>
        <source>Aim (%1, %2) at (%3, %4)</source>
        <translation>让 (%1, %2) 对准 (%3, %4)</translation>
    </message>
    <message>
        <source>Only a mirror that the beam hits can be aimed, and not into a wall. Polarisers turn while you wait.</source>
        <translation>只能调整被光束照到的镜子，且不能对着墙。偏振器在等待时转动。</translation>
    </message>
    <message>
        <source>Only a mirror that the beam hits can be aimed, and not into a wall. Only the polariser that stops the beam can be turned.</source>
        <translation>只能调整被光束照到的镜子，且不能对着墙。只能转动挡住光束的那个偏振器。</translation>
    </message>
    <message>
        <source>Click the polariser to let the beam through.</source>
        <translation>点击偏振器让光束通过。</translation>
    </message>
    <message>
        <source>Click where it should send the beam.</source>
        <translation>点击它该把光束送去的地方。</translation>
    </message>
    <message>
        <source>Orbs left: %1</source>
        <translation>剩余光球：%1</translation>
    </message>
    <message>
        <source>Kettles left: %1</source>
        <translation>剩余水壶：%1</translation>
    </message>
</context>
<context>
    <name>pacman</name>
    <message>
        <source>Only ghosts can enter a ghost house.</source>
        <translation>只有幽灵能进入幽灵屋。</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>追逐</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散开</translation>
    </message>
    <message>
        <source>Frightened</source>
        <translation>受惊</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>Deadly unless frightened. It turns back only when its mode switches, or in a dead end.</source>
        <translation>未受惊时致命。只在切换模式或走到死路时掉头。</translation>
    </message>
    <message>
        <source>Pill</source>
        <translation>豆子</translation>
    </message>
    <message>
        <source>Must be eaten.</source>
        <translation>必须吃掉。</translation>
    </message>
    <message>
        <source>Power pill</source>
        <translation>能量豆</translation>
    </message>
    <message>
        <source>Must be eaten, and frightens all ghosts for a while.</source>
        <translation>必须吃掉，并使所有幽灵受惊一段时间。</translation>
    </message>
    <message>
        <source>Ghost house</source>
        <translation>幽灵屋</translation>
    </message>
    <message>
        <source>A ghost that is eaten waits in the nearest house until the power pill wears off.</source>
        <translation>被吃掉的幽灵在最近的屋里等到能量豆失效。</translation>
    </message>
    <message>
        <source>Ticks per mode, p</source>
        <translation>每个模式的拍数 p</translation>
    </message>
    <message>
        <source>Cells in flight, f</source>
        <translation>逃跑的格数 f</translation>
    </message>
    <message>
        <source>Ticks per pill</source>
        <translation>每颗能量豆的拍数</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Fright left</source>
        <translation>剩余受惊</translation>
    </message>
    <message>
        <source>A power pill pays for one patrolled corridor, so eating them all is a Hamiltonian cycle.</source>
        <translation>一颗能量豆只够通过一条有巡逻的走廊，吃光它们就是一条哈密顿回路。</translation>
    </message>
    <message>
        <source>Eat every pill, and meet a ghost only while a power pill frightens it. Click a cell to go there, or use the arrow keys.</source>
        <translation>吃掉所有豆子，只有在能量豆使幽灵受惊时才能碰它。点击格子前往，或使用方向键。</translation>
    </message>
    <message>
        <source>Lost: caught by a ghost.</source>
        <translation>失败：被幽灵抓住了。</translation>
    </message>
    <message>
        <source>The search tried every order of the pills. None works, even if the only ghosts are those that cannot leave their corridor, and entering it under a power pill is enough to pass them.</source>
        <translation>搜索尝试了豆子的所有顺序。即使只算无法离开走廊的幽灵，并且带着药效进入走廊就算通过，也没有一种顺序可行。</translation>
    </message>
    <message>
        <source>Every play was explored by the game&apos;s rules, in a rig that joins the ways and has a power pill outside each. Power pills in all: %1.</source>
        <translation>已依据游戏规则探索了每种走法，所用测试台连接各出入口，并在每个出入口外放有一颗能量豆。能量豆总数：%1。</translation>
    </message>
    <message>
        <source>+a eats the power pill that lies outside a. The player can wait outside, and so enters at every phase.</source>
        <translation>+a 表示吃掉 a 外面的能量豆。玩家可以在外面等待，因此会在每个相位进入。</translation>
    </message>
    <message>
        <source>Pac-Man has eaten the power pill outside %1.</source>
        <translation>吃豆人吃掉了%1外面的能量豆。</translation>
    </message>
    <message>
        <source>pill</source>
        <translation>能量豆</translation>
    </message>
    <message>
        <source>Pills left: %1
%2, ticks left: %3
Ghosts turn every p = %4 ticks, and flee f = %5 cells for each power pill: d = %6 in all.</source>
        <translation>剩余豆子：%1
%2，剩余拍数：%3
幽灵每 p = %4 拍掉头，每颗能量豆使其逃 f = %5 格：合计 d = %6。</translation>
    </message>
</context>
<context>
    <name>pipes</name>
    <message>
        <source>Hydrant</source>
        <translation>消防栓</translation>
    </message>
    <message>
        <source>No pipe can be built there.</source>
        <translation>那里不能铺管道。</translation>
    </message>
    <message>
        <source>Yard</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>Room for one piece of pipe.</source>
        <translation>可铺一节管道。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>水源</translation>
    </message>
    <message>
        <source>Where the pipe goes on.</source>
        <translation>管道从这里继续。</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>管道</translation>
    </message>
    <message>
        <source>Required length</source>
        <translation>所需长度</translation>
    </message>
    <message>
        <source>Ask for a long enough pipe, and it must pass through every location.</source>
        <translation>只要要求的管道够长，它就必须经过每个地点。</translation>
    </message>
    <message>
        <source>Lay a pipe of the required length. Click a tile to lay it there, or use the arrow keys. It may cross its own straight pieces, and those count twice.</source>
        <translation>铺一条达到所需长度的管道。点击格子即可铺到那里，也可使用方向键。管道可以跨过自己的直管，这些格子算两次。</translation>
    </message>
    <message>
        <source>Lost: the pipe is too short, and cannot go on.</source>
        <translation>失败：管道太短，且无法继续。</translation>
    </message>
    <message>
        <source>The pipe can meet itself only where it crosses a straight piece, and must go straight on there.</source>
        <translation>管道只能在跨过直管时与自身相遇，且在那里必须直行。</translation>
    </message>
    <message>
        <source>Tiles still to lay: %1</source>
        <translation>还需铺设：%1 格</translation>
    </message>
    <message>
        <source>The search tried every pipe that still had room to become long enough.</source>
        <translation>搜索尝试了每一条还有空间达到所需长度的管道。</translation>
    </message>
    <message>
        <source>A play counts only if it lays the required length inside the gadget.</source>
        <translation>只有在构件内铺够所需长度的走法才算数。</translation>
    </message>
</context>
<context>
    <name>plates</name>
    <message>
        <source>Quantifiers</source>
        <translation>量词</translation>
    </message>
    <message>
        <source>Each variable gets a gadget, in the order of the prefix. Walking through a gadget gives its variable a value.</source>
        <translation>按前缀的顺序，每个变量对应一个构件。走过构件就为其变量赋了值。</translation>
    </message>
    <message>
        <source>Clauses</source>
        <translation>子句</translation>
    </message>
    <message>
        <source>Now every variable has a value. The clauses stand in a row, so the avatar gets past them only if all of them are true.</source>
        <translation>现在每个变量都有了值。子句排成一行，因此只有它们全为真时角色才能通过。</translation>
    </message>
    <message>
        <source>Start and exit</source>
        <translation>起点和出口</translation>
    </message>
    <message>
        <source>The exit lies beside the start, but the way there is long: the avatar must set every variable, pass every clause and come back.</source>
        <translation>出口就在起点旁边，但去那里的路很长：角色必须为每个变量赋值，通过每个子句，再走回来。</translation>
    </message>
    <message>
        <source>Filler: solid wall</source>
        <translation>填充：实心墙</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>The exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>A corridor between two gadgets</source>
        <translation>两个构件之间的走廊</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Opens the door of %1 in clause %2</source>
        <translation>打开子句 %2 中 %1 的门</translation>
    </message>
    <message>
        <source>Closes the door of %1 in clause %2</source>
        <translation>关闭子句 %2 中 %1 的门</translation>
    </message>
    <message>
        <source>Opens door %1</source>
        <translation>打开门 %1</translation>
    </message>
    <message>
        <source>Closes door %1</source>
        <translation>关闭门 %1</translation>
    </message>
    <message>
        <source>Door %1</source>
        <translation>门 %1</translation>
    </message>
    <message>
        <source>A corridor of the gadget for %1</source>
        <translation>%1 的构件中的走廊</translation>
    </message>
    <message>
        <source>These plates open every door of %1 and close every door of ¬%1. Door %2 opens only at the end of the lane, so the avatar must cross them all.</source>
        <translation>这些压板打开 %1 的每扇门，关闭 ¬%1 的每扇门。门 %2 到通道尽头才打开，因此角色必须踩过所有压板。</translation>
    </message>
    <message>
        <source>This lane does the opposite. Each lane first closes the door of the other, so nobody can slip back into it and get both %1 and ¬%1.</source>
        <translation>这条通道的作用相反。每条通道都先关上另一条的门，因此谁也不能溜回去同时得到 %1 和 ¬%1。</translation>
    </message>
    <message>
        <source>Broken on purpose: the lanes have no doors. The avatar can walk part of the way into the other lane, and get both %1 and ¬%1.</source>
        <translation>故意出错：通道没有门。角色可以走进另一条通道的一部分，同时得到 %1 和 ¬%1。</translation>
    </message>
    <message>
        <source>Lane for %1 true</source>
        <translation>%1 为真的通道</translation>
    </message>
    <message>
        <source>Lane for %1 false</source>
        <translation>%1 为假的通道</translation>
    </message>
    <message>
        <source>First visit: %1 true</source>
        <translation>第一次经过：%1 为真</translation>
    </message>
    <message>
        <source>The only way in closes door %2, opens every door of %1 and closes every door of ¬%1.</source>
        <translation>唯一的入口会关闭门 %2，打开 %1 的每扇门，并关闭 ¬%1 的每扇门。</translation>
    </message>
    <message>
        <source>Door %1 bars the way out</source>
        <translation>门 %1 挡住出路</translation>
    </message>
    <message>
        <source>Coming back from the clauses for the first time, the avatar finds door %1 closed. It has to take the side lane.</source>
        <translation>第一次从子句返回时，角色发现门 %1 关着，只好走侧道。</translation>
    </message>
    <message>
        <source>Second visit: %1 false</source>
        <translation>第二次经过：%1 为假</translation>
    </message>
    <message>
        <source>The side lane makes %1 false and opens door %2 for the next return. It closes door %3, so the avatar cannot go back and make %1 true again.</source>
        <translation>侧道使 %1 为假，并为下次返回打开门 %2。它会关闭门 %3，使角色无法回头再让 %1 为真。</translation>
    </message>
    <message>
        <source>A door between a plate that opens it and one that closes it can be passed one way only. Without this valve the avatar could open door %1 and walk straight back to it.</source>
        <translation>夹在开门压板和关门压板之间的门只能单向通过。没有这个单向阀，角色就能打开门 %1 后径直走回那里。</translation>
    </message>
    <message>
        <source>This valve keeps the avatar from entering the side lane at its far end. Without it, door %1 could be opened before the true case was tested.</source>
        <translation>这个单向阀阻止角色从远端进入侧道。没有它，门 %1 就可能在测试取真的情形之前被打开。</translation>
    </message>
    <message>
        <source>Valve %1 is missing</source>
        <translation>缺少单向阀 %1</translation>
    </message>
    <message>
        <source>Left out on purpose. %1</source>
        <translation>故意省略。%1</translation>
    </message>
    <message>
        <source>Valve %1</source>
        <translation>单向阀 %1</translation>
    </message>
    <message>
        <source>An empty clause is false whatever the values are, so it is a wall.</source>
        <translation>无论如何取值，空子句都为假，因此它是一面墙。</translation>
    </message>
    <message>
        <source>Clause %1: %2</source>
        <translation>子句 %1：%2</translation>
    </message>
    <message>
        <source>The door of %1, open while that literal is true</source>
        <translation>%1 的门，该文字为真时开启</translation>
    </message>
    <message>
        <source>The way back</source>
        <translation>回程</translation>
    </message>
    <message>
        <source>Past the last clause the corridor turns home. %1</source>
        <translation>过了最后一个子句，走廊便折返。%1</translation>
    </message>
    <message>
        <source>Each universal gadget sends the avatar round once more, so the exit can be reached exactly if the formula is true.</source>
        <translation>每个全称量词构件都让角色多绕一圈，因此出口可达当且仅当公式为真。</translation>
    </message>
    <message>
        <source>But a part was left out, so the exit may be reached even if the formula is false.</source>
        <translation>但有一部分被省略了，因此即使公式为假，也可能到达出口。</translation>
    </message>
    <message>
        <source>The turn after the last clause</source>
        <translation>最后一个子句之后的转弯</translation>
    </message>
    <message>
        <source>The maze will be %1 × %2 cells.</source>
        <translation>迷宫将有 %1 × %2 格。</translation>
    </message>
    <message>
        <source>A stand-in must keep the built-in gadget&apos;s frame: its ways in the second and the eighth row, wall round them, and its other ports on doors. It may be wider.</source>
        <translation>替代构件必须保持内置构件的框架：出入口位于第二行和第八行，周围是墙，其他端口位于门上。宽度可以更大。</translation>
    </message>
    <message>
        <source>A stand-in cannot set what the avatar carries or has room for.</source>
        <translation>替代构件不能设置角色的携带物或容量。</translation>
    </message>
    <message>
        <source>Column %1 of the stand-in is repeated for each occurrence of a literal, so it may hold no door and work no other.</source>
        <translation>替代构件的第 %1 列会随文字的每次出现而重复，因此其中不能有门，也不能控制其他门。</translation>
    </message>
</context>
<context>
    <name>play</name>
    <message>
        <source>The standing threat</source>
        <translation>现存威胁</translation>
    </message>
    <message>
        <source>A reply that saves</source>
        <translation>可解围的应着</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>轮到%1</translation>
    </message>
    <message>
        <source>start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>prince</name>
    <message>
        <source>Climb</source>
        <translation>攀爬</translation>
    </message>
    <message>
        <source>Turn round</source>
        <translation>转身</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>The gate is closed.</source>
        <translation>闸门是关着的。</translation>
    </message>
    <message>
        <source>There is nothing to climb onto, or no room overhead.</source>
        <translation>没有可攀爬的地方，或头顶没有空间。</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩石</translation>
    </message>
    <message>
        <source>Blocks the way, and can be stood on.</source>
        <translation>挡住去路，可以站在上面。</translation>
    </message>
    <message>
        <source>Slab</source>
        <translation>石板</translation>
    </message>
    <message>
        <source>A thin floor with air above it.</source>
        <translation>上方是空气的薄地板。</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空气</translation>
    </message>
    <message>
        <source>A fall of more than two cells is deadly.</source>
        <translation>坠落超过两格会致命。</translation>
    </message>
    <message>
        <source>Prince</source>
        <translation>王子</translation>
    </message>
    <message>
        <source>Walks, climbs, jumps and falls.</source>
        <translation>会走、爬、跳，也会坠落。</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>闸门</translation>
    </message>
    <message>
        <source>Works its gates when stood on. On level ground it can be jumped over.</source>
        <translation>站上去就会控制它的闸门。在平地上可以跳过去。</translation>
    </message>
    <message>
        <source>%1 Here a way must be on the left or right border.</source>
        <translation>%1 在这里，出入口必须位于左边界或右边界。</translation>
    </message>
    <message>
        <source>Gates and plates, seen from the side. A plate on a pedestal cannot be jumped over.</source>
        <translation>从侧面看的闸门和压板。基座上的压板是跳不过去的。</translation>
    </message>
    <message>
        <source>Reach the exit. Click a cell to go there, or use the keys: ← and → walk, ↑ climbs, ↓ turns round, and Space jumps. A fall of three cells is deadly.</source>
        <translation>到达出口。点击格子即可过去，也可使用按键：← 和 → 行走，↑ 攀爬，↓ 转身，空格键跳跃。坠落三格会致命。</translation>
    </message>
    <message>
        <source>Lost: the prince fell too far.</source>
        <translation>失败：王子从太高处坠落了。</translation>
    </message>
    <message>
        <source>The maze is stood on its edge. Where a corridor runs upwards, slabs on alternate sides let the prince climb, and keep each fall short.</source>
        <translation>把迷宫竖起来。走廊向上的地方，左右交错的石板让王子能够攀爬，也使每次下落都很短。</translation>
    </message>
    <message>
        <source>Door %1 becomes a gate. Each of its plates lies on a pedestal that must be climbed, so it cannot be jumped over.</source>
        <translation>门 %1 变成闸门。它的每块压板都放在必须爬上去的基座上，因此跳不过去。</translation>
    </message>
    <message>
        <source>The prince needs something to stand on.</source>
        <translation>王子需要有立足之处。</translation>
    </message>
    <message>
        <source>Floors and ceilings</source>
        <translation>地板与天花板</translation>
    </message>
    <message>
        <source>The same dungeon, with the rock taken out. Thin slabs are left where the prince stood on rock, and where rock over his head kept him from climbing.</source>
        <translation>同一座地牢，去掉了岩石。王子原先站在岩石上的地方，以及头顶岩石使他无法攀爬的地方，留下了薄板。</translation>
    </message>
    <message>
        <source>Filler: air that the prince cannot reach</source>
        <translation>填充：王子到不了的空处</translation>
    </message>
    <message>
        <source>One cell of the dungeon</source>
        <translation>地牢的一个格子</translation>
    </message>
    <message>
        <source>Gates for walls</source>
        <translation>用闸门代替墙</translation>
    </message>
    <message>
        <source>Wherever rock stopped the prince from the side, a closed gate now does. No plate is wired to it, so it never opens.</source>
        <translation>凡是岩石从侧面挡住王子的地方，现在都由关闭的闸门来挡。没有压板连到它，所以它永不打开。</translation>
    </message>
    <message>
        <source>A gate that never opens</source>
        <translation>永不打开的闸门</translation>
    </message>
    <message>
        <source>Pedestal for %1</source>
        <translation>%1 的基座</translation>
    </message>
    <message>
        <source>The plate lies on top of a gate that never opens. The prince cannot walk underneath, so he must climb onto the plate.</source>
        <translation>压板放在一道永不打开的闸门上。王子无法从下面走过，所以必须爬上压板。</translation>
    </message>
    <message>
        <source>Without walls</source>
        <translation>没有墙</translation>
    </message>
</context>
<context>
    <name>proof</name>
    <message>
        <source>A kit needs a game on a grid, without a clock, in which a player walks through gadgets.</source>
        <translation>套件需要一个没有时钟、由玩家穿行于构件的网格游戏。</translation>
    </message>
    <message>
        <source>Round the door, the two ends of each tunnel must come one after the other.</source>
        <translation>绕门一周，每条通道的两端必须相邻。</translation>
    </message>
    <message>
        <source>It becomes a self-closing door when its ports for %1 and %2 are joined, but others lie between them. The theorem holds for this order too, but Gadgetry cannot build that reduction.</source>
        <translation>把 %1 和 %2 的端口连起来它就成为自闭门，但两者之间还有别的端口。定理对这种顺序同样成立，但 Gadgetry 无法构造该归约。</translation>
    </message>
    <message>
        <source>Its two ways lie side by side. They must cross.</source>
        <translation>它的两条路并排。它们必须相交。</translation>
    </message>
    <message>
        <source>The kit has none yet.</source>
        <translation>套件中还没有。</translation>
    </message>
    <message>
        <source>Start and goal</source>
        <translation>起点与终点</translation>
    </message>
    <message>
        <source>Corridors, bends and junctions</source>
        <translation>走廊、拐角与岔口</translation>
    </message>
    <message>
        <source>Every move was tried in every kind of them, one wall apart. Each is a plain step.</source>
        <translation>在相隔一堵墙的各种情形中都试过了每一步，每一步都只是普通的移动。</translation>
    </message>
    <message>
        <source>Other gadgets made of doors</source>
        <translation>由门构成的其他构件</translation>
    </message>
    <message>
        <source>The networks of self-closing doors that stand for a one-way, a crossover and an open-close door allow exactly the same visits, and have no crossing.</source>
        <translation>代替单向、交叉和开关门的自闭门网络允许完全相同的访问，且没有交叉。</translation>
    </message>
    <message>
        <source>It must be drawn in the state “%1”.</source>
        <translation>它必须画成“%1”状态。</translation>
    </message>
    <message>
        <source>It holds a piece of which a level has only one: %1.</source>
        <translation>它含有每个关卡只能有一个的棋子：%1。</translation>
    </message>
    <message>
        <source>Its settings differ from those of the kit&apos;s other gadgets.</source>
        <translation>它的设置与套件中其他构件不同。</translation>
    </message>
    <message>
        <source>It keeps the contract “%1”. States explored: %2.</source>
        <translation>它遵守契约“%1”。已探索状态：%2。</translation>
    </message>
    <message>
        <source>%1, turned and mirrored</source>
        <translation>%1（旋转与镜像）</translation>
    </message>
    <message>
        <source>It passes the same check in each of the %1 ways in which a level can hold it, with the corridors that lead to it.</source>
        <translation>在关卡中可能的 %1 种摆法下，连同通向它的走廊，它都通过了同样的检查。</translation>
    </message>
    <message>
        <source>The goal&apos;s room needs exactly one port, on its border.</source>
        <translation>终点房间需要恰好一个端口，位于其边界上。</translation>
    </message>
    <message>
        <source>The player can win in the goal&apos;s room, whichever way it faces, and cannot win while it is walled off.</source>
        <translation>无论终点房间朝向如何，玩家都能在其中获胜；房间被墙封住时则不能。</translation>
    </message>
    <message>
        <source>No corridors could be led to its ports. Keep a wall between any two ports, and keep them out of the corners.</source>
        <translation>无法把走廊接到它的端口。请在任意两个端口之间留一堵墙，并避开角落。</translation>
    </message>
    <message>
        <source>The kit is no proof yet, so nothing is built. %1: %2</source>
        <translation>该套件还不构成证明，因此不会搭建任何内容。%1：%2</translation>
    </message>
    <message>
        <source>%1 (your kit)</source>
        <translation>%1（你的套件）</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>A room with one port, in which the level is won. If you draw none, a small one is found for you.</source>
        <translation>只有一个端口的房间，关卡在此获胜。如果你不画，会自动找一个小的。</translation>
    </message>
    <message>
        <source>We reduce from the truth of quantified Boolean formulas in conjunctive normal form. The formula first becomes a network: gadgets, drawn as boxes, whose ports are joined by wires. A diode is a one-way passage. A crossover has two passages that cross and do not meet. An open-close door has three passages: walking the first opens the second, and walking the third closes it. A lane is a path of wires and such passages.</source>
        <translation>我们从合取范式量化布尔公式的真假问题归约。公式先变成网络：构件画成方框，端口用连线相连。二极管是单向通道。交叉有两条相交而不相通的通道。开关门有三条通道：走第一条打开第二条，走第三条关闭它。通路是由连线和这些通道组成的路径。</translation>
    </message>
    <message>
        <source>Each occurrence of a literal gets an open-close door, which starts closed. Each variable has a true and a false lane, which cannot be walked back. A lane opens the doors of the literals that it makes true, and closes the others. A clause can be passed exactly if one of its doors is open. An existential variable lets the player choose a lane. A universal one offers only the true lane at first. The player who comes back from the clauses can go on towards the goal only through a door that the false lane opens, and that closes behind. So by induction on the prefix, the goal can be reached exactly if the formula is true.</source>
        <translation>文字每出现一次就有一扇开关门，起初关闭。每个变量有真、假两条不能回头的通路。通路打开它使之为真的文字的门，关闭其余的门。当且仅当子句的某扇门开着，才能通过该子句。存在变量让玩家选择通路；全称变量起初只提供“真”通路。从子句返回的玩家只能通过一扇门继续走向终点，这扇门由“假”通路打开，并在身后关闭。于是对前缀归纳可知，当且仅当公式为真，才能到达终点。</translation>
    </message>
    <message>
        <source>Wherever two wires of the drawing cross, a crossover is put in. That makes the network planar. It allows no new play, and keeps the intended one.</source>
        <translation>图中每处两条连线相交的地方都放入一个交叉，使网络成为平面的。这不会带来新的走法，并保留了预期的走法。</translation>
    </message>
    <message>
        <source>Each gadget of the network becomes a copy of its drawing, and each wire a corridor. Nothing but the player leaves a gadget, and no rule reaches through a wall, so copies do not act on each other. A winning play of the level is therefore a sequence of visits that the contracts allow, and it ends in the goal&apos;s room. Conversely, each solution of the network can be played so that every gadget ends as the goal needs it. The level has polynomial size, and is built in polynomial time.</source>
        <translation>网络中的每个构件变成其图样的副本，每条连线变成走廊。除玩家外没有东西能离开构件，也没有规则能穿墙，因此各副本互不影响。所以关卡的获胜走法是契约允许的访问序列，并结束于终点房间。反之，网络的每个解都可以走得使每个构件最终符合目标的要求。关卡大小是多项式的，并在多项式时间内建成。</translation>
    </message>
    <message>
        <source>Deciding whether a quantified Boolean formula is true is PSPACE-complete.</source>
        <translation>判定量化布尔公式是否为真是 PSPACE 完全的。</translation>
    </message>
    <message>
        <source>One self-closing door</source>
        <translation>一扇自闭门</translation>
    </message>
    <message>
        <source>It is PSPACE-hard to decide whether a level of %1 can be solved.</source>
        <translation>判定 %1 的关卡是否可解是 PSPACE 困难的。</translation>
    </message>
    <message>
        <source>The idea that one self-closing door is enough is the cited paper&apos;s. The proof here does not rely on that paper&apos;s constructions.</source>
        <translation>“一扇自闭门就够了”这一想法来自所引论文。这里的证明不依赖该论文的构造。</translation>
    </message>
    <message>
        <source>Each diode, crossover and open-close door that the kit lacks is replaced by a planar network of self-closing doors, which allows exactly the same sequences of visits.</source>
        <translation>套件中缺少的二极管、交叉和开关门，都换成允许完全相同访问序列的平面自闭门网络。</translation>
    </message>
    <message>
        <source>A visit to its button opens it. It can then be passed once, in one direction, and closes behind the player.</source>
        <translation>访问按钮会开门。之后可以单向通过一次，门在玩家身后关闭。</translation>
    </message>
    <message>
        <source>Two ways that cross. Without one, each crossing takes about a dozen doors.</source>
        <translation>两条相交的路。没有它，每处交叉约需十二扇门。</translation>
    </message>
    <message>
        <source>A passage in one direction. More than half of all doors serve only as that.</source>
        <translation>单向通道。一半以上的门只起这个作用。</translation>
    </message>
    <message>
        <source>Doors and plates</source>
        <translation>门与压板</translation>
    </message>
    <message>
        <source>In the cited theorem a plate works its door from afar. Here both plates lie beside their door, and corridors come to them, which is why a crossover is needed.</source>
        <translation>在所引定理中，压板可以远距离控制门。这里两块压板都在门旁，由走廊通向它们，所以需要交叉。</translation>
    </message>
    <message>
        <source>Door with two plates</source>
        <translation>带两块压板的门</translation>
    </message>
    <message>
        <source>Three one-way tunnels: one over a plate that opens the door, one through the door, and one over a plate that closes it.</source>
        <translation>三条单向通道：一条经过开门的压板，一条穿过门，一条经过关门的压板。</translation>
    </message>
    <message>
        <source>Two ways that cross, and that nobody can change between.</source>
        <translation>两条相交且无法互换的路。</translation>
    </message>
    <message>
        <source>A passage in one direction, so that a value cannot be taken back.</source>
        <translation>单向通道，使赋值无法收回。</translation>
    </message>
    <message>
        <source>Locations and single-use paths</source>
        <translation>地点与一次性路径</translation>
    </message>
    <message>
        <source>It is NP-hard to decide whether a level of %1 can be solved.</source>
        <translation>判定 %1 的关卡是否可解是 NP 困难的。</translation>
    </message>
    <message>
        <source>Deciding whether a planar graph of degree 3 has a Hamiltonian cycle is NP-complete.</source>
        <translation>判定 3 度平面图是否有哈密顿回路是 NP 完全的。</translation>
    </message>
    <message>
        <source>Each node but the first becomes a location, and each edge a single-use path. A second visit to a location would use its third path, and leave no way out. The goal lies behind one more path, at the start. So the player can win exactly by walking a Hamiltonian cycle.</source>
        <translation>除第一个以外的每个节点变成地点，每条边变成一次性路径。第二次访问某地点会用掉它的第三条路而无法离开。终点在起点处另一条路之后。所以玩家获胜当且仅当走出一条哈密顿回路。</translation>
    </message>
    <message>
        <source>A place where three ways meet, and without a visit to which the level cannot be won.</source>
        <translation>三条路汇合的地方，不访问它就无法赢得关卡。</translation>
    </message>
    <message>
        <source>Single-use path</source>
        <translation>一次性路径</translation>
    </message>
    <message>
        <source>A passage that can be crossed once, in either direction, and then never again.</source>
        <translation>可沿任一方向通过一次、此后再也不能通过的通道。</translation>
    </message>
    <message>
        <source>Deciding whether one edge of a graph of AND and OR vertices can ever be reversed is PSPACE-complete. Letting a walking player make the flips is our own step.</source>
        <translation>判定由与、或顶点组成的图中某条边能否被翻转是 PSPACE 完全的。让行走的玩家来翻转是我们自己的一步。</translation>
    </message>
    <message>
        <source>Each vertex has a tunnel for each of its edges, and each edge is a corridor between two tunnels. A hall joins their other ends. The player can enter an edge only at the vertex that it points to, and only if that vertex can spare it. Leaving at the other end flips it. The goal lies at the edge in question, so it can be reached exactly if that edge can be reversed.</source>
        <translation>每个顶点的每条边各有一条通道，每条边是两条通道之间的走廊，大厅连接通道的另一端。玩家只能从边所指向的顶点进入该边，且该顶点必须可以不需要它。从另一端离开即翻转该边。终点位于目标边上，所以当且仅当该边能被翻转，才能到达终点。</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>边</translation>
    </message>
    <message>
        <source>An edge is a corridor. Draw a stretch of it that another corridor crosses, both ways, without meeting it.</source>
        <translation>边是一条走廊。请画出其中一段，让另一条走廊双向跨过而不与它相通。</translation>
    </message>
    <message>
        <source>Three tunnels, each of which is walked in and back in turn. The third is never walked in together with another.</source>
        <translation>三条通道，每条都交替地走进、走回。第三条不能与其他任何一条同时处于走进状态。</translation>
    </message>
    <message>
        <source>Three tunnels, each of which is walked in and back in turn. They are never all walked in at once.</source>
        <translation>三条通道，每条都交替地走进、走回。三条不能同时处于走进状态。</translation>
    </message>
    <message>
        <source>Solid wall</source>
        <translation>实心墙</translation>
    </message>
    <message>
        <source>The level begins as solid wall, and keeps the arrangement of the network. From afar it is shown as a diagram. Zoom in to see its cells.</source>
        <translation>关卡起初是实心墙，并保持网络的布局。远看时显示为示意图，放大可看到格子。</translation>
    </message>
    <message>
        <source>%1, copies: %2</source>
        <translation>%1，副本：%2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Corridors</source>
        <translation>走廊</translation>
    </message>
    <message>
        <source>Each wire becomes a corridor. Nothing but the player can leave a gadget, so no corridor is ever blocked.</source>
        <translation>每条连线变成走廊。除玩家外没有东西能离开构件，所以走廊永远不会被堵。</translation>
    </message>
    <message>
        <source>A place where corridors meet</source>
        <translation>走廊汇合处</translation>
    </message>
    <message>
        <source>The level can be won only in the goal&apos;s room. So it can be solved exactly if the network can.</source>
        <translation>关卡只能在终点房间获胜。所以当且仅当网络可解，关卡才可解。</translation>
    </message>
    <message>
        <source>A level can be won without a visit to it. Put something there that the goal needs.</source>
        <translation>不访问它也能赢得关卡。请在那里放上目标所需的东西。</translation>
    </message>
    <message>
        <source>It holds something that the goal needs, but a solution need not visit every copy of it.</source>
        <translation>它含有目标所需的东西，但一个解未必访问它的每个副本。</translation>
    </message>
    <message>
        <source>It keeps its contract, but no way of playing its visits always leaves it both ready for the next, and as the level&apos;s goal needs it.</source>
        <translation>它遵守契约，但没有一种走法能保证每次访问后既为下一次做好准备，又符合关卡目标的要求。</translation>
    </message>
    <message>
        <source>Walking along a corridor changes more than the player, or ends the level.</source>
        <translation>沿走廊行走会改变玩家以外的东西，或使关卡结束。</translation>
    </message>
    <message>
        <source>A move in a corridor does not always take the player just one cell on, so it could miss a junction.</source>
        <translation>走廊中的一步并不总是让玩家恰好前进一格，因此可能错过岔口。</translation>
    </message>
    <message>
        <source>No player walks through the gadgets of this game.</source>
        <translation>此游戏中没有玩家穿行于构件。</translation>
    </message>
    <message>
        <source>The player cannot win in this room.</source>
        <translation>玩家无法在这个房间获胜。</translation>
    </message>
    <message>
        <source>A level could be won without getting to this room.</source>
        <translation>不到达这个房间也可能赢得关卡。</translation>
    </message>
    <message>
        <source>No dead end with one or two pieces wins a level. Draw a room with one port, in which the player can win.</source>
        <translation>只放一两个棋子的死胡同都无法赢得关卡。请画一个只有一个端口、玩家能在其中获胜的房间。</translation>
    </message>
    <message>
        <source>The player cannot walk a corridor in every direction.</source>
        <translation>玩家无法沿每个方向走过走廊。</translation>
    </message>
</context>
<context>
    <name>puzzlescript</name>
    <message>
        <source>%1 and %2 are in one layer, so no cell can hold both.</source>
        <translation>%1 和 %2 在同一层，因此不能同在一格。</translation>
    </message>
    <message>
        <source>This rule still asks for “again” after %1 turns, so the move was given up.</source>
        <translation>这条规则在 %1 个回合后仍要求“again”，因此放弃了这一步。</translation>
    </message>
    <message>
        <source>These rules still changed the board after %1 passes, and were stopped.</source>
        <translation>这些规则在 %1 遍之后仍在改变棋盘，已被停止。</translation>
    </message>
    <message>
        <source>This rule matches so often that the move was given up.</source>
        <translation>这条规则匹配次数太多，因此放弃了这一步。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>空</translation>
    </message>
    <message>
        <source>A cell whose background a rule has taken away.</source>
        <translation>背景被规则移除的格子。</translation>
    </message>
    <message>
        <source>The object %1. It clears its cell.</source>
        <translation>物体 %1。它会清空所在的格子。</translation>
    </message>
    <message>
        <source>What lies under everything else.</source>
        <translation>位于其他一切之下的东西。</translation>
    </message>
    <message>
        <source>%1 has a layer to itself, so it can share a cell with anything.</source>
        <translation>%1 独占一层，因此可以与任何东西同在一格。</translation>
    </message>
    <message>
        <source>%1 never shares a cell with: %2.</source>
        <translation>%1 不会与这些同在一格：%2。</translation>
    </message>
    <message>
        <source>no %1 is left</source>
        <translation>没有剩下 %1</translation>
    </message>
    <message>
        <source>there is some %1</source>
        <translation>存在某个 %1</translation>
    </message>
    <message>
        <source>every %1 is anywhere</source>
        <translation>每个 %1 在任意位置</translation>
    </message>
    <message>
        <source>no %1 is on any %2</source>
        <translation>没有 %1 在 %2 上</translation>
    </message>
    <message>
        <source>some %1 is on some %2</source>
        <translation>某个 %1 在某个 %2 上</translation>
    </message>
    <message>
        <source>every %1 is on some %2</source>
        <translation>每个 %1 都在某个 %2 上</translation>
    </message>
    <message>
        <source>Move with the arrow keys or by clicking. Space is the action key.</source>
        <translation>用方向键或点击移动。空格是动作键。</translation>
    </message>
    <message>
        <source>Move with the arrow keys or by clicking.</source>
        <translation>用方向键或点击移动。</translation>
    </message>
    <message>
        <source>You win when: %1.</source>
        <translation>获胜条件：%1。</translation>
    </message>
    <message>
        <source>A rule that says “win” ends the level.</source>
        <translation>写有“win”的规则会结束关卡。</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>自己的游戏</translation>
    </message>
    <message>
        <source>Write rules in PuzzleScript, or open a file of them. Then play, solve and check gadgets.</source>
        <translation>用 PuzzleScript 编写规则或打开规则文件，然后游玩、求解并检查构件。</translation>
    </message>
    <message>
        <source>Solve searches for a way to win, knowing only the level and the rules.</source>
        <translation>求解只根据关卡和规则寻找获胜的方法。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>The level is won!</source>
        <translation>过关！</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Stuck: no move is left.</source>
        <translation>卡住了：无步可走。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入次数</translation>
    </message>
    <message>
        <source>The LEVELS section has %1 entries, counted from 0.</source>
        <translation>LEVELS 一节有 %1 项，从 0 开始计数。</translation>
    </message>
    <message>
        <source>Entry %1 of the LEVELS section is a message, and no level.</source>
        <translation>LEVELS 一节的第 %1 项是消息，不是关卡。</translation>
    </message>
    <message>
        <source>The file has no level, so a new one is opened.</source>
        <translation>文件中没有关卡，因此打开一个新关卡。</translation>
    </message>
    <message>
        <source>The cell (%1, %2) has no background, which a level in a rule file cannot say.</source>
        <translation>格子 (%1, %2) 没有背景，规则文件中的关卡无法表示这一点。</translation>
    </message>
    <message>
        <source>The position was reached in play. In the file it is the start of a level.</source>
        <translation>此局面是游玩中到达的。在文件中它是关卡的起点。</translation>
    </message>
    <message>
        <source>PuzzleScript</source>
        <translation>PuzzleScript</translation>
    </message>
    <message>
        <source>The rules have no object “%1”.</source>
        <translation>规则中没有物体“%1”。</translation>
    </message>
    <message>
        <source>With these rules, a row holds only these symbols: %1</source>
        <translation>按这些规则，一行只能含这些符号：%1</translation>
    </message>
    <message>
        <source>This cell has two objects in one layer.</source>
        <translation>此格在同一层有两个物体。</translation>
    </message>
    <message>
        <source>A move is up, down, left, right, action or tick.</source>
        <translation>一步是 up、down、left、right、action 或 tick。</translation>
    </message>
    <message>
        <source>The rule on line %1 leaves something to chance. Such a game can be played, but no search or check can say what will happen in it.</source>
        <translation>第 %1 行的规则含有随机成分。这样的游戏可以玩，但搜索和检查都无法断定其中会发生什么。</translation>
    </message>
    <message>
        <source>With so many objects and layers, a board can have at most %1 cells.</source>
        <translation>物体和层这么多时，棋盘最多只能有 %1 格。</translation>
    </message>
    <message>
        <source>The level has no player.</source>
        <translation>关卡中没有玩家。</translation>
    </message>
    <message>
        <source>The rules have no win condition, so no level can be won.</source>
        <translation>规则没有获胜条件，因此任何关卡都赢不了。</translation>
    </message>
    <message>
        <source>The level is won already.</source>
        <translation>关卡已经获胜。</translation>
    </message>
    <message>
        <source>Blank: walk to the exit</source>
        <translation>空白：走到出口</translation>
    </message>
    <message>
        <source>Push crates into pits</source>
        <translation>把箱子推进坑里</translation>
    </message>
    <message>
        <source>Pull crates</source>
        <translation>拉箱子</translation>
    </message>
    <message>
        <source>Slide on ice</source>
        <translation>冰上滑行</translation>
    </message>
    <message>
        <source>Roll snowballs</source>
        <translation>滚雪球</translation>
    </message>
    <message>
        <source>What is left of the arrow is looked for, and becomes what is right of it. Here a Key vanishes from the Player&apos;s cell.</source>
        <translation>查找箭头左边的内容，并把它变成右边的内容。这里 Key 从 Player 所在的格子消失。</translation>
    </message>
    <message>
        <source>A bar parts two neighbouring cells, and &gt; means “is about to move this way”. Here the Player pushes a Crate, in any direction.</source>
        <translation>竖线分隔两个相邻的格子，&gt; 表示“即将朝此方向移动”。这里 Player 朝任意方向推动 Crate。</translation>
    </message>
    <message>
        <source>A direction in front limits the rule to it, and cancel forbids the move. Here nobody walks leftward onto a Gate.</source>
        <translation>前面的方向把规则限定于该方向，cancel 禁止这一步。这里谁也不能向左走上 Gate。</translation>
    </message>
    <message>
        <source>A late rule runs after everything has moved, and “no” asks for an absence. Here a Crate fills a Pit.</source>
        <translation>late 规则在一切移动之后运行，“no”要求某物不存在。这里 Crate 填平 Pit。</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>tick</source>
        <translation>节拍</translation>
    </message>
    <message>
        <source>restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>push %1</source>
        <translation>向%1推</translation>
    </message>
    <message>
        <source>The way is blocked.</source>
        <translation>路被挡住了。</translation>
    </message>
    <message>
        <source>No walk leads there. To push or use something, walk next to it first.</source>
        <translation>走不到那里。要推动或使用某物，请先走到它旁边。</translation>
    </message>
    <message>
        <source>A check needs a plain corridor between the ports. Under these rules there is none: walking between walls changes more than the player, or ends the level.</source>
        <translation>检查需要端口之间有普通走廊。按这些规则不存在这样的走廊：在墙之间行走会改变玩家以外的东西，或者结束关卡。</translation>
    </message>
    <message>
        <source>A check needs a corridor on which the player can get to every port. Under these rules the player cannot walk round the gadget, as when there is gravity.</source>
        <translation>检查需要一条能让玩家到达每个端口的走廊。按这些规则玩家无法绕构件行走，例如有重力时。</translation>
    </message>
    <message>
        <source>a → b enters by a and leaves by b, and a → a turns back.</source>
        <translation>a → b 表示从 a 进、从 b 出，a → a 表示折返。</translation>
    </message>
    <message>
        <source>That wins the level inside the gadget.</source>
        <translation>这会在构件内部赢得关卡。</translation>
    </message>
    <message>
        <source>Every play was explored by the game&apos;s rules, with a corridor that joins the ports. Nothing but the player leaves.</source>
        <translation>已按游戏规则探索了所有走法，端口之间由走廊相连。除玩家外没有东西离开。</translation>
    </message>
    <message>
        <source>Only plays count after which the level can still be won.</source>
        <translation>只计入之后仍能赢得关卡的走法。</translation>
    </message>
    <message>
        <source>The rule on line %1 acts at a distance. Alone the gadget keeps its contract, but in a level that rule could tie it to another part.</source>
        <translation>第 %1 行的规则会远程起作用。构件单独时遵守契约，但在关卡中该规则可能把它与别的部分联系起来。</translation>
    </message>
    <message>
        <source>A gadget needs walls. Add an object called Wall to the rules.</source>
        <translation>构件需要墙。请在规则中添加名为 Wall 的物体。</translation>
    </message>
    <message>
        <source>A gadget holds no player: the check brings its own. Select this one, and press Delete.</source>
        <translation>构件中不放玩家：检查会自带一个。请选中它并按 Delete。</translation>
    </message>
    <message>
        <source>With this line, the rules stand for more than %1 cases, or more than %2 terms. Each property and each word like “moving” multiplies a rule.</source>
        <translation>加上这一行，规则展开后超过 %1 种情形或 %2 个项。每个属性以及“moving”之类的词都会使规则成倍增加。</translation>
    </message>
    <message>
        <source>The left of the arrow does not tell which way %1 moves on the right.</source>
        <translation>箭头左边没有说明右边的 %1 朝哪个方向移动。</translation>
    </message>
    <message>
        <source>%1 is one of several objects, and the left of the arrow does not tell which one is meant on the right.</source>
        <translation>%1 是多个物体之一，而箭头左边没有说明右边指的是哪一个。</translation>
    </message>
    <message>
        <source>The section %1 cannot come after %2.</source>
        <translation>%1 一节不能位于 %2 之后。</translation>
    </message>
    <message>
        <source>This comment is never closed, so the rest of the file is left out.</source>
        <translation>此注释没有结束，因此文件的其余部分被忽略。</translation>
    </message>
    <message>
        <source>This “)” closes no comment.</source>
        <translation>这个“)”没有对应的注释。</translation>
    </message>
    <message>
        <source>A rule file needs a line that says %1.</source>
        <translation>规则文件需要有一行写着 %1。</translation>
    </message>
    <message>
        <source>realtime_interval needs a number of seconds.</source>
        <translation>realtime_interval 需要一个秒数。</translation>
    </message>
    <message>
        <source>“%1” is not a setting, and is left out.</source>
        <translation>“%1”不是设置项，已忽略。</translation>
    </message>
    <message>
        <source>“%1” is defined twice. Capitals make no difference.</source>
        <translation>“%1”定义了两次。大小写不作区分。</translation>
    </message>
    <message>
        <source>A rule file can have at most %1 names.</source>
        <translation>规则文件最多可有 %1 个名称。</translation>
    </message>
    <message>
        <source>A rule file can have at most %1 objects.</source>
        <translation>规则文件最多可有 %1 个物体。</translation>
    </message>
    <message>
        <source>“%1” is not a colour. The line under the name %2 lists its colours, such as red or #ff8800.</source>
        <translation>“%1”不是颜色。名称 %2 下面的一行列出它的颜色，如 red 或 #ff8800。</translation>
    </message>
    <message>
        <source>A sprite has 5 rows of 5 digits or dots.</source>
        <translation>图案有 5 行，每行 5 个数字或点。</translation>
    </message>
    <message>
        <source>%1 has no colour number %2. The first one is number 0.</source>
        <translation>%1 没有第 %2 号颜色。第一种颜色是 0 号。</translation>
    </message>
    <message>
        <source>%1 needs a line with its colours.</source>
        <translation>%1 需要一行颜色。</translation>
    </message>
    <message>
        <source>A line of the legend reads “A = B”, “A = B and C” or “A = B or C”.</source>
        <translation>图例的一行写作“A = B”“A = B and C”或“A = B or C”。</translation>
    </message>
    <message>
        <source>“and” and “or” cannot be mixed, as they are through %1.</source>
        <translation>“and”和“or”不能混用，而 %1 造成了混用。</translation>
    </message>
    <message>
        <source>A rule file can have at most %1 layers.</source>
        <translation>规则文件最多可有 %1 层。</translation>
    </message>
    <message>
        <source>%1 is several objects in one cell, so it cannot be in one layer.</source>
        <translation>%1 是同一格中的多个物体，因此不能放在一层。</translation>
    </message>
    <message>
        <source>Every game needs something that is called %1.</source>
        <translation>每个游戏都需要名为 %1 的东西。</translation>
    </message>
    <message>
        <source>%1 is in no layer. Add it under COLLISIONLAYERS.</source>
        <translation>%1 不在任何层中。请把它加到 COLLISIONLAYERS 下。</translation>
    </message>
    <message>
        <source>All kinds of Background must be in one layer.</source>
        <translation>所有种类的 Background 必须在同一层。</translation>
    </message>
    <message>
        <source>A win condition reads “all A on B”, “some A”, “some A on B”, “no A” or “no A on B”.</source>
        <translation>获胜条件写作“all A on B”“some A”“some A on B”“no A”或“no A on B”。</translation>
    </message>
    <message>
        <source>A rule file can have at most %1 win conditions.</source>
        <translation>规则文件最多可有 %1 个获胜条件。</translation>
    </message>
    <message>
        <source>The LEGEND does not say what “%1” stands for.</source>
        <translation>LEGEND 没有说明“%1”代表什么。</translation>
    </message>
    <message>
        <source>“%1” cannot be in a level: it is a choice, or has two objects in one layer.</source>
        <translation>“%1”不能用于关卡：它是一个选择，或在同一层有两个物体。</translation>
    </message>
    <message>
        <source>A row of a level has no blanks in it.</source>
        <translation>关卡的一行中不能有空格。</translation>
    </message>
    <message>
        <source>This row is not as long as the level&apos;s first. It is cut, or filled up with its last symbol.</source>
        <translation>此行与关卡第一行长度不同。它会被截短，或用最后一个符号补齐。</translation>
    </message>
    <message>
        <source>The levels of a rule file can have at most %1 cells.</source>
        <translation>规则文件的关卡最多可有 %1 格。</translation>
    </message>
    <message>
        <source>A rule file can have at most %1 MB.</source>
        <translation>规则文件最大为 %1 MB。</translation>
    </message>
    <message>
        <source>Nothing is called “%1”. Define it under OBJECTS or LEGEND.</source>
        <translation>没有叫“%1”的东西。请在 OBJECTS 或 LEGEND 下定义它。</translation>
    </message>
    <message>
        <source>A rule reads “[ A | B ] -&gt; [ C | D ]”.</source>
        <translation>规则写作“[ A | B ] -&gt; [ C | D ]”。</translation>
    </message>
    <message>
        <source>The rule ends too soon.</source>
        <translation>规则不完整。</translation>
    </message>
    <message>
        <source>“%1” cannot be here.</source>
        <translation>“%1”不能出现在这里。</translation>
    </message>
    <message>
        <source>A direction counts only at the start of a rule, so this one is left out.</source>
        <translation>方向只在规则开头有效，因此这个被忽略。</translation>
    </message>
    <message>
        <source>The name of an object must follow “%1”.</source>
        <translation>“%1”后面必须是物体的名称。</translation>
    </message>
    <message>
        <source>Put a blank between the arrow and the name in “%1”.</source>
        <translation>请在“%1”的箭头和名称之间加一个空格。</translation>
    </message>
    <message>
        <source>“no” cannot go with %1, which is defined with “and”.</source>
        <translation>“no”不能用于以“and”定义的 %1。</translation>
    </message>
    <message>
        <source>Both sides of the arrow need the same brackets, with as many cells and with “...” in the same places.</source>
        <translation>箭头两边需要相同的方括号，格数相同，“...”的位置也相同。</translation>
    </message>
    <message>
        <source>“...” stands alone between two other cells, at most twice in a bracket.</source>
        <translation>“...”单独位于另外两格之间，每个方括号内最多两次。</translation>
    </message>
    <message>
        <source>Chance can only be on the right of the arrow.</source>
        <translation>随机只能出现在箭头右边。</translation>
    </message>
    <message>
        <source>A late rule runs after everything has moved, so it cannot speak of movement.</source>
        <translation>late 规则在一切移动之后运行，因此不能涉及移动。</translation>
    </message>
    <message>
        <source>Each startloop needs one endloop after it, and loops cannot be nested.</source>
        <translation>每个 startloop 之后需要一个 endloop，且循环不能嵌套。</translation>
    </message>
    <message>
        <source>“+” joins a rule to the one above it, and there is none.</source>
        <translation>“+”把规则接到上一条规则，但上面没有规则。</translation>
    </message>
    <message>
        <source>A bracket is still open at the arrow, so this rule is left out.</source>
        <translation>到箭头处仍有方括号未闭合，因此这条规则被忽略。</translation>
    </message>
    <message>
        <source>No solution was found, but a move could not be followed to its end. %1</source>
        <translation>没有找到解，但有一步无法追踪到结束。%1</translation>
    </message>
    <message>
        <source>It ruled out those in which the rules leave no way to bring each piece to a goal of its own.</source>
        <translation>排除的是按规则无法把每个棋子送到各自目标的那些状态。</translation>
    </message>
    <message>
        <source>A name is one word of two or more letters and digits.</source>
        <translation>名称是由两个或更多字母和数字组成的一个词。</translation>
    </message>
    <message>
        <source>The name “%1” is taken already.</source>
        <translation>名称“%1”已被使用。</translation>
    </message>
    <message>
        <source>Lies on the floor, and has no rule yet</source>
        <translation>位于地面，暂无规则</translation>
    </message>
    <message>
        <source>Lies on the floor, and cannot be entered leftward</source>
        <translation>位于地面，不能向左走入</translation>
    </message>
    <message>
        <source>Stands in the way, and has no rule yet</source>
        <translation>挡路，暂无规则</translation>
    </message>
    <message>
        <source>Stands in the way, and can be pushed</source>
        <translation>挡路，可以推动</translation>
    </message>
    <message>
        <source>That move changed nothing: the way is blocked.</source>
        <translation>这一步没有改变任何东西：路被挡住了。</translation>
    </message>
    <message>
        <source>The rule on line %1 can reach through a wall, and so from one corridor of a level into the next.</source>
        <translation>第 %1 行的规则可以穿墙，从而从关卡的一条走廊影响到另一条。</translation>
    </message>
    <message>
        <source>A restart or a checkpoint acts on all gadgets of a level at once.</source>
        <translation>重新开始或存档点会同时作用于关卡的所有构件。</translation>
    </message>
    <message>
        <source>Two win conditions can each be met in one place, so two gadgets together might win a level.</source>
        <translation>两个获胜条件可以各在一处满足，因此两个构件合起来可能赢得关卡。</translation>
    </message>
    <message>
        <source>Both sides of the arrow need equally many cells, parted by “|”. Here the left has %1, and the right %2.</source>
        <translation>箭头两侧的格数必须相同，用“|”分隔。这里左侧有 %1 格，右侧有 %2 格。</translation>
    </message>
    <message>
        <source>First mend the section COLLISIONLAYERS, which lacks a layer.</source>
        <translation>请先修正 COLLISIONLAYERS 部分，它缺少一个图层。</translation>
    </message>
</context>
<context>
    <name>reduce</name>
    <message>
        <source>The formula has this form already.</source>
        <translation>公式已是这种形式。</translation>
    </message>
    <message>
        <source>The same variable as before</source>
        <translation>与之前相同的变量</translation>
    </message>
    <message>
        <source>Clause</source>
        <translation>子句</translation>
    </message>
    <message>
        <source>Literal</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Prenex form</source>
        <translation>前束范式</translation>
    </message>
    <message>
        <source>Every quantifier moves to the front, so that the variables can be set one after another. One that passes a negation turns into its opposite, and variables that would clash get new names.</source>
        <translation>所有量词都移到最前面，以便逐个为变量赋值。越过否定的量词变为相反的量词，会冲突的变量则改用新名称。</translation>
    </message>
    <message>
        <source>A renamed copy of a bound variable</source>
        <translation>约束变量改名后的副本</translation>
    </message>
    <message>
        <source>CNF</source>
        <translation>CNF</translation>
    </message>
    <message>
        <source>Gadgets test one clause at a time, so the matrix becomes an and of ors. Small parts are multiplied out. A part that would grow too much is named by a new existential variable instead.</source>
        <translation>构件一次测试一个子句，因此母式变为析取式的合取。较小的部分直接展开。会膨胀过多的部分则用新的存在变量来命名。</translation>
    </message>
    <message>
        <source>A new variable that names a part of the matrix</source>
        <translation>为母式的一部分命名的新变量</translation>
    </message>
    <message>
        <source>DNF</source>
        <translation>DNF</translation>
    </message>
    <message>
        <source>Width 3</source>
        <translation>宽度为 3</translation>
    </message>
    <message>
        <source>Each long clause is cut into clauses of three literals. A new innermost existential variable links each part to the next: it can excuse either of the two, but not both.</source>
        <translation>每个长子句被切成若干含三个文字的子句。相邻两部分由一个新的最内层存在变量连接：它能满足其中任一个，但不能同时满足两个。</translation>
    </message>
    <message>
        <source>A new variable that links two parts of a long clause</source>
        <translation>连接长子句两个部分的新变量</translation>
    </message>
    <message>
        <source>Alternating prefix</source>
        <translation>交替前缀</translation>
    </message>
    <message>
        <source>Players take turns, so the prefix must read ∃∀∃…∃. Variables that occur in no clause fill the gaps; their values change nothing.</source>
        <translation>双方轮流行动，因此前缀必须形如 ∃∀∃…∃。空缺由不出现在任何子句中的变量填补，其取值没有任何影响。</translation>
    </message>
    <message>
        <source>Filler: a variable that occurs nowhere</source>
        <translation>填充：未在任何地方出现的变量</translation>
    </message>
    <message>
        <source>A reduction starts from a position in which no move has been played.</source>
        <translation>归约须从尚未走过任何一步的局面开始。</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>From here the construction offers no way to make that move.</source>
        <translation>从此处起，构造未提供走出该着法的方法。</translation>
    </message>
    <message>
        <source>The source was solved, and the answer carried over by the reduction. This board was not searched.</source>
        <translation>已求解源实例，并通过归约迁移了答案。未搜索此棋盘。</translation>
    </message>
    <message>
        <source>%1 The moves are too many to list within the limits.</source>
        <translation>%1着法太多，无法在上限内列出。</translation>
    </message>
    <message>
        <source>This route is broken on purpose, so nothing carries over.</source>
        <translation>此路线是故意出错的，因此无法迁移任何结论。</translation>
    </message>
    <message>
        <source>Another gadget stands in for a built-in one, so nothing carries over.</source>
        <translation>有内置构件被其他构件替代，因此无法迁移任何结论。</translation>
    </message>
    <message>
        <source>A stand-in for %1 must be of the same game and have %2 ports, in the same order.</source>
        <translation>“%1”的替代构件必须属于同一游戏，且有 %2 个顺序相同的端口。</translation>
    </message>
    <message>
        <source>The stand-in for %1 has an error. %2</source>
        <translation>“%1”的替代构件有错误。%2</translation>
    </message>
    <message>
        <source>A restricted defender announces her values at the start, so every ∃ must come before every ∀.</source>
        <translation>受限防守方在开始时就公布取值，因此所有 ∃ 都必须位于所有 ∀ 之前。</translation>
    </message>
    <message>
        <source>A restricted attacker announces his values at the start, so every ∀ must come before every ∃.</source>
        <translation>受限进攻方在开始时就公布取值，因此所有 ∀ 都必须位于所有 ∃ 之前。</translation>
    </message>
    <message>
        <source>Padded prefix</source>
        <translation>填充后的前缀</translation>
    </message>
    <message>
        <source>Variables that occur in no term are put between equal quantifiers, so that the players alternate as in the paper&apos;s Theorem 4. No choice needs to depend on them, which keeps the winner&apos;s strategy short.</source>
        <translation>在相同的量词之间插入不出现在任何项中的变量，使双方像论文定理 4 中那样交替行动。任何选择都无需依赖这些变量，因此胜方的策略仍然简短。</translation>
    </message>
    <message>
        <source>Tseitin DNF</source>
        <translation>Tseitin DNF</translation>
    </message>
    <message>
        <source>Each clause gets a new innermost universal variable, by which ∀ claims that the clause is false. ∃ wins if nothing is claimed, or a claimed clause has a true literal. So ∀&apos;s last choices need no search: they are read off the clauses.</source>
        <translation>每个子句得到一个新的最内层全称变量，∀ 用它来断言该子句为假。若没有任何断言，或某个被断言的子句含有为真的文字，则 ∃ 获胜。因此 ∀ 最后的选择无需搜索：从子句即可直接读出。</translation>
    </message>
    <message>
        <source>A new variable that claims a clause to be false</source>
        <translation>用于断言某子句为假的新变量</translation>
    </message>
    <message>
        <source>Nothing carries over: the source&apos;s answer is “%1”, but its play on this board does not end so. It stops after move %2.</source>
        <translation>没有可沿用的结论：源实例的答案是“%1”，但其走法在此棋盘上并非如此收场。它在第 %2 步之后中止。</translation>
    </message>
    <message>
        <source>This gadget cannot stand in for %1. %2</source>
        <translation>此构件不能替代 %1。%2</translation>
    </message>
    <message>
        <source>A stand-in is built here. Of the built-in gadget, this would hold: %1</source>
        <translation>此处搭建的是替代构件。对于内置构件，则有：%1</translation>
    </message>
    <message>
        <source>The board as it was saved</source>
        <translation>保存时的棋盘</translation>
    </message>
    <message>
        <source>The file does not hold the steps that built this board. Rebuild it from its source to watch them.</source>
        <translation>文件中没有构造此棋盘的步骤。从它的源重新构造即可观看。</translation>
    </message>
    <message>
        <source>The route does not build this board now, so nothing carries over.</source>
        <translation>该路线现在不再构造此棋盘，因此无可迁移。</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>项</translation>
    </message>
    <message>
        <source>helper</source>
        <translation>辅助</translation>
    </message>
    <message>
        <source>The matrix becomes an or of ands, called terms. With few variables, they are read off its truth table. Otherwise small parts are multiplied out, and a part that would grow too much is named by a new universal variable.</source>
        <translation>母式变成若干“与”的“或”，每个“与”称为项。变量少时，直接从真值表读出。否则把小的部分展开，会膨胀太多的部分用一个新的全称变量命名。</translation>
    </message>
</context>
<context>
    <name>route</name>
    <message>
        <source>Door maze</source>
        <translation>门迷宫</translation>
    </message>
    <message>
        <source>Geography of degree 3</source>
        <translation>度为 3 的地理游戏</translation>
    </message>
    <message>
        <source>Geography</source>
        <translation>地理游戏</translation>
    </message>
    <message>
        <source>Prenex CNF</source>
        <translation>前束 CNF</translation>
    </message>
    <message>
        <source>Prenex DNF</source>
        <translation>前束 DNF</translation>
    </message>
    <message>
        <source>CNF of width 3</source>
        <translation>宽度为 3 的 CNF</translation>
    </message>
    <message>
        <source>Alternating prefix</source>
        <translation>交替前缀</translation>
    </message>
    <message>
        <source>Broken maze: no valve b</source>
        <translation>错误版迷宫：缺少单向阀 b</translation>
    </message>
    <message>
        <source>Broken maze: no valve c</source>
        <translation>错误版迷宫：缺少单向阀 c</translation>
    </message>
    <message>
        <source>Broken maze: no doors at ∃</source>
        <translation>错误版迷宫：∃ 处没有门</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>雪人</translation>
    </message>
    <message>
        <source>Constraint logic</source>
        <translation>约束逻辑</translation>
    </message>
    <message>
        <source>Snowman, by constraint logic</source>
        <translation>雪人（经由约束逻辑）</translation>
    </message>
    <message>
        <source>Broken Snowman: the failed AND</source>
        <translation>错误版雪人：失败的与门</translation>
    </message>
    <message>
        <source>Greedy Spiders</source>
        <translation>贪婪蜘蛛</translation>
    </message>
    <message>
        <source>Planar web</source>
        <translation>平面蛛网</translation>
    </message>
    <message>
        <source>Web, restricted defender</source>
        <translation>蛛网，受限防守方</translation>
    </message>
    <message>
        <source>Web, restricted attacker</source>
        <translation>蛛网，受限进攻方</translation>
    </message>
    <message>
        <source>Hive</source>
        <translation>昆虫棋</translation>
    </message>
    <message>
        <source>Tumbleweed</source>
        <translation>风滚草</translation>
    </message>
    <message>
        <source>Broken web: f as we read the text</source>
        <translation>错误版蛛网：按我们对原文理解的 f</translation>
    </message>
    <message>
        <source>Maze of %1-buttons</source>
        <translation>%1-按钮迷宫</translation>
    </message>
    <message>
        <source>Maze of single-use paths</source>
        <translation>一次性通道迷宫</translation>
    </message>
    <message>
        <source>Maze with tokens to find</source>
        <translation>寻找代币的迷宫</translation>
    </message>
    <message>
        <source>Maze with tokens in stock</source>
        <translation>自带代币的迷宫</translation>
    </message>
    <message>
        <source>Maze with tokens to save</source>
        <translation>积攒代币的迷宫</translation>
    </message>
    <message>
        <source>Maze with keys to find</source>
        <translation>寻找钥匙的迷宫</translation>
    </message>
    <message>
        <source>Maze with keys in stock</source>
        <translation>自带钥匙的迷宫</translation>
    </message>
    <message>
        <source>Maze with keys to save</source>
        <translation>积攒钥匙的迷宫</translation>
    </message>
    <message>
        <source>Maze with one plate per door</source>
        <translation>每门一块压板的迷宫</translation>
    </message>
    <message>
        <source>Maze of plates that open</source>
        <translation>开门压板迷宫</translation>
    </message>
    <message>
        <source>Undirected connectivity</source>
        <translation>无向连通性</translation>
    </message>
    <message>
        <source>Hive with Spider quantifiers</source>
        <translation>带蜘蛛量词的昆虫棋</translation>
    </message>
    <message>
        <source>Network of self-closing doors</source>
        <translation>自闭门网络</translation>
    </message>
    <message>
        <source>Hive without Spiders</source>
        <translation>无蜘蛛的 Hive</translation>
    </message>
    <message>
        <source>Buttons made of plates</source>
        <translation>用压板做的按钮</translation>
    </message>
    <message>
        <source>Prince of Persia without walls</source>
        <translation>无墙的 Prince of Persia</translation>
    </message>
    <message>
        <source>Broken Puzzle Bobble: bare fuses</source>
        <translation>损坏的 Puzzle Bobble：裸露的引线</translation>
    </message>
    <message>
        <source>Schaefer&apos;s game</source>
        <translation>Schaefer 博弈</translation>
    </message>
    <message>
        <source>Broken Schaefer&apos;s game: no earlier keys</source>
        <translation>损坏的 Schaefer 博弈：没有先前的钥匙</translation>
    </message>
    <message>
        <source>Planar web, restricted defender</source>
        <translation>平面蛛网，防守方受限</translation>
    </message>
    <message>
        <source>Planar web, restricted attacker</source>
        <translation>平面蛛网，进攻方受限</translation>
    </message>
    <message>
        <source>Tower defence</source>
        <translation>塔防</translation>
    </message>
</context>
<context>
    <name>schaefer</name>
    <message>
        <source>%1 has a universal quantifier. Schaefer&apos;s game has none: either player may take any variable.</source>
        <translation>%1 带有全称量词。Schaefer 博弈没有全称量词：任一方都可占取任何变量。</translation>
    </message>
    <message>
        <source>Schaefer&apos;s game needs a positive CNF, such as (a | b) &amp; (b | c): clauses of variables, with no negation, no other connective and no inner quantifier.</source>
        <translation>Schaefer 博弈需要正 CNF，如 (a | b) &amp; (b | c)：子句仅由变量组成，没有否定、其他联结词或内层量词。</translation>
    </message>
    <message>
        <source>Clause %1 has the negation of %2. Schaefer&apos;s game needs a positive CNF, in which taking a variable never harms the taker.</source>
        <translation>子句 %1 含有 %2 的否定。Schaefer 博弈需要正 CNF，其中占取变量绝不会对占取者不利。</translation>
    </message>
    <message>
        <source>That is no free variable of the formula.</source>
        <translation>那不是公式中尚未被占的变量。</translation>
    </message>
    <message>
        <source>Schaefer&apos;s Game</source>
        <translation>Schaefer 博弈</translation>
    </message>
    <message>
        <source>Two players take the variables of a formula without negations, in any order. The proof for Tumbleweed starts from it.</source>
        <translation>两名玩家按任意顺序占取一个不含否定的公式中的变量。风滚草的证明由它出发。</translation>
    </message>
    <message>
        <source>Solve decides who wins, and finds the winner&apos;s strategy.</source>
        <translation>“求解”会判定谁胜，并找出胜方的策略。</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红方</translation>
    </message>
    <message>
        <source>Red wins</source>
        <translation>红方胜</translation>
    </message>
    <message>
        <source>Red has won: every clause has a true variable.</source>
        <translation>红方已获胜：每个子句都有真变量。</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>白方胜</translation>
    </message>
    <message>
        <source>White has won: a clause is all false.</source>
        <translation>白方已获胜：有一个子句全为假。</translation>
    </message>
    <message>
        <source>%1 = true</source>
        <translation>%1 = 真</translation>
    </message>
    <message>
        <source>%1 = false</source>
        <translation>%1 = 假</translation>
    </message>
    <message>
        <source>Take a variable and make it true.</source>
        <translation>占取一个变量，使其为真。</translation>
    </message>
    <message>
        <source>Take a variable and make it false.</source>
        <translation>占取一个变量，使其为假。</translation>
    </message>
    <message>
        <source>Click a variable to take it.</source>
        <translation>点击变量即可占取。</translation>
    </message>
    <message>
        <source>%1 is taken already.</source>
        <translation>%1 已被占取。</translation>
    </message>
    <message>
        <source>The open clauses have %1 free variables, and the solver takes at most %2.</source>
        <translation>未决子句中有 %1 个尚未被占的变量，而求解器最多处理 %2 个。</translation>
    </message>
    <message>
        <source>The search tried every reply that can matter, until a clause was lost or the bound of Erdős and Selfridge showed that none can be.</source>
        <translation>搜索尝试了每种可能有影响的应着，直到某个子句失守，或 Erdős–Selfridge 界表明不会有子句失守。</translation>
    </message>
    <message>
        <source>Red moves first, so as many variables are true as false, or one more. After a pass, “to_move” must say whose turn it is.</source>
        <translation>红方先走，所以为真的变量与为假的一样多，或多一个。有人停着后，必须用“to_move”指明轮到谁。</translation>
    </message>
    <message>
        <source>This gadget gives a formula the wrong winner.</source>
        <translation>这个构件使某个公式的胜方出错。</translation>
    </message>
    <message>
        <source>The opening uses up Red&apos;s first move, so that White can choose first.</source>
        <translation>开局用掉红方的第一步，使白方能先选择。</translation>
    </message>
    <message>
        <source>Red opens</source>
        <translation>红方开局</translation>
    </message>
    <message>
        <source>Now it is White&apos;s move, and no choice has been made.</source>
        <translation>现在轮到白方，还没有作出任何选择。</translation>
    </message>
    <message>
        <source>Red chooses in White&apos;s place</source>
        <translation>红方替白方选择</translation>
    </message>
    <message>
        <source>The opening&apos;s clause has no other variable, so Red cannot leave it.</source>
        <translation>开局子句没有别的变量，所以红方不能不管它。</translation>
    </message>
    <message>
        <source>Each of White&apos;s moves is a threat. White ends with the key, and is to move again.</source>
        <translation>白方的每一步都是威胁。最后白方拿到钥匙，并再次轮到它走。</translation>
    </message>
    <message>
        <source>White gives x a value by leaving that value to Red. Then it takes the key, its receipt for having chosen.</source>
        <translation>白方把某个取值留给红方，以此给 x 赋值。然后它拿走钥匙，作为已作选择的凭据。</translation>
    </message>
    <message>
        <source>White makes x true</source>
        <translation>白方使 x 为真</translation>
    </message>
    <message>
        <source>White makes x false</source>
        <translation>白方使 x 为假</translation>
    </message>
    <message>
        <source>White takes the key without choosing</source>
        <translation>白方不作选择就拿钥匙</translation>
    </message>
    <message>
        <source>Red has made x true. So White never holds the key while x is open.</source>
        <translation>红方已使 x 为真。所以 x 未定时白方绝不会持有钥匙。</translation>
    </message>
    <message>
        <source>White takes the sink</source>
        <translation>白方拿耗着变量</translation>
    </message>
    <message>
        <source>Red has the key, and with it every clause of every later ∃.</source>
        <translation>红方有了钥匙，也就有了之后每个 ∃ 的所有子句。</translation>
    </message>
    <message>
        <source>Red grabs the key</source>
        <translation>红方抢钥匙</translation>
    </message>
    <message>
        <source>Red must answer each threat, and so never has time for a key.</source>
        <translation>红方必须应对每个威胁，所以永远没空去拿钥匙。</translation>
    </message>
    <message>
        <source>Red chooses when x is known. The sink then gives the move back to White.</source>
        <translation>红方在 x 已知时选择。随后耗着变量把先手还给白方。</translation>
    </message>
    <message>
        <source>Red gives y a value once White has its guard: the key of y, and the keys of all earlier ∀.</source>
        <translation>白方拿齐 y 的守卫（y 的钥匙和之前所有 ∀ 的钥匙）后，红方给 y 赋值。</translation>
    </message>
    <message>
        <source>Red makes y true</source>
        <translation>红方使 y 为真</translation>
    </message>
    <message>
        <source>Red makes y false</source>
        <translation>红方使 y 为假</translation>
    </message>
    <message>
        <source>White asks for y before choosing x</source>
        <translation>白方未选 x 就要求 y</translation>
    </message>
    <message>
        <source>Red has a key of the guard, and with it every clause of y. It need never choose.</source>
        <translation>红方有了守卫中的一把钥匙，也就有了 y 的所有子句，再也不必选择。</translation>
    </message>
    <message>
        <source>White chooses in Red&apos;s place</source>
        <translation>白方替红方选择</translation>
    </message>
    <message>
        <source>Red waits to see z</source>
        <translation>红方想等着看 z</translation>
    </message>
    <message>
        <source>A value makes two threats at once, so Red cannot wait.</source>
        <translation>拿一个取值会同时造成两个威胁，所以红方不能等。</translation>
    </message>
    <message>
        <source>Red takes the sink</source>
        <translation>红方拿耗着变量</translation>
    </message>
    <message>
        <source>White has chosen y in Red&apos;s place.</source>
        <translation>白方替红方选了 y。</translation>
    </message>
    <message>
        <source>A clause holds the values that make its literals true, and the guards of its ∃ variables. White wins by taking all of one.</source>
        <translation>子句包含使其文字为真的取值，以及其 ∃ 变量的守卫。白方拿下一整个子句就获胜。</translation>
    </message>
    <message>
        <source>Every clause is true</source>
        <translation>每个子句都为真</translation>
    </message>
    <message>
        <source>With x and y true, Red has a value in both clauses.</source>
        <translation>x 和 y 都为真时，红方在两个子句中都有取值。</translation>
    </message>
    <message>
        <source>A clause is false</source>
        <translation>有一个子句为假</translation>
    </message>
    <message>
        <source>With x true and y false, White has both values and both keys of ¬x ∨ y.</source>
        <translation>x 为真而 y 为假时，白方拥有 ¬x ∨ y 的两个取值和两把钥匙。</translation>
    </message>
    <message>
        <source>White takes the value that Red needs</source>
        <translation>白方拿走红方需要的取值</translation>
    </message>
    <message>
        <source>The key that Red gets for it is in the clause too.</source>
        <translation>红方因此得到的钥匙也在这个子句里。</translation>
    </message>
    <message>
        <source>The formula “%1” is false, yet Red wins its game.</source>
        <translation>公式“%1”为假，红方却赢得了它的博弈。</translation>
    </message>
    <message>
        <source>The formula “%1” is true, yet White wins its game.</source>
        <translation>公式“%1”为真，白方却赢得了它的博弈。</translation>
    </message>
    <message>
        <source>A search of each game found that Red wins exactly if the formula is true, for all %1 formulas of one or two clauses under the prefixes %2.</source>
        <translation>对前缀 %2 下含一个或两个子句的全部 %1 个公式，搜索各自的博弈后发现：红方获胜当且仅当公式为真。</translation>
    </message>
    <message>
        <source>Move %1 left the order of the quantifiers, so play no longer stands for the formula&apos;s.</source>
        <translation>第 %1 步偏离了量词的顺序，所以对局不再对应公式的对局。</translation>
    </message>
    <message>
        <source>%1 chooses between %2 and %3. The one that Red gets is the value.</source>
        <translation>%1在 %2 和 %3 之间选择。红方得到的那个就是取值。</translation>
    </message>
    <message>
        <source>In the order of the quantifiers, %1 now takes %2.</source>
        <translation>按量词的顺序，%1现在拿 %2。</translation>
    </message>
    <message>
        <source>The formula for Schaefer&apos;s game would have more than the limit of %1 literals.</source>
        <translation>Schaefer 博弈的公式会超过 %1 个文字的上限。</translation>
    </message>
    <message>
        <source>White takes %2 or %3. That threatens their clause, so Red must take the other, and Red&apos;s one is the value of %1. No ∃ comes later, so no key is needed.</source>
        <translation>白方拿 %2 或 %3。这威胁到它们的子句，所以红方必须拿另一个，红方的那个就是 %1 的取值。后面没有 ∃，所以不需要钥匙。</translation>
    </message>
    <message>
        <source>White takes %2 or %3, and Red must take the other, which is the value of %1. Then White takes the key %4, its receipt for having chosen, and Red must take the sink %5. So it is White&apos;s move again.</source>
        <translation>白方拿 %2 或 %3，红方必须拿另一个，它就是 %1 的取值。然后白方拿钥匙 %4 作为已作选择的凭据，红方必须拿耗着变量 %5。于是又轮到白方。</translation>
    </message>
    <message>
        <source>Red&apos;s first move takes %2 or %3, and that is the value of %1.</source>
        <translation>红方的第一步拿 %2 或 %3，它就是 %1 的取值。</translation>
    </message>
    <message>
        <source>The key %4 and the keys of all earlier ∀ are the guard of %1. Once White has the whole guard, Red must choose: it takes %2 or %3, and that is the value of %1.</source>
        <translation>钥匙 %4 和之前所有 ∀ 的钥匙是 %1 的守卫。白方拿齐守卫后，红方必须选择：它拿 %2 或 %3，那就是 %1 的取值。</translation>
    </message>
    <message>
        <source>White takes the other, and Red must take the sink %5. So it is White&apos;s move again.</source>
        <translation>白方拿另一个，红方必须拿耗着变量 %5。于是又轮到白方。</translation>
    </message>
    <message>
        <source>White takes the other.</source>
        <translation>白方拿另一个。</translation>
    </message>
    <message>
        <source>A formula without negations</source>
        <translation>没有否定的公式</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Red moves first, but has nothing to choose yet. This clause has one variable, so Red must spend its move on that.</source>
        <translation>红方先走，但还没有可选的。这个子句只有一个变量，所以红方必须把这一步花在它上面。</translation>
    </message>
    <message>
        <source>Red&apos;s first move</source>
        <translation>红方的第一步</translation>
    </message>
    <message>
        <source>%2 or %3</source>
        <translation>%2 或 %3</translation>
    </message>
    <message>
        <source>White begins with</source>
        <translation>白方先拿</translation>
    </message>
    <message>
        <source>Red answers</source>
        <translation>红方应以</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The other</source>
        <translation>另一个</translation>
    </message>
    <message>
        <source>White has chosen</source>
        <translation>白方已选择</translation>
    </message>
    <message>
        <source>White has lost its choice</source>
        <translation>白方失去了选择权</translation>
    </message>
    <message>
        <source>Red is in every later guard</source>
        <translation>之后每个守卫中都有红方</translation>
    </message>
    <message>
        <source>Every clause of %1 holds</source>
        <translation>%1 的每个子句都成立</translation>
    </message>
    <message>
        <source>Red has chosen</source>
        <translation>红方已选择</translation>
    </message>
    <message>
        <source>%4, too early</source>
        <translation>%4，过早</translation>
    </message>
    <message>
        <source>An earlier key</source>
        <translation>先前的一把钥匙</translation>
    </message>
    <message>
        <source>%2, %3 or %5</source>
        <translation>%2、%3 或 %5</translation>
    </message>
    <message>
        <source>∃%1: Red chooses</source>
        <translation>∃%1：红方选择</translation>
    </message>
    <message>
        <source>∀%1: White chooses</source>
        <translation>∀%1：白方选择</translation>
    </message>
    <message>
        <source>Red&apos;s if %1 is true</source>
        <translation>%1 为真时归红方</translation>
    </message>
    <message>
        <source>Red&apos;s if %1 is false</source>
        <translation>%1 为假时归红方</translation>
    </message>
    <message>
        <source>The key by which White asks for the value of %1</source>
        <translation>白方用来要求 %1 取值的钥匙</translation>
    </message>
    <message>
        <source>The key: White&apos;s receipt for choosing %1</source>
        <translation>钥匙：白方选定 %1 的凭据</translation>
    </message>
    <message>
        <source>The sink of %1, which uses up a move of Red&apos;s</source>
        <translation>%1 的耗着变量，用掉红方的一步</translation>
    </message>
    <message>
        <source>Makes Red take a value of %1</source>
        <translation>迫使红方拿 %1 的一个取值</translation>
    </message>
    <message>
        <source>Makes Red take the sink of %1</source>
        <translation>迫使红方拿 %1 的耗着变量</translation>
    </message>
    <message>
        <source>The keys are the guards of its ∃ variables. If White plays out of order, Red gets one of them in place of a value.</source>
        <translation>这些钥匙是其 ∃ 变量的守卫。如果白方不按顺序走，红方就得到其中一把来代替取值。</translation>
    </message>
    <message>
        <source>Clause %1: %2</source>
        <translation>子句 %1：%2</translation>
    </message>
    <message>
        <source>Each literal becomes the value that makes it true. If all are false, White has them all.</source>
        <translation>每个文字变成使它为真的那个取值。如果全为假，它们就全归白方。</translation>
    </message>
    <message>
        <source>Clause %1 of the formula</source>
        <translation>公式的子句 %1</translation>
    </message>
    <message>
        <source>The value that makes this literal true</source>
        <translation>使这个文字为真的取值</translation>
    </message>
    <message>
        <source>A key from the guard of one of the clause&apos;s variables</source>
        <translation>该子句某个变量的守卫中的一把钥匙</translation>
    </message>
    <message>
        <source>Spare variable</source>
        <translation>补充变量</translation>
    </message>
    <message>
        <source>The next stage needs an even number of variables. One that is in no clause changes nothing: taking it is a pass, and by Claim 2 a pass never helps.</source>
        <translation>下一阶段需要偶数个变量。不在任何子句中的变量不改变什么：拿它等于停着，而由断言 2，停着从无帮助。</translation>
    </message>
    <message>
        <source>Added; the winner does not depend on it</source>
        <translation>后加的；胜负与它无关</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1停着</translation>
    </message>
    <message>
        <source>%1 takes %2</source>
        <translation>%1拿 %2</translation>
    </message>
    <message>
        <source>White threatens to complete %1.</source>
        <translation>白方威胁要拿齐 %1。</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>停着</translation>
    </message>
    <message>
        <source>A move is the number or the name of a free variable, or “pass”.</source>
        <translation>着法是某个空闲变量的编号或名称，或者“pass”。</translation>
    </message>
    <message>
        <source>The strategy was played against every reply but a pass, by the rules alone. That a pass never helps is assumed: it is Bahack&apos;s Claim 2.</source>
        <translation>该策略已仅按规则对照除停着外的每种应着走过。停着从无帮助是假定的：即 Bahack 的断言 2。</translation>
    </message>
    <message>
        <source>In Schaefer&apos;s game Red and White take turns to take any variable, and Red wins with one in every clause. Nothing is negated. So each variable x becomes two: Red takes T_x to make it true, or F_x to make it false. Further clauses make the players keep to the order of the quantifiers.</source>
        <translation>在 Schaefer 博弈中，红方和白方轮流拿任意变量，红方在每个子句中都有一个就获胜。没有否定。所以每个变量 x 变成两个：红方拿 T_x 使它为真，拿 F_x 使它为假。其他子句迫使双方遵守量词的顺序。</translation>
    </message>
    <message>
        <source>Click a variable to take it. Red wins with one in every clause, and White with a whole clause.</source>
        <translation>点击变量即可拿下它。红方在每个子句中都有一个则胜，白方拿下整个子句则胜。</translation>
    </message>
</context>
<context>
    <name>skweek</name>
    <message>
        <source>Blue tiles left: %1</source>
        <translation>剩余蓝砖：%1</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Must be stepped on, and then turns pink.</source>
        <translation>必须踩到，随后变成粉色。</translation>
    </message>
    <message>
        <source>Cracked</source>
        <translation>裂砖</translation>
    </message>
    <message>
        <source>Must be stepped on, and then leaves a hole.</source>
        <translation>必须踩到，随后留下一个洞。</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>冰</translation>
    </message>
    <message>
        <source>The ball slides on until something stops it.</source>
        <translation>毛球会一直滑行，直到被挡住。</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>洞</translation>
    </message>
    <message>
        <source>Deadly.</source>
        <translation>致命。</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Furball</source>
        <translation>毛球</translation>
    </message>
    <message>
        <source>Paint every tile. Where tiles break behind you, that is a Hamiltonian cycle.</source>
        <translation>给每块砖涂色。当砖块在身后碎裂时，这就是哈密顿回路。</translation>
    </message>
    <message>
        <source>Step on every blue tile. Click a cell to walk there, or use the arrow keys. On ice you slide, and a cracked tile leaves a deadly hole.</source>
        <translation>踩遍每块蓝砖。点击格子即可走过去，也可使用方向键。在冰上会滑行，裂砖会留下致命的洞。</translation>
    </message>
    <message>
        <source>Lost: the ball fell into a hole, or cannot move.</source>
        <translation>失败：毛球掉进了洞里，或无法移动。</translation>
    </message>
    <message>
        <source>A play counts only if every tile can still be painted.</source>
        <translation>只有仍能涂完所有砖块的走法才算数。</translation>
    </message>
</context>
<context>
    <name>snowman</name>
    <message>
        <source>Size %1</source>
        <translation>大小 %1</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Stops the player and the balls.</source>
        <translation>阻挡玩家和雪球。</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>A ball that rolls here takes the snow and grows.</source>
        <translation>滚到这里的雪球会带走雪并变大。</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>Balls roll over it unchanged.</source>
        <translation>雪球滚过时不变。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Walks, and pushes one ball at a time.</source>
        <translation>可以行走，每次推一个雪球。</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>雪球</translation>
    </message>
    <message>
        <source>Balls of different sizes on one cell make a stack.</source>
        <translation>同一格中大小不同的雪球叠成一摞。</translation>
    </message>
    <message>
        <source>Sizes (k)</source>
        <translation>大小种数（k）</translation>
    </message>
    <message>
        <source>Snowmen of mixed heights</source>
        <translation>雪人高度可不同</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>雪人</translation>
    </message>
    <message>
        <source>Rolling snowballs into snowmen is PSPACE-complete, even with only two sizes.</source>
        <translation>把雪球滚成雪人是 PSPACE 完全的，即使只有两种大小。</translation>
    </message>
    <message>
        <source>Stack every ball into a snowman, largest at the bottom. Click a cell to walk there and a ball next to you to push it, or use the arrow keys. Balls grow on snow.</source>
        <translation>把所有雪球都堆成雪人，最大的在最下面。点击格子可走过去，点击身旁的雪球可推动它，也可使用方向键。雪球在雪上会变大。</translation>
    </message>
    <message>
        <source>Solve searches for a way to build every snowman, knowing only the level and the rules.</source>
        <translation>“求解”仅凭关卡和规则搜索堆好所有雪人的方法。</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>All snowmen built!</source>
        <translation>雪人全部堆好了！</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Stuck: no move is left.</source>
        <translation>无路可走：已没有可走的步。</translation>
    </message>
    <message>
        <source>Ball moves</source>
        <translation>推球次数</translation>
    </message>
    <message>
        <source>Snowman level</source>
        <translation>雪人关卡</translation>
    </message>
    <message>
        <source>A level file holds one level, whose index is 0.</source>
        <translation>一个关卡文件只含一个关卡，其索引为 0。</translation>
    </message>
    <message>
        <source>Column %1 holds no cell. A level is written with # x . &apos; p q and the digits 1 to 7.</source>
        <translation>第 %1 列不是格子。关卡用 # x . &apos; p q 和数字 1 到 7 书写。</translation>
    </message>
    <message>
        <source>This line is no row of a level, and was skipped.</source>
        <translation>此行不是关卡的一行，已跳过。</translation>
    </message>
    <message>
        <source>This is a second player.</source>
        <translation>这是第二个玩家。</translation>
    </message>
    <message>
        <source>This format has no snow under a ball, as at (%1, %2).</source>
        <translation>此格式不支持雪球下面有雪，如 (%1, %2) 处。</translation>
    </message>
    <message>
        <source>The file holds no row of a Snowman level.</source>
        <translation>文件中没有雪人关卡的任何一行。</translation>
    </message>
    <message>
        <source>This row has %1 cells and the first has %2. Fill the outside with x.</source>
        <translation>此行有 %1 格，而第一行有 %2 格。请用 x 填充外部。</translation>
    </message>
    <message>
        <source>The level has no player: p on snow or q on grass.</source>
        <translation>关卡中没有玩家：雪上用 p，草地上用 q。</translation>
    </message>
    <message>
        <source>This format holds only Snowman levels with k = 3 and snowmen of one height.</source>
        <translation>此格式只能保存 k = 3 且雪人高度一致的雪人关卡。</translation>
    </message>
    <message>
        <source>A wall was added round the level, as this format demands.</source>
        <translation>已按此格式的要求在关卡四周加上墙。</translation>
    </message>
    <message>
        <source>Sizes run from bottom to top, each smaller than the one before.</source>
        <translation>大小自下而上排列，每个都比前一个小。</translation>
    </message>
    <message>
        <source>There is something inside the wall at (%1, %2).</source>
        <translation>位于 (%1, %2) 的墙里有东西。</translation>
    </message>
    <message>
        <source>The player stands on a ball at (%1, %2).</source>
        <translation>玩家站在 (%1, %2) 处的雪球上。</translation>
    </message>
    <message>
        <source>A ball at (%1, %2) is larger than k.</source>
        <translation>(%1, %2) 处的雪球大于 k。</translation>
    </message>
    <message>
        <source>A row holds only # for wall, * for snow and . for grass.</source>
        <translation>每行只能含表示墙的 #、表示雪的 * 和表示草地的 . 三种字符。</translation>
    </message>
    <message>
        <source>This cell is listed twice. Give a stack as one list of sizes.</source>
        <translation>此格被列出了两次。请用一个大小列表给出一摞雪球。</translation>
    </message>
    <message>
        <source>The level has no player.</source>
        <translation>关卡中没有玩家。</translation>
    </message>
    <message>
        <source>There is no ball, so the level is solved already.</source>
        <translation>没有雪球，因此关卡已经解开。</translation>
    </message>
    <message>
        <source>A snowman takes %1 balls, so some of these %2 will be left over.</source>
        <translation>一个雪人需要 %1 个雪球，因此这 %2 个中会有剩余。</translation>
    </message>
    <message>
        <source>The rig puts an edge at every port, and has no room for them. Move the ports of one side further apart.</source>
        <translation>测试台要在每个端口放一条边，但空间不足。请将同一侧的端口分得更开些。</translation>
    </message>
    <message>
        <source>The gadget “%1” cannot be played into the state in which the level needs it to start.</source>
        <translation>构件“%1”无法走到关卡所需的初始状态。</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>push %1</source>
        <translation>向%1推</translation>
    </message>
    <message>
        <source>k = %1 · Snowmen built: %2</source>
        <translation>k = %1 · 已堆好的雪人：%2</translation>
    </message>
    <message>
        <source>A move is l, u, r or d, in capitals when a ball moves.</source>
        <translation>着法为 l、u、r 或 d，雪球移动时用大写。</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>有墙挡路。</translation>
    </message>
    <message>
        <source>A finished snowman is frozen.</source>
        <translation>堆好的雪人已冻住。</translation>
    </message>
    <message>
        <source>There is a wall behind the ball.</source>
        <translation>雪球后面有墙。</translation>
    </message>
    <message>
        <source>A ball goes only onto a larger one.</source>
        <translation>雪球只能推到更大的雪球上。</translation>
    </message>
    <message>
        <source>A ball can be knocked off only onto a free cell.</source>
        <translation>雪球只能被撞落到空格上。</translation>
    </message>
    <message>
        <source>Walk next to the ball first, then click it to push.</source>
        <translation>请先走到雪球旁边，再点击推动它。</translation>
    </message>
    <message>
        <source>The player is there already.</source>
        <translation>玩家已经在那里了。</translation>
    </message>
    <message>
        <source>There is no free way there.</source>
        <translation>没有畅通的路通往那里。</translation>
    </message>
    <message>
        <source>The balls near (%1, %2) cannot be made into snowmen, from whichever side the player comes.</source>
        <translation>无论玩家从哪一侧来，(%1, %2) 附近的雪球都无法堆成雪人。</translation>
    </message>
    <message>
        <source>The gadget “%1” is drawn for k = %2, and has no magazines by which it could grow to k = %3.</source>
        <translation>构件“%1”是为 k = %2 绘制的，没有可使其扩展到 k = %3 的储球仓。</translation>
    </message>
    <message>
        <source>k = %1</source>
        <translation>k = %1</translation>
    </message>
    <message>
        <source>k = %1 to %2</source>
        <translation>k = %1 到 %2</translation>
    </message>
    <message>
        <source>Every play was explored by the full rules for %1, with a real edge segment at each port. Targets of the ports tried: %2.</source>
        <translation>已在 %1 的情况下依据完整规则探索了每种走法，每个端口都接有真实的边段。已尝试的端口目标：%2。</translation>
    </message>
    <message>
        <source>The port %1 must be a gap in the border.</source>
        <translation>端口 %1 必须是边界上的缺口。</translation>
    </message>
    <message>
        <source>An OR vertex is an empty room. An edge that points away blocks its door, and with all three blocked the player could never get in again to roll a ball back.</source>
        <translation>或顶点是一个空房间。朝外的边会堵住自己的门，若三扇门全被堵住，玩家就再也无法进去把雪球滚回。</translation>
    </message>
    <message>
        <source>The large key ball has two rests. One lets the player reach both light edges from the field, the other the heavy edge through a light one. This AND&apos;s heavy edge ends pointing in, so its snowman is built on that side.</source>
        <translation>关键的大雪球有两个停放位。一个让玩家能从场地到达两条轻边，另一个让玩家能经一条轻边到达重边。此与门的重边最终朝内，因此其雪人堆在那一侧。</translation>
    </message>
    <message>
        <source>This AND&apos;s heavy edge ends pointing out. A second set of balls must be built at the far end of the key&apos;s track, so pushing the key one cell too far loses the level.</source>
        <translation>此与门的重边最终朝外。第二组雪球必须在关键雪球轨道的远端堆好，因此把关键雪球多推一格，关卡就会无解。</translation>
    </message>
    <message>
        <source>Broken on purpose: the key may be pushed to the far end of its track and built there. The heavy edge can then turn out while a light edge still points out.</source>
        <translation>故意出错：关键雪球可以被推到轨道远端并在那里堆成雪人。这样，在仍有轻边朝外时，重边也能转为朝外。</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边</translation>
    </message>
    <message>
        <source>Each edge is a tunnel with a large ball that blocks one end: the end that the edge points away from. Its snowman can be built only while it points as the target says.</source>
        <translation>每条边是一条隧道，其中有个大雪球堵住一端，即边所背离的那一端。只有当边的指向符合目标时，才能堆起它的雪人。</translation>
    </message>
    <message>
        <source>The field</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>The level begins as an open field without snow. What stays open will be the faces of the graph, through which the player reaches every gadget.</source>
        <translation>关卡起初是一片没有雪的开阔场地。保持开阔的部分将成为图的各个面，玩家经由它们到达每个构件。</translation>
    </message>
    <message>
        <source>Filler: the wall round the field</source>
        <translation>填充：场地四周的墙</translation>
    </message>
    <message>
        <source>Filler: open field, a face of the graph</source>
        <translation>填充：开阔场地，图的一个面</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>%1: a large ball</source>
        <translation>%1：大雪球</translation>
    </message>
    <message>
        <source>%1: a ball kept for its snowman</source>
        <translation>%1：留作堆雪人的雪球</translation>
    </message>
    <message>
        <source>OR %1</source>
        <translation>或门 %1</translation>
    </message>
    <message>
        <source>AND %1</source>
        <translation>与门 %1</translation>
    </message>
    <message>
        <source>Edge %1 → %2</source>
        <translation>边 %1 → %2</translation>
    </message>
    <message>
        <source>A tunnel one cell wide joins the rooms of %1 and %2. It may have any shape, since no ball can get into it.</source>
        <translation>一条一格宽的隧道连接 %1 和 %2 的房间。雪球进不去，所以它可以是任何形状。</translation>
    </message>
    <message>
        <source>The large ball blocks the way to %1, so the edge points at %2. It must end reversed, so the ball starts on the wrong side of the doors, away from its smaller balls.</source>
        <translation>大雪球堵住了通往 %1 的路，因此边指向 %2。它最终必须反向，所以雪球起初位于门的另一侧，远离与它配套的小雪球。</translation>
    </message>
    <message>
        <source>The large ball blocks the way to %1, so the edge points at %2, as it must at the end. To roll it across, the player must come through the room of %1.</source>
        <translation>大雪球堵住了通往 %1 的路，因此边指向 %2，与最终要求一致。要把它滚到另一端，玩家必须经过 %1 的房间。</translation>
    </message>
    <message>
        <source>Segment of %1 → %2</source>
        <translation>%1 → %2 的边段</translation>
    </message>
    <message>
        <source>In a stand-in for %1 the last two ports must face each other in one line, and any other must be at the side.</source>
        <translation>在“%1”的替代构件中，最后两个端口必须在一条直线上相对，其他端口必须位于侧面。</translation>
    </message>
    <message>
        <source>A stand-in for %1 must be drawn with the edge at port %2 starting the other way.</source>
        <translation>绘制“%1”的替代构件时，端口 %2 处的边开始时必须指向另一方向。</translation>
    </message>
    <message>
        <source>A level is built for at most %1 vertices, and this graph has %2.</source>
        <translation>最多只能为 %1 个顶点构建关卡，而此图有 %2 个。</translation>
    </message>
    <message>
        <source>Node %1 is neither an AND (three edges of weights 1, 1 and 2) nor an OR (three of weight 2).</source>
        <translation>节点 %1 既不是与门（三条边，权重为 1、1、2），也不是或门（三条权重为 2 的边）。</translation>
    </message>
    <message>
        <source>Every edge needs a target, and edge %1 has none. Mark each Keep or Reverse.</source>
        <translation>每条边都需要目标，而边 %1 没有。请将每条边标为“保持”或“反向”。</translation>
    </message>
    <message>
        <source>The target is no legal configuration: node %1 would lack inflow.</source>
        <translation>目标不是合法格局：节点 %1 的流入量将不足。</translation>
    </message>
    <message>
        <source>The graph is not planar, and tunnels cannot cross. It contains a subdivided K₃,₃.</source>
        <translation>此图不是平面图，而隧道不能交叉。它含有 K₃,₃ 的细分。</translation>
    </message>
    <message>
        <source>The level will be %1 × %2 cells.</source>
        <translation>关卡将有 %1 × %2 格。</translation>
    </message>
    <message>
        <source>Segments per edge</source>
        <translation>每条边的段数</translation>
    </message>
    <message>
        <source>Keep the gaps linked</source>
        <translation>保持缺口连通</translation>
    </message>
    <message>
        <source>One can walk inside between all gaps in the border that are no ports. An edge always needs this, with a gap on each side, or it would cut the level in two.</source>
        <translation>在内部可以往来于边界上所有不是端口的缺口之间。边总是需要这一点，且两侧各有一个缺口，否则会把关卡切成两半。</translation>
    </message>
    <message>
        <source>One cannot walk across, between gaps in the border. An edge needs a gap on each side and a way between them, or it would cut the level in two.</source>
        <translation>无法在边界的缺口之间横穿。边的两侧各需要一个缺口，且其间要有通路，否则会把关卡切成两半。</translation>
    </message>
    <message>
        <source>The rules allow that push. But after it, no play can build all the snowmen, so the level is lost.</source>
        <translation>规则允许这一推。但之后怎么走都无法堆成所有雪人，关卡就输了。</translation>
    </message>
    <message>
        <source>The graph is drawn anew with right angles, in the arrangement that it had, and pushed together. Each vertex becomes a room, turned to face its three edges.</source>
        <translation>图按原有的排列用直角重新绘制并压紧。每个顶点变成一个房间，朝向它的三条边。</translation>
    </message>
    <message>
        <source>Click a cell on the border to attach an edge there, or to make it a way in and out if the ports are walked through. Click a port to remove it.</source>
        <translation>点击边界上的格子可在那里接一条边；若端口供玩家走过，则成为出入口。点击端口可将其移除。</translation>
    </message>
    <message>
        <source>+a and −a turn the edge at a in and out, and a → b walks in by a and out by b. Only plays after which every snowman can still be built count.</source>
        <translation>+a 和 −a 把 a 处的边转向内、外，a → b 表示从 a 走进、从 b 走出。只计入之后仍能堆好所有雪人的走法。</translation>
    </message>
    <message>
        <source>Every play was explored by the full rules for k = %1, with a corridor that joins the ports. No ball leaves. Only plays count after which every snowman can still be built.</source>
        <translation>已按 k = %1 的完整规则探索了所有走法，端口之间由走廊相连。没有雪球离开。只计入之后仍能堆好所有雪人的走法。</translation>
    </message>
    <message>
        <source>The balls keep to separate zones. Each zone was summarised by what the player can do at its ways in and out, and the summaries together never let all snowmen be built.</source>
        <translation>雪球各自留在分开的分区里。每个分区按玩家在其出入口能做什么来摘要，而这些摘要合起来永远无法堆出所有雪人。</translation>
    </message>
</context>
<context>
    <name>sokoban</name>
    <message>
        <source>A solution has at most %1 moves, and every count or bracket in it must be followed by what it repeats.</source>
        <translation>解最多有 %1 步，其中每个次数或括号后面必须跟着要重复的内容。</translation>
    </message>
    <message>
        <source>Move %1 of this solution cannot be made. %2</source>
        <translation>此解的第 %1 步无法走出。%2</translation>
    </message>
    <message>
        <source>The file holds no level. A level is some rows of # @ + $ * . and blanks.</source>
        <translation>文件中没有关卡。关卡是由 # @ + $ * . 和空格组成的若干行。</translation>
    </message>
    <message>
        <source>The file holds %1 levels, counted from 0.</source>
        <translation>文件中有 %1 个关卡，从 0 开始计数。</translation>
    </message>
    <message>
        <source>Sokoban levels</source>
        <translation>推箱子关卡</translation>
    </message>
    <message>
        <source>A move is l, u, r or d.</source>
        <translation>一步是 l、u、r 或 d。</translation>
    </message>
    <message>
        <source>A level has at most %1 rows and columns and %2 cells, and every count or bracket in it must be followed by what it repeats.</source>
        <translation>关卡最多有 %1 行和列、%2 格，其中每个次数或括号后面必须跟着要重复的内容。</translation>
    </message>
    <message>
        <source>A row of a level holds only # @ + $ * . and floor, which is a blank, - or _. A tab is none of these.</source>
        <translation>关卡的一行只能含 # @ + $ * . 和地面（空格、- 或 _）。制表符不在其中。</translation>
    </message>
    <message>
        <source>This is the level&apos;s second player. An empty line must stand between two levels.</source>
        <translation>这是该关卡的第二个玩家。两个关卡之间必须有空行。</translation>
    </message>
    <message>
        <source>The level that ends here has no player, @ or +. An empty line ends a level.</source>
        <translation>到此结束的关卡没有玩家（@ 或 +）。空行表示关卡结束。</translation>
    </message>
    <message>
        <source>The walls are open here, so the player could leave the level. An empty line ends a level.</source>
        <translation>这里的墙有缺口，玩家可能走出关卡。空行表示关卡结束。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Stops the player and the boxes.</source>
        <translation>挡住玩家和箱子。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>The player and the boxes move on it.</source>
        <translation>玩家和箱子在上面移动。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Walks, and pushes one box at a time.</source>
        <translation>行走，每次推一个箱子。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Can be pushed, but never pulled.</source>
        <translation>可以推，不能拉。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Every box must end on one.</source>
        <translation>每个箱子最终都必须在目标上。</translation>
    </message>
    <message>
        <source>Sokoban</source>
        <translation>推箱子</translation>
    </message>
    <message>
        <source>Push every box onto a goal. The whole game is one rule, which you can read and change.</source>
        <translation>把每个箱子推到目标上。整个游戏只有一条规则，您可以阅读和修改。</translation>
    </message>
    <message>
        <source>Push every box onto a goal. Click a cell to walk there and a box next to you to push it, or use the arrow keys. A box cannot be pulled.</source>
        <translation>把每个箱子推到目标上。点击格子走过去，点击身旁的箱子推动它，也可以用方向键。箱子不能拉。</translation>
    </message>
    <message>
        <source>Every box is on a goal!</source>
        <translation>所有箱子都在目标上！</translation>
    </message>
    <message>
        <source>Pushes</source>
        <translation>推动次数</translation>
    </message>
</context>
<context>
    <name>spiders</name>
    <message>
        <source>Fly</source>
        <translation>苍蝇</translation>
    </message>
    <message>
        <source>The defender must keep the spiders off it. Its badge is the last turn in which it can be saved.</source>
        <translation>防守方必须阻止蜘蛛到达它。其角标表示最迟可在哪一回合救下它。</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>蜘蛛</translation>
    </message>
    <message>
        <source>It walks one thread a move. Its badge is its distance to the nearest fly.</source>
        <translation>每步走过一根蛛丝。其角标表示到最近苍蝇的距离。</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪断</translation>
    </message>
    <message>
        <source>This thread is gone.</source>
        <translation>这根蛛丝已不存在。</translation>
    </message>
    <message>
        <source>The attacker moves first</source>
        <translation>进攻方先走</translation>
    </message>
    <message>
        <source>Tower defence</source>
        <translation>塔防</translation>
    </message>
    <message>
        <source>Greedy Spiders</source>
        <translation>贪婪蜘蛛</translation>
    </message>
    <message>
        <source>Snip the web, one thread a turn, before a spider reaches a fly.</source>
        <translation>每回合剪断一根蛛丝，赶在蜘蛛到达苍蝇之前。</translation>
    </message>
    <message>
        <source>The defender clicks a thread to cut it. Then each spider may walk one thread. The attacker wins by reaching a fly, the defender by cutting every way there.</source>
        <translation>防守方点击一根蛛丝将其剪断。随后每只蜘蛛可走过一根蛛丝。到达苍蝇则进攻方胜，剪断所有通路则防守方胜。</translation>
    </message>
    <message>
        <source>Solve searches for a winning strategy, knowing only the web and the rules.</source>
        <translation>“求解”仅凭蛛网和规则搜索必胜策略。</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>防守方</translation>
    </message>
    <message>
        <source>Defender wins</source>
        <translation>防守方胜</translation>
    </message>
    <message>
        <source>The defender has won: no spider can reach a fly.</source>
        <translation>防守方已获胜：没有蜘蛛能到达苍蝇。</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>进攻方</translation>
    </message>
    <message>
        <source>Attacker wins</source>
        <translation>进攻方胜</translation>
    </message>
    <message>
        <source>The attacker has won: a spider has a fly.</source>
        <translation>进攻方已获胜：有蜘蛛捉到了苍蝇。</translation>
    </message>
    <message>
        <source>It is the defender&apos;s turn. A cut names the two ends of a thread, such as a-b.</source>
        <translation>现在轮到防守方。剪断时须写明蛛丝的两端，如 a-b。</translation>
    </message>
    <message>
        <source>No thread is left between “%1” and “%2”.</source>
        <translation>“%1”与“%2”之间已没有蛛丝。</translation>
    </message>
    <message>
        <source>It is the attacker&apos;s turn. A move lists where all the spiders stand afterwards, such as a,c. Spiders: %1.</source>
        <translation>现在轮到进攻方。着法须列出移动后所有蜘蛛的位置，如 a,c。蜘蛛：%1。</translation>
    </message>
    <message>
        <source>Two spiders cannot share a node.</source>
        <translation>两只蜘蛛不能位于同一节点。</translation>
    </message>
    <message>
        <source>A spider moves along one intact thread at most.</source>
        <translation>蜘蛛最多沿一根完好的蛛丝移动。</translation>
    </message>
    <message>
        <source>A thread has no direction.</source>
        <translation>蛛丝没有方向。</translation>
    </message>
    <message>
        <source>The name “%1” holds a hyphen or a comma, which moves use. Put such text in the label.</source>
        <translation>名称“%1”含有连字符或逗号，而着法要用到这些符号。请将此类文本放在标签中。</translation>
    </message>
    <message>
        <source>“%1” is also the name of a node inside a long edge.</source>
        <translation>“%1”也是某条长边内部一个节点的名称。</translation>
    </message>
    <message>
        <source>The web has more than the limit of %1 threads.</source>
        <translation>蛛网的蛛丝数超过了 %1 根的上限。</translation>
    </message>
    <message>
        <source>A spider stands on a fly, so the attacker has won already.</source>
        <translation>有蜘蛛位于苍蝇上，因此进攻方已经获胜。</translation>
    </message>
    <message>
        <source>The web has more than the limit of %1 spiders.</source>
        <translation>蛛网的蜘蛛数超过了 %1 只的上限。</translation>
    </message>
    <message>
        <source>There is no spider yet, so the defender has won already.</source>
        <translation>还没有蜘蛛，因此防守方已经获胜。</translation>
    </message>
    <message>
        <source>There is no fly yet, so the defender has won already.</source>
        <translation>还没有苍蝇，因此防守方已经获胜。</translation>
    </message>
    <message>
        <source>The search met a play of more than %1 moves, and gave up.</source>
        <translation>搜索遇到了超过 %1 步的对局，已放弃。</translation>
    </message>
    <message>
        <source>Every reply to the committed strategy was tried, and all lose. The line holds out longest.</source>
        <translation>已尝试针对承诺策略的每种应着，全部落败。所示变化坚持得最久。</translation>
    </message>
    <message>
        <source>The line is a reply that beats the committed strategy.</source>
        <translation>所示变化是能击败承诺策略的应着。</translation>
    </message>
    <message>
        <source>Guard the fly</source>
        <translation>守护苍蝇</translation>
    </message>
    <message>
        <source>It finds the shortest way from a spider to a fly, and cuts its last thread.</source>
        <translation>找出从蜘蛛到苍蝇的最短路径，并剪断其最后一根蛛丝。</translation>
    </message>
    <message>
        <source>Hem in</source>
        <translation>围堵</translation>
    </message>
    <message>
        <source>It finds the shortest way from a spider to a fly, and cuts its first thread.</source>
        <translation>找出从蜘蛛到苍蝇的最短路径，并剪断其第一根蛛丝。</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>猛冲</translation>
    </message>
    <message>
        <source>Every spider steps towards its nearest fly.</source>
        <translation>每只蜘蛛都朝离它最近的苍蝇走一步。</translation>
    </message>
    <message>
        <source>Lone hunter</source>
        <translation>独行猎手</translation>
    </message>
    <message>
        <source>Only the spider that is nearest to a fly moves, towards that fly.</source>
        <translation>只有离苍蝇最近的蜘蛛移动，朝那只苍蝇前进。</translation>
    </message>
    <message>
        <source>The spiders have more than %1 joint moves, which is too many to list.</source>
        <translation>蜘蛛的联合着法超过 %1 种，多得无法列出。</translation>
    </message>
    <message>
        <source>cut %1</source>
        <translation>剪断 %1</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Steps to the nearest fly: %1.</source>
        <translation>到最近苍蝇的步数：%1。</translation>
    </message>
    <message>
        <source>Turn %1. A spider is next to a fly: cut now.</source>
        <translation>第 %1 回合。有蜘蛛紧挨着苍蝇：立即剪断。</translation>
    </message>
    <message>
        <source>Turn %1. The nearest threat must be met by turn %2.</source>
        <translation>第 %1 回合。最近的威胁最迟须在第 %2 回合应对。</translation>
    </message>
    <message>
        <source>The defender cuts threads. Click one.</source>
        <translation>防守方负责剪蛛丝。请点击一根。</translation>
    </message>
    <message>
        <source>That thread is cut already.</source>
        <translation>那根蛛丝已被剪断。</translation>
    </message>
    <message>
        <source>The search found attacks that no cut stops all at once. It rests on the lemma that more threads or spiders never hurt the attacker.</source>
        <translation>搜索找到了一组进攻，剪任何一根蛛丝都无法同时阻止。这依赖于引理：更多蛛丝或蜘蛛绝不会对进攻方不利。</translation>
    </message>
    <message>
        <source>The search found a saving cut for every joint move of the spiders.</source>
        <translation>对于蜘蛛的每种联合着法，搜索都找到了可解围的剪法。</translation>
    </message>
    <message>
        <source>Several spiders can step there. Click one of them first.</source>
        <translation>有多只蜘蛛能走到那里。请先点击其中一只。</translation>
    </message>
    <message>
        <source>Two spiders cannot share a node. Send one of them elsewhere.</source>
        <translation>两只蜘蛛不能位于同一节点。请让其中一只去别处。</translation>
    </message>
    <message>
        <source>Click where this spider should go, or click it again to let it wait.</source>
        <translation>点击这只蜘蛛要去的位置，或再次点击它让它等待。</translation>
    </message>
    <message>
        <source>Click a spider and then its next node. Stage as many steps as you like, and confirm them.</source>
        <translation>点击一只蜘蛛，再点击它的下一个节点。可安排任意多只的移动，然后确认。</translation>
    </message>
    <message>
        <source>Click the node that the spider should step to.</source>
        <translation>点击蜘蛛要走到的节点。</translation>
    </message>
    <message>
        <source>All advance</source>
        <translation>全体前进</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Click a node to make it a port. The one with a spider is the way in, and the others are ways out. A port on a loose thread stands for the rest of the web.</source>
        <translation>点击节点可将其设为端口。有蜘蛛的是入口，其他是出口。位于悬空蛛丝上的端口代表蛛网的其余部分。</translation>
    </message>
    <message>
        <source>a → b: a spider from a reaches b without losing time. a → second: a fly is caught. a → first: the spiders are late, or the defender had a turn to spare. Moves that lose needlessly are left out.</source>
        <translation>a → b：从 a 出发的蜘蛛毫不耽搁地到达 b。a → second：有苍蝇被捉。a → first：蜘蛛迟到，或防守方有空闲回合。无谓送输的着法不计。</translation>
    </message>
    <message>
        <source>Every play of both sides inside this drawing was explored by the rules, the defender moving first. A late spider or a spare turn counts as her win if the flies here can be saved.</source>
        <translation>已依据规则探索了双方在此图内的每种走法，由防守方先走。若这里的苍蝇能被救下，则蜘蛛迟到或出现空闲回合都算她获胜。</translation>
    </message>
    <message>
        <source>A port must be a node.</source>
        <translation>端口必须是节点。</translation>
    </message>
    <message>
        <source>Exactly one port must hold a spider: the way in.</source>
        <translation>必须恰有一个端口上有蜘蛛，即入口。</translation>
    </message>
    <message>
        <source>Only formulas of at most %1 literals are planarised. The web of this one would be far past the limit.</source>
        <translation>只有不超过 %1 个文字的公式才会被平面化。此公式的蛛网将远超上限。</translation>
    </message>
    <message>
        <source>The incidence graph has %1 crossings, and each costs some 40 terms. The web would be far past the limit.</source>
        <translation>关联图有 %1 个交叉点，每个约需 40 项。蛛网将远超上限。</translation>
    </message>
    <message>
        <source>The incidence graph</source>
        <translation>关联图</translation>
    </message>
    <message>
        <source>Each term is joined to its variables; a term of more than three literals is split first. The web has the shape of this graph, so the graph must be planar. Crossings in this drawing: %1.</source>
        <translation>每一项都与其变量相连；超过三个文字的项先被拆分。蛛网的形状与此图相同，因此此图必须是平面图。此画法中的交叉点数：%1。</translation>
    </message>
    <message>
        <source>The variable %1</source>
        <translation>变量 %1</translation>
    </message>
    <message>
        <source>The term %1</source>
        <translation>项 %1</translation>
    </message>
    <message>
        <source>Lichtenstein&apos;s crossover</source>
        <translation>Lichtenstein 交叉构件</translation>
    </message>
    <message>
        <source>This planar graph of 7 new variables and 18 terms carries a over to a′ and b over to b′. The new variables are universal, and unless they are exact copies one of the terms is true.</source>
        <translation>这个含 7 个新变量和 18 个项的平面图将 a 传给 a′，将 b 传给 b′。新变量都是全称变量，除非它们是精确的副本，否则必有一项为真。</translation>
    </message>
    <message>
        <source>Part of the pattern that replaces each crossing</source>
        <translation>用于替换每个交叉点的图案的一部分</translation>
    </message>
    <message>
        <source>Crossing %1</source>
        <translation>交叉点 %1</translation>
    </message>
    <message>
        <source>A copy of the crossover takes the place of this crossing. Beyond it, each of the two edges carries the copy of its variable.</source>
        <translation>用交叉构件的一个副本替换此交叉点。越过它之后，两条边各自携带其变量的副本。</translation>
    </message>
    <message>
        <source>A crossover: 7 variables and 18 terms</source>
        <translation>交叉构件：7 个变量和 18 个项</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>环</translation>
    </message>
    <message>
        <source>A variable&apos;s gadget has one end for each sign, so a planar graph is not enough. Where the signs round a variable change four times or more, each run of one sign gets a copy, and a ring of terms ties the copies together. Rings needed, those inside crossovers included: %1.</source>
        <translation>变量的构件对正负号各有一端，因此仅是平面图还不够。若变量周围的正负号变化四次或以上，每段连续的同号就得到一个副本，再用由项组成的环把这些副本联系起来。所需的环数（含交叉构件内的）：%1。</translation>
    </message>
    <message>
        <source>Ring for %1</source>
        <translation>%1 的环</translation>
    </message>
    <message>
        <source>The signs round %1 form %2 runs, so it becomes a ring of %2 copies. Each term of the ring is true if a copy is true and the next one false.</source>
        <translation>%1 周围的正负号分成 %2 段，因此它变成由 %2 个副本组成的环。若一个副本为真而下一个为假，环中相应的项即为真。</translation>
    </message>
    <message>
        <source>A ring of copies of %1</source>
        <translation>由 %1 的副本组成的环</translation>
    </message>
    <message>
        <source>The planar formula</source>
        <translation>平面公式</translation>
    </message>
    <message>
        <source>Variables: %1. Terms: %2. Its web is planar, and has %3 threads, since a web grows with the square of the number of terms.</source>
        <translation>变量：%1。项：%2。其蛛网是平面的，有 %3 根蛛丝，因为蛛网的规模随项数的平方增长。</translation>
    </message>
    <message>
        <source>A new variable of a crossover or a ring</source>
        <translation>交叉构件或环的新变量</translation>
    </message>
    <message>
        <source>Planar DNF</source>
        <translation>平面 DNF</translation>
    </message>
    <message>
        <source>This web is not planar. It is drawn with bridges.</source>
        <translation>此蛛网不是平面的，绘制时使用了跨线桥。</translation>
    </message>
    <message>
        <source>Where %1 is chosen</source>
        <translation>为 %1 选值之处</translation>
    </message>
    <message>
        <source>The spider of %1, which arrives in turn %2</source>
        <translation>%1 的蜘蛛，在第 %2 回合到达</translation>
    </message>
    <message>
        <source>The road that makes %1 true</source>
        <translation>使 %1 为真的路</translation>
    </message>
    <message>
        <source>The delay on the road of %1</source>
        <translation>%1 的路上的延迟</translation>
    </message>
    <message>
        <source>A spider comes this way if %1 is true, which makes the term false</source>
        <translation>若 %1 为真，蜘蛛就从这里来，此时该项为假</translation>
    </message>
    <message>
        <source>It must be cut by turn %1</source>
        <translation>最迟须在第 %1 回合剪断</translation>
    </message>
    <message>
        <source>Web</source>
        <translation>蛛网</translation>
    </message>
    <message>
        <source>The web for %1 variables and %2 terms has %3 threads.</source>
        <translation>含 %1 个变量和 %2 个项的蛛网有 %3 根蛛丝。</translation>
    </message>
    <message>
        <source>%1 That is past the limit of %2.</source>
        <translation>%1这超过了 %2 的上限。</translation>
    </message>
    <message>
        <source>Quantifiers</source>
        <translation>量词</translation>
    </message>
    <message>
        <source>Each variable gets a spider and three flies. The spiders arrive one after another and force three cuts each, so the defender&apos;s turns 1 to %1 are all taken.</source>
        <translation>每个变量对应一只蜘蛛和三只苍蝇。蜘蛛相继到达，各迫使防守方剪三次，因此她的第 1 到第 %1 回合全被占用。</translation>
    </message>
    <message>
        <source>In turn %2 the defender saves the first fly, and in turn %3 she chooses. Cutting b–d sends the spider by c and makes %1 true; cutting a fly off d lures it there and makes %1 false. Either way turn %4 is forced.</source>
        <translation>防守方在第 %2 回合救下第一只苍蝇，在第 %3 回合作出选择。剪断 b–d 会使蜘蛛经过 c，使 %1 为真；剪断 d 与一只苍蝇的连接则会把蜘蛛引到那里，使 %1 为假。无论哪种，第 %4 回合都是被迫的。</translation>
    </message>
    <message>
        <source>The spider walks past three flies, and the defender must cut them off in turns %2, %3 and %4. Then the attacker picks a road, and with it the value of %1.</source>
        <translation>蜘蛛经过三只苍蝇，防守方必须在第 %2、%3 和 %4 回合将它们隔离。随后进攻方选一条路，也就选定了 %1 的值。</translation>
    </message>
    <message>
        <source>Delays (k)</source>
        <translation>延迟（k）</translation>
    </message>
    <message>
        <source>The roads are so long that all spiders reach their ends at move %1. Now each must be held up while the defender works on the terms, by a lane that she cannot close.</source>
        <translation>各条路的长度使所有蜘蛛都在第 %1 步到达尽头。接下来防守方处理各项时，须用一条她无法封死的通道拖住每只蜘蛛。</translation>
    </message>
    <message>
        <source>k for %1</source>
        <translation>%1 的 k</translation>
    </message>
    <message>
        <source>A spider takes two moves for each piece. A piece has %1 parallel paths, one more than the defender has free turns, so some path stays whole. Pieces: %2.</source>
        <translation>蜘蛛通过每一段需要两步。每段有 %1 条平行路径，比防守方的空闲回合数多一，因此总有路径保持完好。段数：%2。</translation>
    </message>
    <message>
        <source>Terms (h)</source>
        <translation>项（h）</translation>
    </message>
    <message>
        <source>Each term gets a fly. The defender has time to cut off all of them but one, so she needs a term that no spider reaches on time. Terms: %1.</source>
        <translation>每一项对应一只苍蝇。防守方的时间只够隔离除一只以外的所有苍蝇，因此她需要有一项是任何蜘蛛都无法及时到达的。项数：%1。</translation>
    </message>
    <message>
        <source>Term %1: %2</source>
        <translation>项 %1：%2</translation>
    </message>
    <message>
        <source>Its legs come from the complements of its literals. So a spider arrives on time just if the term is false, and a true term&apos;s fly can be left for last.</source>
        <translation>其支路来自各文字的补。因此当且仅当该项为假时蜘蛛才能及时到达，而为真的项的苍蝇可以留到最后。</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>This spider reaches its fly at move %1. So it costs the defender one of her free turns, which leaves one fewer than there are terms.</source>
        <translation>这只蜘蛛在第 %1 步到达它的苍蝇。因此它耗掉防守方的一个空闲回合，使剩余的空闲回合数比项数少一。</translation>
    </message>
    <message>
        <source>As we read the text, this plain path is to take turn %1. But the defender may cut it earlier, and is then free in that turn. That is the flaw.</source>
        <translation>按我们对原文的理解，这条简单路径应占用第 %1 回合。但防守方可以提前剪断它，从而空出该回合。这就是缺陷所在。</translation>
    </message>
    <message>
        <source>f, due in turn %1</source>
        <translation>f，第 %1 回合到期</translation>
    </message>
    <message>
        <source>Planar</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>No two threads cross, as the paper&apos;s game demands.</source>
        <translation>任意两根蛛丝都不交叉，符合论文中游戏的要求。</translation>
    </message>
    <message>
        <source>Not planar</source>
        <translation>非平面</translation>
    </message>
    <message>
        <source>This web is not planar, so some legs cross on bridges. It has the formula&apos;s winner all the same. The route “Planar web” removes the crossings, at a great cost in size.</source>
        <translation>此蛛网不是平面的，因此有些支路经跨线桥交叉。其胜方仍与公式的胜方相同。“平面蛛网”路线可消除交叉，但规模会大幅增加。</translation>
    </message>
    <message>
        <source>The short strategy</source>
        <translation>简短策略</translation>
    </message>
    <message>
        <source>The defender&apos;s values depend on nothing, so she can announce them. The rest is a rule: answer a direct threat, or else save the fly that is due first. In Play, commit her to it and Solve for the best reply.</source>
        <translation>防守方的取值不依赖任何东西，因此她可以事先公布。其余按一条规则：应对直接威胁，否则救下最先到期的苍蝇。在“试玩”中让她承诺此策略，再用“求解”寻找最佳应着。</translation>
    </message>
    <message>
        <source>The attacker announces his first values. Each later one follows by a rule: claim a clause just if it is false. Every spider then heads for its nearest fly. In Play, commit him to it and Solve for the best reply.</source>
        <translation>进攻方公布最初的取值。之后的每个值都按一条规则得出：当且仅当子句为假时断言它。随后每只蜘蛛奔向离它最近的苍蝇。在“试玩”中让他承诺此策略，再用“求解”寻找最佳应着。</translation>
    </message>
    <message>
        <source>The gadget of %1 forces this turn.</source>
        <translation>%1 的构件强制占用此回合。</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>The clock forces this turn.</source>
        <translation>时钟强制占用此回合。</translation>
    </message>
    <message>
        <source>An f gadget is due in this turn, unless it was cut earlier.</source>
        <translation>有一个 f 构件在此回合到期，除非它已被提前剪断。</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>One of the free turns goes to f, and each other one saves a term&apos;s fly.</source>
        <translation>空闲回合中有一个用于 f，其余每个救下一项的苍蝇。</translation>
    </message>
    <message>
        <source>It makes these true: %1. After that it answers any direct threat, and otherwise saves the fly that is due first.</source>
        <translation>它使这些为真：%1。此后它应对任何直接威胁，否则救下最先到期的苍蝇。</translation>
    </message>
    <message>
        <source>The clock, which takes all remaining turns</source>
        <translation>时钟，占用其余所有回合</translation>
    </message>
    <message>
        <source>A stand-in for %1 must keep its spiders where they are. It must also keep the nodes %2 and their threads, which stand for the rest of the web.</source>
        <translation>“%1”的替代构件必须保持蜘蛛的位置不变，还必须保留节点 %2 及其蛛丝，它们代表蛛网的其余部分。</translation>
    </message>
    <message>
        <source>A stand-in for %1 cannot have a node called S.</source>
        <translation>“%1”的替代构件不能有名为 S 的节点。</translation>
    </message>
    <message>
        <source>Defender cuts %1</source>
        <translation>防守方剪断 %1</translation>
    </message>
    <message>
        <source>Attacker waits</source>
        <translation>进攻方等待</translation>
    </message>
    <message>
        <source>Attacker steps to %1</source>
        <translation>进攻方走到 %1</translation>
    </message>
    <message>
        <source>Attacker moves %1 spiders</source>
        <translation>进攻方移动 %1 只蜘蛛</translation>
    </message>
    <message>
        <source>The spider reaches %2 on time.</source>
        <translation>蜘蛛按时到达%2。</translation>
    </message>
    <message>
        <source>The spider is late, or the defender has had a turn to spare. Either way the defender wins.</source>
        <translation>蜘蛛迟到了，或者防守方多出了一个回合。无论哪种，都是防守方获胜。</translation>
    </message>
    <message>
        <source>Now the defender cannot save every fly, so the attacker wins.</source>
        <translation>现在防守方救不了所有苍蝇，进攻方获胜。</translation>
    </message>
    <message>
        <source>step to %1</source>
        <translation>走到 %1</translation>
    </message>
    <message>
        <source>From move %1 on, its spider steps onto a spoke at every other move, and so takes all remaining turns. It has too many spokes to be disarmed early. The paper, as we read it, has plain paths instead, but one early cut would disarm each of those.</source>
        <translation>从第 %1 步起，它的蜘蛛每隔一步就踏上一根辐条，从而占用其余所有回合。辐条太多，无法提前化解。按我们的理解，论文在此用的是普通路径，但每条都能被提前一剪化解。</translation>
    </message>
    <message>
        <source>This web is planar, but is drawn with bridges to keep its order.</source>
        <translation>这张蛛网是平面的，但为了保持顺序而画有跨桥。</translation>
    </message>
    <message>
        <source>This web can be drawn without crossings, as the paper&apos;s game demands, but not with its variables in order. The route “Planar web” draws it so.</source>
        <translation>这张蛛网可以按论文中游戏的要求画成无交叉，但那样变量就不再按顺序排列。“平面蛛网”路线会那样画。</translation>
    </message>
    <message>
        <source>Each variable&apos;s spider takes the wire of its value, dashed for false, to the terms that this value makes false.</source>
        <translation>每个变量的蜘蛛沿着其取值的导线（假为虚线）走向被该值弄假的那些项。</translation>
    </message>
    <message>
        <source>Tell it as tower defence</source>
        <translation>按塔防来讲述</translation>
    </message>
    <message>
        <source>Every spider must move</source>
        <translation>每只蜘蛛都必须移动</translation>
    </message>
    <message>
        <source>Defender builds a tower on %1</source>
        <translation>防守方在 %1 建塔</translation>
    </message>
    <message>
        <source>Attacker moves %1 raiders</source>
        <translation>进攻方移动 %1 个入侵者</translation>
    </message>
    <message>
        <source>Tower map</source>
        <translation>塔防地图</translation>
    </message>
    <message>
        <source>The map for %1 variables and %2 terms has %3 stretches of road.</source>
        <translation>%1 个变量、%2 个项的地图有 %3 段路。</translation>
    </message>
    <message>
        <source>Each variable&apos;s raider takes the road of its value, dashed for false, to the terms that this value makes false.</source>
        <translation>每个变量的入侵者沿其取值的道路（虚线表示假）走向被该取值弄假的项。</translation>
    </message>
    <message>
        <source>The raider of %1, which arrives in round %2</source>
        <translation>%1 的入侵者，在第 %2 轮到达</translation>
    </message>
    <message>
        <source>A raider comes this way if %1 is true, which makes the term false</source>
        <translation>若 %1 为真，入侵者就从这里来，使该项为假</translation>
    </message>
    <message>
        <source>It needs a tower by round %1</source>
        <translation>它最迟在第 %1 轮需要一座塔</translation>
    </message>
    <message>
        <source>One of the free coins goes to f, and each other one guards a term&apos;s keep.</source>
        <translation>空闲金币中有一枚用于 f，其余每枚保护一个项的城堡。</translation>
    </message>
    <message>
        <source>It makes these true: %1. A later variable is true unless that forces a term to be true, so it claims a clause just if the clause is false. Apart from that, every raider marches towards its nearest keep.</source>
        <translation>它使这些为真：%1。后面的变量除非会迫使某项为真，否则取真，所以它恰在子句为假时断言该子句。除此之外，每个入侵者都向最近的城堡行进。</translation>
    </message>
    <message>
        <source>Towers and coins</source>
        <translation>塔与金币</translation>
    </message>
    <message>
        <source>The attacker&apos;s raiders must not reach a keep. In each round the defender earns one coin, and spends it at once on a tower, which closes one stretch of road for good. Then every raider marches one stretch.</source>
        <translation>进攻方的入侵者不得到达城堡。每一轮防守方赚到一枚金币，并立即用它建一座塔，永久封住一段路。然后每个入侵者行进一段。</translation>
    </message>
    <message>
        <source>Each variable gets a raider and three keeps. The raiders arrive one after another and each costs three towers, so the defender has no use of her own for her first %1 coins.</source>
        <translation>每个变量有一个入侵者和三座城堡。入侵者相继到达，每个要花三座塔，所以防守方的前 %1 枚金币都不能自由支配。</translation>
    </message>
    <message>
        <source>Coin %2 guards the first keep, and with coin %3 the defender chooses. A tower on b–d sends the raider by c and makes %1 true; one before a keep at d lures it there and makes %1 false. Either way it costs coin %4 too.</source>
        <translation>第 %2 枚金币保护第一座城堡，防守方用第 %3 枚作选择。在 b–d 建塔使入侵者走 c，%1 为真；在 d 处城堡前建塔则把它引过去，%1 为假。两种情况都还要花第 %4 枚金币。</translation>
    </message>
    <message>
        <source>The raider marches past three keeps, whose towers cost coins %2, %3 and %4. Then the attacker picks a road, and with it the value of %1.</source>
        <translation>入侵者经过三座城堡，它们的塔花掉第 %2、%3、%4 枚金币。然后进攻方选一条路，也就选定了 %1 的取值。</translation>
    </message>
    <message>
        <source>All raiders reach the ends of their roads in round %1. Now each must be held up while the defender builds at the terms, on ground that is too wide for her to close.</source>
        <translation>所有入侵者都在第 %1 轮走到各自道路的尽头。现在要在宽得封不住的地带拖住它们，让防守方在各项处建塔。</translation>
    </message>
    <message>
        <source>A raider takes two rounds for each field. A field has %1 parallel roads, one more than the defender has free coins, so some road stays without a tower. Fields: %2.</source>
        <translation>入侵者通过每片原野要两轮。一片原野有 %1 条平行道路，比防守方的空闲金币多一条，所以总有一条路没有塔。原野数：%2。</translation>
    </message>
    <message>
        <source>Each term gets a keep. The defender has coins to guard all of them but one, so she needs a term that no raider reaches on time. Terms: %1.</source>
        <translation>每个项有一座城堡。防守方的金币只够保护除一座以外的所有城堡，所以她需要一个没有入侵者按时到达的项。项数：%1。</translation>
    </message>
    <message>
        <source>Its roads come from the complements of its literals. So a raider arrives on time just if the term is false, and a true term&apos;s keep can get its tower last.</source>
        <translation>它的道路来自其文字的补。所以入侵者恰在该项为假时按时到达，而为真的项的城堡可以最后建塔。</translation>
    </message>
    <message>
        <source>From round %1 on, this raider nears a keep in every other round, and so costs the defender every second coin. It has too many keeps for her to guard them ahead of time.</source>
        <translation>从第 %1 轮起，这个入侵者每隔一轮就逼近一座城堡，使防守方每两枚金币就花掉一枚。它的城堡太多，她无法提前保护。</translation>
    </message>
    <message>
        <source>f, due in round %1</source>
        <translation>f，第 %1 轮到期</translation>
    </message>
    <message>
        <source>This raider reaches its keep in round %1. So it costs the defender one of her free coins, which leaves one fewer than there are terms.</source>
        <translation>这个入侵者在第 %1 轮到达它的城堡，所以花掉防守方一枚空闲金币，剩下的比项数少一枚。</translation>
    </message>
    <message>
        <source>The finished map</source>
        <translation>完成的地图</translation>
    </message>
    <message>
        <source>No two roads cross, so the map needs no bridge.</source>
        <translation>没有道路交叉，所以地图不需要桥。</translation>
    </message>
    <message>
        <source>Some roads cross on bridges, where no raider can change roads.</source>
        <translation>有些道路在桥上交叉，入侵者不能在那里换路。</translation>
    </message>
    <message>
        <source>The disclosed attacker</source>
        <translation>公开策略的进攻方</translation>
    </message>
    <message>
        <source>It makes these true: %1. A later variable is true unless that forces a term to be true, so it claims a clause just if the clause is false. Apart from that, every spider steps towards its nearest fly.</source>
        <translation>它使这些为真：%1。后面的变量除非会迫使某项为真，否则取真，所以它恰在子句为假时断言该子句。除此之外，每只蜘蛛都走向最近的苍蝇。</translation>
    </message>
    <message>
        <source>On this web a spider may wait only if it has no free node to step to. That cannot hurt the defender. And the attacker loses nothing, since his winning spiders never wait.</source>
        <translation>在这张蛛网上，蜘蛛只有在没有空闲节点可去时才能等待。这不会对防守方不利。进攻方也没有损失，因为获胜的蜘蛛从不等待。</translation>
    </message>
    <message>
        <source>The planar formula&apos;s variables</source>
        <translation>平面公式的变量</translation>
    </message>
    <message>
        <source>Any variables that made the formula planar are the attacker&apos;s, and need no search either. He announces which of them copy which. Each of the others is then read off the few terms that it occurs in.</source>
        <translation>为使公式平面化而添加的变量都属于进攻方，同样无需搜索。他宣布其中谁复制谁。其余每个都可从它所在的少数几个项中读出。</translation>
    </message>
    <message>
        <source>Here every spider must move, unless no thread leads from it to a free node.</source>
        <translation>这里每只蜘蛛都必须移动，除非没有丝通向空闲节点。</translation>
    </message>
    <message>
        <source>tower on %1</source>
        <translation>在 %1 建塔</translation>
    </message>
    <message>
        <source>swap places</source>
        <translation>交换位置</translation>
    </message>
    <message>
        <source>Stretches to the nearest keep: %1.</source>
        <translation>到最近城堡的路段数：%1。</translation>
    </message>
    <message>
        <source>Coin %1. A raider is next to a keep: build a tower now.</source>
        <translation>第 %1 枚金币。有入侵者紧挨着城堡：请立即建塔。</translation>
    </message>
    <message>
        <source>Coin %1. The nearest raider must be stopped by round %2.</source>
        <translation>第 %1 枚金币。最近的入侵者最迟必须在第 %2 轮拦住。</translation>
    </message>
    <message>
        <source>Swap places</source>
        <translation>交换位置</translation>
    </message>
    <message>
        <source>%1 Click a spider and then its next node.</source>
        <translation>%1 点击一只蜘蛛，再点击它的下一个节点。</translation>
    </message>
    <message>
        <source>The others advance</source>
        <translation>其余前进</translation>
    </message>
    <message>
        <source>The search found attacks in which no spider waits, and which no cut stops all at once. It rests on the lemma that more threads or spiders never stop such an attack.</source>
        <translation>搜索找到了一些没有蜘蛛等待的进攻，任何一剪都不能同时挡住它们。其依据是引理：更多的丝或蜘蛛绝不会阻止这样的进攻。</translation>
    </message>
    <message>
        <source>The attacker is a program, which the defender may read before she builds. It holds his first values, and a rule for all else. She beats every such program just if the formula is true. In Play, choose the proof&apos;s strategy under “Restricted player”, and zoom in to build against it.</source>
        <translation>进攻方是一个程序，防守方可以在建塔前阅读它。程序包含他最先的取值，以及处理其余情况的规则。她能战胜每个这样的程序当且仅当公式为真。对弈时在“受限玩家”中选择证明的策略，再放大来建塔。</translation>
    </message>
    <message>
        <source>%1 The formula says that this side loses, whatever its values.</source>
        <translation>%1 按公式，这一方无论取什么值都会输。</translation>
    </message>
    <message>
        <source>the raiders march</source>
        <translation>入侵者行进</translation>
    </message>
</context>
<context>
    <name>starcraft</name>
    <message>
        <source>Train a Probe</source>
        <translation>训练探机</translation>
    </message>
    <message>
        <source>Train a Zealot</source>
        <translation>训练狂热者</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>“%1” is no move. The moves are l, u, r, d, pass, and the x,y of another unit, a Nexus or a Gateway.</source>
        <translation>“%1”不是着法。着法有 l、u、r、d、pass，以及另一单位、星灵枢纽或传送门的 x,y。</translation>
    </message>
    <message>
        <source>This unit is selected already.</source>
        <translation>该单位已被选中。</translation>
    </message>
    <message>
        <source>Training a unit here costs %1 minerals.</source>
        <translation>在这里训练单位需要 %1 晶体矿。</translation>
    </message>
    <message>
        <source>There is no room for a new unit.</source>
        <translation>没有位置容纳新单位。</translation>
    </message>
    <message>
        <source>No unit is selected. Click one first.</source>
        <translation>没有选中单位。请先点击一个。</translation>
    </message>
    <message>
        <source>Another unit is in the way. Click it to select it.</source>
        <translation>另一个单位挡住了路。点击它即可选中。</translation>
    </message>
    <message>
        <source>Only a Probe without a load can gather minerals.</source>
        <translation>只有空载的探机才能采矿。</translation>
    </message>
    <message>
        <source>This unit has nothing to deliver.</source>
        <translation>该单位没有可交付的东西。</translation>
    </message>
    <message>
        <source>No unit can go there.</source>
        <translation>任何单位都去不了那里。</translation>
    </message>
    <message>
        <source>No Probe can walk safely between this field and a Nexus.</source>
        <translation>没有探机能在此矿脉与星灵枢纽之间安全往返。</translation>
    </message>
    <message>
        <source>The selected unit has no way there.</source>
        <translation>选中的单位无路可达。</translation>
    </message>
    <message>
        <source>Minerals: %1
Supply Depots left: %2</source>
        <translation>晶体矿：%1
剩余补给站：%2</translation>
    </message>
    <message>
        <source>A gadget can hold %1 units at most.</source>
        <translation>一个构件最多容纳 %1 个单位。</translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation>悬崖</translation>
    </message>
    <message>
        <source>Stops units, but no shot.</source>
        <translation>阻挡单位，但不阻挡炮火。</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>选择框</translation>
    </message>
    <message>
        <source>The unit under it takes the orders.</source>
        <translation>其下的单位接受命令。</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探机</translation>
    </message>
    <message>
        <source>Carries 8 minerals at a time from a field to a Nexus.</source>
        <translation>每次把 8 晶体矿从矿脉运到星灵枢纽。</translation>
    </message>
    <message>
        <source>Zealot</source>
        <translation>狂热者</translation>
    </message>
    <message>
        <source>Destroys a depot by stepping into it, as a Probe does.</source>
        <translation>与探机一样，走向补给站即可摧毁它。</translation>
    </message>
    <message>
        <source>Siege Tank</source>
        <translation>攻城坦克</translation>
    </message>
    <message>
        <source>Destroys the nearest unit in its range, and then reloads.</source>
        <translation>摧毁射程内最近的单位，然后重新装填。</translation>
    </message>
    <message>
        <source>Minerals</source>
        <translation>晶体矿</translation>
    </message>
    <message>
        <source>A field of 100. It blocks the way until it is empty.</source>
        <translation>含 100 的矿脉。采空之前会挡路。</translation>
    </message>
    <message>
        <source>Nexus</source>
        <translation>星灵枢纽</translation>
    </message>
    <message>
        <source>Takes minerals in, and trains a Probe for 50.</source>
        <translation>接收晶体矿，花 50 可训练探机。</translation>
    </message>
    <message>
        <source>Gateway</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Trains a Zealot for 100.</source>
        <translation>花 100 可训练狂热者。</translation>
    </message>
    <message>
        <source>Supply Depot</source>
        <translation>补给站</translation>
    </message>
    <message>
        <source>Destroy them all to win.</source>
        <translation>全部摧毁即获胜。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>Reload time</source>
        <translation>装填时间</translation>
    </message>
    <message>
        <source>In the bank</source>
        <translation>存量</translation>
    </message>
    <message>
        <source>Each way past a tank costs a Probe, so mining every field is a Hamiltonian cycle.</source>
        <translation>每经过一辆坦克就损失一个探机，采完所有矿脉就是一条哈密顿回路。</translation>
    </message>
    <message>
        <source>Destroy every Supply Depot. Click a unit to select it, a cell to go there, minerals to mine them, and a Nexus or a Gateway to train a unit. To pass a tank, one unit must draw its fire.</source>
        <translation>摧毁所有补给站。点击单位可选中，点击格子可前往，点击晶体矿可开采，点击星灵枢纽或传送门可训练单位。要通过坦克，必须有一个单位吸引火力。</translation>
    </message>
    <message>
        <source>No win: every unit is lost.</source>
        <translation>未能获胜：所有单位都已损失。</translation>
    </message>
    <message>
        <source>No minerals can be spared for more units, and each way past a tank costs one. The search tried every order of crossings, and none reaches all that is needed.</source>
        <translation>没有多余的晶体矿训练更多单位，而每经过一辆坦克就损失一个。搜索尝试了所有穿越顺序，没有一种能到达所需的一切。</translation>
    </message>
    <message>
        <source>Every play was explored by the game&apos;s rules until a Probe is trained, with %1 units at most, in a rig that joins the ways.</source>
        <translation>已依据游戏规则探索了直到训练出探机为止的每种走法，至多 %1 个单位，所用测试台连接各出入口。</translation>
    </message>
    <message>
        <source>One Probe waits outside, unless the selection is inside. train: a Nexus trains another. A port on a unit or a Gateway is where a unit comes from, and one on a depot is what it destroys.</source>
        <translation>除非选择框在内部，否则外面有一个探机等候。train：星灵枢纽再训练一个探机。单位或传送门上的端口表示单位的来处，补给站上的端口表示它摧毁的目标。</translation>
    </message>
</context>
<context>
    <name>tiles</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Reach it to solve the level.</source>
        <translation>到达这里即可过关。</translation>
    </message>
    <message>
        <source>Click a cell on the border to make it a way in and out. Click a port to remove it.</source>
        <translation>点击边界上的格子可将其设为出入口。点击端口可将其移除。</translation>
    </message>
    <message>
        <source>A row holds only these characters:%1</source>
        <translation>一行中只能有这些字符：%1</translation>
    </message>
    <message>
        <source>A hex of this row lies between two places. Neighbours in a row are two characters apart, and each row is shifted by one.</source>
        <translation>这一行有个六边形位于两个位置之间。同一行的相邻格相隔两个字符，每行错开一个字符。</translation>
    </message>
    <message>
        <source>This row reaches past the limit of %1.</source>
        <translation>这一行超出了 %1 的上限。</translation>
    </message>
    <message>
        <source>The port %1 cannot be there. %2</source>
        <translation>端口 %1 不能放在那里。%2</translation>
    </message>
    <message>
        <source>The level will be %1 × %2 cells.</source>
        <translation>关卡将为 %1 × %2 格。</translation>
    </message>
    <message>
        <source>%1 at (%2, %3): another piece has the same name.</source>
        <translation>位于 (%2, %3) 的%1：与另一个棋子重名。</translation>
    </message>
    <message>
        <source>%1 at (%2, %3): each wire must lead to a piece that exists, and no two to the same.</source>
        <translation>位于 (%2, %3) 的%1：每根连线必须通向存在的棋子，且不能有两根通向同一个。</translation>
    </message>
    <message>
        <source>%1 at (%2, %3) is inside a wall.</source>
        <translation>位于 (%2, %3) 的%1在墙里。</translation>
    </message>
    <message>
        <source>%1 at (%2, %3): a level has only one of these.</source>
        <translation>位于 (%2, %3) 的%1：一个关卡中只能有一个。</translation>
    </message>
    <message>
        <source>The level still needs this piece: %1.</source>
        <translation>关卡还缺少：%1。</translation>
    </message>
    <message>
        <source>Solve searches for a solution, knowing only the level and the rules.</source>
        <translation>“求解”只依据关卡和规则来搜索解法。</translation>
    </message>
    <message>
        <source>Every play was explored by the game&apos;s rules, in a rig that joins the ways and works the signals.</source>
        <translation>已依据游戏规则探索了每种走法，所用测试台连接各出入口并控制信号。</translation>
    </message>
    <message>
        <source>A wall is in the way.</source>
        <translation>有墙挡路。</translation>
    </message>
    <message>
        <source>“%1” is no move. The moves are the letters %2.</source>
        <translation>“%1”不是走法。走法是这些字母：%2。</translation>
    </message>
    <message>
        <source>No way there was found from here. Something may have to be moved or opened first.</source>
        <translation>没有找到从这里过去的路。可能需要先移动或打开某样东西。</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>“%1” is no move. The moves are %2.</source>
        <translation>“%1”不是着法。着法有 %2。</translation>
    </message>
    <message>
        <source>No safe way there was found from here. Try a nearer cell.</source>
        <translation>没有找到从这里过去的安全路线。请试试更近的格子。</translation>
    </message>
    <message>
        <source>A level has at most %1 pieces that move.</source>
        <translation>一个关卡最多有 %1 个会移动的棋子。</translation>
    </message>
    <message>
        <source>a → b enters by a and leaves by b, and a → a turns back. %1</source>
        <translation>a → b 表示从 a 进、从 b 出，a → a 表示折返。%1</translation>
    </message>
    <message>
        <source>a → b enters by a and leaves by b, and a → a turns back. +d and −d open and close door d from outside.</source>
        <translation>a → b 表示从 a 进、从 b 出，a → a 表示折返。+d 和 −d 表示从外部打开和关闭门 d。</translation>
    </message>
    <message>
        <source>It holds something that must be fetched, but a solution need not pass through every such gadget.</source>
        <translation>它含有必须拾取的东西，但解不一定经过每个这样的构件。</translation>
    </message>
</context>
<context>
    <name>tours</name>
    <message>
        <source>The dead end</source>
        <translation>死路</translation>
    </message>
</context>
<context>
    <name>tron</name>
    <message>
        <source>The cycle would crash there.</source>
        <translation>光轮会在那里撞毁。</translation>
    </message>
    <message>
        <source>Straight on</source>
        <translation>直行</translation>
    </message>
    <message>
        <source>Opponents left: %1</source>
        <translation>剩余对手：%1</translation>
    </message>
    <message>
        <source>x,y takes a cell of an opponent&apos;s course before the opponent does. There is a rig for each tick at which the player can set out and still get across before a crash.</source>
        <translation>x,y 表示抢在对手之前占据其路线上的一格。玩家出发后仍能在撞毁发生前通过的每一拍，各有一个测试台。</translation>
    </message>
    <message>
        <source>An opponent&apos;s trail. It goes when the opponent that it leads to crashes.</source>
        <translation>对手的尾迹。它所通向的对手撞毁后便会消失。</translation>
    </message>
    <message>
        <source>Trail ←</source>
        <translation>尾迹 ←</translation>
    </message>
    <message>
        <source>Trail ↑</source>
        <translation>尾迹 ↑</translation>
    </message>
    <message>
        <source>Trail →</source>
        <translation>尾迹 →</translation>
    </message>
    <message>
        <source>Trail ↓</source>
        <translation>尾迹 ↓</translation>
    </message>
    <message>
        <source>Own trail</source>
        <translation>己方尾迹</translation>
    </message>
    <message>
        <source>Free to ride on.</source>
        <translation>可自由行驶。</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>路标</translation>
    </message>
    <message>
        <source>Turns an opponent. The player can ignore it.</source>
        <translation>使对手转向。玩家可以无视它。</translation>
    </message>
    <message>
        <source>Light cycle</source>
        <translation>光轮</translation>
    </message>
    <message>
        <source>The player&apos;s. It never stands still.</source>
        <translation>属于玩家，永不停下。</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Rides straight on until a sign turns it, or it crashes.</source>
        <translation>一直直行，直到被路标转向或撞毁。</translation>
    </message>
    <message>
        <source>The opponents wall in a graph. Outlasting them takes every room of it: a Hamiltonian cycle.</source>
        <translation>对手们围出一张图。要比他们撑得久，就得用上每个房间：一条哈密顿回路。</translation>
    </message>
    <message>
        <source>Be the last cycle riding. Walls and trails are deadly, and the opponents follow the signs. Click a cell to ride there, or use the arrow keys.</source>
        <translation>成为最后一辆仍在行驶的光轮。墙和尾迹都是致命的，对手按路标行驶。点击格子前往，或使用方向键。</translation>
    </message>
    <message>
        <source>Lost: the cycle has crashed.</source>
        <translation>失败：光轮撞毁了。</translation>
    </message>
    <message>
        <source>The player cannot get in an opponent&apos;s way, and none crashes before tick %1. The search tried every ride from room to room, and none has that many cells.</source>
        <translation>玩家无法挡住任何对手，而第 %1 拍之前没有对手会撞毁。搜索尝试了房间之间的所有路线，没有一条有那么多格子。</translation>
    </message>
    <message>
        <source>The graph must be connected, so that each face has one border.</source>
        <translation>图必须连通，这样每个面才只有一条边界。</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>面</translation>
    </message>
    <message>
        <source>The arena has no walls. An opponent draws the border of each face, and then lives on inside it until tick %1.</source>
        <translation>赛场没有墙。每个面的边界由一名对手画出，随后它在面内存活到第 %1 拍。</translation>
    </message>
    <message>
        <source>Face %1</source>
        <translation>面 %1</translation>
    </message>
    <message>
        <source>The border has %1 cells. Nothing makes the player wait for it, so the opponent is %2 cells ahead, and gets to each of the others first.</source>
        <translation>边界共 %1 格。没有什么能迫使玩家等它画完，所以对手先行 %2 格，其余每一格也都是它先到。</translation>
    </message>
    <message>
        <source>Every play was explored by the game&apos;s rules until the first opponent crashes, for each start within %1 ticks that leaves time to get across.</source>
        <translation>对 %1 拍之内、仍来得及通过的每个出发时刻，按游戏规则检查了直到第一名对手撞毁为止的所有走法。</translation>
    </message>
</context>
<context>
    <name>tumbleweed</name>
    <message>
        <source>The board holds a character that stands for no stone.</source>
        <translation>棋盘中含有不代表任何棋子的字符。</translation>
    </message>
    <message>
        <source>The board has %1 characters, and no hexagon has as many cells. One of side %2 has %3.</source>
        <translation>棋盘有 %1 个字符，而没有哪个六边形恰有这么多格。边长为 %2 的有 %3 格。</translation>
    </message>
    <message>
        <source>Red %1</source>
        <translation>红 %1</translation>
    </message>
    <message>
        <source>White %1</source>
        <translation>白 %1</translation>
    </message>
    <message>
        <source>Grey %1</source>
        <translation>灰 %1</translation>
    </message>
    <message>
        <source>Nothing can replace it.</source>
        <translation>它无法被取代。</translation>
    </message>
    <message>
        <source>A side can replace it if its cell sees %1 of that side&apos;s stones.</source>
        <translation>若其所在格能看到某方的 %1 枚棋子，该方即可取代它。</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>界外</translation>
    </message>
    <message>
        <source>No part of the board.</source>
        <translation>不属于棋盘。</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>边长</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>轮到白方</translation>
    </message>
    <message>
        <source>Controlled cells score too</source>
        <translation>受控格也计分</translation>
    </message>
    <message>
        <source>Passes just made</source>
        <translation>刚才连续停着数</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Lines of sight pass over it.</source>
        <translation>视线可以穿过。</translation>
    </message>
    <message>
        <source>Tumbleweed</source>
        <translation>风滚草</translation>
    </message>
    <message>
        <source>Red and White settle a hexagon with stones, each as strong as the number of friends that it sees.</source>
        <translation>红白双方在六边形棋盘上落子，每枚棋子的强度等于它能看到的己方棋子数。</translation>
    </message>
    <message>
        <source>Click a cell that sees your stones along its six lines. The new stone is as strong as their number, and may replace any weaker one. Two passes in a row end the game, and who has more stones wins.</source>
        <translation>点击一个沿六条线能看到己方棋子的格子。新棋子的强度等于所见己方棋子数，且可取代任何更弱的棋子。连续两次停着则游戏结束，棋子多的一方获胜。</translation>
    </message>
    <message>
        <source>Solve finds the winner from the stones alone, and in an endgame the margin too.</source>
        <translation>“求解”仅凭棋子找出胜方，残局中还会求出分差。</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红方</translation>
    </message>
    <message>
        <source>Red wins</source>
        <translation>红方胜</translation>
    </message>
    <message>
        <source>Red has won, with the higher score.</source>
        <translation>红方得分更高，已获胜。</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>白方胜</translation>
    </message>
    <message>
        <source>White has won, with the higher score.</source>
        <translation>白方得分更高，已获胜。</translation>
    </message>
    <message>
        <source>Door proof. The stones show %1 territories behind %2 doors. Against every reply the winner gets enough of them, even if it loses all that is in dispute among the %3 other cells. This rests on the monotonicity lemma: an extra or stronger stone never hurts its owner.</source>
        <translation>门证明。棋子表明，%2 扇门后有 %1 块领地。无论对方如何应对，胜方都能得到足够多的领地，即使失去其余 %3 格中所有有争议的部分。这依赖于单调性引理：多一枚棋子或棋子更强绝不会对其所有者不利。</translation>
    </message>
    <message>
        <source>The search settled the winner, but not the margin.</source>
        <translation>搜索确定了胜方，但未确定分差。</translation>
    </message>
    <message>
        <source>The search tried every move that can matter, given that an extra or stronger stone never hurts its owner. Best play ends with a margin of %1.</source>
        <translation>在多一枚棋子或棋子更强绝不会对其所有者不利的前提下，搜索尝试了每种可能有影响的着法。最佳走法下的最终分差为 %1。</translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation>视线</translation>
    </message>
    <message>
        <source>Red stone in sight</source>
        <translation>可见的红子</translation>
    </message>
    <message>
        <source>White stone in sight</source>
        <translation>可见的白子</translation>
    </message>
    <message>
        <source>Sees Red more often</source>
        <translation>看到的红子更多</translation>
    </message>
    <message>
        <source>Sees White more often</source>
        <translation>看到的白子更多</translation>
    </message>
    <message>
        <source>Sees both equally often</source>
        <translation>看到的双方棋子一样多</translation>
    </message>
    <message>
        <source>Can be captured</source>
        <translation>可被吃掉</translation>
    </message>
    <message>
        <source>Lines of sight</source>
        <translation>视线</translation>
    </message>
    <message>
        <source>What the cell under the pointer sees</source>
        <translation>指针所指格子能看到什么</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>控制</translation>
    </message>
    <message>
        <source>Which side each empty cell sees more often, and the stones that can be captured</source>
        <translation>每个空格看到哪一方的棋子更多，以及可被吃掉的棋子</translation>
    </message>
    <message>
        <source>A stone is R, W or G and a strength from 1 to 6, such as R1. “%1” is none.</source>
        <translation>棋子写作 R、W 或 G 加上 1 到 6 的强度，如 R1。“%1”不符合。</translation>
    </message>
    <message>
        <source>The cell %1,%2 has a stone already.</source>
        <translation>格子 %1,%2 上已有棋子。</translation>
    </message>
    <message>
        <source>Tumbleweed is played on a hexagon.</source>
        <translation>风滚草须在六边形棋盘上进行。</translation>
    </message>
    <message>
        <source>The set-up needs an empty cell for each first stone.</source>
        <translation>开局设置时，每枚初始棋子都需要一个空格。</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>此括号未闭合。</translation>
    </message>
    <message>
        <source>The size is a side from 2 to %1.</source>
        <translation>尺寸是 2 到 %1 的边长。</translation>
    </message>
    <message>
        <source>“%1” names no empty cell of a board of side %2.</source>
        <translation>“%1”不是边长为 %2 的棋盘上的空格。</translation>
    </message>
    <message>
        <source>A stone is a cell and a strength from 1 to 6, such as B2:3.</source>
        <translation>棋子写作格子加上 1 到 6 的强度，如 B2:3。</translation>
    </message>
    <message>
        <source>A position has size=, turn=, R=, W= and N=, each once.</source>
        <translation>局面含 size=、turn=、R=、W= 和 N=，各出现一次。</translation>
    </message>
    <message>
        <source>The turn is R or W.</source>
        <translation>行棋方为 R 或 W。</translation>
    </message>
    <message>
        <source>A game begins with Red&apos;s and White&apos;s first cells, such as D4 K10, or with a position in braces.</source>
        <translation>对局以红白双方的初始格子开头，如 D4 K10，或以花括号中的局面开头。</translation>
    </message>
    <message>
        <source>A move is a cell, such as H7, or “pass”.</source>
        <translation>着法是一个格子（如 H7）或“pass”。</translation>
    </message>
    <message>
        <source>Ply %1, “%2”, is illegal on side %3. %4</source>
        <translation>第 %1 手“%2”在边长 %3 的棋盘上不合法。%4</translation>
    </message>
    <message>
        <source>A Tumbleweed file holds one game, whose index is 0.</source>
        <translation>一个风滚草文件只含一盘对局，其索引为 0。</translation>
    </message>
    <message>
        <source>Tumbleweed position or game</source>
        <translation>风滚草局面或棋谱</translation>
    </message>
    <message>
        <source>A gadget has at most %1 cells that can change, and a side under %2. Fill the rest with grey stones of strength 6.</source>
        <translation>构件最多有 %1 个可变的格子，且边长须小于 %2。请用强度为 6 的灰子填满其余部分。</translation>
    </message>
    <message>
        <source>The line %1 must be the end of one corridor, with only walls beside and behind it.</source>
        <translation>视线 %1 必须位于一条走廊的尽头，两侧和后方只能是墙。</translation>
    </message>
    <message>
        <source>White now chooses: “swap” takes the red stone and the first move, and “pass” leaves them to Red.</source>
        <translation>现在由白方选择：“swap”取得红子和先手，“pass”则将其留给红方。</translation>
    </message>
    <message>
        <source>That cell is not on the board.</source>
        <translation>该格不在棋盘上。</translation>
    </message>
    <message>
        <source>The set-up needs a stone on an empty cell.</source>
        <translation>开局设置需要在空格上放一枚棋子。</translation>
    </message>
    <message>
        <source>A move is a cell, such as 1,-2, or “pass”.</source>
        <translation>着法是一个格子（如 1,-2）或“pass”。</translation>
    </message>
    <message>
        <source>That cell sees none of your stones.</source>
        <translation>该格看不到你的任何棋子。</translation>
    </message>
    <message>
        <source>A stone must be stronger than the one that it replaces. That one has strength %1, and its cell sees %2 of yours.</source>
        <translation>新棋子必须比被取代的棋子更强。那枚棋子的强度为 %1，而其所在格能看到你的 %2 枚棋子。</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Keep the colours</source>
        <translation>不换色</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>停着</translation>
    </message>
    <message>
        <source>Set-up: place Red&apos;s first stone.</source>
        <translation>开局设置：放下红方的第一枚棋子。</translation>
    </message>
    <message>
        <source>Set-up: place White&apos;s first stone. White may then swap.</source>
        <translation>开局设置：放下白方的第一枚棋子。之后白方可以交换。</translation>
    </message>
    <message>
        <source>Set-up: swap to take the red stone and the first move, or keep the colours.</source>
        <translation>开局设置：交换以取得红子和先手，或不换色。</translation>
    </message>
    <message>
        <source>Red %1, White %2. Another pass ends the game.</source>
        <translation>红方 %1，白方 %2。再停着一次游戏即结束。</translation>
    </message>
    <message>
        <source>Red %1, White %2.</source>
        <translation>红方 %1，白方 %2。</translation>
    </message>
    <message>
        <source>The door proof found no win for either side, which proves nothing. With %1 cells in dispute the board is too large for the exact search.</source>
        <translation>门证明未找到任一方的胜法，但这不能证明任何结论。有争议的格子有 %1 个，棋盘太大，无法精确搜索。</translation>
    </message>
    <message>
        <source>The board is too large to search.</source>
        <translation>棋盘太大，无法搜索。</translation>
    </message>
    <message>
        <source>A port on the wall at the end of a corridor is a line, where the outside shows a stone. An empty dead end stands for a territory. Any other port is a cell on which the protocol has its mover play.</source>
        <translation>位于走廊尽头墙上的端口是视线，外部在那里显示一枚棋子。空的死路代表一块领地。其他端口则是协议规定行棋方落子的格子。</translation>
    </message>
    <message>
        <source>+a and −a: a red or a white stone shows in line a. x → t: a stone on x secures territory t, in 1 move, or threatens it and is answered, in 2. A territory reads 1 if Red holds it and 0 if White does; a line reads 1 if the gadget shows Red there. A bare cell is a stray move that counts.</source>
        <translation>+a 和 −a：视线 a 中出现红子或白子。x → t：在 x 落子可确保领地 t（1 步），或威胁该领地并被应对（2 步）。领地归红方时读作 1，归白方时读作 0；构件在某条视线中显示红子时，该视线读作 1。单独一个格子表示一步有效的偏离着法。</translation>
    </message>
    <message>
        <source>Stones were shown in the lines in every mix and order, white ones only while White had no territory to take instead. Each legal move of either side was judged by an exact search for each territory. After a threat, play went on with a reply that keeps the territory, or else with each that blocks it. A move that neither threatens nor secures loses the race, and was not followed.</source>
        <translation>已按每种组合和顺序在各视线中显示棋子，白子仅在白方没有其他领地可占时显示。双方的每种合法着法都经针对每块领地的精确搜索评判。出现威胁后，以一种能保住领地的应着继续；若没有，则以每种能阻挡威胁的应着继续。既不威胁也不确保领地的着法会输掉竞速，未继续探索。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Filler: a wall, which nobody can replace or score</source>
        <translation>填充：墙，任何一方都无法取代或计分</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>视线</translation>
    </message>
    <message>
        <source>The column of %1</source>
        <translation>%1 的列</translation>
    </message>
    <message>
        <source>The row of %1 in clause %2</source>
        <translation>子句 %2 中 %1 的行</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Variable %1</source>
        <translation>变量 %1</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>关联点</translation>
    </message>
    <message>
        <source>%1 in clause %2</source>
        <translation>子句 %2 中的 %1</translation>
    </message>
    <message>
        <source>A plain crossing</source>
        <translation>普通交叉</translation>
    </message>
    <message>
        <source>Crossings</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>One crossing</source>
        <translation>一个交叉</translation>
    </message>
    <message>
        <source>Clauses</source>
        <translation>子句</translation>
    </message>
    <message>
        <source>Clause %1</source>
        <translation>子句 %1</translation>
    </message>
    <message>
        <source>The clause&apos;s spine, which its rows enter</source>
        <translation>子句的主干，各行由此进入</translation>
    </message>
    <message>
        <source>The door of γ, which White&apos;s guard sees</source>
        <translation>γ 的门，在白方守卫的视线内</translation>
    </message>
    <message>
        <source>Territories</source>
        <translation>领地</translation>
    </message>
    <message>
        <source>Territory α of %1</source>
        <translation>%1 的领地 α</translation>
    </message>
    <message>
        <source>Territory β</source>
        <translation>领地 β</translation>
    </message>
    <message>
        <source>Territory γ of %1</source>
        <translation>%1 的领地 γ</translation>
    </message>
    <message>
        <source>Balance ω</source>
        <translation>平衡量 ω</translation>
    </message>
    <message>
        <source>The inequalities</source>
        <translation>不等式</translation>
    </message>
    <message>
        <source>The paper&apos;s sizes</source>
        <translation>论文中的规模</translation>
    </message>
    <message>
        <source>The board has side %1, and starts full of grey stones of strength 6. No cell sees more than six stones, so these are walls. All else is dug out of them.</source>
        <translation>棋盘边长为 %1，起初布满强度为 6 的灰子。任何格子看到的棋子都不超过六枚，因此这些灰子就是墙。其余一切都从中挖出。</translation>
    </message>
    <message>
        <source>A column for each variable and a row for each literal. They are empty corridors, one cell wide, so a stone in one is seen all along it.</source>
        <translation>每个变量一列，每个文字一行。它们是一格宽的空走廊，因此其中的棋子在整条走廊上都可见。</translation>
    </message>
    <message>
        <source>Red takes %1 at the foot of the column, where its stone lights the column. White takes it one cell to the east. Either way the taker can then capture the grey 1, the door of α, whatever the column shows.</source>
        <translation>红方在列的底端占取 %1，其棋子在那里照亮整列。白方则在东侧一格占取它。无论哪种情况，也无论该列显示什么，占取者随后都能吃掉灰 1，即 α 的门。</translation>
    </message>
    <message>
        <source>In phase II Red carries the light of its variables up the columns. Every such move threatens the territory β, so White must answer and is never free.</source>
        <translation>在第 II 阶段，红方沿各列将其变量的光向上传递。每一步都威胁领地 β，因此白方必须应对，始终无暇他顾。</translation>
    </message>
    <message>
        <source>The grey 1 sees one red stone, and falls to Red only if the column of %1 shows another. The new stone lights the row towards %2 and the column above. It also threatens the β door at the row&apos;s east end, which White must block at once.</source>
        <translation>灰 1 能看到一枚红子，只有当 %1 的列显示另一枚红子时才会被红方吃掉。新棋子照亮通向 %2 的行及上方的列。它还威胁该行东端的 β 门，白方必须立即阻挡。</translation>
    </message>
    <message>
        <source>The other crossings are plain. No bridge could keep Red from turning a corner, but the race does: one move without a threat frees White to take a clause.</source>
        <translation>其他交叉都是普通交叉。没有哪种桥能阻止红方拐弯，但竞速可以：只要有一步不带威胁，白方就能腾出手来占领一个子句。</translation>
    </message>
    <message>
        <source>This one is east of its row&apos;s incident. A red stone here threatens β too, but it lights no other column, and uses up the incident&apos;s only threat.</source>
        <translation>这个交叉位于本行关联点的东侧。这里的红子同样威胁 β，但不会照亮其他列，还会用掉该关联点唯一的威胁。</translation>
    </message>
    <message>
        <source>This one is west of its row&apos;s incident, which hides the β door. A red stone here would light the row, but threatens nothing, and so loses the race.</source>
        <translation>这个交叉位于本行关联点的西侧，关联点挡住了 β 门。这里的红子会照亮该行，但不构成任何威胁，因而会输掉竞速。</translation>
    </message>
    <message>
        <source>Each clause holds a territory γ. Red wins only with all of them, so it must enter every clause before White gets a free move.</source>
        <translation>每个子句有一块领地 γ。红方只有全部得到才能获胜，因此必须在白方腾出手之前进入每个子句。</translation>
    </message>
    <message>
        <source>(%1). White&apos;s weak stone looks down the spine at the door of γ, and takes it in one free move. A red stone on an entrance hides that door, and threatens the weak stone and β behind it. White blocks above it, and γ is Red&apos;s.</source>
        <translation>(%1)。白方的弱子沿主干向下看着 γ 的门，只需一步空闲即可占领。入口处的红子会挡住那扇门，并威胁弱子及其后方的 β。白方在其上方阻挡，γ 便归红方。</translation>
    </message>
    <message>
        <source>So far λ = %1 cells can change hands. Each territory is larger than that, so only the doors matter: who gets one fills its territory at leisure.</source>
        <translation>到目前为止，有 λ = %1 个格子可能易手。每块领地都比这更大，因此只有门才重要：谁得到门，就能从容填满其领地。</translation>
    </message>
    <message>
        <source>α = %1 cells for who takes the variable. A side that gets one more than half leads by 2α, which nothing else makes up for.</source>
        <translation>α = %1 格，归占取该变量的一方。比半数多得一个的一方领先 2α，这是其他任何收益都弥补不了的。</translation>
    </message>
    <message>
        <source>β = %1 cells punish a threat that White leaves standing. One territory lies behind all those doors. White can never enter it, so it counts for Red or for nobody.</source>
        <translation>β = %1 格，用来惩罚白方对威胁置之不理。所有这些门的后面是同一块领地。白方永远无法进入，因此它要么归红方，要么无人得到。</translation>
    </message>
    <message>
        <source>γ = %1 cells for who gets the door at the foot of the clause&apos;s spine.</source>
        <translation>γ = %1 格，归得到子句主干底端那扇门的一方。</translation>
    </message>
    <message>
        <source>With these %2 white stones White leads by ω = %1, counting those in the gadgets. Red should need every γ to make up for that.</source>
        <translation>有了这 %2 枚白子，算上构件中的棋子，白方领先 ω = %1。红方应当需要每一块 γ 才能弥补。</translation>
    </message>
    <message>
        <source>White is to lead by ω = %1, so that Red needs every γ. The gadgets alone give it more, and these %2 red stones take that back.</source>
        <translation>白方应领先 ω = %1，使红方需要每一块 γ。仅构件就让白方领先更多，这 %2 枚红子用来抵消多出的部分。</translation>
    </message>
    <message>
        <source>The paper&apos;s conditions for m = %1, with a territory shrunk. If one fails besides the first, the argument no longer holds. Solve the board to see what the proof search makes of it.</source>
        <translation>论文在 m = %1 时的条件，其中一块领地已被缩小。若除第一条外还有条件不成立，论证就不再成立。求解此棋盘，看看证明搜索的结果如何。</translation>
    </message>
    <message>
        <source>Where Red takes the variable</source>
        <translation>红方占取变量之处</translation>
    </message>
    <message>
        <source>Where White takes the variable</source>
        <translation>白方占取变量之处</translation>
    </message>
    <message>
        <source>The door of α</source>
        <translation>α 的门</translation>
    </message>
    <message>
        <source>A stone that lets its side take the variable</source>
        <translation>使己方能占取变量的棋子</translation>
    </message>
    <message>
        <source>The incident, which Red takes once it is lit</source>
        <translation>关联点，被照亮后由红方占领</translation>
    </message>
    <message>
        <source>The incident&apos;s own sight of a red stone</source>
        <translation>关联点自身能看到的红子</translation>
    </message>
    <message>
        <source>Where White blocks the row&apos;s threat</source>
        <translation>白方阻挡该行威胁之处</translation>
    </message>
    <message>
        <source>A door of β</source>
        <translation>β 的一扇门</translation>
    </message>
    <message>
        <source>A stone that lets Red threaten, or White block</source>
        <translation>使红方能威胁或白方能阻挡的棋子</translation>
    </message>
    <message>
        <source>White&apos;s guard, which looks down the spine</source>
        <translation>白方的守卫，沿主干向下看</translation>
    </message>
    <message>
        <source>A stone that lets Red threaten the guard</source>
        <translation>使红方能威胁守卫的棋子</translation>
    </message>
    <message>
        <source>The top of the spine, where Red enters or White blocks</source>
        <translation>主干的顶端，红方进入或白方阻挡之处</translation>
    </message>
    <message>
        <source>Even variables</source>
        <translation>偶数个变量</translation>
    </message>
    <message>
        <source>The board needs a clause and an even number of variables. Red satisfies this clause with its first move, so it still wins.</source>
        <translation>棋盘需要至少一个子句和偶数个变量。红方第一步就能满足此子句，因此仍然获胜。</translation>
    </message>
    <message>
        <source>Both sides must get equally many variables. One that is in no clause changes nothing: taking it is a pass, and by Claim 2 a pass never helps.</source>
        <translation>双方必须得到同样多的变量。不在任何子句中的变量没有影响：占取它等于停着，而根据断言 2，停着绝无好处。</translation>
    </message>
    <message>
        <source>As in the source</source>
        <translation>与源实例相同</translation>
    </message>
    <message>
        <source>Added; the winner does not depend on it</source>
        <translation>新增；不影响胜负</translation>
    </message>
    <message>
        <source>Red left the protocol at move %1. Its first move without a threat frees White to take γ in a clause that Red has not entered.</source>
        <translation>红方在第 %1 步偏离了协议。其第一步不带威胁的着法，使白方得以在红方尚未进入的子句中占领 γ。</translation>
    </message>
    <message>
        <source>White left the protocol at move %1: it took no variable, which lets Red take more than half and lead by 2α.</source>
        <translation>白方在第 %1 步偏离了协议：它没有占取变量，使红方能占到一半以上并领先 2α。</translation>
    </message>
    <message>
        <source>White left the protocol at move %1: it left a threat standing, which lets Red into the territory β.</source>
        <translation>白方在第 %1 步偏离了协议：它未应对威胁，使红方能进入领地 β。</translation>
    </message>
    <message>
        <source>Phase I: the sides take variables in turn. Free: %1.</source>
        <translation>第 I 阶段：双方轮流占取变量。尚未被占：%1。</translation>
    </message>
    <message>
        <source>Phase II: Red climbs the columns of its variables and enters the clauses, each time with a threat.</source>
        <translation>第 II 阶段：红方沿其变量的列向上推进并进入各子句，每一步都带有威胁。</translation>
    </message>
    <message>
        <source>Phase II: Red has no variable in a clause that it has not entered. When its threats run out, White takes that γ.</source>
        <translation>第 II 阶段：在某个尚未进入的子句中，红方没有变量。等红方的威胁用尽，白方就会占领那块 γ。</translation>
    </message>
    <message>
        <source>The protocol is over: Red has entered every clause, and can take every γ. What is left is to fill the territories.</source>
        <translation>协议已结束：红方已进入每个子句，可以占领每块 γ。剩下的只是填满领地。</translation>
    </message>
    <message>
        <source>The protocol is over: Red could not enter every clause, which left White free to take a γ. What is left is to fill the territories.</source>
        <translation>协议已结束：红方未能进入每个子句，使白方得以占领一块 γ。剩下的只是填满领地。</translation>
    </message>
    <message>
        <source>%1 Red&apos;s way to β is open at %2.</source>
        <translation>%1红方通往 β 的路在 %2 处敞开。</translation>
    </message>
    <message>
        <source>%1 Red threatens to reach β by %2, and White must block.</source>
        <translation>%1红方威胁经 %2 到达 β，白方必须阻挡。</translation>
    </message>
    <message>
        <source>The board for this formula would have a side over the limit of %1. Its area grows with the squares of the clauses and of the variables.</source>
        <translation>此公式的棋盘边长将超过 %1 的上限。其面积随子句数的平方和变量数的平方增长。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Cells off α</source>
        <translation>α 减少的格数</translation>
    </message>
    <message>
        <source>Cells off β</source>
        <translation>β 减少的格数</translation>
    </message>
    <message>
        <source>Cells off γ</source>
        <translation>γ 减少的格数</translation>
    </message>
    <message>
        <source>Cells off ω</source>
        <translation>ω 减少的格数</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>断言</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>On this board</source>
        <translation>在此棋盘上</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>是否成立</translation>
    </message>
    <message>
        <source>4, as printed</source>
        <translation>4，按原文</translation>
    </message>
    <message>
        <source>4, weaker and enough</source>
        <translation>4，较弱但已足够</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>我们的</translation>
    </message>
    <message>
        <source>The paper&apos;s</source>
        <translation>论文的</translation>
    </message>
    <message>
        <source>%1 as printed, %2 mended</source>
        <translation>原文为 %1，修正后为 %2</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>The board will have side %1, and %2 cells.</source>
        <translation>棋盘的边长将为 %1，共 %2 格。</translation>
    </message>
    <message>
        <source>A territory is smaller than the proof needs, so nothing carries over.</source>
        <translation>有一块领地小于证明所需，因此无法迁移任何结论。</translation>
    </message>
    <message>
        <source>Side %1</source>
        <translation>边长 %1</translation>
    </message>
    <message>
        <source>The record does not say how large its board is. Side %1 is a guess; to choose another, begin the text with size=N.</source>
        <translation>棋谱没有说明棋盘大小。边长 %1 是猜测的；要选择其他边长，请在文本开头写上 size=N。</translation>
    </message>
    <message>
        <source>Claim 9&apos;s sizes for as many clauses, each of four literals. As we read the text, its ω = 2(m − 2)λ breaks Claims 6 to 8, and 2(m − 1)λ mends them. Its area grows as m⁸. Ours grows as m⁴, as long as no clause has more than four literals.</source>
        <translation>子句数相同、每个子句含四个文字时，断言 9 给出的规模。按我们对原文的理解，其 ω = 2(m − 2)λ 会使断言 6 至 8 不成立，改为 2(m − 1)λ 即可修正。其面积按 m⁸ 增长。只要每个子句不超过四个文字，我们的面积就按 m⁴ 增长。</translation>
    </message>
    <message>
        <source>The record does not say how large its board is, and its moves fit several sizes. On which was it played? The side is the number of cells along one edge.</source>
        <translation>棋谱没有说明棋盘大小，而其着法适用于多种大小。这局是在哪种棋盘上下的？边长是一条边上的格子数。</translation>
    </message>
    <message>
        <source>%1 chooses “%2”</source>
        <translation>%1选择“%2”</translation>
    </message>
    <message>
        <source>the middle</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1部</translation>
    </message>
    <message>
        <source>%1 puts a stone in %2</source>
        <translation>%1在%2落下一子</translation>
    </message>
    <message>
        <source>%1 replaces a stone in %2 by a stronger one</source>
        <translation>%1在%2用更强的子替换一子</translation>
    </message>
    <message>
        <source>%1 tries to play on %2</source>
        <translation>%1试图下在 %2</translation>
    </message>
    <message>
        <source>That settles the fight for %2 that began on %1.</source>
        <translation>始于%1的对%2的争夺就此了结。</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白</translation>
    </message>
    <message>
        <source>That stands for an earlier move, elsewhere on the board: the line %1 now shows a red stone.</source>
        <translation>这代表先前在棋盘别处的一步：线%1现在能看到红子。</translation>
    </message>
    <message>
        <source>That stands for an earlier move, elsewhere on the board: the line %1 now shows a white stone.</source>
        <translation>这代表先前在棋盘别处的一步：线%1现在能看到白子。</translation>
    </message>
    <message>
        <source>First the sides take turns to claim variables, as in Schaefer&apos;s game. A claim takes one move, and wins a territory α: a large dead end that only its owner can fill. So who skips a turn lets the other side take more than half.</source>
        <translation>首先，双方像在 Schaefer 游戏中那样轮流占取变量。每次占取花一步，并赢得一块领地 α——只有主人才能填满的一大片死胡同。所以谁漏掉一回合，就会让对方占到一半以上。</translation>
    </message>
    <message>
        <source>For who takes a variable</source>
        <translation>归拿下变量的一方</translation>
    </message>
    <message>
        <source>For Red, if White leaves a threat standing</source>
        <translation>若白方不应对威胁则归红方</translation>
    </message>
    <message>
        <source>For who wins a clause</source>
        <translation>归赢得子句的一方</translation>
    </message>
    <message>
        <source>White&apos;s head start</source>
        <translation>白方的先行优势</translation>
    </message>
    <message>
        <source>Step of the opening</source>
        <translation>开局步骤</translation>
    </message>
    <message>
        <source>done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>The reduction starts from a position with Red to move.</source>
        <translation>归约从轮到红方走的局面开始。</translation>
    </message>
    <message>
        <source>Zoom in to see them.</source>
        <translation>放大即可看到它们。</translation>
    </message>
    <message>
        <source>These sizes make straying lose. There are m = %1 clauses, and λ cells outside the territories can change hands. The paper&apos;s Claim 4 asks for too much, since White never scores β, so its row may say no.</source>
        <translation>这些大小使偏离者必输。共有 m = %1 个子句，领地之外有 λ 个格子可能易手。论文的断言 4 要求过高，因为白方永远得不到 β，所以它那一行可以是“否”。</translation>
    </message>
</context>
<context>
    <name>web</name>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Show the whole board</source>
        <translation>显示整个棋盘</translation>
    </message>
    <message>
        <source>The move before</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>The next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Play it yourself</source>
        <translation>自己试玩</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>悔一步</translation>
    </message>
    <message>
        <source>All moves</source>
        <translation>所有走法</translation>
    </message>
    <message>
        <source>Tap a dot on the board to move.</source>
        <translation>点按棋盘上的圆点即可走棋。</translation>
    </message>
    <message>
        <source>Use the arrows to move.</source>
        <translation>用方向键移动。</translation>
    </message>
    <message>
        <source>That move is not possible here.</source>
        <translation>此处不能这样走。</translation>
    </message>
    <message>
        <source>This page holds only some of the positions, and the next is not among them. That says nothing about the move. Go another way, or use the Gadgetry program.</source>
        <translation>本页面只包含部分局面，下一个局面不在其中。这并不说明该走法的好坏。请换一条路，或使用 Gadgetry 程序。</translation>
    </message>
    <message>
        <source>This task needs the Gadgetry program. It cannot be done on this page.</source>
        <translation>这项任务需要 Gadgetry 程序，无法在本页面完成。</translation>
    </message>
    <message>
        <source>Mark my answer</source>
        <translation>批改答案</translation>
    </message>
    <message>
        <source>✓ Right.</source>
        <translation>✓ 正确。</translation>
    </message>
    <message>
        <source>✕ Not yet.</source>
        <translation>✕ 还不对。</translation>
    </message>
    <message>
        <source>Not marked.</source>
        <translation>未批改。</translation>
    </message>
    <message>
        <source>Only a first try without Show me earns the tick.</source>
        <translation>只有不看演示且第一次就答对，才能得到对勾。</translation>
    </message>
    <message>
        <source>Your answer is noted.</source>
        <translation>已记下您的回答。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>Download my answers</source>
        <translation>下载我的回答</translation>
    </message>
    <message>
        <source>Answered: %1 of %2</source>
        <translation>已回答：%1/%2</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>请先输入您的姓名。</translation>
    </message>
    <message>
        <source>You play %1</source>
        <translation>您执%1</translation>
    </message>
</context>
<context>
    <name>words</name>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>an edge near %1</source>
        <translation>%1 附近的一条边</translation>
    </message>
    <message>
        <source>a node near %1</source>
        <translation>%1 附近的一个节点</translation>
    </message>
    <message>
        <source>point %2 of %1</source>
        <translation>%1 的第 %2 点</translation>
    </message>
    <message>
        <source>part %2 of %1</source>
        <translation>%1 的第 %2 段</translation>
    </message>
    <message>
        <source>That is the way from %1 to %2.</source>
        <translation>这就是从%1到%2的通路。</translation>
    </message>
    <message>
        <source>That leads back out by %1.</source>
        <translation>这又从%1出去了。</translation>
    </message>
    <message>
        <source>%1 has been opened from outside.</source>
        <translation>%1已从外部打开。</translation>
    </message>
    <message>
        <source>%1 has been closed from outside.</source>
        <translation>%1已从外部关闭。</translation>
    </message>
    <message>
        <source>Open now: %1.</source>
        <translation>现已打开：%1。</translation>
    </message>
    <message>
        <source>open</source>
        <translation>开</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Moves that lose at once: %1</source>
        <translation>立即输掉的走法：%1</translation>
    </message>
    <message>
        <source>Play %2</source>
        <translation>走 %2</translation>
    </message>
    <message>
        <source>%1 plays %2</source>
        <translation>%1走 %2</translation>
    </message>
    <message>
        <source>east</source>
        <translation>东</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>东南</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>西南</translation>
    </message>
    <message>
        <source>west</source>
        <translation>西</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>西北</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>东北</translation>
    </message>
    <message>
        <source>The edge at %1 now points in.</source>
        <translation>%1处的边现在指向内。</translation>
    </message>
    <message>
        <source>The edge at %1 now points out.</source>
        <translation>%1处的边现在指向外。</translation>
    </message>
    <message>
        <source>in</source>
        <translation>朝内</translation>
    </message>
    <message>
        <source>out</source>
        <translation>朝外</translation>
    </message>
    <message>
        <source>The rules allow that. But after it, no play can finish the level.</source>
        <translation>规则允许这样走。但之后怎么走都无法完成关卡。</translation>
    </message>
</context>
</TS>
